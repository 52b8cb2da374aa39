from pathlib import Path

import pytest

SCRIPTS = {
    "a": "Ramipril {correction: 5 mg | nein, | 10 mg} morgens. {command: neuer Absatz} Kein Fieber.",
    "b": "Das EKG ist unauffällig {command: Punkt}",
}


@pytest.fixture
def ward(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> Path:
    """The folder of a corpus without audio, in the workspace that commands use."""
    folder = tmp_path / "data" / "ward"
    (folder / "references").mkdir(parents=True)
    (tmp_path / "scribeindex.yaml").write_text("releases: [{name: first}]\n", "utf-8")
    (folder / "corpus.yaml").write_text(
        "{title: Ward, version: '1', track: nursing-entry, language: de, recordings: [{id: a}, {id: b}]}\n", "utf-8"
    )
    for name, script in SCRIPTS.items():
        (folder / "references" / f"{name}.yaml").write_text(f"script: |\n  {script}\n", "utf-8")
    monkeypatch.chdir(tmp_path)
    return folder
