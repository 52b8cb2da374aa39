"""Real models on people's speech, and a real OpenAI-style server."""

import json
import os
import socket
import sys
from pathlib import Path
from urllib.request import urlopen

import numpy as np
import pytest

from runner.support import PARTS, SENTENCE, SPEECH, need_model, need_packages, shared, station, word_errors
from scribeindex.audio import decode, encode
from scribeindex.runner.programs import running, wait_until
from scribeindex.text.alignment import Alignment
from scribeindex.text.profiles import get_profile
from support import cli

WHISPER, WAV2VEC2, CHAT = "openai/whisper-tiny", "facebook/wav2vec2-base-960h", "HuggingFaceTB/SmolLM2-135M-Instruct"
RECOGNISE = f"'{sys.executable}' '{PARTS / 'recognise.py'}' {{audio}}"
ENGINES = {
    "faster-whisper": ("faster-whisper", {"model": "tiny", "beam_size": 1, "fallback": False}),
    "whisper": ("transformers", {"model": WHISPER}),
    "wav2vec2": ("transformers", {"model": WAV2VEC2}),
    "pocketsphinx": ("pocketsphinx", {}),
    "command": ("command", {"command": RECOGNISE, "offline": True}),
}


def load(engine, language="en"):
    name, settings = ENGINES[engine]
    if "model" in settings:
        # Threads that wait for each other crawl on a busy machine.
        settings = settings | {"threads": 1}
        need_packages("transformers", "torch")
        need_model(WAV2VEC2 if engine == "wav2vec2" else WHISPER)
    else:
        need_packages("pocketsphinx")
    return station(name, language, **settings)


@pytest.fixture(scope="module")
def three_minutes(tmp_path_factory):
    """Six speakers, one every 30 s, and what they say."""
    files = [shared(f"speech/fleurs-en-00{number}.ogg") for number in (1, 2, 6, 5, 8, 0)]
    samples = np.zeros(180 * 16000, np.int16)
    for index, file in enumerate(files):
        speech = decode(file, 16000)
        start = (30 * index + 3 * index + 1) * 16000
        samples[start : start + len(speech)] = speech * (20000 / np.abs(speech).max())
    path = tmp_path_factory.mktemp("speech") / "long.flac"
    path.write_bytes(encode(samples, 16000, "flac", "flac"))
    return path, [file.with_suffix(".txt").read_text("utf-8") for file in files]


@pytest.mark.parametrize("engine", ENGINES)
def test_three_minutes_of_people_are_heard_to_the_end(engine, three_minutes):
    path, sentences = three_minutes
    outcome = load(engine).perform(path)
    words = get_profile("multilingual").words
    said = [(index, word) for index, sentence in enumerate(sentences) for word in words(sentence)]
    opcodes = Alignment([word for _, word in said], words(outcome.text)).opcodes()
    hits = [said[at][0] for kind, start, stop, *_ in opcodes if kind == "equal" for at in range(start, stop)]
    shares = [hits.count(index) / len(words(sentence)) for index, sentence in enumerate(sentences)]
    assert min(shares) > 0.3, (shares, outcome.text, outcome.reason)


@pytest.mark.parametrize("engine", ["faster-whisper", "whisper"])
def test_whisper_writes_german_and_the_same_each_time(engine):
    path, loaded = shared("speech/fleurs-de-001.ogg"), load(engine, "de")
    first, second = loaded.perform(path), loaded.perform(path)
    assert word_errors(path.with_suffix(".txt").read_text("utf-8"), first.text) < 0.6
    assert first.text == second.text


def test_pocketsphinx_carries_nothing_over_and_knows_its_language(bench):
    loaded, quiet = load("pocketsphinx"), shared("speech/fleurs-en-003.ogg")
    first, _, again = (loaded.perform(path).text for path in (quiet, SPEECH, quiet))
    assert first == again != ""
    assert "English only" in bench.run("pocketsphinx", "--set", "language=de", status=2)


def test_an_unknown_whisper_model_stops_the_run(bench):
    need_packages("faster-whisper")
    assert "unknown model 'tinny'" in bench.run("faster-whisper", "--set", "model=tinny", status=2)


@pytest.mark.parametrize(
    ("program", "status", "result"),
    [
        ("open(sys.argv[2], 'w').write(sys.argv[3]); print('loading')", "completed", "en; echo $HOME"),
        ("sys.exit('no such model')", "refused", "the program ended with status 1: no such model"),
        ("pass", "refused", "the program wrote no file at {output}"),
        ("open(sys.argv[2], 'wb').write(bytes([228]))", "error", "the program's text is not UTF-8"),
    ],
)
def test_what_a_program_can_do(program, status, result):
    command = f"'{sys.executable}' -c \"import sys; {program}\" {{audio}} {{output}} {{language}}"
    outcome = station("command", "en; echo $HOME", command=command).perform(SPEECH)
    assert (outcome.status, outcome.text or outcome.reason) == (status, result)


