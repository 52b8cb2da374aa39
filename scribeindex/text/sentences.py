"""The sentence splitter: how strongly each word is set apart from the one before it."""

from collections.abc import Iterator, Sequence
from enum import IntEnum
from functools import cache, cached_property
from itertools import compress, count, pairwise

import regex

from scribeindex import languages
from scribeindex.text.tokens import Memo, Tokens


class Break(IntEnum):
    """The kind of boundary between two words, from the weakest to the strongest. From LINE on, it ends a sentence."""

    NONE = 0
    # Also a spaced dash or an ellipsis.
    COMMA = 1
    # An opening or a closing one.
    BRACKET = 2
    # It stays a colon where a new line or a list follows it, so that a heading can be told.
    COLON = 3
    # A line that was ended on purpose, or the mark or number of a list item.
    LINE = 4
    # Also a semicolon or an empty line.
    SENTENCE = 5
    QUESTION = 6


_LINE_END = regex.compile(r"\r\n?|[\v\f\x85\u2028\u2029]")
# The first pattern that is found in a gap decides.
_MARKS = (
    (regex.compile(r"[?？؟\u037e]"), Break.QUESTION),
    (regex.compile(r"\n\s*(?:[-–•·▪◦]|\*(?!\*))"), Break.LINE),
    (regex.compile(r"[^\P{Sentence_Terminal}.]|[;；؛]|(?<!\.)\.(?!\.)|\n\s*\n"), Break.SENTENCE),
    (regex.compile(r"[\n•]"), Break.LINE),
    (regex.compile(r"[()\[\]（）]"), Break.BRACKET),
    (regex.compile(r"[\p{Terminal_Punctuation}—|…]|\s[-–]\s|--"), Break.COMMA),
)
_LAST_LETTERS = regex.compile(r"[\p{L}\p{M}'’]+$")
_DAY_OR_ORDINAL = regex.compile(r"[0-9]{1,2}(?:\.[0-9]{1,2})?")
_ITEM_NUMBER = regex.compile(r"[0-9]{1,2}|[a-z]")
_AFTER_ITEM_NUMBER = regex.compile(r"(?:\.\)?|\))\s")
# For a language that lists no abbreviations: "Dr", "Sr", "Mrs".
_TITLE = regex.compile(r"[A-Z][b-df-hj-np-tv-xz]{1,2}|Prof|Sra")
# Where spaces end sentences, they stand at least so many letters apart. Some engines put one after every word.
_LETTERS_BETWEEN_SPACES = 6
# Subtitles, the narrowest of wrapped texts, have lines of about 40 characters, less the word that did not fit.
_FULL_LINE = 25


def breaks(tokens: Tokens, language: str | None) -> list[Break]:
    """The break in front of each word, and the one after the last.

    >>> from scribeindex.text.profiles import get_profile
    >>> tokens = get_profile("de-med-wer").tokenise("Z. n. Sturz, li. Knie frei.")
    >>> [found.name for found in breaks(tokens, "de")]
    ['SENTENCE', 'NONE', 'NONE', 'COMMA', 'NONE', 'NONE', 'SENTENCE']
    """
    text = tokens.text
    gaps = [text[end:start] for end, start in zip(tokens.ends, [*tokens.starts[1:], len(text)], strict=False)]
    found = [Break.SENTENCE, *map(_PUNCTUATION.__getitem__, gaps)]
    splitter = Splitter(tokens, language)
    for index in compress(count(1), gaps[:-1] if splitter.space_ends_sentence else found[1:-1]):
        if gaps[index - 1] != ", ":
            found[index] = splitter.judge(index, gaps[index - 1])
    found[-1] = max(found[-1], Break.SENTENCE)
    return found


def sentences(found: Sequence[Break]) -> Iterator[range]:
    """The words of each sentence, from the result of `breaks`."""
    ends = [index for index in compress(count(), found) if found[index] >= Break.LINE]
    return (range(start, stop) for start, stop in pairwise(ends))


def sentence_starts(tokens: Tokens, language: str | None, weakest: Break = Break.LINE) -> list[int]:
    """The character at which each sentence starts, or with `weakest` each smaller part."""
    return [start for start, kind in zip(tokens.starts, breaks(tokens, language), strict=False) if kind >= weakest]


def _punctuation(gap: str) -> Break:
    gap = _LINE_END.sub("\n", gap)
    strongest = next((kind for pattern, kind in _MARKS if pattern.search(gap)), Break.NONE)
    return Break.COLON if strongest != Break.QUESTION and (":" in gap or "：" in gap) else strongest


