"""What a text says of a concept: whether it is there, whose it is, and how surely."""

from collections.abc import Container, Iterable
from typing import Literal, NamedTuple

from scribeindex.clinical.dialogue import denies
from scribeindex.clinical.mentions import Mention, Strength
from scribeindex.languages.kinds import CONTENT, HEADS, NUMERIC
from scribeindex.scribe.index import TextIndex

# After one of these, a concept is a circumstance of what is denied: "not since the operation".
_CIRCUMSTANCES = ("order", "connective", "exception", "relation:with")
# A text may say "not" with these.
_RESTRICTING = ("action:stop", "action:pause", "limit:at_most", "quantifier:hardly", "exception:except")
# In talk, a relative is named within so many sentences of what is theirs.
_RELATIVE_WINDOW = 3

# "unclear": a negation stands near it, and may be about it.
Polarity = Literal["affirmed", "denied", "unclear"]
Mood = Literal["stated", "asked", "conditional", "doubted"]


class Stance(NamedTuple):
    """A mention's assertion status: its polarity, its mood, and whether its experiencer is a relative."""

    mention: Mention
    polarity: Polarity
    mood: Mood
    is_a_relatives: bool
    may_be_a_relatives: bool

    @property
    def is_asserted(self) -> bool:
        return self.polarity == "affirmed" and self.mood == "stated"


class StanceReader:
    """Gives the assertion status of a mention in a note or a conversation, and caches it."""

    def __init__(self, text: TextIndex, asked: Container[Mention] | None = None) -> None:
        """`asked` is given for a conversation."""
        self._text, self._asked, self._is_talk = text, asked or (), asked is not None
        self._stances: dict[Mention, Stance] = {}

    def __call__(self, mention: Mention) -> Stance:
        if mention not in self._stances:
            persons = self._is_a_relatives(mention), self._may_be_a_relatives(mention)
            self._stances[mention] = Stance(mention, _polarity(mention), self._mood(mention), *persons)
        return self._stances[mention]

    def _is_a_relatives(self, mention: Mention) -> bool:
        # It is open where a note's section on the family ends.
        is_marked = mention.is_marked("person")
        return is_marked and (self._is_talk or mention.context["person"].cue.sentence is mention.sentence)

    def _may_be_a_relatives(self, mention: Mention) -> bool:
        near = self._text.around(mention.sentence, _RELATIVE_WINDOW if self._is_talk else 0)
        if not self._is_talk:
            # In "Crohn's disease, no cancer in the family", the family has a concept of its own.
            near = [each for each in near if each.start < mention.start or not _has_another_concept(each, mention)]
        if not self._is_talk and mention.sentence.mentions[0].kind == "patient":
            return mention.strength("person") == Strength.FIRM
        is_named = "person" in mention.context or any(each.kind in ("person", "companion") for each in near)
        return is_named or (self._is_talk and mention.sentence.mentions[0].kind == "pronoun")

    def _mood(self, mention: Mention) -> Mood:
        if mention in self._asked:
            return "asked"
        is_a_risk = any(each.sense.key == "uncertainty:risk" for each in mention.clause.mentions)
        if mention.is_marked("condition") or is_a_risk or self._is_to_look_out_for(mention):
            return "conditional"
        return "doubted" if is_doubted(mention) else "stated"

    def _is_to_look_out_for(self, finding: Mention) -> bool:
        sentence = finding.sentence
        follows_with = any(
            each.sense.key == "relation:with" and each.start < finding.start for each in sentence.mentions
        )
        if finding.kind != "finding":
            return finding.kind == "diagnosis" and sentence.is_instruction and follows_with and not self._is_talk
        if any(each.sense.key == "condition:if" and each.start < finding.start for each in sentence.mentions):
            return True
        is_list = self._is_talk and any(each.kind == "choice" for each in sentence.mentions)
        return (sentence.is_instruction or is_list) and not finding.is_marked("negation")


def _has_another_concept(cue: Mention, mention: Mention) -> bool:
    return cue.clause is not mention.clause and any(each.kind in HEADS for each in cue.clause.mentions)


