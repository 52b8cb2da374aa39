"""Renders the Markdown of the site from the JSON of releases. It needs neither their sources nor their rules."""

import re
from collections.abc import Container, Iterator, Sequence
from functools import partial
from html import escape
from pathlib import Path
from typing import Any, NamedTuple

from markupsafe import Markup

from scribeindex.corpus.workspace import Workspace
from scribeindex.metrics.red_lines import NAMES as RED_LINES
from scribeindex.results.layout import into
from scribeindex.results.published import PublishedRelease
from scribeindex.results.releases.changes import changes
from scribeindex.results.releases.freezing import content_hash
from scribeindex.results.releases.rescoring import has_installed_rules
from scribeindex.results.releases.sources import absent_corpora
from scribeindex.site import overview
from scribeindex.site.engines import workspace_catalogue
from scribeindex.site.language import language
from scribeindex.site.links import Links
from scribeindex.site.manual import Manual
from scribeindex.site.overview import Board
from scribeindex.site.templates import render
from scribeindex.site.view import CorpusView
from scribeindex.storage import bundled

METHOD_PAGES = (
    "figures", "index", "words", "facts", "scribe", "instructions", "score", "red-lines", "handover", "uncertainty",
    "example",
)  # fmt: skip
_TITLE_AND_BANNER = re.compile(r'^(# .*)\s*(?:<p class="note warning"><strong>.*\s*)?', re.MULTILINE)


def method_pages(protocol: dict[str, Any]) -> list[str]:
    """The names of the method pages that a release's protocol has values for."""
    has = {
        "scribe": any("support" in track["metrics"] for track in protocol["tracks"].values()),
        "red-lines": "red_lines" in protocol,
        "handover": any(track.get("aligner") == "sclite" for track in protocol["tracks"].values()),
    }
    return [page for page in METHOD_PAGES if has.get(page, True)]


def corpus_pages(view: CorpusView) -> Iterator[tuple[str, str, dict[str, Any]]]:
    """Each page's name within the corpus, its template and its values."""
    context = {"view": view, "corpus": view.data, "red_lines": RED_LINES}
    yield "index", "leaderboard.md", context
    if view.counts_severe_errors:
        yield "safest", "safest.md", context
    yield "corpus", "corpus.md", context
    if view.scores("red_lines"):
        yield "red-lines", "red-lines.md", context
    for result in view.results:
        yield f"results/{result.name}/index", "result.md", context | {"result": result}


class Outline(NamedTuple):
    """What MkDocs must know of one language's pages."""

    language: str
    navigation: list[Any]
    # The folders of earlier releases, and within them those of the boards that the current one lacks.
    outdated: tuple[str, ...] = ()
    still_current: tuple[str, ...] = ()


