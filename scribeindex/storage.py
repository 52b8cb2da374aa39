"""Writing files whole or not at all, and finding the files that ship with the package."""

import hashlib
import json
import os
import re
import sys
import time
from pathlib import Path
from typing import Any

_PACKAGE = Path(__file__).parent
_WAITS_ON_WINDOWS = (0.05, 0.1, 0.2, 0.4, 0.8, 1.6)
_NUMBER_LIST = re.compile(r'\[\n([^][{}"]*)\]')


def bundled(name: str) -> Path:
    """The path of a top-level file or folder of the repository. A wheel carries these inside the package."""
    installed = _PACKAGE / "_bundled"
    return (installed if installed.is_dir() else _PACKAGE.parent) / name


def packaged_yaml(path: Path) -> dict[str, Any]:
    """Load a YAML file that ships with a package. Users' files are read by `formats`, which names their mistakes."""
    from ruamel.yaml import YAML

    return YAML(typ="safe").load(path) or {}


def write_atomically(path: Path, content: str | bytes) -> None:
    """Write to a temporary file, sync it and rename it, so that a crash leaves the old file or the new one."""
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f".{path.name}.{os.getpid()}.partial")
    try:
        with partial.open("wb") as file:
            file.write(content.encode() if isinstance(content, str) else content)
            file.flush()
            os.fsync(file.fileno())
        move_into_place(partial, path)
    except OSError as error:
        # A full disk's error names no file.
        raise OSError(error.errno, error.strerror, str(path)) from error
    finally:
        partial.unlink(missing_ok=True)


def move_into_place(source: Path, target: Path) -> None:
    """Rename a file or folder. On Windows it retries while another program, such as a virus scanner, has it open."""
    for seconds in _WAITS_ON_WINDOWS if sys.platform == "win32" else ():
        try:
            source.replace(target)
            return
        except PermissionError:
            time.sleep(seconds)
    source.replace(target)


def remove_partial_files(folder: Path) -> None:
    """Delete the temporary files of a killed `write_atomically`. The caller must hold the folder's lock."""
    for partial in folder.rglob(".*.partial"):
        partial.unlink()


def write_text(path: Path, text: str) -> None:
    """Write UTF-8 with the same line ends on every system. It is not atomic, so use it in a staging folder."""
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(text.encode())


def json_text(data: Any, indent: int | None = 1) -> str:
    """Serialise as JSON, with each list of numbers on one line."""
    text = json.dumps(data, ensure_ascii=False, indent=indent, allow_nan=False)
    if indent is not None:
        text = _NUMBER_LIST.sub(lambda match: f"[{' '.join(match[1].split())}]", text)
    return text + "\n"


def file_sha256(path: Path) -> str:
    """The hexadecimal SHA-256 hash of a file, which need not fit in memory."""
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def sha256(content: str | bytes) -> str:
    """The hexadecimal SHA-256 hash of bytes, or of a text in UTF-8."""
    return hashlib.sha256(content.encode() if isinstance(content, str) else content).hexdigest()
