"""What a page quotes of a finding: its words, the sentence around them, and the part of the audio that has it."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Mapping, Sequence
from html import escape
from typing import Any, NamedTuple

from markupsafe import Markup
from rapidfuzz.distance import Indel

from scribeindex.model import Span, Timing
from scribeindex.text.multilingual import multilingual_tokeniser
from scribeindex.text.sentences import sentence_starts
from scribeindex.text.timing import times_within

# A quote of up to so many characters is shown whole.
_WHOLE = 160
# In a longer one, a run of words keeps so many at each end: if both sides have it, and if only one does.
_KEPT_IF_EQUAL, _KEPT_IF_CHANGED = 4, 20
# A script without spaces is cut into pieces of this length.
_PIECE = re.compile(r"\s*\S{1,30}")
_MAX_CONTEXT = 110
_LONGEST_WORD = 40
# A quote that stops at one of these, or at the end of its text, needs no ellipsis.
_ENDS = ("", ".", "!", "?", "\n")
# A sentence such as "No." says nothing without the one before it.
_SHORTEST_SENTENCE = 16
# Phrases that lie closer are played as one, with the pause or the spoken correction between them.
_JOINED_SECONDS = 5
# Where only the moment of a finding is known, so much is played before it and after it.
_AROUND_SECONDS = 3, 5


def quoted(texts: Mapping[str, Any], output: str, finding: Mapping[str, Any]) -> tuple[str, str]:
    """A finding's words in the reference and in the output, shortened where they are long."""
    said, heard = texts[finding["basis"]][slice(*finding["reference"])], output[slice(*finding["output"])]
    return shortened(_visible(said), _visible(heard))


def _visible(quote: str) -> str:
    """A line break alone is shown as a pilcrow."""
    return quote.strip() or ("¶" if "\n" in quote else "")


def shortened(reference: str, output: str) -> tuple[str, str]:
    """Shorten two long quotes.

    Words are left out only in the middle of a long run, so a single wrong word always stays.
    """
    if max(len(reference), len(output)) <= _WHOLE:
        return reference, output
    said, heard = _PIECE.findall(reference), _PIECE.findall(output)
    shown_said, shown_heard = [], []
    for block in Indel.opcodes([each.strip() for each in said], [each.strip() for each in heard]):
        kept = _KEPT_IF_EQUAL if block.tag == "equal" else _KEPT_IF_CHANGED
        shown_said += _ends(said[block.src_start : block.src_end], kept)
        shown_heard += _ends(heard[block.dest_start : block.dest_end], kept)
    return "".join(shown_said), "".join(shown_heard)


def _ends(words: list[str], kept: int) -> list[str]:
    return words if len(words) <= 2 * kept + 2 else [*words[:kept], " …", *words[-kept:]]


def sentence_borders(text: str) -> list[int]:
    """The offsets at which a text's sentences start, and its length."""
    return [0, *sentence_starts(multilingual_tokeniser(None)(text), None)[1:], len(text)]


def sentence_around(borders: Sequence[int], span: Span) -> Span:
    """The span of the sentences around a span. An empty span between two belongs to the first."""
    start, end = span
    first = bisect_right(borders, start) - 1 if start < end else bisect_left(borders, start) - 1
    first = min(max(first, 0), len(borders) - 2)
    last = min(max(bisect_left(borders, end), first + 1), len(borders) - 1)
    is_short = first > 0 and borders[last] - borders[first] < _SHORTEST_SENTENCE
    return borders[first - 1 if is_short else first], borders[last]


class Context(NamedTuple):
    """A finding within its sentence, on both sides."""

    reference: Markup
    output: Markup


def context(reference: str, sentence: Span, output: str, finding: Mapping[str, Any]) -> Context:
    """Quote a finding in its sentence. The output may lack punctuation, so it is quoted as far as the reference is."""
    (start, end), (output_start, output_end) = finding["reference"], finding["output"]
    # A sentence reaches up to the first word of the next, and so takes in the dash of a list.
    before, after = max(start - sentence[0], 0), len(reference[end : sentence[1]].rstrip(" \n-"))
    # Where fewer words are marked in the output, what replaced the others stands beside the mark.
    spare = max((end - start) - (output_end - output_start), 0) if output_start < output_end else 0
    said, heard = shortened(reference[start:end], output[output_start:output_end])

    def marked(text: str, span: Span, quote: str, further: int) -> Markup:
        mark = f'<mark class="{finding["style"]}{"" if quote else " gap"}">{escape(quote, quote=False)}</mark>'
        leading = _leading(text, span[0], min(before + further, _MAX_CONTEXT))
        return Markup(leading + mark + _trailing(text, span[1], min(after + further, _MAX_CONTEXT)))

    return Context(marked(reference, (start, end), said, 0), marked(output, (output_start, output_end), heard, spare))


def _leading(text: str, end: int, length: int) -> str:
    """So many characters before `end`, and the rest of the word in which they start."""
    start = max(end - length, 0)
    space = max(text.rfind(each, max(start - _LONGEST_WORD, 0), start) for each in " \n")
    start = space + 1 if space >= 0 or start <= _LONGEST_WORD else start
    is_cut = text[max(start - 3, 0) : start].rstrip(" ")[-1:] not in _ENDS
    return ("… " if is_cut else "") + escape(text[start:end].lstrip(), quote=False)


def _trailing(text: str, start: int, length: int) -> str:
    end = min(start + length, len(text))
    end += len(text[end : end + _LONGEST_WORD].replace("\n", " ").partition(" ")[0])
    is_cut = text[max(end - 1, 0) : end] not in _ENDS and text[end : end + 1] not in _ENDS
    return escape(text[start:end].rstrip(), quote=False) + (" …" if is_cut else "")


class Clip(NamedTuple):
    """The parts of a recording to play, in seconds. A changed value is said long after its sentence."""

    parts: list[tuple[float, float]]
    # The moment that is named beside it.
    seconds: float

    def __str__(self) -> str:
        return " ".join(f"{start:.2f}-{end:.2f}" for start, end in self.parts)


def clip_of(times: Sequence[Timing], span: Span) -> Clip | None:
    """The parts of the audio in which a span is said. None without times."""
    parts: list[tuple[float, float]] = []
    for start, end in sorted(each[2:] for each in times_within(times, span)):
        if parts and start - parts[-1][1] < _JOINED_SECONDS:
            parts[-1] = parts[-1][0], max(parts[-1][1], end)
        else:
            parts.append((start, end))
    return Clip(parts, parts[0][0]) if parts else None


def clip_around(seconds: float) -> Clip:
    """A few seconds of audio around a moment."""
    return Clip([(max(seconds - _AROUND_SECONDS[0], 0), seconds + _AROUND_SECONDS[1])], seconds)
