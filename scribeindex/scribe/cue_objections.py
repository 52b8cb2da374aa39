"""A concept that both texts name, and that only one denies, doubts, gives to a relative or calls an allergy.

The two texts are worded too differently for the scope of a cue to settle this. So a cue counts by how near it stands,
and by whether the other text has one of its sort at that place.
"""

from collections.abc import Iterator
from functools import cache

from scribeindex.clinical.dialogue import denies
from scribeindex.clinical.mentions import Mention, Strength
from scribeindex.compare.outcomes import Change
from scribeindex.languages.kinds import CLINICAL, CONTENT, HEADS, SUBSTANCES
from scribeindex.scribe.index import Evidence, Fit, neighbours
from scribeindex.scribe.marks import CATEGORIES, Category, CueMark, CueReader, Proximity, is_affirmed_outright
from scribeindex.scribe.objections import Objection, present, steps
from scribeindex.scribe.signs import Signs, of_margin
from scribeindex.scribe.sources import Sources
from scribeindex.scribe.treatments import Use

_TREATMENTS = frozenset({"drug", "procedure", "device"})


class CueObjections:
    """Raises objections where a note and the conversation differ in the cues on a concept, such as its negation."""

    def __init__(self, sources: Sources, signs: Signs) -> None:
        self._sources, self._signs = sources, signs
        self._ties = cache(self._tie_cues)
        taking = sources.language.words(sources.language.scribe.taking)
        self._noted, self._said = CueReader(sources.note), CueReader(sources.said, sources.conversation, taking)

    def against(self, noted: Mention) -> Iterator[Objection]:
        sources = self._sources
        places = {each.main: each for each in sources.evidence(noted)}
        for category in CATEGORIES if places else ():
            if noted.kind not in category.kinds:
                continue
            own = self._noted.mark(noted, category)
            marks = {
                said: self._said.mark(said, category)
                for said, evidence in places.items()
                if category.name != "negation" or self._can_be_flipped(noted, evidence)
            }
            if own.proximity < Proximity.LIKELY_SCOPE and self._is_claimed(noted, category):
                against = [said for said, mark in marks.items() if mark.proximity > own.proximity]
                if category.name == "uncertainty" and "called_certain" in self._signs.of_word(noted):
                    # Talk has more ways to doubt than cues, so the note's "confirmed" needs a source of its own.
                    against = against or [said for said in marks if not is_affirmed_outright(said)]
                yield from self._objection(noted, own, category, category.lost, places, marks, against)
            if own.proximity >= Proximity.CLAUSE and category.added:
                against = [
                    said for said, mark in marks.items() if mark.proximity < min(own.proximity, Proximity.LIKELY_SCOPE)
                ]
                yield from self._objection(noted, own, category, category.added, places, marks, against)

    def _can_be_flipped(self, noted: Mention, evidence: Evidence) -> bool:
        """Not by the "no fever" that "afebrile" stands for, nor by the patient's no where it is a relative's."""
        sources = self._sources
        is_anothers = (
            sources.noted_stance(noted).is_a_relatives and not sources.said_stance(evidence.main).is_a_relatives
        )
        return not is_anothers and not any(map(denies, evidence.mentions))

    def _is_claimed(self, noted: Mention, category: Category) -> bool:
        """A warning sign to look out for is no finding, and a drug that the note rules out is not taken."""
        stance = self._sources.noted_stance(noted)
        if category.name == "allergy":
            return True
        if noted.kind == "drug":
            is_past = noted.strength("history") == Strength.FIRM
            return category.name == "person" or (self._noted.treatment(noted).use < Use.WITHHELD and not is_past)
        is_denied_as_a_condition = category.name == "condition" and stance.polarity == "denied"
        return stance.mood != "conditional" and not is_denied_as_a_condition

    def _objection(
        self,
        noted: Mention,
        own: CueMark,
        category: Category,
        change: Change,
        places: dict[Mention, Evidence],
        marks: dict[Mention, CueMark],
        against: list[Mention],
    ) -> Iterator[Objection]:
        if not against:
            return
        sources, is_lost = self._sources, change == category.lost

        def likelihood(said: Mention) -> float:
            gap = abs(marks[said].proximity - own.proximity)
            return sources.pull(noted, said) + (gap + places[said].fit) / 20 - (said in sources.conversation.asked) / 5

        said = max(against, key=likelihood)
        signs = {
            *self._signs.of_word(noted),
            *self._signs.of_place(noted, said),
            *self._of_other_places(noted, said, [each for each in marks if each not in against]),
            *present(agrees_in_other_terms=len(marks) < len(places)),
            *steps("places_against", len(against), 2),
            f"place_{places[said].fit.name.lower()}",
            f"noted_cue_{own.proximity.name.lower()}",
            f"said_cue_{marks[said].proximity.name.lower()}",
            *self._of_cue(category, *((said, marks[said]) if is_lost else (noted, own))),
            *(self._of_hidden_denials(noted, said) if category.name == "negation" else ()),
            *(self._of_reply(said) if said.sentence.is_question else ()),
            *present(relative_speaks=category.name == "person" and sources.conversation.has_a_relative),
        }
        signs.update(
            _summed_up(
                signs,
                places[said].fit,
                max(own.proximity, marks[said].proximity),
                min(own.proximity, marks[said].proximity),
            )
        )
        ground: str = change
        if noted.kind in _TREATMENTS | SUBSTANCES:
            signs.update(self._of_treatment(noted, said, list(places)))
            if noted.kind in _TREATMENTS and category.name in ("negation", "uncertainty", "condition"):
                signs.add(f"by_{category.name}")
                ground = "not-current" if is_lost else "current"
                if noted.kind == "drug":
                    change = "not-current" if is_lost else "current"
        yield Objection(ground, change, noted, said, frozenset(signs))

    def _of_other_places(self, noted: Mention, said: Mention, agreeing: list[Mention]) -> Iterator[str]:
        """A conversation returns to a concept, and another place may be the one that the note has."""
        sources = self._sources
        stated = [each for each in agreeing if sources.said_stance(each).mood == "stated"]
        same = [each for each in stated if not each.sense.keys.isdisjoint(noted.sense.keys)]
        yield from present(
            any_agrees=agreeing,
            a_statement_agrees=stated,
            its_name_agrees=same,
            a_later_one_agrees=any(each.start > said.start for each in stated),
            clinician_agrees=any(sources.conversation.is_the_clinicians(each.sentence) for each in stated),
        )
        if stated:
            yield from of_margin("margin", sources.pull(noted, said) - sources.most_pull(noted, stated))

    def _of_cue(self, category: Category, marked: Mention, mark: CueMark) -> Iterator[str]:
        """Of the cue that only one text has there."""
        cue = mark.cue
        if not cue:
            return
        tie, is_mutual = self._ties(category).get(cue, (0, False))
        yield from steps("cue_tied", tie, 0.1, 0.3, 0.6)
        yield from steps("cue_distance", abs(cue.start - marked.start), 3, 6, 10)
        yield f"cue_{cue.kind}" if cue.kind in ("person", "companion") else f"cue_{cue.sense.key.rstrip(':')}"
        first, last = sorted((cue.start, marked.start))
        between = [each for each in neighbours(marked, marked.sentence.mentions) if first < each.start < last]
        own = cue.clause.mentions if cue.clause is not marked.clause else []
        yield from present(
            cue_matched=is_mutual,
            cue_first=cue.start <= marked.start,
            cue_denied=cue.is_marked("negation"),
            cue_conditional=cue.is_marked("condition"),
            cue_has_own_term=any(each.kind in CLINICAL for each in own),
            cue_has_own_content=any(each.kind in CONTENT for each in own),
            term_between=any(each.kind in HEADS for each in between),
            connective_between=any(each.kind in ("connective", "exception", "order") for each in between),
            cue_for_family=cue.sense.value == "family",
        )

    def _tie_cues(self, category: Category) -> dict[Mention, tuple[float, bool]]:
        """For each cue of either text: the most pull that one of the other has on it, and whether that is mutual."""
        sources, ties = self._sources, dict[Mention, tuple[float, bool]]()
        pairs = [
            (sources.pull(noted, said), noted, said)
            for noted in filter(category.is_cue, sources.note.mentions)
            for said in filter(category.is_cue, sources.surroundings(noted))
        ]
        for pull, noted, said in sorted(pairs, key=lambda pair: -pair[0]):
            is_mutual = pull > 0 and noted not in ties and said not in ties
            ties.setdefault(noted, (pull, is_mutual))
            ties.setdefault(said, (pull, is_mutual))
        return ties

    def _of_hidden_denials(self, noted: Mention, said: Mention) -> Iterator[str]:
        """Words such as "afebrile", "intact" and "pending" say no without a cue."""
        sources, thesaurus = self._sources, self._sources.thesaurus
        noted_beside, said_beside = (
            [each for each in neighbours(one, one.clause.mentions) if each is not one and each.kind in CONTENT]
            for one in (noted, said)
        )
        return present(
            noted_holds_a_denial=thesaurus.denies(noted.sense),
            said_holds_a_denial=thesaurus.denies(said.sense),
            noted_beside_may_deny=any(
                thesaurus.may_deny(each.sense) and not sources.is_stated(each) for each in noted_beside
            ),
            said_beside_may_deny=any(
                thesaurus.may_deny(each.sense) and sources.is_left_out(each) for each in said_beside
            ),
            said_as_normal=any(sources.wordings.says_normal(each.sense) for each in said_beside),
        )

    def _of_reply(self, said: Mention) -> Iterator[str]:
        sources = self._sources
        reply = [each for sentence in sources.conversation.replies.get(said.sentence, ()) for each in sentence.mentions]
        return present(
            reply_denies=any(map(denies, reply)),
            reply_affirms=any(each.sense.key == "answer:yes" for each in reply),
            reply_left_out=any(each.kind in HEADS and sources.is_left_out(each) for each in reply),
        )

    def _of_treatment(self, noted: Mention, said: Mention, places: list[Mention]) -> Iterator[str]:
        """All that each text says of a drug counts together."""
        sources = self._sources
        named = [each for each in places if not each.sense.keys.isdisjoint(noted.sense.keys)] or [said]
        uses = [self._said.treatment(each).use for each in named]
        yield from (f"{name}_{use.name.lower()}" for name, use in (("last", uses[-1]), ("most", min(uses))))
        for side, treatment in (("noted", self._noted.treatment(noted)), ("said", self._said.treatment(said))):
            yield f"{side}_{treatment.use.name.lower()}_use"
            flags = present(
                given=treatment.is_given,
                dose=treatment.has_dose,
                tolerated=treatment.is_tolerated,
                allergen=treatment.is_allergen,
                reaction=treatment.has_a_reaction,
                forbidden=treatment.is_forbidden,
                refused_later=side == "said" and treatment.is_followed_by_a_refusal,
            )
            yield from (f"{side}_{flag}" for flag in flags)
        yield from present(a_class=sources.thesaurus.is_class(noted.sense))


