"""How written words sound, as strings whose edit distance says how far apart they are to the ear.

A language's `sounds.yaml` holds entries of a spelling and its sounds, parted by ";". At each place in a
word the first rule that matches is taken, "-" is silence, and a letter with no rule is the sound of that name.
"""

import re
import unicodedata
from collections.abc import Iterator
from functools import cache

from scribeindex.languages import items, load, path
from scribeindex.text.tokens import Memo

# Each sound is spelt out as its features, so that a plain edit distance costs 1 for "k" against "g", 2 against "t" and
# 4 against "m". Faint sounds have fewer features, and so cost less to lose. C and J are as in "church" and
# "judge", a capital vowel is long, Y and W are as in "my" and "now", and Q is "ö".
_FEATURES = str.maketrans({
    "p": "PP1p", "b": "PP1b", "t": "PP2t", "d": "PP2d", "k": "PP3k", "g": "PP3g",
    "f": "FF1f", "v": "FF1v", "T": "FF1t", "s": "FF2s", "z": "FF2z", "S": "FF2S", "x": "FF3S",
    "C": "PF2S", "J": "PF2g",
    "m": "NNNm", "n": "NNNn", "N": "NNNg", "l": "LLl", "r": "Lr", "w": "U1w", "j": "Ij", "h": "hh",
    "i": "VIi", "I": "VII", "y": "VIu", "e": "VEe", "E": "VEi", "Q": "VEo", "a": "VAe", "A": "VAa", "Y": "VAi",
    "W": "VAu", "o": "VUa", "O": "VUo", "u": "VUu", "U": "VUU", "@": "Ve", "-": None,
})  # fmt: skip
_PIECE = re.compile(r"[0-9]+|(?<=[0-9])[.,](?=[0-9])|[^\W\d_]+|[%°]")
_DOUBLED = re.compile(r"(.)\1+")
_APOSTROPHES = str.maketrans(dict.fromkeys("'’ʼ`´"))
_MAX_LETTERS = 80
# A longer number is read digit by digit.
_MAX_DIGITS = 6


def has_sounds(language: str) -> bool:
    """Whether a language has grapheme-to-phoneme rules, in a `sounds.yaml`."""
    return path(language, "sounds.yaml") is not None


class Sounds:
    """Rule-based grapheme-to-phoneme conversion for one language. `of[written]` is a word's phonetic string."""

    def __init__(self, language: str) -> None:
        data, written = load(language, "sounds.yaml"), load(language, "profile.yaml")
        self._vowels = frozenset(data["vowels"])
        self._plural_ending: str = data.get("plural_ending", "")
        patterns, self._sounds = zip(*_entries(data["rules"]), strict=True)
        # An empty group after each rule tells which one matched. A group around it would double the time.
        self._rules = re.compile("|".join(f"(?:{pattern})()" for pattern in patterns))
        self._letters = dict(_entries(data["letters"]))
        self._words = self._letters | dict(_entries(data.get("words", "")))
        self._ones, self._tens = items(data["numbers"]["ones"]), items(data["numbers"]["tens"])
        self._tens_and_ones: str = data["numbers"]["tens_and_ones"]
        numbers = written["numbers"]
        self._scales = sorted(((size, word) for word, size in numbers.get("scales", {}).items()), reverse=True)
        self._said = dict.fromkeys(".,", numbers["point"]) | {
            short: items(ways)[0]
            for unit, ways in written["units"].items()
            for short in (unit, *items(ways))
            if ways and short not in self._letters and (short == unit or self._vowels.isdisjoint(short))
        }
        self.of: Memo[str] = Memo(lambda written: self._features(map(self._word, self.words(written))))

    def spelt_out(self, written: str) -> str:
        """As an abbreviation that is said letter by letter."""
        return self._features(self._letters.get(letter, "") for letter in written.lower())

    def _features(self, sounds: Iterator[str]) -> str:
        return _DOUBLED.sub(r"\1", "".join(sounds)).translate(_FEATURES)

    def words(self, written: str) -> list[str]:
        """What is said for it, with numbers and units as words."""
        said = []
        for piece in _PIECE.findall(unicodedata.normalize("NFC", written[:_MAX_LETTERS]).translate(_APOSTROPHES)):
            if piece.isdecimal():
                numbers = [piece] if len(piece) <= _MAX_DIGITS and piece[0] != "0" else list(piece)
                said += [self._number(int(number)) for number in numbers]
            else:
                said.append(self._said.get(piece.lower(), piece))
        return " ".join(said).casefold().split()

    def _number(self, value: int) -> str:
        if value < len(self._ones):
            return self._ones[value]
        for size, word in self._scales:
            if value >= size:
                count, rest = divmod(value, size)
                return " ".join([self._number(count) if count > 1 else "", word, self._number(rest) if rest else ""])
        if value >= 100:
            return " ".join(self._ones[int(digit)] for digit in str(value))
        tens, ones = self._tens[value // 10 - 2], value % 10
        return self._tens_and_ones.format(tens=tens, ones=self._ones[ones]) if ones else tens

    def _word(self, word: str) -> str:
        if word in self._words:
            return self._words[word]
        if len(singular := word.removesuffix(self._plural_ending)) > 2 and singular in self._words:
            return self._words[singular] + self._plural_ending
        if not word.isascii():
            word = "".join(each if each in self._letters else unicodedata.normalize("NFD", each)[0] for each in word)
        if self._vowels.isdisjoint(word):
            return "".join(self._letters.get(letter, letter) for letter in word)
        return self._rules.sub(lambda match: self._sounds[(match.lastindex or 0) - 1], word)


def _entries(table: str) -> Iterator[tuple[str, str]]:
    for entry in filter(None, re.split("[;\n]", table.strip())):
        spelling, sounds = entry.split()
        yield spelling, sounds


sounds_of = cache(Sounds)
