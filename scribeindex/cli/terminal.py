"""Digests on a terminal. Differences read without colour too: [-lost-] and {+added+}."""

import re
from collections.abc import Iterable

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from scribeindex.cli.common import printable
from scribeindex.results.digest.blocks import Block, Heading, Paragraph, Quote, Quotes, TextTable
from scribeindex.results.report import Report

SEVERITY_STYLES = {"severe": "bold red", "relevant": "yellow", "editorial": "dim"}
_STYLES = SEVERITY_STYLES | {"red": "red", "alarm": "bold red", "faint": "dim"}
_SHORT_TITLE, _MAX_TITLE_WIDTH = 7, 16
_SPACE = re.compile(r"\s+")


def plain(text: str, style: str = "") -> Text:
    """Users' text on one line, without control characters or markup."""
    return Text(_SPACE.sub(" ", printable(text)), style)


def difference(lost: str, added: str) -> Text:
    """A change as [-lost-]{+added+}, in colour."""
    return Text.assemble(plain(lost and f"[-{lost}-]", "red"), plain(added and f"{{+{added}+}}", "green"))


def new_console() -> Console:
    """A console that interprets no markup, and is 120 columns wide outside a terminal."""
    console = Console(highlight=False, markup=False, emoji=False)
    if not console.is_terminal:
        console.width = 120
    return console


def print_signatures(console: Console, reports: Iterable[Report]) -> None:
    """Print each distinct signature of these reports."""
    for signature in dict.fromkeys(report.signature for report in reports):
        console.print(Text(signature, "dim"), soft_wrap=True)


def print_blocks(console: Console, blocks: Iterable[Block]) -> None:
    """Print a digest."""
    follows_table = False
    for block in blocks:
        if follows_table or isinstance(block, Heading | TextTable):
            console.print()
        follows_table = isinstance(block, TextTable)
        match block:
            case Heading(text):
                console.print(plain(text, "bold"))
            case Paragraph(text, style):
                console.print(plain(text, _STYLES.get(style, "")), soft_wrap=True)
            case TextTable():
                console.print(_table(block))
            case Quotes(quotes):
                for quote in quotes:
                    console.print(_line(quote), soft_wrap=True)


def _table(block: TextTable) -> Table:
    table = Table(box=box.SIMPLE_HEAD, pad_edge=False, show_edge=False, padding=(0, 1, 0, 0))
    for index, title in enumerate(block.header):
        if index in block.text_columns:
            table.add_column(plain(title), overflow="fold")
            continue
        # A narrow terminal wraps the titles and the names, and never a figure.
        longest_word = min(max(map(len, title.split(" "))), _MAX_TITLE_WIDTH)
        width = max(
            longest_word, min(len(title), _SHORT_TITLE), len(title) // 3 + 1, *(len(row[index]) for row in block.rows)
        )
        table.add_column(plain(title), justify="right", width=width, overflow="fold")
    for row in block.rows:
        table.add_row(*map(plain, row))
    return table


def _line(quote: Quote) -> Text:
    label = plain(quote.label, _STYLES.get(quote.style, ""))
    place = plain(quote.place and f"{quote.place}: ", "dim")
    before, after = quote.before, quote.after
    # Added words stand between two others, with a space on either side.
    if not quote.lost and before and not before.endswith(" "):
        before += " "
    if not quote.lost and after[:1].isalnum():
        after = f" {after}"
    words = Text.assemble(plain(before.lstrip()), difference(quote.lost, quote.added), plain(after.rstrip()))
    return Text.assemble("  ", place, label, "  ", words, "  " if quote.remark else "", plain(quote.remark, "dim"))
