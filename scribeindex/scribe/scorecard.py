"""Weighs an objection as a clinical score weighs a patient: each sign has points, and their sum has cut-offs."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import NamedTuple

from scribeindex.scribe.objections import Objection
from scribeindex.storage import packaged_yaml

PATH = Path(__file__).with_name("scorecard.yaml")
# The points that every objection of a table starts with.
BASE = "base"


class Scorecard(NamedTuple):
    """A linear model with integer points for each feature, and thresholds for an error and an undecided case."""

    error_from: int
    undecided_from: int
    # For each ground of objection, the points of its signs.
    tables: Mapping[str, Mapping[str, int]]

    def points(self, objection: Objection) -> int:
        table = self.tables[objection.ground]
        return table[BASE] + sum(table[sign] for sign in objection.signs if sign in table)


@cache
def scorecard() -> Scorecard:
    """The points and thresholds that ship with the package."""
    data = packaged_yaml(PATH)
    tables = {ground: {sign: int(points) for sign, points in table.items()} for ground, table in data["tables"].items()}
    return Scorecard(int(data["error_from"]), int(data["undecided_from"]), tables)
