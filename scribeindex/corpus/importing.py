"""Turns a user's folders of references and outputs into a corpus and its runs."""

import re
import shutil
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from itertools import takewhile
from pathlib import Path
from typing import Any

from scribeindex.corpus.manifest import Manifest, Recording
from scribeindex.corpus.names import check_name, safe_name
from scribeindex.corpus.recordings import with_audio, write_manifest
from scribeindex.corpus.reference import read_references
from scribeindex.corpus.runs import Configuration, Output, Run
from scribeindex.corpus.workspace import Corpus, Workspace, keep_out_of_git
from scribeindex.errors import InputError, Problems, listing, unknown
from scribeindex.formats.files import read_text
from scribeindex.formats.folders import (
    AUDIO_SUFFIXES,
    Notify,
    as_output,
    files_in,
    id_key,
    read_files,
    readable_files,
    unique,
)
from scribeindex.formats.readers import is_yaml
from scribeindex.model import Document
from scribeindex.registry import Registry
from scribeindex.storage import write_text

_WORD = re.compile(r"[^\W_]+")
_ENDING = re.compile(r"[\W_]\D*$")


def read_untidy(source: Path, pattern: str | None, registry: Registry, notify: Notify) -> list[Document]:
    """With a pattern such as "{id}_final.txt", only the files that fit it are read, and it gives their ids."""
    problems = Problems()
    if pattern is None or not source.is_dir():
        documents = read_files(readable_files(source, registry, notify), registry, problems)
    else:
        if pattern.count("{id}") != 1:
            raise InputError(f"the pattern '{pattern}' must hold {{id}} once, as in '{{id}}_final.txt'")
        fits = re.compile(re.escape(pattern).replace(r"\{id\}", "(.+)").replace(r"\*", ".*"), re.IGNORECASE).fullmatch
        matches = {path: fits(path.name) for path in files_in(source)}
        if not any(matches.values()):
            raise InputError(f"no file fits the pattern '{pattern}'", source)
        if others := [path.name for path, match in matches.items() if not match]:
            notify(f"{source}: not read, as they do not fit the pattern: {listing(others, 5)}")
        documents = [
            replace(document, id=match[1]) if _is_whole_file(document) else document
            for path, match in matches.items()
            if match
            for document in read_files(readable_files(path, registry, notify), registry, problems)
        ]
    problems.raise_if_any()
    return [replace(document, id=safe_name(document.id)) for document in documents]


def _is_whole_file(document: Document) -> bool:
    return document.line is None


def without_shared_ending(documents: list[Document], notify: Notify) -> list[Document]:
    """ "a_ref" and "b_ref" are the recordings "a" and "b"."""
    if len(documents) < 2 or not all(map(_is_whole_file, documents)):
        return documents
    last_letters = zip(*(document.id[::-1] for document in documents), strict=False)
    shared = "".join(letters[0] for letters in takewhile(lambda letters: len(set(letters)) == 1, last_letters))
    ending = _ENDING.search(shared[::-1])
    if not ending or any(document.id == ending[0] for document in documents):
        return documents
    notify(f"took '{ending[0]}' off the end of every id")
    return [replace(document, id=document.id.removesuffix(ending[0])) for document in documents]


def excluding(documents: list[Document], excluded: Sequence[str]) -> list[Document]:
    known = {id_key(document.id): document.id for document in documents}
    for identifier in excluded:
        if id_key(identifier) not in known:
            raise InputError(unknown("recording", identifier, known.values()))
    return [document for document in documents if id_key(document.id) not in set(map(id_key, excluded))]


def import_corpus(
    workspace: Workspace,
    name: str,
    documents: list[Document],
    description: Mapping[str, Any],
    strata: Sequence[str] = (),
    audio: Path | None = None,
    notify: Notify = lambda message: None,
) -> Corpus:
    """`description` holds the manifest's keys. `audio` is a folder of recordings named like the references."""
    problems = Problems()
    documents = unique(documents, problems)
    for document in documents:
        with problems.gather(document.path, document.line):
            check_name(document.id)
    for stratum in strata:
        if not any(stratum.lower() in document.fields for document in documents):
            problems.add(f"no reference has a field '{stratum}'")
    with problems.gather():
        read_references(documents, description["language"])
    if not documents:
        problems.add("there is no reference to import")
    problems.raise_if_any()
    workspace.protocol().track(description["track"])

    with _arriving(workspace, workspace.data, name) as folder:
        recordings = []
        for document in documents:
            if document.path and is_yaml(document.path):
                write_text(folder / "references" / f"{document.id}.yaml", read_text(document.path))
            else:
                write_text(folder / "references" / f"{document.id}.txt", document.text)
            values = {stratum: document.fields.get(stratum.lower()) for stratum in strata}
            groups = {stratum: str(value) for stratum, value in values.items() if value not in (None, "")}
            recordings.append(Recording(id=document.id, strata=groups))
        if audio:
            files = match_audio(audio, recordings, notify)
            if silent := [recording.id for recording in recordings if recording.id not in files]:
                raise InputError(f"no audio for {listing(silent)}", audio)
            recordings = [with_audio(recording, files[recording.id], folder) for recording in recordings]
        manifest = Manifest(**description, recordings=recordings)
        write_manifest(folder, manifest)
        if not manifest.publish.text:
            keep_out_of_git(folder)
    return workspace.corpus(name)


