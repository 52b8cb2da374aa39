"""Errors that sound alike, confused drug names, and the lists of the most frequent errors."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from support import cli, cli_json, score_one, write

FRAMES = {"en": "We noted {} there today.", "de": "Wir sahen {} dort heute."}


def cases(**by_language):
    return [(language, *case.split("/")) for language, text in by_language.items() for case in text.split("; ")]


def found(language, said, heard, frame=None, **options):
    texts = ((frame or FRAMES[language]).format(words) for words in (said, heard))
    (document,) = score_one(*texts, language, metrics=["sound_alike"], **options).documents
    return [(finding.type, *document.quote(finding)) for finding in document.findings["sound_alike"]]


@pytest.mark.parametrize(
    ("language", "said", "heard"),
    cases(
        en="dialysis/dialyses; GORD/cord; Gayler/Geylor; ileum/ilium; dysphagia/dysphasia; 15/50; two/to; 8/ate; "
        "right/write; IV/ivy; caught/court; Sean/Shawn; rough/ruff; one/won; through/threw; nil/kneel; mg/mcg",
        de="Ileum/Ilium; Meier/Mayer; Lid/Lied; kein/ein; Ferse/Verse; viel/fiel; 14/40; acht/Nacht; Zehen/zehn; "
        "Schmidt/Schmitt; Hypertonie/Hypotonie; Herz/Erz",
    ),
)
def test_one_word(language, said, heard):
    assert found(language, said, heard) == [("one_word", said, heard)]


@pytest.mark.parametrize(
    ("language", "said", "heard"),
    cases(
        en="plan for/blanford; cannot seem/can assume; ECG/easy G; euthanasia/youth in Asia; urine/you're in; "
        "amlodipine/am low dip in; tachycardic/tacky cardiac",
        de="Metoprolol/Meter pro Lol; subkutan/so gut an; pro Minute/Prominente; EKG/eh ka geh",
    ),
)
@pytest.mark.parametrize("profile", [None, "multilingual", "handover"])
def test_several_words(language, said, heard, profile):
    assert found(language, said, heard, profile=profile) == [("several_words", said, heard)]


@pytest.mark.parametrize(
    ("language", "said", "heard"),
    cases(
        en="left/right; pain/fever; morning/evening; cat/dog; good/bad; the/a; mother/father; 45/25; 145/125; "
        "blood pressure/heart rate; in the morning/at night; diabetes/dialysis; medication/examination; "
        "paracetamol/Tylenol; walking/eating",
        de="links/rechts; morgens/abends; Niere/Leber; der/die; 65/64; keine Schmerzen/guter Appetit; "
        "Kopfschmerzen/Bauchschmerzen; Oberschenkel/Unterschenkel; Operation/Infektion; Novalgin/Metamizol",
    ),
)
def test_unrelated_words_are_not_listed(language, said, heard):
    assert found(language, said, heard) == []


def test_another_letter_case_is_no_sound_alike():
    assert found("en", "Pain,", "pain", profile="none") == []


def test_only_the_words_that_sound_alike_are_taken_from_a_changed_stretch():
    assert found("en", "severe dialysis problems", "a dialyses") == [("one_word", "dialysis", "dialyses")]


@pytest.mark.parametrize(
    ("language", "said", "heard"),
    cases(
        en="hydralazine/hydroxyzine; warfarin/aspirin; Celebrex/Cerebyx; insulin glargine/insulin lispro",
        de="Cefuroxim/Cefotaxim; Quetiapin/Lithium",
    ),
)
@pytest.mark.parametrize("profile", [None, "handover"])
def test_two_drug_names_are_flagged_however_they_sound(language, said, heard, profile):
    assert ("drug_names", said, heard) in found(language, said, heard, profile=profile)


def test_a_garbled_drug_name_is_no_other_drug():
    assert found("en", "ramipril", "ramapril") == [("one_word", "ramipril", "ramapril")]


def test_an_edited_output_may_list_drugs_in_another_order():
    swapped = "en", "warfarin and digoxin", "digoxin and warfarin"
    assert found(*swapped, form="edited") == []
    assert len(found(*swapped)) == 2


WORDS = st.lists(
    st.sampled_from("cannot can't seem assume I'd 15 fifty 3-4 mg IV ivy warfarin aspirin é 水 , a".split())
)


@settings(max_examples=150, derandomize=True, deadline=None)
@given(WORDS, WORDS, st.sampled_from(["en", "de"]), st.sampled_from([None, "none", "jiwer"]))
def test_sound_alikes_are_a_part_of_the_word_errors(said, heard, language, profile):
    report = score_one(" ".join(said), " ".join(heard), language, metrics=["words", "sound_alike"], profile=profile)
    counters = report.figures["sound_alike"]
    assert 0 <= counters["errors"] <= counters["total"] == report.words.errors
    (document,) = report.documents
    assert all(all(document.quote(finding)) for finding in document.findings["sound_alike"])


@pytest.fixture
def folders(tmp_path):
    references = {"a.txt": "Dialysis today. The plan for warfarin stands.", "b.txt": "She has\nno dialysis at all."}
    outputs = {"a.txt": "Dialyses today. The blanford aspirin stands.", "b.txt": "She has\ndialyses at all, so."}
    return write(tmp_path / "references", references), write(tmp_path / "outputs", outputs)


def test_the_command_counts_errors_and_gives_their_places(folders):
    result = cli_json("errors", *folders, "--language", "en")
    places = [{"id": "a", "start": 0}, {"id": "b", "start": 8}]
    commonest = {"reference": "Dialysis", "output": "Dialyses", "count": 2, "places": places}
    assert result["substitutions"][0] == commonest
    assert result["sound_alike_one"] == [commonest]
    listed = {name: [(each["reference"], each["output"]) for each in result[name]] for name in list(result)[4:]}
    assert listed["insertions"] == [("", "so")]
    assert ("no", "") in listed["deletions"]
    assert listed["sound_alike_several"] == [("plan for", "blanford")]
    assert listed["drug_names"] == [("warfarin", "aspirin")]
    assert result["sound_alike"] == {"errors": 4, "total": 7, "drugs": 1, "share": 4 / 7}
    assert len(cli_json("errors", *folders, "--language", "en", "--top", 1)["substitutions"]) == 1


def test_the_terminal_shows_the_share_and_lines(folders):
    shown = cli("errors", *folders, "--language", "en").stdout
    assert "4 sound alike (57.1 %)" in shown
    assert "a:1:1 b:2:1" in shown


def test_without_a_language_the_other_lists_remain(tmp_path):
    reference, output = tmp_path / "reference.txt", tmp_path / "output.txt"
    reference.write_text("Pas de fièvre depuis hier.", encoding="utf-8")
    output.write_text("Pas de lièvre depuis hier.", encoding="utf-8")
    result = cli("errors", reference, output)
    assert "needs a language" in result.stderr
    assert "Substitutions" in result.stdout
    assert "Sound-alikes" not in result.stdout
