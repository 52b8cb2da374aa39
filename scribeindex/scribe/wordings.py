"""What only a note needs of a language: lay wordings, terms that exclude each other, and the lists of scribe.yaml."""

from collections.abc import Iterator
from functools import cache, lru_cache

from scribeindex.clinical.mentions import Mention
from scribeindex.clinical.reader import ClinicalReader
from scribeindex.clinical.senses import Sense
from scribeindex.clinical.thesaurus import Definition, Keys, links
from scribeindex.languages import items
from scribeindex.languages.kinds import EMPTY, GRAMMAR, HEADS
from scribeindex.scribe.index import TextIndex
from scribeindex.text.phrases import PhraseMatcher


class Wordings:
    """Looks up the lay paraphrases of a note's terms, and the terms that exclude them."""

    def __init__(self, reader: ClinicalReader) -> None:
        self._scanner, self._thesaurus, self._stems = reader.scanner, reader.thesaurus, reader.scanner.morphology.stems
        language, lexicon, lists = reader.language, reader.scanner.lexicon, reader.language.scribe
        self._normal, self._tests = map(reader.thesaurus.keys_in, (lists.normal, lists.tests))
        self._urgent, self._framing = map(self._main_keys, (lists.urgent, lists.framing))
        self._advice = {
            key: self._main_keys(safe)
            for safe, _, unsafe in (line.partition("|") for line in lists.opposite_advice)
            for key in self._main_keys(unsafe)
        }
        # A term's wordings, as the file writes them: by the stems of its words, and by its concept if it has one.
        self._by_stems: PhraseMatcher[list[str]] = PhraseMatcher()
        self._by_concept: dict[str, list[str]] = {}
        for line in language.lines("wordings"):
            self._add(line)
        sides = ([items(side) for side in line.split("|")] for line in language.lines("alternatives"))
        self._alternatives = links(
            [[frozenset().union(*map(lexicon.keys_of, side)) for side in each] for each in sides]
        )
        self._definitions = cache(lambda wordings: tuple(self._parse(wordings)))

    def _add(self, line: str) -> None:
        terms, _, wordings = line.partition(" = ")
        for term in map(str.strip, terms.split("|")):
            stems = map(self._stems.__getitem__, self._scanner.language.phrase(term))
            self._by_stems.setdefault(stems, []).append(wordings)
            if len(keys := self._scanner.lexicon.keys_of(term)) == 1:
                self._by_concept.setdefault(min(keys), []).append(wordings)

    def of_note(self, note: TextIndex) -> dict[Mention, list[Definition]]:
        """For each word of a note, the sets of words by which people say its term."""
        by_word: dict[int, list[str]] = {}
        for words, entries in self._by_stems.find_all([self._stems[word] for word in note.passage.words]):
            for index in words:
                by_word.setdefault(index, []).extend(entries)
        found = {}
        for mention in note.mentions:
            # The wordings of "pain" are none of "chest pain": its first and its last word must have the same ones.
            is_covered = mention.start in by_word and by_word[mention.start] == by_word.get(mention.stop - 1)
            entries = [*(by_word[mention.start] if is_covered else ()), *self._by_concept.get(mention.sense.key, ())]
            if entries and mention.kind not in GRAMMAR:
                found[mention] = [each for entry in dict.fromkeys(entries) for each in self._definitions(entry)]
        return found

    def _parse(self, wordings: str) -> Iterator[Definition]:
        for phrase in filter(None, map(self._scanner.language.phrase, map(str.strip, wordings.split("|")))):
            senses = [match.sense for match in self._scanner.scan_name(phrase)]
            parts = tuple(each for each in senses if each.kind not in EMPTY | GRAMMAR)
            # A framing word that the lexicon lacks would match every other one.
            if parts and not any("reporting:" in each.keys for each in parts):
                yield parts

    def alternatives(self, sense: Sense) -> Keys:
        """The keys of the terms that it excludes, as "NSTEMI" does "STEMI"."""
        return frozenset().union(*(self._alternatives.get(key, ()) for key in sense.keys)) - sense.keys

    def of_alternatives(self, sense: Sense) -> list[Definition]:
        """The lay wordings of the terms that it excludes, less those that it shares with them."""
        own = {each for entry in self._by_concept.get(sense.key, ()) for each in self._definitions(entry)}
        entries = (entry for key in sorted(self.alternatives(sense)) for entry in self._by_concept.get(key, ()))
        return [each for entry in entries for each in self._definitions(entry) if each not in own]

    def says_normal(self, sense: Sense) -> bool:
        return not self._normal.isdisjoint(sense.keys)

    def is_a_test(self, sense: Sense) -> bool:
        """Whether it is an investigation that nobody does without naming it, such as a scan."""
        return not self._tests.isdisjoint(self._thesaurus.entailed(sense))

    def is_urgent(self, sense: Sense) -> bool:
        return sense.key in self._urgent

    def only_frames(self, sense: Sense) -> bool:
        return sense.key in self._framing and sense.kind not in HEADS

    def excluded_advice(self, sense: Sense) -> Keys:
        """The keys of the advice that a word contradicts, as "routine" does "at once"."""
        return self._advice.get(sense.key, frozenset())

    def _main_keys(self, entry: str) -> Keys:
        return frozenset(sense.key for sense in self._thesaurus.senses_in(entry))


wordings_for = lru_cache(maxsize=16)(Wordings)
