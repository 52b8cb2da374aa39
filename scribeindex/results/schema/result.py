"""`result.json`: one system's figures on a corpus."""

from typing import Any

from scribeindex.model import Form
from scribeindex.results.schema.base import Figures, File, Interval, SchemaRecord, Table


class PriceJson(SchemaRecord):
    per_audio_hour: float
    currency: str
    """An ISO 4217 code, such as EUR."""
    as_of: str
    """The day on which the price held, as YYYY-MM-DD."""


class ConfigurationJson(SchemaRecord):
    """How a run was made, as far as that may be published."""

    title: str
    engine: str
    form: Form
    signal_path: str
    repeats: int
    origin: str
    settings: dict[str, Any]
    versions: dict[str, str]
    category: str
    source_run: str | None
    price: PriceJson | None = None
    """As stated by whoever made the run, and not checked. Null is unknown."""


class Runs(SchemaRecord):
    """How many outputs were due, and how many were delivered."""

    recordings: int
    total: int
    completed: int
    completion: float | None


class Stratum(SchemaRecord):
    """The headline figures of one group of recordings, such as a specialty."""

    stratum: str
    value: str
    recordings: int
    completed: int
    values: dict[str, float | None]
    intervals: dict[str, Interval]


class Latency(SchemaRecord):
    """The waiting time for an output."""

    outputs: int
    seconds: dict[str, float]
    """By percentile."""
    audio_seconds: list[float] | None
    """The shortest, median and longest recording."""


class Repeats(SchemaRecord):
    """One figure in each repeat. `spread` is the largest less the smallest."""

    values: list[float | None]
    spread: float | None


class Aborted(SchemaRecord):
    """A repeat of a recording for which nothing was delivered."""

    recording: int
    repeat: int
    cause: str


class Copies(SchemaRecord):
    """How many of the completed outputs have exactly the words of their reference."""

    outputs: int
    total: int
    flagged: bool
    """So many do that the run may be the references themselves."""


class AbortedAsEmpty(SchemaRecord):
    """A result with each aborted run counted as an empty output. Its place, rank and verdicts rest on this."""

    figures: Figures
    score: dict[str, float] | None
    score_range: tuple[float, float] | None
    intervals: dict[str, Interval]
    counters: Table
    """A row for each aborted run."""


class ResultSummary(File):
    """A result without the tables that grow with every output."""

    protocol: str | None = None
    corpus_version: str | None = None
    configuration: ConfigurationJson
    signature: str
    outputs_hash: str | None = None
    copies: Copies | None = None
    runs: Runs
    figures: Figures
    score: dict[str, float] | None
    score_range: tuple[float, float] | None = None
    """From all undecided cases being wrong to all being right. For F1 that is `figures.facts.f1_range`."""
    intervals: dict[str, Interval]
    headlines: list[str]
    repeats: dict[str, Repeats]
    strata: list[Stratum]
    latency: Latency | None
    aborted: list[Aborted]
    aborted_as_empty: AbortedAsEmpty | None = None
    """Only where some runs were aborted and others completed."""
    speakers: list[dict[str, Any]] | None = None
    """sclite's sys table, in percent."""


class Result(ResultSummary):
    """corpora/*/results/*/result.json"""

    counters: Table
    """A row for each completed output. Every figure follows from these."""
    red_lines: Table | None = None
    """`from` and `to` are shares of the reference's length. `set_aside` says why one is charged to none."""
