"""A result's statistics, and the order of a corpus's results."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import pandas as pd

from scribeindex.corpus.contents import Contents
from scribeindex.corpus.runs import Output
from scribeindex.model import Counters
from scribeindex.results import score
from scribeindex.results.comparison import compare_all, rank_ranges
from scribeindex.results.scoring import Scorer
from scribeindex.results.tally import Tally

_HEADLINES = ("score", "facts.f1", "severity.affected_share", "words.rate")
_PERCENTILES = (50, 90, 95, 100)


def summarise(
    scorer: Scorer,
    tally: Tally,
    runs: Sequence[Sequence[Counters | None]],
    outputs: Sequence[Sequence[Output]],
    contents: Contents,
) -> dict[str, Any]:
    """`runs` and `outputs` hold each recording's repeats."""
    ranked_by = scorer.setting.track.ranked_by
    scored = ["score"] * (ranked_by == "score") + list(tally.rates)
    headlines = [name for name in dict.fromkeys([ranked_by, *_HEADLINES]) if name in scored and tally.has(name)]
    completed = [counters for repeats in runs for counters in repeats if counters]
    names = scorer.counter_names
    return {
        "runs": {
            "recordings": len(runs),
            "total": sum(map(len, runs)),
            "completed": len(completed),
            "completion": tally.value("runs.completion"),
        },
        "figures": scorer.figures(scorer.pool(completed)) if completed else {},
        "score": tally.score() if ranked_by == "score" else None,
        "intervals": {name: tally.interval(name) for name in scored},
        "headlines": headlines,
        "repeats": _repeats(scorer, runs, headlines),
        "strata": _strata(tally, contents, headlines),
        "latency": _latency(outputs, contents),
        "aborted": [
            {"recording": number, "repeat": output.repeat, "cause": output.cause}
            for number, repeats in enumerate(outputs, 1)
            for output in repeats
            if output.cause
        ],
        "counters": {
            "columns": ["recording", "repeat", *names],
            "rows": [
                [number, repeat, *(counters[name] for name in names)]
                for number, repeats in enumerate(runs, 1)
                for repeat, counters in enumerate(repeats, 1)
                if counters
            ],
        },
    }


def _repeats(scorer: Scorer, runs: Sequence[Sequence[Counters | None]], measures: list[str]) -> dict[str, Any]:
    tallies = [
        Tally.of([[counters] for counters in repeat], scorer.counter_names, scorer.rates, scorer.setting.protocol)
        for repeat in zip(*runs, strict=True)
    ]
    values = {measure: [tally.value(measure) for tally in tallies] for measure in measures}
    known = {measure: [value for value in each if value is not None] for measure, each in values.items()}
    return {
        measure: {"values": values[measure], "spread": max(each) - min(each) if len(each) > 1 else None}
        for measure, each in known.items()
    }


def _strata(tally: Tally, contents: Contents, measures: list[str]) -> list[dict[str, Any]]:
    table = pd.DataFrame([recording.groups() for recording in contents.corpus.manifest.recordings]).fillna("not stated")
    rows = []
    for stratum in table.columns:
        for value, recordings in table.groupby(stratum).indices.items():
            part = tally.select(recordings)
            rows.append(
                {
                    "stratum": stratum,
                    "value": value,
                    "recordings": len(recordings),
                    "completed": int(part.columns["runs.completed"].sum()),
                    "values": {measure: part.value(measure) for measure in measures},
                    "intervals": {measure: part.interval(measure) for measure in measures},
                }
            )
    return rows


def _latency(outputs: Sequence[Sequence[Output]], contents: Contents) -> dict[str, Any] | None:
    timed = [
        (output.latency_seconds, reference.duration_seconds)
        for repeats, reference in zip(outputs, contents.references, strict=True)
        for output in repeats
        if output.status == "completed" and output.latency_seconds is not None
    ]
    if not timed:
        return None
    lengths = [length for _, length in timed if length]
    seconds = np.percentile([latency for latency, _ in timed], _PERCENTILES)
    return {
        "outputs": len(timed),
        "seconds": {str(percentile): float(value) for percentile, value in zip(_PERCENTILES, seconds, strict=True)},
        "audio_seconds": [float(value) for value in np.percentile(lengths, [0, 50, 100])] if lengths else None,
    }


def leaderboard(names: list[str], tallies: list[Tally], ranked_by: str | None) -> dict[str, Any]:
    """Results in order, each with its range of ranks. Those with no value of the measure come last, unranked."""
    values = {name: tally.value(ranked_by) if ranked_by else None for name, tally in zip(names, tallies, strict=True)}
    ranked = [(name, tally) for name, tally in zip(names, tallies, strict=True) if values[name] is not None]
    comparisons = []
    if ranked_by and ranked:
        sign = -1 if tallies[0].higher_is_better(ranked_by) else 1
        ranked.sort(key=lambda entry: sign * round(values[entry[0]] or 0, 9))
        comparisons = compare_all([tally for _, tally in ranked], ranked_by)
    ranks = rank_ranges(len(ranked), comparisons)
    return {
        "results": [{"name": name, "rank": rank} for (name, _), rank in zip(ranked, ranks, strict=True)]
        + [{"name": name, "rank": None} for name in names if values[name] is None],
        "comparisons": {
            "columns": ["first", "second", "recordings", "difference", "p_value", "better"],
            "rows": comparisons,
        },
        "other_weights": _under_other_weights(dict(ranked)) if ranked_by == "score" and len(ranked) > 1 else [],
    }


def _under_other_weights(tallies: dict[str, Tally]) -> list[dict[str, Any]]:
    points = {name: tally.score() or {} for name, tally in tallies.items()}
    orders = []
    for weights in next(iter(tallies.values())).protocol.score.other_weights:
        totals = {name: round(score.total(parts, weights), 9) for name, parts in points.items()}
        order = sorted(totals, key=totals.__getitem__, reverse=True)
        orders.append({"weights": dict(weights), "order": order, "same": order == list(tallies)})
    return orders
