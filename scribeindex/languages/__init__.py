"""A language is one folder of data files, named by its code. The schemas here say what they hold.

A plugin can add a language, or add files to a built-in one that has no medical profile. It replaces no built-in file.
"""

import re
from functools import cache
from pathlib import Path
from typing import Any
from warnings import warn

from scribeindex.errors import InputError
from scribeindex.languages.lists import items as items
from scribeindex.storage import packaged_yaml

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


def codes_with(name: str) -> list[str]:
    """The languages that have a given data file, such as "profile.yaml"."""
    return [code for code in codes() if path(code, name)]


def folder(code: str) -> Path | None:
    """Where a language's medical profile and clinical data are, if it has any."""
    return plugin_folder(code) or _built_in_folders().get(code)


def plugin_folder(code: str) -> Path | None:
    """The folder that a plugin provides for a language. None if there is none, or the medical profile is built in."""
    return None if built_in_path(code, "profile.yaml") else _plugin_folders().get(code)


@cache
def built_in_path(code: str, name: str) -> Path | None:
    """Like `path`, but without the files that plugins add."""
    return _within(_built_in_folders().get(code), name)


@cache
def path(code: str, name: str) -> Path | None:
    """Where a language keeps a file or folder, such as "sentences.yaml" or "lexicon". None if it has none."""
    if found := built_in_path(code, name):
        return found
    if added := plugin_folder(code):
        # A test checks the built-in data, so that no command has to.
        _check_once(added)
    return _within(added, name)


@cache
def load(code: str, name: str) -> dict[str, Any]:
    """A YAML file of a language, such as "sentences.yaml". Empty if it has none. Callers share the result."""
    file = path(code, name)
    return packaged_yaml(file) if file else {}


@cache
def for_any_language() -> dict[str, Any]:
    """The red lines' data that holds whatever the language is."""
    return packaged_yaml(_BUILT_IN / "any_language.yaml")


def check_added(added: Path) -> None:
    """Raises an InputError that names the file and key of each mistake in a plugin's folder."""
    from scribeindex.languages.checking import check_folder

    check_folder(added, _built_in_folders().get(added.name))


_check_once = cache(check_added)


def _within(parent: Path | None, name: str) -> Path | None:
    return parent / name if parent and (parent / name).exists() else None


@cache
def _built_in_folders() -> dict[str, Path]:
    return {found.name: found for found in _BUILT_IN.iterdir() if found.is_dir() and _TAG.fullmatch(found.name)}


@cache
def _plugin_folders() -> dict[str, Path]:
    # Loading the plugins takes longer than a plain WER does, so it waits until the built-in data will not do.
    from scribeindex.registry import Registry

    registry = Registry()
    # Whoever scores has a registry too, which reports the plugins that do not load at all.
    reported = len(registry.failures)
    folders = {code: language.folder for code, language in registry.languages.items()}
    for failure in registry.failures[reported:]:
        warn(failure, RuntimeWarning, stacklevel=1)
    return folders
