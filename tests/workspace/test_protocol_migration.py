"""A protocol.yaml of format 1, as `init` copied it into a workspace, and as its owner may have changed it."""

import shutil
from pathlib import Path

import pytest

from scribeindex.corpus.protocol import built_in_protocol, read_protocol
from scribeindex.errors import InputError
from support import edit, score_one

RELEASED = Path(__file__).parent / "released"


@pytest.fixture
def file(tmp_path):
    return Path(shutil.copy(RELEASED / "da16f16" / "protocol.yaml", tmp_path))


@pytest.mark.parametrize("version", ["da16f16", "e041bff"])
def test_an_unchanged_file_gets_todays_lists(version):
    protocol, today = read_protocol(RELEASED / version / "protocol.yaml"), built_in_protocol()
    for key in ("format", "fact_rubric", "equivalences", "likeness", "severity", "rework", "score"):
        assert getattr(protocol, key) == getattr(today, key)


@pytest.mark.parametrize(
    ("old", "new", "changed"),
    [
        ("[polarity, side, ", "[polarity, ", {"side": "relevant"}),
        ("action, opposite]", "action, opposite, time]", {"time": "severe"}),
        ("[drug, allergy]", "[drug]", {"allergy": "relevant"}),
        ("[vital, laboratory]", "[]", {"measurement": "relevant"}),
    ],
)
def test_a_changed_list_of_severe_errors_changes_its_rows_of_the_table(file, old, new, changed):
    edit(file, old, new)
    assert read_protocol(file).severity == built_in_protocol().severity | changed


def test_the_owners_changes_reach_the_figures_and_the_file_stays(file):
    edit(file, "[polarity, side, ", "[polarity, ")
    edit(file, "  - same-fact", "  # same-fact")
    edit(file, "severe_zero_at_share: 0.15", "severe_zero_at_share: 0.1")
    before = file.read_bytes()
    pair = "He had a heart attack. Pain in the left knee.", "He had a myocardial infarction. Pain in the right knee."
    usual, own = (score_one(*pair, "en", form="edited", protocol=each) for each in (None, file))
    assert (usual.severity.severe, usual.severity.relevant) == (1, 0)
    assert (own.severity.severe, own.severity.relevant) == (0, 2)
    assert read_protocol(file).score.severe_zero_at_share == 0.1
    assert file.read_bytes() == before


def test_a_rewording_that_never_existed_is_refused(file):
    edit(file, "  - same-fact", "  - some-fact")
    with pytest.raises(InputError, match="permitted_rewordings"):
        read_protocol(file)
