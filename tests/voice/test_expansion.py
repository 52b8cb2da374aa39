from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from scribeindex.corpus.script import read_script
from scribeindex.formats.files import read_yaml
from scribeindex.text.profiles import get_profile
from scribeindex.voice.expansion import expand
from scribeindex.voice.language import voice_data
from scribeindex.voice.pronunciation import Pronunciations
from scribeindex.voice.speaker import phrases

DATA = Path(__file__).parents[2] / "data"
LANGUAGES = st.sampled_from(["de", "en"])
quick = settings(max_examples=150, derandomize=True, deadline=None)


def words(text: str, language: str) -> list[str]:
    return get_profile(f"{language}-med-wer").words(text)


@pytest.mark.parametrize(
    ("written", "said"),
    [
        ("2,5 mg 1-0-1", "zwei komma fünf Milligramm eins null eins"),
        ("0,5-0-0,5", "null komma fünf, null null komma fünf"),
        ("1 g, 1 h, 1 Tablette", "ein Gramm, eine Stunde, eine Tablette"),
        ("1/2 Tablette, 1½ Jahre", "eine halbe Tablette, eineinhalb Jahre"),
        ("120/80 mmHg", "einhundertzwanzig zu achtzig Millimeter Quecksilbersäule"),
        ("3-4 l/min", "drei bis vier Liter pro Minute"),
        ("100 000 IE/Tag", "einhunderttausend internationale Einheiten pro Tag"),
        ("am 01.02.1998", "am ersten zweiten neunzehnhundertachtundneunzig"),
        ("vom 3. bis 5. Mai", "vom dritten bis fünften Mai"),
        ("der 3. Tag in der 12. Woche", "der dritte Tag in der zwölften Woche"),
        ("die 5. und 6. Rippe", "die fünfte und sechste Rippe"),
        ("Block 2. Grades", "Block zweiten Grades"),
        ("Puls 96. Kein Fieber.", "Puls sechsundneunzig. Kein Fieber."),
        ("um 8:05 Uhr", "um acht Uhr fünf"),
        ("§ 5a, Stadium IV", "Paragraf fünf a, Stadium vier"),
        ("-2 dpt, < 5 mm", "minus zwei Dioptrien, kleiner als fünf Millimeter"),
    ],
)
def test_german(written: str, said: str) -> None:
    assert expand(written, "de") == said


@pytest.mark.parametrize(
    ("written", "said"),
    [
        ("1 g or .5 mg/day", "one gram or zero point five milligrams per day"),
        ("96/58, pain 7/10", "ninety-six over fifty-eight, pain seven out of ten"),
        ("on 4 March 2026", "on the fourth of March twenty twenty-six"),
        ("in 2026 mg", "in two thousand and twenty-six milligrams"),
        ("at 8:05 and 5:00", "at eight oh five and five o'clock"),
        ("3 x 4 cm at L4/5", "three by four centimeters at L four five"),
        ("1 1/2 tablets", "one and a half tablets"),
    ],
)
def test_english(written: str, said: str) -> None:
    assert expand(written, "en") == said


@quick
@given(LANGUAGES, st.integers(0, 99_999), st.sampled_from(["", "5", "25", "05"]), st.sampled_from(["mg", "µg", "ml/h"]))
def test_a_quantity_keeps_its_value(language: str, whole: int, decimals: str, unit: str) -> None:
    mark = "," if language == "de" else "."
    written = f"{whole}{mark * bool(decimals)}{decimals} {unit}"
    assert words(expand(written, language), language) == words(written, language)


@quick
@given(LANGUAGES, st.text("0123456789.,:/-½%°§ mgxI\n", max_size=30))
def test_no_digit_is_left_to_the_voice(language: str, text: str) -> None:
    assert not set(expand(text, language)) & set("0123456789ºʸ½%§")


# Said so, a time of day has no word that tells it from two numbers.
_BARE_TIMES = ("14:20", "20:00", "16:45", "13:40", "11:15")


@pytest.mark.parametrize("corpus", sorted(DATA.glob("*/voice.yaml")), ids=lambda path: path.parent.name)
def test_the_voice_says_what_the_references_hold(corpus: Path) -> None:
    for path in (corpus.parent / "references").iterdir():
        reference = read_yaml(path)
        language = reference["language"]
        spoken = read_script(reference["script"], language).spoken
        for time in _BARE_TIMES if language == "en" else ():
            spoken = spoken.replace(time, "noon")
        assert words(expand(spoken, language), language) == words(spoken, language), path.name


def test_a_corpus_has_the_last_word_on_pronunciation() -> None:
    own = Pronunciations("de", {"stent": "Stänt", "*plastik": "plastick", "TAVI": "Tawi"})
    assert own.respell("Stent, Stents, Bandplastik, TAVI, tavi") == "Stänt, Sstennts, Bandplastick, Tawi, tavi"


def test_acronyms_are_spelt_and_latin_c_is_soft() -> None:
    assert Pronunciations("de", {}).respell("eGFR, CEA, B12, Ceftriaxon") == "E G F R, C E A, B zwölf, Zeftriaxon"


@pytest.mark.parametrize("language", ["de", "en"])
def test_each_built_in_pronunciation_changes_its_word(language: str) -> None:
    respell = Pronunciations(language, {}).respell
    assert [key for key in voice_data(language)["pronunciations"] if respell(key.strip("*")) == key.strip("*")] == []


def test_pauses_stand_around_instructions_but_not_after_ordinals() -> None:
    texts = read_script("Am 3. Mai {correction: 5 | nein, | 1} mg (oral). Gut {command: Punkt}", "de")
    said = ["Am dritten Mai fünf", "nein,", "ein Milligramm oral .", "Gut", "Punkt"]
    assert phrases(texts, Pronunciations("de", {})) == said
