"""Runs tasks here or on a pool's workers, and only where no earlier build has left their result."""

import pickle
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from typing import TYPE_CHECKING, Any, Self, TypeVar

from scribeindex.errors import InputError
from scribeindex.results.cache import Cache, CacheEntry, code_hash

if TYPE_CHECKING:
    from scribeindex.executor import Pool

_Task = TypeVar("_Task")
_Result = TypeVar("_Result")
# Goes through items under a title, and may show its progress.
Tracker = Callable[[Sequence[Any], str], Iterable[Any]]


def untracked(items: Sequence[Any], title: str) -> Iterable[Any]:
    """The tracker that shows no progress."""
    return items


@dataclass(frozen=True)
class CachedExecutor:
    """Maps a function over tasks. By default it works in this process, with no cache and no progress bar."""

    pool: "Pool | None" = None
    cache: Cache = field(default_factory=Cache)
    tracked: Tracker = untracked

    def narrowed(self, tasks: int) -> Self:
        """The same executor, with about so many tasks in memory at a time."""
        return replace(self, pool=self.pool and replace(self.pool, most_waiting=tasks))

    def map(
        self,
        work: Callable[[_Task], _Result],
        tasks: Iterable[_Task],
        known: Callable[[_Task], _Result | None] = lambda task: None,
    ) -> Iterator[tuple[_Task, _Result]]:
        """Each task with its result, in order. A task whose result is `known` is not worked on."""
        if not self.pool:
            return ((task, known(task) or work(task)) for task in tasks)
        if self.pool.remote:
            # Unpickled inside the task, where a cluster reports a failure as that of the task.
            work = partial(_by_the_same_code, code_hash(), pickle.dumps(work))
        return self.pool.map(work, tasks, known)

    def map_cached(
        self, work: Callable[[_Task], CacheEntry], tasks: Iterable[_Task], inputs: Callable[[_Task], object]
    ) -> Iterator[tuple[_Task, CacheEntry]]:
        """`inputs` gives, as plain data, all that a task's result depends on beside the scoring code."""
        keyed = ((self.cache.key(inputs(task)) if self.cache.is_on else "", task) for task in tasks)
        for (key, task), entry in self.map(partial(_without_key, work), keyed, lambda item: self.cache.get(item[0])):
            yield task, self.cache.put(key, entry)


def _without_key(work: Callable[[_Task], CacheEntry], item: tuple[str, _Task]) -> CacheEntry:
    return work(item[1])


def _by_the_same_code(expected: str, pickled_work: bytes, task: object) -> Any:
    if code_hash() != expected:
        raise InputError("a worker has another version of ScribeIndex; install the same one everywhere")
    return pickle.loads(pickled_work)(task)
