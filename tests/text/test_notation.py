"""Other ways to say or write the same thing, and look-alikes that must stay apart."""

from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from scribeindex.text.profiles import get_profile

TABLES = {code: (Path(__file__).parent / f"notation-{code}.txt").read_text("utf-8") for code in ("de", "en")}
PIECES = {code: sorted(set(table.split())) for code, table in TABLES.items()}


def rows(sign):
    for language, table in TABLES.items():
        for line in table.splitlines():
            if sign in line and not line.startswith("# "):
                yield pytest.param(language, line.split(sign), id=line)


def words(forms, language):
    return [" ".join(get_profile(f"{language}-med-wer").words(form)) for form in forms]


@pytest.mark.parametrize(("language", "forms"), list(rows(" == ")))
def test_notations_of_one_thing_give_the_same_words(language, forms):
    found = words(forms, language)
    assert found == found[:1] * len(forms)


@pytest.mark.parametrize(("language", "forms"), list(rows(" != ")))
def test_look_alikes_give_other_words(language, forms):
    first, second = words(forms, language)
    assert first != second


@pytest.mark.xfail(strict=True, reason="the spoken form can be another quantity too, and only the meaning tells which")
@pytest.mark.parametrize(
    "forms", [("co-codamol thirty five hundred", "co-codamol 30/500"), ("it costs five pounds", "it costs £5")]
)
def test_ambiguous_notations_give_the_same_words(forms):
    first, second = words(forms, "en")
    assert first == second


@settings(max_examples=400)
@given(st.data(), st.sampled_from(["de", "en"]))
def test_any_mixture_of_notations_gives_words_in_the_order_of_the_text(data, language):
    pieces = st.tuples(st.sampled_from(PIECES[language]), st.sampled_from([" ", " ", " ", "", "-", "/", ". ", ", "]))
    text = "".join(piece + gap for piece, gap in data.draw(st.lists(pieces, max_size=12)))
    tokens = get_profile(f"{language}-med-wer").tokenise(text)
    assert all(tokens.words)
    assert (tokens.starts, tokens.ends) == (sorted(tokens.starts), sorted(tokens.ends))
    assert all(start <= end <= len(text) for start, end in zip(tokens.starts, tokens.ends, strict=True))
