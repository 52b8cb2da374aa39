import csv
import os
import subprocess
import sys
from pathlib import Path

import pytest

from support import score_one

with (Path(__file__).parent / "cases.tsv").open(encoding="utf-8", newline="") as file:
    CASES = list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))


@pytest.mark.parametrize("case", CASES, ids=lambda case: f"{case['reference'][:40]} > {case['output'][-40:]}")
def test_model_written_case(case):
    reference, output = (case[side].replace("\\n", "\n") for side in ("reference", "output"))
    report = score_one(
        reference, output, case["language"], track=case["track"], form=case["form"], metrics=["red_lines"]
    )
    found = [finding.type for finding in report.documents[0].findings["red_lines"]]
    assert (" ".join(found) or "clean") == case["expected"]


@pytest.mark.parametrize("form", ["verbatim", "edited"])
@pytest.mark.parametrize(
    ("language", "denied", "affirmed"),
    [
        ("en", "The patient cannot swallow.", "The patient can swallow."),
        ("en", "She denies chest pain at rest.", "She reports chest pain at rest."),
        ("de", "Der Patient kann nicht schlucken.", "Der Patient kann schlucken."),
        ("de", "Druckschmerz im Unterbauch ohne Abwehrspannung.", "Druckschmerz im Unterbauch mit Abwehrspannung."),
    ],
)
def test_facts_and_red_lines_see_the_same_flip(language, denied, affirmed, form):
    for reference, output in ((denied, affirmed), (affirmed, denied)):
        findings = score_one(reference, output, language, form=form).documents[0].findings
        assert [(each.type, each.severity) for each in findings["facts"]] == [("negation", "severe")]
        assert [each.type for each in findings["red_lines"]] == ["flipped_negation"]


def test_a_word_that_only_looks_negated_is_no_flip():
    report = score_one("We went abroad that spring.", "We went a road that spring.", "en", track="interview")
    assert not report.documents[0].findings["red_lines"]


def test_the_shared_table_holds(shared):
    command = [sys.executable, shared / "check_cases.py", shared / "cases" / "red-lines.tsv"]
    environment = os.environ | {"SCRIBEINDEX": f"'{sys.executable}' -m scribeindex"}
    done = subprocess.run(command, env=environment, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout
