"""Settles the cues: a difference in context is an error, unless other words could say what the cue says."""

from scribeindex.clinical.mentions import Mention, Strength
from scribeindex.compare.account import OpenAccount
from scribeindex.compare.modifiers import ContextComparison, Flip, has_own_clause, is_whole_line, scope_of
from scribeindex.compare.outcomes import Difference, Proof
from scribeindex.languages.kinds import ATTRIBUTES, CLINICAL, FRAMING, HEADS


def settle_cues(account: OpenAccount) -> None:
    """Settles the cues, such as a negation, that apply to a concept in one text only, and excuses those both share."""
    for flip in list(ContextComparison(account).flips()):
        if flip.cue not in account.settled or flip.cue.kind == "negation" or flip.cue.sentence.is_heading:
            _settle_flip(account, flip)
    differing = {mention for each in account.differences for mention in (*each.reference, *each.output)}
    for cue in filter(account.is_open, account.open()):
        scope = scope_of(cue) if cue.kind in ("negation", "uncertainty") else []
        if any(account.partners(each) or (each in account.settled and each not in differing) for each in scope):
            _excuse_shared_cue(account, cue)


def _settle_flip(account: OpenAccount, flip: Flip) -> None:
    carrier = None if account.is_local else _carrier(account, flip.cue, flip.partners[0])
    if carrier and carrier.kind == flip.cue.kind and not scope_of(carrier):
        # "he does not" denies what the clause before it has named.
        account.excuse_both("shared-negation", flip.cue, carrier)
        return
    is_shown = account.is_local or (carrier is None and _is_plain(account, flip))
    account.record(flip.as_difference(Proof.SHOWN if is_shown else Proof.NONE))
    account.settled.add(flip.cue)


def _excuse_shared_cue(account: OpenAccount, cue: Mention) -> None:
    """Its words are denied or doubted in both texts."""
    others = account.partners_anywhere(cue, near=True)
    if others and account.is_local and cue.sense.value != others[0].sense.value and others[0].kind == cue.kind:
        # "refused" says more than "not".
        said, heard = (cue, others[0]) if account.in_reference(cue) else (others[0], cue)
        account.add(Difference("reworded", (said,), (heard,), said, Proof.LOCAL))
    elif account.is_local and not others and cue.kind == "negation" and not _opens_its_clause(cue):
        # Only the "no" of an entry can be left to the first of its list.
        return
    elif others or account.is_aligned or any(_is_said_without_a_cue(account, each, cue) for each in scope_of(cue)):
        account.excuse("notation" if others else "shared-negation", cue)


def _opens_its_clause(cue: Mention) -> bool:
    return not any(each.start < cue.start and each.kind in CLINICAL for each in cue.clause.mentions)


def _is_said_without_a_cue(account: OpenAccount, mention: Mention, cue: Mention) -> bool:
    """Whether a heading, a cue further away, an opposite or a word such as "anuria" does the cue's work."""
    partners = account.partners(mention)
    is_defined = any(account.thesaurus.denies(each.sense) for each in (mention, *partners))
    return not partners or is_defined or any(each.strength(cue.kind) for each in partners)


def _is_plain(account: OpenAccount, flip: Flip) -> bool:
    """Whether the words that have lost a cue are those that it was about, and are the same words in both texts."""
    cue, mention, partner = flip.cue, flip.mention, flip.partners[0]
    cover = account.matching.covers.get(mention)
    is_loose = cover and cover.is_loose and not account.is_anchored(mention, partner) and not is_whole_line(partner)
    if is_loose or cue.sense.key == "uncertainty:opinion":
        return False
    if len({each.clause for each in flip.partners}) > 1:
        return False
    if mention.strength(cue.kind) < Strength.FIRM and not (_is_joined_to_a_list(mention) or is_whole_line(mention)):
        return False
    if cue.kind == "negation" and _denies_an_action_in_both(account, flip):
        return False
    parts = account.partners(partner) if partner.kind in HEADS else ()
    is_defined_by_it = mention in parts and all(each.kind in CLINICAL - {"quality"} for each in parts)
    if len(flip.partners) == 1 and mention.sense.keys.isdisjoint(partner.sense.keys) and not is_defined_by_it:
        return False
    if cue.kind != "negation" or mention.kind in HEADS:
        return True
    if any(each.kind == "negation" for each in partner.clause.mentions):
        # "may not wear stockings" is "wear no stockings".
        return False
    # The "without" of "managed without help" and the "not" of "was not there" are about other words.
    nearest = min(scope_of(cue), key=lambda each: abs(each.start - cue.start))
    is_far = mention.start < cue.start and any(
        each.start > mention.start and each.kind in FRAMING for each in cue.clause.mentions
    )
    return bool(account.partners(nearest)) and not is_far and mention.kind != "name"


def _is_joined_to_a_list(mention: Mention) -> bool:
    """Whether it is a name alone with an "and" before or after it, and so shares the cue of its neighbour."""
    clauses = mention.sentence.clauses
    place = clauses.index(mention.clause)
    openings = (each.mentions[0] for each in clauses[place : place + 2] if each.mentions)
    return has_own_clause(mention) and any(each.sense.key == "relation:and" for each in openings)


def _denies_an_action_in_both(account: OpenAccount, flip: Flip) -> bool:
    """In "not stopped the aspirin" and "aspirin (not stopped)", the cue is about the same verb."""
    actions = (each for each in scope_of(flip.cue) if each.kind == "action" and each is not flip.mention)
    return any(partner.is_marked("negation") for each in actions for partner in account.partners(each))


def _carrier(account: OpenAccount, cue: Mention, partner: Mention) -> Mention | None:
    """A word of the other text that could say what the cue says."""
    spare = list(filter(account.is_unexplained, partner.sentence.mentions))
    near = filter(account.is_unexplained, account.facing.in_sentence(cue) if cue in account.matching.sides else ())
    for each in (*spare, *near):
        if each.kind == cue.kind and not any(map(account.partners, scope_of(each))):
            return each
    if cue.kind == "negation" and (zero := next(filter(_is_zero, partner.sentence.mentions), None)):
        return zero
    if cue.kind == "allergy":
        # A reaction to a substance is an allergy in other words.
        return next((each for each in partner.sentence.mentions if each.kind in ("finding", "diagnosis")), None)
    reworded = (each for each in partner.clause.mentions if _is_reworded(account, each))
    for each in (*spare, *reworded):
        is_near = each.clause is partner.clause or each.kind in ATTRIBUTES
        if is_near and each.kind != cue.kind and _could_carry(account, each, cue):
            return each
    return None


def _is_zero(mention: Mention) -> bool:
    """ "0/4 nodes" is "none of four"."""
    return mention.kind == "number" and mention.sense.value.partition("/")[0] == "0"


def _could_carry(account: OpenAccount, word: Mention, cue: Mention) -> bool:
    if cue.kind == "negation":
        return account.thesaurus.may_deny(word.sense)
    return cue.kind == "uncertainty" and word.kind in ("word", "term", "modal", "condition")


def _is_reworded(account: OpenAccount, mention: Mention) -> bool:
    cover = account.matching.covers.get(mention)
    is_changed = mention in account.matching.sides and mention.kind not in HEADS and mention.kind != "word"
    return is_changed and (not cover or cover.is_loose)
