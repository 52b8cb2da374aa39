"""Minimal edits between two sequences, as counters and as pairs of words."""

import sys
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from typing import Literal, NamedTuple

from rapidfuzz.distance import Indel, Levenshtein, MatchingBlock

# Beyond this many pairs to weigh, a changed span is garbled anyway and keeps its pairing.
_MAX_REPAIRED = 400
# From this length on, a close guess at the distance saves more than it costs.
_LONG = 20_000


class Opcode(NamedTuple):
    """A span of the reference and the span of the output aligned with it, as in difflib's opcodes."""

    kind: Literal["equal", "changed"]
    start: int
    stop: int
    output_start: int
    output_stop: int


class Edit(NamedTuple):
    """One edit operation, with its index in the reference and in the output.

    For a deletion, `output` is the index before which the word is missing; likewise `reference` for an insertion.
    """

    kind: Literal["substitution", "deletion", "insertion"]
    reference: int
    output: int


def distance(reference: Sequence[str], output: Sequence[str]) -> int:
    """The Levenshtein distance between two sequences of words or characters."""
    reference, output, guess = _prepared(reference, output)
    return Levenshtein.distance(reference, output, score_hint=guess)


def _prepared(reference: Sequence[str], output: Sequence[str]) -> tuple[Sequence[str], Sequence[str], int]:
    """With a guess at the distance. rapidfuzz searches a band that wide and widens it as needed, so it stays exact."""
    if not _LONG < len(reference) < sys.maxunicode:
        return reference, output, len(reference) // 8 + 1
    if isinstance(reference, str) and isinstance(output, str):
        return reference, output, _upper_bound(reference, output, 30)
    # One character a word, the commonest first: rapidfuzz has a faster table for the first 256.
    letters = {word: chr(rank) for rank, (word, _) in enumerate(Counter(reference).most_common(), 1)}
    said, heard = ("".join([letters.get(word, "\0") for word in side]) for side in (reference, output))
    return said, heard, _upper_bound(said, heard, 5)


def _upper_bound(reference: str, output: str, anchor: int) -> int:
    """The distance when both are cut where they share `anchor` characters. It is seldom far above the true one."""
    total = done = output_done = 0
    place = piece = 100 * anchor
    while place < len(reference):
        # The longer no anchor was found, the further the texts may have drifted apart.
        found = output.find(reference[place : place + anchor], output_done, output_done + 3 * (place - done))
        if found < 0:
            place += anchor
            continue
        total += Levenshtein.distance(reference[done:place], output[output_done:found], score_hint=piece // 8)
        done, output_done, place = place, found, place + piece
    if len(reference) - done > _LONG:
        return len(reference) // 8
    return total + Levenshtein.distance(reference[done:], output[output_done:])


class Alignment:
    """A Levenshtein alignment of an output with its reference, as error counts, spans or single edits."""

    def __init__(self, reference: Sequence[str], output: Sequence[str]) -> None:
        self.reference, self.output = reference, output
        said, heard, guess = _prepared(reference, output)
        self._operations = Levenshtein.editops(said, heard, score_hint=guess)

    def counters(self) -> dict[str, int]:
        hits = sum(block.size for block in self._blocks)
        errors = len(self._operations)
        insertions = errors - (len(self.reference) - hits)
        deletions = errors - (len(self.output) - hits)
        return {
            "reference": len(self.reference),
            "hits": hits,
            "substitutions": errors - insertions - deletions,
            "deletions": deletions,
            "insertions": insertions,
            "errors": errors,
        }

    @cached_property
    def _blocks(self) -> list[MatchingBlock]:
        return self._operations.as_matching_blocks()

    def opcodes(self) -> Iterator[Opcode]:
        """Both sequences from start to end, as equal and changed spans in turn."""
        done = output_done = 0
        for start, output_start, size in self._blocks:
            if (start, output_start) != (done, output_done):
                yield Opcode("changed", done, start, output_done, output_start)
            done, output_done = start + size, output_start + size
            if size:
                yield Opcode("equal", start, done, output_start, output_done)

    @cached_property
    def changes(self) -> list[Opcode]:
        return [opcode for opcode in self.opcodes() if opcode.kind == "changed"]

    @cached_property
    def edits(self) -> list[Edit]:
        return [edit for change in self.changes for edit in self.edits_in(change)]

    def edits_in(self, change: Opcode) -> Iterable[Edit]:
        """Among equally short alignments, pair the words that look most alike: "kein fieber" with "fiber"."""
        _, start, stop, first, last = change
        if first == last:
            return [Edit("deletion", index, first) for index in range(start, stop)]
        if start == stop:
            return [Edit("insertion", start, index) for index in range(first, last)]
        if stop - start == last - first:
            return [Edit("substitution", index, index + first - start) for index in range(start, stop)]
        return self._uneven_edits(change)

    def _uneven_edits(self, change: Opcode) -> Iterator[Edit]:
        words = self.reference[change.start : change.stop]
        others = self.output[change.output_start : change.output_stop]
        if len(words) >= len(others):
            pairs = list(zip(_partners(others, words), range(len(others)), strict=True))
        else:
            pairs = list(enumerate(_partners(words, others)))
        done = output_done = 0
        for index, output_index in [*pairs, (len(words), len(others))]:
            for lost in range(done, index):
                yield Edit("deletion", change.start + lost, change.output_start + output_done)
            for added in range(output_done, output_index):
                yield Edit("insertion", change.start + index, change.output_start + added)
            if index < len(words):
                yield Edit("substitution", change.start + index, change.output_start + output_index)
            done, output_done = index + 1, output_index + 1


def shared_letters(words: Sequence[str], others: Sequence[str]) -> Counter[tuple[int, int]]:
    """For each pair of indices, how much of the two words faces each other when the letters of all are aligned."""
    said, heard = ([index for index, word in enumerate(side) for _ in word] for side in (words, others))
    shared: Counter[tuple[int, int]] = Counter()
    for block in Levenshtein.opcodes("".join(words), "".join(others)):
        for pair in zip(said[block.src_start : block.src_end], heard[block.dest_start : block.dest_end], strict=False):
            shared[pair] += 2 if block.tag == "equal" else 1
    return shared


def _partners(few: Sequence[str], many: Sequence[str]) -> Sequence[int]:
    """For each of `few`, its partner among `many`, in order and with the greatest likeness in all."""
    spare = len(many) - len(few)
    if not spare or not few or len(few) * spare > _MAX_REPAIRED:
        return range(len(few))
    best: list[tuple[float, tuple[int, ...]]] = [(0.0, ())] * (spare + 1)
    for index, word in enumerate(few):
        for skipped in range(spare + 1):
            likeness, chosen = best[skipped]
            paired = likeness + Indel.normalized_similarity(word, many[index + skipped]), (*chosen, index + skipped)
            best[skipped] = best[skipped - 1] if skipped and best[skipped - 1][0] >= paired[0] else paired
    return best[-1][1]
