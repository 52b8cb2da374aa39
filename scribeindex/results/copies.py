"""Finds a run that is its references pasted in. It would rank first, and says nothing about any engine."""

import re
from collections.abc import Sequence
from functools import lru_cache
from itertools import zip_longest

from scribeindex.corpus.reference import Reference
from scribeindex.results import schema
from scribeindex.results.pipeline import SystemOutput, SystemOutputs

# A run is flagged from this share of its completed outputs on, so that a few planted slips do not hide it.
FLAGGED_SHARE = 0.9
_WORD = re.compile(r"\w+")


def is_copy(reference: Reference, output: str) -> bool:
    """Whether an output has exactly the words of a reference text, ignoring case, punctuation and layout."""
    texts = reference.texts
    known = map(_reference_words, {texts.target, texts.transcript, texts.spoken, reference.note or ""})
    return any(words and _has_only(output, words) for words in known)


def copied(reference: Reference, repeats: Sequence[SystemOutput]) -> list[bool]:
    """For each completed repeat, whether it is a copy."""
    return [is_copy(reference, output.text) for output in repeats if output.text is not None]


def counted_copies(found: Sequence[bool]) -> schema.Copies:
    """Count the copies among a run's outputs, and flag the run if nearly all are."""
    flagged = bool(found) and sum(found) >= FLAGGED_SHARE * len(found)
    return schema.Copies(outputs=sum(found), total=len(found), flagged=flagged)


def copies_in(system: SystemOutputs, references: Sequence[Reference]) -> schema.Copies:
    """Count the outputs of a system that are copies of their references."""
    pairs = zip(references, system.by_recording, strict=True)
    return counted_copies([each for reference, repeats in pairs for each in copied(reference, repeats)])


def _has_only(text: str, words: Sequence[str]) -> bool:
    """Reads no further than the first word that differs."""
    found = (match[0] for match in _WORD.finditer(text.casefold()))
    return all(one == other for one, other in zip_longest(found, words))


# A reference's texts are asked for by each system in turn.
@lru_cache(maxsize=4)
def _reference_words(text: str) -> list[str]:
    return _WORD.findall(text.casefold())
