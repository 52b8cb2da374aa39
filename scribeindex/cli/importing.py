"""`import`: turn folders of references and outputs into a corpus and runs."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from fnmatch import fnmatch
from pathlib import Path
from typing import Any, get_args

import click

from scribeindex.cli.common import FORM, PATH, key_values, load_plugins, say, tracked, workspace_option
from scribeindex.cli.nicta import nicta
from scribeindex.cli.price import price_date_option, price_option, stated_price
from scribeindex.corpus import importing
from scribeindex.corpus.contents import load_references
from scribeindex.corpus.manifest import Permissions
from scribeindex.corpus.names import safe_name
from scribeindex.corpus.pairing import match_to_recordings
from scribeindex.corpus.protocol import check_form
from scribeindex.corpus.runs import Category, Configuration, SignalPath
from scribeindex.corpus.spoken import spoken_reference
from scribeindex.corpus.workspace import MANIFEST_FILE, Workspace
from scribeindex.errors import InputError, Problems, counted, listing
from scribeindex.formats.folders import as_output, named_reader
from scribeindex.languages import language_code
from scribeindex.metrics.form_check import look_edited
from scribeindex.metrics.language_check import check_documents
from scribeindex.model import Document, Form
from scribeindex.registry import Registry
from scribeindex.runner.privacy import storable

_pattern_option = click.option("--pattern", help="Read only files named like this, as in '{id}_final.txt'.")
_join_option = click.option("--join", is_flag=True, help="Join the files that --pattern gives one id, by their times.")


@click.group("import")
def import_() -> None:
    """Turn folders of references and outputs into a corpus and runs."""


import_.add_command(nicta)


@import_.command()
@click.argument("name")
@click.argument("references", type=PATH)
@click.option("--language", required=True, metavar="CODE")
@click.option("--track", default="medical-dictation", show_default=True)
@click.option("--audio", type=PATH, help="A folder of recordings, named like the references.")
@click.option("--notes", type=PATH, help="For a scribe: clinicians' notes, paired by id, with the required facts.")
@_pattern_option
@_join_option
@click.option("--exclude", multiple=True, metavar="ID", help="Leave this recording out.")
@click.option("--stratum", "strata", multiple=True, metavar="FIELD", help="Break results down by this field or column.")
@click.option("--strata-from", "table", type=PATH, metavar="TABLE", help="A table with a row for each recording.")
@click.option("--title", help="This and the next four need --publish description or text.  [default: NAME]")
@click.option("--version", default="1", show_default=True)
@click.option("--description", default="")
@click.option("--limits", default="", help="What the corpus cannot tell.")
@click.option("--credit", default="", help="Whose data it is, and its licence.")
@click.option(
    "--publish",
    multiple=True,
    type=click.Choice(list(Permissions.model_fields)),
    help="What may be published beside the figures.  [default: nothing]",
)
@workspace_option
def corpus(
    name: str,
    references: Path,
    audio: Path | None,
    notes: Path | None,
    pattern: str | None,
    join: bool,
    exclude: tuple[str, ...],
    table: Path | None,
    strata: tuple[str, ...],
    publish: tuple[str, ...],
    root: Path,
    **described: str,
) -> None:
    """Make the corpus NAME from a file or folder of REFERENCES."""
    workspace, registry = Workspace.open(root), load_plugins()
    documents = _read(references, pattern, join, registry)
    if not pattern:
        documents = importing.without_shared_ending(documents, say)
    description: dict[str, Any] = {
        **described,
        "title": described["title"] or name,
        "language": language_code(described["language"]),
        "publish": dict.fromkeys(publish, True),
    }
    documents = importing.excluding(documents, exclude)
    check_documents(documents, description["language"], workspace.protocol().track(described["track"]))
    written = importing.Notes(importing.read_for_import(notes, None, registry, say), notes) if notes else None
    made = importing.import_corpus(workspace, name, documents, description, strata, audio, say, table, written)
    published = f"its {listing([*dict.fromkeys(publish), 'figures'])}" if publish else "only its figures"
    say(f"Imported {counted(len(made.manifest.recordings), 'recording')}. See {made.folder / MANIFEST_FILE}.")
    say(f"A build publishes {published}, under its name and those of its runs. Git ignores it.")


@import_.command()
@click.argument("corpus_name", metavar="CORPUS")
@click.argument("sources", metavar="OUTPUTS...", nargs=-1, required=True, type=PATH)
@click.option("--name", help="Make one run of this name, with each of OUTPUTS as one repeat.")
@_pattern_option
@_join_option
@click.option("--skip", multiple=True, metavar="GLOB", help="Leave out the OUTPUTS with such a name.")
@click.option("--form", type=FORM, help="Whether an AI edited the wording.  [default: by track]")
@click.option("--signal-path", type=click.Choice(["upload", "live", "unknown"]), default="unknown", show_default=True)
@click.option(
    "--set", "settings", multiple=True, callback=key_values, metavar="KEY=VALUE", help="A setting of the system."
)
@click.option("--family", help="Systems of one family count as one where engines agree.  [default: guessed]")
@click.option("--on", "source_run", metavar="RUN", help="OUTPUTS are what a post-processor made of this stored run.")
@click.option(
    "--category",
    type=click.Choice(get_args(Category)),
    help="'both' is an engine entered with its post-processor.  [default: engine; with --on, post-processor]",
)
@price_option
@price_date_option
@workspace_option
def run(
    corpus_name: str,
    sources: tuple[Path, ...],
    name: str | None,
    pattern: str | None,
    join: bool,
    skip: tuple[str, ...],
    form: Form | None,
    signal_path: SignalPath,
    settings: dict[str, str],
    family: str | None,
    source_run: str | None,
    category: Category | None,
    price: str | None,
    price_date: str | None,
    root: Path,
) -> None:
    """Store each file or folder of OUTPUTS as a run of CORPUS, under its own name."""
    cost = stated_price(price, price_date)
    workspace, registry = Workspace.open(root), load_plugins()
    target = workspace.corpus(corpus_name)
    track = workspace.protocol().track(target.manifest.track)
    if source_run and category == "engine":
        raise click.UsageError("--on is for a post-processor, alone or entered with its engine")
    if category == "post-processor" and not source_run:
        raise click.UsageError("a post-processor needs --on, with the stored run whose outputs it edited")
    before = target.run(source_run).configuration if source_run else None
    # A text that an AI has edited at any step stays AI-edited.
    form = "edited" if before and before.form == "edited" else form or track.forms[0]
    check_form(track, form)
    kept = [source for source in sources if not any(fnmatch(source.name, glob) for glob in skip)]
    if not kept:
        raise InputError("--skip leaves nothing to import")
    groups = [(name, kept)] if name else [(_name_of(source, registry), [source]) for source in kept]
    problems, targets = Problems(), {}
    # A fault in the references is for 'validate' to report, and no obstacle here.
    with suppress(InputError):
        targets = {each.id: spoken_reference(track, each).texts.target for each in load_references(target, registry)}
    for title, folders in tracked(groups, "Importing"):
        with problems.gather():
            repeats = [
                match_to_recordings(_read(folder, pattern, join, registry), target.manifest.recordings, folder, say)
                for folder in folders
            ]
            configuration = Configuration(
                title=title,
                engine=before.engine if before else title,
                form=form,
                signal_path=signal_path,
                repeats=len(repeats),
                origin="imported",
                settings=storable(settings),
                category=category or ("post-processor" if before else "engine"),
                post_processor=title if before else None,
                source_run=source_run,
                family=family or (before.family if before else None),
                price=cost,
            )
            missing = importing.import_run(workspace, target, safe_name(title), repeats, configuration)
            aborted = f"; no output for {listing(missing)}, stored as aborted" if missing else ""
            say(f"Imported {title}: {counted(sum(map(len, repeats)), 'output')}{aborted}")
            if form == "verbatim" and "edited" in track.forms and look_edited(_with_targets(repeats[0], targets)):
                remedy = f"remove {target.runs_folder / safe_name(title)}, and import it with --form edited"
                say(f"{title} is stored as verbatim, but looks AI-edited, so rewordings will count as errors; {remedy}")
    problems.raise_if_any()


def _with_targets(outputs: Mapping[str, Document], targets: Mapping[str, str]) -> Iterator[tuple[str, str]]:
    return ((targets[name], as_output(outputs[name]).text) for name in targets if name in outputs)


def _read(source: Path, pattern: str | None, join: bool, registry: Registry) -> list[Document]:
    documents = importing.read_for_import(source, pattern, registry, say)
    return importing.joined_by_id(documents) if join else documents


def _name_of(source: Path, registry: Registry) -> str:
    path, _ = named_reader(source, registry)
    return path.resolve().name if path.is_dir() else path.stem
