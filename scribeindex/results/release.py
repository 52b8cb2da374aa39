"""Scores one corpus's stored runs into the JSON of a release.

Figures, in `corpus.json` and `result.json`, name recordings by number and hold no word of them. All words are in
the evidence files, which are written only where the manifest permits it.
"""

from collections import deque
from collections.abc import Iterator
from functools import partial
from typing import Any

from scribeindex.corpus.contents import Contents
from scribeindex.corpus.families import family_of
from scribeindex.corpus.manifest import Permissions
from scribeindex.corpus.protocol import Protocol
from scribeindex.corpus.runs import Output, Run
from scribeindex.model import Finding
from scribeindex.registry import Registry
from scribeindex.results.book import PLACE_COLUMNS, Book
from scribeindex.results.cache import Cache, Made
from scribeindex.results.crew import Crew
from scribeindex.results.description import audio_address, describe, outputs_hash, speakers
from scribeindex.results.layout import Put, encoded, evidence_file, reference_file, result_file, rounded, slug
from scribeindex.results.leaderboard import leaderboard
from scribeindex.results.recipe import Recipe
from scribeindex.results.recording import Delivered, Outcome, Task, score_recording
from scribeindex.results.scoring import Scorer, fewer_collections
from scribeindex.results.summary import summarise
from scribeindex.results.tally import Tally


def corpus_recipe(contents: Contents, protocol: Protocol) -> Recipe:
    manifest = contents.corpus.manifest
    return Recipe(protocol, manifest.track, manifest.language, manifest.terms, contents.verdicts)


def corpus_scorer(contents: Contents, protocol: Protocol, registry: Registry) -> Scorer:
    return corpus_recipe(contents, protocol).scorer(registry)


