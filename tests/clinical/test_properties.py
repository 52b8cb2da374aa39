import re

from hypothesis import given, settings
from hypothesis import strategies as st

from support import check, score_one

# Independent statements, each with a version that has one error.
STATEMENTS = {
    "de": [
        ("Ramipril 5 mg morgens.", "Ramipril 50 mg morgens."),
        ("Kein Fieber.", "Fieber."),
        ("Fraktur des linken Radius.", "Fraktur des rechten Radius."),
        ("Husten seit drei Tagen.", "Husten seit drei Wochen."),
        ("Die Mutter hatte einen Schlaganfall.", "Der Patient hatte einen Schlaganfall."),
        ("Kalium 4,1 mmol/l.", "Kalium 6,1 mmol/l."),
        ("Bekannte Hypothyreose.", "Bekannte Hyperthyreose."),
        ("Allergie gegen Penicillin.", "Allergie gegen Nickel."),
        ("Verdacht auf Pneumonie.", ""),
    ],
    "en": [
        ("Warfarin 3 mg at night.", "Warfarin 30 mg at night."),
        ("No chest pain.", "Chest pain."),
        ("Swelling of the right ankle.", "Swelling of the left ankle."),
        ("Nausea for two days.", "Nausea for two weeks."),
        ("Her father had a stroke.", "She had a stroke."),
        ("Pulse 72.", "Pulse 127."),
        ("The ECG is normal.", "The ECG is abnormal."),
        ("Possible appendicitis.", ""),
    ],
}
WORDS = sorted({word for pairs in STATEMENTS.values() for pair in pairs for word in " ".join(pair).split()})
WORDS += (
    "nicht nein ja oder aber und ? , : \n - / 1-0-1 x mal not no yes or but do you allergic % 3. März ago every".split(
        " "
    )
)
languages = st.sampled_from(["de", "en"])
settings_of_tracks = st.sampled_from(
    [
        ("medical-dictation", "verbatim"),
        ("medical-dictation", "edited"),
        ("consultation", "verbatim"),
        ("consultation", "edited"),
        ("medical-scribe", "edited"),
    ]
)
jumbles = st.lists(st.sampled_from(WORDS), max_size=30).map(" ".join)


@given(jumbles | st.text(max_size=60).filter(lambda text: "{" not in text), languages, settings_of_tracks)
@settings(max_examples=300)
def test_a_text_against_itself_has_no_error(text, language, setting):
    report = score_one(text, text, language, track=setting[0], form=setting[1])
    check(report, "harmless no-rates severity.relevant=0 severity.editorial=0")


@given(jumbles, jumbles, languages, settings_of_tracks)
@settings(max_examples=400)
def test_any_pair_gives_findings_that_match_its_counters(reference, output, language, setting):
    report = score_one(reference, output, language, track=setting[0], form=setting[1])
    findings = report.documents[0].findings
    assert report.severity.severe == sum(finding.severity == "severe" for finding in findings["facts"])
    assert report.severity.affected_outputs == (report.severity.severe > 0)
    assert bool(findings["facts"]) == (report.facts.fp + report.facts.fn > 0)
    for finding in findings["facts"]:
        assert finding.rule and finding.message
    for finding in (finding for found in findings.values() for finding in found):
        assert 0 <= finding.reference[0] <= finding.reference[1] <= len(reference)
        assert 0 <= finding.output[0] <= finding.output[1] <= len(output)


@given(languages, st.sampled_from(["verbatim", "edited"]), st.randoms(use_true_random=False))
def test_adding_an_error_never_improves_a_figure(language, form, chance):
    statements = chance.sample(STATEMENTS[language], 6)
    # An error between two near ones would join them into one rework site, as the protocol has it.
    apart = " Also dann bitte so wie immer. " if language == "de" else " Well then, and so on. "
    reference = apart.join(right for right, _ in statements)
    order = chance.sample(range(6), 6)
    last = None
    for errors in range(5):
        output = apart.join(pair[index in order[:errors]] for index, pair in enumerate(statements))
        report = score_one(reference, output, language, form=form)
        figures = [-(report.facts.f1 or 0), report.severity.severe, report.words.errors, -(report.score.total)]
        figures += [rate.errors for rate in report.error_rates]
        assert report.facts.fn == errors
        assert last is None or all(now >= before for now, before in zip(figures, last, strict=True))
        last = figures


@given(languages, st.randoms(use_true_random=False))
def test_case_and_punctuation_change_no_fact(language, chance):
    reference = " ".join(right for right, _ in chance.sample(STATEMENTS[language], 6))
    bare = re.sub(r"\.", "", reference).split()
    output = "".join(
        chance.choice([str.lower, str.upper, str])(word)
        + chance.choice([" ", " ", ", ", ". "] if word.isalpha() else [" "])
        for word in bare
    )
    check(score_one(reference, output, language), "harmless")


@given(languages, st.randoms(use_true_random=False))
def test_an_edited_output_may_put_statements_in_any_order(language, chance):
    statements = [right for right, _ in STATEMENTS[language]]
    output = "\n".join(chance.sample(statements, len(statements)))
    check(score_one(" ".join(statements), output, language, form="edited"), "permitted")
