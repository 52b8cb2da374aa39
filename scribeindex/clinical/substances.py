"""Tells which substances of a sentence are drugs, which are allergies, and which replace each other."""

from collections.abc import Sequence
from itertools import pairwise

from scribeindex.clinical.cues import Cues
from scribeindex.clinical.hosts import DRUG, host, unused
from scribeindex.clinical.mention import HEADS, IMPLIED, Mention

_ALLERGENS = frozenset({"drug", "allergen", "term", "laboratory"})


def find_drugs(mentions: list[Mention], cues: Cues) -> None:
    """An unknown word in front of a dose is a drug, and so is potassium with a dose in place of a concentration."""
    for index, dose in unused(mentions, "quantity"):
        if not dose.quantity or dose.quantity.unit not in cues.dose_units or host(mentions, index, DRUG, False):
            continue
        near = [each for each in mentions[max(index - 3, 0) : index] if each.segment == dose.segment][::-1]
        near += [each for each in mentions[index + 1 : index + 2] if each.clause == dose.clause]
        named = next((each for each in near if each.role in HEADS or each.role in ("word", "anatomy")), None)
        if not named or min(abs(dose.start - named.stop), abs(named.start - dose.stop)) > 2:
            continue
        scheduled = any(each.role in ("frequency", "route") for each in mentions)
        weighed = dose.quantity.unit == "g" and not scheduled
        if named.role == "word":
            is_drug = not weighed and named.stop == dose.start and not host(mentions, index, DRUG)
        else:
            # A label in lower case is a word that was only recognised by its form.
            is_drug = (
                named.role in ("term", "laboratory", "allergen")
                or (named.role == "anatomy" and named.stop == dose.start and scheduled)
                or bool(named.label and named.label.islower())
            )
        if is_drug and not (weighed and named.role not in ("term", "drug")):
            named.role = "drug"


def apply_switch(mentions: list[Mention], words: list[str], cues: Cues) -> None:
    """ "Switch from warfarin to apixaban" stops the one and starts the other."""
    for (_, old), (_, new) in pairwise(unused(mentions, "drug")):
        if old.clause == new.clause and old.value != new.value and words[new.start - 1] in cues.switch_to:
            for _, cue in unused(mentions, "word", "quality"):
                if cue.clause == new.clause and words[cue.start] in cues.switches:
                    cue.used = True
                    old.take("action", Mention("action", "stop", old.start, old.stop, IMPLIED))
                    new.take("action", Mention("action", "start", new.start, new.stop, IMPLIED))


def find_allergies(mentions: list[Mention], heading: Sequence[Mention]) -> None:
    """Substances beside the word "allergy" are allergies, and the word itself is then no fact."""
    listed = [(-1, cue) for cue in heading if cue.role == "allergy"]
    for index, cue in listed or unused(mentions, "allergy"):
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
