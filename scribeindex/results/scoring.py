"""Applies a track's metrics to pairs, and turns counters into figures."""

import gc
import math
from collections.abc import Callable, Collection, Container, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import lru_cache
from itertools import chain, groupby
from operator import itemgetter
from typing import TYPE_CHECKING, Any, TypeVar

from scribeindex.corpus.protocol import Protocol, check_form
from scribeindex.corpus.reference import Reference
from scribeindex.errors import InputError, unknown
from scribeindex.metrics.metric import Metric, installed_metrics
from scribeindex.metrics.pair import Pair, ScoringContext
from scribeindex.model import Counters, Finding, Form, Rate
from scribeindex.registry import Registry
from scribeindex.results.config import ScorerConfig
from scribeindex.results.signature import signature
from scribeindex.text.timing import seconds_at

if TYPE_CHECKING:
    from scribeindex.corpus.contents import Contents

_Result = TypeVar("_Result")
# Keys of the JSON that no metric may have as its name.
_RESERVED = (
    "id",
    "documents",
    "signature",
    "settings",
    "findings",
    "score",
    "score_range",
    "intervals",
    "comparisons",
    "rank",
    "safety",
    "runs",
)


@contextmanager
def fewer_collections() -> Iterator[None]:
    """Run the garbage collector seldom. Scoring makes many small records, and the default costs a third of the time."""
    thresholds = gc.get_threshold()
    gc.set_threshold(thresholds[0] and 200_000)
    try:
        yield
    finally:
        gc.set_threshold(*thresholds)


