"""The signs that all objections share: of the word of the note, and of the place that is held against it."""

from collections.abc import Iterable, Iterator
from functools import cache, cached_property

from scribeindex.clinical.mentions import Mention, is_listed
from scribeindex.languages.kinds import CLINICAL, CONTENT, HEADS, NUMERIC, SUBSTANCES
from scribeindex.scribe.index import neighbours
from scribeindex.scribe.objections import present, steps
from scribeindex.scribe.sections import is_label
from scribeindex.scribe.sources import Sources
from scribeindex.scribe.stance import calls_certain, is_hedged

# "Stent only with worse pain" has no "if".
_CONDITIONAL = ("relation:with", "quantifier:only")


class Signs:
    """Extracts the binary features that the scorecard weighs for objections of every ground."""

    def __init__(self, sources: Sources) -> None:
        self._sources = sources
        self.of_word = cache(lambda noted: frozenset(self._of_word(noted)))

    def _of_word(self, noted: Mention) -> Iterator[str]:
        sources, stance = self._sources, self._sources.noted_stance(noted)
        evidence, words = sources.evidence(noted), sources.note.words(noted)
        yield from (f"noted_{each}" for each in (noted.kind, stance.polarity, stance.mood))
        yield f"fit_{evidence[0].fit.name.lower() if evidence else 'none'}"
        yield from steps("places", len(evidence), 2, 4, 8)
        yield from steps("anchors", sources.anchor_weight(noted), 0.1, 0.5, 1.2)
        yield from steps("letters", len("".join(words)), 4, 7, 12)
        yield from present(
            listed=is_listed(noted),
            has_lay_wordings=noted in sources.lay_wordings,
            has_alternatives=sources.wordings.alternatives(noted.sense),
            heads_its_fact=noted.head is noted,
            everyday=noted.kind in CONTENT and all(map(sources.is_everyday, words)),
            in_plan=noted.sentence.is_instruction,
            in_label=is_label(noted),
            late_in_note=sources.note.position(noted) > 0.5,
            in_history=noted.is_marked("history"),
            of_a_relative=stance.may_be_a_relatives,
            of_an_allergy=noted.is_marked("allergy") or noted.kind == "allergy",
            noted_hedged=is_hedged(noted, sources.note),
            noted_twice=len(sources.note.same(noted.sense)) > 1,
            part_of_a_word=sum(each.start == noted.start for each in neighbours(noted, noted.clause.mentions)) > 1,
        )
        yield from self._of_statement(noted)
        yield from self._of_the_texts

    def _of_statement(self, noted: Mention) -> Iterator[str]:
        sources, head = self._sources, noted.head
        is_of_an_allergy = noted.kind == "allergy" or noted.is_marked("allergy")
        clause, sentence = (neighbours(noted, each.mentions) for each in (noted.clause, noted.sentence))
        content = [each for each in sentence if each.kind in CONTENT | NUMERIC and not is_label(each)]
        unstated = [each for each in content if each is not noted and not sources.is_stated(each)]
        yield from steps("unstated_in_clause", sum(each.clause is noted.clause for each in unstated), 1, 2)
        yield from steps("unstated_share", len(unstated) / max(len(content) - 1, 1), 0.5, 0.9)
        yield from steps("content_words", len(content), 2, 4, 8)
        if head and head is not noted:
            yield f"noted_of_{head.kind}"
            yield from present(head_unstated=not sources.is_stated(head))
        yield from present(
            called_certain=calls_certain(clause),
            called_normal=any(sources.wordings.says_normal(each.sense) for each in clause),
            with_a_condition=any(each.sense.key in _CONDITIONAL or each.kind == "condition" for each in sentence),
            with_a_value=any(each.kind in NUMERIC and each is not noted for each in clause),
            with_a_said_value=any(
                each.kind in NUMERIC and each is not noted and sources.is_stated(each) for each in clause
            ),
            allergen_left_out=is_of_an_allergy and self._lacks_an_allergen,
            reaction_left_out=is_of_an_allergy and self._lacks_a_reaction,
        )

    @cached_property
    def _lacks_an_allergen(self) -> bool:
        """Whether the conversation names an allergen that the note does not have as one."""
        sources = self._sources
        allergens = (each for each in sources.said.of_kinds(SUBSTANCES) if each.is_marked("allergy"))
        return any(
            not any(each.is_marked("allergy") and not each.is_marked("negation") for each in sources.repeats(said))
            for said in allergens
            if not said.is_marked("negation")
        )

    @cached_property
    def _lacks_a_reaction(self) -> bool:
        """People also tell of an allergy without the word: "No lisinopril. My lips swelled up." """
        sources = self._sources
        left_out = filter(sources.is_left_out, sources.said.of_kinds(SUBSTANCES))
        return any(
            each.kind in ("finding", "diagnosis") and sources.is_left_out(each)
            for substance in left_out
            for each in sources.said.around(substance.sentence, 2)
        )

    @cached_property
    def _of_the_texts(self) -> list[str]:
        """The longer the two texts are, the more objections arise by chance."""
        said = self._sources.said
        size = len(self._sources.note.mentions)
        return [
            *steps("note_words", size, 12, 25, 50),
            *steps("said_words", len(said.mentions), 450),
            *present(unpunctuated=not said.is_punctuated),
        ]

    def of_place(self, noted: Mention, said: Mention) -> Iterator[str]:
        sources, stance = self._sources, self._sources.said_stance(said)
        pull = sources.pull(noted, said)
        yield from (f"said_{each}" for each in (stance.polarity, stance.mood))
        yield from steps("pull", pull, 0.05, 0.15, 0.3, 0.6, 1)
        yield from steps("share_of_pull", pull / (sources.anchor_weight(noted) or 1), 0.25, 0.5, 0.75)
        yield from steps("apart", abs(sources.note.position(noted) - sources.said.position(said)), 0.2, 0.45)
        others = (each for each in neighbours(said, said.clause.mentions) if each is not said and each.kind in CONTENT)
        left_out = list(filter(sources.is_left_out, others))
        yield from steps("left_out_in_clause", len(left_out), 1, 2)
        yield from self.of_rival_claims(noted, said)
        yield from present(
            same_kind=said.kind == noted.kind,
            said_heads_its_fact=said.head is said,
            said_by_clinician=sources.conversation.is_the_clinicians(said.sentence),
            said_as_advice=said.sentence.is_instruction,
            advice_against_a_statement=said.sentence.is_instruction and not noted.sentence.is_instruction,
            said_in_question=said.sentence.is_question,
            said_of_a_relative=stance.is_a_relatives,
            said_as_history=said.is_marked("history"),
            term_left_out_in_clause=any(each.kind in CLINICAL for each in left_out),
            same_head=self.have_one_head(noted, said),
            other_head=self.have_other_heads(noted, said),
            same_neighbour=self.have_one_neighbour(noted, said),
        )

    def of_rival_claims(self, noted: Mention, said: Mention) -> Iterator[str]:
        """A place that another word of the note comes from says less about this one."""
        sources = self._sources
        others = [each for each in sources.repeats(said) if each is not noted]
        claims = [sources.pull(each, said) for each in others if sources.is_its_best_place(each, said)]
        return present(
            repeated_elsewhere=others,
            claimed=claims,
            claimed_more=claims and max(claims) > sources.pull(noted, said),
            claimed_in_sentence=any(each.sentence is noted.sentence for each in others),
        )

    def have_one_head(self, noted: Mention, said: Mention) -> bool:
        head = noted.head
        return bool(head and head is not noted and said.head and head in self._sources.repeats(said.head))

    def have_other_heads(self, noted: Mention, said: Mention) -> bool:
        heads = [each.head for each in (noted, said) if each.head and each.head is not each and each.head.kind in HEADS]
        return len(heads) == 2 and heads[0].kind == heads[1].kind and not self.have_one_head(noted, said)

    def have_one_neighbour(self, noted: Mention, said: Mention) -> bool:
        """Whether a word that stands right beside the one also stands right beside the other."""
        beside = neighbours(noted, noted.clause.mentions, 1)
        others = (each for each in neighbours(said, said.clause.mentions, 1) if each is not said)
        return any(
            each is not noted and each in beside and each.kind in CONTENT | NUMERIC
            for other in others
            for each in self._sources.repeats(other)
        )


def of_margin(name: str, margin: float) -> Iterable[str]:
    """By how much more pull the place against a word has than the best place for it."""
    return steps(name, margin, -0.6, -0.25, -0.05, 0.05, 0.2, 0.5)
