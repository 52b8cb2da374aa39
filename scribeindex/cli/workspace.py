from pathlib import Path

import click

from scribeindex.cli.common import PATH, load_plugins, printable, say, tracked, workspace_option
from scribeindex.corpus.workspace import Workspace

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
    from scribeindex.results.releases import load_releases

    for release in load_releases(Workspace.open(root), load_plugins()):
        for contents in release.scored:
            sizes = f"{len(contents.references)} recordings, {len(contents.runs)} runs"
            click.echo(printable(f"{release.name}, {contents.corpus.name}: {sizes}"))
    click.echo("No problems.")


@click.command()
@click.option("--local", is_flag=True, help="Build a full report with all words into local/, and publish nothing.")
@workspace_option
def build(local: bool, root: Path) -> None:
    """Score the stored outputs, write the releases under published/ and build the site into site/."""
    from scribeindex.site.build import build as build_site

    site, releases = build_site(Workspace.open(root), load_plugins(), tracked, private=local)
    for release in releases:
        for contents in release.scored:
            shown = "with its text" if local or contents.corpus.manifest.publish.text else "figures only"
            say(f"{release.name}, {contents.corpus.name}: {len(contents.runs)} runs scored, {shown}")
        for folder in release.carried:
            say(f"{release.name}, {folder.name}: kept its published figures, as its sources are not in data/")
    say(f"Open {site / 'index.html'}" + (". It may hold patient data: do not publish it." if local else ""))


@click.command()
@workspace_option
def verify(root: Path) -> None:
    """Score again and compare with what is published. Exits with 1 if anything differs."""
    from scribeindex.site.build import staged
    from scribeindex.site.verify import differences

    workspace = Workspace.open(root)
    with staged(workspace, load_plugins(), tracked) as (stage, releases, _):
        found = list(differences(workspace.published, stage))
    lines = found[:_MAX_DIFFERENCES]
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
