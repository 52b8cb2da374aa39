"""Measuring a function or a whole process."""

import os
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

# A job that takes longer than this is not repeated.
_LONG_SECONDS = 8


class Cost(NamedTuple):
    cpu: float
    wall: float
    megabytes: float = 0


def _best(once: Callable[[], Cost], times: int) -> Cost:
    costs = [once()]
    while len(costs) < times and costs[0].cpu < _LONG_SECONDS:
        costs.append(once())
    return Cost(*map(min, zip(*costs, strict=True)))


def call(job: Callable[[], object], times: int = 3) -> Cost:
    def once() -> Cost:
        cpu, wall = time.process_time(), time.perf_counter()
        job()
        return Cost(time.process_time() - cpu, time.perf_counter() - wall)

    return _best(once, times)


def process(program: str, *arguments: object, times: int = 3) -> Cost:
    """`program` is one of this Python's scripts. Its peak memory is at least that of the calling process."""
    command = [Path(sys.executable).with_name(program), *map(str, arguments)]

    def once() -> Cost:
        began = time.perf_counter()
        child = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        _, status, usage = os.wait4(child.pid, 0)
        if status:
            raise subprocess.CalledProcessError(os.waitstatus_to_exitcode(status), command)
        return Cost(usage.ru_utime + usage.ru_stime, time.perf_counter() - began, usage.ru_maxrss / 1024)

    return _best(once, times)
