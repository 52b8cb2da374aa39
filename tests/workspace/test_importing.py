import json

import pytest

from support import cli, tree, write


def stored(root, run, name):
    return json.loads((root / "data" / "ward" / "runs" / run / "outputs" / f"{name}.json").read_text("utf-8"))


def test_untidy_names_pair_up_and_a_missing_output_is_aborted(clinic):
    assert stored(clinic, "alpha", "Tiefenbach.1")["text"] == "Husten seit drei Tagen."
    assert stored(clinic, "beta", "Obermoser.1")["text"].startswith("Fraktur des rechten")
    assert stored(clinic, "beta", "Tiefenbach.1")["status"] == "aborted"


def test_import_says_what_it_left_out_and_keeps_the_text_untouched(clinic, tmp_path):
    write(
        tmp_path / "gamma",
        {
            "x-Quellmann-final.txt": " Größe \r\n".encode("cp1252"),
            "Obermoser.txt": "",
            "Tiefenbach_2.txt": "x",
            "notes.pdf": "",
        },
    )
    message = cli("import", "run", "ward", tmp_path / "gamma", "--set", "model=m", "-w", clinic).stderr
    assert all(part in message for part in ("no output for Tiefenbach, stored as aborted", "Tiefenbach_2", "notes.pdf"))
    assert stored(clinic, "gamma", "Quellmann.1")["text"] == " Größe \r\n"
    assert stored(clinic, "gamma", "Obermoser.1")["status"] == "completed"


def test_two_files_for_one_recording_need_a_pattern(clinic, tmp_path):
    write(tmp_path / "gamma", {"Quellmann_raw.txt": "raw", "Quellmann_final.txt": "final"})
    assert "--pattern" in cli("import", "run", "ward", tmp_path / "gamma", "-w", clinic, status=2).stderr
    cli("import", "run", "ward", tmp_path / "gamma", "--pattern", "{id}_final.txt", "-w", clinic)
    assert stored(clinic, "gamma", "Quellmann.1")["text"] == "final"


def test_folders_become_repeats_under_one_name(clinic, tmp_path):
    cli("import", "run", "ward", tmp_path / "alpha", tmp_path / "beta", "--name", "both", "-w", clinic)
    assert [stored(clinic, "both", f"Tiefenbach.{repeat}")["status"] for repeat in (1, 2)] == ["completed", "aborted"]


@pytest.mark.parametrize(
    "command",
    [
        ["run", "ward", "alpha"],
        ["corpus", "ward", "refs", "--language", "de"],
        ["corpus", "../out", "refs", "--language", "de"],
    ],
)
def test_nothing_is_overwritten_or_written_outside(clinic, tmp_path, monkeypatch, command):
    monkeypatch.chdir(tmp_path)
    before = tree(tmp_path)
    cli("import", *command, "-w", clinic, status=2)
    assert tree(tmp_path) == before


def test_an_id_cannot_leave_the_corpus(clinic, tmp_path):
    write(tmp_path, {"r.jsonl": '{"id": "../../x", "text": "a", "Dialect": "BE", "patient": "P"}'})
    cli("import", "corpus", "odd", tmp_path / "r.jsonl", "--language", "de", "--stratum", "dialect", "-w", clinic)
    cli("import", "run", "odd", tmp_path / "r.jsonl", "-w", clinic)
    assert [path.name for path in (clinic / "data" / "odd" / "references").iterdir()] == ["_._.._x.txt"]
    manifest = (clinic / "data" / "odd" / "corpus.yaml").read_text("utf-8")
    assert "dialect: BE" in manifest
    assert "patient" not in manifest


def test_validate_reports_every_problem_with_file_and_line(clinic):
    corpus = clinic / "data" / "ward"
    manifest = (corpus / "corpus.yaml").read_text("utf-8")
    write(corpus, {"corpus.yaml": manifest.replace("medical-dictation", "medical-dictaton")})
    (corpus / "references" / "Obermoser.txt").unlink()
    (corpus / "references" / "Tiefenbach.txt").unlink()
    write(corpus / "references", {"Tiefenbach.yaml": "script: |\n  Gut.\n  {command: Pnkt}\n", "Spare.txt": "x"})
    (corpus / "runs" / "alpha" / "outputs" / "Quellmann.1.json").unlink()
    changed = corpus / "runs" / "beta" / "outputs" / "Quellmann.1.json"
    changed.write_text(changed.read_text("utf-8").replace("50 mg", "5 mg"), "utf-8")
    write(
        clinic / "data" / "other",
        {"corpus.yaml": "title: x\nversion: 1\ntrack: consultation\nlanguage: de\npublish:\n  text: maybe\n"},
    )
    message = cli("validate", "-w", clinic, status=2).stderr
    line = manifest.splitlines().index("  - id: Obermoser") + 1
    for expected in (
        "corpus.yaml:4: unknown track",
        f"corpus.yaml:{line}: 'Obermoser' has no reference",
        "Tiefenbach.yaml:3: unknown command",
        "'Spare' is not listed",
        "the run lacks Quellmann.1.json",
        "does not match its hash",
        "corpus.yaml:6: publish.text",
        "recordings: missing",
    ):
        assert expected in message
