"""From a place in a text to its time in the recording."""

from bisect import bisect_right
from collections.abc import Sequence
from operator import attrgetter

from scribeindex.model import Timing


def seconds_at(times: Sequence[Timing], place: int) -> float:
    """Within one cue or word, the characters are spread evenly over its time."""
    start, end, first, last = times[max(bisect_right(times, place, key=attrgetter("start")) - 1, 0)]
    return first + (last - first) * min(max(place - start, 0) / max(end - start, 1), 1)
