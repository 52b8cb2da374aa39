"""Renders Markdown and HTML from the JSON of releases, and from nothing else."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from html import escape
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from scribeindex.errors import listing
from scribeindex.model import Rate
from scribeindex.results.release import Tracker
from scribeindex.results.releases import corpus_folders, read_json, release_folders
from scribeindex.results.score import INPUTS
from scribeindex.site import display, marking
from scribeindex.site.display import COMPLETION, SCORE, Measure
from scribeindex.site.escaping import markdown_text, page_title
from scribeindex.storage import bundled, write_text

METHOD_PAGES = {
    "index": "Tracks and texts",
    "words": "Words",
    "facts": "Facts and severity",
    "instructions": "Instructions and rework",
    "score": "The score",
    "uncertainty": "Uncertainty",
    "example": "A worked example",
}
_CAUSES = {"missing": "no output was delivered", "timeout": "it took too long", "error": "the service failed"}
_CONTENT_METRICS = ("facts", "severity", "error_rates", "instructions", "rework")
_FILTERS = (
    display.count,
    display.duration,
    display.rank,
    display.look_up,
    display.flatten,
    display.percent,
    display.words_of,
    listing,
    page_title,
)


@dataclass
class CorpusView:
    folder: Path
    data: dict[str, Any]

    @cached_property
    def results(self) -> list[dict[str, Any]]:
        return [
            entry | read_json(self.folder / "results" / entry["name"] / "result.json") for entry in self.data["results"]
        ]

    @cached_property
    def rates(self) -> dict[str, Rate]:
        return {
            f"{metric['name']}.{rate['name']}": Rate(**rate).under(metric["name"])
            for metric in self.data["metrics"]
            for rate in metric["rates"]
        }

    @cached_property
    def measures(self) -> dict[str, Measure]:
        measures = [SCORE, COMPLETION, *(Measure(key, rate.title, rate.unit) for key, rate in self.rates.items())]
        return {measure.key: measure for measure in measures}

    @property
    def ranking(self) -> Measure | None:
        return self.measures.get(self.data["track"]["ranked_by"])

    @cached_property
    def wording_rates(self) -> list[str]:
        """The rates that compare only within one output form. Plugins' rates stand with them."""
        return [key for key in self.rates if key.partition(".")[0] not in _CONTENT_METRICS]

    @cached_property
    def make_up(self) -> dict[str, list[tuple[str, int]]]:
        counts: dict[str, Counter[str]] = {}
        for recording in self.data["recordings"]:
            for stratum, value in recording["strata"].items():
                counts.setdefault(stratum, Counter())[value] += 1
        return {stratum: values.most_common() for stratum, values in counts.items()}

    @property
    def seconds(self) -> float | None:
        lengths = [recording["duration_seconds"] for recording in self.data["recordings"]]
        return None if None in lengths else sum(lengths)

    def scores(self, metric: str) -> bool:
        return any(described["name"] == metric for described in self.data["metrics"])

    def label(self, number: int) -> str:
        return self.data["recordings"][number - 1]["id"] or f"Recording {number}"

    def sides(self, key: str, result: dict[str, Any]) -> tuple[float, float]:
        return self.rates[key].sides(display.flatten(result["figures"]))

    def outputs(self, result: dict[str, Any]) -> list[dict[str, float]]:
        """Each completed output's counters, the worst first."""
        rows = [dict(zip(result["counters"]["columns"], row, strict=True)) for row in result["counters"]["rows"]]
        return sorted(rows, key=display.badness, reverse=True)


