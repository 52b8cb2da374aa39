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


def test_the_shared_table_holds(shared):
    command = [sys.executable, shared / "check_cases.py", shared / "cases" / "red-lines.tsv"]
    environment = os.environ | {"SCRIBEINDEX": f"'{sys.executable}' -m scribeindex"}
    done = subprocess.run(command, env=environment, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout
