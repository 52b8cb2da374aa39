"""Scoring texts and files, for Python programs and the command line."""

from collections.abc import Iterable, Sequence
from functools import cache, cached_property
from os import PathLike
from pathlib import Path
from warnings import warn

from scribeindex.corpus.protocol import check_form, read_protocol
from scribeindex.corpus.reference import Reference, plain_reference
from scribeindex.errors import InputError, listing, unknown
from scribeindex.languages import language_code
from scribeindex.metrics.pair import Pair, Source
from scribeindex.model import FORMS, Document, Form
from scribeindex.registry import Registry
from scribeindex.results.recipe import Recipe
from scribeindex.results.report import DocumentReport, Report
from scribeindex.results.rows import Row, Scored, score_rows
from scribeindex.text.profiles import language_of_profile
from scribeindex.text.rates import Texts, paired_texts

DEFAULT_TRACK = "medical-dictation"


class Job:
    """References, against which any number of systems can be scored."""

    def __init__(
        self,
        references: Sequence[Reference],
        registry: Registry,
        *,
        language: str | None = None,
        track: str = DEFAULT_TRACK,
        form: Form | None = None,
        profile: str | None = None,
        metrics: Sequence[str] | None = None,
        protocol: Path | None = None,
    ) -> None:
        rules = read_protocol(protocol)
        self.track = track.strip().lower()
        chosen = rules.track(self.track)
        self.form = form or chosen.forms[0]
        if self.form not in FORMS:
            raise InputError(unknown("form", self.form, FORMS))
        check_form(chosen, self.form)
        languages = sorted({reference.language for reference in references if reference.language})
        if len(languages) > 1:
            raise InputError(f"the references are in several languages ({listing(languages)}); score each apart")
        language = language or next(iter(languages), None) or language_of_profile(profile or chosen.profile)
        wanted = None if metrics is None else tuple(metrics)
        self.recipe = Recipe(rules, self.track, language, profile=profile, metrics=wanted)
        self.scorer = self.recipe.scorer(registry)
        self.references = references

    @cached_property
    def sources(self) -> list[Source]:
        return [Source(reference, self.scorer.setting) for reference in self.references]

    def score(self, outputs: Iterable[str | Document]) -> Report:
        rows = self.rows([outputs])
        # Word errors are quickly found again when they are asked for. The other findings are not.
        explain = any(metric.explain for metric in self.scorer.metrics if metric.name != "words")
        return self.reports(rows, score_rows(self.scorer, self.form, rows, explain))[0]

    def rows(self, systems: Sequence[Iterable[str | Document]]) -> list[Row]:
        return [
            (reference, [(each, ()) if isinstance(each, str) else (each.text, each.times) for each in outputs])
            for reference, *outputs in zip(self.references, *systems, strict=True)
        ]

    def reports(self, rows: Sequence[Row], scored: Sequence[Sequence[Scored]]) -> list[Report]:
        """One for each system."""
        scorer, metrics, documents = self.scorer, self.scorer.versions, list[list[DocumentReport]]()
        for (reference, outputs), results in zip(rows, scored, strict=True):
            source = Source(reference, scorer.setting)
            documents.append([])
            for (text, times), (counters, findings) in zip(outputs, results, strict=True):
                documents[-1].append(document := DocumentReport(scorer, Pair(source, text, self.form, times), counters))
                if findings is not None:
                    # A plugin's metric may have broken on a later document.
                    document.findings = {name: found for name, found in findings.items() if name in metrics}
        return [Report(scorer, self.track, self.form, list(column)) for column in zip(*documents, strict=True)]


@cache
def _registry() -> Registry:
    return Registry(on_failure=lambda message: warn(message, RuntimeWarning, stacklevel=1))


def score(
    references: Texts,
    outputs: Texts,
    *,
    language: str | None = None,
    track: str = DEFAULT_TRACK,
    form: Form | None = None,
    profile: str | None = None,
    metrics: Sequence[str] | None = None,
    protocol: str | PathLike[str] | None = None,
) -> Report:
    """Score outputs against plain references. Each side is a string or a list of strings; ids count from "1"."""
    texts, delivered = paired_texts(references, outputs)
    if not texts:
        raise InputError("there is nothing to score: both lists are empty")
    language = language_code(language) if language else None
    job = Job(
        [plain_reference(str(number), text, language) for number, text in enumerate(texts, 1)],
        _registry(),
        language=language,
        track=track,
        form=form,
        profile=profile,
        metrics=[metrics] if isinstance(metrics, str) else metrics,
        protocol=Path(protocol) if protocol else None,
    )
    return job.score(delivered)
