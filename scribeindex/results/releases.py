"""All of a workspace's releases: scored where the sources are here, and carried over where they are not."""

import shutil
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from scribeindex.corpus.contents import Contents, load_contents
from scribeindex.corpus.manifest import Permissions
from scribeindex.corpus.protocol import Protocol
from scribeindex.corpus.workspace import SETTINGS_FILE, ReleasePlan, Workspace
from scribeindex.errors import InputError, Problems, unknown
from scribeindex.formats.files import line_finder, parse_json, read_text
from scribeindex.registry import Registry
from scribeindex.results.release import FORMAT, CorpusWriter, Tracker, corpus_scorer, slug, write_json

EVERYTHING = Permissions(text=True, audio=True, ids=True)


@dataclass
class Release:
    name: str
    protocol: Protocol
    scored: list[Contents] = field(default_factory=list)
    # The folders under published/ of corpora whose sources are not here.
    carried: list[Path] = field(default_factory=list)


def read_json(path: Path) -> dict[str, Any]:
    data = parse_json(read_text(path), path)
    if not isinstance(data, dict) or not isinstance(data.get("format"), int):
        raise InputError("is not a file of a release", path)
    if data["format"] > FORMAT:
        raise InputError(f"written in format {data['format']} by a newer ScribeIndex; please upgrade", path)
    return data


def release_folders(published: Path) -> list[Path]:
    return sorted(path.parent for path in published.glob("*/release.json"))


def corpus_folders(release: Path) -> list[Path]:
    return sorted(path.parent for path in release.glob("corpora/*/corpus.json"))


def load_releases(workspace: Workspace, registry: Registry) -> list[Release]:
    """Reads and checks everything, and raises one error that names every problem."""
    problems, releases = Problems(), []
    for index, plan in enumerate(workspace.settings.releases):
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
                corpus_scorer(contents, release.protocol, registry)
                release.scored.append(contents)
        elif name in published:
            release.carried.append(published[name])
        else:
            path = workspace.root / SETTINGS_FILE
            problems.add(unknown("corpus", name, here), path, line_finder(path)(["releases", index, "corpora"]))
    return release


def write_releases(
    workspace: Workspace, releases: list[Release], registry: Registry, stage: Path, tracked: Tracker, private: bool
) -> None:
    """Write each release's JSON under `stage`. With `private`, it holds all words and audio, for the owner alone."""
    for release in releases:
        folder = stage / release.name
        write_json(folder / "release.json", {"name": release.name, "protocol": _described(release.protocol)})
        for contents in release.scored:
            permitted = EVERYTHING if private else contents.corpus.manifest.publish
            place = folder / "corpora" / slug(contents.corpus.name)
            CorpusWriter(contents, release.protocol, registry, place, permitted).write(tracked)
        for source in release.carried:
            _carry_over(workspace, source, folder / "corpora" / source.name)
    for earlier in release_folders(workspace.published):
        if not (stage / earlier.name).exists():
            write_json(stage / earlier.name / "release.json", read_json(earlier / "release.json"))
            for source in corpus_folders(earlier):
                _carry_over(workspace, source, stage / earlier.name / "corpora" / source.name)


def _described(protocol: Protocol) -> dict[str, Any]:
    return {"label": protocol.label, **protocol.model_dump(mode="json", exclude={"format"})}


def _carry_over(workspace: Workspace, source: Path, destination: Path) -> None:
    """Figures always stay. Words and audio stay only while a manifest here still permits them."""
    corpus = read_json(source / "corpus.json")
    manifest = workspace.corpus(corpus["name"]).manifest if corpus["name"] in workspace.corpus_names() else None
    permitted = manifest.publish if manifest else Permissions(ids=True)
    for recording in corpus["recordings"]:
        for key, stays in (
            ("id", permitted.text or permitted.ids),
            ("page", permitted.text),
            ("audio", permitted.audio),
        ):
            recording[key] = recording[key] if stays else None
    write_json(destination / "corpus.json", corpus)
    patterns = ["results/*/result.json"]
    patterns += ["references/*.json", "results/*/recordings/*.json"] * permitted.text + ["audio/*"] * permitted.audio
    for path in (path for pattern in patterns for path in source.glob(pattern)):
        copy = destination / path.relative_to(source)
        copy.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(path, copy)
