"""Tells the non-word that a term was misheard as from a real term, of which many are in no dictionary."""

from collections.abc import Sequence

from rapidfuzz.distance import Postfix, Prefix

from scribeindex.compare.spelling import Speller
from scribeindex.languages.kinds import CLINICAL

# How much less alike than two real words a term and its non-word may sound; the second where no real term is likely.
_SLACK, _WIDE_SLACK = 1.25, 1.75
# In letters.
_MAX_ABBREVIATION, _SHARED_CONTEXT = 4, 2


class NonWords:
    """Detects misrecognitions of the words `said` that are no real words, by dictionary and by phonetic distance."""

    def __init__(self, speller: Speller, said: Sequence[str]) -> None:
        self._speller, self._said, self._letters = speller, said, "".join(said)
        scanner = speller.scanner
        self._lexicon, self._formation, self._morphology = scanner.lexicon, scanner.formation, scanner.morphology

    def are_in(self, heard: Sequence[tuple[str, str]], is_lenient: bool) -> bool:
        """Whether `heard` has a non-word and no new term, and sounds like what was said.

        It has each word in the profile's spelling and as it was written.
        """
        new = [(word, written) for word, written in heard if word.isalpha() and word not in self._said]
        if not any(self._is_non_word(*each) for each in new) or any(self._may_be_a_term(*each) for each in new):
            return False
        if all(self._speller.is_real(*each) for each in new):
            slack = 1.0
        else:
            # A real term seldom comes in pieces.
            slack = _WIDE_SLACK if is_lenient or len(heard) > len(self._said) else _SLACK
        return self._distance("".join(word for word, _ in heard)) <= slack * self._speller.limits.alike_sounds

    def _distance(self, heard: str) -> float:
        """By sound, without most of a shared beginning or end, which would make any two compounds alike."""
        kept = Prefix.similarity(self._letters, heard) + Postfix.similarity(self._letters, heard)
        if kept >= len(heard) > len(self._letters) / 2:
            # It has only lost some letters.
            return 0
        start = max(Prefix.similarity(self._letters, heard) - _SHARED_CONTEXT, 0)
        said, heard = self._letters[start:], heard[start:]
        if (end := Postfix.similarity(said, heard) - _SHARED_CONTEXT) > 0:
            said, heard = said[:-end], heard[:-end]
        return self._speller.sound_distance(said, heard)

    def _is_non_word(self, word: str, written: str) -> bool:
        """A compound that no dictionary has counts too, unless a term is among its new parts."""
        if not self._speller.is_real(word, written):
            return True
        if self._lexicon.holds(word) or self._morphology.is_common(word) or self._morphology.in_dictionary(written):
            return False
        parts = self._formation.compounds[word]
        new = (self._formation.sense(part) for part in parts if part not in self._letters)
        return bool(parts) and not any(sense.kind in CLINICAL for sense in new)

    def _may_be_a_term(self, word: str, written: str) -> bool:
        """As an abbreviation, by its ending or its Latin and Greek parts, or as a word of a longer name."""
        if len(written) <= _MAX_ABBREVIATION:
            return len(written) > 1 and written.isupper()
        if self._morphology.is_common(word) or (new := self._new_part(word)) in self._letters:
            return False
        formation = self._formation
        return formation.ends_like_a_term(new) or bool(formation.learned_parts(new)) or self._lexicon.is_in_a_name(new)

    def _new_part(self, word: str) -> str:
        """Of a compound, without a first or a last part that was said too."""
        parts = self._formation.compounds[word]
        if parts and parts[-1] in self._letters:
            return word.removesuffix(parts[-1])
        return word.removeprefix(parts[0]) if parts and parts[0] in self._letters else word
