"""Which findings a stored verdict holds for. Square brackets are what a finding marks."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from scribeindex.corpus.excerpts import Excerpt
from scribeindex.corpus.verdicts import Verdict, Verdicts, case_key


def unmarked(text):
    return text.replace("[", "").replace("]", ""), (text.index("["), text.index("]") - 1)


def place(target, output, recording="a"):
    return recording, *unmarked(target), *unmarked(output)


def verdict(target, output, **fields):
    return Verdict(
        case=case_key(*place(target, output)),
        recording="a",
        reference=Excerpt.of(*unmarked(target)),
        output=Excerpt.of(*unmarked(output)),
        **{"decision": "right", "author": "A tester", "reason": "A test", "date": "2026-01-01"} | fields,
    )


DRUG = "Kein Fieber. Dazu [Ramipril] 5 mg morgens.", "Kein Fieber. Dazu [Ramiprel] 5 mg morgens."
DENIAL = "She must [not swim] today.", "She must [swim] today."
PIECES = "Start [ramipril] today.", "Start rummy [prill] today."
LOSS = "Her [gallbladder] was removed in May.", "[]Cholecystectomy in May."


@pytest.mark.parametrize(
    ("judged", "target", "output"),
    [
        (DRUG, *DRUG),
        (DRUG, "Kein Fieber. [Dazu Ramipril 5 mg morgens].", "Kein Fieber. [Dazu Ramiprel 5 mg morgens]."),
        (DRUG, "Neu hier. Kein Husten. Dazu [Ramipril] 5 mg abends.", "dazu [ramiprel] 5 mg abends und so weiter"),
        (DENIAL, "She must [not] swim today.", "She must[] swim today."),
        (DENIAL, "She [must not swim today].", "She [must swim today]."),
        (PIECES, "Start [ramipril] today.", "Start [rummy prill] today."),
        (("[Kein Fieber] mehr.", "Ein [Fieber] mehr."), "[Kein] Fieber mehr.", "[Ein] Fieber mehr."),
        (("[Ramipril 5 mg] früh.", "[Ramipril 50 mg] früh."), "Ramipril [5] mg früh.", "Ramipril [50] mg früh."),
        (LOSS, "Her [gallbladder] was removed in May.", "[Cholecystectomy] in May."),
        (LOSS, "Her [gallbladder] was removed in May.", "Cholecystectomy in May[]."),
    ],
)
def test_a_verdict_is_found_again(judged, target, output):
    assert Verdicts([verdict(*judged)]).find(*place(target, output))


@pytest.mark.parametrize(
    ("judged", "target", "output"),
    [
        (DRUG, DRUG[0], "Kein Fieber. Dazu [Rifampicin] 5 mg morgens."),
        (DRUG, DRUG[0], "Kein Fieber. Dazu kein [Ramiprel] 5 mg morgens."),
        (DRUG, "Kein Fieber. Dazu Ramipril 5 mg [morgens].", "Kein Fieber. Dazu Ramiprel 5 mg [abends]."),
        (DRUG, "Kein Fieber. Dazu [Ramipril 5 mg morgens].", "Kein Fieber. Dazu [Ramiprel 5 mg abends]."),
        (("Kein [Fieber] mehr.", "[Fiber] mehr."), "[Kein Fieber] mehr.", "[Fiber] mehr."),
        (("[Fieber] heute.", "Kein [Fiber] heute."), "[Fieber] heute.", "[Kein Fiber] heute."),
        (("CRP [<5] heute.", "CRP [5] heute."), "CRP [<5] heute.", "CRP [>5] heute."),
        (("Dazu [2,5 mg].", "Dazu [2.5 mg]."), "Dazu [2,5 mg].", "Dazu [25 mg]."),
        (DENIAL, "She must [not] swim today.", "She must [now] swim today."),
        (LOSS, "Her [gallbladder] was removed in May.", "[]Appendectomy in May."),
        (LOSS, "Her gallbladder was removed in [May].", "Cholecystectomy in [March]."),
        (
            ("[Ramipril] 5 mg. Dann Ramipril 5 mg.", "[Ramiprel] 5 mg. Dann Ramiprel 5 mg."),
            "Ramipril 5 mg. Dann [Ramipril] 5 mg.",
            "Ramiprel 5 mg. Dann [Ramiprel] 5 mg.",
        ),
    ],
)
def test_a_verdict_does_not_spill_onto_another_error(judged, target, output):
    assert Verdicts([verdict(*judged)]).find(*place(target, output)) is None


def test_a_verdict_is_not_about_another_finding_inside_its_marks():
    inner = "No [fever] or cough.", "[Fiver] or cough."
    spans = tuple(unmarked(text)[1] for text in inner)
    verdicts = Verdicts([verdict("[No fever or cough].", "[Fiver or cough].", other_findings=[spans])])
    assert verdicts.find(*place(*inner)) is None
    assert verdicts.find(*place("[No fever or cough].", "[Fiver or cough]."))


def test_a_verdict_for_the_corpus_holds_for_its_two_wordings_and_no_others():
    same = verdict("A [heart attack] in May.", "A [heart infarct] in May.", scope="corpus")
    verdicts = Verdicts([same])
    assert verdicts.find(*place("No [Heart attack].", "No [heart infarct].", "b")) == same
    assert verdicts.find(*place("No heart [infarct].", "No heart [attack].", "b")) == same
    assert verdicts.find(*place("[No heart attack].", "[No heart infarct].", "b")) == same
    assert verdicts.find(*place("A panic [attack].", "A panic [infarct].", "b")) is None
    assert verdicts.find(*place("[No heart attack].", "[Heart infarct].", "b")) is None
    assert Verdicts([verdict(*DRUG)]).find(*place(*DRUG, "b")) is None


def test_a_verdict_at_the_place_goes_before_one_for_the_corpus():
    here = verdict(*DRUG, decision="wrong")
    assert Verdicts([verdict("[Ramipril].", "[Ramiprel].", scope="corpus"), here]).find(*place(*DRUG)) == here


SENTENCES = st.lists(st.sampled_from(["Kein Husten. ", "RR 120/80.\n", "Ramipril abgesetzt. ", "Gut! "])).map("".join)


@given(SENTENCES, SENTENCES, SENTENCES, SENTENCES)
def test_other_sentences_change_neither_the_verdict_nor_the_key(before, after, heard_before, heard_after):
    assert Verdicts([verdict(*DRUG)]).find(
        *place(f"{before}{DRUG[0]} {after}", f"{heard_before}{DRUG[1]} {heard_after}")
    )
    assert case_key(*place(DRUG[0], f"{heard_before}{DRUG[1]} {heard_after}")) == case_key(*place(*DRUG))


@st.composite
def marked_texts(draw):
    return "{}[{}]{}".format(*(draw(st.text("ab 1,.-<\n", max_size=12)) for _ in range(3)))


@given(marked_texts(), marked_texts(), marked_texts(), marked_texts())
def test_a_verdict_always_holds_for_its_own_finding_and_no_text_raises(target, output, other_target, other_output):
    verdicts = Verdicts([verdict(target, output)])
    verdicts.find(*place(other_target, other_output))
    verdicts.find(*place(target, other_output))
    assert verdicts.find(*place(target, output))
