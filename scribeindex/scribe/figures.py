"""The ways in which talk gives a figure: without its unit, in pieces, or as a part of a note's shorthand."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import zip_longest

from scribeindex.clinical.mentions import Mention
from scribeindex.clinical.senses import Sense
from scribeindex.compare.contrast import figures_of
from scribeindex.languages.kinds import NUMERIC, SCHEDULE
from scribeindex.scribe.index import MAX_PLACES, Evidence, Fit, TextIndex
from scribeindex.scribe.objections import present

FIGURES = NUMERIC | SCHEDULE
VALUES = FIGURES | {"route", "time"}
# Words stand for these figures: "twins", "both", "the day before".
_SMALL = frozenset({"0", "0.5", "1", "2", "3"})
# In words, as between "a litre" and "half".
_MAX_BETWEEN = 2
_MAX_SPOKEN_PIECES = 4
# Notes write a score, or so many days, weeks or months, as a fraction.
_SHORTHAND = ("/10", "/7", "/52", "/12")
_MEASURES = frozenset({"quantity", "duration", "frequency", "age"})
_DATE = re.compile(r"\d+[/.]\d+[/.]\d+|(?:\d+/)?(?:19|20)\d\d")


class SpokenFigures:
    """The values of a conversation, by the figures that they may stand for."""

    def __init__(self, said: TextIndex) -> None:
        self._frequencies = said.of_kinds({"frequency"})
        self._by_figure: dict[str, list[Mention]] = {}
        self._in_pieces: dict[str, list[Mention]] = {}
        values = [each for each in said.mentions if each.kind in FIGURES]
        for mention, following in zip_longest(values, values[1:]):
            figures = spoken_figures(mention.sense)
            if following and following.start - mention.stop <= _MAX_BETWEEN:
                for figure in _completed(figures, following):
                    self._in_pieces.setdefault(figure, []).append(mention)
            for figure in figures | joined_figures(said.passage.words, mention.start):
                self._by_figure.setdefault(figure, []).append(mention)

    def evidence(self, noted: Mention, by_sense: list[Evidence]) -> list[Evidence]:
        """Adds the places that have only the figure, and drops the values that a speaker has corrected."""
        found = {
            each.main: each
            for each in by_sense
            if each.fit > Fit.RELATED and not (each.main.kind in VALUES and have_other_units(noted, each.main))
        }
        figures = spoken_figures(noted.sense)
        # A figure without its unit shows only by its place that it is a length of time.
        fit = Fit.SCATTERED if noted.kind in ("duration", "frequency", "code") else Fit.DEFINED
        bare = [said for figure in sorted(figures) for said in self._by_figure.get(figure, ())[:MAX_PLACES]]
        if not found and any(said.kind == noted.kind and have_other_units(noted, said) for said in bare):
            # After "75 micrograms", a bare "75" is no support for milligrams.
            bare = []
        for said in [*bare, *(self._frequencies if noted.kind == "duration" else ())]:
            if not have_other_units(noted, said):
                found.setdefault(said, Evidence((said,), fit))
        in_pieces = (said for figure in sorted(figures) for said in self._in_pieces.get(figure, ())[:MAX_PLACES])
        for said in [*self._spelt_out(noted), *in_pieces]:
            found.setdefault(said, Evidence((said,), Fit.ENTAILED))
        final = (each for each in found.values() if not each.main.is_marked("correction"))
        return sorted(final, key=lambda each: -each.fit)

    def _spelt_out(self, noted: Mention) -> list[Mention]:
        """A scheme such as 1-0-1 spells out "twice a day"."""
        if noted.kind != "daytime" or not noted.head or noted.head.kind != "drug":
            return []
        times = sum(each.kind == "daytime" and each.head is noted.head for each in noted.sentence.mentions)
        return [said for said in self._frequencies if said.sense.key == f"frequency:{times}/day"]


def _completed(figures: set[str], following: Mention) -> set[str]:
    """What the next value adds to these: "a litre and a half", "five or six hundred"."""
    if spoken_figures(following.sense) == {"0.5"}:
        return {f"{each}.5" for each in figures}
    is_in_hundreds = any(len(each) == 3 and each.endswith("00") for each in spoken_figures(following.sense))
    return {f"{each}00" for each in figures if len(each) == 1 and is_in_hundreds}


def signs_of_figure(noted: Mention, rival: Mention | None) -> Iterator[str]:
    """The scorecard's features for a value in a note, and for the rival value of the conversation if there is one."""
    figures = spoken_figures(noted.sense) or figures_of(noted)
    yield from present(
        small_figure=figures and figures <= _SMALL,
        no_figure=not figures,
        a_range="-" in noted.sense.value,
        a_date=is_a_date(noted),
        as_needed=noted.sense.key == "frequency:as_needed",
        beside_a_dose=any(each.kind == "quantity" and each is not noted for each in noted.clause.mentions),
    )
    if rival:
        other = spoken_figures(rival.sense) or figures_of(rival)
        yield f"rival_{rival.kind}"
        yield from present(
            rival_small=other and other <= _SMALL,
            rival_a_range="-" in rival.sense.value,
            shared_figure=not figures_of(noted).isdisjoint(figures_of(rival)),
            same_unit=noted.sense.unit and noted.sense.unit == rival.sense.unit,
        )


