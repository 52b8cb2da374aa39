"""What one text has and the other lacks. In reworded text that is an error only if no other words could hold it."""

from collections.abc import Sequence

from scribeindex.clinical.mentions import Mention
from scribeindex.compare.account import OpenAccount
from scribeindex.compare.contrast import figures_of
from scribeindex.compare.excuses import implied_by_style
from scribeindex.compare.outcomes import Difference, Proof
from scribeindex.languages.kinds import ATTRIBUTES, CONTENT, GRAMMAR, HEADS, MEASURED, NUMERIC, SCHEDULE, SUBSTANCES

_AMBIGUOUS_LETTERS = 2


def settle_as_missing(account: OpenAccount) -> None:
    """Records each mention that is still open as an omission ("lost") or an addition ("invented")."""
    missing = account.open()
    account.unexplained.update(missing)
    for mention in missing:
        account.record(_absence(account, mention))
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
    """Whether it is a kind of statement that no wording leaves unsaid."""
    if _is_unclear(account, mention) or _is_implied(account, mention):
        return False
    if mention.kind in HEADS:
        return _is_missing_concept(account, mention)
    if mention.kind in NUMERIC or mention.kind == "frequency" or mention.sense.key in ("side:left", "side:right"):
        return True
    if mention.sense.key in ("limit:above", "limit:below"):
        # "over 3 days" need not be a limit.
        return False
    is_of_a_dose = mention.kind in SCHEDULE | {"route", "limit"} or mention.sense.key in ("action:stop", "action:pause")
    if is_of_a_dose and mention.head and mention.head.kind == "drug":
        return True
    # A condition is gone if all that it names is, and any other word if its whole sentence is.
    part = mention.clause if mention.kind == "condition" else mention.sentence
    statement = [each for each in part.mentions if each.kind in CONTENT]
    least = 1 if mention.kind == "condition" else 2
    return len(statement) >= least and account.unexplained.issuperset(statement)


def _is_unclear(account: OpenAccount, mention: Mention) -> bool:
    """A letter or two have too many readings, and a piece of a word may be no statement of its own."""
    letters = "".join(account.matching.sides[mention].words(mention))
    is_piece = any(each.start == mention.start and each in account.matching.covers for each in mention.clause.mentions)
    return is_piece or (len(letters) <= _AMBIGUOUS_LETTERS and letters.isalpha())


def _is_missing_concept(account: OpenAccount, mention: Mention) -> bool:
    covers, is_placed = account.matching.covers, bool(account.facing.at_place(mention))
    if mention.kind in MEASURED:
        # "44 breaths a minute" is a respiratory rate.
        return not is_placed and not any(each.kind in NUMERIC and each in covers for each in mention.clause.mentions)
    if mention.kind in SUBSTANCES:
        return not (is_placed and mention.is_marked("negation"))
    # The clause that faces it may describe what it names.
    return not is_placed and not _faces_a_spare_clause(account, mention)


def _faces_a_spare_clause(account: OpenAccount, mention: Mention) -> bool:
    """Whether, where the other text should have it, that has a clause or a verb which nothing else explains."""
    facing = account.facing
    near = facing.in_sentence(mention) or facing.in_sentence(account.matching.sides[mention].before(mention))
    spare = (each for each in near if each not in account.matching.covers and each.kind not in GRAMMAR)
    return any(each.kind == "reporting" or not facing.at_place(each) for each in spare if each.kind != "heading")


def _is_implied(account: OpenAccount, mention: Mention) -> bool:
    """Whether the other text has a near synonym, a broader concept or a part of it at that place."""
    near = account.facing.in_sentence(mention)
    if mention.sense.key == "number:2" and not (mention.head and mention.head.kind == "drug"):
        # A plural may stand for two, but not in a dose.
        return True
    if mention.kind in NUMERIC:
        # The same figures in another notation: "2-3/wk", "two to three times a week".
        others = (each for each in near if each.kind in NUMERIC | SCHEDULE and each.kind != mention.kind)
        is_repeated = any(each.sense.key == mention.sense.key for each in account.facing.anywhere(mention))
        is_of_a_drug = mention.kind != "number" and mention.head is not None and mention.head.kind == "drug"
        return (is_repeated and not is_of_a_drug) or any(figures_of(mention) <= figures_of(each) for each in others)
    if mention.kind == "side":
        # "more on the left" implies "than on the right".
        other = account.matching.other_side(mention)
        return any(each.kind == "side" or len(other.words(each)[0]) == 1 for each in near)
    if mention.kind == "daytime" or mention.sense.key == "frequency:1/day":
        return any(each.kind in ("clock", "frequency") for each in account.facing.at_place(mention))
    near = [*near, *filter(account.is_unexplained, account.facing.around(mention))]
    alike = (each for each in near if each.kind in CONTENT or each.kind == mention.kind)
    return any(account.thesaurus.are_related(mention.sense, each.sense) for each in alike)


def _could_mean(word: Mention, missing: Mention) -> bool:
    """Whether an unexplained word could be another wording of what is missing."""
    if missing.kind == "drug" or (missing.kind == "allergen" and missing.is_marked("allergy")):
        return word.kind in ("term", *SUBSTANCES) and word.sense.key.startswith("~")
    if missing.kind in CONTENT:
        return word.kind in CONTENT or word.kind in ("action", "allergy", "route", "count", "daytime", "negation")
    if word.kind in CONTENT and missing.kind in NUMERIC:
        # Words stand for small numbers and for times ("twins", "the day after"), but not for other figures.
        is_small = figures_of(missing) <= {"0", "0.5", "1", "2", "3"}
        return word.kind not in ("drug", *MEASURED) and (is_small or word.kind == "term")
    if word.kind in CONTENT:
        return word.kind not in ("drug", "anatomy", "organism")
    return word.kind in ATTRIBUTES and (word.kind not in ("allergy", "uncertainty") or word.kind == missing.kind)
