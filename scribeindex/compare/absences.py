"""What one text has and the other lacks. In reworded text that is an error only if no other words could hold it."""

from collections.abc import Sequence

from scribeindex.clinical.kinds import ATTRIBUTES, CONTENT, FRAMING, HEADS, MEASURED, NUMERIC, SCHEDULE
from scribeindex.clinical.mentions import Mention
from scribeindex.compare.account import OpenAccount
from scribeindex.compare.excuses import implied_by_style
from scribeindex.compare.outcomes import Difference, Proof

# One of these that is lost or added in a reworded sentence changes its meaning, unless another word could stand for it.
_NEVER_IMPLIED = NUMERIC | {"side", "frequency", "person"}


def settle_as_missing(account: OpenAccount) -> None:
    missing = account.open()
    account.unexplained.update(missing)
    for mention in missing:
        account.differences.append(_absence(account, mention))
        account.settled.add(mention)


def _absence(account: OpenAccount, mention: Mention) -> Difference:
    facing = account.facing
    near = (
        facing.around(mention) if mention.kind in CONTENT else [*facing.at_place(mention), *facing.in_sentence(mention)]
    )
    wordings = [each for each in near if each in account.unexplained and _could_mean(each, mention)]
    if account.is_local:
        proof = _local_proof(mention, wordings)
    else:
        proof = Proof.SHOWN if not wordings and _is_plainly_missing(account, mention) else Proof.NONE
    if account.in_reference(mention):
        place = next(iter(wordings or facing.at_place(mention) or facing.in_sentence(mention)), None)
        return Difference("lost", (mention,), tuple(wordings[:1]) if proof == Proof.NONE else (), mention, proof, place)
    anchor = wordings[0] if wordings and proof == Proof.NONE else account.anchor(mention)
    return Difference("invented", (), (mention,), anchor, proof)


def _local_proof(mention: Mention, wordings: Sequence[Mention]) -> Proof:
    is_soft = mention.kind in CONTENT and (bool(wordings) or mention.kind not in HEADS)
    return Proof.LOCAL if is_soft or implied_by_style(mention) else Proof.SHOWN


def _is_plainly_missing(account: OpenAccount, mention: Mention) -> bool:
    covers, is_placed = account.matching.covers, bool(account.facing.at_place(mention))
    is_piece = any(each.start == mention.start and each in covers for each in mention.clause.mentions)
    if (
        is_piece
        or _is_implied(account, mention)
        or (mention.kind in HEADS and mention.is_marked("negation") and is_placed)
    ):
        return False
    if mention.kind in MEASURED:
        # "44 breaths a minute" is a respiratory rate.
        return not any(each.kind in NUMERIC and each in covers for each in mention.clause.mentions)
    if mention.kind in ("finding", "procedure", "device"):
        has_spare_verb = any(
            each.kind in FRAMING and each not in covers for each in account.facing.in_sentence(mention)
        )
        return not is_placed and not has_spare_verb
    if mention.kind in HEADS or mention.kind in _NEVER_IMPLIED:
        return True
    if mention.sense.key in ("limit:above", "limit:below"):
        # "over 3 days" need not be a limit.
        return False
    is_of_a_dose = mention.kind in SCHEDULE | {"route", "limit"} or mention.sense.key in ("action:stop", "action:pause")
    if is_of_a_dose and mention.host and mention.host.kind == "drug":
        return True
    statement = [each for each in mention.sentence.mentions if each.kind in CONTENT]
    return len(statement) > 1 and account.unexplained.issuperset(statement)


def _is_implied(account: OpenAccount, mention: Mention) -> bool:
    """Whether the other text has a near synonym, a broader concept or a part of it at that place."""
    if mention.sense.key == "number:2":
        # A plural may stand for two, but not in a dose.
        return not (mention.host and mention.host.kind == "drug")
    near = (each for each in account.facing.in_sentence(mention) if each.kind in CONTENT or each.kind == mention.kind)
    return mention.kind not in NUMERIC and any(
        account.thesaurus.are_related(mention.sense, each.sense) for each in near
    )


def _could_mean(word: Mention, missing: Mention) -> bool:
    """Whether an unexplained word could be another wording of what is missing."""
    if missing.kind == "drug":
        return word.kind in ("term", "drug") and word.sense.key.startswith("~")
    if missing.kind in CONTENT:
        return word.kind in CONTENT or word.kind in ("action", "allergy", "route", "count", "daytime")
    if word.kind in CONTENT:
        is_measure_of_a_value = word.kind in MEASURED and missing.kind in NUMERIC
        return word.kind not in ("drug", "anatomy", "organism") and not is_measure_of_a_value
    return word.kind in ATTRIBUTES and (word.kind not in ("allergy", "uncertainty") or word.kind == missing.kind)
