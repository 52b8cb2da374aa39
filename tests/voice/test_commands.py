import sys
from pathlib import Path

import numpy as np
import pytest
from click.testing import CliRunner, Result

import scribeindex.voice
from scribeindex.audio import decode, encode
from scribeindex.cli import main
from scribeindex.corpus.runs import Configuration, Output, Run
from scribeindex.corpus.workspace import Corpus
from scribeindex.storage import sha256

LABELS = ("--pronunciation", "Swiss", "--conditions", "quiet")


def voice(*arguments: str) -> Result:
    return CliRunner().invoke(main, ["voice", *arguments], catch_exceptions=False)


def refusal(*arguments: str) -> str:
    result = voice(*arguments)
    assert result.exit_code == 2
    return result.stderr


def audio_files(folder: Path) -> dict[str, bytes]:
    return {path.name: path.read_bytes() for path in folder.glob("audio/*")}


def takes(*names: str) -> str:
    """A folder with a person's recordings."""
    Path("takes").mkdir(exist_ok=True)
    for name in names:
        Path("takes", name).write_bytes(encode(np.arange(8000, dtype=np.int16), 16_000, "wav", "pcm_s16le"))
    return "takes"


def store_a_run(folder: Path) -> None:
    settings = Configuration(title="E", engine="e", form="verbatim", signal_path="upload", repeats=1, origin="measured")
    run = Run.create(folder / "runs" / "engine", settings)
    for name in "ab":
        run.store(Output.completed(name, 1, "Text"))


def test_speak_stores_labelled_opus_with_hashes(ward: Path) -> None:
    assert "Spoke 2 recordings" in voice("speak", "ward").stderr
    first, second = recordings = Corpus.open(ward).manifest.recordings
    for recording in recordings:
        assert (recording.codec, recording.pronunciation) == ("opus", "standard (synthetic)")
        assert recording.audio_sha256 == sha256(audio_files(ward)[f"{recording.id}.opus"])
    assert first.conditions != second.conditions
    assert 4 < first.duration_seconds < 15


def test_the_seed_decides_the_sound(ward: Path) -> None:
    def sound(seed: int) -> bytes:
        (ward / "voice.yaml").write_text(f"seed: {seed}\n", "utf-8")
        voice("speak", "ward", "--again")
        return decode(ward / "audio" / "b.opus", 16_000).tobytes()

    assert sound(1) == sound(1) != sound(2)


def test_speak_keeps_its_audio_unless_asked(ward: Path) -> None:
    voice("speak", "ward")
    before = audio_files(ward)
    assert "--again" in voice("speak", "ward").stderr
    assert audio_files(ward) == before


def test_audio_that_runs_have_heard_is_never_replaced(ward: Path) -> None:
    voice("speak", "ward")
    store_a_run(ward)
    before = audio_files(ward)
    assert "stored runs have heard them: a, b" in voice("speak", "ward", "--again").stderr
    assert "stored runs have heard 'a'" in refusal("add", "ward", takes("a.wav"), *LABELS)
    assert audio_files(ward) == before


def test_a_person_replaces_the_voice_and_is_never_replaced(ward: Path) -> None:
    voice("speak", "ward")
    voice("add", "ward", takes("a.wav"), *LABELS, "--rights", "CC0")
    assert "a person spoke them: a" in voice("speak", "ward", "--again").stderr
    assert "never replaced" in refusal("add", "ward", "takes", *LABELS)
    assert sorted(audio_files(ward)) == ["a.wav", "b.opus"]
    assert audio_files(ward)["a.wav"] == Path("takes/a.wav").read_bytes()
    recording = Corpus.open(ward).manifest.recordings[0]
    assert (recording.pronunciation, recording.conditions, recording.rights) == ("Swiss", ["quiet"], "CC0")


def test_add_names_what_is_left_out_and_what_is_missing(ward: Path) -> None:
    message = voice("add", "ward", takes("a.wav", "other.wav"), *LABELS).stderr
    assert "other" in message
    assert "Still without audio: b" in message


def test_add_takes_nothing_if_one_file_is_broken(ward: Path) -> None:
    Path(takes("a.wav"), "b.wav").write_text("no sound")
    assert "b.wav: cannot be read as audio" in refusal("add", "ward", "takes", *LABELS)
    assert not audio_files(ward)


def test_a_person_cannot_be_labelled_synthetic(ward: Path) -> None:
    labels = ("--pronunciation", "standard (synthetic)", "--conditions", "quiet")
    assert "choose other words" in refusal("add", "ward", takes("a.wav"), *labels)


def test_show_prints_the_corpus_s_own_pronunciations(ward: Path) -> None:
    (ward / "voice.yaml").write_text("pronunciations: {Ramipril: Rammi-prihl}\n", "utf-8")
    assert voice("speak", "ward", "--show").stdout.startswith("a\tRammi-prihl fünf Milligramm\na\tnein,\n")
    assert not audio_files(ward)


@pytest.mark.parametrize("settings", ["speed: 9", "seed: -1", "sped: 1", "pronunciations: {'*': x}"])
def test_bad_settings_are_named(ward: Path, settings: str) -> None:
    (ward / "voice.yaml").write_text(settings, "utf-8")
    assert "voice.yaml:1" in refusal("speak", "ward")


def test_a_script_without_words_is_refused(ward: Path) -> None:
    (ward / "references" / "b.yaml").write_text("text: '…'\n", "utf-8")
    assert "nothing to say in b" in refusal("speak", "ward")
    assert not audio_files(ward)


def test_a_language_without_a_voice_still_gets_sheets(ward: Path) -> None:
    manifest = ward / "corpus.yaml"
    manifest.write_text(manifest.read_text("utf-8").replace("language: de", "language: fr"), "utf-8")
    for name in "ab":
        (ward / "references" / f"{name}.yaml").write_text("text: Pas de fièvre.\n", "utf-8")
    assert "no voice for 'fr'" in refusal("speak", "ward")
    assert "Pas de fièvre." in voice("sheets", "ward").stdout


def test_a_missing_extra_gives_the_install_command(ward: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setitem(sys.modules, "py_nanotts", None)
    for module in ("synthesis", "speaker"):
        monkeypatch.delitem(sys.modules, f"scribeindex.voice.{module}", raising=False)
        monkeypatch.delattr(scribeindex.voice, module, raising=False)
    assert 'pip install ".[voice]"' in refusal("speak", "ward")


def test_sheets_mark_instructions_and_keep_text_as_text(ward: Path) -> None:
    (ward / "references" / "b.yaml").write_text("text: <script>alert(1)</script>\n", "utf-8")
    voice("sheets", "ward", "--output", "sheets.html")
    page = Path("sheets.html").read_text("utf-8")
    assert "Ramipril 5 mg <strong>nein,</strong> 10 mg morgens. <strong>neuer Absatz</strong> Kein Fieber." in page
    assert "&lt;script&gt;" in page
    assert "<script>" not in page
