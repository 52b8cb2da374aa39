"""Reads a time of day as one word, such as "8:30". An hour of the afternoon is one of 24."""

import re
from typing import NamedTuple

from scribeindex.text.dates import day_or_hour
from scribeindex.text.numbers import NumberReader, dashed, is_integer, is_number, joined
from scribeindex.text.phrases import PhraseMatcher
from scribeindex.text.tokens import Rewrite, Tokens
from scribeindex.text.vocabulary import Vocabulary

_CLOCK = re.compile(r"([01]?[0-9]|2[0-4])(?:([:. ]?)([0-5][0-9]))?")
_NOON = 12


class _Time(NamedTuple):
    hour: int
    minutes: int
    # The index after its last word.
    stop: int
    # Whether its colon or the words beside it say that it is a time of day.
    sure: bool
    # Whether a word such as "pm" put it in the afternoon.
    afternoon: bool = False


class ClockReader:
    """Normalises spoken and written times of day: "half past eight" becomes "8:30"."""

    def __init__(self, vocabulary: Vocabulary, numbers: NumberReader) -> None:
        data, number_words = vocabulary.data["dates"], vocabulary.data["numbers"]
        self._numbers, self._day_halves, self._before_time = numbers, numbers.day_halves, numbers.before_time
        self._clock, self._clock_unit, self._afternoon = (
            data.get("clock"),
            data.get("clock_unit"),
            data.get("afternoon"),
        )
        self._range, self._ones_and_tens = number_words["range"], number_words.get("ones_and_tens")
        self._timed_events = vocabulary.word_set(data.get("timed_events"))
        self._before_span = vocabulary.word_set(data.get("before_span")) | numbers.before_time
        phrases = data.get("clock_phrases", {})
        self.phrases = PhraseMatcher[int]({vocabulary.phrase(words): by for words, by in phrases.items()})

    def read_phrase(self, tokens: Tokens, index: int) -> Rewrite | None:
        """ "half past eight", "halb neun". This comes before numbers are read, which would take "half"."""
        if not (found := self.phrases.longest(tokens.words, index)):
            return None
        stop, minutes = found
        hour = day_or_hour(tokens.word(stop), 12) if is_integer(tokens.word(stop)) and joined(tokens, stop) else 0
        following = tokens.word(stop + 1) if joined(tokens, stop + 1) else ""
        if (
            not hour
            or is_number(tokens.word(index - 1))
            or is_number(following)
            or self._numbers.measures_at(tokens, stop + 1)
        ):
            return None
        if is_integer(tokens.words[index]):
            # "ten past eight" is a time only where one is expected, and "at five to six" may be a range.
            may_be_range = tokens.words[stop - 1] == self._range and abs(minutes) < hour
            if may_be_range or tokens.word(index - 1) not in self._before_time:
                return None
        return tokens.replace(index, stop + 1, f"{(hour - (minutes < 0)) or 12}:{minutes % 60:02}")

    def read(self, tokens: Tokens, index: int) -> Rewrite | None:
        if not (time := self._time(tokens, index)):
            return None
        has_dash = dashed(tokens, time.stop)
        linked = tokens.word(time.stop) in self._numbers.links
        end = self._time(tokens, time.stop + linked) if has_dash or linked else None
        if not (end and end.sure):
            return tokens.replace(index, time.stop, f"{time.hour}:{time.minutes:02}") if time.sure else None
        # "von 8 bis 10 Uhr" holds two times, and "Metoprolol 20 bis 8 Uhr" a dose.
        if not (time.sure or has_dash or "." in tokens.words[index] or tokens.word(index - 1) in self._before_span):
            return None
        # "from 2 to 4 pm"
        hour = time.hour + _NOON if end.afternoon and time.hour + _NOON < end.hour else time.hour
        stop, words = tokens.replace(index, time.stop, f"{hour}:{time.minutes:02}")
        return stop, [*words, (self._range, tokens.ends[stop - 1], tokens.starts[stop])] if has_dash else words

    def _time(self, tokens: Tokens, index: int) -> _Time | None:
        word, stop = tokens.word(index), index + 1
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
            timed = hour[0] == "0" or (happened and int(hour) > _NOON and mark == ".")
            sure |= named or (announced and timed and not self._numbers.measures_at(tokens, stop))
        if not sure and mark == "":
            return None
        stop += named
        past, stop = self._minutes_after(tokens, stop) if named and not minutes else (int(minutes or 0), stop)
        if tokens.word(stop) == self._afternoon and joined(tokens, stop):
            return _Time(int(hour) % _NOON + _NOON, past, stop + 1, sure, afternoon=True)
        return _Time(int(hour), past, stop, sure)

    def _minutes_after(self, tokens: Tokens, index: int) -> tuple[int, int]:
        """The minutes of "8 Uhr 30", "8 Uhr null fünf" and "8 Uhr sieben und vierzig", and the index after them."""
        first, second, third = (tokens.word(index + step) for step in range(3))
        if not (is_integer(first) and joined(tokens, index)):
            return 0, index
        minutes, stop = int(first), index + 1
        if first == "0" and len(second) == 1 and second.isdecimal():
            minutes, stop = int(second), index + 2
        elif len(first) == 1 and second == self._ones_and_tens and third in ("20", "30", "40", "50"):
            minutes, stop = minutes + int(third), index + 3
        return (minutes, stop) if minutes < 60 and not self._numbers.measures_at(tokens, stop) else (0, index)
