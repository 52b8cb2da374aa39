import re
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

import scribeindex
from sclite.oracle import FEW, theirs, words
from scribeindex.sclite.summary import sys_rows
from scribeindex.text.handover import handover_tokens
from support import write


@pytest.mark.parametrize(
    ("text", "prepared"),
    [
        ("Bed 3: Ken’s “stable”,\nB.P. fine.", "bed 3 kens stable bp fine"),
        ("Müller, nai\u0308ve — follow-up…done", "muller naive followup done"),
        ("{ um / uh } (uh) @ a;b * %", "um uh uh ab"),
        ("37°C Panadol® 1,000 mL", "37c panadol 1000 ml"),
        ("(2.5 mg), 120/80, 5µg 5μg.", "2.5 mg 120/80 5ug 5ug"),
    ],
)
def test_preprocessing(text, prepared):
    assert " ".join(handover_tokens(text).words) == prepared


def test_no_two_quantities_become_equal():
    quantities = "5 .5 0.5 05 25 2.5 2,5 2-5 2/5 2:5 -25 +25 <25 >25 ≤25 2⁵ 2⁻⁵ 1½ 11/2 25mg 25µg".split()
    quantities += ["< 25", "> 25"]
    assert len({tuple(handover_tokens(text).words) for text in quantities}) == len(quantities)


def test_words_point_back_into_the_text():
    tokens = handover_tokens("“Ken's” BP—(-2.5), cafe\u0301.")
    assert [tokens.written(index) for index in range(4)] == ["Ken's", "BP", "-2.5", "cafe\u0301"]


@given(st.text(st.sampled_from("a5 0.,:/^-+<>=()²½—") | st.characters()))
def test_prepared_text_stays_as_it_is_and_holds_no_markup(text):
    tokens = handover_tokens(text)
    assert handover_tokens(" ".join(tokens.words)).words == tokens.words
    assert all(re.fullmatch(r"[a-z0-9.,:/^<>=+-]+", word) for word in tokens.words)
    assert all(0 <= start < end <= len(text) for start, end in zip(tokens.starts, tokens.ends, strict=True))


def test_the_track_gives_sclites_table(tmp_path):
    random = Random(1)
    said, heard = ([words(random, [*FEW, "A,", "b.", "Ç"], 30) + " end" for _ in range(12)] for _ in "ab")
    report = scribeindex.score(said, heard, language="en", track="handover", metrics=["words"])
    rows = sys_rows((str(number % 5), each.figures["words"]) for number, each in enumerate(report.documents))
    files = {
        name: "".join(f"{' '.join(handover_tokens(text).words)} ({n % 5}_{n})\n" for n, text in enumerate(texts))
        for name, texts in (("ref", said), ("hyp", heard))
    }
    table = theirs(write(tmp_path, files), "-r ref -h hyp -i spu_id -o sum".split())["hyp.sys"].decode()
    cells = [line.replace("|", " ").split() for line in table.splitlines() if re.search(r"\d\.\d", line)]
    assert [list(row.values()) for row in rows] == [[label, *map(float, figures)] for label, *figures in cells]
