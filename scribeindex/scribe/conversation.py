"""Reads a conversation as a clinician would: a short answer with its question, and who is meant by "she"."""

from collections import Counter
from collections.abc import Sequence
from itertools import groupby, pairwise
from typing import NamedTuple

from scribeindex.clinical.dialogue import denies, leading_answer
from scribeindex.clinical.mentions import Clause, Mention, Modifier, Sentence, Strength
from scribeindex.clinical.senses import valued
from scribeindex.languages.kinds import CONTENT, HEADS, NUMERIC

# Who the patient is, where such a relative speaks for them.
_CHILD, _PARENT, _SPOUSE, _SIBLING = (
    ("son", "daughter"),
    ("mother", "father"),
    ("wife", "husband"),
    ("sister", "brother"),
)
_SPOKEN_FOR = {
    **dict.fromkeys((*_PARENT, "parents"), _CHILD),
    **dict.fromkeys(_CHILD, _PARENT),
    **dict.fromkeys((*_SPOUSE, "partner"), (*_SPOUSE, "partner")),
    **dict.fromkeys(_SIBLING, _SIBLING),
    "family": (*_CHILD, *_PARENT, *_SPOUSE),
}
# A correction stands within so many words of the value that it discards.
_MAX_CORRECTION = 10
_CORRECTED = NUMERIC | {"side", "frequency"}


class SpokenTurn(NamedTuple):
    """The sentences of one speaker turn in a conversation."""

    sentences: Sequence[Sentence]
    speaker: str
    # The relative that the speaker's label names, and the sentences in which they talk about themselves.
    relative: str | None
    about_themselves: Sequence[Sentence]


class Conversation:
    """Gives the mentions the context that they have from other sentences."""

    def __init__(self, turns: Sequence[SpokenTurn]) -> None:
        # What was only asked about: the answer was no plain yes or no.
        self.asked: set[Mention] = set()
        # For each question, the first sentences after it.
        self.replies: dict[Sentence, Sequence[Sentence]] = {}
        # For the final value of each self-correction, the one that it discards.
        self.corrected: dict[Mention, Mention] = {}
        # Whether a relative speaks, whose "my brother" is the patient's uncle.
        self.has_a_relative = any(turn.relative for turn in turns)
        self._clinicians = _sentences_of_the_clinician(turns)
        patient = {each for turn in turns for each in _SPOKEN_FOR.get(turn.relative or "", ())}
        for turn in turns:
            _take_as_the_patient(turn.sentences, patient)
            _follow_pronouns(turn.sentences, patient)
            _give_to_the_speaker(turn)
            self.corrected |= _corrections(turn.sentences)
        for turn, reply in zip(turns, [*turns[1:], None], strict=False):
            # Without speakers, the answer may stand on the line of its question.
            runs = [list(run) for _, run in groupby(turn.sentences, key=lambda sentence: sentence.is_question)]
            for questions, following in pairwise([*runs, reply.sentences if reply else []]):
                if questions[0].is_question:
                    self._take_reply(questions, [each for each in following if each.mentions][:2])

    def is_the_clinicians(self, sentence: Sentence) -> bool:
        return sentence in self._clinicians

    def _take_reply(self, questions: Sequence[Sentence], reply: Sequence[Sentence]) -> None:
        self.replies |= dict.fromkeys(questions, reply)
        asked = [mention for question in questions for mention in question.mentions]
        answer = leading_answer(reply)
        if answer and denies(answer) and _is_a_plain_no(answer, asked):
            # "No, only a cough" denies the rest of what was asked.
            restated = {key for each in reply[0].mentions if not each.strength("negation") for key in each.sense.keys}
            # A reply that goes on may say yes to another of the questions.
            goes_on = any(each.kind in CONTENT for sentence in reply for each in sentence.mentions)
            strength = Strength.LIKELY if goes_on and len(questions) > 1 else Strength.FIRM
            for mention in asked:
                if restated.isdisjoint(mention.sense.keys):
                    _mark(mention, "negation", strength, answer)
                else:
                    self.asked.add(mention)
            return
        is_one_yes = answer and not denies(answer) and len({each.clause for each in asked if each.kind in HEADS}) < 2
        self.asked.update(each for each in asked if not (is_one_yes and each.sentence is questions[-1]))
        if reply:
            _share_the_subject(questions[-1], reply[0])


def _sentences_of_the_clinician(turns: Sequence[SpokenTurn]) -> set[Sentence]:
    """Whatever the labels are, it is the clinician who asks and advises most."""
    leading: Counter[str] = Counter()
    for turn in turns:
        leading[turn.speaker] += sum(each.is_question or each.is_instruction for each in turn.sentences)
    clinician = max(leading, key=leading.__getitem__, default=None)
    return {sentence for turn in turns if turn.speaker == clinician for sentence in turn.sentences}


