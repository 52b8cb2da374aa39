"""The signs of an objection that holds a rival against a word of the note."""

from collections.abc import Iterator

from rapidfuzz.distance import Postfix, Prefix

from scribeindex.clinical.mentions import Mention, is_listed
from scribeindex.languages.kinds import CLINICAL, CONTENT
from scribeindex.scribe.figures import VALUES, has_its_digits, signs_of_figure
from scribeindex.scribe.index import Fit, neighbours
from scribeindex.scribe.objections import present, steps
from scribeindex.scribe.signs import Signs, of_margin
from scribeindex.scribe.sources import Sources

_COMPLAINTS = frozenset({"finding", "diagnosis", "procedure", "drug"})


class RivalSigns:
    """Extracts the scorecard's features for a word of the note and a rival word of the conversation."""

    def __init__(self, sources: Sources, signs: Signs) -> None:
        self._sources, self._signs, self._thesaurus = sources, signs, sources.thesaurus

    def of(self, noted: Mention, rival: Mention) -> set[str]:
        own = self._sources.best(noted, self._sources.places(noted, Fit.SCATTERED))
        signs = {
            *self._signs.of_word(noted),
            *self._signs.of_place(noted, rival),
            *(self._of_own_place(noted, own, rival) if own else ()),
            *self._of_pair(noted, rival, own),
        }
        return signs.union(_summed_up(signs, own is not None))

    def _of_own_place(self, noted: Mention, own: Mention, said: Mention) -> Iterator[str]:
        """The note's word was said too, but perhaps of something else."""
        sources, signs = self._sources, self._signs
        pull, stance = sources.pull(noted, own), sources.said_stance(own)
        yield from of_margin("margin", sources.pull(noted, said) - pull)
        yield from steps("own_pull", pull, 0, 0.1, 0.3, 0.6)
        yield from (f"own_{each}" for each in signs.of_rival_claims(noted, own))
        yield from present(
            own_same_head=signs.have_one_head(noted, own),
            own_other_head=signs.have_other_heads(noted, own),
            own_same_neighbour=signs.have_one_neighbour(noted, own),
            own_in_rivals_clause=own.clause is said.clause,
            own_in_rivals_sentence=own.sentence is said.sentence,
            own_not_asserted=not stance.is_asserted,
            own_as_advice=own.sentence.is_instruction == noted.sentence.is_instruction,
        )

    def _of_pair(self, noted: Mention, said: Mention, own: Mention | None) -> Iterator[str]:
        if noted.kind in VALUES:
            yield from signs_of_figure(noted, said if said.kind in VALUES else None)
            yield from present(digits_said_there=has_its_digits(noted, said.sentence.mentions))
        elif noted.kind == "side":
            yield from self._of_sides(noted, said, own)
        elif noted.kind in CONTENT:
            yield from self._of_concepts(noted, said)
        else:
            yield from present(rival_only_entails=said.kind != noted.kind)
            yield from [f"noted_{noted.sense.key}"] if noted.kind in ("action", "order", "limit") else []

    def _of_concepts(self, noted: Mention, said: Mention) -> Iterator[str]:
        sources, thesaurus = self._sources, self._thesaurus
        word, other = "".join(sources.note.words(noted)), "".join(sources.said.words(said))
        shared = thesaurus.entailed(noted.sense) & thesaurus.entailed(said.sense)
        parts = (part for each in thesaurus.definitions(noted.sense) for part in each if part.kind in CLINICAL)
        beside = (each.main for part in parts for each in sources.said.evidence(part) if each.main is not said)
        yield f"rival_{said.kind}"
        yield from steps(
            "near_a_part", max((sources.said.closeness(said, each) for each in beside), default=0), 0.3, 0.6
        )
        yield from steps("shared_parts", len(shared), 1, 3)
        yield from present(
            rival_listed=is_listed(said),
            rival_everyday=all(map(sources.is_everyday, sources.said.words(said))),
            rival_late=sources.said.position(said) > 0.45,
            rival_said_twice=len(sources.said.same(said.sense)) > 1,
            rival_normal=sources.wordings.says_normal(said.sense),
            rival_allergen=said.is_marked("allergy") and noted.is_marked("allergy"),
            alternatives=not said.sense.keys.isdisjoint(sources.wordings.alternatives(noted.sense)),
            antonyms=thesaurus.are_opposite(said.sense, noted.sense),
            unsafe_advice=said.sense.key in sources.wordings.excluded_advice(noted.sense),
            siblings=thesaurus.are_siblings(said.sense, noted.sense),
            related=thesaurus.are_related(said.sense, noted.sense),
            rival_is_broader=not said.sense.keys.isdisjoint(thesaurus.with_broader(noted.sense)),
            same_start=Prefix.similarity(word, other) > 3,
            same_ending=Postfix.similarity(word, other) > 3,
        )

    def _of_sides(self, noted: Mention, said: Mention, own: Mention | None) -> Iterator[str]:
        """A doctor examines both sides, so each is told by whether anything is wrong there."""
        sources = self._sources
        for name, side in (("noted", noted), ("rival", said), ("own", own)):
            if side:
                flags = present(
                    healthy=self._is_healthy(side), ailing=_is_ailing(side), one_of_two=_is_one_of_two(side)
                )
                yield from (f"{name}_side_{flag}" for flag in flags)
        for name, text in (("said", sources.said), ("noted", sources.note)):
            ailing = [
                sum(
                    _is_ailing(each) and not self._is_healthy(each)
                    for each in text.same(side.sense)
                    if each is not noted
                )
                for side in (said, noted)
            ]
            yield from steps(f"rival_more_often_ailing_{name}", ailing[0] - ailing[1], -1, 0, 1, 2)
        yield from present(both_sides="side:both" in (noted.sense.key, said.sense.key))

    def _is_healthy(self, side: Mention) -> bool:
        is_all_about_it = not _is_one_of_two(side) and not _is_ailing(side)
        near = neighbours(side, side.sentence.mentions if is_all_about_it else side.clause.mentions)
        return any(each.kind == "negation" or self._sources.wordings.says_normal(each.sense) for each in near)


def _summed_up(signs: set[str], was_said: bool) -> Iterator[str]:
    """A replacement is plain where the note lacks the rival, and its own word has no place or a worse one."""
    is_homeless = not was_said or "margin>=0.2" in signs or "own_claimed_more" in signs
    is_lost, is_there = "claimed" not in signs, "pull>=0.15" in signs or "anchors>=0.1" not in signs
    return present(
        homeless=is_homeless,
        homeless_at_the_rivals_place=is_homeless and is_there,
        plain=is_homeless and is_lost and is_there,
        never_said_and_rival_lost=not was_said and "repeated_elsewhere" not in signs,
        at_home=was_said and "margin>=-0.05" not in signs,
    )


def _is_one_of_two(side: Mention) -> bool:
    sides = (each for each in neighbours(side, side.sentence.mentions) if each.kind == "side")
    return any(each.sense.key != side.sense.key for each in sides)


def _is_ailing(side: Mention) -> bool:
    near = neighbours(side, side.clause.mentions if _is_one_of_two(side) else side.sentence.mentions)
    return any(each.kind in _COMPLAINTS and not each.is_marked("negation") for each in near)
