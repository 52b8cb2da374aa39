"""`release` and `diff`: freeze a release, start the next one, or compare two."""

from collections.abc import Iterator
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING

import click

from scribeindex.cli.common import jobs_option, print_json, printable, say, scheduler_option, workspace_option
from scribeindex.cli.workspace import builder
from scribeindex.corpus.workspace import ReleasePlan, Workspace
from scribeindex.errors import InputError, listing, unknown
from scribeindex.results.display import rank
from scribeindex.results.layout import release_folders
from scribeindex.results.published import PublishedRelease
from scribeindex.results.releases.changes import CorpusChange, changes
from scribeindex.results.releases.freezing import content_hash, is_frozen
from scribeindex.results.releases.headlines import HEADLINES_FILE, moved_headlines, read_headlines, write_headlines

if TYPE_CHECKING:
    from scribeindex.site.view import CorpusView


@click.group()
def release() -> None:
    """Freeze a release, or start the next one."""


@release.command()
@click.argument("name", required=False)
@jobs_option
@scheduler_option
@workspace_option
def freeze(name: str | None, jobs: int | None, scheduler: str | None, root: Path) -> None:
    """Score the release NAME once more and fix it for good. By default it is the current one."""
    with builder(root, jobs, scheduler) as building:
        folder = _published(building.workspace, name or building.workspace.settings.releases[-1].name).folder
        if is_frozen(folder):
            raise InputError(f"release {folder.name} is frozen already")
        say("\n".join(building.build(freeze=folder.name)))
    say(f"Froze release {folder.name}. Its content hash is {content_hash(folder)}.")


@release.command()
@click.argument("name")
@click.option("--protocol", metavar="FILE", help="In the workspace.  [default: that of the current release]")
@workspace_option
def new(name: str, protocol: str | None, root: Path) -> None:
    """Make NAME the current release. The next build scores it."""
    workspace = Workspace.open(root)
    last = workspace.settings.releases[-1]
    if name.lower() in {folder.name.lower() for folder in release_folders(workspace.published)}:
        raise InputError(f"release {name} is published already; choose another name")
    workspace.add_release(
        ReleasePlan.model_construct(name=name, protocol=protocol or last.protocol, corpora=last.corpora)
    )
    say(f"Release {name} is now the current one. Run 'scribeindex build', then 'scribeindex diff'.")
    if not is_frozen(workspace.published / last.name):
        say(f"Release {last.name} is not frozen, so each build still scores it again.")


@release.command()
@click.option("--check", is_flag=True, help="Write nothing, and exit with 1 if the table is out of date.")
@jobs_option
@workspace_option
def headlines(check: bool, jobs: int | None, root: Path) -> None:
    """Score the current release, and write each result's headline counters to headlines.tsv."""
    path = root / HEADLINES_FILE
    with builder(root, jobs, None) as building:
        scored = building.headlines()
        # A corpus's further track has a board of its own name, and no folder.
        here = {*building.workspace.corpus_names(), *(corpus for corpus, _ in scored)}
    old = read_headlines(path)
    kept = {(corpus, run): row for (corpus, run), row in old.items() if corpus not in here}
    if kept:
        say(f"Not in data/, so their rows stay as they are: {listing(sorted({corpus for corpus, _ in kept}))}.")
    moved = list(moved_headlines(old, kept | scored))
    click.echo(printable("\n".join(moved) or "No headline counter moved."))
    if not check:
        write_headlines(path, kept | scored)
    elif moved:
        say(f"If that is meant, run 'scribeindex release headlines' and commit {HEADLINES_FILE} with the change.")
        raise SystemExit(1)


@click.command()
@click.argument("old", required=False)
@click.argument("new", required=False)
@click.option("--json", "as_json", is_flag=True)
@workspace_option
def diff(old: str | None, new: str | None, as_json: bool, root: Path) -> None:
    """Show what moved from release OLD to NEW, and why. By default these are the last two."""
    from scribeindex.site.language import language
    from scribeindex.site.view import CorpusView

    workspace = Workspace.open(root)
    names = [plan.name for plan in workspace.settings.releases]
    if not old and len(names) < 2:
        raise InputError("this workspace lists one release; name the two to compare")
    before, after = _published(workspace, old or names[-2]), _published(workspace, new or names[-1])
    changed = changes(before, after)
    if as_json:
        print_json(asdict(changed))
        return
    views = {corpus.data.name: CorpusView(corpus, language("en")) for corpus in after.corpora}
    lines = [f"From {before.name} to {after.name}: {listing(changed.causes) or 'nothing changed'}."]
    lines += [f"  {each.key}: {each.old} -> {each.new}" for each in changed.protocol]
    for corpus in changed.corpora:
        lines += _moves(corpus, views[corpus.name]) if corpus.results else ()
    click.echo(printable("\n".join(lines)))


def _published(workspace: Workspace, name: str) -> PublishedRelease:
    names = [folder.name for folder in release_folders(workspace.published)]
    if name not in names:
        listed = any(plan.name == name for plan in workspace.settings.releases)
        raise InputError(
            f"release {name} is not built yet; run 'scribeindex build'" if listed else unknown("release", name, names)
        )
    return PublishedRelease(workspace.published / name)


def _moves(corpus: CorpusChange, view: "CorpusView") -> Iterator[str]:
    moved = [result for result in corpus.results if result.moved or result.run != "same"]
    yield f"\n{corpus.name}: {len(moved)} of {len(corpus.results)} results moved"
    for result in moved:
        yield f"  {result.title} (run {result.run}): rank {' -> '.join(map(rank, result.rank))}"
        for key, (before, after) in result.figures.items():
            if before != after:
                title, show = view.any_figure(key)
                yield f"    {title}: {show(before)} -> {show(after)}"
