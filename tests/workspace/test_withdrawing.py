"""A withdrawn patient's words, name and audio leave every release, and every figure stays."""

import json
import os
import shutil
import subprocess
import sys

import pytest
from ruamel.yaml import YAML

from scribeindex.storage import bundled
from support import cli, edit, tree

QUELLMANN = ("Quellmann", "Zwetschgenkuchen", "Quetschkommode")
RESULT = "published/1.0/corpora/ward/results/beta/result.json"


def change_manifest(root, change):
    path, yaml = root / "data" / "ward" / "corpus.yaml", YAML()
    manifest = yaml.load(path)
    change(manifest)
    yaml.dump(manifest, path)


def remove_recording(root, name):
    change_manifest(root, lambda data: data.update(recordings=[r for r in data["recordings"] if r["id"] != name]))
    for path in list((root / "data" / "ward").rglob(f"{name}.*")):
        path.unlink()


def holders(root, words):
    files = {
        f"{top}/{name}": data
        for top in ("published", "site", ".scribeindex")
        for name, data in tree(root / top).items()
    }
    return sorted(
        name for name, data in files.items() for word in words if word.lower() in (name.encode() + data).lower()
    )


def leaks(root, *words):
    return holders(root, [word.encode() for word in words])


def figures(root):
    result = json.loads((root / RESULT).read_bytes())
    return [result[key] for key in ("figures", "intervals", "score", "counters", "signature")]


@pytest.fixture
def voices(clinic):
    """Each recording gets a sound of its own, and a stratum with the patient's name."""
    sounds = dict(
        zip(("Obermoser", "Quellmann", "Tiefenbach"), sorted(bundled("data/nursing-de/audio").iterdir()), strict=False)
    )
    (clinic / "data/ward/audio").mkdir(exist_ok=True)
    for name, path in sounds.items():
        shutil.copy(path, clinic / f"data/ward/audio/{name}.opus")

    def add(manifest):
        for recording in manifest["recordings"]:
            recording.update(audio=f"audio/{recording['id']}.opus", strata={"patient": recording["id"]})

    change_manifest(clinic, add)
    return {name: path.read_bytes() for name, path in sounds.items()}


def freeze(root, **permitted):
    change_manifest(root, lambda manifest: manifest["publish"].update(permitted))
    cli("build", "-w", root)
    cli("release", "freeze", "-w", root)
    return figures(root)


@pytest.mark.parametrize("track", ["medical-dictation", "handover"])
def test_one_recording_leaves_a_frozen_and_an_open_release(clinic, voices, track):
    change_manifest(clinic, lambda manifest: manifest.update(track=track))
    before = freeze(clinic, text=True, audio=True)
    cli("release", "new", "1.1", "-w", clinic)
    cli("build", "--local", "-w", clinic)
    remove_recording(clinic, "Quellmann")
    assert "left data/ (Quellmann); 'scribeindex build --withdraw'" in cli("build", "-w", clinic).stderr
    assert leaks(clinic, *QUELLMANN)

    assert "withdrew Quellmann" in cli("build", "--withdraw", "-w", clinic).stderr
    assert not leaks(clinic, *QUELLMANN) and not holders(clinic, [voices["Quellmann"]])
    assert "published/1.0/corpora/ward/audio/1.opus" in holders(clinic, [voices["Obermoser"]])
    assert any(name.startswith("site/1.0/") for name in leaks(clinic, "linken Radius"))
    assert figures(clinic) == before
    assert "One recording was withdrawn" in (clinic / "site/1.0/corpora/ward/index.html").read_text("utf-8")
    assert "were taken out" in (clinic / "site/1.0/index.html").read_text("utf-8")
    assert "1.0: frozen, and every file has its hash" in cli("verify", "-w", clinic).stdout
    once = tree(clinic / "published")
    cli("build", "--withdraw", "-w", clinic)
    assert tree(clinic / "published") == once


