"""What is different when two people talk: questions, short answers, and words that only look like cues."""

from collections.abc import Iterator, Sequence

from scribeindex.clinical.context import noun_after
from scribeindex.clinical.cues import Cues
from scribeindex.clinical.mention import HEADS, Mention
from scribeindex.clinical.passage import COLON, LINE, Passage
from scribeindex.clinical.scanning import Sentence

_NOUNS = HEADS | {"anatomy", "quality", "word", "action", "time", "person"}
# "Well, um, no" still answers.
_MAX_WORDS_BEFORE_ANSWER = 3
_MAX_QUESTION_WORDS = 40


def resolve_doubtful_words(
    sentence: Sentence, passage: Passage, cues: Cues, conversation: bool, before: Sequence[Sentence]
) -> None:
    """Settle the words whose meaning depends on their neighbours."""
    words, mentions = passage.tokens.words, sentence.mentions
    titled = not cues.titles.isdisjoint(words[sentence.start : sentence.stop])
    for index, mention in enumerate(mentions):
        role, word = mention.role, words[mention.start]
        if role in ("word", "term"):
            if titled and not cues.titles.isdisjoint(words[max(mention.start - 2, sentence.start) : mention.start]):
                mention.role = "name"
            elif cues.separable and (action := _separable_action(mention, passage, cues)):
                mention.role, mention.value = "action", action
        elif (
            role == "answer"
            and mention.value == "negated"
            and passage.breaks[mention.start] == COLON
            and not conversation
        ):
            mention.role, mention.value = "negation", "behind"  # "Husten: nein"
        elif role == "no_allergy":
            mention.role, mention.absent = "allergy", True
        elif word not in cues.doubtful or mention.stop > mention.start + 1:
            continue
        elif word in cues.doubtful_sides:
            mention.role = role if _is_side(sentence, index, passage, cues, conversation, before) else "nothing"
        elif word in cues.only_after:
            mention.role = role if cues.only_after[word] in words[sentence.start : mention.start] else "nothing"
        elif conversation and word in cues.only_in_reports:
            mention.role = "nothing"
        elif conversation and not _denies_a_noun(mentions, index, passage, cues):
            mention.role, mention.value = "answer", "negated"


def _separable_action(verb: Mention, passage: Passage, cues: Cues) -> str | None:
    """ "Das Aspirin setzen wir ab"."""
    particles = cues.separable.get(verb.value) or cues.separable.get(verb.value.removesuffix("t"))
    if not particles:
        return None
    end, words = verb.stop, passage.tokens.words
    while not passage.breaks[end] and words[end] not in cues.links:
        end += 1
    return particles.get(words[end - 1])


def _denies_a_noun(mentions: list[Mention], index: int, passage: Passage, cues: Cues) -> bool:
    """ "No fever" does, and "no, the fever" or "no I don't" do not."""
    cue = mentions[index]
    next_word = "" if passage.breaks[cue.stop] else passage.tokens.words[cue.stop]
    named = any(
        each.role in _NOUNS and each.start - cue.stop <= 2 and each.clause == cue.clause
        for each in mentions[index + 1 : index + 2]
    )
    return (named and next_word not in cues.before_side) or next_word in cues.after_determiner


