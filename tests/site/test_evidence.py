"""From a count to its list, and from a finding to its sentence and its sound."""

import csv
import json
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from browsing import BOARD, PHONE, RECORDING, RESULT, follow
from scribeindex.site.quoting import shortened
from support import cli, write

EDITED = f"{BOARD}results/faster-whisper-small-smollm2/"
LINKED_COUNTS = r"""async () => {
    const pages = new Map(), found = [];
    for (const link of document.querySelectorAll("article a[href*='#']")) {
        if (!/^[\d,]+$/.test(link.textContent)) continue;
        if (!pages.has(link.pathname)) {
            pages.set(link.pathname, new DOMParser().parseFromString(await (await fetch(link)).text(), "text/html"));
        }
        const heading = pages.get(link.pathname).getElementById(link.hash.slice(1));
        let list = heading.tagName === "H2" ? heading.parentElement : heading.nextElementSibling;
        if (list.tagName === "P") list = list.nextElementSibling;
        const listed = [...list.querySelectorAll("li")].reduce((sum, item) => sum + Number(item.dataset.times), 0);
        found.push([link.hash, link.textContent, heading.textContent, listed]);
    }
    return found;
}"""
PLAYED = """button => new Promise(resolve => {
    const player = document.querySelector("audio"), heard = [];
    player.addEventListener("playing", () => heard.push(player.currentTime), {once: true});
    player.defaultPlaybackRate = 4;
    player.addEventListener("pause", () => heard.length && resolve([...heard, player.currentTime]));
    button.click();
})"""


def test_every_linked_count_opens_a_list_of_just_so_many(page, site):
    anchors = set()
    talks = "1.1/corpora/talks/"
    for address in (f"{EDITED}index", f"{BOARD}safest", f"{talks}red-lines", f"{talks}results/alpha/index"):
        page.goto(f"{site.home}{address}.html")
        for anchor, count, heading, listed in page.evaluate(LINKED_COUNTS):
            assert heading.endswith(f"({count})") and f"{listed:,}" == count, (address, anchor)
            anchors.add(anchor)
    assert {"#severe", "#editorial", "#editorial-wording", "#commands-done", "#set-aside-invented_sentence"} <= anchors


def test_a_finding_has_its_class_and_reason_in_german_and_plays_its_own_sentence(page, site):
    page.goto(f"{site.home}de/{RECORDING}")
    finding = page.locator("ol.findings li", has_text="oxycodone").filter(has_text="Potenziell schwer").first
    assert "wurde" in finding.inner_text() and not finding.locator("small[lang=en]").count()

    times = json.loads((site.root / "data/nursing/times/01-hip-replacement.json").read_bytes())
    spoken = json.loads((site.folder / BOARD / "references/01-hip-replacement.json").read_bytes())["spoken"]
    # The sentence is said in three phrases, since the speaker corrects the dose.
    said = [each for each in times["phrases"] if re.search("oxycodone|sorry|by mouth", spoken[each[0] : each[1]])]
    start, end = finding.locator("button.play").evaluate(PLAYED)
    assert start == pytest.approx(said[0][2], abs=0.5) and said[-1][3] <= end < said[-1][3] + 3
    assert len(said) == 3 and start > 5


def test_a_browser_that_cannot_play_the_sound_says_so_and_offers_the_file(page, site):
    page.route("**/*.opus", lambda route: route.fulfill(body="no sound"))
    page.goto(f"{site.home}{RESULT}findings.html")
    page.locator("button.play").first.click()
    notice = page.get_by_role("alert")
    assert "Safari" in notice.inner_text() and notice.get_by_role("link").get_attribute("href").endswith(".opus")


def test_a_recording_shows_every_instruction_with_its_outcome_cost_and_time(page, site):
    page.set_viewport_size(PHONE)
    page.goto(f"{site.home}de/{RECORDING}")
    rows = [" ".join(row.split()) for row in page.locator("table.instructions tbody tr").all_inner_texts()]
    assert re.fullmatch(r"0:\d\d 10 mg sorry, 5 mg Selbstkorrektur Mitgeschrieben \d+,\d s an Stelle \d.*", rows[0])
    assert re.fullmatch(r"0:\d\d new line Befehl Mitgeschrieben \d+,\d s an Stelle \d", rows[1])
    cost = page.locator("table.instructions a").first
    seconds = cost.inner_text().split()[0]
    follow(cost)
    assert f"{seconds} s (Finden 10,0;" in " ".join(page.locator(":target").inner_text().split())

    page.goto(f"{site.home}de/{EDITED}instructions.html")
    follow(page.locator("#commands-done + ul a").first)
    assert page.locator(":target td").all_inner_texts() == ["Ausgeführt", "keine"]


def test_a_finding_in_a_passage_that_was_not_moved_opens_with_its_own_sentence(page, tmp_path):
    middle = " ".join(f"The {part} is unremarkable on examination today." for part in ("heart", "skin", "neck") * 2)
    moved, request = "She takes ramipril 5 mg daily.", "Please move the medication to the top."
    write(tmp_path, {"a.yaml": f"script: '{{#top}} {middle} {{#drugs: {moved}}} {{move #drugs #top: {request}}}'"})
    write(tmp_path / "out", {"a.txt": f"{middle} {moved.replace('5', '50')} {request}"})
    cli("score", tmp_path / "a.yaml", tmp_path / "out" / "a.txt", "--language", "en", "--html", tmp_path / "r.html")
    page.goto((tmp_path / "r.html").as_uri())
    follow(page.locator("table.ranking .severe-count a"))
    follow(page.locator("ul.findings a:visible").first)
    assert page.locator(":target .context bdi").all_inner_texts() == [moved, moved.replace("5", "50")]
    assert "at another place" in page.locator(":target").inner_text()


@given(st.lists(st.sampled_from(["the", "wound", "is", "dry,", "\n"]), min_size=1, max_size=300), st.data())
def test_a_quote_keeps_the_one_wrong_word_and_stays_short(words, data):
    at = data.draw(st.integers(0, len(words)))
    quotes = shortened(*(" ".join([*words[:at], side, *words[at:]]) for side in ("left", "right")))
    assert "left" in quotes[0] and "right" in quotes[1] and max(map(len, quotes)) < 400


def test_each_download_names_protocol_corpus_version_configuration_and_signal_path(site):
    board = site.folder / BOARD
    corpus = json.loads((board / "corpus.json").read_bytes())
    wanted = corpus["protocol"], corpus["version"], "small", "upload"
    assert corpus["configurations"]["faster-whisper-small"]["signal_path"] == "upload"
    for path in (site.folder / RESULT / "result.json", site.folder / RECORDING.replace(".html", ".json")):
        data = json.loads(path.read_bytes())
        stated = data["configuration"]
        assert (data["protocol"], data["corpus_version"], stated["settings"]["model"], stated["signal_path"]) == wanted
    for path in (site.folder / "1.1" / "results.csv", board / "counters.csv"):
        rows = csv.DictReader(path.read_text("utf-8-sig").splitlines())
        row = next(row for row in rows if row["system"] == "faster-whisper-small")
        model = json.loads(row["configuration"])["settings"]["model"]
        assert (row["protocol"], row["corpus_version"], model, row["signal_path"]) == wanted
