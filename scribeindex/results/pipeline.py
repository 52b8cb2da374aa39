"""The one path from pairs to counters and findings, for Python, the command line, the report and the build.

The unit of work is a recording with the outputs of all systems, so that its reference is prepared once.
"""

import gc
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, partial
from typing import NamedTuple, Self

from pydantic import TypeAdapter

from scribeindex.corpus.reference import Reference
from scribeindex.formats.speech import Speech
from scribeindex.formats.speech.origin import Origin
from scribeindex.metrics.consensus import EngineOutput, ReferenceFlaw, SharedRedLine, agreement, audit
from scribeindex.metrics.facts import missed_facts
from scribeindex.metrics.instruction_outcomes import instruction_outcomes
from scribeindex.metrics.pair import Pair, Source
from scribeindex.model import Finding, Form, Timing, Turn
from scribeindex.results.cache import Cache, CacheEntry
from scribeindex.results.cached_executor import CachedExecutor
from scribeindex.results.layout import Content, encoded, rounded
from scribeindex.results.scoring import Scorer, fewer_collections

# Short recordings go to a worker together, since each task has a cost of its own.
_CHARACTERS_PER_TASK = 10_000


class SystemOutput(NamedTuple):
    """What a system delivered for one recording in one repeat. An aborted one has a cause in place of a text."""

    text: str | None
    times: tuple[Timing, ...] = ()
    cause: str | None = None
    reason: str | None = None
    latency_seconds: float | None = None
    turns: tuple[Turn, ...] = ()
    # The text as it was delivered, where labels or marks were taken out of it.
    origin: Origin | None = None

    @classmethod
    def of(cls, speech: Speech, latency_seconds: float | None = None) -> Self:
        origin = speech.origin if speech.origin.rewrites else None
        return cls(speech.text, tuple(speech.times), None, None, latency_seconds, tuple(speech.turns), origin)

    @property
    def written(self) -> Origin:
        """The text as it was delivered, with its labels and marks."""
        return self.origin or Origin(self.text or "")

    def pair(self, source: Source, form: Form) -> Pair:
        """Pair this output with its reference. An aborted one is empty."""
        return Pair(source, self.text or "", form, self.times, self.turns)


class SystemOutputs(NamedTuple):
    """An engine in one configuration, with all of its outputs for a corpus."""

    name: str
    form: Form
    # Systems of one family count as one where engines agree.
    family: str
    # For each recording, its repeats.
    by_recording: Sequence[Sequence[SystemOutput]]


class Detail(NamedTuple):
    """What is wanted beside the counters."""

    # Every metric's findings.
    findings: bool = False
    # The JSON file of each system's text and findings, from which pages are rendered.
    evidence: bool = False
    # The audit of the reference, and the red lines that independent systems share.
    consensus: bool = False


class ScoredOutput(NamedTuple):
    """One distinct text. Repeats often deliver the same one, which is then scored once."""

    repeats: tuple[int, ...]
    counters: dict[str, int | float]
    # By metric, as far as they were wanted.
    findings: dict[str, list[Finding]]
    # For the consensus: which of the reference's facts it gets wrong.
    missed_facts: tuple[int, ...] = ()

    @property
    def red_lines(self) -> list[Finding]:
        return self.findings.get("red_lines", [])


class ScoredSystem(NamedTuple):
    """One system on one recording."""

    outputs: list[ScoredOutput]
    evidence: Content | None
    # Where a repeat was aborted: the counters of an empty output, which take its place in ranks and verdicts.
    if_empty: dict[str, int | float] | None = None


class ScoredRecording(NamedTuple):
    """All systems on one recording, with the red lines that they share and the flaws of its reference."""

    systems: list[ScoredSystem]
    # The first number of each member is an index into `outputs`.
    shared: list[SharedRedLine]
    flaws: list[ReferenceFlaw]
    # For each system, its repeats.
    by_system: Sequence[Sequence[SystemOutput]] = ()

    @property
    def outputs(self) -> list[tuple[int, ScoredOutput]]:
        """The distinct texts of all systems in order, each with the index of its system."""
        return [(index, output) for index, system in enumerate(self.systems) for output in system.outputs]

    @property
    def is_left_out(self) -> bool:
        return any(not flaw.overruled for flaw in self.flaws)


class _SystemWork(NamedTuple):
    """One system's repeats of one recording, and their score if the cache has it."""

    form: Form
    family: str
    repeats: Sequence[SystemOutput]
    key: str = ""
    cached: ScoredSystem | None = None


class _RecordingWork(NamedTuple):
    reference: Reference
    systems: list[_SystemWork]


def score_recordings(
    scorer: Scorer,
    references: Sequence[Reference],
    systems: Sequence[SystemOutputs],
    detail: Detail,
    executor: CachedExecutor,
    title: str = "Scoring",
) -> Iterator[ScoredRecording]:
    """Scores all systems on each reference, and gives the recordings in order.

    As they come, `scorer` learns the names of its counters, and drops the plugins' metrics that fail.
    """
    store = executor.cache if scorer.is_cacheable else Cache()
    settings = scorer.signature("verbatim") if store.is_on else "", tuple(detail)
    recordings = (
        _recording_work(index, references[index], systems, store, settings)
        for index in executor.tracked(range(len(references)), title)
    )
    layouts: dict[tuple[str, ...], None] = {}
    for task, (results, broken) in executor.map(partial(_score_task, scorer, detail), _tasks(recordings)):
        for metric, cause in broken.items():
            scorer.drop(metric, cause)
        layouts |= dict.fromkeys(tuple(output.counters) for scored in results for _, output in scored.outputs)
        scorer.adopt(layouts)
        for recording, scored in zip(task, results, strict=True):
            if store.is_on:
                scored.systems[:] = map(partial(_stored, store), recording.systems, scored.systems)
            yield scored._replace(by_system=[work.repeats for work in recording.systems])


