"""A result's statistics. They are made from plain data, so that a worker can make them and the cache keep them."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np

from scribeindex.model import Counters
from scribeindex.results.cache import Made
from scribeindex.results.layout import rounded
from scribeindex.results.recipe import Recipe, scorer_here
from scribeindex.results.scoring import Scorer
from scribeindex.results.tally import Tally
from scribeindex.sclite.summary import sys_rows

_HEADLINES = ("score", "facts.f1", "severity.affected_share", "words.rate")
_PERCENTILES = (0, 25, 50, 75, 90, 95, 100)


def summarise(recipe: Recipe, versions: Mapping[str, str], run: Mapping[str, Any]) -> Made:
    """`run` holds each recording's `groups`, `seconds`, `outputs` and `speakers`, and by number the `counters`."""
    by_number: dict[int, list[Counters | None]] = run["counters"]
    runs = list(by_number.values())
    completed = [
        (number, repeat, counters)
        for number, repeats in by_number.items()
        for repeat, counters in enumerate(repeats, 1)
        if counters
    ]
    scorer = scorer_here(recipe, versions)
    scorer.adopt(counters for _, _, counters in completed)
    names, ranked_by = scorer.counter_names, scorer.setting.track.ranked_by
    tally = Tally.of(runs, names, scorer.rates, scorer.setting.protocol)
    scored = ["score"] * (ranked_by == "score") + list(tally.rates)
    red_lines = "red_lines.per_10000_words" if None in run["seconds"] else "red_lines.per_hour"
    # A track that ranks nothing gets no accuracy figure at the head of its pages.
    wanted = [ranked_by, *_HEADLINES, red_lines] if ranked_by else [red_lines]
    headlines = [name for name in dict.fromkeys(wanted) if name in scored and tally.has(name)]
    outputs = [
        output | {"recording": number, "repeat": repeat}
        for number in by_number
        for repeat, output in enumerate(run["outputs"][number - 1], 1)
    ]
    summary: dict[str, Any] = rounded(
        {
            "runs": {
                "recordings": len(runs),
                "total": len(outputs),
                "completed": len(completed),
                "completion": tally.value("runs.completion"),
            },
            "figures": scorer.figures(scorer.pool([counters for _, _, counters in completed])) if completed else {},
            "score": tally.score() if ranked_by == "score" else None,
            "intervals": {name: tally.interval(name) for name in scored},
            "headlines": headlines,
            "repeats": _repeats(scorer, runs, headlines),
            "strata": _strata(tally, [run["groups"][number - 1] for number in by_number], headlines),
            "latency": _latency(outputs, run["seconds"]),
            "aborted": [
                {key: each[key] for key in ("recording", "repeat", "cause")} for each in outputs if each["cause"]
            ],
            "counters": {
                "columns": ["recording", "repeat", *names],
                "rows": [[number, repeat, *(each[name] for name in names)] for number, repeat, each in completed],
            },
        }
    )
    if run["speakers"] and completed and "words" in versions:
        summary["speakers"] = sys_rows((run["speakers"][number - 1], _words(each)) for number, _, each in completed)
    return Made(summary)


def _words(counters: Counters) -> Counters:
    return {name.removeprefix("words."): value for name, value in counters.items() if name.startswith("words.")}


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


def _strata(tally: Tally, groups: list[dict[str, str]], measures: list[str]) -> list[dict[str, Any]]:
    import pandas as pd

    table = pd.DataFrame(groups).fillna("not stated")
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


def _latency(outputs: list[dict[str, Any]], audio_seconds: list[float | None]) -> dict[str, Any] | None:
    timed = [output for output in outputs if not output["cause"] and output["latency"] is not None]
    if not timed:
        return None
    lengths = [length for output in timed if (length := audio_seconds[output["recording"] - 1])]
    seconds = np.percentile([output["latency"] for output in timed], _PERCENTILES)
    return {
        "outputs": len(timed),
        "seconds": {str(percentile): float(value) for percentile, value in zip(_PERCENTILES, seconds, strict=True)},
        "audio_seconds": [float(value) for value in np.percentile(lengths, [0, 50, 100])] if lengths else None,
    }
