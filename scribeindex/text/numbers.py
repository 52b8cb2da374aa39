"""Reads one number, however it was said or written, into one form: digits, with "." as the decimal mark.

An ordinal ends in ".". Where words could be one number or two ("two fifty milligram tablets"), they stay two.
"""

import re
import unicodedata
from collections.abc import Callable
from decimal import Decimal
from itertools import product

from scribeindex.text.tokens import Memo, Rewrite, Tokens
from scribeindex.text.vocabulary import Vocabulary

_FRACTION_SIGNS = "½¼¾⅓⅔"
_DECIMAL_FRACTIONS = {(1, 2): ".5", (1, 4): ".25", (3, 4): ".75"}
_GROUP_SPACES = ("\u00a0", "\u2009", "\u202f")

# A value and the index of the word after it.
_Read = tuple[int, int]


def _matcher(pattern: str) -> Callable[[str], bool]:
    """Whether a word or a gap fits the pattern. The same few are asked about again and again."""
    return Memo(lambda text: bool(re.fullmatch(pattern, text))).__getitem__


is_number = _matcher(r"[0-9]{1,15}(?:\.[0-9]{1,15})?")
is_integer = _matcher(r"[0-9]{1,15}")
is_ordinal = _matcher(r"[0-9]{1,15}\.")
_is_joint = _matcher(r"[^\S\n]*(?:\n[^\S\n]*)?|[-‐‑]")
_is_dash = _matcher(r"\.?[^\S\n]*[-–‐‑—][^\S\n]*")


def joined(tokens: Tokens, index: int) -> bool:
    """Whether there is a word at `index` with no punctuation in front of it."""
    return index < len(tokens.words) and _is_joint(tokens.gap(index))


def dashed(tokens: Tokens, index: int) -> bool:
    """Whether a dash, and no other mark, stands in front of the word at `index`."""
    return _is_dash(tokens.gap(index))


def without_trailing_zeros(number: str) -> str:
    """A decimal in its shortest form: "2.50" gives "2.5" and "2.0" gives "2", while "20" stays."""
    return number.rstrip("0").removesuffix(".") if "." in number else number


def spoken(tokens: Tokens, index: int) -> bool:
    """Whether the token at `index` was written as a word, not in digits: its text starts with a letter."""
    return tokens.text[tokens.starts[index]].isalpha()


