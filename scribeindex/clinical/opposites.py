"""Whether two words mean the opposite."""

from collections.abc import Collection
from itertools import product

from scribeindex.clinical.terms import Lexicon
from scribeindex.text.language import items


class Opposites:
    def __init__(self, lexicon: Lexicon) -> None:
        self._is_word, self._cues = lexicon.is_word, lexicon.cues
        cues, data = lexicon.cues, lexicon.cues.data["opposites"]
        self._words = {frozenset(self._plain(word) for word in pair.split()) for pair in items(data["words"])}
        self._beginnings = [pair.split() for pair in items(data["beginnings"])]
        self._beginnings += [[beginning, ""] for beginning in items(data["negating_beginnings"])]
        self._endings = [pair.split() for pair in items(data["endings"])]
        self._sides = {
            phrase[0]: cue[1] for phrase, cue in cues.phrases.items() if cue[0] == "side" and len(phrase) == 1
        }
        self._side_beginnings = cues.data["formation"]["sides"]
        self._turning, self._before_numbers = (self._pairs(data[name]) for name in ("beside_a_fact", "before_a_number"))

    def _pairs(self, entries: list[str]) -> set[tuple[str, str]]:
        sides = ([self._cues.words(side) for side in entry.split("|")] for entry in entries)
        return {pair for first, second in sides for pair in (*product(first, second), *product(second, first))}

    def turns(self, one: str, other: str, after_one: str, after_other: str) -> bool:
        """Whether `other`, in place of `one`, reverses a fact beside it."""
        numbered = after_one == after_other and after_one[:1].isdecimal()
        return (one, other) in self._turning or (numbered and (one, other) in self._before_numbers)

    def _plain(self, word: str) -> str:
        return "".join(self._cues.normalise(word))

    def between(self, ours: Collection[str], theirs: Collection[str]) -> str | None:
        """ "side" or "opposite" if one of our words is turned round in theirs."""
        words, others = ({part for word in side for part in self._cues.normalise(word)} for side in (ours, theirs))
        for one, other in product(sorted(words - others), sorted(others - words)):
            if None not in (sides := {self._side(one), self._side(other)}) and len(sides) == 2:
                return "side"
            if frozenset((one, other)) in self._words or self._turned(one, other) or self._turned(other, one):
                return "opposite"
        return None

    def are_everyday_opposites(self, one: str, other: str) -> bool:
        """Stricter than for terms, since "around" is no opposite of "round", nor "inside" of "side"."""
        short, long = sorted((one, other), key=len)
        telling = len(short) > 5 or not long.endswith(short) or long.startswith("un")
        stating = short not in self._cues.light or (len(short) > 5 and long == f"un{short}")
        return telling and stating and self.between([one], [other]) == "opposite"

    def _side(self, word: str) -> str | None:
        compounds = (side for beginning, side in self._side_beginnings.items() if word.startswith(beginning))
        return self._sides.get(word) or next(compounds, None)

    def _turned(self, one: str, other: str) -> bool:
        for first, second in self._beginnings:
            # Also inside a compound: "Nierenhypoplasie".
            at = one.find(first) if len(first) > 3 and second else 0 if one.startswith(first) else -1
            rest = one[at + len(first) :]
            if (
                at >= 0
                and len(rest) > 2
                and _same_stem(one[:at] + second + rest, other, at + len(second) + 3 if second else 6)
            ):
                return bool(second) or (len(other) > 4 and (len(first) > 1 or self._is_word(other)))
        return any(one.endswith(first) and other == one.removesuffix(first) + second for first, second in self._endings)


def _same_stem(one: str, other: str, least: int) -> bool:
    shared = max(least, min(len(one), len(other)) - 2)
    return abs(len(one) - len(other)) <= 3 and one[:shared] == other[:shared]
