"""Accounts for the mentions that have no partner: each is replaced, excused by a named rule, lost or invented."""

from collections.abc import Sequence

from scribeindex.compare import absences, excuses, pairing
from scribeindex.compare.account import Account, OpenAccount
from scribeindex.compare.flips import settle_cues
from scribeindex.compare.garbles import Garbles, ReplacedWords
from scribeindex.compare.swaps import swaps


def settle(account: OpenAccount, replacements: Sequence[ReplacedWords] = ()) -> Account:
    """Turns the open mentions of a comparison into excuses and differences.

    The steps go from the surest explanation to the last resort, and the last one leaves nothing open.
    """
    excuses.excuse_discarded(account)
    pairing.pair_contrasts(account)
    excuses.excuse_by_rule(account)
    settle_cues(account)
    if account.is_aligned:
        pairing.pair_by_position(account)
    excuses.match_repeats(account)
    absences.settle_as_missing(account)
    for difference in swaps(account.matching, account.partners, account.is_aligned):
        account.record(difference)
    excuses.excuse_matched(account)
    return Account(account.excuses, Garbles(account).relabel(replacements))
