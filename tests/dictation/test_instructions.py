"""Every row of the protocol's table for instructions, and every rule under it, in German and in English."""
# ruff: noqa: E501

from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from scribeindex.api import Job
from scribeindex.corpus.reference import read_references
from scribeindex.formats.folders import read_documents
from support import check, registry, score_one

PHRASES = {
    "de": {
        "A": "Kein Fieber.", "B": "Husten seit drei Tagen.", "PARA": "neuer Absatz", "MISHEARD": "neue Absatz", "HALF": "Absatz",
        "STOP": "Punkt", "DRUG": "Torasemid", "GARBLED": "Tore Samt", "WHEN": "morgens.", "CUE": "nein, Entschuldigung,",
        "CHANGE": "Beim Torasemid bitte auf 20 mg ändern.", "ALLERGY": "Allergien: Latex", "ADDED": "Codein",
        "ADD": "Zu den Allergien noch Codein dazu.", "MOVE": "Den letzten Satz bitte ganz nach oben.", "DELETE": "streich das",
        "FAMILY": "Die Mutter hatte vor zwei Jahren keine Thrombose.", "NOTE": "Bitte die Angabe zur Familie ergänzen.",
    },
    "en": {
        "A": "No fever.", "B": "Cough for three days.", "PARA": "new paragraph", "MISHEARD": "knew paragraphs", "HALF": "paragraph",
        "STOP": "period", "DRUG": "Torsemide", "GARBLED": "Tour Sam", "WHEN": "in the morning.", "CUE": "no, sorry,",
        "CHANGE": "Please change the torsemide to 20 mg.", "ALLERGY": "Allergies: latex", "ADDED": "codeine",
        "ADD": "Also add codeine to the allergies.", "MOVE": "Put that last sentence at the very top.", "DELETE": "scratch that",
        "FAMILY": "Her mother had no thrombosis two years ago.", "NOTE": "Please add the note on the family.",
    },
}  # fmt: skip
COMMAND = "A {command: PARA} B"
CORRECTION = "DRUG {correction: 5 mg | CUE | 20 mg} WHEN A"
CHANGE = "DRUG {#d: 5 mg} WHEN A B {change #d: CHANGE | 20 mg}"
ADD = "ALLERGY{#a}. A B {add #a: ADD | , ADDED}"
MOVE = "{#top}DRUG 5 mg WHEN A {#last: B} {move #last #top: MOVE}"
DELETE = "A {delete: B | DELETE} DRUG 5 mg WHEN"
UNSEEN = "severity.severe=0 no-rates"

