"""Reading a file or a folder into documents, and pairing references with outputs by id."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path

from scribeindex.errors import InputError, Problems, listing
from scribeindex.formats.readers import is_yaml
from scribeindex.model import Document, Reader
from scribeindex.registry import Registry

AUDIO_SUFFIXES = (".wav", ".flac", ".mp3", ".ogg", ".opus", ".m4a", ".aac", ".webm", ".wma", ".aiff", ".mp4")
_SYSTEM_FILE = re.compile(r"\..*|~\$.*|thumbs\.db|desktop\.ini", re.IGNORECASE)

Notify = Callable[[str], object]


def files_in(folder: Path) -> list[Path]:
    """A folder's entries, less those that operating systems and editors leave behind."""
    return sorted(path for path in folder.iterdir() if not _SYSTEM_FILE.fullmatch(path.name))


def reader_for(path: Path, registry: Registry) -> Reader | None:
    return next((reader for reader in registry.readers.values() if path.suffix.lower() in reader.suffixes), None)


def readable_files(path: Path, registry: Registry, notify: Notify) -> list[Path]:
    if not path.exists():
        raise InputError("no such file or folder", path)
    suffixes = listing(suffix for reader in registry.readers.values() for suffix in reader.suffixes)
    if not path.is_dir():
        if not reader_for(path, registry):
            raise InputError(f"no reader knows this kind of file; they read {suffixes}", path)
        return [path]
    entries = [entry for entry in files_in(path) if entry.suffix.lower() not in AUDIO_SUFFIXES]
    files = [entry for entry in entries if entry.is_file() and reader_for(entry, registry)]
    if not files:
        raise InputError(f"holds no file that can be read ({suffixes})", path)
    if others := sorted(set(entries) - set(files)):
        notify(f"{path}: not read, as no reader knows their kind: {listing(other.name for other in others)}")
    return files


def read_files(files: Iterable[Path], registry: Registry, problems: Problems) -> list[Document]:
    documents: list[Document] = []
    for file in files:
        reader = reader_for(file, registry)
        assert reader
        try:
            documents += reader.read(file)
        except InputError as error:
            problems.extend(error.problems)
        except Exception as error:
            plugin = registry.provider(reader)
            problems.add(f"the reader '{reader.name}' of plugin '{plugin}' failed: {error!r}", file)
    return documents


def id_key(identifier: str) -> str:
    """Ids pair up whatever their letter case, as file names do on Windows. macOS decomposes their accents."""
    return unicodedata.normalize("NFC", identifier).casefold()


def unique(documents: Iterable[Document], problems: Problems) -> list[Document]:
    first: dict[str, Document] = {}
    for document in documents:
        other = first.setdefault(id_key(document.id), document)
        if other is not document:
            place = f"{other.path}:{other.line}" if other.line else other.path
            problems.add(f"the id '{document.id}' also stands in {place}", document.path, document.line)
    return list(first.values())


def read_documents(path: Path, registry: Registry, notify: Notify) -> list[Document]:
    problems = Problems()
    documents = unique(read_files(readable_files(path, registry, notify), registry, problems), problems)
    problems.raise_if_any()
    if not documents:
        raise InputError("holds no document", path)
    return documents


def as_output(document: Document) -> Document:
    if document.path and is_yaml(document.path) and "text" not in document.fields:
        raise InputError("an output in YAML needs a 'text'; are reference and output swapped?", document.path)
    return document


def pair_up(references: Sequence[Document], outputs: Sequence[Document], folder: Path) -> list[Document]:
    """The outputs in the order of the references. `folder` is where the outputs came from."""
    by_id = {id_key(output.id): output for output in outputs}
    problems = Problems()
    if missing := [reference.id for reference in references if id_key(reference.id) not in by_id]:
        problems.add(f"no output for {listing(missing)}", folder)
    known = {id_key(reference.id) for reference in references}
    if spare := [output.id for output in outputs if id_key(output.id) not in known]:
        problems.add(f"no reference for {listing(spare)}", folder)
    if problems:
        problems.add("files pair up by name; 'scribeindex import' takes untidy names and missing outputs")
    problems.raise_if_any()
    return [as_output(by_id[id_key(reference.id)]) for reference in references]
