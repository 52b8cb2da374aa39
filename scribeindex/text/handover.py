"""The handover task's preprocessing: ASCII, small letters, and no punctuation but what tells quantities apart."""

import re
import unicodedata
from collections.abc import Sequence

from anyascii import anyascii

from scribeindex.text.tokens import Memo, Token, Tokens, split_chunks

# A dash or an ellipsis between two words parts them.
_PIECE = re.compile("[^—―…]+")
# Without these signs 2.5 would be 25, and -2 would be 2. A comma that only groups thousands is not among them.
_KEPT = re.compile(
    r"""[a-z0-9]
    | (?<=\d) (?: [.:/^] | ,(?!\d{3}(?!\d)) | \^?- ) (?=\d)
    | (?<![a-z0-9.]) \. (?=\d)
    | (?: \+ | (?<![a-z0-9-]) - ) (?=\.?\d)
    | [<>]=? (?=[+-]?\.?\d)
    | ^[<>]=?$""",
    re.VERBOSE,
)
_POWER = re.compile("(?<=[0-9])(?=[⁰¹²³⁴-⁹⁻])")
_MIXED_FRACTION = re.compile("(?<=[0-9])(?=[¼-¾⅐-⅞])")


def _in_ascii(piece: str) -> str:
    if piece.isascii():
        return piece
    # The library writes Greek's mu as "m", which would turn micrograms into milligrams, and spells out symbols.
    piece = _MIXED_FRACTION.sub("-", _POWER.sub("^", piece)).replace("μ", "u").replace("Μ", "u")
    return anyascii("".join([each for each in piece if unicodedata.category(each) != "So" or each in "℃℉"]))


def _words(chunk: str) -> Sequence[Token]:
    tokens = []
    for piece in _PIECE.finditer(chunk):
        word = _in_ascii(piece[0]).lower()
        # Until nothing changes, so that a submission's prepared text is scored like the text that it came from.
        while word != (shorter := "".join(_KEPT.findall(word))):
            word = shorter
        if word:
            letters = [place for place, each in enumerate(piece[0], piece.start()) if _is_part_of(word, each)]
            start, end = (letters[0], letters[-1] + 1) if letters else piece.span()
            tokens.append((word, start, end))
    return tokens


def _is_part_of(word: str, character: str) -> bool:
    return character.isalnum() or unicodedata.combining(character) > 0 or anyascii(character)[:1] == word[0]


_PIECES = Memo(_words)


def handover_tokens(text: str) -> Tokens:
    """Tokenises a text under the profile `handover`."""
    return split_chunks(text, _PIECES)