class CorpusWriter:
    def __init__(
        self, contents: Contents, recipe: Recipe, registry: Registry, permitted: Permissions, put: Put
    ) -> None:
        self._contents, self._recipe, self._permitted, self._put = contents, recipe, permitted, put
        self._scorer = recipe.scorer(registry)
        # A plugin's code may change while its version stays.
        self._cacheable = all(map(registry.is_built_in, self._scorer.metrics))
        self._names = [slug(run.name) for run in contents.runs]
        self._families = [family_of(run.name, run.configuration) for run in contents.runs]
        self._book = Book([run.configuration.repeats for run in contents.runs])

    @fewer_collections()
    def write(self, crew: Crew) -> None:
        crew = crew if self._cacheable else Crew(crew.pool, Cache(), crew.tracked)
        self._score(crew)
        contents, scorer = self._contents, self._scorer
        rows = [list(counters.values()) for counters in self._book.counters]
        scorer.adopt(counters for run in rows for repeats in run for counters in repeats if counters)
        self._write_results(crew)
        tallies = [Tally.of(run, scorer.counter_names, scorer.rates, scorer.setting.protocol) for run in rows]
        description = describe(contents, scorer, self._permitted)
        for recording, audit in zip(description["recordings"], self._book.audits, strict=True):
            recording |= audit
        ranking = leaderboard(self._names, tallies, scorer.setting.track.ranked_by)
        self._put("corpus.json", encoded(description | rounded(ranking)))

    @fewer_collections()
    def pooled(self, crew: Crew) -> dict[str, dict[str, float]]:
        """Each run's counters, summed over its completed outputs."""
        self._score(crew)
        rows = [[each for repeats in run.values() for each in repeats if each] for run in self._book.counters]
        self._scorer.adopt(each for run in rows for each in run)
        return {
            run.name: self._scorer.pool(completed) | {"runs.completed": len(completed)}
            for run, completed in zip(self._contents.runs, rows, strict=True)
        }

    def _score(self, crew: Crew) -> None:
        cached: deque[list[tuple[str, Made | None]]] = deque()
        work = partial(score_recording, self._recipe, self._scorer.versions)
        for index, (task, outcome) in enumerate(crew.each(work, self._tasks(crew, cached))):
            for metric, cause in outcome.broken.items():
                self._scorer.drop(metric, cause)
            for run, (key, made) in enumerate(cached.popleft()):
                files = {"evidence": outcome.evidence[run]} if run in outcome.evidence else {}
                for content in (made or crew.cache.put(key, Made(outcome.scored[run], files))).files.values():
                    self._put(evidence_file(self._names[run], self._page(index)), content)
            self._book.enter(task.reference, outcome)
            self._write_sources(index, task, outcome)

    def _tasks(self, crew: Crew, cached: deque[list[tuple[str, Made | None]]]) -> Iterator[Task]:
        """One for each recording. Adds to `cached` each run's key, and what the cache has for it."""
        contents, with_evidence = self._contents, self._permitted.text
        for index, reference in crew.tracked(list(enumerate(contents.references)), f"Scoring {contents.corpus.name}"):
            runs, salt = [], (self._signature(), repr(reference), with_evidence)
            cached.append([])
            for run, family in zip(contents.runs, self._families, strict=True):
                delivered = _delivered(run, family, contents.outputs[run.name][index])
                key = crew.cache.key(salt, delivered.form, repr(delivered.texts), delivered.aborted)
                cached[-1].append((key, made := crew.cache.get(key)))
                runs.append(delivered._replace(scored=made.data if made else None))
            yield Task(reference, runs, with_evidence)

    def _signature(self) -> str:
        return self._scorer.signature(self._recipe.track, "verbatim")

    def _write_sources(self, index: int, task: Task, outcome: Outcome) -> None:
        if self._permitted.text:
            reference, outputs = task.reference, outcome.outputs
            texts: dict[str, Any] = {"target": reference.texts.target, "transcript": reference.texts.transcript}
            for shared in outcome.shared:
                members = [
                    {"result": self._names[outputs[at][0]], "repeats": outputs[at][1]["repeats"], "red_line": line}
                    for at, line in shared.members
                ]
                (run, first), line = outputs[shared.members[0][0]], shared.members[0][1]
                heard = task.runs[run].delivered(first)[0][slice(*Finding(*first["red_lines"][line]).output)]
                texts.setdefault("set_aside", []).append({**shared._asdict(), "heard": heard, "members": members})
            self._put(reference_file(self._page(index)), encoded(texts))
        corpus = self._contents.corpus
        if self._permitted.audio and (audio := corpus.audio_of(corpus.manifest.recordings[index])):
            self._put(audio_address(index, audio), audio.read_bytes())

    def _write_results(self, crew: Crew) -> None:
        contents, scorer = self._contents, self._scorer
        shared = {
            "groups": [recording.groups() for recording in contents.corpus.manifest.recordings],
            "seconds": [reference.duration_seconds for reference in contents.references],
            "speakers": speakers(contents, self._permitted) if scorer.setting.track.aligner == "sclite" else None,
        }
        tasks = (
            shared
            | {"counters": counters, "outputs": [list(map(_outline, each)) for each in contents.outputs[run.name]]}
            for run, counters in zip(contents.runs, self._book.counters, strict=True)
        )
        work = partial(summarise, self._recipe, scorer.versions)
        summaries = crew.remembered(work, tasks, "summary", self._signature())
        for run, name, family, places, (_, summary) in zip(
            contents.runs, self._names, self._families, self._book.places, summaries, strict=True
        ):
            result = {
                "configuration": run.configuration.public().model_dump(mode="json", exclude={"format"})
                | {"family": family},
                "signature": scorer.signature(self._recipe.track, run.configuration.form),
                "outputs_hash": outputs_hash(contents.outputs[run.name]),
                **summary.data,
            }
            if "red_lines" in scorer.versions:
                result["red_lines"] = {"columns": PLACE_COLUMNS, "rows": places}
            self._put(result_file(name), encoded(result))

    def _page(self, index: int) -> str:
        return slug(self._contents.corpus.manifest.recordings[index].id)


def _delivered(run: Run, family: str, outputs: list[Output]) -> Delivered:
    texts = [None if output.text is None else (output.text, tuple(output.times or ())) for output in outputs]
    aborted = [output.model_dump(include={"repeat", "cause", "reason"}) for output in outputs if output.cause]
    return Delivered(family, run.configuration.form, texts, aborted)


def _outline(output: Output) -> dict[str, Any]:
    return {"cause": output.cause, "latency": output.latency_seconds}
