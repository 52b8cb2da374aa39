"""The lexicon: which concepts a word or phrase names. docs/reference/languages.md explains its files."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache, cached_property
from importlib.metadata import version
from pathlib import Path

from scribeindex.clinical.language import ClinicalLanguage, Phrase
from scribeindex.clinical.morphology import Morphology, WordForms
from scribeindex.clinical.senses import Sense
from scribeindex.languages import folder, items
from scribeindex.languages.kinds import LEXICON_KINDS, NAMED
from scribeindex.text.phrases import PhraseMatcher
from scribeindex.text.tokens import Memo
from scribeindex.user_cache import cached_tables

# A shorter stem or family is shared by chance.
_MIN_STEM, _MIN_FAMILY = 3, 4
# An abbreviation of up to so many capitals counts only in capitals, since it may also be a word or a garbled one.
_MAX_CASED = 3
# Those that have a say in how a name is cut into words, and in which words are common.
_LIBRARIES = ("regex", "text2num", "wordfreq")


@dataclass(slots=True, eq=False)
class Concept:
    """An entry of the lexicon: its synonyms, and its links to broader and related concepts."""

    kind: str
    key: str
    names: list[Phrase] = field(default_factory=list)
    # As the lexicon writes them.
    broader: list[str] = field(default_factory=list)
    related: list[str] = field(default_factory=list)


class Lexicon:
    """A language's medical concepts, indexed for lookup by word, stem, word family, abbreviation and phrase."""

    def __init__(self, language: ClinicalLanguage, added: Mapping[str, Sequence[str]]) -> None:
        """`added` has a corpus's own lines by kind."""
        phrases, forms = _prepared_names(language)
        self._phrases = Memo(language.phrase)
        self._phrases.update(phrases)
        self.morphology = morphology = Morphology(language, forms)
        # A name with one of these is never read as one phrase, since that would hide it from the rules of context.
        kept_apart = language.cue_words("negation", "side", "allergy")
        self.concepts: dict[str, Concept] = {}
        # By the word as the profile spells it; abbreviations also by how they are written.
        self._by_word: dict[str, list[Concept]] = {}
        self._by_written: dict[str, list[Concept]] = {}
        self._by_phrase: dict[Phrase, list[Concept]] = {}
        for kind, lines in [*added.items(), *((kind, language.lines(kind)) for kind in LEXICON_KINDS)]:
            for line in lines:
                self._add(kind, line)
        self._by_stem = _regrouped(self._by_word, morphology.stems, _MIN_STEM)
        self._by_family = _regrouped(self._by_word, morphology.families, _MIN_FAMILY)
        self._abbreviation_senses: dict[str, Sense] = {}
        self.keys_of = cache(self._keys_of)
        self._phrase_senses: dict[int, Sense] = {}
        self.phrases: PhraseMatcher[list[Concept]] = PhraseMatcher()
        for phrase, concepts in self._by_phrase.items():
            if kept_apart.isdisjoint(phrase):
                self.phrases.setdefault(map(morphology.stems.__getitem__, phrase), []).extend(concepts)

    def _add(self, kind: str, line: str) -> None:
        names, broader, related = _parsed(line)
        if not names:
            return
        key = names[0].lstrip("=")
        concept = self.concepts.get(key) or self.concepts.setdefault(key, Concept(kind, key))
        if broader or related:
            concept.broader += items(broader)
            concept.related += items(related)
        for name in names:
            phrase = self._phrases[name.lstrip("=")]
            concept.names.append(phrase)
            if len(phrase) > 1:
                self._by_phrase.setdefault(phrase, []).append(concept)
            elif name[0] == "=" or (name.isupper() and len(name) <= _MAX_CASED):
                self._by_written.setdefault(name.lstrip("="), []).append(concept)
            elif phrase:
                self._by_word.setdefault(phrase[0], []).append(concept)

    def holds(self, word: str) -> bool:
        """Whether the word is a name here, in any inflected form."""
        return word in self._by_word or self.morphology.stems[word] in self._by_stem

    def is_in_a_name(self, word: str) -> bool:
        """Whether it is one of the words of a longer name, as "ulnaris" is."""
        return word in self._words_of_phrases

    @cached_property
    def _words_of_phrases(self) -> frozenset[str]:
        return frozenset(word for phrase in self._by_phrase for word in phrase)

    def words(self) -> Collection[str]:
        return self._by_word.keys()

    def abbreviations(self) -> Collection[str]:
        """The names that count only in the letter case that they have here."""
        return self._by_written.keys()

    def abbreviation(self, written: str, word: str) -> Sense | None:
        if written not in self._by_written:
            return None
        if written not in self._abbreviation_senses:
            sense = sense_of(self._by_written[written])
            self._abbreviation_senses[written] = Sense(sense.kind, sense.key, sense.keys | {f"~{word}"})
        return self._abbreviation_senses[written]

    def phrase_sense(self, concepts: list[Concept]) -> Sense:
        """For what `phrases` finds. The same phrase always gives the same object, so that it can be a cache's key."""
        if id(concepts) not in self._phrase_senses:
            self._phrase_senses[id(concepts)] = sense_of(concepts)
        return self._phrase_senses[id(concepts)]

    def word(self, word: str) -> Sense | None:
        """By the word itself, or else by its stem, or else by its family."""
        family = self.morphology.families[word]
        same = self._by_word.get(word, [])
        inflected = self._by_stem.get(self.morphology.stems[word], [])
        if same and same[0].kind in NAMED:
            return sense_of(same, word)
        derived = self._by_family.get(family, [])
        if not (concepts := [*same, *_plainest_first(inflected), *_plainest_first(derived)]):
            return None
        sense = sense_of(concepts, word)
        # "pressing" is no pressure: an everyday word does not become a term by its family alone.
        kind = "general" if not same and not inflected and self.morphology.is_common(word) else sense.kind
        return Sense(kind, sense.key, sense.keys | {f"~{family}"}, word)

    def _keys_of(self, name: str) -> frozenset[str]:
        """For a name as a line of the lexicon writes it after "<" or "~"."""
        name = name.lstrip("=")
        if name in self.concepts:
            return frozenset((name,))
        phrase = self._phrases[name]
        concepts = self._by_written.get(name) or self._by_phrase.get(phrase)
        if concepts or len(phrase) != 1:
            return frozenset(concept.key for concept in concepts or ())
        concepts = self._by_word.get(phrase[0]) or self._by_stem.get(self.morphology.stems[phrase[0]])
        return frozenset([each.key for each in concepts] if concepts else [f"~{self.morphology.families[phrase[0]]}"])


