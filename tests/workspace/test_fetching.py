"""`fetch`, from local copies and from a git server on this machine. No test asks a recipe's own address."""

import csv
import html
import json
import os
import shutil
import socket
import subprocess
import sys
import time
from types import SimpleNamespace

import pytest

from scribeindex.corpus import datasets
from scribeindex.corpus.datasets import recipe as recipes
from scribeindex.corpus.datasets.download import download
from scribeindex.corpus.datasets.texts import check_texts, texts_hash
from scribeindex.results import signature
from scribeindex.results.releases import provenance
from scribeindex.storage import json_text
from support import cli, edit, tree, write

SAID = {"a": "No fever.\nTake marmalade with the ramipril.", "b": "A cough for three days."}
HEARD = {"a": "Fever.\nTake lemonade with the ramipril."}


def git(folder, *arguments):
    identity = ["-c", "user.name=test", "-c", "user.email=test@example.org"]
    return subprocess.check_output(["git", *identity, *map(str, arguments)], cwd=folder, text=True).strip()


def commit_all(folder):
    git(folder, "add", "-A")
    git(folder, "commit", "-qm", "Texts")
    return git(folder, "rev-parse", "HEAD")


def hashed(texts):
    return texts_hash({key: text.encode() for key, text in texts.items()})


@pytest.fixture
def public(tmp_path, monkeypatch):
    """A data set "talks" with its source, and an empty workspace. All texts are fixtures."""
    source = write(tmp_path / "source", {"LICENSE": "Free to use.", "sound.wav": os.urandom(100_000)})
    write(source / "said", {f"{key}_ref.txt": text for key, text in (SAID | {"c": "Not taken."}).items()})
    write(source / "heard", {f"{key}.txt": text for key, text in HEARD.items()})
    git(source, "init", "-q")
    git(source, "config", "uploadpack.allowFilter", "true")
    git(source, "config", "uploadpack.allowAnySHA1InWant", "true")
    words = dict.fromkeys(("title", "version", "description"), "Talks") | {"limits": "Made up.", "credit": "By a test."}
    recipe = {
        "source": {
            "repository": source.as_uri(),
            "commit": commit_all(source),
            "licence": "CC0",
            "licence_files": ["LICENSE"],
        },
        "corpus": words | {"track": "consultation", "language": "en"},
        "recordings": list(SAID),
        "references": {"files": "said/{id}_ref.txt", "sha256": hashed(SAID)},
        "runs": {"alpha": {"files": "heard/{id}.txt", "sha256": hashed(HEARD)}},
    }
    folder = write(tmp_path / "recipes", {"talks.yaml": json.dumps(recipe)})
    for module in (datasets, recipes):
        monkeypatch.setattr(module, "RECIPES", folder)
    cli("init", tmp_path / "workspace", "--empty")
    return SimpleNamespace(source=source, root=tmp_path / "workspace", recipe=recipe, recipes=folder)


@pytest.fixture
def server(public):
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    # The daemon itself, since "git daemon" would leave it running as a child.
    program = shutil.which("git-daemon", path=git(public.source, "--exec-path"))
    options = ["--export-all", "--listen=127.0.0.1", f"--port={port}", f"--base-path={public.source.parent}"]
    with subprocess.Popen([program, *options], stderr=subprocess.DEVNULL) as daemon:
        for _ in range(100):
            with socket.socket() as probe:
                if not probe.connect_ex(("127.0.0.1", port)):
                    break
            time.sleep(0.1)
        yield f"git://127.0.0.1:{port}/source"
        daemon.kill()


def holders(folder, word):
    return [name for name, content in tree(folder).items() if word.encode() in content]


def test_a_patch_version_gives_the_same_site_for_a_frozen_release(public, monkeypatch):
    monkeypatch.setattr(provenance, "__version__", "0.3.0")
    cli("fetch", "talks", "--from", public.source, "-w", public.root)
    for command in (["build"], ["release", "freeze"], ["build"]):
        cli(*command, "-w", public.root)
    before = tree(public.root / "site")
    assert holders(public.root / "site", "lemonade")
    monkeypatch.setattr(provenance, "__version__", "0.3.1")
    monkeypatch.setattr(signature, "folders_hash", lambda *folders: "0" * 64)
    cli("build", "-w", public.root)
    assert tree(public.root / "site") == before


