"""Reads a passage into sentences: scanning, clauses, context and attachment, each in one pass."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property, lru_cache
from itertools import compress, count, pairwise

from scribeindex.clinical.attachment import attach
from scribeindex.clinical.context import Layout, apply_cues
from scribeindex.clinical.cues import Genre
from scribeindex.clinical.language import clinical_language
from scribeindex.clinical.lexicon import Lexicon
from scribeindex.clinical.mentions import Clause, Mention, Modifier, Sentence, Strength
from scribeindex.clinical.passage import Passage
from scribeindex.clinical.scanner import Match, Scanner
from scribeindex.clinical.thesaurus import Thesaurus
from scribeindex.corpus.manifest import ConceptKind
from scribeindex.corpus.script import command_list
from scribeindex.languages.kinds import CLINICAL, EMPTY, HEADS
from scribeindex.text.sentences import Break

# A match of one of these kinds or with one of these keys starts a clause.
_CLAUSE_STARTS = frozenset({"connective", "condition", "exception", "choice", "relation:and"})
# A colon parts no clause: "Fever: none" is one statement.
_CLAUSE_BREAKS = frozenset(Break) - {Break.NONE, Break.COLON}
# A colon does so only at the end of a line.
_MAY_END_A_SENTENCE = frozenset(each for each in Break if each >= Break.COLON)
_SUBJECTS = ("pronoun", "patient", "small")
# What a heading says of the lines under it.
_LENT = ("person", "allergy", "plan", "history", "diagnosis", "negation", "uncertainty", "condition")
# The words around it may show that a match of one of these kinds is of another.
_OPEN_KINDS = frozenset({"term", "word", "laboratory", "allergen"})
_MAX_LABEL_WORDS = 6
# In words. A longer sentence lacks its punctuation, and is cut into pieces of these lengths.
_MAX_SENTENCE, _PIECE_LENGTHS = 300, range(15, 45)
# No cut is made so few words after a cue that may apply to what follows.
_CUE_WINDOW = 8
_NO_CONTEXT: Mapping[str, Modifier] = {}

# By the index of a match and by category: how surely a cue applies to it, and the cue's index.
_Context = Mapping[int, Mapping[str, tuple[Strength, int]]]


class ClinicalReader:
    """The rules of one language, for one genre of text, with a corpus's own terms."""

    def __init__(self, language: str, lexicon: Lexicon, genre: Genre) -> None:
        self.language, self.conversation = clinical_language(language), genre == "conversation"
        self.scanner = Scanner(self.language, lexicon, genre)
        self._statement_starts = self.language.words(self.language.cues.statement_starts)
        self._correction_words = self.language.cue_words("correction") if genre == "document" else frozenset()
        self._side_words = self.language.cue_words("side")
        patterns = self.language.data.instruction_patterns
        self._instruction = re.compile("|".join(patterns)) if patterns and not self.conversation else None

    @cached_property
    def commands(self) -> frozenset[str]:
        """The language's spoken commands, in the profile's spelling."""
        return frozenset(" ".join(self.language.phrase(words)) for words in command_list(self.language.code))

    @cached_property
    def thesaurus(self) -> Thesaurus:
        return Thesaurus(self.scanner)

    def read(self, passage: Passage, heading: Sentence | None = None) -> list[Sentence]:
        """`heading` is the one that the passage starts under."""
        sentences: list[Sentence] = []
        passage = self.with_sentence_ends(passage)
        for start, stop in pairwise(_sentence_bounds(passage)):
            if passage.lines.get(start) == 2 and not (sentences and sentences[-1].is_heading):
                heading = None
            sentence = Sentence(start, stop, passage.breaks[stop] == Break.QUESTION)
            if not self.conversation:
                sentence.label_stop = _label_stop(passage, start, stop)
            sentence.heading = None if sentence.is_heading else heading
            self._fill(sentence, passage)
            sentences.append(sentence)
            heading = sentence if sentence.is_heading else heading
        return sentences

    def with_sentence_ends(self, passage: Passage) -> Passage:
        """Cuts up text that has no punctuation. To compare two sentences takes the product of their lengths."""
        passage = self._with_corrections_joined(passage)
        if len(passage.words) <= _MAX_SENTENCE:
            return passage
        breaks = list(passage.breaks)
        for start, stop in pairwise(_sentence_bounds(passage)):
            if stop - start > _MAX_SENTENCE:
                for cut in self._cuts(passage, start, stop):
                    breaks[cut] = Break.SENTENCE
        return passage._replace(breaks=breaks)

    def _with_corrections_joined(self, passage: Passage) -> Passage:
        """Engines write "5 mg, no, 10 mg" also with full stops, and with no marks at all."""
        words, breaks = passage.words, passage.breaks
        if self._correction_words.isdisjoint(words):
            return passage
        cues = [
            at for at in range(1, len(words) - 1) if words[at] in self._correction_words and self._corrects(passage, at)
        ]
        if not cues:
            return passage
        commas = {*cues, *(at + 1 for at in cues)}
        return passage._replace(breaks=[Break.COMMA if at in commas else each for at, each in enumerate(breaks)])

    def _corrects(self, passage: Passage, cue: int) -> bool:
        words, breaks = passage.words, passage.breaks
        if cue in passage.lines or cue + 1 in passage.lines:
            return False
        before, after, is_set_off_alike = words[cue - 1], words[cue + 1], breaks[cue] == breaks[cue + 1]
        if not after[0].isdecimal():
            return is_set_off_alike and before in self._side_words and after in self._side_words
        if before[0].isdecimal():
            return is_set_off_alike and bool(breaks[cue])
        return cue > 1 and words[cue - 2][0].isdecimal() and list(words[cue + 2 : cue + 3]) == [before]

    def _cuts(self, passage: Passage, start: int, stop: int) -> Iterator[int]:
        """At the likeliest starts of a statement, and if possible neither in a phrase nor in the scope of a cue."""
        fitness: dict[int, tuple[bool, Break, bool, bool]] = {}
        scope_stop = start
        for match in self.scanner.scan(passage, start, stop):
            at, kind = match.start, match.sense.kind
            opens = kind == "connective" or (kind in _SUBJECTS and passage.words[at] in self._statement_starts)
            fitness.setdefault(at, (at >= scope_stop, passage.breaks[at], opens, kind in EMPTY))
            scope_stop = match.stop + _CUE_WINDOW if match.scope else scope_stop
        while stop - start > _PIECE_LENGTHS.stop:
            start = max((start + length for length in _PIECE_LENGTHS), key=lambda at: fitness.get(at, ()))
            yield start

    def _fill(self, sentence: Sentence, passage: Passage) -> None:
        matches = self.scanner.scan(passage, sentence.start, sentence.stop)
        numbers = _clause_numbers(matches, passage)
        context = self._context(matches, numbers, passage)
        lent = _lent_context(sentence.heading) if sentence.heading else _NO_CONTEXT
        mentions: dict[int, Mention] = {}
        clause, number = Clause(sentence), 0
        for at, match in enumerate(matches):
            kind = match.sense.kind
            if kind in EMPTY and not match.scope:
                continue
            if numbers[at] != number:
                clause, number = Clause(sentence), numbers[at]
            if kind in _OPEN_KINDS:
                kind = self._kind(matches, at, context)
            mention = mentions[at] = Mention(match.sense, kind, match.start, match.stop, clause, lent)
            if kind not in EMPTY:
                if not clause.mentions:
                    sentence.clauses.append(clause)
                clause.mentions.append(mention)
                sentence.mentions.append(mention)
        if context:
            _give_context(mentions, context, lent)
        if sentence.mentions:
            attach(sentence)
        sentence.is_instruction = (
            _marks_a_plan(matches) or "plan" in lent or self._is_worded_as_instruction(sentence, passage)
        )

    def _context(self, matches: Sequence[Match], clauses: Sequence[int], passage: Passage) -> _Context:
        for match in matches:
            if match.scope or match.sense.kind in ("correction", "answer"):
                starts = [at for at, each in enumerate(matches) if passage.words[each.start] in self._statement_starts]
                return apply_cues(Layout(matches, clauses, frozenset(starts)))
        return {}

    def _kind(self, matches: Sequence[Match], index: int, context: _Context) -> str:
        """A word that no list holds is a drug in front of a dose, and a diagnosis after "diagnosed with"."""
        sense = matches[index].sense
        if index + 1 < len(matches):
            following = matches[index + 1].sense
            if following.kind == "quantity" and following.unit in self.scanner.quantities.dose_units:
                opens = index < 2 and not any(match.sense.kind in HEADS for match in matches[:index])
                return "drug" if sense.kind != "word" or opens else sense.kind
        if sense.kind == "term" and index in context:
            if context[index].get("allergy", (0,))[0] == Strength.FIRM:
                return "allergen"
            if context[index].get("diagnosis", (0,))[0] == Strength.FIRM:
                return "diagnosis"
        return sense.kind

    def _is_worded_as_instruction(self, sentence: Sentence, passage: Passage) -> bool:
        if not self._instruction:
            return False
        starts = [at for at in range(sentence.start, sentence.stop) if passage.breaks[at] or at == sentence.start]
        parts = (" ".join(passage.written[start:stop]) for start, stop in pairwise([*starts, sentence.stop]))
        return any(len(part) < 400 and self._instruction.search(part) for part in parts)


