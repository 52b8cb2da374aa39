"""What a word or phrase means, apart from its place in a text."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True, eq=False)
class Sense:
    """The normalised meaning of a word, phrase or quantity. Two senses mean the same if they share a key."""

    kind: str
    # A concept's first name in the lexicon, "kind:value" for a cue or a quantity, or "~" and a word's family.
    key: str
    # With those of the word's other meanings.
    keys: frozenset[str]
    # The word, where there is just one. Its form may tell more than the lexicon does.
    word: str = ""
    # For a quantity: the ways to state it in pieces, such as the number and the unit.
    pieces: tuple[tuple["Sense", ...], ...] = ()
    # For a quantity: its unit, after conversion.
    unit: str = ""

    @property
    def value(self) -> str:
        return self.key.rpartition(":")[2] if self.key.startswith(f"{self.kind}:") else self.key.removeprefix("~")

    def __repr__(self) -> str:
        return self.key if self.key.startswith(self.kind) else f"{self.kind}:{self.key}"


def valued(kind: str, value: str, pieces: tuple[tuple[Sense, ...], ...] = (), unit: str = "") -> Sense:
    """The sense of a cue or a quantity."""
    key = f"{kind}:{value}"
    return Sense(kind, key, frozenset((key,)), pieces=pieces, unit=unit)
