"""`score` for large inputs: the references are shared out, each with all of its outputs."""

from collections.abc import Mapping, Sequence
from functools import partial

from scribeindex.api import Job
from scribeindex.cli.common import progress
from scribeindex.corpus.reference import Reference
from scribeindex.executor import open_pool
from scribeindex.metrics.pair import Pair, Source
from scribeindex.model import Counters, Document, Finding, Form, Timing
from scribeindex.results.recipe import Recipe, scorer_here
from scribeindex.results.report import DocumentReport, Report
from scribeindex.results.scoring import fewer_collections

_BATCHES_PER_WORKER = 12
_Batch = list[tuple[Reference, list[tuple[str, Sequence[Timing]]]]]
_Scored = tuple[Counters, dict[str, list[Finding]] | None]


def score_on_all_cores(
    job: Job, columns: Sequence[Sequence[Document]], explain: bool, jobs: int | None
) -> list[Report]:
    """Without `explain`, findings are left until a document is asked for them."""
    scorer, scored = job.scorer, list[_Scored]()
    rows = [
        (source.reference, [(each.text, each.times) for each in row])
        for source, *row in zip(job.sources, *columns, strict=True)
    ]
    with open_pool(jobs) as pool:
        pool.seconds_alone = 0
        size = len(rows) // (_BATCHES_PER_WORKER * pool.size) + 1
        batches = [rows[start : start + size] for start in range(0, len(rows), size)]
        with progress("Scoring", len(batches)) as step:
            for _, (results, broken) in pool.map(
                partial(_score, job.recipe, scorer.versions, job.form, explain), batches
            ):
                scored += results
                for metric, cause in broken.items():
                    scorer.drop(metric, cause)
                step()
    scorer.adopt(counters for counters, _ in scored)
    reports = []
    for place, column in enumerate(columns):
        documents = []
        for source, output, (counters, findings) in zip(
            job.sources, column, scored[place :: len(columns)], strict=True
        ):
            documents.append(DocumentReport(scorer, Pair(source, output.text, job.form, output.times), counters))
            if findings is not None:
                documents[-1].findings = {name: found for name, found in findings.items() if name in scorer.versions}
        reports.append(Report(scorer, job.track, job.form, documents))
    return reports


@fewer_collections()
def _score(
    recipe: Recipe, versions: Mapping[str, str], form: Form, explain: bool, batch: _Batch
) -> tuple[list[_Scored], dict[str, str]]:
    scorer, scored = scorer_here(recipe, versions), list[_Scored]()
    for reference, outputs in batch:
        source = Source(reference, scorer.setting)
        for text, times in outputs:
            pair = Pair(source, text, form, times)
            scored.append((scorer.count(pair), scorer.explain(pair) if explain else None))
    return scored, scorer.broken
