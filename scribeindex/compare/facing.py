"""What stands opposite a mention in the other text: by the word alignment, or by what clauses have in common."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Protocol

from scribeindex.clinical.mentions import Clause, Mention, Sentence
from scribeindex.clinical.passage import Passage
from scribeindex.clinical.thesaurus import Thesaurus
from scribeindex.languages.kinds import CONTENT, FRAMING, GRAMMAR, NUMERIC

# Of the mentions that share a key, only so many are weighed as a partner: those nearest to the same place.
_MAX_CANDIDATES = 24


@dataclass(eq=False)
class Side:
    """The reference's or the output's part in a comparison: its passage, its sentences and its changed mentions."""

    passage: Passage
    sentences: Sequence[Sentence]
    # The mentions that have to be accounted for.
    changed: Sequence[Mention]
    is_reference: bool

    @cached_property
    def mentions(self) -> list[Mention]:
        return [mention for sentence in self.sentences for mention in sentence.mentions]

    def before(self, mention: Mention) -> Mention:
        """The mention in front of this one, or for the first one itself."""
        return self.mentions[max(self._numbers[mention] - 1, 0)]

    @cached_property
    def _numbers(self) -> dict[Mention, int]:
        return {mention: number for number, mention in enumerate(self.mentions)}

    def words(self, mention: Mention) -> tuple[str, ...]:
        return tuple(self.passage.words[mention.start : mention.stop])


class Facing(Protocol):
    """Finds the mentions of the other text that may correspond to a mention, from a narrower to a wider view."""

    def candidates(self, mention: Mention, keys: frozenset[str]) -> Sequence[Mention]:
        """Those that may state a concept, given the keys of the concept or of one of its parts; the best first."""

    def link(self, mention: Mention, partner: Mention) -> None:
        """Takes note that two mentions state the same."""

    def share_more(self, mention: Mention, partners: Sequence[Mention]) -> bool:
        """Whether their sentences have more in common than these words, so that it is no chance match."""

    def at_place(self, mention: Mention) -> Sequence[Mention]: ...

    def in_sentence(self, mention: Mention) -> Sequence[Mention]: ...

    def around(self, mention: Mention) -> Sequence[Mention]:
        """All that could hold the same content in other words."""

    def anywhere(self, mention: Mention) -> Sequence[Mention]: ...

    def beside(self, partner: Mention) -> Sequence[Mention]:
        """Those that may give the other parts of a definition, if `partner` gives one."""


@dataclass
class AlignedFacing:
    """For a passage that follows the reference's wording. A mention's place is the change that it is part of."""

    reference: Side
    output: Side
    thesaurus: Thesaurus
    # For each changed mention, the numbers of its changes.
    changes: dict[Mention, set[int]]

    def __post_init__(self) -> None:
        self._of_reference = set(self.reference.mentions)

    def _other(self, mention: Mention) -> Side:
        return self.output if mention in self._of_reference else self.reference

    def candidates(self, mention: Mention, keys: frozenset[str]) -> Sequence[Mention]:
        entailed = self.thesaurus.entailed
        found = [each for each in self._other(mention).changed if not keys.isdisjoint(entailed(each.sense))]
        if len(found) > 1:
            found.sort(key=lambda each: self.changes[each].isdisjoint(self.changes[mention]))
        return found

    def link(self, mention: Mention, partner: Mention) -> None:
        pass

    def share_more(self, mention: Mention, partners: Sequence[Mention]) -> bool:
        return True

    def at_place(self, mention: Mention) -> Sequence[Mention]:
        own = self.changes.get(mention, set())
        return [each for each in self._other(mention).changed if not own.isdisjoint(self.changes[each])]

    def in_sentence(self, mention: Mention) -> Sequence[Mention]:
        return self._other(mention).changed

    def around(self, mention: Mention) -> Sequence[Mention]:
        return self.at_place(mention)

    def anywhere(self, mention: Mention) -> Sequence[Mention]:
        return self._other(mention).mentions

    def beside(self, partner: Mention) -> Sequence[Mention]:
        return partner.sentence.mentions


def home(mention: Mention) -> Clause:
    """The clause of the fact that a mention is part of."""
    return (mention.head or mention).clause


@dataclass
class _Index:
    side: Side
    thesaurus: Thesaurus
    by_key: dict[str, list[Mention]] = field(default_factory=dict)
    by_home: dict[Clause, list[Mention]] = field(default_factory=dict)

    def __post_init__(self) -> None:
        for mention in self.side.mentions:
            self.by_home.setdefault(home(mention), []).append(mention)
            for key in self.thesaurus.entailed(mention.sense):
                self.by_key.setdefault(key, []).append(mention)

    def position(self, mention: Mention) -> float:
        return mention.start / len(self.side.passage.words)

    def near(self, mentions: list[Mention], place: float) -> list[Mention]:
        """Of mentions in the order of the text, a slice that holds the nearest candidates, ties included."""
        window = 2 * _MAX_CANDIDATES
        if len(mentions) <= window:
            return mentions
        middle = bisect_left(mentions, place, key=self.position)
        return mentions[max(middle - window, 0) : middle + window]

    def nearest(self, mentions: Iterable[Mention], place: float) -> list[Mention]:
        size = len(self.side.passage.words)
        return sorted(mentions, key=lambda each: abs(each.start / size - place))[:_MAX_CANDIDATES]


class ClauseFacing:
    """For reworded text. Two clauses face each other once a concept of the one has been found in the other."""

    def __init__(self, reference: Side, output: Side, thesaurus: Thesaurus) -> None:
        self._thesaurus = thesaurus
        self._indexes = _Index(reference, thesaurus), _Index(output, thesaurus)
        self._of_reference = set(reference.sentences)
        self._clause_links: dict[Clause, dict[Clause, None]] = {}
        self._sentence_links: dict[Sentence, dict[Sentence, None]] = {}
        self._keys: dict[Clause | Sentence, frozenset[str]] = {}
        self._meanings: dict[Clause | Sentence, list[frozenset[str]]] = {}
        self._likeness: dict[tuple[Clause | Sentence, Clause | Sentence], float] = {}
        self._unlinked: dict[tuple[Side, bool], list[Mention]] = {}

    def _own_and_other(self, mention: Mention) -> tuple[_Index, _Index]:
        reference, output = self._indexes
        return (reference, output) if mention.sentence in self._of_reference else (output, reference)

    def candidates(self, mention: Mention, keys: frozenset[str]) -> Sequence[Mention]:
        own, other = self._own_and_other(mention)
        place = own.position(mention)
        found = dict.fromkeys(each for key in sorted(keys) for each in other.near(other.by_key.get(key, []), place))
        if len(found) < 2:
            return list(found)
        return sorted(other.nearest(found, place), key=lambda each: -self._fit(mention, each))

    def _fit(self, mention: Mention, candidate: Mention) -> float:
        same_word = not mention.sense.keys.isdisjoint(candidate.sense.keys)
        same_polarity = mention.is_marked("negation") == candidate.is_marked("negation")
        clauses = self._alike(home(mention), home(candidate))
        return 2 * clauses + 2 * self._alike(mention.sentence, candidate.sentence) + (same_word + same_polarity) / 4

    def _alike(self, one: Clause | Sentence, two: Clause | Sentence) -> float:
        """Dice's coefficient of their meanings."""
        if (one, two) not in self._likeness:
            meanings, other_meanings = self._meanings_of(one), self._meanings_of(two)
            total = len(meanings) + len(other_meanings)
            lacking = sum(map(self._keys_of(two).isdisjoint, meanings)) + sum(
                map(self._keys_of(one).isdisjoint, other_meanings)
            )
            self._likeness[one, two] = self._likeness[two, one] = (total - lacking) / (total + 2)
        return self._likeness[one, two]

    def _meanings_of(self, part: Clause | Sentence) -> list[frozenset[str]]:
        """The keys of each mention that states something."""
        if part not in self._meanings:
            stating = (each for each in part.mentions if each.kind not in FRAMING and each.kind not in GRAMMAR)
            self._meanings[part] = [each.sense.keys for each in stating]
        return self._meanings[part]

    def _keys_of(self, part: Clause | Sentence) -> frozenset[str]:
        if part not in self._keys:
            self._keys[part] = frozenset().union(*(self._thesaurus.entailed(each.sense) for each in part.mentions))
        return self._keys[part]

    def share_more(self, mention: Mention, partners: Sequence[Mention]) -> bool:
        own, said = self._thesaurus.entailed(mention.sense), self._keys_of(partners[0].sentence)
        others = (each for each in mention.sentence.mentions if each.kind in CONTENT or each.kind in NUMERIC)
        return len(partners) > 1 or any(
            own.isdisjoint(each.sense.keys) and not said.isdisjoint(each.sense.keys) for each in others
        )

    def link(self, mention: Mention, partner: Mention) -> None:
        for one, two in ((mention, partner), (partner, mention)):
            self._clause_links.setdefault(home(one), {})[home(two)] = None
            self._sentence_links.setdefault(one.sentence, {})[two.sentence] = None
        self._unlinked.clear()

    def at_place(self, mention: Mention) -> Sequence[Mention]:
        by_home = self._own_and_other(mention)[1].by_home
        return [each for clause in self._clause_links.get(home(mention), ()) for each in by_home[clause]]

    def in_sentence(self, mention: Mention) -> Sequence[Mention]:
        sentences = [*self._sentence_links.get(mention.sentence, ())]
        if mention.sentence.is_heading:
            sentences += [
                linked for line in self._lines_under(mention.sentence) for linked in self._sentence_links.get(line, ())
            ]
        return list(_mentions_with_headings(sentences))

    def _lines_under(self, heading: Sentence) -> list[Sentence]:
        return self._lines.get(heading, [])

    @cached_property
    def _lines(self) -> dict[Sentence, list[Sentence]]:
        lines: dict[Sentence, list[Sentence]] = {}
        for sentence in (sentence for index in self._indexes for sentence in index.side.sentences if sentence.heading):
            assert sentence.heading
            lines.setdefault(sentence.heading, []).append(sentence)
        return lines

    def around(self, mention: Mention) -> Sequence[Mention]:
        """With the sentences that have no partner at all, and for a clause without one the clauses without one."""
        own, other = self._own_and_other(mention)
        place = own.position(mention)
        unlinked = self._unlinked_in(other.side, whole_sentences=home(mention) in self._clause_links)
        return [*self.at_place(mention), *self.in_sentence(mention), *other.nearest(other.near(unlinked, place), place)]

    def _unlinked_in(self, side: Side, whole_sentences: bool) -> list[Mention]:
        """The changed mentions whose clause, or even whose sentence, has no partner."""
        if (side, whole_sentences) not in self._unlinked:
            self._unlinked[side, whole_sentences] = [
                each
                for each in side.changed
                if home(each) not in self._clause_links
                and not (whole_sentences and each.sentence in self._sentence_links)
            ]
        return self._unlinked[side, whole_sentences]

    def anywhere(self, mention: Mention) -> Sequence[Mention]:
        pieces = (piece.keys for definition in self._thesaurus.definitions(mention.sense) for piece in definition)
        plain = (
            {"negation:", "uncertainty:", "uncertainty:opinion"}
            if mention.kind in ("negation", "uncertainty")
            else set()
        )
        return self.candidates(mention, mention.sense.keys.union(plain, *pieces))

    def beside(self, partner: Mention) -> Sequence[Mention]:
        return [*partner.clause.mentions, *_mentions_with_headings([partner.sentence])]


def _mentions_with_headings(sentences: Iterable[Sentence]) -> Iterator[Mention]:
    for sentence in dict.fromkeys(each for own in sentences for each in (own, own.heading) if each):
        yield from sentence.mentions
