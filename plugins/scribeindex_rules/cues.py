"""The rules' word lists, one file for each language."""

from functools import cache
from pathlib import Path
from typing import Any

from scribeindex.text.language import items, packaged_yaml

_FOLDER = Path(__file__).parent / "languages"


def languages() -> list[str]:
    return sorted(path.stem for path in _FOLDER.glob("*.yaml"))


@cache
def cues(language: str) -> dict[str, Any]:
    return packaged_yaml(_FOLDER / f"{language}.yaml")


def lower_items(entry: str) -> list[str]:
    return [item.lower() for item in items(entry)]


def capitalised(text: str) -> str:
    """Words such as "pH", "eGFR" and "µg" keep their case."""
    first = text.split(maxsplit=1)[0] if text.strip() else ""
    return text[0].upper() + text[1:] if first.islower() and not first.startswith(("µ", "μ", "ß")) else text
