"""Compares a fact with what stands at its own place. Words that were delivered unchanged are right."""

from scribeindex.clinical.anywhere import is_described
from scribeindex.clinical.differences import Difference, differences
from scribeindex.clinical.fact import FEATURES, Fact
from scribeindex.clinical.mention import UNREAD, Mention
from scribeindex.clinical.projection import MAX_REPLACED
from scribeindex.clinical.reading import LOST, RIGHT, Outcome, Reading

# In talk, a negation that was lost with this many words around it went with its passage.
_MIN_GARBLED = 4
_NEGATION_REACH = 5
_EXACT_IN_TALK = ("dose", "value", "frequency", "side")


def outcome_at_place(fact: Fact, reading: Reading) -> Outcome:
    projection = reading.projection
    if not reading.verbatim and not projection.is_kept(*fact.sentence):
        return LOST
    unchanged = projection.is_kept(fact.start, fact.stop)
    first = projection.kept[fact.start] if unchanged else 0
    place = range(first, first + fact.stop - fact.start) if unchanged else projection.place_of(fact)
    there = reading.facts_in(place)
    if same := [other for other in there if other.identity == fact.identity]:
        output = (
            same[0] if len(same) == 1 else min(same, key=lambda each: (each in reading.claimed, each.key != fact.key))
        )
        reading.claimed.add(output)
        if not unchanged and fact.drafted and _lost_own_words(fact, place, reading):
            return Outcome(False, output)
        return _compared(fact, output, reading)
    if unchanged:
        return _without_counterpart(fact, there, reading)
    if is_described(fact, reading, place):
        return RIGHT
    new = [other for other in there if not projection.is_sourced(other.start, other.stop)]
    return reading.replaced(fact, new if len(place) <= MAX_REPLACED else [])


def _lost_own_words(fact: Fact, place: range, reading: Reading) -> bool:
    """A listed concept may have more words than the one that the rules know it by."""
    assert fact.drafted
    words = reading.sheet.passage.tokens.words
    return not _has_words(words[fact.start : fact.drafted.start] + words[fact.drafted.stop : fact.stop], place, reading)


def _has_words(words: list[str], place: range, reading: Reading) -> bool:
    lexicon = reading.sheet.drafter.lexicon
    wanted = {lexicon.stem(word) for word in words if word not in lexicon.cues.light}
    return wanted <= set(map(lexicon.stem, reading.tokens.words[place.start : place.stop]))


def _compared(fact: Fact, output: Fact, reading: Reading) -> Outcome:
    if not output.asserted or ("answer" in fact.evidence and "answer" not in output.evidence):
        stated = output.asserted and output.features == fact.features
        return LOST if reading.projection.has_lost(fact, "answer") and not stated else RIGHT
    found = tuple(each for each in differences(fact, output, False) if _is_new(each.feature, fact, output, reading))
    return _unless_garbled(fact, Outcome(False, output, found), reading) if found else RIGHT


def _without_counterpart(fact: Fact, there: list[Fact], reading: Reading) -> Outcome:
    """The same words are read as part of a longer term, or as no fact at all."""
    projection = reading.projection
    longer = [
        other
        for other in there
        if not other.everyday
        and (not projection.is_sourced(other.start, other.stop) or projection.has_added(other, "allergy"))
    ]
    if (longer and not fact.everyday and not fact.is_dependent) or projection.has_lost(fact, "allergy"):
        return reading.replaced(fact, longer or there)
    if projection.has_lost(fact, "answer"):
        return LOST
    lost = tuple(
        Difference(name, "lost") for name in FEATURES if name in fact.features and projection.has_lost(fact, name)
    )
    return _unless_garbled(fact, Outcome(False, None, lost), reading) if lost else RIGHT


def _unless_garbled(fact: Fact, outcome: Outcome, reading: Reading) -> Outcome:
    """In talk, a word that survives a lost passage asserts nothing, so the denial is lost and not flipped."""
    if reading.conversation and Difference("polarity", "lost") in outcome.differences:
        changes = (change for cue in fact.negations() for change in reading.projection.changes_at(cue.start, cue.stop))
        if any(change.stop - change.start >= _MIN_GARBLED for change in changes):
            return LOST
    return outcome


def _is_new(feature: str, fact: Fact, output: Fact, reading: Reading) -> bool:
    """A difference counts if its own words changed. Otherwise a change nearby has only misled the rules."""
    projection = reading.projection
    if feature == "polarity":
        return _polarity_changed(fact, output, reading)
    # A word that no list knows is a garbled one, and adds no claim.
    ours, theirs = (
        fact.evidence.get(feature, ()),
        [each for each in output.evidence.get(feature, ()) if each.role != "term"],
    )
    if reading.conversation and not (feature in _EXACT_IN_TALK and ours and theirs):
        # Talk is loosely built, so it is enough that the sentence still says it.
        said, now_said = (
            {each.value for each in (*side.around, *side.evidence.get(feature, ()))} for side in (fact, output)
        )
        ours, theirs = (
            [each for each in ours if each.value not in now_said],
            [each for each in theirs if each.value not in said],
        )
    kept = all(_still_stands(mention, fact, reading) for mention in ours)
    return not kept or not all(projection.is_sourced(mention.start, mention.stop) for mention in theirs)


def _still_stands(mention: Mention, fact: Fact, reading: Reading) -> bool:
    """A listed feature that the rules do not read is there as long as its words are, in whatever inflection."""
    if reading.projection.is_kept(mention.start, mention.stop):
        return True
    if mention.label != UNREAD:
        return False
    # With no words of its own, it stands with its concept, and that was found.
    if (mention.start, mention.stop) == (fact.start, fact.stop):
        return True
    return _has_words(
        reading.sheet.passage.tokens.words[mention.start : mention.stop], reading.projection.place_of(mention), reading
    )


def _polarity_changed(fact: Fact, output: Fact, reading: Reading) -> bool:
    projection = reading.projection
    answered = "answer" in fact.evidence or "answer" in output.evidence
    if projection.has_lost(fact, "polarity") or projection.has_added(output, "polarity"):
        if answered:
            # Speakers overlap, so a "yeah" beside a "no" comes and goes. It is the "no" that must have changed.
            unchanged, denial = (projection.is_kept, fact) if fact.negated else (projection.is_sourced, output)
            return not all(unchanged(cue.start, cue.stop) for cue in denial.negations())
        if not reading.conversation:
            return True
        # "I don't, no, have any pain" may lose one of its negations and still be a denial.
        sides = ((reading.sheet.passage.tokens.words, fact.start), (reading.tokens.words, output.start))
        negations = reading.sheet.drafter.lexicon.cues.negations
        return any(negations.isdisjoint(words[max(start - _NEGATION_REACH, 0) : start]) for words, start in sides)
    if projection.has_lost(fact, "uncertain") or projection.has_added(output, "uncertain"):
        return not reading.conversation  # "nicht ausgeschlossen" became "ausgeschlossen"
    if reading.conversation or fact.everyday or projection.is_kept(*fact.sentence):
        return False
    # The negation is unchanged, but may reach elsewhere: "kein Fieber, aber Husten", "kein Fieber oder Husten".
    links = [{each.role for each in side.around if each.role in ("end", "or")} for side in (fact, output)]
    return links[0] != links[1] or not projection.is_kept(fact.start, fact.stop)
