"""An output's facts, read beside the reference's."""

from bisect import bisect_left
from functools import cached_property
from operator import attrgetter
from typing import NamedTuple

from rapidfuzz.distance import Indel

from scribeindex.clinical.differences import Difference
from scribeindex.clinical.fact import Fact
from scribeindex.clinical.passage import read_passage
from scribeindex.clinical.projection import MAX_REPLACED, project
from scribeindex.clinical.sheet import Sheet, by_identity
from scribeindex.text.alignment import Alignment, Stretch, shared_letters
from scribeindex.text.tokens import Tokens


class Outcome(NamedTuple):
    """What became of one statement of a fact: it is right, or another stands for it, or it differs, or it is lost."""

    right: bool
    output: Fact | None = None
    differences: tuple[Difference, ...] = ()


RIGHT, LOST = Outcome(True), Outcome(False)
_MAX_PIECES, _JOINS = 4, ("", " ", "-")
# A changed stretch of more words is not aligned letter by letter.
_MAX_SPELT_OUT = 30


class Reading:
    def __init__(self, sheet: Sheet, tokens: Tokens, alignment: Alignment, verbatim: bool) -> None:
        self.sheet, self.verbatim, self.conversation = sheet, verbatim, sheet.drafter.conversation
        lexicon = sheet.drafter.lexicon
        self.projection = project(sheet.passage, read_passage(tokens, lexicon.cues), alignment, lexicon, verbatim)
        self.tokens = self.projection.output.tokens
        if self.projection.changes:
            drafter = sheet.drafter.monologue if sheet.summary else sheet.drafter
            self.facts, self.mentions = drafter.read(self.projection.output, sheet.promoted)
        else:
            self.facts, self.mentions = sheet.drafted, sheet.mentions
        # The output's facts that stand for one of the reference's, rightly or wrongly.
        self.claimed: set[Fact] = set()
        self._known_partners: dict[Stretch, set[tuple[int, int]]] = {}

    @cached_property
    def by_identity(self) -> dict[str, list[Fact]]:
        return by_identity(fact for fact in self.facts if fact.asserted)

    @cached_property
    def described_by(self) -> dict[str, list[Fact]]:
        """For each value of a feature, the facts that have it."""
        described: dict[str, list[Fact]] = {}
        for fact in self.facts:
            for value in {mention.value for found in fact.evidence.values() for mention in found}:
                described.setdefault(value, []).append(fact)
        return described

    def facts_in(self, place: range) -> list[Fact]:
        first, last = (bisect_left(self.facts, at, key=_START) for at in (place.start - MAX_REPLACED, place.stop))
        return [fact for fact in self.facts[first:last] if fact.stop > place.start]

    def likeness(self, fact: Fact, output: Fact) -> float:
        return Indel.normalized_similarity(letters(fact, self.sheet.passage.tokens), letters(output, self.tokens))

    def heard_for(self, fact: Fact) -> range:
        """The output's words that a concept turned into. Its place also holds what the words beside it became."""
        place = self.projection.place_of(fact)
        own = [index for index in self.projection.kept[fact.start : fact.stop] if index >= 0]
        for change in self.projection.changes_at(fact.start, fact.stop):
            if max(change.stop - change.start, change.output_stop - change.output_start) > _MAX_SPELT_OUT:
                return place
            own += [theirs for ours, theirs in self._partners(change) if fact.start <= ours < fact.stop]
        return range(min(own), max(own) + 1) if own else range(place.start, place.start)

    def _partners(self, change: Stretch) -> set[tuple[int, int]]:
        """Each word of either text with the word of the other that it shares most letters with."""
        if change not in self._known_partners:
            _, start, stop, first, last = change
            shared = shared_letters(self.sheet.passage.tokens.words[start:stop], self.tokens.words[first:last])
            ranked = [(start + ours, first + theirs) for (ours, theirs), _ in reversed(shared.most_common())]
            self._known_partners[change] = {
                pair for side in (0, 1) for pair in {pair[side]: pair for pair in ranked}.values()
            }
        return self._known_partners[change]

    def garbled_form(self, fact: Fact, output: Fact) -> range:
        """The output's concept, with the changed words beside it that are pieces of the same term."""
        start, stop, gap = output.start, output.stop, self.tokens.gap
        heard = self.heard_for(fact) if self.verbatim else range(0)
        if _overlaps(output, heard):
            while start > max(heard.start, output.start - _MAX_PIECES) and gap(start) in _JOINS:
                start -= 1
            while stop < min(heard.stop, output.stop + _MAX_PIECES) and gap(stop) in _JOINS:
                stop += 1
        return range(start, stop)

    def replaced(self, fact: Fact, candidates: list[Fact]) -> Outcome:
        """The fact is not there, and the likeliest of `candidates` stands for it."""
        free = [
            each for each in candidates if each not in self.claimed and each.is_bare_measure == fact.is_bare_measure
        ]
        if free and self.verbatim:
            heard, holds = self.heard_for(fact), self.sheet.drafter.lexicon.holds
            # What a neighbouring word was garbled into does not stand for this one. A real term may.
            free = [each for each in free if _overlaps(each, heard)] or [
                each for each in free if each.is_bare_measure or holds(self.tokens.words[each.stop - 1])
            ]
        output = max(free, key=lambda each: 0.2 * (each.kind == fact.kind) + self.likeness(fact, each), default=None)
        if output:
            self.claimed.add(output)
        return Outcome(False, output)


def letters(fact: Fact, tokens: Tokens) -> str:
    return "".join(tokens.words[fact.start : fact.stop])


def _overlaps(fact: Fact, words: range) -> bool:
    return max(fact.start, words.start) < min(fact.stop, words.stop)


_START = attrgetter("start")
