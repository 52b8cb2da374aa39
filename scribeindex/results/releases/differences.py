"""Compares what is published with what the sources give now."""

import math
from collections.abc import Callable, Collection, Iterator
from pathlib import Path
from typing import Any

from scribeindex.errors import InputError
from scribeindex.results.layout import read_json
from scribeindex.storage import file_sha256

# Twice the rounding of published figures, for machines that add in another order.
_TOLERANCE = 2e-6


def differences(
    published: Path, fresh: Path, compared: Callable[[Path], bool] = bool, ignored: Collection[str] = ()
) -> Iterator[str]:
    """A line for each file that differs. `ignored` names keys at the top of a JSON file."""
    names = {path.relative_to(root) for root in (published, fresh) for path in root.rglob("*") if path.is_file()}
    # Figures first: a page differs only because they do.
    for name in sorted(
        filter(compared, names), key=lambda name: (name.name != "result.json", name.suffix != ".json", name)
    ):
        old, new = published / name, fresh / name
        if not old.is_file():
            yield f"{old}: is not published yet"
        elif not new.is_file():
            yield f"{old}: is published, but the sources no longer give it"
        elif file_sha256(old) != file_sha256(new) and (cause := _cause(old, new, ignored)):
            yield f"{old}: {cause}"


def _cause(old: Path, new: Path, ignored: Collection[str]) -> str | None:
    if old.suffix != ".json" or old.parent.name == "schema":
        return "differs"
    try:
        before, after = (read_json(path) | dict.fromkeys(ignored) for path in (old, new))
    except InputError as error:
        return error.problems[0].message
    return next(_changes(before, after, ""), None)


def _changes(old: Any, new: Any, place: str) -> Iterator[str]:
    if isinstance(old, dict) and isinstance(new, dict):
        for key in old | new:
            yield from _changes(old.get(key, "absent"), new.get(key, "absent"), f"{place}.{key}".lstrip("."))
    elif isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        for index, both in enumerate(zip(old, new, strict=True)):
            yield from _changes(both[0], both[1], f"{place}[{index}]")
    elif old != new and not (type(old) is type(new) is float and math.isclose(old, new, abs_tol=_TOLERANCE)):
        yield f"{place} is published as {old!r:.80}, and is now {new!r:.80}"
