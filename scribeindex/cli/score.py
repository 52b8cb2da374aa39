"""`score`: score outputs against references."""

import json
import sys
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain
from pathlib import Path
from typing import Any

import click

from scribeindex.api.scoring import executor_for
from scribeindex.cli.common import PATH, jobs_option, print_json, say, tracked
from scribeindex.cli.scoring import check_report_name, prepared, scoring_options, short_names
from scribeindex.results.json_report import JsonReport, json_reports
from scribeindex.results.pipeline import Detail, ScoredRecording, score_recordings
from scribeindex.results.reports import Reports

_MORE = "More: --details for every figure, --show N for the worst recordings, --html FILE for every finding."
# A terminal quotes only the worst recordings. Beyond so many outputs, it is quicker to score those again than to have
# the workers send every finding.
_MAX_OUTPUTS_WITH_FINDINGS = 10_000


@click.command()
@click.argument("reference", metavar="REF", type=PATH)
@click.argument("outputs", metavar="HYP...", nargs=-1, required=True, type=PATH)
@scoring_options
@click.option("--details", is_flag=True, help="Also print every figure of each system, with its interval.")
@click.option("--show", default=0, type=click.IntRange(0), metavar="N", help="Also print the N worst recordings.")
@click.option("--intervals", is_flag=True, help="Add intervals to the JSON.")
@click.option("--json", "as_json", is_flag=True, help="Print JSON, with every recording and finding.")
@click.option("--html", type=PATH, metavar="FILE", help="Write a report with every finding, in one file.")
@click.option("--html-language", type=click.Choice(["de", "en"]), help="The report's.  [default: that of the texts]")
@jobs_option
def score(
    reference: Path,
    outputs: tuple[Path, ...],
    details: bool,
    show: int,
    intervals: bool,
    as_json: bool,
    html: Path | None,
    html_language: str | None,
    jobs: int | None,
    **options: Any,
) -> None:
    """Score each HYP against REF. Both are files, or folders whose files pair up by name.

    REF may also be a workspace's corpus, such as data/primock57, and HYP one of its runs.
    """
    check_report_name(html)
    job, systems = prepared(reference, outputs, options)
    with executor_for(systems, jobs, tracked) as executor:
        scored: Iterable[ScoredRecording]
        if html:
            from scribeindex.cli.html import write_report

            scored = write_report(html, html_language, job, reference, systems, executor, keep_findings=as_json)
            say(f"Wrote {html}. It quotes the texts, and so may hold patient data.")
        elif as_json:
            scored = score_recordings(job.scorer, job.references, systems, Detail(findings=True), executor)
        else:
            from scribeindex.cli.score_report import print_reports

            are_few = len(job.references) * len(systems) <= _MAX_OUTPUTS_WITH_FINDINGS
            listed = job.score_systems(systems, executor, findings=are_few and job.has_costly_findings)
            reports = Reports(zip(short_names(outputs), listed, strict=True))
            print_reports(reports, details, show, "" if details or show else _MORE)
            return
        if as_json:
            _print_chunks(_json_chunks(json_reports(job.scorer, job.references, systems, scored), outputs, intervals))


def _json_chunks(written: Sequence[JsonReport], outputs: Sequence[Path], intervals: bool) -> Iterator[bytes]:
    """One object for one output, and a list for several."""
    reports = Reports(zip(short_names(outputs), [each.finish() for each in written], strict=True))
    pooled = [each.pooled_dict() | ({"intervals": each.intervals} if intervals else {}) for each in reports.values()]
    if len(written) == 1:
        yield from written[0].chunks(pooled[0])
        return
    names = [str(path) for path in outputs]
    for index, each in enumerate(written):
        standing = reports.standing_of(index, names)
        yield b", " if index else b"["
        yield from each.chunks(pooled[index] | {"output": names[index], **standing})
    yield b"]"


def _print_chunks(chunks: Iterator[bytes]) -> None:
    """On a terminal it is indented, for which it must be whole."""
    if sys.stdout.isatty():
        print_json(json.loads(b"".join(chunks)))
    else:
        sys.stdout.buffer.writelines(chain(chunks, [b"\n"]))
