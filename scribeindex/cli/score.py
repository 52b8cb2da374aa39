from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from scribeindex.api import DEFAULT_TRACK, Job
from scribeindex.cli.common import FORM, PATH, jobs_option, load_plugins, print_json, say, tracked
from scribeindex.corpus.reference import read_references
from scribeindex.errors import InputError, Problems, listing
from scribeindex.formats.folders import as_output, pair_up, read_documents
from scribeindex.languages import language_code
from scribeindex.model import Document, Form
from scribeindex.registry import Registry
from scribeindex.results.cached_executor import CachedExecutor
from scribeindex.results.report import Report
from scribeindex.results.scoring import why_not_scored

if TYPE_CHECKING:
    from scribeindex.results.comparison import Comparison

# Below this, other processes would cost more than they save.
_CHARACTERS_FOR_ONE_CORE = 200_000


@click.command()
@click.argument("reference", metavar="REF", type=PATH)
@click.argument("outputs", metavar="HYP...", nargs=-1, required=True, type=PATH)
@click.option("--language", metavar="CODE", help="Such as de or en. Facts need it, unless REF states it.")
@click.option("--track", default=DEFAULT_TRACK, show_default=True, metavar="NAME")
@click.option("--form", type=FORM, help="Whether an AI edited the wording.  [default: verbatim; edited for a scribe]")
@click.option("--profile", metavar="NAME", help="How words are unified.  [default: by track and language]")
@click.option("--metrics", metavar="A,B", help="[default: all that apply]")
@click.option("--protocol", type=PATH, help="A protocol file with other values.")
@click.option("--show", default=3, show_default=True, type=click.IntRange(0), help="How many recordings to show.")
@click.option("--intervals", is_flag=True, help="Add intervals to the JSON.")
@click.option("--json", "as_json", is_flag=True, help="Print JSON, with every recording and finding.")
@click.option("--html", type=PATH, metavar="FILE", help="Write a report with every finding, in one file.")
@click.option("--html-language", type=click.Choice(["de", "en"]), help="The report's.  [default: that of the texts]")
@jobs_option
def score(
    reference: Path,
    outputs: tuple[Path, ...],
    language: str | None,
    track: str,
    form: Form | None,
    profile: str | None,
    metrics: str | None,
    protocol: Path | None,
    show: int,
    intervals: bool,
    as_json: bool,
    html: Path | None,
    html_language: str | None,
    jobs: int | None,
) -> None:
    """Score each HYP against REF. Both are files, or folders whose files pair up by name."""
    if html and (html.suffix.lower() not in (".html", ".htm") or html.is_dir()):
        raise InputError("--html takes the name of the report, which must end in .html", html)
    registry = load_plugins()
    language = language_code(language) if language else None
    documents = read_documents(reference, registry, say)
    problems, texts = Problems(), []
    with problems.gather():
        references = read_references(documents, language)
    for path in outputs:
        with problems.gather():
            texts.append(read_outputs(reference, documents, path, registry))
    problems.raise_if_any()

    wanted = None if metrics is None else [name.strip().lower() for name in metrics.split(",") if name.strip()]
    if wanted == []:
        raise InputError("--metrics names no metric")
    job = Job(
        references,
        registry,
        language=language,
        track=track,
        form=form,
        profile=profile,
        metrics=wanted,
        protocol=protocol,
    )
    if job.scorer.not_scored:
        say(f"Not scored: {listing(job.scorer.not_scored)}. Each {why_not_scored(job.scorer.setting.language)}.")
    names = [str(path) for path in outputs]
    systems = [job.system(column, name) for column, name in zip(texts, names, strict=True)]
    characters = sum(len(each.text) for column in texts for each in column)
    with _executor(characters, jobs) as executor:
        if html:
            from scribeindex.cli.html import write_report

            scored = write_report(html, html_language, job, reference, systems, executor, keep_findings=as_json)
            say(f"Wrote {html}. It quotes the texts, and so may hold patient data.")
            if not as_json:
                return
            reports = job.reports(systems, scored, findings=True)
        else:
            # A terminal shows the findings of a few documents, which are quicker made anew than sent by workers.
            reports = job.score_systems(systems, executor, findings=as_json or not executor.pool)
    measure, comparisons = _compare(reports)
    if not as_json:
        from scribeindex.cli.terminal import print_reports

        print_reports(names, reports, measure, comparisons, show)
        return
    results = [report.to_dict() | ({"intervals": report.intervals} if intervals else {}) for report in reports]
    for index, result in enumerate(results if len(results) > 1 else ()):
        result |= {"output": names[index], "comparisons": _comparisons_of(index, names, measure, comparisons)}
    print_json(results if len(results) > 1 else results[0])


@contextmanager
def _executor(characters: int, jobs: int | None) -> Iterator[CachedExecutor]:
    if jobs == 1 or characters <= _CHARACTERS_FOR_ONE_CORE:
        yield CachedExecutor(tracked=tracked)
        return
    from scribeindex.executor import open_pool

    with open_pool(jobs) as pool:
        pool.seconds_alone = 0
        yield CachedExecutor(pool, tracked=tracked)


def read_outputs(reference: Path, references: list[Document], path: Path, registry: Registry) -> list[Document]:
    outputs = read_documents(path, registry, say)
    both = (*references, *outputs)
    # Two single files are a pair, whatever their names.
    if not (reference.is_dir() or path.is_dir()) and len(both) == 2 and any(each.line is None for each in both):
        return [as_output(outputs[0])]
    return pair_up(references, outputs, path)


def _compare(reports: Sequence[Report]) -> tuple[str | None, list["Comparison"]]:
    """By what the track ranks; where that was not scored, by the first rate that was."""
    ranked_by = reports[0].scorer.setting.track.ranked_by
    if len(reports) < 2 or not ranked_by:
        return None, []
    from scribeindex.results.comparison import compare_all

    tallies = [report.tally for report in reports]
    for measure in (ranked_by, "facts.f1", *reports[0].scorer.rates):
        if all(tally.value(measure) is not None for tally in tallies):
            return measure, compare_all(tallies, measure)
    return None, []


def _comparisons_of(index: int, names: list[str], measure: str | None, comparisons: list["Comparison"]) -> list[Any]:
    return [
        {
            "with": names[each.first + each.second - index],
            "measure": measure,
            "recordings": each.recordings,
            "difference": each.difference and (each.difference if each.first == index else -each.difference),
            "p_value": each.p_value,
            "differs": each.better is not None,
        }
        for each in comparisons
        if index in (each.first, each.second)
    ]
