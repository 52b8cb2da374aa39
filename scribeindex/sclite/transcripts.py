"""The lines of trn, stm and ctm files. Their text keeps its case and its markup."""

import math
import re
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from scribeindex.errors import InputError, listing

Notify = Callable[[str], object]

ALT_BEGIN, ALT, ALT_END = "<alt_begin>", "<alt>", "<alt_end>"
_COMMENTS = (";;", "**")
_COMMENT = re.compile(r"\n(?:;;|\*\*)")
_ID_AT_END = re.compile(r"\(([^()\n]+)\)[ \r]*\n")


class Utterance(NamedTuple):
    """One line of a trn file."""

    id: str
    text: str
    line: int


class Columns(NamedTuple):
    """The lines of a trn file, as parallel lists."""

    ids: list[str]
    texts: list[str]
    lines: Sequence[int]


class StmSegment(NamedTuple):
    """One line of an stm file."""

    file: str
    channel: str
    speaker: str
    start: float
    end: float
    labels: str
    text: str
    line: int

    @property
    def ignored(self) -> bool:
        text = self.text.lower()
        return "ignore_time_segment_in_scoring" in text or "ignoretimesegmentinscoring" in text


class TimedWord(NamedTuple):
    """One line of a ctm file."""

    file: str
    channel: str
    start: float
    duration: float
    text: str
    confidence: float | None
    line: int

    @property
    def mark(self) -> str | None:
        """ALT_BEGIN, ALT or ALT_END, if this line is one of them and no word."""
        return _mark(self.text)


def parse_trn(text: str, path: Path, notify: Notify = lambda message: None) -> list[Utterance]:
    """Parse lines of the form `words (id)`."""
    return list(map(Utterance, *trn_columns(text, path, notify)))


def trn_columns(text: str, path: Path, notify: Notify) -> Columns:
    """Parse a trn file into parallel lists, which is faster than a record for each line."""
    *pieces, rest = _ID_AT_END.split(text)
    if not rest and len(pieces) == 2 * text.count("\n") and not _COMMENT.search("\n" + text):
        return Columns(pieces[1::2], pieces[::2], range(1, len(pieces) // 2 + 1))
    ids, texts, numbers, starred, trailing = [], [], [], [], []
    for number, line in enumerate(_lines(text), 1):
        if line.startswith(_COMMENTS):
            if line[0] == "*" and line.rstrip().endswith(")"):
                starred.append(number)
            continue
        words, opened, rest = line.rpartition("(")
        identifier, _, rest = rest.rpartition(")")
        if opened and identifier:
            ids.append(identifier)
            texts.append(words)
            numbers.append(number)
            if rest.strip():
                trailing.append(number)
        elif line.strip():
            raise InputError("a trn line must end in its id, as in 'no fever (100_V)'", path, number)
    note_lines(notify, path, starred, "not read, as '**' begins a comment")
    note_lines(notify, path, trailing, "the text after the id is not read")
    return Columns(ids, texts, numbers)


def parse_stm(text: str, path: Path, notify: Notify = lambda message: None) -> list[StmSegment]:
    """Lines of the form `file channel speaker start end [<labels>] words`."""
    segments = []
    for number, line in enumerate(_lines(text), 1):
        if line.startswith(_COMMENTS) or not (fields := line.split(maxsplit=5)):
            continue
        if len(fields) < 5:
            raise InputError("an stm line needs file, channel, speaker, start and end before its words", path, number)
        labels, words = "", "".join(fields[5:])
        if words.startswith("<"):
            labels = words.split(maxsplit=1)[0]
        start, end = (_seconds(field, path, number) for field in fields[3:5])
        segments.append(
            StmSegment(fields[0], fields[1], fields[2], start, end, labels, words[len(labels) :].strip(), number)
        )
    if not all(segment.labels for segment in segments) and ";; label " not in text.lower():
        doubtful = [segment.line for segment in segments if segment.labels and "," not in segment.labels]
        note_lines(notify, path, doubtful, "a first word in <angle brackets> is read as the segment's label")
    return segments


def parse_ctm(text: str, path: Path, notify: Notify = lambda message: None) -> list[TimedWord]:
    """Lines of the form `file channel start duration word [confidence]`. The marks of alternations have no times."""
    words, unrated, opened = [], [], None
    for number, line in enumerate(_lines(text), 1):
        if line.startswith(";") or not (fields := line.split()):
            continue
        if len(fields) < 5:
            raise InputError("a ctm line needs file, channel, start, duration and word", path, number)
        file, channel, word = fields[0], fields[1], fields[4]
        if opened and (file, channel) != opened[:2]:
            break
        if mark := _mark(word):
            if (mark == ALT_BEGIN) == bool(opened):
                raise InputError(f"{word} is out of place; write <ALT_BEGIN>, <ALT>, <ALT_END> unnested", path, number)
            words.append(TimedWord(file, channel, 0.0, 0.0, word, None, number))
            opened = None if mark == ALT_END else opened or words[-1]
            continue
        confidence = _number(fields[5]) if len(fields) > 5 else None
        if confidence is None and len(fields) > 5:
            confidence = 0.0
            unrated.append(number)
        start, duration = _seconds(fields[2], path, number), _seconds(fields[3], path, number)
        words.append(TimedWord(file, channel, start, duration, word, confidence, number))
    if opened:
        raise InputError("this alternation has no <ALT_END>", path, opened.line)
    note_lines(notify, path, unrated, "the field after the word is no number, and is read as a confidence of 0")
    return words


def note_lines(notify: Notify, path: Path, lines: list[int], message: str) -> None:
    """Give one notice that names these lines, if there are any."""
    if lines:
        notify(f"{path}: {'lines' if len(lines) > 1 else 'line'} {listing(map(str, lines), 5)}: {message}")


def _lines(text: str) -> list[str]:
    # `splitlines` would also break at form feeds and at Unicode's separators.
    return text.replace("\r\n", "\n").split("\n" if "\n" in text else "\r")


def _mark(word: str) -> str | None:
    return word.lower() if word[0] == "<" and word.lower() in (ALT_BEGIN, ALT, ALT_END) else None


def _number(field: str) -> float | None:
    try:
        value = float(field)
    except ValueError:
        return None
    return value if math.isfinite(value) else None


def _seconds(field: str, path: Path, line: int) -> float:
    if (seconds := _number(field)) is None:
        raise InputError(f"'{field[:40]}' is no time in seconds, such as 12.34", path, line)
    return seconds
