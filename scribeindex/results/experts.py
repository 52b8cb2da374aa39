"""Compares the rules' fact figures with experts' ratings of the same outputs."""

from collections.abc import Iterable, Mapping, Sequence
from statistics import fmean
from typing import NamedTuple

from scribeindex.corpus.ratings import Rating
from scribeindex.model import Rate
from scribeindex.results import schema
from scribeindex.results.counts import CountsRow
from scribeindex.results.layout import slug


class _Rated(NamedTuple):
    """One output's precision, recall and F1, by the experts and by the rules. The rules' are None where undefined."""

    experts: dict[str, float]
    rules: dict[str, float | None]


def compare_with_experts(
    rows: Iterable[CountsRow], ratings: Sequence[Mapping[str, Rating]], rates: Mapping[str, Rate]
) -> schema.Experts | None:
    """Both sides' mean figures for each run, and Spearman's correlation of their F1. None without ratings.

    `ratings` has those of each recording, by the name of the run.
    """
    by_result: dict[str, list[_Rated]] = {}
    for row in rows if "facts.f1" in rates and any(ratings) else ():
        rating = ratings[row.recording - 1].get(row.system)
        if rating and row.counters and row.repeat == 1:
            experts = rating.model_dump()
            rules = {figure: rates[f"facts.{figure}"].of(row.counters) for figure in experts}
            by_result.setdefault(slug(row.system), []).append(_Rated(experts, rules))
    if not by_result:
        return None
    both = _defined([output for outputs in by_result.values() for output in outputs], "f1")
    results = {
        name: {figure: _means(_defined(outputs, figure)) for figure in Rating.model_fields}
        for name, outputs in by_result.items()
    }
    return schema.Experts(results=results, outputs=len(both), correlation=_spearman(both))


def _defined(outputs: Iterable[_Rated], figure: str) -> list[tuple[float, float]]:
    return [(output.experts[figure], rules) for output in outputs if (rules := output.rules[figure]) is not None]


def _means(both: Sequence[tuple[float, float]]) -> schema.RatedFigure:
    experts, rules = map(fmean, zip(*both, strict=True)) if both else (None, None)
    return schema.RatedFigure(outputs=len(both), experts=experts, ours=rules)


def _spearman(both: Sequence[tuple[float, float]]) -> float | None:
    """Undefined where one side gives every output the same figure."""
    experts, rules = [each[0] for each in both], [each[1] for each in both]
    if len(set(experts)) < 2 or len(set(rules)) < 2:
        return None
    from scipy.stats import spearmanr

    return float(spearmanr(experts, rules).statistic)
