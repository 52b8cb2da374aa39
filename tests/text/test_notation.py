"""Other ways to say or write the same thing, and look-alikes that must stay apart."""

from pathlib import Path

import pytest

from scribeindex.text.profiles import get_profile


def rows(sign):
    for file in sorted(Path(__file__).parent.glob("notation-*.txt")):
        for line in file.read_text("utf-8").splitlines():
            if sign in line and not line.startswith("# "):
                yield pytest.param(file.stem[-2:], line.split(sign), id=line)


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
