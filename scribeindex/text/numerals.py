"""Reads Roman numerals, where the words around them show that they are no letters."""

from scribeindex.text.numbers import NumberReader, dashed, joined
from scribeindex.text.tokens import Rewrite, Tokens
from scribeindex.text.vocabulary import Vocabulary

_NUMERALS = "i ii iii iv v vi vii viii ix x xi xii xiii".split()
_VALUES = {numeral: value for value, numeral in enumerate(_NUMERALS, 1)}
_WRITTEN = frozenset(map(str.upper, _NUMERALS))
# The others are also words, letters or "intravenous".
_ONLY_NUMERALS = ("ii", "iii", "vii", "viii", "ix", "xii", "xiii")
_STAGES = {numeral + letter: (str(_VALUES[numeral]), letter) for numeral in _NUMERALS[:4] for letter in "abcd"}


class NumeralReader:
    """Rewrites Roman numerals, as in grades and stages, to digits."""

    triggers = frozenset({*_VALUES, *_STAGES})

    def __init__(self, vocabulary: Vocabulary, numbers: NumberReader) -> None:
        data, word_set = vocabulary.data["numbers"], vocabulary.word_set
        self._graded, self._graded_short = word_set(data.get("graded")), word_set(data.get("graded_short"))
        self._after_ordinal = word_set(data.get("after_ordinal"))
        self._links = {"/", *numbers.links}
        self._cues_before = {*self._graded, *self._graded_short, *self._links, *_VALUES}
        self._cues_after = {"°", *self._after_ordinal, *_VALUES}

    def read(self, tokens: Tokens, index: int) -> Rewrite | None:
        word = tokens.words[index]
        if word in _STAGES:
            graded = tokens.word(index - 1) in self._graded and joined(tokens, index)
            return tokens.replace(index, index + 1, *_STAGES[word]) if graded else None
        # Most are the pronoun "I", and its neighbours tell that quickly.
        has_cue = tokens.word(index - 1) in self._cues_before or tokens.word(index + 1) in self._cues_after
        if not (has_cue or word in _ONLY_NUMERALS) or not self._is_numeral(tokens, index):
            return None
        value = str(_VALUES[word])
        # "II°" and "I-II°" are said with the grade in front.
        if _has_degree_sign(tokens, index):
            has_grade = self._is_announced(tokens, index) or _starts_degree_span(tokens, index - 1)
            return (
                tokens.replace(index, index + 2, value) if has_grade else tokens.replace(index, index + 2, "°", value)
            )
        if _starts_degree_span(tokens, index) and not self._is_announced(tokens, index):
            return tokens.replace(index, index + 1, "°", value)
        return tokens.replace(index, index + 1, value)

    def _is_numeral(self, tokens: Tokens, index: int) -> bool:
        following = tokens.word(index + 1)
        return (
            tokens.words[index] in _ONLY_NUMERALS
            or self._is_announced(tokens, index)
            or following == "°"
            or (
                following in self._after_ordinal and tokens.gap(index + 1) == ". " and tokens.written(index) in _WRITTEN
            )
            or _starts_degree_span(tokens, index)
            or self._ends_span(tokens, index)
        )

    def _is_announced(self, tokens: Tokens, index: int) -> bool:
        before = tokens.word(index - 1)
        return before in self._graded_short or (before in self._graded and joined(tokens, index))

    def _ends_span(self, tokens: Tokens, index: int) -> bool:
        """The IV of "III-IV" or "III to IV", and not that of "factor III IV" or "type II and i.v."."""
        linked = tokens.word(index - 1) in self._links
        first = index - 1 - linked
        return (
            _VALUES.get(tokens.word(first), len(_VALUES)) < _VALUES[tokens.words[index]]
            and (linked or dashed(tokens, index))
            and tokens.written(index).upper() in _WRITTEN
            and self._is_numeral(tokens, first)
        )


def _has_degree_sign(tokens: Tokens, index: int) -> bool:
    return tokens.word(index + 1) == "°" and not tokens.gap(index + 1)


def _starts_degree_span(tokens: Tokens, index: int) -> bool:
    both = tokens.word(index + 1) in _VALUES and tokens.word(index) in _VALUES
    return both and dashed(tokens, index + 1) and _has_degree_sign(tokens, index + 1)
