"""Reads what stands between and beside numbers: ranges, dose schemes, ratios, rates, counts and comparisons."""

import re

from scribeindex.text.numbers import NumberReader, is_integer, is_number, joined, spoken
from scribeindex.text.tokens import Rewrite, Tokens
from scribeindex.text.vocabulary import Vocabulary

_DASH = re.compile(r"\.?[^\S\n]*[-–‐‑—][^\S\n]*")
_RATIO = re.compile(r"([0-9]{1,15}):([0-9]{1,15})")
_FEET_AND_INCHES = re.compile(r"([1-7])['’](1[01]|[0-9])")


def _numeric(word: str) -> bool:
    return word[:1].isdecimal()


class RelationReader:
    def __init__(self, vocabulary: Vocabulary, numbers: NumberReader) -> None:
        data = vocabulary.data["numbers"]
        self._units, self._times = numbers.units, numbers.times
        self._range, self._per = data["range"], data["per"]
        self._ratio, self._by, self._out_of = data.get("ratio"), data.get("by"), data.get("out_of")
        self._after = vocabulary.phrases("after_number")
        self._before = vocabulary.phrases("before_number")
        self._between = vocabulary.phrases("between_numbers")
        self._articles, self._after_duration = numbers.articles, vocabulary.word_set(data.get("after_duration"))
        self._before_ordinal = vocabulary.word_set(data.get("before_ordinal"))
        self._after_ordinal = vocabulary.word_set(data.get("after_ordinal"))
        self.triggers = frozenset({*self._before.first_words, self._per})

    def read(self, tokens: Tokens, index: int) -> Rewrite | None:
        word = tokens.words[index]
        if word in ("/", self._per):
            return self._per_sign(tokens, index)
        if _numeric(word):
            return self._after_number(tokens, index)
        if (found := self._before.longest(tokens.words, index)) and self._number_at(tokens, found[0]):
            return tokens.replace(index, *found)
        return None

    def _number_at(self, tokens: Tokens, index: int) -> bool:
        return _numeric(tokens.word(index + (tokens.word(index) == "minus")))

    def _per_sign(self, tokens: Tokens, index: int) -> Rewrite | None:
        before, after = tokens.word(index - 1), tokens.word(index + 1)
        counted = _numeric(before) or before in self._units or (before in self._times or len(before) == 1)
        # Nobody says the slash between the vertebrae L4/5.
        coded = _numeric(before) and index > 1 and not tokens.gap(index - 1) and tokens.word(index - 2).isalpha()
        if (counted and after and not (coded and _numeric(after) and len(before) <= 2)) or after in self._units:
            return tokens.replace(index, index + 1, "/")
        # Between other words, a slash is punctuation.
        return tokens.replace(index, index + 1) if tokens.words[index] == "/" else None

    def _after_number(self, tokens: Tokens, index: int) -> Rewrite | None:
        word, following = tokens.words[index], tokens.word(index + 1)
        number = (word, tokens.starts[index], tokens.ends[index])
        if match := _RATIO.fullmatch(word):
            return tokens.replace(index, index + 1, *_ratio_words(match[1], match[2]))
        if "ft" in self._units and (match := _FEET_AND_INCHES.fullmatch(word)):
            return tokens.replace(index, index + 1, match[1], "ft", match[2])
        if not following:
            return None
        if self._is_range(tokens, index):
            if tokens.gap(index + 1).startswith(".") and is_integer(word):
                number = (f"{word}.", *number[1:])
            return index + 1, [number, (self._range, tokens.ends[index], tokens.starts[index + 1])]
        if self._is_ordinal(tokens, index):
            return tokens.replace(index, index + 1, f"{int(word)}.")
        if not is_number(word) or not joined(tokens, index + 1):
            return None
        other = tokens.word(index + 2)
        if following in self._times or (following == self._by and is_number(other)):
            return tokens.replace(index, index + 2, f"{word}x")
        if following in self._units and other in self._articles and self._ends_rate(tokens, index + 3):
            unit = (following, tokens.starts[index + 1], tokens.ends[index + 1])
            return index + 3, [number, unit, *tokens.replace(index + 2, index + 3, "/")[1]]
        if following == self._ratio and is_integer(word) and is_integer(other):
            return tokens.replace(index, index + 3, *_ratio_words(word, other))
        out_of = following == self._out_of and is_integer(word) and is_integer(other) and int(word) <= int(other)
        between = (index + 2, "/") if out_of else self._between.longest(tokens.words, index + 1)
        # "500 über 30 Minuten" is a dose and a time, no blood pressure.
        if between and is_number(tokens.word(between[0])) and tokens.word(between[0] + 1) not in ("h", "min"):
            found: tuple[int, str] | None = between
        elif _numeric(other) and not tokens.gap(index + 2):
            return None  # the letter of a code such as E11.9
        else:
            found = self._after.longest(tokens.words, index + 1)
        if not found:
            return None
        return found[0], [number, *tokens.replace(index + 1, found[0], *filter(None, found[1:]))[1]]

    def _ends_rate(self, tokens: Tokens, index: int) -> bool:
        """The "hour" of "5 ml an hour", and not that of "5 ml an hour ago"."""
        lasting = tokens.word(index + 1) in self._after_duration and joined(tokens, index + 1)
        hourly = tokens.word(index) in ("h", "min") and joined(tokens, index - 1)
        return bool(self._after_duration) and hourly and not lasting

    def _is_range(self, tokens: Tokens, index: int) -> bool:
        """Two numbers around a dash. Three or more are a dose scheme such as 1-0-1."""

        def dash_after(place: int) -> bool:
            numbers = _numeric(tokens.word(place)) and _numeric(tokens.word(place + 1))
            return numbers and bool(_DASH.fullmatch(tokens.gap(place + 1)))

        return dash_after(index) and not dash_after(index - 1) and not dash_after(index + 1)

    def _is_ordinal(self, tokens: Tokens, index: int) -> bool:
        """Whether the full stop in "3. Tag" makes an ordinal, or ends a sentence."""
        gap = tokens.gap(index + 1)
        if not self._before_ordinal or not gap.startswith(".") or not is_integer(tokens.words[index]):
            return False
        if gap.startswith("..") or (spoken(tokens, index) and not tokens.written(index).isupper()):
            return False
        following = tokens.words[index + 1]
        start = tokens.starts[index]
        cased = not tokens.text[max(start - 200, 0) : start + 200].islower()
        goes_on = cased and tokens.written(index + 1)[0].islower() and "\n" not in gap
        return (
            tokens.word(index - 1) in self._before_ordinal
            or following in self._after_ordinal
            or (goes_on and len(tokens.words[index]) <= 2)
        )


def _ratio_words(first: str, second: str) -> list[str]:
    # One word may be said for both the blood pressure 120/80 and the dilution 1:10, so the numbers tell them apart.
    return [first, "/", second] if int(first) > int(second) else [f"{first}:{second}"]
