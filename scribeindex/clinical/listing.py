"""A fact's features as a person would list them."""

from typing import Any

from scribeindex.clinical.facts import Fact
from scribeindex.clinical.mentions import Mention
from scribeindex.corpus.reference import ListedFact, occurrences
from scribeindex.languages.kinds import NUMERIC, SCHEDULE, TIMES
from scribeindex.text.tokens import Tokens

_SIDES = {"left": "left", "right": "right", "both": "both"}
_FEATURE_BY_KIND = {"anatomy": "site", "quality": "quality", "route": "route", "action": "action"}
_LISTED_KINDS = {"organism": "diagnosis", "device": "procedure", "statement": "term", "question": "term"}


def written(tokens: Tokens, start: int, stop: int) -> str:
    """The original text of the words from `start` up to `stop`, with its white space collapsed."""
    return " ".join(tokens.text[slice(*tokens.span(start, stop))].split())


def describe(fact: Fact, tokens: Tokens) -> dict[str, Any]:
    """A fact's attributes by name, for display: its polarity, and its person, side, time and so on if it has them."""
    # People call "afebrile" affirmed, and so do listed and shown facts.
    is_inherent = any(each.kind == "negation" and fact.start <= each.start < fact.stop for each in fact.mentions)
    features: dict[str, Any] = {"polarity": "negated" if fact.negated != is_inherent else "affirmed"}
    if fact.listed:
        return features | _listed_features(fact.listed)
    if fact.person:
        features["person"] = fact.person.replace("_", " ")
    if sides := sorted({each.sense.value for each in fact.mentions if each.kind == "side"} & _SIDES.keys()):
        features["side"] = "both" if sides == ["left", "right"] else ", ".join(sides)
    for feature, runs in _worded_features(fact).items():
        features[feature] = "; ".join(dict.fromkeys(written(tokens, run.start, run.stop) for run in runs))
    if fact.head.is_marked("history") and not any(each.kind == "history" for each in fact.mentions):
        cue = fact.head.context["history"].cue
        features["time"] = "; ".join(filter(None, [written(tokens, cue.start, cue.stop), features.get("time")]))
    return features | ({"uncertain": True} if fact.uncertain else {})


def _listed_features(listed: ListedFact) -> dict[str, Any]:
    return listed.model_dump(exclude={"words", "occurrence", "kind", "severity", "required"}, exclude_defaults=True)


def _worded_features(fact: Fact) -> dict[str, list[range]]:
    """Words of one feature that stand together are one value: "seit 3 Tagen"."""
    features: dict[str, list[range]] = {}
    for mention in sorted(fact.mentions, key=lambda each: each.start):
        if not fact.start <= mention.start < fact.stop and (feature := _feature_of(mention, fact)):
            runs = features.setdefault(feature, [])
            if runs and mention.start <= runs[-1].stop and feature in ("time", "frequency"):
                runs[-1] = range(runs[-1].start, mention.stop)
            else:
                runs.append(range(mention.start, mention.stop))
    return features


def _feature_of(mention: Mention, fact: Fact) -> str | None:
    if mention.kind in SCHEDULE and (fact.kind == "drug" or mention.kind != "daytime"):
        return "frequency"
    if mention.kind in TIMES:
        return "time"
    if mention.kind in NUMERIC:
        return "dose" if fact.kind == "drug" else "value"
    return _FEATURE_BY_KIND.get(mention.kind)


def as_listed(fact: Fact, tokens: Tokens) -> dict[str, Any]:
    """A fact as a reference would list it: a dict with the keys of a `ListedFact`."""
    span, words = tokens.span(fact.start, fact.stop), written(tokens, fact.start, fact.stop)
    places = occurrences(words, tokens.text)
    occurrence = next((number for number, place in enumerate(places, 1) if place[1] >= span[1]), 1)
    return {
        "words": words,
        **({"occurrence": occurrence} if len(places) > 1 else {}),
        "kind": _LISTED_KINDS.get(fact.kind, fact.kind),
        **{name: value for name, value in describe(fact, tokens).items() if value != "affirmed"},
        **({"severity": fact.severity} if fact.severity else {}),
        **({} if fact.required else {"required": False}),
    }
