"""Reads what stands between and beside numbers: ranges, dose schemes, ratios, rates, counts and comparisons."""

import re

from scribeindex.text.numbers import NumberReader, dashed, is_integer, is_number, joined, spoken
from scribeindex.text.tokens import Rewrite, Tokens
from scribeindex.text.vocabulary import Vocabulary

_RATIO = re.compile(r"([0-9]{1,15}):([0-9]{1,15}|[1-9][0-9]{0,2}(?:[.,][0-9]{3}){1,3})")
_LENGTHS = ("mm", "cm", "m")
# So many words in front of two numbers may say that they are a ratio.
_RATIO_WINDOW = 3
_FEET_AND_INCHES = re.compile(r"([1-7])['’](1[01]|[0-9])")


def _numeric(word: str) -> bool:
    return word[:1].isdecimal()


class RelationReader:
    """Normalises the words and signs around numbers, such as those of a range or a rate: "x 2 daily" is "2x daily"."""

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
        self._numbers, self._one_in = numbers, data.get("one_in")
        self._ratio_cues = vocabulary.word_set(data.get("ratio_cues"))
        self._frequencies = vocabulary.word_set(data.get("frequencies"))
        self._score_series = vocabulary.word_set(vocabulary.data.get("codes", {}).get("score_series"))
        self._after_per = vocabulary.phrases("after_per")
        self.triggers = frozenset({self._per, "x"})
        self.beginnings = [phrase for phrase, _ in self._before.items()]

    def read(self, tokens: Tokens, index: int) -> Rewrite | None:
        word = tokens.words[index]
        if word in ("/", self._per):
            return self._per_sign(tokens, index)
        if _numeric(word):
            return self._after_number(tokens, index)
        if word in self._times and is_integer(tokens.word(index + 1)) and tokens.word(index + 2) in self._frequencies:
            return tokens.replace(index, index + 2, f"{tokens.words[index + 1]}x")  # "x 2 daily"
        if (found := self._before.longest(tokens.words, index)) and self._number_at(tokens, found[0]):
            return tokens.replace(index, found[0], *found[1].split())
        return None

    def _number_at(self, tokens: Tokens, index: int) -> bool:
        return _numeric(tokens.word(index + (tokens.word(index) == "minus")))

    def _per_sign(self, tokens: Tokens, index: int) -> Rewrite | None:
        before, after = tokens.word(index - 1), tokens.word(index + 1)
        measured = _numeric(before) or before in self._units or before in self._times
        if measured and (period := self._after_per.get([after])):
            return index + 2, [("/", *tokens.span(index, index + 1)), (period, *tokens.span(index + 1, index + 2))]
        if _numeric(after) and self._parts_series(tokens, index):
            return tokens.replace(index, index + 1)
        counted = measured or len(before) == 1
        # Nobody says the slash between the vertebrae L4/5.
        coded = _numeric(before) and index > 1 and not tokens.gap(index - 1) and tokens.word(index - 2).isalpha()
        if (counted and after and not (coded and _numeric(after) and len(before) <= 2)) or after in self._units:
            return tokens.replace(index, index + 1, "/")
        # Between other words, a slash is punctuation.
        return tokens.replace(index, index + 1) if tokens.words[index] == "/" else None

    def _parts_series(self, tokens: Tokens, index: int) -> bool:
        """Whether the slash at `index` only parts numbers, as in "Apgar 9/10/10", "4/0" and "0/10/120"."""
        first = index - 3 if tokens.word(index - 2) == "/" else index - 1
        last = index + 3 if tokens.word(index + 2) == "/" else index + 1
        numbers = [tokens.word(place) for place in range(first, last + 1, 2)]
        if not all(map(is_number, numbers)):
            return False
        # No fraction or date has such a 0.
        if len(numbers) == 2:
            return numbers[1] == "0"
        return "0" in numbers or tokens.word(first - 1) in self._score_series

    def _after_number(self, tokens: Tokens, index: int) -> Rewrite | None:
        word, following = tokens.words[index], tokens.word(index + 1)
        number = tokens.token(index)
        if match := _RATIO.fullmatch(word):
            return tokens.replace(index, index + 1, *_ratio_words(match[1], re.sub("[.,]", "", match[2])))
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
        if is_integer(word) and is_integer(following) and tokens.gap(index + 1) == " : ":
            return tokens.replace(index, index + 2, *_ratio_words(word, following))
        if not is_number(word) or not joined(tokens, index + 1):
            return None
        return self._with_following(tokens, index)

    def _with_following(self, tokens: Tokens, index: int) -> Rewrite | None:
        word, following, other = tokens.words[index], tokens.words[index + 1], tokens.word(index + 2)
        if following in self._times or (following == self._by and is_number(other)):
            return tokens.replace(index, index + 2, f"{word}x")
        if following in self._units and (rewrite := self._after_unit(tokens, index)):
            return rewrite
        whole = is_integer(word) and is_integer(other)
        if whole and self._is_ratio(tokens, index):
            return tokens.replace(index, index + 3, *_ratio_words(word, other))
        # "2 of 500 mg" are tablets.
        out_of = (
            whole
            and following == self._out_of
            and int(word) <= int(other)
            and tokens.word(index + 3) not in self._units
        )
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
        return found[0], [tokens.token(index), *tokens.replace(index + 1, found[0], *filter(None, found[1:]))[1]]

    def _after_unit(self, tokens: Tokens, index: int) -> Rewrite | None:
        """ "5 ml an hour", "3 cm by 4 cm" and "5 mg - 10 mg"."""
        unit, other = tokens.words[index + 1], tokens.word(index + 2)
        if other in self._articles and self._ends_rate(tokens, index + 3):
            sign = "/"
        elif other == self._by and unit in _LENGTHS and tokens.word(index + 4) in _LENGTHS:
            sign = "x"
        elif tokens.word(index + 3) == unit and is_number(other) and float(tokens.words[index]) < float(other):
            # With a further dash it is a dose scheme.
            if not dashed(tokens, index + 2) or dashed(tokens, index) or dashed(tokens, index + 4):
                return None
            link = (self._range, tokens.ends[index + 1], tokens.starts[index + 2])
            return index + 2, [tokens.token(index), tokens.token(index + 1), link]
        else:
            return None
        return index + 3, [tokens.token(index), tokens.token(index + 1), (sign, *tokens.span(index + 2, index + 3))]

    def _is_ratio(self, tokens: Tokens, index: int) -> bool:
        """Where the word for a ratio is that for a range too, a word nearby has to show it: "two to one block"."""
        first, link, second = tokens.words[index : index + 3]
        if link == self._ratio:
            return True
        if link not in (self._one_in, self._range) or self._numbers.measures_at(tokens, index + 3):
            return False
        if link == self._one_in:
            # Not the year of "day 1 in 2020".
            return first == "1" and second.endswith("00" if len(second) > 3 else "0")
        near = tokens.words[max(index - _RATIO_WINDOW, 0) : index + 4]
        return (second == "1" or (first == "1" and len(second) > 1)) and not self._ratio_cues.isdisjoint(near)

    def _ends_rate(self, tokens: Tokens, index: int) -> bool:
        """The "hour" of "5 ml an hour", and not that of "5 ml an hour ago"."""
        lasting = tokens.word(index + 1) in self._after_duration and joined(tokens, index + 1)
        hourly = tokens.word(index) in ("h", "min") and joined(tokens, index - 1)
        return bool(self._after_duration) and hourly and not lasting

    def _is_range(self, tokens: Tokens, index: int) -> bool:
        """Two numbers around a dash. Three or more are a dose scheme such as 1-0-1."""

        def dash_after(place: int) -> bool:
            numbers = _numeric(tokens.word(place)) and _numeric(tokens.word(place + 1))
            return numbers and dashed(tokens, place + 1)

        # No range ends at 0: that is the size of a suture.
        alone = dash_after(index) and not dash_after(index - 1) and not dash_after(index + 1)
        return alone and tokens.words[index + 1] != "0"

    def _is_ordinal(self, tokens: Tokens, index: int) -> bool:
        """Whether the full stop in "3. Tag" makes an ordinal, or ends a sentence."""
        gap = tokens.gap(index + 1)
        if not self._before_ordinal or not gap.startswith(".") or not is_integer(tokens.words[index]):
            return False
        if gap.startswith(("..", ".-")) or (spoken(tokens, index) and not tokens.written(index).isupper()):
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
