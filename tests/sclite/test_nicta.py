"""The folders have the data set's names. All texts and sounds in them are fixtures."""

import wave

import pytest

from scribeindex.corpus.workspace import Workspace
from support import cli, write

REPORTS = {"0.txt": "Never spoken.", "1.txt": "Bed one, no pain.", "2.txt": "Bed two’s stable.", "10.txt": "Bed ten."}
HEARD = {1: "bed one no pane", 2: "bed two stable", 10: "bed ten"}


@pytest.fixture
def root(tmp_path):
    cli("init", tmp_path / "workspace", "--empty")
    return tmp_path / "workspace"


def data_set(folder, layout="{kind}/{number}.txt"):
    write(
        folder / "text" / "101writtenfreetextreports", {name: text.encode("cp1252") for name, text in REPORTS.items()}
    )
    for kind in ("Nursing", "General"):
        for number, text in HEARD.items():
            path = folder / "text" / "100x6speechrecognised" / layout.format(kind=kind, number=number)
            write(path.parent, {path.name: text})
    return folder


@pytest.mark.parametrize(
    "layout", ["{kind}/{number}.txt", "{number}/{kind}.TXT", "{kind}_{number:03}.txt", "{kind}/{kind}{number}.txt"]
)
def test_each_vocabulary_becomes_a_run(tmp_path, root, layout):
    said = cli("import", "nicta", "train", data_set(tmp_path / "nicta", layout), "-w", root).stderr
    corpus = Workspace.open(root).corpus("train")
    assert "left out, as they have neither audio nor an output: 0" in said
    assert [recording.id for recording in corpus.manifest.recordings] == ["1", "2", "10"]
    assert (corpus.manifest.track, corpus.manifest.publish.text) == ("handover", False)
    assert "Suominen" in corpus.manifest.credit
    assert [folder.name for folder in corpus.run_folders()] == ["dragon-general", "dragon-nursing"]
    assert corpus.run("dragon-nursing").read("10", 1).text == "bed ten"
    assert (corpus.references_folder / "2.txt").read_text("utf-8") == "Bed two’s stable."
    cli("validate", "-w", root)


def test_audio_and_a_missing_output(tmp_path, root):
    folder = data_set(tmp_path / "nicta")
    (folder / "text" / "100x6speechrecognised" / "General" / "2.txt").unlink()
    for number in HEARD:
        with wave.open(str(write(folder / "100audiofiles" / "100audiofiles", {}) / f"{number}.wav"), "wb") as sound:
            sound.setparams((1, 2, 8000, 0, "NONE", ""))
            sound.writeframes(bytes(1600 * number))
    said = cli("import", "nicta", "train", folder, "--publish", "text", "-w", root).stderr
    manifest = Workspace.open(root).corpus("train").manifest
    assert "dragon-general: 2 outputs; no output for 2, stored as aborted" in said
    assert [recording.duration_seconds for recording in manifest.recordings] == [0.1, 0.2, 1.0]
    assert (manifest.publish.text, manifest.publish.audio) == (True, False)


def test_mistakes_leave_nothing_behind(tmp_path, root):
    assert (
        "holds no folder '101writtenfreetextreports'" in cli("import", "nicta", "a", root, "-w", root, status=2).stderr
    )
    write(data_set(tmp_path / "nicta") / "text" / "100x6speechrecognised" / "Nursing", {"01.txt": "again"})
    assert "document 1 also stands in" in cli("import", "nicta", "a", tmp_path / "nicta", "-w", root, status=2).stderr
    assert not Workspace.open(root).corpus_names()
