"""Writes the data of all releases into a new folder: open ones are scored, and frozen ones are copied."""

import shutil
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from scribeindex.corpus.contents import Contents
from scribeindex.corpus.datasets import dataset_names
from scribeindex.corpus.manifest import Permissions
from scribeindex.corpus.protocol import Protocol
from scribeindex.corpus.workspace import SETTINGS_FILE, Corpus, Workspace
from scribeindex.errors import InputError, Problem, counted, listing
from scribeindex.registry import Registry
from scribeindex.results.cached_executor import CachedExecutor
from scribeindex.results.description import Benchmark
from scribeindex.results.layout import RELEASE_FILE, encoded, into, slug
from scribeindex.results.published import PublishedCorpus, PublishedRelease
from scribeindex.results.releases import freezing
from scribeindex.results.releases.changes import corpus_change
from scribeindex.results.releases.downloads import write_downloads
from scribeindex.results.releases.rescoring import copy_version_keys, has_installed_rules, is_of_another_patch
from scribeindex.results.releases.sources import (
    ReleaseSources,
    absent_corpora,
    release_names,
    restore_advice,
    sources_of,
)
from scribeindex.results.releases.withdrawal import (
    EVERYTHING,
    Restriction,
    Withdrawal,
    copy_restricted,
    exceeds,
    has_unpermitted_free_text,
    permissions_used,
    removed_recordings,
)
from scribeindex.results.schema import Provenance
from scribeindex.results.scoring import corpus_scorer
from scribeindex.results.writer import CorpusWriter, score_benchmark

_NO_WORDS = Permissions(ids=True, strata=True, settings=True, description=True)
_MOST_DAMAGED_FILES = 5


def protocol_values(protocol: Protocol) -> dict[str, object]:
    """A protocol as `release.json` holds it."""
    return {"label": protocol.label, **protocol.model_dump(mode="json", exclude={"format"})}


def protocol_of(release: PublishedRelease) -> Protocol:
    """The protocol that a release holds. It must have been made by the installed rules."""
    return Protocol.model_validate({key: value for key, value in release.protocol.items() if key != "label"})


