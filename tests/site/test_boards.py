"""What a reader chooses on a board, and how boards read on a phone."""

import json

import pytest

from browsing import BOARD, PHONE, RESULT, follow, systems

SMOLLM = "Whisper small edited by SmolLM2-135M"


def test_a_board_sorts_both_ways(page, site):
    page.goto(site.home + BOARD + "index.html")
    table = page.locator("table.ranking")
    for order in (1, -1):
        table.get_by_role("button", name="Sort by Potentially severe").click()
        values = table.locator("td.severe-count").evaluate_all("cells => cells.map(cell => +cell.dataset.sort)")
        assert values == sorted(values)[::order] and len(set(values)) == 4
    assert table.locator("[aria-sort=descending]").inner_text().startswith("Potentially severe")
    table.get_by_role("button", name="Sort by System").click()
    assert systems(table)[0] == "PocketSphinx live"


def test_tables_and_charts_follow_the_filter_and_an_empty_one_says_so(page, site):
    page.goto(site.home + BOARD + "index.html")
    table, name = page.locator("table.ranking"), page.get_by_label("Name or maker")
    name.fill("openai TINY")
    assert systems(table) == systems(page.locator(".weights")) == ["Whisper tiny"]
    assert page.locator("svg.chart circle:visible").count() == 1
    assert page.locator("svg.chart .label:visible").all_text_contents() == ["Whisper tiny"]
    assert page.locator("table.heat th.system:visible").all_inner_texts() == ["Whisper tiny"]
    assert page.locator("table.heat tbody tr:not(.group)").first.locator("[data-system]:visible").count() == 1
    assert page.locator(".filters [role=status]").inner_text() == "1 of 4 shown"

    page.get_by_label("Signal path").select_option("live")
    assert not table.is_visible() and not page.locator("svg.chart").is_visible()
    assert page.locator(".empty").first.inner_text() == "Nothing here matches the filter."
    page.get_by_role("button", name="Show all").click()
    assert len(systems(table)) == 4 and not page.locator(".empty").count() and "?" not in page.url
    page.get_by_label("Output form").select_option("edited")
    assert systems(table) == [SMOLLM]


def test_a_board_filters_by_kind_and_its_strips_follow(page, site):
    page.goto(f"{site.home}1.1/corpora/talks/red-lines.html")
    assert page.locator(".lane:visible", has_text="Loop").count() == 2
    page.locator(".filters").get_by_label("Kind").select_option(label="service")
    assert systems(page.locator("table.wide")) == ["Alpha Cloud"]
    assert set(page.locator(".lane:visible span").all_inner_texts()) == {
        "Invented sentence (0)",
        "Flipped negation (1)",
    }


def test_the_address_keeps_sort_filter_pair_and_weights(page, site):
    def chosen():
        page.wait_for_load_state()
        fields = page.locator("article form :is(select, input[name])").evaluate_all("all => all.map(one => one.value)")
        rows = page.locator(":is(table.ranking, .weights) tbody tr:visible")
        totals = [text.replace(",", ".") for text in page.locator(".total:visible").all_inner_texts()]
        return fields, totals, rows.evaluate_all("rows => rows.map(row => row.dataset.system)")

    page.goto(site.home + BOARD + "index.html")
    untouched = chosen()
    page.get_by_label("Name or maker").fill("whisper")
    page.locator("table.ranking").get_by_role("button", name="Sort by Score").dblclick()
    page.get_by_label("Second system").select_option(label="PocketSphinx live")
    page.get_by_label("Rework", exact=True).fill("70")
    wanted, address = chosen(), page.url
    assert all(ours != theirs for ours, theirs in zip(wanted, untouched, strict=True))

    follow(page.locator("table.ranking th > a:visible").last)
    page.go_back()
    assert chosen() == wanted
    page.reload()
    assert chosen() == wanted
    follow(page.get_by_role("link", name="Deutsch"))
    assert chosen() == wanted and page.url == address.replace(site.home, f"{site.home}de/")
    page.goto(f"{site.home}{BOARD}index.html?sort=nothing&kind=x&form=y&pair=a,b,c&weights=1")
    assert chosen() == untouched


