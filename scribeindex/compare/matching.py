"""Finds, for each changed mention, the mentions of the other text that state the same."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from scribeindex.clinical.mentions import Mention
from scribeindex.clinical.reader import ClinicalReader
from scribeindex.clinical.senses import Sense
from scribeindex.clinical.thesaurus import Definition, is_denial
from scribeindex.compare.facing import Facing, Side
from scribeindex.compare.spelling import shortens
from scribeindex.corpus.protocol import Equivalence
from scribeindex.languages.kinds import ATTRIBUTES, CLINICAL, CONTENT, FRAMING, HEADS, NUMERIC

# These differ by value, so a part of one does not stand for a part of another: "5 mg" is not in "5 days" and "10 mg".
_WHOLE = NUMERIC | {"frequency"}

# Kinds that are rare enough to show which clauses belong together.
_DISTINCTIVE = frozenset({"quantity", "date", "code", "clock", "duration", "age", "allergy"})
_LINKING = CONTENT | NUMERIC | _DISTINCTIVE


class Cover(NamedTuple):
    """The mentions of the other text that state the same as a mention, and the equivalence by which they do."""

    # One mention, or one for each part of a definition.
    partners: tuple[Mention, ...]
    equivalence: Equivalence
    # Found only in the wider view, so a different value at the mention's own place still counts against it.
    is_loose: bool = False


def _follows_to(mention: Mention) -> bool:
    return any(each.sense.key == "relation:to" and each.stop == mention.start for each in mention.clause.mentions)


class Matching:
    """Matches the changed mentions of each text with those of the other: first concepts, then their attributes.

    Each direction is matched apart, and a mention may serve several: facts are deduplicated, and order is free.
    """

    def __init__(self, reader: ClinicalReader, reference: Side, output: Side, facing: Facing) -> None:
        self.reference, self.output, self.facing = reference, output, facing
        self.thesaurus, self._morphology = reader.thesaurus, reader.scanner.morphology
        self.is_talk, self.commands = reader.conversation, reader.commands
        self.covers: dict[Mention, Cover] = {}
        self.sides = {mention: side for side in (reference, output) for mention in side.changed}
        self._match_concepts()
        self._match_attributes()

    def other_side(self, mention: Mention) -> Side:
        return self.output if self.sides[mention] is self.reference else self.reference

    def record(self, mention: Mention, partners: tuple[Mention, ...], is_loose: bool = False) -> None:
        equivalence = self._equivalence(mention, partners)
        self.covers[mention] = Cover(partners, equivalence, is_loose)
        for partner in partners:
            if not is_loose and mention.kind in _LINKING:
                self.facing.link(mention, partner)
            # The parts of a definition are stated by what they define.
            if partner in self.sides and partner not in self.covers and self._is_part(partner, mention):
                self.covers[partner] = Cover((mention,), equivalence, is_loose)

    def _match_concepts(self) -> None:
        """First those whose partner has more in common with them, then those that have found no place yet."""
        found = {each: self._concept_partners(each) for each in self.sides if each.kind in CONTENT}
        for mention, partners in found.items():
            if partners and self.facing.share_more(mention, partners):
                self.record(mention, partners)
        for mention in self.sides:
            if mention.kind in _DISTINCTIVE and not self.facing.at_place(mention):
                unplaced = (
                    each
                    for each in self.facing.candidates(mention, mention.sense.keys)
                    if each.sense.key == mention.sense.key
                )
                if partner := next(
                    (
                        each
                        for each in unplaced
                        if not self.facing.at_place(each) or self.facing.share_more(mention, (each,))
                    ),
                    None,
                ):
                    self.record(mention, (partner,))
        for mention, partners in sorted(found.items(), key=lambda each: each[0].kind not in CLINICAL):
            if partners and mention not in self.covers:
                near = self.partners_among(mention, self.facing.in_sentence(mention))
                is_placed = bool(self.facing.at_place(mention)) or (
                    mention.kind not in CLINICAL and bool(self.facing.in_sentence(mention))
                )
                self.record(mention, near or partners, is_loose=not near and is_placed)

    def _is_part(self, partner: Mention, whole: Mention) -> bool:
        # Other content is found by what the whole entails, which may also find it a better partner.
        definitions = (
            each for each in self.thesaurus.definitions(whole.sense) if partner.kind not in CONTENT or is_denial(each)
        )
        return any(not part.keys.isdisjoint(partner.sense.keys) for definition in definitions for part in definition)

    def _concept_partners(self, mention: Mention) -> tuple[Mention, ...] | None:
        for candidate in self.facing.candidates(mention, mention.sense.keys):
            is_same = not mention.sense.keys.isdisjoint(candidate.sense.keys)
            if is_same or not self.thesaurus.are_opposite(mention.sense, candidate.sense):
                return (candidate,)
        for definition in self.thesaurus.definitions(mention.sense):
            if is_denial(definition) and mention.is_marked("negation"):
                continue
            for part in definition:
                for candidate in self.facing.candidates(mention, part.keys) if part.kind in CONTENT else ():
                    partners = self._partners_of_parts(definition, self.facing.beside(candidate), 1)
                    if partners and not self._is_rival(mention, partners):
                        return partners
        return None

    def _is_rival(self, mention: Mention, partners: Sequence[Mention]) -> bool:
        """Another concept of the lexicon may have all the same parts: "Nierenzyste" and "Zystennieren"."""
        if len(partners) == 1 and mention.kind == partners[0].kind and mention.kind in HEADS - {"finding"}:
            return not any(each.sense.key.startswith("~") for each in (mention, *partners))
        return any(self.thesaurus.are_opposite(mention.sense, each.sense) for each in partners)

    def _match_attributes(self) -> None:
        attributes = [mention for mention in self.sides if mention.kind in ATTRIBUTES or mention.kind in FRAMING]
        for mention in attributes:
            if mention not in self.covers and (partners := self.partners_among(mention, self.facing.at_place(mention))):
                self.record(mention, partners)
        for mention in attributes:
            if mention not in self.covers and (found := self.partners_among(mention, self.facing.in_sentence(mention))):
                self.record(mention, found, is_loose=True)

    def partners_among(self, mention: Mention, others: Sequence[Mention]) -> tuple[Mention, ...] | None:
        return self._partners(mention.sense, others, 2, is_part=False)

    def _partners(
        self, sense: Sense, others: Sequence[Mention], depth: int, is_part: bool
    ) -> tuple[Mention, ...] | None:
        for other in others:
            if not sense.keys.isdisjoint(other.sense.keys):
                return (other,)
        for other in others:
            if not (is_part and other.kind in _WHOLE) and not sense.keys.isdisjoint(
                self.thesaurus.entailed(other.sense)
            ):
                return (other,)
        for definition in self.thesaurus.definitions(sense) if depth else ():
            if partners := self._partners_of_parts(definition, others, depth - 1):
                return partners
        return None

    def _partners_of_parts(
        self, parts: Definition, others: Sequence[Mention], depth: int
    ) -> tuple[Mention, ...] | None:
        partners: list[Mention] = []
        if is_denial(parts):
            others = [each for each in others if each.strength("negation") or each.kind == "negation"]
        for part in parts:
            found = self._partners(part, others, depth, is_part=True)
            if not found:
                return None
            # "from 10 mg to 5 mg" does not state "5 to 10 mg".
            if part.kind in NUMERIC and partners and _follows_to(partners[-1]) and not _follows_to(found[0]):
                return None
            partners += found
        if is_denial(parts) and not any(each.is_marked("negation") for each in partners):
            return None
        return tuple(dict.fromkeys(partners))

    def _equivalence(self, mention: Mention, partners: tuple[Mention, ...]) -> Equivalence:
        words, other_side = self.sides[mention].words(mention), self.other_side(mention)
        others = tuple(
            word
            for span in dict.fromkeys((each.start, each.stop) for each in partners)
            for word in other_side.passage.words[slice(*span)]
        )
        same = any(not mention.sense.keys.isdisjoint(each.sense.keys) for each in partners)
        if words == others or (same and mention.sense.word == partners[0].sense.word != ""):
            return "repetition"
        if mention.kind in NUMERIC and not same:
            is_bare = [all(each.kind == "number" for each in side) for side in ([mention], partners)]
            return (
                "implied-unit"
                if is_bare[0] != is_bare[1] and {"count", "clock"}.isdisjoint((mention.kind, partners[0].kind))
                else "notation"
            )
        if shortens(words, others) or shortens(others, words) or mention.kind in ATTRIBUTES:
            return "notation"
        stems, families = self._morphology.stems, self._morphology.families
        if [stems[word] for word in words] == [stems[word] for word in others]:
            return "inflection"
        if [families[word] for word in words] == [families[word] for word in others]:
            return "inflection" if mention.kind in FRAMING else "word-class"
        return "abbreviations" if min(len("".join(words)), len("".join(others))) <= 4 else "synonyms"

    def leftovers(self) -> Iterator[Mention]:
        return (mention for mention in self.sides if mention not in self.covers)