def _recording_work(
    index: int, reference: Reference, systems: Sequence[SystemOutputs], store: Cache, settings: object
) -> _RecordingWork:
    work = [_SystemWork(system.form, system.family, system.by_recording[index]) for system in systems]
    if store.is_on:
        inputs = settings, repr(reference)
        work = [_looked_up(each, store, inputs) for each in work]
    return _RecordingWork(reference, work)


def _tasks(recordings: Iterable[_RecordingWork]) -> Iterator[list[_RecordingWork]]:
    task, characters = [], 0
    for recording in recordings:
        task.append(recording)
        characters += (len(recording.reference.texts.transcript) + 1) * len(recording.systems)
        if characters >= _CHARACTERS_PER_TASK:
            yield task
            task, characters = [], 0
    if task:
        yield task


@cache
def _as_json() -> TypeAdapter[list[ScoredOutput]]:
    return TypeAdapter(list[ScoredOutput])


def _looked_up(work: _SystemWork, store: Cache, inputs: object) -> _SystemWork:
    key = store.key(inputs, work.form, repr(work.repeats))
    if not (entry := store.get(key)):
        return work._replace(key=key)
    outputs, if_empty = entry.data
    cached = ScoredSystem(_as_json().validate_json(outputs), entry.files.get("evidence"), if_empty)
    return work._replace(key=key, cached=cached)


def _stored(store: Cache, work: _SystemWork, scored: ScoredSystem) -> ScoredSystem:
    if work.cached:
        return work.cached
    files = {"evidence": scored.evidence} if scored.evidence else {}
    entry = store.put(work.key, CacheEntry((_as_json().dump_json(scored.outputs), scored.if_empty), files))
    return scored._replace(evidence=entry.files.get("evidence"))


@fewer_collections()
def _score_task(
    scorer: Scorer, detail: Detail, task: list[_RecordingWork]
) -> tuple[list[ScoredRecording], dict[str, str]]:
    """This may run on another machine. Beside the results it gives the plugins' metrics that broke, with the cause."""
    scored = [_score_recording(scorer, detail, recording) for recording in task]
    # Sentences and their mentions refer to each other, so only the garbage collector frees them. That takes half the
    # time now, while they are still in the processor's cache.
    gc.collect(0)
    return scored, dict(scorer.broken)


def _score_recording(scorer: Scorer, detail: Detail, recording: _RecordingWork) -> ScoredRecording:
    source = Source(recording.reference, scorer.setting)
    systems = [work.cached or _score_system(scorer, detail, source, work) for work in recording.systems]
    if not detail.consensus:
        return ScoredRecording(systems, [], [])
    heard = []
    for work, system in zip(recording.systems, systems, strict=True):
        for output in system.outputs:
            first = work.repeats[output.repeats[0] - 1]
            heard.append(EngineOutput(work.family, first.text or "", first.times, output.red_lines))
    shared = agreement(source, heard) if "red_lines" in scorer.versions else []
    return ScoredRecording(systems, shared, audit(source, heard) if scorer.setting.track.audited else [])


def _score_system(scorer: Scorer, detail: Detail, source: Source, work: _SystemWork) -> ScoredSystem:
    """Score one system's repeats. Only the results are kept, as a pair's analysis takes 1 MB for 1,500 words."""
    kept = None if detail.findings else ["red_lines"] if detail.consensus else []
    outputs, shown = [], []
    for output, repeats in _distinct(work.repeats).items():
        pair = output.pair(source, work.form)
        counters = scorer.count(pair)
        findings = scorer.explain(pair, None if detail.evidence else kept)
        has_instructions = detail.evidence and "instructions" in scorer.versions
        instructions = instruction_outcomes(pair, scorer.versions) if has_instructions else []
        missed = missed_facts(pair) if detail.consensus and "facts.fn" in counters else ()
        pair.forget()
        if detail.evidence:
            listed = {metric: [finding.to_dict() for finding in found] for metric, found in findings.items()}
            figures = rounded(scorer.figures(counters))
            evidence = {"repeats": repeats, "text": pair.output, "figures": figures, "findings": listed}
            shown.append(evidence | {"instructions": instructions} if instructions else evidence)
        if kept is not None:
            findings = {metric: found for metric, found in findings.items() if metric in kept}
        outputs.append(ScoredOutput(tuple(repeats), counters, findings, missed))
    is_complete = all(output.text is not None for output in work.repeats)
    if_empty = None if is_complete else scorer.count(SystemOutput("").pair(source, work.form))
    if not detail.evidence:
        return ScoredSystem(outputs, None, if_empty)
    aborted = [
        {"repeat": repeat, "cause": output.cause, "reason": output.reason}
        for repeat, output in enumerate(work.repeats, 1)
        if output.cause
    ]
    return ScoredSystem(outputs, encoded({"outputs": shown, "aborted": aborted}, indent=None), if_empty)


def _distinct(outputs: Sequence[SystemOutput]) -> dict[SystemOutput, list[int]]:
    """Each distinct completed output, with the repeats that gave it. Latency is ignored."""
    repeats: dict[SystemOutput, list[int]] = {}
    for repeat, output in enumerate(outputs, 1):
        if output.text is not None:
            repeats.setdefault(output._replace(latency_seconds=None), []).append(repeat)
    return repeats
