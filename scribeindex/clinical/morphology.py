"""Stems and word families by suffix stripping, and the dictionary that tells a word from a misspelling."""

import re
from collections.abc import Container, Iterable, Mapping, Sequence
from functools import cached_property
from typing import NamedTuple

from scribeindex.clinical.dictionary import Dictionary
from scribeindex.clinical.language import ClinicalLanguage
from scribeindex.languages import items
from scribeindex.languages.clinical_schema import Substitutions
from scribeindex.text.frequencies import common_words
from scribeindex.text.tokens import Memo


class _Stripper:
    def __init__(self, substitutions: Substitutions) -> None:
        self._rules = [(re.compile(pattern, re.MULTILINE), replacement) for pattern, replacement in substitutions]

    def __call__(self, text: str) -> str:
        """`text` is a word, or many words with one on each line."""
        for pattern, replacement in self._rules:
            # Few rules apply to a word, and a search that fails is quicker than a substitution that does.
            if pattern.search(text):
                text = pattern.sub(replacement, text)
        return text


class WordForms(NamedTuple):
    """Precomputed stems and word families, and the list of a language's common words."""

    stems: Mapping[str, str] = {}
    families: Mapping[str, str] = {}
    # The words that occur at least once in a million, in the profile's spelling.
    common: Sequence[str] = ()


class Morphology:
    """A stem is the same for all inflected forms of a word, and a family also for its other word classes."""

    def __init__(self, language: ClinicalLanguage, known: WordForms | None = None) -> None:
        self._language, self._data = language, language.data.morphology
        self._uninflected, self._underived = _Stripper(self._data.inflection), _Stripper(self._data.derivation)
        self._prefixes = language.words(self._data.verb_prefixes)
        self._prefix_lengths = sorted(set(map(len, self._prefixes)))
        self._irregular: dict[str, str] = {}
        for line in language.lines("irregular"):
            lemma, _, forms = line.partition(":")
            for form in items(forms):
                self._irregular.setdefault(language.phrase(form)[-1], language.phrase(lemma.strip())[-1])
        self.stems = Memo(lambda word: self._uninflected(self._irregular.get(word, word)))
        self.families = Memo(self._family)
        known = known or WordForms()
        self.stems.update(known.stems)
        self.families.update(known.families)
        self._common = frozenset(known.common)

    def forms_of(self, words: Iterable[str]) -> WordForms:
        """Stems many words at once, which is several times as fast as one by one."""
        regular = [word for word in words if word not in self._irregular]
        stems = self._uninflected("\n".join(regular))
        endings = {form[-length:] for form in self._irregular for length in (3, 4)}
        families = {
            word: family
            for word, family in zip(regular, self._underived(stems).split("\n"), strict=False)
            if endings.isdisjoint((word[-4:], word[-3:])) or self._regular_form(word) == word
        }
        frequent = common_words(self._data.frequencies) if self._data.frequencies else []
        common = self._language.tokeniser.vocabulary.respell_all(frequent)
        return WordForms(dict(zip(regular, stems.split("\n"), strict=False)), families, common)

    def may_share_a_stem(self, word: str, other: str) -> bool:
        """A quick test that spares most stemming: regular inflection leaves a word's beginning as it is."""
        return word[0] == other[0] or word in self._irregular or other in self._irregular

    def _family(self, word: str) -> str:
        regular = self._regular_form(word)
        is_regular = regular == word and word not in self._irregular
        return self._underived(self.stems[word] if is_regular else self._uninflected(regular))

    def _regular_form(self, word: str) -> str:
        """The lemma of an irregular form, which may have a prefix and an adjective's ending: "abgenommene"."""
        for ending in self._language.adjective_endings:
            if not word.endswith(ending):
                continue
            bare = word.removesuffix(ending)
            if bare in self._irregular and (not ending or len(bare) > 4):
                return self._irregular[bare]
            for length in self._prefix_lengths:
                if (prefix := bare[:length]) in self._prefixes and len(rest := bare[length:]) > 2:
                    # A prefix that never parts from its verb takes the place of the participle's own.
                    lemma = self._irregular.get(rest) or self._participles.get(rest)
                    if lemma:
                        return prefix + lemma
        return word

    @cached_property
    def _participles(self) -> dict[str, str]:
        mark = self._data.participle_prefix
        return {form[len(mark) :]: lemma for form, lemma in self._irregular.items() if mark and form.startswith(mark)}

    def is_common(self, word: str) -> bool:
        """Whether the word occurs at least once in a million."""
        return word in self._common or not self._data.frequencies

    def in_dictionary(self, written: str) -> bool:
        return written.lower() in self._dictionary

    @cached_property
    def _dictionary(self) -> Container[str]:
        return Dictionary(self._data.dictionary) if self._data.dictionary else ()
