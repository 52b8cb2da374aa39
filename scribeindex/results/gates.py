"""Gates: the conditions under which a new system fails against an old one, as `--fail-on` words them."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import NamedTuple, Protocol

from scribeindex.errors import InputError, counted, unknown
from scribeindex.model import SEVERITIES, Severity
from scribeindex.results.display import Measure, count
from scribeindex.results.error_changes import ErrorChange, Status
from scribeindex.results.pooled import PooledFigures
from scribeindex.results.ranking import (
    MIN_TESTED_RECORDINGS,
    OUTPUT_RATIO,
    comparable_measures,
    ranking_measure,
    value_of,
)
from scribeindex.results.report_diff import ReportDiff

_ALIASES = {"wer": "words.rate", "cer": "characters.rate", "cpwer": "speakers.rate", "f1": "facts.f1"}
_GATE = re.compile(r"(?P<name>[\w.:-]+)(?:(?P<sign>[<>])(?P<limit>\d+(?:[.,]\d+)?|\.\d+)(?P<percent>%)?)?")
_FORMS = "new-severe, worse, worse:MEASURE, 'MEASURE>LIMIT' or 'loss:MEASURE>LIMIT'"


class GateResult(NamedTuple):
    """Whether one gate failed, and why.

    >>> old, new = (scribeindex.score("No fever.", text, language="en") for text in ("No fever.", "Fever."))
    >>> scribeindex.compare_reports(old, new).check("new-severe")
    [GateResult(gate='new-severe', failed=True, reason='1 new potentially severe error')]
    """

    gate: str
    failed: bool
    reason: str


class Gate(Protocol):
    """A condition on a comparison."""

    def check(self, comparison: ReportDiff) -> GateResult: ...


class _ErrorKind(NamedTuple):
    """A kind of error that a gate counts."""

    status: Status
    noun: str
    # The metric without which there would never be one.
    metric: str | None
    includes: Callable[[ErrorChange], bool] = lambda change: True
    # A newly undecided case counts too, if it would have one of these classes when wrong: it is not known to be safe.
    undecided: tuple[Severity, ...] = ()


def _new_fact_errors(noun: str, *classes: Severity) -> _ErrorKind:
    return _ErrorKind("new", noun, "facts", lambda each: each.severity in classes, classes)


_NEW_SEVERE = _new_fact_errors("new potentially severe error", "severe")
_ERRORS = {
    "new-severe": _NEW_SEVERE,
    "new-decided-severe": _NEW_SEVERE._replace(undecided=()),
    "new-relevant": _new_fact_errors("new relevant or severe error", "relevant", "severe"),
    "new-red-line": _ErrorKind("new", "new red line", "red_lines", lambda each: each.metric == "red_lines"),
    "new-term": _ErrorKind("new", "new key term error", "terms", lambda each: each.metric == "terms"),
    "new-undecided": _ErrorKind("undecided", "newly undecided case", "facts"),
    "new-error": _ErrorKind("new", "new error", None, undecided=SEVERITIES),
    "changed-severe": _ErrorKind("changed", "changed severe error", "facts", lambda each: each.severity == "severe"),
}


@dataclass(frozen=True)
class _ErrorGate:
    text: str
    errors: _ErrorKind
    most: float

    def check(self, comparison: ReportDiff) -> GateResult:
        metric = self.errors.metric
        if metric and metric not in comparison.new.scorer.versions:
            raise InputError(f"the gate '{self.text}' needs the metric '{metric}', which is not scored here")
        found = sum(map(self.errors.includes, comparison.having(self.errors.status)))
        reason = counted(found, self.errors.noun)
        classes = [each.finding.severity_if_wrong for each in comparison.having("undecided")]
        if undecided := sum(each in self.errors.undecided for each in classes):
            reason += f", and {counted(undecided, 'undecided case')} that would count if wrong"
        return GateResult(self.text, found + undecided > self.most, reason)


@dataclass(frozen=True)
class _WorseGate:
    text: str
    # Without one, the measure that the track ranks by.
    measure: str | None

    def check(self, comparison: ReportDiff) -> GateResult:
        both = [comparison.old, comparison.new]
        name = self.measure or ranking_measure(both) or "red_lines.per_10000_words"
        _check_known(self.text, name, comparable_measures(both), comparison.new)
        if (recordings := len(comparison.new.documents)) < MIN_TESTED_RECORDINGS:
            cause = f"a test needs {MIN_TESTED_RECORDINGS} recordings, and there are {recordings}"
            raise InputError(f"the gate '{self.text}' could never fail: {cause}; use new-severe or a limit")
        change = comparison.measure(name)
        outcome = "is significantly worse" if change.verdict == "worse" else "is not significantly worse"
        old, new = (_shown(comparison.new, name, value) for value in (change.old, change.new))
        return GateResult(self.text, change.verdict == "worse", f"{change.title} {outcome}: {old} before, {new} now")


@dataclass(frozen=True)
class _LimitGate:
    text: str
    measure: str
    sign: str
    limit: float
    is_percent: bool
    # The limit is on what the new system loses against the old one, and not on its own figure.
    is_loss: bool

    def check(self, comparison: ReportDiff) -> GateResult:
        name, report = self.measure, comparison.new
        compared = [comparison.old, report] if self.is_loss else [report]
        counters = [each for each in (*report.scorer.counter_names, OUTPUT_RATIO) if value_of(report, each) is not None]
        _check_known(self.text, name, [*comparable_measures(compared), *counters], report)
        old, new = value_of(comparison.old, name), value_of(report, name)
        assert new is not None
        is_higher_better = self._is_higher_better(report)
        if self.is_loss:
            if old is None or is_higher_better is None:
                raise InputError(f"the gate '{self.text}' needs a rate that both have, such as loss:words.rate>1%")
            # Rounded, so that a figure that is exactly at its limit passes.
            failed = round(old - new if is_higher_better else new - old, 9) > self._limit(report)
            return GateResult(
                self.text, failed, f"{name} was {_shown(report, name, old)}, and is {_shown(report, name, new)}"
            )
        if is_higher_better is not None and is_higher_better == (self.sign == ">"):
            turned = self.text.translate(str.maketrans("<>", "><"))
            raise InputError(f"the gate '{self.text}' would fail where the figure is good; write '{turned}'")
        excess = round(new - self._limit(report), 9)
        return GateResult(
            self.text, excess > 0 if self.sign == ">" else excess < 0, f"{name} is {_shown(report, name, new)}"
        )

    def _is_higher_better(self, report: PooledFigures) -> bool | None:
        """None where that is not known, as for a counter."""
        rate = report.scorer.rates.get(self.measure)
        if self.measure == "score":
            return True
        return rate.better == "higher" if rate and self.measure != OUTPUT_RATIO else None

    def _limit(self, report: PooledFigures) -> float:
        rate = report.scorer.rates.get(self.measure)
        is_fraction = rate is not None and rate.unit is None
        if self.is_percent and not is_fraction:
            raise InputError(f"the gate '{self.text}': {self.measure} is not given in percent")
        if is_fraction and not self.is_percent and self.limit >= 1 and not (self.limit == 1 and self.sign == "<"):
            raise InputError(f"the gate '{self.text}': write the limit as {self.limit:g}% or as {self.limit / 100:g}")
        return round(self.limit / 100, 11) if self.is_percent else self.limit


def _check_known(gate: str, name: str, defined: list[str], report: PooledFigures) -> None:
    """A gate on a figure that is not there must not pass."""
    if name in defined:
        return
    if name in ("score", *report.scorer.rates, *report.scorer.counter_names):
        raise InputError(f"the gate '{gate}': {name} has no value here, or cannot be compared between the two forms")
    raise InputError(f"the gate '{gate}': {unknown('measure', name, defined)}")


def _shown(report: PooledFigures, name: str, value: float | None) -> str:
    rate = report.scorer.rates.get(name)
    return Measure(name, name, rate.unit if rate else "").show(value) if rate or name == "score" else count(value)


def read_gates(texts: Iterable[str]) -> list[Gate]:
    """Parse the gates of `--fail-on`. One text may hold several, separated by commas."""
    return [_gate(part) for text in texts for part in re.split(r"(?<!\d),|,(?!\d)", "".join(text.split()).lower())]


def _gate(text: str) -> Gate:
    if not (match := _GATE.fullmatch(text)):
        raise InputError(f"'{text}' is no gate; write {_FORMS}")
    kind, _, name = match["name"].rpartition(":")
    name, sign, limit = _ALIASES.get(name, name), match["sign"], float((match["limit"] or "0").replace(",", "."))
    if not kind and name in _ERRORS and sign != "<" and not match["percent"]:
        return _ErrorGate(text, _ERRORS[name], limit)
    if not sign and (kind, name) == ("", "worse"):
        return _WorseGate(text, None)
    if not sign and kind == "worse":
        return _WorseGate(text, name)
    is_measure = "." in name or name == "score"
    if is_measure and ((sign and not kind) or (kind, sign) == ("loss", ">")):
        return _LimitGate(text, name, sign, limit, bool(match["percent"]), is_loss=bool(kind))
    if is_measure and not sign:
        # The shell takes an unquoted ">0.1" for a file to write to.
        raise InputError(f"the gate '{text}' has no limit; write it in quotes, as in '{text}>0.1'")
    if not kind and not sign:
        raise InputError(unknown("gate", text, [*_ERRORS, "worse"]))
    raise InputError(f"'{text}' is no gate; write {_FORMS}")
