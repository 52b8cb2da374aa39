"""A language's cues, read from `lexicon/<language>/cues.yaml` into the words of its medical profile."""

from collections.abc import Iterator, Mapping
from decimal import Decimal
from pathlib import Path
from typing import Any

from scribeindex.text.language import items, packaged_yaml
from scribeindex.text.medical import medical_tokeniser

LEXICONS = Path(__file__).parent / "lexicon"
# "B", "3a" and "IIIa" as words, each with one spelling for all.
_GRADES: dict[tuple[str, ...], str] = {(letter,): letter for letter in "abcde"} | {
    written: f"{number}{letter}"
    for number, roman in enumerate(("i", "ii", "iii", "iv"), 1)
    for letter in "abc"
    for written in ((str(number), letter), (roman, letter), (roman + letter,))
}


def has_rules(language: str) -> bool:
    return language.isalpha() and (LEXICONS / language / "cues.yaml").is_file()


class Cues:
    """Each attribute is the list of that name in the cue file, where a comment explains it."""

    def __init__(self, language: str) -> None:
        self.tokenise = medical_tokeniser(language)
        self.data = data = packaged_yaml(LEXICONS / language / "cues.yaml")
        self.endings = ["", *items(data["adjective_endings"])]
        self.writes_compounds = bool(data["compound_joints"])
        self.phrases = {
            phrase: (role, value)
            for role, values in data["cues"].items()
            for value, entry in values.items()
            for phrase in self.phrases_of(entry)
        }

        for name in self.phrases_of(data["graded_by_letter"]):
            self.phrases |= {(*name, *written): ("quality", f"class {grade}") for written, grade in _GRADES.items()}

        def listed(name: str) -> frozenset[str]:
            return self.words(data.get(name))

        self.headings = {word: "medication" if word in listed("medication") else word for word in listed("headings")}
        self.light = listed("light_words").union(self.headings)
        self.abbreviations, self.titles, self.numbered = listed("abbreviations"), listed("titles"), listed("numbered")
        self.reporting, self.company, self.possessives = listed("reporting"), listed("company"), listed("possessives")
        self.question_words, self.addressing = listed("question_words"), listed("addressing")
        self.addressing_only = self.addressing - self._single("turn")
        self.doubtful_sides, self.before_verb = listed("doubtful_sides"), listed("before_verb")
        self.before_side, self.after_side = listed("before_side"), listed("after_side")
        self.after_determiner, self.any = listed("after_determiner"), listed("any")
        self.open_exclusions, self.closing_exclusions = listed("open_exclusions"), listed("closing_exclusions")
        self.only_uncertain_ahead, self.only_in_reports = listed("only_uncertain_ahead"), listed("only_in_reports")
        self.only_after: dict[str, str] = data.get("only_after", {})
        self.separable: dict[str, dict[str, str]] = data.get("separable", {})
        self.negative_result = listed("negative_result")
        self.switches, self.switch_to = listed("switches"), listed("switch_to")
        self.surgery, self.around_surgery = listed("surgery"), self.table(data["around_surgery"])
        self.empty_heads = listed("empty_heads")
        self.links = self._single("and") | self._single("or")
        self.answers = self._single("answer") | listed("determiner_or_answer")
        self.negations = self._single("negation") | self.words(data["cues"]["answer"]["negated"])
        self.doubtful = (
            self.doubtful_sides | self.only_in_reports | listed("determiner_or_answer") | set(self.only_after)
        )

        measures = data["measures"]
        self.periods, self.vague = self.table(measures["periods"]), self.table(measures["vague"])
        self.relations, self.comparisons = self.table(measures["relations"]), self.table(measures["comparisons"])
        self.about, self.every = self.words(measures["about"]), self.words(measures["every"])
        self.age, self.ago, self.hourly = (self.words(measures.get(name)) for name in ("age", "ago", "hourly"))
        self.levels: dict[str, str] = measures["levels"]
        self.level_names, self.level_joints = self.words(measures["level_names"]), items(measures["level_joints"])
        self.day_halves: dict[str, int] = measures.get("day_halves", {})
        self.dose_units, self.never_doses = (frozenset(items(measures[name])) for name in ("dose_units", "never_doses"))
        self.conversions = {unit: (base, Decimal(str(by))) for unit, (base, by) in measures["conversions"].items()}
        # Each in one form for the singular and the plural.
        self.dose_forms = {form: form.rstrip("ns") for form in self.tokenise.numbers.dose_forms}
        self.dose_forms |= {form: form for form in self.dose_forms.values()}

    def phrases_of(self, entry: str | None) -> Iterator[tuple[str, ...]]:
        for item in items(entry):
            for written in [item[:-1] + ending for ending in self.endings] if item.endswith("*") else [item]:
                yield self.normalise(written)

    def normalise(self, written: str) -> tuple[str, ...]:
        if written.startswith("/"):
            return ("/", *self.normalise(written[1:]))
        return tuple(self.tokenise.words_of_term(written)) or (written,) * bool(written)

    def words(self, entry: str | None) -> frozenset[str]:
        return frozenset(word for phrase in self.phrases_of(entry) for word in phrase)

    def table(self, entries: Mapping[str, Any]) -> dict[str, Any]:
        return {word: value for entry, value in entries.items() for word in self.words(entry)}

    def _single(self, role: str) -> frozenset[str]:
        return frozenset(phrase[0] for phrase, cue in self.phrases.items() if len(phrase) == 1 and cue[0] == role)
