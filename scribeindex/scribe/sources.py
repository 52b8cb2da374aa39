"""Ties each word of a note to the places of the conversation that it may come from."""

from collections.abc import Iterable, Iterator
from functools import cache, cached_property
from typing import NamedTuple

from scribeindex.clinical.mentions import Mention, Sentence, is_listed
from scribeindex.compare.spelling import Speller, shortens
from scribeindex.languages.kinds import CLINICAL, CONTENT, HEADS, NUMERIC
from scribeindex.scribe.figures import VALUES
from scribeindex.scribe.index import MAX_PLACES, Evidence, Fit, TextIndex, neighbours
from scribeindex.scribe.stance import StanceReader
from scribeindex.scribe.visit import Visit
from scribeindex.scribe.wordings import wordings_for

# With less pull, nothing shows that a word of the conversation is about the same thing.
LEAST_PULL = 0.25
# A place with this share of the best one's pull is as likely.
_AS_GOOD = 0.8


class _Anchor(NamedTuple):
    """A word of the note that the conversation has too."""

    weight: float
    places: list[Mention]
    # For each sentence of the conversation, those of the places that are close enough to count.
    near: dict[int, list[Mention]]


class Sources:
    """Evidence retrieval: finds the places of the conversation for a note's word, and ranks them by shared context."""

    def __init__(self, visit: Visit, note: TextIndex, speller: Speller) -> None:
        self.note, self.said, self.conversation = note, visit.said, visit.conversation
        self.language, self.thesaurus, self._speller = visit.reader.language, visit.reader.thesaurus, speller
        self.noted_stance, self.said_stance = StanceReader(note), StanceReader(visit.said, visit.conversation.asked)
        self.wordings = wordings_for(visit.reader)
        self.lay_wordings = self.wordings.of_note(note)
        self._figures = visit.figures
        self.surroundings, self.repeats = cache(self._surroundings), cache(self._repeating)
        self._best_pull = cache(lambda noted: self.most_pull(noted, self.places(noted)))
        self._evidence: dict[Mention, list[Evidence]] = {}
        self._anchors: dict[Mention, list[_Anchor]] = {}
        self._pulls: dict[tuple[Mention, Mention], float] = {}
        self._by_sentence: dict[Mention, tuple[list[Mention], dict[int, list[Mention]]]] = {}

    def evidence(self, noted: Mention) -> list[Evidence]:
        if noted not in self._evidence:
            found = self.said.evidence(noted.sense)
            if noted.kind in VALUES:
                found = self._figures.evidence(noted, found)
            elif noted.kind == "side":
                found = [each for each in found if not each.main.is_marked("correction")]
            elif noted.kind in CONTENT and not (found and found[0].fit > Fit.RELATED):
                found = list(self._spelt_otherwise(noted)) or found
            self._evidence[noted] = self._with_lay_wordings(noted, found)
        return self._evidence[noted]

    def _with_lay_wordings(self, noted: Mention, found: list[Evidence]) -> list[Evidence]:
        worded = [each for definition in self.lay_wordings.get(noted, ()) for each in self.said.wording(definition)]
        if not worded:
            return found
        by_place: dict[Mention, Evidence] = {}
        for each in sorted([*found, *worded], key=lambda each: -each.fit):
            if each.fit > Fit.SCATTERED:
                by_place.setdefault(each.main, each)
        return list(by_place.values())[:MAX_PLACES]

    def places(self, noted: Mention, least: Fit = Fit.RELATED) -> list[Mention]:
        return [each.main for each in self.evidence(noted) if each.fit >= least]

    def is_stated(self, noted: Mention) -> bool:
        return bool(self.places(noted, Fit.SCATTERED))

    def is_left_out(self, said: Mention) -> bool:
        return not self.repeats(said)

    def _repeating(self, said: Mention, least: Fit = Fit.SCATTERED) -> list[Mention]:
        """The words of the note that may come from a word of the conversation."""
        found = [noted for noted, fit in self._repeats.get(said, [])[:MAX_PLACES] if fit >= least]
        return found or [each.main for each in self.note.evidence(said.sense) if each.fit > Fit.SCATTERED]

    @cached_property
    def _repeats(self) -> dict[Mention, list[tuple[Mention, Fit]]]:
        found: dict[Mention, list[tuple[Mention, Fit]]] = {}
        for noted in self.note.mentions:
            for each in self.evidence(noted):
                for said in each.mentions:
                    found.setdefault(said, []).append((noted, each.fit))
        return found

    def is_its_best_place(self, noted: Mention, said: Mention) -> bool:
        return self.pull(noted, said) >= _AS_GOOD * self._best_pull(noted)

    def anchor_weight(self, noted: Mention) -> float:
        """The most pull that any place could have."""
        return sum(anchor.weight for anchor in self._anchors_of(noted))

    def is_everyday(self, word: str) -> bool:
        return self._speller.is_everyday(word)

    def _spelt_otherwise(self, noted: Mention) -> Iterator[Evidence]:
        words, written = self.note.words(noted), self.note.passage.written[noted.start]
        word, speller = noted.sense.word or "".join(words), self._speller
        for other, said in self._by_initial.get(word[0], {}).items():
            is_alike = abs(len(word) - len(other)) < 3 and speller.same_word((other,), (word,), written)
            if is_alike or (not (is_listed(noted) and is_listed(said)) and speller.are_variants(word, other)):
                yield Evidence((said,), Fit.ENTAILED)
            elif not is_listed(noted) and written.isupper() and shortens(words, self.said.words(said)):
                yield Evidence((said,), Fit.RELATED)

    @cached_property
    def _by_initial(self) -> dict[str, dict[str, Mention]]:
        found: dict[str, dict[str, Mention]] = {}
        for said in self.said.mentions:
            if said.kind in CONTENT:
                word = said.sense.word or "".join(self.said.words(said))
                found.setdefault(word[0], {}).setdefault(word, said)
        return found

    def pull(self, noted: Mention, said: Mention) -> float:
        """How much of what stands around a word of the note also stands around a word of the conversation."""
        if (noted, said) not in self._pulls:
            number = self.said.numbers[said.sentence]
            pull = sum(
                weight * max(self.said.closeness(said, each) if each is not said else 0 for each in near[number])
                for weight, _, near in self._anchors_of(noted)
                if number in near
            )
            # The final value of a self-correction stands in the place of the one that it discards.
            discarded = self.conversation.corrected.get(said)
            self._pulls[noted, said] = max(pull, self.pull(noted, discarded)) if discarded else pull
        return self._pulls[noted, said]

    def best(self, noted: Mention, candidates: Iterable[Mention]) -> Mention | None:
        return max(candidates, key=lambda said: self.pull(noted, said), default=None)

    def most_pull(self, noted: Mention, candidates: Iterable[Mention]) -> float:
        return max((self.pull(noted, said) for said in candidates), default=0)

    def _surroundings(self, noted: Mention) -> list[Mention]:
        """The words of the conversation within a sentence of one that stands near it in the note."""
        numbers = {self.said.numbers[each.sentence] for anchor in self._anchors_of(noted) for each in anchor.places}
        near = sorted({number + step for number in numbers for step in range(-1, 2)})
        sentences = self.said.sentences
        return [each for number in near if 0 <= number < len(sentences) for each in sentences[number].mentions]

    def origin(self, noted: Mention) -> Sentence | None:
        """The sentence of the conversation that its statement most likely comes from."""
        anchors = self._anchors_of(noted)
        places = self.places(noted, Fit.RELATED if noted.kind in NUMERIC else Fit.SCATTERED) or [
            each for anchor in anchors for each in anchor.places
        ]
        best = self.best(noted, places or self.places(noted))
        return best.sentence if best else None

    def _anchors_of(self, noted: Mention) -> list[_Anchor]:
        if noted not in self._anchors:
            self._anchors[noted] = [
                _Anchor(
                    self.note.closeness(noted, fellow) ** 2 * self._weight(fellow), *self._places_by_sentence(fellow)
                )
                for fellow in neighbours(noted, noted.sentence.mentions)
                if fellow is not noted and (fellow.kind in CONTENT or fellow.kind in NUMERIC) and self.evidence(fellow)
            ]
        return self._anchors[noted]

    def _places_by_sentence(self, noted: Mention) -> tuple[list[Mention], dict[int, list[Mention]]]:
        if noted not in self._by_sentence:
            places, near = self.places(noted), dict[int, list[Mention]]()
            for place in places:
                for number in self.said.sentences_near(place.sentence):
                    near.setdefault(number, []).append(place)
            self._by_sentence[noted] = places, near
        return self._by_sentence[noted]

    def _weight(self, noted: Mention) -> float:
        """A term that is said once shows more of a statement's place than a common word that is said all over."""
        found = self.evidence(noted)
        by_kind = 1 if noted.kind in HEADS else 0.7 if noted.kind in CLINICAL or noted.kind in NUMERIC else 0.5
        return by_kind * (1 if found[0].fit > Fit.SCATTERED else 0.5) / (1 + (len(found) - 1) / 8)
