"""Renders the Markdown of the site from the JSON of releases, and from nothing else."""

from collections.abc import Iterator, Sequence
from html import escape
from pathlib import Path
from typing import Any

from scribeindex.corpus.workspace import Settings
from scribeindex.metrics.red_lines import NAMES as RED_LINES
from scribeindex.results.layout import into
from scribeindex.results.published import PublishedRelease
from scribeindex.results.releases.changes import changes
from scribeindex.results.releases.freezing import content_hash
from scribeindex.site.language import language
from scribeindex.site.links import Links
from scribeindex.site.templates import render
from scribeindex.site.view import CorpusView
from scribeindex.storage import bundled

METHOD_PAGES = (
    "figures", "index", "words", "facts", "instructions", "score", "red-lines", "handover", "uncertainty", "example",
)  # fmt: skip


def method_pages(protocol: dict[str, Any]) -> list[str]:
    """Those that a release's protocol has values for."""
    has = {
        "red-lines": "red_lines" in protocol,
        "handover": any(track.get("aligner") == "sclite" for track in protocol["tracks"].values()),
    }
    return [page for page in METHOD_PAGES if has.get(page, True)]


def corpus_pages(view: CorpusView) -> Iterator[tuple[str, str, dict[str, Any]]]:
    """Each page's name within the corpus, its template and its values."""
    context = {"view": view, "corpus": view.data, "red_lines": RED_LINES}
    yield "index", "leaderboard.md", context
    yield "corpus", "corpus.md", context
    if view.scores("red_lines"):
        yield "red-lines", "red-lines.md", context
    for result in view.results:
        yield f"results/{result['name']}/index", "result.md", context | {"result": result}


class Pages:
    """One language's pages. `releases` has the current one last."""

    def __init__(self, root: Path, releases: Sequence[PublishedRelease], settings: Settings, code: str) -> None:
        self._releases, self._settings, self._t = releases, settings, language(code)
        self._folder = root / self._t.folder
        self._views = {each.name: [CorpusView(corpus, self._t) for corpus in each.corpora] for each in releases}

    def write(self) -> None:
        for before, release in zip([None, *self._releases], self._releases, strict=False):
            self._write_release(release, before)
        self._page("index", "home.md", self._releases[-1])
        for asset in sorted(bundled("site_templates/assets").iterdir()):
            into(self._folder)(f"assets/{asset.name}", asset.read_bytes())

    def _write_release(self, release: PublishedRelease, before: PublishedRelease | None) -> None:
        name = release.name
        cited: dict[str, Any] = {"settings": self._settings, "content_hash": content_hash(release.folder)}
        self._page(f"{name}/index", "release.md", release, before=before, **cited)
        if before:
            self._page(f"{name}/changes", "changes.md", release, changes=changes(before, release))
        for page in method_pages(release.protocol):
            template = "figures.md" if page == "figures" else f"method/{self._t.code}/{page}.md"
            self._page(f"{name}/method/{page}", template, release)
        for view in self._views[name]:
            for page, template, context in corpus_pages(view):
                self._page(f"{name}/corpora/{view.name}/{page}", template, release, view.name, **context)

    def _page(self, path: str, template: str, release: PublishedRelease, folder: str = "", **context: Any) -> None:
        link = Links(f"{path}.html", self._t.code, release.name, folder)
        shared = {"release": release, "protocol": release.protocol, "views": self._views[release.name], "report": False}
        text = render(template, link, releases=self._releases, current=self._releases[-1].name, **shared, **context)
        into(self._folder)(f"{path}.md", text.encode())

    def navigation(self) -> list[Any]:
        t, (*earlier, current) = self._t.words, self._releases
        navigation: list[Any] = [{t["nav.home"]: "index.md"}, *self._sections(current)]
        if earlier:
            titled = [{t["release.title"].format(name=each.name): self._sections(each)} for each in reversed(earlier)]
            navigation.append({t["nav.earlier"]: titled})
        return navigation

    def _sections(self, release: PublishedRelease) -> list[Any]:
        t, name = self._t.words, release.name
        # The theme does not escape titles.
        boards = [{escape(view.text("title")): f"{name}/corpora/{view.name}/index.md"} for view in self._views[name]]
        method = [{t[f"method.{page}"]: f"{name}/method/{page}.md"} for page in method_pages(release.protocol)]
        return [
            {t["nav.results"]: [{t["release.title"].format(name=name): f"{name}/index.md"}, *boards]},
            {t["nav.method"]: method},
        ]
