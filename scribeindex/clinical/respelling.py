"""Spellings that differ from the reference's and still are its words."""

import re
from collections.abc import Iterator
from functools import lru_cache

from scribeindex.clinical.passage import NONE, Passage
from scribeindex.clinical.terms import Lexicon
from scribeindex.text.alignment import Alignment
from scribeindex.text.tokens import Rewrite, Tokens

_SAME_SOUND = (
    (re.compile(r"ph"), "f"),
    (re.compile(r"y"), "i"),
    (re.compile(r"k"), "c"),
    (re.compile(r"ä"), "e"),
    (re.compile(r"(?<=t)h|e$"), ""),
    (re.compile(r"(.)\1"), r"\1"),
)
_CLOCK = re.compile(r"(?!1:)\d\d?:(?!00)[0-5]\d")
_MAX_JOINED = 3
_MAX_RESPELT_STRETCH = 60
_MIN_RESPELT = 6
_MIN_MISTYPED = 9


def respell(reference: Tokens, output: Passage, alignment: Alignment, lexicon: Lexicon) -> Passage:
    """Read "Meto prolol" and "amoxycillin" as the reference's word: a reader would not notice another one."""
    tokens = output.tokens
    same: dict[int, tuple[int, list[str]]] = {}
    for change in alignment.changes:
        words = reference.words[change.start : change.stop]
        others = tokens.words[change.output_start : change.output_stop]
        if words and others and len(words) + len(others) <= _MAX_RESPELT_STRETCH:
            for start, stop, spelt in _respellings(words, others, lexicon):
                same[change.output_start + start] = change.output_start + stop, spelt
    if not same:
        return output

    def rule(tokens: Tokens, index: int) -> Rewrite:
        return tokens.replace(index, same[index][0], *same[index][1])

    breaks = list(output.breaks)
    for start, (stop, words) in reversed(same.items()):
        breaks[start + 1 : stop] = [NONE] * (len(words) - 1)
    respelt = tokens.rewritten(same, rule)
    return Passage(respelt, breaks, respelt.written)


def _respellings(words: list[str], others: list[str], lexicon: Lexicon) -> Iterator[tuple[int, int, list[str]]]:
    """Stretches of `others` that are some of `words`, only cut or spelt differently."""
    articles = lexicon.cues.tokenise.numbers.articles

    def negates(run: list[str]) -> bool:
        """ "a symptomatic" is not "asymptomatic", though "a pixaban" is "apixaban"."""
        return len(run) > 1 and run[0] in articles and lexicon.is_word("".join(run[1:]))

    runs = [
        words[at : at + size]
        for size in range(_MAX_JOINED, 0, -1)
        for at in range(len(words) - size + 1)
        if not negates(words[at : at + size])
    ]
    by_letters = {letters: run for run in runs if len(letters := "".join(run)) >= _MIN_RESPELT and letters.isalpha()}
    # A full stop after a number may or may not have made it an ordinal.
    by_letters |= {
        word[:-1] if word[-1] == "." else f"{word}.": [word] for word in words if word.rstrip(".").isdecimal()
    }
    # British English writes 9:30 as 9.30, which by itself could be a decimal.
    by_letters |= {word.replace(":", "."): [word] for word in filter(_CLOCK.fullmatch, words)}
    if not by_letters:
        return
    by_sound = {_sound(letters): run for letters, run in by_letters.items() if len(run) == 1}
    start = 0
    while start < len(others):
        cuts = (
            (stop, by_letters.get("".join(others[start:stop])))
            for stop in range(start + 1, min(start + _MAX_JOINED, len(others)) + 1)
        )
        stop, run = next((cut for cut in cuts if cut[1] and not negates(others[start : cut[0]])), (start + 1, None))
        if not run:
            stop, run = _spelt_alike(others, start, by_sound, lexicon)
        if not run and len(others[start]) >= _MIN_MISTYPED and lexicon.holds(others[start]):
            run = next(([word] for word in words if _is_mistyped(word, others[start], lexicon)), None)
        if run and run != others[start:stop] and (stop == start + 1 or others[start].isalpha()):
            yield start, stop, run
        start = stop


def _spelt_alike(
    others: list[str], start: int, by_sound: dict[str, list[str]], lexicon: Lexicon
) -> tuple[int, list[str] | None]:
    """One word or two that spell the same sound in another way, unless they are a term of their own."""
    for stop in range(start + 1, min(start + 2, len(others)) + 1):
        letters = "".join(others[start:stop])
        whole = stop == start + 1 or min(map(len, others[start:stop])) > 2
        if whole and len(letters) >= _MIN_RESPELT and (run := by_sound.get(_sound(letters))):
            return (start + 1, None) if lexicon.holds(letters) else (stop, run)
    return start + 1, None


def _is_mistyped(word: str, term: str, lexicon: Lexicon) -> bool:
    """The reference has a wrong vowel in a term that the output spells rightly: "paracetemol"."""
    changed = [pair for pair in zip(word, term, strict=False) if pair[0] != pair[1]]
    return (
        len(word) == len(term) and len(changed) == 1 and set(changed[0]) <= set("aeiou") and not lexicon.is_word(word)
    )


@lru_cache(maxsize=2**16)
def _sound(word: str) -> str:
    for pattern, replacement in _SAME_SOUND:
        word = pattern.sub(replacement, word)
    return word
