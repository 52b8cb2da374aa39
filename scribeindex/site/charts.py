"""The geometry of the pictures. The templates draw them, as HTML and SVG that follow the page's colours."""

import math
from collections.abc import Iterable, Mapping, Sequence
from itertools import permutations
from typing import Any, NamedTuple

from markupsafe import Markup, escape

SHADES = 5
_LABEL_HEIGHT = 14
_LETTER_WIDTH = 6.6
_MAX_LETTERS = 40
_MANY_DOTS = 12
_CLEAR_GAP = 1.1
# Where a label may stand: its text anchor, and how far right of its dot and below it.
_SPOTS = (("start", 9, 0), ("end", -9, 0), ("middle", 0, -15), ("middle", 0, 15), ("start", -6, -15), ("start", -6, 15))
Box = tuple[float, float, float, float]


class Scale(NamedTuple):
    """An axis with its ticks, linear or logarithmic."""

    ticks: Sequence[float]
    logarithmic: bool = False

    def at(self, value: float, size: float = 100) -> float:
        """A value's position on an axis of this size."""
        ends = (value, self.ticks[0], self.ticks[-1])
        value, low, high = map(math.log, ends) if self.logarithmic else ends
        return round(size * min(max((value - low) / (high - low), 0), 1), 1)


def linear(values: Iterable[float | None], from_zero: bool = False) -> Scale:
    """A linear scale with a few round ticks that enclose the values."""
    known = [value for value in values if value is not None]
    if from_zero or not known:
        known.append(0)
    low, high = min(known), max(known)
    width = high - low or abs(high) or 1
    power = 10 ** math.floor(math.log10(width / 7))
    step = next(power * factor for factor in (1, 2, 5, 10) if width / (power * factor) <= 7)
    first, last = math.floor(round(low / step, 6)), math.ceil(round(high / step, 6))
    return Scale([round(tick * step, 9) for tick in range(first, max(last, first + 1) + 1)])


def spread_out(values: Sequence[float]) -> Scale:
    """A scale that is logarithmic where a few far values would press all others into a corner, and else linear."""
    low, high = min(values), max(values)
    if len(values) < 8 or not low > 0 or high / low < 4:
        return linear(values)
    powers = range(math.floor(math.log10(low)), math.ceil(math.log10(high)) + 1)
    ticks = [round(factor * 10.0**power, 9) for power in powers for factor in (1, 1.5, 2, 3, 5, 7)]
    first, last = max(tick for tick in ticks if tick <= low), min(tick for tick in ticks if tick >= high)
    return Scale([tick for tick in ticks if first <= tick <= last], logarithmic=True)


def shade(value: float, values: Sequence[float], lower_is_better: bool) -> int:
    """A value's shade in a heat map, from 0 for the best to SHADES - 1 for the worst."""
    low, high = min(values), max(values)
    worse = (value - low if lower_is_better else high - value) / (high - low) if high > low else 0
    return min(int(worse * SHADES), SHADES - 1)


class Point(NamedTuple):
    """One system's dot in a scatter plot."""

    name: str
    title: str
    x: float
    y: float


class Label(NamedTuple):
    """A dot's label, with its position."""

    name: str
    text: str
    x: float
    y: float
    anchor: str
    # One that does not fit among all dots is shown only where a filter has made room.
    fits: bool


class Scatter:
    """A scatter plot of two figures of which less is better. Labels are placed greedily, as many as fit."""

    width, height = 760, 340

    def __init__(self, points: Sequence[Point]) -> None:
        self.points = points
        self.across, self.up = spread_out([each.x for each in points]), spread_out([each.y for each in points])
        inverted = [
            (one, other) for one, other in permutations(points, 2) if one.x < other.x and one.y > _CLEAR_GAP * other.y
        ]
        # The first of the two looks better by x, and is the furthest behind by y.
        self.misleading = max(inverted, key=lambda pair: pair[0].y / (pair[1].y + pair[0].y), default=None)

    def place(self, point: Point) -> tuple[float, float]:
        return self.across.at(point.x, self.width), round(self.height - self.up.at(point.y, self.height), 1)

    def labels(self) -> list[Label]:
        dots = [(x - 5, y - 5, x + 5, y + 5) for x, y in map(self.place, self.points)]
        taken: list[Box] = []
        labels = []
        for point in dict.fromkeys([*(self.misleading or ()), *self.points]):
            (x, y), picked = self.place(point), point in (self.misleading or ())
            text = point.title if len(point.title) <= _MAX_LETTERS else f"{point.title[: _MAX_LETTERS - 1]}…"
            # Among many dots, only a label right beside its own can be told whose it is.
            spots = _SPOTS if picked or len(self.points) < _MANY_DOTS else _SPOTS[:2]
            boxes = {spot: _box(x + spot[1], y + spot[2], _LETTER_WIDTH * len(text), spot[0]) for spot in spots}
            hidden = {
                spot: sum(_overlap(box, dot) for dot in dots)
                for spot, box in boxes.items()
                if box[0] >= 0 and box[2] <= self.width and not any(_overlap(box, other) for other in taken)
            }
            spot = min(hidden, key=hidden.__getitem__, default=None)
            if spot and (picked or not hidden[spot]):
                taken.append(boxes[spot])
                fits = True
            else:
                spot, fits = _SPOTS[0] if boxes[_SPOTS[0]][2] <= self.width else _SPOTS[1], False
            labels.append(Label(point.name, text, round(x + spot[1], 1), round(y + spot[2] + 4, 1), spot[0], fits))
        return labels


def _box(x: float, y: float, width: float, anchor: str) -> Box:
    left = x - width * {"start": 0, "middle": 0.5, "end": 1}[anchor]
    return left, y - _LABEL_HEIGHT / 2, left + width, y + _LABEL_HEIGHT / 2


def _overlap(one: Box, other: Box) -> bool:
    return one[0] < other[2] and other[0] < one[2] and one[1] < other[3] and other[1] < one[3]


def lane(places: Iterable[Mapping[str, Any]]) -> Markup:
    """A strip's marks in a box of 1000 by 10, as a path for each system. What is set aside is a thin line."""
    marks: dict[tuple[bool, str], list[tuple[int, int]]] = {}
    for place in places:
        start, width = min(round(1000 * place["from"]), 994), max(round(1000 * (place["to"] - place["from"])), 6)
        marks.setdefault((not place["set_aside"], place["system"]), []).append((start, width))
    paths = []
    for (is_charged, system), found in sorted(marks.items()):
        top, height = (0, 10) if is_charged else (4, 2)
        outline = "".join(f"M{start} {top}h{width}v{height}H{start}z" for start, width in sorted(set(found)))
        kind = f'data-count="{len(found)}"' if is_charged else 'class="aside"'
        paths.append(f'<path data-system="{escape(system)}" {kind} d="{outline}"/>')
    return Markup("".join(paths))
