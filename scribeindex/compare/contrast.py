"""How two mentions that face each other, and do not state the same, stand to each other."""

import re
from typing import NamedTuple

from scribeindex.clinical.mentions import Mention, is_listed
from scribeindex.clinical.thesaurus import Thesaurus
from scribeindex.compare.facing import Side
from scribeindex.compare.outcomes import Change, Proof
from scribeindex.compare.spelling import Speller
from scribeindex.languages.kinds import ATTRIBUTES, CLINICAL, CONTENT, FRAMING, GRAMMAR, HEADS, NAMED, NUMERIC, SCHEDULE

# Kinds that answer the same question, so that one in the place of another contradicts it.
_SLOTS = (
    SCHEDULE,
    frozenset({"time", "date", "duration", "clock", "period"}),
    frozenset({"number", "quantity", "code", "age", "duration", "count", "clock", "date"}),
    frozenset({"person", "companion"}),
    frozenset({"sex", "title", "pronoun"}),
    frozenset({"uncertainty", "certainty"}),
    frozenset({"period", "unit", "frequency"}),
    frozenset({"drug", "allergen"}),
    frozenset({"laboratory", "vital"}),
    frozenset({"diagnosis", "organism", "finding"}),
)
# Unlike a diagnosis or a drug, these have so many wordings that two names need not be two things.
_LOOSELY_NAMED = frozenset({"finding", "procedure", "device", "anatomy"})

# Attributes whose values have one meaning in any wording.
_EXACT_VALUES = SCHEDULE | {
    "side", "route", "time", "date", "duration", "clock", "person", "companion", "sex", "title", "name",
}  # fmt: skip


class Contrast(NamedTuple):
    """The kind of change between two mentions, and how well the rules can show it."""

    change: Change
    proof: Proof
    # The lower, the better the two explain each other.
    rank: int