class Scorer:
    """Scores pairs with a track's metrics.

    Counters are named "metric.counter". A plugin's metric that fails is reported and left out from then on.
    """

    def __init__(self, config: ScorerConfig, registry: Registry, setting: ScoringContext | None = None) -> None:
        """`setting` is that of `config`, where it has been prepared already."""
        setting, wanted = setting or config.setting(), config.metrics
        self.config, self.setting = config, setting
        self._registry = registry
        self._counter_names: dict[str, tuple[str, ...]] = {}
        installed, names = installed_metrics(registry), _metrics_on_offer(setting, registry)
        for name in [*setting.track.metrics, *(wanted or ())]:
            if name not in installed:
                raise InputError(unknown("metric", name, installed))
        self._needed = {*setting.track.metrics, *(wanted or ())}
        self.metrics: list[Metric] = []
        self.rates: dict[str, Rate] = {}
        self.not_scored: list[str] = []
        self.broken: dict[str, str] = {}
        for name in names if wanted is None else dict.fromkeys(wanted):
            metric = installed[name]
            if name not in names:
                raise InputError(f"the track '{setting.track.title}' has no metric '{name}'")
            if self._guarded(metric, self._supports):
                self.metrics.append(metric)
                self.rates |= {f"{name}.{rate.name}": rate.under(name) for rate in metric.rates}
            elif wanted is None:
                self.not_scored.append(name)
            else:
                raise InputError(f"the metric '{name}' {why_not_scored(setting.language)}")
        if not self.metrics:
            raise InputError(f"nothing can be scored: this track {why_not_scored(setting.language)}")

    def __reduce__(self) -> tuple[Callable[..., "Scorer"], tuple[object, ...]]:
        """A scorer goes to a worker as its configuration, and is made anew there with the worker's plugins."""
        return _scorer_here, (self.config, self.versions, self._counter_names)

    @property
    def is_cacheable(self) -> bool:
        """Whether only built-in metrics are used. A plugin's code may change while its version stays."""
        return not self.broken and all(map(self._registry.is_built_in, self.metrics))

    def _supports(self, metric: Metric) -> bool:
        if metric.name in _RESERVED or not metric.name.isidentifier():
            raise ValueError("this name cannot be a key of the results")
        return metric.supports(self.setting.language or "")

    def count(self, pair: Pair) -> dict[str, float]:
        """All metrics' counters for one pair."""
        check_form(self.setting.track, pair.form)
        counters: dict[str, float] = {}
        for metric in self.metrics:
            counters.update(self._guarded(metric, self._count, pair) or ())
        return counters

    def _count(self, metric: Metric, pair: Pair) -> dict[str, float]:
        counters = metric.count(pair)
        if metric.name not in self._counter_names:
            self._counter_names[metric.name] = tuple(counters)
            for rate in metric.rates:
                rate.of(counters)
        names = self._counter_names[metric.name]
        if len(counters) != len(names) or not math.isfinite(sum(counters.values())):
            raise ValueError("it must give the same counters, all finite numbers, for every pair")
        return dict(zip(_full_names(metric.name, names), map(counters.__getitem__, names), strict=True))

    def explain(self, pair: Pair, only: Container[str] | None = None) -> dict[str, list[Finding]]:
        """The findings of one pair by metric, for all metrics or `only` some."""
        explaining = [metric for metric in self.metrics if metric.explain and (only is None or metric.name in only)]
        return {metric.name: self._guarded(metric, _findings, pair) or [] for metric in explaining}

    def _guarded(self, metric: Metric, work: Callable[..., _Result], *arguments: object) -> _Result | None:
        try:
            return work(metric, *arguments)
        except InputError:
            raise
        except Exception as error:
            if self._registry.is_built_in(metric):
                raise
            self.drop(metric.name, f"its metric '{metric.name}' failed with {type(error).__name__}: {error}")
            return None

    def drop(self, name: str, cause: str) -> None:
        """Report a plugin's metric as broken, and go on without it if the track can."""
        plugin = self._registry.provider(installed_metrics(self._registry)[name])
        if name in self._needed:
            raise InputError(f"plugin '{plugin}' is broken: {cause}")
        self._registry.report(plugin, cause)
        self.broken[name] = cause
        self.keep_only(self.versions.keys() - {name})

    def keep_only(self, names: Container[str]) -> None:
        self.metrics = [metric for metric in self.metrics if metric.name in names]
        self.rates = {key: rate for key, rate in self.rates.items() if key.partition(".")[0] in names}

    def keep_applicable(self, references: Sequence[Reference]) -> None:
        """Leave out what was not asked for by name and applies to no reference, as cpWER does without speakers."""
        if self.config.metrics is None:
            idle = [metric.name for metric in self.metrics if self._guarded(metric, _is_idle, references)]
            self.keep_only(self.versions.keys() - idle)

    def adopt(self, layouts: Collection[Sequence[str]]) -> None:
        """Learn the counters' names from results that workers or the cache gave. Each layout is one result's names."""
        for metric in self.metrics if layouts else ():
            prefix = f"{metric.name}."
            own = [[name.removeprefix(prefix) for name in layout if name.startswith(prefix)] for layout in layouts]
            self._counter_names[metric.name] = tuple(own[0])
            if any(set(names) != set(own[0]) for names in own):
                self.drop(metric.name, f"its metric '{metric.name}' must give the same counters for every pair")

    @property
    def versions(self) -> dict[str, str]:
        return {metric.name: metric.version for metric in self.metrics}

    @property
    def shown_rates(self) -> dict[str, Rate]:
        """The rates, without those that only give the ends of a range."""
        ends = {f"{metric.name}.{end}" for metric in self.metrics for pair in metric.ranges.values() for end in pair}
        return {key: rate for key, rate in self.rates.items() if key not in ends}

    @property
    def counter_names(self) -> list[str]:
        own = (_full_names(metric.name, self._counter_names.get(metric.name, ())) for metric in self.metrics)
        return list(chain.from_iterable(own))

    def pool(self, rows: Sequence[Counters]) -> dict[str, float]:
        """Sum counters without pandas, which is slow to load. It gives the same as `CountsTable.pooled`."""
        return {name: sum(map(itemgetter(name), rows)) for name in self.counter_names}

    def figures(self, counters: Counters) -> dict[str, Any]:
        """Counters and rates, nested as in JSON."""
        flat: dict[str, Any] = {name: counters[name] for name in self.counter_names}
        flat |= {name: round(value, 6) for name, value in flat.items() if not isinstance(value, int)}
        flat |= {name: rate.of(counters) for name, rate in self.rates.items()}
        for metric in self.metrics:
            for name, rates in metric.ranges.items():
                ends = [flat[f"{metric.name}.{rate}"] for rate in rates]
                flat[f"{metric.name}.{name}"] = None if None in ends else ends
        absent = self.absent(counters)
        figures = nested(flat | dict.fromkeys(self.unchecked))
        return {name: own for name, own in figures.items() if name not in absent}

    def absent(self, counters: Counters) -> list[str]:
        """The metrics that could score none of the pairs behind `counters`."""
        optional = (metric for metric in self.metrics if metric.absent_without)
        return [metric.name for metric in optional if not counters[f"{metric.name}.{metric.absent_without}"]]

    @property
    def unchecked(self) -> list[str]:
        language = self.setting.language or ""
        return [f"{metric.name}.{name}" for metric in self.metrics for name in metric.unchecked(language)]

    def signature(self, form: Form) -> str:
        return signature(self.setting, self.config.track, form, self.versions)


