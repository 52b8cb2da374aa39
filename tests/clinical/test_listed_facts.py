from pathlib import Path

import pytest

from scribeindex import languages
from support import cli, cli_json, write

TEXT = (
    "Die Mutter hatte Brustkrebs. Kein Fieber.\n"
    "Ramipril 2,5 mg morgens um 8:30 Uhr. Schmerzen im linken Knie seit 3 Tagen."
)


def facts_of(tmp_path, text, language="de", *options):
    write(tmp_path, {"a.txt": text})
    facts = cli_json("facts", tmp_path / "a.txt", "--language", language, *options)["documents"][0]["facts"]
    return {text[fact["start"] : fact["end"]]: fact for fact in facts}


def score(tmp_path, reference, output, *options):
    write(tmp_path, {"a.yaml": reference, "out.txt": output})
    return cli_json("score", tmp_path / "a.yaml", tmp_path / "out.txt", *options)


def test_drafted_facts_have_their_places_and_features(tmp_path):
    facts = facts_of(tmp_path, TEXT)
    assert list(facts) == ["Brustkrebs", "Fieber", "Ramipril", "Schmerzen"]
    assert facts["Brustkrebs"]["person"] == "mother"
    assert (facts["Fieber"]["polarity"], facts["Ramipril"]["polarity"]) == ("negated", "affirmed")
    assert [facts["Ramipril"][key] for key in ("dose", "frequency", "severity")] == ["2,5 mg", "morgens", "severe"]
    assert [facts["Schmerzen"][key] for key in ("side", "site", "time")] == ["left", "Knie", "seit 3 Tagen"]


@pytest.mark.parametrize(
    ("language", "text", "word", "kind"),
    [
        ("de", "Zorbatrexin 20 mg täglich.", "Zorbatrexin", "drug"),
        ("de", "Sie nimmt Quirlopril.", "Quirlopril", "drug"),
        ("de", "Es besteht eine Zwirbelitis.", "Zwirbelitis", "diagnosis"),
        ("de", "Nach Zwirbelektomie.", "Zwirbelektomie", "procedure"),
        ("de", "Kahnbeinfraktur.", "Kahnbeinfraktur", "diagnosis"),
        ("en", "Take moon 20 mg daily.", "moon", "drug"),
        ("en", "She has a gribnoscopy.", "gribnoscopy", "procedure"),
    ],
)
def test_terms_that_no_list_holds(tmp_path, language, text, word, kind):
    assert facts_of(tmp_path, text, language)[word]["kind"] == kind


def test_a_question_asserts_nothing_until_it_is_answered(tmp_path):
    facts = facts_of(tmp_path, "Any rash? Let me think. Any fever? No. Right, okay.", "en", "--track", "consultation")
    assert {word: fact["polarity"] for word, fact in facts.items() if fact["kind"] != "question"} == {
        "fever": "negated"
    }


@pytest.mark.parametrize("language", ["de", "en"])
def test_the_lexicon_holds_thousands_of_concepts(language):
    lines = [
        line
        for path in languages.path(language, "lexicon").glob("*.txt")
        for line in path.read_text("utf-8").splitlines()
    ]
    assert sum(bool(line) and not line.startswith("#") for line in lines) > 4000


@pytest.mark.parametrize("form", ["verbatim", "edited"])
def test_written_facts_score_as_the_drafted_ones_do(tmp_path, form):
    write(tmp_path, {"a.txt": TEXT, "out.txt": TEXT.replace("2,5", "25").replace("linken", "rechten")})
    cli("facts", tmp_path / "a.txt", "--language", "de", "--yaml", tmp_path / "listed")
    drafted = cli_json("score", tmp_path / "a.txt", tmp_path / "out.txt", "--language", "de", "--form", form)
    listed = cli_json("score", tmp_path / "listed" / "a.yaml", tmp_path / "out.txt", "--form", form)
    assert (listed["facts"], listed["severity"]) == (drafted["facts"], drafted["severity"])
    assert (listed["facts"]["tp"], listed["severity"]["severe"]) == (2, 2)
    assert (drafted["settings"]["facts"], listed["settings"]["facts"]) == ("drafted", "listed")
    assert (
        "never overwritten"
        in cli("facts", tmp_path / "a.txt", "--language", "de", "--yaml", tmp_path / "listed", status=2).stderr
    )


def test_listed_facts_replace_drafted_ones_with_their_own_class(tmp_path):
    reference = "language: de\ntext: Husten und Schnupfen. Kontrolle in drei Tagen.\nfacts:\n"
    reference += (
        "  - {words: Husten, severity: Severe}\n  - {words: Kontrolle, time: in drei Tagen, severity: relevant}\n"
    )
    result = score(tmp_path, reference, "Kontrolle in zwei Tagen.")
    assert [result["facts"][key] for key in ("tp", "fp", "fn")] == [0, 1, 2]
    assert [result["severity"][key] for key in ("severe", "relevant")] == [1, 1]
    assert result["error_rates"]["time"]["errors"] == 1


def test_a_note_needs_only_the_required_facts(tmp_path):
    reference = "language: en\ntext: I have a cough and my knee itches. I take warfarin.\nfacts:\n"
    reference += "  - {words: cough}\n  - {words: itches, required: false}\n  - {words: warfarin, kind: drug}\n"
    result = score(tmp_path, reference, "Cough.", "--track", "medical-scribe")
    assert [result["facts"][key] for key in ("tp", "fp", "fn")] == [1, 0, 1]
    assert "words" not in result


def test_a_listed_fact_must_stand_in_the_target(tmp_path):
    write(tmp_path, {"a.yaml": "language: de\ntext: Husten, Husten.\nfacts:\n  - words: Fieber\n  - words: Husten\n"})
    message = cli("facts", tmp_path / "a.yaml", status=2).stderr
    assert "a.yaml:4: 'Fieber' does not stand in the target" in message
    assert "a.yaml:5: 'Husten' stands 2 time(s)" in message


def test_every_reference_of_the_open_corpora_lists_its_facts():
    for manifest in (Path(__file__).parents[2] / "data").glob("*/corpus.yaml"):
        if "track: legal" not in (text := manifest.read_text("utf-8")) and "model-written" in text:
            documents = cli_json("facts", manifest.with_name("references"))["documents"]
            assert {document["basis"] for document in documents} == {"listed"}, manifest


@pytest.mark.parametrize(
    ("output", "missed"),
    [
        ("Eine sickernde Blutung. Dann Kontrolle der Nierenfunktion.", 0),
        ("Einer sickernden Blutung. Dann Kontrolle der Nierenfunktionen.", 0),
        ("Eine alte Blutung. Dann Kontrolle der Nierenfunktion.", 1),
        ("Eine Blutung. Dann Kontrolle der Nierenfunktion.", 1),
    ],
)
def test_a_listed_feature_that_the_rules_do_not_read_stands_with_its_words(tmp_path, output, missed):
    reference = """
language: de
text: Eine sickernde Blutung. Dann Kontrolle der Nierenfunktion.
facts: [{words: Blutung, quality: sickernde}, {words: Nierenfunktion, uncertain: true}]
"""
    assert score(tmp_path, reference, output)["facts"]["fn"] == missed