def _is_side(
    sentence: Sentence, index: int, passage: Passage, cues: Cues, conversation: bool, before: Sequence[Sentence]
) -> bool:
    mention, tokens = sentence.mentions[index], passage.tokens
    noun = noun_after(sentence.mentions, index)
    following = "" if passage.breaks[mention.stop] else tokens.words[mention.stop]
    announced = not passage.breaks[mention.start] and tokens.word(mention.start - 1) in cues.before_side
    placed = any(
        each.role == "anatomy" and 0 <= each.start - mention.stop <= 1 and each.clause == mention.clause
        for each in sentence.mentions
    )
    if mention.value == "both" or tokens.word(mention.start - 1) in cues.before_verb:
        return placed or bool(noun and mention.value != "both") or following == "side"
    if (
        placed
        or (noun and (announced or not conversation))
        or (announced and (not following or following in cues.after_side))
    ):
        return True
    if conversation:
        # A bare "Right." is a side only as the answer to a question about one.
        asked = any(each.question and any(other.role == "side" for other in each.mentions) for each in before[-1:])
        offered = not cues.doubtful_sides.isdisjoint(
            {tokens.word(mention.start - 2), tokens.word(mention.start + 2)} - {tokens.words[mention.start]}
        )
        return following == "side" or offered or (asked and not following)
    return not following or following in cues.after_side or (index > 0 and sentence.mentions[index - 1].role in _NOUNS)


def unmarked_questions(sentence: Sentence, passage: Passage) -> Iterator[Sentence]:
    """In a transcript with no punctuation, a turn's last "do you …" is its question."""
    asks = [index for index, mention in enumerate(sentence.mentions) if mention.role == "asks"]
    if not asks or passage.breaks[sentence.stop] != LINE:
        yield sentence
        return
    # Questions in a row are asked together.
    first = next(
        index
        for index in asks
        if sentence.stop - sentence.mentions[index].start <= _MAX_QUESTION_WORDS or index == asks[-1]
    )
    start = sentence.mentions[first].start
    if start > sentence.start:
        yield sentence._replace(stop=start, mentions=sentence.mentions[:first])
    yield Sentence(start, sentence.stop, sentence.mentions[first:], True, None)


def is_account(sentence: Sentence, passage: Passage, cues: Cues) -> bool:
    """Whether a speaker tells of themselves here, and does not ask or advise the other."""
    words = passage.tokens.words[sentence.start : sentence.stop]
    if sentence.question or not cues.addressing_only.isdisjoint(words):
        return False
    return not any(
        mention.role == "asks" or (mention.role == "turn" and words[mention.start - sentence.start] in cues.addressing)
        for mention in sentence.mentions
    )


def answer_questions(sentences: Sequence[Sentence], passage: Passage, cues: Cues) -> None:
    """A short answer takes its content from the question before it."""
    question: Sentence | None = None
    for index, sentence in enumerate(sentences):
        answer = _answer(sentence, passage, cues) if question or not index else None
        if question and not sentence.question:
            # "Yeah. No."
            for later in sentences[index + 1 : index + 2] if answer and len(sentence.mentions) == 1 else ():
                second = _answer(later, passage, cues) if len(later.mentions) == 1 and not later.question else None
                answer = second if second and second.value == "negated" else answer
            _apply(question, answer, sentence, passage, cues)
        elif answer and index == 0:
            # The question is not part of this text, so the answer is all that there is to keep.
            fact = Mention("word", "answer", answer.start, answer.stop, absent=answer.value != "affirmed")
            fact.features["answer"] = [answer]
            if not any(each.role in HEADS or "polarity" in each.features for each in sentence.mentions):
                sentence.mentions.append(fact)
        question = sentence if sentence.question else None


def _answer(sentence: Sentence, passage: Passage, cues: Cues) -> Mention | None:
    answers: list[Mention] = []
    for mention in sentence.mentions:
        if mention.start - sentence.start > _MAX_WORDS_BEFORE_ANSWER + len(answers) or mention.role in _NOUNS:
            break
        # "Not really", "I don't."
        denies = mention.role == "negation" and not mention.used and (not answers or passage.breaks[mention.start])
        if mention.role == "answer" or denies:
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
    # "Ibuprofen or naproxen?" "Yes, ibuprofen."
    if answer.value == "affirmed" and any(mention.value in restated for mention in asked):
        return
    for mention in asked:
        if mention.value not in restated:
            mention.features["answer"] = [answer]
            mention.features.pop("uncertain", None)
            if answer.value != "affirmed":
                mention.features.setdefault("polarity", [answer])
