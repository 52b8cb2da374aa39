"""How far a cue reaches: which concepts of a sentence are negated, uncertain, or about another person."""

from bisect import insort
from collections.abc import Iterator, Sequence
from itertools import pairwise, takewhile
from operator import attrgetter

from scribeindex.clinical.cues import Cues
from scribeindex.clinical.mention import HEADS, Mention
from scribeindex.clinical.passage import COLON, Passage

# Words between a cue and a concept, or between two concepts of a list.
_MAX_DISTANCE = 7
_DESCRIBING = frozenset({"quality", "action", "route"})
_BETWEEN_ADJECTIVE_AND_NOUN = frozenset({"quality", "action", "route", "side", "anatomy", "word"})
_LIST_ITEM = HEADS | _BETWEEN_ADJECTIVE_AND_NOUN | {"and", "or"}
_BARRIERS = frozenset({"end", "negation", "certain", "answer", "asks"})
# "No fracture on the CT" does not deny the CT.
_ONLY_IF_LISTED = frozenset({"drug", "procedure", "vital", "laboratory"})


def noun_after(mentions: Sequence[Mention], index: int) -> Mention | None:
    """The concept that the mention at `index` stands in front of, as an adjective or in a compound."""
    last, site = mentions[index], None
    for mention in mentions[index + 1 : index + 7]:
        if mention.start > last.stop or mention.clause != last.clause:
            break
        if mention.role in HEADS:
            return mention
        if mention.role not in _BETWEEN_ADJECTIVE_AND_NOUN:
            break
        last, site = mention, mention if mention.role == "anatomy" else site
    return site


def apply_negation(mentions: list[Mention], passage: Passage, cues: Cues) -> None:
    words = passage.tokens.words
    for verb, noun in pairwise(mentions):
        if (
            verb.role == "word"
            and noun.start - verb.stop in (1, 2)
            and words[verb.stop] in cues.any
            and noun.role in _LIST_ITEM - {"word"}
        ):
            verb.role = "nothing"
    for cue in [mention for mention in mentions if mention.role == "negation"]:
        if cue.role != "negation":
            continue
        index = mentions.index(cue)
        following = next((mention for mention in mentions[index + 1 :] if mention.role != "turn"), None)
        near = following and following.start - cue.stop <= 2 and following.clause == cue.clause
        if following and near and (following.role, following.value) == ("negation", "excluded"):
            # "cannot be excluded"
            following.role, following.value, following.start, cue.role = "uncertain", "either", cue.start, "nothing"
            continue
        if following and near and _is_cancelled(following, words, cues):
            following.role = "nothing"
        if words[cue.start] in cues.open_exclusions and cues.closing_exclusions.isdisjoint(
            words[max(cue.start - 12, 0) : cue.start]
        ):
            cue.role, cue.value = "uncertain", "either"
            continue
        targets = _targets(mentions, index, cues)
        # "Außer Metformin keine Medikamente" does not look back.
        leads = cue.value == "determiner" and not passage.breaks[cue.start]
        if not targets or (leads and targets[0].start < cue.start):
            targets = _denied_heading(mentions, index, passage, cues) or targets
        if cue.value in ("avoiding", "replacing"):
            targets = _not_given(cue, targets, mentions)
            cue.role = cue.role if targets else "nothing"
        for target in targets + _rest_of_compound(mentions, targets, passage):
            # "Not afebrile" is a double negation, but "no distress and afebrile" is none.
            if not target.absent or target.start - cue.stop <= 1:
                target.features.setdefault("polarity", [cue])
                cue.used = True


def _not_given(cue: Mention, targets: list[Mention], mentions: list[Mention]) -> list[Mention]:
    """To avoid a fall says nothing of whether there was one, and "findet statt" replaces nothing."""
    if cue.value == "avoiding":
        return [target for target in targets if target.role in ("drug", "allergen", "procedure")]
    drugs = [mention for mention in mentions if mention.role == "drug"]
    return [drug for drug in drugs if len(drugs) > 1 and drug in targets and 0 <= drug.start - cue.stop <= 1]


def _rest_of_compound(mentions: list[Mention], targets: list[Mention], passage: Passage) -> list[Mention]:
    """ "Keine Redon-Drainage" denies the whole word."""
    if not targets or passage.tokens.gap(targets[-1].stop) != "-":
        return []
    return [mention for mention in mentions if mention.start == targets[-1].stop and mention.role in HEADS]


