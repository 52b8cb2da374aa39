"""Finds the concept that a detail belongs to."""

from collections.abc import Collection, Iterable, Sequence

from scribeindex.clinical.mention import HEADS, Mention

DRUG = frozenset({"drug"})
DESCRIBED = frozenset({"finding", "diagnosis", "procedure"})
ANY = HEADS | {"anatomy", "quality"}
# How many words may stand between a concept and what describes it.
_REACH, _MAX_REACH = 10, 30


def host(
    mentions: Sequence[Mention], index: int, roles: Collection[str], far: bool = True, reach: int = _REACH
) -> Mention | None:
    """The nearest concept of one of `roles`: before or else after it in its segment, then in the sentence."""
    segment = mentions[index].segment
    before = _first_free(reversed(mentions[max(index - 30, 0) : index]), roles)
    # A drug's details may run on for long.
    reach = _MAX_REACH if roles is DRUG else reach
    before = before if before and mentions[index].start - before.stop <= reach else None
    near = before and before.segment == segment
    if before and near and before.clause == mentions[index].clause:
        return before
    after = _first_free(mentions[index + 1 : index + 30], roles)
    after = after if after and after.start - mentions[index].stop <= reach else None
    if after and after.segment == segment and (not near or after.clause == mentions[index].clause):
        return after
    return before if near else (before or after) if far else None


def _first_free(mentions: Iterable[Mention], roles: Collection[str]) -> Mention | None:
    for mention in mentions:
        if mention.role in roles and not mention.used:
            return mention
    return None


def is_free(mention: Mention, roles: Collection[str]) -> bool:
    return mention.role in roles and not mention.used


def unused(mentions: Sequence[Mention], *roles: str) -> list[tuple[int, Mention]]:
    return [(index, mention) for index, mention in enumerate(mentions) if mention.role in roles and not mention.used]


def share_with_list(mentions: list[Mention], said: Mention, target: Mention, feature: str) -> None:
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
