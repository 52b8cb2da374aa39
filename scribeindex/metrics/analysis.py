"""The one close reading of a pair, from which facts, severity, error rates, instructions and rework are counted."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property, lru_cache
from typing import NamedTuple

from scribeindex.clinical.cues import Genre
from scribeindex.clinical.facts import Fact
from scribeindex.clinical.key_terms import with_key_terms
from scribeindex.clinical.reader import ClinicalReader, reader_for
from scribeindex.clinical.reference_facts import ReferenceFacts
from scribeindex.compare.comparison import Comparer, Comparison
from scribeindex.compare.fact_errors import Classed, Errors, FactError, fact_errors
from scribeindex.compare.ledger import Ledger
from scribeindex.compare.spelling import Speller
from scribeindex.corpus.manifest import ConceptKind
from scribeindex.corpus.verdicts import Verdict
from scribeindex.dictation.application import InstructionResult
from scribeindex.metrics.misattribution import attribution_of, has_speakers, with_misattributions
from scribeindex.metrics.pair import Pair, ScoringContext, Source
from scribeindex.metrics.rule_inputs import repaired_output, rule_tokens, target_tokens
from scribeindex.model import Severity, Span
from scribeindex.scribe.check import NoteCheck
from scribeindex.scribe.visit import Visit
from scribeindex.text.alignment import Alignment

_speller = lru_cache(maxsize=16)(Speller)
# A note that keeps this share of the words of its source, in their order, is a copy of it.
_COPIED_SHARE = 0.8


def _added_terms(setting: ScoringContext) -> Mapping[ConceptKind, Sequence[str]]:
    if not setting.key_terms:
        return setting.terms
    return with_key_terms(setting.language or "", setting.terms, setting.key_terms)


def reader_of(setting: ScoringContext) -> ClinicalReader:
    """The clinical rules for the setting's language and track, with the corpus's own terms."""
    track = setting.track
    genre: Genre = "scribe" if track.summary else "conversation" if track.conversation else "document"
    return reader_for(setting.language or "", genre, setting.shared(_added_terms))


def facts_of(source: Source) -> ReferenceFacts:
    """The reference's facts. On the scribe track, it is read as a conversation that a note must agree with."""
    tokens, reader = source.shared(target_tokens), source.setting.shared(reader_of)
    if source.setting.track.summary:
        return Visit(tokens, reader, source.reference)
    return ReferenceFacts(tokens, reader, source.reference.facts)


def _comparer(source: Source) -> Comparer:
    reference, protocol = source.shared(facts_of), source.setting.protocol
    return Comparer(reference, protocol, _speller(reference.reader, protocol.likeness))


class JudgedError(NamedTuple):
    """An error of the rules with its place in the two texts, and with what a person has said of it."""

    error: FactError
    # In the target, and in the output as it was delivered.
    reference: Span
    output: Span
    # The change or addition whose silent skipping caused it.
    skipped: InstructionResult | None
    verdict: Verdict | None

    @property
    def is_undecided(self) -> bool:
        return self.error.is_undecided and not self.verdict

    @property
    def severity(self) -> Severity:
        return (self.verdict and self.verdict.severity) or self.error.worst.severity

    @property
    def parts(self) -> list[Classed]:
        """The differences that make it an error, or that make it undecided."""
        return [part for part in self.error.parts if part.is_undecided == self.error.is_undecided]


class Leftover(NamedTuple):
    """A discarded value beside the final one: a false statement that review can see."""

    outcome: InstructionResult
    fact: Fact
    verdict: Verdict | None


class Missed(NamedTuple):
    """An error that a person has marked where the rules report none."""

    verdict: Verdict
    # Its characters in the target and in the delivered output, and its words in the target and the repaired output.
    reference: Span
    output: Span
    lost: range
    added: range
    # The required fact that it makes wrong, unless another error has done so.
    fact: Fact | None


