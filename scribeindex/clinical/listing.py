"""Between facts as people list them and facts as the rules match them."""

import math
from bisect import bisect_left
from collections.abc import Sequence
from operator import attrgetter
from typing import Any

from scribeindex.clinical.drafting import Drafter
from scribeindex.clinical.fact import Fact
from scribeindex.clinical.mention import HEADS, PROMOTABLE, UNREAD, Mention
from scribeindex.clinical.passage import LINE, Passage, read_passage
from scribeindex.corpus.reference import ListedFact, occurrences
from scribeindex.model import Span
from scribeindex.text.tokens import Tokens

# Each feature that is written as words, with the roles of the mentions that can state it.
_WRITTEN = {
    "site": ("anatomy",),
    "quality": ("quality", "action", "route"),
    "time": ("time", "relation", "frequency", "year"),
    "value": ("quantity", "year", "age"),
    "dose": ("quantity", "year"),
    "frequency": ("frequency",),
    "route": ("route",),
    "action": ("action",),
}
_MAX_DISTANCE = 60
_START = attrgetter("start")


def describe(fact: Fact, tokens: Tokens) -> dict[str, Any]:
    """A fact's features as a person would write them."""
    features: dict[str, Any] = {"polarity": "negated" if fact.negated != fact.inherent else "affirmed"}
    for name in ("person", "side", *_WRITTEN):
        if name in fact.features:
            features[name] = wording(fact, name, tokens)
    return features | ({"uncertain": True} if "uncertain" in fact.features else {})


def wording(fact: Fact, feature: str, tokens: Tokens, only: Sequence[Mention] | None = None) -> str:
    if feature in ("person", "side"):
        return ", ".join(fact.features[feature])
    parts: list[str] = []
    last = None
    for mention in sorted(fact.evidence[feature] if only is None else only, key=lambda mention: mention.start):
        inside = fact.start <= mention.start < fact.stop and mention.role not in (
            "quantity",
            "age",
            "time",
            "frequency",
        )
        words = (
            mention.value if inside else " ".join(tokens.text[slice(*tokens.span(mention.start, mention.stop))].split())
        )
        distance = mention.start - last.stop if last else math.inf
        related = last and "relation" in (last.role, mention.role) and distance <= 4
        if related or (feature == "frequency" and distance == 0):
            parts[-1] += f" {words}"
        else:
            parts.append(f"not {words}" if feature in ("quality", "action") and mention.negated else words)
        last = mention
    return "; ".join(dict.fromkeys(parts))


def as_listed(fact: Fact, tokens: Tokens) -> dict[str, Any]:
    """The keys of a `ListedFact`, but for its severity."""
    span = tokens.span(fact.start, fact.stop)
    words = " ".join(tokens.text[slice(*span)].split())
    places = occurrences(words, tokens.text)
    occurrence = next((number for number, place in enumerate(places, 1) if place[1] >= span[1]), 1)
    features = describe(fact, tokens)
    return {
        "words": words,
        **({"occurrence": occurrence} if len(places) > 1 else {}),
        "kind": fact.kind,
        **{name: value for name, value in features.items() if value != "affirmed"},
        **({} if fact.required else {"required": False}),
    }


def promoted_words(listed: Sequence[tuple[ListedFact, Span]], passage: Passage, drafter: Drafter) -> dict[str, str]:
    """For each listed concept that the rules would not take for one, its last word with content."""
    mentions = drafter.scanner.mentions(passage)
    promoted: dict[str, str] = {}
    for fact, span in listed:
        words = passage.tokens.within(span)
        inside = mentions[
            bisect_left(mentions, words.start, key=_START) : bisect_left(mentions, words.stop, key=_START)
        ]
        named = [mention for mention in inside if mention.role in HEADS or mention.role in PROMOTABLE]
        kind = fact.kind or "term"
        if named and kind in HEADS and all(mention.role not in HEADS - {"term"} for mention in named):
            promoted[named[-1].value] = "allergen" if kind == "allergy" else kind
    return promoted


