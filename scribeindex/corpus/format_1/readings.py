"""The ways in which format 1 may have read a pair's sentences, each with how unlikely it is.

It read an output with the target's sentence ends, with its spoken instructions carried out, and with near spellings
replaced by the target's. Those rules are gone, so each of their choices is tried both ways.
"""

import re
from collections.abc import Callable, Iterator
from itertools import combinations, pairwise, product
from typing import NamedTuple

from rapidfuzz.distance import Indel

from scribeindex.corpus.script import Texts
from scribeindex.text.alignment import Alignment, Opcode, shared_letters
from scribeindex.text.sentences import breaks, sentences
from scribeindex.text.tokens import Tokens

_POSSIBLE_END = re.compile(r"[.!?;\n\r]")
_MOST_ENDS_SKIPPED = 4
_MOST_SPELT_OUT = 60
_MOST_WORDS_OFF = 3
_NEAR_SPELLING = 0.75


class WordChange(NamedTuple):
    """Words of the target, and the output's words that stand for them. One side may be empty."""

    target: range
    output: range


def sentence_candidates(tokens: Tokens, language: str) -> dict[range, int]:
    """The ranges that may have been a sentence, with their cost: 0 for today's sentences, and more for others."""
    if not tokens.words:
        return {}
    ends = [0, *(at for at in range(1, len(tokens.words)) if _POSSIBLE_END.search(tokens.gap(at))), len(tokens.words)]
    found = {
        range(start, stop): 1 if skipped < 2 else 2
        for first, start in enumerate(ends)
        for skipped, stop in enumerate(ends[first + 1 : first + 2 + _MOST_ENDS_SKIPPED])
    }
    return found | dict.fromkeys(sentences(breaks(tokens, language)), 0)


def without_instructions(output: Tokens, texts: Texts, tokenise: Callable[[str], Tokens]) -> Tokens:
    """The output less the words that stand where the speaker gave an instruction, or said what it discards."""
    spoken = tokenise(texts.spoken)
    spans = [each.words for each in texts.instructions]
    spans += [each.old for each in texts.instructions if each.old and each.kind != "move"]
    unwanted = {index for span in spans for index in spoken.within(span)}
    dropped: set[int] = set()
    for piece in _pieces(spoken, output):
        if piece.target and unwanted.issuperset(piece.target):
            dropped.update(piece.output)
    return output.rewritten(sorted(dropped), lambda tokens, index: (index + 1, ()))


def _pieces(target: Tokens, output: Tokens) -> Iterator[WordChange]:
    """Both texts from start to end, word by word or in the smallest groups of words that face each other."""
    alignment = Alignment(target.words, output.words)
    for opcode in alignment.opcodes():
        lost, added = (
            target.words[opcode.start : opcode.stop],
            output.words[opcode.output_start : opcode.output_stop],
        )
        corners = [(at, at) for at in range(len(lost) + 1)] if opcode.kind == "equal" else _corners(lost, added)
        yield from (_piece(opcode, first, last) for first, last in pairwise(corners))


def _piece(opcode: Opcode, first: tuple[int, int], last: tuple[int, int]) -> WordChange:
    return WordChange(
        range(opcode.start + first[0], opcode.start + last[0]),
        range(opcode.output_start + first[1], opcode.output_start + last[1]),
    )


def _corners(lost: list[str], added: list[str]) -> list[tuple[int, int]]:
    """The points at which a changed span can be cut in both texts, without parting a word from its best match."""
    ranked = shared_letters(lost, added).most_common() if len(lost) + len(added) <= _MOST_SPELT_OUT else []
    links = {pair for side in (0, 1) for pair in {pair[side]: pair for pair, _ in reversed(ranked)}.values()}
    corners = [(0, 0)]
    for lost_at, added_at in [*sorted(links), (len(lost), len(added))]:
        done, output_done = corners[-1]
        if lost_at < done or added_at < output_done:
            corners[-1] = max(done, lost_at + 1), max(output_done, added_at + 1)
            continue
        corners += [(at + 1, output_done) for at in range(done, lost_at)]
        corners += [(lost_at, at + 1) for at in range(output_done, added_at)]
        corners.append((lost_at + 1, added_at + 1))
    return corners[:-1]


def _share(said: set[str], heard: set[str]) -> float:
    return len(said & heard) / len(said | heard)


