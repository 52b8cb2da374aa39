"""Gives each dose, value, frequency, route and time of a sentence to its concept."""

from collections.abc import Callable, Collection, Sequence

from scribeindex.clinical.context import noun_after, reach_ahead
from scribeindex.clinical.cues import Cues
from scribeindex.clinical.hosts import ANY, DESCRIBED, DRUG, host, is_free, share_with_list, unused
from scribeindex.clinical.mention import HEADS, MEASURED, Mention, Quantity
from scribeindex.clinical.passage import Passage

_VALUED = MEASURED | DRUG
# How many words may stand between a concept and a number with no unit.
_BARE_REACH = 3
# "prior to the"
_MAX_BEFORE_SURGERY = 3

# Finds a concept in the sentences before, for a sentence that has none.
Earlier = Callable[[Collection[str]], Mention | None]


def attach_measures(mentions: list[Mention], cues: Cues, earlier: Earlier) -> None:
    for index, mention in unused(mentions, "quantity", "year", "frequency", "route"):
        if mention.quantity:
            target = _quantity_host(mentions, index, mention.quantity, cues, earlier)
            if mention.role == "year" and not (target and target.role in _VALUED and target.stop == mention.start):
                mention.role = "time"
            elif target:
                target.take("dose" if target.role == "drug" else "value", mention)
            continue
        near = host(mentions, index, DRUG, far=False) or host(mentions, index, HEADS, far=False)
        if target := near or host(mentions, index, DRUG) or host(mentions, index, ANY) or earlier(DRUG):
            scheduled = target.role in ("drug", "procedure")
            target.take(mention.role if scheduled else "time" if mention.role == "frequency" else "quality", mention)
            if mention.role == "route" and scheduled:
                share_with_list(mentions, mention, target, "route")


def _quantity_host(
    mentions: list[Mention], index: int, quantity: Quantity, cues: Cues, earlier: Earlier
) -> Mention | None:
    mention = mentions[index]
    valued = MEASURED if quantity.unit in cues.never_doses else _VALUED
    near = _leading_host(mentions, index, valued) or host(mentions, index, valued, far=False)
    if not quantity.unit and quantity.number.isdecimal():
        # A number with no unit belongs to a measured value, or to a concept right beside it.
        small = quantity.number in ("1", "2", "3") or mention.label == "ordinal"
        if near and near.role in MEASURED and not small:
            return near
        beside = host(mentions, index, ANY, far=False, reach=1 if small else _BARE_REACH)
        return beside or (earlier(_VALUED) if len(mentions) <= 2 else None)
    if quantity.unit in cues.dose_units or quantity.unit in cues.dose_forms:
        weighed = host(mentions, index, ANY) if quantity.unit == "g" else None
        return near or host(mentions, index, DRUG) or weighed or earlier(DRUG)
    # A drug further off takes an amount, and not a bare ratio such as a pain score.
    valued = valued if quantity.unit else MEASURED
    others = ANY - DRUG if valued is MEASURED else ANY
    return (
        near
        or host(mentions, index, others, far=False)
        or host(mentions, index, valued)
        or host(mentions, index, others)
        or earlier(others)
    )


def _leading_host(mentions: list[Mention], index: int, roles: Collection[str]) -> Mention | None:
    """In "5 mg Ramipril 10 mg Amlodipin", each dose stands in front of its drug."""
    quantity = mentions[index]
    segment = [each for each in mentions if each.segment == quantity.segment and (each.quantity or each.role in roles)]
    if segment[0].quantity and segment[-1].role in roles:
        return next((each for each in segment if each.role in roles and each.start >= quantity.stop), None)
    return None


def find_surgery_times(mentions: list[Mention], passage: Passage, cues: Cues) -> None:
    """ "Before her operation" is "preoperatively", and states no operation of its own."""
    words = passage.tokens.words
    for index, mention in unused(mentions, "procedure", "word"):
        at = mention.start
        if words[at] not in cues.surgery:
            continue
        while not passage.breaks[at] and mention.start - at < _MAX_BEFORE_SURGERY:
            at -= 1
            if words[at] in cues.around_surgery or words[at] not in cues.light:
                break
        # "Zustand nach Operation" and "a prior operation" have a time already.
        taken = any(each.role == "time" and each.stop > at for each in mentions[:index])
        if not taken and (time := cues.around_surgery.get(words[at])):
            mention.role, mention.value, mention.label, mention.start = "time", time, "", at


def attach_times(mentions: list[Mention], heading: Sequence[Mention], cues: Cues, earlier: Earlier) -> None:
    for index, time in unused(mentions, "time"):
        target = noun_after(mentions, index) if time.value in ("past", "known") else None
        if time.value in ("past", "known") and (not target or target.role not in HEADS):
            target = next(
                (each for each in mentions[index:] if is_free(each, HEADS) and each.segment == time.segment), None
            )
        target = target or host(mentions, index, HEADS, far=False) or host(mentions, index, ANY)
        if target := target or (earlier(ANY) if time.value not in ("past", "known", "now") else None):
            target.take("time", time)
            if target.stop < time.start and target.segment == time.segment and target.role != "drug":
                share_with_list(mentions, time, target, "time")
            # "History of asthma, gout and migraine"
            for other in reach_ahead(mentions, index, cues) if time.value == "past" else ():
                if other is not target and other.role in DESCRIBED and "time" not in other.features:
                    other.take("time", time)
        for relation in _relations_of(mentions, index):
            (target or time).take("time", relation)
    past = [cue for cue in heading if (cue.role, cue.value) == ("time", "past")]
    for _, mention in unused(mentions, "finding", "diagnosis", "procedure") if past else ():
        if past[0] not in mention.features.get("time", ()):
            mention.take("time", past[0])


def _relations_of(mentions: list[Mention], index: int) -> list[Mention]:
    """ "seit" stands in front of its time, and "ago" may follow it."""
    beside = [
        *mentions[max(index - 1, 0) : index],
        *(
            each
            for each in mentions[index + 1 : index + 2]
            if each.value == "ago" and each.start == mentions[index].stop
        ),
    ]
    return [each for each in beside if each.role == "relation" and not each.used]
