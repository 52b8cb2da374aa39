"""Gives each mismatch its type, its class, the rule that fired, and a sentence that explains it."""

from typing import NamedTuple

from scribeindex.clinical.differences import Difference, Mismatch, is_value_as_dose
from scribeindex.clinical.fact import Fact
from scribeindex.clinical.listing import wording
from scribeindex.clinical.matching import Matcher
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
        self._drafter = self._reading.sheet.drafter
        self._ours, self._theirs = self._reading.sheet.passage.tokens, self._reading.tokens

    def judge(self, mismatch: Mismatch) -> Judgement:
        fact, output = mismatch.reference, mismatch.output
        if mismatch.differences:
            judgements = [self._difference(each, fact, output) for each in mismatch.differences]
            worst = max(judgements, key=lambda each: each.severity == "severe")
            judgement = worst._replace(message=" ".join(dict.fromkeys(each.message for each in [worst, *judgements])))
        elif fact and output and mismatch.turned:
            message = f"{_name(fact, self._ours)} became {_name(output, self._theirs)}, which reverses the statement."
            judgement = Judgement(
                "opposite", _class("opposite" in self._rubric.severe_features), "opposite", message, False
            )
        elif fact and output:
            judgement = self._replacement(fact, output)
        elif fact:
            judgement = self._loss(fact)
        else:
            assert output
            judgement = self._one_sided(output, "invented", f"{_name(output, self._theirs)} is not in the reference.")
        # A listed class holds for all that the fact states. What the output newly claims is classed by the rubric.
        claims = judgement.rule == "opposite" or any(each.how == "added" for each in mismatch.differences)
        if fact and fact.severity and not (claims and judgement.severity == "severe" and fact.severity == "relevant"):
            return judgement._replace(severity=fact.severity, rule=f"{judgement.rule}, listed class")
        return judgement

    def _difference(self, difference: Difference, fact: Fact | None, output: Fact | None) -> Judgement:
        (feature, how), subject = difference, fact or output
        assert subject
        turned = None
        if fact and output and feature in ("site", "quality", "time"):
            turned = self._drafter.opposites.between(
                _words(fact, feature, self._ours), _words(output, feature, self._theirs)
            )
        # A frequency, route or action is a drug's. Elsewhere only a contradiction in one is as grave.
        aside = _TYPE_OF_FEATURE.get(feature) == "medication" and subject.kind != "drug"
        severe = (turned or feature) in self._rubric.severe_features and (how == "changed" or not aside)
        if feature == "value" and subject.kind in self._rubric.severe_values:
            severe = how != "added" or not self._reading.conversation
        kind = turned or ("term" if aside else _TYPE_OF_FEATURE.get(feature, feature))
        message = f"{_name(subject, self._ours if fact else self._theirs)}: {self._change(feature, fact, output)}"
        return Judgement(kind, _class(severe), turned or f"{feature} {how}", message, subject.everyday and severe)

    def _change(self, feature: str, fact: Fact | None, output: Fact | None) -> str:
        was, now = self._values(feature, fact, output)
        if feature == "polarity" and was == now:
            # It is one of its qualities or actions that is denied.
            was, now = self._values("action" if fact and fact.kind == "drug" else "quality", fact, output)
        stated = f"{'certainty' if feature == 'uncertain' else feature} is {now or 'missing'}"
        if was.startswith("not "):
            return f"{stated}, where the reference has “{was}”."
        return f"{stated}, not {was}." if was else f"{stated}, which the reference does not say."

    def _values(self, feature: str, fact: Fact | None, output: Fact | None) -> tuple[str, str]:
        """Of several sites, times or qualities in a verbatim output, only those whose words changed are named."""
        if fact and output and self._reading.verbatim and feature in ("site", "time", "quality"):
            projection = self._reading.projection
            lost = [each for each in fact.evidence.get(feature, ()) if not projection.is_kept(each.start, each.stop)]
            new = [
                each for each in output.evidence.get(feature, ()) if not projection.is_sourced(each.start, each.stop)
            ]
            if (lost or new) and not any(
                each.role == "relation" or (each.negated and feature == "quality") for each in (*lost, *new)
            ):
                return wording(fact, feature, self._ours, lost), wording(output, feature, self._theirs, new)
        theirs = "dose" if feature == "value" and fact and output and is_value_as_dose(fact, output) else feature
        return _value(fact, feature, self._ours), _value(output, theirs, self._theirs)

    def _replacement(self, fact: Fact, output: Fact) -> Judgement:
        rubric, reading = self._rubric, self._reading
        turned = self._drafter.opposites.between(_words(fact, None, self._ours), _words(output, None, self._theirs))
        heard = reading.garbled_form(fact, output)
        if turned and self._keeps_its_beginning(fact, output, heard):
            turned = None
        invented = output.kind in rubric.severe_kinds and not self._search.is_supported(output)
        flipped = (
            output.kind != "term" and fact.negated != output.negated and not (fact.everyday or reading.conversation)
        )
        value = fact.features.get("value") if fact.kind in rubric.severe_values else None
        revalued = value and (output.kind in MEASURED or output.features.get("value", value) != value)
        features = [turned, "polarity" if flipped else None]
        severe = (
            fact.kind in rubric.severe_kinds
            or invented
            or revalued
            or any(each in rubric.severe_features for each in features)
        )

        kind = turned or _KIND_TYPES.get(fact.kind) or _KIND_TYPES.get(output.kind if invented else "", "term")
        known = self._drafter.lexicon.holds(self._theirs.words[output.stop - 1])
        # It may be a misspelling that any reader would see through, or a synonym that no list holds.
        unsure = not (turned or known or fact.everyday) and (
            not reading.verbatim or reading.likeness(fact, output) >= _NEAR_MISS
        )
        ending = {"opposite": ", its opposite.", "side": ", on the other side."}.get(turned or "", ".")
        message = f"{_name(fact, self._ours)} became {_name(output if turned else heard, self._theirs)}{ending}"
        rule = turned or "concept changed"
        # A garbled term is severe by what changed along with it, so that is named too.
        if feature := None if turned else "polarity" if flipped else "value" if revalued else None:
            rule, message = f"{rule}, {feature} changed", f"{message} Its {self._change(feature, fact, output)}"
        return Judgement(kind, _class(bool(severe)), rule, message, unsure)

    def _keeps_its_beginning(self, fact: Fact, output: Fact, heard: range) -> bool:
        """ "des Infektionsmittel" is cut in two and not turned round, as "a febrile" is."""
        piece = "".join(self._theirs.words[heard.start : output.start])
        articles = self._drafter.lexicon.cues.tokenise.numbers.articles
        return len(piece) > 2 and piece not in articles and self._ours.words[fact.start].startswith(piece)

    def _loss(self, fact: Fact) -> Judgement:
        name, place = _name(fact, self._ours), self._reading.projection.place_of(fact)
        if self._reading.verbatim and len(place) <= 3 and not fact.everyday:
            there = self._theirs.words[place.start : place.stop]
            if turned := self._drafter.opposites.between(self._ours.words[fact.start : fact.stop], there):
                return Judgement(
                    turned, _class(turned in self._rubric.severe_features), turned, f"{name} was turned round.", False
                )
        return self._one_sided(fact, "lost", f"{name} is missing.")

    def _one_sided(self, fact: Fact, way: str, message: str) -> Judgement:
        if "answer" in fact.evidence and fact.concept != "answer":
            message = f"The answer about {message}"
        elif fact.negated != fact.inherent:
            message = f"The denial of {message}"
        severe = fact.kind in self._rubric.severe_kinds
        unsure = fact.kind == "term" and not self._reading.verbatim
        return Judgement(_KIND_TYPES.get(fact.kind, way), _class(severe), f"fact {way}", message, unsure)


def _class(severe: bool) -> Severity:
    return "severe" if severe else "relevant"


def _name(fact: Fact | range, tokens: Tokens) -> str:
    words = " ".join(tokens.text[slice(*tokens.span(fact.start, fact.stop))].split())
    return f"“{words}”" if words else "The sentence"


def _words(fact: Fact, feature: str | None, tokens: Tokens) -> set[str]:
    """A feature, or the concept, as it is written and as the lexicon names it."""
    stretches = fact.stretches([feature]) if feature else [range(fact.start, fact.stop)]
    written = {word for words in stretches for word in tokens.words[words.start : words.stop]}
    return written.union(fact.features.get(feature, ()) if feature else [fact.concept])


def _value(fact: Fact | None, feature: str, tokens: Tokens) -> str:
    if not fact or feature not in fact.features:
        return _ABSENT.get(feature, "")
    return fact.features[feature][0] if feature in ("polarity", "uncertain") else wording(fact, feature, tokens)
