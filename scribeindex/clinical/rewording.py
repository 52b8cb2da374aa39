"""Which changed words of an AI-edited output are errors, and which are permitted rewordings."""

from collections.abc import Collection, Iterable, Iterator
from typing import NamedTuple

from rapidfuzz.distance import Indel

from scribeindex.clinical.mention import Mention
from scribeindex.clinical.passage import Passage
from scribeindex.clinical.terms import Lexicon
from scribeindex.corpus.protocol import Rewording
from scribeindex.text.alignment import Stretch

# An everyday word replaced by one this alike was misheard, not reworded.
_MISHEARD = 0.55
# This many everyday words in a row are a passage, and no longer style.
_PASSAGE_WORDS = 4
_LINKS = frozenset({"and", "or", "end", "turn", "patient", "nothing", "certain", "answer", "relation", "name"})


class Side(NamedTuple):
    passage: Passage
    mentions: list[Mention]
    # The words that make a fact wrong.
    wrong: Collection[int]


class Change(NamedTuple):
    """The words to type and the words to delete, by index, and where they stand in the output."""

    lost: list[int]
    added: list[int]
    stretch: Stretch


def remaining_changes(
    changes: Iterable[Stretch], reference: Side, output: Side, lexicon: Lexicon, permitted: Collection[Rewording]
) -> Iterator[Change]:
    ours, theirs = _Reader(reference, output, lexicon, permitted), _Reader(output, reference, lexicon, permitted)
    for change in changes:
        lost, lost_style = ours.unexplained(range(change.start, change.stop))
        added, added_style = theirs.unexplained(range(change.output_start, change.output_stop))
        lost += ours.misheard(lost_style, [theirs.words[index] for index in added + added_style])
        added += theirs.misheard(added_style, [ours.words[index] for index in lost])
        if lost or added:
            yield Change(sorted(lost), sorted(added), change)


class _Reader:
    def __init__(self, side: Side, other: Side, lexicon: Lexicon, permitted: Collection[Rewording]) -> None:
        self.words, self._wrong = side.passage.tokens.words, side.wrong
        self._lexicon, self._permitted = lexicon, permitted
        self._breaks = side.passage.breaks
        self._roles = {index: mention.role for mention in side.mentions for index in range(mention.start, mention.stop)}
        self._other_words = set(other.passage.tokens.words)
        self._other_stems = set(map(lexicon.stem, self._other_words))

    def unexplained(self, indices: range) -> tuple[list[int], list[int]]:
        """The words that no rule permits to differ, and the everyday words that style may explain."""
        errors, style = [], []
        for index in indices:
            rule = None if index in self._wrong else self._rule(index)
            if rule not in self._permitted:
                errors.append(index)
            elif rule == "style":
                style.append(index)
        return (errors + style, []) if len(style) >= _PASSAGE_WORDS else (errors, style)

    def _rule(self, index: int) -> Rewording | None:
        word, role, cues = self.words[index], self._roles.get(index), self._lexicon.cues
        if word in cues.headings:
            return "headings"
        if role in _LINKS or (not role and not word[0].isdecimal()) or word in ("1", "1x"):
            return "fillers"
        if word in self._other_words:
            return "order"
        if role and role not in ("word", "quantity"):
            return "same-fact"
        if role == "quantity":
            return "headings" if self._breaks[index] and self._breaks[index + 1] else "same-fact"
        return "inflection" if self._lexicon.stem(word) in self._other_stems else "style"

    def misheard(self, indices: list[int], others: list[str]) -> list[int]:
        return [
            index
            for index in indices
            if any(Indel.normalized_similarity(self.words[index], other) >= _MISHEARD for other in others[:50])
        ]
