"""`errors`: the most frequent word errors and sound-alikes."""

from pathlib import Path
from typing import Any

import click

from scribeindex.api import DEFAULT_TRACK, Job
from scribeindex.api.inputs import read_outputs
from scribeindex.cli.common import FORM, PATH, load_plugins, print_json, say, tracked
from scribeindex.cli.scoring import settle_language
from scribeindex.corpus.reference import read_references
from scribeindex.formats.folders import read_documents
from scribeindex.languages import language_code
from scribeindex.metrics.confusions import most_frequent
from scribeindex.metrics.metric import installed_metrics
from scribeindex.model import Form
from scribeindex.results.cached_executor import CachedExecutor
from scribeindex.results.report import Report
from scribeindex.results.scoring import why_not_scored

_TITLES = {
    "substitutions": "Substitutions",
    "insertions": "Insertions",
    "deletions": "Deletions",
    "sound_alike_one": "Sound-alikes of one word",
    "sound_alike_several": "Sound-alikes of several words",
    "drug_names": "Confused drug names",
}
_PLACES_SHOWN = 3


@click.command()
@click.argument("reference", metavar="REF", type=PATH)
@click.argument("output", metavar="HYP", type=PATH)
@click.option("--language", metavar="CODE", help="Such as de or en.  [default: German or English, if REF is in one]")
@click.option("--track", default=DEFAULT_TRACK, show_default=True, metavar="NAME")
@click.option("--form", type=FORM, help="Whether an AI edited the wording.  [default: verbatim]")
@click.option("--profile", metavar="NAME", help="How words are unified.  [default: by track and language]")
@click.option("--top", type=click.IntRange(1), help="How many of each kind to list.  [default: 15; all in JSON]")
@click.option("--json", "as_json", is_flag=True, help="Print JSON, with every place.")
def errors(
    reference: Path,
    output: Path,
    language: str | None,
    track: str,
    form: Form | None,
    profile: str | None,
    top: int | None,
    as_json: bool,
) -> None:
    """List the most frequent errors of HYP against REF, those that sound alike, and confused drug names."""
    registry = load_plugins()
    language = language_code(language) if language else None
    documents = read_documents(reference, registry, say)
    references = read_references(documents, language)
    outputs = read_outputs(reference, documents, output, registry, say)

    def job_of(*metrics: str) -> Job:
        return Job(references, registry, language=language, track=track, form=form, profile=profile, metrics=metrics)

    job = job_of("words")
    settle_language(job)
    if installed_metrics(registry)["sound_alike"].supports(job.scorer.setting.language or ""):
        job = job_of("words", "sound_alike")
    else:
        say(f"Not listed: sound-alikes and drug names. Their search {why_not_scored(job.scorer.setting.language)}.")
    [report] = job.score_systems([job.system(outputs)], CachedExecutor(tracked=tracked))
    lists = _lists(report, top or (None if as_json else 15))
    if as_json:
        print_json({"signature": report.signature, **report.figures, **lists})
    else:
        _print(report, lists)


def _lists(report: Report, most: int | None) -> dict[str, list[dict[str, Any]]]:
    evidence = (
        (
            document.id,
            {basis: getattr(document.pair.reference.texts, basis) for basis in ("target", "transcript")},
            document.pair.output,
            {metric: [finding.to_dict() for finding in found] for metric, found in document.pair_findings.items()},
        )
        for document in report.documents
    )
    delivered = {document.id: document.delivered for document in report.documents}

    def place(identifier: str, start: int) -> dict[str, Any]:
        return {"id": identifier, "start": delivered[identifier].to_written((start, start + 1))[0]}

    return {
        name: [{**each, "places": [place(*found_at) for found_at in each["places"]]} for each in found]
        for name, found in most_frequent(evidence, most).items()
        if "sound_alike" in report.figures or name in ("substitutions", "insertions", "deletions")
    }


def _print(report: Report, lists: dict[str, list[dict[str, Any]]]) -> None:
    from rich import box
    from rich.table import Column, Table

    from scribeindex.cli.terminal import new_console, plain

    console, outputs = new_console(), {document.id: document.delivered.text for document in report.documents}
    summary = f"Word errors: {report.figures['words']['errors']}"
    if (alike := report.figures.get("sound_alike")) and alike["total"]:
        summary += f". Of these, {alike['errors']} sound alike ({100 * alike['share']:.1f} %)"
    console.print(plain(f"{summary}.", "bold"))

    def line_and_column(place: dict[str, Any]) -> str:
        text, start = outputs[place["id"]], place["start"]
        line, column = text.count("\n", 0, start) + 1, start - text.rfind("\n", 0, start)
        return f"{place['id']}:{line}:{column}"

    for name, found in lists.items():
        console.print()
        console.print(plain(_TITLES[name] if found else f"{_TITLES[name]}: none", "bold"))
        columns = (Column(title, overflow="fold") for title in ("reference", "output", "places"))
        table = Table(Column("count", justify="right"), *columns, box=box.SIMPLE_HEAD, pad_edge=False, show_edge=False)
        for each in found:
            places = list(map(line_and_column, each["places"][:_PLACES_SHOWN]))
            if each["count"] > _PLACES_SHOWN:
                places.append("…")
            cells = plain(each["reference"], "red"), plain(each["output"], "green"), plain(" ".join(places), "dim")
            table.add_row(str(each["count"]), *cells)
        if found:
            console.print(table)
