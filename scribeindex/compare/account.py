"""The running account of one comparison: which changed mentions are settled, and how."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from scribeindex.clinical.dialogue import denies
from scribeindex.clinical.mentions import Mention
from scribeindex.compare.facing import home
from scribeindex.compare.matching import Matching
from scribeindex.compare.outcomes import Difference, Excuse, Proof, words_of
from scribeindex.compare.spelling import Speller
from scribeindex.corpus.protocol import Equivalence
from scribeindex.languages.kinds import CONTENT, HEADS, NUMERIC

_MEANINGFUL = CONTENT | NUMERIC


class Account(NamedTuple):
    """The result of comparing a passage: the changes that are excused, and the differences that remain."""

    excuses: list[Excuse]
    differences: list[Difference]


class OpenAccount:
    """A mention is open until it has a partner, is excused or is part of a difference."""

    def __init__(
        self, matching: Matching, speller: Speller, twins: Mapping[Mention, Mention], is_aligned: bool, is_local: bool
    ) -> None:
        self.matching, self.facing, self.thesaurus = matching, matching.facing, matching.thesaurus
        self.speller = speller
        # The mentions whose words the alignment kept, each with the one of the other text.
        self.twins = twins
        # Whether the output follows the reference word by word, and whether nothing in it shows an editor's hand.
        self.is_aligned, self.is_local = is_aligned, is_local
        self.excuses: list[Excuse] = []
        self.differences: list[Difference] = []
        # For a mention of the output, the number of the first difference in which it replaces something.
        self._replacing: dict[Mention, int] = {}
        self.settled: set[Mention] = set()
        # The mentions that could hold, in other words, what the other text seems to lack.
        self.unexplained: set[Mention] = set()

    def open(self) -> list[Mention]:
        return [mention for mention in self.matching.leftovers() if mention not in self.settled]

    def is_unsettled(self, mention: Mention) -> bool:
        return mention in self.matching.sides and mention not in self.settled

    def is_open(self, mention: Mention) -> bool:
        return self.is_unsettled(mention) and mention not in self.matching.covers

    def is_unexplained(self, mention: Mention) -> bool:
        return self.is_open(mention) or mention in self.unexplained

    def in_reference(self, mention: Mention) -> bool:
        return self.matching.sides[mention].is_reference

    def excuse(self, equivalence: Equivalence, mention: Mention, partners: Sequence[Mention] = ()) -> None:
        self.settled.add(mention)
        if self.in_reference(mention):
            self.excuses.append(Excuse(equivalence, words_of(mention), words_of(*partners[:1]), mention))
        else:
            anchor = partners[0] if partners else self.anchor(mention)
            self.excuses.append(Excuse(equivalence, words_of(*partners[:1]), words_of(mention), anchor))

    def excuse_both(self, equivalence: Equivalence, one: Mention, two: Mention) -> None:
        self.excuse(equivalence, one, [two])
        self.excuse(equivalence, two, [one])

    def add(self, difference: Difference) -> None:
        self.record(difference)
        self.settled.update(difference.reference, difference.output)
        if difference.proof == Proof.NONE:
            self.unexplained.update(difference.reference, difference.output)

    def record(self, difference: Difference) -> None:
        """Lists a difference, and settles none of its mentions."""
        for mention in difference.output if difference.reference else ():
            self._replacing.setdefault(mention, len(self.differences))
        self.differences.append(difference)

    def partners(self, mention: Mention) -> Sequence[Mention]:
        if cover := self.matching.covers.get(mention):
            return cover.partners
        return (self.twins[mention],) if mention in self.twins and mention not in self.matching.sides else ()

    def partners_anywhere(self, mention: Mention, near: bool = False) -> tuple[Mention, ...] | None:
        others = self.facing.in_sentence(mention) if near else self.facing.anywhere(mention)
        if _is_doubt(mention):
            return next(((other,) for other in others if _is_doubt(other)), None)
        if denies(mention):
            return next(((other,) for other in others if denies(other)), None)
        return self.matching.partners_among(mention, others)

    def is_anchored(self, said: Mention, heard: Mention) -> bool:
        """Whether a word next to the one states the same as a word next to the other, or they have the same concept."""
        return any(
            two in self.partners(one) or one in self.partners(two) or one.sense.key == two.sense.key
            for one in _neighbours(said)
            for two in _neighbours(heard)
        )

    def anchor(self, mention: Mention) -> Mention | None:
        """The mention of the reference whose fact an added word changes. A concept of its own changes none."""
        if mention in self.twins:
            return self.twins[mention]
        if mention.kind in HEADS and mention.head is mention:
            return None
        fellows = [each for each in (mention.head, *home(mention).mentions) if each and each.head is mention.head]
        found = next(filter(None, map(self.partners, fellows)), None)
        if not found and (replacing := [self._replacing[each] for each in fellows if each in self._replacing]):
            found = self.differences[min(replacing)].reference
        return found[-1] if found else None


def _is_doubt(mention: Mention) -> bool:
    return mention.kind == "uncertainty" and mention.sense.value != "unlikely"


def _neighbours(mention: Mention) -> list[Mention]:
    """The nearest words with a meaning on either side in its clause, and its concept."""
    head = mention.head if mention.head and mention.head is not mention and mention.head.kind in HEADS else None
    if mention.kind == "action" and head and head.kind in ("drug", "procedure", "device"):
        return [head]
    others = [each for each in mention.clause.mentions if each is mention or each.kind in _MEANINGFUL]
    place = others.index(mention)
    if mention.kind in ("limit", "order", "exception", "condition", "relation"):
        # A limit or a word of order is about what follows it.
        return others[place + 1 : place + 3]
    return [*others[max(place - 1, 0) : place], *others[place + 1 : place + 2], *([head] if head else [])]
