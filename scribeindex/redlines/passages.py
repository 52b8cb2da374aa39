"""Passages that only one text has: dropped passages, invented sentences and inserted content."""

from collections import Counter
from collections.abc import Iterator
from itertools import compress
from typing import NamedTuple

from rapidfuzz.distance import Indel

from scribeindex.redlines.comparison import Comparison, Place, RedLine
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
_CONTENT_SHARE = 0.5


class _Substance(NamedTuple):
    """What words say, fillers aside."""

    weight: float
    content: list[str]
    content_weight: float


def _substances(comparison: Comparison, place: Place) -> tuple[_Substance, _Substance]:
    sides = comparison.reference, comparison.output
    roles = [side.roles(part) for side, part in zip(sides, place, strict=True)]
    # "1984" is one word or five, so numbers count only where the other text has none.
    both_count = all("number" in each.values() for each in roles)
    found = []
    for side, role_of in zip(sides, roles, strict=True):
        words = [side.words[index] for index, role in role_of.items() if role == "word"]
        if side is comparison.output:
            words = [word for word in words if word not in comparison.instructed]
        numbers = sum(role == "number" != role_of.get(index - 1) for index, role in role_of.items()) * (not both_count)
        lexicon = side.lexicon
        weight, content = sum(map(lexicon.weights.__getitem__, words)), lexicon.content(words)
        each = weight / max(len(words), 1) * (_CONTENT_SHARE if lexicon.by_letter or not lexicon.common else 1)
        found.append(_Substance(weight + numbers, content, len(set(content)) * each + numbers))
    return found[0], found[1]


def dropped_passages(comparison: Comparison) -> Iterator[RedLine]:
    reference, rules = comparison.reference, comparison.rules
    whole = reference.reached[-1]
    least = min(rules.dropped_sentence_words, max(whole / 2, rules.added_words))
    for place in comparison.places(lambda lost, added: lost - 1.5 * added, 0.5, least / 2):
        if reference.weight(place.reference) - comparison.output.weight(place.output) < least:
            continue
        lost, added = _substances(comparison, place)
        size = lost.weight - added.weight
        needed = rules.dropped_words if size < whole / 2 and not _whole_sentences(reference, place.reference) else least
        if size < needed or lost.content_weight < rules.content_words:
            continue
        kept = _share_elsewhere(comparison, place, lost, comparison.output)
        if kept < _MOSTLY or size * (1 - kept) >= 2 * rules.dropped_words:
            message = f"{len(place.reference) - len(place.output)} words are missing."
            yield RedLine("dropped_passage", place, "dropped", message)


def additions(comparison: Comparison) -> Iterator[RedLine]:
    output, rules = comparison.output, comparison.rules
    for place in comparison.places(lambda lost, added: added - 1.5 * lost, 0.5, rules.added_words / 2):
        if output.weight(place.output) - comparison.reference.weight(place.reference) < rules.added_words:
            continue
        lost, added = _substances(comparison, place)
        size, sentence = added.weight - lost.weight, _is_sentence(comparison, place)
        content = added.content_weight - lost.content_weight
        # A few words that make no sentence must say more to count.
        needed = rules.content_words + (not sentence and size < rules.added_words + 2)
        if size < rules.added_words or content < needed or _sounds_alike(comparison, place):
            continue
        said = _share_elsewhere(comparison, place, added, comparison.reference)
        if said >= _MOSTLY and size * (1 - said) < 2 * rules.dropped_words:
            continue
        if _repeats_neighbour(output, place.output):
            if size >= rules.long_loop_words:
                yield RedLine("inserted_content", place, "doubled", "A passage stands twice.")
        elif sentence:
            yield RedLine("invented_sentence", place, "added", "Nobody said this sentence.")
        else:
            yield RedLine("inserted_content", place, "added", "Nobody said these words.")


