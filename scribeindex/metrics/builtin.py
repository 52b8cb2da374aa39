"""Registers the built-in metrics through the same hook as any plugin."""

from scribeindex.hookspecs import hookimpl
from scribeindex.model import Metric


@hookimpl
def scribeindex_metrics() -> list[Metric]:
    # Imported here, so that commands which score nothing start quickly.
    from scribeindex.metrics import clinical, words

    return [words.WORDS, words.CHARACTERS, words.FORMATTED, *clinical.METRICS]
