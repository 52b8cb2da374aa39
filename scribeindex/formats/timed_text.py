"""How a corpus keeps a reference that has times: JSON with one segment a line, whose words a person can correct."""

import json
from collections.abc import Iterator
from pathlib import Path

from scribeindex.formats.files import Record, parse_json, read_text, to_record
from scribeindex.formats.segments import Segment, end_to_end, segments_of
from scribeindex.model import Document


class TimedText(Record):
    format: int = 1
    # Their texts follow each other as they are, so each has its own spaces.
    segments: list[Segment]


def timed_text(document: Document) -> str:
    lines = (json.dumps(segment, ensure_ascii=False) for segment in segments_of(document.text, document.times))
    return '{"format": 1, "segments": [\n' + ",\n".join(lines) + "\n]}\n"


def read_timed_text(path: Path) -> Iterator[Document]:
    text, times = end_to_end(to_record(TimedText, parse_json(read_text(path), path), path).segments)
    yield Document(path.stem, text, path, times=times)
