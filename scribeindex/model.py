"""The records that all parts and all plugins share."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, Literal, NamedTuple

Span = tuple[int, int]
Form = Literal["verbatim", "edited"]
FORMS: tuple[Form, ...] = ("verbatim", "edited")
Severity = Literal["editorial", "relevant", "severe"]
# From the mildest to the worst.
SEVERITIES: tuple[Severity, ...] = ("editorial", "relevant", "severe")
Basis = Literal["transcript", "target"]
AUDIO_SUFFIXES = (".wav", ".flac", ".mp3", ".ogg", ".opus", ".m4a", ".aac", ".webm", ".wma", ".aiff", ".mp4")

# Counters add up over recordings. A dot in a name nests the value in JSON: "terms.errors".
Counters = Mapping[str, float]


class Timing(NamedTuple):
    """When the characters from `start` up to `end` were said."""

    start: int
    end: int
    start_seconds: float
    end_seconds: float


class Turn(NamedTuple):
    """Who said the characters from `start` up to `end`."""

    start: int
    end: int
    speaker: str


class Segment(NamedTuple):
    """A word or a passage of a transcript, with its time and its speaker."""

    # In seconds, where the file has times.
    start: float | None
    end: float | None
    text: str
    speaker: str | None = None


@dataclass(frozen=True, slots=True)
class Document:
    """One text from a user's file. `fields` holds whatever else the file says about it.

    >>> output = Document("a", "Fever.", times=[Timing(0, 6, 12.0, 12.5)])
    >>> scribeindex.score("No fever.", [output], language="en").documents[0].findings["facts"][0].seconds
    12.0
    """

    id: str
    text: str
    path: Path | None = None
    line: int | None = None
    fields: Mapping[str, Any] = field(default_factory=dict)
    # In the order of the text, where the file has times.
    times: Sequence[Timing] = ()
    # Likewise, where it names speakers apart from the text. Labels inside the text are found when it is scored.
    turns: Sequence[Turn] = ()


@dataclass(frozen=True, slots=True)
class Reader:
    """Turns files with one of `suffixes` into documents. It raises `InputError` for a file that it cannot read.

    >>> reader = Reader("memo", (".memo",), lambda path: [Document(path.stem, path.read_text("utf-8"), path)])
    >>> reader.suffixes
    ('.memo',)
    """

    name: str
    suffixes: tuple[str, ...]
    read: Callable[[Path], Iterable[Document]]


class FurtherError(NamedTuple):
    """One more way in which a finding's fact is wrong, such as its frequency beside its dose."""

    type: str
    reference: Span
    output: Span
    severity: Severity


class Finding(NamedTuple):
    """One error with its characters in both texts. An empty span is the place where something is missing.

    >>> [finding] = scribeindex.score("Warfarin 5 mg.", "Warfarin 50 mg.", language="en").documents[0].findings["facts"]
    >>> finding.type, finding.severity, finding.reference, finding.output
    ('medication', 'severe', (9, 13), (9, 14))
    """

    type: str
    reference: Span
    output: Span
    severity: Severity | None = None
    rule: str = ""
    message: str = ""
    basis: Basis = "target"
    # A fact finding's key in the review queue, where a person may decide or overrule it.
    case: str | None = None
    # Where in the recording it is. The scorer sets it, if either text has times.
    seconds: float | None = None
    # Whether the rules leave it to a person, and nobody has decided it yet.
    undecided: bool = False
    # An undecided case has no class. This is the one that it gets if a person finds it wrong.
    severity_if_wrong: Severity | None = None
    # The message in the site's other languages, by their code.
    translations: Mapping[str, str] | None = None
    # A fact counts as wrong once, by its worst error. These are its others, by which two outputs are compared.
    further: tuple[FurtherError, ...] = ()

    def to_dict(self) -> dict[str, Any]:
        """The finding as JSON data, without its empty fields."""
        found: dict[str, Any] = {
            "type": self.type,
            "reference": self.reference,
            "output": self.output,
            "basis": self.basis,
        }
        # Most findings are word errors, which have nothing else.
        if self.severity or self.rule or self.message or self.case or self.undecided or self.seconds is not None:
            found |= {key: value for key, value in zip(self._fields, self, strict=True) if value not in (None, "")}
            del found["further"]
            if not self.undecided:
                del found["undecided"]
        return found


@dataclass(frozen=True, slots=True)
class Rate:
    """A ratio of counters. Each side is a counter's name, or several names with their weights.

    >>> recall = Rate("recall", "Recall", "tp", {"tp": 1, "fn": 1}, better="higher")
    >>> recall.of({"tp": 3, "fn": 1}), recall.of({"tp": 0, "fn": 0})
    (0.75, None)
    """

    name: str
    title: str
    numerator: str | Mapping[str, float]
    denominator: str | Mapping[str, float]
    better: Literal["lower", "higher"] = "lower"
    # A share counts how many of the denominator's items have a property, and gets a Wilson interval.
    # Events have no upper limit, such as loops per hour, and get a Poisson interval where they are rare.
    kind: Literal["rate", "share", "events"] = "rate"
    # Shown in percent unless it has a unit.
    unit: str | None = None

    def weights(self) -> tuple[Mapping[str, float], Mapping[str, float]]:
        """The numerator and the denominator, each as counters' names with their weights."""
        numerator, denominator = (
            {side: 1} if isinstance(side, str) else side for side in (self.numerator, self.denominator)
        )
        return numerator, denominator

    def under(self, metric: str) -> "Rate":
        """The same rate on counters that are named "metric.counter"."""
        numerator, denominator = (
            f"{metric}.{side}" if isinstance(side, str) else {f"{metric}.{name}": side[name] for name in side}
            for side in (self.numerator, self.denominator)
        )
        return replace(self, numerator=numerator, denominator=denominator)

    def sides(self, counters: Mapping[str, Any]) -> tuple[Any, Any]:
        """The values of the numerator and the denominator. The counters may be numbers or arrays."""
        return _value(self.numerator, counters), _value(self.denominator, counters)

    def of(self, counters: Counters) -> float | None:
        """The rate's value. None where the denominator is 0."""
        numerator, denominator = self.sides(counters)
        return numerator / denominator if denominator else None


def _value(side: str | Mapping[str, float], counters: Mapping[str, Any]) -> Any:
    return counters[side] if isinstance(side, str) else sum([weight * counters[name] for name, weight in side.items()])
