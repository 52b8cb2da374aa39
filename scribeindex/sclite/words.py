"""sclite's alignment behind the interface that metrics use."""

import re
from collections.abc import Iterator, Sequence
from functools import cached_property

from scribeindex.sclite.plain import align
from scribeindex.text.alignment import Alignment, Edit, Opcode

_RUN_OF_STEPS = re.compile("C+|[SDI]+")


class ScliteAlignment(Alignment):
    """An `Alignment` with sclite's costs and its way of breaking ties.

    Words are compared as they are: no case is folded, and none is markup.
    """

    def __init__(self, reference: Sequence[str], output: Sequence[str]) -> None:
        self.reference, self.output = reference, output
        self.steps = align(reference, output)

    def counters(self) -> dict[str, int]:
        hits, substitutions, deletions, insertions = map(self.steps.count, "CSDI")
        return {
            "reference": len(self.reference),
            "hits": hits,
            "substitutions": substitutions,
            "deletions": deletions,
            "insertions": insertions,
            "errors": len(self.steps) - hits,
        }

    @cached_property
    def _steps_of(self) -> dict[Opcode, str]:
        found = {}
        start = output_start = 0
        for steps in _RUN_OF_STEPS.findall(self.steps):
            stop, output_stop = start + len(steps) - steps.count("I"), output_start + len(steps) - steps.count("D")
            found[Opcode("equal" if steps[0] == "C" else "changed", start, stop, output_start, output_stop)] = steps
            start, output_start = stop, output_stop
        return found

    def opcodes(self) -> Iterator[Opcode]:
        return iter(self._steps_of)

    def edits_in(self, change: Opcode) -> Iterator[Edit]:
        """With sclite's own pairing. A span that a caller has moved or cut is paired by likeness."""
        if change not in self._steps_of:
            yield from super().edits_in(change)
            return
        index, output_index = change.start, change.output_start
        for step in self._steps_of[change]:
            yield Edit(
                "substitution" if step == "S" else "deletion" if step == "D" else "insertion", index, output_index
            )
            index += step != "I"
            output_index += step != "D"
