"""Which words each cue applies to: the ConText algorithm (Harkema et al. 2009), with graded scopes."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from scribeindex.clinical.mentions import Strength
from scribeindex.clinical.scanner import Match
from scribeindex.languages.kinds import CONTENT, EMPTY, FRAMING, GRAMMAR, NUMERIC, SCHEDULE

# For each category, the kinds of match that end a cue's scope, beside another cue of that category.
_TERMINATORS = {
    "negation": {"connective", "exception", "condition"},
    "uncertainty": {"connective", "exception", "certainty", "negation"},
    "condition": set[str](),
    "history": {"connective"},
    "person": {"connective", "patient"},
    "allergy": {"action"},
    "diagnosis": {"connective"},
    "plan": set[str](),
}
# No scope is longer, so that a text without punctuation is read in linear time.
_MAX_SCOPE = 40
# The final value of a self-correction, and the one that it discards, stand within so many words of its cue.
_MAX_CORRECTION = 6
_SKIPPED = EMPTY | FRAMING | GRAMMAR | {"correction", "answer", "order", "quantifier"}
_IN_A_NAME = CONTENT | EMPTY | {"relation"}
_VALUES = NUMERIC | SCHEDULE
_CORRECTED = NUMERIC | {"side", "time", "daytime", "frequency", "drug", "route", "person"}


class Layout(NamedTuple):
    """A sentence's matches with their clauses."""

    matches: Sequence[Match]
    # For each match, the number of its clause.
    clauses: Sequence[int]
    # The matches that start a new statement, such as a verb or a subject pronoun.
    statement_starts: frozenset[int]


def apply_cues(layout: Layout) -> dict[int, dict[str, tuple[Strength, int]]]:
    """For each match that any cue applies to: by category, how surely the nearest one does, and its index."""
    context: dict[int, dict[str, tuple[Strength, int]]] = {}
    for index, match in enumerate(layout.matches):
        if not match.scope:
            continue
        category = match.scope.category
        for target, strength in _scope(layout, index):
            marks = context.setdefault(target, {})
            earlier = marks.get(category, (Strength.NONE, 0))[0]
            if category == "negation" and earlier == strength == Strength.FIRM:
                # Two negations do not plainly deny.
                marks[category] = (Strength.NEAR, index)
            elif strength >= earlier:
                marks[category] = (strength, index)
    for cue, discarded in _self_corrections(layout.matches):
        context.setdefault(discarded, {})["correction"] = (Strength.FIRM, cue)
    return context


def _self_corrections(matches: Sequence[Match]) -> Iterator[tuple[int, int]]:
    """In "5 mg, sorry, 10 mg", a cue stands between two values of one kind. Gives the cue and the first of them."""
    for cue in (at for at, match in enumerate(matches) if match.sense.kind in ("correction", "answer")):
        later = (each.sense for each in matches[cue + 1 : cue + _MAX_CORRECTION] if each.sense.kind not in _SKIPPED)
        final = next(later, None)
        for at in range(cue - 1, max(cue - _MAX_CORRECTION, -1), -1) if final and final.kind in _CORRECTED else ():
            sense = matches[at].sense
            if final and (sense.kind == final.kind or {sense.kind, final.kind} <= NUMERIC):
                yield from [(cue, at)] if sense.key != final.key and matches[cue].sense.key != "answer:yes" else []
                break
            if sense.kind in CONTENT and at < cue - 2:
                break


def _scope(layout: Layout, index: int) -> Iterator[tuple[int, Strength]]:
    scope = layout.matches[index].scope
    assert scope
    own = _same_word(layout, index)
    if len(own) > 1 and index + 1 in own and scope.extent != "word" and scope.category == "negation":
        # In an abbreviation such as "NKDA", a negation has its whole scope in the same word.
        yield from ((at, Strength.FIRM) for at in own if at > index)
        return
    if scope.extent == "word":
        target = index + (1 if scope.direction == "forward" else -1)
        if 0 <= target < len(layout.matches):
            yield target, Strength.FIRM
    else:
        forward = list(_walk(layout, index, 1)) if scope.direction != "backward" else []
        reaches_content = any(
            strength == Strength.FIRM and layout.clauses[at] == layout.clauses[index] and _is_content(layout, at)
            for at, strength in forward
        )
        if scope.direction in ("backward", "both") or (scope.direction == "nearest" and not reaches_content):
            backward = list(_walk(layout, index, -1))
            if scope.direction == "nearest" and any(_is_content(layout, at) for at, _ in backward):
                forward = [(at, strength) for at, strength in forward if layout.clauses[at] == layout.clauses[index]]
            yield from _past_a_cause(layout, index) or backward
        yield from forward
    # Another wording of the clause may put any of its words into the scope.
    has_subject = any(_is_content(layout, at) for at in range(_clause(layout, index).start, index))
    for at, _ in _walk(layout, index, -1, scope_ends=False):
        if has_subject or layout.clauses[at] == layout.clauses[index]:
            yield at, Strength.NEAR
    for at, _ in _walk(layout, index, 1, scope_ends=False):
        yield at, Strength.NEAR


