"""A digest as Markdown for a pull request, and as HTML for a notebook or a file. Users' words stay text."""

import re
from collections.abc import Iterable, Sequence
from html import escape

from scribeindex.results.digest.blocks import Block, Heading, Paragraph, Quote, Quotes, TextTable

_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")
# What could start markup, a link, a mention, a formula or an emoji on GitHub.
_ACTIVE = re.compile(
    r"[\\`*\[\]&|~@#$]|<(?! )|(?<!\w)_|_(?![^\W_])|:\S|www\.|^(?:[-+>=]|\d+[.)])(?: |$)", re.IGNORECASE
)
_QUOTE_HEADER = ("Where", "Error", "Reference", "Output", "Remark")
_STYLE = """<style>
.scribeindex table { border-collapse: collapse; margin: 0.6em 0; }
.scribeindex :is(th, td) { padding: 0.3em 0.7em; border-bottom: 1px solid #8885; }
.scribeindex .text { vertical-align: top; text-align: left; }
.scribeindex .figure { vertical-align: top; text-align: right; white-space: nowrap; }
.scribeindex th.figure { white-space: normal; }
.scribeindex p { overflow-wrap: anywhere; }
.scribeindex .faint { opacity: 0.75; font-size: 0.9em; }
.scribeindex mark { padding: 0 0.2em; background: #8883; color: inherit; font-weight: 600; }
.scribeindex :is(.severe mark, .alarm) { background: #e5393544; font-weight: 700; }
.scribeindex .alarm { padding: 0.4em 0.7em; }
.scribeindex .red mark { background: #fb8c0044; }
.scribeindex .relevant mark { background: #fdd83555; }
</style>"""
_PAGE = """<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; img-src data:">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<link rel="icon" href="data:,">
<title>{title} - ScribeIndex</title>
</head>
<body style="max-width: 72rem; margin: auto; padding: 1rem; font: 1rem/1.5 system-ui, sans-serif">
<main>
<h1 style="font-size: 1.5rem; overflow-wrap: anywhere">{title}</h1>
<p>This report quotes the texts, and so may hold patient data.</p>
{body}
</main>
</body>
</html>
"""


def _one_line(text: str) -> str:
    return _CONTROL.sub("�", re.sub(r"[^\S\u00a0]+", " ", text))


def _inert(text: str, in_table: bool = False) -> str:
    """Text that could be read as markup goes into a code span. An escaped "@name" would still notify someone."""
    text = _one_line(text)
    if not _ACTIVE.search(text.strip()):
        return text
    fence = "`" * (1 + max(map(len, re.findall("`+", text)), default=0))
    # In a table, a pipe ends the cell even inside a code span, and a backslash in front of it is taken for its escape.
    inside = text.strip().replace("|", "¦") if in_table else text.strip()
    before, after = (" " if end == " " else "" for end in (text[0], text[-1]))
    return f"{before}{fence} {inside} {fence}{after}"


def markdown(title: str, blocks: Iterable[Block]) -> str:
    """Render a digest as GitHub's Markdown."""
    return "\n\n".join([f"## {_inert(title)}", *map(_markdown_block, blocks)]) + "\n"


def _markdown_block(block: Block) -> str:
    match block:
        case Heading(text):
            return f"### {_inert(text)}"
        case Paragraph(text, style):
            return f"**{_inert(text)}**" if style == "alarm" else _inert(text)
        case TextTable(header, rows, text_columns):
            rules = ["---" if index in text_columns else "--:" for index in range(len(header))]
            cells = [[_inert(cell, in_table=True) for cell in row] for row in (header, *rows)]
            return _markdown_rows([cells[0], rules, *cells[1:]])
        case Quotes(quotes):
            columns = _filled_columns(quotes)
            lines = [_QUOTE_HEADER, ["---"] * len(_QUOTE_HEADER), *map(_markdown_quote, quotes)]
            return _markdown_rows([line[index] for index in columns] for line in lines)


def _markdown_quote(quote: Quote) -> list[str]:
    place, label, _, before, lost, added, after, remark = (_inert(part, in_table=True) for part in quote)
    lost, added = (f"<b>{words}</b>" if words.strip() else "" for words in (lost, added))
    return [place, label, f"{before}{lost or ' ‸ '}{after}", added or "(nothing)", remark]


def _markdown_rows(rows: Iterable[Sequence[str]]) -> str:
    return "\n".join(f"| {' | '.join(row)} |" for row in rows)


def _filled_columns(quotes: Sequence[Quote]) -> list[int]:
    has_place, has_remark = any(quote.place for quote in quotes), any(quote.remark for quote in quotes)
    return [index for index, is_filled in enumerate((has_place, True, True, True, has_remark)) if is_filled]


def html_fragment(blocks: Iterable[Block]) -> str:
    """Render a digest as HTML with its own styles, for a notebook."""
    # The classes keep a notebook from reading "$" as the start of a formula.
    start = '<div class="scribeindex tex2jax_ignore mathjax_ignore">'
    return "\n".join([start, _STYLE, *map(_html_block, blocks), "</div>"])


def html_page(title: str, blocks: Iterable[Block]) -> str:
    """Render a digest as a self-contained HTML page."""
    return _PAGE.format(title=_text(title), body=html_fragment(blocks))


def _text(text: str) -> str:
    return escape(_one_line(text))


def _html_block(block: Block) -> str:
    match block:
        case Heading(text):
            return f'<h2 style="font-size: 1.15em">{_text(text)}</h2>'
        case Paragraph(text, style):
            return f'<p class="{style}">{_text(text)}</p>'
        case TextTable(header, rows, text_columns):
            classes = ["text" if index in text_columns else "figure" for index in range(len(header))]
            body = [f"<tr>{_html_cells('td', map(_text, row), classes)}</tr>" for row in rows]
            return _html_table(_html_cells("th", map(_text, header), classes), body)
        case Quotes(quotes):
            columns = _filled_columns(quotes)
            classes = ["text"] * len(columns)
            body = []
            for quote in quotes:
                cells = _html_quote(quote)
                body.append(
                    f'<tr class="{quote.style}">{_html_cells("td", (cells[at] for at in columns), classes)}</tr>'
                )
            return _html_table(_html_cells("th", (_QUOTE_HEADER[at] for at in columns), classes), body)


def _html_quote(quote: Quote) -> list[str]:
    place, label, _, before, lost, added, after, remark = map(_text, quote)
    output = f"<mark>{added}</mark>" if added else "(nothing)"
    return [place, label, f"{before}<mark>{lost or '‸'}</mark>{after}", output, remark]


def _html_cells(tag: str, cells: Iterable[str], classes: Sequence[str]) -> str:
    return "".join(f'<{tag} class="{name}">{cell}</{tag}>' for cell, name in zip(cells, classes, strict=True))


def _html_table(header: str, rows: Iterable[str]) -> str:
    body = "\n".join(rows)
    table = f"<table><thead><tr>{header}</tr></thead><tbody>\n{body}\n</tbody></table>"
    return f'<div style="overflow-x: auto" tabindex="0">{table}</div>'
