"""A text as the clinical rules read it: words, and the breaks between them."""

import re
from collections.abc import Callable
from itertools import compress, count
from typing import NamedTuple

from scribeindex.clinical.cues import Cues
from scribeindex.text.tokens import Memo, Tokens

# Breaks, from the weakest to the strongest. From LINE on, a break ends a sentence.
NONE, COMMA, COLON, LINE, SENTENCE, QUESTION = range(6)

_LIST_MARK = re.compile(r"\n\s*[-–•*]")
_SOFT = re.compile(r"[,()\[\]—]| [-–] |\.\.|…")


class Passage(NamedTuple):
    tokens: Tokens
    # The break in front of each word, and the one after the last.
    breaks: list[int]
    # How the word at an index was written, for abbreviations that depend on their case.
    written: Callable[[int], str]


def read_passage(tokens: Tokens, cues: Cues) -> Passage:
    text, words = tokens.text, tokens.words
    gaps = [text[end:start] for end, start in zip(tokens.ends, [*tokens.starts[1:], len(text)], strict=False)]
    cased = not text.islower()
    breaks = [SENTENCE, *map(_BREAKS.__getitem__, gaps)]
    for index in compress(count(1), breaks[1:-1]):
        before, gap = words[index - 1], gaps[index - 1]
        goes_on = cased and text[tokens.starts[index]].islower()
        if gap in (". ", "."):
            initial = len(before) == 1 and before.isalpha() and not tokens.word(index - 2)[:1].isdecimal()
            shortened = before in cues.abbreviations or (before[-1] == "." and before[0].isdecimal())
            dotted = "." in tokens.written(index - 1) and before.isalpha() and not text[tokens.starts[index]].isupper()
            if initial or dotted or shortened or (goes_on and len(before) <= 5):
                breaks[index] = NONE
        elif breaks[index] == LINE and not _LIST_MARK.search(gap) and gap.isspace():
            # A line that was only wrapped.
            if goes_on or (before in cues.light and before not in cues.headings and before.isalpha()):
                breaks[index] = NONE
        elif gap in (" - ", " – ") and before[0].isdecimal() and words[index][0].isdecimal():
            breaks[index] = NONE  # 1 - 0 - 1
        elif breaks[index] == COMMA and before not in cues.answers and any(map(str.isalpha, gap)):
            breaks[index] = NONE  # the commas around a hesitation
    breaks[-1] = max(breaks[-1], SENTENCE)
    return Passage(tokens, breaks, tokens.written)


def _break(gap: str) -> int:
    gap = gap.replace("\r\n", "\n").replace("\r", "\n")
    if "?" in gap:
        return QUESTION
    if ":" in gap:
        return COLON
    if _LIST_MARK.search(gap):
        return LINE
    if re.search(r"[!;]|(?<!\.)\.(?!\.)|\n\s*\n", gap):
        return SENTENCE
    return LINE if "\n" in gap else COMMA if _SOFT.search(gap) else NONE


_BREAKS = Memo(_break)
