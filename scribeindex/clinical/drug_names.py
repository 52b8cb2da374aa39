"""The drugs that a text names, under whatever profile it was cut into words."""

from collections.abc import Iterator, Sequence
from itertools import compress, count
from typing import NamedTuple

from scribeindex.clinical.scanner import Scanner
from scribeindex.text.phrases import PhraseMatcher
from scribeindex.text.tokens import Memo

_MAX_WORDS = 4


class Name(NamedTuple):
    """A drug's name in a text, by the indices of its words."""

    start: int
    stop: int
    # The same for a drug's generic name and its brands.
    drug: str


class DrugNames:
    """Finds drug names by lookup in the lexicon alone: "Ramapril" has the form of one, but is no other drug."""

    def __init__(self, scanner: Scanner) -> None:
        stems = scanner.morphology.stems
        self._stems = Memo(lambda word: tuple(stems[part] for part in scanner.language.phrase(word)))
        self._names: PhraseMatcher[str] = PhraseMatcher()
        for concept in scanner.lexicon.concepts.values():
            for name in concept.names if concept.kind == "drug" else ():
                # A shorter name is an abbreviation, which may also be a word.
                if len("".join(name)) > 3:
                    self._names.setdefault(map(stems.__getitem__, name), concept.key)
        self._may_start = Memo(lambda word: any(map(self._names.starts_with, self._stems[word][:1])))

    def within(self, words: Sequence[str], start: int, stop: int) -> Iterator[Name]:
        """The names that have a word from `start` up to `stop`."""
        done = 0
        first = max(start - _MAX_WORDS + 1, 0)
        for index in compress(count(first), map(self._may_start.__getitem__, words[first:stop])):
            if index >= done and (name := self._longest(words, index)):
                done = name.stop
                if done > start:
                    yield name

    def _longest(self, words: Sequence[str], start: int) -> Name | None:
        found, phrase = None, tuple[str, ...]()
        for stop, word in enumerate(words[start : start + _MAX_WORDS], start + 1):
            phrase += self._stems[word]
            if drug := self._names.get(phrase):
                found = Name(start, stop, drug)
        return found
