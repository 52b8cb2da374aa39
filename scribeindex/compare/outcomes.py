"""What can become of a changed word: it is excused by a named equivalence, or it is part of a difference."""

from enum import IntEnum
from typing import Literal, NamedTuple

from scribeindex.clinical.mentions import Mention
from scribeindex.corpus.protocol import Equivalence

# The way in which two texts differ. `messages.yaml` has a sentence for each.
Change = Literal[
    "lost", "invented", "replaced", "opposite", "garbled", "vaguer", "narrower", "reworded", "moved",
    "negation-lost", "negation-added", "uncertainty-lost", "uncertainty-added", "person-lost", "person-added",
    "allergy-lost", "allergy-added", "hypothetical", "not-current", "current",
]  # fmt: skip


class Proof(IntEnum):
    """How well the rules can show that a difference is one of meaning."""

    # The output may only word it differently.
    NONE = 0
    # Nothing shows that the words mean the same, and the rest of the sentence was left as it is.
    LOCAL = 1
    SHOWN = 2


class Excuse(NamedTuple):
    """Changed words that count as no error, with the named equivalence that allows the change."""

    equivalence: Equivalence
    # The words, by index. One of the two may be empty.
    reference: range
    output: range
    # The mention of the reference whose fact is wrong if the output's form does not have this equivalence.
    anchor: Mention | None = None


class Difference(NamedTuple):
    """A change that no equivalence excuses: its kind, its mentions in both texts, and how well it is shown."""

    change: Change
    reference: tuple[Mention, ...]
    output: tuple[Mention, ...]
    # The mention of the reference whose fact it concerns. None for a statement that the reference does not make.
    anchor: Mention | None
    proof: Proof
    # The mention of the output at whose place something is missing.
    place: Mention | None = None


def words_of(*mentions: Mention) -> range:
    """The smallest range of word indices that covers the mentions."""
    if not mentions:
        return range(0)
    if len(mentions) == 1:
        return range(mentions[0].start, mentions[0].stop)
    return range(min(mention.start for mention in mentions), max(mention.stop for mention in mentions))
