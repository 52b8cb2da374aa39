"""Prints random sound-alikes of real engines, and random substitutions that were not listed, for someone to read."""

import json
import random
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from common import consultations, data_folder, engines

import scribeindex
from scribeindex.corpus.reference import read_references
from scribeindex.formats.folders import read_documents
from scribeindex.registry import Registry

CORPUS = Path(__file__).parent.parent / "data" / "dictation-de"
SAMPLE = 50


def english(data: Path) -> Iterator[tuple[list[str], list[str]]]:
    for engine in engines(data)[1::4]:
        yield consultations(data, engine, "day5")


def german() -> Iterator[tuple[list[str], list[str]]]:
    references = read_references(read_documents(CORPUS / "references", Registry(), print), None)[1::2]
    for run in ("faster-whisper-tiny", "faster-whisper-base"):
        paths = [CORPUS / "runs" / run / "outputs" / f"{each.id}.1.json" for each in references]
        yield [each.texts.spoken for each in references], [json.loads(path.read_bytes())["text"] for path in paths]


def main(data: Path) -> None:
    for language, systems in (("en", english(data)), ("de", german())):
        found: dict[str, set[tuple[str, ...]]] = defaultdict(set)
        for sides in systems:
            for document in scribeindex.score(*sides, language=language, metrics=["words", "sound_alike"]).documents:
                alike = document.findings["sound_alike"]
                listed = {at for finding in alike for at in range(*finding.reference)}
                others = [each for each in document.findings["words"] if each.reference[0] not in listed]
                for finding in (*alike, *(each for each in others if each.type == "substitution")):
                    found[finding.type].add(tuple(" ".join(each.lower().split()) for each in document.quote(finding)))
        for kind, pairs in sorted(found.items()):
            sample = random.Random(7).sample(sorted(pairs), min(SAMPLE, len(pairs)))
            print(f"\n## {language}, {kind}: {len(sample)} of {len(pairs)}\n")
            print(" | ".join(" → ".join(pair) for pair in sample))


if __name__ == "__main__":
    main(data_folder(__doc__))
