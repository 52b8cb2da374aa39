"""Helpers for the tests that use the site in a browser."""

BOARD = "1.1/corpora/nursing/"
RESULT = f"{BOARD}results/faster-whisper-small/"
RECORDING = f"{RESULT}recordings/01-hip-replacement.html"
PHONE = {"width": 375, "height": 700}


def systems(table):
    return table.locator("tbody tr:visible th > a").all_inner_texts()


def follow(link):
    """Clicks a link and waits until its page has loaded. A click alone returns while the browser is between pages."""
    with link.page.expect_navigation():
        link.click()
