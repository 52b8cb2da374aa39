"""Lays the reference's punctuation and case over an output, so that only changed words can change its facts."""

from bisect import bisect_left
from dataclasses import dataclass
from operator import attrgetter

from scribeindex.clinical.fact import Fact
from scribeindex.clinical.mention import Mention
from scribeindex.clinical.passage import LINE, NONE, QUESTION, Passage
from scribeindex.clinical.respelling import respell
from scribeindex.clinical.terms import Lexicon
from scribeindex.text.alignment import Alignment, Stretch

# A changed stretch longer than this is a lost or invented passage, whose words are not each other's replacements.
MAX_REPLACED = 12


@dataclass
class Projection:
    """The output as it is read, and which of its words are the reference's."""

    output: Passage
    changes: list[Stretch]
    # For each word of the reference, its index in the output if it is unchanged, or -1. Likewise the other way.
    kept: list[int]
    source: list[int]

    def is_kept(self, start: int, stop: int) -> bool:
        """Whether these words of the reference stand unchanged and together in the output."""
        return _unbroken(self.kept[start:stop])

    def is_sourced(self, start: int, stop: int) -> bool:
        """Whether these words of the output come unchanged and together from the reference."""
        return _unbroken(self.source[start:stop])

    def has_lost(self, fact: Fact, *features: str) -> bool:
        """Whether any word changed that states one of these features in the reference."""
        return not all(self.is_kept(words.start, words.stop) for words in fact.stretches(features))

    def has_added(self, output: Fact, *features: str) -> bool:
        """Whether any word is new that states one of these features in the output."""
        return not all(self.is_sourced(words.start, words.stop) for words in output.stretches(features))

    def changes_at(self, start: int, stop: int) -> list[Stretch]:
        first = bisect_left(self.changes, start + 1, key=attrgetter("stop"))
        return [change for change in self.changes[first : first + stop - start] if change.start < stop]

    def place_of(self, fact: Fact | Mention) -> range:
        """The output's words that stand where a concept of the reference did."""
        places = [index + step for index in self.kept[fact.start : fact.stop] if index >= 0 for step in (0, 1)]
        for change in self.changes_at(fact.start, fact.stop):
            places += [change.output_start, change.output_stop]
        return range(min(places, default=0), max(places, default=0))

    def origin_of(self, output: Fact) -> range:
        """The reference's words that stand where a concept of the output does."""
        if self.is_sourced(output.start, output.stop):
            return range(self.source[output.start], self.source[output.stop - 1] + 1)
        index = bisect_left(self.changes, output.start + 1, key=attrgetter("output_stop"))
        start, stop = self.changes[index][1:3] if index < len(self.changes) else (len(self.kept),) * 2
        return range(start, stop if stop - start <= MAX_REPLACED else start)


def _unbroken(indices: list[int]) -> bool:
    return bool(indices) and -1 not in indices and indices[-1] - indices[0] == len(indices) - 1


def project(reference: Passage, output: Passage, alignment: Alignment, lexicon: Lexicon, verbatim: bool) -> Projection:
    """Where an AI has reordered the text, the alignment of what changed is chance, and the output keeps its breaks."""
    respelt = respell(reference.tokens, output, alignment, lexicon)
    if respelt is not output:
        output, alignment = respelt, Alignment(reference.tokens.words, respelt.tokens.words)
    words, others = reference.tokens.words, output.tokens.words
    changes = _shifted_left(alignment.changes, words, others)
    kept, source, breaks = [-1] * len(words), [-1] * len(others), list(output.breaks)
    done = output_done = 0
    for change in [*changes, Stretch("changed", len(words), len(words), len(others), len(others))]:
        kept[done : change.start] = range(output_done, change.output_start)
        source[output_done : change.output_start] = range(done, change.start)
        breaks[output_done + 1 : change.output_start] = reference.breaks[done + 1 : change.start]
        done, output_done = change.stop, change.output_stop
    if verbatim:
        breaks[-1] = reference.breaks[-1]
        # A few paragraphs, carried out on command, do not make an engine one that sets full stops.
        ours, theirs = (sum(each >= LINE for each in side.breaks[1:-1]) for side in (reference, output))
        punctuated = 3 * theirs >= max(ours, 1)
        for change in changes:
            beside = (
                words[max(change.start - 1, 0) : change.stop] + others[change.output_start : change.output_stop + 1]
            )
            # Beside a negation, the output's own full stops say what it belongs to.
            asks = QUESTION in reference.breaks[change.start : change.stop + 1]
            one_for_one = change.stop - change.start == 1 == change.output_stop - change.output_start
            if asks or one_for_one or not punctuated or lexicon.cues.negations.isdisjoint(beside):
                _project_change(change, alignment, reference.breaks, output.breaks, breaks)
        breaks[0], breaks[-1] = max(breaks[0], reference.breaks[0]), max(breaks[-1], reference.breaks[0])
    elif not changes or changes[-1].output_stop < len(others):
        breaks[-1] = reference.breaks[-1]

    def written(index: int) -> str:
        return reference.written(source[index]) if source[index] >= 0 else output.written(index)

    return Projection(Passage(output.tokens, breaks, written), changes, kept, source)


def _project_change(
    change: Stretch, alignment: Alignment, ours: list[int], theirs: list[int], breaks: list[int]
) -> None:
    pairs = [(edit.reference, edit.output) for edit in alignment.edits_in(change) if edit.kind == "substitution"]
    done, output_done = change.start, change.output_start
    for index, output_index in [*pairs, (change.stop, change.output_stop)]:
        strongest = max(ours[done : index + 1])
        if output_index == output_done:
            breaks[output_index] = strongest
        else:
            # Words were added at this break. They go with what follows, unless the output itself says otherwise.
            before, after = theirs[output_done], theirs[output_index]
            trailing = after > before or output_index == len(theirs) - 1
            breaks[output_done], breaks[output_index] = (NONE, strongest) if trailing else (strongest, NONE)
            if before and after:
                breaks[output_done], breaks[output_index] = (
                    max(before, breaks[output_done]),
                    max(after, breaks[output_index]),
                )
        done, output_done = index + 1, output_index + 1


def _shifted_left(changes: list[Stretch], words: list[str], others: list[str]) -> list[Stretch]:
    """Of "no, no blood", it is the first "no" that "no blood" lacks."""
    shifted: list[Stretch] = []
    floor = 0
    for change in changes:
        kind, start, stop, output_start, output_stop = change
        while start > floor + bool(shifted) and (
            (output_start == output_stop and words[start - 1] == words[stop - 1])
            or (start == stop and others[output_start - 1] == others[output_stop - 1])
        ):
            start, stop, output_start, output_stop = start - 1, stop - 1, output_start - 1, output_stop - 1
        shifted.append(Stretch(kind, start, stop, output_start, output_stop))
        floor = stop
    return shifted
