"""A word of the note that the conversation does not state. It may still be a wording of something that was said."""

from collections.abc import Iterator

from scribeindex.clinical.mentions import Mention, is_listed
from scribeindex.languages.kinds import CLINICAL, CONTENT, HEADS, MEASURED
from scribeindex.scribe.figures import VALUES, has_its_digits, signs_of_figure
from scribeindex.scribe.index import Fit
from scribeindex.scribe.objections import Objection, present, steps
from scribeindex.scribe.signs import Signs
from scribeindex.scribe.sources import LEAST_PULL, Sources

# A short name may be an abbreviation that means something else.
_PLAINLY_NAMED = {"noted_affirmed", "noted_stated", "letters>=7"}
_SUMMING_UP = {"a_class", "left_out_there>=1"}


def inventions(sources: Sources, signs: Signs, noted: Mention) -> Iterator[Objection]:
    """The objection that a word of the note is hallucinated, if the conversation has no good evidence for it."""
    is_value = noted.kind in VALUES or noted.kind == "side"
    if not (is_value or noted.kind in CONTENT or noted.kind == "allergy"):
        return
    # A lay wording is no proof, since it may also fit a rival term.
    stating = sources.evidence(noted) if is_value else sources.said.evidence(noted.sense)
    if any(each.fit >= Fit.DEFINED for each in stating):
        return
    found = {
        *signs.of_word(noted),
        *steps("own_pull", sources.most_pull(noted, sources.places(noted)), 0.05, 0.25, 0.6),
        *_of_what_stands_opposite(sources, noted),
        *(signs_of_figure(noted, None) if is_value else _of_concept(sources, noted)),
    }
    if is_value:
        found.update(present(digits_said_there=has_its_digits(noted, sources.surroundings(noted))))
    if not sources.evidence(noted):
        found.update(_without_a_trace(noted, found))
    is_outright = not found.isdisjoint(("exact_value", "exact_drug", "exact_diagnosis")) and "noted_denied" not in found
    ground = "invented-value" if is_value else "invented"
    yield Objection(ground, "invented", noted, None, frozenset(found), is_outright)


def _without_a_trace(noted: Mention, signs: set[str]) -> list[str]:
    """Some things have no lay wording, so that a note cannot have them from anywhere else."""
    is_measured = noted.kind == "number" and noted.head is not None and noted.head.kind in MEASURED
    is_exact = noted.kind in ("quantity", "age") or (is_measured and "a_date" not in signs)
    is_listed_term = noted.kind in HEADS and "listed" in signs and "a_class" not in signs
    # A diagnosis that has several kinds, such as "infection", may sum up words that the note has left out.
    is_listed_diagnosis = noted.kind == "diagnosis" and "listed" in signs and not signs >= _SUMMING_UP
    may_be_its_brand = "unknown_word_left_out" in signs
    return list(
        present(
            exact_value=is_exact
            and "digits_said_there" not in signs
            and (noted.kind == "age" or "small_figure" not in signs),
            exact_drug=is_listed_term and noted.kind == "drug" and "letters>=7" in signs and not may_be_its_brand,
            exact_diagnosis=is_listed_diagnosis and signs >= _PLAINLY_NAMED,
            exact_term=is_listed_term and signs.isdisjoint(("parts_said>=0.6", "its_class_said")),
        )
    )


def _of_what_stands_opposite(sources: Sources, noted: Mention) -> Iterator[str]:
    """Words that the note lacks, at the place that the rest of the statement comes from (test protocol, 4.13)."""
    near = (each for each in sources.surroundings(noted) if each.kind in CONTENT or each.kind in VALUES)
    left_out = [each for each in near if sources.is_left_out(each) and sources.pull(noted, each) >= LEAST_PULL / 2]
    yield from steps("left_out_there", len(left_out), 1, 3, 6)
    yield from steps("left_out_pull", sources.most_pull(noted, left_out), 0.3, 0.6)
    yield from present(
        its_kind_left_out=any(each.kind == noted.kind for each in left_out),
        term_left_out=any(each.kind in CLINICAL for each in left_out),
        unknown_word_left_out=any(each.kind in ("term", "drug") and not is_listed(each) for each in left_out),
        value_left_out=any(each.kind in VALUES for each in left_out),
    )


def _of_concept(sources: Sources, noted: Mention) -> Iterator[str]:
    thesaurus, said = sources.thesaurus, sources.said
    parts = [[part for part in each if part.kind in CONTENT] for each in thesaurus.definitions(noted.sense)]
    shares = (sum(bool(said.evidence(part)) for part in each) / len(each) for each in parts if each)
    broader = thesaurus.with_broader(noted.sense) - noted.sense.keys
    yield from steps("parts_said", max(shares, default=-1), 0, 0.3, 0.6, 1)
    yield from present(
        a_test=sources.wordings.is_a_test(noted.sense),
        a_class=thesaurus.is_class(noted.sense),
        a_phrase=noted.stop > noted.start + 1,
        has_opposites=thesaurus.opposite_keys(noted.sense),
        has_a_class=broader,
        its_class_said=said.entailing(broader),
        its_kind_never_said=noted.kind in HEADS and not said.of_kinds({noted.kind}),
        unsafe_advice=sources.wordings.excluded_advice(noted.sense),
        in_capitals=sources.note.passage.written[noted.start].isupper(),
    )
