"""All texts are fixtures."""

import shutil
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

import pytest

from scribeindex.corpus.methods import read_methods
from scribeindex.corpus.submission import MAX_BYTES
from scribeindex.corpus.workspace import Workspace
from scribeindex.errors import Problems
from support import cli, tree, write

CORPORA = ["--train", "train", "--test", "test"]
TRAIN, TEST = "no pane (1_V)\n2.5 mg (2_V)\n", "bed three (3_T)\n"


@pytest.fixture(scope="module")
def prepared(tmp_path_factory):
    """Two corpora, each with an engine, what a post-processor made of it, and the two entered together."""
    folder = tmp_path_factory.mktemp("submissions")
    root = folder / "workspace"
    cli("init", root, "--empty")
    for name, texts in {"train": {"1.txt": "No pain.", "2.txt": "2.5 mg"}, "test": {"3.txt": "Bed (three)."}}.items():
        source = write(folder / name, texts)
        cli("import", "corpus", name, source, "--language", "en", "--track", "handover", "-w", root)
        cli("import", "run", name, source, "--name", "alpha", "-w", root)
        cli("import", "run", name, source, "--name", "mended", "--on", "alpha", "-w", root)
        cli("import", "run", name, source, "--name", "joint", "--on", "alpha", "--category", "both", "-w", root)
    return root


@pytest.fixture
def root(prepared, tmp_path):
    return shutil.copytree(prepared, tmp_path / "workspace")


def packed(folder, methods=("Method 1 (1.a.1): An engine.",), changes=None, inside=""):
    files = {"team.txt": "A team.", "methods.txt": "\n".join(methods)}
    for number in range(1, len(methods) + 1):
        files |= {f"train_{number}.txt": TRAIN, f"test_{number}.txt": TEST}
    with ZipFile(folder / "ward.zip", "w", ZIP_DEFLATED) as archive:
        for name, content in (files | (changes or {})).items():
            if content is not None:
                archive.writestr(inside + name, content)
    return folder / "ward.zip"


def entered(*details):
    return [f"Method {number} ({each}): Text." for number, each in enumerate(details, 1)]


def both(*pairs):
    return entered(*(f"1.a.3; engine: {pair[0]}; post-processor: {pair[1]}" for pair in pairs))


def test_what_is_written_imports_again(root, tmp_path):
    path, team = tmp_path / "ours.zip", write(tmp_path, {"team.txt": "Our team."}) / "team.txt"
    command = ["submission", "write", path, "alpha", "mended", "joint", *CORPORA, "--team", team, "-w", root]
    cli(*command, "--describe", "alpha=Small\n2. and quick.")
    with ZipFile(path) as archive:
        assert len(archive.namelist()) == 8
        assert archive.read("train_1.txt") == b"no pain (1_V)\n2.5 mg (2_V)\n"
        assert archive.read("test_3.txt") == b"bed three (3_V)\n"
        assert archive.read("methods.txt").startswith(b"Method 1 (1.a.1; engine: alpha): Small 2. and quick.\n")
    assert "is never overwritten" in cli(*command, status=2).stderr

    cli("submission", "import", path, *CORPORA, "-w", root)
    corpus = Workspace.open(root).corpus("test")
    stored = [corpus.run(f"ours-{number}").configuration for number in (1, 2, 3)]
    assert [(each.category, each.post_processor, each.source_run) for each in stored] == [
        ("engine", None, None),
        ("post-processor", "mended", "ours-1"),
        ("both", "joint", "ours-1"),
    ]
    assert corpus.run("ours-2").read("3", 1).text == "bed three"
    cli("validate", "-w", root)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["alpha", "--describe", "alpha=" + "word " * 101], "method 1 has 101 words"),
        (["alpha", "--describe", "other=text"], "unknown method 'other'"),
        (["alpha", "alpha"], "entered once only"),
        (["alpha", "--repeat", "2"], "has no repeat 2"),
        (["alpah"], "did you mean 'alpha'"),
    ],
)
def test_no_invalid_submission_is_written(prepared, tmp_path, arguments, message):
    path, team = tmp_path / "ours.zip", write(tmp_path, {"team.txt": "Our team."}) / "team.txt"
    assert (
        message
        in cli("submission", "write", path, *arguments, *CORPORA, "--team", team, "-w", prepared, status=2).stderr
    )
    assert not path.exists()


