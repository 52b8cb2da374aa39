"""Rows with named fields, from a table or from JSON, as documents. Rows with start times are segments."""

import re
from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from pathlib import Path, PureWindowsPath
from typing import Any, NamedTuple

from scribeindex.errors import MOST_A_FILE, InputError, Problems, listing
from scribeindex.formats.markup import dialogue_without_labels, without_markup
from scribeindex.formats.segments import (
    AS_OUTPUT,
    LENGTH,
    Segment,
    UnknownLayout,
    named_by_file,
    seconds,
    timed_document,
)
from scribeindex.model import Document

_RECORDINGS = "session_id recording_id recording session aufnahme".split()
_FILES = (
    "audio_filepath audio_file audio_path audio_filename file_name filename file_path filepath file wav_filename wav"
    " audio path datei dateiname"
).split()
# The first of these that a file has gives the ids.
_IDS = ["id", "utt_id", "utterance_id", "uttid", "audio_id", "file_id", *_RECORDINGS, *_FILES, "utt", "key", "name"]
_TEXTS = "text transcript transcription sentence words utterance content transkript transkription".split()
_REFERENCES = "reference ref reference_text ref_text ground_truth truth gold referenz".split()
_OUTPUTS = "pred_text hypothesis hyp hyp_text output output_text prediction hypothese ausgabe".split()
_STARTS = "start_time start start_seconds start_s start_ms starttime begin begin_time offset beginn startzeit".split()
_ENDS = "end_time end end_seconds end_s end_ms endtime stop ende endzeit".split()
_SUFFIX = re.compile(r"\.[A-Za-z][A-Za-z0-9]{1,3}$")


class Row(NamedTuple):
    line: int
    # By `field_name`.
    fields: Mapping[str, Any]


class Unreadable(NamedTuple):
    """Stands for a cell that has lost what was typed into it. It is a mistake only if the cell is needed."""

    cause: str


@lru_cache(maxsize=1024)
def field_name(written: str) -> str:
    """ "Start time (s)" is start_time_s."""
    return "_".join(re.findall(r"[^\W_]+", written.casefold())).replace("_time_", "_")


def id_field(names: Collection[str]) -> str | None:
    return _first(_IDS, names)


def names_text(names: Collection[str]) -> bool:
    return any(name in names for name in (*_TEXTS, *_REFERENCES, *_OUTPUTS))


def is_header(names: Collection[str]) -> bool:
    return names_text(names) and bool(id_field(names) or _first(_STARTS, names))


def no_layout(names: Collection[str], path: Path) -> UnknownLayout:
    found = f"; it has {listing((name[:30] for name in names if name), 8)}" if any(names) else ""
    return UnknownLayout(f"no transcript is known in it: it needs the fields or columns 'id' and 'text'{found}", path)


def documents_of(rows: Sequence[Row], path: Path) -> list[Document]:
    """A file may hold both sides, as a NeMo manifest does with `text` and `pred_text`."""
    names = dict.fromkeys(name for row in rows for name in row.fields)
    if not is_header(names):
        raise no_layout(names, path)
    # In some files, "words" is a list of timed words beside the text.
    texts = [name for name in names if not isinstance(rows[0].fields.get(name), list)] or names
    plain, reference, output = (_one_of(kind, texts, path) for kind in (_TEXTS, _REFERENCES, _OUTPUTS))
    first, second = reference or plain or output or "text", output or plain or reference or "text"
    documents = _documents(rows, names, first, path)
    if first == second:
        only_references = first == reference
        return (
            [replace(each, fields={**each.fields, AS_OUTPUT: None}) for each in documents]
            if only_references
            else documents
        )
    return [
        replace(document, fields={**document.fields, AS_OUTPUT: other})
        for document, other in zip(documents, _documents(rows, names, second, path), strict=True)
    ]


def ids_of(rows: Sequence[Row], field: str, path: Path) -> list[str]:
    """A path stands for its file's name, unless another folder has a file of that name."""
    written, problems = [], Problems(most=MOST_A_FILE)
    for row in rows:
        value = row.fields.get(field)
        if type(value) in (str, int) and str(value).strip():
            written.append(str(value).strip())
        else:
            cause = (
                value.cause if isinstance(value, Unreadable) else "is missing, or is neither text nor a whole number"
            )
            problems.add(f'"{field}" {cause}', path, row.line)
    problems.raise_if_any()
    if field not in _FILES:
        return written
    stems = {value: _SUFFIX.sub("", PureWindowsPath(value).name) for value in written}
    uses = Counter(stems.values())
    return [stems[value] if uses[stems[value]] == 1 else _SUFFIX.sub("", value) for value in written]


