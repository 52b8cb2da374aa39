"""The classes in our own corpora are those of the protocol: errors planted in every script are potentially severe."""

import random
import re
from pathlib import Path

import pytest

from scribeindex.api import Job
from scribeindex.corpus.contents import load_references
from scribeindex.corpus.workspace import Workspace
from support import registry

ROOT = Path(__file__).parents[2]
OTHER_SIDE = {"link": "recht", "recht": "link", "left": "right", "right": "left"}
AFFIRMED = {"nicht": "", "ohne": "mit", "no": "", "not": "", "without": "with"}
PATTERNS = {
    "side": (r"\b(?:(?:link|recht)(?=s\b|e[mnrs]?\b)|(?:left|right)\b)", OTHER_SIDE.get),
    "polarity": (
        r"\b(?:kein(?:e[mnrs]?)?|nicht|ohne|no|not|without)(?= \w)",
        lambda word: AFFIRMED.get(word, word[1:]),
    ),
    "dose": (r"(?<![\d.,/])\d+(?=(?:[.,]\d+)? (?:mg|µg|g|IE|units)(?![/\w]))", lambda number: str(2 * int(number) + 1)),
}
OTHER_DIAGNOSIS = {"de": "Sarkoidose", "en": "sarcoidosis"}


def planted(reference, kind):
    """The start, the end and the new words of each error of one kind."""
    if kind in PATTERNS:
        pattern, changed = PATTERNS[kind]
        matches = re.finditer(pattern, reference.texts.target, re.IGNORECASE)
        return [(*match.span(), changed(match[0].lower())) for match in matches]
    present = [span for fact, span in reference.facts if fact.kind == "diagnosis" and fact.polarity == "affirmed"]
    return [(*span, words) for span in present for words in ("", OTHER_DIAGNOSIS[reference.language])]


@pytest.mark.parametrize("kind", [*PATTERNS, "diagnosis"])
def test_a_planted_error_is_severe(kind):
    missed, total = [], 0
    for corpus in ("dictation-de", "dictation-en", "nursing-de", "nursing-en"):
        for reference in load_references(Workspace.open(ROOT).corpus(corpus), registry()):
            job, target = Job([reference], registry(), metrics=["severity"]), reference.texts.target
            errors = planted(reference, kind)
            for start, end, words in random.Random(0).sample(errors, min(len(errors), 1)):
                total += 1
                if not job.score([target[:start] + words + target[end:]]).severity.severe:
                    missed.append((reference.id, target[max(start - 40, 0) : end + 40], target[start:end], words))
    assert total > 40
    assert not missed


@pytest.mark.parametrize(
    ("recording", "denied"),
    [
        ("12-urologie-harnleiterstein", "beherrschbaren"),
        ("37-gynaekologie-mammakarzinom", "erforderlich"),
        ("48-allgemeinmedizin-guertelrose", "betroffen"),
    ],
)
def test_a_lost_negation_beside_another_cue_is_severe(recording, denied):
    references = load_references(Workspace.open(ROOT).corpus("dictation-de"), registry())
    [reference] = [each for each in references if each.id == recording]
    output = reference.texts.target.replace(f"nicht {denied}", denied)
    assert Job([reference], registry(), metrics=["severity"]).score([output]).severity.severe
