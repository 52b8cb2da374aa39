"""Where a release's files are, and how they are written and read."""

import re
import shutil
from collections.abc import Callable
from pathlib import Path
from typing import Any

import jiter

from scribeindex.errors import InputError
from scribeindex.storage import json_text, sha256

FORMAT = 1
RELEASE_FILE = "release.json"
FROZEN_FILE = "frozen.json"
# A file's bytes, or a file that has them and is not going to change.
Content = bytes | Path
# Takes a file's path in a release, and its content.
Put = Callable[[str, Content], object]
Get = Callable[[str], bytes]


def slug(name: str) -> str:
    """A name that is safe in an address. A hash keeps names apart that differ only in other characters."""
    if re.fullmatch(r"[a-z0-9][a-z0-9._-]*", name) and not name.endswith((".md", ".")):
        return name
    return f"{re.sub(r'[^a-z0-9]+', '-', name.lower())[:60]}-{sha256(name)[:8]}".lstrip("-")


def result_file(result: str) -> str:
    """The path of a result's figures, inside its corpus's folder."""
    return f"results/{result}/result.json"


def evidence_file(result: str, page: str) -> str:
    """The path of a result's texts and findings on one recording, inside its corpus's folder."""
    return f"results/{result}/recordings/{page}.json"


def reference_file(page: str) -> str:
    """The path of a reference's texts, inside its corpus's folder."""
    return f"references/{page}.json"


def release_folders(published: Path) -> list[Path]:
    """The folders of all releases under `published`."""
    return sorted({path.parent for name in (RELEASE_FILE, FROZEN_FILE) for path in published.glob(f"*/{name}")})


def corpus_folders(release: Path) -> list[Path]:
    """The folders of all corpora of a release."""
    return sorted(path.parent for path in release.glob("corpora/*/corpus.json"))


def rounded(data: Any) -> Any:
    """Round every float in JSON data to six decimals, which is enough and the same on every machine."""
    if isinstance(data, dict):
        return {key: rounded(value) for key, value in data.items()}
    if isinstance(data, list | tuple):
        return [rounded(value) for value in data]
    return round(data, 6) + 0.0 if isinstance(data, float) else data


def encoded(data: dict[str, Any], indent: int | None = 1) -> bytes:
    """A release file's bytes, with its format number first."""
    return json_text({"format": FORMAT, **data}, indent).encode()


def with_keys(content: bytes, keys: dict[str, Any], indent: int | None = 1) -> bytes:
    """Insert keys into the bytes that `encoded` gave, without parsing the rest, which may be long."""
    return encoded(keys, indent).rstrip().removesuffix(b"}").rstrip() + b"," + content.partition(b",")[2]


def decoded(content: bytes, path: Path) -> dict[str, Any]:
    """Parse a release file, and check its format number."""
    try:
        data = jiter.from_json(content)
    except ValueError as error:
        raise InputError(f"not valid JSON: {error}", path) from None
    if not isinstance(data, dict) or not isinstance(data.get("format"), int):
        raise InputError("is not a file of a release", path)
    if data["format"] > FORMAT:
        raise InputError(f"written in format {data['format']} by a newer ScribeIndex; please upgrade", path)
    return data


def read_json(path: Path) -> dict[str, Any]:
    """Read and parse a release file."""
    return decoded(path.read_bytes(), path)


def bytes_of(content: Content) -> bytes:
    """The bytes themselves, or those of the file."""
    return content if isinstance(content, bytes) else content.read_bytes()


def into(folder: Path) -> Put:
    """A function that writes or hard-links files into a staging folder."""
    made: set[Path] = set()

    def put(name: str, content: Content) -> None:
        path = folder / name
        if path.parent not in made:
            path.parent.mkdir(parents=True, exist_ok=True)
            made.add(path.parent)
        # A file that is there may be a link, and writing to it would change the original.
        path.unlink(missing_ok=True)
        if isinstance(content, bytes):
            path.write_bytes(content)
            return
        try:
            path.hardlink_to(content)
        except OSError:
            # Not every file system has links.
            shutil.copyfile(content, path)

    return put
