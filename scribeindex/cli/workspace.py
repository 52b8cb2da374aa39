"""`init`, `validate`, `build` and `verify`: the commands on a whole workspace."""

import sys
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
from scribeindex.errors import counted, listing

if TYPE_CHECKING:
    from scribeindex.site.build import Builder

_MAX_DIFFERENCES = 20
WHAT_STAYS = "Git's history, local/ and copies of the site that you uploaded keep what they hold."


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
    from scribeindex.results.releases.sources import load_sources, open_plans
    from scribeindex.results.releases.verdicts import name_lapsed

    workspace = Workspace.open(root)
    # With every release frozen, the sources are checked as the next one would read them.
    plans = open_plans(workspace) or workspace.settings.releases[-1:]
    registry = load_plugins()
    sources = load_sources(workspace, registry, plans)
    for release in sources:
        for contents in release.scored:
            sizes = f"{counted(len(contents.references), 'recording')}, {counted(len(contents.runs), 'run')}"
            for note in (sizes, *contents.unfinished):
                click.echo(printable(f"{release.name}, {contents.corpus.name}: {note}"))
    click.echo(printable("\n".join([*name_lapsed(sources, registry), "No problems."])))


@contextmanager
def builder(root: Path, jobs: int | None, scheduler: str | None) -> Iterator["Builder"]:
    """A `Builder` for the workspace, with its pool of workers open."""
    from scribeindex.executor import open_pool
    from scribeindex.site.build import Builder

    workspace = Workspace.open(root)
    with open_pool(jobs, scheduler) as pool:
        yield Builder(workspace, load_plugins(), pool, tracked)


@click.command()
@click.option("--local", is_flag=True, help="Build a full report with all words into local/, and publish nothing.")
@click.option(
    "--withdraw", is_flag=True, help="Take what left data/, or is no longer permitted, out of frozen releases."
)
@jobs_option
@scheduler_option
@workspace_option
def build(local: bool, withdraw: bool, jobs: int | None, scheduler: str | None, root: Path) -> None:
    """Score the stored outputs, write the releases under published/ and build the site into site/."""
    from scribeindex.results.releases.withdrawal import Withdrawal, absent_sources

    if local and withdraw:
        raise click.UsageError("--local changes no release, so it cannot withdraw anything")
    with builder(root, jobs, scheduler) as building:
        if withdraw and sys.stdin.isatty() and (absent := absent_sources(building.workspace)):
            # Git ignores private corpora, so a fresh clone lacks them although nobody has withdrawn them.
            question = f"data/ has no {listing(absent)}. Withdraw all of it from every release? It cannot be undone."
            click.confirm(printable(question), abort=True, err=True)
        notes = building.build(local, Withdrawal() if withdraw else None)
    say("\n".join(notes))
    if withdraw:
        say(WHAT_STAYS)
    home = root / ("local" if local else "site") / "index.html"
    say(f"Open {home}" + (". It may hold patient data: do not publish it." if local else ""))


@click.command()
@jobs_option
@scheduler_option
@workspace_option
def verify(jobs: int | None, scheduler: str | None, root: Path) -> None:
    """Check each release's hashes, and score again those that this version made. Exits with 1 if anything differs."""
    with builder(root, jobs, scheduler) as building:
        verification = building.verify()
    failures = verification.failures
    outcome = f"Differences: {len(failures)}." if failures else "All that was checked is as published."
    click.echo(printable("\n".join([*failures[:_MAX_DIFFERENCES], *verification.notes, outcome])))
    if failures:
        raise SystemExit(1)
