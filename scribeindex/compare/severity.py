"""The consequence of a difference: what a reader could wrongly believe. The protocol gives each its class."""

import re
from collections.abc import Iterator, Set
from typing import NamedTuple

from scribeindex.clinical.dialogue import Reply
from scribeindex.clinical.facts import Fact, kind_of
from scribeindex.clinical.mentions import Mention, Strength
from scribeindex.clinical.reference_facts import ReferenceFacts
from scribeindex.compare.outcomes import Difference
from scribeindex.corpus.protocol import Consequence
from scribeindex.languages.kinds import (
    ATTRIBUTES,
    CLINICAL,
    CONTENT,
    FRAMING,
    HEADS,
    MEASURED,
    NUMERIC,
    SCHEDULE,
    SUBSTANCES,
    TIMES,
)  # fmt: skip

_CONDITIONS = frozenset({"diagnosis", "finding", "procedure", "organism", "device"})
_OF_A_DOSE = SCHEDULE | NUMERIC | {"route", "action", "limit", "unit", "period", "choice", "exception", "relation"}
# A letter names its patient within so many words.
_OPENING_WORDS = 25
_LEVELS = frozenset("ctls")
_YEAR = re.compile(r"19[3-9]\d|20[0-4]\d")


class Case(NamedTuple):
    """A difference with what its consequence is judged by: its fact, the reference and the missing mentions."""

    difference: Difference
    # The reference's fact, if it has one for these words.
    fact: Fact | None
    reference: ReferenceFacts
    # All mentions that the other text lacks.
    missing: Set[Mention]

    @property
    def mentions(self) -> tuple[Mention, ...]:
        return (*self.difference.reference, *self.difference.output)

    @property
    def main(self) -> Mention:
        return self.mentions[0]

    @property
    def kinds(self) -> set[str]:
        return {mention.kind for mention in self.mentions}

    @property
    def head(self) -> Mention:
        return self.fact.head if self.fact else self.main.head or self.main

    @property
    def fact_kind(self) -> str:
        if self.fact and (self.is_talk or self.fact.kind != "question"):
            return self.fact.kind
        return "question" if self.main.sentence.is_question and self.is_talk else kind_of(self.head)

    @property
    def is_talk(self) -> bool:
        return self.reference.reader.conversation

    @property
    def is_denied(self) -> bool:
        return self.fact.negated if self.fact else self.head.is_marked("negation")

    def has_nearby(self, *kinds: str) -> bool:
        return any(each.kind in kinds for mention in (self.head, *self.mentions) for each in mention.sentence.mentions)


def worst_consequences(fact: Fact) -> Iterator[Consequence]:
    """What could come of an error in a fact, by what it states."""
    kinds = {mention.kind for mention in fact.mentions}
    by_kind: dict[str, Consequence] = {"drug": "medication", "allergy": "allergy", "question": "question"}
    yield by_kind.get(fact.kind, "diagnosis" if fact.kind in _CONDITIONS else "detail")
    if fact.kind in MEASURED or "quantity" in kinds:
        yield "measurement"
    if fact.negated:
        yield "polarity"
    if "side" in kinds:
        yield "side"
    if fact.answer:
        yield "answer"
    if fact.head.sentence.is_instruction:
        yield "instruction"


def consequence_of(case: Case) -> Consequence:
    """The clinical consequence of a difference, by the first rule that holds; "detail" if none does."""
    return next(_consequences(case), "detail")


def _consequences(case: Case) -> Iterator[Consequence]:
    """The first that holds is the consequence."""
    change, kinds = case.difference.change, case.kinds
    if change == "reworded" or kinds <= FRAMING or any(each.is_marked("correction") for each in case.mentions):
        yield "wording"
    if case.fact_kind == "question" and "drug" not in kinds:
        yield "question"
    yield from _of_context(case)
    if _is_a_garbled_term(case):
        yield "garbled-term"
    if _is_allergy(case):
        yield "allergy"
    if _is_medication(case):
        yield "medication"
    if "side" in kinds or _is_tooth_or_level(case):
        yield "side"
    if change == "opposite":
        yield "opposite"
    yield from _of_persons(case)
    if is_year(case.main):
        yield "instruction" if _is_instruction(case) else "time"
    if _is_measurement(case):
        yield "measurement"
    yield from _of_conditions(case)
    if _is_instruction(case):
        yield "instruction"
    if case.main.kind in TIMES:
        yield "time"


