"""WER and CER as plain numbers, without the cost of offsets and alignments."""

from collections.abc import Iterable, Sequence

from scribeindex.errors import InputError
from scribeindex.text.alignment import distance
from scribeindex.text.profiles import get_profile

Texts = str | Iterable[str]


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


def _pooled(references: Iterable[Sequence[str]], outputs: Iterable[Sequence[str]]) -> float | None:
    errors = total = 0
    for reference, output in zip(references, outputs, strict=True):
        total += len(reference)
        if reference != output:
            errors += distance(reference, output)
    return errors / total if total else None


def wer(references: Texts, outputs: Texts, profile: str = "none") -> float | None:
    """The word error rate, pooled over all pairs. It is None if the references hold no word."""
    words = get_profile(profile).words
    return _pooled(*(map(words, texts) for texts in paired_texts(references, outputs)))


def cer(references: Texts, outputs: Texts, profile: str = "none") -> float | None:
    """The character error rate, spaces included and pooled over all pairs. It is None for empty references."""
    chosen = get_profile(profile)
    sides = paired_texts(references, outputs)
    return _pooled(*((chosen.characters(text, chosen.words(text)) for text in texts) for texts in sides))
