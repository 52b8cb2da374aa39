from dataclasses import dataclass
from pathlib import Path
from typing import Any

import click

from scribeindex.cli.common import FORM, key_values, load_plugins, progress, say, workspace_option
from scribeindex.corpus.protocol import check_form
from scribeindex.corpus.runs import Category, Run
from scribeindex.corpus.workspace import Corpus, Workspace
from scribeindex.errors import InputError, unknown
from scribeindex.runner import plan as planning
from scribeindex.runner.execution import Execution
from scribeindex.runner.ledger import open_ledger
from scribeindex.runner.plan import Plan, Request

_SECONDS = click.FloatRange(0, 10**6, min_open=True)


def settings_option(*names: str, help: str) -> Any:
    return click.option(*names, multiple=True, callback=key_values, metavar="KEY=VALUE", help=help)


@click.command()
@click.argument("corpus_name", metavar="CORPUS")
@click.argument("engine_name", metavar="[ENGINE]", required=False)
@settings_option("--set", "settings", help="A setting of ENGINE; 'scribeindex adapter show ENGINE' lists them.")
@click.option("--post", metavar="NAME", help="A post-processor, behind ENGINE or on the run that --on names.")
@settings_option("--post-set", "post_settings", help="A setting of the post-processor.")
@click.option("--on", "source_name", metavar="RUN", help="Post-process this stored run, in place of an ENGINE.")
@click.option("--name", help="The run's folder.  [default: from the engine and its model]")
@click.option("--title", help="The run's name on result pages.")
@click.option("--repeats", type=click.IntRange(1, 100), help=f"[default: {planning.DEFAULT_REPEATS}]")
@click.option("--live", is_flag=True, help="Play the audio through a virtual microphone in place of an upload.")
@click.option("--form", type=FORM, help="Say 'edited' if an AI edits the engine's wording.")
@click.option("--timeout", type=_SECONDS, metavar="SECONDS", help="For a job.  [default: 300 + 5 × its length]")
@click.option("--settle", type=_SECONDS, metavar="SECONDS", help="A live text is final after this rest.  [default: 5]")
@click.option("--jobs", "-j", type=click.IntRange(1, 64), default=1, show_default=True, help="Jobs at the same time.")
@click.option("--allow-remote", is_flag=True, help="Let a private corpus's audio or text leave this machine.")
@click.option("--keep-going", is_flag=True, help="Store a failure as aborted even if a setting may be its cause.")
@click.option("--verbose", is_flag=True, help="Show what the engine prints. That may include dictated text.")
@workspace_option
def run(
    corpus_name: str,
    engine_name: str | None,
    post: str | None,
    source_name: str | None,
    name: str | None,
    title: str | None,
    root: Path,
    **options: Any,
) -> None:
    """Send CORPUS to ENGINE and store what it delivers. The same command carries on after an interruption."""
    _check_usage(engine_name, post, source_name, options)
    registry = load_plugins()
    if engine_name and engine_name not in registry.engines:
        raise InputError(unknown("engine", engine_name, registry.engines))
    if post and post not in registry.post_processors:
        raise InputError(unknown("post-processor", post, registry.post_processors))
    workspace = Workspace.open(root)
    corpus = workspace.corpus(corpus_name)
    runner = _Runner(workspace, corpus, options["jobs"], options["keep_going"], options["verbose"])
    track = workspace.protocol().track(corpus.manifest.track)
    shared = {"form": options["form"], "timeout_seconds": options["timeout"], "allow_remote": options["allow_remote"]}
    post_request = Request(options["post_settings"], **shared)
    if post:
        # Before the engine runs, so that a slip here does not show only hours later.
        planning.assign_for(corpus, registry.post_processors[post], post_request)
        check_form(track, registry.post_processors[post].form)
    if engine_name:
        repeats = options["repeats"] or planning.DEFAULT_REPEATS
        request = Request(options["settings"], repeats, options["live"], settle_seconds=options["settle"], **shared)
        plan = planning.plan_engine(corpus, registry.engines[engine_name], request)
        result = runner.carry_out(plan, *((None, None) if post else (name, title)))
    else:
        result = corpus.run(str(source_name))
    if post:
        category: Category = "both" if engine_name else "post-processor"
        plan = planning.plan_editing(corpus, result, registry.post_processors[post], post_request, category)
        result = runner.carry_out(plan, name, title)


def _check_usage(engine: str | None, post: str | None, source: str | None, options: dict[str, Any]) -> None:
    if bool(engine) == bool(source):
        raise click.UsageError("name either an ENGINE, or a stored run with --on; 'scribeindex plugins' lists engines")
    if not post and (source or options["post_settings"]):
        raise click.UsageError("--on and --post-set need a post-processor, named with --post")
    if source and any(options[name] for name in ("settings", "repeats", "live", "settle")):
        raise click.UsageError("--set, --repeats, --live and --settle are for an ENGINE; did you mean --post-set?")


@dataclass(frozen=True)
class _Runner:
    workspace: Workspace
    corpus: Corpus
    jobs: int
    keep_going: bool
    verbose: bool

    def carry_out(self, plan: Plan, name: str | None, title: str | None) -> Run:
        check_form(self.workspace.protocol().track(self.corpus.manifest.track), plan.configuration.form)
        with open_ledger(self.workspace, self.corpus, plan, name, title) as ledger:
            name = ledger.run.name
            if ledger.pending:
                say(f"{name}: {len(ledger.pending)} of {len(plan.jobs)} jobs to do; loading {plan.assignment.system}")
                if self.jobs > 1 and not plan.assignment.remote:
                    say("Parallel jobs share this machine's cores, so their latency is not stored.")
                try:
                    with progress(name, len(ledger.pending)) as step:
                        Execution(plan, ledger, say, self.jobs, self.keep_going, self.verbose).run(step)
                except KeyboardInterrupt:
                    stored = ledger.completed + len(ledger.aborted)
                    say(f"{name}: {stored} of {len(plan.jobs)} outputs are stored. The same command carries on.")
                    raise SystemExit(130) from None
            for output in ledger.aborted:
                path = ledger.run.path_of(output.recording, output.repeat)
                say(f"Aborted ({output.cause}); the reason is in {path}")
            say(f"{name}: {ledger.completed} completed, {len(ledger.aborted)} aborted, stored in {ledger.run.folder}")
            return ledger.run
