"""A word of the note that stands in the place of a rival: another value, side or term, or its opposite."""

from collections.abc import Iterator, Sequence
from itertools import permutations

from scribeindex.clinical.mentions import Mention, Strength
from scribeindex.clinical.senses import Sense
from scribeindex.compare.outcomes import Change
from scribeindex.languages.kinds import CLINICAL, CONTENT, HEADS
from scribeindex.scribe.figures import FIGURES, VALUES, answer_the_same
from scribeindex.scribe.index import Fit, neighbours
from scribeindex.scribe.objections import Objection, present
from scribeindex.scribe.rival_signs import RivalSigns
from scribeindex.scribe.signs import Signs
from scribeindex.scribe.sources import Sources

_PROTECTED = frozenset({"action", "order", "limit", "modal", "condition", "quantifier", "exception", "uncertainty"})
# A conversation may give one of these by any of the others.
_ILLS = frozenset({"diagnosis", "finding", "organism", "term"})
# Only the likeliest rivals of a word are weighed.
_MAX_RIVALS = 2


class RivalObjections:
    """Raises objections where the conversation has another value, side, person or term than the note."""

    def __init__(self, sources: Sources, signs: Signs) -> None:
        self._sources, self._signs, self._thesaurus = sources, RivalSigns(sources, signs), sources.thesaurus

    def against(self, noted: Mention) -> Iterator[Objection]:
        sources = self._sources
        if noted.kind in VALUES:
            yield from self._objections("value", "replaced", noted, self._other_values(noted))
        elif noted.kind == "side":
            yield from self._objections("side", "opposite", noted, self._other_sides(noted))
        elif noted.kind in ("person", "sex"):
            relatives = sources.said.of_kinds({"person", "companion"} if noted.kind == "person" else {"sex"})
            yield from self._objections("person", "replaced", noted, self._others(noted, relatives))
        elif noted.kind in _PROTECTED:
            yield from self._objections("protected-word", "opposite", noted, self._opposites(noted))
        elif noted.kind in CONTENT:
            yield from self._objections("opposite", "opposite", noted, self._opposites(noted))
            if noted.kind in CLINICAL and not sources.places(noted, Fit.SAME):
                yield from self._objections("term", "replaced", noted, self._other_terms(noted))
            yield from self._objections("alternative", "replaced", noted, self._alternatives(noted))
        if noted.kind in CONTENT | VALUES and noted.sentence.is_instruction and not sources.places(noted, Fit.SAME):
            yield from self._objections("urgency", "replaced", noted, self._urgent_advice(noted))

    def _alternatives(self, noted: Mention) -> list[Mention]:
        sources = self._sources
        found = sources.said.entailing(sources.wordings.alternatives(noted.sense))
        if not sources.places(noted, Fit.SAME):
            wordings = sources.wordings.of_alternatives(noted.sense)
            found += [each.main for wording in wordings for each in sources.said.wording(wording)]
        others = (each for each in dict.fromkeys(found) if each not in sources.places(noted, Fit.DEFINED))
        return [each for each in others if noted.sense.keys.isdisjoint(self._thesaurus.with_broader(each.sense))]

    def _urgent_advice(self, noted: Mention) -> list[Mention]:
        """The doctor said "at once" there, and the note has other words in its place."""
        sources, is_urgent = self._sources, self._sources.wordings.is_urgent
        if any(is_urgent(each.sense) for each in neighbours(noted, noted.sentence.mentions)):
            return []
        return [each for each in sources.surroundings(noted) if is_urgent(each.sense) and sources.pull(noted, each)]

    def _others(self, noted: Mention, candidates: Sequence[Mention]) -> list[Mention]:
        return [each for each in candidates if not self._thesaurus.are_related(each.sense, noted.sense)]

    def _other_sides(self, noted: Mention) -> list[Mention]:
        """People say "both" by naming one side and then the other."""
        sides = self._sources.said.of_kinds({"side"})
        keys = {each.sense.key for each in sides}
        if noted.sense.key == "side:one" or (noted.sense.key == "side:both" and {"side:left", "side:right"} <= keys):
            return []
        return [each for each in self._others(noted, sides) if each.sense.key != "side:one"]

    def _other_values(self, noted: Mention) -> list[Mention]:
        sources = self._sources
        near = (each for each in sources.surroundings(noted) if each.kind in VALUES)
        values = list(near) or sources.said.of_kinds({noted.kind})
        own = sources.places(noted, Fit.ENTAILED)
        return [
            said
            for said in values
            if (answer_the_same(noted, said) if noted.kind in FIGURES else said.kind == noted.kind)
            if said not in own and said.sense.key != noted.sense.key
        ]

    def _opposites(self, noted: Mention) -> list[Mention]:
        sources, thesaurus = self._sources, self._thesaurus
        keys = thesaurus.opposite_keys(noted.sense) | sources.wordings.excluded_advice(noted.sense)
        if noted.kind not in CONTENT:
            # "Do not stop" is no opposite of "continue".
            said = (each for each in sources.said.entailing(keys) if each.kind not in CONTENT)
            return [each for each in said if _is_turned(each) == _is_turned(noted)]
        found = [each for each in sources.said.entailing(keys) if each.kind in CLINICAL or each.sense.keys & keys]
        if noted.kind in CLINICAL and not sources.places(noted, Fit.SAME):
            alike = sources.said.of_kinds({noted.kind, "term"})
            found += [each for each in alike if thesaurus.are_opposite(each.sense, noted.sense)]
            found += self._opposites_of_parts(noted)
        own = {said for each in sources.evidence(noted) if each.fit == Fit.SAME for said in each.mentions}
        return [each for each in dict.fromkeys(found) if each not in own]

    def _opposites_of_parts(self, noted: Mention) -> Iterator[Mention]:
        """ "Hypokalaemia" where the doctor said that the potassium is high."""
        said, thesaurus = self._sources.said, self._thesaurus
        for definition in thesaurus.definitions(noted.sense):
            for part, subject in permutations(definition, 2):
                keys = thesaurus.opposite_keys(part) | self._sources.wordings.alternatives(part)
                places = (each.main for each in said.evidence(subject) if each.fit > Fit.SCATTERED)
                for place in places if keys or part.kind == "number" else ():
                    beside = neighbours(place, place.sentence.mentions)
                    yield from (
                        each
                        for each in beside
                        if _is_another_type(each, part) or (each.kind in CONTENT and each.sense.keys & keys)
                    )

    def _other_terms(self, noted: Mention) -> list[Mention]:
        """Those that the note has nowhere else."""
        sources = self._sources
        terms = sources.said.of_kinds(_ILLS if noted.kind in _ILLS else {noted.kind, "term"})
        if noted.kind not in HEADS:
            terms = [each for each in terms if sources.pull(noted, each)]
        own = sources.places(noted, Fit.ENTAILED)
        return [
            said
            for said in terms
            if said not in own and all(each is noted for each in sources.repeats(said, Fit.ENTAILED))
        ]

    def _objections(self, ground: str, change: Change, noted: Mention, rivals: list[Mention]) -> Iterator[Objection]:
        final = (each for each in rivals if not each.is_marked("correction"))
        likeliest = sorted(final, key=lambda said: -self._likelihood(noted, said))[:_MAX_RIVALS]
        for said in likeliest:
            signs = self._signs.of(noted, said)
            signs.update(present(second_rival=said is not likeliest[0], only_rival=len(rivals) == 1))
            yield Objection(ground, change, noted, said, frozenset(signs), _is_outright(ground, signs))

    def _likelihood(self, noted: Mention, said: Mention) -> float:
        sources = self._sources
        likelihood = sources.pull(noted, said) + 0.1 * (said.kind == noted.kind) + 0.15 * (not sources.repeats(said))
        if noted.kind in HEADS:
            likelihood += 0.3 * (said.kind == noted.kind) + 0.3 * self._thesaurus.are_siblings(said.sense, noted.sense)
            likelihood += 0.2 * sources.said_stance(said).is_asserted
        return likelihood


def _is_outright(ground: str, signs: set[str]) -> bool:
    """Nobody has named the note's side or value at all, and the note lacks the one that was named in its place."""
    if ground == "side":
        return "fit_none" in signs and "both_sides" not in signs
    is_comparable = signs.isdisjoint(("digits_said_there", "as_needed", "second_rival"))
    return ground == "value" and is_comparable and signs >= {"fit_none", "plain", "same_kind"}


def _is_another_type(said: Mention, part: Sense) -> bool:
    """The "two" where a note has type 1 diabetes."""
    return said.kind == part.kind == "number" and said.sense.key != part.key and len(said.sense.value) == 1


def _is_turned(word: Mention) -> bool:
    """ "Not before" says what "after" does."""
    return word.strength("negation") == Strength.FIRM
