"""Cuts a reference and an output into passages that stand side by side, with their findings marked."""

import string
from bisect import bisect_right
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from html import escape
from itertools import pairwise
from typing import Any, NamedTuple

from markupsafe import Markup

from scribeindex.model import Span
from scribeindex.text.multilingual import multilingual_tokeniser
from scribeindex.text.sentences import Break, breaks
from scribeindex.text.timing import facing_indices
from scribeindex.text.tokens import Tokens

_MIN_CHARACTERS = 140
_MAX_CHARACTERS = 500
# Where marks overlap, the later one here shows.
_STRENGTH = ("substitution", "deletion", "insertion", "undecided", "other", "editorial", "relevant", "red", "severe")


class Highlight(NamedTuple):
    """A span to mark, with its CSS class."""

    span: Span
    style: str
    # The number of the finding, if it is listed.
    number: int | None = None


class ShownPassage(NamedTuple):
    """One row of the side-by-side view: a passage of both texts, with its findings."""

    reference: Markup
    output: Markup
    # One that `is_displaced` has its words on the other side elsewhere, as where a section was not moved.
    findings: list[dict[str, Any]]
    output_start: int

    def decided_and_undecided(self) -> list[list[dict[str, Any]]]:
        """Its findings in these two groups, without an empty one."""
        decided = [finding for finding in self.findings if finding["style"] != "undecided"]
        undecided = [finding for finding in self.findings if finding["style"] == "undecided"]
        return [group for group in (decided, undecided) if group]


def passages(
    texts: Mapping[str, Any], output: Mapping[str, Any], listed: Sequence[Any], basis: str
) -> list[ShownPassage]:
    """Cut both texts into marked passages. The cuts depend on the reference alone, so all systems share them."""
    reference, text = texts[basis], output["text"]
    reference_marks: list[Highlight] = []
    output_marks: list[Highlight] = []
    for finding in output["findings"].get("words", ()):
        if texts[finding["basis"]] == reference:
            reference_marks.append(Highlight(finding["reference"], finding["type"]))
        output_marks.append(Highlight(finding["output"], finding["type"]))
    cuts, output_cuts = _cuts(reference, text)
    found: list[list[dict[str, Any]]] = [[] for _ in cuts[1:]]
    for finding in listed:
        if texts[finding["basis"]] == reference:
            start, end = finding["reference"]
            # A line break has nothing to mark, so its number goes to the word before it.
            reference_marks.append(
                Highlight(
                    (start, start if reference[start:end].isspace() else end), finding["style"], finding["number"]
                )
            )
        output_marks.append(Highlight(finding["output"], finding["style"], finding["number"]))
        # What an output adds is listed where it stands, and all else where the reference has it.
        added = texts[finding["basis"]] != reference or finding["reference"][0] == finding["reference"][1]
        borders, place = (output_cuts, finding["output"][0]) if added else (cuts, finding["reference"][0])
        index = min(bisect_right(borders, place), len(found)) - 1
        is_beside = _is_within(finding["output"], output_cuts[index : index + 2]) and (
            texts[finding["basis"]] != reference or _is_within(finding["reference"], cuts[index : index + 2])
        )
        found[index].append(finding | {"is_displaced": not is_beside})
    return list(
        map(
            ShownPassage,
            _marked(reference, cuts, reference_marks),
            _marked(text, output_cuts, output_marks),
            found,
            output_cuts,
        )
    )


def _is_within(span: Span, borders: Sequence[int]) -> bool:
    """An empty span at a border stands in both passages."""
    start, end = span
    return borders[0] <= start <= borders[1] if start == end else start < borders[1] and borders[0] < end


def plain_passages(reference: str) -> list[Markup]:
    """The reference's passages without marks."""
    return _marked(reference, _cuts(reference, "")[0], ())


@lru_cache(maxsize=4)
def _starts(reference: str) -> tuple[Tokens, list[int]]:
    """The words, and those with which a passage starts."""
    tokens, starts, last = multilingual_tokeniser(None)(reference), [], 0
    for index, (start, kind) in enumerate(zip(tokens.starts, breaks(tokens, None), strict=False)):
        length, gap = start - last, tokens.gap(index)
        sentence = length > _MIN_CHARACTERS and kind >= Break.SENTENCE and gap != "."
        if index and (sentence or length > _MAX_CHARACTERS or (length > 40 and "\n\n" in gap)):
            starts.append(index)
            last = start
    return tokens, starts


def _cuts(reference: str, output: str) -> tuple[list[int], list[int]]:
    (tokens, starts), output_tokens = _starts(reference), multilingual_tokeniser(None)(output)
    places = [*output_tokens.starts, len(output)]
    output_cuts = [places[index] for index in facing_indices(tokens.words, output_tokens.words, starts)]
    return [0, *(tokens.starts[index] for index in starts), len(reference)], [0, *output_cuts, len(output)]


def _marked(text: str, cuts: list[int], marks: Iterable[Highlight]) -> list[Markup]:
    marks = sorted(marks, key=lambda mark: _STRENGTH.index(mark.style))
    places = {place for mark in marks for place in mark.span}
    borders = sorted({*cuts, *(place for place in places if 0 < place < len(text))})
    styles: list[str | None] = [None] * len(borders)
    numbers: dict[int, list[int]] = {}
    for (start, end), style, number in marks:
        # A plugin's finding may reach beyond the text.
        first, last = bisect_right(borders, start, 1) - 1, bisect_right(borders, end, 1) - 1
        styles[first:last] = [style] * (last - first)
        if number:
            numbers.setdefault(borders[last], []).append(number)
    parts: list[list[str]] = [[] for _ in cuts[1:]]
    parts[0] += [_raised(numbers[0])] if 0 in numbers else []
    for (start, end), shown in zip(pairwise(borders), styles, strict=False):
        piece = escape(text[start:end], quote=False)
        piece = f'<mark class="{shown}">{piece}</mark>' if shown else piece
        parts[bisect_right(cuts, start) - 1].append(piece + _raised(numbers[end]) if end in numbers else piece)
    return [Markup("".join(pieces).strip(string.whitespace)) for pieces in parts]


def _raised(numbers: list[int]) -> str:
    return f"<sup>{', '.join(map(str, sorted(numbers)))}</sup>"
