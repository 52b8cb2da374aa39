"""Reads what numbers state: quantities, frequencies, durations, dates, ages and levels of the spine."""

import re
from decimal import Decimal

from scribeindex.clinical.cues import Cues
from scribeindex.clinical.mention import Mention, Quantity
from scribeindex.text.numbers import is_number, is_ordinal

_COMPARISONS = {sign: sign for sign in "<>≤≥±"}
_SIGNS = {"minus": "-", "plus": "+"}
_SLOTS = ("morning", "noon", "evening", "night")
_YEAR = re.compile(r"19[3-9]\d|20[0-4]\d")
_CLOCK = re.compile(r"\d\d?:\d\d")
# Of the spine. "T 38.5" is a temperature.
_LEVELS: dict[str, tuple[int, ...]] = {str(level): (level,) for level in range(1, 13)}
# "L 3/4" has been taken for a fraction.
_LEVELS |= {"0.5": (1, 2), "0.75": (3, 4)}
_NUMBER = re.compile(r"\d+(?:\.\d+)?")
_IN_SMALLER = {"week": ("day", 7), "year": ("month", 12), "day": ("hour", 24), "hour": ("minute", 60)}
_MAX_PER_SLOT = 4


def _plain(number: Decimal) -> str:
    return f"{number.normalize():f}"


def _scaled(numbers: str, factor: Decimal | int) -> str:
    return _NUMBER.sub(lambda match: _plain(Decimal(match[0]) * factor), numbers)


