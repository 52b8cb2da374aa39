"""Typed quantities: what numbers state, in a form that is the same for the same amount, time or frequency."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from decimal import Decimal
from functools import lru_cache

from scribeindex.clinical.language import ClinicalLanguage
from scribeindex.clinical.senses import Sense, valued
from scribeindex.text.numbers import is_number, is_ordinal

# The senses of some words, and the index of the word after them.
Reading = tuple[Sequence[Sense], int]

_NUMBER = re.compile(r"\d+(?:\.\d+)?")
_CLOCK = re.compile(r"(?:[01]?\d|2[0-4]):[0-5]\d")
_MAX_NUMBER, _MAX_PIECES = 40, 4
_DAYTIMES = ("morning", "noon", "evening", "night")
# The times of day that take the place of "twice daily" and "three times daily".
_SCHEDULES = {
    "2/day": (("morning", "evening"), ("morning", "night")),
    "3/day": (("morning", "noon", "evening"), ("morning", "noon", "night")),
    "4/day": (_DAYTIMES,),
}
_IN_SMALLER = {"week": ("day", 7), "year": ("month", 12), "day": ("hour", 24), "hour": ("minute", 60)}
# In "5 1-0-1", the first number is too high to be a count of tablets, and so is the dose.
_MAX_TABLETS = 4
# The thoracic spine has the most levels. "L3/4" has been taken for a fraction.
_LEVELS = {str(level): (level,) for level in range(1, 13)} | {"0.5": (1, 2), "0.75": (3, 4)}


def _scaled(numbers: str, factor: Decimal | int = 1) -> str:
    if len(numbers) > _MAX_NUMBER:
        return numbers
    return _NUMBER.sub(lambda match: f"{(Decimal(match[0]) * factor).normalize():f}", numbers)


@lru_cache(maxsize=4096)
def number(digits: str) -> Sense:
    """The sense of one number, or of several that belong together: 120/80, 5-10, 3x4."""
    # No range ends at zero, so the suture "4-0" is "4/0".
    digits = re.sub(r"-(?=0$)", "/", digits)
    parts = _NUMBER.findall(digits)
    pieces = (tuple(map(number, parts)),) if len(parts) > 1 else ()
    # A code keeps its leading zeros.
    return valued("number", digits if re.match(r"0\d", digits) else _scaled(digits), pieces)


def _said_in_two(first: str, second: str) -> Sense:
    """ "twenty forty" is an acuity of 20/40, "three six" the tooth 36, and "thirty-nine five" a temperature of 39.5."""
    ratio = number(f"{first}/{second}")
    joined = first + second if len(first) == 1 else f"{first}.{second}"
    return replace(ratio, keys=ratio.keys | number(joined).keys) if len(second) == 1 else ratio


def frequency(value: str) -> Sense:
    """The sense of a dosing frequency. `value` is such as "2/day", "every 3 day" or "as needed"."""
    if value.startswith("every "):
        _, amount, period = value.split()
        return _interval(amount, period)
    count, _, period = (value := value.replace(" ", "_")).partition("/")
    pieces = [tuple(valued("daytime", time) for time in times) for times in _SCHEDULES.get(value, ())]
    if period and count != "1":
        pieces.append((_count(count), valued("frequency", f"1/{period}")))
    elif period:
        pieces.append((valued("period", period),))
    return valued("frequency", value, tuple(pieces))


def duration(amount: str, period: str) -> Sense:
    """The sense of a length of time, converted to a smaller unit where it can be, so that equal lengths share a key."""
    pieces = (
        (number(amount), valued("period", period)),
        (number(amount),),
        *_ends(amount, lambda end: duration(end, period)),
    )
    while period in _IN_SMALLER:
        period, factor = _IN_SMALLER[period]
        amount = _scaled(amount, factor)
    return valued("duration", f"{amount} {period}", pieces, "time")


def _ends(amount: str, measured: Callable[[str], Sense]) -> list[tuple[Sense, ...]]:
    """The ways to state a range or a size number by number: "from 5 mg to 10 mg" for "5 to 10 mg"."""
    ends = _NUMBER.findall(amount)
    if not 1 < len(ends) <= _MAX_PIECES:
        return []
    return [tuple(map(measured, ends)), (*map(number, ends[:-1]), measured(ends[-1]))]


def _count(amount: str) -> Sense:
    return valued("count", amount, ((number(amount),),))


def _interval(amount: str, period: str) -> Sense:
    """Every 12 hours is twice a day."""
    length = duration(amount, period)
    if period == "hour" and amount.isdecimal() and int(amount) and 24 % int(amount) == 0:
        value = f"{24 // int(amount)}/day"
    else:
        value = f"1/{period}" if amount == "1" else f"every {length.value}"
    return valued("frequency", value, ((length,),))


class QuantityReader:
    """Parses normalised words into typed quantities, such as doses, durations, frequencies and dates."""

    def __init__(self, language: ClinicalLanguage) -> None:
        data, tokeniser = language.data.measures, language.tokeniser
        self._periods = {word: period for period, entry in data.periods.items() for word in language.words(entry)}
        self._forms = {word: form for form, entry in data.dose_forms.items() for word in language.words(entry)}
        self._units = tokeniser.numbers.units - self._periods.keys()
        self._conversions = {unit: (base, Decimal(str(by))) for unit, (base, by) in data.conversions.items()}
        self._every, self._hourly = language.words(data.every), language.words(data.hourly)
        self._age, self._one = language.words(data.age), language.words(data.one)
        self._per = set(language.phrases(data.per))
        self._day_halves, self._letters = data.day_halves, data.code_letters
        self._months = {name: str(place) for place, name in enumerate(tokeniser.dates.months, 1)}
        self._joints = {tokeniser.vocabulary.data["numbers"]["range"]: "-", "/": "/", "^": "^"}
        self.dose_units = {self._conversions.get(unit, (unit,))[0] for unit in language.words(data.dose_units)}
        self.dose_units |= set(self._forms.values())
        # Beside digits, these may start a quantity.
        self.starts = frozenset({*self._every, *self._one, *self._letters, *self._months, *self._periods, "minus", "x"})

    def sense_alone(self, word: str) -> Sense | None:
        """Of a unit, a period or a month with no number."""
        if word in self._periods and len(word) > 1:
            return valued("period", self._periods[word])
        if word in self._months:
            return valued("date", self._months[word])
        if word in self._forms or (word in self._units and len(word) > 1):
            return valued("unit", self._forms.get(word, word))
        return None

    def read(self, words: Sequence[str]) -> Reading | None:
        """What starts with the first of `words`, which run to the end of their clause."""
        words = [*words, "", "", "", ""]
        first, second = words[:2]
        if first[0].isdecimal():
            return self._date(words) or self._clock(words) or self._scheme(words) or self._counted(words, 0)
        if first in self._one and second in self._periods:
            # "a week" is a length of time, and in "3 nights a week" a frequency.
            (length,), stop = self._span_of_time(words, "1", 1)
            return [replace(length, keys=length.keys | frequency(f"1/{self._periods[second]}").keys)], stop
        if not second[:1].isdecimal():
            return None
        if first in self._every:
            amount, stop = self._numbers(words, 1)
            return ([_interval(amount, self._periods[words[stop]])], stop + 1) if words[stop] in self._periods else None
        if first == "minus":
            return self._quantity(words, *self._numbers(words, 1), "-")
        if first == "x" and is_number(second) and not self._measures(words[2]):
            return self._times(words, second, 2)
        return self._code(words) if first in self._letters else None

    def _measures(self, word: str) -> bool:
        return word in self._units or word in self._forms or word in self._periods or word in self._age

    def _date(self, words: list[str]) -> Reading | None:
        if not (is_ordinal(words[0]) and words[1] in self._months):
            return None
        day, month = number(words[0][:-1]), valued("date", self._months[words[1]])
        return [valued("date", f"{day.value}.{month.value}.", ((day, month),))], 2

    def _clock(self, words: list[str]) -> Reading | None:
        half = self._day_halves.get(words[1])
        if not _CLOCK.fullmatch(words[0]) and not (half is not None and words[0].isdecimal() and len(words[0]) < 3):
            return None
        hour, _, minutes = words[0].partition(":")
        hours = int(hour) if half is None else int(hour) % 12 + half
        written = (number(f"{hours:02}{minutes or '00'}"),), *([(number(str(hours)),)] if minutes in ("", "00") else [])
        written += ((number(f"{hours}.{minutes or 0}"),),)
        return [valued("clock", f"{hours}.{minutes or '00'}", written)], 1 if half is None else 2

    def _scheme(self, words: list[str]) -> Reading | None:
        """1-0-1 is one in the morning and one in the evening."""
        length = next(index for index, word in enumerate(words) if not is_number(word))
        amounts = words[:length]
        few = [float(amount) <= _MAX_TABLETS for amount in amounts]
        if length not in (3, 4) or (length == 4 and not few[0] and all(few[1:])):
            return None
        if words[length] == "°":
            # A range of motion.
            return self._quantity(words, "/".join(amounts), length)
        senses: list[Sense] = []
        unit = words[length] if words[length] in self._units or words[length] in self._forms else ""
        for daytime, amount in zip(_DAYTIMES, amounts, strict=False):
            if float(amount):
                senses.append(valued("daytime", daytime))
                if amount != "1" or unit:
                    senses += self._quantity([unit, "", ""], amount, 0)[0]
        return senses or [number("0")], length + bool(unit)

    def _code(self, words: list[str]) -> Reading | None:
        """A stage, a grade or a level of the spine. "L4/5" is L4 and L5."""
        letter, place = self._letters[words[0]], 1
        if self._measures(words[2]) and not (words[2] in self._letters and words[3][:1].isdecimal()):
            return None
        if words[1] not in _LEVELS:
            return ([self._coded(letter, words[1])], 2) if words[1].isdecimal() and len(words[1]) < 3 else None
        senses: list[Sense] = []
        last = 0
        while (levels := _LEVELS.get(words[place])) and levels[0] > last:
            if senses and self._measures(words[place + 1]):
                break
            senses += [self._coded(letter, str(level)) for level in levels]
            last, stop = levels[-1], place + 1
            place = stop + (words[stop] in self._joints)
        return senses, stop

    def _coded(self, letter: str, digits: str) -> Sense:
        return valued("code", letter + digits, ((number(digits),),), letter)

    def _numbers(self, words: list[str], start: int) -> tuple[str, int]:
        """A number with those that are joined to it, and the index after them."""
        text, stop = words[start].removesuffix("."), start + 1
        while stop + 3 < len(words):
            if words[stop] in self._joints and words[stop + 1][:1].isdecimal():
                text, stop = text + self._joints[words[stop]] + words[stop + 1].removesuffix("."), stop + 2
            elif text.endswith("x") and words[stop][:1].isdecimal() and self._is_size(words, stop):
                text, stop = text + words[stop], stop + 1
            else:
                break
        return text, stop

    def _is_size(self, words: list[str], index: int) -> bool:
        """ "3 x 4 cm" is a size, and "3 x 400 mg" a count with its dose."""
        unit = next(word for word in words[index:] if not word[:1].isdecimal())
        return unit in self._units and self._conversions.get(unit, (unit,))[0] not in self.dose_units

    def _counted(self, words: list[str], start: int) -> Reading:
        amount, stop = self._numbers(words, start)
        if amount.endswith("x"):
            return self._times(words, amount[:-1], stop)
        if words[stop] in self._age:
            return [self._aged(amount, "year")], stop + 1
        if words[stop] in self._hourly:
            return [_interval(amount, "hour")], stop + 1
        if words[stop] in self._periods:
            if is_ordinal(words[start]):
                return [number(amount), valued("period", self._periods[words[stop]])], stop + 1
            return self._span_of_time(words, amount, stop)
        if stop == 1 and amount.isdecimal() and words[1].isdecimal() and self._ends_a_pair(words[2]):
            return [_said_in_two(amount, words[1])], 2
        return self._quantity(words, amount, stop)

    def _ends_a_pair(self, word: str) -> bool:
        return not (word[:1].isdecimal() or self._measures(word) or word in self._joints or word in self._hourly)

    def _times(self, words: list[str], amount: str, stop: int) -> Reading:
        for after, period in self._rates(words, stop):
            return [frequency(f"{amount}/{period}")], after
        count = _count(amount)
        # In front of a dose, "3 x" is three times a day.
        return [
            replace(count, keys=count.keys | {f"frequency:{amount}/day"}) if words[stop][:1].isdecimal() else count
        ], stop

    def _rates(self, words: list[str], index: int) -> Iterator[tuple[int, str]]:
        """The period of "a day" or "in der Woche", with the index after it."""
        for stop in (index + 1, index + 2):
            if tuple(words[index:stop]) in self._per and words[stop] in self._periods:
                yield stop + 1, self._periods[words[stop]]

    def _span_of_time(self, words: list[str], amount: str, index: int) -> Reading:
        period = self._periods[words[index]]
        if words[index + 1] in self._age:
            return [self._aged(amount, period)], index + 2
        return [duration(amount, period)], index + 1

    def _aged(self, amount: str, period: str) -> Sense:
        length = duration(amount, period)
        return Sense("age", f"age:{length.value}", length.keys, pieces=length.pieces, unit=length.unit)

    def _quantity(self, words: list[str], amount: str, stop: int, sign: str = "") -> Reading:
        amount, units = sign + amount, []
        if words[stop] in self._units or words[stop] in self._forms:
            units.append(self._forms.get(words[stop], words[stop]))
            stop += 1
        # "875 mg/125 mg" is "875/125 mg".
        while units and words[stop] == "/" and is_number(words[stop + 1]) and words[stop + 2] == words[stop - 1]:
            amount, stop = f"{amount}/{words[stop + 1]}", stop + 3
        while words[stop] == "/" and (words[stop + 1] in self._units or self._is_short_period(words[stop + 1])):
            units += [words[stop + 1]] if units else ["", words[stop + 1]]
            stop += 2
        if not units:
            return [number(amount)], stop
        base, factor = self._conversions.get(units[0], (units[0], 1))
        unit = "/".join([base, *units[1:]])

        def measured(digits: str) -> Sense:
            return valued(
                "quantity", f"{_scaled(digits, factor)} {unit}", ((number(digits),), *_ends(digits, measured)), unit
            )

        senses = [measured(amount)]
        for after, period in self._rates(words, stop):
            if self._is_short_period(words[after - 1]):
                return self._quantity([*words[:stop], "/", *words[after - 1 :]], amount, stop - len(units))[0], after
            return [*senses, frequency(f"1/{period}")], after
        return senses, stop

    def _is_short_period(self, word: str) -> bool:
        """A rate per minute or hour is a unit. An amount per day or week is a dose and its frequency."""
        return self._periods.get(word) in ("second", "minute", "hour")
