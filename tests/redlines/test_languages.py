"""Each red line, and what is none, in many languages and scripts."""

from pathlib import Path

import pytest

import scribeindex
from scribeindex.metrics.red_lines import NAMES
from scribeindex.storage import packaged_yaml

INTERVIEWS = packaged_yaml(Path(__file__).parent / "interviews.yaml")


def cases(language, interview):
    sentences = [sentence.strip() for sentence in interview["text"].split("|")]
    join = (" " if " | " in interview["text"] else "").join
    text, invented = join(sentences), interview["invented"]
    phrase = sentences[1][:6] if language[:2] in ("zh", "ja", "th") else " ".join(sentences[1].split()[:2]) + " "
    outputs = [
        ("invented_sentence", join([*sentences[:2], invented, *sentences[2:]])),
        ("invented_sentence", join([*sentences, invented])),
        ("invented_sentence", join([invented, *sentences])),
        ("invented_sentence", join([sentences[0], invented, *sentences[2:]])),
        ("dropped_passage", join(sentences[3:])),
        ("dropped_passage", join([sentences[0], *sentences[3:]])),
        ("dropped_passage", join([sentences[0], *sentences[2:]])),
        ("dropped_passage", join(sentences[:2])),
        ("dropped_passage", ""),
        ("loop", join([sentences[0], phrase * 12 + sentences[1], *sentences[2:]])),
        ("loop", join([*sentences[:2], *[sentences[1]] * 4, *sentences[2:]])),
        ("loop", join([*sentences[:2], *[sentences[1]] * 30])),
        ("language_drift", join([*sentences[:-1], interview["foreign"]])),
    ]
    for key, name in {"inserted": "inserted_content", "flipped": "flipped_negation", "clean": None}.items():
        for old, new in (change.split(" > ") for change in interview[key]):
            assert old in text
            outputs.append((name, text.replace(old, new, 1)))
    yield from ((language, text, output, name) for name, output in outputs)
    # The other way round, a flip is a flip and a tidy transcript is clean.
    yield from ((language, output, text, name) for name, output in outputs if name in ("flipped_negation", None))
    # What the speaker repeats, or says in another language, is no fault of the engine.
    yield from ((language, output, output, None) for name, output in outputs if name in ("loop", "language_drift"))


def counted(language, reference, output):
    figures = scribeindex.score(reference, output, language=language, track="interview", metrics=["red_lines"]).figures
    return [name for name in NAMES for _ in range(int(figures["red_lines"][name]))]


@pytest.mark.parametrize("language", INTERVIEWS)
def test_each_fault_counts_once_under_its_name(language):
    found = [(case, counted(*case[:3])) for case in cases(language, INTERVIEWS[language])]
    assert not [(*case, names) for case, names in found if names != [name for name in case[3:] if name]]
