"""Scores each reference with all of its outputs, and keeps only the results."""

from collections.abc import Iterable, Sequence

from scribeindex.corpus.reference import Reference
from scribeindex.metrics.pair import Pair, Source
from scribeindex.model import Counters, Finding, Form, Timing
from scribeindex.results.scoring import Scorer, fewer_collections

# A reference, and each system's text with its times.
Row = tuple[Reference, list[tuple[str, Sequence[Timing]]]]
Scored = tuple[Counters, dict[str, list[Finding]] | None]


@fewer_collections()
def score_rows(scorer: Scorer, form: Form, rows: Iterable[Row], explain: bool = True) -> list[list[Scored]]:
    """The reading of a pair takes a megabyte for each 1,500 words, and its findings a twentieth of that."""
    scored: list[list[Scored]] = []
    for reference, outputs in rows:
        source = Source(reference, scorer.setting)
        scored.append([])
        for text, times in outputs:
            pair = Pair(source, text, form, times)
            scored[-1].append((scorer.count(pair), scorer.explain(pair) if explain else None))
            pair.forget()
    return scored
