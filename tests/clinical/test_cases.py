"""The model-written tables; see README.md."""

import csv
import json
import os
import re
import subprocess
import sys
from functools import cache
from pathlib import Path
from zlib import crc32

import pytest

import scribeindex
from support import check, score_one

FOLDER = Path(__file__).parent
HOLDS = {
    "severe": lambda facts, severe: severe > 0,
    "mild": lambda facts, severe: severe == 0,
    "noticed": lambda facts, severe: facts.fp + facts.fn + facts.undecided > 0,
    "harmless": lambda facts, severe: facts.fp + facts.fn + severe == 0,
}


def read_cases(name):
    with (FOLDER / name).open(encoding="utf-8", newline="") as file:
        for row in csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE):
            texts = {side: row[side].replace("\\n", "\n") for side in ("reference", "output")}
            for form in ("verbatim", "edited") if row["form"] == "both" else (row["form"],):
                yield row | texts | {"form": form}


def name_of(case):
    """It stays the same when other rows are added, since expected failures are listed by it."""
    checksum = crc32(f"{case['track']} {case['reference']} {case['output']}".encode())
    opening = " ".join(re.findall(r"[!-~]+", case["reference"])[:6])
    return f"{case['language']} {case.get('kind', 'rule')} {case['form']} {opening} {checksum:08x}"


LETTERS = [
    letter | {"form": "edited", "output": letter["faithful"], "kind": "letter"}
    for letter in map(json.loads, (FOLDER / "letters.jsonl").read_text("utf-8").splitlines())
]
FAULTS = [
    letter | {"output": letter["faithful"].replace(fault["old"], fault["new"]), "kind": fault["kind"]}
    for letter in LETTERS
    for fault in letter["faults"]
]


@cache
def scored(reference, output, language, track, form):
    return scribeindex.score(
        reference, output, language=language, track=track, form=form, metrics=["facts", "severity"]
    )


def report_on(case):
    return scored(*(case[key] for key in ("reference", "output", "language", "track", "form")))


def require(holds, case):
    """Fails with the findings, which are what one needs to see."""
    if not holds:
        messages = [finding.message for finding in report_on(case).documents[0].findings["facts"]]
        raise AssertionError("\n".join([case["reference"], case["output"], *messages]))


@pytest.mark.parametrize("case", [*read_cases("cases.tsv"), *read_cases("thresholds.tsv")], ids=name_of)
def test_rule(case):
    report = score_one(case["reference"], case["output"], case["language"], track=case["track"], form=case["form"])
    check(report, case["expected"])


@pytest.mark.parametrize("case", list(read_cases("meaning.tsv")), ids=name_of)
def test_meaning(case):
    report = report_on(case)
    require(HOLDS[case["expect"]](report.facts, report.severity.severe), case)


@pytest.mark.parametrize("letter", LETTERS, ids=name_of)
def test_a_faithful_letter_has_no_severe_error(letter):
    require(report_on(letter).severity.severe == 0, letter)


@pytest.mark.parametrize("fault", FAULTS, ids=name_of)
def test_a_planted_fault_is_severe(fault):
    faithful = report_on(fault | {"output": fault["faithful"]})
    require(report_on(fault).severity.severe > faithful.severity.severe, fault)


@pytest.mark.parametrize("language", ["de", "en"])
def test_faithful_letters_keep_their_facts_and_leave_few_undecided(language):
    counts = [report_on(letter).facts for letter in LETTERS if letter["language"] == language]
    tp, fp, fn, undecided = (sum(getattr(each, key) for each in counts) for key in ("tp", "fp", "fn", "undecided"))
    assert 2 * tp / (2 * tp + fp + fn) >= 0.96
    assert undecided / (tp + fn + undecided) <= 0.2


def test_the_shared_tables_hold(shared):
    tables = [shared / "cases" / f"{name}.tsv" for name in ("words", "facts", "reported-faults", "instructions")]
    environment = os.environ | {"SCRIBEINDEX": f"'{sys.executable}' -m scribeindex"}
    done = subprocess.run(
        [sys.executable, shared / "check_cases.py", *tables], env=environment, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stdout


def test_no_message_quotes_the_same_words_for_both_texts():
    findings = (each for case in read_cases("meaning.tsv") for each in report_on(case).documents[0].findings["facts"])
    messages = (message for each in findings for message in (each.message, each.translations["de"]))
    assert [message for message in messages if re.search(r"[“„]([^“”„]+)[”“][^.“”„]+[“„]\1[”“]", message)] == []
