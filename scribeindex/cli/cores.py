"""`score` for large inputs: the references are shared out, each with all of its outputs."""

from collections.abc import Mapping
from functools import partial

from scribeindex.api import Job
from scribeindex.cli.common import progress
from scribeindex.executor import open_pool
from scribeindex.model import Form
from scribeindex.results.recipe import Recipe, scorer_here
from scribeindex.results.rows import Row, Scored, score_rows

_BATCHES_PER_WORKER = 12


def score_on_all_cores(job: Job, rows: list[Row], explain: bool, jobs: int | None) -> list[list[Scored]]:
    """Without `explain`, findings are left until a document is asked for them."""
    scorer, scored = job.scorer, list[list[Scored]]()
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
    scorer.adopt(counters for row in scored for counters, _ in row)
    return scored


def _score(
    recipe: Recipe, versions: Mapping[str, str], form: Form, explain: bool, batch: list[Row]
) -> tuple[list[list[Scored]], dict[str, str]]:
    scorer = scorer_here(recipe, versions)
    return score_rows(scorer, form, batch, explain), scorer.broken
