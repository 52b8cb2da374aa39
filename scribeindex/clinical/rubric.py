"""Gives each mismatch its type, its class, the rule that fired, and a sentence that explains it."""

from collections.abc import Iterator
from typing import NamedTuple

from scribeindex.clinical.differences import Difference, Opposites
from scribeindex.clinical.fact import Fact
from scribeindex.clinical.listing import wording
from scribeindex.clinical.matching import Matcher, Mismatch
from scribeindex.clinical.mention import MEASURED
from scribeindex.corpus.protocol import SeverityRubric
from scribeindex.model import Severity
from scribeindex.text.tokens import Tokens

# The types under which errors are published.
TYPES = (
    "medication",
    "allergy",
    "negation",
    "side",
    "person",
    "value",
    "opposite",
    "time",
    "uncertainty",
    "term",
    "lost",
    "invented",
)
_TYPE_OF_FEATURE = {
    "polarity": "negation", "uncertain": "uncertainty", "site": "term", "quality": "term", "dose": "medication",
    "frequency": "medication", "route": "medication", "action": "medication",
}  # fmt: skip
_KIND_TYPES = {"drug": "medication", "allergy": "allergy"}
_ABSENT = {"polarity": "affirmed", "person": "the patient", "uncertain": "certain"}
# Two spellings this alike may be read as the same word.
_NEAR_MISS = 0.8


class Judgement(NamedTuple):
    type: str
    severity: Severity
    rule: str
    message: str
    # The rules cannot settle it, and a person may.
    borderline: bool


def class_of(fact: Fact, rubric: SeverityRubric) -> Severity:
    """A fact's own class: the one that is listed, or that of the worst error in what it states."""
    stated = fact.features.keys() - (() if fact.kind == "drug" else ("frequency", "route", "action"))
    severe = fact.kind in rubric.severe_kinds or (fact.kind in rubric.severe_values and "value" in stated)
    return fact.severity or ("severe" if severe or not stated.isdisjoint(rubric.severe_features) else "relevant")