def _of_context(case: Case) -> Iterator[Consequence]:
    category, _, way = case.difference.change.partition("-")
    is_talk, main = case.is_talk, case.main
    is_clinical = any(
        each.kind in CLINICAL or each.kind in ("allergy", "action") for each in case.head.sentence.mentions
    )
    yield from _of_answers(case)
    if category == "negation" and is_talk and case.difference.reference[0].sentence.is_question:
        # "No fever?" and "Any fever?" ask the same.
        yield "question"
    if category == "negation":
        yield "polarity" if is_clinical or not is_talk or main.sentence in case.reference.replies else "detail"
    if case.kinds == {"negation"}:
        # With the words that it denied also gone, nothing has been turned round.
        is_gone = any(each in case.missing for each in main.clause.mentions if each.kind in CONTENT)
        yield "routine-denial" if is_gone else "detail" if is_talk else "polarity"
    if category == "uncertainty" or "uncertainty" in case.kinds:
        is_claimed = way != "added" and case.difference.change != "invented"
        yield (
            "certainty" if is_claimed and (case.fact_kind in _CONDITIONS or (is_clinical and not is_talk)) else "detail"
        )
    if category in ("person", "allergy"):
        yield "person" if category == "person" else "allergy"


def _of_answers(case: Case) -> Iterator[Consequence]:
    """A yes or a no that is lost or turned round, or the part of the body or the whole statement that a reply names."""
    main, reply = case.main, case.reference.replies.get(case.main.sentence)
    if "answer" in case.kinds or (case.fact and case.fact.answer is main):
        is_flip = len(case.mentions) > 1 and case.kinds <= {"answer", "negation"}
        is_answer = not case.difference.reference or (case.fact is not None and case.fact.answer is main)
        # With no question before it, a yes more often shows that someone is listening.
        # One that the reply goes on to spell out is not all of the answer.
        is_assent = main.sense.key == "answer:yes" and (
            _is_spelt_out(case) or (reply is not None and not _is_polar(case, reply))
        )
        yield "answer" if is_answer and (is_flip or (not is_assent and (not reply or reply.is_clinical))) else "detail"
    if reply and reply.is_clinical and case.difference.change in ("lost", "replaced"):
        said = [each for each in main.sentence.mentions if each.kind in CONTENT or each.kind == "person"]
        # Later sentences of a reply often go on to other things.
        is_the_answer = reply.is_first or main.kind in CLINICAL
        if main.kind == "anatomy" or (is_the_answer and main in said and len(said) > 1 and set(said) <= case.missing):
            yield "answer"


def _is_spelt_out(case: Case) -> bool:
    """Whether the reply goes on to say what it affirms."""
    reference, sentence = case.reference, case.main.sentence
    number = reference.sentence_at(sentence.start)
    following = reference.sentences[number + 1 : number + 2]
    going_on = [each for each in following if each in reference.replies and not reference.replies[each].is_first]
    return any(each.kind in CLINICAL for own in (sentence, *going_on) for each in own.mentions)


def _is_polar(case: Case, reply: Reply) -> bool:
    """Whether its question can be answered by a yes, which "How bad is it?" cannot."""
    if not reply.question:
        return False
    language, words = case.reference.reader.language, case.reference.passage.words
    last = reply.question.clauses[-1].mentions[0].start if reply.question.clauses else reply.question.start
    opening = [
        *words[reply.question.start : reply.question.start + 2],
        *words[max(last - 2, reply.question.start) : last + 1],
    ]
    return language.words(language.cues.question_words).isdisjoint(opening)


def _is_a_garbled_term(case: Case) -> bool:
    """What the non-word looks like has no say. A drug or what a patient is allergic to keeps its own class."""
    if case.difference.change != "garbled":
        return False
    if case.fact_kind == "allergy" or (case.fact_kind == "drug" and case.main is case.head):
        return False
    kinds = {each.kind for each in case.difference.reference}
    is_named = case.fact_kind in _CONDITIONS and case.main is case.head
    return kinds <= CONTENT - SUBSTANCES and (is_named or not kinds.isdisjoint(CLINICAL))


def _is_allergy(case: Case) -> bool:
    if "allergy" in case.kinds or any(each.kind in SUBSTANCES and each.is_marked("allergy") for each in case.mentions):
        return True
    return case.fact_kind == "allergy" and not case.kinds.isdisjoint(HEADS | {"term"})


def _is_medication(case: Case) -> bool:
    if "drug" in case.kinds or (case.fact_kind == "drug" and case.main is case.head):
        return True
    if case.kinds.isdisjoint(_OF_A_DOSE):
        return False
    dose_units = case.reference.reader.scanner.quantities.dose_units
    if any(
        mention.sense.unit.partition("/")[0] in dose_units and "/" not in mention.sense.unit
        for mention in case.mentions
    ):
        return True
    # When a drug was taken in the past is history, and for how long it is to be taken is part of its dose.
    is_past = case.main.kind in ("date", "duration", "clock") and _is_history(case.main)
    return not is_past and (
        case.fact_kind == "drug" or (case.has_nearby("drug") and case.fact_kind not in MEASURED and not case.is_talk)
    )


