"""From the word alignment to the passages that have to be read again.

Most changed words can be excused one by one. The others are spliced into the reference's sentences, so that
the output is read with the reference's punctuation, and only its own changed words can change a fact.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache, cached_property
from itertools import accumulate, product
from typing import NamedTuple

from scribeindex.clinical.passage import Passage, read_passage
from scribeindex.clinical.reference_facts import ReferenceFacts
from scribeindex.compare.outcomes import Excuse
from scribeindex.compare.spelling import Speller
from scribeindex.text.alignment import Alignment, Opcode
from scribeindex.text.sentences import Break
from scribeindex.text.tokens import Tokens

# How many words of each side may be one word, in the order in which they are tried.
_RUNS = sorted(product(range(1, 7), repeat=2), key=sum)
_RUNS = [
    (said_count, heard_count)
    for said_count, heard_count in _RUNS
    if min(said_count, heard_count) == 1 or max(said_count, heard_count) == 2
]
# In a longer change, words are not compared one by one.
_MAX_COMPARED = 12
# A word's partner is looked for this many words ahead.
_WINDOW = 3
# A unit has at most so many words: "Milligramm pro Deziliter".
_UNIT_WORDS = 3


class Splice(NamedTuple):
    """Words of the output in the place of the reference's words from `start` up to `stop`."""

    start: int
    stop: int
    words: tuple[str, ...]
    written: tuple[str, ...]
    # The output's own: in front of each word, and after the last.
    breaks: tuple[Break, ...]


@dataclass
class ChangedPassage:
    """Whole sentences of the reference, with the changes in them that no single word explains."""

    sentences: range
    changes: list[Opcode] = field(default_factory=list)


class Spliced(NamedTuple):
    """A passage of the reference with the output's changed words put in, and the origin of each word."""

    passage: Passage
    # For each word: its index in the reference, or None where it is the output's.
    sources: list[int | None]
    # For each splice, its words in `passage`.
    places: list[range]


