"""A text that has been read, indexed for the question "where does it say this?"."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from enum import IntEnum
from functools import cached_property, partial
from itertools import takewhile
from typing import NamedTuple

from scribeindex.clinical.mentions import Mention, Sentence
from scribeindex.clinical.passage import Passage
from scribeindex.clinical.senses import Sense
from scribeindex.clinical.thesaurus import Definition, Thesaurus, is_denial
from scribeindex.languages.kinds import CLINICAL, CONTENT, HEADS
from scribeindex.text.tokens import Tokens

# How close two mentions of different clauses stand, by the sentences from one to the other.
# People spread one statement over several.
_BY_SENTENCES = (0.55, 0.35, 0.2, 0.1)
# Only so many places of a word are weighed, so that a text which repeats itself is checked in linear time.
MAX_PLACES = 40
# So many mentions on either side count as a word's clause or sentence, so that a long one is read in linear time.
_MAX_NEIGHBOURS = 12
_MAX_WORDS_PER_MARK = 40
_CONDITIONS = frozenset({"finding", "diagnosis"})


class Fit(IntEnum):
    """How well some words state a concept."""

    # A near synonym, a broader concept, or a part of it.
    RELATED = 0
    # All the parts of its definition, at different places.
    SCATTERED = 1
    # A narrower concept, one that has it as a part, or another spelling.
    ENTAILED = 2
    # All the parts of its definition, together.
    DEFINED = 3
    SAME = 4


class Evidence(NamedTuple):
    """The mentions that state a concept at one place of a text, and how well they fit it."""

    # The one that carries the statement first.
    mentions: tuple[Mention, ...]
    fit: Fit

    @property
    def main(self) -> Mention:
        return self.mentions[0]


class _Places:
    """Mentions by their keys."""

    def __init__(self, mentions: Iterable[Mention], keys_of: Callable[[Mention], Iterable[str]]) -> None:
        self._by_key: dict[str, list[Mention]] = {}
        for mention in mentions:
            for key in keys_of(mention):
                self._by_key.setdefault(key, []).append(mention)

    def of(self, keys: Iterable[str]) -> list[Mention]:
        found = {each for key in keys for each in self._by_key.get(key, ())[:MAX_PLACES]}
        return sorted(found, key=lambda each: (each.start, each.sense.key))


class TextIndex:
    """An inverted index of a parsed text's mentions: by concept, by broader and entailed concept, and by kind."""

    def __init__(self, tokens: Tokens, passage: Passage, sentences: Sequence[Sentence], thesaurus: Thesaurus) -> None:
        self.tokens, self.passage, self.sentences, self._thesaurus = tokens, passage, sentences, thesaurus
        self.mentions = [mention for sentence in sentences for mention in sentence.mentions]
        self.numbers = {sentence: number for number, sentence in enumerate(sentences)}
        self._same = _Places(self.mentions, lambda each: each.sense.keys)
        self._kinds = _Places(self.mentions, lambda each: thesaurus.with_broader(each.sense))
        self._entailing = _Places(self.mentions, lambda each: thesaurus.entailed(each.sense))
        self._by_kind = _Places(self.mentions, lambda each: (each.kind,))
        self._wordings: dict[Definition, list[Evidence]] = {}
        self._evidence: dict[Sense, list[Evidence]] = {}

    @cached_property
    def is_punctuated(self) -> bool:
        """Without full stops and question marks, nothing shows what a "no" is about."""
        marks = sum(map(self.tokens.text.count, ".?!"))
        return len(self.passage.words) <= _MAX_WORDS_PER_MARK * (marks + 1)

    def words(self, mention: Mention) -> tuple[str, ...]:
        return tuple(self.passage.words[mention.start : mention.stop])

    def around(self, sentence: Sentence, window: int) -> list[Mention]:
        """The mentions of a sentence, and of so many sentences on either side of it."""
        number = self.numbers[sentence]
        return [
            each for near in self.sentences[max(number - window, 0) : number + window + 1] for each in near.mentions
        ]

    def sentences_near(self, sentence: Sentence) -> range:
        """The numbers of the sentences that have any closeness to it."""
        number = self.numbers[sentence]
        return range(number - len(_BY_SENTENCES) + 1, number + len(_BY_SENTENCES))

    def position(self, mention: Mention) -> float:
        """From 0 at the start of the text to 1 at its end."""
        return self.numbers[mention.sentence] / len(self.sentences)

    def of_kinds(self, kinds: Iterable[str]) -> list[Mention]:
        return self._by_kind.of(kinds)

    def same(self, sense: Sense) -> list[Mention]:
        return self._same.of(sense.keys)

    def entailing(self, keys: Iterable[str]) -> list[Mention]:
        """The mentions that have one of the keys themselves, as a part, or as a broader concept."""
        return self._entailing.of(keys)

    def closeness(self, one: Mention, two: Mention) -> float:
        """From 1 for the parts of one fact down to 0."""
        if one.sentence is not two.sentence:
            between = abs(self.numbers[one.sentence] - self.numbers[two.sentence])
            return _BY_SENTENCES[between] if between < len(_BY_SENTENCES) else 0
        if one.clause is two.clause:
            nearness = 1 if one.head is two.head else 0.8
        else:
            nearness = 0.85 if one.head and one.head is two.head else _BY_SENTENCES[0]
        return nearness - min(abs(one.start - two.start), 15) / 100

    def evidence(self, sense: Sense) -> list[Evidence]:
        """The places that state a sense, the best fit first. Related words are given only where none does."""
        if sense not in self._evidence:
            found = self._stating(sense) or self._scattered(sense) or self._related(sense)
            self._evidence[sense] = found[:MAX_PLACES]
        return self._evidence[sense]

    def _stating(self, sense: Sense) -> list[Evidence]:
        found = {each: Evidence((each,), Fit.SAME) for each in self._same.of(sense.keys)}
        for definition in self._definitions(sense):
            for evidence in self._defining(definition):
                found.setdefault(evidence.main, evidence)
        narrower = self._kinds.of(sense.keys)
        for each in self._entailing.of(sense.keys):
            # "blood pressure" has blood in it, and is no bleeding.
            is_of_its_sort = (
                sense.kind not in HEADS or each.kind == sense.kind or {each.kind, sense.kind} <= _CONDITIONS
            )
            if (is_of_its_sort or each in narrower) and not self._thesaurus.are_opposite(sense, each.sense):
                found.setdefault(each, Evidence((each,), Fit.ENTAILED))
        return list(found.values())

    def _definitions(self, sense: Sense) -> Iterator[Definition]:
        """The syllables of a drug's name mean nothing."""
        for definition in self._thesaurus.definitions(sense):
            if sense.kind != "drug" or all(part.kind in HEADS or part.kind == "anatomy" for part in definition):
                yield definition

    def wording(self, definition: Definition) -> list[Evidence]:
        """The places that have all of some words."""
        if definition not in self._wordings:
            self._wordings[definition] = list(self._defining(definition))
        return self._wordings[definition]

    def _defining(self, definition: Definition) -> Iterator[Evidence]:
        """Its parts may stand in neighbouring sentences. Its negation must apply to one of them."""
        words = [part for part in definition if part.kind != "negation"]
        places = list(takewhile(bool, map(self._places_of_part, words)))
        for rarest in min(places, key=len) if words and len(places) == len(words) else ():
            parts = dict.fromkeys(max(each, key=partial(self.closeness, rarest)) for each in places)
            is_near = all(self.closeness(rarest, part) >= _BY_SENTENCES[1] for part in parts)
            denials = [part.context["negation"].cue for part in parts if part.strength("negation")]
            if is_near and len(parts) >= min(len(words), 2) and (denials or not is_denial(definition)):
                cue = denials[:1] if is_denial(definition) else []
                yield Evidence((*sorted(parts, key=_how_little_it_carries), *cue), Fit.DEFINED)

    def _places_of_part(self, part: Sense) -> list[Mention]:
        """A term says by itself where it is: "earache" gives the ear."""
        terms = self._entailing.of(part.keys) if part.kind == "anatomy" else []
        return [*self._kinds.of(part.keys), *(each for each in terms if each.kind in HEADS)]

    def _scattered(self, sense: Sense) -> list[Evidence]:
        """A visit names the knee once, and then speaks of "the swelling"."""
        for definition in self._definitions(sense) if sense.kind in CONTENT else ():
            places = [self._places_of_part(part) for part in definition]
            if all(places) and not is_denial(definition):
                main = min(places, key=lambda each: _how_little_it_carries(each[0]))
                return [Evidence((each,), Fit.SCATTERED) for each in main]
        return []

    def _related(self, sense: Sense) -> list[Evidence]:
        found = self._same.of(self._thesaurus.entailed(sense) | self._thesaurus.near_synonyms(sense))
        return [Evidence((each,), Fit.RELATED) for each in found if (each.kind in CONTENT) == (sense.kind in CONTENT)]


def _how_little_it_carries(mention: Mention) -> tuple[bool, bool, bool]:
    is_a_place = mention.kind == "anatomy"
    return mention.head is not mention, is_a_place or mention.kind not in CLINICAL, mention.kind not in CONTENT


def neighbours(mention: Mention, among: list[Mention], window: int = _MAX_NEIGHBOURS) -> list[Mention]:
    """A window of `among`: the mention itself, and up to `window` mentions on either side of it."""
    place = among.index(mention)
    return among[max(place - window, 0) : place + window + 1]
