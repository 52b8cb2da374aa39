"""The scribe track's support: what became of each statement of a note, and where its required facts come from."""

from collections import Counter
from collections.abc import Iterator

from scribeindex.clinical.language import has_clinical_rules
from scribeindex.metrics.analysis import Analysis
from scribeindex.metrics.metric import Metric
from scribeindex.metrics.pair import Pair
from scribeindex.model import Counters, Finding, Rate
from scribeindex.scribe.visit import Visit
from scribeindex.version import __version__

OUTCOMES = ("supported", "contradicted", "invented", "undecided")


def _statements(pair: Pair) -> list[Finding]:
    """People's verdicts hold here as they do for the facts."""
    analysis = pair.shared(Analysis)
    wrong, undecided = ({each.error for each in found} for found in (analysis.errors, analysis.undecided))
    findings = []
    for output, reference, error in analysis.note_check.statements if analysis.note_check else ():
        outcome = "undecided" if error in undecided else "supported"
        if error and error in wrong:
            outcome = "contradicted" if error.worst.difference.reference else "invented"
        findings.append(Finding(outcome, *analysis.spans(reference, output)))
    return findings


def count_support(pair: Pair) -> Counters:
    """The note's statements by outcome, and the required facts by where they come from."""
    outcomes, visit = Counter(each.type for each in pair.shared(_statements)), pair.shared(Analysis).reference
    source = visit.required_from if isinstance(visit, Visit) else None
    required = {
        f"required.from_{name}": visit.required_count if name == source else 0 for name in ("note", "list", "rules")
    }
    return {**{outcome: outcomes[outcome] for outcome in OUTCOMES}, "statements": outcomes.total(), **required}


def explain_support(pair: Pair) -> Iterator[Finding]:
    """A finding for each statement of the note, with its outcome and its source."""
    return iter(pair.shared(_statements))


SUPPORT = Metric(
    "support",
    "Support",
    __version__,
    count_support,
    [Rate("rate", "Statements with support", "supported", "statements", "higher", "share")],
    explain_support,
    "The share of a note's statements that the rules find in the conversation.",
    has_clinical_rules,
)
