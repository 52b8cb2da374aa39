"""The ScribeIndex score: four linear parts, each clamped to 0..100, and their weighted mean."""

from collections.abc import Callable, Mapping
from typing import Any

from scribeindex.corpus.protocol import Protocol, Weights
from scribeindex.model import Counters, Rate

COMPLETION = Rate("completion", "Completed runs", "runs.completed", "runs.total", better="higher", kind="share")
# Each part with the rate that it rests on.
INPUTS = {
    "content": "facts.f1",
    "severe": "severity.affected_share",
    "rework": "rework.minutes_per_audio_hour",
    "completion": "runs.completion",
}


def _clamp(value: float, low: float, high: float) -> float:
    return min(max(value, low), high)


def parts(rates: Mapping[str, Any], protocol: Protocol, clamp: Callable[..., Any] = _clamp) -> dict[str, Any]:
    """`rates` holds numbers, or arrays with NumPy's `clip` as `clamp`."""
    model = protocol.score
    shares = {
        "content": (rates[INPUTS["content"]] - model.content_zero_at_f1) / (1 - model.content_zero_at_f1),
        "severe": 1 - rates[INPUTS["severe"]] / model.severe_zero_at_share,
        "rework": 1 - rates[INPUTS["rework"]] / protocol.rework.typing_minutes_per_audio_hour,
        "completion": rates[INPUTS["completion"]],
    }
    return {part: 100 * clamp(share, 0, 1) for part, share in shares.items()}


def total(parts: Mapping[str, Any], weights: Weights) -> Any:
    return sum(weight * parts[part] for part, weight in weights) / 100


def score_of(counters: Counters, rates: Mapping[str, Rate], protocol: Protocol) -> dict[str, float] | None:
    """The total and its parts. Without fact counters there is no score."""
    values = {name: rates[name].of(counters) if name in rates else None for name in INPUTS.values()}
    if None in values.values():
        return None
    points = parts(values, protocol)
    return {"total": total(points, protocol.score.weights), **points}
