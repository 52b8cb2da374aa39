import pytest
from hypothesis import given
from hypothesis import strategies as st

from scribeindex.corpus.runs import Configuration
from scribeindex.runner.privacy import is_remote, publishable, without_keys
from scribeindex.runner.programs import filled, split_command


@pytest.mark.parametrize("address", [None, "http://localhost:8000/v1", "ws://127.0.0.1", "http://[::1]:1", "file:///a"])
def test_loopback_is_this_machine(address):
    assert not is_remote(address)


@pytest.mark.parametrize(
    "address",
    ["https://a.invalid", "http://localhost.invalid", "http://127.0.0.1@a.invalid", "http://192.0.2.1", "", "http://["],
)
def test_all_else_is_remote(address):
    assert is_remote(address)


@pytest.mark.parametrize(
    ("value", "shown"),
    [
        ("/home/erika/bin/asr -m /home/erika/m.bin {audio}", "…/asr -m …/m.bin {audio}"),
        ("asr --model=/home/erika/m.bin -f/home/erika/x ~/erika/y", "asr --model=…/m.bin -f…/x …/y"),
        ("asr '/home/Erika M/models/m.bin'", "asr '…/m.bin'"),
        (r"C:\Users\erika\asr.exe {audio}", "…/asr.exe {audio}"),
        ("file:///home/erika/page.html", "…/page.html"),
        ("https://erika:pw@a.invalid/v1?session=erika", "https://a.invalid/v1?…"),
        ("asr --api-key erika123 TOKEN=erika", "asr --api-key [hidden] TOKEN=[hidden]"),
    ],
)
def test_a_published_setting_loses_folders_and_secrets_but_stays_distinct(value, shown):
    assert publishable(value).rpartition(" #")[0] == shown
    assert publishable(value) != publishable(value.replace("rika", "va"))


@pytest.mark.parametrize(
    "value", ["openai/whisper-base", "http://127.0.0.1:8000/v1", "#text > p", "mg/dl and / or", "asr --keywords a"]
)
def test_an_ordinary_setting_is_published_as_it_is(value):
    assert publishable(value) == value


def test_hosts_buckets_and_commands_are_stored_but_not_published():
    private = {"base_url": "asr.clinic", "chat.base_url": "x", "bucket": "b", "read_command": "c", "page": "wss://h/x"}
    public = {"model": "openai/whisper-base", "rules.commands": True, "stop_command": "", "max_tokens": 9}
    about = {"title": "t", "engine": "e", "form": "verbatim", "signal_path": "live", "repeats": 1, "origin": "measured"}
    configuration = Configuration(**about, settings=private | public)
    assert configuration.public().settings == dict.fromkeys(private, "[private]") | public


@given(st.text("abc/+=-_019", min_size=8), st.text(), st.text())
def test_a_key_is_hidden_wherever_it_stands(key, before, after):
    hidden = without_keys({"reply": [before + key + after], key: 1}, [key])
    assert key not in hidden["reply"][0]
    assert key not in hidden


@given(st.text() | st.sampled_from(["{audio}", "; rm x", "a b", "$(x)", r"\1"]))
def test_a_value_stays_one_argument(value):
    words = split_command("sh --language {language} {audio} '{other}'")
    assert filled(words, {"language": value, "audio": "f"}) == ["sh", "--language", value, "f", "{other}"]
