import gc
import sys

__all__ = ["main"]


def _printable(text: str) -> str:
    from scribeindex.cli.common import printable

    return printable(text)


def main() -> None:
    if sys.argv[1:2] == ["sclite"]:
        # Scripts call it in loops, and importing click would take as long as most of its jobs. It makes no cycles.
        gc.disable()
        from scribeindex.sclite.command import main as sclite

        sys.exit(sclite(sys.argv[2:], _printable))
    from scribeindex.cli import main as commands

    commands()


if __name__ == "__main__":
    main()