class Renderer:
    def __init__(self, root: Path, tracked: Tracker) -> None:
        self._root, self._tracked = root, tracked
        shared: dict[str, Any] = {
            "loader": FileSystemLoader(bundled("site_templates")),
            "undefined": StrictUndefined,
            "trim_blocks": True,
            "lstrip_blocks": True,
            "keep_trailing_newline": True,
            "auto_reload": False,
            "autoescape": True,
        }
        self._markdown = Environment(finalize=markdown_text, **shared)
        self._html = Environment(**shared)
        for environment in (self._markdown, self._html):
            environment.filters |= {function.__name__: function for function in _FILTERS}
            environment.globals |= {
                "forms": display.FORM_LABELS,
                "method_pages": METHOD_PAGES,
                "dash": display.DASH,
                "causes": _CAUSES,
                "score_inputs": INPUTS,
            }

    def render(self, order: list[str]) -> list[Any]:
        """Write all pages, and return the navigation. `order` names the workspace's releases, the current last."""
        folders = release_folders(self._root)
        folders.sort(key=lambda folder: order.index(folder.name) if folder.name in order else -1)
        current, *earlier = [self._release(folder, folders[-1].name) for folder in reversed(folders)]
        self._write(self._root / "index.md", "home.md.j2", earlier=earlier, **current)
        for asset in sorted(bundled("site_templates/assets").iterdir()):
            write_text(self._root / "assets" / asset.name, asset.read_text("utf-8"))
        navigation: list[Any] = [{"Home": "index.md"}, *_navigation(**current)]
        if earlier:
            releases = [{f"Release {each['release']['name']}": list(_navigation(**each))} for each in earlier]
            navigation.append({"Earlier releases": releases})
        return navigation

    def _write(self, path: Path, template: str, **context: Any) -> None:
        environment = self._markdown if path.suffix == ".md" else self._html
        write_text(path, environment.get_template(template).render(context))

    def _release(self, folder: Path, current: str) -> dict[str, Any]:
        release = read_json(folder / "release.json")
        corpora = [CorpusView(place, read_json(place / "corpus.json")) for place in corpus_folders(folder)]
        tracks = list(release["protocol"]["tracks"])
        corpora.sort(key=lambda view: [*tracks, view.data["track"]["name"]].index(view.data["track"]["name"]))
        context = {"release": release, "corpora": corpora, "current": current, "protocol": release["protocol"]}
        self._write(folder / "index.md", "release.md.j2", **context)
        for page in METHOD_PAGES:
            self._write(folder / "method" / f"{page}.md", f"method/{page}.md.j2", **context)
        for view in corpora:
            self._write(view.folder / "index.md", "leaderboard.md.j2", view=view, corpus=view.data, **context)
            self._write(view.folder / "corpus.md", "corpus.md.j2", view=view, corpus=view.data, **context)
            for result in self._tracked(view.results, f"Writing the pages of {view.data['name']}"):
                page_path = view.folder / "results" / result["name"] / "index.md"
                self._write(page_path, "result.md.j2", view=view, corpus=view.data, result=result, **context)
                self._recordings(view, result, release)
        return context

    def _recordings(self, view: CorpusView, result: dict[str, Any], release: dict[str, Any]) -> None:
        folder = view.folder / "results" / result["name"] / "recordings"
        for recording in view.data["recordings"]:
            if page := recording["page"]:
                evidence = read_json(folder / f"{page}.json")
                texts = read_json(view.folder / "references" / f"{page}.json")
                context = {"view": view, "result": result, "release": release, "recording": recording}
                outputs = [output | marking.marked(texts, output) for output in evidence["outputs"]]
                self._write(
                    folder / f"{page}.html",
                    "recording.html.j2",
                    **context,
                    outputs=outputs,
                    aborted=evidence["aborted"],
                )


def _navigation(release: dict[str, Any], corpora: list[CorpusView], **_: Any) -> Iterator[Any]:
    name = release["name"]
    # The theme does not escape titles.
    boards = [{escape(view.data["title"]): f"{name}/corpora/{view.folder.name}/index.md"} for view in corpora]
    yield {"Results": [{f"Release {name}": f"{name}/index.md"}, *boards]}
    yield {"Method": [{title: f"{name}/method/{page}.md"} for page, title in METHOD_PAGES.items()]}
