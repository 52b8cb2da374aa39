"""Clinical statements that the output gives to another speaker. Each is a person error (test protocol, 12.2)."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from scribeindex.clinical.facts import Fact
from scribeindex.clinical.reference_facts import ReferenceFacts
from scribeindex.compare.fact_errors import Classed, FactError
from scribeindex.compare.outcomes import Difference, Proof
from scribeindex.corpus.protocol import Protocol
from scribeindex.languages.kinds import HEADS
from scribeindex.metrics.attribution import Attribution, Speaker, speakers_of
from scribeindex.metrics.pair import Pair
from scribeindex.metrics.rule_inputs import output_rule_tokens, rule_tokens
from scribeindex.model import SEVERITIES, Turn
from scribeindex.text.alignment import Alignment
from scribeindex.text.tokens import Tokens


class Misattribution(Classed):
    """A statement with the right words and the wrong speaker."""


def has_speakers(pair: Pair) -> bool:
    """Whether both texts name their speakers."""
    return bool(pair.reference.turns and pair.output_turns)


def attribution_of(pair: Pair, target: Tokens, repaired: Tokens, alignment: Alignment) -> Attribution:
    """Compare the speakers of the target and the repaired output, word by word.

    Turns are offsets into the transcript and the original output, so they are first mapped to these two texts.
    """
    transcript = pair.reference.texts.transcript
    said = target if target.text == transcript else rule_tokens(pair, transcript)
    heard = repaired if repaired.text == pair.output else pair.shared(output_rule_tokens)
    return Attribution(
        alignment, _carried_over(said, pair.reference.turns, target), _carried_over(heard, pair.output_turns, repaired)
    )


def _carried_over(tokens: Tokens, turns: Sequence[Turn], edited: Tokens) -> list[Speaker]:
    """The speaker of each word of `edited`, which is `tokens` with any spoken instructions carried out."""
    speakers = speakers_of(tokens, turns)
    if edited is tokens:
        return speakers
    carried: list[Speaker] = []
    for kind, start, stop, first, last in Alignment(tokens.words, edited.words).opcodes():
        carried += speakers[start:stop] if kind == "equal" else [None] * (last - first)
    return carried


def with_misattributions(
    errors: Sequence[FactError], reference: ReferenceFacts, attribution: Attribution, protocol: Protocol
) -> list[FactError]:
    """Add an error for each statement that went to another speaker. A fact still counts as wrong only once."""
    moved = dict(_moved_statements(reference, attribution, protocol))
    joined = [_joined(error, moved.pop(error.fact)) if error.fact in moved else error for error in errors]
    joined += [FactError(fact, (part,), fp=True, fn=fact.required) for fact, part in moved.items()]
    return sorted(joined, key=lambda error: error.worst.reference.start)


def _joined(error: FactError, moved: Classed) -> FactError:
    is_worse = error.is_undecided or SEVERITIES.index(moved.severity) > SEVERITIES.index(error.worst.severity)
    return replace(error, parts=(moved, *error.parts) if is_worse else (error.worst, moved, *error.parts[1:]), fp=True)


def _moved_statements(
    reference: ReferenceFacts, attribution: Attribution, protocol: Protocol
) -> Iterator[tuple[Fact, Misattribution]]:
    facts = list(filter(_is_clinical_statement, reference.facts))
    # A statement that was made twice has not moved if one of the two keeps its speaker.
    still_said = {
        (fact.repeats, attribution.speakers[index])
        for fact in facts
        if fact.repeats and fact.details() == fact.repeats.details()
        for index in _stating_words(fact)
        if index in attribution.kept
    }
    for fact in facts:
        words = [index for index in _stating_words(fact) if index in attribution.moved]
        has_moved = 2 * len(words) > len(_stating_words(fact))
        if fact.repeats or not has_moved or (fact, attribution.speakers[words[0]]) in still_said:
            continue
        places = [attribution.moved[index] for index in words]
        severity = fact.severity or protocol.severity["person"]
        yield (
            fact,
            Misattribution(
                Difference("moved", (fact.answer or fact.head,), (), fact.head, Proof.SHOWN),
                range(words[0], words[-1] + 1),
                range(min(places), max(places) + 1),
                "person",
                severity,
                is_undecided=False,
                is_listed=severity != protocol.severity["person"],
            ),
        )


def _is_clinical_statement(fact: Fact) -> bool:
    """Whether a fact has clinical content, unlike small talk or an unanswered question."""
    return fact.listed is not None or fact.kind in HEADS or fact.kind == "allergy"


def _stating_words(fact: Fact) -> range:
    """The words whose speaker makes the statement. In "Any fever? No.", that is the answer."""
    return range(fact.answer.start, fact.answer.stop) if fact.answer else range(fact.start, fact.stop)
