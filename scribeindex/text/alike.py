"""Finds, among the words that an output changed, the runs that sound like the reference's."""

from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from typing import NamedTuple, TypeVar

import regex
from rapidfuzz.distance import Levenshtein, Postfix, Prefix
from rapidfuzz.process import extract_iter

from scribeindex.text.alignment import Opcode
from scribeindex.text.sounds import Sounds
from scribeindex.text.tokens import Tokens

# Two runs sound alike if they differ in at most this share of the longer one's features, less an allowance. Short
# words match by chance, and the more readily the more runs there are to choose from.
_SHARE = 0.36
_ALLOWANCE = 0.5
_ALLOWANCE_AMONG_MANY = 1.5
_MANY = 5
# In features.
_ONE_SOUND, _TWO_SOUNDS = 4, 6
# Two compounds share a word of this many letters, and differ in another if the rest differs in more than this share.
_SHARED_WORD, _SHARE_OF_REST = 7, 0.55
# A run is cut in two unless it fits better whole by this many features.
_GAIN_OF_JOINING = 1.5
_MAX_WORDS_IN_BOTH = 6
# A partner is looked for this many words off the diagonal.
_WINDOW = 3
# A longer span is garbled or made up, and only its two ends still face what was said.
_MAX_SPAN = 12
_ABBREVIATION = regex.compile(r"\p{Lu}{2,5}")

_Text = TypeVar("_Text", str, list[str])


class SoundAlikeRun(NamedTuple):
    """A run of reference words and the run of output words that sounds like it, by index."""

    start: int
    stop: int
    output_start: int
    output_stop: int


def sound_alikes(sounds: Sounds, said: Tokens, heard: Tokens, change: Opcode) -> Iterator[tuple[SoundAlikeRun, bool]]:
    """The phonetically similar runs in a changed span, each with whether it has several words on a side.

    Words are compared as they are written, since a profile's own forms, such as "2" for "two", hide their sound.
    """
    for start, stop, first, last in _parts(_whole_words(said, heard, change)):
        (words, cuts), (others, other_cuts) = _written(said, start, stop), _written(heard, first, last)
        for at, to, other_at, other_to in _matches(sounds, words, others):
            yield (
                SoundAlikeRun(cuts[at], cuts[to], other_cuts[other_at], other_cuts[other_to]),
                to - at + other_to - other_at > 2,
            )


def _whole_words(said: Tokens, heard: Tokens, change: Opcode) -> SoundAlikeRun:
    """Where only the "not" of "cannot" changed, the "can" of both texts is taken in too."""
    _, start, stop, first, last = change
    if start and first and (_continues(said, start) or _continues(heard, first)):
        start, first = start - 1, first - 1
    if stop < len(said.words) and last < len(heard.words) and (_continues(said, stop) or _continues(heard, last)):
        stop, last = stop + 1, last + 1
    return SoundAlikeRun(start, stop, first, last)


def _continues(tokens: Tokens, index: int) -> bool:
    return tokens.starts[index] == tokens.starts[index - 1]