def _denied_heading(mentions: list[Mention], index: int, passage: Passage, cues: Cues) -> list[Mention]:
    """ "Medication" or "family history" state nothing by themselves, but "no medication" does."""
    cue = mentions[index]
    for mention in mentions[index + 1 : index + 2]:
        if (
            mention.role in ("person", "time")
            and mention.start - cue.stop <= 1
            and mention.clause == cue.clause
            and cue.value != "verb"
        ):
            mention.role = "word"
            return [mention]
    before = [cue.start - 1] * (passage.breaks[cue.start] == COLON)
    for at in [*takewhile(lambda at: not passage.breaks[at], range(cue.stop, cue.stop + 4)), *before]:
        if (word := passage.tokens.words[at]) in cues.headings:
            mention = Mention("word", cues.headings[word], at, at + 1)
            mention.clause, mention.segment = cue.clause, cue.segment
            insort(mentions, mention, key=attrgetter("start"))
            return [mention]
    return []


def _is_cancelled(cue: Mention, words: list[str], cues: Cues) -> bool:
    """A negation in front of it takes its meaning: "kein Verdacht auf", "nicht bestätigt", "nicht möglich"."""
    doubts = cue.role == "uncertain" and (cue.value == "ahead" or words[cue.start] in cues.only_uncertain_ahead)
    return doubts or cue.role == "certain"


def apply_uncertainty(mentions: list[Mention], cues: Cues) -> None:
    for index, cue in enumerate(mentions):
        if cue.role == "uncertain":
            for target in _targets(mentions, index, cues):
                if target.role in HEADS:
                    target.take("uncertain", cue)


def _targets(mentions: list[Mention], index: int, cues: Cues) -> list[Mention]:
    cue = mentions[index]
    if cue.value == "prefix":
        return [mention for mention in mentions[index + 1 : index + 4] if mention.start == cue.stop][-1:]
    ahead = [] if cue.value == "behind" else list(reach_ahead(mentions, index, cues))
    if ahead and cue.value not in ("listing", "excluded"):
        return ahead
    behind = [] if cue.value in ("ahead", "condition") else list(_behind(mentions, index))
    if ahead or behind:
        return ahead or behind
    # No concept is in reach, so the nearest word with content is what the cue is about.
    near = [mention for mention in mentions if mention.clause == cue.clause and mention.role in ("word", "anatomy")]
    after = [mention for mention in near if 0 <= mention.start - cue.stop <= 3 and cue.value != "behind"]
    return (
        after[:1] or [mention for mention in near if 0 <= cue.start - mention.stop <= 3 and cue.value != "ahead"][-1:]
    )


def reach_ahead(mentions: list[Mention], index: int, cues: Cues) -> Iterator[Mention]:
    cue = last = mentions[index]
    met: Mention | None = None
    listed = False
    for place in range(index + 1, len(mentions)):
        mention, role = mentions[place], mentions[place].role
        ends = role in _BARRIERS or mention.value == "condition" or (met and role in ("turn", "patient"))
        if ends or mention.start - last.stop > _MAX_DISTANCE:
            return
        if mention.clause != last.clause:
            if not (met or cue.value in ("listing", "ahead")) or not _list_goes_on(mentions, place, cue, cues):
                return
            listed, last = True, mention
        if role in ("and", "or"):
            if not met and role == "and":
                return
            listed = True
        elif (
            role in _DESCRIBING
            or role in HEADS
            or (role in ("word", "anatomy") and _is_about(mentions, place, cue, met, listed))
        ):
            noun = noun_after(mentions, place) if role not in HEADS or role == "term" else None
            if noun and cue.value == "verb" and mention.start == cue.stop and role not in ("route", "action"):
                yield mention  # "nicht wegdrückbare Rötung" is a redness
                return
            if noun and noun.role in HEADS and not (role == "action" and noun.role == "drug"):
                continue
            if met and mentions[place - 1].role == "and" and role not in HEADS and met.role in HEADS:
                return  # a new statement: "takes no anticoagulant and tolerates lidocaine"
            if role == "route" or (met and not listed and (role in _ONLY_IF_LISTED or role in _DESCRIBING)):
                continue
            if met and not listed and met.role not in HEADS:
                return  # "no change in the pain"
            if (
                met
                and not listed
                and mention.start == met.stop
                and cue.value == "ahead"
                and cues.writes_compounds
                and not _has_or(mentions, place)
            ):
                return  # "ohne Vorboten bewusstlos"
            yield mention
            met, last, listed = mention, mention, False


