"""Matches an output's facts with the reference's, one to one."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import NamedTuple

from rapidfuzz.distance import Indel

from scribeindex.clinical.differences import Difference, differences, supports
from scribeindex.clinical.fact import FEATURES, Fact
from scribeindex.clinical.mention import HEADS
from scribeindex.clinical.passage import read_passage
from scribeindex.clinical.projection import project
from scribeindex.clinical.sheet import Group, Sheet, by_identity
from scribeindex.text.alignment import Alignment
from scribeindex.text.tokens import Tokens

# A changed stretch longer than this is a lost or invented passage, whose words are not each other's replacements.
_MAX_REPLACED = 12
_DEPENDENT = ("anatomy", "quality")


class Mismatch(NamedTuple):
    """With no `output` the fact is lost, with no `reference` invented, and with no `differences` another concept."""

    reference: Fact | None
    output: Fact | None
    differences: list[Difference]
    fp: bool
    fn: bool


class _Outcome(NamedTuple):
    """What became of one mention of a fact."""

    right: bool
    output: Fact | None = None
    differences: tuple[Difference, ...] = ()


_RIGHT, _LOST = _Outcome(True), _Outcome(False)


class Matcher:
    """A verbatim output is read place by place. An edited one is too where a sentence is unchanged."""

    def __init__(self, sheet: Sheet, tokens: Tokens, alignment: Alignment, verbatim: bool) -> None:
        self.sheet, self.verbatim = sheet, verbatim
        lexicon = sheet.drafter.lexicon
        self.projection = project(sheet.passage, read_passage(tokens, lexicon.cues), alignment, lexicon, verbatim)
        self.kept, self.source = self.projection.kept, self.projection.source
        unchanged = not self.projection.changes
        drafter = sheet.drafter.monologue if sheet.summary and not unchanged else sheet.drafter
        self.facts, self.mentions = (sheet.drafted, sheet.mentions) if unchanged else drafter.read(self.projection.output)
        self._starts = [fact.start for fact in self.facts]
        self._change_stops = [change.stop for change in self.projection.changes]
        self._claimed: set[Fact] = set()
        self.groups = [group for group in sheet.groups if verbatim or not _is_style(group.fact)]
        self.right: list[Group] = []
        self.mismatches: list[Mismatch] = []
        if unchanged:
            self.right = self.groups
        else:
            self._match()

    def _match(self) -> None:
        outcomes = {member: self._outcome(member) for group in self.groups for member in group.members}
        wrong = []
        for group in self.groups:
            whole = [outcomes[member] for member in group.members if member.key == group.fact.key]
            if any(outcome.right for outcome in whole) or self._stated_elsewhere(group.fact):
                self.right.append(group)
            else:
                wrong.append((group, max(whole, key=lambda outcome: (bool(outcome.differences), bool(outcome.output)))))
        reported: set[tuple[object, ...]] = set()
        for group, outcome in wrong:
            self._report(group.fact, outcome if self.verbatim else self._counterpart(group.fact, outcome), reported)
        for member, outcome in outcomes.items():
            # The fact stands rightly elsewhere, or is counted already, but this place now says something false.
            if outcome.output and outcome.output.key not in reported and self._is_false(outcome, strict=True):
                reported.add(outcome.output.key)
                self.mismatches.append(Mismatch(member, outcome.output, list(outcome.differences), True, False))
        for fact in self.facts:
            if fact not in self._claimed and fact.key not in reported and (mismatch := self._invention(fact)):
                reported.add(fact.key)
                self.mismatches.append(mismatch)

    def _report(self, fact: Fact, outcome: _Outcome, reported: set[tuple[object, ...]]) -> None:
        output = outcome.output
        false = self._is_false(outcome, strict=False) and not (output and output.key in reported)
        if output and false:
            reported.add(output.key)
        if false or fact.required:
            self.mismatches.append(Mismatch(fact, output, list(outcome.differences), false, fact.required))

    def _is_false(self, outcome: _Outcome, strict: bool) -> bool:
        if outcome.differences:
            return any(difference.misleads for difference in outcome.differences)
        output = outcome.output
        if not output or outcome.right or output.everyday or (strict and output.kind == "term"):
            return False
        return not self.is_supported(output)

    # Place by place

    def _outcome(self, fact: Fact) -> _Outcome:
        if not self.verbatim and not self._intact(*fact.sentence):
            return _LOST
        intact = self._intact(fact.start, fact.stop)
        place = range(self.kept[fact.start], self.kept[fact.start] + fact.stop - fact.start) if intact else self.place_of(fact)
        there = self._facts_in(place)
        same = [other for other in there if other.identity == fact.identity]
        if same:
            output = min(same, key=lambda other: (other in self._claimed, other.features != fact.features))
            self._claimed.add(output)
            if not output.asserted:
                return _LOST if self._changed(fact, ["answer"]) else _RIGHT
            found = [each for each in differences(fact, output, False) if self._is_new(each.feature, fact, output)]
            return _Outcome(not found, output, tuple(found))
        if intact:
            # The same words, read as part of a longer term, or as no fact at all.
            longer = [other for other in there if not self._sourced(other.stretches(["allergy"]), other) and not other.everyday]
            if longer and not (fact.everyday or fact.kind in _DEPENDENT) or self._changed(fact, ["allergy"]):
                return self._replaced(fact, longer or there)
            if self._changed(fact, ["answer"]):
                return _LOST
            lost = tuple(Difference(name, "lost") for name in FEATURES if name in fact.features and self._changed(fact, [name]))
            return _Outcome(not lost, None, lost)
        if self._mentioned(fact, place):
            return _RIGHT
        new = [other for other in there if not self._sourced([], other)]
        return self._replaced(fact, new if len(place) <= _MAX_REPLACED else [])

    def _replaced(self, fact: Fact, candidates: list[Fact]) -> _Outcome:
        free = [other for other in candidates if other not in self._claimed]
        output = max(free, key=lambda other: (other.kind == fact.kind, self.likeness(fact, other)), default=None)
        if output:
            self._claimed.add(output)
        return _Outcome(False, output)

    def _is_new(self, feature: str, fact: Fact, output: Fact) -> bool:
        """A difference counts if its words changed. Otherwise a change nearby has only misled the rules."""
        features = [feature, "quality", "action"] if feature == "polarity" else [feature]
        if feature == "polarity":
            cues = [(each, mention) for each in (fact, output) for mention in each.negations()]
            if any(-1 in (self.kept if each is fact else self.source)[cue.start : cue.stop] for each, cue in cues):
                return not self._still_denied(fact, output)
            if not self.sheet.drafter.conversation and not self._intact(*fact.sentence) and not fact.everyday:
                return self._reach_changed(fact, output)
            features = ["answer"]
        return self._changed(fact, features) or not self._sourced(output.stretches(features))

    def _reach_changed(self, fact: Fact, output: Fact) -> bool:
        """ "kein Fieber, aber Husten" became "kein Fieber oder Husten"."""
        links = [{each.role for each in side.around if each.role in ("end", "or")} for side in (fact, output)]
        return links[0] != links[1] or not self._intact(fact.start, fact.stop)

    def _still_denied(self, fact: Fact, output: Fact) -> bool:
        """In talk, "I don't, no, have any pain" may lose one of its negations and still be a denial."""
        if not self.sheet.drafter.conversation or "answer" in fact.evidence or "answer" in output.evidence:
            return False
        negations = self.sheet.drafter.lexicon.cues.negations
        sides = ((self.sheet.passage, fact), (self.projection.output, output))
        return all(not negations.isdisjoint(passage.tokens.words[max(each.start - 5, 0) : each.start]) for passage, each in sides)

    def _intact(self, start: int, stop: int) -> bool:
        kept = self.kept[start:stop]
        return bool(kept) and -1 not in kept and kept[-1] - kept[0] == len(kept) - 1

    def _changed(self, fact: Fact, features: Iterable[str]) -> bool:
        return any(not self._intact(words.start, words.stop) for words in fact.stretches(features))

    def _sourced(self, stretches: Iterable[range], concept: Fact | None = None) -> bool:
        """Whether these words of the output, and those of `concept`, come unchanged from the reference."""
        for words in [*stretches, *([range(concept.start, concept.stop)] if concept else [])]:
            source = self.source[words.start : words.stop]
            if -1 in source or source[-1] - source[0] != len(source) - 1:
                return False
        return True

    def place_of(self, fact: Fact) -> range:
        """The output's words that stand where the fact's concept did."""
        places = [index for index in self.kept[fact.start : fact.stop] if index >= 0]
        places += [index + 1 for index in places]
        for change in self.projection.changes[bisect_left(self._change_stops, fact.start + 1) :][: fact.stop - fact.start]:
            if change.start < fact.stop:
                places += [change.output_start, change.output_stop]
        return range(min(places, default=0), max(places, default=0))

    def origin_of(self, output: Fact) -> range:
        """The reference's words that stand where an output's concept does."""
        before = next((self.source[at] + 1 for at in range(output.start - 1, -1, -1) if self.source[at] >= 0), 0)
        after = next((self.source[at] for at in range(output.stop, len(self.source)) if self.source[at] >= 0), len(self.kept))
        return range(before, after if after - before <= _MAX_REPLACED else before)

    def _facts_in(self, place: range) -> list[Fact]:
        first = bisect_left(self._starts, place.start - _MAX_REPLACED)
        return [fact for fact in self.facts[first : bisect_left(self._starts, place.stop)] if fact.stop > place.start]

    def likeness(self, fact: Fact, output: Fact) -> float:
        ours = "".join(self.sheet.passage.tokens.words[fact.start : fact.stop])
        return Indel.normalized_similarity(ours, "".join(self.projection.output.tokens.words[output.start : output.stop]))

    # Anywhere in the text

    @cached_property
    def _by_identity(self) -> dict[str, list[Fact]]:
        return by_identity(fact for fact in self.facts if fact.asserted)

    def _stated_elsewhere(self, fact: Fact) -> bool:
        for version in (fact, fact.drafted) if fact.drafted and not self.verbatim else (fact,):
            for output in self._by_identity.get(version.identity, ()):
                found = differences(version, output, not self.verbatim)
                if not found or (self.sheet.summary and not fact.severity and self._only_shortened(found, output)):
                    self._claimed.add(output)
                    return True
        if self.verbatim:
            return fact.everyday and not fact.features and fact.concept in self._stated
        return self._mentioned(fact, None) or f" {_words(self.sheet, *fact.sentence)} " in self._output_text

    def _only_shortened(self, found: list[Difference], output: Fact) -> bool:
        """A note may leave out what a conversation says in passing, but not a dose or a side."""
        details = all(each.feature in ("time", "site", "quality") or each.how == "added" for each in found)
        return details and self.is_supported(output)

    @cached_property
    def _output_text(self) -> str:
        return f" {' '.join(self.projection.output.tokens.words)} "

    @cached_property
    def _stated(self) -> set[str]:
        return {mention.value for mention in self.mentions}

    def _mentioned(self, fact: Fact, place: range | None) -> bool:
        """A body part, quality or bare measure is as well stated where it describes another concept."""
        if fact.kind not in _DEPENDENT and fact.kind != "term" and not fact.is_bare_measure:
            return False
        bare = [mention for found in fact.evidence.values() for mention in found if fact.is_bare_measure]
        value = bare[0].value if bare else fact.concept
        if value not in self._stated:
            return False
        wanted = {each for name, values in fact.features.items() if name != "polarity" for each in values}
        for output in self.facts if place is None else self._facts_in(range(place.start - _MAX_REPLACED, place.stop + _MAX_REPLACED)):
            for mention in output.around:
                if mention.value == value and (place is None or mention.start in place) and (mention.used or fact.drafted is None and fact.severity):
                    stated = {each for values in output.features.values() for each in values} | {value, output.concept}
                    negated = mention.negated or (output.negated and fact.kind == "quality")
                    if negated == fact.negated and (bare or wanted <= stated):
                        return True
        return False

    def is_supported(self, output: Fact) -> bool:
        rivals = self.sheet.support.get(output.identity, ())
        if self.sheet.summary:
            return bool(rivals) and supports(rivals, output, self._source_values) or self._described_in_source(output)
        if any(not any(each.misleads for each in differences(fact, output, not self.verbatim)) for fact in rivals if fact.asserted):
            return True
        return self._described_in_source(output)

    @cached_property
    def _source_values(self) -> set[str]:
        return {f"not {each.value}" if each.negated and each.role not in HEADS else each.value for each in self.sheet.mentions}

    def _described_in_source(self, output: Fact) -> bool:
        """The counterpart of `_mentioned`."""
        if (output.kind not in (*_DEPENDENT, "term") and not output.is_bare_measure) or self.sheet.support.get(output.identity) and output.kind != "term":
            return False
        bare = [each.value for found in output.evidence.values() for each in found if output.is_bare_measure]
        stated = bare or [f"not {output.concept}" if output.negated and output.kind == "quality" else output.concept]
        return self._source_values.issuperset([*stated, *output.features.get("side", ()), *output.features.get("site", ())])

    def _counterpart(self, fact: Fact, local: _Outcome) -> _Outcome:
        """For a fact that an edited output does not state: what it states in its place."""
        if local.output or local.differences:
            return local
        rivals = [(other, differences(fact, other, True)) for other in self._by_identity.get(fact.identity, ())]
        rivals = [rival for rival in rivals if rival[0] not in self._claimed]
        if rivals:
            output, found = min(rivals, key=lambda rival: (self.is_supported(rival[0]), len(rival[1])))
            if not (self.is_supported(output) and any(each.misleads for each in found)):
                self._claimed.add(output)
                return _Outcome(False, output, tuple(found))
        return self._replaced(fact, list(self._lookalikes(fact)))

    def _lookalikes(self, fact: Fact) -> Iterator[Fact]:
        place = self.place_of(fact)
        for output in self._unsupported:
            in_place = output.start in place and len(place) <= _MAX_REPLACED and output.kind == fact.kind
            measured = any(fact.features.get(name, 0) == output.features.get(name) for name in ("dose", "value"))
            if output.identity != fact.identity and (in_place or measured or self.likeness(fact, output) >= 0.7):
                yield output

    @cached_property
    def _unsupported(self) -> list[Fact]:
        facts = (fact for found in self._by_identity.values() for fact in found)
        return [fact for fact in facts if not _is_style(fact) and not self.is_supported(fact)]

    def _invention(self, output: Fact) -> Mismatch | None:
        if not output.asserted:
            return None
        first, last = output.sentence
        if self._sourced([], output) and (self.verbatim or self._sourced([range(first, last)])):
            # The concept's words are the reference's, so only what is newly said of them can be false.
            added = [Difference(name, "added") for name in FEATURES if name in output.features and not self._sourced(output.stretches([name]))]
            if output.everyday:
                added = [each for each in added if each.feature in ("polarity", "side") and "answer" not in output.evidence]
            new = added or (not output.everyday and not self._sourced(output.stretches(["answer", "allergy"])))
            if not new or self.is_supported(output) and not output.everyday:
                return None
            return Mismatch(None, output, [] if "answer" in output.evidence else added, True, False)
        garbled = self.verbatim and output.kind == "term" and output.features.keys() <= {"polarity"}
        if garbled or _is_style(output) or output.everyday or self.is_supported(output):
            return None
        rivals = [fact for fact in self.sheet.support.get(output.identity, ()) if fact.asserted]
        nearest = min(((differences(fact, output, not self.verbatim), fact) for fact in rivals), key=lambda each: len(each[0]), default=None)
        return Mismatch(nearest[1], output, nearest[0], True, False) if nearest and not self.verbatim else Mismatch(None, output, [], True, False)


def _is_style(fact: Fact) -> bool:
    """An everyday word, which an edited output may replace unless it is denied or has a side."""
    return fact.everyday and ("answer" in fact.evidence or not ("polarity" in fact.features or "side" in fact.features))


def _words(sheet: Sheet, start: int, stop: int) -> str:
    return " ".join(sheet.passage.tokens.words[start:stop])