class PairReadings:
    """The candidate sentences, counterparts and spellings of one pair."""

    def __init__(self, target: Tokens, output: Tokens, texts: Texts, language: str) -> None:
        self.target, self.output = target, output
        self.output_sentences = sentence_candidates(output, language)
        likely = (each for each, cost in self.output_sentences.items() if cost == 0)
        self._words_of = {each: set(output.words[each.start : each.stop]) for each in likely}
        self._pieces = list(_pieces(target, output))
        changes = Alignment(target.words, output.words).changes
        self._change_at = {at: each for each in changes for at in range(each.start, each.stop)}
        self.piece_of_target = [piece for piece in self._pieces for _ in piece.target]
        self.piece_of_output = [piece for piece in self._pieces for _ in piece.output]
        self.changes = dict.fromkeys(piece for piece in self._pieces if self._said(piece) != self._heard(piece))
        effects = (each.effect for each in texts.instructions if each.effect and each.kind != "command")
        self._instructed = {index for span in effects for index in target.within(span)}
        self._has_instructions = bool(texts.instructions)
        self._undoable = [piece for piece in self.changes if self._may_be_undone(piece)]

    def _said(self, piece: WordChange) -> list[str]:
        return self.target.words[piece.target.start : piece.target.stop]

    def _heard(self, piece: WordChange) -> list[str]:
        return self.output.words[piece.output.start : piece.output.stop]

    def changes_in(self, sentence: range, output_sentence: range) -> list[WordChange]:
        """Those with a word in either sentence."""
        pieces = self.piece_of_target[sentence.start : sentence.stop]
        pieces += self.piece_of_output[output_sentence.start : output_sentence.stop]
        return [piece for piece in dict.fromkeys(pieces) if piece in self.changes]

    def counterparts(self, sentence: range) -> dict[range, int]:
        """The output's words that may have been read as the sentence that states the same as one of the target."""
        start = self.piece_of_target[sentence.start].output.start
        stop = self.piece_of_target[sentence.stop - 1].output.stop
        said = set(self.target.words[sentence.start : sentence.stop])
        alike = sorted(self._words_of, key=lambda each: -_share(said, self._words_of[each]))[:3]
        found = {each: 1 + rank // 2 for rank, each in enumerate(alike)}
        own = [each for each in self.output_sentences if each.start < stop and start < each.stop]
        starts = {each.start: 1 for each in own if not self.output_sentences[each]} | self._ends_near(start)
        stops = {each.stop: 1 for each in own if not self.output_sentences[each]} | self._ends_near(stop)
        for first, last in product(starts, stops):
            if first < last:
                found[range(first, last)] = min(starts[first] + stops[last], found.get(range(first, last), 2))
        return found

    def _ends_near(self, place: int) -> dict[int, int]:
        """Changed words at the end of a sentence may have been read with it, or with the next one."""
        ends = {place: 0}
        for step in (-1, 1):
            for end in range(place + step, place + step * (_MOST_WORDS_OFF + 1), step):
                passed = min(end, end - step)
                if not 0 <= passed < len(self.output.words) or self.piece_of_output[passed] not in self.changes:
                    break
                ends[end] = 1
        return ends

    def spellings(self, sentence: range, cost: int) -> Iterator[str]:
        """An output's sentence, with `cost` of its changes read in the less likely way."""
        inside = [
            each for each in self._undoable if sentence.start <= each.output.start <= each.output.stop <= sentence.stop
        ]
        likely = {piece for piece in inside if "".join(self._said(piece)) == "".join(self._heard(piece))}
        for chosen in combinations(inside, cost):
            undone, words, done = likely.symmetric_difference(chosen), [], sentence.start
            for piece in (piece for piece in inside if piece in undone):
                words += self.output.words[done : piece.output.start] + self._said(piece)
                done = piece.output.stop
            yield " ".join(words + self.output.words[done : sentence.stop])

    def _may_be_undone(self, piece: WordChange) -> bool:
        if not self._instructed.isdisjoint(piece.target) or (self._has_instructions and not piece.target):
            return True
        return Indel.normalized_similarity("".join(self._said(piece)), "".join(self._heard(piece))) >= _NEAR_SPELLING

    def places_of(self, term: range, loosely: bool) -> list[range]:
        """The output's words that may have been taken to replace a lost term: the whole changed span."""
        first, last = self.piece_of_target[term.start].output.start, self.piece_of_target[term.stop - 1].output.stop
        changes = [self._change_at[at] for at in term if at in self._change_at]
        start = min([first, *(each.output_start for each in changes)])
        stop = max([last, *(each.output_stop for each in changes)])
        if not loosely:
            return [range(start, stop), range(first, first)]
        starts = {*range(max(start - 1, 0), start + 2), first}
        stops = {*range(stop - 1, stop + 2), last}
        return [
            range(*ends)
            for ends in product(sorted(starts), sorted(stops))
            if ends[0] < ends[1] <= len(self.output.words)
        ]
