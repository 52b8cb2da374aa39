"""From an empty folder to the printed page in Chromium, whose microphone plays a recording. Outputs are fixtures."""

import re
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import numpy as np
import pypdfium2
from playwright.sync_api import expect
from scipy.signal import correlate

from browsing import follow
from scribeindex import audio
from scribeindex.app.trial import Trial
from scribeindex.corpus.workspace import Workspace
from support import registry

SCRIPT = "02-allgemeinmedizin-harnwegsinfekt"
READ = (
    "Seit zwei Tagen Brennen beim Wasserlassen. Kein Fieber, kein Flankenschmerz. Im Urin Nitrit positiv.\n"
    "Fosfomycin 3 g einmalig zur Nacht. Kontrolle nur bei anhaltenden Beschwerden.\n"
    "Die Patientin hat keine bekannten Allergien."
)
BROUGHT = "Frau Quellmann hat eine Fraktur des linken Radius. Ramipril 5 mg morgens."
PRODUCTS = {
    "Alpha": {SCRIPT: READ.replace("3 g", "30 g"), "Quellmann": BROUGHT.replace("linken", "rechten")},
    "Beta": {SCRIPT: READ.replace("3 g", "30 g").replace("Kein F", "F"), "Quellmann": BROUGHT.replace("5", "50")},
}
expect.set_options(timeout=40_000)


def choose(page, words):
    follow(page.locator(f'main :is(a, button):visible:has-text("{words}")').first)


def press(page, key):
    with page.expect_navigation():
        page.keyboard.press(key)


def drop(page, files):
    payload = [{"name": name, "mimeType": "application/octet-stream", "buffer": data} for name, data in files.items()]
    with page.expect_navigation():
        page.set_input_files("input[type=file]", payload)


def stored(served):
    workspace = Workspace.open(served.root)
    return Trial(workspace, workspace.corpus_names()[0], registry())


