"""Word formation: what a word means by its compound parts, its Latin and Greek parts, its affixes or its rarity."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from rapidfuzz.distance import Prefix

from scribeindex.clinical.language import ClinicalLanguage
from scribeindex.clinical.lexicon import Lexicon
from scribeindex.clinical.morphology import Morphology
from scribeindex.clinical.senses import Sense
from scribeindex.languages import items
from scribeindex.languages.kinds import CLINICAL
from scribeindex.text.tokens import Memo

# In letters. Shorter pieces turn up in words by chance.
_MIN_FRONT, _MIN_HEAD, _MIN_UNLISTED_PART, _MIN_ROOT = 3, 3, 5, 4
_MAX_WORD = 60
_LINKING_VOWELS = ("", "o", "i")


class _Affixes(NamedTuple):
    negating: list[str]
    # Each of a word's own, with its opposite.
    prefix_pairs: list[list[str]]
    suffix_pairs: list[list[str]]


class WordFormation:
    """Morphological analysis that gives a word a sense even if the lexicon lacks it: by compound parts and affixes."""

    def __init__(
        self, language: ClinicalLanguage, morphology: Morphology, lexicon: Lexicon, cue_words: frozenset[str]
    ) -> None:
        """`cue_words` are those that may be part of a compound, as the "allergie" of "Penicillinallergie" is."""
        self._morphology, self._lexicon, self._cue_words = morphology, lexicon, cue_words
        data = language.data.formation
        self._joints = language.data.morphology.compound_joints
        self._plain = language.words(data.plain_words)
        self._endings = {kind: tuple(items(entry)) for kind, entry in data.endings.items()}
        self._verb_prefixes = language.words(language.data.morphology.verb_prefixes)
        self._negating_prefixes = items(data.negating_prefixes)
        self._negating_suffixes = [
            suffix + ending for suffix in items(data.negating_suffixes) for ending in language.adjective_endings
        ]
        self._opposite_prefixes = [pair.split() for pair in items(data.opposite_prefixes)]
        self._opposite_suffixes = [pair.split() for pair in items(data.opposite_suffixes)]
        self._word_parts = _word_parts(language)
        self._opposing_affixes = Memo(self._affixes_of)
        self.sense: Callable[[str], Sense] = Memo(self._sense).__getitem__
        self.compounds: Memo[tuple[str, ...]] = Memo(self._compound)

    def _sense(self, word: str) -> Sense:
        """Of a word taken whole. A rare word that no list holds is a term, of the kind that its ending shows."""
        if word not in self._plain and (known := self._lexicon.word(word)):
            return known
        kind = "word"
        if word.isalpha() and len(word) > _MIN_ROOT and word not in self._plain:
            kind = self.kind_by_ending(word) or ("word" if self._morphology.is_common(word) else "term")
        key = f"~{self._morphology.families[word]}"
        return Sense(kind, key, frozenset((key,)), word)

    def kind_by_ending(self, word: str) -> str | None:
        return next((kind for kind, _ in self._term_endings(word)), None)

    def term_ending(self, word: str) -> str | None:
        return next((ending for _, ending in self._term_endings(word)), None)

    def ends_like_a_term(self, word: str) -> bool:
        """However little stands in front of the ending."""
        return any(word.endswith(endings) for endings in self._endings.values()) or bool(self.term_ending(word))

    def _term_endings(self, word: str) -> Iterator[tuple[str, str]]:
        stem = self._morphology.stems[word]
        for kind, endings in self._endings.items():
            for form in (word, stem, f"{stem}e") if word[:-1].startswith(stem) or word == stem else (word,):
                if form.endswith(endings):
                    ending = max((each for each in endings if form.endswith(each)), key=len)
                    if len(form) - len(ending) >= _MIN_FRONT and (form == word or not self._morphology.is_common(word)):
                        yield kind, ending

    def denied_word(self, word: str) -> str | None:
        """The "tender" of "nontender" and the "Fieber" of "fieberfrei"."""
        if word in self._plain:
            return None
        for suffix in self._negating_suffixes:
            if word.endswith(suffix) and (root := self._front(word.removesuffix(suffix))):
                return root
        for prefix in self._negating_prefixes:
            root = word.removeprefix(prefix)
            if root == word or len(root) < _MIN_ROOT:
                continue
            sense = self._lexicon.word(root) if self._lexicon.holds(root) else None
            is_sure = prefix in self._negating_prefixes[:2] or (
                sense is not None and sense.kind in ("quality", "finding")
            )
            if is_sure and self._can_deny(prefix, root):
                return root
        return None

    def _can_deny(self, prefix: str, root: str) -> bool:
        """ "un" and "non" mostly deny. The short Latin and Greek prefixes also start many other words."""
        sense = self._lexicon.word(root)
        if prefix in self._negating_prefixes[:2]:
            return sense is not None or self._morphology.is_common(root)
        is_adjective = len(prefix) > 1 and prefix not in self._verb_prefixes and self._morphology.is_common(root)
        return sense.kind in ("quality", "finding") or is_adjective if sense else is_adjective

    def _front(self, piece: str) -> str | None:
        """The word that the first part of a compound stands for, less its joint."""
        forms = [piece.removesuffix(joint) for joint in self._joints or [""] if piece.endswith(joint)]
        forms = [form for form in (*forms, f"{piece}e", f"{piece}en") if len(form) >= _MIN_FRONT]
        listed = next((form for form in forms if self._is_listed(form)), None)
        return listed or next((form for form in forms[:-2] if self._is_unlisted_part(form)), None)

    def _is_listed(self, word: str) -> bool:
        return word in self._cue_words or (self._lexicon.holds(word) and word not in self._plain)

    def _is_unlisted_part(self, word: str) -> bool:
        return len(word) >= _MIN_UNLISTED_PART - 1 and self._morphology.is_common(word)

    def _compound(self, word: str) -> tuple[str, ...]:
        """The words that a compound is made of, or none. The cut with the most letters in listed parts wins."""
        if not self._joints or len(word) > _MAX_WORD or word in self._plain:
            return ()
        best: tuple[tuple[int, int, int], tuple[str, ...]] = ((0, 0, 0), ())
        for cut in range(_MIN_FRONT, len(word) - _MIN_HEAD + 1):
            head = word[cut:]
            if not self._is_head(head):
                continue
            front = self._front(word[:cut])
            parts = (front, head) if front else (*self._front_compound(word[:cut]), head)
            if len(parts) > 1:
                listed = sum(len(part) for part in parts if self._is_listed(part))
                best = max(best, ((listed, -len(parts), min(map(len, parts))), parts))
        return best[1] if best[0] > (0, -3, _MIN_ROOT - 1) else ()

    def _is_head(self, word: str) -> bool:
        if len(word) == _MIN_HEAD:
            return word in self._lexicon.words() and self._morphology.is_common(word)
        if self._is_listed(word):
            return True
        return len(word) >= _MIN_UNLISTED_PART and (self._morphology.is_common(word) or bool(self._lexicon.word(word)))

    def _front_compound(self, piece: str) -> tuple[str, ...]:
        joined = (self.compounds[piece.removesuffix(joint)] for joint in self._joints[:3] if piece.endswith(joint))
        return next(filter(None, joined), ())

    def learned_parts(self, word: str) -> tuple[str, ...]:
        """The meanings of the Latin and Greek parts of a word, if it is made of nothing else: kidney, removal."""
        for form in dict.fromkeys((word, self._morphology.stems[word], self._morphology.families[word])):
            if len(form) <= _MAX_WORD and len(meanings := self._segments(form, 0)) > 1:
                return meanings
        return ()

    def _segments(self, word: str, start: int) -> tuple[str, ...]:
        for stop in range(len(word), start + 1, -1):
            piece = word[start:stop]
            forms = (f"-{piece}", piece) if stop == len(word) else (piece, f"{piece}-")
            meaning = self._word_parts.get(forms[0]) or self._word_parts.get(forms[1])
            whole = start > 0 and stop == len(word) and len(piece) >= _MIN_UNLISTED_PART
            if not meaning and whole and (sense := self._lexicon.word(piece)) and sense.kind in CLINICAL:
                meaning = piece
            if meaning and stop == len(word):
                return (meaning,)
            for vowel in _LINKING_VOWELS if meaning else ():
                if word.startswith(vowel, stop) and (rest := self._segments(word, stop + len(vowel))):
                    return (meaning or "", *rest)
        return ()

    def are_other_terms(self, word: str, other: str) -> bool:
        """Whether both are well formed, and one has a part that the other lacks: "Myelolipom" and "Myolipom"."""
        own, others = self.learned_parts(word), self.learned_parts(other)
        if own and len(own) == len(others) and self.term_ending(other):
            return own != others
        own, others = self.compounds[word], self.compounds[other]
        if len(own) != len(others):
            return False
        senses = [(self.sense(one), self.sense(two)) for one, two in zip(own, others, strict=True) if one != two]
        return any(one.kind == two.kind == "anatomy" and one.keys.isdisjoint(two.keys) for one, two in senses)

    def are_opposite(self, word: str, other: str) -> bool:
        """By their affixes alone, or those of their last parts: hypotension and hypertension, stable and unstable."""
        if self._have_opposite_affixes(word, other):
            return True
        joints = range(_MIN_UNLISTED_PART, Prefix.similarity(word, other) + 1)
        return bool(joints) and any(self._have_opposite_affixes(word[at:], other[at:]) for at in joints)

    def _have_opposite_affixes(self, word: str, other: str) -> bool:
        stems = self._morphology.stems
        for one, two in ((word, other), (other, word)):
            negating, prefix_pairs, suffix_pairs = self._opposing_affixes[one]
            for prefix in negating:
                if self._same_root(one, prefix, two, "") and self._can_deny(prefix, two):
                    return one not in self._plain
            for first, second in prefix_pairs:
                if self._same_root(one, first, two, second):
                    return True
            for first, second in suffix_pairs:
                for forms in ((one, two), (stems[one], stems[two])):
                    ends = forms[0].endswith(first) and forms[1].endswith(second)
                    if ends and forms[0].removesuffix(first) == forms[1].removesuffix(second):
                        return True
        return False

    def _affixes_of(self, word: str) -> _Affixes:
        """Most words have none of the affixes that make an opposite, whatever the other word is."""
        stem = self._morphology.stems[word]
        return _Affixes(
            [prefix for prefix in self._negating_prefixes if word.startswith(prefix)],
            [pair for pair in self._opposite_prefixes if word.startswith(pair[0])],
            [pair for pair in self._opposite_suffixes if word.endswith(pair[0]) or stem.endswith(pair[0])],
        )

    def _same_root(self, word: str, prefix: str, other: str, other_prefix: str) -> bool:
        if not (word.startswith(prefix) and other.startswith(other_prefix)):
            return False
        root, other_root = word[len(prefix) :], other[len(other_prefix) :]
        families = self._morphology.families
        return min(len(root), len(other_root)) >= _MIN_ROOT and families[root] == families[other_root]


def _word_parts(language: ClinicalLanguage) -> dict[str, str]:
    """Each part with its meaning. A hyphen stays on a beginning or an ending."""
    parts: dict[str, str] = {}
    for line in language.lines("word-parts"):
        variants, _, meaning = line.partition(" = ")
        for variant in (each.strip() for each in variants.split("|")):
            # The profile respells only longer words, so the part is lent some letters.
            spelt = language.phrase(f"xxxx{variant.strip('-')}")[0][4:]
            before, after = ("-" if end == "-" else "" for end in (variant[:1], variant[-1:]))
            for form in (variant.strip("-").lower(), spelt):
                parts.setdefault(before + form + after, meaning.strip())
    return parts
