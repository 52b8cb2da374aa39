"""A fact: one concept with all that is said about it."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from scribeindex.clinical.mention import Mention
from scribeindex.model import Severity

# In the order in which a finding names them.
FEATURES = (
    "polarity", "person", "side", "dose", "frequency", "route", "action", "value", "uncertain", "time", "site",
    "quality",
)  # fmt: skip
# Without these, a fact says less. Without one of the others, it says something else.
DETAILS = frozenset(FEATURES) - {"polarity", "person", "uncertain"}
_VALUED = DETAILS | {"person"}
BARE_MEASURES = frozenset({"(dose)", "(number)", "(frequency)", "(time)", "(age)", "(side)"})
_SLOTS = ("morning", "noon", "afternoon", "evening", "night")


@dataclass(eq=False, slots=True)
class Fact:
    kind: str
    concept: str
    label: str
    # Its concept's words, by index.
    start: int
    stop: int
    negated: bool
    # For each feature, the mentions that state it.
    evidence: Mapping[str, Sequence[Mention]]
    # Its sentence's words, and all mentions in it.
    sentence: tuple[int, int]
    around: Sequence[Mention] = field(repr=False)
    # Its own word denies the concept: "afebrile". People call that word affirmed, and so do listed and shown facts.
    inherent: bool = False
    # False in a question that got no answer.
    asserted: bool = True
    # An everyday word, which counts only for what it does in this sentence.
    everyday: bool = False
    required: bool = True
    # Fixed with the reference; otherwise the protocol's rubric gives it.
    severity: Severity | None = None
    # For a listed fact, what the rules make of the same words.
    drafted: "Fact | None" = None

    # Each feature in a form that is the same for the same meaning.
    features: dict[str, tuple[str, ...]] = field(init=False)
    # What must be the same for two facts to be about the same thing, and for them to say the same.
    identity: str = field(init=False)
    key: tuple[object, ...] = field(init=False)

    def __post_init__(self) -> None:
        # An allergy to penicillin is not a dose of it.
        self.identity = f"allergy {self.concept}" if self.kind == "allergy" else self.concept
        stated = self.evidence.items()
        self.features = {name: _values(name, found) for name, found in stated if name in _VALUED} if stated else {}
        if self.negated:
            self.features["polarity"] = ("negated",)
        if "uncertain" in self.evidence:
            self.features["uncertain"] = ("uncertain",)
        self.key = (self.identity, *sorted(self.features.items())) if self.features else (self.identity,)

    @property
    def is_dependent(self) -> bool:
        """A body part or a quality, which is a fact only where it describes no other concept."""
        return self.kind in ("anatomy", "quality")

    @property
    def is_style(self) -> bool:
        """An everyday word, which an edited output may replace unless it is denied or has a side."""
        return self.everyday and ("answer" in self.evidence or self.features.keys().isdisjoint(("polarity", "side")))

    @property
    def measures(self) -> list[str]:
        """The values of a bare measure."""
        found = self.evidence.values() if self.is_bare_measure else ()
        return [mention.value for mentions in found for mention in mentions if mention.role != "relation"]

    @property
    def is_bare_measure(self) -> bool:
        """A dose, number, time or side with no concept to belong to. It is its own evidence."""
        return self.concept in BARE_MEASURES

    def negations(self) -> Iterator[Mention]:
        """The words that deny it, or one of its qualities."""
        inherent = self.negated and "polarity" not in self.evidence
        yield from self.evidence.get("polarity", [Mention("negation", "", self.start, self.stop)] * inherent)
        for mention in (*self.evidence.get("quality", ()), *self.evidence.get("action", ())):
            yield from mention.features.get("polarity", [mention] * mention.absent)

    def stretches(self, features: Iterable[str] | None = None) -> Iterator[range]:
        """The words that state `features`; by default, all of the fact's words."""
        if features is None:
            yield range(self.start, self.stop)
        for name in ("polarity", *self.evidence) if features is None else features:
            for mention in (
                (*self.negations(), *self.evidence.get("answer", ()))
                if name == "polarity"
                else self.evidence.get(name, ())
            ):
                yield range(mention.start, mention.stop)


def _values(feature: str, mentions: Sequence[Mention]) -> tuple[str, ...]:
    if feature in ("dose", "value"):
        # "5 mg morgens, 10 mg abends" has an order, and "1 Tablette 5 mg" has none.
        ordered = sorted(mentions, key=lambda mention: mention.value.partition(" ")[2])
        return tuple(dict.fromkeys(mention.value for mention in ordered))
    values = {
        f"not {each.value}" if feature in ("quality", "action") and each.negated else each.value for each in mentions
    }
    if feature in ("frequency", "time"):
        scheduled = {mention.value for mention in mentions if mention.role == "frequency"}
        values = (values - scheduled) | _schedule(scheduled)
    elif feature == "side" and {"left", "right"} == values:
        values = {"both"}
    elif feature == "person" and len(values) > 1:
        values.discard("family")
    return tuple(sorted(values))


def _schedule(values: set[str]) -> set[str]:
    """ "morgens und abends" and "zweimal täglich, morgens und abends" are both {morning, evening, 2/day}."""
    parts = {part for value in values for part in value.split("+")}
    counts = {part for part in parts if part[-1] == "x" and part[0].isdecimal()}
    periods = {part for part in parts if part.startswith("per ")}
    slots = [part for part in parts if part.startswith(_SLOTS)]
    rest = parts - counts - periods
    period = min(periods, default="per day")[4:]
    if counts:
        return rest | {f"{count[:-1]}/{period}" for count in counts}
    if (periods or slots) and not any("/" in part or part.startswith("every") for part in rest):
        return rest | {f"{len(slots) if slots and period == 'day' else 1}/{period}"}
    return rest
