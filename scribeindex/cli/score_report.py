"""What `score` prints: the overview, and on request every figure and the worst recordings with their differences."""

from collections.abc import Iterator
from itertools import islice

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from scribeindex.cli.terminal import SEVERITY_STYLES, difference, new_console, plain, print_blocks, print_signatures
from scribeindex.errors import counted
from scribeindex.model import Finding
from scribeindex.results.digest.blocks import measures_of
from scribeindex.results.digest.overview import basis_of, overview, terms_table
from scribeindex.results.display import Measure, badness, clock, count, is_listed, words_of
from scribeindex.results.document_report import DocumentReport
from scribeindex.results.report import Report
from scribeindex.results.reports import Reports
from scribeindex.results.statements import NoteStatement

_CONTEXT_WORDS = 4
# Where several recordings are shown, each gets at most this many findings and this many changed passages.
_MAX_LINES = 12
_MAX_QUOTED_CHARACTERS = 200
# Up to so many word errors in all, the differences are shown unasked.
_FEW_WORD_ERRORS = 30
_OUTCOME_STYLES = {"contradicted": "red", "invented": "magenta", "undecided": "", "supported": "green"}


def print_reports(reports: Reports, details: bool = False, show: int = 0, hint: str = "") -> None:
    """Print the overview of one or more reports.

    `details` adds every figure, and `show` so many of each system's worst recordings. `hint` tells of more.
    """
    console = new_console()
    print_blocks(console, overview(reports))
    for name, report in reports.items():
        if details:
            _print_details(console, name, report)
        if show:
            _print_worst_recordings(console, name, report, show)
    if not show:
        _print_differences(console, reports)
    console.print()
    if hint:
        console.print(Text(hint, "dim"))
    print_signatures(console, reports.values())


def _print_details(console: Console, name: str, report: Report) -> None:
    console.print(_figures(name, report))
    for line in _notes(report):
        console.print(plain(line))
    if report.terms and (
        occurring := [name for name, term in report.terms.worst_first() if term.reference or term.output]
    ):
        print_blocks(console, [terms_table(Reports({name: report}), occurring)])


def _print_worst_recordings(console: Console, name: str, report: Report, most: int) -> None:
    worst = sorted(report.documents, key=lambda document: badness(document.counters), reverse=True)
    title = f"{name}: the worst {most} of {len(worst)} recordings" if most < len(worst) else name
    console.print(Text.assemble("\n", plain(title, "bold")))
    for document in worst[:most]:
        _print_document(console, document, None if len(worst) == 1 else _MAX_LINES)


def _print_differences(console: Console, reports: Reports) -> None:
    """Only where they are few enough to be read at a glance."""
    if not 0 < sum(report.counters.get("words.errors", 0) for report in reports.values()) <= _FEW_WORD_ERRORS:
        return
    lines = (
        Text.assemble("  ", plain(_place(name, document, reports), "dim"), passage)
        for name, report in reports.items()
        for document in report.documents
        if document.counters["words.errors"]
        for passage in _passages(document)
    )
    if len(shown := list(islice(lines, _MAX_LINES + 1))) <= _MAX_LINES:
        console.print(Text("\nDifferences", "bold"), *shown, sep="\n", soft_wrap=True)


def _place(name: str, document: DocumentReport, reports: Reports) -> str:
    parts = [name if len(reports) > 1 else "", document.id if len(reports[name].documents) > 1 else ""]
    return f"{' '.join(filter(None, parts))}: " if any(parts) else ""


def _shortened(text: str) -> str:
    return text if len(text) <= _MAX_QUOTED_CHARACTERS else f"{text[:_MAX_QUOTED_CHARACTERS]}…"


def _figures(name: str, report: Report) -> Table:
    several, measures = len(report.documents) > 1, measures_of(report)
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
        yield f"Facts ({basis_of(report).replace('facts ', '')}): {found}"
    if errors := report.severity:
        yield f"Errors: {errors.severe} potentially severe, {errors.relevant} relevant, {errors.editorial} editorial"
    if red_lines := report.red_lines:
        counts = list(red_lines._asdict().items())[:6]
        yield "Red lines: " + ", ".join(f"{words_of(name)} {'not checked' if n is None else n}" for name, n in counts)
    if rework := report.rework:
        estimated = any(document.pair.reference.duration_seconds is None for document in report.documents)
        note = "; the audio's length is estimated" if estimated else ""
        yield f"Rework: {counted(rework.sites, 'site')}, {rework.seconds:.0f} s{note}"
    for metric in report.scorer.metrics:
        if not metric.rates:
            counters = {name: value for name, value in report.counters.items() if name.startswith(f"{metric.name}.")}
            yield ", ".join(f"{words_of(name)} {count(value)}" for name, value in counters.items())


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
    for lines in (errors, undecided, list(_passages(document)), _statements(document, most)):
        for line in lines[:most]:
            console.print(Text.assemble("  ", line), soft_wrap=True)
        if most and len(lines) > most:
            console.print(Text(f"  and {len(lines) - most} more", "dim"))


def _statements(document: DocumentReport, most: int | None) -> list[Text]:
    """In the order of the note. Where not all are shown, those without support come first."""
    worst_first = sorted(document.statements, key=lambda each: list(_OUTCOME_STYLES).index(each.outcome))
    return [
        Text.assemble(
            plain(each.outcome, _OUTCOME_STYLES[each.outcome]),
            " ",
            plain(_shortened(each.words)),
            plain(_source(each), "dim"),
        )
        for each in (worst_first if most else document.statements)
    ]


def _source(statement: NoteStatement) -> str:
    speaker = f", {statement.speaker}" if statement.speaker else ""
    return f" ← turn {statement.turn}{speaker}: {_shortened(statement.source)}" if statement.source else ""


def _change(lost: str, added: str) -> Text:
    return difference(_shortened(lost), _shortened(added))


def _finding(document: DocumentReport, finding: Finding) -> Text:
    label = plain(f"{finding.severity or ''} {finding.type}".strip(), SEVERITY_STYLES.get(finding.severity or "", ""))
    rule = plain(f" ({finding.rule})" if finding.rule else "", "dim")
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
        line.append(plain(reference.text[done:start] + (" " if 0 < start == end else "")))
        line.append(_change(reference.text[start:end], added) + Text(" " if end == 0 else ""))
        done = max(done, end)
        if index + 1 == len(changes) or changes[index + 1].start - change.stop > 2 * _CONTEXT_WORDS:
            stop = change.stop + _CONTEXT_WORDS
            yield line + plain(
                reference.text[done : reference.ends[stop - 1]] + " …" if stop < size else reference.text[done:]
            )
            line = Text()