def _mark(mention: Mention, category: str, strength: Strength, cue: Mention) -> None:
    mention.context = {**mention.context, category: Modifier(strength, cue)}


def _is_a_plain_no(answer: Mention, asked: Sequence[Mention]) -> bool:
    """Not "nothing for three days", "no, wait, once", or the no to "must I stop feeding?"."""
    later = (each for each in answer.sentence.mentions if each.start > answer.start)
    goes_on = any(each.sense.key == "answer:yes" for each in later) or any(
        each.kind in NUMERIC or each.kind in ("correction", "exception") for each in answer.sentence.mentions
    )
    return not goes_on and not any(each.kind == "action" or each.sense.key == "modal:must" for each in asked)


def _share_the_subject(question: Sentence, reply: Sentence) -> None:
    """ "Any allergies? Aspirin." names an allergy, and "Any fits? His sister had two." a relative's finding."""
    relative = next((each for each in reply.mentions if each.kind == "person"), None)
    if relative and not any(each.kind in HEADS for each in reply.mentions):
        for mention in question.mentions:
            _mark(mention, "person", Strength.LIKELY, relative)
    for cue in (each for each in question.mentions if each.kind in ("allergy", "person")):
        for mention in reply.mentions:
            if not mention.is_marked(cue.kind):
                _mark(mention, cue.kind, Strength.LIKELY if cue.kind == "allergy" else Strength.NEAR, cue)


def _take_as_the_patient(sentences: Sequence[Sentence], patient: set[str]) -> None:
    for mention in (each for sentence in sentences for each in sentence.mentions):
        modifier = mention.context.get("person")
        if modifier and modifier.cue.sense.value in patient:
            _mark(mention, "person", Strength.NEAR, modifier.cue)


def _follow_pronouns(sentences: Sequence[Sentence], patient: set[str]) -> None:
    """After "My flatmate is ill", "she has asthma" is about the flatmate."""
    relative: Mention | None = None
    for sentence in sentences:
        is_about_them = False
        for clause in sentence.clauses:
            if named := next((each for each in clause.mentions if each.kind == "person"), None):
                relative, is_about_them = None if named.sense.value in {*patient, "family"} else named, True
            elif relative and (clause.mentions[0].kind == "pronoun" or _is_a_relative_clause(clause, relative)):
                is_about_them = True
                for mention in clause.mentions:
                    if not mention.is_marked("person"):
                        _mark(mention, "person", Strength.LIKELY, relative)
        relative = relative if is_about_them else None


def _is_a_relative_clause(clause: Clause, relative: Mention) -> bool:
    """ "my sister who broke her hip"."""
    return clause.mentions[0].kind == "connective" and clause.mentions[0].start == relative.stop


def _give_to_the_speaker(turn: SpokenTurn) -> None:
    """When a mother says "I am on sertraline", it is not her child's drug."""
    for sentence in turn.about_themselves:
        names_another = any(each.kind in ("pronoun", "person", "companion", "name") for each in sentence.mentions)
        if turn.relative and sentence.mentions and not names_another and not sentence.is_question:
            sense, start = valued("person", turn.relative), sentence.start
            speaker = Mention(sense, "person", start, start + 1, sentence.clauses[0], {})
            for mention in sentence.mentions:
                _mark(mention, "person", Strength.LIKELY, speaker)


def _corrections(sentences: Sequence[Sentence]) -> dict[Mention, Mention]:
    """In "Two a day. No, sorry, three", a cue stands between two values of one sort, also across sentences."""
    found: dict[Mention, Mention] = {}
    earlier: Mention | None = None
    cue: Mention | None = None
    for mention in (each for sentence in sentences for each in sentence.mentions):
        if mention.kind == "correction" or (denies(mention) and len(mention.clause.mentions) == 1):
            cue = mention
        elif mention.kind in _CORRECTED:
            if earlier and cue and _corrects(mention, earlier):
                # Such a "no" denies nothing.
                cue.kind, found[mention] = "correction", earlier
                _mark(earlier, "correction", Strength.FIRM, cue)
            earlier, cue = mention, None
    return found


def _corrects(final: Mention, earlier: Mention) -> bool:
    kinds = {earlier.kind, final.kind}
    is_of_one_sort = len(kinds) == 1 or ("number" in kinds and "side" not in kinds)
    is_near = final.start - earlier.stop <= _MAX_CORRECTION and not earlier.sentence.is_question
    return is_of_one_sort and is_near and earlier.sense.key != final.sense.key
