"""Makes a corpus of a folder of recordings with their references, and finds it again on the next call."""

from pathlib import Path

from scribeindex.corpus import importing
from scribeindex.corpus.names import safe_name
from scribeindex.corpus.pairing import match_audio
from scribeindex.corpus.reference import read_references
from scribeindex.corpus.workspace import Corpus, Workspace
from scribeindex.errors import InputError, listing
from scribeindex.formats.folders import Notify, read_documents
from scribeindex.metrics.language_check import check_documents
from scribeindex.model import Document
from scribeindex.registry import Registry
from scribeindex.storage import file_sha256


def corpus_name(folder: Path) -> str:
    """The name of the corpus that a folder of recordings becomes."""
    return safe_name(folder.resolve().name) or "recordings"


def corpus_of(
    folder: Path, workspace: Workspace, language: str, track: str, registry: Registry, notify: Notify
) -> Corpus:
    """Import the folder, or check that its earlier import still has the same references and audio."""
    name, documents = corpus_name(folder), importing.read_for_import(folder, None, registry, notify)
    if name not in workspace.corpus_names():
        check_documents(documents, language, workspace.protocol().track(track))
        description = {"title": name, "version": "1", "language": language, "track": track}
        return importing.import_corpus(workspace, name, documents, description, audio=folder, notify=notify)
    corpus = workspace.corpus(name)
    manifest = corpus.manifest
    if (manifest.language, manifest.track) != (language, track):
        cause = f"was imported for --language {manifest.language} --track {manifest.track}"
        raise InputError(f"{cause}; for others, name a new workspace with -w", corpus.folder)
    audio = match_audio(folder, manifest.recordings, notify)
    in_folder = _texts(documents, language)
    in_corpus = _texts(read_documents(corpus.references_folder, registry, notify), language)
    if changed := sorted({identifier for identifier, _ in in_folder ^ in_corpus}):
        cause = f"the references of {listing(changed)} differ from those in {corpus.references_folder}"
        raise InputError(f"{cause}; make them the same, or name a new workspace with -w", folder)
    hashes = {identifier: file_sha256(path) for identifier, path in audio.items()}
    if changed := [item.id for item in manifest.recordings if hashes.get(item.id) != item.audio_sha256]:
        raise InputError(f"the audio of {listing(changed)} has changed; name a new workspace with -w", folder)
    return corpus


def _texts(documents: list[Document], language: str) -> set[tuple[str, str]]:
    return {(reference.id, repr(reference.texts)) for reference in read_references(documents, language)}
