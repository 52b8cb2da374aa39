"""`compare`: the new and the fixed errors between two systems, and gates on them."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import click

from scribeindex.api.scoring import executor_for
from scribeindex.cli.common import PATH, jobs_option, print_json, say, tracked
from scribeindex.cli.scoring import check_report_name, prepared, scoring_options, short_names
from scribeindex.cli.terminal import new_console, print_blocks, print_signatures
from scribeindex.results.digest.blocks import Paragraph
from scribeindex.results.digest.changes import changes_digest, gate_paragraphs
from scribeindex.results.digest.markup import html_page
from scribeindex.results.digest.overview import MAX_QUOTES
from scribeindex.results.gates import GateResult, read_gates
from scribeindex.results.report_comparison import MARKDOWN_QUOTES, ReportComparison, compare_reports
from scribeindex.storage import write_atomically

_GATES = """\b
Gates (quote those with < or >):
  new-severe            a potentially severe error that OLD does not have, or an undecided case that may be one;
                        'new-severe>2' allows two, and new-decided-severe lets undecided cases pass
  new-relevant, new-red-line, new-term, new-undecided, new-error, changed-severe    likewise
  worse                 NEW is significantly worse in what the track ranks by
  worse:MEASURE         the same for one measure, such as worse:wer or worse:facts.recall
  'MEASURE>LIMIT'       NEW is past a limit, such as 'wer>12%' or 'facts.f1<0.9'
  'loss:MEASURE>LIMIT'  NEW lost more than this against OLD, such as 'loss:f1>1%'
"""


@click.command(epilog=_GATES)
@click.argument("reference", metavar="REF", type=PATH)
@click.argument("old", type=PATH)
@click.argument("new", type=PATH)
@click.option("--fail-on", multiple=True, metavar="GATE", help="Exit with 1 if this holds. May be given several times.")
@scoring_options
@click.option(
    "--show",
    type=click.IntRange(0),
    metavar="N",
    help=f"How many new and fixed errors to list.  [default: {MAX_QUOTES}; {MARKDOWN_QUOTES} in Markdown]",
)
@click.option("--json", "as_json", is_flag=True, help="Print JSON, with every measure and changed error.")
@click.option(
    "--markdown", is_flag=True, help="Print Markdown for a pull request. It quotes the texts; --show 0 does not."
)
@click.option("--html", type=PATH, metavar="FILE", help="Also write a report with every changed error, in one file.")
@jobs_option
def compare(
    reference: Path,
    old: Path,
    new: Path,
    fail_on: tuple[str, ...],
    show: int | None,
    as_json: bool,
    markdown: bool,
    html: Path | None,
    jobs: int | None,
    **options: Any,
) -> None:
    """List the errors that NEW has and OLD does not, and those that it fixed, and test each measure.

    All three are files, or folders whose files pair up by name. REF may also be a workspace's corpus, and OLD and NEW
    its runs. It exits with 1 if a gate fails, and with 2 for a mistake in the input.
    """
    if as_json and markdown:
        raise click.UsageError("--json and --markdown both print to standard output; choose one")
    check_report_name(html)
    gates = read_gates(fail_on)
    job, systems = prepared(reference, [old, new], options)
    with executor_for(systems, jobs, tracked) as executor:
        comparison = compare_reports(*job.score_systems(systems, executor))
    results = [gate.check(comparison) for gate in gates]
    title = "From {} to {}".format(*short_names([old, new]))
    if html:
        write_atomically(html, html_page(title, changes_digest(comparison, results)))
        say(f"Wrote {html}. It quotes the texts, and so may hold patient data.")
    if as_json:
        found = comparison.to_dict(results)
        print_json(found | {side: found[side] | {"output": str(path)} for side, path in (("old", old), ("new", new))})
    elif markdown:
        click.echo(comparison.to_markdown(results, title, MARKDOWN_QUOTES if show is None else show).encode(), nl=False)
    else:
        _print(title, comparison, results, MAX_QUOTES if show is None else show)
    failed = [result for result in results if result.failed]
    # A log should say why, although the standard output went to a file.
    for paragraph in gate_paragraphs(failed if as_json or markdown else ()):
        say(paragraph.text)
    if failed:
        raise SystemExit(1)


def _print(title: str, comparison: ReportComparison, gates: Sequence[GateResult], most: int) -> None:
    """The gates come last, where the eye lands."""
    console = new_console()
    print_blocks(console, [Paragraph(title), *changes_digest(comparison, most=most)])
    console.print()
    print_signatures(console, (comparison.old, comparison.new))
    print_blocks(console, gate_paragraphs(gates))