def _is_history(mention: Mention) -> bool:
    cues = (each for each in mention.clause.mentions if abs(each.start - mention.start) <= 3)
    return not mention.sentence.is_instruction and any(
        each.sense.key in ("order:since", "order:before") for each in cues
    )


def _is_tooth_or_level(case: Case) -> bool:
    if case.main.kind == "code":
        return case.main.sense.unit in _LEVELS and case.fact_kind != "diagnosis"
    return case.main.kind == "number" and any(
        each.kind == "anatomy" and case.main.start - 1 <= each.stop <= case.main.stop + 1
        for each in case.main.clause.mentions
    )


def _of_persons(case: Case) -> Iterator[Consequence]:
    kinds, is_talk = case.kinds, case.is_talk
    relatives = [each for each in case.mentions if each.kind == "person"]
    is_subject = any(
        each.kind in CONTENT and each.start > relative.start
        for relative in relatives
        for each in relative.clause.mentions
    )
    if relatives and ((is_subject and not is_talk) or case.has_nearby(*_CONDITIONS, "drug", "allergy", *MEASURED)):
        yield "person"
    if is_talk:
        return
    names_staff = any(each.sense.key == "sex:staff" for each in case.main.clause.mentions)
    if not kinds.isdisjoint(("age", "sex", "title", "pronoun")) or (case.main.kind == "name" and not names_staff):
        yield "identity" if case.difference.change in ("replaced", "opposite") else "detail"
    after_name = any(
        each.kind in ("name", "sex") and 0 <= case.main.start - each.stop <= 1 for each in case.main.sentence.mentions
    )
    is_bare_age = (
        case.main.kind == "duration" and case.main.clause.mentions == [case.main] and case.main.start < _OPENING_WORDS
    )
    if is_bare_age or (after_name and case.main.kind in ("number", "duration")):
        yield "identity"


def is_year(mention: Mention) -> bool:
    """Whether a mention is a number that looks like a calendar year and is no measurement's value."""
    is_measured = mention.head is not None and mention.head.kind in MEASURED
    return mention.kind == "number" and not is_measured and bool(_YEAR.fullmatch(mention.sense.value))


def _is_measurement(case: Case) -> bool:
    kinds = case.kinds
    if not kinds.isdisjoint(MEASURED):
        has_value = any(each.kind in NUMERIC or each.kind == "quality" for each in case.main.clause.mentions)
        return has_value or not case.is_talk
    if kinds.isdisjoint(("number", "quantity", "unit", "limit", "count")):
        # What a value is of: "systolic", "K".
        return (
            any(
                each.kind in ("number", "quantity") and each.start == case.main.stop
                for each in case.main.clause.mentions
            )
            and not case.is_talk
        )
    if case.fact_kind in MEASURED or "quantity" in kinds or "/" in case.main.sense.value:
        return True
    return not case.is_talk and case.has_nearby(*CLINICAL)


def _of_conditions(case: Case) -> Iterator[Consequence]:
    """A diagnosis, a finding or a procedure, or what says which one it is."""
    change, main, kinds = case.difference.change, case.main, case.kinds
    if change == "garbled":
        return
    is_named = not kinds.isdisjoint(_CONDITIONS) or (case.fact_kind in _CONDITIONS and main is case.head)
    is_real_swap = len(case.mentions) > 1 and all(each.kind in CLINICAL for each in case.mentions)
    if is_named and case.is_denied and not is_real_swap and not main.sentence.is_instruction:
        yield "routine-denial"
    if is_named and (change not in ("vaguer", "narrower") or "diagnosis" in kinds or not case.is_talk):
        yield "diagnosis"
    if case.fact_kind in _CONDITIONS or main.strength("diagnosis") >= Strength.LIKELY:
        is_type = main.kind in ("term", "code", "number", "anatomy") or (
            case.fact_kind in ("diagnosis", "organism", "procedure") and abs(main.start - case.head.start) <= 3
        )
        is_told = (main.kind in CLINICAL and change != "invented") or not case.is_talk
        if (is_type or main.is_marked("diagnosis")) and is_told and main.kind not in TIMES:
            yield "diagnosis"
    if not case.is_talk and ("code" in kinds or (is_real_swap and kinds != {"quality"})):
        yield "diagnosis"


def _is_instruction(case: Case) -> bool:
    if case.is_talk:
        return False
    is_told = any(mention.sentence.is_instruction for mention in case.mentions) or case.head.sentence.is_instruction
    changes_care = not case.kinds.isdisjoint(
        ("action", "exception", "limit", "frequency", "route")
    ) and case.has_nearby(*HEADS)
    return changes_care or "frequency" in case.kinds or (is_told and not case.kinds.isdisjoint(CONTENT | ATTRIBUTES))
