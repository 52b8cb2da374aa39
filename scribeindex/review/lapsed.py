"""The verdicts that apply to nothing any more. They stay stored, and every command that reads them names them."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Literal, NamedTuple

from scribeindex.corpus.contents import Contents
from scribeindex.corpus.excerpts import locate
from scribeindex.corpus.verdicts import Verdict, Verdicts
from scribeindex.metrics.pair import Setting
from scribeindex.review.cases import CaseFinder

Cause = Literal["recording", "unplaced", "reference", "output", "finding"]
_EXPLANATIONS: dict[Cause, str] = {
    "recording": "its recording has left the corpus; 'scribeindex build --withdraw' deletes it with its words",
    "unplaced": "it was stored without its words, and its place was not found in the texts",
    "reference": "the reference reads differently there now",
    "output": "no output has its words there any more",
    "finding": "the rules no longer report what it decided, or another verdict holds there",
}


class Lapsed(NamedTuple):
    verdict: Verdict
    cause: Cause

    def __str__(self) -> str:
        """It quotes no word of the texts, since a build's log may be public."""
        verdict = self.verdict
        named = f"verdict {verdict.case} ({verdict.decision}, by {verdict.author} on {verdict.date})"
        if self.cause == "recording" and verdict.scope == "corpus":
            return f"{named} still holds for its wordings, but {_EXPLANATIONS[self.cause]}"
        return f"{named} is not applied: {_EXPLANATIONS[self.cause]}"


def lapsed_verdicts(contents: Contents, setting: Setting, scores_facts: bool) -> list[Lapsed]:
    """Only recordings with verdicts are scored, and of their outputs only as many as it takes to meet each verdict."""
    verdicts = contents.verdicts
    if not verdicts:
        return []
    setting = replace(setting, verdicts=Verdicts())
    finders = {reference.id: CaseFinder(contents, setting, at) for at, reference in enumerate(contents.references)}
    targets = {reference.id: reference.texts.target for reference in contents.references}
    causes: dict[str, Cause] = {}
    for verdict in verdicts.values():
        is_here = verdict.recording in finders
        causes[verdict.case] = (
            _cause_if_unmet(verdict, targets[verdict.recording], finders[verdict.recording]) if is_here else "recording"
        )
    for recording, finder in finders.items():
        waiting = [verdicts[case] for case, cause in causes.items() if _may_meet(verdicts[case], cause, recording)]
        for met in _verdicts_met(finder, waiting, verdicts, scores_facts):
            if causes.get(met.case) != "recording":
                causes.pop(met.case, None)
    return [Lapsed(verdicts[case], cause) for case, cause in causes.items()]


def _cause_if_unmet(verdict: Verdict, target: str, finder: CaseFinder) -> Cause:
    if verdict.about == "reference":
        return "finding"
    if not verdict.reference or not verdict.output:
        return "unplaced"
    if locate(verdict.reference, target) is None:
        return "reference"
    return "finding" if any(_has_words_of(verdict, text) for text, _ in finder.outputs()) else "output"


def _may_meet(verdict: Verdict, cause: Cause, recording: str) -> bool:
    return verdict.scope == "corpus" or (verdict.recording == recording and cause == "finding")


def _has_words_of(verdict: Verdict, output: str) -> bool:
    return verdict.output is not None and locate(verdict.output, output) is not None


def _verdicts_met(finder: CaseFinder, waiting: list[Verdict], verdicts: Verdicts, facts: bool) -> Iterator[Verdict]:
    if any(verdict.about == "reference" for verdict in waiting):
        yield from filter(None, (case.verdict_in(verdicts) for case in finder.in_reference()))
    for text, form in finder.outputs() if facts else ():
        if any(verdict.scope == "corpus" or _has_words_of(verdict, text) for verdict in waiting):
            met = list(filter(None, (case.verdict_in(verdicts) for case in finder.in_output(text, form))))
            waiting = [verdict for verdict in waiting if verdict not in met]
            yield from met
