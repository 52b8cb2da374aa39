import gc
import json
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

import scribeindex
from scribeindex.clinical.facts import Fact
from scribeindex.formats.files import read_text
from support import cli, cli_json, write

CONTRACT = {
    "words": "reference hits substitutions deletions insertions errors rate",
    "characters": "reference hits substitutions deletions insertions errors rate",
    "formatted": "reference hits substitutions deletions insertions errors rate",
    "recognition": "errors total rate",
    "facts": "tp fp fn precision recall f1",
    "severity": "editorial relevant severe affected_outputs",
    "error_rates": "terms medication negation time person",
    "instructions": "commands self_corrections edits",
    "rework": "sites seconds",
}


@pytest.fixture
def files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write(
        tmp_path / "ref",
        {"a.txt": "Kein Fieber.", "b.txt": "Ramipril 5 mg morgens und abends.", ".DS_Store": b"\0", "a.wav": b"\0"},
    )
    write(tmp_path / "hyp", {"A.TXT": "Kein Fieber.", "b.txt": "Ramipril 50 mg morgens und abends."})
    return tmp_path


def test_json_has_the_same_figures_pooled_and_by_document(files):
    result = cli_json("score", "ref", "hyp", "--language", "DE-ch")
    for figures in (result, *result["documents"]):
        assert all(set(keys.split()) <= figures[metric].keys() for metric, keys in CONTRACT.items())
    assert [document["id"] for document in result["documents"]] == ["a", "b"]
    assert result["words"]["rate"] == 1 / 8
    finding = result["documents"][1]["findings"]["facts"][0]
    assert (finding["severity"], finding["rule"], finding["words"]) == (
        "severe",
        "replaced, medication",
        ["5 mg", "50 mg"],
    )


def test_the_signature_names_what_the_figures_depend_on(files):
    write(files, {"other.yaml": "version: '1.0'\nrework: {seconds_per_site: 1}\n"})
    options = [
        [],
        ["--form", "edited"],
        ["--profile", "none"],
        ["--metrics", "words"],
        ["--protocol", "other.yaml"],
        ["--track", "consultation"],
    ]
    assert len({cli_json("score", "ref", "hyp", "--language", "de", *each)["signature"] for each in options}) == len(
        options
    )


def test_the_terminal_shows_the_worst_recording_first_with_its_differences(files):
    shown = cli("score", "ref", "hyp", "--language", "de", "--show", 2).stdout
    assert shown.index("\nb ") < shown.index("\na ")
    assert "Ramipril [-5-]{+50+} mg" in shown
    assert "severe medication" in shown
    edited = cli("score", "ref", "hyp", "--language", "de", "--form", "edited", "--details").stdout
    assert "Deviation from the wording (WER)" in edited


def test_text_cannot_steer_the_terminal(files):
    write(files / "hyp", {"b.txt": "Ramipril \x1b[2J [red]5[/red] mg"})
    shown = cli("score", "ref", "hyp", "--profile", "none").stdout
    assert "\x1b" not in shown
    assert "[red]5[/red]" in shown


def test_several_outputs_say_whether_they_differ(files):
    lines = {"ref": "eins zwei drei vier", "good": "eins zwei drei vier", "bad": "eins x drei y"}
    write(
        files,
        {
            f"{name}.jsonl": "\n".join(json.dumps({"id": n, "text": text + " und" * n}) for n in range(12))
            for name, text in lines.items()
        },
    )
    results = cli_json("score", "ref.jsonl", "good.jsonl", "bad.jsonl", "ref.jsonl", "--metrics", "words")
    assert [comparison["differs"] for comparison in results[0]["comparisons"]] == [True, False]
    assert "good.jsonl is better than bad.jsonl" in cli("score", "ref.jsonl", "bad.jsonl", "good.jsonl").stdout


def test_in_a_language_without_rules_only_words_are_scored_and_it_says_so(files):
    result = cli("score", "ref", "hyp", "--language", "nl", "--json")
    assert "facts" not in json.loads(result.stdout)
    assert "Not scored: recognition, facts" in result.stderr


