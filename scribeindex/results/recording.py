"""Scores all runs on one recording. This is a build's unit of work, and may be done on another machine."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any, NamedTuple
from uuid import uuid4

from scribeindex.corpus.manifest import ConceptKind
from scribeindex.corpus.protocol import Protocol
from scribeindex.corpus.reference import Reference
from scribeindex.corpus.verdicts import Verdict
from scribeindex.errors import InputError
from scribeindex.metrics.pair import Pair, Setting, Source
from scribeindex.metrics.panel import Flaw, Heard, Shared, agreement, audit
from scribeindex.model import Finding, Form, Timing
from scribeindex.registry import Registry
from scribeindex.results.layout import encoded, rounded
from scribeindex.results.scoring import Scorer, choose_profile, fewer_collections


@dataclass(frozen=True)
class Recipe:
    """All that it takes to make a corpus's scorer in another process."""

    protocol: Protocol = field(compare=False)
    track: str
    language: str | None
    terms: Mapping[ConceptKind, Sequence[str]] = field(default_factory=dict, compare=False)
    verdicts: Mapping[str, Verdict] = field(default_factory=dict, compare=False)
    profile: str | None = None
    metrics: tuple[str, ...] | None = None
    identity: str = field(default_factory=lambda: uuid4().hex)

    def setting(self) -> Setting:
        profile = choose_profile(self.protocol, self.track, self.language, self.profile)
        return Setting(
            self.protocol, self.protocol.track(self.track), self.language, profile, self.terms, self.verdicts
        )

    def scorer(self, registry: Registry) -> Scorer:
        return Scorer(registry, self.setting(), self.metrics)


@lru_cache(maxsize=1)
def _prepared(recipe: Recipe) -> tuple[Registry, Setting]:
    return Registry(), recipe.setting()


def scorer_here(recipe: Recipe, versions: Mapping[str, str]) -> Scorer:
    """With just the metrics in `versions`. Each task gets its own, so that no task depends on those before it."""
    scorer = Scorer(*_prepared(recipe), recipe.metrics)
    scorer.keep_only(versions)
    if scorer.versions != versions:
        raise InputError("a worker has other metric plugins; install the same ones everywhere")
    return scorer


class Delivered(NamedTuple):
    """One run's repeats of the recording."""

    family: str
    form: Form
    # For each repeat its text and times, or None where it was aborted.
    texts: list[tuple[str, tuple[Timing, ...]] | None]
    aborted: list[dict[str, Any]]
    # For each distinct text its repeats, counters and red lines, if an earlier build left them.
    scored: list[dict[str, Any]] | None = None


class Task(NamedTuple):
    reference: Reference
    runs: list[Delivered]
    with_evidence: bool


class Outcome(NamedTuple):
    # For each run, as `Delivered.scored`, and its evidence file where that was made now.
    scored: list[list[dict[str, Any]]]
    evidence: dict[int, bytes]
    # A member's first number counts in `outputs`.
    shared: list[Shared]
    flaws: list[Flaw]
    broken: dict[str, str]

    @property
    def outputs(self) -> list[tuple[int, dict[str, Any]]]:
        """The distinct texts of all runs in order, each with its run."""
        return [(run, output) for run, scored in enumerate(self.scored) for output in scored]


@fewer_collections()
def score_recording(recipe: Recipe, versions: Mapping[str, str], task: Task) -> Outcome:
    scorer = scorer_here(recipe, versions)
    source = Source(task.reference, scorer.setting)
    scored, evidence, heard = [], {}, []
    for index, run in enumerate(task.runs):
        outputs = run.scored
        if outputs is None:
            outputs, shown = _score_run(scorer, source, run, task.with_evidence)
            if task.with_evidence:
                evidence[index] = encoded({"outputs": shown, "aborted": run.aborted}, indent=None)
        scored.append(outputs)
        for output in outputs:
            text, times = run.texts[output["repeats"][0] - 1] or ("", ())
            heard.append(Heard(run.family, text, times, [Finding(*line) for line in output["red_lines"]]))
    shared = agreement(source, heard) if "red_lines" in versions else []
    return Outcome(
        scored, evidence, shared, audit(source, heard) if scorer.setting.track.audited else [], scorer.broken
    )


def _score_run(
    scorer: Scorer, source: Source, run: Delivered, with_evidence: bool
) -> tuple[list[dict[str, Any]], list[dict[str, Any]]]:
    scored, shown = [], []
    # Repeats often deliver the same text, which is then scored and shown once.
    for delivered in dict.fromkeys(filter(None, run.texts)):
        pair = Pair(source, delivered[0], run.form, delivered[1])
        repeats = [repeat for repeat, other in enumerate(run.texts, 1) if other == delivered]
        counters = scorer.count(pair)
        findings = scorer.explain(pair, None if with_evidence else ["red_lines"])
        red_lines = [tuple(finding) for finding in findings.get("red_lines", ())]
        scored.append({"repeats": repeats, "counters": counters, "red_lines": red_lines})
        if with_evidence:
            shown.append(
                {
                    "repeats": repeats,
                    "text": pair.output,
                    "figures": rounded(scorer.figures(counters)),
                    "findings": {metric: [each.to_dict() for each in found] for metric, found in findings.items()},
                }
            )
    return scored, shown
