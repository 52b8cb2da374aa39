"""Does a build's tasks: on the pool's workers, and only where no earlier build has left the result."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from scribeindex.errors import InputError
from scribeindex.executor import Pool
from scribeindex.results.cache import Cache, Made, code_hash

# Goes through items under a title, and may show its progress.
Tracker = Callable[[Sequence[Any], str], Iterable[Any]]


@dataclass(frozen=True)
class Crew:
    pool: Pool
    cache: Cache
    tracked: Tracker = lambda items, title: items

    def each(self, work: Callable[[Any], Any], tasks: Iterable[Any]) -> Iterator[tuple[Any, Any]]:
        return self.pool.map(partial(_by_the_same_code, code_hash(), work), tasks)

    def remembered(self, work: Callable[[Any], Made], tasks: Iterable[Any], *salt: Any) -> Iterator[tuple[Any, Made]]:
        """For tasks of plain data. `salt` names `work`, and all else that it depends on."""
        keyed = ((self.cache.key(salt, task), task) for task in tasks)
        doing = partial(_by_the_same_code, code_hash(), partial(_without_key, work))
        for (key, task), result in self.pool.map(doing, keyed, lambda item: self.cache.get(item[0])):
            yield task, self.cache.put(key, result)


def _without_key(work: Callable[[Any], Any], item: tuple[str, Any]) -> Any:
    return work(item[1])


def _by_the_same_code(expected: str, work: Callable[[Any], Any], task: Any) -> Any:
    if code_hash() != expected:
        raise InputError("a worker has another version of ScribeIndex; install the same one everywhere")
    return work(task)
