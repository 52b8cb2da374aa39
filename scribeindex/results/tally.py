"""One system's counters by recording, as the counts table gives them. Intervals and comparisons rest on these."""

from collections.abc import Mapping, Sequence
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
    """One system's counters by recording. A measure is "score" or the name of a rate, such as "facts.f1"."""

    # Each counter's value for each recording, with its repeats summed.
    columns: Mapping[str, Values]
    rates: Mapping[str, Rate]
    protocol: Protocol

    @property
    def recordings(self) -> int:
        return len(self.columns["runs.total"])

    def select(self, recordings: Any) -> Self:
        """The tally of some recordings, given by their indices."""
        return replace(self, columns={name: values[recordings] for name, values in self.columns.items()})

    def only(self, measures: Sequence[str]) -> Self:
        """A copy with no more counters than these measures need, whichever way the undecided cases go."""
        views = self, self.if_undecided("wrong"), self.if_undecided("right")
        needed = {"runs.total"}.union(*(view._counters_behind(measure) for view in views for measure in measures))
        return replace(self, columns={name: values.copy() for name, values in self.columns.items() if name in needed})

    def has_undecided(self, measure: str) -> bool:
        """Whether undecided cases could move this measure."""
        worst, best = self.if_undecided("wrong"), self.if_undecided("right")
        return any(worst.value(name) != best.value(name) for name in score.rates_behind(measure))

    def if_undecided(self, decision: Decision) -> Self:
        """As if every undecided case had this verdict."""
        return replace(self, rates=undecided.rates_if(decision, self.rates))

    def has(self, measure: str) -> bool:
        """Whether `measure`, which is "score" or a rate's name, is scored here."""
        return self.columns.keys() >= self._counters_behind(measure)

    def _counters_behind(self, measure: str) -> set[str]:
        unscored = Rate(measure, measure, measure, measure)
        rates = [self.rates.get(name, unscored) for name in score.rates_behind(measure)]
        return {name for rate in rates for side in rate.weights() for name in side}

    def ratio(self, name: str) -> Ratio:
        """A rate's numerator and denominator for each recording."""
        rate = self.rates[name]
        numerator, denominator = rate.sides(self.columns)
        if rate.kind == "events":
            return Ratio(numerator, denominator, "amount", max(rate.weights()[0].values()))
        return Ratio(
            numerator, denominator, "amount" if rate.unit is not None else "share" if rate.kind == "share" else "count"
        )

    def value(self, measure: str) -> float | None:
        """The pooled value of a measure. None where it is not scored or undefined."""
        if not self.has(measure):
            return None
        if measure != "score":
            return self.ratio(measure).estimate()
        points = self.score()
        return points["total"] if points else None

    def score(self) -> dict[str, float] | None:
        """The score's total and parts. None where it is not scored."""
        if not self.has("score"):
            return None
        sums = {name: float(self.columns[name].sum()) for name in self._counters_behind("score")}
        return score.score_of(sums, self.rates, self.protocol)

    def interval(self, measure: str) -> Interval | None:
        """The confidence interval. The score's comes from joint draws of the rates behind its parts."""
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
        """Cautious draws for rework in too few recordings: the share of affected ones, times the highest rate seen."""
        ratio = self.ratio(name)
        measured = ratio.denominator > 0
        affected = Ratio((ratio.numerator > 0).astype(float), measured.astype(float), "share")
        shares = plausible_values(affected, self.protocol.statistics, stream)
        return None if shares is None else shares * (ratio.numerator[measured] / ratio.denominator[measured]).max()

    def _total(self, rates: Mapping[str, Any]) -> Values:
        points: Values = score.total(score.parts(rates, self.protocol, np.clip), self.protocol.score.weights)
        return points

    def merit(self, measure: str) -> tuple[float, ...]:
        """A sort key, with higher as better. Equal scores are ordered by their unclamped parts."""
        if (value := self.value(measure)) is None:
            return ()
        if measure != "score":
            return (round(value if self.higher_is_better(measure) else -value, 9),)
        unclamped = score.unclamped_parts({name: self.value(name) for name in score.INPUTS.values()}, self.protocol)
        return round(value, 9), round(score.total(unclamped, self.protocol.score.weights), 9)

    def higher_is_better(self, measure: str) -> bool:
        return measure == "score" or self.rates[measure].better == "higher"
