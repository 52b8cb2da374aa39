"""The counts table: one pandas frame of counters, from which pooled figures, repeats, strata and downloads follow.

Importing pandas takes longer than scoring a short pair, so import this module only where it is used.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple, Self

import pandas as pd

from scribeindex.corpus.protocol import Protocol
from scribeindex.model import Counters, Rate
from scribeindex.results.score import COMPLETION
from scribeindex.results.tally import Tally

KEYS = ["system", "recording", "repeat"]
_COMPLETED, _TOTAL = "runs.completed", "runs.total"
# A stratum's column starts with this, which no counter's name can.
_STRATUM = "stratum:"
_NOT_STATED = "not stated"


class CountsRow(NamedTuple):
    """One repeat of one recording by one system. Recordings and repeats count from 1."""

    system: str
    recording: int
    repeat: int
    # None where it was aborted.
    counters: Counters | None
    strata: Mapping[str, str] = {}


@dataclass(frozen=True)
class CountsTable:
    """A row for each `CountsRow`. An aborted run has 0 in every counter but "runs.total"."""

    frame: pd.DataFrame
    counter_names: Sequence[str]
    rates: Mapping[str, Rate]
    protocol: Protocol

    @classmethod
    def of(
        cls, rows: Iterable[CountsRow], counter_names: Sequence[str], rates: Mapping[str, Rate], protocol: Protocol
    ) -> Self:
        rows, aborted = list(rows), dict.fromkeys(counter_names, 0)
        columns: dict[str, list[object]] = {key: [getattr(row, key) for row in rows] for key in KEYS}
        for stratum in dict.fromkeys(stratum for row in rows for stratum in row.strata):
            columns[_STRATUM + stratum] = [row.strata.get(stratum, _NOT_STATED) for row in rows]
        for name in counter_names:
            columns[name] = [(row.counters or aborted)[name] for row in rows]
        columns[_COMPLETED] = [int(row.counters is not None) for row in rows]
        columns[_TOTAL] = [1] * len(rows)
        return cls(pd.DataFrame(columns), counter_names, rates, protocol)

    def of_system(self, name: str) -> Self:
        """A system that completed nothing has no counters, so that none of its figures reads as 0."""
        frame = self.frame[self.frame["system"] == name]
        return replace(self, frame=frame, counter_names=self.counter_names if frame[_COMPLETED].any() else [])

    @property
    def _summed(self) -> list[str]:
        return [*self.counter_names, _COMPLETED, _TOTAL]

    def pooled(self) -> dict[str, float]:
        """Each counter's sum. Whole numbers stay whole."""
        return {name: self.frame[name].to_numpy().sum().item() for name in self._summed}

    def tally(self) -> Tally:
        """The counters by recording, which is the unit of independence. Its repeats stay together."""
        sums = self.frame.groupby("recording")[self._summed].sum().to_numpy(dtype=float)
        columns = dict(zip(self._summed, sums.T, strict=True))
        return Tally(columns, {**self.rates, "runs.completion": COMPLETION}, self.protocol)

    def by_repeat(self) -> list[Self]:
        return [replace(self, frame=rows) for _, rows in self.frame.groupby("repeat")]

    def by_stratum(self) -> Iterator[tuple[str, str, Tally]]:
        """Each stratum with each of its values, and the tally of the recordings that have it."""
        tally, recordings = self.tally(), self.frame.drop_duplicates("recording").sort_values("recording")
        for column in (column for column in recordings.columns if column.startswith(_STRATUM)):
            for value, places in recordings.groupby(column).indices.items():
                yield column.removeprefix(_STRATUM), str(value), tally.select(places)

    def completed(self) -> pd.DataFrame:
        """The recording, the repeat and the counters of each completed output."""
        return self.frame.loc[self.frame[_COMPLETED] > 0, ["recording", "repeat", *self.counter_names]]
