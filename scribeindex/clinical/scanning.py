"""Finds the concepts, cues and measures of a passage, sentence by sentence."""

from collections.abc import Iterator
from itertools import compress, count
from typing import Any, NamedTuple

from scribeindex.clinical.measures import MeasureReader
from scribeindex.clinical.mention import Mention
from scribeindex.clinical.passage import COLON, LINE, QUESTION, Passage
from scribeindex.clinical.terms import Entry, Lexicon, Sense, Senses
from scribeindex.text.tokens import Memo

_SEPARATORS = ("and", "or", "end")
_NO_ENTRY = Entry("", (), None, None)
# A word's one sense if it needs no further look, its entry, and whether it may start a measure.
_Plan = tuple[Sense | None, Entry, bool]


class Sentence(NamedTuple):
    start: int
    stop: int
    mentions: list[Mention]
    question: bool
    # The end of the heading, if the sentence starts with one.
    colon: int | None


class Scanner:
    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon = lexicon
        self._measures = MeasureReader(lexicon.cues)
        self._plans = Memo(self._plan)

    def _plan(self, word: str) -> _Plan | None:
        entry, measured = self._lexicon.entries[word], word < ":" or word in self._measures.starts
        if not entry:
            return (None, _NO_ENTRY, True) if measured else None
        alone = len(entry.senses) == 1 and not entry.exact and not measured
        return entry.senses[0] if alone and entry.senses[0].role not in ("time", "nothing") else None, entry, measured

    def sentences(self, passage: Passage) -> Iterator[Sentence]:
        mentions = iter(self.mentions(passage))
        mention = next(mentions, None)
        start, found, colon, clause, segment = 0, [], None, 0, 0
        for stop, strength in list(compress(enumerate(passage.breaks), passage.breaks))[1:]:
            while mention and mention.start < stop:
                segment += mention.role in _SEPARATORS
                mention.clause, mention.segment = clause, segment
                found.append(mention)
                mention = next(mentions, None)
            clause, segment = clause + 1, segment + (strength != COLON)
            if strength == COLON and colon is None:
                colon = stop
            elif strength >= LINE:
                yield Sentence(start, stop, found, strength == QUESTION, colon)
                start, found, colon = stop, [], None

    def mentions(self, passage: Passage) -> list[Mention]:
        words, breaks = passage.tokens.words, passage.breaks
        plans, relations, bases = (
            list(map(self._plans.__getitem__, words)),
            self._lexicon.cues.relations,
            self._lexicon.bases,
        )
        found: list[Mention] = []
        done = 0
        for index, (plain, entry, measured) in zip(compress(count(), plans), filter(None, plans), strict=True):
            if index < done:
                continue
            # Most words mean one thing by themselves, and start no phrase here.
            if plain and not (entry.phrases and not breaks[index + 1] and bases[words[index + 1]] in entry.phrases):
                role, value, label, absent = plain
                found.append(Mention(role, value, index, index + 1, label, absent))
                done = index + (role != "turn" and role != "word")
                continue
            stop, senses = index + 1, entry.senses
            if entry.exact and (sense := entry.exact.get(passage.written(index))):
                senses = self._lexicon.parts(sense)
            if entry.phrases and not breaks[stop] and bases[words[stop]] in entry.phrases:
                stop, senses = self._phrase(entry.phrases, words, breaks, stop) or (stop, senses)
            if measured and stop == index + 1 and (measures := self._measures.read(words, breaks, index, done)):
                found += measures
                done = measures[-1].stop
            elif senses:
                if (
                    senses[0].role == "time"
                    and index > done
                    and not breaks[index]
                    and (relation := relations.get(words[index - 1]))
                ):
                    found.append(Mention("relation", relation, index - 1, index))
                for role, value, label, absent in senses:
                    if role != "nothing":
                        found.append(Mention(role, value, index, stop, label, absent))
                done = stop if senses[0].role not in ("turn", "word") else index
        return found

    def _phrase(
        self, tree: dict[str, Any], words: list[str], breaks: list[int], index: int
    ) -> tuple[int, Senses] | None:
        longest: tuple[int, Sense] | None = None
        while not breaks[index] and (branch := tree.get(self._lexicon.bases[words[index]])):
            tree, index = branch, index + 1
            if "" in tree:
                longest = index, tree[""]
        return longest and (longest[0], self._lexicon.parts(longest[1]))
