"""The entry point of the `scribeindex` command."""

import atexit
import gc
import sys

__all__ = ["main"]


def _printable(text: str) -> str:
    from scribeindex.cli.common import printable

    return printable(text)


def main() -> None:
    """Run the command line. `sclite` bypasses click, to start faster."""
    if sys.argv[1:2] == ["sclite"]:
        # Scripts call sclite in loops, and importing click would take as long as most of its jobs. It creates no
        # reference cycles, so it needs no garbage collector.
        gc.disable()
        from scribeindex.sclite.command import main as sclite

        sys.exit(sclite(sys.argv[2:], _printable))
    # Commands make many small records and little garbage, and the last collection at exit would find none.
    gc.set_threshold(200_000)
    atexit.register(gc.freeze)
    from scribeindex.cli import main as commands

    commands()


if __name__ == "__main__":
    main()
