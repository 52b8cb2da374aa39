"""Who may reach the app, what an upload can do, and what a bad file or an interruption leaves. Texts are fixtures."""

import io
import re
import subprocess
import sys
import urllib.error
import urllib.request
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path, PureWindowsPath

import psutil
import pytest
from hypothesis import given
from hypothesis import strategies as st

from scribeindex import storage
from scribeindex.app import web
from scribeindex.app.words import FOLDER, words_in
from scribeindex.corpus import intake
from scribeindex.errors import InputError
from support import cli, tree

LETTER = "Kein Fieber. Ramipril 5 mg morgens."
CREATE = {"title": "other", "language": "de", "track": "medical-dictation"}


def test_no_page_answers_without_the_token(client):
    stranger = client.app.test_client()
    for rule in client.app.url_map.iter_rules():
        path = re.sub(r"<\w+>", "ward", rule.rule)
        for method in rule.methods & {"GET", "POST"}:
            for query in ("", "?token=", "?token=wröng"):
                response = stranger.open(path + query, method=method)
                assert (response.status_code, "Set-Cookie" in response.headers) == (403, False), path
                assert not re.search("ward|the-base", response.text + str(response.headers))


@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "clinic.example:8377"},
        {"Host": "localhost:8377"},
        {"Origin": "http://clinic.example"},
        {"Origin": "http://127.0.0.1:8378"},
        {"Origin": "null"},
        {"Sec-Fetch-Site": "same-site"},
    ],
)
def test_another_host_or_origin_is_refused_even_with_the_cookie(client, headers):
    cookie = {"Cookie": "scribeindex=the-token"}
    plain = client.app.test_client(use_cookies=False)
    assert plain.get("/", headers=cookie).status_code == 200
    assert plain.get("/", headers=cookie | headers).status_code == 403
    assert plain.post("/", data=CREATE, headers=cookie | headers).status_code == 403
    assert client.trial.workspace.corpus_names() == ["ward"]


def test_the_command_serves_this_machine_alone_and_one_folder_only_once(tmp_path):
    command = [sys.executable, "-m", "scribeindex", "app", tmp_path / "new", "--port", "0", "--no-browser"]
    opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            address = server.stdout.readline().strip()
            assert re.fullmatch(r"http://127\.0\.0\.1:\d+/\?token=[\w-]{32}", address)
            with opener.open(address) as response:
                assert response.headers["Cache-Control"] == "no-store"
                assert "HttpOnly" in response.headers["Set-Cookie"]
            with pytest.raises(urllib.error.HTTPError, match="403"):
                opener.open(address.partition("?")[0])
            assert {each.laddr.ip for each in psutil.Process(server.pid).net_connections()} == {"127.0.0.1"}
            assert "another app is running" in cli("app", tmp_path / "new", "--port", "0", status=2).stderr
        finally:
            server.kill()


def test_a_files_name_cannot_lead_out_of_the_workspace(client, tmp_path):
    names = ["../../../../out", "..\\..\\up", f"{tmp_path}/absolute", "C:drive", "aux", ".hidden", "a:b"]
    client.post("dictations/letters", files={f"{name}.txt": LETTER for name in names})
    assert [path.name for path in tmp_path.iterdir()] == ["clinic"]
    stored = {path.stem for path in client.trial.corpus.references_folder.iterdir()}
    assert len(stored) == len(names) and stored > {"out", "absolute", "drive", "aux_", "_hidden", "b"}
    assert not tree(client.root / ".scribeindex" / "import")


@given(st.text(max_size=90) | st.sampled_from(["NUL", "com1.x", "lpt³ .a", "Con", "a.", "..", ""]))
def test_an_id_is_one_name_that_windows_can_store(name):
    try:
        identifier = intake.id_from(name)
    except InputError:
        assert len(name) > 25
        return
    path = PureWindowsPath(f"{identifier}.1.json")
    assert path.parts == (f"{identifier}.1.json",) and not path.is_reserved()
    assert identifier == identifier.rstrip(". ")


def test_the_longest_path_fits_windows(client, sounds):
    client.post("/", **CREATE | {"title": "c" * 200})
    corpus = f"/t/{'c' * 30}"
    client.post(f"{corpus}/dictations/audio", files={f"{'i' * 80}.wav": sounds[0]})
    client.post(f"{corpus}/products", title="p" * 200, form="verbatim")
    longest = max(map(len, tree(client.root))) + len("..4294967295.partial")
    # That leaves 60 characters for the workspace's own folder.
    assert 150 < longest <= 259 - 60


