"""The report `pra`: every alignment, word above word."""

import re
from collections.abc import Callable, Iterator

from scribeindex.sclite.scoring import Scores
from scribeindex.sclite.vocabulary import BLANK

# Ends each column until the lines are wrapped. No word holds it.
_END = "\t"
_UNLIKE = re.compile("[SDIc]")


def alignments_report(scores: Scores, title: str, width: int, upper: Callable[[str], str] | None) -> str:
    """`upper` marks the errors. It is None where case counts."""
    attributes = "" if upper else "Attributes: Case_sensitve \n"
    blocks = []
    for heading, steps, (said, heard, judged) in zip(scores.headings, scores.steps, _lines(scores, upper), strict=True):
        if len(judged) + 6 < width:
            lines = f"REF:  {said}\nHYP:  {heard}\nEval: {judged}\n" if steps else ""
        else:
            lines = "\n".join(_wrapped(said, heard, judged, width))
        substituted, deleted, inserted = steps.count("S"), steps.count("D"), steps.count("I")
        correct = len(steps) - substituted - deleted - inserted
        blocks.append(
            f"{heading}Scores: (#C #S #D #I) {correct} {substituted} {deleted} {inserted}\n{attributes}{lines}\n"
        )
    parts = [f"\n\n\t\tDUMP OF SYSTEM ALIGNMENT STRUCTURE\n\nSystem name:   {title}\n\nSpeakers: \n"]
    parts += [f"   {number:2}:  {name}\n" for number, name in enumerate(scores.speakers)]
    parts.append("\n")
    for number, (name, indexes) in enumerate(scores.speakers.items()):
        parts.append(f"Speaker sentences{number:4}:  {name}   #utts: {len(indexes)}\n")
        parts.append("".join([blocks[index] for index in indexes]).replace(_END, " "))
    return "".join(parts) + "\n"


def _lines(scores: Scores, upper: Callable[[str], str] | None) -> Iterator[tuple[str, str, str]]:
    """All utterances are laid out as one, so that Python's loop turns for each error and not for each word."""
    words = scores.words
    loud = list(map(upper, words)) if upper else words
    # The code 0 parts the utterances.
    cells = ["\n", *(word + _END for word in words[1:])]
    blanks = ["\n", *(" " * len(word) + _END for word in words[1:])]
    references, outputs = "\0".join(scores.references), "\0".join(scores.outputs)
    # For each step the code of its reference word, and for an insertion a stand-in.
    pieces, done = [], 0
    steps = "\0".join(scores.steps)
    for length in map(len, steps.split("I")):
        pieces.append(references[done : done + length])
        done += length
    codes = list(map(ord, BLANK.join(pieces)))
    said, judged = [cells[code] for code in codes], [blanks[code] for code in codes]
    heard, deleted = said[:], 0
    for match in _UNLIKE.finditer(steps):
        place, step = match.start(), match[0]
        code = codes[place]
        if step == "D":
            deleted += 1
            size = len(words[code])
            ours, theirs = loud[code], "*" * size
        else:
            other = ord(outputs[place - deleted])
            size = len(words[other])
            if step == "I":
                ours, theirs = "*" * size, loud[other]
            else:
                size = max(size, len(words[code]))
                ours, theirs, step = (loud[code], loud[other], step) if step == "S" else (words[code], words[other], "")
        # A missing word has a width even opposite an empty one.
        size = size or len(step)
        said[place], heard[place] = ours.ljust(size) + _END, theirs.ljust(size) + _END
        judged[place] = step.ljust(size) + _END
    return zip(*("".join(line).split("\n") for line in (said, heard, judged)), strict=True)


def _wrapped(said: str, heard: str, judged: str, width: int) -> Iterator[str]:
    """The column that reaches the width goes to the next line, unless it is the last one."""
    columns = [line.split(_END)[:-1] for line in (said, heard, judged)]
    first, total = 0, len(columns[-1])
    while first < total:
        lead = ">> " if first else ""
        stop, used = first, len(lead) + 6
        while stop < total and used < width:
            used += len(columns[-1][stop]) + 1
            stop += 1
        stop = max(stop - (stop < total), first + 1)
        said, heard, judged = (" ".join(cells[first:stop]) for cells in columns)
        yield f"{lead}REF:  {said} \n{lead}HYP:  {heard} \n{lead}Eval: {judged} \n"
        first = stop
