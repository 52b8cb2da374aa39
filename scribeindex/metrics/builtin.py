"""Registers the built-in metrics through the same hook as any plugin."""

from scribeindex.hookspecs import hookimpl
from scribeindex.model import Metric


@hookimpl
def scribeindex_metrics() -> list[Metric]:
    from scribeindex.metrics import words

    return [words.WORDS, words.CHARACTERS, words.FORMATTED]
