import shutil
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import pytest
from playwright.sync_api import sync_playwright

from runner.support import need_programs
from support import cli, write

HOSTILE = '</title><script>hit=1</script>"><img src=x onerror=hit=1> [x](javascript:hit=1) a|b {{ 7*7 }} `c` &amp; \\'


@pytest.fixture
def page():
    need_programs("chromium")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        yield browser.new_page()
        browser.close()


def test_from_the_home_page_to_a_finding_with_users_text_staying_text(page, tmp_path):
    root = tmp_path / "workspace"
    cli("init", root, "--empty")
    write(tmp_path, {"a b#1.txt": f"No fever. {HOSTILE}"})
    described = [
        part
        for option in ("--title", "--credit", "--limits", "--description", "--version")
        for part in (option, HOSTILE)
    ]
    cli(
        "import",
        "corpus",
        "Ward #1",
        tmp_path / "a b#1.txt",
        "--language",
        "en",
        "--publish",
        "text",
        *described,
        "-w",
        root,
    )
    write(tmp_path / "out", {"a b#1.txt": f"Fever. {HOSTILE} {HOSTILE}"})
    cli("import", "run", "Ward #1", tmp_path / "out", "--name", HOSTILE, "--set", f"k={HOSTILE}", "-w", root)
    cli("build", "-w", root)

    with ThreadingHTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=root / "site")) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        home, requests = f"http://127.0.0.1:{server.server_port}/", []
        page.on("response", lambda response: requests.append((response.url.startswith(home), response.status < 400)))
        page.goto(home)
        page.locator(".md-search__input").click()
        page.get_by_text("Type to start searching").wait_for()
        page.keyboard.type("hit")
        page.locator(".md-search-result__link").first.wait_for()
        assert page.evaluate("window.hit") is None
        page.goto(home)
        for link in ("article h3 a", "article table a", "article table a[href*=recordings]"):
            page.locator(link).first.click()
            page.wait_for_load_state()
            assert HOSTILE in page.title()
            assert HOSTILE in page.locator("main").inner_text()
            assert page.evaluate("window.hit") is None
            assert page.locator("a[href^=javascript], img[src=x]").count() == 0
        assert page.locator(".texts mark.severe").first.inner_text().startswith("No")
        server.shutdown()
    assert set(requests) == {(True, True)}
