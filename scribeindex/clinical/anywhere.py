"""Looks for a fact anywhere in the other text, in whatever words and order."""

from collections.abc import Iterator
from functools import cached_property

from rapidfuzz.distance import Indel
from rapidfuzz.process import extract

from scribeindex.clinical.differences import Difference, differences, supports
from scribeindex.clinical.fact import DETAILS, Fact
from scribeindex.clinical.projection import MAX_REPLACED
from scribeindex.clinical.reading import LOST, Outcome, Reading, letters

# A term this alike, and supported by nothing, is a garbled form of a lost one.
_LOOKALIKE = 0.7
_AMOUNTS = ("dose", "value")


class Search:
    def __init__(self, reading: Reading) -> None:
        self._reading, self._sheet = reading, reading.sheet
        self._reworded = not reading.verbatim
        self._supported: dict[tuple[object, ...], bool] = {}

    def is_stated(self, fact: Fact) -> bool:
        """Whether the output states a fact of the reference."""
        reading = self._reading
        # Where the rules misread a listed fact, they misread its rewording in the same way.
        for version in (fact, fact.drafted) if fact.drafted and self._reworded else (fact,):
            for output in reading.by_identity.get(version.identity, ()):
                found = differences(version, output, self._reworded)
                if not found or (self._sheet.summary and self._only_extends(found, output)):
                    reading.claimed.add(output)
                    return True
        if reading.verbatim:
            named = fact.everyday or (reading.conversation and fact.kind == "drug")
            return named and not fact.features and fact.concept in self._mentioned
        sentence = " ".join(self._sheet.passage.tokens.words[slice(*fact.sentence)])
        headed = any(words.start < fact.sentence[0] for words in fact.stretches())
        unread = fact.severity is not None and not fact.drafted and not headed and f" {sentence} " in self._text
        return unread or is_described(fact, reading, None)

    def _only_extends(self, found: list[Difference], output: Fact) -> bool:
        """A note may add to a required fact whatever the conversation supports."""
        added = all(each.feature == "uncertain" or (each.how == "added" and each.feature in DETAILS) for each in found)
        return added and self.is_supported(output)

    @cached_property
    def _mentioned(self) -> set[str]:
        return {mention.value for mention in self._reading.mentions}

    @cached_property
    def _text(self) -> str:
        return f" {' '.join(self._reading.tokens.words)} "

    def is_supported(self, output: Fact) -> bool:
        """Whether the reference says all that a fact of the output does."""
        # A loop states the same fact thousands of times.
        key = output.key, output.kind, frozenset(each.value for each in output.around if self._reworded)
        if key not in self._supported:
            self._supported[key] = self._find_support(output)
        return self._supported[key]

    def _find_support(self, output: Fact) -> bool:
        rivals = self._sheet.support.get(output.identity, ())
        if self._sheet.summary:
            if supports(rivals, output, self._sheet.values):
                return True
        elif any(
            not _misleads(differences(fact, output, self._reworded))
            for fact in rivals
            if fact.asserted or not self._reworded
        ):
            return True
        # A body part, quality or bare measure may be a feature of another fact there.
        if not (output.is_dependent or output.kind == "term" or output.is_bare_measure) or (
            rivals and output.kind != "term"
        ):
            return False
        named = output.measures or [
            f"not {output.concept}" if output.negated and output.kind == "quality" else output.concept
        ]
        return self._sheet.values.issuperset(
            [*named, *output.features.get("side", ()), *output.features.get("site", ())]
        )

    def counterpart(self, fact: Fact) -> Outcome:
        """For a fact with nothing at its own place: what the output states instead."""
        reading = self._reading
        rivals = [other for other in reading.by_identity.get(fact.identity, ()) if other not in reading.claimed]
        if reading.verbatim:
            place = reading.projection.place_of(fact).start
            rivals = [other for other in rivals if abs(other.start - place) <= MAX_REPLACED and not fact.everyday]
        compared = [(self.is_supported(other), differences(fact, other, self._reworded), other) for other in rivals]
        if compared:
            supported, found, output = min(compared, key=lambda each: (len(each[1]), each[0]))
            # A supported statement that contradicts this fact is about something else.
            if not (supported and _misleads(found)):
                reading.claimed.add(output)
                return Outcome(False, output, tuple(found))
        return LOST if reading.verbatim else reading.replaced(fact, list(self._lookalikes(fact)))

    def _lookalikes(self, fact: Fact) -> Iterator[Fact]:
        """What stands at its place, has its dose or value, or is spelt much like it."""
        reading, unsupported = self._reading, self._unsupported
        place, spelt = reading.projection.place_of(fact), letters(fact, self._sheet.passage.tokens)
        keys = [
            *((fact.kind, at) for at in (place if len(place) <= MAX_REPLACED else ())),
            *((name, fact.features[name]) for name in _AMOUNTS if name in fact.features),
        ]
        found = {at for key in keys for at in self._unsupported_by.get(key, ())}
        # The cutoff is rounded inside, so the likeness decides.
        alike = extract(
            spelt, self._spellings, scorer=Indel.normalized_similarity, score_cutoff=_LOOKALIKE - 1e-3, limit=None
        )
        found.update(at for _, likeness, at in alike if likeness >= _LOOKALIKE)
        return (unsupported[at] for at in sorted(found) if unsupported[at].identity != fact.identity)

    @cached_property
    def _spellings(self) -> list[str]:
        return [letters(fact, self._reading.tokens) for fact in self._unsupported]

    @cached_property
    def _unsupported_by(self) -> dict[tuple[str, object], list[int]]:
        """Their indices, by kind and place and by amount."""
        found: dict[tuple[str, object], list[int]] = {}
        for at, fact in enumerate(self._unsupported):
            amounts = [(name, fact.features[name]) for name in _AMOUNTS if name in fact.features]
            for key in [(fact.kind, fact.start), *amounts]:
                found.setdefault(key, []).append(at)
        return found

    @cached_property
    def _unsupported(self) -> list[Fact]:
        facts = (fact for found in self._reading.by_identity.values() for fact in found)
        return [fact for fact in facts if not fact.is_style and not self.is_supported(fact)]


def _misleads(found: list[Difference]) -> bool:
    return any(difference.misleads for difference in found)


def is_described(fact: Fact, reading: Reading, place: range | None) -> bool:
    """A body part, quality or bare measure is as well stated where it describes another concept."""
    if not (fact.is_dependent or fact.kind == "term" or fact.is_bare_measure):
        return False
    value = fact.measures[0] if fact.measures else fact.concept
    wanted = {each for name, values in fact.features.items() if name != "polarity" for each in values}
    near = (
        reading.described_by.get(value, ())
        if place is None
        else reading.facts_in(range(place.start - MAX_REPLACED, place.stop + MAX_REPLACED))
    )
    for output in near:
        for mention in (each for found in output.evidence.values() for each in found if each.value == value):
            stated = {each for values in output.features.values() for each in values} | {value, output.concept}
            negated = mention.negated or (output.negated and fact.kind == "quality")
            if (
                (place is None or mention.start in place)
                and negated == fact.negated
                and (fact.measures or wanted <= stated)
            ):
                return True
    return False
