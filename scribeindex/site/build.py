"""Builds releases and the site beside the last ones, and swaps them in only when they are whole."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from scribeindex.corpus.manifest import Permissions
from scribeindex.corpus.workspace import Workspace, keep_out_of_git
from scribeindex.errors import InputError
from scribeindex.executor import Pool
from scribeindex.registry import Registry
from scribeindex.results.cache import Cache
from scribeindex.results.crew import Crew, Tracker
from scribeindex.results.layout import into, release_folders
from scribeindex.results.published import PublishedRelease
from scribeindex.results.release import CorpusWriter, corpus_recipe
from scribeindex.results.releases import freezing
from scribeindex.results.releases.headlines import Headlines, headline_row
from scribeindex.results.releases.stage import Release, Stage, load_releases
from scribeindex.results.releases.verify import differences
from scribeindex.results.scoring import fewer_collections
from scribeindex.site.evidence import evidence_pages
from scribeindex.site.language import LANGUAGES, language
from scribeindex.site.links import Links
from scribeindex.site.pages import Pages
from scribeindex.site.publishing import EVIDENCE_FILES, run_mkdocs
from scribeindex.site.view import CorpusView

_FOLDERS = ("published", "site", "local")
# Git on Windows would otherwise change line ends, and with them the hashes.
_ATTRIBUTES = b"* -text\n"


@dataclass(frozen=True)
class Builder:
    workspace: Workspace
    registry: Registry
    pool: Pool
    tracked: Tracker = lambda items, title: items

    def build(self, private: bool = False, withdraw: bool = False, freeze: str | None = None) -> list[Release]:
        """With `private`, the site goes to `local/`, and nothing that is published is touched."""
        root = self.workspace.root
        with self._scratch() as scratch, fewer_collections():
            # What is frozen has been scored afresh.
            kept = None if freeze else scratch.with_name("cache") / ("local" if private else "published")
            crew = Crew(self.pool, Cache(kept), self.tracked)
            stage = Stage(self.workspace, self.registry, crew, scratch / "published", private, withdraw)
            scored = load_releases(self.workspace, self.registry)
            releases = stage.write(scored)
            if freeze:
                self._freeze(stage.folder / freeze)
            site = scratch / ("local" if private else "site")
            self._publish(stage.folder, releases, site, crew, private)
            if private:
                keep_out_of_git(site)
            for folder in [site] if private else [stage.folder, site]:
                if (old := root / folder.name).exists():
                    old.rename(folder.with_name(f"previous-{folder.name}"))
                folder.rename(old)
            crew.cache.forget_unused()
        return scored

    def verify(self) -> tuple[list[str], list[Release]]:
        """How `published/` differs from what the sources give now. It takes nothing from the cache."""
        with self._scratch() as scratch:
            stage = Stage(self.workspace, self.registry, Crew(self.pool, Cache(), self.tracked), scratch / "published")
            scored = load_releases(self.workspace, self.registry)
            self._write_pages(stage.folder, stage.write(scored))
            return list(differences(self.workspace.published, stage.folder)), scored

    def headlines(self) -> Headlines:
        """The current release's headline counters, scored afresh. Nothing is written."""
        release, table = load_releases(self.workspace, self.registry)[-1], Headlines()
        for contents in release.scored:
            recipe = corpus_recipe(contents, release.protocol)
            writer = CorpusWriter(contents, recipe, self.registry, Permissions(), lambda name, content: None)
            for run, counters in writer.pooled(Crew(self.pool, Cache(), self.tracked)).items():
                table[contents.corpus.name, run] = headline_row(counters)
        return table

    @contextmanager
    def _scratch(self) -> Iterator[Path]:
        with self.workspace.scratch("build") as scratch:
            self._clear(scratch)
            try:
                yield scratch
            finally:
                self._clear(scratch)

    def _clear(self, scratch: Path) -> None:
        """Empty the scratch folder. If a build stopped between its two renames, put the last one back first."""
        for name in _FOLDERS:
            if (previous := scratch / f"previous-{name}").exists() and not (self.workspace.root / name).exists():
                previous.rename(self.workspace.root / name)
        for entry in scratch.iterdir():
            entry.unlink() if entry.is_symlink() else shutil.rmtree(entry)

    def _freeze(self, folder: Path) -> None:
        published = self.workspace.published / folder.name
        if found := next(differences(published, folder, lambda name: name.suffix == ".json"), None):
            raise InputError(
                f"{found}\nWhat is frozen must be what you have seen: build, look at the site, then freeze."
            )
        freezing.freeze(folder)

    def _write_pages(self, stage: Path, releases: list[PublishedRelease]) -> dict[str, Pages]:
        pages = {code: Pages(stage, releases, self.workspace.settings, code) for code in LANGUAGES}
        self.pool.together_here(*(each.write for each in pages.values()))
        into(stage)(".gitattributes", _ATTRIBUTES)
        _keep_own_files(self.workspace.published, stage)
        return pages

    def _publish(self, stage: Path, releases: list[PublishedRelease], site: Path, crew: Crew, private: bool) -> None:
        pages = self._write_pages(stage, releases)
        # MkDocs empties its folder first, so each language is built apart.
        apart = {code: site.with_name(f"site-{code}") for code in LANGUAGES}
        builds = (
            partial(run_mkdocs, self.workspace.root, stage, apart[code], code, pages[code].navigation(), private)
            for code in LANGUAGES
        )
        self.pool.together_here(partial(self._write_evidence, stage, releases, site, crew), *builds)
        for code, folder in LANGUAGES.items():
            shutil.copytree(apart[code], site / folder, copy_function=os.replace, dirs_exist_ok=True)

    def _write_evidence(self, stage: Path, releases: list[PublishedRelease], site: Path, crew: Crew) -> None:
        put = into(site)
        for path in (path for pattern in EVIDENCE_FILES for path in stage.glob(pattern)):
            put(path.relative_to(stage).as_posix(), path)
        for release in releases:
            for corpus in release.corpora:
                views = [CorpusView(corpus, language(code)) for code in LANGUAGES]
                link = Links(release=release.name, corpus=corpus.folder.name)
                for name, page in evidence_pages(views, link, releases[-1].name, crew):
                    put(name, page)


def _keep_own_files(published: Path, stage: Path) -> None:
    """Files that the owner put beside the releases, such as an imprint or a CNAME, stay."""
    releases = [folder.name for folder in release_folders(published)]
    roots = [published / folder for folder in LANGUAGES.values()]

    def generated(folder: str, names: list[str]) -> list[str]:
        here = Path(folder)
        twins = {name: stage / here.relative_to(published) / name for name in names}
        # A release that its owner deleted leaves its pages in the other languages behind.
        gone = [name for name in names if here in roots[1:] and (here / name / "method" / "figures.md").is_file()]
        return gone + [name for name, twin in twins.items() if twin.is_file() or (here in roots and name in releases)]

    if published.is_dir():
        shutil.copytree(published, stage, ignore=generated, dirs_exist_ok=True)
