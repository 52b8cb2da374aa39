"""Files pair up with recordings by their ids, or by a pattern that they share."""

from pathlib import Path

import pytest

from scribeindex.corpus.manifest import Recording
from scribeindex.corpus.pairing import match_to_recordings
from scribeindex.errors import InputError
from scribeindex.model import Document


def paired(ids, names, notes=None):
    documents = [Document(Path(name).stem, "", Path(name)) for name in names]
    recordings = [Recording(id=each) for each in ids.split()]
    found = match_to_recordings(documents, recordings, Path("out"), ([] if notes is None else notes).append)
    return {identifier: document.path.name for identifier, document in found.items()}


@pytest.mark.parametrize(
    ("ids", "pairs", "doubt"),
    [
        ("Meier Schulz", {"Meier": "Meier.txt"}, "Schulz-Koch.txt"),
        ("1 2 3", {"1": "1.txt", "2": "2.txt"}, "whisper-large-3 log.txt"),
        ("1 2 3", {"1": "1_out.txt", "2": "2_out.txt"}, "whisper-large-3 log.txt"),
        ("Roth Meier Schulz", {"Roth": "x-Roth.txt", "Meier": "x-Meier.txt"}, "x-Schulz-Koch.txt"),
    ],
)
def test_a_name_that_only_holds_an_id_is_named_and_left_out(ids, pairs, doubt):
    notes = []
    assert paired(ids, [*pairs.values(), doubt], notes) == pairs
    assert doubt in notes[0]


@pytest.mark.parametrize(
    "pairs",
    [
        {"Schulz": "Schulz_out.txt", "Schulz-Koch": "Schulz-Koch_out.txt"},
        {"1": "whisper-3 1 final.txt", "2": "whisper-3 2 final.txt", "3": "whisper-3 3 final.txt"},
        {"a": "a_20240501-1200.txt", "b": "b_20240502-0900.txt"},
        {"a": "out-a.srt"},
    ],
)
def test_a_pattern_that_the_files_share_pairs_them(pairs):
    assert paired(" ".join(pairs), pairs.values()) == pairs


@pytest.mark.parametrize(
    ("ids", "names", "message"),
    [
        ("Meier Schulz", ["Schulz-Koch.txt"], r"Schulz-Koch.txt \(of 'Schulz'\?\)"),
        ("a b", ["a_raw.txt", "b_final.txt"], "not in a pattern that the folder's files share"),
        ("a b c", ["a_raw.txt", "b_raw.txt", "c_raw.txt", "a_final.txt"], "'a' has several files"),
        ("1 2 3", ["1.txt", "large-2 log.txt", "large-3 log.txt"], "not in a pattern"),
    ],
)
def test_a_folder_without_one_pattern_is_refused(ids, names, message):
    with pytest.raises(InputError, match=message):
        paired(ids, names)
