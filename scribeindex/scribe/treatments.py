"""Whether a drug is taken. One that was stopped, refused or only considered is not current (test protocol, 12.4)."""

from collections.abc import Container, Iterator
from enum import IntEnum
from itertools import pairwise, takewhile

from scribeindex.clinical.dialogue import denies
from scribeindex.clinical.mentions import Clause, Mention, Sentence, Strength
from scribeindex.languages.kinds import CONTENT, HEADS
from scribeindex.scribe.index import TextIndex

ENDING = ("action:stop", "action:pause", "action:replaced", "relation:off")
_GIVING = ("action:start", "action:continue", "action:restart")
_DOSE = ("quantity", "number", "frequency", "daytime", "count")
_DOUBTS = ("negation", "uncertainty", "history", "allergy", "condition", "relation:with", "quantifier:only")
_QUALIFIERS = ("limit", "quantifier", "order", "condition", "exception", "number", "quantity", "frequency")
# In talk, a dose comes within so many words of its drug. Within so many sentences come what else is said of it, the
# question that it answers, and a refusal.
_DOSE_WORDS = 12
_FOLLOWING, _QUESTION_WINDOW, _REFUSAL_WINDOW = 2, 4, 6


class Use(IntEnum):
    """A drug's medication status at one mention, from taken to stopped."""

    TAKEN = 0
    # A word near it may say that it is not taken.
    UNCLEAR = 1
    # Nobody says that it is taken or is to be.
    NAMED = 2
    # It is denied, refused or considered, or is an allergy, and it has no dose.
    WITHHELD = 3
    STOPPED = 4


