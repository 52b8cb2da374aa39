import pytest
from hypothesis import given, reject, settings
from hypothesis import strategies as st

import scribeindex
from scribeindex.errors import InputError
from scribeindex.languages import codes_with
from scribeindex.metrics.red_lines import NAMES
from scribeindex.redlines import identifier
from scribeindex.redlines.lexicon import lexicon_for
from scribeindex.text.profiles import get_profile

WORDS = (
    "no not yes I did the uh 5 bees mill. carried, woods? honey não não, nicht 不 是 。 ไม่ มี ない 안 değil لا".split()
)
TEXTS = st.lists(st.tuples(st.sampled_from(WORDS), st.sampled_from([1, 1, 1, 1, 2, 20])), max_size=25).map(
    lambda runs: " ".join(word for word, times in runs for _ in range(times))
)
LANGUAGES = st.sampled_from([None, "en", "de", "pt", "zh", "th", "ja", "ko", "tr", "ar", "mi"])


def scored(reference, output, language, **options):
    return scribeindex.score(reference, output, language=language, track="interview", metrics=["red_lines"], **options)


def scored_unless_in_another_language(reference, output, language, **options):
    try:
        return scored(reference, output, language, **options)
    except InputError as error:
        if "; its code is" in str(error):
            reject()
        raise


@settings(max_examples=300)
@given(TEXTS, TEXTS | st.text(), LANGUAGES, st.sampled_from(["verbatim", "edited"]))
def test_each_red_line_is_counted_and_has_its_place(reference, output, language, form):
    report = scored_unless_in_another_language(reference, output, language, form=form)
    findings, figures = report.documents[0].findings["red_lines"], report.figures["red_lines"]
    assert len(findings) == figures["total"] == sum(figures[name] or 0 for name in NAMES)
    for finding in findings:
        assert 0 <= finding.reference[0] <= finding.reference[1] <= len(reference)
        assert 0 <= finding.output[0] <= finding.output[1] <= len(output)


@given(TEXTS | st.text(), LANGUAGES)
def test_the_reference_itself_crosses_no_red_line(text, language):
    assert scored_unless_in_another_language(text, text, language).figures["red_lines"]["total"] == 0


@pytest.mark.parametrize("profile", ["none", "jiwer", "multilingual", "en-med-wer"])
def test_the_profile_changes_no_red_line(profile):
    figures = scored("We didn't go there.", "we did go there", "en", profile=profile).figures["red_lines"]
    assert (figures["total"], figures["output_ratio"]) == (1, 0.8)


@pytest.mark.parametrize(
    ("language", "unchecked"),
    [
        ("ko", []),
        ("cy", ["flipped_negation"]),
        (None, ["flipped_negation"]),
        ("mi", ["flipped_negation", "language_drift"]),
    ],
)
def test_what_a_language_cannot_support_is_not_zero(language, unchecked):
    figures = scored("a b c", "a b c", language).figures["red_lines"]
    assert [name for name in NAMES if figures[name] is None] == unchecked


def test_repetition_is_the_share_of_words_that_repeat_nearby():
    figures = scored("one day we went home", "we went home we went home early that day too", "en").figures["red_lines"]
    assert (figures["repetition"], figures["output_ratio"]) == (0.3, 2)


@pytest.mark.parametrize("language", codes_with("red_lines.yaml"))
def test_each_language_has_its_lists(language):
    lexicon = lexicon_for(language, False)
    assert set(dict(lexicon.negators.answers.items()).values()) == {True, False}
    assert set(dict(lexicon.roles.items()).values()) == {"filler", "number"}
    assert lexicon.negators.phrases
    assert lexicon.common or lexicon.by_letter
    assert identifier.is_known(language)


def test_the_identifier_knows_the_languages_that_are_listed_for_it():
    assert set(identifier.scores("text")) == set(map(identifier.standard, identifier.KNOWN))


@pytest.mark.parametrize(
    ("language", "text", "same"),
    [
        ("zh", "我們的頭髮", "我们的头发"),
        ("ja", "ｶﾞｽ ＡＢＣ１２", "ガス abc12"),
        ("ar", "٢٫٥ ﻻ", "2.5 لا"),
        ("fa", "یک کتاب ۱۲", "يك كتاب 12"),
        ("hi", "ज़रूर हूँ १०", "जरूर हूं 10"),
        ("ru", "Ёлка замо́к", "елка замок"),
        ("ro", "Şi ţara", "și țara"),
    ],
)
def test_spellings_that_change_no_meaning(language, text, same):
    words = get_profile("multilingual", language).words
    assert words(text) == words(same)


@pytest.mark.parametrize(
    ("language", "text", "other"), [("ru", "мой", "мои"), ("hi", "पड़ा", "पडा"), ("ja", "10³", "103")]
)
def test_spellings_that_do(language, text, other):
    words = get_profile("multilingual", language).words
    assert words(text) != words(other)
