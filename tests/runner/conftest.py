import os
import shutil
import socket
from ipaddress import ip_address

import pytest

from runner.support import KEY, PARTS, Bench, Service
from scribeindex.runner.checking import PROBES
from scribeindex.runner.scaffolding import scaffold
from support import cli


@pytest.fixture
def service():
    with Service() as server:
        yield server


@pytest.fixture
def recordings(tmp_path):
    """A folder as a user has it: the recordings a and b, each with its reference."""
    folder = tmp_path / "ward"
    folder.mkdir()
    for name, probe in {"a": "en-first", "b": "en-last"}.items():
        for suffix in (".opus", ".txt"):
            shutil.copyfile(PROBES / f"{probe}{suffix}", folder / f"{name}{suffix}")
    return folder


@pytest.fixture
def bench(tmp_path, recordings):
    root = tmp_path / "workspace"
    cli("init", root, "--empty")
    cli("import", "corpus", "ward", recordings, "--audio", recordings, "--language", "en", "-w", root)
    return Bench(root)


@pytest.fixture
def plugins(tmp_path, monkeypatch):
    """Installs the scaffold as the engine "acme", and the adapters in parts/."""
    folder = tmp_path / "plugins"
    scaffold("acme", folder, ())
    for module in ("odd_adapters.py", "heavy_adapter.py"):
        shutil.copy(PARTS / module, folder)
    (details := folder / "acme-1.dist-info").mkdir()
    (details / "METADATA").write_text("Metadata-Version: 2.1\nName: acme\nVersion: 1\n")
    entries = "acme = scribeindex_acme\nodd = odd_adapters\nheavy = heavy_adapter\n"
    (details / "entry_points.txt").write_text(f"[scribeindex]\n{entries}")
    monkeypatch.syspath_prepend(folder)
    monkeypatch.setenv("PYTHONPATH", str(folder), prepend=os.pathsep)
    monkeypatch.setenv("ACME_API_KEY", KEY)
    return folder


@pytest.fixture
def acme(plugins, service):
    """The arguments that send a corpus to `service`."""
    return ["acme", "--set", f"base_url={service.url}"]


@pytest.fixture
def loopback_only(monkeypatch):
    """Stops and reports any attempt of this process to reach another host."""
    attempts, resolve = [], socket.getaddrinfo

    def guarded(host, *arguments, **options):
        if host != "localhost" and not (str(host)[0].isdigit() and ip_address(host).is_loopback):
            attempts.append(host)
            raise socket.gaierror("not in tests")
        return resolve(host, *arguments, **options)

    monkeypatch.setattr(socket, "getaddrinfo", guarded)
    monkeypatch.setenv("no_proxy", "*")
    yield
    assert not attempts
