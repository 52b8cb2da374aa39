"""The JSON of a release. These records give the published schema.

Frozen releases are read by them for good, so a new field needs a default. A record's name ends in "Json" where the
scoring code has a class of the same name. The published schema has it without that ending.
"""

from scribeindex.results.schema.base import File, Table, checked, published_name, read
from scribeindex.results.schema.corpus import (
    CorpusJson,
    Experts,
    Flaw,
    Floor,
    MetricJson,
    MissedByAll,
    Ranked,
    RatedFigure,
    RateJson,
    RecordingJson,
    Reweighted,
    Safety,
    SafetyRank,
    TrackJson,
)
from scribeindex.results.schema.evidence import (
    EvidenceJson,
    FindingJson,
    InstructionOutcome,
    OutputJson,
    ReferenceJson,
    SetAside,
    SharedLine,
)
from scribeindex.results.schema.release import Frozen, Provenance, Release
from scribeindex.results.schema.result import (
    Aborted,
    AbortedAsEmpty,
    ConfigurationJson,
    Copies,
    Latency,
    PriceJson,
    Repeats,
    Result,
    ResultSummary,
    Runs,
    Stratum,
)

__all__ = [
    "FILES",
    "Aborted",
    "AbortedAsEmpty",
    "ConfigurationJson",
    "Copies",
    "CorpusJson",
    "EvidenceJson",
    "Experts",
    "File",
    "FindingJson",
    "Flaw",
    "Floor",
    "Frozen",
    "InstructionOutcome",
    "Latency",
    "MetricJson",
    "MissedByAll",
    "OutputJson",
    "PriceJson",
    "Provenance",
    "Ranked",
    "RateJson",
    "RatedFigure",
    "RecordingJson",
    "ReferenceJson",
    "Release",
    "Repeats",
    "Result",
    "ResultSummary",
    "Reweighted",
    "Runs",
    "Safety",
    "SafetyRank",
    "SetAside",
    "SharedLine",
    "Stratum",
    "Table",
    "TrackJson",
    "checked",
    "published_name",
    "read",
]

FILES: dict[str, type[File]] = {
    published_name(model).lower(): model for model in (Release, Frozen, CorpusJson, Result, EvidenceJson, ReferenceJson)
}
