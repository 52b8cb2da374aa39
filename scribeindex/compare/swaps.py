"""Differences in attachment: all the words are still there, but they belong to another concept."""

from collections.abc import Callable, Iterator, Sequence

from scribeindex.clinical.mentions import Mention, Sentence
from scribeindex.compare.matching import Matching
from scribeindex.compare.outcomes import Difference, Proof
from scribeindex.languages.kinds import CLINICAL, FRAMING, GRAMMAR, HEADS, MEASURED, NUMERIC

Partners = Callable[[Mention], Sequence[Mention]]

_UNATTACHED = (
    FRAMING | GRAMMAR | {"negation", "uncertainty", "choice", "answer", "modal", "history", "quantifier", "order"}
)
_SWAPPED = HEADS | {"anatomy"}
# So many concepts before and after one are tried as the one that it changed places with.
_WINDOW = 12


def swaps(matching: Matching, partners: Partners, is_aligned: bool) -> Iterator[Difference]:
    """The differences in which two concepts have exchanged their places or attributes, or a relation is reversed."""
    if is_aligned and (exchanged := list(exchanged_in_place(matching))):
        yield from exchanged
        return
    sentences = dict.fromkeys(mention.sentence for mention in matching.reference.changed)
    concepts = [
        mention
        for sentence in sentences
        for mention in sentence.mentions
        if mention.kind in _SWAPPED and len(partners(mention)) == 1
    ]
    found: dict[Mention, Difference] = {}
    for index, one in enumerate(concepts):
        for two in concepts[index + 1 : index + _WINDOW]:
            if (one.kind in HEADS) == (two.kind in HEADS) and one.sense.keys.isdisjoint(two.sense.keys):
                for mention, lost, gained in _exchange(one, two, matching, partners, is_aligned):
                    found.setdefault(mention, Difference("moved", lost, gained, mention, Proof.SHOWN))
    for sentence in sentences:
        for difference in _crossed_labels(sentence, partners):
            found.setdefault(difference.reference[-1], difference)
    yield from found.values()
    yield from _turned_relations(matching, partners)


def _crossed_labels(sentence: Sentence, partners: Partners) -> Iterator[Difference]:
    """ "right 21, left 30" and "right 30, left 21": each of two values has gone to the other's side or person."""
    moved: dict[tuple[str, str, str], Difference] = {}
    for value in sentence.mentions:
        if (value.kind not in NUMERIC and value.kind not in CLINICAL) or len(partners(value)) != 1:
            continue
        partner = partners(value)[0]
        for kinds in (("side",), ("person", "sex", "companion")):
            said, heard = ([each for each in own.clause.mentions if each.kind in kinds] for own in (value, partner))
            if len(said) == len(heard) == 1 and said[0].sense.key != heard[0].sense.key:
                difference = Difference("moved", (said[0], value), (heard[0], partner), value, Proof.SHOWN)
                moved[
                    "number" if value.kind in NUMERIC else value.kind,
                    said[0].sense.key,
                    heard[0].sense.key,
                ] = difference
    for (kind, was, now), difference in moved.items():
        other = moved.get((kind, now, was))
        if other and other.reference[-1].sense.key != difference.reference[-1].sense.key:
            yield difference


def exchanged_in_place(matching: Matching) -> Iterator[Difference]:
    """Two mentions of one kind have changed places, and everything else has stayed where it was."""
    said, heard = (
        [each for each in side.mentions if each.kind not in GRAMMAR] for side in (matching.reference, matching.output)
    )
    if len(said) != len(heard):
        return
    moved = [(one, two) for one, two in zip(said, heard, strict=True) if one.sense.key != two.sense.key]
    if len(moved) != 2:
        return
    (one, first), (two, second) = moved
    is_crossed = one.sense.key == second.sense.key and two.sense.key == first.sense.key
    is_one_kind = one.kind == two.kind or {one.kind, two.kind} <= NUMERIC or {one.kind, two.kind} <= HEADS
    if is_crossed and is_one_kind and not _are_listed_together(one, two) and not _say_the_same_of_both(one, two):
        yield Difference("moved", (one,), (first,), one, Proof.SHOWN)
        yield Difference("moved", (two,), (second,), two, Proof.SHOWN)


def _say_the_same_of_both(one: Mention, two: Mention) -> bool:
    """As in "No fever. No cough." """
    said = [
        {each.sense.key for each in mention.clause.mentions if each is not mention and each.kind not in GRAMMAR}
        for mention in (one, two)
    ]
    return one.clause is not two.clause and said[0] == said[1]


