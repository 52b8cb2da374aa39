"""What is different when two people talk: a short answer takes its content from the question before it."""

from collections.abc import Container, Iterator, Sequence
from typing import NamedTuple

from scribeindex.clinical.mentions import Mention, Sentence
from scribeindex.languages.kinds import CLINICAL, CONTENT

# In sentences. Where a text does not show who speaks, the other may have taken over after so many.
_MAX_REPLY = 4


class Reply(NamedTuple):
    """A sentence that responds to a question in a conversation."""

    sentence: Sentence
    # None where the text starts with the reply, and so does not hold the question.
    question: Sentence | None
    # Its yes or no, if it has one.
    answer: Mention | None
    # Whether it is the first sentence after the question.
    is_first: bool

    @property
    def is_clinical(self) -> bool:
        return not self.question or any(
            each.kind in CLINICAL or each.kind == "allergy" for each in self.question.mentions
        )


def replies(sentences: Sequence[Sentence], line_starts: Container[int]) -> Iterator[Reply]:
    """The sentences after each question, to the end of their line. Only the first with a meaning can answer it."""
    question: Sentence | None = None
    replied, is_open = 0, True
    for index, sentence in enumerate(sentences):
        if replied and (sentence.start in line_starts or replied == _MAX_REPLY):
            is_open = False
        if sentence.is_question:
            # "Any fever? Okay?" still asks about the fever.
            if _has_content(sentence) or replied or not question:
                question, replied, is_open = sentence, 0, True
        elif is_open and sentence.mentions:
            answer = (
                None
                if replied
                else leading_answer([each for each in sentences[index : index + 3] if each.mentions][:2])
            )
            # With no question, "Yes, I have a cough" only takes the floor.
            takes_the_floor = answer and not question and not denies(answer) and _has_content(sentence)
            yield Reply(sentence, question, None if takes_the_floor else answer, not replied)
            replied += 1


def _has_content(sentence: Sentence) -> bool:
    return any(mention.kind in CONTENT or mention.kind == "allergy" for mention in sentence.mentions)


def leading_answer(sentences: Sequence[Sentence]) -> Mention | None:
    """The yes or no with which a reply opens, if any. "Yeah, no" and "Yeah. No." are a no."""
    answers: list[Mention] = []
    for sentence in sentences:
        if sentence.is_question or (answers and _has_content(sentence)):
            break
        for mention in sentence.mentions:
            if mention.kind in CONTENT:
                return _decisive(answers)
            is_bare_denial = mention.kind == "negation" and not any(
                each.kind in CONTENT for each in mention.clause.mentions
            )
            if mention.kind == "answer" or is_bare_denial:
                answers.append(mention)
        if not answers:
            break
    return _decisive(answers)


def _decisive(answers: Sequence[Mention]) -> Mention | None:
    return next((answer for answer in answers if denies(answer)), answers[0] if answers else None)


def denies(mention: Mention) -> bool:
    """Whether a mention is a negation cue or the answer "no"."""
    return mention.kind == "negation" or mention.sense.key == "answer:no"
