"""One system's counters by recording, as the counts table gives them. Intervals and comparisons rest on these."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any, Self

import numpy as np

from scribeindex.corpus.protocol import Protocol
from scribeindex.corpus.verdicts import Decision
from scribeindex.model import Rate
from scribeindex.results import score, undecided
from scribeindex.results.intervals import Ratio, Values, interval, plausible_values, tails

Interval = tuple[float, float]


@dataclass(frozen=True)
class Tally:
    # Each counter's value for each recording, with its repeats summed. An aborted run adds only to "runs.total".
    columns: Mapping[str, Values]
    rates: Mapping[str, Rate]
    protocol: Protocol

    @property
    def recordings(self) -> int:
        return len(self.columns["runs.total"])

    def select(self, recordings: Any) -> Self:
        return replace(self, columns={name: values[recordings] for name, values in self.columns.items()})

    @property
    def has_undecided(self) -> bool:
        return undecided.COUNTER in self.columns and bool(self.columns[undecided.COUNTER].any())

    def if_undecided(self, decision: Decision) -> Self:
        """As if every undecided case had this verdict."""
        return replace(self, rates=undecided.rates_if(decision, self.rates)) if self.has_undecided else self

    def has(self, measure: str) -> bool:
        """Whether `measure`, which is "score" or a rate's name, is scored here."""
        return all(name in self.columns for rate in self._inputs(measure) for side in rate.weights() for name in side)

    def _inputs(self, measure: str) -> list[Rate]:
        unscored = Rate(measure, measure, measure, measure)
        return [self.rates.get(name, unscored) for name in (score.INPUTS.values() if measure == "score" else [measure])]

    def ratio(self, name: str) -> Ratio:
        rate = self.rates[name]
        numerator, denominator = rate.sides(self.columns)
        if rate.kind == "events":
            return Ratio(numerator, denominator, "amount", max(rate.weights()[0].values()))
        return Ratio(
            numerator, denominator, "amount" if rate.unit is not None else "share" if rate.kind == "share" else "count"
        )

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
        measured = ratio.denominator > 0
        affected = Ratio((ratio.numerator > 0).astype(float), measured.astype(float), "share")
        shares = plausible_values(affected, self.protocol.statistics, stream)
        return None if shares is None else shares * (ratio.numerator[measured] / ratio.denominator[measured]).max()

    def _total(self, rates: Mapping[str, Any]) -> Values:
        points: Values = score.total(score.parts(rates, self.protocol, np.clip), self.protocol.score.weights)
        return points

    def jackknife(self, measure: str, recordings: Any) -> tuple[float, Values]:
        """`measure` on `recordings`, and with each of them left out in turn. Completion counts as perfect."""
        values = {}
        for name in score.INPUTS.values() if measure == "score" else [measure]:
            numerator, denominator = (np.append(0.0, side[recordings]) for side in self.ratio(name)[:2])
            with np.errstate(all="ignore"):
                values[name] = (numerator.sum() - numerator) / (denominator.sum() - denominator)
        estimates = self._total(values | {"runs.completion": 1.0}) if measure == "score" else values[measure]
        return float(estimates[0]), estimates[1:]

    def higher_is_better(self, measure: str) -> bool:
        return measure == "score" or self.rates[measure].better == "higher"