def is_doubted(mention: Mention) -> bool:
    """Whether a mention is under an uncertainty cue, other than one of opinion or of what is usual.

    A doctor who says "I think" is no less sure than a note that says nothing.
    """
    return mention.is_marked("uncertainty") and mention.context["uncertainty"].cue.sense.value not in (
        "opinion",
        "usual",
    )


def calls_certain(clause: Iterable[Mention]) -> bool:
    """Whether it has a word such as "confirmed" that is not denied."""
    return any(each.sense.key == "certainty:" and not each.is_marked("negation") for each in clause)


def _polarity(mention: Mention) -> Polarity:
    if mention.is_marked("negation"):
        return "denied" if _is_what_is_denied(mention, mention.context["negation"].cue) else "unclear"
    if calls_certain(mention.clause.mentions):
        return "affirmed"
    cues = (each for each in mention.sentence.mentions if denies(each) or each.sense.key in _RESTRICTING)
    is_free = all(_is_about_a_later_concept(cue, mention) for cue in cues)
    near = mention.context.get("negation")
    return "affirmed" if is_free and (not near or _is_about_a_later_concept(near.cue, mention)) else "unclear"


def _is_about_a_later_concept(cue: Mention, mention: Mention) -> bool:
    if cue.start <= mention.start:
        return False
    if cue.clause is mention.clause:
        return mention.kind in HEADS and any(
            each.kind in HEADS and each.start > cue.start for each in cue.clause.mentions
        )
    objects = [each for each in cue.clause.mentions if each.kind in HEADS or each.kind == "anatomy"]
    # "Cough, fever and chills denied" has one cue for all, and "cough present, fever denied" has not.
    has_a_predicate = any(
        each.kind in ("quality", "certainty", "number", "quantity") for each in mention.clause.mentions
    )
    return any(has_a_predicate or each.start > cue.start for each in objects)


def _is_what_is_denied(mention: Mention, cue: Mention) -> bool:
    """The scope of a negation holds more than it denies."""
    if cue.sentence is not mention.sentence:
        return True
    if cue.clause is not mention.clause and not _is_an_entry_of_its_list(mention, cue):
        return False
    clause = mention.clause.mentions
    if any(
        each.kind in ("limit", "exception") or (each.sense.key == "order:since" and mention.kind != "drug")
        for each in clause
    ):
        return False
    modals = (each for each in clause if each.kind == "modal" and mention.start < each.start < cue.start)
    if mention.kind in HEADS and any(modals):
        return False
    before = [each for each in clause if each.start < mention.start]
    leading = [each for each in before if each.start > cue.start] if cue.start < mention.start else before[-2:]
    if any(each.kind in _CIRCUMSTANCES or each.sense.key in _CIRCUMSTANCES for each in leading):
        return False
    return mention.kind == "drug" or not any(each.kind == "drug" for each in clause)


def _is_an_entry_of_its_list(mention: Mention, cue: Mention) -> bool:
    beside_the_cue = cue.clause.mentions
    if mention.clause.mentions[-1].kind == "quality" or any(each.kind == "side" for each in mention.clause.mentions):
        # It has a predicate of its own.
        return False
    if cue.start > mention.start and any(each.kind in CONTENT and each.start > cue.start for each in beside_the_cue):
        return False
    # What is avoided or refused is seldom a whole list, and what follows a drug or a figure is its reason.
    is_complete = any(each.kind == "drug" or each.kind in NUMERIC - {"code"} for each in beside_the_cue)
    return mention.kind == "drug" or not (cue.sense.value or is_complete)


def is_hedged(mention: Mention, text: TextIndex) -> bool:
    """Whether anything in its sentence may put it in doubt, a question mark in a note's "? UTI" included."""
    sentence = mention.sentence
    kinds = ("uncertainty", "condition", "choice")
    has_a_cue = any(each.kind in kinds or each.sense.key in ("modal:can", "modal:may") for each in sentence.mentions)
    has_a_mark = any("?" in text.tokens.gap(index) for index in (sentence.start, sentence.stop))
    return has_a_cue or has_a_mark or mention.strength("uncertainty") > Strength.NONE
