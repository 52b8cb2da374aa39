"""A language's words as the medical profiles see them: one chunk of text to its normalised pieces."""

import re
import unicodedata
from collections.abc import Iterator, Sequence

import regex
from text_to_num import text2num

from scribeindex.languages import items, load
from scribeindex.text.phrases import PhraseMatcher
from scribeindex.text.tokens import Memo, Token, Tokens, split_chunks

_INVISIBLE = "\u00ad\u200c\u200d\u2060\ufeff"
_PIECE = regex.compile(
    rf"""
      (?P<number> [0-9]+ (?:[.,:'’][0-9]+)* | (?<![\w.,)])[.,][0-9]+ )
    | (?P<minus> − | (?<![\w%‰°)\]½¼¾–-]|\w[.,])[-–‐‑](?=[.,]?[0-9½¼¾]) | (?<=\+/)- )
    | (?P<area> (?: [cm]m \^?[23] | m \^?2 ) (?![.,]?\w) )
    | < (?P<word> \p{{L}}+ ) >
    | (?P<word> \p{{L}} [\p{{L}}\p{{M}}{_INVISIBLE}]* (?:['’‘ʼ`´]\p{{L}}+)* [²³]? )
    | (?P<power> [⁻⁰¹²³⁴⁵⁶⁷⁸⁹]+ )
    | (?P<subscript> [₀-₉]+ )
    | -+> | (?P<sign> [<>]=? | (?<=[0-9])\*(?=[0-9]) | ^@$ | \#(?=[0-9]{{1,4}}(?![0-9:]))
                   | [№\p{{N}}\p{{Sc}}≤≥±%‰°℃℉+/&§×~^↑↓] )
    """,
    regex.VERBOSE,
)
_UNIFORM = str.maketrans(dict.fromkeys("’‘ʼ`´", "'") | dict.fromkeys(_INVISIBLE, "") | {"μ": "µ", "º": "°"})
_SIGNS = {"<=": "≤", ">=": "≥", "×": "x", "*": "x", "#": "№"}
_NOTHING = "(?!)"
_MIN_RESPELT = 5
_MAX_NUMBER_WORD = 100


