"""WER and CER as plain numbers, without the cost of offsets and alignments."""

from collections.abc import Callable, Iterable, Sequence

from rapidfuzz.distance import Levenshtein

from scribeindex.errors import InputError
from scribeindex.text.alignment import distance
from scribeindex.text.profiles import get_profile

Texts = str | Iterable[str]
_SHORT = 64


def paired_texts(references: Texts, outputs: Texts) -> tuple[list[str], list[str]]:
    sides = []
    for name, texts in (("references", references), ("outputs", outputs)):
        if isinstance(texts, dict | set | frozenset | bytes) or not isinstance(texts, Iterable):
            raise InputError(f"{name} must be a string or a list of strings, not {type(texts).__name__}")
        side = [texts] if isinstance(texts, str) else list(texts)
        if not all(issubclass(kind, str) for kind in set(map(type, side))):
            index = next(index for index, text in enumerate(side) if not isinstance(text, str))
            raise InputError(f'{name}[{index}] is {side[index]!r:.40}, not a string; give "" for an empty text')
        sides.append(side)
    if len(sides[0]) != len(sides[1]):
        raise InputError(f"{len(sides[0])} references cannot be paired with {len(sides[1])} outputs")
    return sides[0], sides[1]


def _pooled(references: list[str], outputs: list[str], units: Callable[[str], Sequence[str]]) -> float | None:
    errors = total = 0
    for reference, output in zip(references, outputs, strict=True):
        said = units(reference)
        total += (size := len(said))
        if reference != output:
            # For a short utterance, one more call in Python would cost a fifth of the time.
            errors += (Levenshtein.distance if size <= _SHORT else distance)(said, units(output))
    return errors / total if total else None


def wer(references: Texts, outputs: Texts, profile: str = "none") -> float | None:
    """The word error rate, pooled over all pairs. It is None if the references hold no word."""
    return _pooled(*paired_texts(references, outputs), get_profile(profile).words)


def cer(references: Texts, outputs: Texts, profile: str = "none") -> float | None:
    """The character error rate, spaces included and pooled over all pairs. It is None for empty references."""
    chosen = get_profile(profile)
    return _pooled(*paired_texts(references, outputs), lambda text: chosen.characters(text, chosen.words(text)))
