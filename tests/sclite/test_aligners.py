"""The quick aligners against the plain definition, which needs no sclite."""

from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from scribeindex.sclite import plain
from scribeindex.sclite.lanes import align_all
from scribeindex.sclite.network import Network
from scribeindex.sclite.options import parse_options
from scribeindex.sclite.search import align_networks
from scribeindex.sclite.summary import speaker_of, sys_rows
from scribeindex.sclite.vocabulary import TokenCodes
from scribeindex.sclite.words import ScliteAlignment
from scribeindex.text.alignment import Edit, Opcode

texts = st.text("abcd", max_size=14)


def by_definition(reference, output):
    costs = [[3 * (i + j) for j in range(len(output) + 1)] for i in range(len(reference) + 1)]

    def paired(i, j):
        return costs[i - 1][j - 1] + 4 * (reference[i - 1] != output[j - 1])

    for i in range(1, len(reference) + 1):
        for j in range(1, len(output) + 1):
            costs[i][j] = min(paired(i, j), costs[i - 1][j] + 3, costs[i][j - 1] + 3)
    i, j, steps = len(reference), len(output), ""
    while i or j:
        if i and j and costs[i][j] == paired(i, j):
            step = "C" if reference[i - 1] == output[j - 1] else "S"
        else:
            step = "I" if j and costs[i][j] == costs[i][j - 1] + 3 else "D"
        i, j, steps = i - (step != "I"), j - (step != "D"), step + steps
    return steps


@given(texts, texts)
def test_one_pair(reference, output):
    assert plain.align(reference, output) == by_definition(reference, output)


@given(texts, texts)
def test_checkpoints_and_rare_words_change_nothing(reference, output):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(plain, "_KEPT_CELLS", 1)
        patch.setattr(plain, "_KEPT_MASKS", 3)
        assert plain.align(reference, output) == by_definition(reference, output)


@given(texts, texts)
def test_the_search_through_networks_agrees_on_plain_words(reference, output):
    vocabulary = TokenCodes(parse_options("-r a -h b -i rm".split()))
    steps = align_networks(Network(reference, vocabulary), Network(output, vocabulary))
    assert "".join(step for step, _, _ in steps) == by_definition(reference, output)


@pytest.mark.parametrize("letters", ["ab", "a\u0161\ud861\U00010061"])
def test_many_pairs_at_once(letters):
    random = Random(1)
    references, outputs = (["".join(random.choices(letters, k=random.randrange(12))) for _ in range(900)] for _ in "ab")
    assert align_all(references, outputs, ord(letters[-1]) + 1) == list(map(by_definition, references, outputs))


def test_many_pairs_with_one_side_empty():
    assert align_all([""] * 50, ["ab"] * 50, 128) == ["II"] * 50
    assert align_all([""] * 50, [""] * 50, 128) == [""] * 50


def test_weights_prefer_a_match_to_fewer_errors():
    counters = ScliteAlignment("a b c d e".split(), "x y z a b".split()).counters()
    assert counters == {"reference": 5, "hits": 2, "substitutions": 0, "deletions": 3, "insertions": 3, "errors": 6}


def test_edits_keep_sclites_pairing():
    alignment = ScliteAlignment(["no", "fever", "now"], ["fevers", "x", "y", "now"])
    assert list(alignment.opcodes()) == [Opcode("changed", 0, 2, 0, 3), Opcode("equal", 2, 3, 3, 4)]
    assert alignment.edits == [Edit("insertion", 0, 0), Edit("substitution", 0, 1), Edit("substitution", 1, 2)]


@pytest.mark.parametrize(
    ("identifier", "kind", "speaker"),
    [("100_V", "spu_id", "100"), ("a_b-c_d", "rm", "a_b"), ("4t0c0201", "wsj", "4t0"), ("100", "spu_id", "100")],
)
def test_speakers(identifier, kind, speaker):
    assert speaker_of(identifier, kind) == speaker


def test_sys_rows_pool_the_sum_and_round_halves_up():
    pairs = [("a", "w " * 16, "w " * 15), ("b", "x y", "x y"), ("b", "x y", "x z z")]
    rows = sys_rows((name, ScliteAlignment(said.split(), heard.split()).counters()) for name, said, heard in pairs)
    assert [(row["label"], row["words"], row["errors"], row["sentence_errors"]) for row in rows] == [
        ("a", 16, 6.3, 100),
        ("b", 4, 50, 50),
        ("Sum/Avg", 20, 15, 66.7),
        ("Mean", 10, 28.1, 75),
        ("S.D.", 8.5, 30.9, 35.4),
        ("Median", 10, 28.1, 75),
    ]
