import json
import re
import sys
from pathlib import Path

import pytest

from browsing import BOARD, RESULT, follow, systems
from runner.support import lacking
from scribeindex.results.layout import slug
from support import HOSTILE, cli, write

KINDS = [
    "index.html",
    "1.1/index.html",
    "1.1/changes.html",
    "1.1/method/figures.html",
    "1.1/method/example.html",
    "engines.html",
    "engines/whisper-small.html",
    f"{BOARD}index.html",
    f"{BOARD}safest.html",
    f"{RESULT}instructions.html",
    f"{BOARD}recordings/01-hip-replacement.html",
    f"{RESULT}index.html",
    f"{RESULT}findings.html",
    f"{RESULT}errors.html",
    f"{RESULT}recordings/01-hip-replacement.html",
    "1.0/corpora/handover/index.html",
    "1.1/corpora/talks/red-lines.html",
    "1.1/corpora/talks/corpus.html",
]


def test_two_systems_compare_only_in_what_is_comparable(page, site):
    page.goto(site.home + BOARD + "index.html")
    box = page.locator(".compare")

    def row(title):
        return box.locator("tr", has_text=title).locator("td").all_inner_texts()

    box.get_by_label("First system").select_option(label="PocketSphinx live")
    box.get_by_label("Second system").select_option("Whisper small")
    assert box.get_by_role("status").inner_text().startswith("Score: Whisper small is better than PocketSphinx")
    result = json.loads((site.folder / RESULT / "result.json").read_bytes())
    assert row("Word errors")[1].startswith(f"{100 * result['figures']['words']['rate']:.1f}")
    assert row("waiting time") == ["not comparable: the signal paths differ"]
    box.get_by_label("First system").select_option("Whisper small edited by SmolLM2-135M")
    assert row("Word errors") == ["not comparable: the output forms differ"]
    assert len(row("waiting time")) == 2


@pytest.mark.parametrize(
    "address", ["index.html", f"{RESULT}index.html", f"{RESULT}recordings/01-hip-replacement.html"]
)
def test_the_language_switch_keeps_the_page_and_changes_the_numbers(page, site, address):
    page.goto(site.home + address)
    figure = page.locator("td.lead, .tiles dd", has_text=re.compile(r"\d[.,]\d")).first
    english = figure.inner_text()
    follow(page.get_by_role("link", name="Deutsch"))
    assert (page.url, page.get_attribute("html", "lang")) == (f"{site.home}de/{address}", "de")
    assert figure.inner_text() == english.replace(".", ",")
    follow(page.get_by_role("link", name="English", exact=True))
    assert page.url == site.home + address


def test_two_clicks_lead_from_a_count_on_the_home_page_to_a_marked_finding(page, site):
    page.goto(site.home)
    count = page.locator(".card", has_text="English nursing").first.locator("td.severe-count > a").first
    number = count.inner_text()
    follow(count)
    assert page.locator(":target").inner_text() == f"Potentially severe ({number})"
    item = page.locator("ul.findings li").first
    words = item.locator(".change").inner_text()
    follow(item.locator("a"))
    assert page.locator(":target .change").inner_text() == words
    passage = page.locator(".passage:has(:target)")
    assert passage.locator(".sides mark.severe").count()
    assert (
        page.evaluate("async () => { const a = document.querySelector('audio'); await a.play(); return a.duration }")
        > 10
    )
    meant = re.sub(r"\d|\W", "", passage.locator(".sides p").first.inner_text())
    follow(passage.get_by_role("link", name="All systems"))
    assert re.sub(r"\d|\W", "", page.locator(":target dd.target").inner_text()) == meant
    assert len(set(page.locator(":target dt a").all_inner_texts())) >= 3


def test_tables_read_without_javascript(browser, site):
    page = browser.new_context(java_script_enabled=False).new_page()
    page.goto(site.home + BOARD + "index.html")
    assert len(systems(page.locator("table.ranking"))) == len(systems(page.locator(".weights"))) == 4
    assert page.locator("table.heat td:visible").count() > 20
    assert page.locator("article :is(select, input, button):visible").count() == 0


