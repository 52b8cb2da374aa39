"""What a finding marks, and what it says."""

import pytest

from support import check, score_one


def quotes(reference, output, language):
    (document,) = score_one(reference, output, language).documents
    return [document.quote(finding) for finding in document.findings["facts"]]


@pytest.mark.parametrize(
    ("reference", "output", "english", "german"),
    [
        (
            "Ramipril 5 mg.",
            "Ramipril 50 mg.",
            "“5 mg” became “50 mg”. It concerns “Ramipril”. Potentially severe: it changes a drug or how it is taken.",
            "Aus „5 mg“ wurde „50 mg“. Es betrifft „Ramipril“. "
            "Potenziell schwer: Es ändert ein Medikament oder seine Anwendung.",
        ),
        (
            "PSA 6,2 ng/ml.",
            "PSA 2,6 ng/ml.",
            "“6,2 ng/ml” became “2,6 ng/ml”. It concerns “PSA”. "
            "Potentially severe: it changes a measured value or what it measures.",
            "Aus „6,2 ng/ml“ wurde „2,6 ng/ml“. Es betrifft „PSA“. "
            "Potenziell schwer: Es ändert einen Messwert oder das, was er misst.",
        ),
        (
            "Weiter Rifaximin.",
            "Weiter Rifampicin.",
            "“Rifaximin” became “Rifampicin”. Potentially severe: it changes a drug or how it is taken.",
            "Aus „Rifaximin“ wurde „Rifampicin“. Potenziell schwer: Es ändert ein Medikament oder seine Anwendung.",
        ),
        (
            "Kein Fieber.",
            "Fieber.",
            "“Kein Fieber” became “Fieber”, which is no longer denied. Potentially severe: it turns a statement round.",
            "Aus „Kein Fieber“ wurde „Fieber“; die Verneinung fehlt. Potenziell schwer: Es kehrt eine Aussage um.",
        ),
        (
            "Bekannte Hypothyreose.",
            "Bekannte Hyperthyreose.",
            "“Hypothyreose” became “Hyperthyreose”, its opposite. Potentially severe: it states the opposite.",
            "Aus „Hypothyreose“ wurde das Gegenteil, „Hyperthyreose“. Potenziell schwer: Es sagt das Gegenteil.",
        ),
        (
            "Fraktur des linken Radius.",
            "Fraktur des rechten Radius.",
            "“linken” became “rechten”. It concerns “Fraktur”. "
            "Potentially severe: it changes a side, a tooth or a level of the spine.",
            "Aus „linken“ wurde „rechten“. Es betrifft „Fraktur“. "
            "Potenziell schwer: Es ändert eine Seite, einen Zahn oder eine Höhe der Wirbelsäule.",
        ),
        (
            "Verdacht auf Pneumonie.",
            "Pneumonie.",
            "“Verdacht auf Pneumonie” became “Pneumonie”, which is no longer in doubt. "
            "Potentially severe: it states a suspicion as established.",
            "Aus „Verdacht auf Pneumonie“ wurde „Pneumonie“; der Vorbehalt fehlt. "
            "Potenziell schwer: Es stellt einen Verdacht als gesichert dar.",
        ),
        (
            "Husten seit drei Tagen.",
            "Husten seit drei Wochen.",
            "“drei Tagen” became “drei Wochen”. It concerns “Husten”. Relevant: it changes a time in the history.",
            "Aus „drei Tagen“ wurde „drei Wochen“. Es betrifft „Husten“. "
            "Relevant: Es ändert eine Zeitangabe der Vorgeschichte.",
        ),
    ],
)
def test_a_finding_says_what_changed_and_why_it_has_its_class(reference, output, english, german):
    (finding,) = score_one(reference, output, "de").documents[0].findings["facts"]
    assert (finding.message, finding.translations) == (english, {"de": german})


def test_an_undecided_case_says_so_and_has_no_class():
    report = score_one("She gardens at weekends.", "Weekend allotment keeper.", "en", form="edited")
    check(report, "harmless facts.undecided>=1")
    for finding in report.documents[0].findings["facts"]:
        assert finding.undecided and finding.severity is None
        assert "Undecided: " in finding.message and "Unentschieden: " in finding.translations["de"]


def test_a_garbled_drug_is_not_called_its_opposite():
    report = score_one("Weiter Rifaximin.", "Weiter Arifaxinin.", "de")
    assert not any("opposite" in finding.message for finding in report.documents[0].findings["facts"])
    check(report, "error_rates.terms.errors=1")


def test_a_garbled_term_is_marked_with_all_its_pieces():
    assert quotes("Weiter Candesartan 8 mg.", "Weiter Kanne Satte 8 mg.", "de") == [("Candesartan", "Kanne Satte")]


def test_a_garbled_term_is_marked_within_its_sentence():
    found = quotes("Start amitriptyline at night.", "Start telene. Amy at night.", "en")
    assert ("amitriptyline", "telene") in found


def test_a_garbled_term_is_not_taken_for_its_neighbour():
    found = quotes(
        "Kontrolle von Blutung. Blasenkatheter entfernen.", "Kontrolle von Haltung. Plasenkrate entfernen.", "de"
    )
    assert found == [("Blutung", "Haltung"), ("Blasenkatheter", "Plasenkrate")]


def test_a_misspelt_term_that_is_denied_is_severe_for_the_denial():
    (document,) = score_one("Schmerzen nach Verdrehtrauma.", "Schmerzen ohne Verbrehtrauma.", "de").documents
    (finding,) = document.findings["facts"]
    assert (finding.severity, finding.type) == ("severe", "negation")


def test_a_turned_word_falsifies_the_fact_beside_it_once():
    texts = "Kein Fieber. Prednisolon auf 20 mg.", "Kein Fieber. Prednisolon um 20 mg."
    check(score_one(*texts, "de"), "wrong severe facts.tp=1 error_rates.medication.errors=1 rework.sites=1")
    assert quotes(*texts, "de") == [("auf", "um")]


@pytest.mark.parametrize(("letters", "is_whole"), [(100, True), (200, False)])
def test_a_message_cuts_a_quotation_that_is_longer_than_a_line(letters, is_whole):
    word = "ab" * (letters // 2)
    (finding,) = score_one("No fever.", f"No fever. {word}.", "en").documents[0].findings["facts"]
    assert (word in finding.message, "…" in finding.message) == (is_whole, not is_whole)