class WordChanges:
    """The alignment's changed spans, split into those excused word by word and those that stay `open`."""

    def __init__(self, reference: ReferenceFacts, output: Tokens, alignment: Alignment, speller: Speller) -> None:
        self._reference, self.output, self._speller = reference, output, speller
        self.changes = alignment.changes
        self.excuses: list[Excuse] = []
        self.open = [rest for change in self.changes for rest in self._unexplained(change)]

    @cached_property
    def output_passage(self) -> Passage:
        return read_passage(self.output, self._reference.reader.language.code)

    def _unexplained(self, change: Opcode) -> Iterator[Opcode]:
        """The parts of a change that are left when its small words and its respelt words are excused."""
        _, start, stop, first, last = change
        if self._is_written_alike(change):
            self.excuses.append(Excuse("notation", range(start, stop), range(first, last)))
            return
        if not self._is_small(start, stop, first, last) and start < stop and first < last:
            if unit := self._misspelt_unit(change):
                self.excuses.append(unit)
                start, first = unit.reference.stop, unit.output.stop
            for excuse in self._same_words(Opcode(change[0], start, stop, first, last)):
                yield from self._unless_small(start, excuse.reference.start, first, excuse.output.start)
                self.excuses.append(excuse)
                start, first = excuse.reference.stop, excuse.output.stop
        yield from self._unless_small(start, stop, first, last)

    def _is_written_alike(self, change: Opcode) -> bool:
        """The profile reads "I" and "i" apart, and a bullet as a dash once its line break is gone."""
        passage = self._reference.passage
        heard = [self.output.written(at).strip().lower() for at in range(change.output_start, change.output_stop)]
        if change.start == change.stop:
            return heard == ["-"] and passage.breaks[change.start] >= Break.LINE
        return heard == [each.lower() for each in passage.written[change.start : change.stop]]

    def _unless_small(self, start: int, stop: int, first: int, last: int) -> Iterator[Opcode]:
        if self._is_small(start, stop, first, last):
            self.excuses.append(Excuse("small-words", range(start, stop), range(first, last)))
        elif (first == last and _is_stutter(self._reference.passage.words, start, stop)) or (
            start == stop and _is_stutter(self.output.words, first, last)
        ):
            self.excuses.append(Excuse("repetition", range(start, stop), range(first, last)))
        else:
            yield Opcode("changed", start, stop, first, last)

    def _is_small(self, start: int, stop: int, first: int, last: int) -> bool:
        """A word of grammar may come and go, but what takes its place is looked at: "he" and "she", "to" and "by"."""
        roles = self._reference.roles[start:stop]
        if "content" in roles or ("grammar" in roles and first < last):
            return False
        return self._reference.reader.scanner.usually_empty.issuperset(self.output.words[first:last])

    def _misspelt_unit(self, change: Opcode) -> Excuse | None:
        """At the start of a change, a unit that reads as the reference's once its word is spelt right."""
        _, start, stop, first, last = change
        said, output = self._reference.passage.words, self.output
        back = next((n for n in range(1, min(start, first, _UNIT_WORDS) + 1) if said[start - n][0].isdecimal()), 0)
        for at in range(first, min(last, first + _UNIT_WORDS)) if back else ():
            if unit := self._speller.unit_meant(output.words[at]):
                respelt = output.text[output.starts[first - back] : output.starts[at]] + unit
                words = self._reference.reader.language.tokeniser(respelt).words
                end = start - back + len(words)
                if start < end <= stop and words == said[start - back : end]:
                    anchor = next(iter(self._reference.mentions_in(range(start, end))), None)
                    return Excuse("spelling", range(start, end), range(first, at + 1), anchor)
        return None

    def _same_words(self, change: Opcode) -> Iterator[Excuse]:
        _, index, stop, done, last = change
        if max(stop - index, last - done) > _MAX_COMPARED:
            return
        while index < stop and done < last:
            for at in range(done, min(done + _WINDOW, last)):
                if excuse := self._same_word(index, stop, at, last):
                    yield excuse
                    index, done = excuse.reference.stop, excuse.output.stop
                    break
            else:
                index += 1

    def _same_word(self, index: int, stop: int, at: int, last: int) -> Excuse | None:
        words, output = self._reference.passage.words[index:stop], self.output.words[at:last]
        joined, output_joined = list(accumulate(words)), list(accumulate(output))
        for said_count, heard_count in _runs_within(stop - index, last - at):
            if not self._speller.may_be_one_word(joined[said_count - 1], output_joined[heard_count - 1]):
                continue
            said, heard, written = tuple(words[:said_count]), tuple(output[:heard_count]), self.output.written(at)
            if not (equivalence := self._speller.same_word(said, heard, written)):
                continue
            joins_only = max(said_count, heard_count) > 1 and equivalence != "notation"
            # "Ramipril" is misspelt in "Ramipryl", and not in "Ramipril am".
            if not (joins_only and (said[0] in heard or said[-1] in heard or heard[0] in said or heard[-1] in said)):
                anchor = next(iter(self._reference.mentions_in(range(index, index + said_count))), None)
                return Excuse(equivalence, range(index, index + said_count), range(at, at + heard_count), anchor)
        return None

    def passages(self) -> list[ChangedPassage]:
        passages: list[ChangedPassage] = []
        for change in self.open:
            first, last = self._sentences_of(change)
            if not passages or first >= passages[-1].sentences.stop:
                passages.append(ChangedPassage(range(first, last + 1)))
            passage = passages[-1]
            passage.sentences = range(passage.sentences.start, max(passage.sentences.stop, last + 1))
            passage.changes.append(change)
        return passages

    def _sentences_of(self, change: Opcode) -> tuple[int, int]:
        at = self._reference.sentence_at
        if change.start < change.stop:
            return at(change.start), at(change.stop - 1)
        before, after = _breaks_around(self.splice(change), self._reference.passage.breaks)
        sentence = at(change.start - 1) if before < Break.LINE <= after else at(change.start)
        return sentence, sentence

    def splice(self, change: Opcode) -> Splice:
        _, start, stop, first, last = change
        if first == last:
            return Splice(start, stop, (), (), ())
        output = self.output_passage
        words, written = tuple(output.words[first:last]), tuple(output.written[first:last])
        return Splice(start, stop, words, written, tuple(output.breaks[first : last + 1]))

    def share_misheard(self) -> tuple[int, int]:
        """Of the changes that put words in the place of others: how many sound like them, and how many there are."""
        said, heard = self._reference.passage.words, self.output.words
        replaced = [each for each in self.open if each.start < each.stop and each.output_start < each.output_stop]
        alike = sum(
            self._speller.sound_alike(said[start:stop], heard[first:last]) for _, start, stop, first, last in replaced
        )
        return alike, len(replaced)

    def changes_in(self, words: range) -> Sequence[Opcode]:
        """All changes, small ones too, that touch these words of the reference."""
        first = bisect_left(self.changes, words.start, key=lambda change: change.stop)
        found = self.changes[first : bisect_right(self.changes, words.stop, key=lambda change: change.start)]
        return [
            each for each in found if each.start == each.stop or (each.stop > words.start and each.start < words.stop)
        ]

    def output_index(self, index: int) -> int:
        """Where a word of the reference stands in the output, or would stand."""
        if index in self._excused_at:
            return self._excused_at[index]
        number = bisect_right(self.changes, index, key=lambda change: change.start) - 1
        if number < 0:
            return index
        _, start, stop, first, last = self.changes[number]
        return last + index - stop if index >= stop else min(first + index - start, max(last - 1, first))

    @cached_property
    def _excused_at(self) -> dict[int, int]:
        """Within a change, only the words that were excused one by one have a known place."""
        return {
            index: each.output[min(offset, len(each.output) - 1)]
            for each in self.excuses
            if each.output
            for offset, index in enumerate(each.reference)
        }

    def reference_index(self, index: int) -> int:
        number = bisect_right(self.changes, index, key=lambda change: change.output_start) - 1
        if number < 0:
            return index
        _, start, stop, first, last = self.changes[number]
        return stop + index - last if index >= last else min(start + index - first, max(stop - 1, start))


