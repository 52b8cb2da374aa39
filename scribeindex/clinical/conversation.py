"""What is different when two people talk: questions, short answers, and words that only look like cues."""

from collections.abc import Sequence

from scribeindex.clinical.context import noun_after
from scribeindex.clinical.cues import Cues
from scribeindex.clinical.mention import HEADS, Mention
from scribeindex.clinical.passage import Passage
from scribeindex.clinical.scanning import Sentence

_DOUBTFUL = frozenset({"side", "negation", "term", "no_allergy", "uncertain"})
_NOUNS = HEADS | {"anatomy", "quality", "word", "action", "time", "person"}
# "Well, um, no" still answers.
_MAX_WORDS_BEFORE_ANSWER = 3


def resolve_doubtful_words(
    sentence: Sentence, passage: Passage, cues: Cues, conversation: bool, before: Sequence[Sentence]
) -> None:
    words, mentions = passage.tokens.words, sentence.mentions
    for index, mention in enumerate(mentions):
        if mention.role not in _DOUBTFUL:
            continue
        word = words[mention.start]
        if mention.role == "no_allergy":
            mention.role, mention.absent = "allergy", True
        elif mention.role == "term":
            if not cues.titles.isdisjoint(words[max(mention.start - 2, sentence.start) : mention.start]):
                mention.role = "name"
        elif mention.role == "side":
            doubtful = word in cues.doubtful_sides and mention.stop == mention.start + 1
            if doubtful and not _is_side(sentence, index, passage, cues, conversation, before):
                mention.role = "nothing"
        elif conversation and word in cues.determiner_or_answer and mention.stop == mention.start + 1:
            following = mentions[index + 1] if index + 1 < len(mentions) else None
            near = following and following.clause == mention.clause and following.start - mention.stop <= 2
            if not (following and near and following.role in _NOUNS):
                mention.role, mention.value = "answer", "negated"


def _is_side(
    sentence: Sentence, index: int, passage: Passage, cues: Cues, conversation: bool, before: Sequence[Sentence]
) -> bool:
    mention, tokens = sentence.mentions[index], passage.tokens
    noun = noun_after(sentence.mentions, index)
    following = "" if passage.breaks[mention.stop] else tokens.words[mention.stop]
    announced = not passage.breaks[mention.start] and tokens.word(mention.start - 1) in cues.before_side
    placed = any(each.role == "anatomy" and 0 <= each.start - mention.stop <= 1 and each.clause == mention.clause for each in sentence.mentions)
    if mention.value == "both":
        return placed
    if placed or (noun and (announced or not conversation)) or (announced and (not following or following in cues.after_side)):
        return True
    if conversation:
        # A bare "Right." is a side only as the answer to a question about one.
        asked = any(each.question and any(other.role == "side" for other in each.mentions) for each in before[-1:])
        offered = not cues.doubtful_sides.isdisjoint({tokens.word(mention.start - 2), tokens.word(mention.start + 2)} - {tokens.words[mention.start]})
        return following == "side" or offered or (asked and not following)
    return not following or following in cues.after_side or (index > 0 and sentence.mentions[index - 1].role in _NOUNS)


def is_account(sentence: Sentence, passage: Passage, cues: Cues) -> bool:
    """Whether a speaker tells of themselves here, and does not ask or advise the other."""
    words = passage.tokens.words[sentence.start : sentence.stop]
    addressed = any(mention.role == "turn" and words[mention.start - sentence.start] in cues.addressing for mention in sentence.mentions)
    return not sentence.question and not addressed and cues.addressing_only.isdisjoint(words)


def answer_questions(sentences: Sequence[Sentence], passage: Passage, cues: Cues) -> None:
    """A short answer takes its content from the question before it."""
    question: Sentence | None = None
    for index, sentence in enumerate(sentences):
        answer = _answer(sentence, passage, cues)
        if question and not sentence.question:
            _apply(question, answer, sentence, passage, cues)
        elif answer and index == 0:
            # The question is not part of this text, so the answer is all that there is to keep.
            fact = Mention("word", "answer", answer.start, answer.stop, absent=answer.value != "affirmed")
            fact.features["answer"] = [answer]
            if answer.role == "negation" or fact.absent or len(sentence.mentions) == 1:
                sentence.mentions.append(fact)
        question = sentence if sentence.question else None


def _answer(sentence: Sentence, passage: Passage, cues: Cues) -> Mention | None:
    answers = []
    for mention in sentence.mentions:
        if mention.start - sentence.start > _MAX_WORDS_BEFORE_ANSWER + len(answers) or mention.role in _NOUNS:
            break
        # "Not really", "I don't."
        if mention.role == "answer" or (mention.role == "negation" and not mention.used):
            answers.append(mention)
    # "Yeah, no" is a no.
    return next((answer for answer in answers if answer.value != "affirmed"), answers[0] if answers else None)


def _apply(question: Sentence, answer: Mention | None, reply: Sentence, passage: Passage, cues: Cues) -> None:
    asked = [mention for mention in question.mentions if mention.role in HEADS and not mention.used]
    for mention in asked:
        # "How long have you had the cough?" "Three days."
        given = [each for found in mention.features.values() for each in found if each.start >= reply.start]
        if given:
            mention.features["answer"] = given
    last_clause = max((mention.clause for mention in question.mentions), default=0)
    open_question = not cues.question_words.isdisjoint(passage.tokens.words[question.start : question.start + 3])
    if not answer or open_question:
        return
    asked = asked or [each for each in question.mentions if each.role == "word" and each.clause == last_clause][-1:]
    restated = {mention.value for mention in reply.mentions}
    for mention in asked:
        if mention.value not in restated:
            mention.features["answer"] = [answer]
            mention.features.pop("uncertain", None)
            if answer.value != "affirmed":
                mention.features.setdefault("polarity", [answer])
