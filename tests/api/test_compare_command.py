"""`scribeindex compare` and its gates. All texts are fixtures."""

import json
import re

import pytest
from markdown import markdown

import scribeindex
from support import HOSTILE, cli, cli_json, write

LETTER = "Kein Fieber. Ramipril 5 mg morgens. Fraktur des linken Radius."
OLD, NEW = LETTER.replace("5", "50").replace("linken", "rechten"), LETTER.replace("Kein", "Ein")


@pytest.fixture
def command(tmp_path, monkeypatch):
    monkeypatch.chdir(write(tmp_path, {"ref.txt": LETTER, "old.txt": OLD, "new.txt": NEW}))
    return "compare", "ref.txt", "old.txt", "new.txt", "--language", "de"


@pytest.fixture(scope="module")
def worse():
    """The new system has the dose wrong in all eight letters. That is one of ten words, and one of three facts."""
    outputs = {"old": [LETTER] * 8, "new": [LETTER.replace("5", "50")] * 8}
    return scribeindex.compare_reports(*scribeindex.score([LETTER] * 8, outputs, language="de").values())


def test_a_new_severe_error_fails_although_there_are_fewer(command):
    shown = cli(*command).stdout
    assert (
        shown.index("New errors")
        < shown.index("{+Ein Fieber+}")
        < shown.index("Fixed errors")
        < shown.index("{+50 mg+}")
    )
    assert cli(*command, "--fail-on", "new-severe", status=1).stdout.endswith("1 new potentially severe error\n")
    assert "Passed" in cli(*command, "--fail-on", "new-severe>1, severity.severe>1").stdout


@pytest.mark.parametrize(
    ("said", "reworded", "failing"),
    [
        ("He has chest pain.", "His ribcage is smarting.", ["new-severe", "new-relevant", "new-error"]),
        ("Er werkelt gern.", "Er bastelt gern.", ["new-relevant", "new-error"]),
    ],
)
def test_an_undecided_case_fails_the_gates_that_it_would_fail_if_wrong(said, reworded, failing):
    outputs, language = {"old": said, "new": reworded}, "de" if said.startswith("Er") else "en"
    comparison = scribeindex.compare_reports(
        *scribeindex.score(said, outputs, language=language, form="edited").values()
    )
    assert {change.status for change in comparison.errors} == {"undecided"}
    results = comparison.check("new-severe, new-decided-severe, new-relevant, new-error")
    assert [result.gate for result in results if result.failed] == failing
    assert "undecided case" in results[-1].reason


def test_json_names_the_errors_and_the_gates(command):
    result = cli(*command, "--json", "--fail-on", "new-severe", "--fail-on", "wer>50%", status=1)
    found = json.loads(result.stdout)
    assert [(gate["gate"], gate["failed"]) for gate in found["gates"]] == [("new-severe", True), ("wer>50%", False)]
    assert found["failed"] and result.stderr.startswith("FAILED new-severe")
    error = found["errors"]["new"][0]
    assert (error["type"], error["severity"], NEW[slice(*error["new"]["output"])]) == (
        "negation",
        "severe",
        "Ein Fieber",
    )
    assert (found["counts"]["fixed"]["severe"], found["old"]["output"]) == (2, "old.txt")
    assert (found["measures"]["words.rate"]["old"], found["measures"]["words.rate"]["new"]) == (0.2, 0.1)


@pytest.mark.parametrize(
    ("gate", "fails"),
    [
        ("new-severe>7", True),
        ("new-severe>8", False),
        ("new-relevant", True),
        ("new-red-line", False),
        ("new-undecided", False),
        ("changed-severe", False),
        ("worse", True),
        ("Worse:WER", True),
        ("worse:error_rates.negation.rate", False),
        ("wer > 9,5 %", True),
        ("words.rate>0.1", False),
        ("f1<0.7", True),
        ("facts.f1<60%", False),
        ("score<90", True),
        ("loss:f1>30%", True),
        ("loss:wer>10%", False),
        ("red_lines.output_ratio<1.1", True),
    ],
)
def test_gates(worse, gate, fails):
    assert [result.failed for result in worse.check(gate)] == [fails]


def test_a_gain_fails_no_gate(worse):
    better = scribeindex.compare_reports(worse.new, worse.old)
    assert not any(result.failed for result in better.check("new-error,worse,loss:f1>0,loss:wer>0"))


@pytest.mark.parametrize(
    ("gate", "message"),
    [
        ("new-sever", "did you mean 'new-severe'"),
        ("", "is no gate"),
        ("wer", "write it in quotes"),
        ("wer>12", "as 12% or as 0.12"),
        ("f1>0.9", "write 'f1<0.9'"),
        ("score<50%", "not given in percent"),
        ("worse:facts.f2", "did you mean 'facts.f1'"),
        ("instructions.commands.share<0.5", "has no value here"),
        ("new-term", "needs the metric 'terms'"),
    ],
)
def test_a_gate_that_cannot_be_checked_never_passes(worse, gate, message):
    with pytest.raises(scribeindex.InputError, match=re.escape(message)):
        worse.check(gate)


def test_a_gate_that_could_never_fail_exits_with_2(command):
    assert "needs the metric 'facts'" in cli(*command, "--metrics", "words", "--fail-on", "new-severe", status=2).stderr
    assert "needs 6 recordings" in cli(*command, "--fail-on", "worse", status=2).stderr


def test_words_stay_text_in_markdown_and_in_the_report(command, tmp_path):
    attacks = [*HOSTILE.split(" "), "@someone", "www.example.com", "**a**", "x\\|y"]
    write(tmp_path, {"ref.txt": " und ".join(attacks), "old.txt": " und ".join(attacks), "new.txt": "und " * 9 + "<i>"})
    options = "--track", "legal-dictation", "--profile", "none", "--show", 99
    text = cli(*command, *options, "--markdown", "--html", "report.html").stdout
    page = markdown(text, extensions=["tables"])
    assert set(re.findall(r"<(\w+)", page)) <= {
        "h2",
        "h3",
        "p",
        "table",
        "thead",
        "tbody",
        "tr",
        "th",
        "td",
        "b",
        "code",
    }
    assert "@someone" in page and not re.search("@|www", re.sub("<code>.*?</code>", "", page))
    assert not re.search("<(script|img|i)\\b", (tmp_path / "report.html").read_text("utf-8"))
    assert "someone" not in cli(*command, *options, "--markdown", "--show", 0).stdout


def test_a_corpus_and_its_runs_are_compared_as_they_are_stored(clinic):
    ward = clinic / "data" / "ward"
    result = cli("compare", ward, ward / "runs" / "alpha", ward / "runs" / "beta", "--json")
    assert "1 aborted recording, scored as empty: Tiefenbach" in result.stderr
    new = json.loads(result.stdout)["errors"]["new"]
    assert {each["id"] for each in new if each["severity"] == "severe"} == {"Quellmann", "Obermoser", "Tiefenbach"}


def test_scribes_are_compared_with_the_clinicians_notes(tmp_path):
    texts = {"talk.txt": "Patient: I have a fever and a rash.", "old.txt": "Fever. Rash.", "new.txt": "Fever."}
    write(tmp_path, texts | {"note.txt": "Fever and rash."})
    command = "compare", *(tmp_path / name for name in texts), "--language", "en", "--notes", tmp_path / "note.txt"
    [lost] = cli_json(*command, "--track", "medical-scribe")["errors"]["new"]
    assert lost["reference_words"] == "rash"
    assert "are for the track 'medical-scribe'" in cli(*command, status=2).stderr
