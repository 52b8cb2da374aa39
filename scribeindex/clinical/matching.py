"""Matches an output's facts with the reference's, one to one."""

from scribeindex.clinical.anywhere import Search
from scribeindex.clinical.by_place import outcome_at_place
from scribeindex.clinical.differences import Difference, Mismatch, differences
from scribeindex.clinical.fact import FEATURES, Fact
from scribeindex.clinical.projection import MAX_REPLACED
from scribeindex.clinical.reading import Outcome, Reading, letters
from scribeindex.clinical.turning import turned_words


class Matcher:
    """A verbatim output is read place by place. An edited one is too, where a sentence is unchanged."""

    def __init__(self, reading: Reading) -> None:
        self.reading, self.search = reading, Search(reading)
        self.groups = [group for group in reading.sheet.groups if reading.verbatim or not group.fact.is_style]
        self.right = len(self.groups)
        self.mismatches: list[Mismatch] = []
        # The false statements that are counted already.
        self._reported: set[tuple[object, ...]] = set()
        if reading.projection.changes:
            self._match()

    def _match(self) -> None:
        reading = self.reading
        outcomes = {member: outcome_at_place(member, reading) for group in self.groups for member in group.members}
        wrong = []
        for fact, members in self.groups:
            whole = [outcomes[member] for member in members if member is fact or member.key == fact.key]
            if not any(outcome.right for outcome in whole) and not self.search.is_stated(fact):
                wrong.append((fact, max(whole, key=lambda outcome: (bool(outcome.differences), bool(outcome.output)))))
        self.right -= len(wrong)
        for fact, outcome in wrong:
            outcome = outcome if outcome.output or outcome.differences else self.search.counterpart(fact)
            self._report(
                Mismatch(fact, outcome.output, list(outcome.differences), self._is_false(outcome), fact.required)
            )
        for member, outcome in outcomes.items():
            # The fact stands rightly elsewhere, or is counted already, but this place now says something false.
            if outcome.output and self._is_false_again(member, outcome.output, outcome):
                self._report(Mismatch(member, outcome.output, list(outcome.differences), True, False))
        remains = self._remains()
        for output in reading.facts:
            unmatched = output.asserted and output not in reading.claimed and output.key not in self._reported
            if unmatched and (mismatch := self._invention(output)):
                real = reading.sheet.drafter.lexicon.holds(reading.tokens.words[output.stop - 1]) or (
                    output.stop - output.start > 1 and not output.is_bare_measure
                )
                if output.start not in remains or (
                    real and not reading.projection.is_sourced(output.start, output.stop)
                ):
                    self._report(mismatch)
        turned = turned_words(reading, self.groups, self.mismatches)
        self.right -= sum(mismatch.fn for mismatch in turned)
        self.mismatches += turned

    def _remains(self) -> set[int]:
        """The output's words that stand where a wrong fact's did. Its garbled pieces are no further statements."""
        projection, words = self.reading.projection, set[int]()
        for stretch in (
            each for mismatch in self.mismatches if mismatch.reference for each in mismatch.reference.stretches()
        ):
            words.update(projection.kept[stretch.start : stretch.stop] if self.reading.verbatim else ())
            for change in projection.changes_at(stretch.start, stretch.stop):
                if self.reading.verbatim or change.output_stop - change.output_start <= MAX_REPLACED:
                    words.update(range(change.output_start, change.output_stop))
        return words

    def _report(self, mismatch: Mismatch) -> None:
        if mismatch.fp and mismatch.output:
            mismatch = mismatch._replace(fp=mismatch.output.key not in self._reported)
            self._reported.add(mismatch.output.key if mismatch.output else ())
        if mismatch.fp or mismatch.fn:
            self.mismatches.append(mismatch)

    def _is_false(self, outcome: Outcome) -> bool:
        if outcome.differences:
            return any(difference.misleads for difference in outcome.differences)
        return bool(outcome.output and not outcome.output.everyday and not self.search.is_supported(outcome.output))

    def _is_false_again(self, member: Fact, output: Fact, outcome: Outcome) -> bool:
        garbled = not outcome.differences and output.kind == "term"
        excused = self.reading.conversation and (member.everyday or self.search.is_supported(output))
        return not garbled and not excused and self._is_false(outcome)

    def _invention(self, output: Fact) -> Mismatch | None:
        reading, projection = self.reading, self.reading.projection
        if projection.is_sourced(*((output.start, output.stop) if reading.verbatim else output.sentence)):
            return self._newly_said(output)
        garbled = reading.verbatim and output.kind == "term" and not output.is_bare_measure
        # A note names body systems and uses words of its own.
        aside = (
            reading.sheet.summary and (output.is_dependent or output.kind == "term") and "side" not in output.features
        )
        # A vital sign with nothing said of it, such as a misheard "Größe", states nothing.
        empty = reading.verbatim and output.kind == "vital" and not output.features
        if garbled or aside or empty or output.everyday or self._is_piece(output) or self.search.is_supported(output):
            return None
        rivals = (
            []
            if reading.verbatim
            else [fact for fact in reading.sheet.support.get(output.identity, ()) if fact.asserted]
        )
        nearest = min(rivals, key=lambda fact: len(differences(fact, output, True)), default=None)
        return Mismatch(nearest, output, differences(nearest, output, True) if nearest else [], True, False)

    def _is_piece(self, output: Fact) -> bool:
        """The "Symptom" of "Symptom beginnt" is what is left of "Symptombeginn"."""
        reading = self.reading
        if not reading.verbatim or not reading.sheet.drafter.lexicon.cues.writes_compounds or output.kind == "drug":
            return False
        origin, piece = reading.projection.origin_of(output), letters(output, reading.tokens)
        words = reading.sheet.passage.tokens.words[origin.start : origin.stop]
        cut = reading.projection.source[output.stop : output.stop + 1] == [-1]
        return cut and any(word.startswith(piece) and word != piece for word in words)

    def _newly_said(self, output: Fact) -> Mismatch | None:
        """The concept's words are the reference's, so only what is newly said of them can be false."""
        projection, answered = self.reading.projection, "answer" in output.evidence
        added = [
            Difference(name, "added")
            for name in FEATURES
            if name in output.features and projection.has_added(output, name)
        ]
        if output.everyday:
            added = [each for each in added if each.feature in ("polarity", "side") and not answered]
            return Mismatch(None, output, added, True, False) if added else None
        if (added or projection.has_added(output, "answer", "allergy")) and not self.search.is_supported(output):
            return Mismatch(None, output, [] if answered else added, True, False)
        return None
