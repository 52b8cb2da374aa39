"""A conversation cut into turns, by which pages and the terminal say where something was said."""

import re
from bisect import bisect_right
from collections.abc import Sequence
from itertools import pairwise

from scribeindex.model import Span, Turn

_WITHOUT_OUTER_SPACE = re.compile(r"\S(?:.*\S)?", re.DOTALL)
_LINE = re.compile(r"^", re.MULTILINE)


def numbered_turns(conversation: str, turns: Sequence[tuple[int, int, str]]) -> list[Turn]:
    """A conversation's speaker turns, in the order in which they are numbered.

    They hold all of its words, those in front of the first speaker too. Without speakers, each line is a turn.
    """
    speakers = {start: speaker for start, _, speaker in turns}
    starts = sorted({0, *(speakers or (line.start() for line in _LINE.finditer(conversation)))})
    return [
        Turn(*words.span(), speakers.get(start, ""))
        for start, end in pairwise([*starts, len(conversation)])
        if (words := _WITHOUT_OUTER_SPACE.search(conversation, start, end))
    ]


def turn_at(turns: Sequence[Turn], span: Span) -> int | None:
    """The number, from 1, of the turn in which `span` starts. None if it is empty, or lies after the conversation."""
    index = bisect_right(turns, span[0], key=lambda turn: turn.end)
    return index + 1 if span[0] < span[1] and index < len(turns) else None
