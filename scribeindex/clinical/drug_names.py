"""The drugs that a text names, under whatever profile it was cut into words."""

from collections.abc import Iterator, Sequence
from itertools import compress, count
from typing import NamedTuple

from scribeindex.clinical.terms import Lexicon
from scribeindex.text.tokens import Memo

_MAX_WORDS = 4


class Name(NamedTuple):
    start: int
    stop: int
    # The same for a drug's generic name and its brands.
    drug: str


class DrugNames:
    """Only names that the lexicon holds: "Ramapril" has the form of one, but is no other drug."""

    def __init__(self, lexicon: Lexicon) -> None:
        self._parts = Memo(lambda word: tuple(map(lexicon.bases.__getitem__, lexicon.cues.normalise(word))))
        self._names = {
            tuple(map(lexicon.bases.__getitem__, phrase)): sense.value
            for phrase, sense in lexicon.terms.items()
            if sense.role == "drug"
        }
        first = {name[0] for name in self._names}
        self._may_start = Memo(lambda word: not first.isdisjoint(self._parts[word][:1]))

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
            phrase += self._parts[word]
            if phrase in self._names:
                found = Name(start, stop, self._names[phrase])
        return found
