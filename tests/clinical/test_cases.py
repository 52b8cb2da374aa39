import csv
import os
import subprocess
import sys
from pathlib import Path

import pytest

from support import check, score_one

with (Path(__file__).parent / "cases.tsv").open(encoding="utf-8", newline="") as file:
    CASES = list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))


@pytest.mark.parametrize("case", CASES, ids=lambda case: f"{case['reference'][:40]} > {case['output'][:40]}")
def test_model_written_case(case):
    reference, output = (case[side].replace("\\n", "\n") for side in ("reference", "output"))
    check(score_one(reference, output, case["language"], track=case["track"], form=case["form"]), case["expected"])


def test_the_shared_tables_hold(shared):
    tables = [shared / "cases" / f"{name}.tsv" for name in ("words", "facts", "reported-faults", "instructions")]
    environment = os.environ | {"SCRIBEINDEX": f"'{sys.executable}' -m scribeindex"}
    done = subprocess.run(
        [sys.executable, shared / "check_cases.py", *tables], env=environment, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stdout


@pytest.mark.parametrize(
    ("output", "quoted"),
    [("Start amy trip telene at night.", "amy trip telene"), ("Start telene. Amy at night.", "telene")],
)
def test_a_garbled_term_is_quoted_whole_within_its_sentence(output, quoted):
    findings = score_one("Start amitriptyline at night.", output, "en").documents[0].findings["facts"]
    assert f"“amitriptyline” became “{quoted}”." in [finding.message for finding in findings]


def test_a_garbled_term_is_not_taken_for_its_neighbour():
    report = score_one(
        "Kontrolle von Blutung. Blasenkatheter entfernen.", "Kontrolle von Haltung. Plasenkartete entfernen.", "de"
    )
    (document,) = report.documents
    quoted = [document.quote(finding) for finding in document.findings["facts"]]
    assert quoted == [("Blutung", "Haltung"), ("Blasenkatheter", "Plasenkartete")]


def test_a_garbled_term_is_marked_with_all_its_pieces():
    (document,) = score_one("Weiter Candesartan 8 mg.", "Weiter Andes Arthan 8 mg.", "de").documents
    assert [document.quote(finding) for finding in document.findings["facts"]] == [("Candesartan", "Andes Arthan")]


def test_a_garbled_term_that_is_severe_says_why():
    (document,) = score_one("Schmerzen nach Verdrehtrauma.", "Schmerzen ohne Verbrehtrauma.", "de").documents
    (finding,) = document.findings["facts"]
    assert (finding.severity, finding.rule) == ("severe", "concept changed, polarity changed")
    assert finding.message.endswith("Its polarity is negated, not affirmed.")


def test_a_turned_word_falsifies_the_fact_beside_it_once():
    report = score_one("Kein Fieber. Prednisolon auf 20 mg.", "Kein Fieber. Prednisolon um 20 mg.", "de")
    check(report, "wrong severe facts.tp=1 error_rates.medication.errors=1 rework.sites=1")
    assert [report.documents[0].quote(each) for each in report.documents[0].findings["facts"]] == [("auf", "um")]
