"""Reads words that were said letter by letter ("E K G"), and words that were clipped ("'cause")."""

import re
from itertools import product
from string import ascii_lowercase

from scribeindex.languages import items
from scribeindex.text.tokens import Rewrite, Tokens
from scribeindex.text.vocabulary import Vocabulary

_BETWEEN_LETTERS = (" ", ".", ". ", "-")
_MAX_LETTERS = 12
_APOSTROPHES = ("'", "’", "‘")
_CLOSING_QUOTE = re.compile(r"[^'’‘\n]{1,60}(?<! )['’](?!\w)")


class LetterReader:
    """Joins spelt-out letters into a word, and restores clipped words to their full form."""

    def __init__(self, vocabulary: Vocabulary) -> None:
        self._vocabulary = vocabulary
        self._acronyms = frozenset(items(vocabulary.data.get("acronyms", "").lower()))
        self._letter_words = vocabulary.word_set(vocabulary.data.get("letter_words"))
        self._clipped: dict[str, str] = vocabulary.data.get("clipped", {})
        self._unmarked = {
            word: (vocabulary.word_set(rule["before"]), vocabulary.word_set(rule["not_after"]))
            for word, rule in vocabulary.data.get("clipped_unmarked", {}).items()
        }
        # The first one or two words of all that is read here.
        self.beginnings = [*product(ascii_lowercase, repeat=2), *((word,) for word in self._clipped)]

    def read_clipped(self, tokens: Tokens, index: int) -> Rewrite | None:
        full = self._clipped.get(tokens.words[index])
        return tokens.replace(index, index + 1, full) if full and self._is_clipped(tokens, index) else None

    def _is_clipped(self, tokens: Tokens, index: int) -> bool:
        if tokens.gap(index).endswith(_APOSTROPHES):
            # The mark opens a quotation in "the 'cause of death'".
            return not _CLOSING_QUOTE.match(tokens.text, tokens.starts[index])
        before, not_after = self._unmarked.get(tokens.words[index], ((), ()))
        return tokens.word(index + 1) in before and tokens.word(index - 1) not in not_after

    def spelt_word(self, tokens: Tokens, index: int) -> tuple[int, list[str]] | None:
        """The index after the letters that spell a word, and that word as the profile reads it."""
        letters = _letters_from(tokens, index)
        if index and tokens.words[index - 1][:1].isdecimal() and tokens.gap(index + len(letters)) == ".":
            return None  # a unit and the start of an abbreviation: "2 g i.v."
        length = self._word_length(letters, tokens.gap(index + 1)) if len(letters) > 1 else 0
        return (index + length, self._vocabulary.words_of(letters[:length].upper())) if length else None

    def _word_length(self, letters: str, gap: str) -> int:
        if gap == "." and letters.isupper():
            return len(letters)
        if gap == ". ":
            # Fewer are as likely to be abbreviated words, or to stand in two sentences: "Hepatitis B. Z. n. Sturz".
            return len(letters) if len(letters) > 2 and letters.isupper() else 0
        known = self._longest_acronym(letters)
        if letters[0].lower() in self._letter_words and self._longest_acronym(letters[1:]) >= max(known, 1):
            return 0  # the article of "a C T scan"
        if known:
            return known
        length = len(letters) - (letters[-1].lower() in self._letter_words)
        return length if length > 2 and letters.isupper() and len(set(letters)) > 1 else 0

    def _longest_acronym(self, letters: str) -> int:
        lengths = range(len(letters), 1, -1)
        spelt = next((letters[:length] for length in lengths if letters[:length].lower() in self._acronyms), "")
        # Letters of mixed case are a stumble: "I g I think".
        return len(spelt) if spelt.isupper() or spelt.islower() else 0


def _letters_from(tokens: Tokens, index: int) -> str:
    """The single letters from `index` on, as they are written, while they are parted in the same way."""
    gap, letters = tokens.gap(index + 1), ""
    if gap in _BETWEEN_LETTERS:
        for place in range(index, min(index + _MAX_LETTERS, len(tokens.words))):
            written = tokens.written(place)
            if len(written) != 1 or not written.isalpha() or (letters and tokens.gap(place) != gap):
                break
            letters += written
    return letters