@dataclass
class Stage:
    """Writes releases into a staging folder, and changes nothing that is published."""

    workspace: Workspace
    registry: Registry
    executor: CachedExecutor
    folder: Path
    # Where the words of fetched data sets go, which the site shows and published/ must not hold.
    words_folder: Path | None = None
    # All words and audio, for the owner alone.
    private: bool = False
    # What is to leave frozen releases too.
    withdrawal: Withdrawal | None = None
    # What the user should know of each release.
    notes: list[str] = field(default_factory=list)

    def write(self, sources: list[ReleaseSources], maker: Provenance) -> list[PublishedRelease]:
        """Write every release. Returns those that can be shown, the current one last."""
        scored, releases = {release.name: release for release in sources}, []
        for name in release_names(self.workspace):
            source = self.workspace.published / name
            if name in scored:
                self.write_scored(scored[name], maker)
            elif not freezing.is_frozen(source):
                self._write_unscored(source)
            elif damage := freezing.damaged_files(source):
                self._set_aside(source, damage)
                continue
            else:
                self._write_frozen(source)
            releases.append(PublishedRelease(self.folder / name))
        if not releases:
            raise InputError("\n".join(self.notes))
        self._name_absent_corpora(releases)
        return releases

    def write_scored(self, release: ReleaseSources, maker: Provenance) -> None:
        """Score an open release, and write its files."""
        folder = self.folder / release.name
        about = {"name": release.name, "made_by": maker.model_dump(), "protocol": protocol_values(release.protocol)}
        into(folder)(RELEASE_FILE, encoded(about))
        for contents in release.scored:
            self._write_corpus(contents, release)
        self.notes += [f"{release.name}, {name}: left out, as no reference is confirmed" for name in release.waiting]
        for source in release.carried:
            corpus = PublishedCorpus.open(source)
            self._carry_over(corpus, folder)
            kept = f"{release.name}, {corpus.data.name}: kept its published figures, as it is not in data/."
            is_withdrawn = PublishedCorpus.open(folder / "corpora" / source.name).is_withdrawn
            self.notes.append(
                kept if is_withdrawn else f"{kept} To have it scored, {restore_advice(corpus.source_name)}."
            )
        _finish(folder)

    def score_corpus(self, contents: Contents, protocol: Protocol, permitted: Permissions, folder: Path) -> None:
        """Score one corpus into `folder`, with what is `permitted` of its words and audio."""
        benchmark, scorer = Benchmark.of_corpus(contents, permitted), corpus_scorer(contents, protocol, self.registry)
        scored = score_benchmark(benchmark, scorer, self.executor, evidence=permitted.text)
        CorpusWriter(benchmark, scorer, permitted, into(folder), self.executor).write(scored)

    def score_frozen(
        self, release: PublishedRelease, corpus: PublishedCorpus, permitted: Permissions, folder: Path
    ) -> None:
        """Score a corpus of a frozen release again, by that release's protocol and with its runs."""
        protocol = protocol_of(release)
        self.score_corpus(sources_of(corpus, protocol, self.workspace, self.registry), protocol, permitted, folder)
        if is_of_another_patch(release):
            copy_version_keys(corpus.folder, folder)

    def _write_corpus(self, contents: Contents, release: ReleaseSources) -> None:
        corpus, place = contents.corpus, Path(release.name, "corpora", slug(contents.corpus.name))
        permitted = EVERYTHING if self.private else corpus.manifest.publish
        shown = "with its text" if permitted.text else "figures only"
        if self.private or not (corpus.is_fetched and permitted.text):
            self.score_corpus(contents, release.protocol, permitted, self.folder / place)
        elif self.words_folder:
            self.score_corpus(contents, release.protocol, permitted, self.words_folder / place)
            copy_restricted(self.words_folder / place, into(self.folder / place), Restriction(_NO_WORDS))
            shown = "with its text on the site, and figures only in published/"
        else:
            self.score_corpus(contents, release.protocol, _NO_WORDS, self.folder / place)
        self.notes.append(f"{release.name}, {corpus.name}: {counted(len(contents.runs), 'run')} scored, {shown}")
        self.notes += [f"{release.name}, {corpus.name}: {each}" for each in contents.unfinished]

    def _write_unscored(self, source: Path) -> None:
        """An open release that is no longer listed keeps its figures."""
        into(self.folder / source.name)(RELEASE_FILE, (source / RELEASE_FILE).read_bytes())
        for corpus in PublishedRelease(source).corpora:
            self._carry_over(corpus, self.folder / source.name)
        _finish(self.folder / source.name)

    def _carry_over(self, corpus: PublishedCorpus, release: Path) -> None:
        """In an open release, words and audio stay only while a manifest lists and permits them."""
        source = self._source_of(corpus)
        removed = self._removed(corpus) if source else self._withdrawn(corpus)
        restriction = Restriction(source.manifest.publish if source else _NO_WORDS, removed)
        copy_restricted(corpus.folder, into(release / "corpora" / corpus.folder.name), restriction)

    def _set_aside(self, source: Path, damage: list[Problem]) -> None:
        """Figures that are not the frozen ones must not be shown as if they were."""
        files = "\n".join(map(str, damage[:_MOST_DAMAGED_FILES]))
        advice = f"restore published/{source.name} from version control"
        if self.withdrawal:
            raise InputError(f"{files}\nNothing can be withdrawn from a damaged release: first {advice}.")
        shutil.copytree(source, self.folder / source.name)
        self.notes.append(f"{files}\n{source.name}: frozen but damaged, so the site leaves it out; {advice}.")

    def _write_frozen(self, source: Path) -> None:
        release = PublishedRelease(source)
        if restrictions := self._restrictions(release):
            self._withdraw(release, restrictions)
        else:
            freezing.copy_frozen(source, self.folder / source.name)
            is_current = release.name == self.workspace.settings.releases[-1].name
            next_step = "; new runs and other changes need 'scribeindex release new NAME'" if is_current else ""
            self.notes.append(f"{release.name}: frozen, and kept as it is{next_step}")
        if self.private:
            return
        for corpus in PublishedRelease(self.folder / source.name).corpora:
            self._check_consent(release, corpus)
            if self.words_folder and has_installed_rules(release):
                self._find_words(release, corpus, self.words_folder / release.name / "corpora" / corpus.folder.name)

    def _restrictions(self, release: PublishedRelease) -> dict[str, Restriction]:
        """By name, the corpora of a frozen release from which something is to be withdrawn now."""
        restrictions = {}
        for corpus in filter(self.withdrawal.covers, release.corpora) if self.withdrawal else ():
            restriction = Restriction(self._permitted(corpus), self._withdrawn(corpus))
            used, permitted = permissions_used(corpus), restriction.permitted
            if restriction.withdrawn or exceeds(used, permitted) or has_unpermitted_free_text(used, permitted):
                restrictions[corpus.data.name] = restriction
        return restrictions

    def _check_consent(self, release: PublishedRelease, corpus: PublishedCorpus) -> None:
        """Raise if a frozen release holds what may no longer be published.

        A recording that merely left data/ gives a note.
        """
        name, remedy = corpus.data.name, "'scribeindex build --withdraw' takes them out and keeps every figure"
        used, permitted = permissions_used(corpus), self._permitted(corpus)
        if exceeds(used, permitted):
            raise InputError(
                f"release {release.name} is frozen, but holds words, ids or audio of {name} that may no longer be "
                f"published; {remedy}"
            )
        if has_unpermitted_free_text(used, permitted):
            cause = f"{release.name}, {name}: is frozen with a description, strata or settings that are not permitted"
            # Version 0.2.0 published them without asking, so there nothing was taken back.
            if not release.is_of_first_version:
                raise InputError(f"{cause}; {remedy}")
            self.notes.append(f"{cause}; {remedy}")
        if removed := self._removed(corpus):
            gone = _recordings(corpus, removed)
            self.notes.append(f"{release.name}, {name}: holds words, ids or audio that left data/ ({gone}); {remedy}")

    def _withdraw(self, release: PublishedRelease, restrictions: dict[str, Restriction]) -> None:
        folder = self.folder / release.name
        into(folder)(RELEASE_FILE, release.folder / RELEASE_FILE)
        for corpus in release.corpora:
            name, put = corpus.data.name, into(folder / "corpora" / corpus.folder.name)
            copy_restricted(corpus.folder, put, restrictions.get(name, Restriction()))
            if name in restrictions:
                what = _recordings(corpus, restrictions[name].withdrawn) or "what its manifest no longer permits"
                self.notes.append(f"{release.name}, {name}: withdrew {what}. Every figure stays.")
        # The schema stays the one that these files were written by.
        schemas = {path.name: path.read_bytes() for path in release.folder.glob("schema/*.json")}
        write_downloads(PublishedRelease(folder), schemas)
        freezing.write_sums(folder)
        freezing.freeze(folder, earlier=release.folder)

    def _find_words(self, release: PublishedRelease, corpus: PublishedCorpus, folder: Path) -> None:
        """Score a fetched data set again for its findings, and keep them if they give the frozen figures."""
        source = self._source_of(corpus)
        if not (source and source.is_fetched and source.manifest.publish.text):
            return
        with suppress(InputError):
            self.score_frozen(release, corpus, source.manifest.publish, folder)
            found = PublishedCorpus.open(folder)
            if not corpus_change(corpus, found).changed and found.results == corpus.results:
                return
        shutil.rmtree(folder, ignore_errors=True)
        self.notes.append(
            f"{release.name}, {source.name}: shown without its text, as data/ no longer gives its figures"
        )

    def _source_of(self, corpus: PublishedCorpus) -> Corpus | None:
        name = corpus.source_name
        return self.workspace.corpus(name) if name in self.workspace.corpus_names() else None

    def _permitted(self, corpus: PublishedCorpus) -> Permissions:
        """What a frozen release may hold of a corpus. Without its sources, nothing has been taken back."""
        source = self._source_of(corpus)
        return source.manifest.publish if source else EVERYTHING

    def _withdrawn(self, corpus: PublishedCorpus) -> frozenset[int]:
        if not (self.withdrawal and self.withdrawal.covers(corpus)):
            return frozenset()
        return self.withdrawal.recordings(corpus, self._removed(corpus))

    def _removed(self, corpus: PublishedCorpus) -> frozenset[int]:
        source = self._source_of(corpus)
        # A public data set is absent from every fresh clone, and its ids name no one.
        is_not_fetched = not source and corpus.data.name in dataset_names() and not permissions_used(corpus).text
        return frozenset() if is_not_fetched else removed_recordings(corpus, source)

    def _name_absent_corpora(self, releases: list[PublishedRelease]) -> None:
        current = self.workspace.settings.releases[-1]
        for release, corpus in absent_corpora(releases):
            name = corpus.data.name
            lacking = f"{releases[-1].name}, {name}: not in this release, so its figures are those of {release.name}."
            if freezing.is_frozen(releases[-1].folder):
                self.notes.append(lacking)
            elif current.corpora is None or corpus.source_name in current.corpora:
                self.notes.append(f"{lacking} To get it back, {restore_advice(corpus.source_name)}.")
            else:
                self.notes.append(f"{lacking} To get it back, add it to 'corpora' in {SETTINGS_FILE}.")


def _recordings(corpus: PublishedCorpus, numbers: frozenset[int]) -> str:
    recordings = corpus.data.recordings
    if len(numbers) == len(recordings):
        return "all recordings"
    return listing(recordings[number - 1].id or f"recording {number}" for number in sorted(numbers))


def _finish(folder: Path) -> None:
    write_downloads(PublishedRelease(folder))
    freezing.write_sums(folder)
