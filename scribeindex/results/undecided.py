"""What the undecided cases leave open: the figures if all of them are wrong, and if all are right."""

from collections.abc import Mapping
from dataclasses import replace

from scribeindex.corpus.protocol import Protocol
from scribeindex.corpus.verdicts import Decision
from scribeindex.model import Counters, Rate
from scribeindex.results.score import INPUTS, score_of

COUNTER = "facts.undecided"


def rates_if(decision: Decision, rates: Mapping[str, Rate]) -> dict[str, Rate]:
    """The same rates, with F1 and the share of affected outputs as if every undecided case had this verdict."""
    f1, affected = INPUTS["content"], INPUTS["severe"]
    changed = {f1: rates[f"{f1}_if_{decision}"]}
    if decision == "wrong" and affected in rates:
        changed[affected] = replace(rates[affected], numerator="severity.affected_if_wrong")
    return {**rates, **changed}


def score_range(counters: Counters, rates: Mapping[str, Rate], protocol: Protocol) -> tuple[float, float] | None:
    """None where there is no score. Without undecided cases, both ends are the score."""
    if COUNTER not in counters:
        return None
    worst = score_of(counters, rates_if("wrong", rates), protocol)
    best = score_of(counters, rates_if("right", rates), protocol)
    return (worst["total"], best["total"]) if worst and best else None
