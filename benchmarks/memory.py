"""The most memory that one process holds: for `score --json` on many short pairs, and for builds of several sizes."""

import argparse
import json
import os
import random
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path

from common import consultations, engines, print_table

SENTENCES = ["No fever for {} days.", "Ramipril {} mg in the morning.", "Pain in the left knee since {} weeks."]


def run(*arguments: object) -> tuple[int, int]:
    """The peak of resident memory in MB, and the CPU seconds."""
    process = subprocess.Popen([sys.executable, "-m", "scribeindex", *map(str, arguments)], stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"scribeindex {arguments[0]} failed")
    return usage.ru_maxrss // 1024, round(usage.ru_utime + usage.ru_stime)


def write_lines(path: Path, texts: list[str]) -> Path:
    path.write_text("".join(json.dumps({"id": f"r{at}", "text": text}) + "\n" for at, text in enumerate(texts)))
    return path


def made_up_references(chance: random.Random, count: int) -> list[str]:
    return [chance.choice(SENTENCES).format(chance.randrange(2, 99)) for _ in range(count)]


def with_words_dropped(chance: random.Random, texts: list[str]) -> list[str]:
    return [" ".join(word for word in text.split() if chance.random() > 0.1) for text in texts]


def short_pairs(folder: Path, count: int) -> tuple[int, int]:
    chance = random.Random(1)
    references = made_up_references(chance, count)
    outputs = with_words_dropped(chance, references)
    files = write_lines(folder / "references.jsonl", references), write_lines(folder / "outputs.jsonl", outputs)
    return run("score", *files, "--language", "en", "--json", "--jobs", 1)


def many_outputs(folder: Path, recordings: int, scheduler: str | None) -> tuple[int, int]:
    """Figures only, for 40 made-up systems. An output's counters take the same room however short it is."""
    chance, root = random.Random(1), folder / f"many-{recordings}"
    references = made_up_references(chance, recordings)
    runs = {f"system-{number}": with_words_dropped(chance, references) for number in range(40)}
    return built(root, references, runs, scheduler)


def build(folder: Path, data: Path, recordings: int, scheduler: str | None) -> tuple[int, int]:
    """Figures only, for the 42 engines on consultations that all of them completed."""
    root, runs = folder / f"workspace-{recordings}", {name: consultations(data, name) for name in engines(data)}
    by_reference = {name: dict(zip(*texts, strict=True)) for name, texts in runs.items()}
    references = [
        text for text, _ in Counter(text for own in by_reference.values() for text in own).most_common(recordings)
    ]
    outputs = {name: [own[text] for text in references] for name, own in by_reference.items()}
    return built(root, references, outputs, scheduler)


def built(root: Path, references: list[str], runs: dict[str, list[str]], scheduler: str | None) -> tuple[int, int]:
    run("init", root, "--empty")
    listed = write_lines(root.parent / "references.jsonl", references)
    run("import", "corpus", "visits", listed, "--language", "en", "--track", "consultation", "-w", root)
    files = [write_lines(root.parent / f"{name}.jsonl", outputs) for name, outputs in runs.items()]
    run("import", "run", "visits", *files, "-w", root)
    return run("build", *(["--scheduler", scheduler] if scheduler else ["--jobs", 1]), "-w", root)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pairs", type=int, nargs="*", default=[], help="how many short pairs, such as 100000")
    parser.add_argument("--recordings", type=int, nargs="*", default=[], help="how many short ones, for 40 systems")
    parser.add_argument("--data", type=Path, help="the folder with the public data sets, for the build")
    parser.add_argument("--scheduler", help="the address of a dask cluster for the build")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        rows = [[f"{count} short pairs", *short_pairs(Path(scratch), count)] for count in options.pairs]
        for size in (5, 50) if options.data else ():
            rows.append([f"build, {size} recordings", *build(Path(scratch), options.data, size, options.scheduler)])
        for size in options.recordings:
            rows.append([f"build, {40 * size} short outputs", *many_outputs(Path(scratch), size, options.scheduler)])
    print_table("Memory", ["job", "MB", "CPU s"], rows)