def listed_fact(
    listed: ListedFact,
    span: Span,
    passage: Passage,
    drafted: Sequence[Fact],
    mentions: Sequence[Mention],
    drafter: Drafter,
) -> Fact:
    words = passage.tokens.within(span)
    start, stop = words.start, max(words.stop, min(words.start + 1, len(passage.tokens.words)))
    inside = drafted[bisect_left(drafted, start, key=_START) : bisect_left(drafted, stop, key=_START)]
    twin = max(inside, key=lambda fact: (fact.kind == listed.kind, fact.kind in HEADS, fact.start), default=None)
    near = mentions[
        bisect_left(mentions, start - _MAX_DISTANCE, key=_START) : bisect_left(
            mentions, stop + _MAX_DISTANCE, key=_START
        )
    ]
    own = [
        mention
        for mention in near
        if start <= mention.start < stop and mention.role in (*HEADS, "word", "quality", "anatomy", "action")
    ]
    first, last = start, stop
    while passage.breaks[first] < LINE:
        first -= 1
    while passage.breaks[last] < LINE:
        last += 1

    def literal(text: str) -> tuple[int, int] | None:
        run = drafter.lexicon.cues.tokenise(text).words
        places = [at for at in range(first, last) if run and passage.tokens.words[at : at + len(run)] == run]
        return min(((at, at + len(run)) for at in places), key=lambda place: abs(place[0] - start), default=None)

    def located(feature: str, wanted: Mention) -> Mention:
        """The words of the reference that state a feature. If none do, it stands and falls with the concept."""
        drafts = twin.evidence.get(feature, ()) if twin else ()
        same = [each for each in (*drafts, *near) if _states(each, wanted)]
        found = min(
            same,
            key=lambda each: (each not in drafts, not first <= each.start < last, abs(each.start - start)),
            default=None,
        )
        if found and found.negated == wanted.negated and wanted.value in (found.value, ""):
            return found
        if not found or found.role in ("word", "term"):
            wanted.label = UNREAD
        wanted.start, wanted.stop = (found.start, found.stop) if found else literal(wanted.value) or (start, stop)
        return wanted

    stated = _stated(listed, drafter)
    evidence = {feature: [located(feature, mention) for mention in found] for feature, found in stated.items()}
    for feature in ("answer", "allergy"):
        if twin and feature in twin.evidence:
            evidence[feature] = list(twin.evidence[feature])
    concept = twin.concept if twin else own[-1].value if own else " ".join(passage.tokens.words[start:stop])
    kind = listed.kind or (twin.kind if twin else "term")
    around = [mention for mention in near if first <= mention.start < last]
    label = twin.label if twin else listed.words
    inherent = bool(twin and twin.inherent)
    return Fact(
        kind, concept, label, start, stop, (listed.polarity == "negated") != inherent, evidence, (first, last),
        around, inherent, required=listed.required, severity=listed.severity, drafted=twin,
    )  # fmt: skip


def _states(mention: Mention, wanted: Mention) -> bool:
    if wanted.value:
        return mention.value == wanted.value and mention.role != "nothing"
    return mention.role == wanted.role


def _stated(listed: ListedFact, drafter: Drafter) -> dict[str, list[Mention]]:
    stated = {}
    if listed.polarity == "negated":
        stated["polarity"] = [Mention("negation", "", 0, 0)]
    if listed.uncertain:
        stated["uncertain"] = [Mention("uncertain", "", 0, 0)]
    if listed.side:
        stated["side"] = [Mention("side", side, 0, 0) for side in listed.side.split(", ")]
    if listed.person.lower() != "patient":
        stated["person"] = [each for name in listed.person.split(",") for each in _read(name, ("person",), drafter)]
    for feature, roles in _WRITTEN.items():
        if text := getattr(listed, feature):
            stated[feature] = [each for part in text.split(";") for each in _read(part, roles, drafter)]
    return stated


def _read(text: str, roles: Sequence[str], drafter: Drafter) -> list[Mention]:
    """A feature's words, read by the same rules as a text. Words that the rules do not know stand for themselves."""
    text, cues = text.strip(), drafter.lexicon.cues
    negated = text.startswith("not ") and "action" in roles
    text = text.removeprefix("not ") if negated else text
    if (roles[0], text.lower()) in cues.phrases.values():
        found = [Mention(roles[0], text.lower(), 0, 0)]
    else:
        mentions = drafter.scanner.mentions(read_passage(cues.tokenise(text), cues))
        found = [mention for mention in mentions if mention.role in roles]
        found = found or [
            Mention(roles[0], mentions[-1].value if mentions and mentions[-1].role in HEADS else text.lower(), 0, 0)
        ]
    for mention in found:
        mention.absent ^= negated
    return found
