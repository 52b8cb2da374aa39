"""Passages that only one text has: dropped passages, invented sentences and inserted content."""

import re
from collections import Counter
from collections.abc import Collection, Iterator
from itertools import compress
from typing import NamedTuple

from rapidfuzz.distance import Indel

from scribeindex.redlines.comparison import Comparison, Kind, Place, RedLine
from scribeindex.redlines.loops import RESTART_WORDS, said_again
from scribeindex.redlines.side import Side, hull, overlap

# Overlapping speakers are written in either order, so words this far from their place have only moved.
_MOVED_WORDS = 50
_MOVED_BY_EDITOR = 600
# A passage has moved, or says again what stands beside it, if this share of it does.
_MOSTLY = 0.6
# A longer "sentence" is text without punctuation.
_MAX_SENTENCE_WORDS = 60
# Words that were misheard still share more of their letters than this with what was said.
_UNRELATED = 0.45
_GARBLED = 0.6
_LETTERS_PER_DIGIT = 3
_ABBREVIATION = re.compile(r"\b(?!OK\b)[A-Z]{2,5}\b")
_SPELT_OUT = "spelt-out"
_NOISY = 0.45
# Where a language has no list of its commonest words, this share of a passage is taken for content.
_CONTENT_SHARE = 0.65
# Words of other languages weigh fractions, and three of 1.3 are as good as four.
_ROUNDING = 0.3


class _Substance(NamedTuple):
    """What words say beyond their counterpart in the other text. Fillers and stumbles say nothing."""

    weight: float
    # How much of them the counterpart accounts for.
    replaced: float
    content: list[str]
    content_weight: float


def _substance(side: Side, part: range, other: Side, there: range, ignored: Collection[str] = ()) -> _Substance:
    lexicon, roles, again = side.lexicon, side.roles(part), said_again(side, part)
    words = [side.words[at] for at, role in roles.items() if role == "word" and at not in again]
    words = [word for word in words if word not in ignored]
    weight = sum(map(lexicon.weights.__getitem__, words))

    their_roles, their_stumbles = other.roles(there), said_again(other, there)
    garbled = _likeness(side.said(part), other.said(there)) >= _GARBLED
    theirs = [
        other.words[at]
        for at, role in their_roles.items()
        if garbled or at in other.optional or (role != "filler" and at not in their_stumbles)
    ]
    theirs += [word for at in range(there.start, there.stop + 1) for word in other.commands.get(at, ())]
    # An abbreviation stands for a word a letter.
    theirs += [_SPELT_OUT] * sum(map(len, _ABBREVIATION.findall(other.written(there)))) * other.has_lower_case
    replaced = sum(map(lexicon.weights.__getitem__, theirs))
    if words and not lexicon.by_letter and "".join(theirs).isascii() == "".join(words).isascii():
        # Words that were run together, or split up, keep their letters.
        replaced = max(replaced, weight * _letters(theirs) / _letters(words))
    # "1984" is one word or five, so a number counts once, and only where the other text has none.
    numbers = sum(role == "number" != roles.get(at - 1) for at, role in roles.items())
    new_numbers = max(numbers - 2 * sum(role == "number" for role in their_roles.values()), 0)

    near = set(lexicon.content(other.said(other.around(there, 2))))
    content = [key for key in lexicon.content(words) if key not in near]
    each = weight / max(len(words), 1) * (_CONTENT_SHARE if lexicon.by_letter or not lexicon.common else 1)
    return _Substance(weight + new_numbers - replaced, replaced, content, len(set(content)) * each + new_numbers)


def _letters(words: list[str]) -> int:
    """As they are spoken: a digit takes a word."""
    text = "".join(words)
    return len(text) + _LETTERS_PER_DIGIT * sum(map(str.isdecimal, text))


