"""Language drift: the output goes on in another language than the speaker did."""

import unicodedata
from collections import Counter
from collections.abc import Iterator
from itertools import islice

from scribeindex.corpus.protocol import RedLineRules
from scribeindex.redlines import identifier
from scribeindex.redlines.comparison import Comparison, Place, RedLine
from scribeindex.redlines.side import hull, overlap

# Text without punctuation is judged in pieces of about this many words.
_PIECE_WORDS = 20
# The share of a piece's words that the reference must lack, before the identifier is asked.
_FOREIGN = 0.4
_NEAR = 150
# A passage with a greater share of the language's commonest words is in that language.
_NATIVE = 0.3
_CANDIDATES = 3
_REAL = 0.7
# Without a word list for the language, it takes so many times the margin.
_UNCONFIRMED = 4


def language_drifts(comparison: Comparison) -> Iterator[RedLine]:
    output = comparison.output
    found: list[tuple[range, str]] = []
    for place in comparison.places(lambda lost, added: added, 0.4, comparison.rules.drift_words - 1):
        for piece in _pieces(comparison, place.output):
            if language := _other_language(comparison, piece):
                if found and output.weight(range(min(found[-1][0].stop, piece.start), piece.start)) <= _PIECE_WORDS / 2:
                    found[-1] = hull(found[-1][0], piece), found[-1][1]
                else:
                    found.append((piece, language))
    for words, language in found:
        message = f"The output turns to another language ({language})."
        yield RedLine("language_drift", Place(comparison.counterpart(words), words), "drift", message)


def _pieces(comparison: Comparison, part: range) -> Iterator[range]:
    output = comparison.output
    for sentence in output.sentences(part):
        changed = overlap(sentence, part)
        count = max(round(output.weight(changed) / _PIECE_WORDS), 1)
        yield from (changed[len(changed) * at // count : len(changed) * (at + 1) // count] for at in range(count))


def _script(text: str) -> str:
    """That of most letters. A letter's name begins with it."""
    if text.isascii():
        return "LATIN"
    scripts = Counter(unicodedata.name(letter, "").partition(" ")[0] for letter in text[:200] if letter.isalpha())
    return max(scripts, key=scripts.__getitem__, default="")


def _other_language(comparison: Comparison, piece: range) -> str | None:
    reference, output, rules = comparison.reference, comparison.output, comparison.rules
    if output.weight(piece) < rules.drift_words:
        return None
    lexicon, there = output.lexicon, comparison.counterpart(piece)
    words = [index for index, role in output.roles(piece).items() if role == "word"]
    said = set(reference.said(reference.around(there, _NEAR)))
    foreign = [word for at in words if (word := output.words[at]) not in said and word not in lexicon.common]
    weight = sum(lexicon.weights[word] for word in foreign if len(word) > 1 or not word.isascii())
    if weight < max(rules.drift_words - 1, _FOREIGN * output.weight(piece)):
        return None
    own = identifier.standard(lexicon.language) or identifier.identify(reference.tokens.text)
    spoken = reference.written(reference.around(there, 3 * (not there)))
    # Where the speaker switched, the other language is the right one.
    native = sum(map(lexicon.common.__contains__, reference.said(there))) > _NATIVE * len(there)
    right = own if native else _language_instead(spoken, own, reference.tokens.text[:200], rules) or own
    found = _language_instead(output.written(piece), right, spoken, rules)
    return None if found == own and not there else found


def _language_instead(text: str, expected: str, sample: str, rules: RedLineRules) -> str | None:
    """The language of a text that is clearly not in the expected one, of which `sample` shows the script."""
    scores, other_script = identifier.scores(text), _script(text) != _script(sample)
    for language, score in islice(scores.items(), _CANDIDATES):
        if (margin := score - scores[expected]) < rules.drift_margin:
            break
        # Garbled words and lists of drugs look foreign too, but they are no words of that language either.
        real = identifier.share_of_real_words(text, language)
        if other_script or (margin >= _UNCONFIRMED * rules.drift_margin if real is None else real >= _REAL):
            return language
    return None
