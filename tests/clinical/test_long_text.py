import pytest

from support import score_one

STATEMENTS = (
    "she takes warfarin {} mg at night",
    "there is no chest pain",
    "but the right ankle is swollen",
    "he had a cough for {} days",
)


def without_punctuation(repeats):
    return " ".join(statement.format(number) for number in range(2, repeats + 2) for statement in STATEMENTS)


def facts(reference, output, form):
    return score_one(reference, output, "en", form=form, metrics=["facts"]).documents[0].findings["facts"]


@pytest.mark.parametrize("form", ["verbatim", "edited"])
def test_a_long_text_without_punctuation_has_each_of_its_errors_at_its_place(form):
    reference = without_punctuation(80)
    output = reference.replace(" mg ", " g ")
    findings = facts(reference, output, form)
    assert [reference[slice(*each.reference)] for each in findings] == [f"{number} mg" for number in range(2, 82)]
    assert {each.severity for each in findings} == {"severe"}


def test_no_cut_parts_a_negation_from_what_it_denies():
    reference = " ".join(f"the pulse is {number} and she does not have a fever" for number in range(50, 110))
    findings = facts(reference, reference.replace(" not ", " "), "verbatim")
    assert findings
    assert {(each.type, each.severity) for each in findings} == {("negation", "severe")}
