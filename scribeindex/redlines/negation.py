"""Flipped negations: the same statement in both texts, denied in one and affirmed in the other."""

import re
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from rapidfuzz.distance import Indel

from scribeindex.redlines.comparison import Comparison, Place, RedLine
from scribeindex.redlines.loops import in_tokens, said_again
from scribeindex.redlines.side import Side, hull, overlap

# In a longer change, more has happened than a flip.
_MAX_CHANGE = 4.5
# A negation that stands within this many words in the other text has only moved.
_NEAR = 5
_MAX_ANSWER = 3
_CONTEXT = 4
_ALIKE = 0.6
_MAX_REWORDED = 2
_RUN_TOGETHER = 0.85
_ONE_WORD = 0.75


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
        if max(reference.weight(place.reference), output.weight(place.output)) > 2 * _MAX_CHANGE:
            continue
        if _answers_differ(ours, theirs):
            line = RedLine("flipped_negation", place, "answer", "A no became a yes.")
        elif _answers_differ(theirs, ours):
            line = RedLine("flipped_negation", place, "answer", "A yes became a no.")
        elif _denies_alone(ours, theirs, comparison.edited):
            line = RedLine("flipped_negation", place, "lost", "A negation is lost.")
        elif _denies_alone(theirs, ours, comparison.edited):
            line = RedLine("flipped_negation", place, "added", "A negation is added.")
        else:
            continue
        if _is_anchored(ours, theirs) and not _is_instructed(comparison, place):
            yield line


def _is_instructed(comparison: Comparison, place: Place) -> bool:
    (ours, theirs), instructed = place, comparison.instructed
    if any(index in comparison.reference.optional for index in range(ours.start - 1, ours.stop + 1)):
        return True
    return len(theirs) > 1 and all(word in instructed for word in comparison.output.said(theirs))


def _is_anchored(*views: _View) -> bool:
    """Whether the change is small, and the words around it agree, so that both texts speak of the same thing."""
    if any(len(_said_once(side, part)) > in_tokens(side, _MAX_CHANGE) + 1 for side, part, _ in views):
        return False
    errors = sorted(map(_errors_around, views))
    return errors[0] <= 0.3 and errors[1] <= 0.5


def _errors_around(view: _View) -> float:
    """The share of the nearby words that differ too. The two halves of "ne … pas" do not count against each other."""
    side, part, unmatched = view
    near = side.around(part, _CONTEXT)
    wrong = [at for at in near if unmatched[at] and at not in part and side.words[at] not in side.lexicon.partners]
    return len(wrong and set(wrong).intersection(_words(side, near))) / max(len(near) - len(part), 1)


def _answers(side: Side, part: range) -> set[bool]:
    return {answer for _, answer in side.find(side.lexicon.answers, part)}


def _answers_differ(no: _View, yes: _View) -> bool:
    for (side, part, _), answer in ((yes, True), (no, False)):
        if not 0 < side.weight(part) <= _MAX_ANSWER or _answers(side, part) != {answer} or _words(side, part):
            return False
        if _answers(side, turn := _turn(side, part)) != {answer}:
            return False
        # "Yeah, not really" is a no.
        following = side.find(side.lexicon.negations, range(turn.stop, side.around(turn, 1).stop))
        if answer and any(negates for _, negates in following):
            return False
    return True


def _turn(side: Side, part: range) -> range:
    """The change with the fillers and answers next to it: "yeah, no" says neither."""
    near = side.around(part, 2)
    roles, (start, stop) = side.roles(near), (part.start, part.stop)
    while roles.get(start - 1) == "filler":
        start -= 1
    while roles.get(stop) == "filler":
        stop += 1
    return range(start, stop)


def _words(side: Side, part: range) -> list[int]:
    return [index for index, role in side.roles(part).items() if role != "filler"]


def _said_once(side: Side, part: range) -> list[int]:
    again = said_again(side, part) if len(part) > 2 else ()
    return [index for index in _words(side, part) if index not in again]


def _negations(side: Side, part: range) -> list[range]:
    """Words of negation, whatever they do in the sentence."""
    lexicon, found, idioms = side.lexicon, [], set[int]()
    for phrase, negates in side.find(lexicon.negations, part):
        idioms.update(phrase)
        found += [phrase] * negates
    return found + [range(at, at + 1) for at in part if at not in idioms and lexicon.affirmatives[side.words[at]]]


def _denies_alone(view: _View, other: _View, edited: bool) -> bool:
    side, part, _ = view
    if not any(map(side.lexicon.may_negate.__getitem__, side.said(part))):
        return False
    cues = [cue for cue in _negations(side, part) if _negates(side, cue, other)]
    if not cues or any(_only_answers(view, cue, other) for cue in cues) or _ends_answer(view, other):
        return False
    repeats = len(part) > len(cues[0]) and not side.lexicon.by_letter and cues[0].start in said_again(side, part)
    if repeats or any(map(side.starts_sentence, part[1:])):
        return False
    # A negation of several tokens may have changed in part only.
    extent, across = hull(part, *cues), other.part
    start, stop = across.start - (part.start - extent.start), across.stop + extent.stop - part.stop
    if _negations(other.side, overlap(range(start, stop), range(len(other.side.words)))):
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
    return not any(_is_stumble(view, cue) for cue in cues) and _keeps_the_rest(view, cues, other)


