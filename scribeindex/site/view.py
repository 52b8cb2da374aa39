"""A published corpus as the pages of one language see it."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from heapq import nlargest
from typing import Any, NamedTuple

from scribeindex.corpus.manifest import SYNTHETIC, Translation
from scribeindex.metrics.red_lines import NAMES as RED_LINES
from scribeindex.results import schema
from scribeindex.results.comparison import PairedTest, rank_ranges
from scribeindex.results.display import SCORE, WORDING_RATES, Measure, badness, rank, words_of
from scribeindex.results.layout import slug
from scribeindex.results.published import (
    PublishedCorpus,
    RankedResult,
    as_ranked,
    flatten,
    rows_of,
    undecided_range,
    value_of,
)
from scribeindex.results.score import INPUTS, SEVERE_RATE
from scribeindex.site import charts
from scribeindex.site.engines import Catalogue, EngineInfo, built_in_catalogue
from scribeindex.site.language import SiteLanguage
from scribeindex.site.quoting import shortened
from scribeindex.site.verdicts import pair_verdicts

_CONTENT_METRICS = ("facts", "severity", "support", "error_rates", "instructions", "rework", "red_lines")
_DETAILS = ("red_lines.", "characters.", "formatted.", "sound_alike.", "facts.")
_COMPARED = ("score", "facts.f1", SEVERE_RATE, "severity.affected_share", "rework.minutes_per_audio_hour")
# A page stays readable, and a build's memory bounded, however large the corpus is. The downloads have every row.
_MOST_OUTPUTS, _MOST_LINKED_OUTPUTS, _MOST_STRIPS = 100, 1000, 200


class Strips(NamedTuple):
    """What the picture of the red lines' places shows."""

    # By recording and kind.
    lanes: dict[int, dict[str, list[dict[str, Any]]]]
    # How many recordings have a red line, shown or not.
    recordings: int


