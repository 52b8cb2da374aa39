"""Tokens that keep their place in the text that they came from."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple, TypeVar

from scribeindex.model import Span

_CHUNK = re.compile(r"\S+")
_OTHER_SPACE = re.compile(r"[^\S ]")
_MAX_CACHED = 200_000
_Value = TypeVar("_Value")

# A normalised word with its first and last-plus-one character.
Token = tuple[str, int, int]
# What a rule makes of the tokens from its index on: the index of the first one that it leaves, and the new tokens.
Rewrite = tuple[int, Sequence[Token]]


class Memo(dict[str, _Value]):
    """A bounded cache that is read at the speed of a plain dict, which `functools.cache` is not."""

    def __init__(self, compute: Callable[[str], _Value]) -> None:
        self._compute = compute

    def __missing__(self, key: str) -> _Value:
        if len(self) >= _MAX_CACHED:
            self.clear()
        value = self[key] = self._compute(key)
        return value


class Tokens(NamedTuple):
    """A text with its normalised words and their character offsets, as three parallel lists.

    Words that come from the same characters, such as "does" and "not", share a span.
    """

    text: str
    words: list[str]
    starts: list[int]
    ends: list[int]

    def word(self, index: int) -> str:
        """The word at `index`, or "" beyond either end."""
        return self.words[index] if 0 <= index < len(self.words) else ""

    def token(self, index: int) -> Token:
        return self.words[index], self.starts[index], self.ends[index]

    def written(self, index: int) -> str:
        return self.text[self.starts[index] : self.ends[index]]

    def gap(self, index: int) -> str:
        """The white space and punctuation in front of the word at `index`."""
        if index > len(self.words):
            return ""
        start = self.ends[index - 1] if index > 0 else 0
        return self.text[start : self.starts[index] if index < len(self.words) else None]

    def span(self, start: int, stop: int) -> Span:
        """The characters of the words from `start` up to `stop`; for no words, the place where they would stand."""
        if start < stop:
            return self.starts[start], self.ends[stop - 1]
        place = self.ends[start - 1] if start else 0
        return place, place

    def within(self, span: Span) -> range:
        """The words that overlap a span of characters."""
        first = bisect_right(self.ends, span[0])
        return range(first, max(first, bisect_left(self.starts, span[1])) if span[0] < span[1] else first)

    def replace(self, start: int, stop: int, *words: str) -> Rewrite:
        return stop, [(word, self.starts[start], self.ends[stop - 1]) for word in words]

    def rewritten(self, candidates: Iterable[int], rule: Callable[["Tokens", int], Rewrite | None]) -> "Tokens":
        """Apply `rule` at each of the ascending `candidates`. All other tokens are copied in slices."""
        text, old_words, old_starts, old_ends = self
        words, starts, ends = list[str](), list[int](), list[int]()
        done = 0
        for index in candidates:
            if index >= done and (rewrite := rule(self, index)):
                words += old_words[done:index]
                starts += old_starts[done:index]
                ends += old_ends[done:index]
                done, tokens = rewrite
                for word, start, end in tokens:
                    words.append(word)
                    starts.append(start)
                    ends.append(end)
        if not done:
            return self
        return Tokens(text, words + old_words[done:], starts + old_starts[done:], ends + old_ends[done:])


def from_matches(text: str, matches: Iterable[Token]) -> Tokens:
    """Builds `Tokens` from triples of a word, its start and its end."""
    found = list(matches)
    return Tokens(text, [token[0] for token in found], [token[1] for token in found], [token[2] for token in found])


def split_at_spaces(text: str) -> Tokens:
    """Whitespace tokenisation, with no normalisation."""
    return from_matches(text, ((match[0], *match.span()) for match in _CHUNK.finditer(text)))


def split_chunks(text: str, pieces: Memo[Sequence[Token]]) -> Tokens:
    """Tokenise by looking up each run of characters between spaces. Speech repeats itself, so few are new."""
    words, starts, ends = [], [], []
    place = 0
    # With all white space as blanks, the lengths give the places, and nothing has to be searched for.
    for chunk in _OTHER_SPACE.sub(" ", text).split(" "):
        for word, start, end in pieces[chunk] if chunk else ():
            words.append(word)
            starts.append(place + start)
            ends.append(place + end)
        place += len(chunk) + 1
    return Tokens(text, words, starts, ends)
