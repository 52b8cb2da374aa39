"""Flipped negations: the same statement in both texts, denied in one and affirmed in the other."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import groupby

from rapidfuzz.distance import Indel, Prefix

from scribeindex.redlines.answers import answers_differ, denies_heading, ends_answer, only_answers
from scribeindex.redlines.comparison import AlignedTexts, ChangeView, RedLine, Region
from scribeindex.redlines.loops import in_tokens, said_again
from scribeindex.redlines.side import WeightedText, hull, overlap

# In a longer change, more has happened than a flip.
_MAX_CHANGE = 4.5
# A negation that stands within this many words in the other text has only moved.
_NEAR = 5
_CONTEXT = 4
_ALIKE = 0.6
_MAX_REWORDED = 2
_RUN_TOGETHER = 0.85
_ONE_WORD = 0.75
_MESSAGES = {
    "no-to-yes": "A no became a yes.",
    "yes-to-no": "A yes became a no.",
    "lost": "A negation is lost.",
    "added": "A negation is added.",
}


def flipped_negations(comparison: AlignedTexts) -> Iterator[RedLine]:
    """Find small changes, in otherwise matching context, that add or remove a negation or swap yes and no."""
    reference, output = comparison.reference, comparison.output
    may_negate = reference.lexicon.may_negate.__getitem__
    previous = None
    for _, start, stop, first, last in comparison.changes:
        if not any(map(may_negate, reference.words[start:stop] + output.words[first:last])):
            continue
        place = Region(range(start, stop), range(first, last))
        said, heard = map(ChangeView, (reference, output), place, comparison.unmatched)
        if max(reference.weight(place.reference), output.weight(place.output)) > 2 * _MAX_CHANGE:
            continue
        rule = _flip(said, heard, comparison.edited)
        if rule and _is_anchored(said, heard) and not _is_instructed(comparison, place):
            line = RedLine("flipped_negation", place, rule, _MESSAGES[rule])
            if not (previous and _in_one_clause(reference, previous, line)):
                yield line
            previous = line


def _flip(said: ChangeView, heard: ChangeView, edited: bool) -> str | None:
    """The kind of flip that a change is, as a key of `_MESSAGES`, or None."""
    if answers_differ(said, heard):
        return "no-to-yes"
    if answers_differ(heard, said):
        return "yes-to-no"
    if _denies_alone(said, heard, edited) and not _joins_list(heard, edited):
        return "lost"
    # An editor may also give each item of a list its own negation.
    splits_list = edited and heard.side.pauses_before(heard.part.start) and _joins_list(said, edited)
    return "added" if _denies_alone(heard, said, edited) and not splits_list else None


def _in_one_clause(reference: WeightedText, first: RedLine, second: RedLine) -> bool:
    """Whether two flips are one negation of two words, as in "non ho mai"."""
    between = range(first.place.reference.stop, second.place.reference.start)
    pauses = any(map(reference.pauses_before, range(between.start, between.stop + 1)))
    return first.rule == second.rule and reference.weight(between) <= _CONTEXT and not pauses


def _is_instructed(comparison: AlignedTexts, place: Region) -> bool:
    (said, heard), instructed = place, comparison.instructed
    if any(index in comparison.reference.optional for index in range(said.start - 1, said.stop + 1)):
        return True
    return len(heard) > 1 and all(word in instructed for word in comparison.output.said(heard))


def _is_anchored(*views: ChangeView) -> bool:
    """Whether the change is small, and the words around it agree, so that both texts speak of the same thing."""
    if any(len(_said_once(side, part)) > in_tokens(side, _MAX_CHANGE) + 1 for side, part, _ in views):
        return False
    errors = sorted(map(_errors_around, views))
    return errors[0] <= 0.3 and errors[1] <= 0.5


def _errors_around(view: ChangeView) -> float:
    """The share of the nearby words that differ too. The two halves of "ne … pas" do not count against each other."""
    side, part, unmatched = view
    near = side.around(part, _CONTEXT)
    wrong = [at for at in near if unmatched[at] and at not in part and side.words[at] not in side.lexicon.partners]
    return len(set(wrong).intersection(side.without_fillers(near))) / max(len(near) - len(part), 1)


def _said_once(side: WeightedText, part: range) -> list[int]:
    again = said_again(side, part) if len(part) > 2 else ()
    return [index for index in side.without_fillers(part) if index not in again]


def _negations(side: WeightedText, part: range) -> list[range]:
    """The negation cues in a range, including words with a negating affix, whether or not they negate here."""
    lexicon, found, idioms = side.lexicon, [], set[int]()
    for phrase, negates in side.negations(part):
        idioms.update(phrase)
        if negates:
            found.append(phrase)
    words = (at for at in part if at not in idioms)
    return found + [
        range(at, at + 1) for at in words if lexicon.negators.affirmatives[side.words[at]] or _completes(side, at)
    ]


def _completes(side: WeightedText, index: int) -> bool:
    """Whether a word ends a negation: "plus" does in "je ne travaille plus", and not in "je ne veux pas plus"."""
    if first := side.lexicon.second_halves.get(side.words[index]):
        for at in reversed(range(max(index - _CONTEXT, 0), index)):
            if side.words[at] in side.lexicon.negators.words:
                break
            if re.fullmatch(first, side.tokens.written(at), re.IGNORECASE):
                return True
    return False


def _denies_alone(view: ChangeView, other: ChangeView, edited: bool) -> bool:
    """Whether this text negates here and the other does not, while the rest of the statement stays."""
    side, part, _ = view
    if not any(map(side.lexicon.may_negate.__getitem__, side.said(part))):
        return False
    cues = [cue for cue in _negations(side, part) if _negates(side, cue, other)]
    if not cues or any(only_answers(view, cue, other) for cue in cues) or ends_answer(view, other):
        return False
    repeats = len(part) > len(cues[0]) and not side.lexicon.by_letter and cues[0].start in said_again(side, part)
    if repeats or any(map(side.starts_sentence, part[1:])):
        return False
    if _denies_too(view, hull(part, *cues), other, edited):
        return False
    if any(_is_stumble(view, cue) or _is_misspelt(view, cue, other) for cue in cues):
        return False
    return _keeps_the_rest(view, cues, other, edited)


def _denies_too(view: ChangeView, extent: range, other: ChangeView, edited: bool) -> bool:
    """Whether the other text has a negation of its own at this place, or near it where this one has none."""
    (side, part, _), across, lexicon = view, other.part, view.side.lexicon
    # A negation of several tokens may have changed in part only.
    start, stop = across.start - (part.start - extent.start), across.stop + extent.stop - part.stop
    if _negations(other.side, overlap(range(start, stop), range(len(other.side.words)))):
        return True
    if not lexicon.by_letter and not lexicon.negators.words.isdisjoint(other.side.said(across)):
        return True
    there = other.side.around(across, _NEAR)
    if edited and (sentences := other.side.sentences(other.side.around(across, 1))):
        # An editor may move the negation within its sentence, or find a word that holds it.
        there = hull(there, overlap(hull(*sentences), other.side.around(across, 4 * _NEAR)))
    changed = [at for at in there if other.unmatched[at]]
    if any(other.side.words[at] in lexicon.negative_words or denies_heading(other.side, at) for at in changed):
        return True
    # Without an editor, only a word in the negation's own place can stand for it.
    new = [at for at in (changed if edited else across) if not _is_left_of(view, other.side.words[at])]
    if any(lexicon.negators.implies_negation(other.side, run, edited) for run in _runs(new)):
        return True
    other_cues, own_cues = _negations(other.side, there), _negations(side, side.around(part, _NEAR))
    return len(other_cues) >= len(own_cues) and any(other.unmatched[cue.start] for cue in other_cues)


def _is_left_of(view: ChangeView, word: str) -> bool:
    """Whether a word is what remains without the negation: "stable" of "unstable", or "wore" of "did not wear"."""
    side, part, _ = view
    return any(each.endswith(word) or side.lexicon.negators.are_one_word(each, word) for each in side.said(part))


def _runs(indices: list[int]) -> Iterator[range]:
    for _, run in groupby(enumerate(indices), key=lambda each: each[1] - each[0]):
        members = [index for _, index in run]
        yield range(members[0], members[-1] + 1)


def _joins_list(view: ChangeView, edited: bool) -> bool:
    """Whether an earlier negation covers this place, as in "no fever, cough or rash". An editor gets a wider scope."""
    side, start = view.side, view.part.start
    if not edited and not side.pauses_before(start):
        return False
    before = range(side.around(view.part, 3 * _NEAR if edited else 2).start, start)
    cues = (cue for cue, negates in side.negations(before) if negates)
    return any(
        not side.pauses_before(cue.stop) and not any(map(side.starts_sentence, range(cue.stop, start + 1)))
        for cue in cues
    )


def _negates(side: WeightedText, cue: range, other: ChangeView) -> bool:
    """Whether a cue really negates. A word with a negating affix does if the other text has it without the affix."""
    if (cue, True) in side.negations(cue) or _completes(side, cue.start):
        return True
    forms, others = side.lexicon.negators.affirmatives[side.words[cue.start]], other.side.said(other.part)
    return any(not form or any(re.fullmatch(form, each) for each in others) for form in forms)


def _is_stumble(view: ChangeView, cue: range) -> bool:
    """Whether the cue is a disfluency: repeated as in "not, not really", or broken off as in "I don't, I think"."""
    side, part, unmatched = view
    lexicon, words, near = side.lexicon, side.words, side.around(cue, _CONTEXT)
    for at in near:
        if at in part or unmatched[at] or words[at] not in lexicon.negators.words:
            continue
        if words[at] != words[cue.start] and lexicon.negators.is_predicate(words[at]):
            continue
        first, second = sorted((cue.start, at))
        between = range(first + 1, second)
        # A "no" that answers by itself holds nothing for words further off, nor for the sentence before it.
        answers = words[at] != words[cue.start] and (words[at],) in lexicon.negators.answers
        if answers and (between or (at == second and side.starts_sentence(at))):
            continue
        said = {words[index] for index in side.without_fillers(between)} - lexicon.partners
        # Where the repeated words stay and only their negation goes, they now say the opposite.
        repeated = len(part) > len(cue) and said <= {*words[max(first - 4, 0) : first], *words[second + 1 : second + 5]}
        if not between or (not lexicon.by_letter and (not said or repeated)):
            return True
    before = [word for word in words[max(cue.start - 3, 0) : cue.start] if word not in lexicon.partners]
    after = words[cue.stop : cue.stop + 2]
    starts_over = bool(after) and (before[-1:] == after[:1] or before[-2:] == after)
    return starts_over and lexicon.negation_leads and not lexicon.by_letter


def _is_misspelt(view: ChangeView, cue: range, other: ChangeView) -> bool:
    """Whether the other text has the negation after all, run together with a neighbour or misspelt as "couln't"."""
    side, written = view.side, other.side.written(other.part)
    if "".join(side.said(cue)) in "".join(other.side.said(other.part)) and _likeness(view, other) >= _RUN_TOGETHER:
        return True
    ending = side.written(cue)[-3:]
    return ending[1:2] in ("'", "’") and ending in written


def _likeness(*views: ChangeView) -> float:
    return Indel.normalized_similarity(*("".join(side.said(part)) for side, part, _ in views))


def _keeps_the_rest(view: ChangeView, cues: list[range], other: ChangeView, edited: bool) -> bool:
    """Whether the statement survives without its negation. If not, it is lost or garbled, and not flipped."""
    (side, part, _), lexicon = view, view.side.lexicon
    # A stumble may go along with the negation, unless other words take their place.
    rest = side.without_fillers(part) if other.part else _said_once(side, part)
    own_words = Counter(side.words[at] for at in rest if not any(at in cue for cue in cues))
    other_words = Counter(other.side.words[at] for at in _said_once(other.side, other.part))
    lost, added = ([*(one - two).elements()] for one, two in ((own_words, other_words), (other_words, own_words)))
    added = [word for word in added if word not in side.said(side.around(part, 2))]
    helped = any(word in lexicon.partners for word in lost)
    lost, added = ([word for word in words if word not in lexicon.partners] for words in (lost, added))
    size = sum(map(lexicon.weights.__getitem__, lost))
    exact = not _errors_around(view)
    last = cues[-1]
    affixed = bool(lexicon.negators.affirmatives[side.words[last.start]])
    trails = side.pauses_before(last.stop) or (
        side.pauses_before(part.stop) and not side.without_fillers(range(last.stop, max(last.stop, part.stop)))
    )
    is_predicate = len(part) == len(added) == 1 and lexicon.negators.is_predicate(side.words[last.start])
    if trails and lexicon.negation_leads and not affixed and not is_predicate:
        # With nothing after it, it counts only where both texts end a clause: "If you do," and "If you don't,".
        ends = side.pauses_before(part.stop) and other.side.pauses_before(other.part.stop)
        attached = part.start > 0 and not side.tokens.gap(part.start).strip()
        return ends and attached and exact and size < _ONE_WORD and len(added) <= side.starts_sentence(part.stop)
    if size < _ONE_WORD:
        swapped = len(added) == 1 and exact and not helped
        return lexicon.by_letter or swapped or (not added and len(other.part) <= len(part) + 1)
    kept = Indel.normalized_similarity("".join(lost), "".join(added))
    # In "no pain" and "notain", the negation is part of a misheard word.
    if _likeness(view, other) > max(kept, _ALIKE) and not helped and not affixed:
        return False
    # A verb may look quite different without its helper, as in "did not go" and "went".
    if len(lost) == len(added) == len(other.part) == 1 and exact:
        # An editor may also write "sad" for "not happy".
        return not edited or lexicon.negators.are_one_word(*lost, *added) or kept >= _ALIKE
    # A negation may govern the case of several words: "не было своей квартиры", "была своя квартира".
    inflected = len(lost) == len(added) and all(map(_shares_stem, lost, added))
    return kept >= _ALIKE and (lexicon.by_letter or inflected or max(len(added), len(lost)) <= _MAX_REWORDED)


def _shares_stem(word: str, other: str) -> bool:
    return Prefix.similarity(word, other) >= max(len(word) - 2, 3)
