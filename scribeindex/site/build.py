"""Builds releases and the site beside the last ones, and swaps them in only when they are whole."""

import logging
import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from scribeindex.corpus.workspace import Workspace, keep_out_of_git
from scribeindex.errors import InputError
from scribeindex.registry import Registry
from scribeindex.results.release import Tracker
from scribeindex.results.releases import Release, load_releases, release_folders, write_releases
from scribeindex.site.pages import Renderer
from scribeindex.storage import bundled

_FOLDERS = ("published", "site", "local")


@contextmanager
def staged(
    workspace: Workspace, registry: Registry, tracked: Tracker, private: bool = False
) -> Iterator[tuple[Path, list[Release], list[Any]]]:
    """What `published/` should hold, in a scratch folder, with the releases and the site's navigation."""
    with workspace.scratch("build") as scratch:
        _clear(workspace, scratch)
        try:
            releases = load_releases(workspace, registry)
            stage = scratch / "published"
            write_releases(workspace, releases, registry, stage, tracked, private)
            navigation = Renderer(stage, tracked).render([release.name for release in releases])
            _keep_own_files(workspace.published, stage)
            yield stage, releases, navigation
        finally:
            _clear(workspace, scratch)


def build(workspace: Workspace, registry: Registry, tracked: Tracker, private: bool) -> tuple[Path, list[Release]]:
    """Returns the site's folder. With `private`, that is `local/`, and nothing that is published is touched."""
    with staged(workspace, registry, tracked, private) as (stage, releases, navigation):
        site = stage.with_name("local" if private else "site")
        _run_mkdocs(workspace.root, stage, site, navigation, private)
        if private:
            keep_out_of_git(site)
        for folder in [site] if private else [stage, site]:
            if (old := workspace.root / folder.name).exists():
                old.rename(folder.with_name(f"previous-{folder.name}"))
            folder.rename(old)
    return workspace.root / site.name, releases


def _clear(workspace: Workspace, scratch: Path) -> None:
    """Empty the scratch folder. If a build stopped between its two renames, put the last one back first."""
    for name in _FOLDERS:
        if (previous := scratch / f"previous-{name}").exists() and not (workspace.root / name).exists():
            previous.rename(workspace.root / name)
    for entry in scratch.iterdir():
        entry.unlink() if entry.is_symlink() else shutil.rmtree(entry)


def _keep_own_files(published: Path, stage: Path) -> None:
    """Files that the owner put beside the releases, such as an imprint or a CNAME, stay."""
    releases = release_folders(published)

    def generated(folder: str, names: list[str]) -> list[str]:
        twins = {name: stage / Path(folder).relative_to(published) / name for name in names}
        return [name for name, twin in twins.items() if twin.is_file() or Path(folder, name) in releases]

    if published.is_dir():
        shutil.copytree(published, stage, ignore=generated, dirs_exist_ok=True)


def _run_mkdocs(root: Path, pages: Path, site: Path, navigation: list[Any], private: bool) -> None:
    from mkdocs.commands.build import build as build_site
    from mkdocs.config import load_config
    from mkdocs.exceptions import MkDocsException

    config_file = root / "mkdocs.yml" if (root / "mkdocs.yml").is_file() else bundled("mkdocs.yml")
    handler = logging.StreamHandler()
    handler.setLevel(logging.WARNING)
    logger = logging.getLogger("mkdocs")
    logger.addHandler(handler)
    # MkDocs would write today's date into the sitemap, and two builds would differ.
    os.environ.setdefault("SOURCE_DATE_EPOCH", "315532800")
    try:
        folders = {"docs_dir": str(pages.resolve()), "site_dir": str(site.resolve())}
        config = load_config(str(config_file), nav=navigation, strict=True, **folders)
        if private:
            config.site_name += " (private report)"
        build_site(config)
    except MkDocsException as error:
        raise InputError(f"MkDocs could not build the site: {error.message}", config_file) from error
    finally:
        logger.removeHandler(handler)
