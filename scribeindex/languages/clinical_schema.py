"""The schema of a language's clinical files: `cues.yaml`, `scribe.yaml`, `clinical.yaml` and `messages.yaml`.

A list of words is one string, written "one, two words, three". Letter case and the profile's spellings do not matter,
and a final * stands for each adjective ending.
"""

import re
from string import Formatter
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, ValidationInfo, model_validator

from scribeindex.errors import unknown
from scribeindex.languages.lists import items
from scribeindex.languages.schema import Part, Pattern
from scribeindex.languages.schema import Substitutions as Substitutions

Category = Literal["negation", "uncertainty", "condition", "person", "allergy", "plan", "diagnosis", "history"]
Setting = Literal["conversation", "document"]

# What a condition may name in angle brackets, beside the kinds.
_NEIGHBOUR_NAMES = ("comma", "break")
_PERIOD = "(?:second|minute|hour|day|week|month|year)"
# The rules compute with the values of these kinds. Each has their pattern, and examples.
_VALUES = {
    "duration": (rf"\d+ {_PERIOD}", "'14 day'"),
    "frequency": (rf"every \d+ {_PERIOD}|\d+/{_PERIOD}|(?!every )[^/]+", "'2/day', 'every 3 day' or 'as needed'"),
    "answer": ("yes|no", "'yes' or 'no'"),
}


def _known_kind(kind: str, info: ValidationInfo) -> str:
    """The kinds belong to the clinical rules, so whoever checks a folder hands them in as the context."""
    if info.context and kind not in info.context["kinds"]:
        raise ValueError(unknown("kind", kind, sorted(info.context["kinds"])))
    return kind


def _names_known_kinds(entry: str, info: ValidationInfo) -> str:
    for item in items(entry):
        if item[0] == "<" and item[-1] == ">" and item[1:-1] not in _NEIGHBOUR_NAMES:
            _known_kind(item[1:-1], info)
    return entry


def _has_known_keys(line: str, info: ValidationInfo) -> str:
    for key in line.split():
        _known_kind(key.partition(":")[0], info)
    return line


def _quotes(*fields: str) -> AfterValidator:
    def check(sentence: str) -> str:
        for _, field, _, _ in Formatter().parse(sentence):
            if field is not None and field not in fields:
                raise ValueError(unknown("field", field, fields))
        return sentence

    return AfterValidator(check)


Kind = Annotated[str, AfterValidator(_known_kind)]
WordsOrKinds = Annotated[str, AfterValidator(_names_known_kinds)]
Keys = Annotated[str, AfterValidator(_has_known_keys)]


class Neighbours(Part):
    """A condition on the words around a cue. Beside words, each list may name the kind of a word, as in <anatomy>,
    <number>, <word> for any content word, <name> for one that could be a name, <comma>, or <break> for any
    punctuation."""

    after: WordsOrKinds = ""
    not_after: WordsOrKinds = ""
    before: WordsOrKinds = ""
    not_before: WordsOrKinds = ""
    # One of these stands earlier in the sentence.
    follows: str = ""
    # The cue itself is written in capitals.
    in_capitals: bool = False


class CueRule(Neighbours):
    """A rule for trigger phrases, as in the ConText algorithm. Of several for one phrase, the first that fits holds."""

    # What the words are. Without a kind, they keep their meaning from the lexicon and only mark their scope.
    kind: Kind | None = None
    phrases: str = ""
    # In place of `phrases`, where they differ in meaning: each value with its phrases.
    values: dict[str, str] = {}
    only_in: Setting | None = None
    # What it says of the words in its scope. A negation, uncertainty, condition, person or allergy marks its own kind.
    marks: Category | None = None
    # "nearest" looks forward, and backward if no content follows.
    direction: Literal["forward", "backward", "both", "nearest"] = "forward"
    # A list goes on through commas and conjunctions until a new statement starts.
    scope: Literal["word", "clause", "list", "sentence"] = "clause"

    @model_validator(mode="after")
    def _is_complete(self) -> Self:
        if bool(self.phrases) == bool(self.values):
            raise ValueError("a rule needs either `phrases` or `values`")
        if not (self.kind or self.marks):
            raise ValueError("a rule needs `kind` or `marks`")
        if self.kind in _VALUES:
            pattern, examples = _VALUES[self.kind]
            if not self.values or not all(re.fullmatch(pattern, value) for value in self.values):
                raise ValueError(f"the kind '{self.kind}' needs `values` such as {examples}")
        return self