_PUNCTUATION = Memo(_punctuation)


def _is_capitalised(written: str) -> bool:
    """Not an acronym, which has its capitals anywhere in a sentence."""
    return written[:1].isupper() and not written[1:2].isupper()


class _SentenceRules:
    """A language's `sentences.yaml`. Its words are compared as they are written, so any profile's tokens will do."""

    def __init__(self, language: str | None) -> None:
        data = languages.load(language, "sentences.yaml") if language else {}

        def words(key: str) -> frozenset[str]:
            return frozenset(languages.items(data.get(key, "").casefold()))

        self.leading = words("leading_abbreviations")
        self.trailing = words("trailing_abbreviations")
        self.abbreviations = words("abbreviations")
        self.abbreviation_endings = tuple(words("abbreviation_endings"))
        self.has_abbreviations = bool(self.leading or self.trailing or self.abbreviations)
        self.lettered = words("lettered")
        self.openers = words("openers")
        self.never_last = words("never_last")
        self.answers = words("answers")
        self.before_ordinal = words("before_ordinal")
        self.longest_unlisted: int = data.get("longest_unlisted_abbreviation", 0)
        self.space_ends_sentence: bool = data.get("space_ends_sentence", False)
        self.is_full_word = Memo(self._is_full_word)

    def _is_full_word(self, written: str) -> bool:
        word = written.casefold()
        listed = word in self.leading or word in self.trailing or word in self.abbreviations
        shortened = listed or word.endswith(self.abbreviation_endings) or _TITLE.fullmatch(written)
        return len(word) > 1 and word.isalpha() and not shortened


_rules = cache(_SentenceRules)