@pytest.mark.parametrize(("folder", "width", "scheme"), [("", 1280, "light"), ("de/", 375, "dark")])
def test_axe_finds_no_serious_violation_and_nothing_is_wider_than_the_screen(page, site, folder, width, scheme):
    axe = Path(sys.prefix, "node_modules", "axe-core", "axe.min.js")
    if not axe.is_file():
        lacking(f"axe-core: npm install --prefix {sys.prefix} axe-core")
    page.set_viewport_size({"width": width, "height": 800})
    page.emulate_media(color_scheme=scheme)
    page.add_init_script(path=axe)
    found = []
    for address in KINDS:
        page.goto(site.home + folder + address)
        for violation in page.evaluate("axe.run({resultTypes: ['violations'], preload: false})")["violations"]:
            if violation["impact"] in ("serious", "critical"):
                found.append((address, violation["id"], violation["nodes"][0]["html"][:150]))
        if page.evaluate("document.documentElement.scrollWidth") > width:
            found.append((address, "too wide"))
    assert not found


def test_each_kind_of_mark_differs_in_more_than_colour(page, site):
    page.goto(f"{site.home}{RESULT}recordings/01-hip-replacement.html")
    looks = (
        page.locator(".legend")
        .first.locator("mark")
        .evaluate_all(
            "marks => marks.map(getComputedStyle).map(style => style.textDecorationLine + style.textDecorationStyle)"
        )
    )
    assert len(set(looks)) == len(looks) == 7


def assert_inert(page):
    assert page.evaluate("window.hit") is None
    assert page.locator("a[href^=javascript], img[src=x]").count() == 0
    assert HOSTILE in page.locator("main").text_content()


def test_users_text_stays_text_on_every_page(page, site):
    folder = Path("1.1/corpora", slug("Ward #1"))
    pages = [path.relative_to(site.folder) for path in (site.folder / folder).rglob("*.html")]
    assert len(pages) > 10
    engines = ["engines.html", f"engines/{slug(HOSTILE)}.html"]
    for address in ["index.html", "1.1/changes.html", f"de/{folder}/index.html", *engines, *pages]:
        page.goto(f"{site.home}{address}")
        assert_inert(page)
    page.goto(f"{site.home}{folder}/index.html")
    assert HOSTILE in page.title()
    assert HOSTILE in page.locator(".compare thead").inner_text()
    assert HOSTILE in page.locator("svg.chart").text_content()
    page.locator(".md-search__input").click()
    page.get_by_text("Type to start searching").wait_for()
    page.keyboard.type("onerror")
    page.locator(".md-search-result__link").first.wait_for()
    assert_inert(page)


def test_the_report_is_one_file_that_leads_from_a_count_to_a_finding(page, tmp_path):
    write(tmp_path / "letters", {"a #1.txt": f"Kein Fieber. Ramipril 5 mg. {HOSTILE}", "b.txt": "Husten."})
    for name, text in (("one", "Fieber. Ramipril 5 mg."), ("two", "Kein Fieber. Ramipril 50 mg."), ("three", "")):
        write(tmp_path / name / "out", {"a #1.txt": f"{text} {HOSTILE}", "b.txt": "Husten."})
    report = tmp_path / "handed round" / "report.html"
    cli("score", tmp_path / "letters", *tmp_path.glob("*/out"), "--language", "de", "--html", report)
    assert str(tmp_path) not in report.read_text("utf-8")
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    page.goto(report.as_uri())
    table = page.locator("table.ranking")
    table.get_by_role("button", name="Sortieren nach System").click()
    assert systems(table) == ["one/out", "three/out", "two/out"]
    follow(table.locator("tr", has_text="two/out").locator(".severe-count a"))
    follow(page.locator("ul.findings a:visible").first)
    assert "Aus „5 mg“ wurde „50 mg“" in page.locator(":target").inner_text()
    assert page.locator(".page:visible").count() == 1
    assert_inert(page)
    assert (
        page.evaluate("[...document.links].filter(a => !document.getElementById(a.hash.slice(1))).map(a => a.href)")
        == []
    )
    assert requests == [report.as_uri()]