class Cues(Part):
    """cues.yaml: the ConText rules for negation, uncertainty and other cues, with the word lists that they need."""

    adjective_endings: str = ""
    rules: list[CueRule]
    # These start a new statement, and so end a list.
    statement_starts: str = ""
    # These open a question that a yes does not answer.
    question_words: str = ""
    # Words that are no negation, but that a rewrite may use in the place of one.
    may_deny: str = ""
    # Values that may stand for each other in a rewrite, and values that exclude each other, written "kind:value".
    related: list[Keys] = []
    opposites: list[Keys] = []


class Scribe(Part):
    """scribe.yaml: what is read differently in a visit and in its note."""

    # These are tried before the rules that cues.yaml has for documents.
    rules: list[CueRule] = []
    # Words by which people say, or ask, that a drug is taken or is to be taken.
    taking: str = ""
    # Words by which a note only frames what it reports, and which need no support.
    framing: str = ""
    # Words for a finding that is as it should be.
    normal: str = ""
    # Investigations and operations that nobody does without naming them. Each stands for its kinds too.
    tests: str = ""
    # Words by which a doctor says that help is needed at once.
    urgent: str = ""
    # Advice, and after a bar the words of a note that make it unsafe: "at once, urgent | routine, elective".
    opposite_advice: list[str] = []
    # Words by which a speaker starts to talk about themselves.
    first_person: str = ""


class MorphologyRules(Part):
    """The rules for stemming and compound splitting, and the dictionaries to use."""

    # Patterns with their replacements, applied in order: first to take off inflection, which leaves the first letter as
    # it is, then to reach the word family.
    inflection: Substitutions = []
    derivation: Substitutions = []
    # Prefixes that a verb takes without changing its irregular forms.
    verb_prefixes: str = ""
    # Those that part from their verb, and stand at the end of its clause.
    particles: str = ""
    # What a participle starts with, as the "ge" of "genommen".
    participle_prefix: str = ""
    # What may join the parts of a compound. A language that writes them apart has none.
    compound_joints: list[str] = []
    # simplemma's code for the language, whose dictionary tells a word from a misspelling.
    dictionary: str | None = None
    # wordfreq's code for the language. A word that is not among its common ones is taken for a term.
    frequencies: str | None = None


class Formation(Part):
    """The affixes that show a word's kind, negate it or make it another's opposite."""

    # For each kind, the endings that make a term of a word that no list holds.
    endings: dict[Kind, str] = {}
    negating_prefixes: str = ""
    negating_suffixes: str = ""
    # Pairs such as "hypo hyper".
    opposite_prefixes: str = ""
    opposite_suffixes: str = ""
    # Everyday words that only look like a term or like a negated word.
    plain_words: str = ""


class Measures(Part):
    """The words and unit conversions by which doses, durations and frequencies are parsed."""

    # Each period of time with its words.
    periods: dict[Literal["second", "minute", "hour", "day", "week", "month", "year"], str] = {}
    # Each unit with another of the same kind, and how many of that it is.
    conversions: dict[str, tuple[str, float]] = {}
    # A quantity in one of these is a dose.
    dose_units: str = ""
    # Each form of a drug with its words.
    dose_forms: dict[str, str] = {}
    # The words of "every 4 hours", "4-hourly", "a day", "60 years old", "in one week" and "8 pm".
    every: str = ""
    hourly: str = ""
    per: str = ""
    age: str = ""
    one: str = ""
    day_halves: dict[str, int] = {}
    # Letters that make a code with the number after them even across a space, each with its usual spelling: "L 4".
    code_letters: dict[str, str] = {}


class Clinical(Part):
    """clinical.yaml: a language's morphology, word formation, measures and patterns of instructions."""

    morphology: MorphologyRules = MorphologyRules()
    formation: Formation = Formation()
    measures: Measures = Measures()
    # Patterns for a clause, as it is written, that gives an instruction with no word to say so.
    instruction_patterns: list[Pattern] = []


class Messages(Part):
    """messages.yaml: the sentences from which findings are explained in this language."""

    # What changed, by the way in which it did. {reference} and {output} are the words, and {fact} is their concept.
    changes: dict[str, Annotated[str, _quotes("reference", "output", "fact")]]
    # Why it has its class, by consequence.
    reasons: dict[str, str]
    classes: dict[str, str]
    # {change}, {severity} and {reason} make the message.
    error: Annotated[str, _quotes("change", "severity", "reason")]
    undecided: Annotated[str, _quotes("change")]
