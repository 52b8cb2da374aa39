from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from scribeindex.corpus.script import command_list, read_script
from scribeindex.engine import Setup, SetupError
from scribeindex_rules import Rules

VOCABULARY = {
    "de": ["Ramipril", "Metoprolol", "Bisoprolol", "Hyperkaliämie", "Cholezystektomie", "Hyperfibrinolyse"],
    "en": ["atorvastatin", "prednisolone", "hydroxyzine", "apixaban", "edoxaban"],
}


@cache
def rules(language):
    return Rules(
        Setup({"language": language, "vocabulary": VOCABULARY[language], "commands": True, "corrections": True})
    )


@pytest.mark.parametrize(
    ("language", "heard", "expected"),
    [
        (
            "de",
            "Allergien, Doppelpunkt, Nickel. Neuer Absatz. kein Fieber. Punkt.",
            "Allergien: Nickel.\n\nKein Fieber.",
        ),
        ("de", "Schmerz Klammer auf links Klammer zu Punkt neue Zeile pH 7,4", "Schmerz (links).\npH 7,4"),
        ("de", "Kein Fieber. Seit dem 3. Mai Husten. Streich das. Gut.", "Kein Fieber. Gut."),
        ("de", "Ramipril 5 mg, nein, Entschuldigung, 10 mg morgens", "Ramipril 10 mg morgens"),
        ("de", "Ramipril 5 mg morgens nein 10 mg morgens", "Ramipril 10 mg morgens"),
        ("de", "Ramipril 5 mg, nein, 10 abends", "Ramipril 10 mg abends"),
        ("de", "RR 120 zu 80, äh, ich meine 130 zu 85 mmHg", "RR 130 zu 85 mmHg"),
        ("de", "Schema 1-0-1, nein, 1-0-0", "Schema 1-0-0"),
        ("de", "Kontrolle am 3. Mai, nein, am 4. Mai", "Kontrolle am 4. Mai"),
        ("de", "Meto prolol, Entschuldigung, Bisoprolol abends", "Bisoprolol abends"),
        ("de", "nach Kolezystektomie, Ramiprill weiter", "nach Cholezystektomie, Ramipril weiter"),
        ("en", "Plan, colon, stop aspirin, full stop. New paragraph. rest", "Plan: stop aspirin.\n\nRest"),
        ("en", "drugs bullet point aspirin bullet point apixaban", "drugs\n- Aspirin\n- Apixaban"),
        ("en", "he has a bad delete last word mild cough", "he has a mild cough"),
        ("en", "Dr. Smith saw her. Mr. Jones came in. Scratch that.", "Dr. Smith saw her."),
        (
            "en",
            "A bleed is seen No shift The sinuses are clear Scratch that. Fluid.",
            "A bleed is seen No shift Fluid.",
        ),
        ("de", "Blutung links Die Nebenhöhlen sind frei streich das Erguss", "Blutung links Erguss"),
        ("en", "and a bleed " * 8 + "scratch that fluid", "and a bleed " * 8 + "scratch that fluid"),
        ("en", "give 5 to 10 mg, sorry, 10 to 20 mg", "give 10 to 20 mg"),
        ("en", "base excess -1, sorry, 2", "base excess 2"),
        ("en", "seen on Monday, sorry, Tuesday", "seen on Tuesday"),
        ("en", "Twice daily, I mean three times daily", "Three times daily"),
        ("en", "pain in the left knee, sorry, in the right knee", "pain in the right knee"),
        ("en", "atorva statin twenty milligrams no forty milligrams", "atorvastatin forty milligrams"),
    ],
)
def test_what_is_carried_out(language, heard, expected):
    assert rules(language).edit(heard) == expected


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("de", "zwei Komma fünf Milligramm nach Paragraf 5 Absatz 2"),
        ("de", "An diesem Punkt besteht Druckschmerz."),
        ("de", "Nikotin nein, Alkohol nein, Fieber nein."),
        ("de", "Das Löschen der Daten ist beantragt."),
        ("de", "Hypokaliämie, Hypofibrinolyse, Cholezystektomien"),
        ("en", "The sigmoid colon was normal. Her last period was in May. Colon cancer in the family."),
        ("en", "Stop aspirin. We will stop."),
        ("en", "Pain on the left, no right-sided weakness, no fever, no cough."),
        ("en", "no fever, sorry, fever since Monday"),
        ("en", "Bed 5 no 2 hourly checks"),
        ("en", "I told the family I was sorry the scan was late."),
        ("en", "5 mg in the morning, sorry, 10 mg at night"),
        ("en", "prednisone, hydralazine, apoxaban"),
        ("en", "  \n"),
    ],
)
def test_what_is_left_alone(language, text):
    assert rules(language).edit(text) == text


def test_an_unknown_language_is_refused():
    with pytest.raises(SetupError, match="none for 'fr'"):
        Rules(Setup({"language": "fr"}))


@pytest.mark.parametrize("language", ["de", "en"])
def test_every_command_has_the_effect_that_a_reference_expects(language):
    for words in command_list(language).keys() - {"stop"}:
        texts = read_script(f"Husten {{command: {words}}} Fieber", language)
        assert rules(language).edit(texts.spoken) == texts.target, words


WORDS = [
    "no",
    "sorry",
    "5",
    "10",
    "mg",
    "left",
    "right",
    "comma",
    "new line",
    "scratch that",
    "fever",
    ",",
    ".",
    "/",
    "\n",
]


@settings(max_examples=300)
@given(st.lists(st.sampled_from(WORDS) | st.text(max_size=4), max_size=12))
def test_no_text_breaks_it_and_no_digit_is_invented(words):
    text = " ".join(words)
    edited = rules("en").edit(text)
    assert all(edited.count(digit) <= text.count(digit) for digit in "0123456789")
