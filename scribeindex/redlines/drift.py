"""Language drift: the output goes on in another language than the speaker did."""

import unicodedata
from collections import Counter
from collections.abc import Iterator
from itertools import islice

from scribeindex.corpus.protocol import RedLineRules
from scribeindex.redlines import identifier
from scribeindex.redlines.comparison import AlignedTexts, RedLine, Region
from scribeindex.redlines.lexicon import is_sign
from scribeindex.redlines.loops import in_tokens
from scribeindex.redlines.side import WeightedText, hull, overlap
from scribeindex.redlines.substance import likeness

# Text without punctuation is judged in pieces of about this many words.
_PIECE_WORDS = 20
# The share of a piece's words that the reference must lack, before the identifier is asked.
_FOREIGN = 0.33
_NEAR = 150
# A passage is in a language if its commonest words, and all of its words, make up these shares of it.
_NATIVE, _NATIVE_REAL = 0.25, 0.9
# The share of letters that misheard words keep, and that words of the stated language make up in a misheard passage.
_GARBLED, _MOSTLY_OWN = 0.5, 0.65
# One of the likeliest few languages must have this share of the passage in its word list.
_CANDIDATES = 3
_REAL = 0.7
# Without a word list for the language, it takes so many times the margin.
_UNCONFIRMED = 4


def language_drifts(comparison: AlignedTexts) -> Iterator[RedLine]:
    """Find passages in another language: changed regions are cut into pieces, and py3langid identifies each."""
    found: list[tuple[range, str]] = []
    for place in comparison.places(lambda lost, added: added, 0.4, comparison.rules.drift_words - 1):
        for piece in _pieces(comparison, place.output):
            if found and piece.stop <= found[-1][0].stop:
                continue
            if language := _other_language(comparison, piece):
                if found and _continues(comparison, found[-1][0], piece):
                    found[-1] = hull(found[-1][0], piece), found[-1][1]
                else:
                    found.append((piece, language))
    for words, language in found:
        message = f"The output turns to another language ({language})."
        yield RedLine("language_drift", Region(comparison.counterpart(words), words), "drift", message)


def _continues(comparison: AlignedTexts, earlier: range, piece: range) -> bool:
    """Whether a piece continues an earlier drift, with few correct words between them."""
    between = range(min(earlier.stop, piece.start), piece.start)
    right = len(between) - sum(comparison.unmatched[1][between.start : between.stop])
    return right <= in_tokens(comparison.output, _PIECE_WORDS / 2)


def _pieces(comparison: AlignedTexts, part: range) -> Iterator[range]:
    output = comparison.output
    for sentence in output.sentences(part):
        changed = overlap(sentence, part)
        # A related language shares many words, so that only part of its sentence differs.
        if len(changed) < len(sentence) <= 2.5 * len(changed) and output.weight(sentence) <= _PIECE_WORDS:
            yield sentence
        count = max(round(output.weight(changed) / _PIECE_WORDS), 1)
        yield from (changed[len(changed) * at // count : len(changed) * (at + 1) // count] for at in range(count))


def _script(text: str) -> str:
    """The Unicode script of most letters, taken from the first word of their character names."""
    if text.isascii():
        return "LATIN"
    scripts = Counter(unicodedata.name(letter, "").partition(" ")[0] for letter in text[:200] if letter.isalpha())
    return max(scripts, key=scripts.__getitem__, default="")


def _has_foreign_words(comparison: AlignedTexts, piece: range, there: range) -> bool:
    reference, output, lexicon = comparison.reference, comparison.output, comparison.output.lexicon
    needed = max(comparison.rules.drift_words - 1, _FOREIGN * output.weight(piece))

    def enough(places: list[int]) -> bool:
        return sum(lexicon.weights[output.words[at]] for at in places) >= needed

    wrong, words = comparison.unmatched[1], output.words
    foreign = [at for at in piece if wrong[at] and words[at] not in lexicon.common and not is_sign(words[at])]
    if not enough(foreign):
        return False
    said, roles = set(reference.said(reference.around(there, _NEAR))), output.roles(piece)
    # Names come in any spelling and script. Two capitalised words in a row are one.
    capitals = {at for at in piece if output.tokens.written(at).istitle()}
    names = {at for at in capitals if at - 1 in capitals or at + 1 in capitals}
    return enough([at for at in foreign if words[at] not in said and roles[at] == "word" and at not in names])


def _other_language(comparison: AlignedTexts, piece: range) -> str | None:
    """The language that a piece has drifted into, or None."""
    reference, output, rules = comparison.reference, comparison.output, comparison.rules
    if output.weight(piece) < rules.drift_words:
        return None
    there = comparison.counterpart(piece)
    if not _has_foreign_words(comparison, piece, there):
        return None
    if _is_garbled(comparison, piece, there):
        return None
    own = identifier.standard(output.lexicon.language) or identifier.identify(reference.tokens.text)
    spoken, written = reference.written(reference.around(there, 0 if there else 3)), output.written(piece)
    # Where the speaker switched, the other language is the right one.
    right = own
    if reference.weight(there) >= rules.drift_words and _common_share(reference, there) < _NATIVE:
        right = _language_instead(spoken, own, reference.tokens.text[:200], rules) or own
    if right == own and _is_native(output, piece):
        return None
    found = _language_instead(written, right, spoken, rules)
    return None if found == own and not there else found


def _is_garbled(comparison: AlignedTexts, piece: range, there: range) -> bool:
    """Whether a piece is misheard and not foreign: it sounds like the reference, or has mostly native words.

    The exception is a piece that fits a closely related language better.
    """
    reference, output, lexicon = comparison.reference, comparison.output, comparison.output.lexicon
    if lexicon.kindred is None:
        return False
    text = output.written(piece)
    own = identifier.share_of_real_words(text, lexicon) or 0
    plain = own >= _MOSTLY_OWN or _common_share(output, piece) >= 2 * _NATIVE
    if not plain and likeness(reference.said(there), output.said(piece)) < _GARBLED:
        return False
    return all((identifier.share_of_foreign_words(text, each) or 0) < max(_REAL, own) for each in lexicon.kindred)


def _common_share(side: WeightedText, part: range) -> float:
    return sum(map(side.lexicon.common.__contains__, side.said(part))) / len(part)


def _is_native(side: WeightedText, part: range) -> bool:
    """A quick test by word lists that a passage is in the stated language. It mostly spares loading py3langid."""
    if _common_share(side, part) < _NATIVE:
        return False
    return (identifier.share_of_real_words(side.written(part), side.lexicon) or 0) >= _NATIVE_REAL


def _language_instead(text: str, expected: str, sample: str, rules: RedLineRules) -> str | None:
    """The language of a text that is clearly not in the expected one, of which `sample` shows the script."""
    scores, other_script = identifier.scores(text), _script(text) != _script(sample)
    for language, score in islice(scores.items(), _CANDIDATES):
        if (margin := score - scores[expected]) < rules.drift_margin:
            break
        # Garbled words and lists of drugs look foreign too, but they are no words of that language either.
        real = identifier.share_of_foreign_words(text, language)
        if other_script or (margin >= _UNCONFIRMED * rules.drift_margin if real is None else real >= _REAL):
            return language
    return None
