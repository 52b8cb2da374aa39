"""Gives the recordings of a corpus their synthetic audio."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from zlib import crc32

import numpy as np

from scribeindex.corpus.manifest import Recording
from scribeindex.corpus.reference import Reference
from scribeindex.corpus.workspace import Corpus
from scribeindex.errors import InputError, listing
from scribeindex.voice.conditions import condition_at, record
from scribeindex.voice.pronunciation import Pronunciations
from scribeindex.voice.recordings import SYNTHETIC, heard_by_runs, is_by_a_person, store_audio
from scribeindex.voice.settings import read_settings
from scribeindex.voice.speaker import phrases, speak


def reasons_to_keep(corpus: Corpus, again: bool) -> dict[str, str]:
    """By id, why the voice leaves a recording as it is."""
    heard = heard_by_runs(corpus)

    def reason(recording: Recording) -> str | None:
        if is_by_a_person(recording):
            return "a person spoke them"
        if recording.id in heard:
            return "stored runs have heard them"
        audio = corpus.audio_of(recording)
        return "they have audio (--again speaks them anew)" if audio and audio.exists() and not again else None

    return {recording.id: why for recording in corpus.manifest.recordings if (why := reason(recording))}


def phrases_by_id(corpus: Corpus, references: Sequence[Reference]) -> dict[str, list[str]]:
    pronunciations = Pronunciations(corpus.manifest.language, read_settings(corpus).pronunciations)
    said = {reference.id: phrases(reference.texts, pronunciations) for reference in references}
    if empty := [identifier for identifier, found in said.items() if not found]:
        raise InputError(f"there is nothing to say in {listing(empty)}", corpus.references_folder)
    return said


def speak_corpus(corpus: Corpus, said: Mapping[str, list[str]], scratch: Path) -> Iterator[Corpus]:
    """Speaks the recordings in `said`, and yields the corpus after each."""
    settings, file = read_settings(corpus), scratch / "speech.opus"
    for position, recording in enumerate(corpus.manifest.recordings):
        if recording.id in said:
            random = np.random.default_rng([settings.seed, crc32(recording.id.encode())])
            condition = condition_at(position, settings.seed)
            speech = speak(said[recording.id], corpus.manifest.language, settings.speed, random)
            file.write_bytes(record(speech, condition, random))
            corpus = store_audio(corpus, recording, file, {"pronunciation": SYNTHETIC, "conditions": [condition]})
            yield corpus
    file.unlink(missing_ok=True)