def test_every_problem_is_named_at_once_and_nothing_is_stored(root, tmp_path):
    changes = {
        "team.txt": "word " * 101,
        "methods.txt": "\n".join([*entered("1.a.1", "1.a.1"), "Method 3 (1.a.1): " + "word " * 101]),
        "train_1.txt": "a (1_V)\nno id\nb (1_V)\nc (9_V)\n",
        "test_2.txt": None,
        "test_3.txt": b"\xff\xfe\x00\x00\x00",
        "notes.doc": "",
    }
    before = tree(root)
    said = cli("submission", "import", packed(tmp_path, [""] * 3, changes), *CORPORA, "-w", root, status=2).stderr
    for problem in [
        "holds 'notes.doc'",
        "lacks test_2.txt",
        "test_3.txt: this is not text",
        "team.txt: the description of the team has 101 words",
        "methods.txt:3: the description of method 3 has 101 words",
        "enters 3 engines; the limit is 2",
        "train_1.txt:2: a line must hold the words and end in its id",
        "train_1.txt:3: an id that stands in an earlier line too: 1_V",
        "train_1.txt:4: not an id of the corpus: 9_V",
        "train_1.txt: no line for 2_V",
    ]:
        assert problem in said
    assert tree(root) == before


@pytest.mark.parametrize(
    ("methods", "problem"),
    [
        (entered("1.a.1", "1.a.1", "1.a.2", "1.a.2"), None),
        (both("AP", "AQ", "BP", "BQ"), None),
        (both("AP", "BP"), None),
        (entered("1.a.2", "1.a.2", "1.a.2"), "enters 3 post-processors"),
        (both("AP", "BP", "CP"), "enters 3 engines"),
        (both("AP", "BQ"), "is due: A with Q, B with P"),
        (both("AP", "AP"), "a combination twice"),
        (entered("both", "both", "both"), "enters 3 combinations"),
        (entered("1.a.1", "1.a.1", "1.a.2", "1.a.2", "1.a.3"), "has files of method 5; the limit is 4"),
        (["One.", "Two.", "Three."], "method 1, 2, 3 names no category"),
        (["Method 1: One.", "Method 3: Three."], "does not describe method 2"),
        (["word " * 200 + "\nMethod 1: One."], "has more than 130 words in all"),
        (["One.", "Two.\nMore."], "does not tell its methods apart"),
    ],
)
def test_limits_by_category(tmp_path, methods, problem):
    said = cli("submission", "check", packed(tmp_path, methods), status=2 if problem else 0).stderr
    assert (problem or "is valid") in said


@pytest.mark.parametrize(
    "text",
    [
        "Method 1 (1.a.1): Gives\n2.5 mg.\nMethod 2 (1.a.2): Mends.",
        "1. An engine (task 1a1).\n2. For task 1.a.2.",
        "## METHOD 1\nEngine: ours, with\n1. a model\n2. a list\n\n## METHOD 2\nPost-processor: a list.",
        "train_1.txt (engine) Ours.\ntrain_2.txt (postprocessor) A list.",
        "1.a.1: ours,\nin two lines.\n\n1.a.2: a list.",
    ],
)
def test_methods_as_teams_write_them(text):
    problems = Problems()
    methods = read_methods(text, [1, 2], Path("methods.txt"), problems)
    assert ([method.category for method in methods], problems) == (["engine", "post-processor"], [])


def test_a_folder_packed_on_another_system(root, tmp_path):
    changes = {
        "train_1.txt": None,
        "TRAIN_1.TXT": TRAIN.replace("\n", "\r\n").rstrip().encode("utf-16"),
        ".DS_Store": "",
    }
    path = packed(tmp_path, ["word " * 100], changes, inside="ward/")
    cli("submission", "import", path, "--train", "train", "--category", "1=post-processor", "--on", "alpha", "-w", root)
    run = Workspace.open(root).corpus("train").run("ward-1")
    assert (run.configuration.category, run.configuration.source_run) == ("post-processor", "alpha")
    assert run.read("2", 1).text == "2.5 mg"
    assert "has ward-1 already" in cli("submission", "import", path, *CORPORA, "-w", root, status=2).stderr
    assert not (root / "data" / "test" / "runs" / "ward-1").exists()


def test_without_a_corpus_the_methods_must_agree(tmp_path):
    path = packed(tmp_path, entered("1.a.1", "1.a.1"), {"train_2.txt": "a (1_V)\n"})
    assert "train_2.txt: no line for 2_V" in cli("submission", "check", path, status=2).stderr


@pytest.mark.parametrize(
    ("name", "size", "message"),
    [("../team.txt", 1, "outside itself"), ("/team.txt", 1, "outside itself"), ("team.txt", MAX_BYTES, "limit of 50")],
)
def test_an_unsafe_zip_is_refused_before_anything_is_written(root, tmp_path, name, size, message):
    path = packed(tmp_path, changes={name: bytes(size)})
    before = tree(tmp_path)
    assert message in cli("submission", "import", path, *CORPORA, "-w", root, status=2).stderr
    assert tree(tmp_path) == before
