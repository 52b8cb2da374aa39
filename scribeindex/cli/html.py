"""`score --html`: the files that were named, as a corpus that exists only in memory."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from scribeindex.api import Job
from scribeindex.cli.common import tracked
from scribeindex.corpus.contents import Contents
from scribeindex.corpus.manifest import Manifest, Recording
from scribeindex.corpus.runs import Configuration, Output, Run
from scribeindex.corpus.verdicts import Verdicts
from scribeindex.corpus.workspace import Corpus
from scribeindex.executor import open_pool
from scribeindex.model import Document
from scribeindex.registry import Registry
from scribeindex.results.cache import Cache
from scribeindex.results.crew import Crew
from scribeindex.site.language import LANGUAGES
from scribeindex.site.report import html_report
from scribeindex.storage import write_atomically


def write_report(
    file: Path,
    code: str | None,
    job: Job,
    reference: Path,
    outputs: Sequence[tuple[Path, list[Document]]],
    registry: Registry,
    jobs: int | None,
) -> None:
    setting, references = job.scorer.setting, list(job.references)
    # An id needs no check here: it never becomes a file's name.
    recordings = [Recording.model_construct(id=each.id, duration_seconds=each.duration_seconds) for each in references]
    described: dict[str, Any] = {
        "title": reference.resolve().name,
        "version": "–",
        "track": job.track,
        "language": setting.language or "und",
    }
    corpus = Corpus(Path(reference.resolve().name), Manifest.model_construct(**described, recordings=recordings))
    runs: list[Run] = []
    stored = {}
    for name, (_, documents) in zip(_names([path for path, _ in outputs]), outputs, strict=True):
        about = {"form": job.form, "signal_path": "unknown", "repeats": 1, "origin": "imported"}
        runs.append(Run(Path(f"{len(runs) + 1}"), Configuration(title=name, engine=name, **about)))
        stored[runs[-1].name] = [[Output.completed("output", 1, each.text, times=each.times)] for each in documents]
    code = code or (setting.language if setting.language in LANGUAGES else "en")
    with open_pool(jobs) as pool:
        page = html_report(
            Contents(corpus, references, runs, stored, Verdicts()),
            job.recipe,
            registry,
            Crew(pool, Cache(), tracked),
            code,
        )
    write_atomically(file, page)


def _names(paths: list[Path]) -> list[str]:
    """As few of each path's last parts as tell them apart. The rest is nobody's business."""
    parts = [path.resolve().parts for path in paths]
    length = next(
        size for size in range(1, 1 + max(map(len, parts))) if len({each[-size:] for each in parts}) == len(set(parts))
    )
    return ["/".join(each[-length:]) for each in parts]
