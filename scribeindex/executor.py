"""Where work runs: on this machine's cores, or on a dask.distributed cluster. The results are the same."""

import math
import multiprocessing
import os
import pickle
import signal
import sys
import threading
import time
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import BrokenExecutor, Executor, Future, ProcessPoolExecutor, wait
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import partial
from typing import Any, TypeVar

from scribeindex.errors import InputError

_Item = TypeVar("_Item")
_Result = TypeVar("_Result")
_SECONDS_BEFORE_SHARING = 1.0
_SECONDS_TO_CONNECT = 15
# ProcessPoolExecutor refuses more.
_MAX_WORKERS_ON_WINDOWS = 61
# Enough to keep every worker busy behind a slow task, and few enough to bound the memory.
_WAITING_PER_WORKER = 4


@dataclass
class Pool:
    """An ordered, bounded `map` over an executor.

    Functions and arguments must pickle, and may run twice: a cluster repeats what a lost worker had begun.
    """

    executor: Executor
    size: int
    remote: bool = False
    # A small job is done before other processes would have started, so this one works alone at first.
    seconds_alone: float = field(default_factory=lambda: _SECONDS_BEFORE_SHARING)
    # For tasks that are so large that fewer must wait than there are workers.
    most_waiting: float = math.inf

    def map(
        self,
        work: Callable[[_Item], _Result],
        items: Iterable[_Item],
        known: Callable[[_Item], _Result | None] = lambda item: None,
    ) -> Iterator[tuple[_Item, _Result]]:
        """Each item with its result, in order. An item whose result is `known` is not worked on."""
        waiting: deque[tuple[_Item, Future[_Result]]] = deque()
        most_waiting = min(self.most_waiting, _WAITING_PER_WORKER * self.size)
        for item in items:
            waiting.append((item, self._start(work, item, known(item))))
            while waiting and (waiting[0][1].done() or len(waiting) > most_waiting):
                item, future = waiting.popleft()
                yield item, future.result()
        for item, future in waiting:
            yield item, future.result()

    def together_here(self, first: Callable[[], object], *others: Callable[[], object]) -> None:
        """Run these functions in parallel on this machine, since a cluster cannot see its files."""
        shared = () if self.remote or self.size == 1 else others
        futures = [self.executor.submit(work) for work in shared]
        try:
            for work in [first] if shared else [first, *others]:
                work()
        finally:
            wait(futures)
        for future in futures:
            future.result()

    def _start(self, work: Callable[[_Item], _Result], item: _Item, result: _Result | None) -> Future[_Result]:
        if result is None:
            if self.remote or (self.size > 1 and self.seconds_alone <= 0):
                return self.executor.submit(work, item)
            start = time.monotonic()
            result = work(item)
            self.seconds_alone -= time.monotonic() - start
        done: Future[_Result] = Future()
        done.set_result(result)
        return done


class _Processes(ProcessPoolExecutor):
    """Copies a task as it is submitted, as dask does. The base class does so later, while the caller may change it."""

    def submit(self, work: Callable[..., _Result], /, *arguments: Any, **keywords: Any) -> Future[_Result]:
        return super().submit(_do_pickled, pickle.dumps(partial(work, *arguments, **keywords)))


def _do_pickled(task: bytes) -> Any:
    return pickle.loads(task)()


def local_cores() -> int:
    """The number of cores that this process may use."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@contextmanager
def open_pool(jobs: int | None = None, scheduler: str | None = None) -> Iterator[Pool]:
    """Open a pool of `jobs` local processes, or connect to a dask `scheduler`.

    By default it runs one task for each local core, or for each thread of the cluster.
    """
    if scheduler:
        with _cluster(scheduler, jobs) as pool:
            yield pool
        return
    size = jobs or local_cores()
    if sys.platform == "win32":
        size = min(size, _MAX_WORKERS_ON_WINDOWS)
    executor = _Processes(size, initializer=_end_with_parent)
    try:
        yield Pool(executor, size)
    except BrokenExecutor:
        raise InputError("a worker process was killed, perhaps for lack of memory; try fewer --jobs") from None
    finally:
        executor.shutdown(cancel_futures=True)


def _end_with_parent() -> None:
    """A worker that outlived a killed command would wait for ever, and keep the workspace's lock."""

    def watch() -> None:
        parent = multiprocessing.parent_process()
        assert parent
        parent.join()
        os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=watch, daemon=True).start()


@contextmanager
def _cluster(scheduler: str, jobs: int | None) -> Iterator[Pool]:
    try:
        from distributed import Client, KilledWorker
    except ImportError:
        raise InputError('a cluster needs the extra "cluster": pip install ".[cluster]"') from None
    try:
        client = Client(scheduler, timeout=_SECONDS_TO_CONNECT, set_as_default=False)
    except (OSError, ValueError) as error:
        raise InputError(f"no dask scheduler answers at {scheduler}: {error}") from None
    with client:
        try:
            client.wait_for_workers(1, timeout=_SECONDS_TO_CONNECT)
        except TimeoutError:
            raise InputError(f"the dask scheduler at {scheduler} has no worker") from None
        try:
            yield Pool(client.get_executor(pure=False), jobs or sum(client.nthreads().values()), remote=True)
        except KilledWorker as error:
            raise InputError(f"one task ended several workers in turn: {error}") from None
