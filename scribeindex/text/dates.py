"""Reads dates as day, month name and year."""

import re

from scribeindex.languages import items
from scribeindex.text.numbers import NumberReader, is_integer, is_ordinal, joined, spoken
from scribeindex.text.tokens import Rewrite, Tokens
from scribeindex.text.vocabulary import Vocabulary

_DOTTED = re.compile(r"([0-9]{1,2})\.([0-9]{1,2})(?:\.([0-9]{4}|[0-9]{2}))?")
_YEAR = re.compile(r"(?:19|20)[0-9]{2}")


def day_or_hour(word: str, most: int) -> int:
    """The value of a number or ordinal from 1 to `most`, or 0."""
    digits = word.removesuffix(".")
    return int(digits) if len(digits) <= 2 and is_integer(digits) and int(digits) <= most else 0


class DateReader:
    """Normalises spoken and numeric dates to the tokens day, month name and year."""

    def __init__(self, vocabulary: Vocabulary, numbers: NumberReader) -> None:
        data = vocabulary.data["dates"]
        self.months = [vocabulary.phrase(name)[0] for name in items(data["months"])]
        self._month_numbers = {
            name: number
            for entries in (self.months, items(data.get("short_months")))
            for number, names in enumerate(entries, 1)
            for name in names.split()
        }
        self._month_first: bool = data.get("month_first", False)
        self._article: str | None = data.get("article")
        self._of = data.get("of")
        self._before_date = vocabulary.word_set(data.get("before_date"))
        self._numbers = numbers
        self.triggers = frozenset(self._month_numbers)

    def read(self, tokens: Tokens, index: int) -> Rewrite | None:
        word = tokens.words[index]
        if word in self._month_numbers:
            return self._month_then_day(tokens, index) or self._short_month_then_year(tokens, index)
        if word == self._article:
            rewrite = self._day_then_month(tokens, index + 1)
            return rewrite and tokens.replace(index, rewrite[0], *(token[0] for token in rewrite[1]))
        if not word[0].isdecimal():
            return None
        return self._numeric(tokens, index) or self._day_then_month(tokens, index)

    def starts_with_article(self, tokens: Tokens, index: int) -> bool:
        return tokens.word(index - 1) == self._article

    def _date(self, tokens: Tokens, index: int, stop: int, day: int, month: int, year: str | None = None) -> Rewrite:
        return tokens.replace(index, stop, f"{day}.", self.months[month - 1], *([year] if year else []))

    def _numeric(self, tokens: Tokens, index: int) -> Rewrite | None:
        word = tokens.words[index]
        if "." not in word and tokens.word(index + 1) >= ":":
            return None  # neither digits nor a slash follow
        if (match := _DOTTED.fullmatch(word)) and not spoken(tokens, index) and "." in tokens.written(index):
            day, month = day_or_hour(match[1], 31), day_or_hour(match[2], 12)
            announced = tokens.word(index - 1) in self._before_date or word.startswith("0")
            closed = self._before_date and tokens.gap(index + 1).startswith(".") and announced
            if day and month and (match[3] or closed):
                return self._date(tokens, index, index + 1, day, month, match[3])
        if len(word) == 4 and is_integer(word) and tokens.gap(index + 1) == tokens.gap(index + 2) == "-":
            month, day = day_or_hour(tokens.word(index + 1), 12), day_or_hour(tokens.word(index + 2), 31)
            if month and day and len(tokens.words[index + 1]) == 2:
                return self._date(tokens, index, index + 3, day, month, word)
        if tokens.word(index + 1) == "/" and _YEAR.fullmatch(tokens.word(index + 2)):
            return self._month_and_year(tokens, index)
        if self._before_date and _YEAR.fullmatch(tokens.word(index + 2)) and is_integer(word):
            day, month = day_or_hour(word, 31), day_or_hour(tokens.word(index + 1), 12)
            if day and month and tokens.gap(index + 1) == tokens.gap(index + 2) == ". ":
                return self._date(tokens, index, index + 3, day, month, tokens.words[index + 2])
        if tokens.word(index + 1) == tokens.word(index + 3) == "/" and len(year := tokens.word(index + 4)) == 4:
            first, second = day_or_hour(word, 31), day_or_hour(tokens.word(index + 2), 31)
            day, month = (max(first, second), min(first, second)) if self._month_first else (first, second)
            # 03/04/2024 is March in one country and April in the next, so it stays as written.
            if day and 0 < month <= 12 and is_integer(year) and (day > 12 or day == month or not self._month_first):
                return self._date(tokens, index, index + 5, day, month, year)
        return None

    def _month_and_year(self, tokens: Tokens, index: int) -> Rewrite | None:
        """ "03/2021", but not the dilution 1/2000 or the end of 03/04/2021."""
        word, year = tokens.words[index], tokens.words[index + 2]
        month = day_or_hour(word, 12) if is_integer(word) and (word, year) != ("1", "2000") else 0
        if not month or tokens.word(index - 1) == "/" or self._numbers.measures_at(tokens, index + 3):
            return None
        return tokens.replace(index, index + 3, self.months[month - 1], year)

    def _short_month_then_year(self, tokens: Tokens, index: int) -> Rewrite | None:
        if _YEAR.fullmatch(tokens.word(index + 1)) and tokens.gap(index + 1) in (" ", ". "):
            return tokens.replace(index, index + 1, self.months[self._month_numbers[tokens.words[index]] - 1])
        return None

    def _day_then_month(self, tokens: Tokens, index: int) -> Rewrite | None:
        place = index + 1 + (tokens.word(index + 1) == self._of)
        word, name = tokens.word(index), tokens.word(place)
        month = self._month_numbers.get(name, 0)
        if not (month or name.endswith(".")) or not (day := day_or_hour(word, 31)):
            return None
        if month and name not in self.months and not tokens.written(place)[0].isupper():
            return None
        if not month and not self._month_first and is_ordinal(word) and is_ordinal(name) and joined(tokens, place):
            month = day_or_hour(name, 12)
        if not month or tokens.gap(place).strip() not in ("", ".", "-"):
            return None
        day_word = (f"{day}.", tokens.starts[index], tokens.ends[index])
        return place + 1, [day_word, (self.months[month - 1], tokens.starts[place], tokens.ends[place])]

    def _month_then_day(self, tokens: Tokens, index: int) -> Rewrite | None:
        place = index + 1 + (tokens.word(index + 1) == self._article)
        day = day_or_hour(tokens.word(place), 31)
        measured = self._numbers.measures_at(tokens, place + 1)
        shortened = tokens.words[index] not in self.months and tokens.gap(index + 1) == ". "
        if self._month_first and day and not measured and (joined(tokens, index + 1) or shortened):
            return self._date(tokens, index, place + 1, day, self._month_numbers[tokens.words[index]])
        return None
