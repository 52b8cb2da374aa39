"""Rev's NLP format: a token a line, with its speaker, times and punctuation in columns between bars."""

from collections.abc import Iterator
from pathlib import Path

from scribeindex.errors import MOST_A_FILE, InputError, Problems
from scribeindex.formats.files import lines_of, read_text
from scribeindex.formats.markup import without_markup
from scribeindex.formats.segments import seconds
from scribeindex.model import Document, Timing


def read_nlp(path: Path) -> Iterator[Document]:
    """The tokens stay in the order of the file, since references and some outputs have no times."""
    words, times, position = [], [], 0
    problems = Problems(most=MOST_A_FILE)
    for line, row in _rows(path, problems):
        token = without_markup(row["token"]).strip()
        if not token:
            continue
        word = row.get("prepunctuation", "") + token + row.get("punctuation", "")
        if row.get("ts"):
            with problems.gather(path, line):
                start = seconds(row["ts"])
                times.append(Timing(position, position + len(word), start, seconds(row.get("endts") or start)))
        words.append(word)
        position += len(word) + 1
    problems.raise_if_any()
    yield Document(path.stem, " ".join(words), path, times=times)


def _rows(path: Path, problems: Problems) -> Iterator[tuple[int, dict[str, str]]]:
    lines = [(number, line) for number, line in enumerate(lines_of(read_text(path)), 1) if line.strip()]
    names = [name.strip().lower() for name in lines[0][1].split("|")] if lines else []
    if "token" not in names:
        raise InputError("an NLP file begins with a header such as token|speaker|ts|endTs|punctuation", path, 1)
    for number, line in lines[1:]:
        cells = [cell.strip() for cell in line.split("|")]
        if len(cells) == len(names):
            yield number, dict(zip(names, cells, strict=True))
        else:
            problems.add(f"this line has {len(cells)} cells, and the header {len(names)}", path, number)
