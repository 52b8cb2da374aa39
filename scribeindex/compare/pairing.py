"""Pairs a mention of the reference with the one that the output has in its place."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import filterfalse
from typing import NamedTuple

from rapidfuzz.distance import Indel

from scribeindex.clinical.mentions import Mention, Strength
from scribeindex.compare.account import OpenAccount
from scribeindex.compare.contrast import Contrast, Contraster
from scribeindex.compare.excuses import joins_a_list_under_a_cue
from scribeindex.compare.facing import home
from scribeindex.compare.outcomes import Difference, Proof, words_of
from scribeindex.compare.spelling import shortens
from scribeindex.corpus.protocol import Equivalence
from scribeindex.languages.kinds import ATTRIBUTES, CLINICAL, CONTENT, HEADS, NUMERIC

# An unknown word that is garbled may come in so many pieces.
_MAX_PIECES = 4
_DOUBTFUL_RANK = 3


class _Pair(NamedTuple):
    contrast: Contrast
    said: Mention
    heard: Mention


def pair_contrasts(account: OpenAccount) -> None:
    """Pairs open mentions that fill the same slot in different ways, looking from the narrowest view to the widest."""
    if not (account.matching.reference.changed and account.matching.output.changed):
        return
    views = [account.facing.at_place]
    if not account.is_aligned:
        views += [account.facing.in_sentence, partial(_named_around, account)]
    doubtful: list[_Pair] = []
    for view in views:
        for pair in _pairs(account, view):
            if pair.contrast.proof == Proof.NONE and pair.contrast.rank >= _DOUBTFUL_RANK and not account.is_aligned:
                # A wider view may yet have a better rival for one of the two.
                doubtful.append(pair)
            else:
                _settle(account, pair)
    for pair in doubtful:
        _settle(account, pair)


def _pairs(account: OpenAccount, view: Callable[[Mention], Sequence[Mention]]) -> list[_Pair]:
    """The best first."""
    matching, covers = account.matching, account.matching.covers
    contraster = Contraster(account.thesaurus, account.speller, matching.reference, matching.output, account.is_local)
    pairs: list[_Pair] = []
    for said in filter(account.is_unsettled, matching.reference.changed):
        for heard in dict.fromkeys(filter(account.is_unsettled, view(said))):
            if account.is_open(said) and account.is_open(heard) and (same := _same_word(account, said, heard)):
                account.excuse_both(same, said, heard)
                break
            if contrast := _contrast(account, contraster, said, heard):
                pairs.append(_Pair(contrast, said, heard))
    return sorted(
        pairs,
        key=lambda pair: ((pair.said in covers) + (pair.heard in covers), pair.contrast.rank, -pair.contrast.proof),
    )


def _settle(account: OpenAccount, pair: _Pair) -> None:
    contrast, said, heard = pair
    if said in account.settled or heard in account.settled:
        return
    if contrast.change == "opposite" and _only_one_is_denied(said, heard):
        account.excuse_both("negated-opposite", said, heard)
    else:
        account.add(Difference(contrast.change, (said,), (heard,), said, contrast.proof))


def _named_around(account: OpenAccount, mention: Mention) -> Sequence[Mention]:
    """A drug or a diagnosis that is all that its line holds has nothing else to show which line faces it."""
    if mention.kind not in ("drug", "allergen", "diagnosis", "organism") or not account.is_open(mention):
        return ()
    return [each for each in account.facing.around(mention) if each.kind in HEADS and account.is_open(each)]


def _contrast(account: OpenAccount, contraster: Contraster, said: Mention, heard: Mention) -> Contrast | None:
    if joins_a_list_under_a_cue(said) or joins_a_list_under_a_cue(heard):
        return None
    covers = account.matching.covers
    matched = [(one, two) for one, two in ((said, heard), (heard, said)) if one in covers]
    # A mention that the other only entails says less than it, and that is a difference too.
    is_entailed = len(matched) == 1 and matched[0][1] in covers[matched[0][0]].partners
    if is_entailed and said.kind in NUMERIC and _is_one_of_several(account, *matched[0]):
        return None
    has_partner_elsewhere = bool(matched) and not is_entailed
    if has_partner_elsewhere and not all(_is_matched_by_chance(account, *each) for each in matched):
        return None
    is_anchored = not account.is_local and (account.is_anchored(said, heard) or _face_alone(account, said, heard))
    contrast = contraster.between(said, heard, is_anchored)
    if not (contrast and has_partner_elsewhere) or (
        contrast.proof == Proof.SHOWN and (is_anchored or account.is_local)
    ):
        return contrast
    # With a partner elsewhere, only a plain contradiction is an error.
    leaves_a_doubt = contrast.change == "opposite" or (contrast.proof == Proof.SHOWN and said.kind == "diagnosis")
    return contrast._replace(proof=Proof.NONE) if leaves_a_doubt else None


def _face_alone(account: OpenAccount, said: Mention, heard: Mention) -> bool:
    """Whether they are opposites, and all that is left of two clauses that otherwise state the same."""
    if said.kind in ("order", "limit", "relation") or not account.thesaurus.are_opposite(said.sense, heard.sense):
        return False
    if said.kind == "side":
        covers = [account.matching.covers.get(each) for each in (said, heard)]
        return all(not cover or cover.is_loose for cover in covers)
    left = [each for mention in (said, heard) for each in mention.clause.mentions if account.is_open(each)]
    return {each for each in left if each.kind in CONTENT | ATTRIBUTES} == {said, heard}


def _is_one_of_several(account: OpenAccount, part: Mention, whole: Mention) -> bool:
    """Whether the numbers beside a part of a range give the rest of it, or one of them is what has changed."""
    beside = part.clause.mentions
    is_complete = account.matching.partners_among(whole, beside) is not None
    return is_complete or any(account.is_open(each) and each.kind in NUMERIC for each in beside)


def _is_matched_by_chance(account: OpenAccount, mention: Mention, rival: Mention) -> bool:
    """Whether a mention's partner is about something else, so that it may yet be contradicted at its place."""
    cover = account.matching.covers[mention]
    partner = cover.partners[0]
    is_indirect = mention.sense.keys.isdisjoint(partner.sense.keys)
    is_far = partner.sentence is not rival.sentence and not account.is_anchored(mention, partner)
    if is_indirect and is_far and mention.kind == rival.kind == "diagnosis":
        # A bipolar disorder names both mania and depression, and says of neither that it is there now.
        return True
    if (is_indirect or is_far) and account.thesaurus.are_opposite(mention.sense, rival.sense):
        return True
    if account.is_aligned:
        return cover.is_loose and mention.kind in ATTRIBUTES and not account.is_anchored(mention, partner)
    if len(cover.partners) > 1 or home(partner) is home(rival) or mention.kind != rival.kind:
        return False
    # A list may name its entries in another order.
    is_entry = mention.kind in CONTENT - {"sex"} or mention.kind in ("time", "date")
    if is_entry and (not account.is_open(rival) or partner.sentence is rival.sentence):
        return False
    return not account.is_anchored(mention, partner)


