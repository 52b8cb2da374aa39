import json
import shutil
from pathlib import Path

import pytest

from support import cli, cli_json, edit, tree, write


def data_of(root, release="1.0"):
    return {name: content for name, content in tree(root / "published" / release).items() if not name.endswith(".md")}


@pytest.fixture
def frozen(clinic):
    edit(clinic / "data" / "ward" / "corpus.yaml", "text: false", "text: true")
    cli("build", "-w", clinic)
    cli("release", "freeze", "-w", clinic)
    return clinic


def test_a_build_that_would_alter_a_frozen_release_stops_and_a_new_release_takes_the_change(frozen, tmp_path):
    before = data_of(frozen)
    cli("build", "-w", frozen)
    assert "1.0: frozen" in cli("verify", "-w", frozen).stdout
    everything = tree(frozen / "published")

    edit(frozen / "protocol.yaml", "content_zero_at_f1: 0.70", "content_zero_at_f1: 0.20")
    assert "frozen, and this build would alter it: the protocol changed." in cli("build", "-w", frozen, status=2).stderr
    edit(frozen / "data" / "ward" / "references" / "Tiefenbach.txt", "drei", "vier")
    cli("import", "run", "ward", tmp_path / "alpha", "--name", "gamma", "-w", frozen)
    causes = "the protocol changed, the corpus ward changed, the runs on ward changed"
    assert causes in cli("verify", "-w", frozen, status=1).stdout
    assert tree(frozen / "published") == everything

    cli("release", "new", "1.10", "-w", frozen)
    assert "# The last release" in (frozen / "scribeindex.yaml").read_text("utf-8")
    assert "not built yet" in cli("diff", "-w", frozen, status=2).stderr
    cli("build", "-w", frozen)
    assert data_of(frozen) == before
    shown = cli("diff", "-w", frozen).stdout
    assert f"From 1.0 to 1.10: {causes}." in shown and "content_zero_at_f1: 0.7 -> 0.2" in shown
    results = {
        result["name"]: result for result in cli_json("diff", "1.0", "1.10", "-w", frozen)["corpora"][0]["results"]
    }
    assert {name: result["run"] for name, result in results.items()} == {
        "alpha": "same",
        "beta": "same",
        "gamma": "added",
    }
    assert results["alpha"]["figures"]["facts.f1"][0] == 1 > results["alpha"]["figures"]["facts.f1"][1]


def test_a_frozen_release_needs_no_sources_and_notices_a_changed_file(frozen):
    before = data_of(frozen)
    shutil.rmtree(frozen / "data")
    cli("build", "-w", frozen)
    assert data_of(frozen) == before
    edit(frozen / "published/1.0/corpora/ward/results/beta/result.json", '"hits": 10', '"hits": 11')
    assert "result.json: was changed" in cli("build", "-w", frozen, status=2).stderr
    assert "result.json: was changed" in cli("verify", "-w", frozen, status=1).stdout


def test_a_withdrawn_permission_stops_the_build_until_the_words_are_taken_out(frozen):
    result = "corpora/ward/results/beta/result.json"
    before = data_of(frozen)
    edit(frozen / "data" / "ward" / "corpus.yaml", "text: true", "text: false")
    assert "--withdraw" in cli("build", "-w", frozen, status=2).stderr
    cli("build", "--withdraw", "-w", frozen)
    cli("verify", "-w", frozen)
    for folder in ("published", "site", ".scribeindex"):
        assert not [name for name, content in tree(frozen / folder).items() if b"Quellmann" in content + name.encode()]
    assert data_of(frozen)[result] == before[result]
    assert json.loads(data_of(frozen)["frozen.json"])["withdrawn"]


def test_only_what_was_built_is_frozen_and_names_are_checked(clinic):
    assert "not built yet" in cli("release", "freeze", "-w", clinic, status=2).stderr
    cli("build", "-w", clinic)
    edit(clinic / "data" / "ward" / "references" / "Tiefenbach.txt", "drei", "vier")
    assert "build, look at the site" in cli("release", "freeze", "-w", clinic, status=2).stderr
    settings = (clinic / "scribeindex.yaml").read_bytes()
    for arguments in (["1.0"], ["../up"], ["assets"], ["2", "--protocol", "absent.yaml"]):
        cli("release", "new", *arguments, "-w", clinic, status=2)
    assert (clinic / "scribeindex.yaml").read_bytes() == settings


@pytest.mark.parametrize("version", sorted((Path(__file__).parent / "released").iterdir()), ids=lambda path: path.name)
def test_a_workspace_of_a_released_version_opens_whole(version, tmp_path):
    root = shutil.copytree(version, tmp_path / "workspace")
    stored = "corpora/ward/results/alpha/result.json"
    old = json.loads(data_of(root)[stored])
    write(root, {"scribeindex.yaml": "format: 1\nreleases: [{name: next, protocol: protocol.yaml}]\n"})
    cli("build", "-w", root)
    assert json.loads(data_of(root)[stored]) == old
    new = json.loads(data_of(root, "next")[stored])
    assert (new["figures"]["facts"], new["runs"]) == (old["figures"]["facts"], old["runs"])
    assert new["figures"]["facts"]["decided"] == 1
    assert "Ramiprel" in (root / "site/de/1.0/corpora/ward/results/alpha/recordings/a.html").read_text("utf-8")
    assert not {"corpus", "runs"} & set(cli_json("diff", "1.0", "next", "-w", root)["corpora"][0]["changed"])