def _give_context(mentions: Mapping[int, Mention], context: _Context, lent: Mapping[str, Modifier]) -> None:
    """Of a sentence's own cue and one that its heading lends, the surer one holds."""
    for at, marks in context.items():
        if at in mentions:
            own = {category: Modifier(strength, mentions[cue]) for category, (strength, cue) in marks.items()}
            for category, modifier in lent.items():
                if modifier.strength > own.get(category, (0,))[0]:
                    own[category] = modifier
            mentions[at].context = own


def _marks_a_plan(matches: Sequence[Match]) -> bool:
    """A modal, a condition, or a time that is still to come."""
    previous = matches[-1].sense
    for match in matches:
        sense = match.sense
        if sense.key == "time:tomorrow" or (sense.kind == "duration" and previous.key == "relation:in"):
            return True
        if match.scope and match.scope.category in ("plan", "condition"):
            return True
        previous = sense
    return False


def _sentence_bounds(passage: Passage) -> list[int]:
    breaks = passage.breaks
    bounds = compress(count(), map(_MAY_END_A_SENTENCE.__contains__, breaks))
    return [index for index in bounds if breaks[index] is not Break.COLON or index in passage.lines]


def _label_stop(passage: Passage, start: int, stop: int) -> int:
    if passage.breaks[stop] == Break.COLON:
        return stop
    colon = next(
        (at for at in range(start + 1, min(stop, start + _MAX_LABEL_WORDS + 1)) if passage.breaks[at] == Break.COLON), 0
    )
    # A short line at the head of a paragraph, with no full stop and more lines under it, is a title.
    opens = start == 0 or passage.lines.get(start) == 2
    is_title = opens and passage.lines.get(stop) == 1 and passage.breaks[stop] == Break.LINE
    return colon or (stop if is_title and stop - start <= _MAX_LABEL_WORDS else 0)


