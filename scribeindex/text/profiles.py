"""The named ways to turn text into the words that are compared."""

import unicodedata
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache
from itertools import chain

from scribeindex import languages
from scribeindex.errors import InputError, unknown
from scribeindex.text.alignment import Alignment
from scribeindex.text.tokens import Memo, Token, Tokens, from_matches, split_at_spaces

_MEDICAL = "-med-wer"


@dataclass(frozen=True, slots=True)
class Profile:
    """A named text normalisation: how a text becomes the words that WER compares and the characters that CER does."""

    name: str
    tokenise: Callable[[str], Tokens]
    # The words alone, which some profiles get faster than their tokens.
    words: Callable[[str], list[str]]
    # The string that CER compares, from a text and its words.
    characters: Callable[[str, list[str]], str] = lambda text, words: " ".join(words)


def profile_names() -> list[str]:
    """The names that `get_profile` accepts: the languages' medical profiles, then the general ones."""
    medical = [code + _MEDICAL for code in languages.codes_with("profile.yaml")]
    return [*medical, "multilingual", "handover", "none", "jiwer"]


def get_profile(name: str, language: str | None = None) -> Profile:
    """The profile of this name. `language` matters to `multilingual` alone, for letters whose case depends on it."""
    name = name.strip().lower()
    return _profile(name, language if name == "multilingual" else None)


@cache
def _profile(name: str, language: str | None) -> Profile:
    if name == "none":
        return Profile(name, split_at_spaces, str.split, lambda text, words: text.strip())
    if name == "jiwer":
        return Profile(name, _jiwer_tokens, _jiwer_words)
    if name == "handover":
        from scribeindex.text.handover import handover_tokens

        return Profile(name, handover_tokens, lambda text: handover_tokens(text).words)
    if name == "multilingual":
        from scribeindex.text.multilingual import join_words, multilingual_tokeniser

        tokenise = multilingual_tokeniser(language)
        return Profile(name, tokenise, lambda text: tokenise(text).words, lambda text, words: join_words(words))
    if name != medical_profile_name(name.removesuffix(_MEDICAL)):
        raise InputError(unknown("profile", name, profile_names()))
    from scribeindex.text.medical import medical_tokeniser

    medical = medical_tokeniser(name.removesuffix(_MEDICAL))
    return Profile(name, medical, lambda text: medical(text).words)


def medical_profile_name(language: str | None) -> str:
    """The medical profile of a language, or the general one where it has none."""
    return language + _MEDICAL if language and languages.path(language, "profile.yaml") else "multilingual"


def language_of_profile(name: str) -> str | None:
    """The code of the language that a profile is made for, or None if it suits any language."""
    name = name.strip().lower()
    if name == "handover":
        return "en"
    return name.removesuffix(_MEDICAL) if name.endswith(_MEDICAL) else None


def _jiwer_words(text: str) -> list[str]:
    import jiwer

    words: list[str] = jiwer.wer_standardize(text)[0]
    return words


def _jiwer_tokens(text: str) -> Tokens:
    """jiwer's transforms lose the offsets, so its words are aligned back to the text."""
    chunks, words = split_at_spaces(text), _jiwer_words(text)

    def located() -> Iterator[Token]:
        alignment = Alignment([chunk.lower() for chunk in chunks.words], words)
        for kind, start, stop, first, last in alignment.opcodes():
            for index in range(first, last):
                place = start + index - first
                yield words[index], *(chunks.span(place, place + 1) if kind == "equal" else chunks.span(start, stop))

    return from_matches(text, located())


@cache
def _formatted_pieces() -> Memo[list[str]]:
    import regex

    from scribeindex.text.multilingual import WORD

    piece = regex.compile(rf"{WORD}|[^\p{{Cf}}]", regex.V1)
    return Memo(
        lambda chunk: (
            [chunk] if chunk.isascii() and chunk.isalpha() else piece.findall(unicodedata.normalize("NFC", chunk))
        )
    )


def formatted_words(text: str) -> list[str]:
    """Words as written, each punctuation mark, and "\\n" for a new line or "\\n\\n" for a new paragraph."""
    pieces, words, breaks = _formatted_pieces().__getitem__, list[str](), 0
    for line in text.splitlines():
        if chunks := line.split():
            if words:
                words.append("\n" * min(breaks, 2))
            words += chain.from_iterable(map(pieces, chunks))
            breaks = 0
        breaks += 1
    return words
