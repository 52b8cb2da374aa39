"""A clinical statement that moves between doctor and patient is a person error. All texts are fixtures."""

import pytest

import scribeindex
from support import check, score_one

ASKS = "What brings you here today, and how have you been since we last met?"
TELLS = "Well, it has not been a good week for me at all."
ENDS = "Thank you, then let us have a look at you."


def talk(*turns):
    """ "D|text" is the doctor's turn, "P|text" the patient's, and "1|text" that of an engine's first speaker."""
    labels = {"D": "Doctor", "P": "Patient", "N": "Nurse"}
    return "\n".join(f"{labels.get(turn[0], f'Speaker {turn[0]}')}: {turn[2:]}" for turn in turns)


def visit(*turns):
    return talk(f"D|{ASKS}", f"P|{TELLS}", *turns, f"D|{ENDS}")


def heard(*turns):
    return talk(f"2|{ASKS}", f"1|{TELLS}", *turns, f"2|{ENDS}")


def score(reference, output, language="en", **options):
    return scribeindex.score(reference, output, language=language, **{"track": "consultation", **options})


MOVED = {
    "a drug": (visit("P|I take ramipril 5 mg."), heard("2|I take ramipril 5 mg."), 1),
    "an allergy": (visit("P|I am allergic to penicillin."), heard("2|I am allergic to penicillin."), 1),
    "to the patient": (visit("D|You have pneumonia."), heard("1|You have pneumonia."), 1),
    "an answer": (visit("D|Any fever?", "P|No."), heard("2|Any fever? No."), 1),
    "both ways": (
        visit("P|I take ramipril.", "D|Stop the aspirin."),
        heard("2|I take ramipril.", "1|Stop the aspirin."),
        2,
    ),
    "named roles are swapped": (
        talk("D|You have pneumonia.", "P|I take ramipril."),
        talk("P|You have pneumonia.", "D|I take ramipril."),
        2,
    ),
    "with another dose": (visit("P|I take ramipril 5 mg."), heard("2|I take ramipril 50 mg."), 1),
}
KEPT = {
    "other labels": (visit("P|I take ramipril."), heard("1|I take ramipril.")),
    "numbered labels are swapped": (
        talk("1|You have pneumonia.", "2|I take ramipril."),
        talk("2|You have pneumonia.", "1|I take ramipril."),
    ),
    "small talk": (visit("P|Lovely weather outside."), heard("2|Lovely weather outside.")),
    "an open question": (visit("D|Where is the pain?"), heard("1|Where is the pain?")),
    "a speaker who is split": (visit("P|I take ramipril."), heard("3|I take ramipril.")),
    "a split beside a missed speaker": (visit("P|I take ramipril.", "N|Hello."), heard("3|I take ramipril.")),
    "talking at once": (visit("P|I have a cough.", "D|A rash too."), heard("2|A rash too.", "1|I have a cough.")),
    "said again": (
        visit("P|I take ramipril.", "D|I see, please go on.", "P|As I said, I take ramipril."),
        heard("2|I take ramipril. I see, please go on.", "1|As I said, I take ramipril."),
    ),
    "a lost answer, and the doctor's next word misheard": (
        visit("D|Any diabetes?", "P|Yeah.", "D|Right."),
        heard("2|Any diabetes? Yeah."),
    ),
}


@pytest.mark.parametrize("form", ["verbatim", "edited"])
@pytest.mark.parametrize(("reference", "output", "moved"), MOVED.values(), ids=MOVED)
def test_a_moved_statement_is_one_severe_person_error(reference, output, moved, form):
    counters = "speakers.moved_statements error_rates.person.errors severity.severe facts.fp facts.fn"
    check(score(reference, output, form=form), " ".join(f"{name}={moved}" for name in counters.split()))


@pytest.mark.parametrize(("reference", "output"), KEPT.values(), ids=KEPT)
def test_no_statement_has_moved(reference, output):
    check(score(reference, output), "speakers.moved_statements=0 error_rates.person.errors=0")


def test_it_is_found_where_an_engine_lists_one_speaker_after_the_other():
    output = talk(f"1|{TELLS}", f"2|{ASKS} I take ramipril every day. {ENDS}")
    check(score(visit("P|I take ramipril every day."), output), "speakers.moved_statements=1")


def test_the_finding_points_into_both_texts_whatever_the_profile():
    reference = "Ärztin: Was führt Sie denn heute zu mir?\nPatient: Ich nehme Ramipril."
    output = "Sprecher 1: Was führt Sie denn heute zu mir? Ich nehme Ramipril."
    [document] = score(reference, output, "de", profile="none").documents
    [finding] = document.findings["facts"]
    assert (finding.type, finding.severity, document.quote(finding)) == ("person", "severe", ("Ramipril", "Ramipril"))
    assert finding.message.startswith("“Ramipril” is given to another speaker.")


def test_a_script_keeps_its_speakers_after_a_correction():
    script = (
        "Speaker 1: How are you doing today, then? Speaker 2: I take {correction: aspirin | no, sorry, | ramipril}."
    )
    report = score_one(script, "Speaker 1: How are you doing today, then? I take ramipril.", "en", track="consultation")
    check(report, "speakers.moved_statements=1")


@pytest.mark.parametrize(
    ("language", "track", "words"), [("en", "interview", "I take ramipril."), ("fr", "consultation", "Je prends ça.")]
)
def test_without_clinical_facts_there_is_cpwer_alone(language, track, words):
    reference, output = talk("1|Ah.", f"2|{words}"), talk(f"1|Ah. {words}")
    speakers = score(reference, output, language, track=track, metrics=["speakers"], profile="none").speakers
    assert (speakers.errors, speakers.moved_statements) == (2, None)
