"""The order of a corpus's results: by the track's measure, and by their severe errors.

The tallies count an aborted recording as delivered empty, so that holding an output back wins nothing.
"""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

from scribeindex.results import schema, score
from scribeindex.results.comparison import PairedTest, best_first, compare_all, rank_ranges
from scribeindex.results.intervals import grouped, resampled_sums
from scribeindex.results.tally import Tally


class Leaderboard(NamedTuple):
    """The part of `corpus.json` that depends on all results together."""

    results: list[schema.Ranked]
    comparisons: schema.Table
    other_weights: list[schema.Reweighted]
    floors: list[schema.Floor]
    safety: schema.Safety | None


def ranking_measures(ranked_by: str | None) -> list[str]:
    """All measures that `leaderboard` reads."""
    return [ranked_by, score.SEVERE_RATE] if ranked_by else [score.SEVERE_RATE]


def leaderboard(tallies: Mapping[str, Tally], ranked_by: str | None) -> Leaderboard:
    """Results in order, each with its range of ranks. Those with no value of the measure come last, unranked."""
    ranked = _ranked(tallies, ranked_by) if ranked_by else {}
    comparisons = compare_all(list(ranked.values()), ranked_by) if ranked_by else []
    ranks = dict(zip(ranked, rank_ranges(len(ranked), comparisons), strict=True))
    in_order, has_scores = {**ranked, **tallies}, ranked_by == "score" and len(ranked) > 1
    return Leaderboard(
        [schema.Ranked(name=name, rank=ranks.get(name)) for name in in_order],
        _table(comparisons),
        _under_other_weights(ranked) if has_scores else [],
        floors(ranked) if has_scores else [],
        safety(in_order),
    )


def safety(tallies: Mapping[str, Tally]) -> schema.Safety | None:
    """Rank the systems by their rate of severe errors. None where no system has one.

    The comparisons' indices refer to `tallies`.
    """
    ranked = _ranked(tallies, score.SEVERE_RATE)
    if not ranked:
        return None
    comparisons = compare_all(list(tallies.values()), score.SEVERE_RATE)
    comparisons = [each for each in comparisons if each.difference is not None]
    unranked = len(tallies) - len(ranked)
    ranges = zip(tallies, rank_ranges(len(tallies), comparisons), strict=True)
    ranks = {name: (best, worst - unranked) for name, (best, worst) in ranges}
    safest = [name for name in ranked if ranks[name][0] == 1]
    return schema.Safety(
        measure=score.SEVERE_RATE,
        results=[
            schema.SafetyRank(
                name=name, rank=ranks[name], value=tally.ratio(score.SEVERE_RATE).estimate(), first_in=share
            )
            for (name, tally), share in zip(ranked.items(), _shares_of_first_place(ranked), strict=True)
        ],
        safest=safest,
        verdict="alone" if len(ranked) == 1 else "open" if safest == [*ranked] else "group" if safest[1:] else "one",
        comparisons=_table(comparisons),
    )


def floors(tallies: Mapping[str, Tally]) -> list[schema.Floor]:
    """The parts of the score that are 0 for several systems."""
    points = {name: tally.score() or {} for name, tally in tallies.items()}
    at_zero = {part: [name for name in tallies if points[name].get(part) == 0] for part in score.INPUTS}
    return [
        schema.Floor(part=part, measure=measure, values={name: tallies[name].value(measure) for name in at_zero[part]})
        for part, measure in score.INPUTS.items()
        if len(at_zero[part]) > 1
    ]


def _ranked(tallies: Mapping[str, Tally], measure: str) -> dict[str, Tally]:
    names = list(tallies)
    return {names[index]: tallies[names[index]] for index in best_first(list(tallies.values()), measure)}


def _table(comparisons: list[PairedTest]) -> schema.Table:
    return schema.Table(columns=list(PairedTest._fields), rows=list(map(list, comparisons)))


def _shares_of_first_place(tallies: Mapping[str, Tally]) -> list[float]:
    """In what share of the bootstrap's resamples each has the fewest severe errors. Those that tie split it."""
    settings = next(iter(tallies.values())).protocol.statistics
    ratios = [tally.ratio(score.SEVERE_RATE) for tally in tallies.values()]
    errors = resampled_sums([grouped(ratio.numerator) for ratio in ratios], settings)
    words = resampled_sums([grouped(ratio.denominator) for ratio in ratios], settings)
    rates = np.round(errors / np.maximum(words, 1), 9)
    is_first = rates == rates.min(axis=0)
    return [float(share) for share in (is_first / is_first.sum(axis=0)).mean(axis=1)]


def _under_other_weights(tallies: dict[str, Tally]) -> list[schema.Reweighted]:
    """A sensitivity analysis: the order of the systems under each of the protocol's other weights."""
    points = {name: tally.score() or {} for name, tally in tallies.items()}
    orders = []
    for weights in next(iter(tallies.values())).protocol.score.other_weights:
        totals = {name: round(score.total(parts, weights), 9) for name, parts in points.items()}
        order = sorted(totals, key=totals.__getitem__, reverse=True)
        orders.append(schema.Reweighted(weights=dict(weights), order=order, same=order == list(tallies)))
    return orders
