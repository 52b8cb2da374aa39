"""Reads dates as day, month name and year, and times of day as one word such as "8:30"."""

import re

from scribeindex.languages import items
from scribeindex.text.numbers import NumberReader, is_integer, is_number, is_ordinal, joined, spoken
from scribeindex.text.phrases import PhraseMatcher
from scribeindex.text.tokens import Rewrite, Tokens
from scribeindex.text.vocabulary import Vocabulary

_DOTTED = re.compile(r"([0-9]{1,2})\.([0-9]{1,2})(?:\.([0-9]{4}|[0-9]{2}))?")
_CLOCK = re.compile(r"([01]?[0-9]|2[0-4])(?:([:. ]?)([0-5][0-9]))?")


def _small(word: str, most: int) -> int:
    """The value of a number or ordinal from 1 to `most`, or 0."""
    digits = word.removesuffix(".")
    return int(digits) if len(digits) <= 2 and is_integer(digits) and int(digits) <= most else 0


class DateReader:
    def __init__(self, vocabulary: Vocabulary, numbers: NumberReader) -> None:
        data = vocabulary.data["dates"]
        self.months = [vocabulary.phrase(name)[0] for name in items(data["months"])]
        self._month_numbers = {
            name: number
            for names in (self.months, items(data.get("short_months")))
            for number, name in enumerate(names, 1)
        }
        self._month_first: bool = data.get("month_first", False)
        self._article: str | None = data.get("article")
        self._of, self._clock = data.get("of"), data.get("clock")
        self._clock_unit: str | None = data.get("clock_unit")
        self._timed_events = vocabulary.word_set(data.get("timed_events"))
        self._before_date = vocabulary.word_set(data.get("before_date"))
        self._day_halves, self._before_time = numbers.day_halves, numbers.before_time
        self._measures = numbers.units | numbers.dose_forms | numbers.periods | numbers.times
        self.clock_phrases = PhraseMatcher[int](
            {vocabulary.phrase(words): by for words, by in data.get("clock_phrases", {}).items()}
        )
        self.triggers = frozenset(self._month_numbers if self._month_first else ())

    def read_clock_phrase(self, tokens: Tokens, index: int) -> Rewrite | None:
        """ "half past eight", "halb neun". This comes before numbers are read, which would take "half"."""
        if not (found := self.clock_phrases.longest(tokens.words, index)):
            return None
        stop, minutes = found
        hour = _small(tokens.word(stop), 12) if is_integer(tokens.word(stop)) and joined(tokens, stop) else 0
        following = tokens.word(stop + 1) if joined(tokens, stop + 1) else ""
        if not hour or is_number(tokens.word(index - 1)) or is_number(following) or following in self._measures:
            return None
        return tokens.replace(index, stop + 1, f"{(hour - (minutes < 0)) or 12}:{minutes % 60:02}")

    def read(self, tokens: Tokens, index: int) -> Rewrite | None:
        word = tokens.words[index]
        if word in self._month_numbers:
            return self._month_then_day(tokens, index)
        if word == self._article:
            rewrite = self._day_then_month(tokens, index + 1)
            return rewrite and tokens.replace(index, rewrite[0], *(token[0] for token in rewrite[1]))
        return self._time(tokens, index) or self._numeric(tokens, index) or self._day_then_month(tokens, index)

    def starts_with_article(self, tokens: Tokens, index: int) -> bool:
        return tokens.word(index - 1) == self._article

    def _date(self, tokens: Tokens, index: int, stop: int, day: int, month: int, year: str | None = None) -> Rewrite:
        return tokens.replace(index, stop, f"{day}.", self.months[month - 1], *([year] if year else []))

    def _time(self, tokens: Tokens, index: int) -> Rewrite | None:
        """An hour, with or without minutes, where its colon or the words beside it say that it is a time of day."""
        word, stop = tokens.words[index], index + 1
        announced = bool(self._clock_unit) and tokens.word(index - 1) in self._before_time
        if announced and len(word) == 2 and joined(tokens, stop) and tokens.word(stop + 1) == self._clock_unit:
            word, stop = f"{word} {tokens.words[stop]}", stop + 1
        if not (match := _CLOCK.fullmatch(word)):
            return None
        hour, mark, minutes = match.groups()
        following = tokens.word(stop) if joined(tokens, stop) else ""
        named = tokens.word(stop) == self._clock
        # "8 o'clock", "8.30 pm", "8:30"
        sure = mark == ":" or (mark in (None, ".") and (named or following in self._day_halves))
        if minutes and len(hour) == 2 and self._clock_unit and not named:
            # "2000 hours", "at fourteen twenty hours", "at 08.30", "arrived at 14.20"; "stable at 14.20" is a value.
            named = following == self._clock_unit and (announced or mark != ".")
            happened = index == 1 or tokens.word(index - 2) in self._timed_events
            timed = hour[0] == "0" or (happened and int(hour) > 12)
            sure |= named or (announced and mark == "." and timed and following not in self._measures)
        if not sure:
            return None
        stop += named
        # "8 Uhr 30"
        late = tokens.word(stop) if named and not minutes and joined(tokens, stop) else ""
        if is_integer(late) and int(late) < 60 and tokens.word(stop + 1) not in self._measures:
            minutes, stop = late, stop + 1
        return tokens.replace(index, stop, f"{int(hour)}:{int(minutes or 0):02}")

    def _numeric(self, tokens: Tokens, index: int) -> Rewrite | None:
        word = tokens.words[index]
        if (match := _DOTTED.fullmatch(word)) and not spoken(tokens, index) and "." in tokens.written(index):
            day, month = _small(match[1], 31), _small(match[2], 12)
            announced = tokens.word(index - 1) in self._before_date or word.startswith("0")
            closed = self._before_date and tokens.gap(index + 1).startswith(".") and announced
            if day and month and (match[3] or closed):
                return self._date(tokens, index, index + 1, day, month, match[3])
        if len(word) == 4 and is_integer(word) and tokens.gap(index + 1) == tokens.gap(index + 2) == "-":
            month, day = _small(tokens.word(index + 1), 12), _small(tokens.word(index + 2), 31)
            if month and day and len(tokens.words[index + 1]) == 2:
                return self._date(tokens, index, index + 3, day, month, word)
        if tokens.word(index + 1) == tokens.word(index + 3) == "/" and len(year := tokens.word(index + 4)) == 4:
            first, second = _small(word, 31), _small(tokens.word(index + 2), 31)
            day, month = (max(first, second), min(first, second)) if self._month_first else (first, second)
            # 03/04/2024 is March in one country and April in the next, so it stays as written.
            if day and 0 < month <= 12 and is_integer(year) and (day > 12 or day == month or not self._month_first):
                return self._date(tokens, index, index + 5, day, month, year)
        return None

    def _day_then_month(self, tokens: Tokens, index: int) -> Rewrite | None:
        word = tokens.word(index)
        if not (day := _small(word, 31)):
            return None
        place = index + 1 + (tokens.word(index + 1) == self._of)
        name = tokens.word(place)
        month = self._month_numbers.get(name, 0)
        if month and name not in self.months and not tokens.written(place)[0].isupper():
            return None
        if not month and not self._month_first and is_ordinal(word) and is_ordinal(name) and joined(tokens, place):
            month = _small(name, 12)
        if not month or tokens.gap(place).strip() not in ("", ".", "-"):
            return None
        day_word = (f"{day}.", tokens.starts[index], tokens.ends[index])
        return place + 1, [day_word, (self.months[month - 1], tokens.starts[place], tokens.ends[place])]

    def _month_then_day(self, tokens: Tokens, index: int) -> Rewrite | None:
        place = index + 1 + (tokens.word(index + 1) == self._article)
        day = _small(tokens.word(place), 31)
        measured = tokens.word(place + 1) in self._measures and joined(tokens, place + 1)
        shortened = tokens.words[index] not in self.months and tokens.gap(index + 1) == ". "
        if day and not measured and (joined(tokens, index + 1) or shortened):
            return self._date(tokens, index, place + 1, day, self._month_numbers[tokens.words[index]])
        return None
