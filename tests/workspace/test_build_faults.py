"""A build gives the same bytes however it is run, and whatever happened to the last one."""

import errno
import random
import shutil
import subprocess
import sys
import time
from itertools import count
from pathlib import Path
from threading import Thread

import pytest

from scribeindex import executor
from scribeindex.corpus.workspace import Workspace
from support import cli, edit, tree, write


def built(root):
    return {folder: tree(root / folder) for folder in ("published", "site")}


def clean_build(root, *options):
    copy = root.with_name("clean")
    shutil.rmtree(copy, ignore_errors=True)
    shutil.copytree(root, copy, ignore=shutil.ignore_patterns("published", "site", ".scribeindex"))
    cli("build", "--jobs", 1, *options, "-w", copy)
    return built(copy)


@pytest.fixture
def ward(clinic):
    edit(clinic / "data" / "ward" / "corpus.yaml", "text: false", "text: true")
    return clinic


def test_a_rebuild_on_several_cores_scores_only_what_is_new_and_gives_the_bytes_of_a_clean_build(
    ward, tmp_path, monkeypatch
):
    cli("build", "-w", ward)
    cache = ward / ".scribeindex" / "cache" / "published"
    kept = {path.name: path.stat().st_mtime_ns for path in cache.iterdir()}
    (cache / min(kept)).write_bytes(b"[")
    for edited in (
        "site/1.0/corpora/ward/results/beta/findings.html",
        "published/1.0/corpora/ward/results/beta/recordings/*.json",
    ):
        next(ward.glob(edited)).write_text("edited in place")
    write(tmp_path / "gamma", {"Quellmann.txt": "Fieber.", "Obermoser.txt": "", "Tiefenbach.txt": "Husten."})
    cli("import", "run", "ward", tmp_path / "gamma", "-w", ward)
    monkeypatch.setattr(executor, "_SECONDS_BEFORE_SHARING", -1)
    cli("build", "--jobs", 2, "-w", ward)
    redone = {name.partition(".")[0] for name, stamp in kept.items() if (cache / name).stat().st_mtime_ns != stamp}
    assert min(kept) in redone and len(redone) <= 3
    assert built(ward) == clean_build(ward)
    edit(ward / "data" / "ward" / "references" / "Quellmann.txt", "5 mg", "50 mg")
    cli("build", "-w", ward)
    assert built(ward) == clean_build(ward)


def test_a_cluster_gives_the_same_bytes_though_a_worker_is_killed_midway(tmp_path, cluster):
    from distributed import Client

    root = tmp_path / "workspace"
    cli("init", root)
    killed = []

    def kill_a_busy_worker():
        with Client(cluster.address, set_as_default=False) as client:
            deadline = time.monotonic() + 120
            while not all(client.processing().values()) and time.monotonic() < deadline:
                time.sleep(0.02)
            killed.append(time.monotonic() < deadline)
            cluster.workers[0].kill()

    killer = Thread(target=kill_a_busy_worker)
    killer.start()
    cli("build", "--scheduler", cluster.address, "-w", root)
    killer.join()
    assert killed == [True]
    assert built(root) == clean_build(root)


def test_a_build_killed_at_any_moment_leaves_a_whole_one_and_the_next_carries_on(ward):
    command = [sys.executable, "-m", "scribeindex", "build", "--jobs", "2", "-w", ward]
    start = time.monotonic()
    subprocess.run(command, check=True, capture_output=True)
    seconds, old = time.monotonic() - start, built(ward)
    edit(ward / "data" / "ward" / "references" / "Quellmann.txt", "5 mg", "50 mg")
    new, chance = clean_build(ward), random.Random(3)
    for _ in range(3):
        with subprocess.Popen(command, stderr=subprocess.DEVNULL) as build:
            time.sleep(seconds * chance.uniform(0.4, 0.95))
            build.kill()
        # Between its two renames a folder is absent, and the next build puts it back.
        assert all(files in (old[folder], new[folder], {}) for folder, files in built(ward).items())
    subprocess.run(command, check=True, capture_output=True)
    assert built(ward) == new


@pytest.mark.parametrize("files", [0, 12, 45])
def test_a_full_disk_leaves_the_last_build_whole(ward, monkeypatch, files):
    cli("build", "-w", ward)
    before, write_bytes, written = built(ward), Path.write_bytes, count()
    edit(ward / "data" / "ward" / "references" / "Quellmann.txt", "5 mg", "50 mg")

    def until_full(path, content):
        if next(written) >= files:
            write_bytes(path, content[:10])
            raise OSError(errno.ENOSPC, "No space left on device")
        return write_bytes(path, content)

    with monkeypatch.context() as patch:
        patch.setattr(Path, "write_bytes", until_full)
        assert "No space left" in cli("build", "-w", ward, status=1).stderr
    assert built(ward) == before
    cli("build", "-w", ward)
    cli("verify", "-w", ward)


def test_a_second_build_at_the_same_time_is_refused(ward):
    with Workspace.open(ward).scratch("build"):
        assert "another build is running" in cli("build", "-w", ward, status=2).stderr
