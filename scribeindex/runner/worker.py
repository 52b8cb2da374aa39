"""A process that holds one adapter. Only a process can be stopped in mid-call, or crash without harm."""

import multiprocessing
import os
import shutil
import signal
import tempfile
import threading
import time
from contextlib import suppress
from multiprocessing.connection import Connection, wait
from pathlib import Path
from typing import NoReturn

import psutil

from scribeindex.engine import SetupError
from scribeindex.executor import local_cores
from scribeindex.runner.station import Assignment, Loaded, Outcome, Station

_WARM_UP_SECONDS, _CLEAN_UP_SECONDS = 600, 120
# For a process that is told to end: to answer at all, and to delete what its job has left at a service.
_ANSWER_SECONDS, _LEAVING_SECONDS = 2, 20


class Worker:
    """Starts on first use, and again after a time-out or a crash."""

    def __init__(self, assignment: Assignment, verbose: bool = False) -> None:
        self._assignment, self._verbose = assignment, verbose
        self._process: multiprocessing.process.BaseProcess | None = None
        self._loaded = Loaded({}, [])
        self._lock = threading.Lock()
        self._closed = False
        self._warnings: list[str] = []
        self._cpu_seconds = self._busy_seconds = 0.0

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
            self._lifeline, held = context.Pipe()
            arguments = (far_end, held, self._assignment, self._folder, self._verbose)
            process = context.Process(target=_serve, args=arguments, daemon=True)
            process.start()
            far_end.close()
            held.close()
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
        used, started = self._usage()[0], time.monotonic()
        outcome = self._ask("perform", (source,), timeout)
        if outcome.status == "completed":
            self._cpu_seconds += self._usage()[0] - used
            self._busy_seconds += time.monotonic() - started
        return outcome

    def room_for(self) -> int | None:
        """How many like it this machine's cores and memory hold. None until it has done a job."""
        if not (self._busy_seconds and (memory := self._usage()[1])):
            return None
        cores = max(1, round(self._cpu_seconds / self._busy_seconds))
        # Twice what it holds at rest, for the job itself.
        return max(1, min(local_cores() // cores, 1 + psutil.virtual_memory().available // (2 * memory)))

    def clean_up(self) -> list[str]:
        """Returns warnings. It is a step of its own, so that a result is stored even if this hangs."""
        if self._process and not self._closed:
            outcome = self._ask("clean_up", (), _CLEAN_UP_SECONDS)
            failed = outcome.status != "completed"
            self._warnings += [f"cleaning up failed: {outcome.reason}"] if failed else outcome.warnings
        warnings, self._warnings = self._warnings, []
        return warnings

    def key_variables(self) -> list[str]:
        """Those that the adapter has read so far."""
        self.start()
        return list(self._ask("describe", (), None).details.get("key_variables", ()))

    def close(self) -> None:
        """May be called from another thread, to end a job under way."""
        self._closed = True
        self._end()

    def _usage(self) -> tuple[float, int]:
        """CPU seconds, with those of the programs that it ran, and bytes of memory."""
        with suppress(psutil.Error):
            if process := self._process:
                running = psutil.Process(process.pid)
                return sum(running.cpu_times()[:4]), running.memory_info().rss
        return 0, 0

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
        if self._closed:
            raise SetupError("stopped")
        if hasattr(signal, "SIGKILL") and status in (-signal.SIGKILL, -signal.SIGTERM):
            return Outcome("busy", reason="the engine's process was killed; is this machine out of memory?")
        return Outcome("refused", reason=f"the engine's process ended with status {status}")

    def _end(self) -> None:
        with self._lock:
            if self._process and self._process.pid:
                with suppress(EOFError, OSError):
                    self._lifeline.send(None)
                    if self._lifeline.poll(_ANSWER_SECONDS):
                        self._lifeline.recv()
                        if self._lifeline.poll(_LEAVING_SECONDS + _ANSWER_SECONDS):
                            self._warnings += self._lifeline.recv()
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


def _serve(pipe: Connection, lifeline: Connection, assignment: Assignment, folder: str, verbose: bool) -> None:
    # Ctrl-C is for the runner, which lets a job under way finish.
    if hasattr(os, "setsid"):
        os.setsid()
    else:
        signal.signal(signal.SIGINT, signal.SIG_IGN)
    # It was started as a daemon so that no parent waits for it, but an engine may need processes of its own.
    multiprocessing.current_process().daemon = False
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
    station, leaving = Station(assignment), threading.Event()

    def watch() -> None:
        """The lifeline speaks when the runner ends this process, and breaks when the runner is killed."""
        wait([lifeline])
        _leave(station, lifeline, folder, leaving)

    watcher = threading.Thread(target=watch, daemon=True)
    watcher.start()
    signal.signal(signal.SIGTERM, lambda *_: _leave(station, lifeline, folder, leaving))
    with suppress(EOFError, OSError):
        while True:
            method, arguments = pipe.recv()
            outcome = getattr(station, method)(*arguments)
            # A job that fails because its upload was deleted has not failed by the engine's fault.
            if not leaving.is_set():
                pipe.send(outcome)
    watcher.join()


def _leave(station: Station, lifeline: Connection, folder: str, leaving: threading.Event) -> None:
    """Delete what a job under way has at its service, then the audio here, and end with all that was started."""

    def vanish() -> NoReturn:
        shutil.rmtree(folder, ignore_errors=True)
        _kill_group(os.getpid())
        os._exit(1)

    def tell(warnings: list[str]) -> None:
        with suppress(OSError):
            lifeline.send(warnings)

    def give_up() -> None:
        tell(["cleaning up after a job that was ended took too long; its upload may still be at the service"])
        vanish()

    leaving.set()
    threading.Timer(_LEAVING_SECONDS, give_up).start()
    tell([])
    tell(station.clean_up().warnings)
    vanish()
