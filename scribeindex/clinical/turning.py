"""Single words that reverse a sentence whose facts read the same: "insufficient", "after", a stray "not"."""

from bisect import bisect_left
from collections.abc import Collection, Iterator, Sequence

from scribeindex.clinical.differences import Difference, Mismatch
from scribeindex.clinical.fact import Fact
from scribeindex.clinical.reading import Reading
from scribeindex.clinical.sheet import Group
from scribeindex.text.alignment import Stretch

# "vor der Operation" and "nach dem Eingriff" differ in this many words.
_MAX_CHANGE = 3
# A word speaks of a fact that stands at most this many words away.
_REACH = 4


def turned_words(reading: Reading, groups: Sequence[Group], mismatches: Sequence[Mismatch]) -> list[Mismatch]:
    """Beyond the `mismatches` that are known."""
    found = list(_TurnedFacts(reading, groups, mismatches).find())
    if reading.verbatim and not reading.conversation:
        return [*found, *_stray_words(reading, [*mismatches, *found])]
    return found


class _TurnedFacts:
    """A word that is no fact itself makes the fact beside it false: "before dialysis", "raised by 5 mg"."""

    def __init__(self, reading: Reading, groups: Sequence[Group], mismatches: Sequence[Mismatch]) -> None:
        self._reading, self._groups = reading, groups
        self._wrong = {each.reference for each in mismatches if each.reference}

    def find(self) -> Iterator[Mismatch]:
        reading = self._reading
        swaps = [swap for change in reading.projection.changes for swap in self._swaps(change)]
        if not swaps:
            return
        told = {index for fact in self._wrong for words in fact.stretches() for index in words}
        stated = [(fact, group) for group in self._groups for fact in group.members if not fact.everyday]
        stated.sort(key=lambda each: each[0].sentence)
        for change, index, other in swaps:
            first = bisect_left(stated, index + 1, key=lambda each: each[0].sentence[1])
            last = bisect_left(stated, index + 1, key=lambda each: each[0].sentence[0])
            near = [each for each in stated[first:last] if _distance(each[0], index) <= _REACH]
            if index in told or not near:
                continue
            fact, group = min(near, key=lambda each: (each[0].kind != "drug", _distance(each[0], index)))
            if reading.verbatim or self._is_only_change(change, fact):
                lost = fact.required and len(group.members) == 1 and fact not in self._wrong
                self._wrong.add(fact)
                ours = _word_fact(reading.sheet.passage.tokens.words, range(index, index + 1), kind=fact.kind)
                theirs = _word_fact(reading.tokens.words, range(other, other + 1))
                yield Mismatch(ours, theirs, [], True, lost, turned=True)

    def _swaps(self, change: Stretch) -> Iterator[tuple[Stretch, int, int]]:
        _, start, stop, first, last = change
        if 0 < stop - start <= _MAX_CHANGE and 0 < last - first <= _MAX_CHANGE:
            ours, theirs = self._reading.sheet.passage.tokens, self._reading.tokens
            turns = self._reading.sheet.drafter.opposites.turns
            pairs = ((index, other) for index in range(start, stop) for other in range(first, last))
            for index, other in pairs:
                if turns(ours.words[index], theirs.words[other], ours.word(index + 1), theirs.word(other + 1)):
                    yield change, index, other
                    return

    def _is_only_change(self, change: Stretch, fact: Fact) -> bool:
        """In a reworded sentence, "A before B" may rightly have become "B after A"."""
        return self._reading.projection.changes_at(*fact.sentence) == [change]


def _distance(fact: Fact, index: int) -> int:
    return min(max(words.start - index, index - words.stop + 1, 0) for words in fact.stretches())


def _stray_words(reading: Reading, mismatches: Collection[Mismatch]) -> Iterator[Mismatch]:
    """In sentences in which no fact has changed."""
    sheet = reading.sheet
    reported = {index for each in mismatches if each.reference for index in range(*each.reference.sentence)}
    answered = {index for each in mismatches if each.output for index in range(*each.output.sentence)}
    denials = [
        {each.start: each for each in side.mentions if each.role == "negation" or each.absent}
        for side in (sheet, reading)
    ]
    articles = sheet.drafter.lexicon.cues.tokenise.numbers.articles
    for _, start, stop, first, last in reading.projection.changes:
        words, others = sheet.passage.tokens.words[start:stop], reading.tokens.words[first:last]
        if len(words) > 1 or len(others) > 1 or start in reported or first in answered:
            continue
        lost, added = denials[0].get(start) if words else None, denials[1].get(first) if others else None
        # A second "no" in a list may go, unless "a" takes its place.
        cue = None if lost and added else lost or added
        if cue and (not cue.used or not articles.isdisjoint(words + others)):
            differences = [Difference("polarity", "lost" if lost else "added")]
        elif words and others and sheet.drafter.opposites.are_everyday_opposites(words[0], others[0]):
            differences = []
        else:
            continue
        fact = _word_fact(sheet.passage.tokens.words, range(start, stop), bool(lost))
        output = _word_fact(reading.tokens.words, range(first, last), bool(added))
        yield Mismatch(fact, output, differences, True, False)


def _word_fact(words: list[str], place: range, negated: bool = False, kind: str = "term") -> Fact:
    span, word = (place.start, place.stop), "".join(words[place.start : place.stop])
    return Fact(kind, word, word, *span, negated, {}, span, ())