def _is_about(mentions: list[Mention], place: int, cue: Mention, met: Mention | None, listed: bool) -> bool:
    """An everyday word or a body part is meant after "not", or where its item of a list holds nothing better."""
    word = mentions[place]
    if not met and cue.value == "verb":
        return word.role == "word"
    rest = list(
        takewhile(lambda each: each.segment == word.segment and each.role != "turn", mentions[place + 1 : place + 6])
    )
    better = any(each.role in HEADS or each.role in _DESCRIBING for each in rest)
    item = not met or (
        listed and (mentions[place - 1].role == "or" or (not rest and mentions[place - 1].role != "and"))
    )
    return item and not better and cue.role == "negation" and word.start - mentions[place - 1].stop <= 2


def _has_or(mentions: list[Mention], place: int) -> bool:
    return any(mention.role == "or" for mention in mentions[place : place + 4])


def _list_goes_on(mentions: list[Mention], place: int, cue: Mention, cues: Cues) -> bool:
    """ "No fever, chills or cough" denies all three, and "no fever, cough for a week" only the first."""
    clause = mentions[place].clause
    for mention in mentions[place:]:
        if mention.role in ("and", "or"):
            # German says "kein" anew after "und".
            return mention.role == "or" or cue.value == "listing" or not cues.writes_compounds
        if mention.role not in _LIST_ITEM and not (mention.role == "time" and cue.value == "listing"):
            return cue.value == "listing" and mention.clause > clause
    # With no conjunction, only a plain list of names after the sentence's one negation goes on.
    plain = all(
        each.role in HEADS or each.role == "anatomy" or each is cue
        for each in mentions
        if each.start >= cue.start or each.role == "negation"
    )
    return cue.value == "listing" or (plain and mentions[-1].clause > cue.clause + 1)


def _behind(mentions: list[Mention], index: int) -> Iterator[Mention]:
    cue = last = mentions[index]
    met, listed = False, False
    for place in range(index - 1, -1, -1):
        mention = mentions[place]
        if last.start - mention.stop > _MAX_DISTANCE or mention.role in _BARRIERS or "polarity" in mention.features:
            return
        # Past a colon the segment goes on: "Allergien: keine".
        if (
            mention.clause != last.clause
            and mention.segment != last.segment
            and not (met and (listed or cue.value == "listing"))
        ):
            return
        if mention.role in ("and", "or"):
            if not met:
                return
            listed = True
        elif (
            mention.role == "procedure"
            and not met
            and any(
                each.role in ("finding", "diagnosis") and each.segment == mention.segment for each in mentions[:place]
            )
            and cue.value == "excluded"
        ):
            continue  # "im MRT ausgeschlossen"
        elif mention.role in HEADS and (not met or mention.segment != last.segment or mention.stop == last.start):
            yield mention
            met, last = True, mention
        elif met and mention.role not in _LIST_ITEM:
            return


def apply_persons(
    mentions: list[Mention], words: list[str], cues: Cues, heading: Sequence[Mention], talk: bool
) -> None:
    """A relative holds for the concepts of its segment and those after it, until the patient is named again."""
    # In talk, relatives turn up beside all sorts of words.
    carriers = HEADS - {"term"} if talk else HEADS | {"word", "quality"}
    persons = [cue for cue in heading if cue.role == "person"]
    for index, mention in enumerate(mentions):
        if mention.role == "patient" and words[mention.start - 1] not in cues.possessives:
            persons = []
        elif mention.role == "person" and _is_subject(mention, words, cues):
            same = persons and persons[-1].segment == mention.segment
            persons = [*persons, mention] if same else [mention]
            earlier = [other for other in mentions[:index] if other.segment == mention.segment]
            later = [other for other in mentions[index:] if other.segment == mention.segment]
            if not any(other.role in HEADS for other in later) and not any(
                other.role == "patient" for other in earlier
            ):
                for other in earlier:  # "Herzinfarkt beim Vater"
                    if other.role in HEADS:
                        other.features["person"] = [mention]
        elif persons and mention.role in carriers:
            mention.features["person"] = persons


def _is_subject(person: Mention, words: list[str], cues: Cues) -> bool:
    after = words[person.stop : person.stop + 3]
    return cues.company.isdisjoint(words[max(person.start - 2, 0) : person.start]) and cues.reporting.isdisjoint(after)
