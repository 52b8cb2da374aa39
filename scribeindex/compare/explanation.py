"""Says in each of the site's languages what changed, and why it has its class."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from scribeindex import languages
from scribeindex.languages.clinical_schema import Messages
from scribeindex.model import Severity

LANGUAGES = ("en", "de")
_MAX_QUOTED = 120


class Explanation(NamedTuple):
    """One sentence of `changes` in `messages.yaml`, with the words that it quotes."""

    change: str
    reference: str = ""
    output: str = ""
    fact: str = ""


@cache
def _messages(language: str) -> Messages:
    return Messages.model_validate(languages.load(language, "messages.yaml"))


def quoted(text: str) -> str:
    """A text made fit to quote in a message: on one line, and cut off with an ellipsis if it is long."""
    words = " ".join(text[: 4 * _MAX_QUOTED].split())
    return words if len(words) <= _MAX_QUOTED else f"{words[:_MAX_QUOTED]}…"


def explain(statements: Sequence[Explanation], severity: Severity | None, reason: str) -> dict[str, str]:
    """A finding's explanation in each of the site's languages. `severity` is None for an undecided case."""
    explained = {}
    for language in LANGUAGES:
        messages = _messages(language)
        change = " ".join(
            dict.fromkeys(messages.changes[each.change].format_map(each._asdict()) for each in statements)
        )
        if severity:
            why = messages.reasons[reason]
            explained[language] = messages.error.format(change=change, severity=messages.classes[severity], reason=why)
        else:
            explained[language] = messages.undecided.format(change=change)
    return explained
