"""Measures the fact rules on public data that we did not write. The rules were not tuned on the part set aside."""

import hashlib
import json
import random
import re
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path
from typing import Any

import negspacy.negation  # noqa: F401 (registers the component)
import openpyxl
import spacy
from common import data_folder, json_lines, print_table
from planting import rewritten, with_errors
from scipy.stats import mannwhitneyu

import scribeindex

PARTS = ("tuned on", "set aside")


def part_of(index: int) -> str:
    return PARTS[index % 3 == 2]


def auc(values: list[float], positive: list[bool]) -> float:
    groups = [[value for value, label in zip(values, positive, strict=True) if label == side] for side in (True, False)]
    return float(mannwhitneyu(*groups).statistic) / len(groups[0]) / len(groups[1])


def clinician_impact(data: Path) -> None:
    pairs = json_lines(data / "clinician-impact" / "pairs.jsonl")
    rows = []
    for part in (*PARTS, "all"):
        chosen = [pair for index, pair in enumerate(pairs) if part in (part_of(index), "all")]
        significant = [pair["impact"] == 2 for pair in chosen]
        row: list[Any] = [part, len(chosen)]
        for lead in (lambda pair: "", lambda pair: pair["question"] + "\n"):
            sides = [[lead(pair) + pair[side] for pair in chosen] for side in ("reference", "output")]
            documents = scribeindex.score(*sides, language="en", track="consultation").documents
            row.append(
                auc(
                    [
                        3 * each.figures["severity"]["severe"] + each.figures["severity"]["relevant"]
                        for each in documents
                    ],
                    significant,
                )
            )
            if len(row) == 3:
                words = [each.figures["words"] for each in documents]
                baselines = [auc([each[name] or 0 for each in words], significant) for name in ("rate", "errors")]
        rows.append(row + baselines)
    header = ["Part", "Utterances", "Ours", "Ours, with the question", "WER", "Word errors"]
    print_table("Clinicians' ratings: AUC for significant impact", header, rows)


def drafted_facts(texts: list[str], language: str) -> list[list[dict[str, Any]]]:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "texts.jsonl")
        path.write_text("".join(json.dumps({"id": index, "text": text}) + "\n" for index, text in enumerate(texts)))
        command = [sys.executable, "-m", "scribeindex", "facts", str(path), "--language", language, "--json"]
        return [document["facts"] for document in json.loads(subprocess.check_output(command))["documents"]]


def f1(predicted: list[bool], labelled: list[bool]) -> float | str:
    hits = sum(map(min, predicted, labelled))
    return 2 * hits / (sum(predicted) + sum(labelled)) if any(labelled) else "no case"


def negspacy_verdicts(rows: list[dict[str, Any]]) -> list[bool]:
    """negspacy is told each concept's place, so it is spared finding it."""
    nlp = spacy.blank("en")
    sentences, negex = nlp.add_pipe("sentencizer"), nlp.add_pipe("negex")
    verdicts = []
    for row in rows:
        document = sentences(nlp.make_doc(row["text"]))
        document.ents = [document.char_span(row["start"], row["end"], "CONCEPT", alignment_mode="expand")]
        verdicts.append(bool(negex(document).ents[0]._.negex))
    return verdicts


def negation(data: Path) -> None:
    sentences = json_lines(data / "negation-en" / "sentences.jsonl")
    for row, facts in zip(sentences, drafted_facts([row["text"] for row in sentences], "en"), strict=True):
        overlap = [(min(fact["end"], row["end"]) - max(fact["start"], row["start"]), fact) for fact in facts]
        row["fact"] = max((each for each in overlap if each[0] > 0), key=lambda each: each[0], default=(0, {}))[1]
    rows = []
    for part in PARTS:
        # By text, since one sentence may hold several concepts.
        chosen = [
            row
            for row in sentences
            if part == PARTS[int(hashlib.sha256(row["text"].encode()).hexdigest(), 16) % 3 == 0]
        ]
        facts, negated = [row["fact"] for row in chosen], [row["negated"] for row in chosen]
        peer = negspacy_verdicts(chosen)
        past = [
            bool(re.search(r"(?i)histor|hx|h/o|post|s/p|previous|prior|past|former|pmh", fact.get("time") or ""))
            for fact in facts
        ]
        other = [fact.get("person", "patient") != "patient" for fact in facts]
        rows.append(
            [
                part,
                len(chosen),
                sum(map(bool, facts)) / len(chosen),
                f1([fact.get("polarity") == "negated" for fact in facts], negated),
                f1(peer, negated),
                f1(past, [row["time"] == "historical" for row in chosen]),
                f"{sum(one == (row['person'] != 'patient') for one, row in zip(other, chosen, strict=True))} right",
            ]
        )
    header = ["Part", "Concepts", "Found", "Negation F1", "negspacy's F1", "F1 for the past", "Person"]
    print_table("NegEx and ConText sentences", header, rows)


