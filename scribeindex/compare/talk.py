"""Differences that change no fact because of how people talk: they repeat, break off, and show that they listen."""

from scribeindex.clinical.dialogue import denies
from scribeindex.clinical.mentions import Mention
from scribeindex.clinical.reference_facts import ReferenceFacts
from scribeindex.compare.comparison import Located
from scribeindex.compare.passages import WordChanges
from scribeindex.languages.kinds import CLINICAL, CONTENT

# How far off the same word may stand, and the same yes or no.
_ECHO_WORDS, _ANSWER_WORDS = 25, 4


def states_nothing(located: Located, reference: ReferenceFacts, words: WordChanges) -> bool:
    """Whether added words are only a backchannel or a fragment of talk.

    An added yes only shows that someone is listening, and so does a no, unless it opens a reply that had none.
    """
    difference = located.difference
    if difference.change != "invented":
        return False
    if reference.reader.conversation and _is_a_fragment(located.output, words):
        return True
    if any(mention.kind != "answer" for mention in difference.output):
        return False
    place = words.reference_index(located.output.start)
    reply = reference.replies.get(reference.sentences[reference.sentence_at(place)]) if reference.sentences else None
    opens_reply = (
        reply is not None and reply.question is not None and not reply.answer and place == reply.sentence.start
    )
    return not (opens_reply and difference.output[0].sense.key == "answer:no")


def _is_a_fragment(added: range, words: WordChanges) -> bool:
    """The "u" of "u- using"."""
    heard = words.output.words
    if len(added) != 1 or added.stop == len(heard):
        return False
    return words.output.gap(added.stop).startswith("- ") and heard[added.stop].startswith(heard[added.start])


def is_echoed(located: Located, reference: ReferenceFacts, words: WordChanges) -> bool:
    """Whether a difference is only a repetition or a false start in a conversation.

    People repeat themselves and each other. A word is not lost or invented if it stands close by.
    """
    difference = located.difference
    if difference.change == "invented" and difference.output[0].kind in CONTENT:
        mention, place = difference.output[0], words.reference_index(located.output.start)
        near = reference.mentions_in(range(max(place - _ECHO_WORDS, 0), place + _ECHO_WORDS))
        return any(_say_the_same(mention, each) for each in near)
    if difference.change == "negation-lost":
        return _is_a_false_start(located, reference, words)
    # A non-word says nothing else in the place of what it has lost.
    if difference.change not in ("lost", "garbled"):
        return False
    mention = difference.reference[0]
    if difference.change == "garbled" and mention.kind not in CLINICAL:
        return False
    if difference.change == "lost" and _has_moved(mention, reference, words):
        return True
    window = _ECHO_WORDS if mention.kind in CONTENT else _ANSWER_WORDS if mention.kind == "answer" else 0
    return any(
        _say_the_same(mention, each) and _is_kept(each, reference, words) and _is_of_one_reply(mention, each, reference)
        for each in _near(mention, window, reference)
    )


def _is_of_one_reply(mention: Mention, other: Mention, reference: ReferenceFacts) -> bool:
    """A word of a question does not stand for the same word in its answer, nor one answer for the next."""
    if other.sentence.is_question > mention.sentence.is_question:
        return False
    own, others = (reference.replies.get(each.sentence) for each in (mention, other))
    return mention.kind != "answer" or not (own and others) or own.question is others.question


def _has_moved(mention: Mention, reference: ReferenceFacts, words: WordChanges) -> bool:
    """Where people overlap or start anew, the output may have the same words a little earlier or later."""
    said, heard = reference.passage.words[mention.start : mention.stop], words.output.words
    place = words.output_index(mention.start)
    starts = range(max(place - _ANSWER_WORDS, 0), place + _ANSWER_WORDS + 1)
    # A single word that stands for its twin in the reference is taken.
    return any(
        heard[at : at + len(said)] == said and (len(said) > 1 or _is_added(at, reference, words)) for at in starts
    )


def _is_added(index: int, reference: ReferenceFacts, words: WordChanges) -> bool:
    place = words.reference_index(index)
    return words.output.words[index] not in reference.passage.words[place : place + 1]


def _is_a_false_start(located: Located, reference: ReferenceFacts, words: WordChanges) -> bool:
    """In "it's not, it's not severe", either negation will do, and the alignment may have kept the first."""
    said = reference.passage.words
    cues = (each.context["negation"].cue for each in located.difference.reference if each.is_marked("negation"))
    return any(
        other.start < cue.start and other.sentence is cue.sentence and said[other.start] == said[cue.start]
        for cue in cues
        for other in _near(cue, _ANSWER_WORDS, reference)
        if _is_kept(other, reference, words)
        if not any(each.kind in CONTENT for each in reference.mentions_in(range(other.stop, cue.start)))
    )


def _near(mention: Mention, window: int, reference: ReferenceFacts) -> list[Mention]:
    """The other mentions within so many words."""
    near = reference.mentions_in(range(max(mention.start - window, 0), mention.stop + window))
    return [each for each in near if each is not mention]


def _is_kept(mention: Mention, reference: ReferenceFacts, words: WordChanges) -> bool:
    """Whether the output has a mention of the reference at its place."""
    return words.output.word(words.output_index(mention.start)) == reference.passage.words[mention.start]


def _say_the_same(mention: Mention, other: Mention) -> bool:
    if mention.sense.key == "answer:no":
        # "No, I haven't" says it twice.
        return denies(other) and (other.kind == "answer" or other.start > mention.start)
    return mention.sense.key == other.sense.key and mention.is_marked("negation") == other.is_marked("negation")