class Vocabulary:
    """A language's `profile.yaml`, compiled to normalise single words: spellings, contractions and number words."""

    def __init__(self, language: str) -> None:
        self.language = language
        self.data = load(language, "profile.yaml")
        numbers = self.data["numbers"]
        self._spellings = _Substitutions(self.data.get("spellings", ()))
        self._contractions = _Substitutions(self.data.get("contractions", ()))
        self._ordinals = _Substitutions(
            [(f"^{pattern}$", cardinal) for pattern, cardinal in numbers.get("ordinals", ())]
        )
        self._cardinal = re.compile(numbers.get("cardinal", _NOTHING))
        self._whole_words: dict[str, str] = numbers.get("whole_words", {}) | {
            word: word for word in numbers.get("scales", ())
        }
        self._endings: dict[str, str] = numbers.get("endings", {})
        self._exact: dict[str, str] = self.data.get("exact", {})
        clitics = "|".join(items(self.data.get("clitics"))) or _NOTHING
        self._detached_clitic = re.compile(rf" (?=['’](?:{clitics})(?![\w'’]))(?<=[^\W\d] )")
        self._words = Memo(self._normalise)
        self.pieces: Memo[Sequence[Token]] = Memo(self._pieces)

    def split(self, text: str) -> Tokens:
        # Some engines write "patient 's". A joiner in place of the space makes it one word, and moves no offset.
        if " '" in text or " ’" in text:
            return split_chunks(self._detached_clitic.sub("\u2060", text), self.pieces)._replace(text=text)
        return split_chunks(text, self.pieces)

    def phrase(self, text: str) -> tuple[str, ...]:
        return tuple(self.words_of(text))

    def words_of(self, text: str) -> list[str]:
        if text.isalpha():
            return self._normalise(text)
        return [token[0] for chunk in text.split() for token in self.pieces[chunk]]

    def word_set(self, entry: str | None) -> frozenset[str]:
        return frozenset(" ".join(self.phrase(item)) for item in items(entry))

    def phrases(self, *keys: str) -> PhraseMatcher[str]:
        """For tables of words, each with the other ways to write it."""
        entries = [entry for key in keys for entry in self.data.get(key, {}).items()]
        return PhraseMatcher({self.phrase(way): word for word, ways in entries for way in items(ways)})

    def respell_all(self, words: Sequence[str]) -> list[str]:
        """The profile's spelling of each of many lower-case words, in one pass for each rule."""
        long = "\n".join(word for word in words if len(word) >= _MIN_RESPELT)
        return [*(word for word in words if len(word) < _MIN_RESPELT), *self._spellings.apply(long).split("\n")]

    def _pieces(self, chunk: str) -> Sequence[Token]:
        # Most are a word, with or without a punctuation mark.
        letters = chunk.rstrip(".,?!")
        if letters.isalpha():
            return [(word, 0, len(letters)) for word in self._words[letters]]
        return list(self._split(chunk))

    def _split(self, chunk: str) -> Iterator[Token]:
        for match in _PIECE.finditer(chunk):
            if not (kind := match.lastgroup):
                continue
            written, (start, end) = match[kind], match.span(kind)
            if kind == "word":
                giga = written == "G" and chunk[end : end + 2] == "/l"
                for word in ("giga",) if giga else self._words[written]:
                    yield word, start, end
            elif kind == "area":
                yield written.rstrip("^23") + "²³"[written[-1] == "3"], start, end
            elif kind in ("power", "subscript"):
                if kind == "power":
                    yield "^", start, end
                yield unicodedata.normalize("NFKC", written), start, end
            else:
                yield "minus" if kind == "minus" else _SIGNS.get(written, written), start, end

    def _normalise(self, written: str) -> list[str]:
        if exact := self._exact.get(written):
            return [exact]
        if written.isascii() and written.isalpha():
            # With no apostrophe, a contraction is a whole word.
            if not self._contractions.any.match(word := written.lower()):
                return [self._number_or_word(word)]
        else:
            word = unicodedata.normalize("NFC", written).casefold().translate(_UNIFORM)
        return [self._number_or_word(part) for part in self._contractions.apply(word).replace("'", "").split()]

    def _number_or_word(self, word: str) -> str:
        if len(word) >= _MIN_RESPELT:
            word = self._spellings.apply(word)
        if word in self._whole_words:
            return self._whole_words[word]
        if not self._cardinal.match(word) or len(word) > _MAX_NUMBER_WORD:
            return word
        if number := self._value(word):
            return number
        if (cardinal := self._ordinals.first(word)) and (number := self._value(cardinal)):
            return f"{number}."
        for ending, addition in self._endings.items():
            if word.endswith(ending) and (number := self._value(word.removesuffix(ending))):
                return number + addition
        return word

    def _value(self, word: str) -> str | None:
        if not self._cardinal.match(word):
            return None
        try:
            return str(text2num(word, self.language))
        except ValueError:
            return None


class _Substitutions:
    """Substitutions, behind one search that tells the many words that none of them touches."""

    def __init__(self, rules: Sequence[Sequence[str]]) -> None:
        self._rules = [(re.compile(pattern, re.MULTILINE), replacement) for pattern, replacement in rules]
        self.any = re.compile("|".join(pattern for pattern, _ in rules) or _NOTHING)

    def apply(self, word: str) -> str:
        if self.any.search(word):
            for pattern, replacement in self._rules:
                word = pattern.sub(replacement, word)
        return word

    def first(self, word: str) -> str | None:
        if self.any.match(word):
            for pattern, replacement in self._rules:
                if match := pattern.match(word):
                    return match.expand(replacement)
        return None
