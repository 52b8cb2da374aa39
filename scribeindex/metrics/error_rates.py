"""The five error rates, each over what the reference marks."""

from collections.abc import Callable

from scribeindex.clinical.fact import Fact
from scribeindex.metrics.analysis import Analysis, FactError
from scribeindex.metrics.pair import Pair
from scribeindex.model import Counters

# For each rate: which facts it is taken over, and the features whose errors it counts.
_RATES: dict[str, tuple[Callable[[Fact], bool], tuple[str, ...]]] = {
    "medication": (lambda fact: fact.kind == "drug", ("dose", "frequency", "route", "action")),
    "negation": (lambda fact: fact.negated or fact.kind in ("finding", "diagnosis", "allergy"), ("polarity",)),
    "time": (lambda fact: "time" in fact.features, ("time",)),
    "person": (lambda fact: "person" in fact.features, ("person",)),
}


def count_error_rates(pair: Pair) -> Counters:
    analysis = pair.shared(Analysis)
    errors, total = _terms(analysis)
    counters = {"terms.errors": errors, "terms.total": total}
    for name, (marks, _) in _RATES.items():
        counters[f"{name}.errors"] = sum(_counts_in(name, error) for error in analysis.errors)
        counters[f"{name}.total"] = sum(marks(group.fact) for group in analysis.matcher.groups if group.fact.required)
    return counters


def _counts_in(rate: str, error: FactError) -> bool:
    marks, features = _RATES[rate]
    fact, output, differences, _, missed, _ = error.mismatch
    if not fact or not missed:
        return False
    if any(difference.feature in features for difference in differences) and (rate != "medication" or marks(fact)):
        return True
    if not marks(fact):
        return False
    if error.skipped and differences:
        return rate != "negation" or fact.negated
    if differences:
        return False
    # Another concept in its place may still have the right polarity, time and person.
    replaced = output and not output.everyday and rate != "medication"
    return not (output and replaced) or any(fact.features.get(name) != output.features.get(name) for name in features)


def _terms(analysis: Analysis) -> tuple[int, int]:
    """At word level. An edited output may use a synonym, so there a term is wrong only where its fact is."""
    marked = analysis.sheet.term_words
    if analysis.verbatim:
        wrong = {index for change in analysis.changes for index in change.lost}
    else:
        wrong = set(analysis.wrong_words[0])
    for outcome in analysis.unshown_edits:
        wrong.difference_update(analysis.target.within(outcome.instruction.effect or (0, 0)))
    return len(wrong & marked), len(marked)
