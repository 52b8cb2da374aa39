"""The counters that a corpus's results rest on: what was scored, less what the audit and agreement take out."""

from collections.abc import Sequence
from typing import Any

from scribeindex.corpus.reference import Reference
from scribeindex.model import Counters, Finding
from scribeindex.results.layout import rounded
from scribeindex.results.recording import Outcome

PLACE_COLUMNS = ["recording", "repeat", "type", "from", "to", "set_aside"]


class Book:
    def __init__(self, repeats: Sequence[int]) -> None:
        self._repeats = repeats
        # For each run: by the number of each recording that counts, the counters of its repeats.
        self.counters: list[dict[int, list[Counters | None]]] = [{} for _ in repeats]
        # For each run: where its red lines fall.
        self.places: list[list[list[Any]]] = [[] for _ in repeats]
        # For each recording: what the audit found.
        self.audits: list[dict[str, Any]] = []

    def enter(self, reference: Reference, outcome: Outcome) -> None:
        """Takes the recordings in their order."""
        flaws = [{key: value for key, value in flaw._asdict().items() if key != "case"} for flaw in outcome.flaws]
        left_out = any(not flaw.overruled for flaw in outcome.flaws)
        self.audits.append({"left_out": left_out, "flaws": rounded(flaws)} if flaws else {})
        if left_out:
            return
        number = len(self.audits)
        for counters, repeats in zip(self.counters, self._repeats, strict=True):
            counters[number] = [None] * repeats
        reasons = {member: shared.kind for shared in outcome.shared for member in shared.members}
        for position, (run, output) in enumerate(outcome.outputs):
            lines = [(Finding(*line), reasons.get((position, at))) for at, line in enumerate(output["red_lines"])]
            for repeat in output["repeats"]:
                self.counters[run][number][repeat - 1] = _less(output["counters"], [line for line, why in lines if why])
                self.places[run] += [[number, repeat, line.type, *_shares(reference, line), why] for line, why in lines]


def _shares(reference: Reference, line: Finding) -> list[float]:
    length = max(len(getattr(reference.texts, line.basis)), 1)
    return [round(place / length, 3) for place in line.reference]


def _less(counters: Counters, set_aside: list[Finding]) -> Counters:
    counters = dict(counters)
    for line in set_aside:
        counters[f"red_lines.{line.type}"] -= 1
        counters["red_lines.total"] -= 1
        counters["red_lines.timed"] -= counters["red_lines.audio_seconds"] > 0
        counters["red_lines.set_aside"] += 1
    return counters
