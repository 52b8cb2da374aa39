"""The report that `score` prints. Differences read without colour too: [-lost-] and {+added+}."""

import re
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from scribeindex.cli.common import printable
from scribeindex.model import Finding
from scribeindex.results.report import DocumentReport, Facts, Report
from scribeindex.site.display import FORM_LABELS, SCORE, Measure, badness, clock, count, is_listed, words_of

if TYPE_CHECKING:
    from scribeindex.results.comparison import Comparison

SEVERITY_STYLES = {"severe": "bold red", "relevant": "yellow", "editorial": "dim"}
_CONTEXT_WORDS = 4
# Where several recordings are shown, each gets at most this many findings and this many changed passages.
_MAX_LINES = 12
_MAX_QUOTED_CHARACTERS = 200
_SPACE = re.compile(r"\s+")


def plain(text: str, style: str = "") -> Text:
    return Text(_SPACE.sub(" ", printable(text)), style)


def _shortened(text: str) -> str:
    return text if len(text) <= _MAX_QUOTED_CHARACTERS else f"{text[:_MAX_QUOTED_CHARACTERS]}…"


def new_console() -> Console:
    console = Console(highlight=False, markup=False, emoji=False)
    if not console.is_terminal:
        console.width = 120
    return console


def print_reports(
    names: list[str], reports: list[Report], measure: str | None, comparisons: Sequence["Comparison"], show: int
) -> None:
    console, first = new_console(), reports[0]
    setting = first.scorer.setting
    recordings = f"{len(first.documents)} recording" + "s" * (len(first.documents) != 1)
    forms = list(dict.fromkeys(FORM_LABELS[report.form] for report in reports))
    about = [setting.track.title, recordings, " and ".join(forms), f"profile {setting.profile.name}"]
    console.print(plain(", ".join(about), "bold"))
    for name, report in zip(names, reports, strict=True):
        console.print(_figures(f"{name} ({FORM_LABELS[report.form]})" if len(forms) > 1 else name, report))
        for line in _notes(report):
            console.print(plain(line))
        worst = sorted(report.documents, key=lambda document: badness(document.counters), reverse=True)
        for document in worst[:show]:
            _print_document(console, document, None if len(worst) == 1 else _MAX_LINES)
        if 0 < show < len(worst):
            console.print(Text(f"\nThese are the worst {show} of {len(worst)}. See more with --show or --json.", "dim"))
        console.print()
    if measure:
        for line in _verdicts(names, _measures(first)[measure], comparisons):
            console.print(plain(line))
    for signature in dict.fromkeys(report.signature for report in reports):
        console.print(Text(signature, "dim"), soft_wrap=True)


def _measures(report: Report) -> dict[str, Measure]:
    return {"score": SCORE} | {key: Measure(key, rate.title, rate.unit) for key, rate in report.scorer.rates.items()}


def _figures(name: str, report: Report) -> Table:
    several, measures = len(report.documents) > 1, _measures(report)
    confidence = f"{100 * report.scorer.setting.protocol.statistics.confidence:.0f} % interval"
    table = Table(box=box.SIMPLE_HEAD, pad_edge=False)
    table.add_column(plain(name), overflow="fold")
    for title in ["value", *([confidence] if several else []), "counted"]:
        table.add_column(title, justify="right")

    def add(key: str, value: float | None, counted: str) -> None:
        interval = [measures[key].show_interval(report.intervals[key])] if several else []
        table.add_row(plain(measures[key].label(report.form)), measures[key].show(value), *interval, counted)

    if report.score:
        add("score", report.score.total, "")
    rates = report.scorer.shown_rates
    timed = all(document.pair.reference.duration_seconds for document in report.documents)
    shown = [key for key in rates if key != ("red_lines.per_10000_words" if timed else "red_lines.per_hour")]
    shown = [key for key in shown if key.partition(".")[0] in report.figures]
    # Where nothing is ranked, the red lines lead and WER is a smoke test.
    shown.sort(key=lambda key: not (report.scorer.setting.track.ranked_by or key.startswith("red_lines.")))
    for key, rate in ((key, rates[key]) for key in shown):
        numerator, denominator = rate.sides(report.counters)
        weighted = any(weight != 1 for side in rate.weights() for weight in side.values())
        if denominator or rate.kind != "share":
            add(key, rate.of(report.counters), "" if weighted else f"{count(numerator)} of {count(denominator)}")
    return table


def _notes(report: Report) -> Iterator[str]:
    if points := report.score:
        yield "Parts of the score: " + ", ".join(
            f"{part} {value:.0f}" for part, value in [*points._asdict().items()][1:]
        )
    if words := report.words:
        yield f"Words: {words.substitutions} replaced, {words.deletions} lost, {words.insertions} added"
    yield from _notes_on_speakers(report)
    if facts := report.facts:
        found = f"{facts.tp} right, {facts.fp} wrong or unsupported, {facts.fn} missing or falsified"
        yield f"Facts ({report.fact_basis}): {found}"
    if errors := report.severity:
        yield f"Errors: {errors.severe} potentially severe, {errors.relevant} relevant, {errors.editorial} editorial"
    else:
        yield "Severity: not scored"
    if red_lines := report.red_lines:
        counts = list(red_lines._asdict().items())[:6]
        yield "Red lines: " + ", ".join(f"{words_of(name)} {'not checked' if n is None else n}" for name, n in counts)
    if facts and facts.undecided:
        yield _undecided(report, facts)
    if rework := report.rework:
        estimated = any(document.pair.reference.duration_seconds is None for document in report.documents)
        sites = f"{rework.sites} site" + "s" * (rework.sites != 1)
        yield f"Rework: {sites}, {rework.seconds:.0f} s" + "; the audio's length is estimated" * estimated
    for metric in report.scorer.metrics:
        if not metric.rates:
            counters = {name: value for name, value in report.counters.items() if name.startswith(f"{metric.name}.")}
            yield ", ".join(f"{words_of(name)} {count(value)}" for name, value in counters.items())


