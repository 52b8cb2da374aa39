"""Fact precision, recall and F1, the errors by class, and the recognition errors."""

from collections.abc import Iterator

from scribeindex.clinical.rubric import TYPES
from scribeindex.corpus.verdicts import case_key
from scribeindex.metrics.analysis import Analysis, word_errors
from scribeindex.metrics.pair import Pair
from scribeindex.model import Counters, Finding, Severity

_CLASSES: tuple[Severity, ...] = ("editorial", "relevant", "severe")


def count_facts(pair: Pair) -> Counters:
    analysis = pair.shared(Analysis)
    return {
        "tp": analysis.true_positives,
        "fp": sum(error.mismatch.fp for error in analysis.errors) + len(analysis.leftovers),
        "fn": sum(error.mismatch.fn for error in analysis.errors),
        "decided": analysis.decided,
        "undecided": sum(error.undecided for error in analysis.errors),
    }


def explain_facts(pair: Pair) -> list[Finding]:
    recording, target = pair.reference.id, pair.reference.texts.target
    return [
        finding._replace(case=case_key(recording, target, finding.reference, pair.output, finding.output))
        for finding in pair.shared(_findings)
    ]


def _findings(pair: Pair) -> list[Finding]:
    return sorted(_fact_findings(pair.shared(Analysis)), key=lambda finding: finding.reference)


def _fact_findings(analysis: Analysis) -> Iterator[Finding]:
    for error in analysis.errors:
        kind, severity, rule, message, _ = error.judgement
        if error.skipped:
            rule, message = (
                f"{rule}, instruction skipped",
                f"{message} An instruction to {error.skipped.instruction.kind} it was skipped.",
            )
        yield Finding(kind, error.reference, error.output, severity, rule, message, undecided=error.undecided)
    for outcome, fact, verdict in analysis.leftovers:
        assert outcome.old and outcome.instruction.effect
        severity = "editorial" if fact.severity == "editorial" else "relevant"
        if verdict and verdict.severity:
            severity = verdict.severity
        message = f"{fact.label}: a discarded value stands beside the final one, where review can see it."
        yield Finding("discarded_value", outcome.instruction.effect, outcome.old, severity, "both values", message)


def count_severity(pair: Pair) -> Counters:
    analysis = pair.shared(Analysis)
    types = {f"types.{kind}.{severity}": 0 for kind in (*TYPES, "discarded_value") for severity in _CLASSES}
    totals = dict.fromkeys(_CLASSES, 0)
    for finding in pair.shared(_findings):
        assert finding.severity
        types[f"types.{finding.type}.{finding.severity}"] += 1
        totals[finding.severity] += 1
    wording = sum(word_errors(analysis.changes, *analysis.wrong_words))
    totals["editorial"] += wording
    return {
        **{str(severity): total for severity, total in totals.items()},
        "affected_outputs": int(totals["severe"] > 0),
        "outputs": 1,
        **types,
        "types.wording.editorial": wording,
    }


def count_recognition(pair: Pair) -> Counters:
    total = len(pair.reference_tokens.words)
    if pair.form == "verbatim":
        return {"errors": pair.alignment.counters()["errors"], "total": total}
    analysis = pair.shared(Analysis)
    # What a skipped instruction left undone was not misrecognised.
    skipped = [
        each for each in analysis.delivery.outcomes if not each.shown and not each.visible and each.instruction.effect
    ]
    lost = {index for each in skipped for index in analysis.target.within(each.instruction.effect or (0, 0))}
    return {"errors": sum(word_errors(analysis.changes, lost, set())), "total": total}
