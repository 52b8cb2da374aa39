"""What the benchmark scripts share."""

import argparse
import json
from pathlib import Path
from typing import Any


def data_folder(description: str | None) -> Path:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("data", type=Path, help="the folder with the public data sets; see docs/validation.md")
    folder: Path = parser.parse_args().data
    return folder


def json_lines(path: Path) -> list[dict[str, Any]]:
    return [json.loads(line) for line in path.read_text("utf-8").split("\n") if line.strip()]


def engines(data: Path) -> list[str]:
    """The 42 engines on the source's leaderboard."""
    return sorted(source_leaderboard(data))


def source_leaderboard(data: Path) -> dict[str, float]:
    path = data / "primock57-engines" / "published-figures" / "leaderboard.json"
    return {model["name"]: model["wer"] for model in json.loads(path.read_text("utf-8"))["models"]}


def consultations(data: Path, engine: str, days: str = "day") -> tuple[list[str], list[str]]:
    """The references and one engine's outputs, for the consultations that it has."""
    folder = data / "primock57-engines"
    outputs = sorted((folder / "outputs" / engine).glob(f"{days}*_conversation_transcript.txt"))
    references = [folder / "references" / path.name.replace("conversation_transcript", "pure_text") for path in outputs]
    return [path.read_text("utf-8") for path in references], [path.read_text("utf-8") for path in outputs]


def print_table(title: str, header: list[str], rows: list[list[Any]]) -> None:
    print(f"\n## {title}\n")
    for row in [header, ["---"] * len(header), *rows]:
        print("| " + " | ".join(f"{cell:.3f}" if isinstance(cell, float) else str(cell) for cell in row) + " |")
