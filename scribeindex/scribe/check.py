"""A note against its visit: the support for each statement, the coverage of each required fact, and their errors."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

from scribeindex.clinical.facts import Fact
from scribeindex.clinical.mentions import Mention
from scribeindex.compare.comparison import Located
from scribeindex.compare.fact_errors import Classed, Errors, FactError, classed, error_of
from scribeindex.compare.outcomes import Difference, Proof, words_of
from scribeindex.compare.severity import Case, consequence_of
from scribeindex.compare.spelling import Speller
from scribeindex.corpus.protocol import Consequence, Protocol
from scribeindex.languages.kinds import CONTENT, NUMERIC
from scribeindex.scribe.coverage import Coverage, consequence_of_omission
from scribeindex.scribe.index import Fit
from scribeindex.scribe.sources import Sources
from scribeindex.scribe.support import SupportCheck
from scribeindex.scribe.visit import Visit, statements_in
from scribeindex.text.tokens import Tokens

_MAX_QUOTED_WORDS = 12


class Statement(NamedTuple):
    """A fact of the note: its words there, those of the sentence that it comes from, and what is wrong with it."""

    output: range
    reference: range
    error: FactError | None


class NoteCheck:
    """Checks one note against its visit, for unsupported statements and for omissions of required facts."""

    def __init__(
        self, visit: Visit, note: Tokens, protocol: Protocol, speller: Speller, changes: Errors | None
    ) -> None:
        """`changes` are given for a note that copies its source. Word by word, more of them can be shown."""
        self._visit, self._protocol, index = visit, protocol, visit.read_note(note)
        self._statements = statements_in(index)
        self._sources = Sources(visit, index, speller)
        owners = {mention: fact for fact in self._statements for mention in fact.mentions}
        self._parts: dict[Fact, list[Classed]] = {}
        by_word = {index: fact for mention, fact in owners.items() for index in words_of(mention)}
        for part in self._unsupported() if changes is None else _false_parts(changes):
            if statement := next(filter(None, map(by_word.get, part.output)), None):
                self._parts.setdefault(statement, []).append(part)
        coverage = Coverage(self._sources, owners)
        # The required facts that no error has taken up yet, each with the statements that hold it.
        self._required = {fact: coverage.holders(fact) for fact in visit.distinct if fact.required}
        # In a copy, a fact that lacks words at its own place is not held by the same words elsewhere.
        for error in changes.errors if changes else ():
            if error.fact in self._required and not any(map(_is_no_omission, error.parts)):
                self._required[error.fact] = set()
        self._errors = {each: error_of(self._take_fact_behind(each), parts) for each, parts in self._parts.items()}
        omissions = [error_of(fact, [self._omission(fact)]) for fact, holders in self._required.items() if not holders]
        self.errors = sorted([*self._errors.values(), *omissions], key=lambda error: error.worst.reference.start)

    @cached_property
    def statements(self) -> list[Statement]:
        return list(map(self._statement, self._statements))

    def _statement(self, statement: Fact) -> Statement:
        error, sources = self._errors.get(statement), self._sources
        said = error.worst.difference.anchor if error else None
        # A word that the conversation has shows the place better than one that it lacks.
        words = (each for each in (statement.head, *statement.mentions) if each.kind in CONTENT | NUMERIC)
        telling = next(filter(sources.evidence, words), statement.head)
        origin = said.sentence if said else sources.origin(telling)
        return Statement(words_of(*statement.mentions), range(origin.start, origin.stop) if origin else range(0), error)

    def _unsupported(self) -> Iterator[Classed]:
        differences = SupportCheck(self._sources).differences()
        return (self._classed(each) for each in differences if not self._is_the_clinicians_wording(each))

    def _is_the_clinicians_wording(self, difference: Difference) -> bool:
        """Where the rules find nothing for or against it, the clinician has found that this is what was said."""
        written = self._visit.clinicians_note
        if not written or (difference.reference and difference.proof == Proof.SHOWN):
            return False
        return any(each.fit > Fit.RELATED for each in written.evidence(difference.output[0].sense))

    def _classed(self, difference: Difference) -> Classed:
        origin = self._sources.origin(difference.output[0])
        said = _with_cue(difference.reference, difference.change) or (
            range(origin.stop, origin.stop) if origin else range(0)
        )
        case, consequence = consequence_in(self._visit, difference)
        return classed(
            Located(difference, said, _with_cue(difference.output, difference.change)),
            case,
            consequence,
            self._protocol,
            True,
        )

    def _take_fact_behind(self, statement: Fact) -> Fact | None:
        """A required fact is wrong at most once: with the statement that gets it wrong, or else as left out."""
        worst = error_of(None, self._parts[statement]).worst
        if worst.is_undecided:
            fact = self._fact_in_other_words(worst)
        else:
            said = self._visit.owners.get(worst.difference.anchor) if worst.difference.anchor else None
            held = (fact for fact, holders in self._required.items() if holders == {statement})
            fact = said.counted if said and said.counted in self._required else next(held, None)
        if fact:
            del self._required[fact]
        return fact

    def _fact_in_other_words(self, part: Classed) -> Fact | None:
        """A fact is not left out while an unexplained statement may be its wording."""
        numbers = self._visit.said.numbers
        origin = (
            self._visit.sentences[self._visit.sentence_at(part.reference.stop - 1)] if part.reference.stop else None
        )
        missing = (fact for fact, holders in self._required.items() if not holders)
        if self._visit.clinicians_note:
            # A note that holds none of them has missed them all.
            return next(missing, None) if any(self._required.values()) and part.difference.anchor else None
        return next(
            (fact for fact in missing if origin and abs(numbers[fact.head.sentence] - numbers[origin]) <= 1), None
        )

    def _omission(self, fact: Fact) -> Classed:
        """Its place in the note is behind the statement that was said last before it."""
        difference = Difference("lost", (fact.head,), (), fact.head, Proof.SHOWN)
        earlier = (each for each in self.statements if each.reference and each.reference.start <= fact.start)
        before = max(earlier, key=lambda each: each.reference.start, default=None)
        place = before.output.stop if before else 0
        located = Located(difference, range(fact.start, fact.stop), range(place, place))
        case = Case(difference, fact, self._visit, frozenset())
        return classed(located, case, consequence_of_omission(fact), self._protocol, True)


def consequence_in(visit: Visit, difference: Difference) -> tuple[Case, Consequence]:
    """A note's difference as a `Case`, with its clinical consequence.

    A note's age is the patient's, also where the conversation has none.
    """
    case = Case(difference, visit.owners.get(difference.anchor) if difference.anchor else None, visit, frozenset())
    return case, "identity" if difference.output[0].kind == "age" else consequence_of(case)


def _with_cue(mentions: Sequence[Mention], change: str) -> range:
    """With the "no" or the relative that makes the difference, so that a finding shows it."""
    category = change.partition("-")[0]
    marked = (each for each in mentions if each.is_marked(category))
    cues = (each.context[category].cue for each in marked)
    return words_of(*mentions, *(cue for cue in cues if abs(cue.start - mentions[0].start) <= _MAX_QUOTED_WORDS))


def _false_parts(changes: Errors) -> Iterator[Classed]:
    return (part for error in changes.errors for part in error.parts if _is_no_omission(part))


def _is_no_omission(part: Classed) -> bool:
    """What is only left out is a matter of coverage."""
    return part.difference.change != "lost" or bool(part.difference.output)
