"""What people decided about borderline cases and audited references: `verdicts/<case>.json` in a corpus."""

from pathlib import Path
from typing import Literal

from scribeindex.errors import InputError, Problems
from scribeindex.formats.files import Record, read_record
from scribeindex.formats.folders import files_in
from scribeindex.storage import json_text, write_atomically

Decision = Literal["right", "wrong"]


class Verdict(Record):
    format: int = 1
    # A hash of the recording's id and of the words in question, so a verdict lapses when they change.
    case: str
    recording: str
    # Whether the output states the fact rightly; for a flaw that the audit found, whether the reference is right.
    decision: Decision
    author: str
    reason: str
    date: str


def read_verdicts(folder: Path, problems: Problems) -> dict[str, Verdict]:
    verdicts = {}
    for path in files_in(folder) if folder.is_dir() else ():
        with problems.gather():
            verdict = read_record(Verdict, path)
            verdicts[verdict.case] = verdict
    return verdicts


def store_verdict(folder: Path, verdict: Verdict) -> None:
    path = folder / f"{verdict.case}.json"
    if path.exists():
        raise InputError("someone has decided this case in the meantime; delete the file to decide it anew", path)
    write_atomically(path, json_text(verdict.model_dump(mode="json")))