class MeasureReader:
    def __init__(self, cues: Cues) -> None:
        self._cues = cues
        numbers, data = cues.tokenise.numbers, cues.tokenise.vocabulary.data["numbers"]
        self._units, self._forms, self._articles = numbers.units, numbers.dose_forms, numbers.articles
        self._joints = {data["range"]: "-", "/": "/", "^": "^"}
        self._months = {name: str(number) for number, name in enumerate(cues.tokenise.dates.months, 1)}
        self._comparisons = _COMPARISONS | cues.comparisons
        self.starts = frozenset({*self._months, *cues.vague, *cues.periods})

    def read(self, words: list[str], breaks: list[int], index: int, done: int) -> list[Mention]:
        """The measures that start at `index`. They may reach back as far as `done`."""
        stop = index + 1
        while not breaks[stop] and stop - index < 12:
            stop += 1
        first = index
        while first > done and not breaks[first] and index - first < 4:
            first -= 1
        clause = _Clause(words[first:stop], first)
        word = words[index]
        if word in self._months or (is_ordinal(word) and clause[index + 1] in self._months):
            return self._date(clause, index)
        if word in self._cues.periods:
            # "for a week", "seit Tagen"
            if (
                self._cues.periods[word] == "day"
                and clause[index + 1].isdecimal()
                and clause[index + 2] not in self._units
                and clause[index - 1] not in (*self._articles, "/")
            ):
                return [Mention("time", f"day {clause[index + 1]}", index, index + 2)]
            counted = clause[index - 1] in self._articles
            found = self._duration(clause, index - counted, "1" if counted else "some", index)
            # "2 beers a day"
            if len(found) == 1 and counted and index > 2 and is_number(words[index - 3]) and not breaks[index - 1]:
                return [Mention("frequency", f"per {self._cues.periods[word]}", index - 1, index + 1)]
            return found if len(found) > 1 or (counted and clause[index + 1] in self._cues.around_surgery) else []
        if word in self._cues.vague:
            place = index + 1 + (clause[index + 1] in self._cues.about)
            return (
                self._duration(clause, index, self._cues.vague[word], place)
                if clause[place] in self._cues.periods
                else []
            )
        if not word[0].isdecimal() or clause[index - 1] in self._cues.numbered:
            return []
        if _CLOCK.fullmatch(word) and (ahead := self._cues.day_halves.get(clause[index + 1])) is not None:
            hour, minutes = word.split(":")
            return [Mention("time", f"{int(hour) % 12 + ahead}:{minutes}", index, index + 2)]
        if _CLOCK.fullmatch(word) and not word.startswith("1:"):
            return [Mention("time", word, index, index + 1)]
        if is_ordinal(word) and (not clause[index + 1] or clause[index + 1] in self._cues.links):
            return []  # the verb "achten"
        named = index > 0 and not breaks[index] and words[index - 1] in self._cues.level_names
        levels = self._levels(clause, index, named) if named or clause[index - 1] in self._cues.levels else []
        return levels if len(levels) > 1 else self._scheme(clause, index) or levels or self._counted(clause, index)

    def _levels(self, clause: "_Clause", index: int, named: bool) -> list[Mention]:
        """One for each level of the spine, so that "L4/5" is "L4-L5" and "L four five"."""
        letter = "" if named else self._cues.levels[clause[index - 1]]
        found: list[Mention] = []
        start, last = index - (not named), 0
        while (levels := _LEVELS.get(clause[index])) and levels[0] > last and not self._is_counted(clause, index):
            for last in levels:
                level = Mention("quantity", f"{letter}{last}", start, index + 1)
                # Not a bare number, which would have to stand right beside its concept.
                level.quantity = Quantity(f"level {level.value}", "", level.value)
                found.append(level)
            start = index = index + 1 + (clause[index + 1] in self._cues.level_joints)
        return found

    def _is_counted(self, clause: "_Clause", index: int) -> bool:
        following, cues = clause[index + 1], self._cues
        if following in cues.levels and clause[index + 2] in _LEVELS:
            return False  # no litres in "L4 L5"
        return any(following in kind for kind in (self._units, self._forms, cues.periods, cues.age, cues.hourly))

    def _date(self, clause: "_Clause", index: int) -> list[Mention]:
        month = index + is_ordinal(clause[index])
        year = clause[month + 1] if _YEAR.fullmatch(clause[month + 1]) else ""
        if month == index and not year and clause[index - 1] not in self._cues.relations:
            return []  # "may", "march"
        date = f"{clause[index] * (month > index)}{self._months[clause[month]]}.{year}"
        return self._related(clause, Mention("time", date, index, month + 1 + bool(year)))

    def _scheme(self, clause: "_Clause", index: int) -> list[Mention]:
        """1-0-1."""
        amounts: list[str] = []
        while is_number(clause[index + len(amounts)]):
            amounts.append(clause[index + len(amounts)])
        small = [float(amount) <= _MAX_PER_SLOT for amount in amounts]
        if len(amounts) not in (3, 4) or (len(amounts) == 4 and not small[0] and all(small[1:])):
            return []
        slots = [
            slot + f" {amount}" * (amount != "1")
            for slot, amount in zip(_SLOTS, amounts, strict=False)
            if float(amount)
        ]
        stop = index + len(amounts)
        if clause[stop] == "°":
            return self._quantity(clause, index, "/".join(amounts), stop)  # a range of motion
        stop += clause[stop] in self._units or clause[stop] in self._forms
        return [Mention("frequency", "+".join(["scheme", *slots]), index, stop)]

    def _counted(self, clause: "_Clause", index: int) -> list[Mention]:
        number, stop = clause[index].removesuffix("."), index + 1
        while clause[stop][:1].isdecimal() if number.endswith("x") else clause[stop] in self._joints:
            if number.endswith("x"):
                # "3 x 4 cm" is a size, and "3 x 400 mg" a frequency with its dose.
                unit = next((clause[at] for at in range(stop, stop + 3) if not clause[at][:1].isdecimal()), "")
                if (
                    unit in self._cues.dose_units
                    or unit in self._forms
                    or not (unit in self._units or clause[stop][-1] == "x")
                ):
                    break
                number, stop = number + clause[stop], stop + 1
            elif clause[stop + 1][:1].isdecimal():
                number, stop = number + self._joints[clause[stop]] + clause[stop + 1].removesuffix("."), stop + 2
            else:
                break
        if number.endswith("x"):
            place = stop + (clause[stop] in self._articles)
            if place > stop and (period := self._cues.periods.get(clause[place])):
                return [Mention("frequency", f"{number[:-1]}/{period}", index, place + 1)]
            return [Mention("frequency", number, index, stop)]
        if clause[stop] in self._cues.age:
            return [Mention("age", number, index, stop + 1)]
        if clause[stop] in self._cues.periods:
            return self._duration(clause, index, number, stop)
        if clause[stop] in self._cues.hourly:
            return [Mention("frequency", _interval(number, "hour"), index, stop + 1)]
        return self._quantity(clause, index, number, stop)

    def _duration(self, clause: "_Clause", index: int, amount: str, place: int) -> list[Mention]:
        period, stop = self._cues.periods[clause[place]], place + 1
        if clause[stop] in self._cues.age:
            return [Mention("age", amount if period == "year" else f"{amount} {period}", index, stop + 1)]
        if clause[index - 1] in self._cues.every:
            return [Mention("frequency", _interval(amount, period), index - 1, stop)]
        while period in _IN_SMALLER and amount[0].isdecimal():
            period, factor = _IN_SMALLER[period]
            amount = _scaled(amount, factor)
        time = Mention("time", f"{amount} {period}", index, stop)
        if clause[stop] in self._cues.ago:
            return [time, Mention("relation", "ago", stop, stop + 1)]
        return self._related(clause, time)

    def _related(self, clause: "_Clause", time: Mention) -> list[Mention]:
        place = time.start - 1
        while clause[place] in self._cues.about:
            place -= 1
        relation = self._cues.relations.get(clause[place])
        return [Mention("relation", relation, place, place + 1), time] if relation else [time]

    def _quantity(self, clause: "_Clause", index: int, number: str, stop: int) -> list[Mention]:
        start = index
        if sign := _SIGNS.get(clause[start - 1]):
            number, start = sign + number, start - 1
        if comparison := self._comparisons.get(clause[start - 1]):
            number, start = comparison + number, start - 1
        units = []
        if clause[stop] in self._units or clause[stop] in self._forms:
            units.append(self._cues.dose_forms.get(clause[stop], clause[stop]))
            stop += 1
        if units == ["ft"] and clause[stop].isdecimal() and len(clause[stop]) <= 2:
            number, stop = f"{number}'{clause[stop]}", stop + 1
        # "875 mg/125 mg" is "875/125 mg".
        while units and clause[stop] == "/" and is_number(clause[stop + 1]) and clause[stop + 2] == clause[stop - 1]:
            number, stop = f"{number}/{clause[stop + 1]}", stop + 3
        while clause[stop] == "/" and clause[stop + 1] in self._units:
            units += [""] * (not units) + [clause[stop + 1]]
            stop += 2
        if not units and start == index and _YEAR.fullmatch(number):
            related = self._related(clause, Mention("time", number, index, stop))
            if len(related) > 1:
                return related
        unit = "/".join(units)
        base, factor = self._cues.conversions.get(units[0] if units else "", (units[0] if units else "", 1))
        key = f"{_scaled(number, factor) if len(number) < 40 else number} {'/'.join([base, *units[1:]])}".strip()
        mention = Mention(
            "year" if _YEAR.fullmatch(key) else "quantity", key, start, stop, "ordinal" * is_ordinal(clause[index])
        )
        mention.quantity = Quantity(_scaled(number, 1), unit, key)
        if units and clause[stop] in self._articles and (period := self._cues.periods.get(clause[stop + 1])):
            return [mention, Mention("frequency", f"per {period}", stop, stop + 2)]
        return [mention]


def _interval(amount: str, period: str) -> str:
    """Every 12 hours is twice a day."""
    if period == "hour" and amount.isdecimal() and int(amount) and 24 % int(amount) == 0:
        return f"{24 // int(amount)}/day"
    if is_number(amount) and float(amount) in (1, 2) and period != "hour":
        return f"{1 / float(amount):g}/{period}"
    return f"every {amount} {period}"


class _Clause:
    """Words by their index in the passage, and "" beyond the clause."""

    def __init__(self, words: list[str], first: int) -> None:
        self._words = dict(enumerate(words, first))

    def __getitem__(self, index: int) -> str:
        return self._words.get(index, "")
