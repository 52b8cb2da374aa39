"""What moved between two releases, and which of protocol, corpus, runs, verdicts and rules changed."""

from dataclasses import dataclass
from typing import Any, Literal

from scribeindex.results.published import PublishedCorpus, PublishedRelease, RankedResult, flatten, value_of

Cause = Literal["added", "removed", "corpus", "runs", "verdicts", "scoring"]
RunChange = Literal["same", "changed", "added", "removed"]
_CAUSES: dict[Cause, str] = {
    "added": "the corpus {} was added",
    "removed": "the corpus {} is left out",
    "corpus": "the corpus {} changed",
    "runs": "the runs on {} changed",
    "verdicts": "the verdicts on {} changed",
    "scoring": "ScribeIndex or a plugin scores {} by other rules",
}


@dataclass(frozen=True)
class ValueChange:
    """A value of the protocol that differs."""

    key: str
    old: Any
    new: Any


@dataclass(frozen=True)
class ResultChange:
    """One result in both releases. Ranks and figures are pairs of the old and the new."""

    name: str
    title: str
    run: RunChange
    moved: bool
    rank: list[tuple[int, int] | None]
    figures: dict[str, list[float | None]]


@dataclass(frozen=True)
class CorpusChange:
    """What changed in one corpus, and how its results moved."""

    name: str
    changed: list[Cause]
    results: list[ResultChange]

    @property
    def causes(self) -> list[str]:
        return [_CAUSES[cause].format(self.name) for cause in self.changed]


@dataclass(frozen=True)
class ReleaseChanges:
    """All differences between two releases."""

    old: str
    new: str
    protocol: list[ValueChange]
    corpora: list[CorpusChange]

    @property
    def causes(self) -> list[str]:
        of_corpora = [cause for corpus in self.corpora for cause in corpus.causes]
        return ["the protocol changed", *of_corpora] if self.protocol else of_corpora


def changes(old: PublishedRelease, new: PublishedRelease) -> ReleaseChanges:
    """Compare two releases: their protocols, and each corpus."""
    before, after = flatten(old.protocol), flatten(new.protocol)
    values = [ValueChange(key, before.get(key), after.get(key)) for key in before | after if key != "label"]
    old_corpora, new_corpora = ({corpus.data.name: corpus for corpus in release.corpora} for release in (old, new))
    corpora = [
        corpus_change(old_corpora[name], new_corpora[name])
        if name in old_corpora and name in new_corpora
        else CorpusChange(name, ["added" if name in new_corpora else "removed"], [])
        for name in new_corpora | old_corpora
    ]
    return ReleaseChanges(old.name, new.name, [value for value in values if value.old != value.new], corpora)


def corpus_change(old: PublishedCorpus, new: PublishedCorpus) -> CorpusChange:
    """Compare one corpus in two releases."""
    before, after = ({result.name: result for result in corpus.results} for corpus in (old, new))
    results = [_result_change(before.get(name), after.get(name)) for name in after | before]
    sources = [(each.version, each.language, each.track.name, len(each.recordings)) for each in (old.data, new.data)]
    changed: dict[Cause, bool] = {
        "corpus": sources[0] != sources[1] or _hashes_differ(old.data.content_hash, new.data.content_hash),
        "runs": any(result.run != "same" for result in results),
        "verdicts": _hashes_differ(old.data.verdicts_hash, new.data.verdicts_hash),
        "scoring": _rules_differ(old, new),
    }
    return CorpusChange(new.data.name, [cause for cause, did in changed.items() if did], results)


def _hashes_differ(old: str | None, new: str | None) -> bool:
    """Older releases have no hashes, and so cannot tell."""
    return bool(old and new) and old != new


def _rules_differ(old: PublishedCorpus, new: PublishedCorpus) -> bool:
    before, after = ({metric.name: metric.version for metric in corpus.data.metrics} for corpus in (old, new))
    # Another protocol may ask for other metrics. That is no change of the rules.
    is_same_track = old.data.protocol == new.data.protocol and old.data.track == new.data.track
    compared = before.keys() | after.keys() if is_same_track else before.keys() & after.keys()
    return old.data.scored_by != new.data.scored_by or any(before.get(name) != after.get(name) for name in compared)


def _result_change(old: RankedResult | None, new: RankedResult | None) -> ResultChange:
    either = new or old
    assert either
    measures = [*either.headlines, "severity.severe"] if "severity" in either.figures else either.headlines
    figures = {measure: [value_of(side, measure) if side else None for side in (old, new)] for measure in measures}
    ranks = [side.rank if side else None for side in (old, new)]
    moved = ranks[0] != ranks[1] or any(before != after for before, after in figures.values())
    return ResultChange(either.name, either.configuration.title, _run_change(old, new), moved, ranks, figures)


def _run_change(old: RankedResult | None, new: RankedResult | None) -> RunChange:
    if not (old and new):
        return "added" if new else "removed"
    before, after = ((result.configuration.settings, result.configuration.form) for result in (old, new))
    return "changed" if before != after or _hashes_differ(old.outputs_hash, new.outputs_hash) else "same"
