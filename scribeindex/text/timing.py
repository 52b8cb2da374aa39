"""From a place in a text to its time in the recording."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Sequence
from operator import attrgetter, itemgetter

from scribeindex.model import Span, Timing
from scribeindex.text.alignment import Alignment


def seconds_at(times: Sequence[Timing], place: int) -> float:
    """The time of the character at `place`, by linear interpolation within its subtitle cue or timed word."""
    start, end, first, last = times[max(bisect_right(times, place, key=attrgetter("start")) - 1, 0)]
    return first + (last - first) * min(max(place - start, 0) / max(end - start, 1), 1)


def times_within(times: Sequence[Timing], span: Span) -> Sequence[Timing]:
    """The timings that overlap a span of characters."""
    return times[bisect_right(times, span[0], key=itemgetter(1)) : bisect_left(times, span[1], key=itemgetter(0))]


def facing_indices(words: Sequence[str], others: Sequence[str], indices: Iterable[int]) -> list[int]:
    """For some of `words`, the place in `others` that faces each. A changed span is divided evenly."""
    opcodes = list(Alignment(words, others).opcodes())
    starts, facing = [opcode.start for opcode in opcodes], []
    for index in indices:
        _, start, stop, other_start, other_stop = opcodes[bisect_right(starts, index) - 1]
        facing.append(other_start + (index - start) * (other_stop - other_start) // max(stop - start, 1))
    return facing
