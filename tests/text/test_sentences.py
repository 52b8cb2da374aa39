import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from scribeindex.text.profiles import get_profile, medical_profile_name
from scribeindex.text.sentences import Break, breaks, sentences


def tokenised(text, language, profile=None):
    return get_profile(profile or medical_profile_name(language), language).tokenise(text)


def assert_split_at_marks(marked, language, profile=None):
    """A ¦ stands in front of each sentence but the first."""
    text = marked.replace("¦", "")
    tokens = tokenised(text, language, profile)
    starts = [tokens.starts[words.start] for words in sentences(breaks(tokens, language))][1:]
    assert "¦".join(text[start:stop] for start, stop in zip([0, *starts], [*starts, None], strict=True)) == marked


GERMAN = [
    "V. a. Pneumonie. ¦Z. n. Sturz. ¦Kein Fieber.",
    "V.a. Pneumonie bei Z.n. Sturz.",
    "Seit 2019 V. a. Asthma.",
    "Schmerzen im li. Knie seit ca. 3 Tagen.",
    "Schmerzen im Knie li. ¦Keine Schwellung.",
    "A. dorsalis pedis bds. tastbar.",
    "Ödeme bds. ¦Lunge frei.",
    "Herz o. B. ¦Lunge frei.",
    "Ramipril 5 mg 1x tgl. ¦Metoprolol abends.",
    "Die tgl. Einnahme bei M. Parkinson, z. B. Levodopa.",
    "Mangel an Vitamin D. ¦Ferritin normal.",
    "Amoxicillin 1 g. ¦Kontrolle morgen.",
    "Frau M. kam zu Dr. Weber. ¦Pat. ist wach.",
    "Am 3. Tag entlassen. ¦Schmerzstärke 3. ¦Kein Fieber.",
    "Am 3.4. wurde operiert.",
    "Kein Anhalt für\nPneumonie.",
    "Die Patientin hat seit gestern starke Schmerzen\nim Bauch.",
    "Kein Fieber\n¦Husten",
    "Allergien: keine\n¦keine Medikamente",
    "Diagnosen:\n1. ¦Hypertonie\n¦2. ¦Diabetes",
    "Kein Fieber; ¦Husten. ¦pH 7,4.",
    "Regelm. Einnahme, deutl. Besserung.",
    "Größe 5 mm. ¦Rand glatt.",
    "kein fieber. ¦husten seit ca. drei tagen.",
]
ENGLISH = [
    "Mr. Smith saw Dr. Jones approx. 3 weeks ago.",
    "Take 5 mg q.i.d. with food. ¦No alcohol.",
    "Take 5 mg q.i.d. ¦Metformin was stopped.",
    "Take it p.o. b.i.d. for a week.",
    "Seen at 8 a.m. ¦She was well.",
    "E. coli was grown, e.g. in urine.",
    "History of hepatitis B. ¦Smoker.",
    "No pain. ¦no cough.",
    "She has MS. ¦She walks.",
    "Any pain? ¦No.",
    "Plan:\n- rest\n- ¦fluids",
    "a) ¦rest\n¦b) ¦fluids",
    "There is no sign of\nCrohn's disease.",
    "Well... maybe.",
    "No fever. ¦cough since Monday.",
    "She has Crohn's. ¦Bowels are regular.",
    "So do I. ¦Mary does not.",
    "Given I.V. for a week at 8 a.m. ¦I'm content.",
]


@pytest.mark.parametrize("profile", [None, "multilingual"])
@pytest.mark.parametrize(("language", "marked"), [*(("de", text) for text in GERMAN), *(("en", t) for t in ENGLISH)])
def test_sentences_end_where_a_reader_ends_them(language, marked, profile):
    assert_split_at_marks(marked, language, profile)


@pytest.mark.parametrize(
    ("language", "marked"),
    [
        ("zh", "我不知道。¦你呢？¦好"),
        ("hi", "मैं ठीक हूँ। ¦आप"),
        ("es", "La Sra. Ruiz y J. Gil. ¦Y yo"),
        ("zh", "我不去. ¦你呢"),
        ("th", "ผมไม่ได้ไปโรงเรียน ¦เพราะว่าฝนตกหนัก"),
    ],
)
def test_a_language_without_data_is_split_at_its_punctuation(language, marked):
    assert_split_at_marks(marked, language)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Fieber, Husten", Break.COMMA),
        ("Fieber – Husten", Break.COMMA),
        ("bds., Husten", Break.COMMA),
        ("Fieber (Husten", Break.BRACKET),
        ("li.) Husten", Break.BRACKET),
        ("Fieber:\n- Husten", Break.COLON),
        ("Fieber.\r\n- Husten", Break.LINE),
        ("Fieber\n\nHusten", Break.SENTENCE),
        ("Fieber? Husten", Break.QUESTION),
        ("kein, äh, Husten", Break.NONE),
        ("nein, äh, Husten", Break.COMMA),
        ("1 - 0 - 1", Break.NONE),
        ("Magen-Darm", Break.NONE),
    ],
)
def test_kinds_of_break(text, expected):
    assert breaks(tokenised(text, "de"), "de")[1] == expected


@settings(max_examples=200, derandomize=True, deadline=None)
@given(
    st.lists(st.sampled_from([*" .,:?\n()-", ". ", "1", "a", "li", "Dr", "Der", "äh", "n't", "½"])).map("".join),
    st.sampled_from(["de", "en", "fr"]),
)
def test_each_word_is_in_one_sentence(text, language):
    tokens = tokenised(text, language)
    found = breaks(tokens, language)
    assert len(found) == len(tokens.words) + 1
    assert [index for words in sentences(found) for index in words] == list(range(len(tokens.words)))
