"""How figures are written, on pages and on the terminal."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

DASH = "–"
FORM_LABELS = {"verbatim": "verbatim", "edited": "AI-edited"}
# Where the facts that a scribe's note must hold come from.
ORIGINS = {"note": "from a clinician's note", "listed": "from a list", "drafted": "chosen by rules"}
WORDING_RATES = ("words.rate", "characters.rate")


@dataclass(frozen=True)
class NumberFormat:
    """A language's way to write numbers."""

    decimal: str = "."
    thousands: str = ","
    yes: str = "yes"
    no: str = "no"

    def fixed(self, value: float, decimals: int = 1) -> str:
        """A number with a fixed count of decimals."""
        text = f"{value:z_.{decimals}f}"
        return text.replace(".", self.decimal).replace("_", self.thousands).replace("-", "−")

    def exact(self, value: float) -> str:
        """For the protocol's values, with as many decimals as they have."""
        return self.fixed(value, len(f"{value:.6f}".rstrip("0").partition(".")[2]))

    def setting(self, value: object) -> str:
        """Any value of a protocol file, in words and not as code."""
        if isinstance(value, Mapping):
            return ", ".join(f"{name} {self.setting(each)}" for name, each in value.items()) or DASH
        if isinstance(value, list | tuple):
            is_nested = any(isinstance(each, Mapping | list | tuple) for each in value)
            return ("; " if is_nested else ", ").join(map(self.setting, value)) or DASH
        if isinstance(value, bool):
            return self.yes if value else self.no
        return self.exact(value) if isinstance(value, int | float) else str(value or DASH)

    def count(self, value: float | None) -> str:
        return DASH if value is None else self.fixed(value, 0 if float(value).is_integer() else 1)

    def percent(self, share: float) -> str:
        return f"{self.exact(100 * share)}\u00a0%"

    def duration(self, seconds: float | None) -> str:
        if seconds is None:
            return DASH
        return f"{self.fixed(seconds, 0)}\u00a0s" if seconds < 100 else f"{self.fixed(seconds / 60)}\u00a0min"


count = NumberFormat().count


class Measure(NamedTuple):
    """How to label and format the score or a rate."""

    key: str
    title: str
    unit: str | None = None
    numbers: NumberFormat = NumberFormat()
    lower_is_better: bool = False

    def label(self, form: str) -> str:
        deviates = form == "edited" and self.key in WORDING_RATES
        return f"Deviation from the wording ({self.title})" if deviates else self.title

    def scaled(self, value: float) -> float:
        return value if self.unit is not None else 100 * value

    def number(self, value: float) -> str:
        return self.numbers.fixed(self.scaled(value), 2 if self.key.endswith("_ratio") else 1)

    def show(self, value: float | None) -> str:
        unit = "%" if self.unit is None else self.unit
        return DASH if value is None else f"{self.number(value)}\u00a0{unit}".strip()

    def show_interval(self, interval: Sequence[float] | None) -> str:
        return f"{self.number(interval[0])}–{self.number(interval[1])}" if interval else DASH

    def show_change(self, difference: float | None) -> str:
        """In the figure's own units, which for a rate are percentage points."""
        if difference is None:
            return DASH
        return ("+" if round(self.scaled(difference), 1) > 0 else "") + self.number(difference)


SCORE = Measure("score", "ScribeIndex score", "")


def rank(ranks: Sequence[int] | None) -> str:
    """Format a range of ranks, such as "2" or "2–4"."""
    return DASH if not ranks else str(ranks[0]) if ranks[0] == ranks[1] else f"{ranks[0]}–{ranks[1]}"


def clock(seconds: float) -> str:
    """Format seconds as "m:ss" or "h:mm:ss"."""
    minutes, rest = divmod(int(seconds), 60)
    return f"{minutes // 60}:{minutes % 60:02}:{rest:02}" if minutes >= 60 else f"{minutes}:{rest:02}"


def words_of(name: str) -> str:
    """Turn a key such as "red_lines.loop" into words."""
    return name.replace("_", " ").replace(".", ": ")


def is_listed(metric: str, kind: str) -> bool:
    """Whether findings of this type are listed.

    Word errors are marked in the text, and the others left out repeat findings.
    """
    return metric not in ("words", "rework", "sound_alike", "support") or kind == "drug_names"


def badness(counters: Mapping[str, float]) -> tuple[float, ...]:
    """A sort key for outputs: severe errors, then red lines, relevant errors and WER."""
    word_errors = counters.get("words.errors", 0) / max(counters.get("words.reference", 0), 1)
    return *(counters.get(name, 0) for name in ("severity.severe", "red_lines.total", "severity.relevant")), word_errors
