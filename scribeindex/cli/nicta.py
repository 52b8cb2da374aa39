from pathlib import Path

import click

from scribeindex.cli.common import PATH, workspace_option


@click.command()
@click.argument("name")
@click.argument("folder", type=PATH)
@workspace_option
def nicta(name: str, folder: Path, root: Path) -> None:
    """Make the corpus NAME from the FOLDER of the NICTA Synthetic Nursing Handover Data."""
    raise click.ClickException("this importer is not finished")
