"""Measuring a function or a whole process."""

import os
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple


class Cost(NamedTuple):
    cpu: float
    wall: float
    megabytes: float = 0


Timer = Callable[[], Cost]


def in_turns(*timers: Timer, times: int = 5) -> list[Cost]:
    """The best cost of each. They take turns, since a shared machine's speed drifts by a third within a minute."""
    rounds = [[timer() for timer in timers] for _ in range(times)]
    return [Cost(*map(min, zip(*costs, strict=True))) for costs in zip(*rounds, strict=True)]


def call(job: Callable[[], object]) -> Timer:
    def once() -> Cost:
        cpu, wall = time.process_time(), time.perf_counter()
        job()
        return Cost(time.process_time() - cpu, time.perf_counter() - wall)

    return once


def process(program: str, *arguments: object) -> Timer:
    """`program` is one of this Python's scripts. Its peak memory is at least that of the calling process."""
    command = [Path(sys.executable).with_name(program), *map(str, arguments)]

    def once() -> Cost:
        began = time.perf_counter()
        child = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        _, status, usage = os.wait4(child.pid, 0)
        if status:
            raise subprocess.CalledProcessError(os.waitstatus_to_exitcode(status), command)
        return Cost(usage.ru_utime + usage.ru_stime, time.perf_counter() - began, usage.ru_maxrss / 1024)

    return once