class NumberReader:
    """Inverse text normalisation of numbers: cardinals, ordinals, decimals and fractions become digits."""

    def __init__(self, vocabulary: Vocabulary) -> None:
        data, dates, word_set = vocabulary.data["numbers"], vocabulary.data["dates"], vocabulary.word_set
        self.units = frozenset(vocabulary.data["units"])
        self.dose_forms, self.periods = word_set(data.get("dose_forms")), word_set(data.get("periods"))
        self.times = word_set(data.get("times"))
        self.articles = word_set(data.get("articles"))
        self._scales: dict[str, int] = data.get("scales", {})
        self._descending = sorted(self._scales.values(), reverse=True)
        self._denominators: dict[str, int] = data.get("denominators", {})
        self._point, self._and, self._between = data["point"], data.get("and"), data.get("between")
        self.zeros, self.links = word_set(data.get("zero")), word_set(data.get("numeral_links"))
        self.plus: str | None = data.get("and") or data.get("ones_and_tens")
        self.currencies = word_set(vocabulary.data.get("currencies"))
        self.level_letters = word_set(vocabulary.data.get("codes", {}).get("level_letters"))
        self.before_year = word_set(dates.get("before_year")) | word_set(dates["months"])
        self._measures = self.units | self.dose_forms | self.periods | self.times
        self._of = dates.get("of")
        self._noun_point = word_set(data.get("before_noun_point"))
        self._ordinal_endings = word_set(data.get("ordinal_endings"))
        self._tens_first: bool = data.get("tens_first", False)
        self._said_in_pairs: bool = data.get("said_in_pairs", False)
        self._article_after_half: bool = data.get("article_after_half", False)
        self.plural_ending: str = data.get("plural_ending", "")
        self._ordinal_or_unit = word_set(data.get("ordinal_or_unit"))
        self._ordinal_or_fraction = word_set(data.get("ordinal_or_fraction"))
        self.day_halves, self.before_time = word_set(dates.get("day_halves")), word_set(dates.get("before_time"))
        self._counted = {*self._scales, *self._denominators, *word_set(data.get("counted_by_article"))}
        if data.get("article_counts"):
            self._counted |= {
                *self.units,
                *self.dose_forms,
                *self.periods,
                *self.times,
                self._point,
                *word_set(dates.get("clock")),
            }
        self._range = data["range"] if data.get("article_counts") else None
        self._mark: str = data["decimal_mark"]
        group = "[.'’]" if self._mark == "," else "[,'’]"
        self._grouped = re.compile(rf"[1-9][0-9]{{0,2}}(?:{group}[0-9]{{3}})+(?:[{self._mark}][0-9]+)?")
        self._group_mark = re.compile(group)
        self._decimal = re.compile(rf"([0-9]*)[.{self._mark}]([0-9]+)")
        self.triggers = frozenset({*self._scales, *self._denominators, *self.zeros, *_FRACTION_SIGNS, self._point})
        self._continuations = {*self.triggers, *self.articles, *self._ordinal_endings, self._and}
        self.beginnings = list(product(self.articles, filter(None, (*self._counted, self._range))))

    def measures_at(self, tokens: Tokens, index: int) -> bool:
        """Whether the word at `index` is what the number in front of it counts or measures."""
        return tokens.word(index) in self._measures and joined(tokens, index)

    def continues_at(self, tokens: Tokens, index: int) -> bool:
        """Whether the number in front of `index` goes on with a scale or with decimals."""
        return (tokens.word(index) in self._scales or tokens.word(index) == self._point) and joined(tokens, index)

    def cardinal(self, tokens: Tokens, index: int) -> _Read | None:
        """The whole number that is said from `index` on, and the index after it."""
        return self._cardinal(tokens, index, self._descending)

    def read(self, tokens: Tokens, index: int) -> Rewrite | None:
        word = tokens.words[index]
        if word in self.articles:
            return self._article(tokens, index)
        if word.isdecimal() and not self._may_go_on(tokens.word(index + 1)):
            return None
        if word == self._point or word in self.zeros:
            return self._without_whole(tokens, index)
        if fraction := self._fraction(tokens, index):
            return tokens.replace(index, fraction[2], *_fraction_words("0", *fraction[:2]))
        if word in self._scales or (is_integer(word) and spoken(tokens, index)):
            return self._from_whole(tokens, index, "", index)
        if not spoken(tokens, index) and (written := self._written(word)):
            return self._from_digits(tokens, index, written)
        return None

    def _may_go_on(self, following: str) -> bool:
        """Most whole numbers are complete, and stay as they are."""
        return following < ":" or following in self._continuations

    def _article(self, tokens: Tokens, index: int) -> Rewrite | None:
        following = tokens.word(index + 1)
        if following == self._range and tokens.word(index + 2)[:1].isdecimal() and tokens.gap(index + 1) in (" ", "- "):
            return tokens.replace(index, index + 1, "1")
        counts = following in self._counted and joined(tokens, index + 1)
        return self._from_whole(tokens, index, "1", index + 1) if counts else None

    def _written(self, word: str) -> str | None:
        if word.isdecimal():
            return word
        if self._grouped.fullmatch(word):
            return self._group_mark.sub("", word).replace(self._mark, ".")
        if match := self._decimal.fullmatch(word):
            return f"{match[1] or 0}.{match[2]}"
        return None

    def _from_digits(self, tokens: Tokens, index: int, number: str) -> Rewrite:
        stop = index + 1
        if tokens.word(stop) in self._ordinal_endings and not tokens.gap(stop) and is_integer(number):
            return tokens.replace(index, stop + 1, f"{int(number)}.")
        while len(tokens.words[index]) <= 3 and is_integer(number) and self._is_thousands_group(tokens, stop):
            number += tokens.words[stop].replace(self._mark, ".")
            stop += 1
        return self._from_whole(tokens, index, number, stop)

    def _is_thousands_group(self, tokens: Tokens, index: int) -> bool:
        # "20 000" is one number. "2 500 mg" may be two, unless a typographer's space joins it.
        digits = tokens.word(index).partition(self._mark)[0]
        if len(digits) != 3 or not digits.isdecimal() or spoken(tokens, index):
            return False
        return tokens.gap(index) in _GROUP_SPACES or (tokens.gap(index) == " " and digits.startswith("0"))

    def _from_whole(self, tokens: Tokens, index: int, number: str, stop: int) -> Rewrite:
        """Go on from the whole part `number`, which ends at `stop`. Without one, read it from the words."""
        if not number or (tokens.words[index] in self.articles and tokens.word(stop) in self._scales):
            read = self.cardinal(tokens, stop)
            assert read
            (value, after), first = read, stop
            if ordinal := self._ordinal_tail(tokens, value, after):
                return tokens.replace(index, ordinal[1], f"{ordinal[0]}.")
            number, stop = self._pair(tokens, first, value, after) or (str(value), after)
        if is_integer(number):
            if decimals := self._decimals(tokens, stop):
                number, stop = f"{number}.{decimals[0]}", decimals[1]
            elif parts := self._parts(tokens, int(number), stop):
                return tokens.replace(index, parts[1], *parts[0])
            elif mixed := self._mixed(tokens, number, stop):
                number, stop = mixed
        if (scale := self._scales.get(tokens.word(stop))) and joined(tokens, stop) and is_number(number):
            whole_and_spoken = is_integer(number) and spoken(tokens, index)
            if not whole_and_spoken and (scale > 100 or len(number) == 1) and Decimal(number):
                number, stop = f"{(Decimal(number) * scale).normalize():f}", stop + 1
        if number[-1] == "0" and "." in number and self._has_spare_zeros(tokens, index, number, stop):
            number = without_trailing_zeros(number)
        return tokens.replace(index, stop, number)

    def _has_spare_zeros(self, tokens: Tokens, index: int, number: str, stop: int) -> bool:
        """5.0 is 5. But "E11.0" is a code, "8.30" may be a time, and "1,000" may have been meant as a thousand."""
        decimals, before, following = number.partition(".")[2], tokens.word(index - 1), tokens.word(stop)
        if len(decimals) > 2:
            return False
        if (following in self.units and following != "h") or before in self.currencies:
            return True
        is_code = len(before) == 1 and before.isalpha() and tokens.written(index - 1).isupper()
        return not is_code and (len(decimals) == 1 or (self._mark == "," and "." not in tokens.written(index)))

    def _said(self, tokens: Tokens, index: int) -> int | None:
        """The value of a number word that goes on from the word before it."""
        word = tokens.word(index)
        return int(word) if is_integer(word) and spoken(tokens, index) and joined(tokens, index) else None

    def _cardinal(self, tokens: Tokens, index: int, scales: list[int]) -> _Read | None:
        if not scales:
            return self._below_scales(tokens, index)
        scale, smaller = scales[0], scales[1:]
        head = self._cardinal(tokens, index, smaller)
        count, stop = head or (1, index)
        multiplies = self._scales.get(tokens.word(stop)) == scale and (not head or joined(tokens, stop))
        if multiplies and 0 < count < scale:
            value, stop = count * scale, stop + 1
        elif head and stop == index + 1 and count and count % scale == 0 and count < scale * 1000:
            value = count  # one word that holds its scale: "zweihundert"
        else:
            return head
        start = stop + self._adds_with_and(tokens, index, stop)
        tail = self._cardinal(tokens, start, smaller) if joined(tokens, start) else None
        if tail and 0 < tail[0] < scale and not self._starts_anew(tokens, tail, scale, start > stop):
            return value + tail[0], tail[1]
        return value, stop

    def _adds_with_and(self, tokens: Tokens, first: int, index: int) -> bool:
        if tokens.word(index) != self._and or not joined(tokens, index):
            return False
        before = tokens.word(first - 1 - (tokens.word(first - 1) in self.articles))
        return before != self._between or self._and in tokens.words[index + 1 : index + 6]

    def _starts_anew(self, tokens: Tokens, tail: _Read, scale: int, after_and: bool) -> bool:
        """The "two" of "one hundred two hundred" and of "five hundred two times daily" is another number."""
        following = tokens.word(tail[1]) if joined(tokens, tail[1]) else ""
        counts = following in self.times or following in self.dose_forms or is_integer(following)
        return self._scales.get(following) == scale or (tail[0] < 10 and counts and not after_and)

    def _below_scales(self, tokens: Tokens, index: int) -> _Read | None:
        word = tokens.word(index)
        if not is_integer(word) or not spoken(tokens, index):
            return None
        value = int(word)
        if self._tens_first and value in range(20, 100, 10) and 0 < (ones := self._said(tokens, index + 1) or 0) < 10:
            return value + ones, index + 2
        return value, index + 1

    def _ordinal_tail(self, tokens: Tokens, value: int, stop: int) -> _Read | None:
        if not self._tens_first or value < 20 or value % 10:
            return None
        stop += value % 100 == 0 and tokens.word(stop) == self._and
        word = tokens.word(stop)
        if not (is_ordinal(word) and joined(tokens, stop) and int(word[:-1]) < (10 if value % 100 else 100)):
            return None
        # "a thirty second pause": of all such ordinals, only the twenty-second is common.
        if word in self._ordinal_or_unit and value != 20 and tokens.gap(stop) == " ":
            return None
        return value + int(word[:-1]), stop + 1

    def _pair(self, tokens: Tokens, index: int, head: int, stop: int) -> tuple[str, int] | None:
        """120, 1984 and 8:30, where each is said as two numbers."""
        before = tokens.word(index - 1)
        if not (self._said_in_pairs or (head in (19, 20) and before in self.before_year)):
            return None
        if not 0 < head <= 23 or not joined(tokens, stop) or before in self.level_letters:
            return None
        if self._starts_year(tokens, stop):
            return None  # "March two twenty twenty one"
        if tokens.words[stop] in self.zeros and 0 < (ones := self._said(tokens, stop + 1) or 0) < 10:
            tail, after = ones, stop + 2
        elif (read := self._below_scales(tokens, stop)) and 10 <= read[0] < 100:
            tail, after = read
        else:
            return None
        following = tokens.word(after) if joined(tokens, after) else ""
        if following in self.periods or following in self._scales or following in self.times:
            return None
        if following in self.units:
            attributive = tokens.word(after + 1) in self.dose_forms or not tokens.written(after).endswith(
                self.plural_ending
            )
            return None if attributive or head > 9 else (str(head * 100 + tail), after)
        said_as_time = before in self.before_time and not is_integer(tokens.word(after + 1))
        if tail < 60 and (following in self.day_halves or said_as_time):
            return f"{head}:{tail:02}", after
        return (str(head * 100 + tail), after) if head < 10 or head in (19, 20) else None

    def _starts_year(self, tokens: Tokens, index: int) -> bool:
        rest = self._said(tokens, index + 1) or 0
        return rest >= 10 and (tokens.words[index] == "19" or (tokens.words[index] == "20" and rest < 40))

    def _without_whole(self, tokens: Tokens, index: int) -> Rewrite | None:
        starts_at_point = tokens.words[index] == self._point
        if starts_at_point and (not self._noun_point or tokens.word(index - 1) in self._noun_point):
            return None
        decimals = self._decimals(tokens, index + (not starts_at_point), leading=starts_at_point)
        return tokens.replace(index, decimals[1], f"0.{decimals[0]}") if decimals else None

    def _decimals(self, tokens: Tokens, index: int, leading: bool = False) -> tuple[str, int] | None:
        if tokens.word(index) != self._point or not (leading or joined(tokens, index)):
            return None
        digits, stop = "", index + 1
        while joined(tokens, stop):
            word = "0" if tokens.words[stop] in self.zeros else tokens.words[stop]
            if not is_integer(word):
                break
            if len(word) > 1 or not spoken(tokens, stop):
                if not digits.strip("0"):
                    read = self._below_scales(tokens, stop)
                    digits, stop = (digits + str(read[0]), read[1]) if read else (digits + word, stop + 1)
                break
            if digits and (tokens.word(stop + 1) in self.times or tokens.word(stop + 1) in self.dose_forms):
                break
            digits, stop = digits + word, stop + 1
        return (digits, stop) if digits else None

    def _fraction(self, tokens: Tokens, index: int) -> tuple[int, int, int] | None:
        """Numerator, denominator and end of "½", "1/2" or "half"."""
        word = tokens.word(index)
        if word and word in _FRACTION_SIGNS:
            above, below = unicodedata.normalize("NFKC", word).split("⁄")
            return int(above), int(below), index + 1
        if self._denominators.get(word) == 2:
            return 1, 2, self._past_article(tokens, index + 1)
        if self._denominators.get(word) == 4 and (stop := self._past_article(tokens, index + 1)) > index + 2:
            return 1, 4, stop  # "quarter of a tablet"
        if word in ("1", "3") and tokens.word(index + 1) == "/" and tokens.word(index + 2) in ("2", "4"):
            fraction = int(word), int(tokens.words[index + 2])
            # Not the vertebrae L3/4, and not part of a date.
            alone = (index == 0 or tokens.gap(index)) and "/" not in (tokens.word(index - 1), tokens.word(index + 3))
            levels = tokens.word(index - 1) in self.level_letters and not self.measures_at(tokens, index + 3)
            if fraction in _DECIMAL_FRACTIONS and alone and not levels:
                return *fraction, index + 3
        return None

    def _past_article(self, tokens: Tokens, index: int) -> int:
        """The index after the "a" of "half a tablet", or after the "of a" of "a quarter of a tablet"."""
        place = index + (tokens.word(index) == self._of)
        follows = tokens.word(place) in self.articles and joined(tokens, index) and joined(tokens, place)
        return place + 1 if self._article_after_half and follows else index

    def _parts(self, tokens: Tokens, count: int, index: int) -> tuple[list[str], int] | None:
        """ "ein halb", "three quarters", "one third"."""
        word = tokens.word(index)
        below = int(word[:-1]) if count == 1 and word in self._ordinal_or_fraction else self._denominators.get(word, 0)
        if count < below and count and joined(tokens, index):
            return _fraction_words("0", count, below), self._past_article(tokens, index + 1)
        return None

    def _mixed(self, tokens: Tokens, whole: str, index: int) -> tuple[str, int] | None:
        """ "1½", "1 1/2", "one and a half", "zwei ein halb"."""
        start = index + (tokens.word(index) == self._and)
        if tokens.word(start) in self.articles or (start > index and tokens.word(start) in ("1", "3")):
            count = 3 if tokens.words[start] == "3" else 1
            fraction = (count, self._denominators.get(tokens.word(start + 1), 0), start + 2)
        elif tokens.word(index) in self._denominators or not (written := self._fraction(tokens, index)):
            return None
        else:
            fraction = written
            # In "Ramipril 5 ½-0-0" the fraction belongs to the scheme.
            if tokens.gap(index) not in ("", " ") or (tokens.gap(fraction[2]) == "-" and whole != "1"):
                return None
        decimals = _DECIMAL_FRACTIONS.get(fraction[:2])
        return (whole + decimals, fraction[2]) if decimals and whole != "0" and joined(tokens, index) else None


def _fraction_words(whole: str, above: int, below: int) -> list[str]:
    decimals = _DECIMAL_FRACTIONS.get((above, below))
    return [whole + decimals] if decimals else [str(above), "/", str(below)]
