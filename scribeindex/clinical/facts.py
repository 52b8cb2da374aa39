"""Facts: each concept of a text with all that is said about it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import islice

from scribeindex.clinical.dialogue import Reply, denies
from scribeindex.clinical.mentions import Mention, Sentence, Strength
from scribeindex.corpus.reference import ListedFact
from scribeindex.languages.kinds import CLINICAL, FRAMING, GRAMMAR, HEADS, SUBSTANCES
from scribeindex.model import Severity

# These show in a fact's context, or say nothing, and so do not tell two facts apart.
_UNCOUNTED = FRAMING | GRAMMAR | {"negation", "uncertainty", "answer", "choice", "allergy"}


@dataclass(slots=True, eq=False)
class Fact:
    """The unit that is scored: a concept with its attributes, such as dose and side, and whether it is negated."""

    # Its concept's kind; "allergy"; "question" for one that got no answer; "statement" where it names no concept.
    kind: str
    head: Mention
    # Its concept's words, by index.
    start: int
    stop: int
    # With the head.
    mentions: list[Mention] = field(repr=False)
    negated: bool = False
    # The yes or no that a question about it got.
    answer: Mention | None = None
    required: bool = True
    # Where the reference lists a class; otherwise each error is classed by its consequence.
    severity: Severity | None = None
    listed: ListedFact | None = field(default=None, repr=False)
    # The fact that says all of this one too, and counts for both.
    repeats: "Fact | None" = field(default=None, repr=False)

    @property
    def counted(self) -> "Fact":
        return self.repeats or self

    @property
    def person(self) -> str | None:
        """The relative that it is about."""
        return self.head.context["person"].cue.sense.value if self.head.is_marked("person") else None

    @property
    def uncertain(self) -> bool:
        return self.head.is_marked("uncertainty") or self.head.is_marked("condition")

    def subject(self) -> tuple[object, ...]:
        """What must be the same for two facts to be about the same thing."""
        return self.kind, self.head.sense.key, self.negated, self.person, self.head.is_marked("uncertainty")

    def details(self) -> frozenset[str]:
        return frozenset(mention.sense.key for mention in self.mentions if mention.kind not in _UNCOUNTED)


def kind_of(head: Mention) -> str:
    """The kind of the fact that a mention heads. A substance under an allergy cue makes an "allergy"."""
    if head.kind in SUBSTANCES and head.strength("allergy") >= Strength.LIKELY:
        return "allergy"
    return head.kind if head.kind in HEADS or head.kind in CLINICAL or head.kind == "allergy" else "statement"


def facts_in(sentence: Sentence) -> list[Fact]:
    """A sentence's facts: its mentions, grouped by the concept that they are attached to."""
    by_head: dict[Mention, list[Mention]] = {}
    for mention in sentence.mentions:
        # A yes or a no belongs to the question that it answers, if there is one.
        if mention.head and mention.kind not in ("answer", "correction"):
            by_head.setdefault(mention.head, []).append(mention)
    return [
        Fact(kind_of(head), head, head.start, head.stop, mentions, head.is_marked("negation"))
        for head, mentions in by_head.items()
    ]


def extract_facts(sentences: Sequence[Sentence], replies: Iterable[Reply] | None) -> list[Fact]:
    """The facts of a text, in the order of its sentences.

    `replies` are given for a conversation, in which a question states nothing until it is answered.
    """
    by_sentence = {sentence: facts_in(sentence) for sentence in sentences}
    if replies is not None:
        for reply in replies:
            _take_answer(reply, by_sentence)
        for fact in (fact for sentence in sentences if sentence.is_question for fact in by_sentence[sentence]):
            fact.kind = fact.kind if fact.answer else "question"
    return [fact for facts in by_sentence.values() for fact in facts]


def _take_answer(reply: Reply, by_sentence: dict[Sentence, list[Fact]]) -> None:
    answer = reply.answer
    if not answer:
        return
    asked = by_sentence[reply.question] if reply.question else []
    asked = [fact for fact in asked if fact.head.kind in HEADS or fact.kind == "allergy"] or asked[-1:]
    own = by_sentence[answer.sentence]
    for fact in own:
        fact.mentions = [mention for mention in fact.mentions if mention is not answer or fact.head is answer]
    own[:] = [fact for fact in own if fact.head is not answer]
    if not asked:
        # The text does not say what was asked, so the answer is all that there is to keep.
        own.insert(0, Fact("statement", answer, answer.start, answer.stop, [answer], denies(answer), answer))
    restated = {key for mention in answer.sentence.mentions for key in mention.sense.keys}
    for fact in asked:
        fact.answer = answer
        fact.negated = fact.negated or (denies(answer) and restated.isdisjoint(fact.head.sense.keys))
    if asked:
        asked[-1].mentions.append(answer)


def mark_repeats(facts: Sequence[Fact]) -> None:
    """A fact that only repeats another, or a part of it, counts as that one."""
    fullest: dict[tuple[object, ...], dict[frozenset[str], Fact]] = {}
    for fact, details in sorted(((fact, fact.details()) for fact in facts), key=lambda each: -len(each[1])):
        rivals = fullest.setdefault(fact.subject(), {})
        fact.repeats = rivals.get(details) or _fuller(fact, details, rivals)
        if not fact.repeats:
            rivals[details] = fact


def _fuller(fact: Fact, details: frozenset[str], rivals: dict[frozenset[str], Fact], most: int = 200) -> Fact | None:
    """Only the fullest are tried, so that a text which says one thing in thousands of ways is read in linear time."""
    for said, other in islice(rivals.items(), most):
        if details <= said and other.required >= fact.required:
            return other
    return None
