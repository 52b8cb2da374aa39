"""One system's counters by recording. Every interval, stratum and comparison is derived from these."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, Self

import numpy as np

from scribeindex.corpus.protocol import Protocol
from scribeindex.model import Counters, Rate
from scribeindex.results import score
from scribeindex.results.intervals import Ratio, Values, interval, plausible_values, tails

Interval = tuple[float, float]


@dataclass(frozen=True)
class Tally:
    # Each counter's value for each recording, with its repeats summed. An aborted run adds only to "runs.total".
    columns: Mapping[str, Values]
    rates: Mapping[str, Rate]
    protocol: Protocol

    @classmethod
    def of(
        cls,
        runs: Sequence[Sequence[Counters | None]],
        names: Sequence[str],
        rates: Mapping[str, Rate],
        protocol: Protocol,
    ) -> Self:
        """`runs` holds, for each recording, the counters of each repeat, or None where it was aborted."""
        table = np.zeros((len(runs), len(names) + 2))
        for row, repeats in zip(table, runs, strict=True):
            for counters in filter(None, repeats):
                row[:-1] += [*(counters[name] for name in names), 1]
            row[-1] = len(repeats)
        columns = dict(zip([*names, "runs.completed", "runs.total"], table.T, strict=True))
        return cls(columns, {**rates, "runs.completion": score.COMPLETION}, protocol)

    def select(self, recordings: Any) -> Self:
        return replace(self, columns={name: values[recordings] for name, values in self.columns.items()})

    def has(self, measure: str) -> bool:
        """Whether `measure`, which is "score" or a rate's name, is scored here."""
        return all(name in self.columns for rate in self._inputs(measure) for side in rate.weights() for name in side)

    def _inputs(self, measure: str) -> list[Rate]:
        unscored = Rate(measure, measure, measure, measure)
        return [self.rates.get(name, unscored) for name in (score.INPUTS.values() if measure == "score" else [measure])]

    def ratio(self, name: str) -> Ratio:
        rate = self.rates[name]
        above, below = rate.sides(self.columns)
        if rate.kind == "events":
            return Ratio(above, below, "amount", max(rate.weights()[0].values()))
        return Ratio(above, below, "amount" if rate.unit is not None else "share" if rate.kind == "share" else "count")

    def value(self, measure: str) -> float | None:
        if not self.has(measure):
            return None
        if measure != "score":
            return self.ratio(measure).estimate()
        points = self.score()
        return points["total"] if points else None

    def score(self) -> dict[str, float] | None:
        sums = {name: float(values.sum()) for name, values in self.columns.items()}
        return score.score_of(sums, self.rates, self.protocol) if self.has("score") else None

    def interval(self, measure: str) -> Interval | None:
        settings = self.protocol.statistics
        if (estimate := self.value(measure)) is None:
            return None
        if measure != "score":
            return interval(self.ratio(measure), settings)
        draws = {}
        for stream, name in enumerate(score.INPUTS.values()):
            draws[name] = plausible_values(self.ratio(name), settings, stream)
            if draws[name] is None and self.rates[name].unit is not None:
                draws[name] = self._sparse_amounts(name, stream)
            if draws[name] is None:
                return None
        low, high = np.quantile(self._total(draws), tails(settings))
        return min(float(low), estimate), max(float(high), estimate)

    def _sparse_amounts(self, name: str, stream: int) -> Values | None:
        """Rework in too few recordings for an interval: the share of recordings with any, times the most seen."""
        ratio = self.ratio(name)
        measured = ratio.below > 0
        affected = Ratio((ratio.above > 0).astype(float), measured.astype(float), "share")
        shares = plausible_values(affected, self.protocol.statistics, stream)
        return None if shares is None else shares * (ratio.above[measured] / ratio.below[measured]).max()

    def _total(self, rates: Mapping[str, Any]) -> Values:
        points: Values = score.total(score.parts(rates, self.protocol, np.clip), self.protocol.score.weights)
        return points

    def jackknife(self, measure: str, recordings: Any) -> tuple[float, Values]:
        """`measure` on `recordings`, and with each of them left out in turn. Completion counts as perfect."""
        values = {}
        for name in score.INPUTS.values() if measure == "score" else [measure]:
            above, below = (np.append(0.0, side[recordings]) for side in self.ratio(name)[:2])
            with np.errstate(all="ignore"):
                values[name] = (above.sum() - above) / (below.sum() - below)
        estimates = self._total(values | {"runs.completion": 1.0}) if measure == "score" else values[measure]
        return float(estimates[0]), estimates[1:]

    def higher_is_better(self, measure: str) -> bool:
        return measure == "score" or self.rates[measure].better == "higher"
