"""What a release says of a corpus beside its results, and the hashes that tell what changed between releases."""

import re
from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Any

from scribeindex.corpus.contents import Contents
from scribeindex.corpus.manifest import Permissions
from scribeindex.corpus.reference import Reference
from scribeindex.corpus.runs import Output
from scribeindex.results.layout import slug
from scribeindex.results.scoring import Scorer
from scribeindex.results.signature import scorer_version
from scribeindex.sclite.summary import speaker_of
from scribeindex.storage import json_text, sha256

_NUMBER = re.compile(r"(?<!\w)\d[\d.,:/-]*")
_DESCRIBED = {"title", "version", "language", "description", "limits", "credit", "translations"}


def _hash(data: Any) -> str:
    return sha256(json_text(data, indent=None))


def _reference_hash(reference: Reference) -> str:
    texts = reference.texts
    facts = reference.facts and [(fact.model_dump(exclude_defaults=True), span) for fact, span in reference.facts]
    instructions = [(each.kind, each.words, each.effect) for each in texts.instructions]
    words = [texts.spoken, texts.transcript, texts.target]
    return _hash([reference.id, words, instructions, facts, reference.duration_seconds, reference.times])


def outputs_hash(outputs: Sequence[Sequence[Output]]) -> str:
    return _hash([[output.sha256 or output.cause for output in repeats] for repeats in outputs])


def audio_address(index: int, audio: Path) -> str:
    return f"audio/{slug(f'{index + 1}{audio.suffix.lower()}')}"


def speakers(contents: Contents, permitted: Permissions) -> list[str]:
    """Each recording's speaker. It is a part of the id, so it gets a number where ids may not be published."""
    named = [speaker_of(recording.id) or recording.id for recording in contents.corpus.manifest.recordings]
    numbers = {name: f"#{number}" for number, name in enumerate(dict.fromkeys(named), 1)}
    return named if permitted.text or permitted.ids else [numbers[name] for name in named]


def describe(contents: Contents, scorer: Scorer, permitted: Permissions) -> dict[str, Any]:
    corpus, setting, references = contents.corpus, scorer.setting, contents.references
    recordings = []
    for index, recording in enumerate(corpus.manifest.recordings):
        audio = corpus.audio_of(recording) if permitted.audio else None
        recordings.append(
            {
                "id": recording.id if permitted.text or permitted.ids else None,
                "page": slug(recording.id) if permitted.text else None,
                "audio": audio and audio_address(index, audio),
                "duration_seconds": references[index].duration_seconds,
                "strata": recording.groups(),
            }
        )
    sources = [[recording.audio_sha256, recording.groups()] for recording in corpus.manifest.recordings]
    return {
        "name": corpus.name,
        **corpus.manifest.model_dump(include=_DESCRIBED),
        "content_hash": _hash([sources, list(map(_reference_hash, references)), corpus.manifest.terms]),
        "verdicts_hash": _hash(sorted((case, verdict.decision) for case, verdict in contents.verdicts.items())),
        "track": {"name": corpus.manifest.track, **setting.track.model_dump()},
        "scored_by": scorer_version(),
        "protocol": setting.protocol.label,
        "confidence": setting.protocol.statistics.confidence,
        "profile": setting.profile.name,
        "listed_facts": sum(reference.facts is not None for reference in references),
        "instructions": _instruction_counts(references),
        "numbers": sum(len(_NUMBER.findall(reference.texts.target)) for reference in references),
        "metrics": [
            {
                "name": metric.name,
                "title": metric.title,
                "version": metric.version,
                "description": metric.description,
                "rates": [asdict(rate) for rate in metric.rates],
            }
            for metric in scorer.metrics
        ],
        "unchecked": scorer.unchecked,
        "recordings": recordings,
    }


def _instruction_counts(references: Sequence[Reference]) -> dict[str, int]:
    instructions = [reference.texts.instructions for reference in references]
    kinds = [instruction.kind for each in instructions for instruction in each]
    with_edits = sum(any(instruction.group == "edits" for instruction in each) for each in instructions)
    return {**{kind: kinds.count(kind) for kind in sorted(set(kinds))}, "recordings_with_edits": with_edits}
