"""Scores one corpus's stored runs into the JSON of a release.

Figures, in `corpus.json` and `result.json`, name recordings by number and hold no word of them. All words are in
the evidence files, which are written only where the manifest permits it.
"""

from collections.abc import Iterator
from functools import partial
from typing import Any

from scribeindex.corpus.contents import Contents
from scribeindex.corpus.families import family_of
from scribeindex.corpus.manifest import Permissions
from scribeindex.corpus.protocol import Protocol
from scribeindex.corpus.runs import Output, Run
from scribeindex.model import Counters, Finding
from scribeindex.registry import Registry
from scribeindex.results.crew import Cache, Crew
from scribeindex.results.description import audio_address, describe, outputs_hash, speakers
from scribeindex.results.layout import Put, encoded, evidence_file, reference_file, result_file, rounded, slug
from scribeindex.results.leaderboard import leaderboard
from scribeindex.results.recording import Delivered, Outcome, Recipe, Task, score_recording
from scribeindex.results.scoring import Scorer, fewer_collections
from scribeindex.results.summary import summarise
from scribeindex.results.tally import Tally

_PLACE_COLUMNS = ["recording", "repeat", "type", "from", "to", "set_aside"]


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
        # For each run: by the number of each recording that counts, the counters of its repeats.
        self._counters: list[dict[int, list[Counters | None]]] = [{} for _ in contents.runs]
        self._places: list[list[list[Any]]] = [[] for _ in contents.runs]
        self._notes: list[dict[str, Any]] = []

    @fewer_collections()
    def write(self, crew: Crew) -> None:
        crew = crew if self._cacheable else Crew(crew.pool, Cache(), crew.tracked)
        self._score(crew)
        contents, scorer = self._contents, self._scorer
        rows = [list(counters.values()) for counters in self._counters]
        scorer.adopt(counters for run in rows for repeats in run for counters in repeats if counters)
        self._write_results(crew)
        tallies = [Tally.of(run, scorer.counter_names, scorer.rates, scorer.setting.protocol) for run in rows]
        description = describe(contents, scorer, self._permitted)
        for recording, notes in zip(description["recordings"], self._notes, strict=True):
            recording |= notes
        ranking = leaderboard(self._names, tallies, scorer.setting.track.ranked_by)
        self._put("corpus.json", encoded(description | rounded(ranking)))

    def _score(self, crew: Crew) -> None:
        keys: list[list[str]] = []
        work = partial(score_recording, self._recipe, self._scorer.versions)
        for index, (_, outcome) in enumerate(crew.each(work, self._tasks(crew, keys))):
            for metric, cause in outcome.broken.items():
                self._scorer.drop(metric, cause)
            for run, (key, scored) in enumerate(zip(keys[index], outcome.scored, strict=True)):
                crew.cache.put(key, (scored, outcome.evidence.get(run)))
            for run, evidence in outcome.evidence.items():
                self._put(evidence_file(self._names[run], self._page(index)), evidence)
            self._take(index, outcome)

    def _tasks(self, crew: Crew, keys: list[list[str]]) -> Iterator[Task]:
        """One for each recording. Adds each run's key in the cache to `keys`."""
        contents, with_evidence = self._contents, self._permitted.text
        for index, reference in crew.tracked(list(enumerate(contents.references)), f"Scoring {contents.corpus.name}"):
            runs, salt = [], (self._signature(), repr(reference), with_evidence)
            keys.append([])
            for run, name, family in zip(contents.runs, self._names, self._families, strict=True):
                delivered = _delivered(run, family, contents.outputs[run.name][index])
                keys[-1].append(crew.cache.key(salt, repr(delivered[1:])))
                scored, evidence = crew.cache.get(keys[-1][-1]) or (None, None)
                if evidence:
                    self._put(evidence_file(name, self._page(index)), evidence)
                runs.append(delivered._replace(scored=scored))
            yield Task(reference, runs, with_evidence)

    def _signature(self) -> str:
        return self._scorer.signature(self._recipe.track, "verbatim")

    def _take(self, index: int, outcome: Outcome) -> None:
        """Book a recording's counters, less what the audit and the engines' agreement take out."""
        reference, number = self._contents.references[index], index + 1
        outputs = [(run, output) for run, scored in enumerate(outcome.scored) for output in scored]
        aside = {member: each.kind for each in outcome.shared for member in map(tuple, each.members)}
        left_out = any(not flaw.overruled for flaw in outcome.flaws)
        if not left_out:
            for run, counters in zip(self._contents.runs, self._counters, strict=True):
                counters[number] = [None] * run.configuration.repeats
        for position, (run, output) in () if left_out else enumerate(outputs):
            lines = [(Finding(*line), aside.get((position, at))) for at, line in enumerate(output["red_lines"])]
            for repeat in output["repeats"]:
                self._counters[run][number][repeat - 1] = _less(
                    output["counters"], [line for line, why in lines if why]
                )
                for line, why in lines:
                    size = max(len(getattr(reference.texts, line.basis)), 1)
                    shares = [round(place / size, 3) for place in line.reference]
                    self._places[run].append([number, repeat, line.type, *shares, why])
        flaws = [{key: value for key, value in flaw._asdict().items() if key != "case"} for flaw in outcome.flaws]
        self._notes.append({"left_out": True} if left_out else {})
        self._notes[-1] |= {"flaws": rounded(flaws)} if flaws else {}

        if self._permitted.text:
            texts: dict[str, Any] = {"target": reference.texts.target, "transcript": reference.texts.transcript}
            for each in outcome.shared:
                members = [
                    {"result": self._names[outputs[at][0]], "repeats": outputs[at][1]["repeats"], "red_line": line}
                    for at, line in each.members
                ]
                texts.setdefault("set_aside", []).append({**each._asdict(), "members": members})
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
            for run, counters in zip(contents.runs, self._counters, strict=True)
        )
        work = partial(summarise, self._recipe, scorer.versions)
        summaries = crew.remembered(work, tasks, "summary", self._signature())
        for run, name, family, places, (_, summary) in zip(
            contents.runs, self._names, self._families, self._places, summaries, strict=True
        ):
            result = {
                "configuration": run.configuration.model_dump(mode="json", exclude={"format"}) | {"family": family},
                "signature": scorer.signature(self._recipe.track, run.configuration.form),
                "outputs_hash": outputs_hash(contents.outputs[run.name]),
                **summary,
            }
            if "red_lines" in scorer.versions:
                result["red_lines"] = {"columns": _PLACE_COLUMNS, "rows": sorted(places, key=lambda row: row[:2])}
            self._put(result_file(name), encoded(result))

    def _page(self, index: int) -> str:
        return slug(self._contents.corpus.manifest.recordings[index].id)


def _delivered(run: Run, family: str, outputs: list[Output]) -> Delivered:
    texts = [None if output.text is None else (output.text, tuple(output.times or ())) for output in outputs]
    aborted = [output.model_dump(include={"repeat", "cause", "reason"}) for output in outputs if output.cause]
    return Delivered(family, run.configuration.form, texts, aborted)


def _outline(output: Output) -> dict[str, Any]:
    return {"cause": output.cause, "latency": output.latency_seconds}


def _less(counters: Counters, set_aside: list[Finding]) -> Counters:
    counters = dict(counters)
    for line in set_aside:
        counters[f"red_lines.{line.type}"] -= 1
        counters["red_lines.total"] -= 1
        counters["red_lines.timed"] -= counters["red_lines.audio_seconds"] > 0
        counters["red_lines.set_aside"] += 1
    return counters
