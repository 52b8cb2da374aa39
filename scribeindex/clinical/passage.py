"""A text as the clinical rules read it: its words, how they were written, and the breaks between them."""

import re
from bisect import bisect_right
from collections.abc import Container, Mapping, Sequence
from itertools import compress, count
from typing import NamedTuple

from scribeindex.text.sentences import Break, breaks
from scribeindex.text.tokens import Tokens

# The word that stands for the number of an item in a list, and states nothing.
ITEM_NUMBER = "#"
_ITEM = re.compile(r"[0-9]{1,2}[.)]\s")
_LINE_END = re.compile("\n")


class Passage(NamedTuple):
    """A run of normalised words, with their written forms and the punctuation and line breaks between them."""

    words: Sequence[str]
    written: Sequence[str]
    # The break in front of each word, and the one after the last.
    breaks: Sequence[Break]
    # For each word that starts a line: how many line ends stand in front of it, two at most.
    lines: Mapping[int, int] = {}


def read_passage(tokens: Tokens, language: str) -> Passage:
    """Finds the breaks and line starts in a tokenised text, and masks the numbers of list items."""
    text, found = tokens.text, breaks(tokens, language)
    written = [text[start:end] for start, end in zip(tokens.starts, tokens.ends, strict=True)]
    after_line_ends = dict.fromkeys(bisect_right(tokens.starts, end.start()) for end in _LINE_END.finditer(text))
    ends = ((index, tokens.gap(index).count("\n")) for index in after_line_ends if found[index])
    lines = {index: min(number, 2) for index, number in ends if number}
    words = tokens.words
    if numbered := _item_numbers(tokens, written, found, lines):
        words = list(words)
        for index in numbered:
            words[index], found[index], found[index + 1] = ITEM_NUMBER, max(found[index], Break.COLON), Break.NONE
    return Passage(words, written, found, lines)


def _item_numbers(tokens: Tokens, written: Sequence[str], found: Sequence[Break], lines: Container[int]) -> list[int]:
    """A number with a full stop or a bracket at the start of a sentence numbers an item if the number before or after
    it does so too, or if the sentence splitter has found that it does."""
    numbers = {
        index: int(written[index])
        for index in compress(count(), found[:-1])
        if written[index].isdecimal() and found[index] >= Break.COLON and _ITEM.match(tokens.text, tokens.starts[index])
    }
    values = set(numbers.values())
    return [
        index
        for index, value in numbers.items()
        if index + 1 < len(written) and index + 1 not in lines
        if not values.isdisjoint((value - 1, value + 1)) or found[index + 1] == Break.LINE
    ]
