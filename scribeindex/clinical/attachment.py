"""Gives each mention of a sentence to the concept that it says something about."""

from collections.abc import Sequence

from scribeindex.clinical.mentions import Clause, Mention, Sentence
from scribeindex.languages.kinds import DESCRIPTORS, FRAMING, GRAMMAR, HEADS, MEASURED, NUMERIC, SCHEDULE, SUBSTANCES

_OF_A_DRUG = SCHEDULE | {"route", "action", "quantity", "limit"}
_AFTER_ITS_CONCEPT = NUMERIC | _OF_A_DRUG
_PRIORITY = {kind: place for place, kind in enumerate(DESCRIPTORS)}
# These say nothing without a concept, and so are no fact by themselves.
_NEVER_ALONE = FRAMING | GRAMMAR | {"choice", "answer", "correction"}
# A mention's concept is among so many on either side of it, so that a long clause is read in linear time.
_MAX_DISTANCE = 20


def attach(sentence: Sentence) -> None:
    """Gives each mention its head. Every clause with content states a fact, whether or not it names a known concept."""
    heads = [_heads(clause) for clause in sentence.clauses]
    for number, clause in enumerate(sentence.clauses):
        if heads[number]:
            _attach_within_clause(clause.mentions, heads[number])
            continue
        head = _head_nearby(heads, number) or _stand_in(clause)
        if head and head.clause is clause:
            heads[number].append(head)
        for mention in clause.mentions:
            mention.head = head


def _head_nearby(heads: Sequence[Sequence[Mention]], number: int) -> Mention | None:
    """A dose or a time in a clause of its own belongs to the concept before it, or else to the next."""
    for own in reversed(heads[max(number - _MAX_DISTANCE, 0) : number]):
        if own:
            return own[-1]
    for own in heads[number + 1 : number + _MAX_DISTANCE]:
        if own:
            return own[0]
    return None


def _stand_in(clause: Clause) -> Mention | None:
    """What heads a fact that has no concept: its first number, or else the first mention that says something."""
    first = None
    for mention in clause.mentions:
        if mention.kind in NUMERIC:
            return mention
        if not first and mention.kind not in _NEVER_ALONE:
            first = mention
    return first


def _heads(clause: Clause) -> list[Mention]:
    mentions = clause.mentions
    heads = [mention for mention in mentions if mention.kind in HEADS]
    if len(heads) == 1:
        return heads
    if heads:
        # Of the parts of one compound, the last names the thing. A drug is a fact wherever it stands.
        return [
            head
            for head, following in zip(heads, [*heads[1:], None], strict=False)
            if not following or following.start != head.start or head.kind in SUBSTANCES or following.kind == head.kind
        ]
    allergy = described = None
    for mention in mentions:
        if mention.kind == "allergy":
            allergy = mention
        if mention.kind in _PRIORITY and (not described or _PRIORITY[mention.kind] < _PRIORITY[described.kind]):
            described = mention
    if allergy and not any(mention.kind in SUBSTANCES for mention in clause.sentence.mentions[: 4 * _MAX_DISTANCE]):
        return [allergy]
    return [described] if described else []


def _attach_within_clause(mentions: Sequence[Mention], heads: Sequence[Mention]) -> None:
    passed = 0
    for mention in mentions:
        if passed < len(heads) and mention is heads[passed]:
            passed += 1
            mention.head = mention
        elif len(heads) == 1:
            mention.head = heads[0]
        else:
            near = heads[max(passed - 2, 0) : passed + 2]
            mention.head = min(near, key=lambda head: _cost(mention, head))


def _cost(mention: Mention, head: Mention) -> tuple[bool, float]:
    """A dose goes to a drug and a value to what is measured. Else the nearest concept wins: for a number the one
    before it, and for another word the one after it."""
    if mention.kind == "action" and head.kind == "drug":
        # "stop aspirin", unless no drug follows.
        return False, head.start - mention.stop if head.start > mention.start else mention.start - head.stop + 1.5
    suits = (head.kind == "drug" and mention.kind in _OF_A_DRUG) or (head.kind in MEASURED and mention.kind in NUMERIC)
    if head.start < mention.start:
        return not suits, mention.start - head.stop + (0 if mention.kind in _AFTER_ITS_CONCEPT else 0.5)
    return not suits, max(head.start - mention.stop, -1) + (2.5 if mention.kind in _AFTER_ITS_CONCEPT else 0)
