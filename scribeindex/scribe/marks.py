"""Finds the cue that stands nearest to a word, for each category: negation, doubt, condition, person and allergy."""

from collections.abc import Callable, Container
from enum import IntEnum
from functools import cache
from typing import NamedTuple

from scribeindex.clinical.dialogue import denies
from scribeindex.clinical.mentions import Mention, Strength
from scribeindex.compare.outcomes import Change
from scribeindex.languages.kinds import CONTENT, GRAMMAR, HEADS, SUBSTANCES
from scribeindex.scribe.conversation import Conversation
from scribeindex.scribe.index import TextIndex, neighbours
from scribeindex.scribe.stance import calls_certain
from scribeindex.scribe.treatments import ENDING, Treatment, Use

_PREDICATES = ("quantifier", "reporting", "certainty", "number", "quantity")


class Category(NamedTuple):
    """A category of ConText cue, such as negation, with the change that it makes if only one text has it."""

    name: str
    is_cue: Callable[[Mention], bool]
    # The kinds of word that it is checked for.
    kinds: frozenset[str]
    # What has changed if only the conversation has the cue, and if only the note has it.
    lost: Change
    added: Change | None


CATEGORIES = (
    Category(
        "negation",
        lambda cue: denies(cue) or cue.sense.key in ENDING,
        CONTENT - {"name", "sex", "companion"} | {"allergy"},
        "negation-lost",
        "negation-added",
    ),
    Category(
        "uncertainty",
        lambda cue: cue.kind == "uncertainty" or cue.sense.key in ("modal:may", "choice:or"),
        HEADS | {"term", "anatomy"},
        "uncertainty-lost",
        None,
    ),
    Category("condition", lambda cue: cue.kind == "condition", HEADS, "hypothetical", None),
    Category(
        "person", lambda cue: cue.kind in ("person", "companion"), HEADS | {"term"}, "person-lost", "person-added"
    ),
    Category("allergy", lambda cue: cue.kind == "allergy", SUBSTANCES, "allergy-lost", "allergy-added"),
)


class Proximity(IntEnum):
    """How near the nearest cue of a category stands to a word."""

    NONE = 0
    # In talk, what is said of a thing often comes in the sentence after it, or in the question before.
    BESIDE = 1
    SENTENCE = 2
    CLAUSE = 3
    LIKELY_SCOPE = 4
    SCOPE = 5


class CueMark(NamedTuple):
    """The nearest cue of a category to a mention, if there is one, and how near it stands."""

    proximity: Proximity
    cue: Mention | None


_UNMARKED = CueMark(Proximity.NONE, None)


class CueReader:
    """Finds the cue of a category that bears on a mention: by its ConText scope, or failing that by proximity."""

    def __init__(
        self, text: TextIndex, conversation: Conversation | None = None, taking: Container[str] | None = None
    ) -> None:
        """For a conversation, `taking` has the words by which people say that a drug is taken."""
        self._text, self._conversation = text, conversation
        self.treatment = cache(lambda mention: Treatment(mention, text, taking))
        self.mark = cache(self._mark)

    def _mark(self, mention: Mention, category: Category) -> CueMark:
        is_negation = category.name == "negation"
        if is_negation and (is_affirmed_outright(mention) or _follows_a_bare_no(mention)):
            return _UNMARKED
        if mention.is_marked(category.name):
            return self._by_scope(mention, category)
        by_use = self._by_use(mention, category) if is_negation and mention.kind == "drug" else None
        return by_use or self._by_nearness(mention, category)

    def _by_scope(self, mention: Mention, category: Category) -> CueMark:
        strength, cue = mention.context[category.name]
        if strength == Strength.FIRM:
            return CueMark(Proximity.SCOPE, cue)
        # "No rash, few petechiae" is no list of what is absent.
        is_a_list = category.name == "negation" and not self._conversation and cue.sentence is mention.sentence
        has_a_predicate = any(each.kind in _PREDICATES for each in mention.clause.mentions)
        return CueMark(Proximity.SENTENCE if is_a_list and has_a_predicate else Proximity.LIKELY_SCOPE, cue)

    def _by_use(self, drug: Mention, category: Category) -> CueMark | None:
        treatment = self.treatment(drug)
        cue = next(filter(category.is_cue, treatment.about), None)
        if not cue:
            return None
        if self._conversation and drug in self._conversation.asked:
            return CueMark(Proximity.BESIDE, cue)
        if treatment.use == Use.STOPPED:
            return CueMark(Proximity.SCOPE, cue)
        if treatment.use == Use.WITHHELD and not treatment.is_given:
            return CueMark(Proximity.LIKELY_SCOPE if cue.sentence is drug.sentence else Proximity.CLAUSE, cue)
        return None

    def _by_nearness(self, mention: Mention, category: Category) -> CueMark:
        near = neighbours(mention, self._text.around(mention.sentence, 1 if self._conversation else 0))
        proximities = [(_proximity(cue, mention), cue) for cue in near if cue is not mention and category.is_cue(cue)]
        if mention.kind == "drug":
            # People say "I stopped that" some sentences after its name.
            proximities += [(Proximity.BESIDE, cue) for cue in self.treatment(mention).about if category.is_cue(cue)]
        if not self._conversation:
            # A note's clauses are statements of their own, unless they only go on about the one before.
            proximities = [
                (proximity, cue)
                for proximity, cue in proximities
                if proximity >= Proximity.CLAUSE or not _has_a_term(cue)
            ]
        nearest = min(proximities, key=lambda each: (-each[0], abs(each[1].start - mention.start)), default=None)
        return CueMark(*nearest) if nearest and nearest[0] else _UNMARKED


def is_affirmed_outright(mention: Mention) -> bool:
    """Whether a mention is explicitly affirmed: by "positive", or by two negations, as in "do not stop the aspirin"."""
    clause = neighbours(mention, mention.clause.mentions)
    if any(each.sense.key in ENDING and each.strength("negation") == Strength.FIRM for each in clause):
        return not any(each.sense.key in ENDING and not each.strength("negation") for each in clause)
    return calls_certain(clause) and not mention.is_marked("negation")


def _follows_a_bare_no(mention: Mention) -> bool:
    """In "And no, I have a coil", the no answers an earlier question."""
    cue = mention.context["negation"].cue if mention.is_marked("negation") else None
    is_earlier = (
        cue and cue.sentence is mention.sentence and cue.clause is not mention.clause and cue.start < mention.start
    )
    return bool(cue and is_earlier and all(each is cue or each.kind in GRAMMAR for each in cue.clause.mentions))


def _has_a_term(cue: Mention) -> bool:
    return any(each.kind in HEADS for each in neighbours(cue, cue.clause.mentions))


def _proximity(cue: Mention, mention: Mention) -> Proximity:
    if cue.kind == "answer" and cue.start < mention.start:
        # It answers the question before it.
        return Proximity.NONE
    if cue.clause is mention.clause:
        # "Stop" has no scope, and is about the concept that it belongs to.
        return Proximity.LIKELY_SCOPE if cue.kind == "action" and cue.head is mention else Proximity.CLAUSE
    if cue.sentence is mention.sentence:
        return Proximity.SENTENCE
    looks_back = cue.start > mention.start or cue.sentence.is_question or cue.kind == "person"
    return Proximity.BESIDE if looks_back and not _has_a_term(cue) else Proximity.NONE
