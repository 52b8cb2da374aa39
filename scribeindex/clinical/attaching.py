"""Gives each side, site, quality, dose, value and time of a sentence to the concept that it describes."""

from collections.abc import Callable, Collection, Sequence

from scribeindex.clinical.context import noun_after, reach_ahead
from scribeindex.clinical.cues import Cues
from scribeindex.clinical.mention import HEADS, MEASURED, Mention, Quantity

# How many words may stand between a concept and what describes it.
_REACH, _MAX_REACH, _BARE_REACH = 10, 30, 3
DEGREES = ("mild", "moderate", "severe")
_DRUG = frozenset({"drug"})
_SITED = HEADS - {"drug", "allergy", "allergen"}
_PLACED = _SITED | {"anatomy", "quality"}
_ANY = HEADS | {"anatomy", "quality"}
_ALLERGENS = frozenset({"drug", "allergen", "term", "laboratory"})
_TESTED = frozenset({"finding", "diagnosis", "laboratory"})
_DESCRIBED = frozenset({"finding", "diagnosis", "procedure"})
_VALUED = MEASURED | _DRUG

# Finds a concept in the sentences before, for a sentence that has none.
Earlier = Callable[[Collection[str]], Mention | None]


def host(
    mentions: Sequence[Mention], index: int, roles: Collection[str], far: bool = True, reach: int = _REACH
) -> Mention | None:
    """The nearest concept of one of `roles`: before or else after it in its segment, then in the sentence."""
    segment = mentions[index].segment
    before = next((each for each in reversed(mentions[max(index - 30, 0) : index]) if _free(each, roles)), None)
    # A drug's details may run on for long.
    reach = _MAX_REACH if roles is _DRUG else reach
    before = before if before and mentions[index].start - before.stop <= reach else None
    near = before and before.segment == segment
    if before and near and before.clause == mentions[index].clause:
        return before
    after = next((each for each in mentions[index + 1 : index + 30] if _free(each, roles)), None)
    after = after if after and after.start - mentions[index].stop <= reach else None
    if after and after.segment == segment and (not near or after.clause == mentions[index].clause):
        return after
    return before if near else (before or after) if far else None


def _free(mention: Mention, roles: Collection[str]) -> bool:
    return mention.role in roles and not mention.used


def _each(mentions: Sequence[Mention], *roles: str) -> list[tuple[int, Mention]]:
    return [(index, mention) for index, mention in enumerate(mentions) if mention.role in roles and not mention.used]


def find_drugs(mentions: list[Mention], cues: Cues) -> None:
    """An unknown word in front of a dose is a drug, and so is potassium with a dose in place of a concentration."""
    for index, dose in _each(mentions, "quantity"):
        if not dose.quantity or dose.quantity.unit not in cues.dose_units or host(mentions, index, _DRUG, False):
            continue
        near = [each for each in mentions[max(index - 3, 0) : index] if each.segment == dose.segment][::-1]
        near += [each for each in mentions[index + 1 : index + 2] if each.clause == dose.clause]
        named = next((each for each in near if each.role in HEADS or each.role in ("word", "anatomy")), None)
        if not named or min(abs(dose.start - named.stop), abs(named.start - dose.stop)) > 2:
            continue
        scheduled = any(each.role in ("frequency", "route") for each in mentions)
        weighed = dose.quantity.unit == "g" and not scheduled
        if named.role == "word":
            is_drug = not weighed and named.stop == dose.start and not host(mentions, index, _DRUG)
        else:
            is_drug = (
                named.role in ("term", "laboratory", "allergen")
                or (named.role == "anatomy" and named.stop == dose.start and scheduled)
                or bool(named.label and named.label.islower())
            )
        if is_drug and not (weighed and named.role not in ("term", "drug")):
            named.role = "drug"


