"""A process that holds one adapter. Only a process can be stopped in mid-call, or crash without harm."""

import multiprocessing
import os
import shutil
import signal
import tempfile
import threading
from contextlib import suppress
from multiprocessing.connection import Connection, wait
from pathlib import Path
from typing import NoReturn

from scribeindex.engine import SetupError
from scribeindex.runner.station import Assignment, Loaded, Outcome, Station

_WARM_UP_SECONDS, _CLEAN_UP_SECONDS = 600, 120


class Worker:
    """Starts on first use, and again after a time-out or a crash."""

    def __init__(self, assignment: Assignment, verbose: bool = False) -> None:
        self._assignment, self._verbose = assignment, verbose
        self._process: multiprocessing.process.BaseProcess | None = None
        self._loaded = Loaded({}, [])
        self._lock = threading.Lock()
        self._closed = False

    def start(self) -> Loaded:
        """Load the adapter, however long its download takes."""
        with self._lock:
            if self._closed:
                raise SetupError("stopped")
            if self._process:
                return self._loaded
            context = multiprocessing.get_context("spawn")
            self._folder = tempfile.mkdtemp(prefix="scribeindex-")
            self._pipe, far_end = context.Pipe()
            process = context.Process(target=_serve, args=(far_end, self._assignment, self._folder, self._verbose))
            process.start()
            far_end.close()
            self._process = process
        loaded = self._ask("load", (), None)
        ready = self._ask("warm_up", (), _WARM_UP_SECONDS) if loaded.status == "completed" else loaded
        if ready.status != "completed":
            self._end()
            raise SetupError(f"{self._assignment.system}: {ready.reason}")
        self._loaded = Loaded(**loaded.details)
        return self._loaded

    def perform(self, source: Path | str, timeout: float) -> Outcome:
        self.start()
        return self._ask("perform", (source,), timeout)

    def clean_up(self) -> list[str]:
        """Returns warnings. It is a step of its own, so that a result is stored even if this hangs."""
        if not self._process:
            return []
        outcome = self._ask("clean_up", (), _CLEAN_UP_SECONDS)
        return outcome.warnings if outcome.status == "completed" else [f"cleaning up failed: {outcome.reason}"]

    def key_variables(self) -> list[str]:
        """Those that the adapter has read so far."""
        self.start()
        return list(self._ask("describe", (), None).details.get("key_variables", ()))

    def close(self) -> None:
        """May be called from another thread, to end a job under way."""
        self._closed = True
        self._end()

    def _ask(self, method: str, arguments: tuple[object, ...], timeout: float | None) -> Outcome:
        process = self._process
        with suppress(EOFError, OSError):
            self._pipe.send((method, arguments))
            if process and not wait([self._pipe, process.sentinel], timeout):
                self._end()
                return Outcome("timeout", reason=f"no result within {timeout:g} s")
            if self._pipe.poll():
                outcome: Outcome = self._pipe.recv()
                return outcome
        if process:
            process.join(1)
        status = process and process.exitcode
        self._end()
        if self._closed or status in (-signal.SIGINT, -signal.SIGTERM):
            raise SetupError("the worker process was stopped from outside")
        if hasattr(signal, "SIGKILL") and status == -signal.SIGKILL:
            return Outcome("busy", reason="the engine's process was killed; is this machine out of memory?")
        return Outcome("refused", reason=f"the engine's process ended with status {status}")

    def _end(self) -> None:
        with self._lock:
            if self._process and self._process.pid:
                _kill_group(self._process.pid)
                self._process.kill()
                self._process.join()
                shutil.rmtree(self._folder, ignore_errors=True)
            self._process = None


def _kill_group(leader: int) -> None:
    """The programs that an adapter started end with it."""
    if hasattr(os, "killpg"):
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(leader, signal.SIGKILL)


def _serve(pipe: Connection, assignment: Assignment, folder: str, verbose: bool) -> None:
    # Ctrl-C is for the runner, which lets a job under way finish.
    if hasattr(os, "setsid"):
        os.setsid()
    else:
        signal.signal(signal.SIGINT, signal.SIG_IGN)
    # Libraries print requests and transcripts, which must not end up in a log.
    sink = 2 if verbose else os.open(os.devnull, os.O_WRONLY)
    os.dup2(sink, 1)
    os.dup2(sink, 2)
    # Under "spawn", the lock of a library's progress bar would outlive this process as a named semaphore.
    multiprocessing.set_start_method(None, force=True)
    tempfile.tempdir = os.environ["TMPDIR"] = folder
    if not assignment.remote:
        # What is meant for this machine must not take the way through a proxy.
        exempt = os.environ.get("no_proxy") or os.environ.get("NO_PROXY")
        os.environ["no_proxy"] = ",".join(filter(None, [exempt, "localhost,127.0.0.1,::1"]))
    threading.Thread(target=_end_with_parent, args=(folder,), daemon=True).start()
    station = Station(assignment)
    with suppress(EOFError, OSError):
        while True:
            method, arguments = pipe.recv()
            pipe.send(getattr(station, method)(*arguments))
    _end_with_parent(folder)


def _end_with_parent(folder: str) -> NoReturn:
    if parent := multiprocessing.parent_process():
        parent.join()
    shutil.rmtree(folder, ignore_errors=True)
    _kill_group(os.getpid())
    os._exit(1)
