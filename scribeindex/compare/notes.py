"""A note against its conversation. Its statements need support there, and it must hold the required facts."""

from collections.abc import Iterator

from scribeindex.clinical.facts import Fact
from scribeindex.clinical.kinds import HEADS, MEASURED, NUMERIC
from scribeindex.clinical.mentions import Modifier, Strength
from scribeindex.clinical.reader import Reader
from scribeindex.clinical.reference_facts import ReferenceFacts
from scribeindex.compare.account import Account
from scribeindex.compare.comparison import Comparer, Comparison
from scribeindex.compare.outcomes import Difference, Proof
from scribeindex.text.alignment import Alignment
from scribeindex.text.tokens import Tokens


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
    def __init__(self, comparer: Comparer, note: Tokens, alignment: Alignment, reader: Reader) -> None:
        """`reader` has the rules for documents, since the note is one."""
        self._note_reader = reader
        super().__init__(comparer, note, alignment, "edited")

    def _compare(self) -> None:
        self.may_be_reworded = True
        whole = set(range(len(self._reference.passage.words))), set(range(len(self.words.output.words)))
        account = self._reworded(*whole, self._note_reader)
        differences = [*filter(self._counts, account.differences), *self._affirmed_denials(account)]
        self._take(account._replace(differences=differences), lambda span: span)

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