def test_the_weights_that_are_shown_are_those_that_are_used(page, site):
    page.goto(f"{site.home}de/{BOARD}index.html")
    box = page.locator(".weights")
    before = systems(box), box.locator(".total").all_inner_texts()
    assert before[1] == [text.split()[0] for text in page.locator("table.ranking td.lead").all_inner_texts()]

    weights = {"content": 12.5, "severe": 0, "rework": 200, "completion": 1}
    for part, weight in weights.items():
        box.locator(f"[name={part}]").fill(str(weight))
    points = json.loads((site.folder / RESULT / "result.json").read_bytes())["score"]
    total = sum(points[part] * weight for part, weight in weights.items()) / 213.5
    assert box.locator("[data-system=faster-whisper-small] .total").inner_text() == f"{total:.1f}".replace(".", ",")
    formula = "Wertung = (12,5 × Inhalt + 0 × Sicherheit + 200 × Nacharbeit + 1 × Abschluss) / 213,5"
    assert box.get_by_role("status").inner_text().split() == formula.split()

    box.get_by_role("slider").first.fill("30")
    assert box.locator("[name=content]").input_value() == "30"
    for unusable in ({"severe": "-1"}, {"severe": ""}, dict.fromkeys(weights, "0")):
        for part, weight in unusable.items():
            box.locator(f"[name={part}]").fill(weight)
        assert set(box.locator(".total").all_inner_texts()) == {"–"}
        assert "über 0" in box.get_by_role("status").inner_text()
    box.get_by_role("button").click()
    assert (systems(box), box.locator(".total").all_inner_texts()) == before


@pytest.mark.parametrize("width", [375, 1100])
def test_the_menu_opens_and_leads_on(page, site, width):
    page.set_viewport_size({"width": width, "height": 700})
    page.goto(site.home + BOARD + "index.html")
    page.locator(".md-header [for=__drawer]").click()
    follow(page.locator(".md-sidebar--primary a[href$='talks/index.html']:visible").first)
    assert page.url.endswith("1.1/corpora/talks/index.html")


def test_on_a_phone_a_wide_table_keeps_names_and_heads_and_a_comparison_both_systems(page, site):
    page.set_viewport_size(PHONE | {"height": 300})
    page.goto(f"{site.home}de/{BOARD}red-lines.html")
    box = page.locator(".scroll:has(table.wide)")
    box.evaluate("box => box.scrollTo(9999, 9999)")
    frame = box.bounding_box()
    assert box.evaluate("box => box.scrollLeft > 100 && box.scrollTop > 0")
    assert box.locator("tbody th").last.bounding_box()["x"] == pytest.approx(frame["x"], abs=1)
    assert box.locator("thead th").last.bounding_box()["y"] == pytest.approx(frame["y"], abs=1)

    page.goto(f"{site.home}de/{BOARD}index.html?pair=faster-whisper-small,faster-whisper-small-smollm2")
    ends = page.locator(".compare .number").evaluate_all(
        "cells => cells.map(cell => cell.getBoundingClientRect().left + cell.scrollWidth)"
    )
    assert len(ends) > 20 and max(ends) <= PHONE["width"]


@pytest.mark.parametrize("folder", ["", "de/"])
def test_on_a_phone_the_worked_example_breaks_no_number(page, site, folder):
    page.set_viewport_size(PHONE)
    page.goto(f"{site.home}{folder}1.1/method/example.html")
    lines = page.evaluate(r"""() => [...document.querySelectorAll("td")].flatMap(cell =>
        [...cell.textContent.matchAll(/\d[\d.,]+/g)].map(({index, 0: number}) => {
            const range = new Range();
            range.setStart(cell.firstChild, index);
            range.setEnd(cell.firstChild, index + number.length);
            return range.getClientRects().length;
        }))""")
    assert len(lines) > 30 and set(lines) == {1}
    assert "{" not in page.locator("article").inner_text()


def test_the_page_for_a_wrong_address_stays_on_its_host(page, site):
    # This page alone has addresses from the host's root, where the tests' site does not stand.
    addresses = page.evaluate(
        """html => [...new DOMParser().parseFromString(html, "text/html").querySelectorAll("a.language, article a")]
            .map(link => new URL(link.getAttribute("href"), "https://clinic.test/no/such/page").href)""",
        (site.folder / "404.html").read_text("utf-8"),
    )
    assert set(addresses) == {"https://clinic.test/index.html", "https://clinic.test/de/index.html"}


def test_the_page_of_changes_writes_lists_of_weights_in_words(page, site):
    page.goto(f"{site.home}1.1/changes.html")
    text = page.locator("tr", has_text="other_weights").inner_text()
    assert "content 10, severe 20, rework 30, completion 40" in text and not set("{}[]'") & set(text)
