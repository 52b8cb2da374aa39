"""Jobs on a cluster. Each takes its audio or text along, and no key: a worker reads keys from its own environment."""

import multiprocessing
import tempfile
import threading
from collections.abc import Iterator
from concurrent.futures import CancelledError, Future
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from uuid import uuid4

from scribeindex.engine import SetupError
from scribeindex.executor import Pool
from scribeindex.runner.station import Assignment, Loaded, Outcome
from scribeindex.runner.worker import Worker

# An executor cannot tell its workers that a run is over, so a model is unloaded once no job has come for this long.
_IDLE_SECONDS = 60


# With no `repr`, as dask writes a failed task's arguments into its logs.
@dataclass(frozen=True, repr=False)
class _Order:
    run: str
    assignment: Assignment
    # None only loads the adapter. Bytes are a recording, whose file has `suffix`.
    source: bytes | str | None = None
    suffix: str = ""
    timeout: float = 0


class Cluster:
    """Stands in for any number of `Worker`s. Which machine does a job is the scheduler's choice."""

    def __init__(self, pool: Pool, assignment: Assignment) -> None:
        self._pool, self._assignment, self._run = pool, assignment, uuid4().hex
        self._loaded: Loaded | None = None
        self._under_way: set[Future[tuple[Loaded, Outcome] | str]] = set()
        self._warnings: list[str] = []
        self._lock = threading.Lock()
        self._closed = False

    def start(self) -> Loaded:
        self._loaded = self._loaded or self._send(_Order(self._run, self._assignment))[0]
        return self._loaded

    def perform(self, source: Path | str, timeout: float) -> Outcome:
        content, suffix = (source, "") if isinstance(source, str) else (source.read_bytes(), source.suffix)
        loaded, outcome = self._send(_Order(self._run, self._assignment, content, suffix, timeout))
        with self._lock:
            self._warnings += outcome.warnings
        if loaded.versions != (versions := self.start().versions):
            raise SetupError(f"the cluster's workers differ: one has {versions}, and another {loaded.versions}")
        return outcome

    def clean_up(self) -> list[str]:
        """Each job has done that where it ran."""
        with self._lock:
            warnings, self._warnings = self._warnings, []
        return warnings

    def close(self) -> None:
        self._closed = True
        for future in list(self._under_way):
            future.cancel()

    def _send(self, order: _Order) -> tuple[Loaded, Outcome]:
        self._under_way.add(future := self._pool.executor.submit(_carry_out, order))
        try:
            if self._closed:
                future.cancel()
            result = future.result()
        except CancelledError:
            raise SetupError("the connection to the cluster has ended; the same command carries on") from None
        finally:
            self._under_way.discard(future)
        if isinstance(result, str):
            raise SetupError(f"on a worker of the cluster: {result}")
        return result


# All that follows runs on the cluster.

_idle: dict[Worker, tuple[str, threading.Timer]] = {}
_idle_lock = threading.Lock()


def _carry_out(order: _Order) -> tuple[Loaded, Outcome] | str:
    """A text is the cause for which this machine cannot run the adapter."""
    # dask starts its workers as daemons, which may have no children. Ours end with their parent all the same.
    multiprocessing.current_process().daemon = False
    with _worker_for(order) as worker, tempfile.TemporaryDirectory() as folder:
        try:
            loaded = worker.start()
        except SetupError as error:
            return str(error)
        outcome = Outcome("completed")
        if order.source is not None:
            path = Path(folder, f"audio{order.suffix}")
            if isinstance(order.source, bytes):
                path.write_bytes(order.source)
            outcome = worker.perform(order.source if isinstance(order.source, str) else path, order.timeout)
            outcome.warnings += worker.clean_up()
        return loaded, outcome


@contextmanager
def _worker_for(order: _Order) -> Iterator[Worker]:
    """One that this run has left idle, with its model loaded. Those of other runs make room."""
    with _idle_lock:
        others = [worker for worker, (run, _) in _idle.items() if run != order.run]
        worker = next((worker for worker in _idle if worker not in others), None)
        if worker:
            _idle.pop(worker)[1].cancel()
    if not worker:
        for other in others:
            _unload(other)
        worker = Worker(order.assignment)
    try:
        yield worker
    finally:
        timer = threading.Timer(_IDLE_SECONDS, _unload, [worker])
        timer.daemon = True
        with _idle_lock:
            _idle[worker] = order.run, timer
        timer.start()


def _unload(worker: Worker) -> None:
    with _idle_lock:
        is_idle = _idle.pop(worker, None)
    if is_idle:
        worker.close()