def find_allergies(mentions: list[Mention], heading: Sequence[Mention]) -> None:
    """Substances beside the word "allergy" are allergies, and the word itself is then no fact."""
    listed = [(-1, cue) for cue in heading if cue.role == "allergy"]
    for index, cue in listed or _each(mentions, "allergy"):
        before = [each for each in mentions[: max(index, 0)] if each.clause == cue.clause and each.role in _ALLERGENS]
        after: list[Mention] = []
        for mention in mentions[index + 1 :]:
            if mention.role in ("quantity", "frequency"):
                after = [each for each in after if each.segment != mention.segment]
            taken = mention.role == "turn" and after
            if (
                mention.role in ("quantity", "frequency", "allergy", "action")
                or taken
                or (mention.role == "end" and after)
            ):
                break
            if mention.role in _ALLERGENS:
                after.append(mention)
        compound = before and before[-1].stop >= cue.start
        for substance in before if compound or not after else after:
            substance.role = "allergy"
            substance.take("allergy", cue)
            for feature in ("polarity", "uncertain"):
                if feature in cue.features and (substance.clause == cue.clause or after):
                    substance.features.setdefault(feature, cue.features[feature])


def attach_places(mentions: list[Mention]) -> None:
    """Sides go to parts of the body, and those, with their sides, to what is said about them."""
    for index, side in _each(mentions, "side"):
        following = next((each for each in mentions[index + 1 : index + 5] if each.role in _PLACED - {"quality"}), None)
        noun = noun_after(mentions, index)
        previous = mentions[index - 1] if index else None
        trailing = (
            previous and previous.role in _PLACED and previous.stop == side.start and previous.clause == side.clause
        )
        target = following if noun and not trailing else host(mentions, index, _PLACED - {"quality"})
        if target := target or host(mentions, index, ("quality", "word", "drug")):
            target.take("side", side)
    for index, quality in _each(mentions, "quality"):
        noun = noun_after(mentions, index)
        if noun and noun.role == "anatomy" and quality.value in ("upper", "lower"):
            noun.take("quality", quality)
    for index, site in _each(mentions, "anatomy"):
        noun = noun_after(mentions, index)
        target = noun if noun and noun.role in _SITED else host(mentions, index, _SITED, far=False)
        described = [each for _, each in _each(mentions, "quality", "action") if each.segment == site.segment]
        own_clause = target and (
            target.clause == site.clause or not any(each.clause == site.clause for each in described)
        )
        targets = [target] if target and own_clause else described
        if (
            not targets
            and (whole := host(mentions[: index + 1], index, ("anatomy",), far=False))
            and whole.stop < site.start
        ):
            targets = [whole]  # "blood in the stool"
        if not targets and index and mentions[index - 1].clause == site.clause - 1 and len(mentions) - index <= 3:
            targets = [
                each for each in mentions[index - 1 : index] if each.role in _SITED and "site" not in each.features
            ]
        for target in targets:
            if "side" in site.features and "side" in target.features:
                continue
            target.take("site", site)
            for feature, found in site.features.items():
                target.features.setdefault(feature, []).extend(found)


def attach_qualities(mentions: list[Mention], cues: Cues) -> None:
    """A quality with no concept to describe stays a fact of its own."""
    for index, word in reversed(_each(mentions, "term", "word")):
        noun = noun_after(mentions, index) if word.role == "term" or word.negated else None
        if noun and noun.role in _DESCRIBED and word.features.keys() <= {"person", "polarity"}:
            noun.take("quality", word)  # a rare or denied word in front of a concept is its adjective
    for index, mention in reversed(_each(mentions, "quality", "action")):
        if "site" in mention.features and mention.value not in DEGREES:
            continue
        noun = noun_after(mentions, index)
        target = noun if noun and noun.role in HEADS else None
        if mention.role == "action":
            target = target or host(mentions, index, _DRUG, far=False)
        target = target or host(mentions, index, HEADS, far=False)
        following = mentions[index + 1] if index + 1 < len(mentions) else None
        if not target and following and following.role in ("quality", "action") and following.start == mention.stop:
            target = following  # "leicht vergrößert"
        if not target and mention.role == "action":
            target = host(mentions, index, _DRUG)
        if target and target.role in _TESTED and mention.value in cues.negative_result and not mention.negated:
            target.take("polarity", mention)
        elif target:
            acts = mention.role == "action" and target.role in ("drug", "procedure")
            target.take("action" if acts else "quality", mention)
            if acts or (not noun and target.stop < mention.start):
                _share_with_list(mentions, mention, target, "action" if acts else "quality")
    _continue_descriptions(mentions)


