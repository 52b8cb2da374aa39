"""Scores all runs on one recording. This is a build's unit of work, and may be done on another machine."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from scribeindex.corpus.reference import Reference
from scribeindex.metrics.pair import Pair, Source
from scribeindex.metrics.panel import Flaw, Heard, Shared, agreement, audit
from scribeindex.model import Finding, Form, Timing
from scribeindex.results.layout import encoded, rounded
from scribeindex.results.recipe import Recipe, scorer_here
from scribeindex.results.scoring import Scorer, fewer_collections


class Delivered(NamedTuple):
    """One run's repeats of the recording."""

    family: str
    form: Form
    # For each repeat its text and times, or None where it was aborted.
    texts: list[tuple[str, tuple[Timing, ...]] | None]
    aborted: list[dict[str, Any]]
    # For each distinct text its repeats, counters and red lines, if an earlier build left them.
    scored: list[dict[str, Any]] | None = None

    def delivered(self, output: Mapping[str, Any]) -> tuple[str, tuple[Timing, ...]]:
        """The text and times of one of those."""
        return self.texts[output["repeats"][0] - 1] or ("", ())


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
            heard.append(Heard(run.family, *run.delivered(output), [Finding(*line) for line in output["red_lines"]]))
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
        pair.forget()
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