def _exchange(
    one: Mention, two: Mention, matching: Matching, partners: Partners, is_aligned: bool
) -> Iterator[tuple[Mention, tuple[Mention, ...], tuple[Mention, ...]]]:
    """Whether each of two concepts has got something that only the other had."""
    first, second = partners(one)[0], partners(two)[0]
    if first.clause is second.clause and one.clause is not two.clause and not is_aligned:
        return
    lost_by_one = _passed_on(one, two, first, second, matching)
    lost_by_two = _passed_on(two, one, second, first, matching) if lost_by_one else []
    in_place = is_aligned and one in matching.sides and first in matching.facing.at_place(two)
    for lost, got in lost_by_one:
        for other_lost, other_got in lost_by_two:
            if lost.kind == other_lost.kind or (
                in_place and one.kind == two.kind and not _are_listed_together(one, two)
            ):
                yield one, (one, lost), (first, other_got)
                yield two, (two, other_lost), (second, got)
                return


def _passed_on(
    giver: Mention, taker: Mention, was: Mention, now: Mention, matching: Matching
) -> list[tuple[Mention, Mention]]:
    """What belongs to `giver` alone in the reference, and in the output to `now`, the partner of `taker`, alone."""
    passed = []
    for mention in _attached(giver):
        is_shared = any(matching.partners_among(mention, _attached(each)) for each in (taker, was))
        if not is_shared and (got := matching.partners_among(mention, _attached(now))):
            passed.append((mention, got[0]))
    return passed


def _attached(concept: Mention) -> list[Mention]:
    """For a concept that is a fact's head, its fact's other mentions; for a part of the body, the side beside it."""
    mentions = concept.sentence.mentions
    if concept.head is concept:
        return [
            each for each in mentions if each.head is concept and each is not concept and each.kind not in _UNATTACHED
        ]
    return [each for each in concept.clause.mentions if each.kind == "side" and -2 <= each.start - concept.start <= 1]


def _are_listed_together(one: Mention, two: Mention) -> bool:
    between = (each for each in one.sentence.mentions if one.stop <= each.start < two.start)
    if one.kind in NUMERIC and one.clause is two.clause:
        return False
    joints = ("relation:and", "choice:or")
    return one.sentence is two.sentence and all(each.kind == one.kind or each.sense.key in joints for each in between)


def _turned_relations(matching: Matching, partners: Partners) -> Iterator[Difference]:
    """ "from 5 to 10" and "from 10 to 5"; a value that went to another drug or measure, with none in return."""
    for mention in matching.reference.changed:
        cover = matching.covers.get(mention)
        if not cover or len(cover.partners) != 1:
            continue
        if mention.kind == "drug" and (turned := _turned_action(mention, cover.partners[0], matching)):
            yield turned
        if mention.kind not in NUMERIC:
            continue
        partner, head = cover.partners[0], mention.head
        relations = [_relation(each) for each in (mention, partner)]
        if (
            relations[0]
            and relations[1]
            and {relations[0].sense.key, relations[1].sense.key} == {"relation:from", "relation:to"}
        ):
            yield Difference("moved", (relations[0], mention), (relations[1], partner), mention, Proof.SHOWN)
        elif head and partner.head and cover.is_loose and _changed_its_owner(mention, partner, partners):
            yield Difference("moved", (head, mention), (partner.head, partner), mention, Proof.SHOWN)


def _turned_action(drug: Mention, partner: Mention, matching: Matching) -> Difference | None:
    """A drug that is stopped in the one text and started in the other."""
    said, heard = ([each for each in _attached(head) if each.kind == "action"] for head in (drug, partner))
    if len(said) == len(heard) == 1 and matching.thesaurus.are_opposite(said[0].sense, heard[0].sense):
        is_sure = not any(each.strength("negation") for each in (*said, *heard))
        if is_sure and all(each in matching.covers for each in (*said, *heard)):
            return Difference("moved", (said[0], drug), (heard[0], partner), drug, Proof.SHOWN)
    return None


def _changed_its_owner(mention: Mention, partner: Mention, partners: Partners) -> bool:
    heads = mention.head, partner.head
    if not all(head and (head.kind == "drug" or head.kind in MEASURED) and partners(head) for head in heads):
        return False
    assert heads[0] and heads[1]
    beside_head = heads[0].clause is mention.clause and heads[1].clause is partner.clause
    return (
        beside_head
        and mention.kind in ("quantity", "number")
        and heads[0].kind == heads[1].kind
        and heads[0].sense.keys.isdisjoint(heads[1].sense.keys)
    )


def _relation(mention: Mention) -> Mention | None:
    return next(
        (each for each in mention.clause.mentions if each.kind == "relation" and each.stop == mention.start), None
    )