class Contraster:
    """Classifies a pair of a reference's and an output's mention, for example as opposites or as a replacement."""

    def __init__(self, thesaurus: Thesaurus, speller: Speller, reference: Side, output: Side, is_local: bool) -> None:
        """`is_local`: the rest of the sentence is not reworded, so a changed word was not changed for style."""
        self._thesaurus, self._speller, self._is_local = thesaurus, speller, is_local
        self._reference, self._output = reference, output

    def between(self, said: Mention, heard: Mention, is_anchored: bool) -> Contrast | None:
        """None where the two have nothing to do with each other.

        `is_anchored`: they stand beside words that state the same, so they are about the same thing.
        """
        if not said.sense.keys.isdisjoint(heard.sense.keys):
            return None
        is_placed = self._is_local or is_anchored
        if self._thesaurus.are_opposite(said.sense, heard.sense):
            if "relation" in (said.kind, heard.kind) and not self._is_local:
                # Prepositions vary with the wording, but "to 20 mg" is never "by 20 mg".
                is_plain = is_anchored and {said.sense.key, heard.sense.key} == {"relation:to", "relation:by"}
                return Contrast("opposite", Proof.SHOWN, 0) if is_plain else None
            is_plain = said.kind in HEADS or said.kind == "side" or is_placed
            return Contrast("opposite", Proof.SHOWN if is_plain else Proof.NONE, 0 if is_plain else 3)
        if {said.kind, heard.kind} == {"person", "patient"} and is_placed:
            return Contrast("replaced", Proof.SHOWN, 0)
        if said.kind in GRAMMAR or heard.kind in GRAMMAR:
            return self._of_grammar(said, heard)
        if said.kind in FRAMING or heard.kind in FRAMING:
            return None
        if self._thesaurus.are_related(said.sense, heard.sense):
            return self._of_related(said, heard)
        if _share_a_slot(said, heard):
            proof = self._proof_of_replacement(said, heard, is_anchored)
            return Contrast("replaced", proof, 2 if said.kind == heard.kind and is_placed else 3)
        return self._by_form(said, heard) if said.kind in CONTENT and heard.kind in CONTENT else None

    def _of_grammar(self, said: Mention, heard: Mention) -> Contrast | None:
        of_sex = said.sense.key.startswith("sex:") and heard.sense.key.startswith("sex:")
        both_known = "sex:staff" not in (said.sense.key, heard.sense.key)
        return Contrast("replaced", Proof.SHOWN, 3) if of_sex and both_known and self._is_local else None

    def _of_related(self, said: Mention, heard: Mention) -> Contrast:
        if said.kind in ATTRIBUTES and heard.kind in ATTRIBUTES:
            return Contrast("replaced", Proof.SHOWN if self._is_local else Proof.NONE, 1)
        # A word that is only a part of a term does not keep the term from its real rival.
        rank = 1 if (said.kind in NAMED) == (heard.kind in NAMED) else 4
        if not heard.sense.keys.isdisjoint(self._thesaurus.entailed(said.sense)):
            return Contrast("vaguer", self._local_proof, rank)
        if not said.sense.keys.isdisjoint(self._thesaurus.entailed(heard.sense)):
            return Contrast("narrower", self._local_proof, rank)
        return Contrast("reworded", Proof.NONE, rank)

    @property
    def _local_proof(self) -> Proof:
        return Proof.LOCAL if self._is_local else Proof.NONE

    def _proof_of_replacement(self, said: Mention, heard: Mention, is_anchored: bool) -> Proof:
        if self._is_local:
            return (
                Proof.SHOWN if said.kind in ATTRIBUTES or self._are_listed(said, heard) else self._by_sound(said, heard)
            )
        return Proof.SHOWN if self._differ_in_any_wording(said, heard, is_anchored) else Proof.NONE

    def _differ_in_any_wording(self, said: Mention, heard: Mention, is_anchored: bool) -> bool:
        kinds = {said.kind, heard.kind}
        if kinds <= NUMERIC:
            if _may_be_one_value(said, heard):
                return False
            is_comparable = len(kinds) == 1 or kinds == {"age", "duration"}
            if kinds == {"quantity"} and said.sense.unit != heard.sense.unit:
                return is_anchored
            return is_comparable or (is_anchored and kinds == {"number", "quantity"} and said.sense.value != "0.5")
        if kinds <= _EXACT_VALUES:
            is_comparable = len(kinds) == 1 or kinds <= {"person", "companion"} or kinds <= {"sex", "title"}
            return (is_comparable or is_anchored) and "frequency:as_needed" not in (said.sense.key, heard.sense.key)
        if kinds <= {"period", "time"}:
            return is_anchored and kinds == {"period"}
        if kinds <= {"limit", "exception", "uncertainty", "certainty"}:
            return is_anchored and "uncertainty:opinion" not in (said.sense.key, heard.sense.key)
        if not self._are_listed(said, heard):
            return False
        are_siblings = self._thesaurus.are_siblings(said.sense, heard.sense)
        return kinds <= NAMED or (is_anchored and (are_siblings or "diagnosis" in kinds))

    def _are_listed(self, *mentions: Mention) -> bool:
        """Whether the lexicon knows them, and so would also know if they were the same."""
        return all(mention.kind in CLINICAL and is_listed(mention) for mention in mentions)

    def _by_sound(self, said: Mention, heard: Mention) -> Proof:
        alike = self._speller.sound_alike(self._reference.words(said), self._output.words(heard))
        return Proof.SHOWN if alike else self._local_proof

    def _by_form(self, said: Mention, heard: Mention) -> Contrast | None:
        word, other = said.sense.word, heard.sense.word
        if not (word and other):
            return None
        if self._speller.are_variants(word, other):
            return Contrast("replaced", self._local_proof, 4)
        if not self._speller.sound_alike([word], [other]):
            return None
        is_misheard = self._is_local or not self._speller.is_real(other, self._output.passage.written[heard.start])
        return Contrast("replaced", Proof.SHOWN, 4) if is_misheard else None


def figures_of(mention: Mention) -> set[str]:
    """The integers and decimals in a mention's normalised value."""
    return set(re.findall(r"\d+(?:\.\d+)?", mention.sense.value))


def _may_be_one_value(one: Mention, two: Mention) -> bool:
    """Whether a part of the value may stand in other words: "1 l/min" is "a litre of oxygen a minute"."""
    if one.kind == two.kind == "clock":
        hours, minutes = zip(*(each.sense.value.partition(":")[::2] for each in (one, two)), strict=True)
        return (
            minutes[0] == minutes[1] and all(map(str.isdecimal, hours)) and len({int(each) % 12 for each in hours}) == 1
        )
    short, long = sorted((one, two), key=lambda each: len(each.sense.key))
    if long.sense.key.startswith(f"{short.sense.key}/") and "/kg" not in long.sense.key:
        return any(each.kind in ("period", "duration") for each in short.sentence.mentions)
    # A single figure may be one of a pair that the other text writes together, or be about something else.
    return one.kind == two.kind == "number" and _separators(one) != _separators(two)


def _separators(mention: Mention) -> list[str]:
    return re.findall("[/-]", mention.sense.value)


def _share_a_slot(said: Mention, heard: Mention) -> bool:
    if said.kind == heard.kind:
        return (
            said.kind in ATTRIBUTES
            or said.kind in NAMED
            or said.kind in _LOOSELY_NAMED
            or said.kind in ("sex", "companion", "name")
        )
    return any(said.kind in slot and heard.kind in slot for slot in _SLOTS)
