"""A note against its conversation. Its statements need support there, and it must hold the required facts."""

from collections.abc import Iterator

from scribeindex.clinical.dialogue import denies
from scribeindex.clinical.facts import Fact
from scribeindex.clinical.kinds import ATTRIBUTES, HEADS, MEASURED, NUMERIC
from scribeindex.clinical.mentions import Mention, Modifier, Strength
from scribeindex.clinical.reader import Reader
from scribeindex.clinical.reference_facts import ReferenceFacts
from scribeindex.compare.account import Account
from scribeindex.compare.comparison import Comparer, Comparison
from scribeindex.compare.contrast import figures_of
from scribeindex.compare.outcomes import Difference, Proof
from scribeindex.text.alignment import Alignment
from scribeindex.text.tokens import Tokens

# About the length of a turn.
_TURN_WORDS = 12


def prepare_for_notes(conversation: ReferenceFacts) -> None:
    """Marks what a note must hold, where nobody has listed it, and lets a "no" deny what was asked."""
    for fact in conversation.extracted:
        if fact.answer and fact.negated:
            fact.head.context = {**fact.head.context, "negation": Modifier(Strength.FIRM, fact.answer)}
        if not conversation.is_listed:
            fact.required = _belongs_in_a_note(fact)


def _belongs_in_a_note(fact: Fact) -> bool:
    if fact.kind in MEASURED:
        return any(mention.kind in NUMERIC for mention in fact.mentions)
    return (fact.kind in HEADS or fact.kind == "allergy") and not fact.uncertain


def _is_affirmed(fact: Fact) -> bool:
    return not fact.negated and (bool(fact.answer) or not fact.head.sentence.is_question)


class NoteComparison(Comparison):
    is_note = True

    def __init__(self, comparer: Comparer, note: Tokens, alignment: Alignment, reader: Reader) -> None:
        """`reader` has the rules for documents, since the note is one."""
        self._note_reader = reader
        super().__init__(comparer, note, alignment, "edited")

    def _compare(self) -> None:
        self.may_be_reworded = True
        whole = set(range(len(self._reference.passage.words))), set(range(len(self.words.output.words)))
        account = self._reworded(*whole, self._note_reader)
        differences = [*map(self._weighed, filter(self._counts, account.differences)), *self._affirmed_denials(account)]
        self._take(account._replace(differences=differences), lambda span: span)

    def _weighed(self, difference: Difference) -> Difference:
        """A conversation spreads a statement over turns, and returns to it, so one sentence of it proves less."""
        if difference.proof == Proof.SHOWN:
            return difference._replace(proof=Proof.NONE) if self._may_be_said_elsewhere(difference) else difference
        is_new = difference.change in ("invented", "replaced") and self._was_never_said(difference.output[0])
        return difference._replace(proof=Proof.SHOWN) if is_new else difference

    def _was_never_said(self, noted: Mention) -> bool:
        """Most of a conversation is left out of its note, but none of that can be another wording of a figure."""
        figures = figures_of(noted) - {"0", "1", "2", "3"}
        if noted.kind not in ("number", "quantity", "age", "code") or not figures:
            return False
        return not any(figures & figures_of(each) for each in self._reference.mentions if each.kind in ATTRIBUTES)

    def _may_be_said_elsewhere(self, difference: Difference) -> bool:
        category, _, way = difference.change.partition("-")
        if way == "added":
            cues = self._cues_around(difference.reference[0])
            return category in cues or (category == "allergy" and not cues.isdisjoint(("finding", "diagnosis")))
        if way == "lost":
            said = difference.reference[-1]
            again = (each for each in self._reference.mentions if each.sense.key == said.sense.key)
            is_plain_too = any(not each.is_marked(category) and not each.sentence.is_question for each in again)
            return is_plain_too or any(each.strength("negation") for each in difference.output)
        if difference.change == "invented" and difference.output[0].kind in ("action", "route"):
            return True
        is_value = bool(difference.reference and difference.output) and difference.output[0].kind in ATTRIBUTES
        if difference.change not in ("replaced", "opposite") or not is_value:
            return False
        noted, said = difference.output[0], difference.reference[0]
        if noted.kind in NUMERIC:
            return any(each.sense.key == noted.sense.key for each in self._reference.mentions)
        return noted.kind in ("limit", "action", "order") or said.sense.key == "side:both"

    def _cues_around(self, mention: Mention) -> set[str]:
        """The kinds of mention in its sentence and the turns beside it. A "no" is a negation."""
        near = self._reference.mentions_in(range(max(mention.start - _TURN_WORDS, 0), mention.stop + _TURN_WORDS))
        return {"negation" if denies(each) else each.kind for each in near}

    def _affirmed_denials(self, account: Account) -> Iterator[Difference]:
        """What the note states, although it was only asked about and the answer was no."""
        written = {each.start: each for sentence in self._read[-1][0] for each in sentence.mentions}
        affirmed = {fact.head.sense.key for fact in self._reference.extracted if _is_affirmed(fact)}
        for excuse in account.excuses:
            fact = self._reference.owners.get(excuse.anchor) if excuse.anchor else None
            noted = written.get(excuse.output.start) if excuse.output else None
            if not (fact and fact.answer and fact.negated and fact.head is excuse.anchor and noted):
                continue
            is_same = fact.head.kind in HEADS and not fact.head.sense.keys.isdisjoint(noted.sense.keys)
            if is_same and not noted.strength("negation") and fact.head.sense.key not in affirmed:
                yield Difference("negation-lost", (fact.head, fact.answer), (noted,), fact.head, Proof.SHOWN)
                affirmed.add(fact.head.sense.key)

    def _counts(self, difference: Difference) -> bool:
        """A note may leave out all but the concepts of the required facts."""
        if difference.change != "lost":
            return True
        fact = self._reference.owners.get(difference.reference[0])
        return fact is not None and fact.required and fact.head is difference.reference[0]
