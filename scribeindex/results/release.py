"""Scores one corpus's stored runs into the JSON of a release.

Figures, in `corpus.json` and `result.json`, name recordings by number and hold no word of them. All words are in
the evidence files, which are written only where the manifest permits it.
"""

import re
import shutil
from collections.abc import Callable, Iterable, Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Any

from scribeindex.corpus.contents import Contents
from scribeindex.corpus.manifest import Permissions
from scribeindex.corpus.protocol import Protocol
from scribeindex.corpus.runs import Output, Run
from scribeindex.metrics.pair import Pair, Setting, Source
from scribeindex.model import Counters
from scribeindex.registry import Registry
from scribeindex.results.scoring import Scorer, choose_profile, fewer_collections
from scribeindex.results.summary import leaderboard, summarise
from scribeindex.results.tally import Tally
from scribeindex.storage import json_text, sha256, write_text

FORMAT = 1
_NUMBER = re.compile(r"(?<!\w)\d[\d.,:/-]*")
# Goes through items under a title, and may show its progress.
Tracker = Callable[[Sequence[Any], str], Iterable[Any]]


def slug(name: str) -> str:
    """A name that is safe in an address. A hash keeps names apart that differ only in other characters."""
    if re.fullmatch(r"[a-z0-9][a-z0-9._-]*", name) and not name.endswith((".md", ".")):
        return name
    return f"{re.sub(r'[^a-z0-9]+', '-', name.lower())[:60]}-{sha256(name)[:8]}".lstrip("-")


def write_json(path: Path, data: dict[str, Any], indent: int | None = 1) -> None:
    write_text(path, json_text({"format": FORMAT, **data}, indent))


def rounded(data: Any) -> Any:
    """Six decimals are more than any figure needs, and the same on every machine."""
    if isinstance(data, dict):
        return {key: rounded(value) for key, value in data.items()}
    if isinstance(data, list | tuple):
        return [rounded(value) for value in data]
    return round(data, 6) + 0.0 if isinstance(data, float) else data


def corpus_scorer(contents: Contents, protocol: Protocol, registry: Registry) -> Scorer:
    manifest = contents.corpus.manifest
    profile = choose_profile(protocol, manifest.track, manifest.language)
    track = protocol.track(manifest.track)
    return Scorer(registry, Setting(protocol, track, manifest.language, profile, manifest.terms, contents.verdicts))


class CorpusWriter:
    def __init__(
        self, contents: Contents, protocol: Protocol, registry: Registry, folder: Path, permitted: Permissions
    ) -> None:
        self._contents, self._folder, self._permitted = contents, folder, permitted
        self._manifest = contents.corpus.manifest
        self._scorer = corpus_scorer(contents, protocol, registry)

    @fewer_collections()
    def write(self, tracked: Tracker) -> None:
        contents, scorer = self._contents, self._scorer
        counters: dict[str, list[list[Counters | None]]] = {run.name: [] for run in contents.runs}
        for index, reference in tracked(list(enumerate(contents.references)), f"Scoring {contents.corpus.name}"):
            source = Source(reference, scorer.setting)
            if self._permitted.text:
                texts = {"target": reference.texts.target, "transcript": reference.texts.transcript}
                write_json(self._folder / "references" / f"{self._page(index)}.json", texts)
            for run in contents.runs:
                counters[run.name].append(self._score(source, run, index))

        protocol, names = scorer.setting.protocol, scorer.counter_names
        tallies = [Tally.of(counters[run.name], names, scorer.rates, protocol) for run in contents.runs]
        for run, tally in zip(contents.runs, tallies, strict=True):
            result = {
                "configuration": run.configuration.model_dump(mode="json", exclude={"format"}),
                "signature": scorer.signature(self._manifest.track, run.configuration.form),
                **rounded(summarise(scorer, tally, counters[run.name], contents.outputs[run.name], contents)),
            }
            write_json(self._folder / "results" / slug(run.name) / "result.json", result)
        ranking = leaderboard([slug(run.name) for run in contents.runs], tallies, scorer.setting.track.ranked_by)
        write_json(self._folder / "corpus.json", self._description() | rounded(ranking))

    def _score(self, source: Source, run: Run, index: int) -> list[Counters | None]:
        outputs = self._contents.outputs[run.name][index]
        # Repeats often deliver the same text, which is then scored and shown once.
        texts = dict.fromkeys(output.text for output in outputs if output.text is not None)
        pairs = {text: Pair(source, text, run.configuration.form) for text in texts}
        counters = {text: self._scorer.count(pair) for text, pair in pairs.items()}
        if self._permitted.text:
            evidence = {
                "outputs": [self._evidence(pair, counters[text], outputs) for text, pair in pairs.items()],
                "aborted": [
                    output.model_dump(include={"repeat", "cause", "reason"}) for output in outputs if output.cause
                ],
            }
            path = self._folder / "results" / slug(run.name) / "recordings" / f"{self._page(index)}.json"
            write_json(path, evidence, indent=None)
        return [None if output.text is None else counters[output.text] for output in outputs]

    def _evidence(self, pair: Pair, counters: Counters, outputs: list[Output]) -> dict[str, Any]:
        findings = self._scorer.explain(pair)
        return {
            "repeats": [output.repeat for output in outputs if output.text == pair.output],
            "text": pair.output,
            "figures": rounded(self._scorer.figures(counters)),
            "findings": {metric: [finding.to_dict() for finding in found] for metric, found in findings.items()},
        }

    def _page(self, index: int) -> str:
        return slug(self._manifest.recordings[index].id)

    def _description(self) -> dict[str, Any]:
        manifest, setting, permitted = self._manifest, self._scorer.setting, self._permitted
        recordings = []
        for index, recording in enumerate(manifest.recordings):
            audio = self._contents.corpus.audio_of(recording) if permitted.audio else None
            address = f"audio/{slug(f'{index + 1}{audio.suffix.lower()}')}" if audio else None
            if audio and address:
                (self._folder / "audio").mkdir(parents=True, exist_ok=True)
                shutil.copyfile(audio, self._folder / address)
            recordings.append(
                {
                    "id": recording.id if permitted.text or permitted.ids else None,
                    "page": self._page(index) if permitted.text else None,
                    "audio": address,
                    "duration_seconds": self._contents.references[index].duration_seconds,
                    "strata": recording.groups(),
                }
            )
        return {
            "name": self._contents.corpus.name,
            **manifest.model_dump(include={"title", "version", "language", "description", "limits", "credit"}),
            "track": {"name": manifest.track, **setting.track.model_dump()},
            "protocol": setting.protocol.label,
            "confidence": setting.protocol.statistics.confidence,
            "profile": setting.profile.label,
            "listed_facts": sum(reference.facts is not None for reference in self._contents.references),
            "instructions": _instruction_counts(self._contents),
            "numbers": sum(len(_NUMBER.findall(reference.texts.target)) for reference in self._contents.references),
            "metrics": [
                {
                    "name": metric.name,
                    "title": metric.title,
                    "version": metric.version,
                    "description": metric.description,
                    "rates": [asdict(rate) for rate in metric.rates],
                }
                for metric in self._scorer.metrics
            ],
            "recordings": recordings,
        }


def _instruction_counts(contents: Contents) -> dict[str, int]:
    instructions = [reference.texts.instructions for reference in contents.references]
    kinds = [instruction.kind for each in instructions for instruction in each]
    with_edits = sum(any(instruction.group == "edits" for instruction in each) for each in instructions)
    return {**{kind: kinds.count(kind) for kind in sorted(set(kinds))}, "recordings_with_edits": with_edits}