class Analysis:
    """A pair's fact errors and undecided cases, with people's verdicts applied. All clinical metrics count from it."""

    def __init__(self, pair: Pair) -> None:
        self.pair, self.reference = pair, pair.source.shared(facts_of)
        self.repair = pair.shared(repaired_output)
        self.target, self.repaired = self.reference.tokens, rule_tokens(pair, self.repair.text)
        judged = [self._judged(error) for error in self._fact_errors()]
        leftovers = list(self._leftovers())
        self.decided = sum(each.verdict is not None for each in judged) + sum(bool(each.verdict) for each in leftovers)
        self.undecided = [each for each in judged if each.is_undecided]
        self.errors = [each for each in judged if not each.is_undecided and not _is_found_right(each.verdict)]
        self.leftovers = [each for each in leftovers if not _is_found_right(each.verdict)]
        self.missed = self._missed(judged, leftovers)
        self.decided += len(self.missed)

    def _missed(self, judged: list[JudgedError], leftovers: list[Leftover]) -> list[Missed]:
        pair, reference = self.pair, self.pair.reference
        marked = list(pair.setting.verdicts.missed_in(reference.id, reference.texts.target, pair.output))
        if not marked:
            return []
        # Where the rules report the error by now, the verdict holds for their finding.
        applied = [*(each.verdict for each in judged), *(each.verdict for each in leftovers)]
        counted = {each.error.fact for each in (*self.errors, *self.undecided) if each.error.fn}
        places = [self.spans(range(0), range(at, at + 1))[1] for at in range(len(self.repaired.words))]
        missed = []
        for verdict, in_target, (start, end) in marked:
            if verdict not in applied:
                lost = self.target.within(in_target)
                first = sum(place[1] <= start for place in places)
                added = range(first, max(first, sum(place[0] < end for place in places)) if start < end else first)
                owners = (self.reference.owners.get(each) for each in self.reference.mentions_in(lost) if lost)
                facts = (owner.counted for owner in owners if owner)
                fact = next((each for each in facts if each.required and each not in counted), None)
                counted.add(fact)
                missed.append(Missed(verdict, in_target, (start, end), lost, added, fact))
        return missed

    @cached_property
    def alignment(self) -> Alignment:
        is_shared = self.target is self.pair.reference_tokens and self.repaired is self.pair.output_tokens
        return self.pair.alignment if is_shared else Alignment(self.target.words, self.repaired.words)

    @cached_property
    def _comparison(self) -> Comparison:
        return Comparison(self.pair.source.shared(_comparer), self.repaired, self.alignment, self.pair.form)

    @cached_property
    def _found(self) -> Errors:
        return fact_errors(self._comparison, self.reference, self.pair.setting.protocol)

    @cached_property
    def note_check(self) -> NoteCheck | None:
        """On the scribe track, this takes the place of the comparison word by word."""
        if not isinstance(self.reference, Visit):
            return None
        protocol = self.pair.setting.protocol
        longer = max(len(self.target.words), len(self.repaired.words))
        is_a_copy = not self.reference.clinicians_note and self.alignment.counters()["hits"] >= _COPIED_SHARE * longer
        speller = _speller(self.reference.reader, protocol.likeness)
        return NoteCheck(self.reference, self.repaired, protocol, speller, self._found if is_a_copy else None)

    def _fact_errors(self) -> list[FactError]:
        pair, track = self.pair, self.pair.setting.track
        if self.note_check:
            return self.note_check.errors
        if not (has_speakers(pair) and track.conversation and "speakers" in track.metrics):
            return self._found.errors
        attribution = attribution_of(pair, self.target, self.repaired, self.alignment)
        return with_misattributions(self._found.errors, self.reference, attribution, pair.setting.protocol)

    def _verdict_on(self, target_span: Span, output_span: Span) -> Verdict | None:
        pair, reference = self.pair, self.pair.reference
        return pair.setting.verdicts.find(reference.id, reference.texts.target, target_span, pair.output, output_span)

    def spans(self, said: range, heard: range) -> tuple[Span, Span]:
        """The characters of some words: in the target, and in the output as it was delivered."""
        return self.target.span(said.start, said.stop), self.repair.in_output(
            self.repaired.span(heard.start, heard.stop)
        )

    def _judged(self, error: FactError) -> JudgedError:
        reference, output = self.spans(error.worst.reference, error.worst.output)
        # A change was not skipped if its fact is gone altogether.
        is_gone = error.fact is not None and any(error.fact.head in part.difference.reference for part in error.parts)
        edits = self._edits_of.get(error.fact, ())
        skipped = next((each for each in edits if not is_gone or each.old or each.instruction.kind == "add"), None)
        return JudgedError(error, reference, output, skipped, self._verdict_on(reference, output))

    def facts_set_by(self, outcome: InstructionResult) -> list[Fact]:
        """The reference's facts that an instruction's result is part of."""
        mentions = self.reference.mentions_in(self.target.within(outcome.instruction.effect or (0, 0)))
        owners = (self.reference.owners.get(each) for each in mentions if each.kind != "relation")
        return list(dict.fromkeys(fact.counted for fact in owners if fact))

    @cached_property
    def _edits_of(self) -> dict[Fact | None, list[InstructionResult]]:
        edits: dict[Fact | None, list[InstructionResult]] = {}
        for edit in self.unshown_edits:
            for fact in self.facts_set_by(edit):
                edits.setdefault(fact, []).append(edit)
        return edits

    @cached_property
    def unshown_edits(self) -> list[InstructionResult]:
        """Changes and additions with no trace at their place."""
        edits = (each for each in self.repair.outcomes if each.instruction.kind in ("change", "add"))
        return [each for each in edits if not each.shown and not each.words]

    def states(self, outcome: InstructionResult) -> bool:
        """Whether the output states what an instruction asked for, in whatever words and at whatever place."""
        facts = self.facts_set_by(outcome)
        return bool(facts) and not any(each.error.fact in facts for each in self.errors)

    def _leftovers(self) -> Iterator[Leftover]:
        for outcome in self.repair.outcomes:
            kind, effect = outcome.instruction.kind, outcome.instruction.effect
            stands = outcome.old and kind in ("correction", "change") and (outcome.shown or outcome.typed)
            if stands and outcome.old and effect and (facts := self.facts_set_by(outcome)):
                yield Leftover(outcome, facts[0], self._verdict_on(effect, outcome.old))

    @cached_property
    def ledger(self) -> Ledger:
        """The outcome of every changed word."""
        errors = [part for each in self.errors for part in each.parts]
        return Ledger(self.alignment, self._comparison, self._found, errors)

    @cached_property
    def wrong_words(self) -> tuple[set[int], set[int]]:
        """The words of the target, and of the repaired output, that make a fact wrong."""
        words = [(part.reference, part.output) for each in self.errors for part in each.parts]
        words += [(each.lost, each.added) for each in self.missed]
        return {at for lost, _ in words for at in lost}, {at for _, added in words for at in added}

    @cached_property
    def corrections(self) -> list["Correction"]:
        """What must be corrected between the target and the repaired output."""
        if self.note_check:
            parts = (part for each in self.errors for part in each.parts)
            return [Correction(each.reference, each.output) for each in parts] + [
                Correction(each.lost, each.added) for each in self.missed
            ]
        if self.pair.form == "verbatim":
            return [Correction(range(*each[1:3]), range(*each[3:])) for each in self.alignment.changes]
        found = [Correction(said, heard) for said, heard in self.ledger.to_correct()]
        if not self.missed:
            return found
        lost, added = {at for each in found for at in each.lost}, {at for each in found for at in each.added}
        marked = (each for each in self.missed if lost.isdisjoint(each.lost) and added.isdisjoint(each.added))
        return [*found, *(Correction(each.lost, each.added) for each in marked)]


class Correction(NamedTuple):
    """Words of the target that the output lacks, and those that it has in their place, by index."""

    lost: range
    added: range


def _is_found_right(verdict: Verdict | None) -> bool:
    return verdict is not None and verdict.decision == "right"


def word_errors(corrections: Iterable[Correction], lost_elsewhere: set[int], added_elsewhere: set[int]) -> int:
    """The word errors in some corrections, less those at the given words."""
    total = 0
    for lost, added in corrections:
        excepted = max(len(lost_elsewhere.intersection(lost)), len(added_elsewhere.intersection(added)))
        total += max(len(lost), len(added)) - excepted
    return total
