"""The one close reading of a pair, from which facts, severity, error rates, instructions and rework are counted."""

from collections.abc import Iterable, Iterator
from functools import cache, cached_property
from typing import NamedTuple

from scribeindex.clinical.differences import Mismatch
from scribeindex.clinical.drafting import Drafter
from scribeindex.clinical.fact import Fact
from scribeindex.clinical.matching import Matcher
from scribeindex.clinical.projection import MAX_REPLACED
from scribeindex.clinical.reading import Reading
from scribeindex.clinical.rewording import Change, Side, remaining_changes
from scribeindex.clinical.rubric import Judge, Judgement
from scribeindex.clinical.sheet import Sheet
from scribeindex.clinical.terms import lexicon_for
from scribeindex.corpus.verdicts import Verdict
from scribeindex.dictation.delivery import Outcome
from scribeindex.metrics.delivered import delivery_of, reading_tokens, target_tokens
from scribeindex.metrics.pair import Pair, Setting, Source
from scribeindex.model import Span
from scribeindex.text.alignment import Alignment

_drafter = cache(Drafter)


def drafter_of(setting: Setting) -> Drafter:
    return _drafter(lexicon_for(setting.language or "", setting.terms), setting.track.conversation)


def sheet_of(source: Source) -> Sheet:
    setting = source.setting
    return Sheet(
        source.shared(target_tokens), source.reference.facts, setting.shared(drafter_of), setting.track.summary
    )


class FactError(NamedTuple):
    mismatch: Mismatch
    judgement: Judgement
    # In the target, and in the output as it was delivered.
    reference: Span
    output: Span
    # The change or addition whose silent skipping caused it.
    skipped: Outcome | None
    undecided: bool


