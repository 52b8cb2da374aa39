"""The order of a corpus's results."""

from typing import Any

from scribeindex.results import score
from scribeindex.results.comparison import compare_all, rank_ranges
from scribeindex.results.tally import Tally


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