def _clause_numbers(matches: Sequence[Match], passage: Passage) -> list[int]:
    numbers, number, previous = [], 0, matches[0].start
    for match in matches:
        if match.start != previous:
            previous, sense = match.start, match.sense
            if (
                passage.breaks[previous] in _CLAUSE_BREAKS
                or sense.kind in _CLAUSE_STARTS
                or sense.key in _CLAUSE_STARTS
            ):
                number += 1
        numbers.append(number)
    return numbers


def _lent_context(heading: Sentence) -> Mapping[str, Modifier]:
    """A heading's cues apply to the lines under it, unless they have their object in the heading itself."""
    has_object = any(mention.kind in CLINICAL for mention in heading.mentions)
    lent = {}
    for mention in heading.mentions:
        if mention.kind in _LENT:
            is_spent = has_object and mention.kind in ("negation", "uncertainty")
            lent[mention.kind] = Modifier(Strength.NEAR if is_spent else Strength.LIKELY, mention)
    if heading.is_instruction and heading.mentions:
        lent["plan"] = Modifier(Strength.LIKELY, heading.mentions[0])
    return lent


# Each list of key terms has a lexicon of its own, and a notebook may try hundreds.
@lru_cache(maxsize=8)
def _lexicon(language: str, added: tuple[tuple[str, tuple[str, ...]], ...]) -> Lexicon:
    return Lexicon(clinical_language(language), dict(added))


_reader = lru_cache(maxsize=16)(ClinicalReader)


def reader_for(language: str, genre: Genre, added: Mapping[ConceptKind, Sequence[str]]) -> ClinicalReader:
    """The cached `ClinicalReader` for a language and a genre. `added` has a corpus's own lexicon lines, by kind."""
    lexicon = _lexicon(language, tuple((kind, tuple(lines)) for kind, lines in added.items()))
    return _reader(language, lexicon, genre)
