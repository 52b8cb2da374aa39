"""Flipped negations: the same statement in both texts, denied in one and affirmed in the other."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from rapidfuzz.distance import Indel

from scribeindex.redlines.comparison import Comparison, Place, RedLine
from scribeindex.redlines.side import Side, hull, overlap

# In a longer change, more has happened than a flip.
_MAX_CHANGE = 4.5
# A negation that stands within this many words in the other text has only moved.
_NEAR = 5
_CONTEXT = 4
_ALIKE = 0.5


class _View(NamedTuple):
    """A change as it looks in one of the texts."""

    side: Side
    part: range
    unmatched: bytearray


def flipped_negations(comparison: Comparison) -> Iterator[RedLine]:
    reference, output = comparison.reference, comparison.output
    may_negate = reference.lexicon.may_negate.__getitem__
    for _, start, stop, first, last in comparison.changes:
        if not any(map(may_negate, reference.words[start:stop] + output.words[first:last])):
            continue
        place = Place(range(start, stop), range(first, last))
        ours, theirs = map(_View, (reference, output), place, comparison.unmatched)
        if not (_is_anchored(ours) and _is_anchored(theirs)) or _is_instructed(comparison, place):
            continue
        if _answers_differ(ours, theirs):
            yield RedLine("flipped_negation", place, "answer", "A no became a yes.")
        elif _answers_differ(theirs, ours):
            yield RedLine("flipped_negation", place, "answer", "A yes became a no.")
        elif _denies_alone(ours, theirs, comparison.edited):
            yield RedLine("flipped_negation", place, "lost", "A negation is lost.")
        elif _denies_alone(theirs, ours, comparison.edited):
            yield RedLine("flipped_negation", place, "added", "A negation is added.")


def _is_instructed(comparison: Comparison, place: Place) -> bool:
    optional = comparison.reference.optional
    return any(index in optional for index in range(place.reference.start - 1, place.reference.stop + 1)) or any(
        word in comparison.instructed for word in comparison.output.said(place.output)
    )


def _is_anchored(view: _View) -> bool:
    """Whether the change is small, and the words around it agree, so that both texts speak of the same thing."""
    side, part, unmatched = view
    near = side.around(part, _CONTEXT)
    errors = sum(unmatched[near.start : near.stop]) - len(part)
    return side.weight(part) <= _MAX_CHANGE and errors <= 0.34 * (len(near) - len(part))


def _answers(side: Side, part: range) -> set[bool]:
    return {answer for _, answer in side.find(side.lexicon.answers, part)}


def _answers_differ(no: _View, yes: _View) -> bool:
    return all(
        _answers(side, part) == {answer} == _answers(side, _turn(side, part)) and _rest(side, part) <= 1
        for (side, part, _), answer in ((no, False), (yes, True))
    )


def _turn(side: Side, part: range) -> range:
    """The change with the fillers and answers next to it: "yeah, no" says neither."""
    near = side.around(part, 2)
    roles, (start, stop) = side.roles(near), (part.start, part.stop)
    while roles.get(start - 1) == "filler":
        start -= 1
    while roles.get(stop) == "filler":
        stop += 1
    return range(start, stop)


def _rest(side: Side, part: range) -> float:
    return sum(side.weight(range(index, index + 1)) for index, role in side.roles(part).items() if role != "filler")


def _negations(side: Side, part: range) -> list[range]:
    """Words of negation, whatever they do in the sentence."""
    lexicon, found, idioms = side.lexicon, [], set[int]()
    for phrase, negates in side.find(lexicon.negations, part):
        idioms.update(phrase)
        found += [phrase] * negates
    return found + [range(at, at + 1) for at in part if at not in idioms and lexicon.affirmatives[side.words[at]]]


def _denies_alone(view: _View, other: _View, edited: bool) -> bool:
    side, part, _ = view
    cues = [cue for cue in _negations(side, part) if _negates(view, cue, other)]
    if not cues or _negations(other.side, other.part):
        return False
    near, there = side.around(part, _NEAR), other.side.around(other.part, _NEAR)
    if edited and (sentences := other.side.sentences(other.side.around(other.part, 1))):
        # An editor joins "no fever, no cough" under one negation, or finds a word that holds it.
        there = hull(there, overlap(hull(*sentences), other.side.around(other.part, 4 * _NEAR)))
    negative = side.lexicon.negative_words
    if any(other.unmatched[at] and other.side.words[at] in negative for at in there):
        return False
    theirs = _negations(other.side, there)
    if any(other.unmatched[cue.start] for cue in theirs) and len(theirs) >= len(_negations(side, near)):
        return False
    if edited and any(cue.start < other.part.start and _in_one_sentence(other, cue) for cue in theirs):
        return False
    return not any(_is_said_again(side, cue) for cue in cues) and _keeps_the_rest(view, cues, other)


def _in_one_sentence(view: _View, cue: range) -> bool:
    return not any(map(view.side.starts_sentence, range(cue.start + 1, view.part.start + 1)))


def _negates(view: _View, cue: range, other: _View) -> bool:
    side, part, _ = view
    word, lexicon = side.words[cue.start], side.lexicon
    if tuple(side.said(cue)) not in lexicon.negations.meanings:
        others = other.side.said(other.part)
        # Many words look negated. One is, if the other text has the same word without the affix.
        forms = lexicon.affirmatives[word]
        return any(not form or any(re.fullmatch(form, each) for each in others) for form in forms)
    # A "no" that stands alone answers, or only fills a pause. It negates nothing in the sentence.
    answers = [phrase for phrase, answer in side.find(lexicon.answers, cue) if not answer]
    alone = any(overlap(each, part) == each and side.pauses_before(each.stop) for each in answers)
    return not (alone and (side.pauses_before(cue.start) or lexicon.negation_leads))


def _is_said_again(side: Side, cue: range) -> bool:
    """In "not, not really" and "I don't, I don't know", the speaker stumbled and the negation is still there."""
    for again in _negations(side, side.around(cue, _CONTEXT)):
        if again == cue or side.said(again) != side.said(cue):
            continue
        first, second = sorted((cue, again), key=lambda each: each.start)
        between = [side.words[at] for at, role in side.roles(range(first.stop, second.start)).items() if role == "word"]
        beside = {*side.words[max(first.start - 4, 0) : first.start], *side.words[second.stop : second.stop + 4]}
        if beside.issuperset(between):
            return True
    return False


def _keeps_the_rest(view: _View, cues: list[range], other: _View) -> bool:
    """Where the statement went along with its negation, it is lost or garbled, and not turned round."""
    lexicon = view.side.lexicon
    ours, theirs = (
        [
            side.words[at]
            for at, role in side.roles(part).items()
            if role != "filler" and side.words[at] not in lexicon.partners and not any(at in cue for cue in own)
        ]
        for (side, part, _), own in ((view, cues), (other, []))
    )
    if "".join(view.side.said(view.part)) == "".join(other.side.said(other.part)):
        return False
    lost, added = (sum(map(lexicon.weights.__getitem__, words)) for words in (ours, theirs))
    if lost < 1:
        return added <= 3
    return bool(theirs) and (
        len(ours) == len(theirs) == 1 or Indel.normalized_similarity("".join(ours), "".join(theirs)) >= _ALIKE
    )