def match_to_recordings(
    documents: Iterable[Document], recordings: Sequence[Recording], source: Path, notify: Notify
) -> dict[str, Document]:
    """Each recording's document, by the id that its name holds. Never by position."""
    ids = {id_key(recording.id): recording.id for recording in recordings}
    claims: dict[str, list[Document]] = {}
    strays = []
    for document in documents:
        key = id_key(document.id)
        found = key if key in ids else _id_within(key, ids) if _is_whole_file(document) else None
        if found:
            claims.setdefault(ids[found], []).append(document)
        else:
            strays.append(document.id)
    if not claims:
        raise InputError(f"no name here holds an id of the corpus, such as '{recordings[0].id}'", source)
    problems = Problems()
    for identifier, rivals in claims.items():
        if len(rivals) > 1:
            names = listing(f"line {rival.line}" if rival.line else Path(rival.path or "").name for rival in rivals)
            hint = "; choose with --pattern, as in '{id}_final.txt'" * _is_whole_file(rivals[0])
            problems.add(f"'{identifier}' has several files or lines: {names}{hint}", source)
    problems.raise_if_any()
    if strays:
        notify(f"{source}: left out, as they are of no recording of the corpus: {listing(strays)}")
    return {identifier: rivals[0] for identifier, rivals in claims.items()}


def match_audio(folder: Path, recordings: Sequence[Recording], notify: Notify) -> dict[str, Path]:
    files = [path for path in files_in(folder) if path.suffix.lower() in AUDIO_SUFFIXES] if folder.is_dir() else []
    if not files:
        raise InputError(f"is no folder with audio files ({listing(AUDIO_SUFFIXES)})", folder)
    named = [Document(safe_name(path.stem), "", path) for path in files]
    matched = match_to_recordings(named, recordings, folder, notify)
    return {identifier: document.path for identifier, document in matched.items() if document.path}


def _id_within(name: str, ids: Mapping[str, str]) -> str | None:
    """The one longest id that stands in `name` between separators. "a_2" is not "a": it may be a recording too."""
    words = list(_WORD.finditer(name))
    found = {
        name[first.start() : last.end()]
        for index, first in enumerate(words)
        for last in words[index:]
        if not re.match(r"[\W_]+\d{1,3}(?![^\W_])", name[last.end() :])
    } & ids.keys()
    longest = max(found, key=len, default=None)
    return longest if longest and all(other in longest for other in found) else None


def import_run(
    workspace: Workspace, corpus: Corpus, name: str, repeats: Sequence[Mapping[str, Document]], settings: Configuration
) -> list[str]:
    """Returns the recordings that lack an output. They are stored as aborted."""
    missing = []
    with _arriving(workspace, corpus.runs_folder, name) as folder:
        run = Run.create(folder, settings)
        for repeat, documents in enumerate(repeats, 1):
            for recording in corpus.manifest.recordings:
                if document := documents.get(recording.id):
                    output = Output.completed(recording.id, repeat, as_output(document).text)
                else:
                    missing.append(recording.id)
                    output = Output(recording=recording.id, repeat=repeat, status="aborted", cause="missing")
                write_text(run.path_of(recording.id, repeat), output.as_json())
    return missing


@contextmanager
def _arriving(workspace: Workspace, parent: Path, name: str) -> Iterator[Path]:
    """A folder that appears under `parent` once it is whole."""
    destination = parent / check_name(name)
    if destination.exists():
        raise InputError("exists already, and is never overwritten; choose another name or remove it", destination)
    with workspace.scratch("import") as scratch:
        folder = scratch / "new"
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir()
        try:
            yield folder
            parent.mkdir(parents=True, exist_ok=True)
            folder.rename(destination)
        finally:
            shutil.rmtree(folder, ignore_errors=True)
