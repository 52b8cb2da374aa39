"""The form of a line in each file of a language's `lexicon/`. docs/reference/languages.md explains the lines."""

import re
from collections.abc import Collection, Iterator
from pathlib import Path

from scribeindex.errors import Problem, unknown

# A name may hold a comma, as a chemical's does, where the names are parted by "|".
_NAME = r" *=?[^|=<~\s][^|=<~]*"
_NAMES = rf"{_NAME}(?:\|{_NAME})*"
_LISTED = r" *=?[^|=<~,:\s][^|=<~,]*"
_LIST = rf"{_LISTED}(?:,{_LISTED})*"

_CONCEPT = (rf"{_NAMES}(?: < {_LIST})?(?: ~ {_LIST})?", "name | synonym < broader, broader ~ related, related")
# Each file that holds no concepts, with the pattern of its lines and an example for messages.
_OTHER_FILES = {
    "abbreviations": (rf"{_NAMES} = [^|\s][^|]*", "short | other short = the words that it stands for"),
    "opposites": (rf"{_LIST}(?:\|{_LIST})+", "word, word | opposite, opposite"),
    "alternatives": (rf"{_LIST}(?:\|{_LIST})+", "term, synonym | term that it excludes"),
    "wordings": (rf"{_NAMES} = {_NAMES}", "term | its abbreviation = lay wording | lay wording"),
    "word-parts": (rf"{_NAMES} = {_NAME}", "part | variant = meaning"),
    "irregular": (rf"[^|=<~,:\s][^|=<~,:]*:{_LIST}", "lemma: form, form"),
}


def lexicon_mistakes(folder: Path, concept_kinds: Collection[str]) -> Iterator[Problem]:
    """The unknown files and malformed lines in a `lexicon/` folder."""
    forms = {f"{name}.txt": form for name, form in (dict.fromkeys(concept_kinds, _CONCEPT) | _OTHER_FILES).items()}
    for file in sorted(folder.glob("[!.]*")):
        if file.name in forms:
            yield from _malformed_lines(file, *forms[file.name])
        else:
            yield Problem(unknown("file", file.name, forms), file)


def _malformed_lines(file: Path, pattern: str, example: str) -> Iterator[Problem]:
    try:
        lines = file.read_text("utf-8").splitlines()
    except UnicodeDecodeError:
        yield Problem("this file must be saved as UTF-8", file)
        return
    if lines and lines[0].startswith("\ufeff"):
        yield Problem("this file must be saved as UTF-8 without a byte order mark", file)
    fits = re.compile(pattern).fullmatch
    for number, line in enumerate(lines, 1):
        if line and line[0] != "#" and not fits(line):
            yield Problem(f"this line does not have the form '{example}'", file, number)
