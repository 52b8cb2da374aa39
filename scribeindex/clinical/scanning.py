"""Finds the concepts, cues and measures of a passage, sentence by sentence."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from scribeindex.clinical.measures import MeasureReader
from scribeindex.clinical.mention import Mention
from scribeindex.clinical.passage import COLON, LINE, QUESTION, Passage
from scribeindex.clinical.terms import Lexicon, Sense, Senses

_SEPARATORS = ("and", "or", "end")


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

    def sentences(self, passage: Passage) -> Iterator[Sentence]:
        mentions = iter(self.mentions(passage))
        mention = next(mentions, None)
        start, found, colon, clause, segment = 0, [], None, 0, 0
        for stop, strength in [item for item in enumerate(passage.breaks) if item[1]][1:]:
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
        entries = list(map(self._lexicon.entries.__getitem__, words))
        measure_starts, relations = self._measures.starts, self._lexicon.cues.relations
        bases = self._lexicon.bases
        found: list[Mention] = []
        done = 0
        for index, entry in enumerate(entries):
            word = words[index]
            measured = word < ":" or word in measure_starts
            if index < done or not (entry or measured):
                continue
            stop, senses = index + 1, entry.senses if entry else ()
            if entry and entry.exact and (sense := entry.exact.get(passage.written(index))):
                senses = self._lexicon.parts(sense)
            if entry and entry.phrases and not breaks[stop] and bases[words[stop]] in entry.phrases:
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
