"""A language's cue rules, compiled: each phrase with the rules that may apply to it."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal, NamedTuple

from scribeindex.clinical.language import ClinicalLanguage, Phrase
from scribeindex.clinical.quantities import duration, frequency
from scribeindex.clinical.senses import Sense, valued
from scribeindex.languages.clinical_schema import CueRule

# "scribe" reads a visit and its note by the same rules: those of a document, and some of its own.
Genre = Literal["document", "conversation", "scribe"]

_MARKING_KINDS = ("negation", "uncertainty", "condition", "person", "allergy")


class Scope(NamedTuple):
    """What a cue says of which words."""

    category: str
    direction: str
    extent: str


class Conditions(NamedTuple):
    """What must hold around a cue for its rule to apply: the compiled form of `Neighbours`."""

    after: frozenset[str]
    not_after: frozenset[str]
    before: frozenset[str]
    not_before: frozenset[str]
    follows: frozenset[str]
    in_capitals: bool


@dataclass(frozen=True, slots=True, eq=False)
class Cue:
    """One compiled rule for a ConText trigger phrase: its meaning, its scope and when it applies."""

    # None for a cue that only marks its scope.
    senses: tuple[Sense, ...] | None
    scope: Scope | None
    conditions: Conditions | None


def compile_cues(language: ClinicalLanguage, genre: Genre) -> dict[Phrase, list[Cue]]:
    """For each trigger phrase, the rules that hold in a genre, in the order of their priority."""
    cues: dict[Phrase, list[Cue]] = {}
    for rule in [*(language.scribe.rules if genre == "scribe" else ()), *language.cues.rules]:
        if rule.only_in in (None, "conversation" if genre == "conversation" else "document"):
            for phrase, cue in _compiled(rule, language):
                cues.setdefault(phrase, []).append(cue)
    return cues


def _compiled(rule: CueRule, language: ClinicalLanguage) -> Iterator[tuple[Phrase, Cue]]:
    category = rule.marks or (rule.kind if rule.kind in _MARKING_KINDS else None)
    scope = Scope(category, rule.direction, rule.scope) if category else None
    after, not_after, before, not_before, follows = (
        language.words(getattr(rule, name)) for name in Conditions._fields[:-1]
    )
    conditions = Conditions(after, not_after, before, not_before, follows, rule.in_capitals)
    for value, entry in (rule.values or {"": rule.phrases}).items():
        cue = Cue(_senses(rule.kind, value) if rule.kind else None, scope, conditions if any(conditions) else None)
        for phrase in language.phrases(entry):
            yield phrase, cue


def _senses(kind: str, value: str) -> tuple[Sense, ...]:
    if kind == "frequency":
        return (frequency(value),)
    if kind == "duration":
        return (duration(*value.split()),)
    if kind == "time" and (daytime := value.rpartition(" ")[2]) in ("morning", "afternoon", "evening"):
        return valued(kind, value.removesuffix(f" {daytime}")), valued("daytime", daytime)
    # A relative is the same one whether the finding is theirs or not, and so is a sex in a pronoun, a title or a noun.
    shared = {"companion": "person", "pronoun": "sex", "title": "sex"}.get(kind, kind)
    value = value.replace(" ", "_")
    return (Sense(kind, f"{shared}:{value}", frozenset((f"{shared}:{value}",))),)
