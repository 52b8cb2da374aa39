"""Runs on several cores and machines, and runs that are cut short."""

import errno
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from scribeindex.runner import worker
from scribeindex.runner.programs import wait_until
from support import cli


@pytest.fixture
def uploads(plugins, tmp_path):
    (folder := tmp_path / "uploads").mkdir()
    return folder


def marker(uploads, *more):
    return ["marker", "--set", f"folder={uploads}", *more]


@pytest.mark.parametrize("jealous", [False, True])
def test_by_default_the_first_repeat_is_timed_and_the_others_share_the_cores(bench, uploads, monkeypatch, jealous):
    monkeypatch.setattr(worker, "local_cores", lambda: 2)
    said = bench.run(*marker(uploads, "--set", f"jealous={jealous}"))
    assert "2 jobs at a time" in said
    assert "4 completed" in said, "a job that fails only beside another is not booked against the engine"
    outputs = bench.outputs("marker")
    assert outputs["a.1"].times == [(0, 4, 0, 1)]
    assert [output.latency_seconds is None for output in outputs.values()].count(True) == 2 - jealous
    assert all(outputs[name].latency_seconds for name in ("a.1", "b.1"))


def test_a_job_that_is_ended_or_orphaned_deletes_its_upload(bench, uploads):
    (uploads / "hold").touch()
    command = [sys.executable, "-m", "scribeindex", "run", "ward", *marker(uploads), "-w", bench.root]
    with subprocess.Popen(command, stderr=subprocess.DEVNULL) as process:
        assert wait_until(lambda: any(path.read_text() for path in uploads.glob("*.upload")), 60, process)
        process.kill()
    assert wait_until(lambda: not any(uploads.glob("*.upload")), 30)
    assert "2 aborted" in bench.run(*marker(uploads, "--timeout", 0.3, "--repeats", 1))
    assert not any(uploads.glob("*.upload"))


@pytest.mark.parametrize("room", [0, 2])
def test_a_full_disk_leaves_whole_files_and_the_next_command_carries_on(bench, uploads, monkeypatch, room):
    writes, sync = iter(range(room)), os.fsync

    def fill_up(file):
        if any(bench.corpus.rglob("*.partial")) and next(writes, None) is None:
            raise OSError(errno.ENOSPC, "No space left on device")
        sync(file)

    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", fill_up)
        assert "No space left on device: " in bench.run(*marker(uploads, "--repeats", 1), status=1)
    assert (len(bench.runs()), len(bench.outputs("marker"))) == (room // 2, room // 2)
    assert not list(bench.root.rglob("*.partial"))
    assert "2 completed" in bench.run(*marker(uploads, "--repeats", 1))
    cli("validate", "-w", bench.root)


def test_a_cluster_gives_the_same_texts_though_a_worker_is_killed(bench, uploads, cluster):
    bench.run(*marker(uploads, "--name", "here", "--jobs", 1))
    with ThreadPoolExecutor(1) as background:
        arguments = marker(uploads, "--name", "there", "--scheduler", cluster.address)
        (uploads / "hold").touch()
        running = background.submit(bench.run, *arguments)
        try:
            assert wait_until(lambda: running.done() or any(path.read_text() for path in uploads.glob("*.upload")), 60)
            [busy] = [int(path.read_text()) for path in uploads.glob("*.upload")]
            next(process for process in cluster.workers if process.pid == busy).kill()
        finally:
            (uploads / "hold").unlink()
        assert "4 completed" in running.result()
    here, there = ([(each.sha256, each.times) for each in bench.outputs(name).values()] for name in ("here", "there"))
    assert here == there
    assert wait_until(lambda: not any(uploads.glob("*.upload")), 30)


def test_private_audio_goes_to_a_cluster_elsewhere_only_if_the_user_says_so(bench, plugins, loopback_only):
    assert "--scheduler would send it to" in bench.run("moody", "--scheduler", "never://contacted", status=2)