@dataclass
class CorpusView:
    """A published corpus with the titles, formats and charts that its templates need, in one language."""

    corpus: PublishedCorpus
    t: SiteLanguage
    catalogue: Catalogue = field(default_factory=built_in_catalogue)

    def __post_init__(self) -> None:
        self.name, self.data, self.results = self.corpus.folder.name, self.corpus.data, self.corpus.results
        self.rates, self.recordings = self.corpus.rates, self.data.recordings
        self._own = self.data.translations.get(self.t.code, Translation())

    def text(self, key: str) -> str:
        """The corpus's title, description, limits or credit."""
        return str(getattr(self._own, key) or getattr(self.data, key))

    def label(self, text: str) -> str:
        return self.t.label(text, self._own.labels)

    def title(self, result: RankedResult) -> str:
        return self._titles[result.name]

    def title_of(self, name: str) -> str | None:
        return self._titles.get(name)

    @cached_property
    def _titles(self) -> dict[str, str]:
        return {
            each.name: self._own.labels.get(each.configuration.title) or self.catalogue.title(self.name, each)
            for each in self.results
        }

    def engine(self, result: RankedResult) -> EngineInfo:
        """A result's engine. For a post-processor, it is the one whose output it edited."""
        return self._engines[result.name]

    @cached_property
    def _engines(self) -> dict[str, EngineInfo]:
        own = {each.name: self.catalogue.engine(self.name, each) for each in self.results}
        return {each.name: own.get(slug(each.configuration.source_run or ""), own[each.name]) for each in self.results}

    def filterable(self) -> dict[str, dict[str, str]]:
        """What the page's script filters each system by."""
        return {
            result.name: {
                "name": " ".join([self.title(result), engine.maker, engine.host, result.name]),
                "kind": engine.kind,
                "form": result.configuration.form,
                "path": result.configuration.signal_path,
            }
            for result, engine in zip(self.results, self._engines.values(), strict=True)
        }

    def recording(self, number: int) -> str:
        return self.recordings[number - 1].id or self.t.words["recording.numbered"].format(n=number)

    def scores(self, metric: str) -> bool:
        return any(described.name == metric for described in self.data.metrics)

    @cached_property
    def has_words(self) -> bool:
        return any(recording.page for recording in self.recordings)

    @cached_property
    def is_synthetic(self) -> bool:
        return all(recording.strata.get("pronunciation") == SYNTHETIC for recording in self.recordings)

    @cached_property
    def counts_severe_errors(self) -> bool:
        return self.scores("severity") and any(result.runs.completed for result in self.results)

    def fewest_red_lines(self) -> list[RankedResult]:
        """The lowest rate first, and last those that have none."""
        rates = {each.name: value_of(each, self.red_rate.key) if self.red_rate else None for each in self.results}
        return sorted(self.results, key=lambda result: (rates[result.name] is None, rates[result.name] or 0))

    @cached_property
    def lists_instructions(self) -> bool:
        """Whether there is a page of every spoken instruction. Release 1.0 kept only those not carried out."""
        return self.scores("instructions") and any(each.spoken for each in self.corpus.references.values())

    @cached_property
    def is_mixed(self) -> bool:
        """Whether a system's output form and signal path tell anything."""
        kinds = {(each.configuration.form, each.configuration.signal_path) for each in self.results}
        return kinds != {("verbatim", "unknown")}

    @property
    def seconds(self) -> float | None:
        lengths = [recording.duration_seconds for recording in self.recordings]
        return None if None in lengths else sum(filter(None, lengths))

    @cached_property
    def make_up(self) -> dict[str, list[tuple[str, int]]]:
        counts: dict[str, Counter[str]] = {}
        for recording in self.recordings:
            for stratum, value in recording.strata.items():
                counts.setdefault(stratum, Counter())[value] += 1
        return {stratum: values.most_common() for stratum, values in counts.items()}

    @cached_property
    def measures(self) -> dict[str, Measure]:
        measures = [SCORE, Measure("runs.completion", "")]
        measures += [
            Measure(key, rate.title, rate.unit, lower_is_better=rate.better == "lower")
            for key, rate in self.rates.items()
        ]
        return {
            each.key: each._replace(title=self.t.words.get(f"measure.{each.key}", each.title), numbers=self.t.numbers)
            for each in measures
        }

    def heading(self, key: str, form: str = "verbatim") -> str:
        return (
            self.t.words[f"deviation.{key}"] if form == "edited" and key in WORDING_RATES else self.measures[key].title
        )

    def any_figure(self, key: str) -> tuple[str, Callable[[float | None], str]]:
        """The title of a measure or a counter, and how its values are written."""
        if measure := self.measures.get(key):
            return measure.title, measure.show
        return self.t.words["severe.count"] if key == "severity.severe" else words_of(key), self.t.numbers.count

    @property
    def ranking(self) -> Measure | None:
        """The measure that ranks. None also where it was not scored, as in a language without clinical rules."""
        key = self.data.track.ranked_by
        return (
            None if key == "score" and not self.measures.keys() >= {*INPUTS.values()} else self.measures.get(key or "")
        )

    @property
    def red_rate(self) -> Measure | None:
        return self.measures.get("red_lines.per_hour" if self.seconds else "red_lines.per_10000_words")

    @cached_property
    def wording_rates(self) -> list[str]:
        """The rates that compare only within one output form. Plugins' rates stand with them."""
        return [key for key in self.rates if key.partition(".")[0] not in _CONTENT_METRICS]

    def scale(
        self, key: str, results: list[RankedResult] | None = None, may_be_logarithmic: bool = False
    ) -> charts.Scale:
        results = self.results if results is None else results
        ends = [end for result in results for end in (value_of(result, key), *(result.intervals.get(key) or ()))]
        known = [end for end in ends if end is not None]
        if may_be_logarithmic and known and (scale := charts.spread_out(known)).logarithmic:
            return scale
        return charts.linear(ends, from_zero=self.measures[key].lower_is_better)

    @cached_property
    def _counters(self) -> dict[str, dict[str, Any]]:
        return {each.name: {name: value or 0 for name, value in flatten(each.figures).items()} for each in self.results}

    def sides(self, key: str, result: RankedResult) -> tuple[float, float]:
        """A rate's numerator and denominator, without a factor that only sets the unit, as 3,600 for "per hour"."""
        rate, counters = self.rates[key], self._counters[result.name]
        numerator, denominator = rate.sides(counters)
        weights = rate.weights()[0]
        return sum(counters[name] for name in weights) if rate.unit is not None else numerator, denominator

    def worst_outputs(self, result: RankedResult) -> list[dict[str, float]]:
        """The counters of the worst completed outputs. More are listed where each has a page to link to."""
        rows = rows_of(self.corpus.whole_result(result.name).counters)
        return nlargest(_MOST_LINKED_OUTPUTS if self.has_words else _MOST_OUTPUTS, rows, key=badness)

    def red_lines(self, result: RankedResult) -> Iterator[dict[str, Any]]:
        """Where each of a result's red lines falls."""
        return rows_of(self.corpus.whole_result(result.name).red_lines)

    def scatter(self, results: list[RankedResult]) -> charts.Scatter | None:
        points = [
            charts.Point(result.name, self.title(result), rate, severe / result.figures["severity"]["outputs"])
            for result in map(as_ranked, results)
            if (rate := value_of(result, "words.rate")) is not None
            and (severe := value_of(result, "severity.severe")) is not None
        ]
        return charts.Scatter(points) if len(points) > 1 else None

    def heat(self, key: str) -> dict[str, list[dict[str, Any]]]:
        """For each stratum that parts the recordings: its values, with each system's figure and shade."""
        rows: dict[str, dict[str, dict[str, Any]]] = {}
        for place, result in enumerate(self.results):
            for group in result.strata:
                empty = {"value": group.value, "recordings": group.recordings, "figures": [None] * len(self.results)}
                row = rows.setdefault(group.stratum, {}).setdefault(group.value, empty)
                row["figures"][place] = group.values.get(key)
        parting = {stratum: list(values.values()) for stratum, values in rows.items() if len(values) > 1}
        every = [row for values in parting.values() for row in values]
        known = [figure for row in every for figure in row["figures"] if figure is not None]
        ends = [min(known, default=0), max(known, default=0)]
        for row in every:
            lower = self.measures[key].lower_is_better
            row["shades"] = [0 if figure is None else charts.shade(figure, ends, lower) for figure in row["figures"]]
        return parting if known else {}

    def by_category(self) -> dict[str, list[tuple[RankedResult, tuple[int, int]]]]:
        """The ranked results of each category, with their ranks within it."""
        groups = {}
        for category in ("engine", "post-processor", "both"):
            places = [
                at for at, each in enumerate(self.results) if each.rank and each.configuration.category == category
            ]
            among = [
                PairedTest(places.index(first), places.index(second), 0, None, 0, places.index(better))
                for first, second, _, _, _, better, *_ in self.data.comparisons.rows
                if better is not None and first in places and second in places
            ]
            groups[category] = list(
                zip((self.results[at] for at in places), rank_ranges(len(places), among), strict=True)
            )
        return {category: ranked for category, ranked in groups.items() if ranked}

    def gains(self) -> list[dict[str, Any]]:
        """Each post-processor against the run that it edited."""
        places = {result.name: place for place, result in enumerate(self.results)}
        tests = {(row["first"], row["second"]): row for row in rows_of(self.data.comparisons)}
        gains = []
        for place, result in enumerate(self.results):
            source = places.get(slug(result.configuration.source_run or ""))
            if source is not None and (test := tests.get((min(place, source), max(place, source)))):
                change = test["difference"] and test["difference"] * (1 if place < source else -1)
                verdict = "unsure" if test["better"] is None else "better" if test["better"] == place else "worse"
                gains.append({"result": result, "source": self.results[source], "change": change, "verdict": verdict})
        return gains

    def strips(self, results: list[RankedResult]) -> Strips:
        """Where the red lines fall, in the recordings that have the most."""
        counts = Counter(place["recording"] for result in results for place in self.red_lines(result))
        shown = {number for number, _ in counts.most_common(_MOST_STRIPS)}
        places: list[dict[str, Any]] = [
            dict(place, system=result.name)
            for result in results
            for place in self.red_lines(result)
            if place["recording"] in shown
        ]
        lanes: dict[int, dict[str, list[dict[str, Any]]]] = {}
        for place in sorted(places, key=lambda place: (place["recording"], RED_LINES.index(place["type"]))):
            lanes.setdefault(place["recording"], {}).setdefault(place["type"], []).append(place)
        return Strips(lanes, len(counts))

    def suspected(self) -> list[dict[str, Any]]:
        """Where independent engines agree against a reference whose words are published."""
        return [
            dict(place) | {"recording": recording, "words": _said_and_heard(texts, place)}
            for recording in self.recordings
            if (texts := self.corpus.references.get(recording.page or "")) and not recording.left_out
            for place in texts.set_aside
            if place.kind == "suspect_reference"
        ]

    def comparison(self) -> dict[str, Any]:
        """What the page's script needs to set any two systems side by side."""
        headlines = [*_COMPARED, *([self.red_rate.key] if self.red_rate else [])]
        keys = [key for key in dict.fromkeys([self.data.track.ranked_by or "", *headlines]) if key in self.measures]
        keys = [key for key in keys if key != "score" or (self.ranking and self.ranking.key == "score")]
        keys += [key for key in (*self.rates, "runs.completion") if key not in keys and not key.startswith(_DETAILS)]
        rows = [self._compared(key) for key in keys]
        if self.scores("severity"):
            counts = [self.t.numbers.count(value_of(result, "severity.severe")) for result in self.results]
            rows.insert(1, {"title": self.t.words["severe.count"], "term": "severity", "values": counts})
        if any(result.latency for result in self.results):
            medians = [result.latency.seconds["50"] if result.latency else None for result in self.results]
            values = ["–" if each is None else f"{self.t.numbers.fixed(each)}\u00a0s" for each in medians]
            rows.append(
                {"title": self.t.words["latency.median_of"], "term": "latency", "values": values, "within": "path"}
            )
        systems = [
            {
                "title": self.title(each),
                "form": each.configuration.form,
                "path": each.configuration.signal_path,
            }
            for each in self.results
        ]
        return {"systems": systems, "rows": rows, "verdicts": pair_verdicts(self.corpus, self.measures, self.t)}

    def _compared(self, key: str) -> dict[str, Any]:
        measure, values = self.measures[key], []
        for result in self.results:
            interval = result.intervals.get(key)
            text = measure.show(value_of(result, key))
            if interval:
                text += f" ({measure.show_interval(interval)})"
            if ends := undecided_range(result, key):
                text += "; " + self.t.words["undecided.range"].format(range=measure.show_interval(ends))
            if result.aborted_as_empty and key in (self.data.track.ranked_by, SEVERE_RATE):
                text += "; " + self.t.words["ranks.with_empty"].format(
                    value=measure.show(value_of(as_ranked(result), key))
                )
            values.append(text)
        # The handover track ranks every form by one rate.
        within = "form" if key in self.wording_rates and key != self.data.track.ranked_by else None
        return {"title": measure.title, "term": self.term(key), "values": values, "within": within}

    def term(self, key: str) -> str:
        """The entry that explains a measure or a metric."""
        name = key.partition(".")[0]
        return name if f"term.{name}.title" in self.t.words else "plugins"

    def place(self, result: RankedResult) -> str:
        ranked = sum(bool(each.rank) for each in self.results)
        return self.t.words["result.rank"].format(rank=rank(result.rank), n=ranked)


def _said_and_heard(texts: schema.ReferenceJson, place: schema.SetAside) -> tuple[str, str]:
    return shortened(getattr(texts, place.basis)[slice(*place.reference)], place.heard)