def letters(data: Path) -> None:
    tried: Counter[tuple[str, str]] = Counter()
    held: Counter[tuple[str, str]] = Counter()
    chance = random.Random(1)
    for index, path in enumerate(sorted((data / "letters-de").glob("*.txt"))):
        for paragraph in re.split(r"\n\s*\n", path.read_text("utf-8-sig")):
            cases = [(kind, text, "planted") for kind, text in with_errors(paragraph)]
            for kind, text, form in cases + list(rewritten(paragraph, chance) if len(paragraph) > 80 else ()):
                figures = scribeindex.score(
                    paragraph, text, language="de", form="edited" if form == "edited" else "verbatim"
                ).figures
                changed = figures["facts"]["fp"] + figures["facts"]["fn"]
                for name in (kind, "all planted" if form == "planted" else "all harmless"):
                    tried[name, part_of(index)] += 1
                    held[name, part_of(index)] += bool(
                        figures["severity"]["severe"] if form == "planted" else not changed
                    )
    kinds = sorted({kind for kind, _ in tried}, key=lambda kind: (kind.startswith("all"), kind))
    rows = [[kind, *(f"{held[kind, part]} of {tried[kind, part]}" for part in PARTS)] for kind in kinds]
    print_table(
        "German letters: planted errors found severe, and harmless rewrites found harmless", ["Kind", *PARTS], rows
    )


def scribe_notes(data: Path) -> None:
    visits = json_lines(data / "scribe-notes" / "visits.jsonl")
    rows = []
    for part in PARTS:
        chosen = [visit for index, visit in enumerate(visits) if part_of(index) == part]
        rows += _note_rows(
            f"ACI-Bench, {part}", [each["dialogue"] for each in chosen], [each["note"] for each in chosen]
        )
    checklists, notes = [], []
    for path in sorted((data / "primock57" / "consultation_checklists").glob("*/*.xlsx")):
        day, number = map(int, re.findall(r"\d+", path.name)[:2])
        items = openpyxl.load_workbook(path, read_only=True).worksheets[0].iter_rows(max_col=2, values_only=True)
        checklists.append(
            ".\n".join(str(item).strip("* ") for item, level in items if item and str(level).strip() == "c")
        )
        note = data / "primock57" / "notes" / f"day{day}_consultation{number:02}.json"
        notes.append(json.loads(note.read_text("utf-8"))["note"])
    rows += _note_rows("PriMock57 checklists' critical items", checklists, notes)
    print_table(
        "Notes against their sources", ["Source", "Note", "Pairs", "Precision", "Recall", "F1", "Severe a note"], rows
    )


def _note_rows(title: str, sources: list[str], notes: list[str]) -> list[list[Any]]:
    """The visit's own note, and as a control the note of another visit."""
    rows = []
    for label, outputs in (("its own", notes), ("another visit's", notes[2:] + notes[:2])):
        figures = scribeindex.score(sources, outputs, language="en", track="medical-scribe").figures
        rates = [figures["facts"][name] for name in ("precision", "recall", "f1")]
        rows.append([title, label, len(notes), *rates, f"{figures['severity']['severe'] / len(notes):.1f}"])
    return rows


if __name__ == "__main__":
    folder = data_folder(__doc__)
    for measure in (clinician_impact, negation, letters, scribe_notes):
        measure(folder)
