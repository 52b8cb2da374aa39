"""Speakers are data on both sides, and the same from a string, a file and a stored run. All texts are fixtures."""

import json

import pytest

import scribeindex
from formats.samples import TIMED
from scribeindex.corpus.contents import load_contents
from scribeindex.corpus.workspace import Workspace
from support import cli, cli_json, registry, write

TALK = "Doctor: Any fever?\nPatient: No fever. I take ramipril 5 mg."
HEARD = "Speaker 1: Any fever? [Music] Speaker 2: No fever. I take ramipril 50 mg."


def turns(text, found):
    return [(turn.speaker, text[turn.start : turn.end]) for turn in found]


def test_a_metric_sees_both_sides_turns_and_a_finding_points_into_the_delivered_text():
    [document] = scribeindex.score(TALK, HEARD, language="en", track="consultation").documents
    pair = document.pair
    assert turns(pair.reference.texts.transcript, pair.reference.turns)[0] == ("Doctor", "Any fever?")
    assert turns(pair.output, pair.output_turns)[1] == ("Speaker 2", "No fever. I take ramipril 50 mg.")
    [finding] = document.findings["words"]
    assert (TALK[slice(*finding.reference)], HEARD[slice(*finding.output)]) == document.quote(finding) == ("5", "50")


@pytest.mark.parametrize("track", ["consultation", "medical-dictation", "medical-scribe"])
def test_strings_files_and_stored_runs_give_the_same_figures(tmp_path, track):
    references, outputs = write(tmp_path / "ref", {"a.txt": TALK}), write(tmp_path / "out", {"a.txt": HEARD})
    root, options = tmp_path / "workspace", ["--language", "en", "--track", track]
    cli("init", root, "--empty")
    cli("import", "corpus", "talk", references, *options, "-w", root)
    cli("import", "run", "talk", outputs, "-w", root)
    cli("build", "-w", root)
    assert json.loads((root / "data/talk/runs/out/outputs/a.1.json").read_text("utf-8"))["text"] == HEARD
    built = json.loads((root / "published/1.0/corpora/talk/results/out/result.json").read_text("utf-8"))["figures"]
    from_files, from_strings = (
        cli_json("score", references, outputs, *options),
        scribeindex.score(TALK, HEARD, language="en", track=track),
    )
    for metric, counter in [("facts", "tp"), ("facts", "fn"), ("facts", "fp"), ("words", "errors")]:
        if metric in built:
            assert built[metric][counter] == from_files[metric][counter] == from_strings.figures[metric][counter]


def test_a_note_keeps_its_headings_where_its_conversation_loses_its_labels():
    [document] = scribeindex.score(TALK, "Patient: no fever.", language="en", track="medical-scribe").documents
    assert (document.pair.output, document.pair.reference.texts.target[:4]) == ("Patient: no fever.", "Any ")


def test_the_speakers_that_a_file_names_are_stored(clinic, tmp_path):
    nlp = "token|speaker|ts\nKein|1|\nFieber|1|\nGut|2|\n"
    cli("import", "corpus", "talk", write(tmp_path / "ref", {"a.nlp": nlp}), "--language", "de", "-w", clinic)
    cli("import", "run", "talk", write(tmp_path / "out", {"a.csv": TIMED["a.csv"]}), "-w", clinic)
    workspace = Workspace.open(clinic)
    contents = load_contents(workspace.corpus("talk"), workspace.protocol(), registry())
    [reference], [speech] = contents.references, contents.speech("out", 0)
    assert turns(reference.texts.target, reference.turns) == [("1", "Kein Fieber"), ("2", "Gut")]
    assert [turn.speaker for turn in speech.turns] == ["A", "B"]


def test_a_scripts_instructions_and_listed_facts_keep_their_places(tmp_path):
    script = "Speaker 1: Keine Pneu\xadmonie{command: Punkt} Ramipril {correction: 5 mg | nein, | 10 mg}"
    reference = f"language: de\nscript: {json.dumps(script)}\nfacts: [{{words: Pneumonie, polarity: negated}}]"
    write(tmp_path, {"r.yaml": reference, "o.txt": "Keine Pneumonie. Ramipril 10 mg"})
    result = cli_json("score", tmp_path / "r.yaml", tmp_path / "o.txt")
    assert (result["facts"]["fn"], result["formatted"]["errors"]) == (0, 0)
    assert [result["instructions"][kind]["done"] for kind in ("commands", "self_corrections")] == [1, 1]