class Judge:
    def __init__(self, rubric: SeverityRubric, matcher: Matcher) -> None:
        self._rubric, self._reading, self._search = rubric, matcher.reading, matcher.search
        self._opposites: Opposites = self._reading.sheet.drafter.opposites
        self._ours, self._theirs = self._reading.sheet.passage.tokens, self._reading.tokens

    def judge(self, mismatch: Mismatch) -> Judgement:
        fact, output = mismatch.reference, mismatch.output
        if mismatch.differences:
            judgements = [self._difference(each, fact, output) for each in mismatch.differences]
            worst = max(judgements, key=lambda each: each.severity == "severe")
            judgement = worst._replace(message=" ".join(dict.fromkeys(each.message for each in [worst, *judgements])))
        elif fact and output:
            judgement = self._replacement(fact, output)
        else:
            judgement = self._one_sided(fact, output)
        # A listed class holds for all that the fact states. What the output newly claims is classed by the rubric.
        claims = judgement.severity == "severe" and any(each.how == "added" for each in mismatch.differences)
        if fact and fact.severity and not (claims or (judgement.rule == "opposite" and fact.severity == "relevant")):
            return judgement._replace(severity=fact.severity, rule=f"{judgement.rule}, listed class")
        return judgement

    def _name(self, fact: Fact, in_reference: bool) -> str:
        tokens = self._ours if in_reference else self._theirs
        words = " ".join(tokens.text[slice(*tokens.span(fact.start, fact.stop))].split())
        return f"“{words}”" if words else "The sentence"

    def _severity(self, severe: bool) -> Severity:
        return "severe" if severe else "relevant"

    def _difference(self, difference: Difference, fact: Fact | None, output: Fact | None) -> Judgement:
        feature, subject = difference.feature, fact or output
        assert subject
        was, now = _value(fact, feature, self._ours), _value(output, feature, self._theirs)
        if feature == "polarity" and was == now:
            feature_words = [
                _value(side, "quality" if subject.kind != "drug" else "action", tokens)
                for side, tokens in ((fact, self._ours), (output, self._theirs))
            ]
            was, now = feature_words
        message = (
            f"{self._name(subject, subject is fact)}: {feature.replace('uncertain', 'certainty')} is {now or 'missing'}"
            + (f", not {was}." if was else ", which the reference does not say.")
        )
        turned = None
        if fact and output and feature in ("site", "quality", "time"):
            turned = self._opposites.between(
                *(
                    set(self._words_of(side, feature, tokens))
                    for side, tokens in ((fact, self._ours), (output, self._theirs))
                )
            )
        rubric = self._rubric
        # A laboratory value may also be stated in words: "raised".
        valued = subject.kind in rubric.severe_values and (
            feature == "value" or (feature == "quality" and difference.how == "changed" and bool(turned))
        )
        incidental = feature in ("time", "site", "quality") and (
            difference.how != "changed" or subject.kind == "allergy"
        )
        of_kind = subject.kind in rubric.severe_kinds and not incidental and feature not in ("time", "uncertain")
        scheduled = (
            feature in ("frequency", "route", "action") and subject.kind != "drug" and difference.how != "changed"
        )
        severe = valued or of_kind or ((turned or feature) in rubric.severe_features and not scheduled)
        kind = turned or _TYPE_OF_FEATURE.get(feature, feature)
        kind = "term" if kind == "medication" and subject.kind != "drug" else kind
        return Judgement(
            kind, self._severity(severe), turned or f"{feature} {difference.how}", message, subject.everyday and severe
        )

    def _words_of(self, fact: Fact, feature: str | None, tokens: Tokens) -> Iterator[str]:
        for words in fact.stretches([feature]) if feature else [range(fact.start, fact.stop)]:
            yield from tokens.words[words.start : words.stop]
        yield from fact.features.get(feature, ()) if feature else (fact.concept,)

    def _replacement(self, fact: Fact, output: Fact) -> Judgement:
        rubric = self._rubric
        turned = self._opposites.between(
            set(self._words_of(fact, None, self._ours)), set(self._words_of(output, None, self._theirs))
        )
        real = output.kind != "term"
        both_measured = fact.kind in rubric.severe_values and output.kind in MEASURED and "value" in fact.features
        of_kind = fact.kind in rubric.severe_kinds or (
            output.kind in rubric.severe_kinds and not self._search.is_supported(output)
        )
        flipped = (
            real
            and fact.negated != output.negated
            and "polarity" in rubric.severe_features
            and not fact.everyday
            and not self._reading.conversation
        )
        revalued = fact.kind in rubric.severe_values and output.features.get(
            "value", fact.features.get("value")
        ) != fact.features.get("value")
        severe = turned in rubric.severe_features or of_kind or both_measured or flipped or revalued
        kind = turned or _KIND_TYPES.get(fact.kind) or (_KIND_TYPES.get(output.kind) if of_kind else None) or "term"
        known = self._reading.sheet.drafter.lexicon.holds(self._theirs.words[output.stop - 1])
        borderline = (
            not turned
            and not known
            and not fact.everyday
            and (self._reading.likeness(fact, output) >= _NEAR_MISS or not self._reading.verbatim)
        )
        message = (
            f"{self._name(fact, True)} became {self._name(output, False)}"
            + {"opposite": ", its opposite.", "side": ", on the other side.", None: "."}[turned]
        )
        return Judgement(kind, self._severity(severe), turned or "concept changed", message, borderline)

    def _one_sided(self, fact: Fact | None, output: Fact | None) -> Judgement:
        subject, way = (fact, "lost") if fact else (output, "invented")
        assert subject
        if fact and self._reading.verbatim and len(place := self._reading.projection.place_of(fact)) <= 3:
            there = self._theirs.words[place.start : place.stop]
            if not fact.everyday and (
                turned := self._opposites.between(self._ours.words[fact.start : fact.stop], there)
            ):
                return Judgement(
                    turned,
                    self._severity(turned in self._rubric.severe_features),
                    turned,
                    f"{self._name(fact, True)} was turned round.",
                    False,
                )
        denied = "The denial of " * (subject.negated != subject.inherent and subject.concept != "answer")
        message = f"{denied}{self._name(subject, subject is fact)} " + (
            "is missing." if fact else "is not in the reference."
        )
        severe = subject.kind in self._rubric.severe_kinds
        unsure = subject.kind == "term" and not self._reading.verbatim
        return Judgement(_KIND_TYPES.get(subject.kind, way), self._severity(severe), f"fact {way}", message, unsure)


def _value(fact: Fact | None, feature: str, tokens: Tokens) -> str:
    if not fact or feature not in fact.features:
        return _ABSENT.get(feature, "")
    return fact.features[feature][0] if feature in ("polarity", "uncertain") else wording(fact, feature, tokens)