def _past_a_cause(layout: Layout, index: int) -> list[tuple[int, Strength]]:
    """In "Östrogene sind wegen Migräne kontraindiziert", it is open where the cause ends and the subject goes on."""
    own = _clause(layout, index)
    if not own.start or layout.matches[own.start].sense.key != "connective:cause":
        return []
    return [(at, Strength.NEAR) for at in range(_clause(layout, own.start - 1).start, index)]


def _same_word(layout: Layout, index: int) -> range:
    matches, stop = layout.matches, index + 1
    while stop < len(matches) and matches[stop].start == matches[index].start:
        stop += 1
    return range(index, stop)


def _is_content(layout: Layout, index: int) -> bool:
    return layout.matches[index].sense.kind in CONTENT or layout.matches[index].sense.kind in ("allergy", "action")


def _walk(layout: Layout, index: int, step: int, scope_ends: bool = True) -> Iterator[tuple[int, Strength]]:
    """The matches from the cue at `index` on, in one direction, as far as its scope goes."""
    matches, clauses, scope = layout.matches, layout.clauses, layout.matches[index].scope
    assert scope
    strength, met_content = Strength.FIRM, False
    for at in range(index + step, max(min(index + step * _MAX_SCOPE, len(matches)), -1), step):
        match = matches[at]
        if match.sense.kind in _TERMINATORS[scope.category]:
            return
        if at > index + 1 and match.sense.key == "order:until" and scope.category == "negation":
            return
        if clauses[at] != clauses[at - step]:
            strength = min(strength, _strength_in_next_clause(layout, index, at, step))
            if not strength:
                return
        if scope_ends and match.scope and match.scope.category == scope.category and met_content:
            return
        if scope_ends and step > 0 and met_content and at in layout.statement_starts and scope.extent != "sentence":
            return
        met_content |= match.sense.kind in CONTENT
        yield at, strength


def _strength_in_next_clause(layout: Layout, cue: int, first: int, step: int) -> Strength:
    """`first` is the first match of that clause that a walk from the cue meets."""
    scope = layout.matches[cue].scope
    assert scope
    members = _clause(layout, first)
    if step < 0 and _is_joined(layout, members.stop) and _is_only_a_name(layout, members):
        # The first half of a subject: "Influenza and RSV swabs were negative".
        return Strength.NEAR if scope.extent == "clause" else Strength.LIKELY
    if scope.extent == "clause":
        return Strength.NONE
    if scope.extent == "sentence":
        own_subject = any(layout.matches[at].sense.kind in ("pronoun", "patient") for at in members)
        return Strength.NONE if scope.category == "person" and own_subject else Strength.LIKELY
    if step < 0:
        # "Fever and cough are denied", and not "He has a cough, and fever is denied".
        has_verb = not layout.statement_starts.isdisjoint(members)
        return Strength.NONE if has_verb else Strength.LIKELY if _is_joined(layout, members.stop) else Strength.NEAR
    opening = next((at for at in members if layout.matches[at].sense.kind not in ("relation", "choice")), first)
    if layout.matches[first].sense.kind == "choice" and layout.matches[opening].sense.kind == "small":
        return Strength.FIRM
    if opening in layout.statement_starts:
        return Strength.NONE
    if _ends_in_choice(layout, members):
        return Strength.FIRM
    kinds = [layout.matches[at].sense.kind for at in members]
    # An entry of a list is a name. One with a verb, a value or a predicate is a statement of its own.
    states = not layout.statement_starts.isdisjoint(members) or not _VALUES.isdisjoint(kinds)
    return Strength.NEAR if states or (len(kinds) > 1 and kinds[-1] == "quality") else Strength.LIKELY


def _clause(layout: Layout, index: int) -> range:
    start, stop, clauses = index, index + 1, layout.clauses
    while start > 0 and clauses[start - 1] == clauses[index] and index - start < _MAX_SCOPE:
        start -= 1
    while stop < len(clauses) and clauses[stop] == clauses[index] and stop - index < _MAX_SCOPE:
        stop += 1
    return range(start, stop)


def _is_only_a_name(layout: Layout, members: range) -> bool:
    """A noun phrase, such as "the tests for HIV"."""
    kinds = [layout.matches[at].sense.kind for at in members]
    has_verb = not layout.statement_starts.isdisjoint(members[1:])
    return not has_verb and _IN_A_NAME.issuperset(kinds)


def _is_joined(layout: Layout, index: int) -> bool:
    return index < len(layout.matches) and layout.matches[index].sense.key in ("relation:and", "choice:or")


def _ends_in_choice(layout: Layout, members: range) -> bool:
    """Whether this entry or a later one is joined by "or", which shows that the cue holds for the whole list."""
    for at in range(members.start, min(members.start + _MAX_SCOPE, len(layout.matches))):
        match = layout.matches[at]
        if match.sense.kind == "choice":
            return True
        if at in layout.statement_starts or match.scope or match.sense.kind == "connective":
            return False
    return False
