"""An output's facts, read beside the reference's."""

from bisect import bisect_left
from functools import cached_property
from itertools import product, starmap
from operator import attrgetter
from typing import NamedTuple

from rapidfuzz.distance import Indel, Levenshtein

from scribeindex.clinical.differences import Difference
from scribeindex.clinical.fact import Fact
from scribeindex.clinical.passage import read_passage
from scribeindex.clinical.projection import MAX_REPLACED, project
from scribeindex.clinical.sheet import Sheet, by_identity
from scribeindex.text.alignment import Alignment
from scribeindex.text.tokens import Tokens


class Outcome(NamedTuple):
    """What became of one statement of a fact: it is right, or another stands for it, or it differs, or it is lost."""

    right: bool
    output: Fact | None = None
    differences: tuple[Difference, ...] = ()


RIGHT, LOST = Outcome(True), Outcome(False)
_MAX_PIECES, _JOINS = 3, ("", " ", "-")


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

    @cached_property
    def by_identity(self) -> dict[str, list[Fact]]:
        return by_identity(fact for fact in self.facts if fact.asserted)

    def facts_in(self, place: range) -> list[Fact]:
        first, last = (bisect_left(self.facts, at, key=_START) for at in (place.start - MAX_REPLACED, place.stop))
        return [fact for fact in self.facts[first:last] if fact.stop > place.start]

    def likeness(self, fact: Fact, output: Fact) -> float:
        ours = "".join(self.sheet.passage.tokens.words[fact.start : fact.stop])
        return Indel.normalized_similarity(ours, "".join(self.tokens.words[output.start : output.stop]))

    def garbled_form(self, fact: Fact, output: Fact) -> range:
        """The output's concept, with the changed words beside it that are pieces of the same term."""
        source, tokens = self.projection.source, self.tokens
        start, stop = output.start, output.stop
        while start > max(output.start - _MAX_PIECES, 0) and source[start - 1] < 0 and tokens.gap(start) in _JOINS:
            start -= 1
        while stop < min(output.stop + _MAX_PIECES, len(source)) and source[stop] < 0 and tokens.gap(stop) in _JOINS:
            stop += 1
        ours = "".join(self.sheet.passage.tokens.words[fact.start : fact.stop])
        spans = starmap(range, product(range(output.start, start - 1, -1), range(output.stop, stop + 1)))
        return min(spans, key=lambda span: Levenshtein.distance(ours, "".join(tokens.words[span.start : span.stop])))

    def replaced(self, fact: Fact, candidates: list[Fact]) -> Outcome:
        """The fact is not there, and the likeliest of `candidates` stands for it."""
        free = [
            each for each in candidates if each not in self.claimed and each.is_bare_measure == fact.is_bare_measure
        ]
        output = max(free, key=lambda each: 0.2 * (each.kind == fact.kind) + self.likeness(fact, each), default=None)
        if output:
            self.claimed.add(output)
        return Outcome(False, output)


_START = attrgetter("start")
