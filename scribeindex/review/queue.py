"""The review of one corpus: which cases are open, and deciding, changing and undoing them."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from datetime import date
from functools import cached_property

from scribeindex.corpus.contents import Contents
from scribeindex.corpus.excerpts import plain_words
from scribeindex.corpus.verdict_files import store_verdict
from scribeindex.corpus.verdicts import Decision, Scope, Verdict, Verdicts
from scribeindex.corpus.workspace import Workspace
from scribeindex.errors import InputError, unknown
from scribeindex.metrics.pair import Setting
from scribeindex.model import Severity
from scribeindex.review.cases import Case, CaseFinder

_URGENCY = (None, "severe", "relevant", "editorial")

# Goes through the items, and may show its progress under a title.
Tracked = Callable[[Sequence[int], str], Iterable[int]]


class Review:
    """The texts are scored once, when the cases are first asked for. Each decision is stored at once."""

    def __init__(
        self,
        workspace: Workspace,
        contents: Contents,
        setting: Setting,
        scores_facts: bool,
        tracked: Tracked = lambda items, title: items,
    ) -> None:
        self.verdicts = contents.verdicts
        self._workspace, self._contents, self._tracked = workspace, contents, tracked
        self._setting, self._scores_facts = replace(setting, verdicts=Verdicts()), scores_facts

    @cached_property
    def cases(self) -> dict[str, Case]:
        """All of them by key, decided or not: those of the audit, then the undecided ones, each by class."""
        cases = []
        for index in self._tracked(range(len(self._contents.references)), "Looking for cases"):
            finder = CaseFinder(self._contents, self._setting, index)
            if self._setting.track.audited:
                cases += finder.in_reference()
            if self._scores_facts:
                cases += finder.in_outputs()
        cases.sort(key=lambda case: (not case.undecided, _URGENCY.index(case.severity)))
        return {case.key: case for case in cases}

    def verdict_on(self, case: Case) -> Verdict | None:
        return case.verdict_in(self.verdicts)

    def open_cases(self, with_settled: bool = False) -> list[Case]:
        """The cases without a verdict. Those that the rules settle are left out, unless `with_settled`."""
        return [case for case in self.cases.values() if (case.undecided or with_settled) and not self.verdict_on(case)]

    def decide(
        self,
        key: str,
        decision: Decision,
        *,
        author: str,
        reason: str,
        severity: Severity | None = None,
        scope: Scope = "place",
        change: bool = False,
    ) -> Verdict:
        """`key` is that of a case or of a verdict. A verdict that holds for it is replaced only with `change`."""
        case, earlier = self._look_up(key)
        if earlier and not change:
            raise InputError(f"'{key}' is decided already; give --change to decide it anew")
        # To overrule a verdict for the corpus at another place leaves it in force everywhere else.
        is_exception = earlier and earlier.scope == "corpus" and scope == "place" and earlier.case != key
        if earlier and not is_exception:
            subject = earlier.model_dump(
                include={"case", "recording", "about", "reference", "output", "other_findings"}
            )
        else:
            assert case
            subject = {"case": case.key, "recording": case.recording, "about": case.about}
            if case.about == "output":
                subject |= {"reference": case.reference, "output": case.output, "other_findings": case.other_findings}
        signed = self._signed(subject["case"], author, reason)
        verdict = Verdict.model_validate(
            subject | signed | {"decision": decision, "severity": severity, "scope": scope}
        )
        _check(verdict)
        return self._store(verdict)

    def undo(self, key: str, *, author: str, reason: str) -> Verdict:
        """Gives the case back to the rules. The record of the verdict stays."""
        verdict = self.verdicts.get(key) or self._look_up(key)[1]
        if not verdict:
            raise InputError(f"'{key}' has no verdict to undo")
        return self._store(verdict.model_copy(update=self._signed(verdict.case, author, reason) | {"undone": True}))

    def _look_up(self, key: str) -> tuple[Case | None, Verdict | None]:
        if case := self.cases.get(key):
            return case, self.verdict_on(case)
        if key not in self.verdicts:
            raise InputError(unknown("case", key, [*self.cases, *self.verdicts]))
        return None, self.verdicts[key]

    def _signed(self, key: str, author: str, reason: str) -> dict[str, object]:
        if not author.strip() or not reason.strip():
            raise InputError("a verdict needs an author and a reason")
        revision = max((record.revision for record in self.verdicts.history(key)), default=0) + 1
        return {"format": 2, "revision": revision, "author": author, "reason": reason, "date": date.today().isoformat()}

    def _store(self, verdict: Verdict) -> Verdict:
        with self._workspace.scratch("review"):
            self._contents.keep_placements()
            store_verdict(self._contents.corpus, verdict)
        self.verdicts = Verdicts([*self.verdicts.records, verdict])
        return verdict


def has_two_wordings(subject: Case | Verdict) -> bool:
    """Whether a verdict on it can hold for the whole corpus. A loss or an addition depends on its place."""
    if subject.about == "reference" or not subject.reference or not subject.output:
        return False
    said, heard = plain_words(subject.reference.words), plain_words(subject.output.words)
    return bool(said and heard) and said != heard


def _check(verdict: Verdict) -> None:
    if verdict.severity and (verdict.decision == "right" or verdict.about == "reference"):
        raise InputError("only an output that is wrong has a class")
    if verdict.scope == "corpus" and not has_two_wordings(verdict):
        raise InputError("only a case with two different wordings can be decided for the whole corpus")