def _parsed(line: str) -> tuple[list[str], str, str]:
    """A concept's names, and its lists of broader and of related concepts."""
    line, _, related = line.partition(" ~ ")
    line, _, broader = line.partition(" < ")
    return [name for part in line.split("|") if (name := part.strip())], broader, related


def _prepared_names(language: ClinicalLanguage) -> tuple[Mapping[str, Phrase], WordForms]:
    """The words of each name in the language's own files, and their forms. They are most of the work of loading."""

    def derive() -> tuple[Mapping[str, Phrase], WordForms]:
        lines = (line for kind in LEXICON_KINDS for line in language.lines(kind))
        names = (name.lstrip("=") for line in lines for name in _parsed(line)[0])
        phrases = {name: language.phrase(name) for name in names}
        return phrases, Morphology(language).forms_of(sorted({word for phrase in phrases.values() for word in phrase}))

    data = folder(language.code)
    assert data
    package = Path(__file__).parents[1]
    code = [*package.glob("clinical/*.py"), *package.glob("text/*.py"), *package.glob("languages/*.py")]
    files = sorted([*code, *data.glob("*.yaml"), *data.glob("lexicon/*.txt")])
    phrases, forms = cached_tables(f"lexicon-{language.code}", [*files, *map(version, _LIBRARIES)], derive)
    return phrases, WordForms(*forms)


def sense_of(concepts: Sequence[Concept], word: str = "") -> Sense:
    """The sense of a name that may stand for any of `concepts`. The first gives its kind and its main key."""
    return Sense(concepts[0].kind, concepts[0].key, frozenset(concept.key for concept in concepts), word)


def _plainest_first(concepts: list[Concept]) -> list[Concept]:
    """ "fitted" is more likely the everyday verb than a seizure."""
    return sorted(concepts, key=lambda concept: concept.kind != "general")


def _regrouped(by_word: Mapping[str, list[Concept]], forms: Mapping[str, str], least: int) -> dict[str, list[Concept]]:
    groups: dict[str, list[Concept]] = {}
    for word, concepts in by_word.items():
        if len(form := forms[word]) >= least:
            groups.setdefault(form, []).extend(concepts)
    return groups
