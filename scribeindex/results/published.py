"""A release as its JSON has it. Pages, downloads and comparisons are made from this, and from nothing else."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from pathlib import Path
from typing import Any, Self, TypeVar

from scribeindex.model import Rate
from scribeindex.results import schema
from scribeindex.results.layout import FROZEN_FILE, RELEASE_FILE, Get, corpus_folders, reference_file, result_file

# Only this version could freeze a release without recording itself.
_FIRST_TO_FREEZE = {"version": "0.2.0", "commit": "da16f166a1a3e92defeeb55aa3570629f72b26b9"}


class RankedResult(schema.ResultSummary, schema.Ranked):
    """A result with its place on the leaderboard. `PublishedCorpus.whole_result` reads its rows."""

    # Of its table of counters.
    columns: list[str]


def look_up(tree: Any, path: str) -> Any:
    """The value at a path such as "facts.f1" in nested dicts, or None."""
    for step in path.split("."):
        tree = tree.get(step) if isinstance(tree, dict) else None
    return tree


def flatten(tree: dict[str, Any], prefix: str = "") -> dict[str, Any]:
    """Turn nested dicts into one dict with keys such as "facts.f1"."""
    flat: dict[str, Any] = {}
    for name, value in tree.items():
        flat |= flatten(value, f"{prefix}{name}.") if isinstance(value, dict) else {prefix + name: value}
    return flat


def value_of(result: schema.ResultSummary, measure: str) -> float | None:
    """A result's value of "score", of a rate such as "facts.f1", or of a counter."""
    if measure == "score":
        return result.score["total"] if result.score else None
    if measure == "runs.completion":
        return result.runs.completion
    value: float | None = look_up(result.figures, measure)
    return value


def undecided_range(result: schema.ResultSummary, measure: str) -> Sequence[float] | None:
    """What undecided cases leave open of the score or of a rate. None where there are none, or it has no range."""
    if not look_up(result.figures, "facts.undecided"):
        return None
    return result.score_range if measure == "score" else look_up(result.figures, f"{measure}_range")


_Result = TypeVar("_Result", bound=schema.ResultSummary)


def as_ranked(result: _Result) -> _Result:
    """A copy of a result with the figures that its rank rests on, which count an aborted run as an empty output."""
    if not (ranked := result.aborted_as_empty):
        return result
    return result.model_copy(update={name: value for name, value in ranked if name != "counters"})


def rows_of(table: schema.Table | None) -> Iterator[dict[str, Any]]:
    """A table's rows as dicts."""
    return (dict(zip(table.columns, row, strict=True)) for row in table.rows) if table else iter(())


def _read(folder: Path, name: str) -> bytes:
    return (folder / name).read_bytes()


@dataclass
class PublishedCorpus:
    """One corpus of a release. Its files are read when they are first needed."""

    folder: Path
    get: Get

    @classmethod
    def open(cls, folder: Path) -> Self:
        return cls(folder, partial(_read, folder))

    @cached_property
    def data(self) -> schema.CorpusJson:
        return schema.checked(schema.CorpusJson, self.get("corpus.json"), self.folder / "corpus.json")

    @property
    def source_name(self) -> str:
        """Its folder under data/."""
        return self.data.source or self.data.name

    @property
    def is_withdrawn(self) -> bool:
        return all(recording.withdrawn for recording in self.data.recordings)

    @cached_property
    def results(self) -> list[RankedResult]:
        """In the leaderboard's order."""
        return [self._ranked(entry) for entry in self.data.results]

    def _ranked(self, entry: schema.Ranked) -> RankedResult:
        whole = self.whole_result(entry.name)
        summary = {key: value for key, value in whole if key not in ("counters", "red_lines")}
        return RankedResult.model_validate(summary | dict(entry) | {"columns": whole.counters.columns})

    def whole_result(self, name: str) -> schema.Result:
        """A result with a row for each output. It is not kept, since all results together may not fit in memory."""
        return schema.checked(schema.Result, self.get(result_file(name)), self.folder / result_file(name))

    @cached_property
    def references(self) -> dict[str, schema.ReferenceJson]:
        """By page, where the words are published."""
        files = {each.page: reference_file(each.page) for each in self.data.recordings if each.page}
        return {
            page: schema.checked(schema.ReferenceJson, self.get(file), self.folder / file)
            for page, file in files.items()
        }

    @cached_property
    def rates(self) -> dict[str, Rate]:
        """The rates by key, without those that only give the ends of a range."""
        return {
            f"{metric.name}.{rate.name}": Rate(**rate.model_dump(include=set(schema.RateJson.model_fields))).under(
                metric.name
            )
            for metric in self.data.metrics
            for rate in metric.rates
            if not any(rate.name in ends for ends in metric.ranges.values())
        }


@dataclass
class PublishedRelease:
    """One release's folder. Its files are read when they are first needed."""

    folder: Path
    # Laid out like `folder`, with the words of those corpora that the release itself holds as figures only.
    words_folder: Path | None = None

    def with_words(self, folder: Path) -> "PublishedRelease":
        return PublishedRelease(self.folder, folder) if folder.is_dir() else self

    @property
    def name(self) -> str:
        return self.folder.name

    @cached_property
    def _about(self) -> schema.Release:
        return schema.read(schema.Release, self.folder / RELEASE_FILE)

    @property
    def protocol(self) -> dict[str, Any]:
        """Its values, in the shape that they had when the release was made."""
        return self._about.protocol

    @property
    def made_by(self) -> schema.Provenance | None:
        if self.frozen and not self._about.made_by:
            return schema.Provenance.model_validate(_FIRST_TO_FREEZE)
        return self._about.made_by

    @property
    def is_of_first_version(self) -> bool:
        """Only releases of version 0.2.0 do not say what made them."""
        return not self._about.made_by

    @cached_property
    def frozen(self) -> schema.Frozen | None:
        path = self.folder / FROZEN_FILE
        return schema.read(schema.Frozen, path) if path.is_file() else None

    @cached_property
    def corpora(self) -> list[PublishedCorpus]:
        """In the order of the protocol's tracks."""
        tracks = {name: place for place, name in enumerate(self.protocol["tracks"])}
        with_words = {folder.name: folder for folder in corpus_folders(self.words_folder or self.folder)}
        corpora = [PublishedCorpus.open(with_words.get(folder.name, folder)) for folder in corpus_folders(self.folder)]
        return sorted(corpora, key=lambda corpus: tracks.get(corpus.data.track.name, len(tracks)))
