"""An engine gets a recording's sound, and nothing else that its file holds."""

import av
import numpy as np
import pytest

from scribeindex.audio import decode, describe
from scribeindex.engine import AudioNeeds
from scribeindex.runner.conversion import as_file

NAME = "Quellmann"
CODECS = {
    ".wav": "pcm_s16le",
    ".flac": "flac",
    ".mp3": "mp3",
    ".ogg": "libopus",
    ".opus": "libopus",
    ".m4a": "aac",
    ".webm": "libopus",
    ".aiff": "pcm_s16be",
}


def tagged(path, codec, container=None):
    tone = (np.sin(np.arange(48000) / 9) * 9000).astype(np.int16)
    with av.open(str(path), "w", container) as file:
        stream = file.add_stream(codec, rate=48000, layout="mono")
        file.metadata["title"] = stream.metadata["title"] = f"Frau {NAME}"
        frame = av.AudioFrame.from_ndarray(tone.reshape(1, -1), format="s16", layout="mono")
        frame.sample_rate = 48000
        file.mux([*stream.encode(frame), *stream.encode(None)])
    assert NAME.encode() in path.read_bytes()
    return path


@pytest.mark.parametrize("suffix", CODECS)
def test_a_file_that_the_service_takes_loses_its_tags_and_keeps_its_sound(tmp_path, suffix):
    source = tagged(tmp_path / f"a{suffix}", CODECS[suffix])
    audio, conversions = as_file(source, AudioNeeds(tuple(CODECS)), tmp_path)
    assert NAME.encode() not in audio.path.read_bytes()
    assert "without the file's tags" in conversions[0]
    assert describe(audio.path).codec == describe(source).codec
    assert np.array_equal(decode(audio.path, 48000), decode(source, 48000))


def test_a_tag_in_another_encoding_and_an_unknown_chunk_are_no_obstacle(tmp_path):
    source = tagged(tmp_path / "a.wav", "pcm_s16le")
    source.write_bytes(source.read_bytes().replace(b"Frau", "Größ".encode("cp1252")) + b"iXML\x0a\0\0\0Quellmann ")
    assert describe(source).duration_seconds == 1
    assert NAME.encode() not in as_file(source, AudioNeeds((".wav",)), tmp_path)[0].path.read_bytes()


def test_a_file_whose_sound_cannot_be_copied_is_converted(tmp_path):
    source = tagged(tmp_path / "a.webm", "pcm_s16le", "matroska")
    audio, _ = as_file(source, AudioNeeds((".webm",)), tmp_path)
    assert audio.path.name == "audio.wav"
    assert NAME.encode() not in audio.path.read_bytes()
