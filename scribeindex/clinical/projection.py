"""Lays the reference's punctuation and case over an output, so that only changed words can change its facts."""

import re
from typing import NamedTuple

from scribeindex.clinical.passage import LINE, NONE, Passage
from scribeindex.clinical.terms import Lexicon
from scribeindex.text.alignment import Alignment, Stretch
from scribeindex.text.tokens import Rewrite, Tokens

_SAME_SOUND = ((re.compile(r"ph"), "f"), (re.compile(r"y"), "i"), (re.compile(r"(?<=t)h|e$"), ""), (re.compile(r"(.)\1"), r"\1"))
_MAX_JOINED = 4
_MIN_RESPELT = 6


class Projection(NamedTuple):
    output: Passage
    changes: list[Stretch]
    # For each word of the reference, its index in the output if it is unchanged, or -1. Likewise the other way.
    kept: list[int]
    source: list[int]


def project(reference: Passage, output: Passage, alignment: Alignment, lexicon: Lexicon, verbatim: bool) -> Projection:
    """Where an AI has reordered the text, the alignment of what changed is chance, and the output keeps its breaks."""
    respelt = _respell(reference.tokens, output, alignment, lexicon)
    if respelt is not output:
        output, alignment = respelt, Alignment(reference.tokens.words, respelt.tokens.words)
    words, others = reference.tokens.words, output.tokens.words
    changes = _shifted_left(alignment.changes, words, others)
    kept, source, breaks = [-1] * len(words), [-1] * len(others), list(output.breaks)
    done = output_done = 0
    for change in [*changes, Stretch("changed", len(words), len(words), len(others), len(others))]:
        kept[done : change.start] = range(output_done, change.output_start)
        source[output_done : change.output_start] = range(done, change.start)
        breaks[output_done + 1 : change.output_start] = reference.breaks[done + 1 : change.start]
        done, output_done = change.stop, change.output_stop
    if verbatim:
        breaks[-1] = reference.breaks[-1]
        punctuated = max(output.breaks[1:-1], default=NONE) >= LINE
        for change in changes:
            beside = words[max(change.start - 1, 0) : change.stop] + others[change.output_start : change.output_stop + 1]
            # Beside a negation, the output's own full stops say what it belongs to.
            if not punctuated or lexicon.cues.negations.isdisjoint(beside):
                _project_change(change, alignment, reference.breaks, output.breaks, breaks)
        breaks[0], breaks[-1] = max(breaks[0], reference.breaks[0]), max(breaks[-1], reference.breaks[0])
    elif not changes or changes[-1].output_stop < len(others):
        breaks[-1] = reference.breaks[-1]

    def written(index: int) -> str:
        return reference.written(source[index]) if source[index] >= 0 else output.written(index)

    return Projection(Passage(output.tokens, breaks, written), changes, kept, source)


def _project_change(change: Stretch, alignment: Alignment, ours: list[int], theirs: list[int], breaks: list[int]) -> None:
    pairs = [(edit.reference, edit.output) for edit in alignment.edits_in(change) if edit.kind == "substitution"]
    done, output_done = change.start, change.output_start
    for index, output_index in [*pairs, (change.stop, change.output_stop)]:
        strongest = max(ours[done : index + 1])
        if output_index == output_done:
            breaks[output_index] = strongest
        else:
            # Words were added at this break. They go with what follows, unless the output itself says otherwise.
            before, after = theirs[output_done], theirs[output_index]
            trailing = after > before or output_index == len(theirs) - 1
            breaks[output_done], breaks[output_index] = (NONE, strongest) if trailing else (strongest, NONE)
            if before and after:
                breaks[output_done], breaks[output_index] = max(before, breaks[output_done]), max(after, breaks[output_index])
        done, output_done = index + 1, output_index + 1


def _shifted_left(changes: list[Stretch], words: list[str], others: list[str]) -> list[Stretch]:
    """Of "no, no blood", it is the first "no" that "no blood" lacks."""
    shifted, floor = [], 0
    for change in changes:
        kind, start, stop, output_start, output_stop = change
        while start > floor + bool(shifted) and (
            (output_start == output_stop and words[start - 1] == words[stop - 1])
            or (start == stop and others[output_start - 1] == others[output_stop - 1])
        ):
            start, stop, output_start, output_stop = start - 1, stop - 1, output_start - 1, output_stop - 1
        shifted.append(Stretch(kind, start, stop, output_start, output_stop))
        floor = stop
    return shifted


def _respell(reference: Tokens, output: Passage, alignment: Alignment, lexicon: Lexicon) -> Passage:
    """Read "Meto prolol" and "amoxycillin" as the reference's word: a reader would not notice another one."""
    tokens = output.tokens
    same: dict[int, tuple[int, list[str]]] = {}
    for change in alignment.changes:
        words = reference.words[change.start : change.stop]
        others = tokens.words[change.output_start : change.output_stop]
        if words and others and len(words) + len(others) <= 2 * _MAX_JOINED and _is_respelling(words, others, lexicon):
            same[change.output_start] = change.output_stop, words
    if not same:
        return output

    def rule(tokens: Tokens, index: int) -> Rewrite:
        return tokens.replace(index, same[index][0], *same[index][1])

    breaks = list(output.breaks)
    for start, (stop, words) in reversed(same.items()):
        breaks[start + 1 : stop] = [NONE] * (len(words) - 1)
    respelt = tokens.rewritten(same, rule)
    return Passage(respelt, breaks, respelt.written)


def _is_respelling(words: list[str], others: list[str], lexicon: Lexicon) -> bool:
    ours, theirs = "".join(words), "".join(others)
    if len(ours) < _MIN_RESPELT or abs(len(ours) - len(theirs)) > 2 or not ours.isalpha():
        return False
    if len(words) != len(others):
        # "a symptomatic" is not "asymptomatic".
        articles = lexicon.cues.tokenise.numbers.articles
        return ours == theirs and words[0] not in articles and others[0] not in articles
    return _sound(ours) == _sound(theirs) and not any(map(lexicon.holds, set(others) - set(words)))


def _sound(word: str) -> str:
    for pattern, replacement in _SAME_SOUND:
        word = pattern.sub(replacement, word)
    return word
