"""The command line. A command's module is imported only when it runs, which keeps the start quick."""

import errno
from importlib import import_module
from typing import Any

import click

from scribeindex import __version__
from scribeindex.cli.common import say
from scribeindex.errors import InputError

# Each command: "module:function" in this package, and its line in --help.
_COMMANDS = {
    "score": ("score:score", "Score outputs against references."),
    "facts": ("facts:facts", "Show the clinical facts of references."),
    "errors": ("errors:errors", "List the most frequent errors, and those that sound alike."),
    "audit": ("audit:audit", "Check references against what the engines heard."),
    "sclite": ("sclite:sclite", "Score with sclite's own flags and reports."),
    "init": ("workspace:init", "Make a workspace with a small sample."),
    "import": ("importing:import_", "Turn folders of references and outputs into a corpus and runs."),
    "fetch": ("fetch:fetch", "Bring a public data set, such as primock57, into a workspace."),
    "voice": ("voice:voice", "Give a corpus its audio, from a synthetic voice or from people."),
    "run": ("run:run", "Send a corpus to an engine and store what it delivers."),
    "validate": ("workspace:validate", "Report every problem in a workspace."),
    "review": ("review:review", "Decide the open cases of a corpus, or overrule findings."),
    "build": ("workspace:build", "Score the stored outputs, write the releases and build the site."),
    "verify": ("workspace:verify", "Check the releases' hashes, and score them again."),
    "release": ("releases:release", "Freeze a release, or start the next one."),
    "withdraw": ("withdraw:withdraw", "Delete a recording or a corpus, and take it out of every release."),
    "diff": ("releases:diff", "Show what moved between two releases, and why."),
    "submission": ("submission:submission", "Write, check and import CLEF eHealth submissions."),
    "plugins": ("plugins:plugins", "List the engines, post-processors, metrics and readers."),
    "adapter": ("adapter:adapter", "Start a new engine adapter, or check one against the contract."),
}


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _COMMANDS:
            return None
        module, function = _COMMANDS[cmd_name][0].split(":")
        command: click.Command = getattr(import_module(f"{__name__}.{module}"), function)
        return command

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section("Commands"):
            formatter.write_dl([(name, summary) for name, (_, summary) in _COMMANDS.items()])

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except InputError as error:
            say(f"Error: {error}" if len(error.problems) == 1 else f"Error:\n{error}")
            ctx.exit(2)
        except OSError as error:
            if error.errno == errno.EPIPE:
                raise
            raise click.ClickException(str(error)) from error


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 110})
@click.version_option(__version__, prog_name="scribeindex")
def main() -> None:
    """Score speech recognition by what matters in a clinic."""