class Treatment:
    """One place at which a text names a drug, an allergen or a procedure, with what is said of it there."""

    def __init__(self, mention: Mention, text: TextIndex, taking: Container[str] | None = None) -> None:
        """`taking` is given for a conversation: the words by which people say that a drug is taken."""
        self.mention, self._text, self._taking = mention, text, taking
        self.about = [each for each in self._said_about() if each.kind != "correction"]
        self._own = [each for each in self.about if each.sentence is mention.sentence]
        self._endings = [each for each in self.about if each.sense.key in ENDING and self._is_about_it(each)]
        self.has_dose = any(map(self._is_its_dose, self.about))
        giving = (each for each in self._own if each.sense.key in _GIVING and self._is_about_it(each))
        self.is_given = any(not each.strength("negation") for each in giving)
        self.use = self._use()

    def _use(self) -> Use:
        if any(each.strength("negation") == Strength.FIRM for each in self._endings):
            # "Do not stop the aspirin" keeps it.
            return Use.TAKEN
        if self._is_stopped():
            return Use.STOPPED
        if not self.has_dose and (
            self._is_set_aside() or self._endings or self.is_allergen or any(map(self._withholds, self.about))
        ):
            return Use.WITHHELD
        is_taken = self.is_tolerated or (
            self._is_taken() and not any(each.sense.key == "uncertainty:" for each in self._own)
        )
        if self._taking is not None and not (self.has_dose or self.is_given or is_taken):
            return Use.NAMED
        is_marked = not self.mention.context.keys().isdisjoint(("allergy", "history"))
        has_a_doubt = any(each.kind in _DOUBTS or each.sense.key in (*_DOUBTS, *ENDING) for each in self.about)
        return Use.UNCLEAR if is_marked or has_a_doubt else Use.TAKEN

    def _is_its_dose(self, value: Mention) -> bool:
        if value.kind not in _DOSE or value.start >= self.mention.start + _DOSE_WORDS:
            return False
        if value.sentence is self.mention.sentence:
            return True
        return not any(each.start < value.start for each in self._endings) and value.kind != "daytime"

    def _is_stopped(self) -> bool:
        """Not "stop it if you get a rash", nor "five days, then stop"."""
        keys = {name for each in self._own for name in (each.kind, each.sense.key)}
        is_open = not keys.isdisjoint(("condition", "duration", "relation:with")) and keys.isdisjoint(
            ("order:before", "order:since")
        )
        stops = (each for each in self._endings if each.clause is self.mention.clause or not self.has_dose)
        return not is_open and any(each in self._own or _is_a_bare_order(each) for each in stops)

    def _is_set_aside(self) -> bool:
        """ "I would normally give it, but …"."""
        keys = [each.sense.key for each in self._own]
        return self._taking is not None and "connective:contrast" in keys and "uncertainty:usual" in keys

    def _is_taken(self) -> bool:
        """By its own sentence, or by the question that it answers."""
        sentence, text = self.mention.sentence, self._text
        number = text.numbers[sentence]
        questions = [each for each in text.sentences[max(number - _QUESTION_WINDOW, 0) : number] if each.is_question]
        spans = (text.passage.words[each.start : each.stop] for each in (sentence, *questions[-1:]))
        return any(word in (self._taking or ()) for span in spans for word in span)

    @property
    def is_forbidden(self) -> bool:
        """ "No rivaroxaban tonight", but not "no more than two" or "not with alcohol"."""
        drug = self.mention
        others = (each for each in drug.clause.mentions if each is not drug)
        is_plain = not any(each.kind in HEADS or each.kind in _QUALIFIERS for each in others)
        return self.use == Use.WITHHELD and drug.strength("negation") == Strength.FIRM and is_plain

    @property
    def is_followed_by_a_refusal(self) -> bool:
        """People may talk of other things before they say "then we will not use it"."""
        number = self._text.numbers[self.mention.sentence]
        later = (each for own in self._text.sentences[number : number + _REFUSAL_WINDOW] for each in own.mentions)
        return any((self._withholds(each) and each.kind != "uncertainty") or each.sense.key in ENDING for each in later)

    @property
    def is_tolerated(self) -> bool:
        """Not by the "fine" of "and eggs are fine"."""
        cues = (
            each for each in self.about if each.sense.key == "certainty:tolerated" and not each.strength("negation")
        )
        return any(cue.clause is self.mention.clause or not _names_a_thing(cue.clause) for cue in cues)

    @property
    def is_allergen(self) -> bool:
        mention = self.mention
        if not mention.is_marked("allergy") or mention.is_marked("negation"):
            return False
        return not mention.context["allergy"].cue.is_marked("negation") and not self.is_tolerated

    @property
    def has_a_reaction(self) -> bool:
        return any(each.kind in ("finding", "diagnosis") and not each.is_marked("negation") for each in self.about)

    def _withholds(self, cue: Mention) -> bool:
        drug = self.mention
        if cue.sense.key == "uncertainty:considered":
            return cue.sentence is drug.sentence
        if not denies(cue) or cue.is_marked("condition"):
            return False
        if drug.is_marked("negation") or cue.sense.value in ("avoided", "refused"):
            return True
        # Not the "no" of "no side effects" or of "it did not help", but that of "but not with your asthma".
        entries = pairwise([cue, *cue.clause.mentions])
        things = (each for before, each in entries if before.sense.key != "order:since")
        denied = [each.kind for each in things if each.kind in CONTENT or each.kind == "allergy"]
        if cue.sentence is not drug.sentence and any(each.sense.key == "modal:may" for each in cue.clause.mentions):
            # "You must not take that in pregnancy."
            return True
        is_contrast = cue.sentence is drug.sentence and cue.clause.mentions[0].kind == "connective"
        return not denied or (is_contrast and denied == ["diagnosis"])

    def _said_about(self) -> Iterator[Mention]:
        """Its clause, and those around it up to another drug or a new question."""
        sentence = self.mention.sentence
        clauses = sentence.clauses
        place = first = clauses.index(self.mention.clause)
        while first and (_is_listed_drug(clauses[first]) or not any(map(_names_a_drug, clauses[:first]))):
            first -= 1
        yield from (each for clause in clauses[first : place + 1] for each in clause.mentions)
        is_list = True
        for clause in [*clauses[place + 1 :], *(clause for later in self._later(sentence) for clause in later.clauses)]:
            is_list = is_list and clause.sentence is sentence and _is_listed_drug(clause)
            if _names_a_drug(clause) and not is_list:
                return
            yield from clause.mentions

    def _later(self, sentence: Sentence) -> Iterator[Sentence]:
        text, number = self._text, self._text.numbers[sentence] + 1
        if self._taking is not None:
            return takewhile(lambda each: not each.is_question, text.sentences[number : number + _FOLLOWING])
        # In a note, an entry goes on after a semicolon.
        return takewhile(lambda each: ";" in text.tokens.gap(each.start), text.sentences[number : number + 1])

    def _is_about_it(self, action: Mention) -> bool:
        """Not the "stopped" of "the bleeding has stopped", nor that of another drug in the same clause."""
        if action.clause is self.mention.clause:
            return action.head is self.mention or (action.head is not None and action.head.kind != "drug")
        mentions = action.clause.mentions
        # In "Metformin wegen Durchfall abgesetzt", the finding is the reason.
        gives_the_reason = mentions[0].sense.key == "connective:cause" and action is mentions[-1]
        names_a_condition = any(each.kind in ("finding", "diagnosis", "allergy") for each in mentions)
        return _names_a_drug(action.clause) or gives_the_reason or not names_a_condition


def _is_a_bare_order(stop: Mention) -> bool:
    """ "Stop it today." """
    return not any(
        each.kind in CONTENT or each.kind in ("condition", "duration", "negation") for each in stop.sentence.mentions
    )


def _names_a_drug(clause: Clause) -> bool:
    return any(each.kind == "drug" for each in clause.mentions)


def _names_a_thing(clause: Clause) -> bool:
    return any(each.kind in CONTENT and each.kind not in ("general", "quality") for each in clause.mentions)


def _is_listed_drug(clause: Clause) -> bool:
    """A drug that is joined to the one before it, and shares its verb: "stop aspirin and ibuprofen"."""
    kinds = [each.kind for each in clause.mentions]
    is_joined = clause.mentions[0].sense.key in ("relation:and", "choice:or") and kinds[1:2] == ["drug"]
    return is_joined or kinds == ["drug"]
