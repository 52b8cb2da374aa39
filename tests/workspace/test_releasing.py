import json
import shutil
import subprocess
from importlib.metadata import version as version_of
from pathlib import Path

import pytest

from scribeindex import __version__
from scribeindex.corpus.workspace import Workspace
from scribeindex.metrics import words
from scribeindex.results import dependencies, signature
from scribeindex.results.releases import freezing, provenance
from support import cli, cli_json, edit, tree, write

ROOT = Path(__file__).parents[2]


def data_of(root, release="1.0"):
    return {name: content for name, content in tree(root / "published" / release).items() if not name.endswith(".md")}


def pages_and_data(root, release="1.0"):
    return tree(root / "published" / release), tree(root / "published" / "de" / release)


@pytest.fixture
def frozen(clinic):
    edit(clinic / "data" / "ward" / "corpus.yaml", "text: false", "text: true")
    cli("build", "-w", clinic)
    cli("release", "freeze", "-w", clinic)
    return clinic


def test_a_frozen_release_outlives_its_sources_and_a_new_release_takes_the_change(frozen, tmp_path):
    before, everything = pages_and_data(frozen), tree(frozen / "published")
    assert "1.0, ward: scored again" in cli("verify", "-w", frozen).stdout

    edit(frozen / "protocol.yaml", "content_zero_at_f1: 0.70", "content_zero_at_f1: 0.20")
    cli("import", "run", "ward", tmp_path / "alpha", "--name", "gamma", "-w", frozen)
    assert "1.0, ward: scored again" in cli("verify", "-w", frozen).stdout
    edit(frozen / "data" / "ward" / "references" / "Tiefenbach.txt", "drei", "vier")
    assert "the corpus ward changed" in cli("verify", "-w", frozen, status=1).stdout
    assert "scribeindex release new" in cli("build", "-w", frozen).stderr
    assert tree(frozen / "published") == everything
    cli("build", "--local", "-w", frozen)
    assert (frozen / "local/1.0/corpora/ward/results/gamma/index.html").is_file()

    causes = "the protocol changed, the corpus ward changed, the runs on ward changed"
    cli("release", "new", "1.10", "-w", frozen)
    assert "# The last release" in (frozen / "scribeindex.yaml").read_text("utf-8")
    assert "not built yet" in cli("diff", "-w", frozen, status=2).stderr
    cli("build", "-w", frozen)
    assert pages_and_data(frozen) == before
    assert "1.0, ward: could not be scored again" in cli("verify", "-w", frozen).stdout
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


def test_a_damaged_release_is_kept_and_named_and_the_site_goes_on_without_it(frozen):
    cli("release", "new", "1.1", "-w", frozen)
    (frozen / "published/1.0/corpora/ward/corpus.json").write_text("{")
    before = pages_and_data(frozen)
    assert "1.0: frozen but damaged" in cli("build", "-w", frozen).stderr
    assert pages_and_data(frozen) == before
    assert (frozen / "site/1.1").is_dir() and not (frozen / "site/1.0").exists()
    assert "corpus.json: was changed" in cli("verify", "-w", frozen, status=1).stdout
    assert "first restore" in cli("build", "--withdraw", "-w", frozen, status=2).stderr


def test_other_rules_leave_a_frozen_release_alone_and_verify_says_what_to_install(frozen, monkeypatch):
    maker = json.loads(data_of(frozen)["release.json"])["made_by"]
    assert (maker["version"], maker["rules"]) == (__version__, signature.rules_hash())
    assert maker["dependencies"]["wordfreq"] == version_of("wordfreq") and "mkdocs" not in maker["dependencies"]
    cli("release", "new", "1.1", "-w", frozen)
    cli("build", "-w", frozen)
    edit(frozen / "published/1.0/method/facts.md", "# Facts and severity", "# Facts as they were")
    before = pages_and_data(frozen)

    monkeypatch.setattr(signature, "folders_hash", lambda *folders: "0" * 64)
    shown = cli("verify", "-w", frozen).stdout
    assert "1.0: not scored again" in shown and f"wordfreq=={version_of('wordfreq')}" in shown
    assert "1.1: not scored again" in shown
    cli("build", "-w", frozen)
    assert pages_and_data(frozen) == before
    assert "1.1, ward: scored again" in cli("verify", "-w", frozen).stdout
    assert cli_json("diff", "-w", frozen)["corpora"][0]["changed"] == ["scoring"]
    method = (frozen / "site/1.0/method/facts.html").read_text("utf-8")
    assert "Facts as they were" in method and method.count("The current one is 1.1.") == 1


@pytest.mark.parametrize(
    ("maker", "installed", "is_scored_again"),
    [("0.3.0", "0.3.1", True), ("0.3.12", "0.3.1", True), ("0.3.0", "0.4.0", False), ("0.3.0", "0.3.1.dev0", False),
     ("0.3.0.dev0", "0.3.0.dev1", False), ("0.3.0", "0.3.1rc1", False)],
)  # fmt: skip
def test_a_patch_version_scores_a_frozen_release_again(clinic, monkeypatch, maker, installed, is_scored_again):
    monkeypatch.setattr(provenance, "__version__", maker)
    cli("build", "-w", clinic)
    cli("release", "freeze", "-w", clinic)
    monkeypatch.setattr(provenance, "__version__", installed)
    monkeypatch.setattr(signature, "folders_hash", lambda *folders: "0" * 64)
    shown = cli("verify", "-w", clinic).stdout
    assert ("1.0, ward: scored again" in shown, "1.0: not scored again" in shown) == (
        is_scored_again,
        not is_scored_again,
    )