def _summed_up(signs: set[str], fit: Fit, nearer: Proximity, farther: Proximity) -> Iterator[str]:
    """A flip is plain where both texts name the very thing, one has it in a cue's scope, and the other has no cue."""
    is_plain = fit >= Fit.DEFINED and nearer >= Proximity.LIKELY_SCOPE and farther <= Proximity.BESIDE
    is_plain &= (
        signs.isdisjoint(("said_unclear", "noted_unclear", "advice_against_a_statement")) or "noted_drug" in signs
    )
    is_unopposed = signs.isdisjoint(("a_statement_agrees", "agrees_in_other_terms")) or "margin>=0.2" in signs
    is_unexplained = not signs.isdisjoint(("noted_beside_may_deny", "said_beside_may_deny"))
    return present(
        plain=is_plain,
        unopposed=is_unopposed,
        plain_and_unopposed=is_plain and is_unopposed,
        plain_by_name=is_plain and is_unopposed and fit == Fit.SAME and "heads_its_fact" in signs,
        plain_in_all=is_plain and is_unopposed and not is_unexplained and "heads_its_fact" in signs,
        unopposed_and_untied=is_unopposed and "cue_tied>=0.3" not in signs,
        loose_cue_matched=nearer < Proximity.SCOPE and "cue_matched" in signs,
    )
