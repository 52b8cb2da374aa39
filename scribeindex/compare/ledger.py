"""The outcome of every changed word: a named equivalence, a fact error, or an undecided case."""

from collections.abc import Iterator, Sequence
from functools import cached_property

from scribeindex.compare.comparison import Comparison
from scribeindex.compare.fact_errors import Classed, Errors
from scribeindex.text.alignment import Alignment

ERROR, UNDECIDED = "error", "undecided"


class Ledger:
    """Maps each word that the alignment changed to its outcome: an equivalence, an error or an undecided case."""

    def __init__(self, alignment: Alignment, comparison: Comparison, found: Errors, upheld: Sequence[Classed]) -> None:
        """`upheld` are the differences that count as errors once people's verdicts are applied."""
        self._alignment, self._comparison, self._found, self._upheld = alignment, comparison, found, upheld

    @cached_property
    def outcomes(self) -> tuple[dict[int, str], dict[int, str]]:
        """For the reference and for the output, by the index of each word that the alignment did not keep.

        A word that is part of several things, as a compound is, has the worst outcome of them.
        """
        changes, meaningful = self._alignment.changes, self._comparison.words_with_a_meaning()
        said = {at: "small-words" for each in changes for at in range(each.start, each.stop) if at not in meaningful[0]}
        heard = {
            at: "small-words"
            for each in changes
            for at in range(each.output_start, each.output_stop)
            if at not in meaningful[1]
        }
        entries: list[tuple[str, range, range]]
        entries = [(each.equivalence, each.reference, each.output) for each in self._comparison.excuses()]
        entries += [(each.equivalence, each.reference, each.output) for each in self._found.excuses]
        parts = [part for error in self._found.errors for part in error.parts]
        for wanted in (True, False):
            name = UNDECIDED if wanted else ERROR
            entries += [(name, part.reference, part.output) for part in parts if part.is_undecided == wanted]
        for name, in_reference, in_output in entries:
            said |= dict.fromkeys(in_reference, name)
            heard |= dict.fromkeys(in_output, name)
        return (
            {at: said[at] for each in changes for at in range(each.start, each.stop) if at in said},
            {at: heard[at] for each in changes for at in range(each.output_start, each.output_stop) if at in heard},
        )

    def to_correct(self) -> Iterator[tuple[range, range]]:
        """In an AI-edited output: the words of its errors and its misspellings, less those that it has kept."""
        misspelt = [
            (each.reference, each.output) for each in self._comparison.excuses() if each.equivalence == "spelling"
        ]
        changes = self._alignment.changes
        lost = {at for each in changes for at in range(each.start, each.stop)}
        added = {at for each in changes for at in range(each.output_start, each.output_stop)}
        for said, heard in dict.fromkeys([*misspelt, *((part.reference, part.output) for part in self._upheld)]):
            yield _changed(said, lost), _changed(heard, added)


def _changed(words: range, changed: set[int]) -> range:
    found = [at for at in words if at in changed]
    return range(found[0], found[-1] + 1) if found else range(words.start, words.start)
