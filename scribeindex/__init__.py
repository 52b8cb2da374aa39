"""ScribeIndex: scores speech recognition by what matters in a clinic."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

__version__ = "0.3.0.dev0"

if TYPE_CHECKING:
    from scribeindex.api import score
    from scribeindex.errors import InputError
    from scribeindex.hookspecs import Language, hookimpl
    from scribeindex.metrics.pair import Pair
    from scribeindex.model import Document, Finding, Metric, Rate, Reader
    from scribeindex.results.report import Report
    from scribeindex.text.rates import cer, wer

__all__ = [
    "Document",
    "Finding",
    "InputError",
    "Language",
    "Metric",
    "Pair",
    "Rate",
    "Reader",
    "Report",
    "cer",
    "hookimpl",
    "score",
    "wer",
]

_HOMES = {
    "api": ("score",),
    "errors": ("InputError",),
    "hookspecs": ("Language", "hookimpl"),
    "metrics.pair": ("Pair",),
    "model": ("Document", "Finding", "Metric", "Rate", "Reader"),
    "results.report": ("Report",),
    "text.rates": ("cer", "wer"),
}


def __getattr__(name: str) -> Any:
    # Imported on first use, so that `--help` and a plain WER do not pay for the rest.
    for module, names in _HOMES.items():
        if name in names:
            globals()[name] = getattr(import_module(f"{__name__}.{module}"), name)
            return globals()[name]
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
