"""Language data: one YAML file for each language, under `languages/`."""

import re
from functools import cache
from pathlib import Path
from typing import Any

from scribeindex.errors import InputError

_FOLDER = Path(__file__).parent / "languages"
_TAG = re.compile(r"([a-z]{2,3})(?:[-_][a-z0-9]{2,8})*")


def language_code(tag: str) -> str:
    """The language of a tag such as "de", "DE" or "de-CH"."""
    if match := _TAG.fullmatch(tag.strip().lower()):
        return match[1]
    raise InputError(f"'{tag}' is no language code; give one such as de or en")


def packaged_yaml(path: Path) -> dict[str, Any]:
    from ruamel.yaml import YAML

    data: dict[str, Any] = YAML(typ="safe").load(path)
    return data


@cache
def language_data(code: str) -> dict[str, Any]:
    """Empty for a language without a file."""
    path = _FOLDER / f"{code}.yaml"
    return packaged_yaml(path) if path.is_file() else {}


def known_languages() -> list[str]:
    return sorted(path.stem for path in _FOLDER.glob("*.yaml"))


def items(entry: str | None) -> list[str]:
    """The entries of a list that language data writes as "one, two words, three"."""
    return [item.strip() for item in (entry or "").split(",") if item.strip()]