class Pages:
    """One language's pages. `releases` has the current one last."""

    def __init__(self, root: Path, releases: Sequence[PublishedRelease], workspace: Workspace, code: str) -> None:
        self._releases, self._settings, self._t = releases, workspace.settings, language(code)
        self._folder, self._published = root / self._t.folder, workspace.published / self._t.folder
        self._view = partial(CorpusView, t=self._t, catalogue=workspace_catalogue(workspace.root))
        self._views = {each.name: list(map(self._view, each.corpora)) for each in releases}
        current = [Board(releases[-1].name, view) for view in self._views[releases[-1].name]]
        self._boards = overview.people_first([*current, *self._absent(releases)])
        self._profiles = overview.profiles(self._boards)

    def write(self, names: Container[str]) -> None:
        """The home page, and the pages of the releases with these names."""
        for place, release in enumerate(self._releases):
            if release.name in names:
                self._write_release(release, self._releases[:place])
        lead = overview.lead_board(self._boards)
        self._page("index", "home.md", self._releases[-1], absent=self._absent(self._releases), lead=lead)
        for asset in sorted(bundled("site_templates/assets").iterdir()):
            into(self._folder)(f"assets/{asset.name}", asset.read_bytes())

    def write_engines(self) -> None:
        """They span releases, so they stand on the site alone."""
        self._page("engines", "engines.md", self._releases[-1], profiles=self._profiles)
        for profile in self._profiles:
            boost = _search_boost(profile.engine.name)
            self._page(f"engines/{profile.engine.page}", "engine.md", self._releases[-1], profile=profile, boost=boost)

    def _absent(self, releases: Sequence[PublishedRelease]) -> list[Board]:
        """The corpora that the last of `releases` should hold and lacks, each with the release that has its figures."""
        wanted = next((plan.corpora for plan in self._settings.releases if plan.name == releases[-1].name), None)
        return [
            Board(release.name, self._view(corpus))
            for release, corpus in absent_corpora(releases)
            if wanted is None or corpus.source_name in wanted
        ]

    def _write_release(self, release: PublishedRelease, earlier: Sequence[PublishedRelease]) -> None:
        name, before = release.name, earlier[-1] if earlier else None
        cited: dict[str, Any] = {"settings": self._settings, "content_hash": content_hash(release.folder)}
        absent = self._absent([*earlier, release])
        self._page(f"{name}/index", "release.md", release, before=before, absent=absent, **cited)
        if before:
            self._page(f"{name}/changes", "changes.md", release, changes=changes(before, release))
        for page in self._method_pages(release):
            self._write_method_page(release, page)
        around: dict[str, Any] = {
            "engine_pages": {profile.engine.page for profile in self._profiles},
            "worded": [board for board in self._boards if board.view.has_words],
        }
        for view in self._views[name]:
            for page, template, context in corpus_pages(view):
                self._page(f"{name}/corpora/{view.name}/{page}", template, release, view.name, **context, **around)

    def _method_pages(self, release: PublishedRelease) -> list[str]:
        stored = [] if has_installed_rules(release) else sorted(self._published.glob(f"{release.name}/method/*.md"))
        return list(dict.fromkeys([*method_pages(release.protocol), *(path.stem for path in stored)]))

    def _write_method_page(self, release: PublishedRelease, page: str) -> None:
        """The templates describe today's rules. A release by other rules keeps the text that it came with."""
        path = f"{release.name}/method/{page}"
        stored = self._published / f"{path}.md"
        if page == "figures":
            self._page(path, "figures.md", release)
        elif has_installed_rules(release):
            self._page(path, f"method/{self._t.code}/{page}.md", release)
        elif stored.is_file():
            head, body = _split_at_title(stored.read_text("utf-8"))
            self._page(path, "stored-method.md", release, head=Markup(head), body=Markup(body))
        else:
            self._page(path, "protocol-values.md", release, page=page)

    def _page(self, path: str, template: str, release: PublishedRelease, folder: str = "", **context: Any) -> None:
        link = Links(f"{path}.html", self._t.code, release.name, folder)
        shared = {"release": release, "protocol": release.protocol, "views": self._views[release.name], "report": False}
        text = render(template, link, releases=self._releases, current=self._releases[-1].name, **shared, **context)
        into(self._folder)(f"{path}.md", text.encode())

    def outline(self, manual: Manual | None = None) -> Outline:
        t, (*earlier, current) = self._t.words, self._releases
        navigation: list[Any] = [{t["nav.home"]: "index.md"}, *self._sections(current)]
        navigation.insert(2, {t["nav.engines"]: "engines.md"})
        if manual:
            navigation.append({t["nav.manual"]: manual.navigation(self._t.code)})
        if earlier:
            titled = [{t["release.title"].format(name=each.name): self._sections(each)} for each in reversed(earlier)]
            navigation.append({t["nav.earlier"]: titled})
        boards = tuple(f"{release}/corpora/{view.name}/" for release, view in self._boards)
        return Outline(self._t.code, navigation, tuple(f"{each.name}/" for each in earlier), boards)

    def _sections(self, release: PublishedRelease) -> list[Any]:
        t, name = self._t.words, release.name
        # The theme does not escape titles.
        boards = [{escape(view.text("title")): f"{name}/corpora/{view.name}/index.md"} for view in self._views[name]]
        pages = self._method_pages(release)
        method = [{escape(self._t.name("method", page)): f"{name}/method/{page}.md"} for page in pages]
        return [
            {t["nav.results"]: [{t["release.title"].format(name=name): f"{name}/index.md"}, *boards]},
            {t["nav.method"]: method},
        ]


def _search_boost(name: str) -> float:
    """An engine's page goes before all others, and "Whisper large-v3" before the longer names that hold it too."""
    return round(4 + 40 / len(name), 2)


def _split_at_title(page: str) -> tuple[str, str]:
    """A stored page up to its title, and the rest without the banner that named the release current at that time."""
    title = _TITLE_AND_BANNER.search(page)
    return (page[: title.end(1)], page[title.end() :]) if title else ("", page)