CASES = {
    "command carried out": (COMMAND, "A\n\nB", "instructions.commands.done=1 rework.sites=0 words.errors=0"),
    "command word left in": (COMMAND, "A PARA B", "instructions.commands.done=0 rework.sites=1 words.insertions=2 harmless"),
    "command swallowed": (COMMAND, "A B", "instructions.commands.done=0 rework.sites=1 words.errors=0 harmless"),
    "command misheard": (COMMAND, "A MISHEARD B", "instructions.commands.done=0 rework.sites=1 harmless severity.editorial=0"),
    "command written out and carried out": (COMMAND, "A PARA\n\nB", "instructions.commands.done=0 rework.sites=1 rework.parts.layout=0"),
    "half of its words left": (COMMAND, "A\n\nHALF B", "instructions.commands.done=0 rework.sites=1 harmless"),
    "half of its effect": (COMMAND, "A\nB", "instructions.commands.done=0 rework.sites=1"),
    "one of two commands": ("DRUG 5 mg {command: STOP} {command: PARA} B", "DRUG 5 mg. PARA B", "instructions.commands.done=1 rework.sites=1"),
    "punctuation written out and set": ("DRUG 5 mg {command: STOP} B", "DRUG 5 mg, STOP. B", "instructions.commands.done=0 words.insertions=1 harmless"),
    "deletion carried out": (DELETE, "A DRUG 5 mg WHEN", "instructions.commands.done=1 rework.sites=0 harmless"),
    "deletion written out": (DELETE, "A B DELETE DRUG 5 mg WHEN", "instructions.commands.done=0 rework.sites=1 harmless"),
    "deletion swallowed": (DELETE, "A B DRUG 5 mg WHEN", "instructions.commands.done=0 rework.sites=1 facts.fp=1 facts.fn=0"),
    "correction carried out": (CORRECTION, "DRUG 20 mg WHEN A", "instructions.self_corrections.done=1 rework.sites=0 harmless"),
    "discarded value beside": (CORRECTION, "DRUG 5 mg CUE 20 mg WHEN A", f"instructions.self_corrections.done=0 facts.fp=1 facts.fn=0 rework.sites=1 {UNSEEN}"),
    "both values, no cue": (CORRECTION, "DRUG 5 mg 20 mg WHEN A", f"instructions.self_corrections.done=0 facts.fp=1 facts.fn=0 {UNSEEN}"),
    "discarded value in place": (CORRECTION, "DRUG 5 mg WHEN A", "instructions.self_corrections.done=0 wrong severity.severe=1 rework.sites=1"),
    "final value misheard": (CORRECTION, "DRUG 70 mg WHEN A", "instructions.self_corrections.done=1 wrong severity.severe=1 rework.sites=1"),
    "change carried out": (CHANGE, "DRUG 20 mg WHEN A B", "instructions.edits.done=1 rework.sites=0 harmless"),
    "change skipped": (CHANGE, "DRUG 5 mg WHEN A B", "instructions.edits.done=0 wrong severity.severe=1 error_rates.medication.errors=1 error_rates.terms.errors=0 rework.sites=1 rework.parts.searching>=1"),
    "change written out": (CHANGE, "DRUG 5 mg WHEN A B CHANGE", f"instructions.edits.done=0 facts.fp=1 facts.fn=0 rework.sites=2 rework.parts.searching=0 {UNSEEN}"),
    "change carried out and written out": (CHANGE, "DRUG 20 mg WHEN A B CHANGE", "instructions.edits.done=0 rework.sites=1 harmless"),
    "addition carried out": (ADD, "ALLERGY, ADDED. A B", "instructions.edits.done=1 rework.sites=0 harmless"),
    "addition skipped": (ADD, "ALLERGY. A B", "instructions.edits.done=0 facts.fp=0 facts.fn=1 severity.severe=1 error_rates.terms.errors=0 rework.sites=1 rework.parts.searching>=1"),
    "addition written out": (ADD, "ALLERGY. A B ADD", "instructions.edits.done=0 rework.sites=2 harmless no-rates"),
    "move carried out": (MOVE, "B DRUG 5 mg WHEN A", "instructions.edits.done=1 rework.sites=0 harmless"),
    "move skipped": (MOVE, "DRUG 5 mg WHEN A B", "instructions.edits.done=0 rework.sites=1 rework.parts.typing=0 harmless"),
    "move written out": (MOVE, "DRUG 5 mg WHEN A B MOVE", "instructions.edits.done=0 rework.sites=1 rework.parts.typing=0 harmless"),
    "rule 1: its words state nothing": ("{#a}A B {add #a: ADD FAMILY | DRUG 5 mg.}", "DRUG 5 mg. A B ADD FAMILY", "harmless rework.sites=1"),
    "rule 2: a lost value counts once": (CHANGE, "A B", "facts.fp=0 facts.fn=1 severity.severe=1 error_rates.medication.errors=1 rework.sites=1 rework.parts.searching=0"),
    "rule 2: a garbled drug counts once": (CHANGE, "GARBLED 5 mg WHEN A B", "facts.fn=1 severity.severe=1 error_rates.medication.errors=1"),
    "rule 3: each rate of the fact": ("A{#a} B {add #a: NOTE | FAMILY}", "A B", "facts.fn=1 error_rates.negation.errors=1 error_rates.time.errors=1 error_rates.person.errors=1 error_rates.medication.errors=0 error_rates.terms.errors=0"),
    "nothing delivered": (COMMAND + " " + CORRECTION, "", "instructions.commands.done=0 instructions.self_corrections.done=0 facts.fp=0"),
}  # fmt: skip


