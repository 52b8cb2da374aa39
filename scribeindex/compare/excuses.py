"""The named rules by which a mention may be in one text only, or in another place."""

from scribeindex.clinical.mentions import Mention
from scribeindex.compare.account import OpenAccount
from scribeindex.compare.matching import Cover
from scribeindex.compare.modifiers import scope_of
from scribeindex.corpus.protocol import Equivalence
from scribeindex.languages.kinds import ATTRIBUTES, CONTENT, FRAMING, GRAMMAR, NUMERIC, SCHEDULE, SUBSTANCES

# Protected words that a note may leave to its headings, its tense or its style, each with the rule that says so.
_IMPLIED: dict[str, Equivalence] = {
    "modal": "implied-modal", "history": "implied-tense", "certainty": "reporting-verbs", "unit": "implied-unit",
    "title": "small-words", "condition:when": "implied-tense", "order:during": "implied-tense",
    "order:after": "implied-tense", "action:continue": "implied-tense", "count:1": "implied-unit",
    "number:1": "implied-unit",
}  # fmt: skip
# These state something even in the label of a line.
_STATED = frozenset({"drug", "diagnosis", "side", "person", "action", "negation", "allergy"})


def implied_by_style(mention: Mention) -> Equivalence | None:
    """The equivalence under which a mention may be left implicit, if its key or its kind has one."""
    return _IMPLIED.get(mention.sense.key) or _IMPLIED.get(mention.kind)


def joins_a_list_under_a_cue(mention: Mention) -> bool:
    """Whether it is an "or" under negation or doubt: "no fever or cough" is "no fever and no cough"."""
    return mention.kind == "choice" and (mention.is_marked("negation") or mention.is_marked("uncertainty"))


def excuse_discarded(account: OpenAccount) -> None:
    """Excuses the cues of self-corrections and the reference's words that they retract: the final value is the fact."""
    for mention in account.open():
        if mention.kind == "correction" or (account.in_reference(mention) and mention.is_marked("correction")):
            account.excuse("no-fact", mention)


def excuse_by_rule(account: OpenAccount) -> None:
    """Excuses each open mention that a named equivalence covers."""
    for mention in account.open():
        if equivalence := _rule_for(account, mention):
            account.excuse(equivalence, mention)


def _rule_for(account: OpenAccount, mention: Mention) -> Equivalence | None:
    if mention.kind in GRAMMAR:
        return "small-words"
    if mention.kind in FRAMING:
        return "headings" if mention.kind == "heading" else "reporting-verbs"
    if joins_a_list_under_a_cue(mention):
        return "lists"
    if _is_a_written_out_command(account, mention):
        return "no-fact"
    if not account.is_aligned and not account.in_reference(mention) and _is_plain_label(mention):
        return "headings"
    if account.is_local:
        is_alone = not any(
            account.is_open(each) and each.kind in ATTRIBUTES for each in account.facing.at_place(mention)
        )
        return "implied-modal" if mention.kind == "modal" and is_alone else None
    if mention.sense.key == "count:1" and mention.head and mention.head.kind == "drug":
        # "1 x 40 mg morgens" needs no count, but a single dose does.
        has_schedule = any(each.kind in SCHEDULE for each in mention.clause.mentions if each is not mention)
        return implied_by_style(mention) if has_schedule else None
    if mention.kind == "condition":
        connectives = (each for each in account.facing.in_sentence(mention) if each.kind in GRAMMAR)
        if any(account.thesaurus.are_related(mention.sense, each.sense) for each in connectives):
            return "synonyms"
    return implied_by_style(mention)


def _is_a_written_out_command(account: OpenAccount, mention: Mention) -> bool:
    """A reference without a script does not say where "Punkt" was spoken. The word is rework, and states nothing."""
    if account.in_reference(mention) or mention.kind not in ("word", "general") or account.matching.is_talk:
        return False
    is_a_command = " ".join(account.matching.output.words(mention)) in account.matching.commands
    return is_a_command and not any(map(account.is_open, account.facing.at_place(mention)))


def _is_plain_label(mention: Mention) -> bool:
    """A label that an editor has added names the topic of its line, and states nothing by itself."""
    is_value = mention.kind in NUMERIC and not mention.sense.value.isalpha()
    return mention.start < mention.sentence.label_stop and not is_value and mention.kind not in _STATED


def match_repeats(account: OpenAccount) -> None:
    """Matches open mentions with the same statement anywhere in the other text. A value must keep its concept."""
    for mention in account.open():
        partners = account.partners_anywhere(mention)
        if partners and _may_stand_for(account, mention, partners[0]):
            account.matching.record(mention, partners, is_loose=True)


def _may_stand_for(account: OpenAccount, mention: Mention, partner: Mention) -> bool:
    if mention.kind in ("answer", "uncertainty"):
        return True
    if mention.kind == "negation":
        # In "no, no blood" one of the two is enough.
        return account.is_aligned and account.matching.is_talk and not scope_of(mention)
    if mention.kind in CONTENT:
        is_said = not account.is_local or not mention.sense.keys.isdisjoint(account.thesaurus.entailed(partner.sense))
        return is_said and mention.is_marked("negation") == partner.is_marked("negation")
    heads = [each.head for each in (mention, partner) if each.head]
    share_a_head = len(heads) == 2 and not heads[0].sense.keys.isdisjoint(heads[1].sense.keys)
    if account.is_aligned or (mention.kind == "number" and not account.is_open(partner)):
        return share_a_head
    substances = [head for head in heads if head.kind in SUBSTANCES]
    if len(substances) == 2:
        return share_a_head
    if mention.head in substances and mention.kind in SCHEDULE | NUMERIC and not account.is_open(partner):
        return False
    # An editor may repeat a side or a time for clarity, or say once what was said twice.
    return mention.kind not in ("action", "limit", "exception") or account.is_open(partner)


def excuse_matched(account: OpenAccount) -> None:
    """Excuses the mentions that have a partner and are part of no difference."""
    for mention, cover in account.matching.covers.items():
        if mention not in account.settled:
            account.excuse(_equivalence_of(account, mention, cover), mention, cover.partners)


def _equivalence_of(account: OpenAccount, mention: Mention, cover: Cover) -> Equivalence:
    """A non-word of the same family is a misspelling, and no other word class."""
    heard = cover.partners[0] if account.in_reference(mention) else mention
    if cover.equivalence != "word-class" or not heard.sense.word:
        return cover.equivalence
    is_real = account.speller.is_real(heard.sense.word, account.matching.output.passage.written[heard.start])
    return cover.equivalence if is_real else "spelling"