def test_the_words_stand_on_the_site_and_stay_out_of_git_also_once_frozen(public):
    root = public.root
    said = cli("fetch", "talks", "--from", public.source, "-w", root).stderr
    assert all(words in said for words in ("2 recordings and 1 run ", "CC0", "By a test.", "Made up."))
    assert (root / "data/talks/LICENSE").read_text() == "Free to use."
    assert "there already" in cli("fetch", "talks", "--from", public.source, "-w", root).stderr
    git(root, "init", "-q")
    page = "1.0/corpora/talks/results/alpha/recordings/a.html"
    for command in (["build"], ["release", "freeze"], ["build"]):
        cli(*command, "-w", root)
        assert page in holders(root / "site", "lemonade")
        added = git(root, "ls-files", "--others", "--exclude-standard").splitlines()
        assert "published/1.0/results.csv" in added
        assert not [name for name in added if b"marmalade" in (root / name).read_bytes()]
        assert not holders(root / "published", "lemonade")
        assert "1.0, talks: scored again" in cli("verify", "-w", root).stdout

    frozen = tree(root / "published" / "1.0")
    edit(root / "data/talks/references/b.txt", "three", "four")
    assert "shown without its text" in cli("build", "-w", root).stderr
    assert not holders(root / "site", "lemonade")
    shutil.rmtree(root / "data" / "talks")
    cli("release", "new", "1.1", "-w", root)
    assert "run 'scribeindex fetch talks'" in cli("build", "--withdraw", "-w", root).stderr
    assert tree(root / "published" / "1.0") == frozen


def test_a_download_takes_the_pinned_commit_and_only_the_files_that_it_needs(public, server, tmp_path):
    edit(public.source / "said" / "a_ref.txt", "No fever", "A later change")
    commit_all(public.source)
    cli("fetch", "talks", "--from", server, "-w", public.root)
    assert (public.root / "data/talks/references/a.txt").read_text() == SAID["a"]
    assert json.loads((public.root / "data/talks/runs/alpha/outputs/b.1.json").read_bytes())["cause"] == "missing"

    recipe = recipes.read_recipe("talks")
    download(server, [recipe.source.commit], recipe.paths(), tmp_path / "copy")
    kinds = git(tmp_path / "copy", "cat-file", "--batch-all-objects", "--batch-check=%(objecttype)").split()
    assert (kinds.count("blob"), kinds.count("commit")) == (4, 1)


def test_a_mirror_with_another_history_and_windows_line_ends_gives_the_same_texts(public, tmp_path):
    mirror = shutil.copytree(public.source, tmp_path / "mirror", ignore=shutil.ignore_patterns(".git"))
    for path in mirror.rglob("*.txt"):
        path.write_bytes(path.read_bytes().replace(b"\n", b"\r\n"))
    git(mirror, "init", "-q")
    commit_all(mirror)
    git(tmp_path, "clone", "-q", "--bare", mirror, "mirror.git")
    cli("fetch", "talks", "--from", tmp_path / "mirror.git", "-w", public.root)
    assert (public.root / "data/talks/references/a.txt").read_text() == SAID["a"]


def test_what_is_not_the_pinned_text_is_refused_and_leaves_nothing(public, tmp_path):
    def refusal(*arguments):
        said = cli("fetch", *arguments, "-w", public.root, status=2).stderr
        assert not (public.root / "data" / "talks").exists()
        return said

    assert "did you mean 'talks'" in refusal("talk", "--from", public.source)
    assert "neither a folder nor" in refusal("talks", "--from", tmp_path / "absent")
    assert "could not download" in refusal("talks", "--from", (tmp_path / "absent").as_uri())
    assert "lacks said/a_ref.txt" in refusal("talks", "--from", tmp_path)
    edit(public.source / "heard" / "a.txt", "Fever", "No fever")
    (public.source / "said" / "b_ref.txt").unlink()
    said = refusal("talks", "--from", public.source)
    assert "the references: 1 of 2 texts" in said and "the run alpha" in said
    write(public.root / "data" / "talks", {"mine.txt": "Mine."})
    assert "never overwritten" in cli("fetch", "talks", "--from", public.source, "-w", public.root, status=2).stderr