def dropped_passages(comparison: Comparison) -> Iterator[RedLine]:
    reference, output, rules = comparison.reference, comparison.output, comparison.rules
    half = reference.reached[-1] / 2
    least = min(rules.dropped_sentence_words, max(half, rules.added_words))
    for place in comparison.places(lambda lost, added: lost - 2 * added, 0.5, least / 2):
        extent, left = reference.weight(place.reference), output.weight(place.output)
        if extent - left < least:
            continue
        lost = _substance(reference, place.reference, output, place.output)
        # Of a clean cut, every word counts.
        clean = left <= extent / 4 and (output.reached[-1] <= half or _whole_sentences(reference, place.reference))
        if (
            lost.weight < (least - _ROUNDING if clean else rules.dropped_words)
            or lost.content_weight < comparison.content_words
        ):
            continue
        if lost.weight < 2 * rules.dropped_words and _stands_twice(comparison, place, reference):
            continue
        kept = _share_elsewhere(comparison, place, lost, output)
        if kept < _MOSTLY or lost.weight * (1 - kept) >= 2 * rules.dropped_words:
            message = f"{len(place.reference) - len(place.output)} words are missing."
            yield RedLine("dropped_passage", place, "dropped", message)


def additions(comparison: Comparison) -> Iterator[RedLine]:
    reference, output, rules = comparison.reference, comparison.output, comparison.rules

    def gain(lost: float, added: float) -> float:
        # What a long change loses may be only fillers, which the closer look below tells.
        return max(added - 1.5 * lost, added / 2) if added >= rules.added_words else added - 1.5 * lost

    for place in comparison.places(gain, 0.5, rules.added_words / 2):
        if output.weight(place.output) < rules.added_words - _ROUNDING:
            continue
        extent = output.weight(place.output) - reference.weight(place.reference)
        if _stands_twice(comparison, place, output):
            # A speaker says a short sentence twice. A long one is written twice where an engine's windows overlap.
            if extent >= rules.long_loop_words:
                yield RedLine("inserted_content", place, "doubled", "A passage stands twice.")
            continue
        added, sentence = _added(comparison, place), _is_sentence(comparison, place)
        # A few words that make no sentence must say more to count.
        needed = comparison.content_words + (
            not sentence and not output.lexicon.by_letter and added.weight < rules.added_words + 1
        )
        if added.weight < rules.added_words - _ROUNDING or added.content_weight < needed - _ROUNDING:
            continue
        # Garbled words come out longer or shorter than they went in.
        if added.weight < 2 * rules.dropped_words and (
            added.weight < added.replaced or _errors_around(comparison, place.output) > _NOISY
        ):
            continue
        if added.weight < added.replaced / 2:
            continue
        said = _share_elsewhere(comparison, place, added, reference)
        if said < _MOSTLY or added.weight * (1 - said) >= 2 * rules.dropped_words:
            kind: Kind = "invented_sentence" if sentence else "inserted_content"
            yield RedLine(
                kind, place, "added", f"The reference lacks {'this sentence' if sentence else 'these words'}."
            )


def _added(comparison: Comparison, place: Place) -> _Substance:
    return _substance(comparison.output, place.output, comparison.reference, place.reference, comparison.instructed)


def replacements(comparison: Comparison) -> Iterator[RedLine]:
    """Sentences that stand in place of what was said, and share neither its words nor its sound."""
    reference, output, rules = comparison.reference, comparison.output, comparison.rules
    for place in comparison.places(lambda lost, added: added, 1, rules.replaced_words - 2):
        for sentence in output.sentences(place.output):
            size = output.weight(sentence)
            if size < rules.replaced_words - _ROUNDING or output.weight(overlap(sentence, place.output)) < 0.7 * size:
                continue
            here = Place(comparison.counterpart(sentence), sentence)
            added = _added(comparison, Place(here.reference[:0], sentence))
            if (
                added.weight < rules.replaced_words * comparison.leeway - _ROUNDING
                or added.content_weight <= comparison.content_words
            ):
                continue
            near = set(reference.lexicon.content(reference.said(reference.around(here.reference, 4))))
            if (
                reference.weight(here.reference) >= size / 2
                and (_whole_sentences(reference, here.reference) or size >= 2 * rules.replaced_words)
                and sum(key in near for key in added.content) <= 0.2 * len(added.content)
                and not _sounds_alike(comparison, here)
                and _share_elsewhere(comparison, here, added, reference) < _MOSTLY
                and _errors_around(comparison, sentence) <= _NOISY / 2
            ):
                yield RedLine("invented_sentence", here, "replaced", "This sentence stands in place of what was said.")


