"""Reads digits that name something and count nothing: phone and room numbers, teeth, visual acuity, sutures.

This comes before numbers are read, which would take "twenty forty" for 2040 and "two oh four" for a time.
"""

import re

from scribeindex.text.numbers import NumberReader, joined, spoken
from scribeindex.text.tokens import Rewrite, Tokens
from scribeindex.text.vocabulary import Vocabulary

_PHONE_LENGTHS = range(7, 16)
_NORTH_AMERICAN = [3, 3, 4]
_DOTTED_PHONE = re.compile(r"[0-9]{3}\.[0-9]{3}\.[0-9]{4}")
_IN_PHONE_NUMBER = re.compile(r"\)?,? ?[-–‐‑]? ?\(?")
_TOOTH_DIGITS = frozenset("12345678")
_SUTURE_SIZE = re.compile(r"([1-9]|1[01])(\.0)?")
# How many words away from the digits a word may say what they are.
_CUE_WINDOW, _ACUITY_WINDOW, _TEETH_WINDOW = 3, 14, 16


class DigitReader:
    """Normalises digit strings that are identifiers, such as phone numbers, teeth and suture sizes."""

    def __init__(self, vocabulary: Vocabulary, numbers: NumberReader) -> None:
        data, word_set = vocabulary.data.get("codes", {}), vocabulary.word_set
        self._numbers = numbers
        self._repeats: dict[str, int] = data.get("repeats", {})
        self._before_digits, self._teeth = word_set(data.get("before_digits")), word_set(data.get("teeth"))
        self._sutures, self._acuity = word_set(data.get("sutures")), word_set(data.get("acuity"))
        self._acuity_scales: dict[str, list[int]] = data.get("acuity_scales", {})
        self._digit_words = numbers.zeros | self._repeats.keys()
        self.triggers = frozenset(self._repeats)

    def read(self, tokens: Tokens, index: int) -> Rewrite | None:
        word, following = tokens.words[index], tokens.word(index + 1)
        may_be_suture = following in self._sutures or following in self._numbers.zeros
        if may_be_suture and (suture := self._suture(tokens, index)):
            return suture
        if not (self._is_digits(word) and (self._is_digits(following) or following == "/")):
            return tokens.replace(index, index + 1, word.replace(".", "")) if _DOTTED_PHONE.fullmatch(word) else None
        return (
            self._tooth(tokens, index)
            or self._digit_string(tokens, index)
            or self._visual_acuity(tokens, index)
            or self._military_time(tokens, index)
        )

    def _is_digits(self, word: str) -> bool:
        return word.isdecimal() or word in self._digit_words

    def _suture(self, tokens: Tokens, index: int) -> Rewrite | None:
        """ "four-oh" and "4.0 Vicryl" are the size 4-0."""
        if not (size := _SUTURE_SIZE.fullmatch(tokens.words[index])) or not joined(tokens, index + 1):
            return None
        if tokens.words[index + 1] in self._sutures:
            return tokens.replace(index, index + 1, size[1], "0") if size[2] else None
        hyphenated = tokens.gap(index + 1) == "-" and tokens.gap(index + 2) != "-"
        if tokens.word(index + 2) in self._sutures or (hyphenated and not tokens.word(index + 2).isdecimal()):
            return tokens.replace(index, index + 2, size[1], "0")
        return None

    def _tooth(self, tokens: Tokens, index: int) -> Rewrite | None:
        """Dentists say 26 as "two six": the quadrant, and the tooth in it."""
        pair = tokens.words[index : index + 2]
        if not _TOOTH_DIGITS.issuperset(pair) or tokens.gap(index + 1) != " " or self._counts(tokens, index + 2):
            return None
        for word in reversed(tokens.words[max(index - _TEETH_WINDOW, 0) : index]):
            if not word.isdecimal() and word not in self._numbers.links:
                return tokens.replace(index, index + 2, "".join(pair)) if word in self._teeth else None
        return None

    def _digit_string(self, tokens: Tokens, index: int) -> Rewrite | None:
        if self._is_digits(tokens.word(index - 1)) and _IN_PHONE_NUMBER.fullmatch(tokens.gap(index)):
            return None
        groups, stop = self._groups(tokens, index)
        if len(groups) < 2 or self._counts(tokens, stop):
            return None
        digits, lengths = "".join(groups), list(map(len, groups))
        has_commas = "," in tokens.text[tokens.starts[index] : tokens.ends[stop - 1]]
        announced = not self._before_digits.isdisjoint(tokens.words[max(index - _CUE_WINDOW, 0) : index])
        if len(digits) not in _PHONE_LENGTHS:
            said = spoken(tokens, index) and max(lengths) == 1 and not has_commas
            is_code = said and len(digits) < _PHONE_LENGTHS.start and tokens.word(index - 1) in self._before_digits
        elif max(lengths) == 1:
            # With fewer different digits it is a dose scheme, or an engine's loop. From 1 upwards, someone counts.
            is_code = announced or (len(set(digits)) > 2 and not digits.startswith("123"))
        else:
            # "0800 1200 1800" are times of day.
            has_area_code = digits[0] == "0" and lengths[0] > 1 and max(lengths) > 4
            is_code = not has_commas and (announced or has_area_code or lengths == _NORTH_AMERICAN)
        return tokens.replace(index, stop, digits) if is_code else None

    def _groups(self, tokens: Tokens, index: int) -> tuple[list[str], int]:
        """The groups of digits from `index` on, and the index after the last."""
        groups, repeats, stop = list[str](), 1, index
        for place in range(index, min(index + 2 * _PHONE_LENGTHS.stop, len(tokens.words))):
            word = "0" if tokens.words[place] in self._numbers.zeros else tokens.words[place]
            if place > index and not _IN_PHONE_NUMBER.fullmatch(tokens.gap(place)):
                break
            if word in self._repeats:
                repeats = self._repeats[word]
            elif word.isdecimal() and (len(word) == 1 or not spoken(tokens, place)):
                groups += [word] * repeats
                repeats, stop = 1, place + 1
            elif word != "/" or len(groups) != 1 or groups[0][0] != "0":
                break
        return groups, stop

    def _counts(self, tokens: Tokens, index: int) -> bool:
        """Whether the word at `index` makes a quantity of the digits in front of it."""
        return self._numbers.measures_at(tokens, index) or self._numbers.continues_at(tokens, index)

    def _visual_acuity(self, tokens: Tokens, index: int) -> Rewrite | None:
        """ "twenty forty" is 20/40 where the eyes are spoken of."""
        numbers, distance, before = self._numbers, tokens.words[index], tokens.word(index - 1)
        if distance not in self._acuity_scales or not spoken(tokens, index) or not joined(tokens, index + 1):
            return None
        line, stop = numbers.cardinal(tokens, index + 1) or (0, index)
        if line not in self._acuity_scales[distance] or self._counts(tokens, stop):
            return None
        if before in numbers.before_year or before in numbers.before_time or tokens.word(stop) in numbers.day_halves:
            return None
        if self._acuity.isdisjoint(tokens.words[max(index - _ACUITY_WINDOW, 0) : stop + _ACUITY_WINDOW]):
            return None
        return tokens.replace(index, stop, distance, "/", str(line))

    def _military_time(self, tokens: Tokens, index: int) -> Rewrite | None:
        """ "at oh eight hundred" and "at oh six thirty" are 0800 and 0630."""
        numbers, hour = self._numbers, tokens.word(index + 1)
        starts_with_zero = tokens.words[index] == "0" or tokens.words[index] in numbers.zeros
        if not (starts_with_zero and len(hour) == 1 and tokens.word(index - 1) in numbers.before_time):
            return None
        if not (hour.isdecimal() and joined(tokens, index + 1) and joined(tokens, index + 2)):
            return None
        minutes, stop = numbers.cardinal(tokens, index + 2) or (0, index)
        return (
            tokens.replace(index, stop, f"0{hour}{minutes % 100:02}") if 10 <= minutes < 60 or minutes == 100 else None
        )