def _documents(rows: Sequence[Row], names: Collection[str], text: str, path: Path) -> list[Document]:
    start = _first(_STARTS, names)
    # Beside a recording's name, the "id" of a segment is its number.
    field = (start and _first([*_RECORDINGS, *_FILES], names)) or id_field(names)
    ids = ids_of(rows, field, path) if field else [path.stem] * len(rows)
    # With one row an id, "start" may be anything, such as a place in the text, and the id may name a clip.
    if field != "id" and "id" in names and field not in _RECORDINGS and len(set(ids)) == len(ids):
        field, ids = "id", ids_of(rows, "id", path)
    timed = start and (field is None or field in _RECORDINGS or start == "start_time" or len(set(ids)) < len(ids))
    if start and timed:
        _check_decimal_marks(rows, start, path)
    documents, problems = [], Problems(most=MOST_A_FILE)
    recordings: dict[str, tuple[Row, list[Segment]]] = {}
    end, scale = _first(_ENDS, names), _units_a_second(rows, start)
    for identifier, row in zip(ids, rows, strict=True):
        with problems.gather(path, row.line):
            words = _text(row, text)
            if start and timed:
                segment = Segment(*_times(row, start, end, scale), without_markup(words))
                recordings.setdefault(identifier, (row, []))[1].append(segment)
            else:
                length = row.fields.get("duration") if "audio_filepath" in names else None
                fields = {**row.fields, LENGTH: length} if length else row.fields
                documents.append(Document(identifier, dialogue_without_labels(words), path, row.line, fields))
    problems.raise_if_any()
    for identifier, (row, segments) in recordings.items():
        documents.append(timed_document(identifier, segments, path, row.line, row.fields))
    return named_by_file(documents, path) if timed else documents


def _text(row: Row, field: str) -> str:
    value = row.fields.get(field)
    if isinstance(value, Unreadable):
        raise InputError(f'"{field}" {value.cause}')
    if not isinstance(value, str):
        raise InputError(f'"{field}" is missing or is not text; write "" for an empty one')
    return value


def _times(row: Row, start: str, end: str | None, scale: int) -> tuple[float, float]:
    # NeMo leaves out an offset of 0.
    begun = seconds(row.fields.get(start, 0 if start == "offset" else "")) / scale
    if end and row.fields.get(end) not in (None, ""):
        return begun, seconds(row.fields[end]) / scale
    return begun, begun + seconds(row.fields.get("duration") or 0) / scale


def _check_decimal_marks(rows: Sequence[Row], start: str, path: Path) -> None:
    """Beside 10.5, the time 1,200 is not 1.2."""
    marks = {
        mark: row.line
        for row in rows
        for mark in ".,"
        if mark in (time := str(row.fields.get(start))) and ":" not in time
    }
    if len(marks) > 1:
        raise InputError(
            "the times have both points and commas; leave out the marks for thousands", path, max(marks.values())
        )


def _units_a_second(rows: Sequence[Row], start: str | None) -> int:
    """Whisper's own tables count milliseconds without saying so."""
    if start == "start" and list(rows[0].fields) == ["start", "end", "text"]:
        times = [str(row.fields.get(side)) for row in rows for side in ("start", "end")]
        if all(map(str.isdecimal, times)) and seconds(times[-1]) > 200 * len(rows):
            return 1000
    return 1000 if start == "start_ms" else 1


def _first(candidates: Sequence[str], names: Collection[str]) -> str | None:
    return next((name for name in candidates if name in names), None)


def _one_of(candidates: Sequence[str], names: Collection[str], path: Path) -> str | None:
    found = [name for name in candidates if name in names and (name != "words" or _first(candidates, names) == name)]
    if len(found) > 1 and found[0] != candidates[0]:
        raise InputError(f"either of {listing(found)} could be the text; name the right one '{candidates[0]}'", path)
    return found[0] if found else None
