"""Timed stretches of speech, and the document that they make together."""

import math
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from operator import attrgetter
from pathlib import Path
from typing import Any, NamedTuple

from scribeindex.errors import InputError
from scribeindex.model import Document, Timing

# Keys of `Document.fields` by which a reader tells more than the text. No column can have such a name.
# The same recording as an output, where the file holds a reference and an output side by side. None where
# it says that it holds references, which must not be scored against themselves.
AS_OUTPUT = "as output"
# The id that a file gives to its one recording. In a folder, the file's name counts first.
STATED_ID = "stated id"
# The recording's length in seconds.
LENGTH = "length of recording"
# What the user should know of how the file was read.
NOTE = "note to user"

_PAUSE_SECONDS = 0.3
_CLOCK = re.compile(r"(?:(\d{1,4}):)?(\d{1,4}):([0-5]?\d(?:\.\d+)?)")


class UnknownLayout(InputError):
    """The file is sound, but holds no transcript. Folders often have such files beside their transcripts."""


class Segment(NamedTuple):
    start: float
    end: float
    text: str


def seconds(value: object) -> float:
    """From 61.5, "61,5", "61.5s" or "00:01:01,500"."""
    written = str(value).strip().replace(",", ".").removesuffix("s")
    try:
        clock = _CLOCK.fullmatch(written)
        number = 3600 * int(clock[1] or 0) + 60 * int(clock[2]) + float(clock[3]) if clock else float(written)
    except ValueError:
        number = math.nan
    if not math.isfinite(number):
        raise InputError(f"{str(value)[:40]!r} is no time; write seconds, or hours:minutes:seconds")
    return number


def end_to_end(segments: Iterable[Segment]) -> tuple[str, list[Timing]]:
    """The texts exactly as they are, one after the other."""
    texts, times, position = [], [], 0
    for start, end, text in segments:
        if words := text.strip():
            first = position + text.index(words[0])
            times.append(Timing(first, first + len(words), round(start, 3), round(max(start, end), 3)))
        texts.append(text)
        position += len(text)
    return "".join(texts), times


def joined(segments: Iterable[Segment]) -> tuple[str, list[Timing]]:
    """By start time, with one space between words: where a segment or its line ends is no layout."""
    ordered = sorted(segments, key=attrgetter("start"))
    text, times = end_to_end(
        Segment(start, end, " ".join(words) + " ") for start, end, text in ordered if (words := text.split())
    )
    return text[:-1], times


def segments_of(text: str, times: Sequence[Timing]) -> Iterator[Segment]:
    """The whole text, cut in front of each timing."""
    cuts = [0, *(timing.start for timing in times[1:]), len(text)]
    for index, timing in enumerate(times):
        yield Segment(timing.start_seconds, timing.end_seconds, text[cuts[index] : cuts[index + 1]])


def turns_of(text: str, times: Sequence[Timing]) -> list[Segment]:
    """Single words are taken together up to each pause, so that two who speak at once are not mixed word by word."""
    segments = list(segments_of(text, times))
    if any(len(text[timing.start : timing.end].split()) > 1 for timing in times):
        return segments
    turns: list[list[Segment]] = []
    for word in segments:
        if not turns or word.start - turns[-1][-1].end > _PAUSE_SECONDS:
            turns.append([])
        turns[-1].append(word)
    return [Segment(turn[0].start, turn[-1].end, "".join(word.text for word in turn)) for turn in turns]


def timed_document(
    identifier: str,
    segments: Iterable[Segment],
    path: Path | None,
    line: int | None = None,
    fields: Mapping[str, Any] | None = None,
) -> Document:
    text, times = joined(segments)
    return Document(identifier, text, path, line, fields or {}, times)


def named_by_file(documents: list[Document], path: Path) -> list[Document]:
    """The segments of a single recording are a whole file, as subtitles are, and pair up by its name."""
    if len(documents) != 1:
        return documents
    only = documents[0]
    return [Document(path.stem, only.text, path, None, {**only.fields, STATED_ID: only.id}, only.times)]
