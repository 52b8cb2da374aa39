"""An objection is a reason to think that a word of a note is wrong. Its signs say how good a reason it is."""

from collections.abc import Iterator
from typing import NamedTuple

from scribeindex.clinical.mentions import Mention
from scribeindex.compare.outcomes import Change


class Objection(NamedTuple):
    """A candidate error in a word of a note, with the binary features (`signs`) that the scorecard weighs."""

    # The table of the scorecard that weighs it.
    ground: str
    change: Change
    noted: Mention
    # The word of the conversation that speaks against it. None if the conversation only lacks it.
    said: Mention | None
    signs: frozenset[str]
    # Whether it holds whatever its points are.
    is_outright: bool = False


def present(**signs: object) -> Iterator[str]:
    """The names of the signs that hold."""
    return (name for name, holds in signs.items() if holds)


def steps(name: str, value: float, *limits: float) -> Iterator[str]:
    """A measure as signs: one for each limit that it reaches.

    >>> list(steps("pull", 0.6, 0.25, 0.5, 1))
    ['pull>=0.25', 'pull>=0.5']
    """
    return (f"{name}>={limit}" for limit in limits if value >= limit)