def _only_one_is_denied(said: Mention, heard: Mention) -> bool:
    """ "not broken" is "intact"."""
    weaker, stronger = sorted(each.strength("negation") for each in (said, heard))
    return stronger == Strength.FIRM and weaker < Strength.LIKELY and said.kind not in NUMERIC


def _same_word(account: OpenAccount, said: Mention, heard: Mention) -> Equivalence | None:
    reference, output = account.matching.reference, account.matching.output
    if said.kind not in CONTENT and heard.kind not in CONTENT:
        return None
    words, others, speller = reference.words(said), output.words(heard), account.speller
    lost, added = tuple(filterfalse(others.__contains__, words)), tuple(filterfalse(words.__contains__, others))
    is_near = lost and added and speller.may_be_one_word("".join(lost), "".join(added))
    if is_near and (same := speller.same_word(lost, added, output.passage.written[heard.start])):
        return same
    return "abbreviations" if _abbreviates(account, said, heard) or _abbreviates(account, heard, said) else None


def _abbreviates(account: OpenAccount, short: Mention, long: Mention) -> bool:
    """Shorthand that no list holds: "pred" for "prednisolone", "BS" for "bowel sounds"."""
    side, other = account.matching.sides[short], account.matching.sides[long]
    written = side.passage.written[short.start]
    if short.kind not in ("word", "term") or not shortens(side.words(short), other.words(long)):
        return False
    is_shorthand = not account.is_local and not account.speller.is_everyday(side.words(short)[0])
    return len(written) > 1 and (written.isupper() or is_shorthand)


def pair_by_position(account: OpenAccount) -> None:
    """In a text that follows the reference, what is left in one change stands for what is left opposite it."""

    def is_left(mention: Mention) -> bool:
        return account.is_open(mention) and mention.kind not in ("negation", "answer")

    for heard in filter(is_left, account.matching.output.changed):
        rivals = list(filter(is_left, account.facing.at_place(heard)))
        if not rivals:
            continue
        said = max(rivals, key=lambda each: _likeness(account, each, [heard]))
        pieces = list(filter(is_left, account.facing.at_place(said)))
        runs = [pieces[start : start + size] for start in range(len(pieces)) for size in range(1, _MAX_PIECES + 1)]
        run = max(runs, key=partial(_likeness, account, said))
        account.add(_replacement(account, said, run, _is_everyday_phrase(rivals) or _is_everyday_phrase(pieces)))


def _likeness(account: OpenAccount, said: Mention, heard: Sequence[Mention]) -> float:
    span = words_of(*heard)
    heard_words = account.matching.output.passage.words[span.start : span.stop]
    return Indel.normalized_similarity("".join(account.matching.reference.words(said)), "".join(heard_words))


def _is_everyday_phrase(mentions: Sequence[Mention]) -> bool:
    """It may spell out what the other text has in one word."""
    is_phrase = len({each.start for each in mentions}) > 1
    return is_phrase and not any(each.kind in CLINICAL or each.kind in ATTRIBUTES for each in mentions)


def _replacement(account: OpenAccount, said: Mention, heard: Sequence[Mention], is_paraphrase: bool) -> Difference:
    output, span, speller = account.matching.output.passage, words_of(*heard), account.speller
    words, written = output.words[span.start : span.stop], output.written[span.start : span.stop]
    is_garbled = any(
        word.isalpha() and not speller.is_real(word, form) for word, form in zip(words, written, strict=True)
    )
    sounds_alike = speller.sound_alike(account.matching.reference.words(said), words)
    is_protected = said.kind in ATTRIBUTES and heard[0].kind in ATTRIBUTES
    if (is_garbled and heard[0].kind not in HEADS) or sounds_alike or (is_protected and account.is_local):
        proof = Proof.SHOWN
    else:
        proof = Proof.LOCAL if account.is_local and not is_paraphrase else Proof.NONE
    return Difference("replaced", (said,), tuple(heard), said, proof)
