"""From differences to errors in facts. A fact is wrong at most once, and has the class of its worst difference."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from scribeindex.clinical.facts import Fact, facts_in
from scribeindex.clinical.mentions import Mention
from scribeindex.clinical.reference_facts import ReferenceFacts
from scribeindex.compare.comparison import Comparison, Located
from scribeindex.compare.outcomes import Difference, Excuse, Proof
from scribeindex.compare.severity import Case, consequence_of
from scribeindex.compare.talk import is_echoed, states_nothing
from scribeindex.corpus.protocol import Consequence, Protocol
from scribeindex.model import SEVERITIES, Severity

# What the output newly claims is classed by its consequence, even where the reference lists a lower class.
_NEW_CLAIMS = ("opposite", "invented", "negation-added", "person-added")


class Classed(NamedTuple):
    """A difference with its words in both texts, its consequence and its severity class."""

    difference: Difference
    reference: range
    output: range
    consequence: Consequence
    severity: Severity
    is_undecided: bool
    # Whether it has its class from the reference, against what its consequence would give.
    is_listed: bool


@dataclass(frozen=True, slots=True, eq=False)
class FactError:
    """All differences that concern one fact. It counts as a false positive, a false negative or both."""

    # None for a statement that the reference does not make.
    fact: Fact | None
    # The worst first.
    parts: tuple[Classed, ...]
    # Whether the output states something false, and whether it lacks a fact that is required.
    fp: bool
    fn: bool

    @property
    def worst(self) -> Classed:
        return self.parts[0]

    @property
    def is_undecided(self) -> bool:
        return self.worst.is_undecided


class Errors(NamedTuple):
    """The fact errors of one output, and the excuses for differences that make no fact wrong."""

    errors: list[FactError]
    # For differences that leave every fact right, since the text says the same elsewhere or no fact is concerned.
    excuses: list[Excuse]


def fact_errors(comparison: Comparison, reference: ReferenceFacts, protocol: Protocol) -> Errors:
    """Groups a comparison's differences by the fact that they concern, and gives each its severity class."""
    located = [*comparison.differences, *map(_rewording, comparison.excuses(only_unlisted=True))]
    groups: dict[Fact | Mention | int, list[Located]] = {}
    excuses: list[Excuse] = []
    for each in located:
        difference = each.difference
        fact = reference.owners.get(difference.anchor) if difference.anchor else None
        added = (difference.output[0].head or difference.output[0]) if difference.output else None
        if reference.reader.conversation and is_echoed(each, reference, comparison.words):
            excuses.append(Excuse("repetition", each.reference, each.output))
        elif (fact or added) and not states_nothing(each, reference, comparison.words):
            groups.setdefault(fact or added or 0, []).append(each)
        else:
            excuses.append(Excuse("no-fact", each.reference, each.output))
    for subject in _stated_elsewhere(groups, reference):
        excuses += [Excuse("repetition", each.reference, each.output) for each in groups.pop(subject)]
    alone = [each.difference for each in located if each.difference.change in ("lost", "invented", "garbled")]
    missing = {mention for each in alone for mention in (each.reference or each.output)}
    merged: dict[object, list[Classed]] = {}
    for subject, found in groups.items():
        fact = subject if isinstance(subject, Fact) else None
        for each in found:
            case = Case(each.difference, fact, reference, missing)
            part = classed(each, case, consequence_of(case), protocol, comparison.may_be_reworded)
            merged.setdefault(fact.counted if fact else subject, []).append(part)
    errors = [error_of(subject if isinstance(subject, Fact) else None, parts) for subject, parts in merged.items()]
    excuses += [
        Excuse("no-fact", part.reference, part.output)
        for error in errors
        if not (error.fp or error.fn)
        for part in error.parts
    ]
    return Errors(
        sorted((error for error in errors if error.fp or error.fn), key=lambda error: error.worst.reference.start),
        excuses,
    )


def _rewording(excuse: Excuse) -> Located:
    """An equivalence that the output's form does not have."""
    said = (excuse.anchor,) if excuse.anchor else ()
    return Located(Difference("reworded", said, (), excuse.anchor, Proof.SHOWN), excuse.reference, excuse.output)


def _stated_elsewhere(
    groups: dict[Fact | Mention | int, list[Located]], reference: ReferenceFacts
) -> list[Fact | Mention | int]:
    """Facts that only went missing at one of their places, or that were only said again or at another place."""
    lost = [each for each in groups if isinstance(each, Fact) and _only(groups[each], "lost")]
    added = {each: _fact_of(each) for each in groups if isinstance(each, Mention) and _only(groups[each], "invented")}
    if not (lost or added):
        return []
    moved: dict[tuple[object, ...], list[Fact]] = {}
    for fact in filter(None, added.values()):
        moved.setdefault(fact.subject(), []).append(fact)
    found: list[Fact | Mention | int] = [
        fact
        for fact in lost
        if _is_among(
            fact, (each for each in reference.statements.get(fact.subject(), ()) if _is_intact(each, groups, reference))
        )
        or _is_among(fact, moved.get(fact.subject(), ()))
    ]
    return found + [
        head for head, fact in added.items() if fact and _is_among(fact, reference.statements.get(fact.subject(), ()))
    ]


def _is_intact(fact: Fact, groups: dict[Fact | Mention | int, list[Located]], reference: ReferenceFacts) -> bool:
    return reference.owners.get(fact.head) not in groups and fact.head in reference.owners


def _only(located: Iterable[Located], change: str) -> bool:
    return all(each.difference.change == change or each.difference.change == "reworded" for each in located) and any(
        each.difference.change == change for each in located
    )


def _fact_of(head: Mention) -> Fact | None:
    return next((fact for fact in facts_in(head.sentence) if fact.head is head), None)


def _is_among(fact: Fact, others: Iterable[Fact]) -> bool:
    details = fact.details()
    return any(details <= other.details() for other in others)


def classed(
    located: Located, case: Case, consequence: Consequence, protocol: Protocol, may_be_reworded: bool
) -> Classed:
    """Gives a difference its severity class. In reworded text it is undecided unless the rules can show it."""
    difference, fact = located.difference, case.fact
    severity = protocol.severity[consequence]
    if fact and fact.severity and consequence not in ("wording", "garbled-term"):
        is_new_claim = difference.change in _NEW_CLAIMS and severity == "severe" and fact.severity == "relevant"
        severity = severity if is_new_claim else fact.severity
    # A change that would be severe in a verbatim output is not less so because the output is called edited.
    is_shown = difference.proof == Proof.SHOWN or (difference.proof == Proof.LOCAL and severity == "severe")
    return Classed(
        *located, consequence, severity, may_be_reworded and not is_shown, severity != protocol.severity[consequence]
    )


def error_of(fact: Fact | None, parts: list[Classed]) -> FactError:
    """Merges a fact's differences into one error. Sorts `parts` in place: the decided first, then the most severe."""
    parts.sort(
        key=lambda part: (
            part.is_undecided,
            -SEVERITIES.index(part.severity),
            part.difference.change in ("lost", "invented"),
        )
    )
    counted = [part for part in parts if part.is_undecided == parts[0].is_undecided]
    return FactError(fact, tuple(parts), any(map(_is_false, counted)), bool(fact and fact.required))


def _is_false(part: Classed) -> bool:
    """A fact that has lost a detail, or has a term that nobody can read, says less. It says nothing false."""
    if part.difference.change == "reworded":
        return bool(part.output)
    return part.difference.change not in ("lost", "garbled", "vaguer")
