"""What the voice knows of a language: one YAML file each, under `languages/`."""

from functools import cache
from pathlib import Path
from typing import Any

from scribeindex.errors import InputError, listing
from scribeindex.text.language import packaged_yaml

_FOLDER = Path(__file__).parent / "languages"


@cache
def voice_data(language: str) -> dict[str, Any]:
    known = sorted(path.stem for path in _FOLDER.glob("*.yaml"))
    if language not in known:
        raise InputError(f"there is no voice for '{language}', only for {listing(known)}; see 'voice sheets'")
    return packaged_yaml(_FOLDER / f"{language}.yaml")
