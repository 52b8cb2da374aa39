"""How two facts about the same concept differ."""

from collections.abc import Collection, Iterator
from typing import Literal, NamedTuple

from scribeindex.clinical.fact import DETAILS, FEATURES, Fact
from scribeindex.clinical.mention import IMPLIED, MEASURED

How = Literal["changed", "lost", "added"]


class Difference(NamedTuple):
    feature: str
    how: How

    @property
    def misleads(self) -> bool:
        """Whether the output now states something false, and does not merely state less."""
        return self.how != "lost" or self.feature not in DETAILS


class Mismatch(NamedTuple):
    """With no `output` the fact is lost, with no `reference` invented, and with no `differences` another concept."""

    reference: Fact | None
    output: Fact | None
    differences: list[Difference]
    fp: bool
    fn: bool
    # Both are single words, which say the opposite of a fact beside them.
    turned: bool = False


_RELATIONS = frozenset({"since", "for", "ago", "in", "after", "until", "from"})
# Values that say next to nothing: to lose or add one is no error, though a contradiction is.
_WEAK = frozenset({"known", "now", "continue", "scheme"}) | _RELATIONS
_WEAK_IN_REWORDING = _WEAK | {"oral", "today", "planned"}
_ALIKE = {"for": "since", "high": "increase", "low": "decrease"}
# Features that a rewording often hangs on a neighbouring concept of the same sentence.
_LOOSE = frozenset({"side", "site", "time", "quality", "value"})


def differences(reference: Fact, output: Fact, reworded: bool) -> list[Difference]:
    ours, theirs = reference.features, output.features
    if ours == theirs:
        return []
    found: list[Difference] = []
    for feature in FEATURES:
        if ours.get(feature) != theirs.get(feature):
            found += _compare(feature, reference, output, reworded)
    if is_value_as_dose(reference, output):
        found = [Difference("value", "changed") if each.feature in ("dose", "value") else each for each in found]
    if reworded and reference.kind == "drug" and _is_off(reference) and _is_off(output):
        found = [each for each in found if each.feature not in ("polarity", "action")]
    return list(dict.fromkeys(found))


def is_value_as_dose(reference: Fact, output: Fact) -> bool:
    """With its "/dl" misheard, "Kreatinin 0,9 mg" reads like a drug, and is a laboratory value in a wrong unit."""
    ours, theirs = (fact.features.keys() & {"value", "dose"} for fact in (reference, output))
    return reference.kind in MEASURED and ours == {"value"} and theirs == {"dose"}


def _is_off(drug: Fact) -> bool:
    """ "No longer takes" is "stopped"."""
    return drug.negated != ("stop" in drug.features.get("action", ()))


def _compare(feature: str, reference: Fact, output: Fact, reworded: bool) -> Iterator[Difference]:
    ours, theirs = (
        {_ALIKE.get(value, value) for value in fact.features.get(feature, ())} for fact in (reference, output)
    )
    if feature in ("dose", "value") and ours == theirs:
        yield Difference(feature, "changed")  # the same amounts in another order
        return
    lost, added = ours - theirs, theirs - ours
    if any(f"not {value}" in added for value in lost) or any(f"not {value}" in lost for value in added):
        yield Difference("polarity", "changed")
        return
    if feature == "value" and _same_numbers(reference, output, reworded):
        return
    if feature == "dose" and reworded and {f"{amount} mg" for amount in lost} == added:
        return  # a dose with no unit is in milligrams
    if feature == "person" and reworded and ours and theirs and {"family"} in (ours, theirs):
        return
    if feature == "frequency" and reworded and _same_count(ours, theirs):
        return
    weak = _WEAK_IN_REWORDING if reworded else _WEAK
    contradicts = lost & _RELATIONS and added & _RELATIONS and not (reworded and lost | added <= {"since", "ago"})
    if contradicts or (lost and added and feature in ("action", "route")):
        yield Difference(feature, "changed")
        return
    if reworded and ("known" in ours | theirs or reference.negated):
        lost, added = lost - {"past"}, added - {"past"}
    if feature == "action":
        stated = (*reference.evidence.get(feature, ()), *output.evidence.get(feature, ()))
        weak |= {mention.value for mention in stated if mention.label == IMPLIED}
    lost, added = lost - weak, added - weak
    if reworded:
        added -= {"past"}
        if feature == "quality":
            lost, added = lost - {"start"}, added - {"start"}
        if feature in _LOOSE and not (lost and added):
            lost, added = lost - _stated_around(output), added - _stated_around(reference)
    if lost or added:
        yield Difference(feature, "changed" if lost and added else "lost" if lost else "added")


def _stated_around(fact: Fact) -> set[str]:
    """What the sentence says that is not claimed by another concept of the same kind of feature."""
    return {f"not {each.value}" if each.negated else _ALIKE.get(each.value, each.value) for each in fact.around}


def _same_numbers(reference: Fact, output: Fact, reworded: bool) -> bool:
    """ "Puls 80" is "Puls 80/min". A rewording may add the usual unit to any measured value."""
    ours, theirs = ([each.quantity for each in fact.evidence.get("value", ())] for fact in (reference, output))
    if len(ours) != len(theirs) or reference.kind not in MEASURED:
        return False
    for one, other in zip(ours, theirs, strict=True):
        if not one or not other:
            return False
        unit_aside = not one.unit or (not other.unit and (reworded or reference.kind == "vital"))
        pulse = {one.unit, other.unit} == {"bpm", "/min"}
        if one.key != other.key and not (one.number == other.number and (unit_aside or pulse)):
            return False
    return True


def _same_count(ours: set[str], theirs: set[str]) -> bool:
    """1-0-1 is the usual way to write "twice a day"."""
    for scheme, plain in ((ours, theirs), (theirs, ours)):
        whole_tablets = not any(" " in value and value[-1].isdecimal() for value in scheme)
        if "scheme" in scheme and whole_tablets and plain and plain <= {value for value in scheme if "/" in value}:
            return True
    return False


def covers(full: Fact, part: Fact) -> bool:
    """Whether `part` says nothing that `full` does not."""
    for feature in FEATURES:
        ours, theirs = full.features.get(feature, ()), part.features.get(feature, ())
        if ours != theirs and not (
            feature in DETAILS and set(theirs) - _WEAK <= set(ours) and (not theirs or feature in _LOOSE)
        ):
            return False
    return True


def supports(sources: Collection[Fact], output: Fact, anywhere: Collection[str]) -> bool:
    """Whether a conversation supports a note's fact. It says a fact's parts at different times, or only asks."""
    found = [differences(fact, output, True) for fact in sources]
    agreeing = [
        each
        for each, fact in zip(found, sources, strict=True)
        if not fact.asserted or not any(difference.feature in ("polarity", "person") for difference in each)
    ]
    if not agreeing:
        return False
    for feature in ("side", "dose", "frequency", "route", "action", "value"):
        if all(any(each.feature == feature and each.misleads for each in one) for one in agreeing):
            contradicted = any(Difference(feature, "changed") in one for one in agreeing)
            if contradicted or not all(
                mention.value in anywhere or mention.value in _WEAK_IN_REWORDING
                for mention in output.evidence.get(feature, ())
            ):
                return False
    return True
