"""Finds, among the words that an output changed, the runs that sound like the reference's."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from rapidfuzz.distance import Levenshtein

# Two runs sound alike if they differ in at most this share of the longer one's features, less the allowance, which
# keeps short words from matching by chance.
_SHARE = 0.36
_ALLOWANCE = 0.8
# A run is cut in two unless it fits better whole by this many features.
_GAIN_OF_JOINING = 1.5
_MAX_WORDS = 5
_MAX_WORDS_IN_BOTH = 6
# Partners are looked for this many words off the place that the alignment gives.
_REACH = 3


class Match(NamedTuple):
    start: int
    stop: int
    output_start: int
    output_stop: int


def fit(sound: str, other: str) -> float:
    """Not below zero for two that sound alike, and the higher the more they share."""
    if not sound or not other:
        return -1
    return _SHARE * max(len(sound), len(other)) - _ALLOWANCE - Levenshtein.distance(sound, other)


def alike_runs(sounds: Sequence[str], others: Sequence[str]) -> list[Match]:
    """The runs of both that fit best in all, in order and without overlap."""
    if len(sounds) == len(others) == 1:
        return [Match(0, 1, 0, 1)] if fit(sounds[0], others[0]) >= 0 else []
    chains: list[tuple[float, list[Match]]] = []
    for gain, match in _candidates(sounds, others):
        before = (
            each for each in chains if each[1][-1].stop <= match.start and each[1][-1].output_stop <= match.output_start
        )
        total, chain = max(before, default=(0, []))
        chains.append((total + gain, [*chain, match]))
    return max(chains, default=(0, []))[1]


def _candidates(sounds: Sequence[str], others: Sequence[str]) -> Iterator[tuple[float, Match]]:
    spare = len(others) - len(sounds)
    for start in range(len(sounds)):
        for other_start in range(
            max(start + min(spare, 0) - _REACH, 0), min(start + max(spare, 0) + _REACH + 1, len(others))
        ):
            run = ""
            for size, sound in enumerate(sounds[start : start + _MAX_WORDS], 1):
                run, other_run = run + sound, ""
                for other_size, other in enumerate(others[other_start : other_start + _MAX_WORDS_IN_BOTH - size], 1):
                    other_run += other
                    if (gain := fit(run, other_run)) >= 0:
                        yield (
                            gain + _ALLOWANCE + _GAIN_OF_JOINING,
                            Match(start, start + size, other_start, other_start + other_size),
                        )
