"""The estimated work from an output to the target."""

from collections.abc import Iterable
from typing import NamedTuple

from scribeindex.corpus.protocol import ReworkModel
from scribeindex.model import Span
from scribeindex.text.tokens import Tokens


class Work(NamedTuple):
    """What has to be done at one place."""

    output: Span
    target: Span
    typed: int = 0
    deleted: int = 0
    layout: int = 0
    # A number, a dose or changed content, for which the author listens more often.
    content: bool = False
    # The share of cases in which the author searches the whole recording.
    searches: float = 0.0


def sites(works: Iterable[Work], output: Tokens, model: ReworkModel) -> list[Work]:
    """Work with only a few correct words between it is one site."""
    merged: list[Work] = []
    for work in sorted(works):
        last = merged[-1] if merged else None
        if last and len(output.within((last.output[1], work.output[0]))) <= model.correct_words_within_site:
            merged[-1] = Work(
                _union(last.output, work.output),
                _union(last.target, work.target),
                last.typed + work.typed,
                last.deleted + work.deleted,
                last.layout + work.layout,
                last.content or work.content,
                last.searches + work.searches,
            )
        else:
            merged.append(work)
    return merged


def _union(first: Span, second: Span) -> Span:
    return min(first[0], second[0]), max(first[1], second[1])


def seconds(site: Work, audio_seconds: float, model: ReworkModel) -> dict[str, float]:
    return {
        "finding": model.seconds_per_site,
        "typing": site.typed * model.seconds_per_word_typed,
        "deleting": site.deleted * model.seconds_per_word_deleted,
        "layout": site.layout * model.seconds_per_layout_fix,
        "listening": model.seconds_per_look_up
        * (model.listening_share_for_content if site.content else model.listening_share),
        "searching": site.searches * audio_seconds * model.search_seconds_per_audio_second,
    }


PARTS = ("finding", "typing", "deleting", "layout", "listening", "searching")