def test_a_recipe_can_take_systems_notes_and_ratings_from_tables(public):
    written, second = {"a": "No fever. On ramipril.", "b": "Cough."}, {"a": "No fever.", "b": "Cough."}
    tables = {
        "notes.csv": [
            ["ID", "Dialogue", "Clinician", "Note"],
            *([key, SAID[key], written[key], note] for notes in (SAID, second) for key, note in notes.items()),
        ],
        "ratings.csv": [["P", "R", "F1"], [0, 0, 0], [0, 0, 0], ["1", "0.2", "0.3"], ["1.0", ".6", "0.7"]],
    }
    for name, rows in tables.items():
        with (public.source / name).open("w", encoding="utf-8-sig", newline="") as file:
            csv.writer(file).writerows(rows)

    def part(column, occurrence, texts):
        table = {"files": list(tables), "id_column": "ID", "column": column, "occurrence": occurrence}
        return {"table": table, "sha256": hashed(texts)}

    public.recipe["corpus"]["track"] = "medical-scribe"
    public.recipe["references"] = part("Dialogue", 1, SAID)
    public.recipe["runs"] = {"second": part("Note", 2, second)}
    public.recipe["notes"] = part("Clinician", 1, written)
    rated = {"a": {"precision": 1.0, "recall": 0.2, "f1": 0.3}, "b": {"precision": 1.0, "recall": 0.6, "f1": 0.7}}
    digest = hashed({key: json_text({"second": rating}) for key, rating in rated.items()})
    public.recipe["ratings"] = {"precision": "P", "recall": "R", "f1": "F1", "sha256": digest}
    write(public.recipes, {"talks.yaml": json.dumps(public.recipe)})
    edit(public.source / "ratings.csv", "0.7", "n/a")
    refusal = cli("fetch", "talks", "--from", public.source, "-w", public.root, status=2).stderr
    assert "the experts' ratings: 1 of 2" in refusal
    edit(public.source / "ratings.csv", "n/a", "0.70")
    cli("fetch", "talks", "--from", public.source, "-w", public.root)
    folder = public.root / "data" / "talks"
    assert json.loads((folder / "runs/second/outputs/b.1.json").read_bytes())["text"] == "Cough."
    assert json.loads((folder / "runs/second/run.json").read_bytes())["form"] == "edited"
    assert (folder / "notes/a.txt").read_text() == written["a"]

    cli("build", "-w", public.root)
    experts = json.loads((public.root / "published/1.0/corpora/talks/corpus.json").read_bytes())["experts"]
    assert experts["results"]["second"]["recall"] == {"outputs": 2, "experts": 0.4, "ours": 0.75}
    assert (experts["outputs"], experts["correlation"]) == (2, 1)
    board = (public.root / "published/1.0/corpora/talks/index.md").read_text("utf-8")
    assert all(words in html.unescape(board) for words in ("Beside the experts", "40.0", "75.0", "a clinician's note"))
    assert not holders(public.root / "published", "On ramipril")
    cli("withdraw", "talks", "a", "--yes", "-w", public.root)
    assert [path.name for path in (folder / "ratings").iterdir()] == ["b.json"]


@pytest.mark.parametrize(
    ("name", "recordings", "runs"), [("primock57", 55, 42), ("earnings21", 5, 7), ("mts-dialog", 50, 4)]
)
def test_the_built_in_recipes_fit_their_sources(shared, tmp_path, name, recordings, runs):
    subprocess.run([sys.executable, shared / "lay_out_sources.py", tmp_path], check=True)
    recipe = recipes.read_recipe(name)
    check_texts(recipe, tmp_path / name)
    assert (len(recipe.recordings), len(recipe.runs)) == (recordings, runs)
