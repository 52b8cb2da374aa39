"""Instruction detection: which parts of each spoken instruction are present in an output.

An instruction has up to three parts: its own words, the old value and the new value. The script becomes a sequence of
word slots, of which those of a part are optional. Words that match exactly (longest common subsequence) serve as
anchors. In each window between anchors, hill climbing picks the optional parts that minimise the character edit
distance to the output, so that a misheard command is still found.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import groupby
from typing import Literal, NamedTuple

from rapidfuzz.distance import LCSseq, Levenshtein

from scribeindex.corpus.script import Texts
from scribeindex.text.alignment import distance, shared_letters
from scribeindex.text.tokens import Tokens

Role = Literal["words", "old", "new"]
# An instruction's index, and one of its parts.
InstructionPart = tuple[int, Role]

# An instruction counts as written out when about a third of its letters are there, however misheard the rest.
_BONUS_FOR_WORDS = 0.3
# An AI rewords freely, so there the words must be clearly recognisable.
_PENALTY_IF_EDITED = 0.3
# Between anchors this far apart, the text is garbled or reordered, and only exact matches are looked for.
_MAX_WINDOW_LETTERS = 3000


class Slot(NamedTuple):
    """A word that an output may hold.

    One without `parts` is required, and one without a `word` only marks a position.
    """

    word: str
    parts: tuple[InstructionPart, ...]
    # Its character offset in the spoken text.
    at: float


class Detection(NamedTuple):
    """Which instruction parts an output holds, and how its words align with the slots."""

    slots: list[Slot]
    present: set[InstructionPart]
    # For each output word, the index of the slot that it is aligned with, or -1.
    owners: list[int]
    # The indices of the move instructions that were carried out.
    moved: set[int]


class InstructionDetector:
    """Prepares one reference's slots, and detects its instructions in any number of outputs."""

    def __init__(self, texts: Texts, tokenise: Callable[[str], Tokens]) -> None:
        self.texts, self.target = texts, tokenise(texts.target)
        self._slots = self._build_slots(tokenise)

    def _build_slots(self, tokenise: Callable[[str], Tokens]) -> list[Slot]:
        """The slots: the spoken words, plus each value that an edit instruction inserts elsewhere."""
        letters, spans = list(self.texts.spoken), []
        for index, each in enumerate(self.texts.instructions):
            parts: dict[Role, tuple[int, int] | None] = {
                "words": each.words,
                "old": None if each.kind == "move" else each.old,
                "new": each.new,
            }
            for role, span in parts.items():
                if span and span[0] < span[1]:
                    spans.append((span, (index, role)))
                    for border in (span[0] - 1, span[1]):
                        # No number may run across the border of an instruction.
                        if 0 <= border < len(letters) and letters[border] == " ":
                            letters[border] = ";"
        spoken = tokenise("".join(letters))
        parts_of: list[tuple[InstructionPart, ...]] = [()] * len(spoken.words)
        for span, part in spans:
            for word in spoken.within(span):
                parts_of[word] += (part,)
        slots = [Slot(*slot) for slot in zip(spoken.words, parts_of, spoken.starts, strict=True)]
        for index, each in enumerate(self.texts.instructions):
            if each.kind in ("change", "add", "move"):
                words = self.target.within(each.effect) if each.effect and each.kind != "move" else ()
                slots += [
                    Slot(word, ((index, "new"),), each.new[0] - 0.5)
                    for word in ["", *(self.target.words[at] for at in words)]
                ]
        return sorted(slots, key=lambda slot: slot.at)

    def detect(self, output: Tokens, verbatim: bool) -> Detection:
        """Find the instruction parts in an output. `verbatim` is false for an AI-edited one."""
        slots, moved = self._slots, set()
        shared = cache(lambda: LCSseq.similarity(self.target.words, output.words))
        for index, each in enumerate(self.texts.instructions):
            if each.kind == "move" and each.old and self._is_moved(index, output, shared()):
                moved.add(index)
                section = [slot for slot in slots if each.old[0] <= slot.at < each.old[1]]
                rest = [slot for slot in slots if not each.old[0] <= slot.at < each.old[1]]
                place = next((at for at, slot in enumerate(rest) if (index, "new") in slot.parts), 0)
                slots = rest[:place] + section + rest[place:]
        present: set[InstructionPart] = set()
        owners = [-1] * len(output.words)
        for window, words in _windows(slots, output.words, owners):
            text = output.words[words.start : words.stop]
            chosen = _best_parts([slots[at] for at in window], "".join(text), verbatim)
            # A single leftover word of a command means that the command was written out.
            expected = {slots[at].word for at in window if chosen.issuperset(slots[at].parts)}
            left = [slots[at] for at in window if slots[at].word in text and slots[at].word not in expected]
            chosen |= {
                part
                for slot in left
                for part in slot.parts
                if part[1] == "words" and self.texts.instructions[part[0]].kind == "command"
            }
            present |= chosen
            shown = [at for at in window if chosen.issuperset(slots[at].parts)]
            owners[words.start : words.stop] = _owners(shown, slots, text)
        return Detection(slots, present, owners, moved)

    def _is_moved(self, index: int, output: Tokens, shared: int) -> bool:
        """Whether the output is closer to the target with this move than without it.

        `shared` is the length of the longest common subsequence of the output and the target.
        """
        move, words = self.texts.instructions[index], self.target.words
        if not move.effect or move.origin is None:
            return False
        section, origin = self.target.within(move.effect), self.target.within((move.origin, move.origin)).start
        cut = words[: section.start] + words[section.stop :]
        if origin >= section.stop:
            origin -= len(section)
        unmoved = cut[:origin] + words[section.start : section.stop] + cut[origin:]
        if unmoved == words:
            return distance(words, output.words) < distance(cut, output.words)
        return shared > LCSseq.similarity(unmoved, output.words, score_cutoff=shared)


