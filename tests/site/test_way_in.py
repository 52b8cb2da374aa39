"""From the home page to "which is safest, and why", to the engines' pages, and through the search."""

import json
import re

import pytest

from browsing import BOARD, PHONE, follow, systems
from scribeindex.corpus.datasets import dataset_names
from scribeindex.corpus.datasets.recipe import read_recipe
from scribeindex.corpus.workspace import Workspace
from scribeindex.results.layout import slug
from scribeindex.results.published import PublishedRelease
from scribeindex.site.engines import built_in_catalogue
from scribeindex.site.language import language
from scribeindex.site.pages import Outline, Pages
from scribeindex.site.publishing import run_mkdocs
from scribeindex.storage import bundled


@pytest.mark.parametrize(("folder", "size"), [("", {"width": 1280, "height": 800}), ("de/", PHONE)])
def test_one_click_leads_to_the_safest_and_three_to_the_sentence_behind_it(page, site, folder, size):
    page.set_viewport_size(size)
    page.goto(site.home + folder)
    verdict = page.locator(".answer .verdict").inner_text()
    follow(page.locator(".answer a.primary"))
    assert page.locator(".verdict").inner_text() == verdict
    corpus = json.loads((site.folder / page.url.removeprefix(site.home + folder)).with_name("corpus.json").read_bytes())
    assert page.locator("table.safety tbody tr").first.get_attribute("data-system") == corpus["safety"]["safest"][0]

    follow(page.locator("table.kinds td[class*=shade] a").first)
    sentence = page.locator(":target + ul .context bdi").first.inner_text()
    follow(page.locator(":target + ul a").first)
    shown = page.locator(":target .context bdi").first
    assert shown.inner_text() == sentence and 0 < shown.bounding_box()["y"] < size["height"]


def test_what_people_spoke_leads_the_home_page_and_synthetic_voices_are_marked(page, site):
    page.goto(site.home)
    assert "nursing" not in page.locator(".answer a.primary").get_attribute("href")
    marked = page.locator(".card").evaluate_all("cards => cards.map(card => Boolean(card.querySelector('.tag')))")
    assert marked == sorted(marked) and sum(marked) == 2


def test_an_engine_has_one_page_across_corpora_with_its_maker_and_kind(page, site):
    page.goto(f"{site.home}{BOARD}results/faster-whisper-small-smollm2/index.html")
    follow(page.get_by_role("link", name="Whisper small on all corpora"))
    assert page.locator(".lede").inner_text() == "OpenAI · open weights"
    assert page.locator("article h2").all_inner_texts() == [
        "English nursing handovers", "English nursing handovers, by sclite",
    ]  # fmt: skip
    assert systems(page.locator("article table").first) == ["Whisper small", "Whisper small edited by SmolLM2-135M"]
    page.goto(f"{site.home}engines.html?kind=service")
    assert systems(page.locator("table.engines")) == ["Alpha Cloud"]


def test_the_nursing_set_has_a_handover_board_with_its_post_processor(page, site):
    page.goto(f"{site.home}1.1/corpora/nursing-handover/index.html")
    groups = page.get_by_role("group", name="By category").locator("tbody")
    assert groups.locator(".group").all_inner_texts() == ["Engine", "Post-processor"]
    assert "SmolLM2" in groups.last.inner_text() and "SmolLM2" not in groups.first.inner_text()


def test_the_catalogue_names_every_engine_of_the_public_data_sets():
    [file] = built_in_catalogue().files
    known = [run for entry in file.engines.values() for run in entry.runs]
    recipes = {name: read_recipe(name) for name in dataset_names()}
    untitled = {
        f"{name}/{slug(run)}" for name, each in recipes.items() for run, part in each.runs.items() if not part.title
    }
    assert untitled <= set(known) and len(known) == len(set(known))
    assert all(entry.maker and entry.kind != "unknown" for entry in file.engines.values())


def found_by(page, query):
    """The addresses of the results, best first. Each query is answered before the next is asked."""
    field = page.locator(".md-search__input")
    field.fill("")
    field.press("End")
    page.locator(".md-search-result__link").first.wait_for(state="detached")
    field.fill(query)
    field.press("End")
    page.locator(".md-search-result__link").first.wait_for(timeout=20_000)
    return page.locator(".md-search-result__link").evaluate_all("links => links.map(link => link.href)")


@pytest.mark.parametrize("code", ["en", "de"])
def test_the_search_finds_every_glossary_term_and_no_earlier_release(page, site, code):
    home = site.home + language(code).folder
    page.goto(f"{home}1.1/method/figures.html")
    terms = page.locator(".terms h2").evaluate_all("all => all.map(each => [each.textContent, each.id])")
    page.locator(".md-search__input").click()
    assert found_by(page, "Whisper small")[0] == f"{home}engines/whisper-small.html"
    for term, anchor in [*terms, ["CER", "characters"], ["wer", "words"]]:
        assert f"{home}1.1/method/figures.html#{anchor}" in found_by(page, term)[:6], term
    assert len(terms) > 15

    index = json.loads((site.folder / language(code).folder / "search" / "search_index.json").read_bytes())["docs"]
    locations = [entry["location"] for entry in index]
    # The theme's search breaks on two entries with one address.
    assert len(locations) == len(set(locations)) and not any(each.startswith("1.0/") for each in locations)
    assert not [
        entry["location"] for entry in index if re.search(r"RankSystem|RangSystem|\d\.\d\d+\.\d–", entry["text"])
    ]


def test_without_fetch_the_real_engines_still_lead_and_the_search_finds_each_by_its_name(page, site, tmp_path):
    # Our own release 1.0 has the figures of the 42 engines, which the tests' release 1.1 lacks.
    releases = [PublishedRelease(bundled("published/1.0")), PublishedRelease(site.root / "published" / "1.1")]
    pages = Pages(tmp_path, releases, Workspace.open(site.root), "en")
    pages.write([])
    pages.write_engines()
    run_mkdocs(site.root, tmp_path, site.root / "site-without-fetch", Outline("en", ["index.md"]), private=False)
    home = site.home.replace("/site/", "/site-without-fetch/")

    page.goto(home)
    assert page.locator(".verdict").inner_text().startswith("Gemini 2.5 Pro makes the fewest")
    assert "from release 1.0" in page.locator(".answer").inner_text()
    page.goto(f"{home}engines.html")
    engines = page.locator("table.engines tbody th a").evaluate_all("links => links.map(a => [a.textContent, a.href])")
    engines = [(name, address) for name, address in engines if re.fullmatch(r"[\w .-]+", name)]
    page.locator(".md-search__input").click()
    assert [name for name, address in engines if found_by(page, name)[0] != address] == [] and len(engines) > 42
    assert found_by(page, "WhisperKit") == [f"{home}engines/whisper-large-v3-turbo.html"]
