"""Which systems differ: paired tests, Holm's correction, and ranks as ranges."""

from collections.abc import Sequence
from itertools import combinations
from typing import NamedTuple

import numpy as np
from scipy.special import stdtr

from scribeindex.results.tally import Tally


class Comparison(NamedTuple):
    first: int
    second: int
    recordings: int
    # First less second, on the recordings that both completed.
    difference: float | None
    # With the undecided cases against the leader, and after Holm's correction for all pairs of the table.
    p_value: float
    # The better system's index, or None where the data cannot tell them apart.
    better: int | None


def paired_test(first: Tally, second: Tally, measure: str) -> tuple[int, float | None, float]:
    """The recordings that both completed, the difference on them, and the p-value of a jackknife t-test."""
    shared = (first.columns["runs.completed"] > 0) & (second.columns["runs.completed"] > 0)
    count = int(shared.sum())
    if not count or not (first.has(measure) and second.has(measure)):
        return count, None, 1.0
    (whole, left_out), (other_whole, other_left_out) = (tally.jackknife(measure, shared) for tally in (first, second))
    difference, differences = whole - other_whole, left_out - other_left_out
    if not np.isfinite(difference):
        return count, None, 1.0
    if count < 2 or abs(difference) < 1e-12 or not np.isfinite(differences).all():
        return count, difference, 1.0
    error = np.sqrt((count - 1) * differences.var())
    p_value = 2 * stdtr(count - 1, -abs(difference) / error) if error > 0 else 0.0
    # Even if every recording favours one side, chance does that once in 2^(n-1) times.
    return count, difference, max(float(p_value), 0.5 ** (count - 1))


def cautious_test(first: Tally, second: Tally, measure: str) -> tuple[int, float | None, float]:
    """The paired test, but a lead counts only if it holds however the undecided cases are decided."""
    count, difference, p_value = paired_test(first, second, measure)
    if not difference or not (first.has_undecided or second.has_undecided):
        return count, difference, p_value
    is_higher_better = first.higher_is_better(measure)
    leader, other = (first, second) if (difference > 0) == is_higher_better else (second, first)
    _, least, least_p_value = paired_test(leader.if_undecided("wrong"), other.if_undecided("right"), measure)
    still_leads = least is not None and (least > 0) == is_higher_better
    return count, difference, max(p_value, least_p_value) if still_leads else 1.0


def holm(p_values: Sequence[float]) -> list[float]:
    order = np.argsort(p_values, kind="stable")
    corrected = np.maximum.accumulate(np.asarray(p_values)[order] * np.arange(len(order), 0, -1))
    return [float(value) for value in np.minimum(corrected, 1)[order.argsort()]]


def compare_all(tallies: Sequence[Tally], measure: str) -> list[Comparison]:
    pairs = list(combinations(range(len(tallies)), 2))
    tests = [cautious_test(tallies[first], tallies[second], measure) for first, second in pairs]
    comparisons = []
    for pair, (count, difference, _), p_value in zip(pairs, tests, holm([test[2] for test in tests]), strict=True):
        tally, better = tallies[pair[0]], None
        if difference and p_value < 1 - tally.protocol.statistics.confidence:
            better = pair[0] if (difference > 0) == tally.higher_is_better(measure) else pair[1]
        comparisons.append(Comparison(*pair, count, difference, p_value, better))
    return comparisons


def rank_ranges(systems: int, comparisons: Sequence[Comparison]) -> list[tuple[int, int]]:
    """A system ranks below all that are surely better, and above all that are surely worse."""
    best, worst = [1] * systems, [systems] * systems
    for comparison in comparisons:
        if comparison.better is not None:
            worst[comparison.better] -= 1
            best[comparison.first + comparison.second - comparison.better] += 1
    return list(zip(best, worst, strict=True))
