"""Gives each side, site and quality of a sentence to the concept that it describes."""

from scribeindex.clinical.context import noun_after
from scribeindex.clinical.cues import Cues
from scribeindex.clinical.hosts import DESCRIBED, DRUG, host, share_with_list, unused
from scribeindex.clinical.mention import HEADS, Mention

DEGREES = ("mild", "moderate", "severe")
_SITED = HEADS - {"drug", "allergy", "allergen"}
_PLACED = _SITED | {"anatomy", "quality"}
_TESTED = frozenset({"finding", "diagnosis", "laboratory"})


def attach_places(mentions: list[Mention]) -> None:
    """Sides go to parts of the body, and those, with their sides, to what is said about them."""
    for index, side in unused(mentions, "side"):
        following = next((each for each in mentions[index + 1 : index + 5] if each.role in _PLACED - {"quality"}), None)
        noun = noun_after(mentions, index)
        previous = mentions[index - 1] if index else None
        trailing = (
            previous and previous.role in _PLACED and previous.stop == side.start and previous.clause == side.clause
        )
        target = following if noun and not trailing else host(mentions, index, _PLACED - {"quality"})
        if target := target or host(mentions, index, ("quality", "word", "drug")):
            target.take("side", side)
    for index, quality in unused(mentions, "quality"):
        noun = noun_after(mentions, index)
        if noun and noun.role == "anatomy" and quality.value in ("upper", "lower"):
            noun.take("quality", quality)
    for index, site in unused(mentions, "anatomy"):
        if index and (ordinal := mentions[index - 1]).label == "ordinal" and ordinal.stop == site.start:
            site.take("value", ordinal)  # "the fifth metatarsal"
        for target in _said_of(mentions, index):
            # "Schmerzen im linken Knie und rechten Fuß": the second place is a fact of its own.
            if "side" not in site.features or "side" not in target.features:
                target.take("site", site)
                for feature, found in site.features.items():
                    target.features.setdefault(feature, []).extend(found)


def _said_of(mentions: list[Mention], index: int) -> list[Mention]:
    """The concepts or qualities that a part of the body is the site of."""
    site, noun = mentions[index], noun_after(mentions, index)
    concept = noun if noun and noun.role in _SITED else host(mentions, index, _SITED, far=False)
    qualities = [each for _, each in unused(mentions, "quality", "action") if each.segment == site.segment]
    if concept and (concept.clause == site.clause or all(each.clause != site.clause for each in qualities)):
        return [concept]
    if qualities:
        return qualities
    if (whole := host(mentions[: index + 1], index, ("anatomy",), far=False)) and whole.stop < site.start:
        return [whole]  # "blood in the stool"
    # "Fracture, left wrist."
    before = mentions[index - 1 : index] if len(mentions) - index <= 3 else []
    return [
        each
        for each in before
        if each.clause == site.clause - 1 and each.role in _SITED and "site" not in each.features
    ]


def attach_qualities(mentions: list[Mention], cues: Cues) -> None:
    """A quality with no concept to describe stays a fact of its own."""
    for index, word in reversed(unused(mentions, "term", "word")):
        noun = noun_after(mentions, index) if word.role == "term" or word.negated else None
        if noun and noun.role in DESCRIBED and word.features.keys() <= {"person", "polarity"}:
            noun.take("quality", word)  # a rare or denied word in front of a concept is its adjective
    for index, mention in reversed(unused(mentions, "quality", "action")):
        if "site" in mention.features and mention.value not in DEGREES:
            continue
        noun = noun_after(mentions, index)
        target = noun if noun and noun.role in HEADS else None
        if mention.role == "action":
            target = target or host(mentions, index, DRUG, far=False)
        target = target or host(mentions, index, HEADS, far=False)
        following = mentions[index + 1] if index + 1 < len(mentions) else None
        if not target and following and following.role in ("quality", "action") and following.start == mention.stop:
            target = following  # "leicht vergrößert"
        if not target and mention.role == "action":
            target = host(mentions, index, DRUG)
        if target and target.role in _TESTED and mention.value in cues.negative_result and not mention.negated:
            target.take("polarity", mention)
        elif target:
            acts = mention.role == "action" and target.role in ("drug", "procedure")
            target.take("action" if acts else "quality", mention)
            if acts or (not noun and target.stop < mention.start):
                share_with_list(mentions, mention, target, "action" if acts else "quality")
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
