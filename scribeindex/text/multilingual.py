"""A tokeniser for any language: it drops case and punctuation, and leaves numbers as they are written."""

import unicodedata
from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial

import regex

from scribeindex import languages
from scribeindex.text.frequencies import wordfreq_table
from scribeindex.text.tokens import Memo, Token, Tokens, split_chunks

# Scripts that put no spaces between words. Each of their letters, with its marks, counts as a word.
_UNSPACED = r"[\p{Han}\p{Hiragana}\p{Katakana}\p{Thai}\p{Lao}\p{Khmer}\p{Myanmar}\p{Tibetan}ー]"
_LETTER = rf"[[\p{{L}}\p{{N}}]--{_UNSPACED}]"
_INSIDE = rf"(?:{_LETTER}|[\p{{M}}\u00ad\u200c\u200d\u2060]|['’‘](?=\p{{L}})|(?<=\d)[.,:/٫](?=\d))"
WORD = rf"(?=[\p{{L}}\p{{N}}]){_UNSPACED}[\p{{M}}ﾞﾟ]*|{_LETTER}{_INSIDE}*"

_PIECE = regex.compile(
    rf"(?:(?<![\w.,])[-−]?[.,]?(?=\d))?(?:{WORD})|[\p{{Sc}}%‰°+±≤≥]|[<>](?!\p{{L}})(?<!\p{{L}}>)", regex.V1
)
_SPACE_IN_UNSPACED = regex.compile(rf"(?<={_UNSPACED}\p{{M}}*) | (?={_UNSPACED})", regex.V1)
# Greek accents, Arabic hamza, vowel marks and tatweel, Hebrew points, Cyrillic stress marks, and
# the dot under those Devanagari letters that are spelt with or without it. Other marks are part of the word.
_IGNORED = regex.compile(
    r"(?<=[\p{Greek}\p{Arabic}\p{Hebrew}]\p{M}*)\p{Mn}|(?<=[аеиоуыэюя])\u0301|(?<=[कखगजफ])\u093c|[ـ'’‘ʼ\p{Cf}\p{VS}]"
)
# Wide Latin, narrow kana and Arabic presentation forms. NFKC on all text would turn 10³ into 103.
_SHAPED = regex.compile(r"[\uff00-\uffef\ufb50-\ufdff\ufe70-\ufefc]+")
_DIGIT = regex.compile(r"[\d--[0-9]]", regex.V1)
_SAME_LETTER = str.maketrans("ٱىةیکۀ−٫\u0901", "ايهيكه-.\u0902")


def _letters_of(language: str | None) -> dict[int, str]:
    data = languages.load(language, "language.yaml") if language else {}
    letters: dict[int, str] = str.maketrans({"İ": "i"} | data.get("letters", {}))
    return letters | wordfreq_table("_chinese_mapping") if data.get("simplify_han") else letters


@cache
def multilingual_tokeniser(language: str | None) -> Callable[[str], Tokens]:
    """A tokeniser that applies Unicode normalisation and case folding, with the letter mappings of `language`."""
    letters = _letters_of(language)

    def normalise(written: str) -> str:
        plain = _SHAPED.sub(lambda match: unicodedata.normalize("NFKC", match[0]), written)
        folded = unicodedata.normalize("NFC", plain).translate(letters).casefold()
        bare = _IGNORED.sub("", unicodedata.normalize("NFD", folded)).translate(_SAME_LETTER)
        return unicodedata.normalize("NFC", _DIGIT.sub(lambda match: str(int(match[0])), bare))

    # Without spaces a chunk is a whole sentence and seldom recurs, while its letters do.
    words = Memo(normalise)

    def split(chunk: str) -> Iterator[Token]:
        for match in _PIECE.finditer(chunk):
            if word := words[match[0]]:
                yield word, *match.span()

    pieces: Memo[Sequence[Token]] = Memo(lambda chunk: tuple(split(chunk)))
    return partial(split_chunks, pieces=pieces)


def join_words(words: list[str]) -> str:
    """Joins words with spaces, except within scripts that are written without them."""
    text = " ".join(words)
    return text if text.isascii() else _SPACE_IN_UNSPACED.sub("", text)
