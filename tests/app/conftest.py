"""The app in this process, with a client that has the token, and a real Chromium for the pages' scripts."""

import io
import shutil
from threading import Thread
from types import SimpleNamespace

import pytest
from playwright.sync_api import sync_playwright
from waitress import wasyncore

from runner.support import need_programs
from scribeindex import audio
from scribeindex.app.server import Server, create_app, open_workspace
from scribeindex.storage import bundled
from support import registry

PORT, TOKEN, BASE = 8377, "the-token", "/the-base"


class Client:
    """Speaks to the app as its pages do. No socket is opened."""

    def __init__(self, root):
        self.root, self.app = root, create_app(open_workspace(root), registry(), PORT, TOKEN, BASE)
        self.app.config.update(TESTING=True, SERVER_NAME=f"127.0.0.1:{PORT}")
        self.http = self.app.test_client()
        self.http.get(f"/?token={TOKEN}")
        for name, value in {"language": "de", "reviewer": "AB"}.items():
            self.http.set_cookie(name, value, domain="127.0.0.1")

    def get(self, path, status=200):
        response = self.http.get(_address(path), follow_redirects=True)
        assert response.status_code == status, response.text
        return response

    def post(self, path, status=200, files=None, **form):
        form["file"] = [(io.BytesIO(_as_bytes(content)), name) for name, content in (files or {}).items()]
        response = self.http.post(_address(path), data=form)
        assert response.status_code == status, response.text
        return response.json

    @property
    def trial(self):
        return self.app.extensions["scribeindex"].trial("ward")

    def add_product(self, title, texts, **details):
        address = self.post("products", title=title, **{"form": "verbatim", "currency": "EUR"} | details)["next"]
        self.post(f"{address}/files", files={f"{name}.txt": text for name, text in texts.items()})
        return address

    def add_letters(self, letters):
        self.post("dictations/letters", files={f"{name}.txt": text for name, text in letters.items()})
        self.post("dictations/confirm-letters", recording=list(letters))


def _address(path):
    return BASE + (path.removeprefix(BASE) if path.startswith("/") else f"/t/ward/{path}")


def _as_bytes(content):
    return content if isinstance(content, bytes) else content.encode()


@pytest.fixture
def client(tmp_path):
    """With an empty German comparison, "ward"."""
    client = Client(tmp_path / "clinic")
    client.post("/", title="ward", language="de", track="medical-dictation")
    return client


@pytest.fixture
def restarted():
    """Gives another app on the same folder, which knows only what is stored."""
    return lambda client: Client(client.root)


@pytest.fixture(scope="session")
def sounds():
    """Three different short recordings of the synthetic voice, as WAV."""
    samples = audio.decode(bundled("data/dictation-de/audio/02-allgemeinmedizin-harnwegsinfekt.opus"), 16000)
    return [audio.encode(samples[start : start + 48000], 16000, "wav", "pcm_s16le") for start in (0, 48000, 96000)]


@pytest.fixture
def served(tmp_path):
    """The real server on an empty folder."""
    root = tmp_path / "served"
    server = Server(open_workspace(root), registry(), 0)
    Thread(target=server.run, daemon=True).start()
    yield SimpleNamespace(root=root, address=server.address, origin=server.address.partition("/?")[0])
    loop = server._server
    loop.trigger.pull_trigger(lambda: wasyncore.close_all(loop._map))
    loop.task_dispatcher.shutdown()


# Playwright holds this thread's event loop, which other files need.
@pytest.fixture(scope="module")
def browser(tmp_path_factory, sounds):
    """Its microphone plays a recording."""
    need_programs("chromium")
    sound = tmp_path_factory.mktemp("microphone") / "speech.wav"
    sound.write_bytes(sounds[0])
    flags = ["--use-fake-ui-for-media-stream", "--use-fake-device-for-media-stream"]
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=shutil.which("chromium"), args=[*flags, f"--use-file-for-fake-audio-capture={sound}"]
        )
        yield browser
        browser.close()


@pytest.fixture
def page(browser, served):
    """A German browser. It fails the test if a page asks another host, breaks its policy or throws an error."""
    context, faults = browser.new_context(locale="de-DE"), []
    context.set_default_timeout(60_000)
    page, own = context.new_page(), (served.origin, "blob:", "data:")
    page.on("request", lambda request: request.url.startswith(own) or faults.append(request.url))
    page.on("response", lambda response: response.status >= 500 and faults.append(response.url))
    page.on("console", lambda message: "Content Security Policy" in message.text and faults.append(message.text))
    page.on("pageerror", lambda error: faults.append(error))
    page.goto(served.address)
    yield page
    context.close()
    assert not faults
