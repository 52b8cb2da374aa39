"""Cuts a reference and an output into rows that stand side by side, with their findings marked."""

import re
from bisect import bisect_right
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import pairwise
from typing import Any, NamedTuple

from scribeindex.model import Span
from scribeindex.text.alignment import Alignment
from scribeindex.text.tokens import split_at_spaces

_MIN_ROW_CHARACTERS = 140
_MAX_ROW_CHARACTERS = 500
_NOT_WORD = re.compile(r"\W+")
# Where marks overlap, the later one here shows.
_STRENGTH = ("substitution", "deletion", "insertion", "other", "editorial", "relevant", "severe")


class Mark(NamedTuple):
    span: Span
    style: str
    # The number of the finding in the page's list, if it is listed.
    number: int | None = None


class Piece(NamedTuple):
    text: str
    style: str | None
    # The listed findings that end here.
    numbers: tuple[int, ...]


def rows(reference: str, output: str, marks: Sequence[Iterable[Mark]]) -> list[tuple[list[Piece], list[Piece]]]:
    """`marks` holds the reference's marks and the output's."""
    cuts = list(_cuts(reference, output))
    sides = [_pieces(text, [cut[side] for cut in cuts], marks[side]) for side, text in enumerate((reference, output))]
    return list(zip(*sides, strict=True))


def _cuts(reference: str, output: str) -> Iterator[Span]:
    """Places where both texts have the same word, and the reference starts a sentence or a line."""
    ours, theirs = split_at_spaces(reference), split_at_spaces(output)
    bare = [[_NOT_WORD.sub("", word).lower() for word in tokens.words] for tokens in (ours, theirs)]
    last = 0
    yield 0, 0
    for kind, start, stop, output_start, _ in Alignment(*bare).stretches():
        for index in range(max(start, 1), stop) if kind == "equal" else ():
            length = ours.starts[index] - last
            sentence = length > _MIN_ROW_CHARACTERS and ours.words[index - 1][-1] in ".?!"
            if sentence or length > _MAX_ROW_CHARACTERS or (length > 40 and "\n\n" in ours.gap(index)):
                last = ours.starts[index]
                yield last, theirs.starts[output_start + index - start]
    yield len(reference), len(output)


def _pieces(text: str, cuts: list[int], marks: Iterable[Mark]) -> list[list[Piece]]:
    marks = sorted(marks, key=lambda mark: _STRENGTH.index(mark.style))
    borders = sorted({*cuts, *(min(max(place, 0), len(text)) for mark in marks for place in mark.span)})
    styles: list[str | None] = [None] * len(borders)
    numbers: dict[int, tuple[int, ...]] = {}
    for (start, end), style, number in marks:
        first, last = bisect_right(borders, start) - 1, bisect_right(borders, end) - 1
        styles[first:last] = [style] * (last - first)
        if number:
            numbers[borders[last]] = (*numbers.get(borders[last], ()), number)
    result: list[list[Piece]] = [[] for _ in cuts[1:]]
    if 0 in numbers:
        result[0].append(Piece("", None, numbers[0]))
    for index, (start, end) in enumerate(pairwise(borders)):
        row = min(bisect_right(cuts, start), len(result)) - 1
        result[row].append(Piece(text[start:end], styles[index], numbers.get(end, ())))
    return result


def marked(texts: Mapping[str, str], output: Mapping[str, Any]) -> dict[str, Any]:
    """For one output's evidence: its listed findings, and a comparison with each text that findings point into."""
    listed = [
        finding | {"metric": metric}
        for metric, findings in output["findings"].items()
        for finding in findings
        if metric != "words"
    ]
    listed.sort(
        key=lambda each: (each["metric"] == "rework", -_STRENGTH.index(each.get("severity", "other")), each["output"])
    )
    marks: dict[str, tuple[list[Mark], list[Mark]]] = {}
    for number, finding in [*enumerate(listed, 1), *((None, each) for each in output["findings"].get("words", ()))]:
        basis = "target" if texts["target"] == texts["transcript"] else finding["basis"]
        if number:
            finding["number"] = number
            finding["words"] = texts[basis][slice(*finding["reference"])], output["text"][slice(*finding["output"])]
        # Rework sites cover the other findings, so they are listed and not marked.
        if finding.get("metric") != "rework":
            style = finding.get("severity", "other") if number else finding["type"]
            for side, key in zip(marks.setdefault(basis, ([], [])), ("reference", "output"), strict=True):
                side.append(Mark(finding[key], style, number))
    shown = sorted(marks.items()) or [("target", ([], []))]
    return {"listed": listed, "comparisons": {basis: rows(texts[basis], output["text"], both) for basis, both in shown}}