def likeness(path, played):
    """How well the loudness of some second of a take follows that of the sound that the microphone played."""

    def loudness(samples):
        levels = np.abs(samples[: len(samples) // 320 * 320].astype(float)).reshape(-1, 320).mean(axis=1)
        return levels - levels.mean()

    take, source = loudness(audio.decode(path, 16000)), loudness(audio.decode(played, 16000))
    best = 0
    for start in range(0, len(take) - 40, 10):
        piece = take[start : start + 40]
        at = correlate(source, piece - piece.mean(), "valid").argmax()
        best = max(best, np.nan_to_num(np.corrcoef(source[at : at + 40], piece)[0, 1])) if piece.std() else best
    return best


def record_a_script(page):
    choose(page, "Aufnehmen")
    page.get_by_label("Sprechergruppe").fill("Innere")
    page.get_by_label("Ich bin einverstanden").check()
    choose(page, "Zum ersten Text")
    expect(page.get_by_text("Fette Wörter sind Befehle")).to_be_visible()
    page.get_by_role("button", name="Aufnahme starten").click()
    expect(page.locator("#level")).not_to_have_js_property("value", -60)
    expect(page.locator("#clock")).to_have_text(re.compile(r"00:(0[3-9]|[1-5]\d)"))
    # The server is gone as the take ends. The browser keeps it, also over a reload.
    page.route("**/record/**", lambda route: route.abort() if route.request.method == "POST" else route.continue_())
    page.get_by_role("button", name="Aufnahme beenden").click()
    expect(page.get_by_text("Der Browser bewahrt sie auf")).to_be_visible()
    page.unroute("**/record/**")
    page.reload()
    expect(page.locator("#take audio")).to_be_visible()
    choose(page, "Behalten und weiter")
    choose(page, "Fertig")


def correct_the_draft(page):
    expect(page.locator("#backdrop mark")).to_have_text(["linken", "50"])
    page.get_by_role("button", name="5", exact=True).click()
    expect(page.get_by_text("Entwurf gespeichert")).to_be_visible()
    page.reload()
    expect(page.locator("textarea")).to_have_value(BROUGHT)
    press(page, "Control+Enter")


def review_by_keyboard(page):
    # A browser applies autofocus when it draws, which on a busy machine is after the page has loaded.
    expect(page.locator("main a[autofocus]")).to_be_focused()
    press(page, "Enter")
    expect(page.locator("#name")).to_be_focused()
    page.keyboard.type("AB")
    press(page, "Enter")
    expect(page.locator("#audio")).to_have_js_property("paused", False)
    assert "Alpha" not in page.content() and "Beta" not in page.content()
    press(page, "r")
    press(page, "z")
    press(page, "f")
    expect(page.get_by_text("2 Produkte schrieben")).to_be_visible()
    page.keyboard.press("n")
    page.keyboard.type("Zehnfach, fr 123")
    page.keyboard.press("Enter")
    press(page, "3")
    press(page, "ArrowRight")
    press(page, "2")
    press(page, "f")
    expect(page.get_by_text("Alle wichtigen Funde sind geprüft")).to_be_visible()
    press(page, "Enter")


def test_from_an_empty_folder_to_the_printed_page(page, served, sounds, tmp_path):
    assert "token" not in page.url
    choose(page, "Vergleich anlegen")
    choose(page, "Zu den Diktaten")
    record_a_script(page)
    drop(page, {"Quellmann.wav": sounds[1]})
    choose(page, "Zum nächsten Schritt")
    choose(page, "Zu den Produkten")
    for title, texts in PRODUCTS.items():
        page.get_by_label("Name des Produkts").fill(title)
        page.get_by_label("Wortnah").check()
        page.get_by_label("Preis je Stunde").fill("2,40")
        with page.expect_navigation():
            page.get_by_role("button", name="Weiter zu den Texten").dblclick()
        drop(page, {f"{name}.txt": text.encode() for name, text in texts.items()})
        choose(page, "Zu allen Produkten")
    choose(page, "Zum nächsten Schritt")
    choose(page, "Zum ersten Entwurf")
    correct_the_draft(page)
    review_by_keyboard(page)
    page.get_by_label("Überschrift").fill("Vorlage für den Vorstand")
    page.get_by_label("Kosten einer Arbeitsstunde").fill("48")
    choose(page, "Übernehmen")

    [sheet] = pypdfium2.PdfDocument(page.pdf(prefer_css_page_size=True))
    printed = " ".join(sheet.get_textpage().get_text_bounded().split())
    assert printed.startswith("Vorlage für den Vorstand")
    assert "Zusammen 2 2" in printed and "4 von 4 schweren Funden geprüft" in printed and "2,40 €" in printed
    assert not re.search("Quellmann|Fosfomycin|Drucken|Übersicht", printed)

    trial = stored(served)
    verdicts = {(each.reference.words, each.decision, each.severity) for each in trial.verdicts().values()}
    assert len(verdicts) == 4 and {severity for _, _, severity in verdicts} == {None, "severe", "relevant"}
    assert "Zehnfach, fr 123" in {each.reason for each in trial.verdicts().values()}
    (tmp_path / "played.wav").write_bytes(sounds[0])
    assert likeness(trial.corpus.audio_of(trial.corpus.manifest.recordings[0]), tmp_path / "played.wav") > 0.9


def test_another_server_on_this_machine_gets_no_token(page, served):
    cookies = []

    class Stranger(BaseHTTPRequestHandler):
        def do_GET(self):
            cookies.append(self.headers.get("Cookie", ""))
            self.send_response(200)
            self.end_headers()

    with ThreadingHTTPServer(("127.0.0.1", 0), Stranger) as stranger:
        Thread(target=stranger.serve_forever, daemon=True).start()
        page.context.new_page().goto(f"http://127.0.0.1:{stranger.server_port}/")
        stranger.shutdown()
    assert cookies and served.address.rpartition("=")[2] not in "".join(cookies)
    assert "token" not in page.url and page.reload().ok
