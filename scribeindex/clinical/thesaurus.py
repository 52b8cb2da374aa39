"""How senses stand to each other: definitions, what they entail, near synonyms and opposites."""

from collections import Counter
from collections.abc import Iterator
from functools import cache, cached_property, lru_cache
from itertools import product, starmap

from scribeindex.clinical.language import Phrase
from scribeindex.clinical.scanner import Scanner
from scribeindex.clinical.senses import Sense, valued
from scribeindex.languages import items
from scribeindex.languages.kinds import ATTRIBUTES, EMPTY, FRAMING, GRAMMAR, HEADS, MEASURED, TIMES

Definition = tuple[Sense, ...]
Keys = frozenset[str]

# How many steps a definition or a broader concept is followed.
_DEPTH = 3
_MAX_CACHED = 200_000
_NO_PARTS = EMPTY | GRAMMAR


class Thesaurus:
    """The semantic relations between senses: definitions, entailment, broader terms, near synonyms and antonyms."""

    def __init__(self, scanner: Scanner) -> None:
        self._scanner, self._lexicon, self._formation = scanner, scanner.lexicon, scanner.formation
        self._of_concept = cache(self._concept_definitions)
        self._of_word = cache(self._word_definitions)
        self.definitions = lru_cache(_MAX_CACHED)(self._definitions)
        self.entailed = lru_cache(_MAX_CACHED)(self._entailed)
        self.with_broader = lru_cache(_MAX_CACHED)(self._with_broader)
        self._words_of = lru_cache(_MAX_CACHED)(self._words)
        self.opposite_keys = lru_cache(_MAX_CACHED)(lambda sense: _linked(sense, self._opposites))
        self.near_synonyms = lru_cache(_MAX_CACHED)(lambda sense: _linked(sense, self._related))

    def _definitions(self, sense: Sense) -> tuple[Definition, ...]:
        """The sets of parts that say the same: "gallbladder" and "removal" for "cholecystectomy"."""
        found = [each for key in sorted(sense.keys) if key in self._lexicon.concepts for each in self._of_concept(key)]
        own = self._of_word(sense.word) if sense.word else ()
        return tuple(dict.fromkeys([*sense.pieces, *own, *found]))

    def _concept_definitions(self, key: str) -> tuple[Definition, ...]:
        found: list[Definition] = []
        for name in self._lexicon.concepts[key].names:
            found += self._of_word(name[0]) if len(name) == 1 else self._parts(name)
        return tuple(each for each in found if all(key not in part.keys for part in each))

    def _word_definitions(self, word: str) -> tuple[Definition, ...]:
        found = self._parts(self._formation.compounds[word]) if word.isalpha() else []
        if root := self._formation.denied_word(word):
            found += [(valued("negation", ""), *(match.sense for match in self._scanner.scan_name((root,))))]
        if meanings := self._formation.learned_parts(word):
            found += self._parts(*map(self._scanner.language.phrase, meanings))
        return tuple(found)

    def _parts(self, *names: Phrase) -> list[Definition]:
        """One definition from the words of `names`, or none if they have fewer than two with a meaning."""
        matches = [match for name in names if name for match in self._scanner.scan_name(name, whole=len(names) > 1)]
        senses = [match.sense for match in matches if match.sense.kind not in _NO_PARTS]
        content = [sense for sense in senses if sense.kind not in FRAMING]
        parts = content if len(content) > 1 else senses
        return [tuple(parts)] if len(parts) > 1 else []

    def _entailed(self, sense: Sense) -> Keys:
        """The keys of all that a sense says: its own, those of its parts, and those of broader concepts."""
        return frozenset(self._entail(sense, _DEPTH))

    def _entail(self, sense: Sense, depth: int) -> set[str]:
        keys = set(sense.keys)
        if sense.kind == "daytime":
            keys.add("frequency:1/day")
        if sense.key == "action:replaced":
            keys.add("action:stop")
        if sense.kind in ("person", "companion"):
            keys.add("person:family")
        if sense.kind == "frequency" or not depth:
            # "twice daily" does not say "daily", nor at which times.
            return keys
        own = (*sense.pieces, *(self._of_word(sense.word) if sense.word else ()))
        for definition in self.definitions(sense):
            # "anuria" does not say that there is urine.
            for part in () if is_denial(definition) else definition:
                if definition in own or (_is_lent(part, sense) and (sense.kind in HEADS or depth == _DEPTH)):
                    keys |= self._entail(part, depth - 1)
        return keys | self._broader(sense.keys, _DEPTH)

    def _broader(self, keys: Keys, depth: int) -> set[str]:
        concepts = filter(None, map(self._lexicon.concepts.get, keys))
        above = frozenset().union(*(self._lexicon.keys_of(name) for concept in concepts for name in concept.broader))
        return {*above, *(self._broader(above, depth - 1) if above and depth > 1 else ())}

    def denies(self, sense: Sense, denied: Sense | None = None) -> bool:
        """Whether a sense holds a negation by its definition, as "anuria" does of "urine"."""
        parts = (part for definition in self.definitions(sense) if is_denial(definition) for part in definition)
        return any(denied is None or not part.keys.isdisjoint(self.entailed(denied)) for part in parts)

    def may_deny(self, sense: Sense) -> bool:
        """Whether a word could say by itself that something is not so, as "pending", "spared" and "intact" do."""
        if sense.kind in ("word", "term") or self.denies(sense):
            return True
        return not self._denying.isdisjoint(sense.keys)

    @cached_property
    def _denying(self) -> Keys:
        return self.keys_in(self._scanner.language.cues.may_deny)

    def keys_in(self, entry: str) -> Keys:
        return frozenset(key for sense in self.senses_in(entry) for key in sense.keys)

    def senses_in(self, entry: str) -> list[Sense]:
        phrases = self._scanner.language.phrases(entry)
        senses = (match.sense for phrase in phrases for match in self._scanner.scan_name(phrase)[-1:])
        return [sense for sense in senses if sense.kind not in FRAMING | EMPTY]

    def are_related(self, sense: Sense, other: Sense) -> bool:
        """Whether a faithful rewrite may use the one for the other: a near synonym, a broader concept or a part."""
        if not sense.keys.isdisjoint(self.entailed(other)) or not other.keys.isdisjoint(self.entailed(sense)):
            return True
        return not other.keys.isdisjoint(self.near_synonyms(sense))

    def _with_broader(self, sense: Sense) -> Keys:
        """Its own keys, and those of all that it is a kind of."""
        return sense.keys | self._broader(sense.keys, _DEPTH)

    def is_class(self, sense: Sense) -> bool:
        """Whether the lexicon has several kinds of it, as of "antibiotic"."""
        return self._kinds_by_class[sense.key] > 2

    @cached_property
    def _kinds_by_class(self) -> Counter[str]:
        names = (name for concept in self._lexicon.concepts.values() for name in concept.broader)
        return Counter(key for name in names for key in self._lexicon.keys_of(name))

    def are_siblings(self, sense: Sense, other: Sense) -> bool:
        """Whether the lexicon has them as two kinds of one thing."""
        return not self._broader(sense.keys, 1).isdisjoint(self._broader(other.keys, 1))

    def are_opposite(self, sense: Sense, other: Sense) -> bool:
        if (sense.kind in MEASURED) != (other.kind in MEASURED):
            # "Neutrophile" are cells, and no more the opposite of "Neutropenie" than of anything else.
            return False
        if not other.keys.isdisjoint(self.opposite_keys(sense)):
            return True
        return any(starmap(self._formation.are_opposite, product(self._words_of(sense), self._words_of(other))))

    def _words(self, sense: Sense) -> list[str]:
        """The word itself, and its concept's name where that is one word."""
        concept = self._lexicon.concepts.get(sense.key)
        name = concept.names[0] if concept else ()
        return [*([sense.word] if sense.word else []), *(name if len(name) == 1 and name[0] != sense.word else ())]

    @cached_property
    def _related(self) -> dict[str, set[str]]:
        groups = [[frozenset((key,)) for key in line.split()] for line in self._scanner.language.cues.related]
        for concept in self._lexicon.concepts.values():
            groups += [[frozenset((concept.key,)), self._lexicon.keys_of(name)] for name in concept.related]
        return links(groups)

    @cached_property
    def _opposites(self) -> dict[str, set[str]]:
        groups = [[frozenset((key,)) for key in line.split()] for line in self._scanner.language.cues.opposites]
        for line in self._scanner.language.lines("opposites"):
            groups.append([frozenset(self._keys_named(side)) for side in line.split("|")])
        return links(groups)

    def _keys_named(self, entry: str) -> Iterator[str]:
        for name in items(entry):
            yield from self._lexicon.keys_of(name)


def _is_lent(part: Sense, whole: Sense) -> bool:
    """Whether a part of one name of a concept is said by its other names too, unlike the "nach" of "Nachkontrolle"."""
    return part.kind not in TIMES and (whole.kind in HEADS or part.kind not in ATTRIBUTES)


def is_denial(definition: Definition) -> bool:
    """Whether a definition holds a negation, as that of "afebrile" does."""
    return any(part.kind == "negation" for part in definition)


def _linked(sense: Sense, links: dict[str, set[str]]) -> Keys:
    return frozenset().union(*(links.get(key, ()) for key in sense.keys))


def links(groups: list[list[Keys]]) -> dict[str, set[str]]:
    """For each key, those on the other sides of its groups."""
    links: dict[str, set[str]] = {}
    for sides in groups:
        everything = frozenset().union(*sides)
        for side in sides:
            for key in side:
                links.setdefault(key, set()).update(everything - side)
    return links
