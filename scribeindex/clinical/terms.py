"""What a word or phrase means: by the lexicon, by its parts, by its formation, or by its rarity."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache, cached_property
from typing import Any, NamedTuple

from scribeindex.clinical.cues import LEXICONS, Cues
from scribeindex.text.frequencies import common_words
from scribeindex.text.language import items
from scribeindex.text.tokens import Memo

_MIN_RARE = 5
_MIN_HEAD = 5
_MIN_MODIFIER = 3
_MAX_WORD = 60
_SITED = ("finding", "diagnosis", "procedure")
_NAMED_BY_FRONT = ("drug", "laboratory", "vital", "anatomy")
# Where a term stands in two files, the earlier kind has it.
_KINDS = ("vital", "laboratory", "drug", "diagnosis", "finding", "procedure", "anatomy", "allergen", "quality")


class Sense(NamedTuple):
    """A concept, with its kind as `role`, or a cue."""

    role: str
    value: str
    # The name to show, where `value` is only the head of a compound.
    label: str = ""
    # "fieberfrei", "nontender".
    absent: bool = False


Senses = tuple[Sense, ...]


class Entry(NamedTuple):
    """All that the scanner needs to know of one word."""

    base: str
    senses: Senses
    # The phrases that start with it, as a tree of base words. The key "" holds the sense of a whole phrase.
    phrases: dict[str, Any] | None
    # Senses that hold only for the word written exactly so.
    exact: dict[str, Sense] | None


class Lexicon:
    def __init__(self, language: str, added: Mapping[str, Sequence[str]]) -> None:
        self.language = language
        self.cues = cues = Cues(language)
        self._inflections: list[list[str]] = cues.data["inflections"]
        self._verb_endings: list[list[str]] = cues.data.get("verb_endings", [])
        self._joints = cues.data["compound_joints"]
        formation = cues.data["formation"]
        self._not_terms = cues.words(formation["not_terms"])
        self._endings: dict[str, tuple[str, ...]] = {
            kind: tuple(items(entry)) for kind, entry in formation["endings"].items()
        }
        self._beginnings: dict[str, tuple[str, ...]] = {
            kind: tuple(items(entry)) for kind, entry in formation["beginnings"].items()
        }
        self._absent = [("", ending + more) for ending in items(formation["absent_endings"]) for more in cues.endings]
        self._absent += [(beginning, "") for beginning in items(formation["absent_beginnings"])]
        self._sided: dict[str, list[str]] = formation.get("sided", {})
        self._sides: dict[str, str] = formation["sides"]

        self.terms: dict[tuple[str, ...], Sense] = {}
        self._exact: dict[str, dict[str, Sense]] = {}
        self._synonyms: dict[str, list[tuple[str, ...]]] = {}
        for kind in _KINDS:
            self._add(kind, (LEXICONS / language / f"{kind}.txt").read_text("utf-8").splitlines(), override=False)
        self.terms |= {phrase: Sense(*cue) for phrase, cue in cues.phrases.items()}
        for kind, lines in added.items():
            self._add(kind, lines, override=True)
        self._words = {word for phrase in self.terms for word in phrase}
        self.bases = Memo(self._base)
        self._phrases: dict[str, Any] = {}
        for phrase, sense in self.terms.items():
            if len(phrase) > 1:
                node = self._phrases
                for word in phrase:
                    node = node.setdefault(self.bases[word], {})
                node[""] = sense
        self.entries: Memo[Entry | None] = Memo(self._entry)
        self._parts: dict[Sense, Senses] = {}

    def _add(self, kind: str, lines: Iterable[str], override: bool) -> None:
        for line in lines:
            if line.startswith("#") or not (names := [name for part in line.split("|") if (name := part.strip())]):
                continue
            phrases = [self.cues.normalise(name.lstrip("=")) for name in names]
            # A corpus may add synonyms to a concept that is known already.
            known = self.terms.get(phrases[0]) if override else None
            sense = known if known and known.role == kind else Sense(kind, names[0].lstrip("="))
            for name, phrase in zip(names, phrases, strict=True):
                if name[0] == "=" and len(phrase) == 1:
                    self._exact.setdefault(phrase[0], {})[name[1:]] = sense
                elif phrase and (override or phrase not in self.terms):
                    self.terms[phrase] = sense
            self._synonyms.setdefault(sense.value, []).extend(phrases)

    def _base(self, word: str) -> str:
        """The word without its ending, where the lexicon knows it so."""
        if word in self._not_terms or word in self.cues.light:
            return word
        return min((stem for stem in _stems(word, self._inflections) if stem in self._words), key=len, default=word)

    def holds(self, word: str) -> bool:
        return self.known(word) is not None

    def is_word(self, word: str) -> bool:
        """Whether it is a term or an everyday word, and not the garbled rest of one."""
        return self.holds(word) or not self.is_rare(word)

    def known(self, word: str) -> Sense | None:
        if sense := self.terms.get((word,)):
            return sense
        if word in self._not_terms:
            return None
        senses = (self.terms.get((stem,)) for stem in _stems(word, self._inflections))
        return next((sense for sense in senses if sense and (sense.role in _KINDS or sense.role == "allergy")), None)

    def _entry(self, word: str) -> Entry | None:
        base = self.bases[word]
        entry = Entry(base, self._senses(word), self._phrases.get(base), self._exact.get(word))
        return entry if entry.senses or entry.phrases or entry.exact else None

    def _senses(self, word: str) -> Senses:
        if (word,) not in self.cues.phrases and (word in self.cues.light or len(word) == 1 or not word[0].isalpha()):
            return ()
        if sense := self.known(word):
            return self.parts(sense)
        if word in self._sided:
            side, term = self._sided[word]
            return Sense("side", side), self.terms[self.cues.normalise(term)]
        if word not in self._not_terms and len(word) <= _MAX_WORD:
            if senses := self._absence(word) or self._compound(word):
                return senses
            if self.is_rare(word):
                return (Sense(self._formed_kind(word), self.stem(word), word),)
        return (Sense("word", self.stem(word), word),)

    def parts(self, sense: Sense) -> Senses:
        """ "Kopfschmerz" is pain with the head as its site, and so equals "Schmerzen im Kopf"."""
        if sense not in self._parts:
            self._parts[sense] = next(self._splits(sense), (sense,))
        return self._parts[sense]

    def _splits(self, sense: Sense) -> Iterator[Senses]:
        for rank, phrase in enumerate(self._synonyms.get(sense.value, ()) if sense.role in _SITED else ()):
            halves = self._halves(phrase[0]) if len(phrase) == 1 else [(self.known(phrase[0]), phrase[1])]
            for first, last in halves if len(phrase) <= 2 else ():
                head = self.known(last)
                if first and head and head != sense and first.role == "anatomy" and head.role in _SITED:
                    # A lay word is no definition: not every "Lungenentzündung" by its parts is a "Pneumonie".
                    if rank == 0 or sense.role == head.role == "finding":
                        yield first, Sense(sense.role, head.value, sense.value)
                elif first and head and head.role == "allergy" and first.role in ("drug", "allergen"):
                    yield first, head

    def _halves(self, word: str) -> Iterator[tuple[Sense | None, str]]:
        """Each way to cut a compound, the longest head first: its first part's sense, and its head."""
        for cut in range(_MIN_MODIFIER, len(word) - 3) if self._joints else ():
            front = word[:cut]
            senses = (self.known(front.removesuffix(joint)) or self.known(f"{front}e") for joint in self._joints)
            yield next(filter(None, senses), None), word[cut:]

    def _absence(self, word: str) -> Senses:
        for beginning, ending in self._absent:
            rest = word.removeprefix(beginning).removesuffix(ending)
            if len(rest) == len(word) or len(rest) < 4 + (len(beginning) in (1, 2)):
                continue
            sense = self.known(rest) or (self.known(f"{rest}n") or self.known(f"{rest}e") if ending else None)
            if sense and sense.role in ("finding", "diagnosis", "quality"):
                *site, head = self.parts(sense)
                return (*site, head._replace(absent=True))
        return ()

    def _compound(self, word: str) -> Senses:
        for beginning, side in self._sides.items():
            if word.startswith(beginning) and len(rest := word.removeprefix(beginning)) >= _MIN_HEAD:
                senses = self._senses(rest)
                if senses:
                    return (Sense("side", side), *senses)
        for first, last in self._halves(word):
            head = self.known(last)
            if not head and first and first.role in _NAMED_BY_FRONT and last in self.cues.empty_heads:
                return (first._replace(label=word),)  # "Insulindosis", "Kaliumwert"
            if not head or head.role not in (*_KINDS, "allergy") or (not first and len(last) < _MIN_HEAD):
                continue
            *site, main = self.parts(head)
            if first and (first.role == "anatomy" or (head.role == "allergy" and first.role in _KINDS)):
                return (first, *site, main._replace(label=word))
            if first and first.role == "drug" and head.role == "procedure":
                return (first._replace(label=word),)  # "Fentanylpflaster", "Insulintherapie"
            if first and first.role in _KINDS:
                return (Sense("quality", first.value), *site, main._replace(label=word))
            if head.role == "allergy":
                return (Sense("term", word.removesuffix(last).rstrip("s")), head)
            if self.is_rare(word, whole=True):
                # With an unknown first part, the word is a concept of its own, of its head's kind.
                return (Sense(head.role, self.stem(word), word),)
        return ()

    def _formed_kind(self, word: str) -> str:
        forms = [word, *_stems(word, self._inflections)]
        for kind, endings in self._endings.items():
            if any(form[2:].endswith(endings) for form in forms):
                return kind
        return next((kind for kind, starts in self._beginnings.items() if word.startswith(starts)), "term")

    def stem(self, word: str) -> str:
        """One form for the inflections of a word that the lexicon does not hold."""
        endings = [*self._inflections, *self._verb_endings]
        stems = [word[: -len(ending)] for ending, _ in endings if word.endswith(ending) and len(word) - len(ending) > 3]
        return min(stems, key=len, default=word).rstrip("e") or word

    def is_rare(self, word: str, whole: bool = False) -> bool:
        """Unless `whole`, a compound of two everyday words is an everyday word too."""
        if len(word) < _MIN_RARE:
            return False
        if word.startswith(tuple(start for starts in self._beginnings.values() for start in starts)):
            return True
        common = self._common
        if word in common or any(stem in common for stem in _stems(word, [*self._inflections, *self._verb_endings])):
            return False
        cuts = range(4, len(word) - 3) if self._joints and not whole else ()
        return not any(
            word[cut:] in common and any(word[:cut].removesuffix(joint) in common for joint in self._joints)
            for cut in cuts
        )

    @cached_property
    def _common(self) -> frozenset[str]:
        """Words that occur at least once in a million, as the medical profile spells them."""
        words = common_words(self.language)
        return frozenset(
            self.cues.tokenise.vocabulary.respell_all(words) if self.cues.data["respell_common_words"] else words
        )


def _stems(word: str, endings: Iterable[Sequence[str]]) -> Iterator[str]:
    for ending, replacement in endings:
        if word.endswith(ending) and len(word) - len(ending) >= 3:
            yield word[: -len(ending)] + replacement


@cache
def _lexicon(language: str, added: tuple[tuple[str, tuple[str, ...]], ...]) -> Lexicon:
    return Lexicon(language, dict(added))


def lexicon_for(language: str, added: Mapping[Any, Sequence[str]]) -> Lexicon:
    return _lexicon(language, tuple((kind, tuple(lines)) for kind, lines in added.items()))
