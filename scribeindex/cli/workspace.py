from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

import click

from scribeindex.cli.common import (
    PATH,
    jobs_option,
    load_plugins,
    printable,
    say,
    scheduler_option,
    tracked,
    workspace_option,
)
from scribeindex.corpus.workspace import Workspace

if TYPE_CHECKING:
    from scribeindex.site.build import Builder

_MAX_DIFFERENCES = 20


@click.command()
@click.argument("folder", metavar="DIR", type=PATH)
@click.option("--empty", is_flag=True, help="Leave out the sample.")
def init(folder: Path, empty: bool) -> None:
    """Make a workspace in DIR, with a small sample that builds at once."""
    Workspace.create(folder, with_sample=not empty)
    say(f"Made a workspace in {folder}. Go there and run 'scribeindex build'.")


@click.command()
@workspace_option
def validate(root: Path) -> None:
    """Report every problem in a workspace at once, each with its file and line."""
    from scribeindex.results.releases.stage import load_releases

    for release in load_releases(Workspace.open(root), load_plugins()):
        for contents in release.scored:
            sizes = f"{len(contents.references)} recordings, {len(contents.runs)} runs"
            click.echo(printable(f"{release.name}, {contents.corpus.name}: {sizes}"))
    click.echo("No problems.")


@contextmanager
def builder(root: Path, jobs: int | None, scheduler: str | None) -> Iterator["Builder"]:
    from scribeindex.executor import open_pool
    from scribeindex.site.build import Builder

    workspace = Workspace.open(root)
    with open_pool(jobs, scheduler) as pool:
        yield Builder(workspace, load_plugins(), pool, tracked)


@click.command()
@click.option("--local", is_flag=True, help="Build a full report with all words into local/, and publish nothing.")
@click.option(
    "--withdraw", is_flag=True, help="Take words and audio that are no longer permitted out of frozen releases."
)
@jobs_option
@scheduler_option
@workspace_option
def build(local: bool, withdraw: bool, jobs: int | None, scheduler: str | None, root: Path) -> None:
    """Score the stored outputs, write the releases under published/ and build the site into site/."""
    with builder(root, jobs, scheduler) as building:
        releases = building.build(local, withdraw)
    for release in releases:
        for contents in release.scored:
            shown = "with its text" if local or contents.corpus.manifest.publish.text else "figures only"
            say(f"{release.name}, {contents.corpus.name}: {len(contents.runs)} runs scored, {shown}")
        for folder in release.carried:
            say(f"{release.name}, {folder.name}: kept its published figures, as its sources are not in data/")
    home = root / ("local" if local else "site") / "index.html"
    say(f"Open {home}" + (". It may hold patient data: do not publish it." if local else ""))


@click.command()
@jobs_option
@scheduler_option
@workspace_option
def verify(jobs: int | None, scheduler: str | None, root: Path) -> None:
    """Score again and compare with what is published. Exits with 1 if anything differs."""
    from scribeindex.results.layout import release_folders
    from scribeindex.results.releases.freezing import Altered, is_frozen

    with builder(root, jobs, scheduler) as building:
        try:
            found, releases = building.verify()
        except Altered as error:
            click.echo(printable(str(error)))
            raise SystemExit(1) from None
    lines = found[:_MAX_DIFFERENCES]
    frozen = filter(is_frozen, release_folders(building.workspace.published))
    lines += [f"{folder.name}: frozen, and every file has its hash" for folder in frozen]
    for release in releases:
        lines += [f"{release.name}, {contents.corpus.name}: scored again" for contents in release.scored]
        lines += [
            f"{release.name}, {folder.name}: could not be scored again, as its sources are not in data/"
            for folder in release.carried
        ]
    lines.append(f"{len(found)} files differ." if found else "All that was scored again is as published.")
    click.echo(printable("\n".join(lines)))
    if found:
        raise SystemExit(1)