class Analysis:
    def __init__(self, pair: Pair) -> None:
        self.pair, self.sheet = pair, pair.source.shared(sheet_of)
        self.delivery = pair.shared(delivery_of)
        self.target = self.sheet.passage.tokens
        self.repaired = reading_tokens(pair, self.delivery.text)
        shared = self.target is pair.reference_tokens and self.repaired is pair.output_tokens
        self.alignment = pair.alignment if shared else Alignment(self.target.words, self.repaired.words)
        self.verbatim = pair.form == "verbatim" and not pair.setting.track.summary
        self.reading = Reading(self.sheet, self.repaired, self.alignment, self.verbatim)
        self.matcher = Matcher(self.reading)
        self.true_positives, self.decided = self.matcher.right, 0
        self.errors: list[FactError] = []
        judge = Judge(pair.setting.protocol.severity, self.matcher)
        for mismatch in self.matcher.mismatches:
            error = self._error(mismatch, judge.judge(mismatch))
            verdict = self.verdict_on(error.reference, error.output)
            self.decided += verdict is not None
            if verdict and verdict.decision == "right":
                self.true_positives += mismatch.fn
            elif verdict:
                judgement = error.judgement._replace(severity=verdict.severity or error.judgement.severity)
                self.errors.append(error._replace(judgement=judgement, undecided=False))
            else:
                self.errors.append(error)
        # Discarded values that stand beside the final one, each with the verdict that found it wrong.
        self.leftovers: list[tuple[Outcome, Fact, Verdict | None]] = []
        for outcome, fact in self._visible_old_values():
            assert outcome.old and outcome.instruction.effect
            verdict = self.verdict_on(outcome.instruction.effect, outcome.old)
            self.decided += verdict is not None
            if not verdict or verdict.decision == "wrong":
                self.leftovers.append((outcome, fact, verdict))

    def verdict_on(self, target_span: Span, output_span: Span) -> Verdict | None:
        pair, reference = self.pair, self.pair.reference
        return pair.setting.verdicts.find(reference.id, reference.texts.target, target_span, pair.output, output_span)

    def _error(self, mismatch: Mismatch, judgement: Judgement) -> FactError:
        fact, output, read = mismatch.reference, mismatch.output, self.reading.tokens
        features = [difference.feature for difference in mismatch.differences]
        subject = fact or output
        assert subject
        ours = _extent(fact, features) if fact else self.reading.projection.origin_of(subject)
        theirs = (
            _extent(output, features + ["dose"] * ("value" in features))
            if output
            else self.reading.projection.place_of(subject)
        )
        reference, place = self.target.span(ours.start, ours.stop), read.span(theirs.start, theirs.stop)
        if fact and not features and self.verbatim and not mismatch.turned:
            heard = self.reading.garbled_form(fact, output) if output else self.reading.heard_for(fact)
            place = read.span(heard.start, heard.stop)
        # A change was not skipped if its fact is gone altogether.
        edits = self._edits_of.get(fact, ())
        skipped = next((each for each in edits if output or each.old or each.instruction.kind == "add"), None)
        return FactError(mismatch, judgement, reference, self.delivery.in_output(place), skipped, judgement.borderline)

    def facts_of(self, outcome: Outcome) -> list[Fact]:
        """The reference's facts that an instruction's result is part of."""
        words = self.target.within(outcome.instruction.effect or (0, 0))
        found = {at for word in words for at in self._groups_at.get(word, ())}
        return [self.matcher.groups[at].fact for at in sorted(found)]

    @cached_property
    def _groups_at(self) -> dict[int, list[int]]:
        """For each word of the target, the indices of the facts that it helps to state."""
        groups: dict[int, list[int]] = {}
        for at, group in enumerate(self.matcher.groups):
            for word in {word for fact in group.members for words in fact.stretches() for word in words}:
                groups.setdefault(word, []).append(at)
        return groups

    @cached_property
    def _edits_of(self) -> dict[Fact | None, list[Outcome]]:
        edits: dict[Fact | None, list[Outcome]] = {}
        for edit in self.unshown_edits:
            for fact in self.facts_of(edit):
                edits.setdefault(fact, []).append(edit)
        return edits

    @cached_property
    def unshown_edits(self) -> list[Outcome]:
        """Changes and additions with no trace at their place."""
        edits = (each for each in self.delivery.outcomes if each.instruction.kind in ("change", "add"))
        return [each for each in edits if not each.shown and not each.words]

    def states(self, outcome: Outcome) -> bool:
        """Whether the output states what an instruction asked for, in whatever words and at whatever place."""
        facts = self.facts_of(outcome)
        return bool(facts) and not any(error.mismatch.reference in facts for error in self.errors)

    def _visible_old_values(self) -> list[tuple[Outcome, Fact]]:
        """Discarded values that stand beside the final one. Each is a false statement that review can see."""
        visible = [
            each
            for each in self.delivery.outcomes
            if each.old and each.instruction.kind in ("correction", "change") and (each.shown or each.typed)
        ]
        return [(each, facts[0]) for each in visible if (facts := self.facts_of(each))]

    @cached_property
    def wrong_words(self) -> tuple[set[int], set[int]]:
        """The words of the target, and of the repaired output, that make a fact wrong."""
        ours: set[int] = set()
        theirs: set[int] = set()
        read = self.reading.tokens
        for error in self.errors:
            features = [difference.feature for difference in error.mismatch.differences] or None
            if fact := error.mismatch.reference:
                ours.update(*fact.stretches(features))
            if output := error.mismatch.output:
                theirs.update(
                    *(self.repaired.within(read.span(each.start, each.stop)) for each in output.stretches(features))
                )
        return ours, theirs

    @cached_property
    def changes(self) -> list[Change]:
        """What must be corrected between the target and the repaired output."""
        if self.pair.setting.track.summary:
            return []
        if self.verbatim:
            return [
                Change(list(range(each.start, each.stop)), list(range(each.output_start, each.output_stop)), each)
                for each in self.alignment.changes
            ]
        projection, lexicon = self.reading.projection, self.sheet.drafter.lexicon
        ours = Side(self.sheet.passage, self.sheet.mentions, self.wrong_words[0])
        theirs = Side(projection.output, self.reading.mentions, self.wrong_words[1])
        return list(
            remaining_changes(
                projection.changes, ours, theirs, lexicon, self.pair.setting.protocol.permitted_rewordings
            )
        )

    def spans_of(self, change: Change) -> tuple[Span, Span]:
        """In the target, and in the output as it was delivered."""
        stretch = change.stretch
        ours = (change.lost[0], change.lost[-1] + 1) if change.lost else (stretch.start, stretch.start)
        theirs = (
            (change.added[0], change.added[-1] + 1) if change.added else (stretch.output_start, stretch.output_start)
        )
        return self.target.span(*ours), self.delivery.in_output(self.repaired.span(*theirs))


def _extent(fact: Fact, features: Iterable[str]) -> range:
    """The concept and the words that differ, unless those stand far off, as a heading does."""
    near = [each for each in fact.stretches(features) if abs(each.start - fact.start) <= MAX_REPLACED]
    near.append(range(fact.start, fact.stop))
    return range(min(each.start for each in near), max(each.stop for each in near))


def word_errors(changes: Iterable[Change], lost_elsewhere: set[int], added_elsewhere: set[int]) -> Iterator[int]:
    """For each change, its word errors, less those at the given words."""
    for lost, added, _ in changes:
        excepted = max(len(lost_elsewhere.intersection(lost)), len(added_elsewhere.intersection(added)))
        yield max(len(lost), len(added)) - excepted
