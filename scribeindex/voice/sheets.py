"""Reading sheets for human speakers: one printable page for each recording."""

from collections.abc import Sequence
from pathlib import Path

from jinja2 import Environment, FileSystemLoader

from scribeindex.corpus.reference import Reference
from scribeindex.corpus.workspace import Corpus
from scribeindex.voice.stretches import stretches


def reading_sheets(corpus: Corpus, references: Sequence[Reference]) -> str:
    templates = Environment(loader=FileSystemLoader(Path(__file__).parent), autoescape=True, trim_blocks=True)
    sheets = {reference.id: stretches(reference.texts) for reference in references}
    return templates.get_template("sheets.html").render(manifest=corpus.manifest, sheets=sheets)
