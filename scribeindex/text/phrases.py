"""The phrase matcher: a trie of word sequences, in which the longest match wins."""

from collections.abc import Collection, Iterable, Iterator, KeysView, Mapping, Sequence
from itertools import compress, count
from typing import Any, Generic, TypeVar

Meaning = TypeVar("Meaning")

# The key under which a node of the trie holds the meaning of the phrase that ends there. No word is None.
_END = None


class PhraseMatcher(Generic[Meaning]):
    """Sequences of normalised words, each with a meaning.

    >>> matcher = PhraseMatcher({("no",): "negation", ("no", "doubt"): "idiom"})
    >>> matcher.longest(["there", "is", "no", "doubt"], 2)
    (4, 'idiom')
    """

    def __init__(self, meanings: Mapping[tuple[str, ...], Meaning] | None = None) -> None:
        self._trie: dict[Any, Any] = {}
        for phrase, meaning in (meanings or {}).items():
            self[phrase] = meaning

    def __setitem__(self, phrase: Iterable[str], meaning: Meaning) -> None:
        self._node(phrase)[_END] = meaning

    def setdefault(self, phrase: Iterable[str], meaning: Meaning) -> Meaning:
        kept: Meaning = self._node(phrase).setdefault(_END, meaning)
        return kept

    def _node(self, phrase: Iterable[str]) -> dict[str | None, Any]:
        node = self._trie
        for word in phrase:
            node = node.setdefault(word, {})
        return node

    def get(self, phrase: Sequence[str]) -> Meaning | None:
        """The meaning of exactly this phrase."""
        found = self.longest(phrase, 0)
        return found[1] if found and found[0] == len(phrase) else None

    def __contains__(self, phrase: Sequence[str]) -> bool:
        return self.get(phrase) is not None

    @property
    def first_words(self) -> KeysView[str]:
        return self._trie.keys()

    def items(self) -> Iterator[tuple[tuple[str, ...], Meaning]]:
        """Each phrase with its meaning."""
        branches: list[tuple[tuple[str, ...], dict[Any, Any]]] = [((), self._trie)]
        while branches:
            phrase, node = branches.pop()
            if _END in node:
                yield phrase, node[_END]
            branches += [((*phrase, word), branch) for word, branch in node.items() if word is not _END]

    def find_all(self, words: Sequence[str]) -> Iterator[tuple[range, Meaning]]:
        """The longest phrase at each word where one starts. They may overlap."""
        for start in compress(count(), map(self._trie.__contains__, words)):
            if found := self.longest(words, start):
                yield range(start, found[0]), found[1]

    def starts_with(self, word: str) -> bool:
        return word in self._trie

    def words_after(self, word: str) -> Collection[str]:
        """The second words of the phrases that start with `word`."""
        following: Collection[str] = self._trie.get(word, ())
        return following

    def matches(self, words: Sequence[str], start: int, stop: int | None = None) -> list[tuple[int, Meaning]]:
        """Each phrase that starts at `start` and ends by `stop`, the shortest first: its end and its meaning."""
        node, found = self._trie, []
        for index in range(start, len(words) if stop is None else stop):
            if words[index] not in node:
                break
            node = node[words[index]]
            if _END in node:
                found.append((index + 1, node[_END]))
        return found

    def longest(self, words: Sequence[str], start: int, stop: int | None = None) -> tuple[int, Meaning] | None:
        if start < len(words) and words[start] in self._trie and (found := self.matches(words, start, stop)):
            return found[-1]
        return None
