"""Fact precision, recall and F1, the errors by class, and the recognition errors."""

from collections.abc import Iterator
from typing import get_args

from scribeindex.compare.explanation import Explanation, explain, quoted
from scribeindex.compare.fact_errors import Classed
from scribeindex.corpus.verdicts import ErrorType, case_key
from scribeindex.metrics.analysis import Analysis, JudgedError, Leftover, Missed, word_errors
from scribeindex.metrics.misattribution import Misattribution
from scribeindex.metrics.pair import Pair
from scribeindex.model import SEVERITIES, Counters, Finding, FurtherError, Severity, Span

TYPES: tuple[str, ...] = get_args(ErrorType)
_COUNTERS_BY_TYPE = [f"types.{kind}.{severity}" for kind in TYPES for severity in SEVERITIES]
_TYPE_BY_CONSEQUENCE = {
    **{name: name for name in ("medication", "allergy", "side", "person", "opposite", "time")},
    "polarity": "negation", "identity": "person", "measurement": "value", "certainty": "uncertainty",
}  # fmt: skip
# So many of a fact's differences are put into words.
_MAX_EXPLAINED = 3


def count_facts(pair: Pair) -> Counters:
    """True positives, false positives and false negatives among the facts, with the undecided cases apart."""
    analysis = pair.shared(Analysis)
    missed, doubted = (sum(each.error.fn for each in found) for found in (analysis.errors, analysis.undecided))
    missed += sum(each.fact is not None for each in analysis.missed)
    stated_wrongly = len(analysis.leftovers) + sum(bool(each.added) for each in analysis.missed)
    return {
        "tp": analysis.reference.required_count - missed - doubted,
        "fp": sum(each.error.fp for each in analysis.errors) + stated_wrongly,
        "fn": missed,
        "decided": analysis.decided,
        "undecided": len(analysis.undecided),
        "fp_if_wrong": sum(each.error.fp for each in analysis.undecided),
        "fn_if_wrong": doubted,
    }


def missed_facts(pair: Pair) -> tuple[int, ...]:
    """The required facts that are missing or falsified, by their place among the reference's."""
    analysis = pair.shared(Analysis)
    missed = {each.error.fact for each in analysis.errors if each.error.fn} | {each.fact for each in analysis.missed}
    return tuple(index for index, fact in enumerate(analysis.reference.facts) if fact in missed)


def type_of(part: Classed) -> str:
    """The error type under which a difference is counted, such as "negation" or "medication"."""
    change = part.difference.change
    if part.consequence == "answer" and change not in ("lost", "invented"):
        return "negation"
    return _TYPE_BY_CONSEQUENCE.get(part.consequence, change if change in ("lost", "invented") else "term")


def class_of_leftover(leftover: Leftover) -> Severity:
    """The severity of a discarded value that stayed in the output. A reader can see it, so no rule calls it severe."""
    if leftover.verdict and leftover.verdict.severity:
        return leftover.verdict.severity
    return "editorial" if leftover.fact.severity == "editorial" else "relevant"


def explain_facts(pair: Pair) -> list[Finding]:
    """A finding for each fact error and each undecided case, in the order of the reference."""
    analysis = pair.shared(Analysis)
    findings = [_finding(analysis, each) for each in (*analysis.errors, *analysis.undecided)]
    findings += [_discarded_value(pair, each) for each in analysis.leftovers]
    findings += [_marked_by_a_person(pair, each) for each in analysis.missed]
    return sorted(findings, key=lambda finding: finding.reference)


def _finding(analysis: Analysis, judged: JudgedError) -> Finding:
    worst = judged.error.worst
    reason: str = "listed" if worst.is_listed else worst.consequence
    if judged.verdict and judged.verdict.severity:
        reason = "verdict"
    severity = None if judged.is_undecided else judged.severity
    messages = explain(list(_statements(analysis, judged)), severity, reason)
    rule = f"{worst.difference.change}, {worst.consequence}" + (", instruction skipped" if judged.skipped else "")
    return Finding(
        type_of(worst), judged.reference, judged.output, severity, rule, messages.pop("en"),
        case=_case(analysis.pair, judged.reference, judged.output),
        undecided=judged.is_undecided,
        severity_if_wrong=judged.severity if judged.is_undecided else None,
        translations=messages,
        further=_further_errors(analysis, judged),
    )  # fmt: skip


