"""A text that has been read: sentences, their clauses, and the mentions in them."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import IntEnum
from typing import NamedTuple

from scribeindex.clinical.senses import Sense


class Strength(IntEnum):
    """How surely a cue applies to a mention. Two texts differ in context only where both readings are sure."""

    NONE = 0
    # It stands in the same clause, and another wording of the same statement may put the mention in its scope.
    NEAR = 1
    # Later in a list, or under a heading.
    LIKELY = 2
    FIRM = 3


class Modifier(NamedTuple):
    """A ConText modifier: a cue that has a mention in its scope, and how surely it does."""

    strength: Strength
    cue: "Mention"


@dataclass(slots=True, eq=False)
class Mention:
    """An occurrence of a concept, quantity, cue or other word in a text, with its sense and the cues that apply."""

    sense: Sense
    kind: str
    # Its words, by their index in the passage. The parts of a compound share their word.
    start: int
    stop: int
    clause: "Clause" = field(repr=False)
    # By category, the cue that applies to it.
    context: Mapping[str, Modifier] = field(repr=False)
    # The concept that it is attached to, as in a dependency parse. It may be itself. None where it is part of no fact.
    head: "Mention | None" = field(default=None, repr=False)

    def strength(self, category: str) -> Strength:
        return self.context[category].strength if category in self.context else Strength.NONE

    def is_marked(self, category: str) -> bool:
        return category in self.context and self.context[category].strength >= Strength.LIKELY

    @property
    def sentence(self) -> "Sentence":
        return self.clause.sentence


@dataclass(slots=True, eq=False)
class Clause:
    """A part of a sentence, with the mentions in it."""

    sentence: "Sentence" = field(repr=False)
    mentions: list[Mention] = field(default_factory=list)


@dataclass(slots=True, eq=False)
class Sentence:
    """A span of words that the sentence splitter found, with its clauses, its mentions and its heading."""

    start: int
    stop: int
    is_question: bool = False
    # The heading that it stands under.
    heading: "Sentence | None" = field(default=None, repr=False)
    # The index at which its label stops: all of a heading, or what stands before a colon.
    label_stop: int = 0
    # Whether it tells someone what to do.
    is_instruction: bool = False
    mentions: list[Mention] = field(default_factory=list)
    clauses: list[Clause] = field(default_factory=list, repr=False)

    @property
    def is_heading(self) -> bool:
        return self.label_stop == self.stop


def is_listed(mention: Mention) -> bool:
    """Whether the lexicon knows it, and so would also know its other names."""
    return not mention.sense.key.startswith("~")