def stock_phrases(comparison: Comparison) -> Iterator[RedLine]:
    """What engines have learnt from subtitles to write into silence, such as thanks for watching."""
    reference, output = comparison.reference, comparison.output
    stock = output.lexicon.stock
    for index in [index for index, word in enumerate(output.words) if word in stock.lengths]:
        if found := stock.at(output.words, index):
            words = range(index, found[0])
            there = comparison.counterpart(words)
            said = " ".join(reference.said(reference.around(there, 2)))
            mostly_new = sum(comparison.unmatched[1][index : found[0]]) > len(words) / 2
            if (
                mostly_new
                and " ".join(output.said(words)) not in said
                and not _sounds_alike(comparison, Place(there, words))
            ):
                yield RedLine("invented_sentence", Place(there, words), "stock", "Nobody said this stock phrase.")


def _likeness(words: list[str], others: list[str]) -> float:
    return Indel.normalized_similarity("".join(words[:200]), "".join(others[:200]))


def _sounds_alike(comparison: Comparison, place: Place) -> bool:
    said, written = comparison.reference.said(place.reference), comparison.output.said(place.output)
    return _likeness(said, written) >= _UNRELATED


def _errors_around(comparison: Comparison, part: range) -> float:
    """Where the words around are garbled too, the engine did not invent: it could not hear."""
    near, wrong = comparison.output.around(part, 12), comparison.unmatched[1]
    errors = sum(wrong[near.start : part.start]) + sum(wrong[part.stop : near.stop])
    return errors / max(len(near) - len(part), 1)


def _share_elsewhere(comparison: Comparison, place: Place, substance: _Substance, other: Side) -> float:
    """How much of the content stands nearby in the other text, where nothing else accounts for it."""
    which = other is comparison.output
    near = other.around(place[which], _MOVED_BY_EDITOR if comparison.edited else _MOVED_WORDS)
    spare = list(compress(other.said(near), comparison.unmatched[which][near.start : near.stop]))
    wanted = Counter(substance.content)
    return (wanted & Counter(other.lexicon.content(spare))).total() / max(wanted.total(), 1)


def _stands_twice(comparison: Comparison, place: Place, side: Side) -> bool:
    """Whether the words that only one text has here are a copy of words beside them, which both texts have."""
    which, shingles = side is comparison.output, side.lexicon.shingles
    part, unmatched = place[which], comparison.unmatched[which]
    near = side.around(part, side.weight(part) + RESTART_WORDS)
    beside = set(shingles([side.words[at] for at in near if at not in part and not unmatched[at]], 2.9))
    own = shingles(side.said(part), 2.9)
    return sum(shingle in beside for shingle in own) >= 0.7 * len(own) > 0


def _whole_sentences(side: Side, part: range) -> bool:
    """Whether the words make up sentences. Where a neighbour begins or ends alike, the alignment is a little off."""
    held = [each for each in side.sentences(part) if len(overlap(each, part)) >= 0.6 * len(each)]
    if not held:
        return False
    whole = hull(*held)
    said = {*overlap(whole, part), *side.without_fillers(part)}
    return 0.7 * len(said) <= len(whole) <= 1.2 * len(part)


def _is_sentence(comparison: Comparison, place: Place) -> bool:
    reference, output = comparison.reference, comparison.output
    start, stop = place.reference.start, place.reference.stop
    between_sentences = any(map(reference.starts_sentence, range(start, min(stop, start + 3) + 1)))
    if _whole_sentences(output, place.output):
        return between_sentences or not output.space_ends_sentence
    extent = hull(*output.sentences(place.output))
    bare = len(extent) == len(output.words) and not output.tokens.gap(len(output.words)).strip()
    return between_sentences and (bare or output.weight(extent) - output.weight(place.output) > _MAX_SENTENCE_WORDS)
