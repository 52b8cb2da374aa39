import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from scribeindex import InputError
from scribeindex.corpus.script import read_script
from support import cli, write


def test_one_script_gives_three_texts():
    texts = read_script(
        """{#top}Befund {command: Doppelpunkt} Ekzem{#more} {command: Punkt} {command: neuer Absatz}
        An diesem Punkt {correction: links | nein, | rechts} {#dose: 5 mg}. {#last: Kein Juckreiz.}
        {delete: Blass. | streich das} {change #dose: Nimm 10 mg. | 10 mg} {add #more: Und Akne. | , Akne}
        {move #last #top: Juckreiz nach oben.}""",
        "de",
    )
    tail = "An diesem Punkt links nein, rechts 5 mg. Kein Juckreiz. Blass. {}Nimm 10 mg. Und Akne. Juckreiz nach oben."
    assert texts.spoken == "Befund Doppelpunkt Ekzem Punkt neuer Absatz " + tail.format("streich das ")
    assert texts.transcript == "Befund Ekzem " + tail.format("")
    assert texts.target == "Kein Juckreiz. Befund: Ekzem, Akne.\n\nAn diesem Punkt rechts 10 mg."


def test_only_the_script_says_what_is_a_command():
    texts = read_script(
        "The colon is clear {command: Period} Her period {command: open bracket} late {command: close bracket} \\{x\\}",
        "en",
    )
    assert texts.target == "The colon is clear. Her period (late) {x}"


@pytest.mark.parametrize(
    ("line", "hint"),
    [
        ("{command: neuer Absaz}", "did you mean 'neuer absatz'"),
        ("{comand: Punkt}", "did you mean 'command'"),
        ("{correction: a | b}", "{correction: discarded | cue | final}"),
        ("{#dose: a} {change #dosis: b | c}", "did you mean '#dose'"),
        ("{#a} {change #a: b | c}", "needs #a to be a passage"),
        ("{#a} {#a}", "names two things"),
        ("{#a: x {#b}} {move #a #b: y}", "is inside text that is moved"),
        ("{command: Punkt", "never closed"),
        ("oops}", "closes no mark"),
        ("{add #a: | x}{#a}", "is empty"),
    ],
)
def test_a_mistake_is_reported_with_its_line_and_a_hint(tmp_path, line, hint):
    write(tmp_path, {"a.yaml": f"language: de\nscript: |\n  Erste Zeile.\n  Zweite {line}\n", "a.txt": ""})
    message = cli("score", tmp_path / "a.yaml", tmp_path / "a.txt", status=2).stderr
    assert "a.yaml:4: " in message
    assert hint in message


@given(
    st.lists(
        st.sampled_from(
            [
                *"{}|:#\\ \n",
                "{#a}",
                "{#a:",
                "{#b: x}",
                "{command:",
                "Punkt",
                "{move #b #a:",
                "{change #a:",
                "{add #a:",
                "{correction:",
                "{delete:",
                "w",
            ]
        )
    ).map("".join)
)
@settings(max_examples=500)
def test_any_text_is_a_script_or_a_clear_mistake(script):
    try:
        texts = read_script(script, "de")
    except InputError as error:
        assert all(problem.line for problem in error.problems)
    else:
        assert all(each.words[1] <= len(texts.spoken) for each in texts.instructions)
