"""A language's clinical data files, validated, and its word lists in the spelling of its medical profile."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache, cached_property

from scribeindex import languages
from scribeindex.languages.clinical_schema import Clinical, Cues, Scribe
from scribeindex.text.medical import medical_tokeniser

Phrase = tuple[str, ...]


def has_clinical_rules(code: str) -> bool:
    """Whether a language has the `cues.yaml` that fact extraction needs."""
    return languages.path(code, "cues.yaml") is not None


class ClinicalLanguage:
    """One language's cue rules and clinical data, with the tokeniser that normalises their word lists."""

    def __init__(self, code: str) -> None:
        self.code = code
        self.tokeniser = medical_tokeniser(code)
        self.cues = Cues.model_validate(languages.load(code, "cues.yaml"))
        self.data = Clinical.model_validate(languages.load(code, "clinical.yaml"))
        self.adjective_endings = ["", *languages.items(self.cues.adjective_endings)]
        # The rules of documents, of conversations and of the red lines all read the same lists.
        self.phrases: Callable[[str], Sequence[Phrase]] = cache(lambda entry: tuple(self._phrases(entry)))

    @cached_property
    def scribe(self) -> Scribe:
        return Scribe.model_validate(languages.load(self.code, "scribe.yaml"))

    def phrase(self, written: str) -> Phrase:
        """The words that the profile makes of a name in a list."""
        if written.startswith("/"):
            # With nothing in front of it, the profile would take the slash for punctuation.
            return ("/", *self.phrase(written[1:].strip()))
        return tuple(self.tokeniser.words_of_term(written)) or ((written,) if written else ())

    def _phrases(self, entry: str) -> Iterator[Phrase]:
        for item in languages.items(entry):
            if item.endswith("*"):
                yield from (self.phrase(item[:-1] + ending) for ending in self.adjective_endings)
            else:
                yield self.phrase(item)

    def words(self, entry: str) -> frozenset[str]:
        """Of a list of single words. A name in angle brackets stands for a kind of word, and is kept as it is."""
        named = [item for item in languages.items(entry) if item[0] == "<" and item[-1] == ">"]
        plain = ", ".join(item for item in languages.items(entry) if item not in named)
        return frozenset(named).union(phrase[-1] for phrase in self.phrases(plain))

    def cue_words(self, *kinds: str) -> frozenset[str]:
        """The single words that may be a cue of one of these kinds."""
        entries = (
            each for rule in self.cues.rules if rule.kind in kinds for each in (rule.phrases, *rule.values.values())
        )
        return frozenset(phrase[0] for entry in entries for phrase in self.phrases(entry) if len(phrase) == 1)

    def lines(self, name: str) -> list[str]:
        """The entries of a file of the lexicon."""
        path = languages.path(self.code, f"lexicon/{name}.txt")
        return [line for line in path.read_text("utf-8").splitlines() if line and line[0] != "#"] if path else []


clinical_language = cache(ClinicalLanguage)
