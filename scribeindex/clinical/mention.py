"""One meaningful stretch of words. A concept's mention gathers the mentions that describe it."""

from typing import NamedTuple

# Concepts that make a statement by themselves.
HEADS = frozenset({"finding", "diagnosis", "procedure", "drug", "allergy", "allergen", "vital", "laboratory", "term"})
# Words that become such a concept where a reference lists them as one.
PROMOTABLE = frozenset({"word", "term", "quality", "anatomy"})
MEASURED = frozenset({"vital", "laboratory"})
# The label of a listed feature in which the rules find no meaning.
UNREAD = "(unread)"
# That of a feature which no word states. It can be contradicted, but not lost or added.
IMPLIED = "(implied)"


class Quantity(NamedTuple):
    # Such as "<5", "120/80" or "5-10".
    number: str
    unit: str
    # The same for equal quantities: "1 g" and "1000 mg".
    key: str


class Mention:
    __slots__ = (
        "absent",
        "clause",
        "features",
        "label",
        "quantity",
        "role",
        "segment",
        "start",
        "stop",
        "used",
        "value",
    )

    def __init__(self, role: str, value: str, start: int, stop: int, label: str = "", absent: bool = False) -> None:
        self.role, self.value, self.start, self.stop, self.label, self.absent = role, value, start, stop, label, absent
        # Clauses are parted by punctuation. Segments are parted by commas and conjunctions, but not by a colon.
        self.clause = self.segment = 0
        self.quantity: Quantity | None = None
        self.features: dict[str, list[Mention]] = {}
        # Whether it has become a feature of another mention.
        self.used = False

    def take(self, feature: str, other: "Mention") -> None:
        self.features.setdefault(feature, []).append(other)
        other.used = True

    @property
    def negated(self) -> bool:
        return self.absent != ("polarity" in self.features)

    def __repr__(self) -> str:
        return f"{self.role}:{self.value}"
