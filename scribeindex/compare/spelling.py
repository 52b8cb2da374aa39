"""Whether two runs of words are one word: written apart, inflected, shortened, or misspelt with one reading."""

from collections.abc import Sequence
from functools import cached_property, lru_cache
from itertools import groupby, pairwise

from rapidfuzz import fuzz, process
from rapidfuzz.distance import OSA, Levenshtein, Prefix

from scribeindex.clinical.reader import ClinicalReader
from scribeindex.corpus.protocol import Equivalence, Likeness
from scribeindex.languages import items
from scribeindex.text.sounds import has_sounds, sounds_of

Words = tuple[str, ...]

# A slip in a shorter word leaves too little to know it by.
_MIN_MISSPELT = 5
# A longer word is a compound, and three slips in it may make another part.
_LONG_WORD = 14
_MAX_LETTERS = 60
# Units and cues are few, so one is still known with this share of its letters wrong.
_MISSPELT_OF_FEW = 0.25


class Speller:
    """Recognises variants of one word by stem, by edit distance (optimal string alignment) and by sound."""

    def __init__(self, reader: ClinicalReader, limits: Likeness) -> None:
        self.scanner, self.limits = reader.scanner, limits
        self._lexicon, self._morphology = reader.scanner.lexicon, reader.scanner.morphology
        self._sounds = sounds_of(reader.language.code) if has_sounds(reader.language.code) else None
        prefixes = items(reader.language.data.formation.negating_prefixes)
        self._negating = reader.language.cue_words("small").intersection(each for each in prefixes if len(each) < 3)
        self.same_word = lru_cache(maxsize=2**16)(self._same_word)

    def may_be_one_word(self, word: str, other: str) -> bool:
        """A quick test, which all that `same_word` accepts passes once it is written without spaces."""
        most_slips = max(len(word), len(other), 2) // 2
        return OSA.distance(word, other) <= most_slips or self._morphology.may_share_a_stem(word, other)

    def _same_word(self, said: Words, heard: Words, heard_as: str) -> Equivalence | None:
        """`heard_as` is how the output writes its words."""
        word, other = "".join(said), "".join(heard)
        if word == other:
            return "notation" if self._joins_freely(said) and self._joins_freely(heard) else None
        if not (word.isalpha() and other.isalpha()) or len(word) > _MAX_LETTERS or self._holds_cue(said):
            return None
        if self._holds_cue(heard) or not self._joins_freely(heard) or self._loses_a_cue(said, other):
            return None
        stems = self._morphology.stems
        is_inflected = self._morphology.may_share_a_stem(word, other) and stems[word] == stems[other]
        if is_inflected and not self._name_different_things(word, other):
            return "inflection"
        if OSA.distance(word, other) == 1 and self._lexicon.holds(word) and self._lexicon.holds(other):
            return None if self._name_different_things(word, other) else "spelling"
        # A reference has its slips too.
        is_slip = (
            len(said) == len(heard) == 1
            and self._lexicon.holds(other)
            and self._is_misspelling(other, word, said, word)
        )
        return "spelling" if is_slip or self._is_misspelling(word, other, heard, heard_as) else None

    def _joins_freely(self, words: Words) -> bool:
        """Not "a symptomatic" and "in operable", which say the opposite when joined; nor numbers: "2 5" is not 25."""
        if len(words) == 1:
            return True
        if any(one[-1].isdecimal() and two[0].isdecimal() for one, two in pairwise(words)):
            return False
        spelt_out = len(words[1]) == 1
        is_word = self._lexicon.holds(words[1]) or self._morphology.is_common(words[1])
        return spelt_out or words[0] not in self._negating or not is_word

    def _holds_cue(self, words: Words) -> bool:
        return len(words) == 1 and words[0] in self._protected

    def _loses_a_cue(self, said: Words, letters: str) -> bool:
        """Whether a protected word or part of a word is past recognition: the "rechts" of "rechtsseitige"."""
        parts = (part for word in said for part in self.scanner.formation.compounds[word] or (word,))
        cues = (part for part in parts if part in self._protected)
        return any(fuzz.partial_ratio(cue, letters) < 100 * (1 - _MISSPELT_OF_FEW) for cue in cues)

    @cached_property
    def _protected(self) -> frozenset[str]:
        return self.scanner.language.cue_words(
            "negation", "answer", "side", "person", "time", "daytime", "frequency", "action", "limit", "modal",
            "quantifier", "choice", "exception", "order", "condition", "pronoun", "sex", "title",
        )  # fmt: skip

    def _name_different_things(self, word: str, other: str) -> bool:
        first, second = self._lexicon.word(word), self._lexicon.word(other)
        return bool(first and second and first.keys.isdisjoint(second.keys))

    def _is_misspelling(self, word: str, other: str, pieces: Words, written: str) -> bool:
        slips = OSA.distance(word, other)
        if min(len(word), len(other)) < _MIN_MISSPELT or slips > len(word) / 2:
            return False
        if len(pieces) == 1 and (self.is_everyday(other) or self._lexicon.holds(other)):
            return False
        close = slips <= min(len(word), _LONG_WORD) * self.limits.misspelt_letters
        if not close and self.sound_distance(word, other) > self.limits.misspelt_sounds:
            return False
        formation = self.scanner.formation
        endings = formation.term_ending(word), formation.term_ending(other)
        if formation.are_opposite(word, other) or (None not in endings and endings[0] != endings[1] and slips > 1):
            return False
        if self.sound_distance(word, other) and formation.are_other_terms(word, other):
            return False
        if len(pieces) == 1:
            # The dictionary also holds some common misspellings, which sound just like their word.
            sounds_the_same = self.sound_distance(word, other) <= self.limits.misspelt_sounds
            is_word = not sounds_the_same and self.is_real(other, written)
            is_homophone = not self.sound_distance(word, other)
            return not is_word and (is_homophone or self._has_one_reading(word, other, slips))
        # Several real words are a reading of their own, unless they sound just like the one that was said.
        all_real = all(self.is_real(piece, piece) for piece in pieces)
        return (not all_real or not self.sound_distance(word, other)) and self._has_one_reading(word, other, slips)

    def unit_meant(self, word: str) -> str | None:
        """The unit that a non-word misspells, if that is the nearest both in letters and in sound: "Bezilliter"."""
        units = self._unit_words
        near = process.extract(word, list(units), scorer=OSA.distance, score_cutoff=len(word) // 2, limit=None)
        if not near or not 0 < near[0][1] <= len(near[0][0]) * _MISSPELT_OF_FEW or self.is_real(word, word):
            return None
        best, least, _ = near[0]
        by_sound = self.sound_distance(word, best)
        rivals = ((other, slips) for other, slips, _ in near if units[other] != units[best])
        is_nearest = all(slips > least and self.sound_distance(word, other) > by_sound for other, slips in rivals)
        return best if is_nearest else None

    @cached_property
    def _unit_words(self) -> dict[str, str]:
        """The last word of each way to say a unit, with that unit."""
        phrases = self.scanner.language.tokeniser.vocabulary.phrases("units").items()
        return {phrase[-1]: unit for phrase, unit in phrases if len(phrase[-1]) >= _MIN_MISSPELT}

    def is_everyday(self, word: str) -> bool:
        return self._morphology.is_common(word) and self._morphology.in_dictionary(word)

    def is_real(self, word: str, written: str) -> bool:
        is_abbreviation = written.isupper() and len(written) <= _MIN_MISSPELT
        if self._lexicon.holds(word) or self._morphology.is_common(word) or is_abbreviation:
            return True
        if len(word) < _MIN_MISSPELT:
            # The dictionary holds nearly every short run of letters.
            return False
        parts = self.scanner.formation.compounds[word]
        # The parts of a real compound make it up exactly, but for a joint.
        whole = bool(parts) and all(self._morphology.in_dictionary(part) and len(part) > 3 for part in parts)
        return self._morphology.in_dictionary(written) or (whole and any(map(self._lexicon.holds, parts)))

    def _has_one_reading(self, word: str, other: str, slips: int) -> bool:
        """Whether no name of another concept is as near to the misspelling as the word that was said."""
        sense = self.scanner.formation.sense
        meant = sense(word).keys
        # A rival is likeliest among names of the same length, and the first one ends the search.
        for more in sorted(range(-slips, slips + 1), key=abs):
            names = self._names_by_length.get(len(other) + more, ())
            near = process.extract(other, names, scorer=OSA.distance, score_cutoff=slips, limit=None)
            rivals = (sense(name) for name, _, _ in near)
            if any(rival.keys.isdisjoint(meant) and rival.kind not in ("general", "quality") for rival in rivals):
                return False
        return True

    @cached_property
    def _names_by_length(self) -> dict[int, list[str]]:
        names = sorted((word for word in self._lexicon.words() if len(word) >= _MIN_MISSPELT - 1), key=len)
        return {length: list(group) for length, group in groupby(names, key=len)}

    def sound_distance(self, word: str, other: str) -> float:
        if not self._sounds:
            return Levenshtein.normalized_distance(word, other)
        return Levenshtein.normalized_distance(self._sounds.of[word], self._sounds.of[other])

    def sound_alike(self, said: Sequence[str], heard: Sequence[str]) -> bool:
        if self._sounds:
            sound_of = self._sounds.of.__getitem__
            sound, other_sound = "".join(map(sound_of, said)), "".join(map(sound_of, heard))
        else:
            sound, other_sound = "".join(said), "".join(heard)
        return Levenshtein.normalized_distance(sound, other_sound) <= self.limits.alike_sounds

    def are_variants(self, word: str, other: str) -> bool:
        """Whether two words share so much of their beginning that they may be forms of one."""
        shared = Prefix.similarity(word, other)
        return shared >= _MIN_MISSPELT and shared >= min(len(word), len(other)) - 2


def shortens(short: Sequence[str], long: Sequence[str]) -> bool:
    """Whether the one is an abbreviation of the other: its first letter, and some of the others in their order."""
    letters, full = "".join(short), "".join(long)
    rest = iter(full)
    return len(letters) < len(full) / 1.5 and letters[:1] == full[:1] and all(letter in rest for letter in letters)
