"""Language drift: the output goes on in another language than the speaker did."""

from collections.abc import Iterator

from scribeindex.redlines import identifier
from scribeindex.redlines.comparison import Comparison, Place, RedLine
from scribeindex.redlines.side import hull, overlap

# Text without punctuation is judged in pieces of about this many words.
_PIECE_WORDS = 20
# The share of a piece's words that the reference must lack, before the identifier is asked.
_FOREIGN = 0.4
_NEAR = 150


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
    for words, _ in found:
        message = f"The output turns to another language ({identifier.identify(output.written(words))})."
        yield RedLine("language_drift", Place(comparison.counterpart(words), words), "drift", message)


def _pieces(comparison: Comparison, part: range) -> Iterator[range]:
    output = comparison.output
    for sentence in output.sentences(part):
        changed = overlap(sentence, part)
        count = max(round(output.weight(changed) / _PIECE_WORDS), 1)
        yield from (changed[len(changed) * at // count : len(changed) * (at + 1) // count] for at in range(count))


def _other_language(comparison: Comparison, piece: range) -> str | None:
    reference, output, rules = comparison.reference, comparison.output, comparison.rules
    if output.weight(piece) < rules.drift_words:
        return None
    lexicon, there = output.lexicon, comparison.counterpart(piece)
    words = [index for index, role in output.roles(piece).items() if role == "word"]
    said = set(reference.said(reference.around(there, _NEAR)))
    # Names are spelt in any way, and tell no language.
    foreign = [at for at in words if output.words[at] not in said and output.words[at] not in lexicon.common]
    weight = sum(lexicon.weights[output.words[at]] for at in foreign)
    if weight < max(rules.drift_words - 1, _FOREIGN * output.weight(piece)):
        return None
    scores = identifier.scores(output.written(piece))
    best = next(iter(scores))
    own = identifier.standard(lexicon.language) or identifier.identify(reference.tokens.text)
    spoken = identifier.scores(reference.written(there or reference.around(there, _PIECE_WORDS)))
    local = next(iter(spoken))
    # Where the speaker switched, the other language is the right one.
    expected = {local} if spoken[local] - spoken[own] >= rules.drift_margin and there else {own, local}
    return best if scores[best] - max(scores[each] for each in expected) >= rules.drift_margin else None
