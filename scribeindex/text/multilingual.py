"""A tokeniser for any language: it drops case and punctuation, and leaves numbers as they are written."""

import unicodedata
from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial

import regex

from scribeindex.text.tokens import Memo, Token, Tokens, split_chunks

VERSION = 1
# Scripts that put no spaces between words. Each of their letters, with its marks, counts as a word.
_UNSPACED = r"[\p{Han}\p{Hiragana}\p{Katakana}\p{Thai}\p{Lao}\p{Khmer}\p{Myanmar}\p{Tibetan}ー]"
_LETTER = rf"[[\p{{L}}\p{{N}}]--{_UNSPACED}]"
_INSIDE = rf"(?:{_LETTER}|[\p{{M}}\u00ad\u200c\u200d\u2060]|['’](?=\p{{L}})|(?<=\d)[.,:/٫](?=\d))"
WORD = rf"(?=[\p{{L}}\p{{N}}]){_UNSPACED}\p{{M}}*|{_LETTER}{_INSIDE}*"

_PIECE = regex.compile(
    rf"(?:(?<![\w.,])[-−]?[.,]?(?=\d))?(?:{WORD})|[\p{{Sc}}%‰°+±≤≥]|[<>](?!\p{{L}})(?<!\p{{L}}>)", regex.V1
)
_SPACE_IN_UNSPACED = regex.compile(rf"(?<={_UNSPACED}\p{{M}}*) | (?={_UNSPACED})", regex.V1)
# Greek accents, Arabic hamza, vowel marks and tatweel, Hebrew points. Other scripts' marks are part of the word.
_IGNORED = regex.compile(r"(?<=[\p{Greek}\p{Arabic}\p{Hebrew}]\p{M}*)\p{Mn}|[ـ'’\p{Cf}]")
_SAME_LETTER = str.maketrans("ٱىة−", "ايه-")
_DOTLESS = {"tr", "az"}


@cache
def multilingual_tokeniser(language: str | None) -> Callable[[str], Tokens]:
    capitals = str.maketrans({"I": "ı", "İ": "i"} if language in _DOTLESS else {"İ": "i"})

    def split(chunk: str) -> Iterator[Token]:
        for match in _PIECE.finditer(chunk):
            folded = unicodedata.normalize("NFC", match[0]).translate(capitals).casefold()
            bare = _IGNORED.sub("", unicodedata.normalize("NFD", folded)).translate(_SAME_LETTER)
            if bare:
                yield unicodedata.normalize("NFC", bare), *match.span()

    pieces: Memo[Sequence[Token]] = Memo(lambda chunk: tuple(split(chunk)))
    return partial(split_chunks, pieces=pieces)


def join_words(words: list[str]) -> str:
    text = " ".join(words)
    return text if text.isascii() else _SPACE_IN_UNSPACED.sub("", text)
