"""The built-in readers."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from scribeindex.errors import InputError, Problems
from scribeindex.formats.files import parse_json, read_text, read_yaml
from scribeindex.hookspecs import hookimpl
from scribeindex.model import Document, Reader

_YAML_SUFFIXES = (".yaml", ".yml")


def read_plain(path: Path) -> Iterator[Document]:
    yield Document(path.stem, read_text(path), path)


def read_json_lines(path: Path) -> list[Document]:
    documents, problems = [], Problems()
    # Not splitlines(): JSON strings may hold U+2028 and its kin unescaped.
    for number, line in enumerate(read_text(path).replace("\r\n", "\n").replace("\r", "\n").split("\n"), 1):
        if line.strip():
            with problems.gather():
                documents.append(_json_document(parse_json(line, path, number), path, number))
    problems.raise_if_any()
    return documents


def _json_document(record: Any, path: Path, line: int) -> Document:
    if not isinstance(record, dict):
        raise InputError('expected an object such as {"id": "a", "text": "…"}', path, line)
    fields = {key.strip().lower(): value for key, value in record.items()}
    if len(fields) < len(record):
        raise InputError("two keys differ only in letter case", path, line)
    identifier, text = fields.pop("id", None), fields.pop("text", None)
    if type(identifier) not in (str, int) or not str(identifier).strip():
        raise InputError('"id" is missing, or is neither text nor a whole number', path, line)
    if not isinstance(text, str):
        raise InputError('"text" is missing or is not text; write "" for an empty one', path, line)
    try:
        f"{identifier}{text}".encode()
    except UnicodeEncodeError:
        raise InputError("holds half of a surrogate pair, which is no character", path, line) from None
    return Document(str(identifier).strip(), text, path, line, fields)


def read_yaml_reference(path: Path) -> Iterator[Document]:
    fields = read_yaml(path)
    yield Document(path.stem, str(fields.get("text") or ""), path, fields=fields)


def is_yaml(path: Path) -> bool:
    return path.suffix.lower() in _YAML_SUFFIXES


@hookimpl
def scribeindex_readers() -> list[Reader]:
    return [
        Reader("text", (".txt",), read_plain),
        Reader("jsonl", (".jsonl", ".ndjson"), read_json_lines),
        Reader("yaml", _YAML_SUFFIXES, read_yaml_reference),
    ]
