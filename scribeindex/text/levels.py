"""Reads codes of a letter and a number: levels of the spine, leads of an ECG, and diagnosis codes."""

from scribeindex.text.numbers import NumberReader, dashed, is_integer, joined
from scribeindex.text.tokens import Rewrite, Tokens
from scribeindex.text.vocabulary import Vocabulary

# How many vertebrae the neck, the chest and the loins have. After the last comes the first of the next part.
_LAST_LEVELS = (7, 12, 5)


class LevelReader:
    """Normalises letter-and-number codes: "L4/5" and "L4-L5" give the same tokens."""

    def __init__(self, vocabulary: Vocabulary, numbers: NumberReader) -> None:
        self._numbers, self._letters = numbers, numbers.level_letters
        self._code_points = vocabulary.word_set(vocabulary.data.get("codes", {}).get("code_points"))
        self._range: str = vocabulary.data["numbers"]["range"]
        through = vocabulary.data.get("between_numbers", {}).get(self._range)
        self._range_words = {self._range, *vocabulary.word_set(through)}

    def read(self, tokens: Tokens, index: int) -> Rewrite | None:
        before = tokens.word(index - 1)
        if before in self._letters and is_integer(tokens.words[index]) and (levels := self._two_levels(tokens, index)):
            return levels
        if len(before) == 1 and tokens.word(index + 1) in self._code_points:
            return self._diagnosis_code(tokens, index)
        return None

    def _two_levels(self, tokens: Tokens, index: int) -> Rewrite | None:
        """Each gets its letter. Neighbours, as in "L4/5" and "L4-L5", have no word between them; "C5-7" is a range."""
        letter, first, link = tokens.words[index - 1], int(tokens.words[index]), tokens.word(index + 1)
        is_range = dashed(tokens, index + 1) or link in self._range_words
        if not (is_range or joined(tokens, index + 1)):
            return None
        start = index + 1 + (link == "/" or link in self._range_words)
        place = start + (tokens.word(start) in self._letters)
        if not is_integer(tokens.word(place)) or self._numbers.measures_at(tokens, place + 1):
            return None
        other, second = tokens.words[start] if place > start else letter, int(tokens.words[place])
        neighbours = second == first + 1 if other == letter else second == 1 and first in _LAST_LEVELS
        if max(first, second) > max(_LAST_LEVELS) or (other == letter and second <= first):
            return None
        if not (neighbours or is_range):
            return None
        between = [] if neighbours else [(self._range, tokens.ends[index], tokens.starts[start])]
        return place, [tokens.token(index), *between, (other, tokens.starts[start], tokens.ends[start])]

    def _diagnosis_code(self, tokens: Tokens, index: int) -> Rewrite | None:
        """ "E eleven dot nine" is E11.9."""
        category, detail = tokens.words[index], tokens.word(index + 2)
        if len(category) == 2 and is_integer(category) and is_integer(detail) and tokens.written(index - 1).isupper():
            unbroken = joined(tokens, index + 2) and not self._numbers.measures_at(tokens, index + 3)
            return tokens.replace(index, index + 3, f"{category}.{detail}") if unbroken else None
        return None