def replacements(comparison: Comparison) -> Iterator[RedLine]:
    """Sentences that stand in place of what was said, and share neither its words nor its sound."""
    reference, output, rules = comparison.reference, comparison.output, comparison.rules
    for place in comparison.places(lambda lost, added: added, 1, rules.replaced_words - 2):
        for sentence in output.sentences(place.output):
            size = output.weight(sentence)
            if size < rules.replaced_words or output.weight(overlap(sentence, place.output)) < 0.7 * size:
                continue
            here = Place(comparison.counterpart(sentence), sentence)
            lost, added = _substances(comparison, here)
            if min(lost.weight, added.weight) < rules.replaced_words - 1 or added.content_weight <= rules.content_words:
                continue
            near = set(reference.lexicon.content(reference.said(reference.around(here.reference, 4))))
            new = sum(key not in near for key in added.content) / max(len(added.content), 1)
            if (
                new >= 0.8
                and _likeness(comparison, here) < _UNRELATED
                and _share_elsewhere(comparison, here, added, reference) < _MOSTLY
                and _sound_around(comparison, sentence)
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


def _likeness(comparison: Comparison, place: Place) -> float:
    said, written = comparison.reference.said(place.reference), comparison.output.said(place.output)
    return Indel.normalized_similarity("".join(said)[:1000], "".join(written)[:1000])


def _sounds_alike(comparison: Comparison, place: Place) -> bool:
    """A long word that was heard as several short ones adds nothing."""
    said, written = comparison.reference.said(place.reference), comparison.output.said(place.output)
    return sum(map(len, written)) <= 1.6 * sum(map(len, said)) and _likeness(comparison, place) >= _UNRELATED


def _sound_around(comparison: Comparison, sentence: range) -> bool:
    """Where the words around are garbled too, the engine did not invent: it could not hear."""
    near, wrong = comparison.output.around(sentence, 12), comparison.unmatched[1]
    errors = sum(wrong[near.start : sentence.start]) + sum(wrong[sentence.stop : near.stop])
    return errors <= 0.3 * (len(near) - len(sentence))


def _share_elsewhere(comparison: Comparison, place: Place, substance: _Substance, other: Side) -> float:
    """How much of the content stands nearby in the other text, where nothing else accounts for it."""
    which = other is comparison.output
    near = other.around(place[which], _MOVED_BY_EDITOR if comparison.edited else _MOVED_WORDS)
    spare = list(compress(other.said(near), comparison.unmatched[which][near.start : near.stop]))
    wanted = Counter(substance.content)
    return (wanted & Counter(other.lexicon.content(spare))).total() / max(wanted.total(), 1)


def _repeats_neighbour(side: Side, part: range) -> bool:
    """A speaker who starts over says the same words again, and a tidy transcript has them once."""
    near, shingles = side.around(part, side.weight(part) + 4), side.lexicon.shingles
    beside = {*shingles(side.words[near.start : part.start], 1.9), *shingles(side.words[part.stop : near.stop], 1.9)}
    own = shingles(side.said(part), 1.9)
    return sum(shingle in beside for shingle in own) >= _MOSTLY * len(own) > 0


def _whole_sentences(side: Side, part: range) -> bool:
    """Whether most of the words make up sentences. The alignment may be a word or two off at either end."""
    sentences = side.sentences(side.around(part, 1))
    held = [each for each in sentences if len(overlap(each, part)) >= 0.7 * len(each)]
    return bool(held) and len(overlap(hull(*held), part)) >= 0.7 * len(part)


def _is_sentence(comparison: Comparison, place: Place) -> bool:
    reference, output = comparison.reference, comparison.output
    start, stop = place.reference.start, place.reference.stop
    between_sentences = any(map(reference.starts_sentence, range(start, min(stop, start + 3) + 1)))
    if _whole_sentences(output, place.output):
        return between_sentences or not output.lexicon.space_ends_sentence
    extent = hull(*output.sentences(place.output))
    bare = len(extent) == len(output.words) and not output.tokens.gap(len(output.words)).strip()
    return between_sentences and (bare or output.weight(extent) - output.weight(place.output) > _MAX_SENTENCE_WORDS)
