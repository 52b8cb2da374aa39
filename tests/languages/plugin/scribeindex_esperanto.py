"""A test plugin: Esperanto as a new language, and a medical profile for Dutch, whose red lines are built in."""

from pathlib import Path

from scribeindex import Language, hookimpl


@hookimpl
def scribeindex_languages():
    return [Language(Path(__file__).parent / code) for code in ("eo", "nl")]