def _continue_descriptions(mentions: list[Mention]) -> None:
    """In "wound dry, clean and closed", all three describe the wound."""
    described: Mention | None = None
    for mention in mentions:
        if mention.role in HEADS or (mention.role == "quality" and "site" in mention.features):
            described = mention
        elif mention.role == "quality" and not mention.used and described:
            if not all(
                each.role in ("quality", "negation", "and") for each in mentions if each.segment == mention.segment
            ):
                described = None
            elif described.role == "quality":
                for feature in described.features.keys() & {"site", "side"}:
                    mention.features.setdefault(feature, described.features[feature])
            elif "quality" in described.features:
                described.take("quality", mention)
        elif not mention.used and mention.role not in ("and", "turn"):
            described = None


def _share_with_list(mentions: list[Mention], said: Mention, target: Mention, feature: str) -> None:
    """ "ASS und Clopidogrel absetzen", "stop aspirin and clopidogrel", "Motorik und Sensibilität sind intakt"."""
    if target not in mentions:
        return
    step = 1 if target.start > said.start else -1
    place, joined = mentions.index(target) + step, False
    while 0 <= place < len(mentions):
        other = mentions[place]
        alone = not any(each.role == said.role and each.segment == other.segment for each in mentions)
        if other.role == "and":
            joined = True
        elif other.used:
            pass
        elif (
            joined
            and other.role == target.role
            and alone
            and feature not in other.features
            and other.negated == target.negated
        ):
            other.take(feature, said)
        else:
            return
        place += step


def attach_measures(mentions: list[Mention], cues: Cues, earlier: Earlier) -> None:
    for index, mention in _each(mentions, "quantity", "year", "frequency", "route"):
        if mention.quantity:
            target = _quantity_host(mentions, index, mention.quantity, cues, earlier)
            if mention.role == "year" and not (target and target.role in _VALUED and target.stop == mention.start):
                mention.role = "time"
            elif target:
                target.take("dose" if target.role == "drug" else "value", mention)
            continue
        near = host(mentions, index, _DRUG, far=False) or host(mentions, index, HEADS, far=False)
        if target := near or host(mentions, index, _DRUG) or host(mentions, index, _ANY) or earlier(_DRUG):
            scheduled = target.role in ("drug", "procedure")
            target.take(mention.role if scheduled else "time" if mention.role == "frequency" else "quality", mention)
            if mention.role == "route" and scheduled:
                _share_with_list(mentions, mention, target, "route")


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
        beside = host(mentions, index, _ANY, far=False, reach=1 if small else _BARE_REACH)
        return beside or (earlier(_VALUED) if len(mentions) <= 2 else None)
    if quantity.unit in cues.dose_units or quantity.unit in cues.dose_forms:
        weighed = host(mentions, index, _ANY) if quantity.unit == "g" else None
        return near or host(mentions, index, _DRUG) or weighed or earlier(_DRUG)
    # A drug further off takes an amount, and not a bare ratio such as a pain score.
    valued = valued if quantity.unit else MEASURED
    others = _ANY - _DRUG if valued is MEASURED else _ANY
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


def attach_times(mentions: list[Mention], heading: Sequence[Mention], cues: Cues, earlier: Earlier) -> None:
    for index, time in _each(mentions, "time"):
        target = noun_after(mentions, index) if time.value in ("past", "known") else None
        if time.value in ("past", "known") and (not target or target.role not in HEADS):
            target = next(
                (each for each in mentions[index:] if _free(each, HEADS) and each.segment == time.segment), None
            )
        target = target or host(mentions, index, HEADS, far=False) or host(mentions, index, _ANY)
        if target := target or (earlier(_ANY) if time.value not in ("past", "known", "now") else None):
            target.take("time", time)
            if target.stop < time.start and target.segment == time.segment and target.role != "drug":
                _share_with_list(mentions, time, target, "time")
            # "History of asthma, gout and migraine"
            for other in reach_ahead(mentions, index, cues) if time.value == "past" else ():
                if other is not target and other.role in _DESCRIBED and "time" not in other.features:
                    other.take("time", time)
        for relation in _relations_of(mentions, index):
            (target or time).take("time", relation)
    past = [cue for cue in heading if (cue.role, cue.value) == ("time", "past")]
    for _, mention in _each(mentions, "finding", "diagnosis", "procedure") if past else ():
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