def test_a_bad_file_gets_the_readers_message_in_german_and_holds_no_other_back(client, sounds, monkeypatch):
    monkeypatch.setattr(web, "MAX_FILE_BYTES", 200_000)
    files = {"good.wav": sounds[0], "noise.mp3": b"no sound", "large.wav": sounds[1] * 3, f"{'x' * 81}.wav": sounds[2]}
    client.post("dictations/audio", files=files)
    bad = {"a.docx": b"x", "b.pdf": b"x", "c.txt": b"\0\1\0", "d.json": "{", "e.doc": "x", "f.rtf": "x", "g.xlsx": "x"}
    client.post("dictations/letters", files={"good.txt": LETTER, "h.csv": "a,b\n1,2", "i.srt": "x", **bad})
    refused = web_notices(client)["warning", "upload.refused"]
    assert len(refused) == 12
    assert [each for each in refused if re.search(r"\b(the|is|no|not|this)\b", each.partition("(")[0])] == []
    assert "noise.mp3: Die Datei ist beschädigt oder keine Aufnahme" in client.get("dictations").text
    assert [each.id for each in client.trial.corpus.manifest.recordings] == ["good"]
    client.app.config["MAX_CONTENT_LENGTH"] = 1000
    assert "zu viel auf einmal" in client.post("dictations/audio", 413, files={"b.wav": sounds[1]})["problems"][0]


def web_notices(client):
    return client.app.extensions["scribeindex"].notices


def test_both_languages_have_the_same_words_with_the_same_gaps():
    def gaps(text):
        return set(re.findall(r"\{(\w+)\}", text))

    german, english = words_in("de").texts, words_in("en").texts
    assert {key: gaps(text) for key, text in german.items()} == {key: gaps(text) for key, text in english.items()}
    for message, translation in storage.packaged_yaml(FOLDER / "wording" / "messages.de.yaml").items():
        assert gaps(translation) <= gaps(message), message


class Killed(BaseException):
    pass


def test_wherever_the_app_is_killed_the_corpus_stays_valid_and_the_step_can_be_repeated(
    client, sounds, restarted, monkeypatch
):
    client.add_letters({"a": LETTER})
    product = client.add_product("Alpha", {})
    script = "record/02-allgemeinmedizin-harnwegsinfekt"
    speaker = {"group": "Innere", "accent": "standard", "conditions": "quiet", "consent": "yes"}
    steps = [
        lambda app: app.post(script, files={"take.webm": sounds[0]}, **speaker),
        lambda app: app.post(f"{script}/keep", take=app.trial.corpus.manifest.recordings[1].audio_sha256, **speaker),
        lambda app: app.post(f"{product}/files", files={"a.txt": LETTER}),
        lambda app: app.post("dictations/a/delete"),
    ]
    replace, interruptions = Path.replace, 0
    for step in steps:
        # Each attempt gets one more file written than the one before.
        for allowed in range(20):
            left = iter(range(allowed))

            def replace_or_die(path, target, left=left):
                if next(left, None) is None:
                    raise Killed
                return replace(path, target)

            with monkeypatch.context() as patch:
                patch.setattr(Path, "replace", replace_or_die)
                try:
                    step(client)
                    break
                except Killed:
                    interruptions += 1
            client = restarted(client)
            client.trial.load(["Alpha"])
    assert interruptions >= 9
    [recording] = client.trial.load(["Alpha"])[0].corpus.manifest.recordings
    assert client.get(f"audio/{recording.id}").data == sounds[0]
    assert not [name for name in tree(client.root / "data") if re.search(r"/a\.", name)]


def test_two_tabs_at_once_lose_no_recording(client, sounds, restarted):
    tabs = [client.app.test_client() for _ in sounds]

    def send(number):
        data = {"file": (io.BytesIO(sounds[number]), f"{number}.wav")}
        return tabs[number].post("/t/ward/dictations/audio?token=the-token", data=data).status_code

    with ThreadPoolExecutor(3) as threads:
        assert list(threads.map(send, range(3))) == [200] * 3
    assert {each.id for each in restarted(client).trial.corpus.manifest.recordings} == {"0", "1", "2"}


def test_on_windows_a_write_waits_for_a_file_that_is_open(tmp_path, monkeypatch):
    refusals, replace = [PermissionError(13, "in use")] * 2, Path.replace

    def busy_at_first(path, target):
        if refusals:
            raise refusals.pop()
        return replace(path, target)

    with monkeypatch.context() as patch:
        patch.setattr(Path, "replace", busy_at_first)
        patch.setattr(storage.sys, "platform", "win32")
        storage.write_atomically(tmp_path / "a.txt", "whole")
    assert tree(tmp_path) == {"a.txt": b"whole"}
