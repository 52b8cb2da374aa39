"""Coverage: which statements of a note hold each required fact."""

from collections.abc import Mapping

from scribeindex.clinical.facts import Fact
from scribeindex.clinical.mentions import Mention
from scribeindex.corpus.protocol import Consequence
from scribeindex.languages.kinds import CONTENT, HEADS, NUMERIC
from scribeindex.scribe.sources import Sources


class Coverage:
    """The recall side of a note's check: finds the statements of the note that hold a fact of the visit."""

    def __init__(self, sources: Sources, statements: Mapping[Mention, Fact]) -> None:
        """`statements` has the fact of the note that each of its words is part of."""
        self._note, self._statements = sources.note, statements
        self._repeating: dict[Mention, list[Mention]] = {}
        for noted in sources.note.mentions:
            for evidence in sources.evidence(noted):
                for said in evidence.mentions:
                    self._repeating.setdefault(said, []).append(noted)

    def holders(self, fact: Fact) -> set[Fact | None]:
        """A note may leave out a fact's details. None stands for a heading that names it."""
        holding = self._naming(fact.head) if fact.head.kind in HEADS else self._describing(fact)
        if fact.negated and not holding:
            holding = self._bare_denials()
        return set(map(self._statements.get, holding))

    def _naming(self, said: Mention) -> list[Mention]:
        return [*(each.main for each in self._note.evidence(said.sense)), *self._repeating.get(said, ())]

    def _describing(self, fact: Fact) -> list[Mention]:
        """A fact without a term is held by half of its words."""
        words = [each for each in fact.mentions if each.kind in CONTENT or each.kind in NUMERIC] or fact.mentions
        found = list(filter(None, map(self._naming, words)))
        return [each for own in found for each in own] if 2 * len(found) >= len(words) else []

    def _bare_denials(self) -> list[Mention]:
        """ "None." as a whole note says no to all that was asked."""
        is_bare = not any(each.kind in CONTENT for each in self._note.mentions)
        return [each for each in self._note.mentions if is_bare and each.kind in ("negation", "answer")]


def consequence_of_omission(fact: Fact) -> Consequence:
    """The clinical consequence of leaving a fact out of a note.

    Severe only for an allergy, and for a drug that is started, stopped or changed (test protocol, 5).
    """
    if fact.negated or fact.uncertain:
        return "omission"
    if fact.kind == "allergy":
        return "omission" if fact.head.kind == "allergy" else "allergy"
    is_changed = any(each.kind == "action" and each.sense.key != "action:continue" for each in fact.mentions)
    return "medication" if fact.kind == "drug" and is_changed else "omission"
