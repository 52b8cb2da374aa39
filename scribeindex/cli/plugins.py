import click

from scribeindex.cli.common import load_plugins, printable
from scribeindex.registry import Named


@click.command()
def plugins() -> None:
    """List the engines, post-processors, metrics and readers. Exits with 1 if a plugin is broken."""
    registry = load_plugins()
    sections: dict[str, list[tuple[Named, str]]] = {
        "Engines": [(item, item.description) for item in registry.engines.values()],
        "Post-processors": [(item, item.description) for item in registry.post_processors.values()],
        "Metrics": [(item, item.title) for item in registry.metrics.values()],
        "Readers": [(item, " ".join(item.suffixes)) for item in registry.readers.values()],
    }
    formatter = click.HelpFormatter(max_width=120)
    for title, entries in filter(lambda section: section[1], sections.items()):
        with formatter.section(title):
            formatter.write_dl([(item.name, f"{about} [{registry.provider(item)}]") for item, about in entries])
    click.echo(printable(formatter.getvalue()), nl=False)
    if registry.failures:
        raise SystemExit(1)
