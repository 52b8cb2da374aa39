"""Checks each release's hashes, and scores it again where the installed ScribeIndex has its rules."""

from dataclasses import dataclass, field

from scribeindex.errors import InputError, listing
from scribeindex.results.layout import RELEASE_FILE
from scribeindex.results.published import PublishedCorpus, PublishedRelease
from scribeindex.results.releases.changes import corpus_change
from scribeindex.results.releases.differences import differences
from scribeindex.results.releases.freezing import SUMS_FILE, damaged_files, is_frozen
from scribeindex.results.releases.provenance import other_dependencies, what_to_install
from scribeindex.results.releases.rescoring import has_installed_rules
from scribeindex.results.releases.sources import ReleaseSources, load_sources, release_names, restore_advice
from scribeindex.results.releases.stage import Stage
from scribeindex.results.releases.withdrawal import permissions_used

# An owner may reword these for the next release. No figure depends on them.
_DESCRIPTIONS = ("title", "description", "limits", "credit", "translations")


@dataclass
class Verification:
    """One run of `scribeindex verify`. What is scored again is written to `stage`."""

    stage: Stage
    # What is not as it should be, and what was checked.
    failures: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)

    def check(self) -> list[PublishedRelease]:
        """Check every release, and return the readable ones.

        An open release that was scored again is returned from the stage, and the caller still has to compare it.
        """
        names = release_names(self.stage.workspace)
        releases: list[PublishedRelease] = []
        for name in names:
            folder = self.stage.workspace.published / name
            if (folder / RELEASE_FILE).is_file() or is_frozen(folder):
                releases += filter(None, [self._check(PublishedRelease(folder), is_current=name == names[-1])])
            elif name == names[-1] and len(names) > 1:
                # A preview is not committed, so a fresh clone lacks it.
                self.notes.append(f"{name}: not built yet")
            else:
                self.failures.append(f"{folder}: is not published yet")
        return releases

    def _check(self, release: PublishedRelease, is_current: bool) -> PublishedRelease | None:
        frozen, damage = is_frozen(release.folder), damaged_files(release.folder)
        self.failures += map(str, damage)
        if damage and frozen:
            return None
        if not damage and (release.folder / SUMS_FILE).is_file():
            self.notes.append(f"{release.name}: {'frozen' if frozen else 'open'}, and every file has its hash")
        maker = release.made_by
        if not (maker and has_installed_rules(release)):
            self.notes.append(_made_by_another(release))
            return release
        if others := other_dependencies(maker):
            self.notes.append(f"{release.name}: if figures differ, install what made them: {' '.join(others)}")
        if frozen:
            for corpus in release.corpora:
                self._score_frozen(release, corpus, is_current)
        elif sources := self._open_sources(release):
            self.stage.write_scored(sources, maker)
            self.notes += [f"{release.name}, {each.corpus.name}: scored again" for each in sources.scored]
            self.notes += [_absent(release, PublishedCorpus.open(folder)) for folder in sources.carried]
            return PublishedRelease(self.stage.folder / release.name)
        return release

    def _open_sources(self, release: PublishedRelease) -> ReleaseSources | None:
        workspace = self.stage.workspace
        plans = [plan for plan in workspace.settings.releases if plan.name == release.name]
        return next(iter(load_sources(workspace, self.stage.registry, plans)), None)

    def _score_frozen(self, release: PublishedRelease, corpus: PublishedCorpus, is_current: bool) -> None:
        stage, name = self.stage, corpus.data.name
        unscored = f"{release.name}, {name}: could not be scored again"
        if any(recording.withdrawn for recording in corpus.data.recordings):
            self.notes.append(f"{unscored}, as recordings were withdrawn")
            return
        if corpus.source_name not in stage.workspace.corpus_names():
            self.notes.append(_absent(release, corpus))
            return
        folder = stage.folder / release.name / "corpora" / corpus.folder.name
        try:
            stage.score_frozen(release, corpus, permissions_used(corpus), folder)
            causes = corpus_change(corpus, PublishedCorpus.open(folder)).causes
        except InputError as error:
            causes = [f"its sources cannot be read: {error}"]
        if causes:
            # The sources of an earlier release are free to move on.
            (self.failures if is_current else self.notes).append(f"{unscored}, as {listing(causes)}")
            return
        self.failures += differences(corpus.folder, folder, lambda path: path.suffix == ".json", _DESCRIPTIONS)
        self.notes.append(f"{release.name}, {name}: scored again")


def _absent(release: PublishedRelease, corpus: PublishedCorpus) -> str:
    remedy = restore_advice(corpus.source_name, "verify")
    return f"{release.name}, {corpus.data.name}: could not be scored again, as it is not in data/; {remedy}"


def _made_by_another(release: PublishedRelease) -> str:
    maker = release.made_by
    unscored = (
        f"{release.name}: not scored again, as ScribeIndex {maker.label if maker else 'of another version'} made it."
    )
    if not (maker and release.frozen):
        return f"{unscored} 'scribeindex build' scores an open release by the installed rules."
    return (
        f"{unscored} To do that, install that version in a new environment, and run 'scribeindex verify' in the "
        f"workspace as it was on {release.frozen.date}:\n    {what_to_install(maker)}"
    )