def has_its_digits(noted: Mention, said: Iterable[Mention]) -> bool:
    """Whether every number in a note's value occurs among the mentions `said`.

    Talk may give a value in pieces that the rules do not put together: "fifteen by ten, and four deep".
    """
    own = figures_of(noted)
    return bool(own) and own <= {figure for each in said if each.kind in FIGURES for figure in figures_of(each)}


def spoken_figures(sense: Sense) -> set[str]:
    """The numbers by which a value may be said, before units were converted.

    A pair may also be one number: "one ninety-seven" is 197.
    """
    own = [sense] if sense.kind == "number" else [part for piece in sense.pieces[:2] for part in piece[:1]]
    figures = {part.value for part in own if part.kind in ("number", "count")}
    if sense.kind == "clock":
        hour, _, minutes = sense.value.partition(".")
        figures.add(f"{int(hour) % 12}{'' if minutes == '00' else minutes}")
    elif sense.kind == "quantity":
        figures.add(sense.value.partition(" ")[0])
    elif re.match(r"\d+/", sense.value) and (sense.kind == "frequency" or sense.value.endswith(_SHORTHAND)):
        figures.add(sense.value.partition("/")[0])
    return figures | {each.replace("/", joint) for each in figures for joint in ("", ".")}


def joined_figures(words: Sequence[str], start: int) -> set[str]:
    """What a number makes with those that follow it: 911 of "nine one one", and 104/60 of "one oh four over sixty"."""
    figures, found = {""}, set[str]()
    for place, word in enumerate(words[start : start + _MAX_SPOKEN_PIECES], start):
        if word[0].isdecimal():
            joints = ("", ".", "/", "-") if place > start else ("",)
            figures = {f"{each}{joint}{word.replace('-', '')}" for each in figures for joint in joints}
            found |= figures
        elif place == start or not "".join(words[place + 1 : place + 2])[:1].isdecimal():
            break
    return found


def is_a_date(mention: Mention) -> bool:
    """Whether a mention is a date, or a number that has the form of one."""
    return mention.kind == "date" or (mention.kind == "number" and bool(_DATE.fullmatch(mention.sense.value)))


def have_other_units(noted: Mention, said: Mention) -> bool:
    """Whether both say what they measure, so that the same figure does not make them the same."""
    if not said.sense.keys.isdisjoint(noted.sense.keys) or _holds(said, noted) or _holds(noted, said):
        return False
    kinds = {said.kind, noted.kind}
    if kinds == {"quantity"}:
        return said.sense.unit == noted.sense.unit
    return kinds == {"code"} or kinds <= _MEASURES


def _holds(whole: Mention, part: Mention) -> bool:
    """ "every 4 hours" holds "4 hours"."""
    return any(each.key == part.sense.key for piece in whole.sense.pieces for each in piece)


def answer_the_same(noted: Mention, said: Mention) -> bool:
    """Whether two values say the same sort of thing, and exclude each other."""
    kinds = {said.kind, noted.kind}
    if is_a_date(said) or is_a_date(noted) or _overlap(noted, said):
        return False
    if "-" in said.sense.value and said.kind == "frequency" and figures_of(noted) <= figures_of(said):
        return False
    if said.sense.key in ("number:1", "number:0.5") and not figures_of(noted) <= {"1", "2", "3"}:
        # "The left one" and "half through" count nothing.
        return False
    if kinds == {"quantity"}:
        return said.sense.unit == noted.sense.unit
    if said.sense.key == "frequency:as_needed":
        return False
    is_a_schedule = kinds == {"frequency", "daytime"} and noted.head is not None and noted.head.kind == "drug"
    return len(kinds) == 1 or is_a_schedule or kinds in ({"number", "quantity"}, {"number", "age"}, {"age", "duration"})


def _overlap(one: Mention, two: Mention) -> bool:
    """Of two lengths of time, such as "3-5 days" and "three to four days"."""
    if one.kind != "duration" or two.kind != "duration" or one.sense.value.split()[1:] != two.sense.value.split()[1:]:
        return False
    first, second = (sorted(map(float, figures_of(each))) for each in (one, two))
    return bool(first and second) and first[0] <= second[-1] and second[0] <= first[-1]