def _further_errors(analysis: Analysis, judged: JudgedError) -> tuple[FurtherError, ...]:
    """None has a higher class than its fact, which a person may have lowered."""
    return tuple(
        FurtherError(
            type_of(part),
            *analysis.spans(part.reference, part.output),
            min(part.severity, judged.severity, key=SEVERITIES.index),
        )
        for part in judged.parts[1:]
    )


def _statements(analysis: Analysis, judged: JudgedError) -> Iterator[Explanation]:
    target, repaired, fact = analysis.target, analysis.repaired, judged.error.fact
    parts = judged.parts[:_MAX_EXPLAINED]
    for part in parts:
        said = quoted(target.text[slice(*target.span(part.reference.start, part.reference.stop))])
        heard = quoted(repaired.text[slice(*repaired.span(part.output.start, part.output.stop))])
        change: str = part.difference.change
        if isinstance(part, Misattribution):
            change = "misattributed"
        elif not (said and heard):
            change = "lost" if said else "invented"
        elif change == "lost":
            change = "replaced"
        yield Explanation(change, said, heard)
    if fact and not any(fact.start in part.reference for part in parts):
        yield Explanation("about", fact=quoted(target.text[slice(*target.span(fact.start, fact.stop))]))
    if judged.skipped:
        yield Explanation("skipped")


def _discarded_value(pair: Pair, leftover: Leftover) -> Finding:
    final, old = leftover.outcome.instruction.effect, leftover.outcome.old
    assert final and old
    words = quoted(pair.reference.texts.target[slice(*final)]), quoted(pair.output[slice(*old)])
    reason = "verdict" if leftover.verdict and leftover.verdict.severity else "visible"
    messages = explain([Explanation("discarded", *words)], class_of_leftover(leftover), reason)
    return Finding(
        "discarded_value", final, old, class_of_leftover(leftover), "both values", messages.pop("en"),
        case=_case(pair, final, old), translations=messages,
    )  # fmt: skip


def _marked_by_a_person(pair: Pair, missed: Missed) -> Finding:
    verdict = missed.verdict
    said, heard = (
        quoted(pair.reference.texts.target[slice(*missed.reference)]),
        quoted(pair.output[slice(*missed.output)]),
    )
    change = "replaced" if said and heard else "lost" if said else "invented"
    messages = explain([Explanation(change, said, heard)], verdict.severity, "verdict")
    return Finding(
        str(verdict.missed), missed.reference, missed.output, verdict.severity, "marked", messages.pop("en"),
        case=verdict.case, translations=messages,
    )  # fmt: skip


def _case(pair: Pair, target_span: Span, output_span: Span) -> str:
    return case_key(pair.reference.id, pair.reference.texts.target, target_span, pair.output, output_span)


def count_severity(pair: Pair) -> Counters:
    """The errors by severity class and by type. Word errors that make no fact wrong are editorial."""
    analysis = pair.shared(Analysis)
    types = dict.fromkeys(_COUNTERS_BY_TYPE, 0)
    totals = dict.fromkeys(SEVERITIES, 0)
    classed = [(type_of(each.error.worst), each.severity) for each in analysis.errors]
    classed += [(str(each.verdict.missed), each.verdict.severity or "relevant") for each in analysis.missed]
    for kind, severity in [*classed, *(("discarded_value", class_of_leftover(each)) for each in analysis.leftovers)]:
        types[f"types.{kind}.{severity}"] += 1
        totals[severity] += 1
    wording = word_errors(analysis.corrections, *analysis.wrong_words)
    totals["editorial"] += wording
    severe_if_wrong = totals["severe"] + sum(each.severity == "severe" for each in analysis.undecided)
    return {
        **{str(severity): total for severity, total in totals.items()},
        "affected_outputs": int(totals["severe"] > 0),
        "affected_if_wrong": int(severe_if_wrong > 0),
        "severe_if_wrong": severe_if_wrong,
        "outputs": 1,
        "reference_words": len(pair.reference_tokens.words),
        **types,
        "types.wording.editorial": wording,
    }


def count_recognition(pair: Pair) -> Counters:
    """The word errors of a verbatim output, or those of an edited one that no equivalence excuses."""
    total = len(pair.reference_tokens.words)
    if pair.form == "verbatim":
        return {"errors": pair.alignment.counters()["errors"], "total": total}
    analysis = pair.shared(Analysis)
    # What a skipped instruction left undone was not misrecognised.
    skipped = [
        each for each in analysis.repair.outcomes if not each.shown and not each.visible and each.instruction.effect
    ]
    lost = {index for each in skipped for index in analysis.target.within(each.instruction.effect or (0, 0))}
    return {"errors": word_errors(analysis.corrections, lost, set()), "total": total}