@pytest.mark.parametrize(
    ("more", "arguments", "message"),
    [
        ({"ref/c.txt": "x", "hyp/d.txt": "x"}, "ref hyp", "hyp: no output for c\nhyp: no reference for d"),
        ({"o.jsonl": '{"id": "a", "text": "x"}\n\n{"id": "b"}'}, "ref o.jsonl", 'o.jsonl:3: "text" is missing'),
        (
            {"o.jsonl": '{"id": "a", "text": ""}\n{"id": "a", "text": ""}'},
            "ref o.jsonl",
            "o.jsonl:2: the id 'a' also stands in o.jsonl:1",
        ),
        ({"o.jsonl": "[" * 100_000}, "ref o.jsonl", "o.jsonl:1: not valid JSON"),
        ({"r.yaml": "a: " + "[" * 100_000}, "r.yaml hyp/b.txt", "nested deeper than the limit"),
        ({"r.yaml": "language: de\nskript: x\n"}, "r.yaml hyp/b.txt", "r.yaml:2: skript: unknown key"),
        ({"r.yaml": "format: 2\n"}, "r.yaml hyp/b.txt", "newer ScribeIndex"),
        (
            {"r.yaml": "language: de\nscript: x\n"},
            "r.yaml hyp/b.txt --language en",
            "r.yaml:1: this reference is in 'de'",
        ),
        ({"o.txt": b"\x00\x01\x02"}, "ref/a.txt o.txt", "o.txt: this is not text"),
        ({"o.pages": "x"}, "ref/a.txt o.pages", "no reader knows"),
        ({}, "ref nowhere", "nowhere: no such file"),
        ({}, "ref hyp --track consulation", "did you mean 'consultation'"),
        ({}, "ref hyp --profile fr-med-wer", "unknown profile"),
        ({}, "ref hyp --metrics wer", "unknown metric 'wer'"),
        ({}, "ref hyp --metrics facts --language fr", "no rules for the language 'fr'"),
        ({}, "ref hyp --language German", "no language code"),
        ({}, "ref hyp --track legal-dictation --form edited", "does not take an AI-edited output"),
    ],
)
def test_a_mistake_exits_with_2_and_names_its_place(files, more, arguments, message):
    write(files, more)
    assert message in cli("score", *arguments.split(), status=2).stderr.replace("\\", "/")


@given(
    st.text("aeäöüßµ°½ 5,C„“–\n", min_size=1, max_size=20).filter(
        lambda text: not re.search("ß„|[ae]„[ae]|[äöüß]{5}", text)
    ),
    st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "cp1252"]),
)
def test_text_reads_the_same_in_each_encoding(tmp_path, text, encoding):
    data = text.encode(encoding)
    # A few Windows-1252 texts are valid UTF-8 as well, and nothing could tell.
    if encoding != "cp1252" or data.isascii() or "\ufffd" in data.decode(errors="replace"):
        assert read_text(write(tmp_path, {"a.txt": data}) / "a.txt") == text


def test_the_python_report_is_typed():
    report = scribeindex.score(
        ["Kein Fieber.", "Husten."], ["Fieber.", "Husten."], language="de", metrics=["words", "facts"]
    )
    assert (report.words.deletions, report.facts.f1, report.rework, report.score) == (1, 0.5, None, None)
    assert [document.facts.tp for document in report.documents] == [0, 1]
    assert json.loads(json.dumps(report.to_dict()))["facts"]["fp"] == 1


def test_swiss_german_scores_from_its_json_lines(shared):
    folder = shared / "data" / "swiss-german-engines"
    result = cli_json(
        "score",
        folder / "references.jsonl",
        folder / "outputs" / "whisper-large-v2.jsonl",
        "--language",
        "de",
        "--track",
        "general-dictation",
    )
    assert len(result["documents"]) == 863
    assert result["words"]["rate"] == pytest.approx(0.25, abs=0.02)


@pytest.mark.parametrize("most_with_findings", [0, 1000])
def test_several_cores_give_the_same_report_as_one(tmp_path, monkeypatch, most_with_findings):
    for name, text in (
        ("ref", "Kein Fieber. Ramipril {} mg."),
        ("a", "Fieber. Ramipril {} mg."),
        ("b", "Ramipril {}0 mg."),
    ):
        write(tmp_path / name, {f"{dose}.txt": text.format(dose) for dose in range(1, 31)})
    arguments = ["score", tmp_path / "ref", tmp_path / "a", tmp_path / "b", "--language", "de"]
    monkeypatch.setattr("scribeindex.api.scoring._CHARACTERS_FOR_ONE_CORE", 0)
    monkeypatch.setattr("scribeindex.cli.score._MAX_OUTPUTS_WITH_FINDINGS", most_with_findings)
    for options in ([], ["--json"]):
        assert cli(*arguments, *options, "--jobs", 2).stdout == cli(*arguments, *options, "--jobs", 1).stdout


def test_a_report_does_not_keep_the_reading_of_its_texts():
    def facts_alive():
        gc.collect()
        return sum(isinstance(each, Fact) for each in gc.get_objects())

    before = facts_alive()
    report = scribeindex.score(["Kein Fieber.", "Ramipril 5 mg."], ["Fieber.", "Ramipril 50 mg."], language="de")
    assert [len(document.findings["facts"]) for document in report.documents] == [1, 1]
    assert facts_alive() <= before


@pytest.mark.parametrize("track", ["medical-dictation", "consultation", "legal-dictation"])
@pytest.mark.parametrize("options", [["--language", "fr"], ["--language", "en", "--metrics", "formatted"]])
def test_a_report_says_so_where_the_measure_of_its_track_was_not_scored(tmp_path, track, options):
    write(tmp_path, {"said.txt": "No fever today.", "one.txt": "Fever today.", "two.txt": "No fever."})
    files = [tmp_path / f"{name}.txt" for name in ("said", "one", "two")]
    cli("score", *files, "--track", track, *options, "--html", tmp_path / "report.html")
    ranked = track == "legal-dictation" and "--metrics" not in options
    assert ("There is no ranking" in (tmp_path / "report.html").read_text("utf-8")) != ranked