def _parts(span: SoundAlikeRun) -> list[SoundAlikeRun]:
    start, stop, first, last = span
    if stop - start <= _MAX_SPAN >= last - first:
        return [span]
    said, heard = (min(size, _MAX_SPAN) // 2 for size in (stop - start, last - first))
    head = SoundAlikeRun(start, start + max(said, 1), first, first + max(heard, 1))
    return [head, SoundAlikeRun(stop - said, stop, last - heard, last)] if said and heard else [head]


def _written(tokens: Tokens, start: int, stop: int) -> tuple[tuple[str, ...], list[int]]:
    """The written words, and the index at which each starts or the last one stops."""
    text, _, starts, ends = tokens
    cuts = [at for at in range(start, stop) if at == start or starts[at] != starts[at - 1]]
    return tuple([text[starts[at] : ends[at]] for at in cuts]), [*cuts, stop]


@lru_cache(maxsize=2**16)
def _matches(sounds: Sounds, words: tuple[str, ...], others: tuple[str, ...]) -> list[SoundAlikeRun]:
    chains = [_best_chain(said, heard) for said in _readings(sounds, words) for heard in _readings(sounds, others)]
    return [each for each in max(chains)[1] if _counts(sounds, words[slice(*each[:2])], others[slice(*each[2:])])]


def _readings(sounds: Sounds, words: Sequence[str]) -> list[list[str]]:
    """One for capitals that are said as a word, as "GORD" is, and one for those said letter by letter."""
    as_words = list(map(sounds.of.__getitem__, words))
    if not any(map(_ABBREVIATION.fullmatch, words)):
        return [as_words]
    return [as_words, [sounds.spelt_out(word) if _ABBREVIATION.fullmatch(word) else sounds.of[word] for word in words]]


def _counts(sounds: Sounds, words: Sequence[str], others: Sequence[str]) -> bool:
    """Not for the same words, nor for those that merely share one: 145 and 125, "Oberschenkel" and "Unterschenkel"."""
    said, heard = (" ".join(word.lower().strip('.,;:!?"()') for word in side) for side in (words, others))
    if said == heard:
        return False
    if all(word[:1].isdecimal() for word in (*words, *others)):
        rests = _without_common_ends(sounds.words(said), sounds.words(heard))
        sound, other = (sounds.of[" ".join(rest)] for rest in rests)
        return sound == other or bool(_fit(sound, other, lone=True))
    if max(Prefix.similarity(said, heard), Postfix.similarity(said, heard)) < _SHARED_WORD or " " in said + heard:
        return True
    sound, other = sorted(_without_common_ends(sounds.of[said], sounds.of[heard]), key=len)
    whole = len(sound) > _ONE_SOUND and len(other) > 2 * _ONE_SOUND
    return not whole or Levenshtein.normalized_distance(sound, other) <= _SHARE_OF_REST


def _without_common_ends(first: _Text, second: _Text) -> tuple[_Text, _Text]:
    head = Prefix.similarity(first, second)
    tail = Postfix.similarity(first[head:], second[head:])
    return first[head : len(first) - tail], second[head : len(second) - tail]


def _fit(sound: str, other: str, lone: bool) -> float:
    """The higher, the more two runs share, and 0 if they do not sound alike. `lone`: there were few to choose from."""
    distance = Levenshtein.distance(sound, other)
    gain = _SHARE * max(len(sound), len(other)) - distance
    if gain >= (_ALLOWANCE if lone else _ALLOWANCE_AMONG_MANY):
        return gain
    if not lone or distance > _ONE_SOUND:
        return 0
    # A minimal pair, such as "kein" and "ein".
    rest, other_rest = map(len, _without_common_ends(sound, other))
    return _ALLOWANCE if max(rest, other_rest) <= _ONE_SOUND and len(sound) - rest >= _TWO_SOUNDS else 0


def _best_chain(sounds: Sequence[str], others: Sequence[str]) -> tuple[float, list[SoundAlikeRun]]:
    """The runs of both that fit best in all, in order and without overlap, and how well they do."""
    if len(sounds) == len(others) == 1:
        gain = _fit(sounds[0], others[0], lone=True)
        return gain, [SoundAlikeRun(0, 1, 0, 1)] if gain else []
    # The best chain that ends at each pair of places.
    chains: dict[tuple[int, int], tuple[float, list[SoundAlikeRun]]] = {(0, 0): (0, [])}
    for gain, match in _candidates(sounds, others):
        start, stop, first, last = match
        total, chain = max([each for (at, other_at), each in chains.items() if at <= start and other_at <= first])
        chains[stop, last] = max(
            chains.get((stop, last), chains[0, 0]), (total + gain + _GAIN_OF_JOINING, [*chain, match])
        )
    return max(chains.values())


def _candidates(sounds: Sequence[str], others: Sequence[str]) -> Iterator[tuple[float, SoundAlikeRun]]:
    lone = len(sounds) + len(others) < _MANY
    # A word without a sound neither starts nor ends a run.
    other_runs = [
        "".join(others[at:stop]) if others[at] and others[stop - 1] else None for at, stop in _runs(len(others))
    ]
    for start, stop, rivals in _facing_runs(len(sounds), len(others)):
        if not (sounds[start] and sounds[stop - 1]):
            continue
        run, choices = "".join(sounds[start:stop]), list(map(other_runs.__getitem__, rivals))
        # One call weeds out nearly all. Among few words, a minimal pair may differ in a larger share.
        near = extract_iter(run, choices, scorer=Levenshtein.normalized_distance, score_cutoff=1 if lone else _SHARE)
        for other, _, index in near:
            if other and (gain := _fit(run, other, lone)):
                yield gain, SoundAlikeRun(start, stop, *_runs(len(others))[rivals[index]])


@cache
def _runs(size: int) -> Sequence[tuple[int, int]]:
    """Where each run of words starts and stops."""
    return [(at, stop) for at in range(size) for stop in range(at + 1, min(at + _MAX_WORDS_IN_BOTH, size + 1))]


@cache
def _facing_runs(size: int, other_size: int) -> Sequence[tuple[int, int, Sequence[int]]]:
    """Each run of one side, with the numbers of the other side's runs that are near and short enough for it."""
    spare = other_size - size
    shifts = range(min(spare, 0) - _WINDOW, max(spare, 0) + _WINDOW + 1)

    def rivals(start: int, stop: int) -> list[int]:
        most = _MAX_WORDS_IN_BOTH - (stop - start)
        return [
            at for at, (first, last) in enumerate(_runs(other_size)) if first - start in shifts and last - first <= most
        ]

    return [(start, stop, rivals(start, stop)) for start, stop in _runs(size)]
