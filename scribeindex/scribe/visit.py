"""A visit that has been read: its conversation, the clinician's note if it has one, and the facts that a note needs."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Literal

from scribeindex.clinical.facts import Fact, extract_facts, mark_repeats
from scribeindex.clinical.mentions import Sentence
from scribeindex.clinical.passage import read_passage
from scribeindex.clinical.reader import ClinicalReader
from scribeindex.clinical.reference_facts import ReferenceFacts
from scribeindex.corpus.reference import Reference
from scribeindex.languages.kinds import CLINICAL, HEADS, MEASURED, NUMERIC
from scribeindex.scribe.conversation import Conversation, SpokenTurn
from scribeindex.scribe.figures import SpokenFigures
from scribeindex.scribe.index import TextIndex
from scribeindex.scribe.sections import names_only_a_topic, read_sections
from scribeindex.text.tokens import Tokens

# A speaker says "I have" within so many words of the start of a sentence.
_OPENING_WORDS = 3


class Visit(ReferenceFacts):
    """The parsed reference for a note. Its required facts come from the clinician's note, a list or the rules."""

    def __init__(self, tokens: Tokens, reader: ClinicalReader, reference: Reference) -> None:
        """`tokens` are those of the reference's target, which ends with the clinician's note."""
        self._reference = reference
        super().__init__(tokens, reader, reference.facts)

    @property
    def required_from(self) -> Literal["note", "list", "rules"]:
        return "note" if self.clinicians_note else "list" if self.is_listed else "rules"

    def read_note(self, tokens: Tokens) -> TextIndex:
        reader = self.reader
        passage = reader.with_sentence_ends(read_passage(tokens, reader.language.code))
        note = TextIndex(tokens, passage, reader.read(passage), reader.thesaurus)
        read_sections(note)
        return note

    def _extract(self) -> list[Fact]:
        tokens, thesaurus, note = self.tokens, self.reader.thesaurus, self._reference.note
        spoken_words = tokens.within((0, len(tokens.text) - len(note or "")))
        said = [sentence for sentence in self.sentences if sentence.start in spoken_words]
        self.conversation = Conversation(list(self._turns(said)))
        self.said = TextIndex(tokens, self.passage, said, thesaurus)
        self.figures = SpokenFigures(self.said)
        self.clinicians_note = TextIndex(tokens, self.passage, self.sentences[len(said) :], thesaurus) if note else None
        facts = extract_facts(said, None)
        if self.clinicians_note:
            read_sections(self.clinicians_note)
            for fact in facts:
                fact.required = False
            return [*facts, *statements_in(self.clinicians_note)]
        clinical = set(filter(self._belongs_in_a_note, facts))
        for fact in facts:
            fact.required = fact in clinical if clinical else fact.head not in self.conversation.asked
        return facts

    def _mark_repeats(self) -> None:
        required = [fact for fact in self.facts if fact.required]
        if self.required_from != "rules":
            mark_repeats(required)
            return
        # A conversation comes back to one thing many times, and its note says it once.
        fullest: dict[tuple[object, ...], Fact] = {}
        for fact in sorted(required, key=lambda each: -len(each.mentions)):
            counted = fullest.setdefault((fact.head.sense.key, fact.person, fact.kind == "allergy"), fact)
            fact.repeats = None if counted is fact else counted

    def _belongs_in_a_note(self, fact: Fact) -> bool:
        head, kinds = fact.head, {mention.kind for mention in fact.mentions}
        if head in self.conversation.asked or head.is_marked("correction"):
            return False
        if fact.kind in MEASURED:
            return not kinds.isdisjoint(NUMERIC | {"quality"})
        if fact.kind in HEADS or fact.kind == "allergy":
            return True
        # What the doctor finds, said aloud: "the abdomen is soft".
        return fact.kind in CLINICAL and {"anatomy", "quality"} <= kinds

    def _turns(self, said: Sequence[Sentence]) -> Iterator[SpokenTurn]:
        """Where a conversation names no speakers, each line is a turn."""
        turns = self._reference.turns
        starts = [turn.start for turn in turns] or [
            self.tokens.starts[index] for index in self.passage.lines if index < len(self.tokens.starts)
        ]
        for number, run in groupby(said, key=lambda each: bisect_right(starts, self.tokens.starts[each.start])):
            sentences = list(run)
            speaker = turns[number - 1].speaker if turns and number else ""
            relative = self._relative_named(speaker)
            about_themselves = list(filter(self._is_in_first_person, sentences)) if relative else []
            yield SpokenTurn(sentences, speaker, relative, about_themselves)

    def _relative_named(self, label: str) -> str | None:
        phrase = self.reader.language.phrase(label.replace("_", " "))
        senses = (match.sense for match in self.reader.scanner.scan_name(phrase)) if phrase else ()
        return next((sense.value for sense in senses if sense.kind in ("person", "companion")), None)

    def _is_in_first_person(self, sentence: Sentence) -> bool:
        """Not "I gave paracetamol", but "I have asthma" and "I am on sertraline"."""
        language, words = self.reader.language, self.passage.words
        starts = range(sentence.start, min(sentence.start + _OPENING_WORDS, sentence.stop))
        phrases = language.phrases(language.scribe.first_person)
        return any(tuple(words[start : start + len(phrase)]) == phrase for phrase in phrases for start in starts)


def statements_in(note: TextIndex) -> list[Fact]:
    """A note's facts, without those that only name a topic in a heading or a label."""
    return [fact for fact in extract_facts(note.sentences, None) if not all(map(names_only_a_topic, fact.mentions))]
