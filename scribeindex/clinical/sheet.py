"""A reference's facts, drafted or listed, prepared once for all outputs."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cached_property
from typing import NamedTuple

from scribeindex.clinical.differences import covers
from scribeindex.clinical.drafting import Drafter
from scribeindex.clinical.fact import Fact
from scribeindex.clinical.listing import listed_fact, promoted_words
from scribeindex.clinical.mention import HEADS, MEASURED
from scribeindex.clinical.passage import read_passage
from scribeindex.corpus.reference import ListedFact
from scribeindex.model import Span
from scribeindex.text.tokens import Tokens

_CORE_KINDS = ("finding", "diagnosis", "procedure", "drug", "allergy")
_CORE_FEATURES = ("polarity", "person", "answer", "allergy", "dose", "frequency")


class Group(NamedTuple):
    """A fact with every place that states it, wholly or in part."""

    fact: Fact
    members: list[Fact]


def by_identity(facts: Iterable[Fact]) -> dict[str, list[Fact]]:
    """One fact for each distinct statement, by concept."""
    distinct: dict[str, dict[tuple[object, ...], Fact]] = {}
    for fact in facts:
        distinct.setdefault(fact.identity, {}).setdefault((fact.asserted, *fact.key), fact)
    return {identity: list(found.values()) for identity, found in distinct.items()}


def deduplicate(facts: Iterable[Fact]) -> list[Group]:
    """A fact that only repeats another, or a part of it, joins that one."""
    exact: dict[tuple[object, ...], Group] = {}
    for fact in facts:
        exact.setdefault(fact.key, Group(fact, [])).members.append(fact)
    kept: dict[str, list[Group]] = {}
    for group in sorted(exact.values(), key=lambda group: -sum(map(len, group.fact.features.values()))):
        rivals = kept.setdefault(group.fact.identity, [])
        fuller = (
            other for other in rivals if other.fact.required >= group.fact.required and covers(other.fact, group.fact)
        )
        if other := next(fuller, None):
            other.members.extend(group.members)
        else:
            rivals.append(group)
    return sorted((group for groups in kept.values() for group in groups), key=lambda group: group.fact.start)


class Sheet:
    def __init__(
        self, tokens: Tokens, listed: Sequence[tuple[ListedFact, Span]] | None, drafter: Drafter, summary: bool
    ) -> None:
        self.drafter, self.summary = drafter, summary
        self.passage = read_passage(tokens, drafter.lexicon.cues)
        # Words that are concepts in this recording because its facts list them, each with its kind.
        self.promoted = promoted_words(listed, self.passage, drafter) if listed else {}
        self.drafted, self.mentions = drafter.read(self.passage, self.promoted)
        if listed is not None:
            self.facts = [
                listed_fact(fact, span, self.passage, self.drafted, self.mentions, drafter) for fact, span in listed
            ]
        elif summary:
            # Nobody has marked what a note must hold, so it is what a note usually does.
            self.facts = [_core(fact) for fact in self.drafted if fact.asserted and not fact.everyday]
        else:
            self.facts = [fact for fact in self.drafted if fact.asserted]
        self.groups = deduplicate(self.facts)

    @cached_property
    def term_words(self) -> set[int]:
        """The words that the reference marks as terms: its concepts and their sites."""
        named = [fact for fact in self.facts if fact.required and not fact.everyday and not fact.is_bare_measure]
        return {
            index
            for fact in named
            for words in [range(fact.start, fact.stop), *fact.stretches(["site"])]
            for index in words
        }

    @cached_property
    def values(self) -> set[str]:
        """Everything that the text mentions."""
        return {
            f"not {each.value}" if each.negated and each.role not in HEADS else each.value for each in self.mentions
        }

    @cached_property
    def support(self) -> dict[str, list[Fact]]:
        """All that the source says, whether it is listed or not. A listed fact overrules the draft of its words."""
        if self.summary:
            return by_identity([*self.drafted, *(fact for fact in self.facts if fact.severity or fact.drafted)])
        corrected = {fact.start for fact in self.facts}
        return by_identity([*self.facts, *(fact for fact in self.drafted if fact.start not in corrected)])


def _core(fact: Fact) -> Fact:
    """What a note must keep of a statement in a conversation. Details said in passing are free to go."""
    kept = {name: found for name, found in fact.evidence.items() if name in _CORE_FEATURES}
    if fact.kind in MEASURED and "value" in fact.evidence:
        kept["value"] = fact.evidence["value"][:1]
    if sites := [site for site in fact.evidence.get("site", ()) if fact.start <= site.stop <= fact.stop]:
        kept["site"] = sites
    stated = "value" in kept if fact.kind in MEASURED else fact.kind in _CORE_KINDS and not fact.is_bare_measure
    return replace(fact, evidence=kept, required=stated and "uncertain" not in fact.evidence)
