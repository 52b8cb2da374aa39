"""From a place in one text to the same place in another, and to the sentences around it."""

from bisect import bisect_left, bisect_right

from scribeindex.corpus.excerpts import plain_tokens, words_at
from scribeindex.model import Span
from scribeindex.text.alignment import Alignment
from scribeindex.text.sentences import sentence_starts

# Some engines set no full stop, and their "sentence" would be the whole text.
_MAX_MARGIN = 200


def aligned_words(alignment: Alignment, words: range, with_added: bool = False) -> range:
    """The output's words that are aligned with a range of the reference's.

    `with_added` includes insertions right after them, or at the very start.
    """
    start = stop = 0
    for kind, first, last, output_first, output_last in alignment.opcodes():
        if first <= words.start < last or (first < last == words.start):
            start = output_last if words.start == last else output_first
            start = output_first + words.start - first if kind == "equal" else start
        elif first == last == words.start:
            start = output_last
        if first < words.stop <= last:
            stop = output_first + words.stop - first if kind == "equal" else output_last
        elif first == last == words.stop and with_added:
            stop = output_last
    if with_added and words.start == 0:
        start = 0
    return range(start, max(start, stop))


def aligned_span(text: str, span: Span, other_text: str) -> Span:
    """The span of `other_text` that is aligned with a span of `text`."""
    tokens, others = plain_tokens(text), plain_tokens(other_text)
    words = aligned_words(Alignment(tokens.words, others.words), words_at(tokens, span))
    return others.span(words.start, words.stop)


def sentence_around(text: str, span: Span, language: str, margin: int = _MAX_MARGIN) -> Span:
    """The sentence around a span, cut to about `margin` characters on either side."""
    starts = sentence_starts(plain_tokens(text), language)
    start = starts[max(bisect_right(starts, span[0]) - 1, 0)] if starts else 0
    following = bisect_left(starts, max(span[1], span[0] + 1))
    end = starts[following] if following < len(starts) else len(text)
    if start < span[0] - margin:
        start = max(text.rfind(" ", 0, span[0] - margin) + 1, start)
    if end > span[1] + margin:
        end = max(text.rfind(" ", 0, span[1] + margin), span[1])
    return min(start, span[0]), end
