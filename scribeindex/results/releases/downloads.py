"""What a release offers beside its JSON: tables for spreadsheets, and the schema."""

import csv
import json
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Any

from pydantic.json_schema import GenerateJsonSchema

from scribeindex.results import schema
from scribeindex.results.layout import into
from scribeindex.results.published import PublishedCorpus, PublishedRelease, RankedResult, as_ranked, look_up, value_of
from scribeindex.storage import json_text

# A spreadsheet runs a cell that starts like this. One that splits at semicolons or tabs finds further starts.
_FORMULA = re.compile(r"""(^|[;\t\r\n])(?=[\s"]*[-=+@＝＋－＠])""")
_RESULT_COLUMNS = "corpus track language system title form signal_path best_rank worst_rank measure value low high"
# Each row says what it was measured by, since rows are copied into other sheets one by one.
_PROVENANCE_COLUMNS = ["protocol", "corpus_version", "configuration"]


def write_downloads(release: PublishedRelease, schemas: Mapping[str, bytes] | None = None) -> None:
    """Write a release's CSV files and its JSON Schema. `schemas` replaces this version's schema files."""
    put = into(release.folder)
    rows = (row for each in release.corpora for row in _results(each))
    _write_csv(release.folder / "results.csv", [[*_RESULT_COLUMNS.split(), *_PROVENANCE_COLUMNS], *rows])
    for corpus in release.corpora:
        _write_csv(corpus.folder / "counters.csv", _counters(corpus))
    for name, content in (schemas or _schemas()).items():
        put(f"schema/{name}", content)


class _PublishedNames(GenerateJsonSchema):
    """Names the entries of "$defs" as `schema.published_name` does."""

    def normalize_name(self, name: str) -> str:
        return super().normalize_name(name).removesuffix("Json")


@cache
def _schemas() -> dict[str, bytes]:
    dialect = {"$schema": "https://json-schema.org/draft/2020-12/schema"}
    return {
        f"{name}.schema.json": json_text(dialect | model.model_json_schema(schema_generator=_PublishedNames)).encode()
        for name, model in schema.FILES.items()
    }


def _provenance(corpus: PublishedCorpus, result: RankedResult) -> list[str]:
    stated = result.configuration.model_dump(exclude={"title", "form", "signal_path"})
    configuration = {name: value for name, value in stated.items() if value}
    return [corpus.data.protocol, corpus.data.version, json.dumps(configuration, ensure_ascii=False)]


def _results(corpus: PublishedCorpus) -> Iterator[list[Any]]:
    about = [corpus.data.name, corpus.data.track.name, corpus.data.language]
    for result in corpus.results:
        system = [result.name, result.configuration.title, result.configuration.form, result.configuration.signal_path]
        start = [*about, *system, *(result.rank or (None, None))]
        provenance = _provenance(corpus, result)
        for measure, interval in result.intervals.items():
            yield [*start, measure, value_of(result, measure), *(interval or (None, None)), *provenance]
        for measure, interval in result.aborted_as_empty.intervals.items() if result.aborted_as_empty else ():
            value = value_of(as_ranked(result), measure)
            yield [*start, f"aborted_as_empty.{measure}", value, *(interval or (None, None)), *provenance]
        for counter in result.columns[2:]:
            yield [*start, counter, look_up(result.figures, counter), None, None, *provenance]


def _counters(corpus: PublishedCorpus) -> Iterator[list[Any]]:
    columns = max((result.columns for result in corpus.results), key=len, default=["recording"])
    unchecked = [place for place, name in enumerate(columns) if name in corpus.data.unchecked]
    yield ["system", "id", *columns, "form", "signal_path", *_PROVENANCE_COLUMNS]
    for result in corpus.results:
        about = [result.configuration.form, result.configuration.signal_path, *_provenance(corpus, result)]
        for row in corpus.whole_result(result.name).counters.rows:
            for place in unchecked:
                row[place] = None
            yield [result.name, corpus.data.recordings[row[0] - 1].id, *row, *about]


def _write_csv(path: Path, rows: Iterable[Sequence[Any]]) -> None:
    # A file that is there may be a link, and writing to it would change the original.
    path.unlink(missing_ok=True)
    # Without the byte order mark, Excel does not read it as UTF-8.
    with path.open("w", encoding="utf-8-sig", newline="") as file:
        as_text = ([_FORMULA.sub(r"\1'", cell) if isinstance(cell, str) else cell for cell in row] for row in rows)
        csv.writer(file).writerows(as_text)
