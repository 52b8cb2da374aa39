"""simplemma's dictionary of word forms, which tells a word from a misspelling."""

from collections import defaultdict
from importlib.metadata import version
from pathlib import Path

from scribeindex.user_cache import cached_tables

# The words are kept as one string for each beginning of so many letters, which loads far quicker than a set.
_KEY_LETTERS = 4


class Dictionary:
    """The set of a language's word forms, for spell checks with `in`."""

    def __init__(self, language: str) -> None:
        inputs: list[Path | str] = [Path(__file__), version("simplemma")]
        self._by_beginning: dict[str, str] = cached_tables(f"dictionary-{language}", inputs, lambda: _grouped(language))

    def __contains__(self, word: object) -> bool:
        """For a word in lower case, which the dictionary may have with a capital."""
        assert isinstance(word, str)
        return f" {word[_KEY_LETTERS:]} " in self._by_beginning.get(word[:_KEY_LETTERS], "")


def _grouped(language: str) -> dict[str, str]:
    from simplemma.strategies.dictionaries import LOW_MEMORY_DICTIONARY_FACTORY

    endings: defaultdict[str, list[str]] = defaultdict(list)
    for form in LOW_MEMORY_DICTIONARY_FACTORY.get_dictionary(language):
        word = form.lower()
        if form in (word, word.capitalize()) and " " not in word:
            endings[word[:_KEY_LETTERS]].append(word[_KEY_LETTERS:])
    return {beginning: f" {' '.join(own)} " for beginning, own in endings.items()}