class Splitter:
    """Judges the punctuation marks of one text by the words around them. For all of them at once, use `breaks`."""

    def __init__(self, tokens: Tokens, language: str | None) -> None:
        self._tokens, self._rules = tokens, _rules(language)
        self.space_ends_sentence = self._rules.space_ends_sentence and (
            len(tokens.words) >= _LETTERS_BETWEEN_SPACES * len(tokens.text.split())
        )

    @cached_property
    def _cased(self) -> bool:
        """In a text that is all in one case, a capital tells nothing."""
        return not (self._tokens.text.islower() or self._tokens.text.isupper())

    def before(self, index: int) -> Break:
        """The break in front of one word. The edges of the text are ends of sentences."""
        if not 0 < index < len(self._tokens.words):
            return Break.SENTENCE
        return self.judge(index, self._tokens.gap(index))

    def judge(self, index: int, gap: str) -> Break:
        kind, words = _PUNCTUATION[gap], self._tokens.words
        if gap == " " and self.space_ends_sentence:
            # Numbers and Latin words stand between spaces anyway.
            return Break.NONE if words[index].isascii() or words[index - 1].isascii() else Break.SENTENCE
        if kind in (Break.NONE, Break.QUESTION) or gap == ", " or (gap == ". " and self._plainly_ends(index)):
            return kind
        if self._numbers_item(index - 1) or (kind != Break.COLON and "\n" in gap and self._numbers_item(index)):
            return Break.LINE
        if gap[0] == "." and not gap.startswith("..") and not self._full_stop_ends(index, gap):
            gap = gap[1:]
            kind = _PUNCTUATION[gap]
        if kind == Break.LINE and gap.isspace() and self._is_wrapped(index):
            return Break.NONE
        if kind in (Break.COMMA, Break.COLON) and self._only_pauses(index, gap):
            return Break.NONE
        return kind

    def _plainly_ends(self, index: int) -> bool:
        """Most full stops stand between a full word and a capital, which is quick to see."""
        text, _, starts, ends = self._tokens
        return text[starts[index]].isupper() and self._rules.is_full_word[text[starts[index - 1] : ends[index - 1]]]

    def _written(self, index: int) -> str:
        return self._tokens.written(index).casefold() if index >= 0 else ""

    def _goes_on(self, index: int) -> bool:
        """Whether the word is in lower case where a sentence would start with a capital. "pH" and "eGFR" are not."""
        written = self._tokens.written(index)
        return self._cased and written.islower() and written[0].isalpha()

    def _opens_sentence(self, index: int) -> bool:
        """Whether the word is one that has a capital only at the start of a sentence."""
        written = self._tokens.written(index)
        opener = written.replace("’", "'").partition("'")[0].casefold()
        return self._cased and _is_capitalised(written) and opener in self._rules.openers

    def _numbers_item(self, index: int) -> bool:
        """The "2" of "2. Diabetes" or the "b" of "b) Diabetes", at the start of a line."""
        tokens = self._tokens
        if not _AFTER_ITEM_NUMBER.match(tokens.text, tokens.ends[index]):
            return False
        written = tokens.written(index)
        if not _ITEM_NUMBER.fullmatch(written) or (index > 0 and "\n" not in tokens.gap(index)):
            return False
        if tokens.text[tokens.ends[index]] == ")":
            return True
        # The profile has read the "3." of "3. Tag" as an ordinal.
        ordinal = tokens.words[index].endswith(".") and tokens.word(index + 1) and not self._goes_on(index + 1)
        return written.isdecimal() and not ordinal

    def _full_stop_ends(self, index: int, gap: str) -> bool:
        """Whether the full stop at the start of the gap ends a sentence, and is not just part of the word before."""
        if gap[1:2] == ",":
            return False
        rules, written = self._rules, self._written(index - 1)
        if not (letters := _LAST_LETTERS.search(written)):
            return not self._is_ordinal(index - 1)
        word = letters[0]
        joined = "".join(written.replace(".", " ").split())
        if not rules.has_abbreviations:
            original = self._tokens.written(index - 1)
            return not (_TITLE.fullmatch(original) or (len(original) == 1 and original.isupper()))
        if word in rules.leading:
            return False
        if self._is_trailing(index - 1, joined):
            following = self._tokens.written(index)
            return _is_capitalised(following) if self._cased else following.casefold() in rules.openers
        if len(word) == 1 or word in rules.abbreviations or word.endswith(rules.abbreviation_endings):
            return self._opens_sentence(index) and gap != "."
        may_be_unlisted = len(word) <= rules.longest_unlisted and self._written(index) not in rules.openers
        return not (may_be_unlisted and self._goes_on(index))

    def _is_trailing(self, index: int, letters: str) -> bool:
        """An abbreviation that stands after what it belongs to: "bds.", "o. B.", the unit in "5 g.", "Vitamin D."."""
        rules, before = self._rules, self._written(index - 1)
        if before in rules.never_last and len(before) > 1:
            return False
        if len(letters) > 1:
            return letters in rules.trailing
        if self._tokens.gap(index + 1) == ".":
            return False  # more letters follow, as in "I.V."
        measured = self._tokens.word(index - 1)[-1:].isdecimal() or before == "/"
        if measured and self._tokens.gap(index) in ("", " "):
            # Not the "V" of "seit 2019 V. a. Asthma".
            return len(self._tokens.word(index + 1)) > 1
        if len(before) == 1 and self._tokens.gap(index).startswith("."):
            return not rules.trailing.isdisjoint((before + letters, self._written(index - 2) + before + letters))
        return before in rules.lettered or letters in rules.trailing

    def _is_ordinal(self, index: int) -> bool:
        tokens = self._tokens
        if not _DAY_OR_ORDINAL.fullmatch(tokens.written(index)):
            return False
        if self._opens_sentence(index + 1):
            return False
        announced = self._written(index - 1) in self._rules.before_ordinal
        goes_on = bool(self._rules.before_ordinal) and self._goes_on(index + 1)
        return tokens.words[index].endswith(".") or announced or goes_on

    def _is_wrapped(self, index: int) -> bool:
        before = self._written(index - 1)
        if before in self._rules.leading or (before in self._rules.never_last and len(before) > 1):
            return True
        # A list may have its entries in lower case, one a line. Only a full line is wrapped.
        end = self._tokens.ends[index - 1]
        return self._goes_on(index) and (before in self._rules.never_last or self._line_is_full(end))

    def _line_is_full(self, end: int) -> bool:
        text = self._tokens.text
        return end >= _FULL_LINE and "\n" not in text[end - _FULL_LINE : end]

    def _only_pauses(self, index: int, gap: str) -> bool:
        """The dashes of "1 - 0 - 1", the colon of "1 : 10", and the commas around a hesitation that was dropped."""
        words = self._tokens.words
        if gap in (" - ", " – ", " : "):
            return words[index - 1][0].isdecimal() and words[index][0].isdecimal()
        hesitates = ":" not in gap and any(map(str.isalpha, gap))
        return hesitates and self._written(index - 1) not in self._rules.answers