def test_a_patch_version_that_moves_a_figure_fails_verification(clinic, monkeypatch):
    monkeypatch.setattr(provenance, "__version__", "0.3.0")
    cli("build", "-w", clinic)
    cli("release", "freeze", "-w", clinic)
    monkeypatch.setattr(provenance, "__version__", "0.3.1")
    monkeypatch.setattr(words, "formatted_words", lambda text: ["word"])
    assert "formatted.reference is published as" in cli("verify", "--jobs", "1", "-w", clinic, status=1).stdout


def test_a_frozen_release_needs_no_protocol_file_and_verify_names_other_dependencies(frozen, monkeypatch):
    (frozen / "protocol.yaml").unlink()
    cli("build", "-w", frozen)
    monkeypatch.setattr(dependencies, "version", lambda name: "0" if name == "regex" else version_of(name))
    shown = cli("verify", "-w", frozen).stdout
    assert "1.0, ward: scored again" in shown and f"install what made them: regex=={version_of('regex')}\n" in shown


def test_a_corpus_that_a_new_release_lacks_is_named_and_its_last_figures_are_shown(frozen, tmp_path):
    cli("release", "new", "1.1", "-w", frozen)
    (frozen / "data" / "ward").rename(tmp_path / "elsewhere")
    said = cli("build", "-w", frozen).stderr
    assert "1.1, ward: not in this release" in said and "put its folder back as data/ward" in said
    for page in ("index.html", "1.1/index.html"):
        home = (frozen / "site" / page).read_text("utf-8")
        assert "These figures are from release 1.0" in home and "1.0/corpora/ward/index.html" in home
    (tmp_path / "elsewhere").rename(frozen / "data" / "ward")
    with (frozen / "scribeindex.yaml").open("a") as file:
        file.write("    corpora: []\n")
    assert "add it to 'corpora'" in cli("build", "-w", frozen).stderr
    assert "These figures are from" not in (frozen / "site/index.html").read_text("utf-8")


def test_the_table_of_headlines_shows_what_moved_and_keeps_the_rows_of_absent_corpora(clinic, tmp_path):
    assert "ward, beta: new" in cli("release", "headlines", "--check", "-w", clinic, status=1).stdout
    cli("release", "headlines", "-w", clinic)
    cli("release", "headlines", "--check", "-w", clinic)
    before = (clinic / "headlines.tsv").read_bytes()
    edit(clinic / "data" / "ward" / "references" / "Tiefenbach.txt", "drei", "vier")
    [moved] = cli("release", "headlines", "--check", "-w", clinic, status=1).stdout.splitlines()
    assert moved.startswith("ward, alpha: words.errors 0 -> 1, ")
    shutil.rmtree(clinic / "data" / "ward")
    assert "rows stay as they are: ward" in cli("release", "headlines", "-w", clinic).stderr
    assert (clinic / "headlines.tsv").read_bytes() == before


def test_the_board_of_a_further_track_is_not_taken_for_an_absent_corpus(clinic):
    manifest = clinic / "data" / "ward" / "corpus.yaml"
    further = "further_tracks: {general-dictation: {title: Ward as dictation}}\n"
    manifest.write_text(manifest.read_text("utf-8") + further, "utf-8")
    cli("release", "headlines", "-w", clinic)
    assert "ward-general-dictation\t" in (clinic / "headlines.tsv").read_text("utf-8")
    assert "Not in data/" not in cli("release", "headlines", "--check", "-w", clinic).stderr


def test_this_repository_commits_its_frozen_releases_and_no_preview():
    if not (ROOT / ".git").exists():
        pytest.skip("this is not a clone")
    for plan in Workspace.open(ROOT).settings.releases:
        for folder in ("published", "published/de"):
            command = ["git", "check-ignore", "--no-index", "-q", f"{folder}/{plan.name}/index.md"]
            is_ignored = subprocess.run(command, cwd=ROOT).returncode == 0
            assert is_ignored != freezing.is_frozen(ROOT / "published" / plan.name)


FROZEN = {
    "1.0": "0922b93f7055c6dfb64ade77933d5e54f28d6169b70bbf37943d0c02c5572ce2",
    "1.1": "68734fd2332c36b6ffd4e358e825c62e7152f88350b769db133fd2567e1ed57e",
}


@pytest.mark.parametrize("name", FROZEN)
def test_a_release_is_as_it_was_frozen(name):
    release = ROOT / "published" / name
    assert freezing.content_hash(release) == FROZEN[name]
    assert not freezing.damaged_files(release)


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
    said = cli("build", "-w", root).stderr
    assert json.loads(data_of(root)[stored]) == old
    new = json.loads(data_of(root, "next")[stored])
    assert new["runs"] == old["runs"]
    assert all(new["figures"]["facts"][name] == old["figures"]["facts"][name] for name in ("tp", "fp", "fn"))
    # A person excused "Ramiprel". Today's rules do so too, so the verdict has nothing left to decide, and is named.
    assert "verdict 3a4afe30a78333af (right, by A tester on 2027-01-01) is no longer needed" in said
    assert "Ramiprel" in (root / "site/de/1.0/corpora/ward/results/alpha/recordings/a.html").read_text("utf-8")
    assert not {"corpus", "runs"} & set(cli_json("diff", "1.0", "next", "-w", root)["corpora"][0]["changed"])
