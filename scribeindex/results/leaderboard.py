"""The order of a corpus's results."""

from collections.abc import Mapping
from typing import NamedTuple

from scribeindex.results import schema, score
from scribeindex.results.comparison import Comparison, compare_all, rank_ranges
from scribeindex.results.tally import Tally


class Leaderboard(NamedTuple):
    results: list[schema.Ranked]
    comparisons: schema.Table
    other_weights: list[schema.Reweighted]


def leaderboard(tallies: Mapping[str, Tally], ranked_by: str | None) -> Leaderboard:
    """Results in order, each with its range of ranks. Those with no value of the measure come last, unranked."""
    ranked = _best_first(tallies, ranked_by) if ranked_by else {}
    comparisons = compare_all(list(ranked.values()), ranked_by) if ranked_by else []
    ranks = dict(zip(ranked, rank_ranges(len(ranked), comparisons), strict=True))
    return Leaderboard(
        [schema.Ranked(name=name, rank=ranks.get(name)) for name in {**ranked, **tallies}],
        schema.Table(columns=list(Comparison._fields), rows=list(map(list, comparisons))),
        _under_other_weights(ranked) if ranked_by == "score" and len(ranked) > 1 else [],
    )


def _best_first(tallies: Mapping[str, Tally], measure: str) -> dict[str, Tally]:
    """Of two with the same figure, the one that has less to lose by its undecided cases comes first."""
    losses = {
        name: (_loss(tally, measure), _loss(tally.if_undecided("wrong"), measure))
        for name, tally in tallies.items()
        if tally.value(measure) is not None
    }
    return {name: tallies[name] for name in sorted(losses, key=losses.__getitem__)}


def _loss(tally: Tally, measure: str) -> float:
    value = tally.value(measure) or 0
    return round(-value if tally.higher_is_better(measure) else value, 9)


def _under_other_weights(tallies: dict[str, Tally]) -> list[schema.Reweighted]:
    points = {name: tally.score() or {} for name, tally in tallies.items()}
    orders = []
    for weights in next(iter(tallies.values())).protocol.score.other_weights:
        totals = {name: round(score.total(parts, weights), 9) for name, parts in points.items()}
        order = sorted(totals, key=totals.__getitem__, reverse=True)
        orders.append(schema.Reweighted(weights=dict(weights), order=order, same=order == list(tallies)))
    return orders
