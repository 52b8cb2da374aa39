"""Differences in context: the same concept, denied, doubted or given to a relative in only one of the texts."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple, cast

from scribeindex.clinical.mentions import Mention, Strength
from scribeindex.compare.account import OpenAccount
from scribeindex.compare.facing import Side
from scribeindex.compare.outcomes import Change, Difference, Proof
from scribeindex.languages.kinds import CONTENT, FRAMING, GRAMMAR, HEADS, SUBSTANCES

_CATEGORIES = ("negation", "uncertainty", "person", "allergy")
# The concepts whose context is compared, where that is not all.
_OF_A_PERSON = frozenset({"diagnosis", "finding", "drug", "procedure", "organism", "allergen", "laboratory"})
_TARGETS = {"person": _OF_A_PERSON, "allergy": SUBSTANCES}


class Flip(NamedTuple):
    """A mention under a cue, whose partners in the other text are under none."""

    cue: Mention
    mention: Mention
    partners: tuple[Mention, ...]
    in_reference: bool

    def as_difference(self, proof: Proof) -> Difference:
        change = cast(Change, f"{self.cue.kind}-{'lost' if self.in_reference else 'added'}")
        if self.in_reference:
            return Difference(change, (self.cue, self.mention), self.partners, self.mention, proof)
        return Difference(change, self.partners, (self.cue, self.mention), self.partners[0], proof)


def scope_of(cue: Mention) -> list[Mention]:
    """The concepts that a cue surely or likely applies to, or else whatever other words it does."""
    marked = [
        mention
        for mention in cue.sentence.mentions
        if mention.is_marked(cue.kind) and mention.context[cue.kind].cue is cue
        if mention.kind not in FRAMING and mention.kind not in GRAMMAR and mention.kind not in ("choice", cue.kind)
    ]
    if cue.kind in _TARGETS:
        return [mention for mention in marked if mention.kind in _TARGETS[cue.kind]]
    return [mention for mention in marked if mention.kind in CONTENT or mention.kind in ("allergy", "action")] or marked


def has_own_clause(mention: Mention) -> bool:
    """Whether its clause has no other content word."""
    return all(each is mention or each.kind not in CONTENT for each in mention.clause.mentions)


def is_whole_line(mention: Mention) -> bool:
    """Whether its sentence names nothing else, and so can be about nothing else."""
    return all(each is mention or each.kind not in CONTENT for each in mention.sentence.mentions)


class ContextComparison:
    """Compares the ConText modifiers of matched mentions, and finds those that only one of the texts has."""

    def __init__(self, account: OpenAccount) -> None:
        self._matching, self._partners = account.matching, account.partners
        self._is_aligned, self._is_local = account.is_aligned, account.is_local

    def flips(self) -> Iterator[Flip]:
        for side in (self._matching.reference, self._matching.output):
            sentences = dict.fromkeys(mention.sentence for mention in side.changed)
            for cue in (each for sentence in sentences for each in sentence.mentions if each.kind in _CATEGORIES):
                for mention in self._without_the_cue(cue):
                    yield Flip(cue, mention, tuple(self._partners(mention)), side.is_reference)
            yield from self._under_headings(side) if not self._is_aligned else ()

    def _under_headings(self, side: Side) -> Iterator[Flip]:
        """A name on a line of its own, which only its heading makes an allergy or a relative's."""
        for mention in side.changed:
            for category, targets in _TARGETS.items():
                modifier, partners = mention.context.get(category), self._partners(mention)
                if not (modifier and partners and mention.kind in targets and is_whole_line(mention)):
                    continue
                others = self._matching.facing.candidates(mention, mention.sense.keys)
                is_said = any(each.strength(category) or self._is_named_near(each, modifier.cue) for each in others)
                if modifier.cue.sentence is not mention.sentence and others and not is_said:
                    yield Flip(modifier.cue, mention, tuple(partners), side.is_reference)

    def _without_the_cue(self, cue: Mention) -> list[Mention]:
        changed = self._matching.sides
        matched = [
            mention for mention in scope_of(cue) if self._partners(mention) and not self._is_chance_match(mention)
        ]
        flipped = [
            mention
            for mention in matched
            if (cue in changed or mention in changed or self._is_joined_anew(mention))
            and not self._is_marked_there(mention, cue)
        ]
        if any(
            each not in flipped and (self._is_aligned or each.strength(cue.kind) == Strength.FIRM) for each in matched
        ):
            # The cue is still there for some of its words, so only a concept of its own can have lost it.
            flipped = [
                mention
                for mention in flipped
                if mention.kind in HEADS and (self._is_aligned or has_own_clause(mention))
            ]
        return list({mention.head: mention for mention in reversed(flipped)}.values())

    def _is_joined_anew(self, mention: Mention) -> bool:
        """ "no fever or cough" for "no fever, but cough"."""
        openings = [each.clause.mentions[0] for each in (mention, *self._partners(mention))]
        return any(each.kind in ("choice", "connective") and each in self._matching.sides for each in openings)

    def _is_chance_match(self, mention: Mention) -> bool:
        cover = self._matching.covers.get(mention)
        return bool(cover and cover.is_loose and mention.kind not in HEADS and not is_whole_line(cover.partners[0]))

    def _is_marked_there(self, mention: Mention, cue: Mention) -> bool:
        category, matching = cue.kind, self._matching
        partners = list(self._partners(mention))
        if category == "negation" and mention.sense.keys.isdisjoint(partners[0].sense.keys):
            # "no urine" is "anuria", and "cannot swallow" is "dysphagia".
            for partner in partners if mention in matching.covers or not self._is_local else ():
                if self._is_the_denial_of(partner, mention) or self._is_the_denial_of(mention, partner):
                    return not partner.is_marked("negation")
            # What is denied may be only a part of what the other text says: "cannot sleep", "sleep disorder".
            if not self._is_local and any(each in matching.sides and each not in matching.covers for each in partners):
                return True
        if self._is_aligned:
            needed = mention.strength(category) if cue in matching.sides and category == "negation" else Strength.LIKELY
            return any(self._marks(each, cue, needed) for each in partners) or self._only_moved(mention, cue, partners)
        may_still_hold = category in ("negation", "allergy") and mention.kind in HEADS
        if mention.strength(category) < Strength.FIRM and not may_still_hold:
            return True
        beside = (each for each in partners[0].sentence.mentions if not each.is_marked("negation"))
        if category == "negation" and any(matching.thesaurus.denies(each.sense, mention.sense) for each in beside):
            # "oriented to place, disoriented in time" has the word twice.
            return True
        near = {each.sentence for each in (*partners, *matching.facing.in_sentence(mention))}
        partners += [each for each in matching.facing.candidates(mention, mention.sense.keys) if each.sentence in near]
        return any(self._marks(each, cue, Strength.NEAR) or self._is_named_near(each, cue) for each in partners)

    def _is_the_denial_of(self, whole: Mention, part: Mention) -> bool:
        """Not if it was matched by another of its definitions, as "insomnia" is by "trouble sleeping"."""
        matched = self._partners(whole)
        if any(each.kind == "negation" for each in matched):
            return True
        return len(matched) < 2 and self._matching.thesaurus.denies(whole.sense, part.sense)

    def _only_moved(self, mention: Mention, cue: Mention, partners: Sequence[Mention]) -> bool:
        """Whether the other text has the cue in the same clause, with only another scope."""
        was_changed = cue in self._matching.sides
        near = [each.context[cue.kind].cue for each in partners if cue.kind in each.context]
        return any(
            each.clause is partner.clause and (not was_changed or each in self._matching.sides)
            and cue.sense.key == each.sense.key
            for each in near
            for partner in partners
        )  # fmt: skip

    def _marks(self, partner: Mention, cue: Mention, needed: Strength) -> bool:
        if partner.strength(cue.kind) < needed:
            return False
        if cue.kind != "person":
            return True
        return self._matching.thesaurus.are_related(partner.context["person"].cue.sense, cue.sense)

    def _is_named_near(self, partner: Mention, cue: Mention) -> bool:
        """A relative who reports a finding in the one text may be read as having it in the other."""
        if cue.kind == "negation":
            return False
        near = self._matching.facing.beside(partner)
        if cue.kind == "person":
            same = (each for each in near if each.kind in ("companion", "person") and each.sense.key == cue.sense.key)
            return any(each.kind == "companion" or partner.is_marked("person") or not scope_of(each) for each in same)
        cues = (each for each in near if each.kind == cue.kind or (cue.kind, each.kind) == ("uncertainty", "condition"))
        return any(not self._is_about_another(each, cue) for each in cues)

    def _is_about_another(self, own: Mention, cue: Mention) -> bool:
        """Whether a cue's concepts stand, in the other text, under a second cue and not under `cue`."""
        marked = [partner for each in scope_of(own) if each.kind in HEADS for partner in self._partners(each)]
        has_second_cue = any(each.kind == cue.kind and each is not cue for each in cue.sentence.mentions)
        return has_second_cue and bool(marked) and set(marked).isdisjoint(scope_of(cue))