def test_one_command_scores_a_folder(recordings, tmp_path, monkeypatch):
    need_packages("pocketsphinx")
    monkeypatch.chdir(tmp_path)
    command = ["run", "ward", "pocketsphinx", "--language", "en", "--repeats", 1]
    assert "WER" in cli(*command).stdout
    again = cli(*command)
    assert "WER" in again.stdout
    assert "jobs to do" not in again.stderr
    assert "*" in Path("ward-results/data/ward/.gitignore").read_text()

    assert "add --language" in cli(*command[:3], status=2).output
    assert "imported for --language en" in cli(*command, "--track", "interview", status=2).output
    (recordings / "a.opus").write_bytes((recordings / "b.opus").read_bytes())
    assert "the audio of a has changed" in cli(*command, status=2).output
    (recordings / "b.txt").write_text("other words")
    assert "the references of b differ" in cli(*command, status=2).output


@pytest.fixture(scope="module")
def server():
    need_packages("transformers", "torch", "openai", "fastapi", "uvicorn", "python-multipart", "soundfile", "soxr")
    need_model(WHISPER)
    need_model(CHAT)
    with socket.socket() as free:
        free.bind(("127.0.0.1", 0))
        port = free.getsockname()[1]

    def healthy():
        try:
            return json.load(urlopen(f"http://127.0.0.1:{port}/health"))
        except OSError:
            return None

    command = [Path(sys.executable).with_name("transformers"), "serve", "--host", "127.0.0.1", "--port", str(port)]
    quiet = ("HF_HUB_DISABLE_TELEMETRY", "HF_HUB_DISABLE_UPDATE_CHECK")
    environment = os.environ | dict.fromkeys((*quiet, "OMP_NUM_THREADS"), "1")
    with running([*command, "--device", "cpu", "--dtype", "float32"], env=environment) as process:
        assert wait_until(healthy, 300, process)
        yield f"http://127.0.0.1:{port}/v1"


def test_a_real_openai_style_server_transcribes_and_is_spared_what_it_would_cut(server, three_minutes):
    loaded = station("openai", model=WHISPER, base_url=server, max_seconds=30)
    assert word_errors(SENTENCE, loaded.perform(SPEECH).text) < 0.3
    assert "beyond the service's limit of 30 s" in loaded.perform(three_minutes[0]).reason


def test_a_real_chat_model_edits_and_a_cut_answer_is_a_failure(server, tmp_path):
    (prompt := tmp_path / "prompt.txt").write_text("Answer in one short sentence.")
    edited = station("chat", model=CHAT, base_url=server, prompt=prompt, max_tokens=200).perform("Hello!")
    assert (edited.status, bool(edited.text.strip())) == ("completed", True), edited
    assert "cut off" in station("chat", model=CHAT, base_url=server, max_tokens=2).perform(SENTENCE).reason


def test_a_vocabulary_leaves_whisper_room_to_write_and_none_of_it_is_dropped(tmp_path):
    need_packages("faster-whisper", "transformers", "torch")
    need_model(WHISPER)
    from faster_whisper import WhisperModel
    from faster_whisper.tokenizer import Tokenizer

    from scribeindex.adapters import SetupError
    from scribeindex_faster_whisper.models import find_model
    from scribeindex_faster_whisper.vocabulary import SharedPromptModel

    model = SharedPromptModel(str(find_model("tiny")[0]), "cpu", cpu_threads=1)
    tokenizer, earlier = Tokenizer(model.hf_tokenizer, True, "transcribe", "de"), list(range(1000, 1400))
    plain = model.get_prompt(tokenizer, earlier, hotwords=None)
    assert plain == WhisperModel.get_prompt(model, tokenizer, earlier)
    # "und" is one token, and so is each comma.
    for count in (1, 60, 112):
        hotwords = model.hotwords(["und"] * count)
        prompt = model.get_prompt(tokenizer, earlier, hotwords=hotwords)
        assert len(prompt) == len(plain)
        assert tokenizer.decode(prompt).startswith(f" {hotwords}")
    with pytest.raises(SetupError, match="the first 112 of these 113 terms"):
        model.hotwords(["und"] * 113)

    (vocabulary := tmp_path / "terms.txt").write_text("Ramipril\nApixaban\n")
    outcome = station("faster-whisper", model="tiny", beam_size=1, threads=1, vocabulary=vocabulary).perform(SPEECH)
    assert word_errors(SENTENCE, outcome.text) < 0.3


@pytest.mark.skipif(not os.environ.get("SCRIBEINDEX_TEST_LARGE"), reason="2.5 GB: set SCRIBEINDEX_TEST_LARGE=1")
def test_parakeet_loses_and_doubles_nothing_between_its_windows(tmp_path):
    (path := tmp_path / "long.flac").write_bytes(encode(np.tile(decode(SPEECH, 16000), 7), 16000, "flac", "flac"))
    outcome = station("transformers", model="nvidia/parakeet-tdt-0.6b-v3", window_seconds=12, threads=1).perform(path)
    assert word_errors(" ".join([SENTENCE] * 7), outcome.text) == 0, outcome
    starts = [timing.start_seconds for timing in outcome.details["times"]]
    assert (len(starts), starts) == (49, sorted(starts))
    assert starts[-1] > 12