def _undecided(report: Report, facts: Facts) -> str:
    ranges = [f"fact F1 {_measures(report)['facts.f1'].show_interval(facts.f1_range)} %"]
    if report.score_range:
        ranges.append(f"score {SCORE.show_interval(report.score_range)}")
    return f"Undecided, and not counted: {facts.undecided}. From all wrong to all right: {', '.join(ranges)}"


def _notes_on_speakers(report: Report) -> Iterator[str]:
    if speakers := report.speakers:
        moved = "" if speakers.moved_statements is None else f"; clinical statements moved: {speakers.moved_statements}"
        yield f"Speakers: {speakers.missed_speakers} merged or missed, {speakers.extra_speakers} extra{moved}"
    if "speakers" not in report.scorer.versions:
        return
    total, unlabelled = len(report.documents), report.outputs_without_speakers
    if unlabelled:
        yield f"Speakers: not scored in {unlabelled} of {total} recordings, where only the reference has them"
    if without := sum(not document.pair.reference.turns for document in report.documents):
        yield f"Speakers: not scored in {without} of {total} recordings, where the reference has none"


def _print_document(console: Console, document: DocumentReport, most: int | None) -> None:
    shown = [key for key in ("facts.f1", "words.rate", "speakers.rate") if key.partition(".")[0] in document.figures]
    rates = [(document.scorer.rates[key], key) for key in shown]
    figures = [f"{rate.title} {Measure(key, rate.title).show(rate.of(document.counters))}" for rate, key in rates]
    console.print(Text.assemble("\n", plain(document.id, "bold"), "  ", plain(", ".join(figures))))
    listed = [each for metric, found in document.findings.items() for each in found if is_listed(metric, each.type)]
    listed.sort(key=lambda finding: [*SEVERITY_STYLES, None].index(finding.severity))
    errors = [_finding(document, finding) for finding in listed if not finding.undecided]
    undecided = [_undecided_case(finding) for finding in listed if finding.undecided]
    for lines in (errors, undecided, list(_passages(document))):
        for line in lines[:most]:
            console.print(Text.assemble("  ", line), soft_wrap=True)
        if most and len(lines) > most:
            console.print(Text(f"  and {len(lines) - most} more", "dim"))


def _change(lost: str, added: str) -> Text:
    lost, added = _shortened(lost), _shortened(added)
    return Text.assemble(plain(lost and f"[-{lost}-]", "red"), plain(added and f"{{+{added}+}}", "green"))


def _finding(document: DocumentReport, finding: Finding) -> Text:
    label = plain(f"{finding.severity or ''} {finding.type}".strip(), SEVERITY_STYLES.get(finding.severity or "", ""))
    rule = plain(f" ({finding.rule})" * bool(finding.rule), "dim")
    if finding.seconds is not None:
        label.append(f" at {clock(finding.seconds)}")
    return Text.assemble(label, " ", _change(*document.quote(finding)), " ", plain(finding.message), rule)


def _undecided_case(finding: Finding) -> Text:
    """Its message quotes the words. It has no colour, since it is no error."""
    place = "" if finding.seconds is None else f" at {clock(finding.seconds)}"
    return plain(f"undecided{place} {finding.message} If wrong, it is {finding.severity_if_wrong}.")


def _passages(document: DocumentReport) -> Iterator[Text]:
    """Each changed passage of the reference, with a few words around it."""
    if "words" not in document.findings:
        return
    reference, output = document.pair.reference_tokens, document.pair.output_tokens
    changes, size = document.pair.alignment.changes, len(reference.words)
    line, done = Text(), 0
    for index, change in enumerate(changes):
        start, end = reference.span(change.start, change.stop)
        if not line:
            first = max(change.start - _CONTEXT_WORDS, 0)
            line, done = Text("… " if first else ""), reference.starts[first] if first < change.start else start
        added = output.text[slice(*output.span(change.output_start, change.output_stop))]
        line.append(plain(reference.text[done:start] + " " * (0 < start == end)))
        line.append(_change(reference.text[start:end], added) + Text(" " * (end == 0)))
        done = max(done, end)
        if index + 1 == len(changes) or changes[index + 1].start - change.stop > 2 * _CONTEXT_WORDS:
            stop = change.stop + _CONTEXT_WORDS
            yield line + plain(
                reference.text[done : reference.ends[stop - 1]] + " …" if stop < size else reference.text[done:]
            )
            line = Text()


def _verdicts(names: list[str], measure: Measure, comparisons: Sequence["Comparison"]) -> Iterator[str]:
    for each in comparisons:
        gap = "" if each.difference is None else f"{measure.number(abs(each.difference))} points, "
        evidence = f"{measure.title} ({gap}p = {each.p_value:.2g}, {each.recordings} recordings)"
        if each.better is None:
            yield f"The data does not show that {names[each.first]} and {names[each.second]} differ in {evidence}."
        else:
            yield f"{names[each.better]} is better than {names[each.first + each.second - each.better]} in {evidence}."