def _ends_answer(view: _View, other: _View) -> bool:
    """Both "No, not really" and "No" deny."""
    return view.side.pauses_before(view.part.stop) and False in _answers(other.side, _turn(other.side, other.part))


def _in_one_sentence(view: _View, cue: range) -> bool:
    return not any(map(view.side.starts_sentence, range(cue.start + 1, view.part.start + 1)))


def _negates(side: Side, cue: range, other: _View) -> bool:
    """Many words look negated. One is, if the other text has the same word without the affix."""
    if tuple(side.said(cue)) in side.lexicon.negations.meanings:
        return True
    forms, others = side.lexicon.affirmatives[side.words[cue.start]], other.side.said(other.part)
    return any(not form or any(re.fullmatch(form, each) for each in others) for form in forms)


def _only_answers(view: _View, cue: range, other: _View) -> bool:
    """A "no" that stands alone answers, or fills a pause. It negates nothing in the sentence."""
    side, part, _ = view
    for answer, is_yes in side.find(side.lexicon.answers, cue):
        if is_yes or cue.start != answer.start or (len(answer) > len(cue) and answer.stop > part.stop):
            continue
        if side.pauses_before(answer.stop):
            return side.pauses_before(answer.start) or side.lexicon.negation_leads
        following = range(answer.stop, answer.stop + 1)
        if False in _answers(side, following):
            return True
        # Without punctuation of its own, it is told by the other text's, and by a filler that follows.
        if other.side.pauses_before(other.part.stop) and not _words(side, following):
            return not any(map(side.pauses_before, side.around(answer, 2 * _CONTEXT)[1:]))
    return False


def _is_stumble(view: _View, cue: range) -> bool:
    """In "not, not really" and "I don't, I don't know" a negation is still there. "I don't, I think" broke off."""
    side, part, unmatched = view
    lexicon, words, near = side.lexicon, side.words, side.around(cue, _CONTEXT)
    for at in near:
        if at in part or unmatched[at] or (words[at],) not in lexicon.negations.meanings:
            continue
        first, second = sorted((cue.start, at))
        beside = {*words[max(first - 4, 0) : first], *words[second + 1 : second + 5], *lexicon.partners}
        between = range(first + 1, second)
        if not lexicon.by_letter and beside.issuperset(words[index] for index in _words(side, between)):
            return True
        if not between:
            return True
    before = [word for word in words[max(cue.start - 3, 0) : cue.start] if word not in lexicon.partners]
    return lexicon.negation_leads and not lexicon.by_letter and before[-1:] == [side.tokens.word(cue.stop)]


def _keeps_the_rest(view: _View, cues: list[range], other: _View) -> bool:
    """Where the statement went along with its negation, it is lost or garbled, and not turned round."""
    (side, part, _), lexicon = view, view.side.lexicon
    # A negation that is run together with its neighbour is still there.
    said, written = "".join(side.said(part)), "".join(other.side.said(other.part))
    if "".join(side.said(cues[0])) in written and Indel.normalized_similarity(said, written) >= _RUN_TOGETHER:
        return False
    # So is a contraction that is misspelt, such as "couln't".
    if (ending := side.written(cues[0])[-3:])[1:2] in ("'", "’") and ending in other.side.written(other.part):
        return False
    ours = Counter(side.words[at] for at in _said_once(side, part) if not any(at in cue for cue in cues))
    theirs = Counter(other.side.words[at] for at in _said_once(other.side, other.part))
    lost, added = ([*(one - two).elements()] for one, two in ((ours, theirs), (theirs, ours)))
    helped = any(word in lexicon.partners for word in lost)
    lost, added = ([word for word in words if word not in lexicon.partners] for words in (lost, added))
    size = sum(map(lexicon.weights.__getitem__, lost))
    exact = not _errors_around(view)
    last = cues[-1]
    trails = side.pauses_before(last.stop) or (
        side.pauses_before(part.stop) and not _words(side, range(last.stop, max(last.stop, part.stop)))
    )
    if trails and lexicon.negation_leads and not lexicon.affirmatives[side.words[last.start]]:
        # With nothing after it to negate, it counts only where both texts end a sentence: "I did." and "I didn't."
        ends = side.starts_sentence(part.stop) and other.side.starts_sentence(other.part.stop)
        return ends and exact and size < _ONE_WORD and len(added) <= 1 and not side.pauses_before(part.start)
    if size < _ONE_WORD:
        swapped = len(added) == 1 and exact and not helped
        return lexicon.by_letter or swapped or (not added and len(other.part) <= len(part) + 1)
    kept = Indel.normalized_similarity("".join(lost), "".join(added))
    # In "no pain" and "notain", the negation is part of a misheard word.
    if (
        Indel.normalized_similarity(said, written) > max(kept, _ALIKE)
        and not helped
        and not lexicon.affirmatives[side.words[last.start]]
    ):
        return False
    # A verb may look quite different without its helper, as in "did not go" and "went".
    if len(lost) == len(added) == 1 and exact:
        return True
    return kept >= _ALIKE and (lexicon.by_letter or max(len(added), len(lost)) <= _MAX_REWORDED)
