import csv
import json
import re
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import scribeindex
from scribeindex.api import Job
from scribeindex.corpus.protocol import read_protocol
from scribeindex.corpus.reference import read_references
from scribeindex.formats.folders import read_documents
from scribeindex.metrics.analysis import Analysis
from support import check, registry, score_one

DATA = Path(__file__).parents[2] / "data"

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
forms = st.sampled_from(["verbatim", "edited"])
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
marks = st.text(" \n\t.,;:!?-–/()[]{}%<>=+*#'\"°µ½²0123456789", max_size=20)
scraps = st.lists(st.sampled_from(WORDS) | marks | st.text(max_size=4), max_size=12).map(" ".join)
any_texts = jumbles | scraps | marks | st.text(max_size=60)
with (Path(__file__).parent / "meaning.tsv").open(encoding="utf-8", newline="") as file:
    CASES = [
        (row["reference"].replace("\\n", "\n"), row["output"].replace("\\n", "\n"), row["language"])
        for row in csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE)
    ]


@st.composite
def with_one_word_changed(draw):
    """A dictated sentence with one word lost, added, or replaced by a word of another sentence."""
    reference, _, language = draw(st.sampled_from(CASES))
    words = reference.split(" ")
    others = draw(st.sampled_from([case for case in CASES if case[2] == language]))[0].split()
    at, other = draw(st.integers(0, len(words) - 1)), draw(st.sampled_from(others)).strip(".,:;")
    words[at : at + 1] = draw(st.sampled_from([[], [other], [other, words[at]]]))
    return reference, " ".join(words), language


pairs = st.sampled_from(CASES) | with_one_word_changed() | st.tuples(jumbles, jumbles, languages)


@given(any_texts, languages, settings_of_tracks)
@settings(max_examples=300)
def test_a_text_against_itself_has_no_finding(text, language, setting):
    report = scribeindex.score(text, text, language=language, track=setting[0], form=setting[1])
    check(report, "harmless no-rates facts.undecided=0 severity.relevant=0 severity.editorial=0")
    assert not report.documents[0].findings["facts"]


@given(any_texts, any_texts, languages, settings_of_tracks)
@settings(max_examples=500)
def test_any_pair_can_be_scored_and_its_findings_match_its_counters(reference, output, language, setting):
    report = scribeindex.score(reference, output, language=language, track=setting[0], form=setting[1])
    findings = report.documents[0].findings
    assert report.severity.severe == sum(finding.severity == "severe" for finding in findings["facts"])
    assert report.severity.affected_outputs == (report.severity.severe > 0)
    assert report.facts.undecided == sum(finding.undecided for finding in findings["facts"])
    assert any(not finding.undecided for finding in findings["facts"]) == (report.facts.fp + report.facts.fn > 0)
    for finding in findings["facts"]:
        assert finding.rule and finding.message and finding.translations["de"]
    for finding in (finding for found in findings.values() for finding in found):
        assert 0 <= finding.reference[0] <= finding.reference[1] <= len(reference)
        assert 0 <= finding.output[0] <= finding.output[1] <= len(output)


@given(languages, forms, st.randoms(use_true_random=False))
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


@given(pairs, forms)
@settings(max_examples=400)
def test_every_changed_word_has_one_outcome(pair, form):
    analysis = Analysis(score_one(*pair, form=form, metrics=["facts"]).documents[0].pair)
    equivalences = read_protocol(None).equivalences
    allowed = {"error", *equivalences.both_forms, *(("undecided", *equivalences.edited) if form == "edited" else ())}
    said, heard = analysis.ledger.outcomes
    changes = analysis.alignment.changes
    assert set(said) == {at for each in changes for at in range(each.start, each.stop)}
    assert set(heard) == {at for each in changes for at in range(each.output_start, each.output_stop)}
    assert {*said.values(), *heard.values()} <= allowed


@given(with_one_word_changed())
@settings(max_examples=300)
def test_a_local_change_that_is_severe_as_verbatim_is_severe_as_edited(pair):
    if score_one(*pair, form="verbatim", metrics=["severity"]).severity.severe:
        check(score_one(*pair, form="edited", metrics=["facts", "severity"]), "severe")


@given(pairs)
@settings(max_examples=200)
def test_both_forms_have_the_same_reference_facts(pair):
    def denominators(form):
        report = score_one(*pair, form=form)
        doubted = sum(each.error.fn for each in Analysis(report.documents[0].pair).undecided)
        # Those for negation and person also count the facts to which only the output gives a denial or a relative.
        totals = [report.figures["error_rates"][name]["total"] for name in ("terms", "medication", "time")]
        return report.facts.tp + report.facts.fn + doubted, totals

    assert denominators("verbatim") == denominators("edited")


@pytest.mark.parametrize("corpus", ["dictation-de", "nursing-de", "dictation-en", "nursing-en"])
def test_calling_an_engines_outputs_edited_moves_f1_by_at_most_a_point(corpus):
    references = read_references(read_documents(DATA / corpus / "references", registry(), print), None)
    paths = (DATA / corpus / "runs" / "faster-whisper-base" / "outputs" / f"{each.id}.1.json" for each in references)
    outputs = [json.loads(path.read_bytes())["text"] for path in paths]
    verbatim, edited = (
        Job(references, registry(), form=form, metrics=["facts"]).score(outputs).facts.f1
        for form in ("verbatim", "edited")
    )
    assert edited == pytest.approx(verbatim, abs=0.01)