@cache
def _runs_within(said: int, heard: int) -> list[tuple[int, int]]:
    return [
        (said_count, heard_count) for said_count, heard_count in _RUNS if said_count <= said and heard_count <= heard
    ]


def _is_stutter(words: Sequence[str], start: int, stop: int) -> bool:
    """Whether some words are the same as those just before or after them. A number that is said twice is two."""
    said, length = words[start:stop], stop - start
    is_repeated = said == words[stop : stop + length] or (start >= length and said == words[start - length : start])
    return is_repeated and not (length == 1 and said[0][0].isdecimal())


def _breaks_around(splice: Splice, breaks: Sequence[Break]) -> tuple[Break, Break]:
    """In front of a splice's words and after them. Only for inserted words must the output's punctuation decide."""
    if splice.start < splice.stop:
        return breaks[splice.start], breaks[splice.stop]
    there, before, after = breaks[splice.start], splice.breaks[0], splice.breaks[-1]
    if splice.start == len(breaks) - 1:
        return (before if splice.start else there), there
    if splice.start == 0 or before >= after:
        return max(there, min(before, Break.COMMA)), min(after, max(there, Break.COMMA))
    return min(before, Break.COMMA), max(there, Break.COMMA)


def spliced(reference: Passage, words: range, splices: Sequence[Splice]) -> Spliced:
    """The reference's `words` with the splices in them."""
    new_words, written, breaks = list[str](), list[str](), list[Break]()
    sources, places = list[int | None](), list[range]()
    done, pending = words.start, reference.breaks[words.start]
    for splice in [*splices, Splice(words.stop, words.stop, (), (), ())]:
        if done < splice.start:
            new_words += reference.words[done : splice.start]
            written += reference.written[done : splice.start]
            breaks += [pending, *reference.breaks[done + 1 : splice.start]]
            sources += range(done, splice.start)
            pending = reference.breaks[splice.start]
        places.append(range(len(new_words), len(new_words) + len(splice.words)))
        if splice.words:
            before, after = _breaks_around(splice, reference.breaks)
            new_words += splice.words
            written += splice.written
            breaks += [before if done < splice.start else max(before, pending), *_inner_breaks(splice, reference)]
            sources += [None] * len(splice.words)
            pending = after
        else:
            pending = max([pending, *reference.breaks[splice.start + 1 : splice.stop + 1]])
        done = splice.stop
    breaks = [*breaks, max(pending, Break.SENTENCE)]
    breaks[0] = Break.SENTENCE
    return Spliced(Passage(new_words, written, breaks), sources, places[:-1])


def _inner_breaks(splice: Splice, reference: Passage) -> Sequence[Break]:
    own, kept = splice.breaks[1:-1], reference.breaks[splice.start + 1 : splice.stop]
    return kept if len(own) == len(kept) else own
