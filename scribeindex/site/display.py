"""How figures are written, on pages and on the terminal."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

DASH = "–"
FORM_LABELS = {"verbatim": "verbatim", "edited": "AI-edited"}
_WORDING = ("words.rate", "characters.rate")


class Measure(NamedTuple):
    """The score or a rate."""

    key: str
    title: str
    unit: str | None = None

    def label(self, form: str) -> str:
        deviates = form == "edited" and self.key in _WORDING
        return f"Deviation from the wording ({self.title})" if deviates else self.title

    def number(self, value: float) -> str:
        return f"{value if self.unit is not None else 100 * value:.1f}"

    def show(self, value: float | None) -> str:
        unit = "%" if self.unit is None else self.unit
        return DASH if value is None else f"{self.number(value)}\u00a0{unit}".strip()

    def show_interval(self, interval: Sequence[float] | None) -> str:
        return f"{self.number(interval[0])}–{self.number(interval[1])}" if interval else DASH

    def of(self, result: Mapping[str, Any]) -> float | None:
        """Its value in a result's JSON."""
        path = {"score": "score.total", "runs.completion": self.key}.get(self.key, f"figures.{self.key}")
        value: float | None = look_up(result, path)
        return value


SCORE = Measure("score", "ScribeIndex score", "")
COMPLETION = Measure("runs.completion", "Completed runs")


def look_up(tree: Any, path: str) -> Any:
    for step in path.split("."):
        tree = tree.get(step) if isinstance(tree, dict) else None
    return tree


def count(value: float | None) -> str:
    if value is None:
        return DASH
    return f"{value:,.0f}" if float(value).is_integer() else f"{value:,.1f}"


def duration(seconds: float | None) -> str:
    if seconds is None:
        return DASH
    return f"{seconds:.0f}\u00a0s" if seconds < 100 else f"{seconds / 60:.1f}\u00a0min"


def rank(ranks: Sequence[int] | None) -> str:
    return DASH if not ranks else str(ranks[0]) if ranks[0] == ranks[1] else f"{ranks[0]}–{ranks[1]}"


def flatten(tree: Mapping[str, Any], prefix: str = "") -> dict[str, Any]:
    flat: dict[str, Any] = {}
    for name, value in tree.items():
        flat |= flatten(value, f"{prefix}{name}.") if isinstance(value, dict) else {prefix + name: value}
    return flat


def percent(share: float | None) -> str:
    """For the protocol's round shares."""
    return DASH if share is None else f"{100 * share:.4g}\u00a0%"


def words_of(name: str) -> str:
    return name.replace("_", " ").replace(".", ": ")


def badness(counters: Mapping[str, float]) -> tuple[float, ...]:
    """Sorts outputs: by severe errors, then relevant ones, then WER."""
    word_errors = counters.get("words.errors", 0) / max(counters.get("words.reference", 0), 1)
    return counters.get("severity.severe", 0), counters.get("severity.relevant", 0), word_errors
