"""A language's cues, read from `lexicon/<language>/cues.yaml` into the words of its medical profile."""

from collections.abc import Iterator, Mapping
from decimal import Decimal
from functools import cache
from pathlib import Path
from typing import Any

from scribeindex.storage import sha256
from scribeindex.text.language import items, packaged_yaml
from scribeindex.text.medical import medical_tokeniser

LEXICONS = Path(__file__).parent / "lexicon"


def has_rules(language: str) -> bool:
    return language.isalpha() and (LEXICONS / language / "cues.yaml").is_file()


@cache
def lexicon_version() -> str:
    """A hash of all lexicons and cues, since any change in them may change figures."""
    files = sorted(LEXICONS.glob("*/*.*"), key=Path.as_posix)
    return sha256(b"".join(path.read_bytes().replace(b"\r", b"") for path in files))[:6]


class Cues:
    def __init__(self, language: str) -> None:
        self.tokenise = medical_tokeniser(language)
        self.data = data = packaged_yaml(LEXICONS / language / "cues.yaml")
        self.endings = ["", *items(data["adjective_endings"])]
        self.phrases = {
            phrase: (role, value)
            for role, values in data["cues"].items()
            for value, entry in values.items()
            for phrase in self.phrases_of(entry)
        }
        self.headings = self.words(data["headings"])
        self.light = self.words(data["light_words"]) | self.headings
        self.abbreviations, self.titles = self.words(data["abbreviations"]), self.words(data["titles"])
        self.reporting, self.company = self.words(data["reporting"]), self.words(data["company"])
        self.question_words = self.words(data["question_words"])
        self.addressing = self.words(data["addressing"])
        self.doubtful_sides = self.words(data.get("doubtful_sides"))
        self.before_side, self.after_side = self.words(data.get("before_side")), self.words(data.get("after_side"))
        self.determiner_or_answer = self.words(data.get("determiner_or_answer"))
        self.only_uncertain_ahead = self.words(data["only_uncertain_ahead"])
        self.open_exclusions, self.possessives = self.words(data["open_exclusions"]), self.words(data["possessives"])
        self.addressing_only = self.addressing - self._single("turn")
        self.separable = {tuple(verb.split()): action for verb, action in data.get("separable", {}).items()}
        self.only_in_reports = self.words(data.get("only_in_reports"))
        self.after_determiner, self.any = self.words(data.get("after_determiner")), self.words(data.get("any"))
        self.closing_exclusions = self.words(data["closing_exclusions"])
        self.numbered, self.before_verb = self.words(data["numbered"]), self.words(data.get("before_verb"))
        self.writes_compounds = bool(data["compound_joints"])
        self.only_after: dict[str, str] = data.get("only_after", {})
        self.links = self._single("and") | self._single("or")
        self.negations = self._single("negation") | {
            word for word, cue in self._singles() if cue == ("answer", "negated")
        }
        self.answers = self._single("answer") | self.determiner_or_answer

        measures = data["measures"]
        self.periods, self.vague = self.table(measures["periods"]), self.table(measures["vague"])
        self.relations, self.comparisons = self.table(measures["relations"]), self.table(measures["comparisons"])
        self.about, self.every = self.words(measures["about"]), self.words(measures["every"])
        self.age, self.ago = self.words(measures["age"]), self.words(measures.get("ago"))
        self.hourly = self.words(measures["hourly"])
        self.dose_units = frozenset(items(measures["dose_units"]))
        # Each in one form for the singular and the plural.
        self.dose_forms = {form: form.rstrip("ns") for form in self.tokenise.numbers.dose_forms}
        self.dose_forms |= {form: form for form in self.dose_forms.values()}
        self.never_doses = frozenset(items(measures["never_doses"]))
        self.conversions = {unit: (base, Decimal(str(by))) for unit, (base, by) in measures["conversions"].items()}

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

    def _singles(self) -> Iterator[tuple[str, tuple[str, str]]]:
        return ((phrase[0], cue) for phrase, cue in self.phrases.items() if len(phrase) == 1)

    def _single(self, role: str) -> frozenset[str]:
        return frozenset(word for word, cue in self._singles() if cue[0] == role)