def in_language(text, language):
    for name in sorted(PHRASES[language], key=len, reverse=True):
        text = text.replace(name, f"\0{name.lower()}\0")
    return "".join(
        PHRASES[language][part.upper()] if index % 2 else part for index, part in enumerate(text.split("\0"))
    )


@pytest.mark.parametrize("form", ["verbatim", "edited"])
@pytest.mark.parametrize("language", ["de", "en"])
@pytest.mark.parametrize("name", CASES)
def test_each_consequence_counts_once(name, language, form):
    script, output, expected = CASES[name]
    check(score_one(in_language(script, language), in_language(output, language), language, form=form), expected)


@pytest.mark.parametrize("language", ["de", "en"])
def test_a_value_misheard_inside_an_instruction_is_a_recognition_error(language):
    output = in_language("DRUG 5 mg WHEN A B CHANGE", language).replace("20", "200")
    check(score_one(in_language(CHANGE, language), output, language), "facts.fn=1 severity.severe=1")


@pytest.mark.parametrize("language", ["de", "en"])
def test_an_edited_output_may_carry_an_instruction_out_in_another_order(language):
    output = in_language("B\nA\n- DRUG 0,02 g WHEN" if language == "de" else "B\nA\n- DRUG 0.02 g WHEN", language)
    check(
        score_one(in_language(CHANGE, language), output, language, form="edited"), "instructions.edits.done=1 permitted"
    )


@given(
    st.sampled_from(["de", "en"]),
    st.sampled_from(["verbatim", "edited"]),
    st.permutations([COMMAND, CORRECTION, CHANGE, ADD, MOVE, DELETE]),
    st.integers(1, 6),
)
def test_the_target_needs_no_rework(language, form, scripts, count):
    script = in_language(" ".join(scripts[:count]), language)
    target = score_one(script, "", language).documents[0].pair.reference.texts.target
    report = score_one(script, target, language, form=form)
    check(report, "harmless rework.sites=0 formatted.errors=0")
    assert all(group.done == group.total for group in report.instructions)


@pytest.mark.parametrize("form", ["verbatim", "edited"])
@pytest.mark.parametrize("corpus", ["dictation-de", "dictation-en", "nursing-de", "nursing-en"])
def test_the_open_corpora_against_their_own_texts(corpus, form):
    folder = Path(__file__).parents[2] / "data" / corpus / "references"
    references = read_references(read_documents(folder, registry(), print), None)
    job = Job(references, registry(), form=form)
    for document in job.score([reference.texts.target for reference in references]).documents:
        assert (document.id, document.findings["instructions"], document.findings["rework"]) == (document.id, [], [])
    # Every word as it was spoken: nothing is carried out, and review can see all of it.
    for document in job.score([reference.texts.spoken for reference in references]).documents:
        assert (document.id, document.facts.fn, document.severity.severe) == (document.id, 0, 0)
        assert (document.id, [group.done for group in document.instructions]) == (document.id, [0, 0, 0])


def test_legal_dictation_counts_words_against_the_target_and_refuses_edited_output():
    script = "Die Frist endet am {correction: Montag | nein | Freitag} {command: Punkt}"
    check(
        score_one(script, "Die Frist endet am Freitag.", "de", track="legal-dictation"),
        "words.errors=0 words.reference=5",
    )
    with pytest.raises(ValueError, match="does not take an AI-edited output"):
        score_one(script, "", "de", track="general-dictation", form="edited")


@pytest.mark.parametrize(
    "script",
    [
        "Husten {correction: seit drei Tagen | nein | seit vier Wochen} {command: Punkt}",
        "Ramipril {#a: 5 mg morgens} {command: Punkt} {change #a: Ramipril bitte ändern. | 10 mg morgens}",
        "Husten {correction: seit drei Tagen | nein | seit vier Wochen}. {delete: Kein Fieber. | streich das}",
    ],
)
def test_a_command_after_a_long_corrected_value_is_carried_out(script):
    target = score_one(script, "", "de").documents[0].pair.reference.texts.target
    check(score_one(script, target, "de"), "harmless rework.sites=0 instructions.commands.done=1")
    check(score_one(script, "", "de"), "instructions.commands.done=0")