def _windows(slots: list[Slot], words: list[str], owners: list[int]) -> Iterator[tuple[range, range]]:
    """The ranges of slots and of output words between anchors. It also enters the anchors into `owners`."""
    blocks = LCSseq.editops([slot.word for slot in slots], words).as_matching_blocks()
    pairs = [(block.a + step, block.b + step) for block in blocks for step in range(block.size)]
    variable = {slot.word for slot in slots if slot.parts}
    done = output_done = 0
    for index, output_index in [*pairs, (len(slots), len(words))]:
        if index < len(slots):
            # A word that also occurs in an instruction may match by chance. It is an anchor only if a neighbour matches
            # too.
            neighbours = [
                step for step in (-1, 1) if 0 <= index + step < len(slots) and 0 <= output_index + step < len(words)
            ]
            backed = any(
                not slots[index + step].parts and slots[index + step].word == words[output_index + step]
                for step in neighbours
            )
            if slots[index].parts or (slots[index].word in variable and not backed):
                continue
            owners[output_index] = index
        if index > done:
            yield range(done, index), range(output_done, output_index)
        done, output_done = index + 1, output_index + 1


def _best_parts(slots: Sequence[Slot], text: str, verbatim: bool) -> set[InstructionPart]:
    """The optional parts that best explain `text`, found by hill climbing on the character edit distance."""
    runs = [(parts, "".join(slot.word for slot in run)) for parts, run in groupby(slots, lambda slot: slot.parts)]
    optional = list(dict.fromkeys(part for parts, letters in runs if letters for part in parts))
    if not optional or not text:
        return set()
    if len(text) + sum(len(letters) for _, letters in runs) > _MAX_WINDOW_LETTERS:
        return {
            part for parts, letters in runs for part in parts if letters in text and (verbatim or len(letters) > 12)
        }

    def cost(chosen: frozenset[InstructionPart]) -> float:
        shown = [run for run in runs if chosen.issuperset(run[0])]
        word_letters = sum(len(letters) for parts, letters in shown if any(role == "words" for _, role in parts))
        old = sum(len(letters) for parts, letters in shown if any(role == "old" for _, role in parts))
        edits = Levenshtein.distance(
            "".join(letters for _, letters in shown), text, weights=(1, 1, 1 if verbatim else 2)
        )
        # Where the old and the new value fit equally well, prefer the new one: it was misheard, not ignored.
        return (
            edits
            + old * 1e-3
            + (
                -_BONUS_FOR_WORDS * word_letters
                if verbatim
                else _PENALTY_IF_EDITED * sum(len(letters) for parts, letters in shown if parts)
            )
        )

    best = []
    for start in (frozenset(part for part in optional if part[1] == "new"), frozenset(optional)):
        chosen, lowest = start, cost(start)
        while True:
            steps = [chosen ^ {part} for part in optional]
            steps += [chosen ^ {part, (part[0], "new")} for part in optional if part[1] == "old"]
            step = min(steps, key=cost)
            if cost(step) >= lowest:
                break
            chosen, lowest = step, cost(step)
        best.append((lowest, chosen))
    return set(min(best, key=lambda each: each[0])[1])


def _owners(shown: list[int], slots: Sequence[Slot], words: list[str]) -> list[int]:
    """For each word, the slot that most of its letters are aligned with, or -1."""
    ranked = shared_letters([slots[at].word for at in shown], words).most_common()
    owners = {index: shown[at] for (at, index), _ in reversed(ranked)}
    return [owners.get(index, -1) for index in range(len(words))]
