"""A language is one folder of data files, named by its code. It is built in, or a plugin adds it."""

import re
from functools import cache
from pathlib import Path
from typing import Any

from scribeindex.errors import InputError

_BUILT_IN = Path(__file__).parent
_TAG = re.compile(r"([a-z]{2,3})(?:[-_][a-z0-9]{2,8})*")


def language_code(tag: str) -> str:
    """The language of a tag such as "de", "DE" or "de-CH"."""
    if match := _TAG.fullmatch(tag.strip().lower()):
        return match[1]
    raise InputError(f"'{tag}' is no language code; give one such as de or en")


def codes() -> list[str]:
    """Every language that has a folder."""
    return sorted({*_built_in_folders(), *_plugin_folders()})


def folder(code: str) -> Path | None:
    return _built_in_folders().get(code) or _plugin_folders().get(code)


def path(code: str, name: str) -> Path | None:
    """Where a language keeps a file or folder, such as "sentences.yaml" or "lexicon". None if it has none."""
    found = folder(code)
    return found / name if found and (found / name).exists() else None


@cache
def load(code: str, name: str) -> dict[str, Any]:
    """A YAML file of a language, such as "sentences.yaml". Empty if it has none. Callers share the result."""
    from ruamel.yaml import YAML

    file = path(code, name)
    return (YAML(typ="safe").load(file) or {}) if file else {}


def items(entry: str | None) -> list[str]:
    """The entries of a list that language data writes as "one, two words, three"."""
    return [item.strip() for item in (entry or "").split(",") if item.strip()]


@cache
def _built_in_folders() -> dict[str, Path]:
    return {found.name: found for found in _BUILT_IN.iterdir() if found.is_dir() and _TAG.fullmatch(found.name)}


@cache
def _plugin_folders() -> dict[str, Path]:
    # Loading the plugins takes longer than a plain WER does, so it waits until a built-in folder will not do.
    from scribeindex.registry import Registry

    return {code: language.folder for code, language in Registry().languages.items()}
