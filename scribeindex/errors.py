"""Errors in a user's input, each with its file and line."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from difflib import get_close_matches
from pathlib import Path
from typing import NamedTuple

# A file with this many mistakes is probably of another format than its name says, so reading stops there.
MOST_A_FILE = 20


class Problem(NamedTuple):
    """One mistake, with the file and the line where they are known."""

    message: str
    path: Path | None = None
    line: int | None = None

    def __str__(self) -> str:
        place = ":".join(str(part) for part in (self.path, self.line) if part)
        return f"{place}: {self.message}" if place else self.message


class InputError(ValueError):
    """One or more mistakes that the user can mend. The command line prints them and exits with 2.

    >>> try:
    ...     scribeindex.wer(["a", "b"], ["a"])
    ... except InputError as error:
    ...     print(error.problems[0].message)
    2 references cannot be paired with 1 text in outputs
    """

    def __init__(self, cause: str | Iterable[Problem], path: Path | None = None, line: int | None = None) -> None:
        self.problems = [Problem(cause, path, line)] if isinstance(cause, str) else list(cause)
        super().__init__("\n".join(map(str, self.problems)))


class Problems(list[Problem]):
    """Collects mistakes, so that one message reports them all. It raises at once when it holds `most` of them."""

    def __init__(self, problems: Iterable[Problem] = (), most: int | None = None) -> None:
        super().__init__(problems)
        self._most = most

    def add(self, message: str, path: Path | None = None, line: int | None = None) -> None:
        self.append(Problem(message, path, line))
        if len(self) == self._most:
            raise InputError([*self, Problem("there may be more mistakes", path)])

    @contextmanager
    def gather(self, path: Path | None = None, line: int | None = None) -> Iterator[None]:
        """Keep the block's mistakes and go on. Those without a place get `path` and `line`."""
        try:
            yield
        except InputError as error:
            for problem in error.problems:
                self.add(*(problem if problem.path else (problem.message, path, line)))

    def raise_if_any(self) -> None:
        if self:
            raise InputError(self)


def listing(names: Iterable[str], most: int = 20) -> str:
    """Join names with commas for a message, such as "a, b and 3 more"."""
    names = list(names)
    rest = f" and {len(names) - most} more" if len(names) > most else ""
    return ", ".join(names[:most]) + rest


def counted(number: int, noun: str) -> str:
    """A number with its noun, such as "1 reference" or "2 references"."""
    return f"1 {noun}" if number == 1 else f"{number:,} {noun}s"


def unknown(kind: str, name: str, known: Iterable[str]) -> str:
    """The message for a name that is not one of `known`, with the nearest one as a hint."""
    known = list(known)
    if nearest := get_close_matches(name, known, n=1):
        return f"unknown {kind} '{name}'; did you mean '{nearest[0]}'?"
    return f"unknown {kind} '{name}'; " + (f"choose from {listing(known)}" if known else "there is none yet")
