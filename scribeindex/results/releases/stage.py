"""All of a workspace's releases: scored where the sources are here, and carried over where they are not."""

import shutil
from dataclasses import dataclass, field
from pathlib import Path

from scribeindex.corpus.contents import Contents, load_contents
from scribeindex.corpus.manifest import Permissions
from scribeindex.corpus.protocol import Protocol
from scribeindex.corpus.workspace import MANIFEST_FILE, SETTINGS_FILE, ReleasePlan, Workspace
from scribeindex.errors import InputError, Problems, listing, unknown
from scribeindex.formats.files import line_finder
from scribeindex.registry import Registry
from scribeindex.results.crew import Crew
from scribeindex.results.layout import corpus_folders, encoded, into, read_json, release_folders, slug
from scribeindex.results.published import PublishedRelease
from scribeindex.results.release import CorpusWriter, corpus_recipe, corpus_scorer
from scribeindex.results.releases import freezing
from scribeindex.results.releases.downloads import write_downloads

EVERYTHING = Permissions(text=True, audio=True, ids=True)


@dataclass
class Release:
    name: str
    protocol: Protocol
    scored: list[Contents] = field(default_factory=list)
    # The folders under published/ of corpora whose sources are not here.
    carried: list[Path] = field(default_factory=list)


def load_releases(workspace: Workspace, registry: Registry) -> list[Release]:
    """Those to score: the current one, and all that are not frozen. Raises one error that names every problem."""
    problems, releases, plans = Problems(), [], workspace.settings.releases
    for index, plan in enumerate(plans):
        if plan is plans[-1] or not freezing.is_frozen(workspace.published / plan.name):
            with problems.gather():
                releases.append(_load(workspace, plan, index, registry, problems))
    problems[:] = dict.fromkeys(problems)
    problems.raise_if_any()
    return releases


def _load(workspace: Workspace, plan: ReleasePlan, index: int, registry: Registry, problems: Problems) -> Release:
    release = Release(plan.name, workspace.protocol(plan))
    here = workspace.corpus_names()
    published = {
        read_json(folder / "corpus.json")["name"]: folder for folder in corpus_folders(workspace.published / plan.name)
    }
    for name in dict.fromkeys(sorted({*here, *published}) if plan.corpora is None else plan.corpora):
        if name in here:
            with problems.gather():
                contents = load_contents(workspace.corpus(name), release.protocol, registry)
                with problems.gather(contents.corpus.folder / MANIFEST_FILE):
                    corpus_scorer(contents, release.protocol, registry)
                release.scored.append(contents)
        elif name in published:
            release.carried.append(published[name])
        else:
            path = workspace.root / SETTINGS_FILE
            problems.add(unknown("corpus", name, here), path, line_finder(path)(["releases", index, "corpora"]))
    return release


def describe_release(name: str, protocol: Protocol) -> bytes:
    values = protocol.model_dump(mode="json", exclude={"format"})
    return encoded({"name": name, "protocol": {"label": protocol.label, **values}})


@dataclass(frozen=True)
class Stage:
    """Writes the data of every release under `folder`, and changes nothing that is published."""

    workspace: Workspace
    registry: Registry
    crew: Crew
    folder: Path
    # All words and audio, for the owner alone.
    private: bool = False
    # Whether words and audio that are no longer permitted leave frozen releases too.
    withdraw: bool = False

    def write(self, releases: list[Release]) -> list[PublishedRelease]:
        """Returns all releases, the current one last."""
        scored = {release.name: release for release in releases}
        listed = [plan.name for plan in self.workspace.settings.releases]
        unlisted = [folder.name for folder in release_folders(self.workspace.published) if folder.name not in listed]
        return [self._write(name, scored.get(name)) for name in [*unlisted, *listed]]

    def _write(self, name: str, release: Release | None) -> PublishedRelease:
        source, folder = self.workspace.published / name, self.folder / name
        if freezing.is_frozen(source) and not (self.private and release):
            self._keep_frozen(source, folder, release)
            return PublishedRelease(folder)
        if release:
            self._score(release, folder)
        else:
            into(folder)("release.json", (source / "release.json").read_bytes())
        for corpus in release.carried if release else corpus_folders(source):
            self._carry_over(corpus, folder, absent=Permissions(ids=True))
        return _finished(folder)

    def _score(self, release: Release, folder: Path) -> None:
        into(folder)("release.json", describe_release(release.name, release.protocol))
        for contents in release.scored:
            permitted = EVERYTHING if self.private else contents.corpus.manifest.publish
            put = into(folder / "corpora" / slug(contents.corpus.name))
            recipe = corpus_recipe(contents, release.protocol)
            CorpusWriter(contents, recipe, self.registry, permitted, put).write(self.crew)

    def _keep_frozen(self, source: Path, folder: Path, release: Release | None) -> None:
        freezing.copy_frozen(source, folder)
        if forbidden := [each.name for each in corpus_folders(source) if self._permitted_part(each, EVERYTHING)[2]]:
            if not (self.withdraw or self.private):
                raise InputError(
                    f"release {source.name} is frozen, but holds words, ids or audio of {listing(forbidden)} that "
                    "may no longer be published; 'scribeindex build --withdraw' takes them out and keeps every figure"
                )
            shutil.rmtree(folder)
            into(folder)("release.json", (source / "release.json").read_bytes())
            for corpus in corpus_folders(source):
                self._carry_over(corpus, folder, absent=EVERYTHING)
            freezing.freeze(_finished(folder).folder, earlier=source)
        elif release:
            fresh = self.folder.with_name("scored-again") / source.name
            self._score(release, fresh)
            for corpus in release.carried:
                shutil.copytree(folder / "corpora" / corpus.name, fresh / "corpora" / corpus.name)
            freezing.refuse_changes(folder, fresh)

    def _permitted_part(self, source: Path, absent: Permissions) -> tuple[bytes, Permissions, bool]:
        """A published corpus.json less what its manifest forbids now, the permissions, and whether it lost anything."""
        corpus, here, lost = read_json(source / "corpus.json"), self.workspace.corpus_names(), False
        permitted = self.workspace.corpus(corpus["name"]).manifest.publish if corpus["name"] in here else absent
        stays = {"id": permitted.text or permitted.ids, "page": permitted.text, "audio": permitted.audio}
        for recording in corpus["recordings"]:
            for key in (key for key in stays if recording[key] and not stays[key]):
                recording[key], lost = None, True
        return encoded(corpus), permitted, lost

    def _carry_over(self, source: Path, release: Path, absent: Permissions) -> None:
        """Figures always stay. Words and audio stay while they are permitted; `absent` stands in for a manifest."""
        corpus, permitted, _ = self._permitted_part(source, absent)
        put = into(release / "corpora" / source.name)
        put("corpus.json", corpus)
        for path in source.glob("results/*/result.json"):
            result = read_json(path)
            for number, row in enumerate(result.get("speakers", ())[:-4], 1):
                row["label"] = row["label"] if permitted.text or permitted.ids else f"#{number}"
            put(path.relative_to(source).as_posix(), encoded(result))
        patterns = ["references/*.json", "results/*/recordings/*.json"] * permitted.text + ["audio/*"] * permitted.audio
        for path in (path for pattern in patterns for path in source.glob(pattern)):
            put(path.relative_to(source).as_posix(), path)


def _finished(folder: Path) -> PublishedRelease:
    release = PublishedRelease(folder)
    write_downloads(release)
    freezing.write_sums(folder)
    return release
