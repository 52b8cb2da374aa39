"""Turns a benchmark's scored recordings into the JSON of a release.

Figures, in `corpus.json` and `result.json`, name recordings by number and hold no word of them. All words are in
the evidence files, which are written only where they are permitted.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property, partial
from typing import Any

from scribeindex.corpus.manifest import Permissions
from scribeindex.corpus.phrase_times import times_by_text
from scribeindex.metrics.consensus import SharedRedLine
from scribeindex.results import schema
from scribeindex.results.cache import CacheEntry
from scribeindex.results.cached_executor import CachedExecutor
from scribeindex.results.collection import Collection
from scribeindex.results.counts import CountsTable
from scribeindex.results.description import (
    Benchmark,
    audio_address,
    describe_corpus,
    describe_system,
    speakers,
)
from scribeindex.results.experts import compare_with_experts
from scribeindex.results.layout import (
    Put,
    bytes_of,
    encoded,
    evidence_file,
    reference_file,
    result_file,
    rounded,
    slug,
    with_keys,
)
from scribeindex.results.leaderboard import leaderboard, ranking_measures
from scribeindex.results.pipeline import Detail, ScoredRecording, score_recordings
from scribeindex.results.scoring import Scorer
from scribeindex.results.spool import open_spool
from scribeindex.results.summary import SystemRecord, summarise
from scribeindex.results.tally import Tally

# The command holds the counters of so many systems at a time, however many workers there are.
_RESULTS_AT_ONCE = 4


def score_benchmark(
    benchmark: Benchmark, scorer: Scorer, executor: CachedExecutor, evidence: bool, findings: bool = False
) -> Iterator[ScoredRecording]:
    """Score every recording of a benchmark, with the consensus of its systems."""
    detail, title = Detail(findings, evidence, consensus=True), f"Scoring {benchmark.name}"
    return score_recordings(scorer, benchmark.references, benchmark.systems, detail, executor, title)


def count_benchmark(benchmark: Benchmark, scorer: Scorer, executor: CachedExecutor) -> CountsTable:
    """A benchmark's counts table, without findings or statistics."""
    with open_spool() as spool:
        collection = Collection(benchmark, scorer, spool)
        for number, recording in enumerate(score_benchmark(benchmark, scorer, executor, evidence=False), 1):
            collection.add(number, recording)
        return collection.counts(collection.rows())


@dataclass(frozen=True)
class CorpusWriter:
    """Hands each file of a scored corpus to `put`."""

    benchmark: Benchmark
    scorer: Scorer
    permitted: Permissions
    put: Put
    executor: CachedExecutor

    def write(self, scored: Iterable[ScoredRecording]) -> None:
        """Write the evidence, audio, results and `corpus.json` of the scored recordings."""
        with open_spool() as spool:
            collection = Collection(self.benchmark, self.scorer, spool)
            for number, recording in enumerate(scored, 1):
                collection.add(number, recording)
                if self.permitted.text:
                    self._write_words(number, recording)
                if self.permitted.audio and (audio := self.benchmark.recordings[number - 1].audio):
                    from scribeindex.audio import sound_only

                    self.put(audio_address(number, audio), sound_only(audio))
            self._write_corpus(collection, dict(self._write_results(collection)))

    def _write_corpus(self, collection: Collection, tallies: dict[str, Tally]) -> None:
        board = leaderboard(tallies, self.scorer.setting.track.ranked_by)
        corpus = describe_corpus(self.benchmark, self.scorer, self.permitted, collection.flaws, board)
        ratings = [recording.ratings for recording in self.benchmark.recordings]
        corpus.experts = compare_with_experts(collection.rows(), ratings, self.scorer.rates)
        if collection.required_facts:
            corpus.missed_by_all = schema.MissedByAll(facts=collection.missed_by_all, total=collection.required_facts)
        # A system's settings are published as they are, without rounding.
        self.put("corpus.json", encoded(rounded(corpus.model_dump()) | {"configurations": self._configurations}))

    @cached_property
    def _configurations(self) -> dict[str, dict[str, Any]]:
        systems = zip(self.benchmark.systems, self.benchmark.configurations, strict=True)
        return {slug(system.name): describe_system(system, stated).model_dump() for system, stated in systems}

    @cached_property
    def _versions(self) -> dict[str, str]:
        """Every file of a result names them, since each can be downloaded alone."""
        return {"protocol": self.scorer.setting.protocol.label, "corpus_version": self.benchmark.version}

    def _write_words(self, number: int, scored: ScoredRecording) -> None:
        recording = self.benchmark.recordings[number - 1]
        reference, page = recording.reference, slug(recording.reference.id)
        for (name, configuration), own in zip(self._configurations.items(), scored.systems, strict=True):
            assert own.evidence
            about = self._versions | {"configuration": configuration}
            self.put(evidence_file(name, page), with_keys(bytes_of(own.evidence), about, indent=None))
        texts = schema.ReferenceJson(format=1, target=reference.texts.target, transcript=reference.texts.transcript)
        if reference.texts.instructions:
            texts.spoken = reference.texts.spoken
        if self.scorer.setting.track.summary:
            texts.turns, texts.note_start = list(reference.target_turns), reference.note_start
        if recording.audio and (times := times_by_text(reference, recording.phrases)):
            texts.times = times
        if scored.shared:
            texts.set_aside = [self._set_aside(number, scored, shared) for shared in scored.shared]
        self.put(reference_file(page), encoded(texts.model_dump(exclude_unset=True)))

    def _set_aside(self, number: int, scored: ScoredRecording, shared: SharedRedLine) -> schema.SetAside:
        systems, outputs = self.benchmark.systems, scored.outputs
        members = [(systems[outputs[at][0]], outputs[at][1], line) for at, line in shared.members]
        system, output, line = members[0]
        text = system.by_recording[number - 1][output.repeats[0] - 1].text or ""
        return schema.SetAside(
            kind=shared.kind,
            type=shared.type,
            reference=shared.reference,
            basis=shared.basis,
            members=[
                schema.SharedLine(result=slug(system.name), repeats=list(output.repeats), red_line=line)
                for system, output, line in members
            ],
            heard=text[slice(*output.red_lines[line].output)],
        )

    def _write_results(self, collection: Collection) -> Iterator[tuple[str, Tally]]:
        """Write each result, and give its name with the counters that the leaderboard needs.

        The bootstrap takes a while, so each result is a task of its own.
        """
        signature, track = self.scorer.signature("verbatim"), self.scorer.setting.track
        executor = self.executor if self.scorer.is_cacheable else CachedExecutor(self.executor.pool)
        names = [slug(system.name) for system in self.benchmark.systems]
        speaking = speakers(self.benchmark, self.permitted) if track.aligner == "sclite" else None
        records = (collection.record(index, speaking) for index in range(len(names)))

        def inputs(record: SystemRecord) -> object:
            return signature, repr(record._asdict() | {"counts": record.counts.frame.to_dict("list")})

        results = executor.narrowed(_RESULTS_AT_ONCE).map_cached(partial(_result_json, self.scorer), records, inputs)
        for name, (record, entry) in zip(names, results, strict=True):
            self.put(result_file(name), with_keys(entry.data, self._versions))
            yield name, record.counts.aborted_as_empty().tally().only(ranking_measures(track.ranked_by))


def _result_json(scorer: Scorer, record: SystemRecord) -> CacheEntry:
    result = summarise(scorer, record).model_dump(exclude_unset=True)
    # A system's settings and sclite's percentages are published as they are.
    exact = {key: result[key] for key in ("configuration", "speakers") if key in result}
    return CacheEntry(encoded(rounded(result) | exact))
