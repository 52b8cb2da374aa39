"""Works through a run's jobs: in parallel, backing off when asked to, and storing each output as it arrives."""

import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from datetime import UTC, datetime
from queue import SimpleQueue
from typing import Any

from tenacity import RetryCallState, Retrying, retry_if_result, stop_after_attempt, wait_exponential_jitter

from scribeindex.corpus.runs import Output
from scribeindex.engine import SetupError
from scribeindex.runner.ledger import Ledger
from scribeindex.runner.plan import Job, Plan
from scribeindex.runner.station import Outcome
from scribeindex.runner.worker import Worker

MAX_ATTEMPTS = 8
MAX_DOUBTFUL = 3
_LONGEST_WAIT_SECONDS = 600
_BACK_OFF = wait_exponential_jitter(max=60)


class Execution:
    def __init__(
        self,
        plan: Plan,
        ledger: Ledger,
        notify: Callable[[str], object],
        parallel: int = 1,
        keep_going: bool = False,
        verbose: bool = False,
    ) -> None:
        self._plan, self._ledger, self._notify, self._keep_going = plan, ledger, notify, keep_going
        self._workers = [Worker(plan.assignment, verbose) for _ in range(min(parallel, len(ledger.pending)))]
        self._idle: SimpleQueue[Worker] = SimpleQueue()
        self._stopping = threading.Event()
        # Refusals from before the first success. They are stored once it shows that the settings work.
        self._doubtful: list[Output] = []

    def run(self, step: Callable[[], object]) -> None:
        """`step` is called after each stored output."""
        with ExitStack() as stack:
            pool = stack.enter_context(ThreadPoolExecutor(len(self._workers)))
            for worker in self._workers:
                stack.callback(worker.close)
            stack.callback(self._stopping.set)
            self._ledger.use_versions(self._workers[0].start().versions)
            self._idle.put(self._workers[0])
            jobs = iter(self._ledger.pending)
            try:
                # One job at a time until one has worked, so that a wrong key costs one request.
                while not self._ledger.completed and (job := next(jobs, None)):
                    pool.submit(self._do, job, step, 1).result()
                if self._doubtful:
                    raise self._blame_settings()
                for worker in self._workers[1:]:
                    self._idle.put(worker)
                for future in [pool.submit(self._do, job, step, len(self._workers)) for job in jobs]:
                    future.result()
            except KeyboardInterrupt:
                self._notify("Stopping after the jobs under way. Press Ctrl-C again to drop them.")
                raise
            finally:
                self._stopping.set()
                pool.shutdown(cancel_futures=True)

    def _do(self, job: Job, step: Callable[[], object], parallel: int) -> None:
        worker = self._idle.get()
        try:
            if not self._stopping.is_set() and (output := self._output(job, worker, parallel)):
                self._ledger.store(output)
                step()
                while self._doubtful and self._ledger.completed:
                    self._ledger.store(self._doubtful.pop())
                    step()
        except BaseException:
            self._stopping.set()
            raise
        finally:
            try:
                for warning in worker.clean_up():
                    self._notify(f"Warning: {warning}")
            finally:
                self._idle.put(worker)

    def _output(self, job: Job, worker: Worker, parallel: int) -> Output | None:
        """None if there is nothing to store yet."""
        details: dict[str, Any] = {"audio_sha256": job.audio_sha256, "source_sha256": job.source_sha256}
        before = job.source if isinstance(job.source, Output) else None
        if before and before.text is None:
            details |= {"cause": before.cause, "reason": before.reason}
            return Output(recording=job.recording, repeat=job.repeat, status="aborted", **details)
        details["started_at"] = datetime.now(UTC).isoformat(timespec="seconds")
        outcome, attempts = self._send(job, worker)
        if outcome.status in ("busy", "unreachable") and self._stopping.is_set():
            return None
        self._stop_unless_bookable(outcome)
        details |= outcome.details | {"attempts": attempts, "parallel_jobs": parallel}
        if outcome.status != "completed":
            details |= {"cause": "timeout" if outcome.status == "timeout" else "error", "reason": outcome.reason}
            output = Output(recording=job.recording, repeat=job.repeat, status="aborted", **details)
            if outcome.status != "refused" or self._ledger.completed or self._keep_going:
                return output
            self._doubtful.append(output)
            if len(self._doubtful) == MAX_DOUBTFUL:
                raise self._blame_settings()
            return None
        parts = [details.get("latency_seconds"), before.latency_seconds if before else 0.0]
        # Jobs that share this machine's cores slow each other down, which says nothing about the engine.
        shared = parallel > 1 and not self._plan.assignment.off_machine
        details["latency_seconds"] = None if shared or None in parts else round(sum(filter(None, parts)), 3)
        return Output.completed(job.recording, job.repeat, outcome.text, **details)

    def _send(self, job: Job, worker: Worker) -> tuple[Outcome, int]:
        source = job.source.text or "" if isinstance(job.source, Output) else job.source
        outcomes: list[Outcome] = []

        def attempt() -> Outcome:
            if not (outcomes and self._stopping.is_set()):
                self._ledger.use_versions(worker.start().versions)
                outcomes.append(worker.perform(source, job.timeout_seconds))
            return outcomes[-1]

        def pause(state: RetryCallState) -> float:
            asked = outcomes[-1].retry_after
            return _BACK_OFF(state) if asked is None else min(asked, _LONGEST_WAIT_SECONDS)

        def sleep(seconds: float) -> None:
            self._notify(f"Trying again in {seconds:.0f} s: {outcomes[-1].reason}")
            self._stopping.wait(seconds)

        Retrying(
            retry=retry_if_result(self._is_passing),
            stop=stop_after_attempt(MAX_ATTEMPTS),
            wait=pause,
            sleep=sleep,
            retry_error_callback=lambda state: None,
        )(attempt)
        return outcomes[-1], len(outcomes)

    def _is_passing(self, outcome: Outcome) -> bool:
        passing = outcome.status == "busy" or (outcome.status == "unreachable" and self._ledger.completed > 0)
        return passing and not self._stopping.is_set()

    def _stop_unless_bookable(self, outcome: Outcome) -> None:
        if outcome.status in ("setup", "unreachable") or (outcome.status == "busy" and not self._keep_going):
            raise SetupError(
                f"{self._plan.assignment.system}: {outcome.reason}\n"
                "This is not booked against it, and the same command carries on from here."
            )

    def _blame_settings(self) -> SetupError:
        return SetupError(
            f"{self._plan.assignment.system}: {self._doubtful[0].reason}\n"
            "No job has worked with these settings, so this is not booked against it. "
            "If the settings are right, --keep-going stores such failures as aborted."
        )
