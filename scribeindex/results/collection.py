"""What a benchmark's scored recordings leave for its results: counters and hashes, and no word.

Scoring goes recording by recording, and results are made system by system. In between, all of this waits in a spool.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from scribeindex.metrics.consensus import ReferenceFlaw
from scribeindex.model import Counters
from scribeindex.results import schema
from scribeindex.results.consensus import charged_outputs, facts_missed_by_all, relative_span
from scribeindex.results.copies import copied, counted_copies
from scribeindex.results.counts import CountsRow, CountsTable
from scribeindex.results.description import Benchmark, describe_system, fingerprints, outputs_hash
from scribeindex.results.packed import PackedCounters
from scribeindex.results.pipeline import ScoredRecording
from scribeindex.results.scoring import Scorer
from scribeindex.results.spool import Spool
from scribeindex.results.summary import RunOutcome, SystemRecord

_RED_LINE_COLUMNS = ["recording", "repeat", "type", "from", "to", "set_aside"]


class _Delivery(NamedTuple):
    """One system's repeats of one recording. If the audit left it out, it has no outcomes and no counters."""

    fingerprints: list[str]
    copied: list[bool]
    outcomes: list[RunOutcome]
    # By repeat, for those that completed.
    counters: dict[int, Counters]
    red_lines: list[list[Any]]
    if_empty: Counters | None


@dataclass
class Collection:
    """Takes a benchmark's scored recordings in order, and gives each system's record."""

    benchmark: Benchmark
    scorer: Scorer
    # A list for each system, by its index.
    spool: Spool[_Delivery]
    # For each recording.
    flaws: list[list[ReferenceFlaw]] = field(default_factory=list)
    missed_by_all: int = 0
    required_facts: int = 0

    def add(self, number: int, scored: ScoredRecording) -> None:
        """Take in the recording with this number, which counts from 1."""
        reference = self.benchmark.recordings[number - 1].reference
        self.flaws.append(scored.flaws)
        deliveries = [
            _Delivery(fingerprints(repeats), copied(reference, repeats), [], {}, [], system.if_empty)
            for repeats, system in zip(scored.by_system, scored.systems, strict=True)
        ]
        if not scored.is_left_out:
            missed, required = facts_missed_by_all(scored)
            self.missed_by_all += missed
            self.required_facts += required
            for output in charged_outputs(scored):
                deliveries[output.system].counters[output.repeat] = PackedCounters(output.counters)
                deliveries[output.system].red_lines.extend(
                    [number, output.repeat, line.type, *relative_span(reference, line), reason]
                    for line, reason in output.red_lines
                )
            for delivery, repeats in zip(deliveries, scored.by_system, strict=True):
                delivery.outcomes.extend(
                    RunOutcome(number, repeat, each.cause, each.latency_seconds)
                    for repeat, each in enumerate(repeats, 1)
                )
        for index, delivery in enumerate(deliveries):
            self.spool.append(index, delivery)

    def rows(self) -> Iterator[CountsRow]:
        """The rows of the counts table, one system after the other."""
        for index in range(len(self.benchmark.systems)):
            yield from self._rows(index, self.spool.items(index))

    def counts(self, rows: Iterable[CountsRow]) -> CountsTable:
        return CountsTable.of(rows, self.scorer.counter_names, self.scorer.rates, self.scorer.setting.protocol)

    def record(self, index: int, speakers: list[str] | None) -> SystemRecord:
        """All that the result of the system with this index is made from."""
        benchmark, system, deliveries = self.benchmark, self.benchmark.systems[index], list(self.spool.items(index))
        red_lines = schema.Table(columns=_RED_LINE_COLUMNS, rows=[row for each in deliveries for row in each.red_lines])
        return SystemRecord(
            describe_system(system, benchmark.configurations[index]),
            outputs_hash([each.fingerprints for each in deliveries]),
            counted_copies([is_copy for each in deliveries for is_copy in each.copied]),
            self.counts(self._rows(index, deliveries)).of_system(system.name),
            [outcome for each in deliveries for outcome in each.outcomes],
            red_lines if "red_lines" in self.scorer.versions else None,
            [reference.duration_seconds for reference in benchmark.references],
            speakers,
        )

    def _rows(self, index: int, deliveries: Iterable[_Delivery]) -> Iterator[CountsRow]:
        name = self.benchmark.systems[index].name
        for recording, delivery in zip(self.benchmark.recordings, deliveries, strict=True):
            for number, repeat, *_ in delivery.outcomes:
                counters = delivery.counters.get(repeat)
                yield CountsRow(name, number, repeat, counters, recording.strata, delivery.if_empty)