def _metrics_on_offer(setting: ScoringContext, registry: Registry) -> list[str]:
    """The track's own, then the plugins' that no track lists, then that of the key terms if there are any."""
    listed = {name for track in setting.protocol.tracks.values() for name in track.metrics}
    added = [name for name, metric in installed_metrics(registry).items() if not registry.is_built_in(metric)]
    names = [*setting.track.metrics, *(name for name in added if name not in listed)]
    return [*names, "terms"] if setting.key_terms and "terms" not in names else names


def corpus_scorer(contents: "Contents", protocol: Protocol, registry: Registry) -> Scorer:
    """The scorer for a stored corpus, with the metrics that apply to its references."""
    scorer = Scorer(ScorerConfig.of_corpus(contents, protocol), registry)
    scorer.keep_applicable(contents.references)
    return scorer


def _is_idle(metric: Metric, references: Sequence[Reference]) -> bool:
    return bool(references) and not any(map(metric.applies_to, references))


@lru_cache(maxsize=1)
def _prepared(config: ScorerConfig) -> tuple[Registry, ScoringContext]:
    return Registry(), config.setting()


def _scorer_here(
    config: ScorerConfig, versions: Mapping[str, str], counter_names: dict[str, tuple[str, ...]]
) -> Scorer:
    scorer = Scorer(config, *_prepared(config))
    scorer.keep_only(versions)
    if scorer.versions != versions:
        raise InputError("a worker has other metric plugins; install the same ones everywhere")
    scorer._counter_names = counter_names
    return scorer


def _findings(metric: Metric, pair: Pair) -> list[Finding]:
    found = metric.explain(pair) if metric.explain else ()
    findings = [each if type(each) is Finding else Finding(*each) for each in found]
    if pair.reference.times or pair.output_times:
        return [finding._replace(seconds=_seconds(pair, finding)) for finding in findings]
    return findings


def _seconds(pair: Pair, finding: Finding) -> float | None:
    """A finding's time in the recording, by the reference's times or else the output's.

    None for words that nobody said.
    """
    start, end = finding.reference
    if pair.setting.track.summary and (start == end or start >= (pair.reference.note_start or math.inf)):
        return None
    times = pair.reference.times or pair.output_times
    place = (finding.reference if pair.reference.times else finding.output)[0]
    return round(seconds_at(times, place), 1)


def why_not_scored(language: str | None) -> str:
    """The end of a message on a metric that does not support the language."""
    return f"has no rules for the language '{language}'" if language else "needs a language, such as --language de"


def nested(flat: Mapping[str, Any]) -> dict[str, Any]:
    """Turn keys such as "facts.f1" into nested dicts."""
    tree: dict[str, Any] = {}
    for parents, leaves in _branches(tuple(flat)):
        branch = tree
        for parent in parents:
            branch = branch.setdefault(parent, {})
        for leaf, name in leaves:
            branch[leaf] = flat[name]
    return tree


@lru_cache(maxsize=64)
def _branches(names: tuple[str, ...]) -> list[tuple[list[str], list[tuple[str, str]]]]:
    """Each run of names with the same parents. All documents have the same names, so this is worked out once."""
    runs = groupby(names, key=lambda name: name.split(".")[:-1])
    return [(parents, [(name.rpartition(".")[2], name) for name in run]) for parents, run in runs]


@lru_cache(maxsize=256)
def _full_names(metric: str, counters: tuple[str, ...]) -> list[str]:
    return [f"{metric}.{name}" for name in counters]
