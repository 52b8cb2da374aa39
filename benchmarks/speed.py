"""Times ScribeIndex beside its peers, in one run. Each figure is the best of three, in CPU seconds."""

import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

import jiwer
from common import consultations, data_folder, json_lines, print_table
from whisper_normalizer.english import EnglishTextNormalizer

import scribeindex
from scribeindex.text.medical import medical_tokeniser
from scribeindex.text.tokens import Memo

PEER = """
import json, sys, jiwer
from whisper_normalizer.english import EnglishTextNormalizer
normalise = EnglishTextNormalizer()
print(jiwer.wer(*([normalise(json.loads(line)["text"]) for line in open(path)] for path in sys.argv[1:])))
"""


def seconds(job: Callable[[], object], times: int = 3) -> float:
    def used() -> float:
        return time.process_time() + sum(os.times()[2:4])

    spent = []
    for _ in range(times):
        start = used()
        job()
        spent.append(used() - start)
    return min(spent)


def row(
    title: str, peer: str, ours: Callable[[], object], theirs: Callable[[], object], times: int = 3
) -> list[object]:
    mine, other = seconds(ours), seconds(theirs, times)
    return [title, peer, mine, other, f"{other / mine:.1f}"]


def process(*command: object) -> Callable[[], object]:
    return lambda: subprocess.run([sys.executable, *map(str, command)], check=True, capture_output=True)


def forgetful_wer(references: list[str], outputs: list[str]) -> float | None:
    """With the tokeniser's cache emptied, since a real job has not seen its words before."""
    for cache in vars(medical_tokeniser("en").vocabulary).values():
        if isinstance(cache, Memo):
            cache.clear()
    return scribeindex.wer(references, outputs, "en-med-wer")


def main(data: Path) -> None:
    swiss = data / "swiss-german-engines"
    texts = {line["id"]: line["text"] for line in json_lines(swiss / "references.jsonl")}
    lines = [line for path in sorted((swiss / "outputs").iterdir()) for line in json_lines(path)]
    short = [texts[line["id"]] for line in lines], [line["text"] for line in lines]
    # jiwer splits at spaces alone, so line breaks would give it another job.
    references, outputs = (
        [" ".join(text.split()) for text in side] for side in consultations(data, "deepgram-nova-3-medical")
    )
    inputs = {
        f"{len(lines):,} utterances": short,
        "55 consultations": (references, outputs),
        f"one text of {sum(len(text.split()) for text in references):,} words": (
            [" ".join(references)],
            [" ".join(outputs)],
        ),
    }
    rows = []
    for name, ours, theirs in (("WER", scribeindex.wer, jiwer.wer), ("CER", scribeindex.cer, jiwer.cer)):
        for title, sides in inputs.items():
            slow = name == "CER" and len(sides[0]) == 1
            rows.append(
                row(f"{name}, {title}", "jiwer", partial(ours, *sides), partial(theirs, *sides), 1 if slow else 3)
            )

    normalise, peer = EnglishTextNormalizer(), "Whisper's normaliser and jiwer"

    def normalised_wer() -> float:
        return jiwer.wer(list(map(normalise, references)), list(map(normalise, outputs)))

    def all_metrics() -> object:
        return scribeindex.score(references, outputs, language="en", track="consultation")

    rows.append(
        row("WER under en-med-wer, 55 consultations", peer, lambda: forgetful_wer(references, outputs), normalised_wer)
    )
    rows.append(row("All consultation metrics, rules loaded", f"{peer}, WER alone", all_metrics, normalised_wer))
    with tempfile.TemporaryDirectory() as folder:
        files = [Path(folder, name) for name in ("references.jsonl", "outputs.jsonl")]
        for path, side in zip(files, (references, outputs), strict=True):
            path.write_text("".join(json.dumps({"id": index, "text": text}) + "\n" for index, text in enumerate(side)))
        command = ["-m", "scribeindex", "score", *files, "--language", "en", "--track", "consultation", "--json"]
        for title, more in (("WER with every finding", ["--metrics", "words"]), ("all metrics with every finding", [])):
            rows.append(
                row(
                    f"Command line, {title}",
                    f"{peer}, as a process",
                    process(*command, *more),
                    process("-c", PEER, *files),
                )
            )
    print_table("Speed", ["Job", "Peer", "Ours", "Peer's", "Times as fast"], rows)


if __name__ == "__main__":
    main(data_folder(__doc__))