def test_a_whole_corpus_leaves_every_release(clinic, voices):
    before = freeze(clinic, text=True, audio=True)
    cli("release", "new", "1.1", "-w", clinic)
    cli("build", "-w", clinic)
    shutil.rmtree(clinic / "data" / "ward")
    cli("build", "--withdraw", "-w", clinic)
    assert not leaks(clinic, *QUELLMANN, "Obermoser", "linken Radius") and not holders(clinic, voices.values())
    assert figures(clinic) == before
    for release in ("1.0", "1.1"):
        assert "3 Aufnahmen wurden zurückgezogen" in (clinic / f"site/de/{release}/corpora/ward/index.html").read_text(
            "utf-8"
        )
    cli("verify", "-w", clinic)


@pytest.mark.skipif(sys.platform == "win32", reason="it needs a pseudo-terminal")
def test_on_a_terminal_a_missing_corpus_is_withdrawn_only_after_a_yes(clinic):
    freeze(clinic, text=True)
    shutil.rmtree(clinic / "data" / "ward")
    before, (keyboard, terminal) = tree(clinic / "published"), os.openpty()
    os.write(keyboard, b"n\n")
    command = [sys.executable, "-m", "scribeindex", "build", "--withdraw", "-w", clinic]
    done = subprocess.run(command, stdin=terminal, capture_output=True, text=True)
    os.close(keyboard), os.close(terminal)
    assert "data/ has no ward" in done.stderr and done.returncode
    assert tree(clinic / "published") == before


def test_audio_that_was_published_without_an_id_is_known_by_its_sound(clinic, voices):
    freeze(clinic, audio=True)
    remove_recording(clinic, "Quellmann")
    cli("build", "--withdraw", "-w", clinic)
    assert not holders(clinic, [voices["Quellmann"]])
    assert holders(clinic, [voices["Obermoser"]]) and holders(clinic, [voices["Tiefenbach"]])


def test_a_permission_that_was_taken_back_stops_the_build_until_the_words_are_out(clinic):
    before = freeze(clinic, text=True)
    edit(clinic / "data" / "ward" / "corpus.yaml", "text: true", "text: false")
    assert "--withdraw" in cli("build", "-w", clinic, status=2).stderr
    cli("build", "--withdraw", "-w", clinic)
    assert "1.0, ward: scored again" in cli("verify", "-w", clinic).stdout
    assert not leaks(clinic, *QUELLMANN)
    assert figures(clinic) == before
    assert json.loads((clinic / "published/1.0/frozen.json").read_bytes())["withdrawn"]


def test_one_command_deletes_a_recording_and_withdraws_it_and_nothing_else(clinic, voices):
    before = freeze(clinic, text=True, audio=True)
    remove_recording(clinic, "Tiefenbach")
    sources = tree(clinic / "data")
    assert "did you mean 'Quellmann'" in cli("withdraw", "ward", "Quelmann", "-w", clinic, status=2).stderr
    assert "needs a recording" in cli("withdraw", "ward", "Quellmann", "Obermoser", "-w", clinic, status=2).stderr
    cli("withdraw", "ward", "Quellmann", "-w", clinic, input="n\n", status=1)
    assert tree(clinic / "data") == sources

    assert "deletes 4 files" in cli("withdraw", "ward", "quellmann", "-w", clinic, input="y\n").stderr
    assert not leaks(clinic, *QUELLMANN) and leaks(clinic, "Tiefenbach")
    assert not [name for name, data in tree(clinic / "data").items() if b"Quellmann" in name.encode() + data]
    assert "ward: 1 recording, 2 runs" in cli("validate", "-w", clinic).stdout
    cli("withdraw", "ward", "Tiefenbach", "--yes", "-w", clinic)
    assert not leaks(clinic, "Tiefenbach")
    assert figures(clinic) == before


def test_a_corpus_that_was_withdrawn_by_name_is_not_offered_as_missing(clinic):
    before = freeze(clinic)
    cli("release", "new", "1.1", "-w", clinic)
    assert "get it back" not in cli("withdraw", "ward", "--yes", "-w", clinic).stderr
    assert not (clinic / "data" / "ward").exists() and figures(clinic) == before
    assert "1.0/corpora/ward/index.html" not in (clinic / "site/index.html").read_text("utf-8").partition("<article")[2]
