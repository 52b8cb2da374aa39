"""The figures and findings of one recording."""

from collections.abc import Callable
from functools import cached_property
from typing import Any

from scribeindex.corpus.reference import Reference
from scribeindex.formats.speech.origin import Origin
from scribeindex.metrics.key_terms import TermCounts, match_terms
from scribeindex.metrics.pair import Pair, Source
from scribeindex.model import Counters, Finding, Form
from scribeindex.results.figures import FlatFigures
from scribeindex.results.pipeline import SystemOutput
from scribeindex.results.scoring import Scorer
from scribeindex.results.statements import NoteStatement, statements_of


class DocumentReport(FlatFigures):
    """One recording's figures and findings. It is also a mapping: its row in `Report.to_frame`.

    >>> [document] = scribeindex.score("Warfarin 5 mg.", "Warfarin 50 mg.", language="en").documents
    >>> document.facts.f1, document["severity.severe"]
    (0.0, 1)
    >>> [document.quote(finding) for finding in document.findings["facts"]]
    [('5 mg', '50 mg')]
    """

    def __init__(self, scorer: Scorer, pair: Pair, counters: Counters, delivered: Origin) -> None:
        self.scorer, self.pair, self.counters = scorer, pair, counters
        # The output as it was delivered. That of `pair` is without labels and marks.
        self.delivered = delivered
        # Its id in frames: the caller's own key, such as the number in a Series's index.
        self.key: Any = self.id

    def __reduce__(self) -> tuple[Callable[..., "DocumentReport"], tuple[object, ...], dict[str, Any]]:
        """A pair holds the rules that read it, which cannot be pickled, so its texts go in its place."""
        pair = self.pair
        output = SystemOutput(
            pair.output, tuple(pair.output_times), turns=tuple(pair.output_turns), origin=self.delivered
        )
        kept = {name: value for name, value in vars(self).items() if name in ("key", "pair_findings")}
        return _unpickled, (self.scorer, pair.reference, output, pair.form, self.counters), kept

    @cached_property
    def _row(self) -> dict[str, Any]:
        return {"id": self.key, **super()._row}

    @property
    def id(self) -> str:
        return self.pair.reference.id

    @cached_property
    def pair_findings(self) -> dict[str, list[Finding]]:
        """By metric, with their characters in the texts of `pair`."""
        return self.scorer.explain(self.pair)

    @cached_property
    def term_counts(self) -> TermCounts:
        return TermCounts.of(match_terms(self.pair))

    @cached_property
    def findings(self) -> dict[str, list[Finding]]:
        """By metric, with their characters in the texts as they were written."""
        if not (self.delivered.rewrites or self.pair.reference.origins):
            return self.pair_findings
        return {metric: list(map(self.as_written, found)) for metric, found in self.pair_findings.items()}

    @cached_property
    def statements(self) -> list[NoteStatement]:
        """On the scribe track: each statement of the note with its outcome and its source."""
        return statements_of(self.pair.reference, self.pair.output, self.pair_findings.get("support", ()))

    def as_written(self, finding: Finding) -> Finding:
        """One of `pair_findings`, with its characters in the texts as they were written."""
        reference, output = self.pair.reference.origin(finding.basis).to_written, self.delivered.to_written
        spans = reference(finding.reference), output(finding.output)
        if spans == (finding.reference, finding.output) and not finding.further:
            return finding
        further = (
            each._replace(reference=reference(each.reference), output=output(each.output)) for each in finding.further
        )
        return finding._replace(reference=spans[0], output=spans[1], further=tuple(further))

    def quote(self, finding: Finding) -> tuple[str, str]:
        """The words of one of `findings`, in the reference and in the output."""
        text = self.pair.reference.origin(finding.basis).text
        return text[slice(*finding.reference)], self.delivered.text[slice(*finding.output)]

    def to_dict(self) -> dict[str, Any]:
        findings = {
            metric: [finding.to_dict() | {"words": self.quote(finding)} for finding in found]
            for metric, found in self.findings.items()
        }
        return {"id": self.id, **self.figures, "findings": findings}

    def __repr__(self) -> str:
        return f"DocumentReport(id={self.id!r}, figures={self.figures!r})"


def _unpickled(
    scorer: Scorer, reference: Reference, output: SystemOutput, form: Form, counters: Counters
) -> DocumentReport:
    return DocumentReport(scorer, output.pair(Source(reference, scorer.setting), form), counters, output.written)
