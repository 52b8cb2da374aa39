"""Does a build's tasks: on the pool's workers, and only where no earlier build has left the result."""

import hashlib
import marshal
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cache, partial
from importlib.metadata import requires, version
from pathlib import Path
from typing import Any

from scribeindex.errors import InputError
from scribeindex.executor import Pool
from scribeindex.storage import bundled, sha256

# Goes through items under a title, and may show its progress.
Tracker = Callable[[Sequence[Any], str], Iterable[Any]]


@cache
def code_hash() -> str:
    """Of all of ScribeIndex that a result can depend on."""
    package, digest = Path(__file__).parents[1], hashlib.sha256()
    files = [
        path for path in package.rglob("*") if not {"__pycache__", "_bundled"} & set(path.relative_to(package).parts)
    ]
    for path in [*sorted(files), *sorted(bundled("site_templates").rglob("*"))]:
        if path.is_file():
            digest.update(path.read_bytes())
    return digest.hexdigest()


class Cache:
    """Plain data, by a hash of all that it was made from. Without a folder it keeps nothing."""

    def __init__(self, folder: Path | None = None) -> None:
        self._folder = folder
        self._used: set[str] = set()
        if folder:
            folder.mkdir(parents=True, exist_ok=True)
            needed = [re.split(r"[^\w.-]", entry)[0] for entry in requires("scribeindex") or () if ";" not in entry]
            self._salt = sha256(code_hash() + repr([version(package) for package in needed]))

    def key(self, *inputs: Any) -> str:
        # Version 2 has no back-references, so equal data gives equal bytes.
        return sha256(marshal.dumps((self._salt, inputs), 2)) if self._folder else ""

    def get(self, key: str) -> Any:
        if self._folder:
            with suppress(FileNotFoundError, EOFError, ValueError, TypeError):
                value = marshal.loads((self._folder / key).read_bytes())
                self._used.add(key)
                return value
        return None

    def put(self, key: str, value: Any) -> None:
        if self._folder and key not in self._used:
            unfinished = self._folder / "unfinished"
            unfinished.write_bytes(marshal.dumps(value))
            unfinished.replace(self._folder / key)
            self._used.add(key)

    def forget_unused(self) -> None:
        for path in self._folder.iterdir() if self._folder else ():
            if path.name not in self._used:
                path.unlink()


@dataclass(frozen=True)
class Crew:
    pool: Pool
    cache: Cache
    tracked: Tracker = lambda items, title: items

    def each(self, work: Callable[[Any], Any], tasks: Iterable[Any]) -> Iterator[tuple[Any, Any]]:
        return self.pool.map(partial(_by_the_same_code, code_hash(), work), tasks)

    def remembered(self, work: Callable[[Any], Any], tasks: Iterable[Any], *salt: Any) -> Iterator[tuple[Any, Any]]:
        """For tasks and results of plain data. `salt` names `work`, and all else that it depends on."""
        keyed = ((self.cache.key(salt, task), task) for task in tasks)
        doing = partial(_by_the_same_code, code_hash(), partial(_without_key, work))
        for (key, task), result in self.pool.map(doing, keyed, lambda item: self.cache.get(item[0])):
            self.cache.put(key, result)
            yield task, result


def _without_key(work: Callable[[Any], Any], item: tuple[str, Any]) -> Any:
    return work(item[1])


def _by_the_same_code(expected: str, work: Callable[[Any], Any], task: Any) -> Any:
    if code_hash() != expected:
        raise InputError("a worker has another version of ScribeIndex; install the same one everywhere")
    return work(task)
