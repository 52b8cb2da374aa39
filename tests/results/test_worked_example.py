import re

import pytest

from scribeindex.storage import bundled
from support import score_one

PAGE = bundled("site_templates/method/example.md.j2").read_text("utf-8")


def test_the_example_on_the_method_page_is_what_the_program_gives():
    script, output = re.findall(r"```text\n(.*?)\n```", PAGE, re.DOTALL)
    report = score_one(script, output.replace("\n", " "), "en", seconds=60)
    by_hand = dict(re.findall(r"^\| ([\w ]+) \| [^|]+ \| ([\d.]+) \|$", PAGE, re.MULTILINE))
    computed = {
        "WER": 100 * report.words.rate,
        "Fact F1": 100 * report.facts.f1,
        "Commands carried out": 100 * report.instructions.commands.share,
        "Rework per audio hour": report.rework.minutes_per_audio_hour,
        "Content part": report.score.content,
        "Severe errors part": report.score.severe,
        "Rework part": report.score.rework,
        "Completion part": report.score.completion,
        "Score": report.score.total,
    }
    assert by_hand == {name: f"{value:.1f}" for name, value in computed.items()}
    assert (report.facts[:3], report.severity[1:3], report.words.reference) == ((8, 2, 2), (2, 1), 35)
    assert (report.rework.sites, report.rework.seconds) == (2, pytest.approx(55.44 + 18.32))
