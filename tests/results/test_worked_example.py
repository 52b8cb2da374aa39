import re

import pytest

from scribeindex.storage import bundled
from support import score_one


@pytest.mark.parametrize(("language", "words"), [("en", 35), ("de", 33)])
def test_the_example_on_the_method_page_is_what_the_program_gives(language, words):
    page = bundled(f"site_templates/method/{language}/example.md.j2").read_text("utf-8")
    script, output = re.findall(r"```text\n(.*?)\n```", page, re.DOTALL)
    report = score_one(script, output.replace("\n", " "), language, seconds=60)
    by_hand = re.findall(r"^\| [-\w ]+ \| [^|]+ \| ([\d.,]+) \|$", page, re.MULTILINE)
    rates = [report.words.rate, report.facts.f1, report.instructions.commands.share]
    total, *parts = report.score
    computed = [*(100 * rate for rate in rates), report.rework.minutes_per_audio_hour, *parts, total]
    assert [value.replace(",", ".") for value in by_hand] == [f"{value:.1f}" for value in computed]
    assert (report.facts[:3], report.severity[1:3], report.words.reference) == ((8, 2, 2), (2, 1), words)
    assert (report.rework.sites, report.rework.seconds) == (2, pytest.approx(55.44 + 18.32))
