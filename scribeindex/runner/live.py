"""Plays a recording to a listening engine in real time, and watches its text."""

import os
import subprocess
import time
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

import numpy as np

from scribeindex.audio import Samples
from scribeindex.corpus.runs import Change
from scribeindex.engine import Listener, Refused, SetupError, TextField, Transcript
from scribeindex.runner.conversion import as_samples
from scribeindex.runner.microphone import virtual_microphone

_LOOK_SECONDS = 0.02
_FRAME_SECONDS = 0.01
# Speech stays above the threshold for this many frames, and a click does not.
_SHORTEST_SOUND = 5
_RANGE_DB, _ABOVE_NOISE_DB = 35, 6


def dictate(listener: Listener, source: Path, settle_seconds: float, details: dict[str, Any]) -> Transcript:
    """Adds the conversions, the timeline and the latency to `details`."""
    samples, shape, details["conversions"] = as_samples(source, listener.audio)
    with virtual_microphone(shape.sample_rate) as microphone, listener.listen(microphone) as field:
        if str(field.read()).strip():
            raise SetupError("the text field is not empty before the recording starts, and its text would be scored")
        states = list(_watch(field, microphone.play(samples), settle_seconds))
        raw = field.raw()
        start = microphone.started_at(samples)
    end = details["speech_end_seconds"] = speech_end(samples, shape.sample_rate)
    details["timeline"] = changes((round(moment - start, 3), text) for moment, text in states)
    if not states:
        return Transcript("", raw)
    # A text that is final before the last word has ended kept nobody waiting.
    details["latency_seconds"] = max(0.0, states[-1][0] - start - end)
    return Transcript(states[-1][1], raw)


def _watch(field: TextField, player: subprocess.Popen[bytes], settle_seconds: float) -> Iterator[tuple[float, str]]:
    """Each new text with its moment, until the recording has ended and the text has come to rest."""
    shown, playing, last_event = "", True, time.monotonic()
    while True:
        looked = time.monotonic()
        text = field.read()
        if not isinstance(text, str):
            raise Refused(f"the text field holds no text, but {type(text).__name__}")
        if text != shown:
            shown, last_event = text, time.monotonic()
            yield last_event, text
        if playing and player.poll() is not None:
            field.stop()
            playing, last_event = False, time.monotonic()
        if not playing and looked - last_event >= settle_seconds:
            return
        time.sleep(max(0.0, looked + _LOOK_SECONDS - time.monotonic()))


def changes(states: Iterable[tuple[float, str]]) -> list[Change]:
    timeline, before = [], ""
    for seconds, text in states:
        kept = len(os.path.commonprefix([before, text]))  # noqa: RUF071
        timeline.append(Change(seconds, kept, text[kept:]))
        before = text
    return timeline


def speech_end(samples: Samples, sample_rate: int) -> float:
    """The second at which the last sound ends that stands out from the background."""
    size = round(sample_rate * _FRAME_SECONDS)
    frames = samples[: len(samples) // size * size].reshape(-1, size)
    if len(frames) >= _SHORTEST_SOUND:
        levels = 10 * np.log10(np.square(frames, dtype=np.float32).mean(axis=1) + 1)
        noise, speech = np.percentile(levels, [5, 95])
        loud = levels > max(speech - _RANGE_DB, noise + _ABOVE_NOISE_DB)
        lasting = np.flatnonzero(np.lib.stride_tricks.sliding_window_view(loud, _SHORTEST_SOUND).all(axis=1))
        if len(lasting):
            return round(float(lasting[-1] + _SHORTEST_SOUND) * size / sample_rate, 3)
    return round(len(samples) / sample_rate, 3)
