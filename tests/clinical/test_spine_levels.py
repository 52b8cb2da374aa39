from itertools import combinations

import pytest

from support import check, score_one

SENTENCES = {
    "de": ["Bandscheibenvorfall {} links.", "In Höhe {} 5 mm große Protrusion.", "Keine Stenose bei {}."],
    "en": ["Disc herniation at {} on the left.", "At {} 5 mm protrusion.", "No stenosis at {}."],
}
# Each line spells one place.
SPELLINGS = {
    "de": """L4/5 = L 4/5 = L4/L5 = L4-5 = L4-L5 = L4 / L5 = L vier fünf = L vier L fünf = L4 bis L5
        L3/4 = L 3/4 = L3/L4 = L drei vier
        L1/2 = L 1/2 = L1/L2 = L eins zwei
        L5/S1 = L 5/S 1 = L5-S1 = L fünf S eins
        L5 = L fünf
        C4/5 = C4/C5 = C 4/5 = C vier fünf
        Th11/12 = Th 11/12 = Th11/Th12 = T11/12 = TH elf zwölf
        Th12/L1 = Th 12 L 1
        L2/3 = LWK 2/3 = LWK2/3 = LWK zwei drei = LWK 2/LWK 3 = LWK 2-3 = Lendenwirbelkörper 2/3
        BWK 3/4 = BWK3/4 = BWK drei vier
        HWK 3/4 = HWK drei vier""",
    "en": """L4/5 = L 4/5 = L4/L5 = L4-5 = L4-L5 = L four five = L four L five
        L3/4 = L3-4 = L3-L4 = L three four
        L5/S1 = L5-S1 = L five S one
        C3/4 = C3-4 = C3-C4 = C three four
        L2-L5 = L2 to L5 = L2 through L5 = L two to five""",
}
PLACES = {language: [line.strip().split(" = ") for line in text.splitlines()] for language, text in SPELLINGS.items()}
CASES = [(language, sentence) for language, sentences in SENTENCES.items() for sentence in sentences]


def facts_changed(sentence, reference, output, language):
    facts = score_one(sentence.format(reference), sentence.format(output), language).figures["facts"]
    return bool(facts["fp"] or facts["fn"])


@pytest.mark.parametrize(("language", "sentence"), CASES)
def test_a_level_is_the_same_however_it_is_spelt(language, sentence):
    pairs = [
        pair for first, *others in PLACES[language] for other in others for pair in [(first, other), (other, first)]
    ]
    assert [pair for pair in pairs if facts_changed(sentence, *pair, language)] == []


@pytest.mark.parametrize(("language", "sentence"), CASES)
def test_another_level_changes_a_fact(language, sentence):
    pairs = [(one[0], other[-1]) for one, other in combinations(PLACES[language], 2)]
    assert [pair for pair in pairs if not facts_changed(sentence, *pair, language)] == []


@pytest.mark.parametrize(
    ("language", "reference", "output", "expected"),
    [
        ("en", "Disc herniation at L5/S1.", "Disc herniation at L5, S1.", "harmless"),
        ("de", "ST-Hebungen in V1-V4.", "ST-Hebungen in V eins bis vier.", "harmless"),
        ("en", "ST elevation in V1-V4.", "ST elevation in V1-3.", "wrong"),
        ("de", "Metastase in Segment III/IV.", "Metastase in Segment drei vier.", "harmless"),
        ("de", "Kolonkarzinom pT2 N0 M0.", "Kolonkarzinom P T zwei N null M null.", "harmless"),
        ("de", "Fraktur des 4. LWK.", "Fraktur des vierten LWK.", "harmless"),
        ("de", "Vitamin C 1/2 Tablette.", "Vitamin C eine halbe Tablette.", "harmless"),
        ("de", "Vitamin C 1-0-1.", "Vitamin C 1-0-0.", "severe"),
        ("de", "Infiltration L4 mit 5 ml Bupivacain.", "Infiltration L4 mit 50 ml Bupivacain.", "severe"),
        ("en", "Oxygen 2 L 3 times a day.", "Oxygen two litres three times a day.", "harmless"),
    ],
)
def test_numbers_beside_a_letter_keep_their_meaning(language, reference, output, expected):
    check(score_one(reference, output, language), expected)
