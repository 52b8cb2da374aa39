"""Cuts a sentence into matches: quantities, cues, concepts and other words. The longest match wins."""

from collections.abc import Container, Sequence
from dataclasses import dataclass, replace
from functools import cache
from operator import itemgetter
from typing import NamedTuple

from scribeindex.clinical.cues import Conditions, Cue, Genre, Scope, compile_cues
from scribeindex.clinical.formation import WordFormation
from scribeindex.clinical.language import ClinicalLanguage, Phrase
from scribeindex.clinical.lexicon import Lexicon, sense_of
from scribeindex.clinical.passage import ITEM_NUMBER, Passage
from scribeindex.clinical.quantities import QuantityReader, frequency
from scribeindex.clinical.senses import Sense, valued
from scribeindex.languages.kinds import CONTENT, EMPTY, FRAMING, GRAMMAR, HEADS
from scribeindex.text.phrases import PhraseMatcher
from scribeindex.text.sentences import Break
from scribeindex.text.tokens import Memo

# No quantity or phrase has more words.
_MAX_PHRASE = 12
_MAX_NAME = 3
# In letters. Shorter words make up a name by chance.
_MIN_JOINED = 3
# A condition looks back so many words, so that a text without punctuation is read in linear time.
_MAX_LOOK_BACK = 200
_WEAK_KINDS = EMPTY | FRAMING | GRAMMAR
_NAMES_OF_BREAK, _NAMES_OF_COMMA = frozenset({"<break>"}), frozenset({"<break>", "<comma>"})
_NEGATING_AFFIX = (valued("negation", ""), Scope("negation", "forward", "word"))
_PARTICLE_KINDS = EMPTY | {"word", "general", "quality"}
_VERB_KINDS = ("word", "general", "reporting", "term")
# Cues of these kinds are also found inside a compound.
_IN_COMPOUNDS = ("allergy", "side", "daytime", "action", "person", "uncertainty", "reporting", "heading")


@dataclass(slots=True)
class Match:
    """A span of words with its sense, and with its scope if it is a cue."""

    sense: Sense
    start: int
    stop: int
    scope: Scope | None = None


# A sense, with the scope that it has as a cue.
_Meaning = tuple[Sense, Scope | None]
# The index after some words, and their meanings.
_Found = tuple[int, Sequence[_Meaning]]


class _Abbreviation(NamedTuple):
    # How it must be written, if its letter case matters.
    written: str | None
    expansion: str


class _Opening(NamedTuple):
    """What a word may start. Most words start nothing, and one look-up tells so."""

    # Its meanings wherever it starts no phrase. Empty where they depend on the words around it.
    meanings: Sequence[_Meaning]
    # Whether it may make a name of the lexicon together with the next word.
    may_join: bool
    # The second words of the cues and abbreviations that it starts, and the second stems of such concepts.
    next_words: Container[str]
    next_stems: Container[str]


class Scanner:
    """A longest-match tagger: it finds a sentence's quantities, cues and lexicon concepts by dictionary and by rule."""

    def __init__(self, language: ClinicalLanguage, lexicon: Lexicon, genre: Genre) -> None:
        self.language, self.morphology, self.lexicon = language, lexicon.morphology, lexicon
        self.quantities = QuantityReader(language)
        cues = compile_cues(language, genre)
        self._cues = PhraseMatcher(cues)
        self._word_cues = {phrase[0]: rules for phrase, rules in cues.items() if len(phrase) == 1}
        in_compounds = frozenset(word for word in language.cue_words(*_IN_COMPOUNDS) if len(word) > 3)
        self.formation = WordFormation(language, self.morphology, self.lexicon, in_compounds)
        self._abbreviations = _abbreviations(language)
        self._capitals = {word.lower() for word in self.lexicon.abbreviations()}
        self._starts_abbreviation = self._capitals | self._abbreviations.first_words
        self._starts_quantity = Memo(lambda word: word[0].isdecimal() or word in self.quantities.starts)
        self._meanings: Memo[Sequence[_Meaning]] = Memo(self._word_meanings)
        self._contents: Memo[Sequence[_Meaning]] = Memo(self._content)
        self._expansions: Memo[Sequence[_Meaning]] = Memo(self._expand)
        self._cue_meanings = cache(self._with_lexicon)
        self._word_names: Memo[frozenset[str]] = Memo(self._names_of_word)
        self._names, self._negators = self.lexicon.words(), language.cue_words("side", "answer")
        self._particles = language.words(language.data.morphology.particles)
        self._allergy_words = language.cue_words("allergy")
        self._openings = Memo(self._opening)
        kinds = {
            word: {rule.senses[0].kind for rule in rules if rule.senses} for word, rules in self._word_cues.items()
        }
        always = {
            word
            for word, rules in self._word_cues.items()
            if any(rule.senses and not rule.conditions for rule in rules)
        }
        # The words that state nothing or only carry grammar, whatever stands around them.
        self.usually_empty = frozenset(word for word in always if self._states_nothing(word, kinds[word]))

    def _states_nothing(self, word: str, kinds: set[str]) -> bool:
        first = next(rule for rule in self._word_cues[word] if rule.senses)
        assert first.senses
        return kinds <= EMPTY | GRAMMAR or (not first.conditions and first.senses[0].kind in EMPTY)

    def scan(self, passage: Passage, start: int, stop: int) -> list[Match]:
        words, breaks, matches = passage.words, passage.breaks, list[Match]()
        openings, stems, meanings_of = self._openings, self.morphology.stems, self._meanings
        sentence, index = range(start, stop), start
        while index < stop:
            word, end = words[index], index + 1
            meanings, may_join, next_words, next_stems = openings[word]
            following = words[end] if end < stop and not breaks[end] else ""
            if following and may_join and word + following in self._names and self._may_be_joined(following):
                end, meanings = end + 1, meanings_of[word + following]
            elif following and next_stems and stems[following] in next_stems:
                end, meanings = self._longest(passage, sentence, index, may_be_concept=True)
            elif not meanings or following in next_words:
                end, meanings = self._longest(passage, sentence, index, may_be_concept=False)
            for sense, scope in meanings:
                matches.append(Match(sense, index, end, scope))
            index = self._add_name(passage, end, stop, matches) if sense.kind == "title" else end
        if self._particles and not self._particles.isdisjoint(words[start:stop]):
            self._join_particles(passage, matches)
        return _with_joined_frequencies(matches)

    def _join_particles(self, passage: Passage, matches: list[Match]) -> None:
        """A verb whose particle ends the clause means what the two mean together: "fällt … auf" is "auffallen"."""
        for index, match in enumerate(matches):
            particle = passage.words[match.start]
            if (
                particle not in self._particles
                or not passage.breaks[match.stop]
                or match.sense.kind not in _PARTICLE_KINDS
            ):
                continue
            for at in range(index - 1, max(index - 2 * _MAX_PHRASE, -1), -1):
                verb = matches[at]
                whole = particle + passage.words[verb.start]
                is_verb = verb.stop == verb.start + 1 and (
                    passage.written[verb.start].islower() or bool(passage.breaks[verb.start])
                )
                if is_verb and verb.sense.kind in _VERB_KINDS and (sense := self.lexicon.word(whole)):
                    matches[at], matches[index] = replace(verb, sense=sense), replace(match, sense=valued("small", ""))
                    break
                if passage.breaks[verb.start] >= Break.LINE:
                    break

    def scan_name(self, phrase: Phrase, whole: bool = True) -> list[Match]:
        """The matches of a name in a list. Unless it is to be read `whole`, they are those of its parts."""
        passage = Passage(phrase, phrase, [Break.SENTENCE, *[Break.NONE] * (len(phrase) - 1), Break.SENTENCE])
        matches = self.scan(passage, 0, len(phrase))
        if whole or len(phrase) < 2 or (matches[0].start, matches[0].stop) != (0, len(phrase)):
            return matches
        # Without its first or its last word it cannot match itself. The cut with the fewer parts is the better one.
        cuts = [self.scan(passage, 0, cut) + self.scan(passage, cut, len(phrase)) for cut in (1, len(phrase) - 1)]
        return min(cuts, key=len)

    def _opening(self, word: str) -> _Opening:
        return _Opening(
            self._meanings[word] if self._is_plain(word) else (),
            len(word) >= _MIN_JOINED and word not in self.usually_empty and word not in self._negators,
            {*self._cues.words_after(word), *self._abbreviations.words_after(word)},
            self.lexicon.phrases.words_after(self.morphology.stems[word]),
        )

    def _may_be_joined(self, following: str) -> bool:
        """Whether a word may be the second half of a name of the lexicon: "pre eclampsia", "Beta Blocker"."""
        return len(following) >= _MIN_JOINED and following not in self._word_cues

    def _is_plain(self, word: str) -> bool:
        """Whether a word that starts no phrase has the same meaning everywhere."""
        rules = self._word_cues.get(word)
        is_abbreviation = word in self._capitals or (word,) in self._abbreviations
        return not (is_abbreviation or self._starts_quantity[word] or (rules and rules[0].conditions))

    def _longest(self, passage: Passage, sentence: range, index: int, may_be_concept: bool) -> _Found:
        """Of matches of the same length, the first here wins."""
        word, breaks = passage.words[index], passage.breaks
        limit, last = index + 1, min(sentence.stop, index + _MAX_PHRASE)
        while limit < last and not breaks[limit]:
            limit += 1
        cue, marks = self._cue(passage, sentence, index, limit)
        quantity = self._quantity(passage, index, limit) if self._starts_quantity[word] else None
        abbreviation = self._abbreviation(passage, index, limit) if word in self._starts_abbreviation else None
        concept = self._concept(passage.words, index, limit) if may_be_concept else None
        longest = cue
        if quantity or abbreviation or concept:
            is_weak = cue is not None and cue[1][0][0].kind in _WEAK_KINDS
            rivals = quantity, None if is_weak else cue, abbreviation, cue, concept
            longest = max(filter(None, rivals), key=itemgetter(0))
        stop, meanings = longest or (index + 1, self._contents[passage.words[index]])
        if marks and not meanings[0][1]:
            meanings = [(meanings[0][0], marks), *meanings[1:]]
        elif marks:
            meanings = [(valued("small", ""), marks), *meanings]
        return stop, meanings

    def _quantity(self, passage: Passage, index: int, limit: int) -> _Found | None:
        word = passage.words[index]
        read = self.quantities.read(passage.words[index:limit])
        if not read or (read[1] == 1 and word in self.usually_empty and passage.written[index].isalpha()):
            return None
        return index + read[1], [(sense, None) for sense in read[0]]

    def _cue(self, passage: Passage, sentence: range, index: int, limit: int) -> tuple[_Found | None, Scope | None]:
        """The longest cue whose conditions hold, and the scope of one that only marks."""
        found: _Found | None = None
        marks = None
        for stop, rules in self._cues.matches(passage.words, index, limit):
            # Of the rules for one phrase, the first of either sort wins.
            meaning = marking = None
            for rule in rules:
                if meaning if rule.senses else marking:
                    continue
                if rule.conditions and not self._holds(rule.conditions, passage, sentence, index, stop):
                    continue
                if rule.senses:
                    meaning = rule
                else:
                    marking = rule
            if meaning:
                found = stop, self._cue_meanings(meaning, tuple(passage.words[index:stop]))
            if marking:
                marks = marking.scope
        return found, marks

    def _with_lexicon(self, cue: Cue, phrase: Phrase) -> Sequence[_Meaning]:
        """A cue keeps what its words mean in the lexicon: "oral" is a route, and also says "mouth"."""
        assert cue.senses
        sense, *others = cue.senses
        own = self.lexicon.phrases.get([self.morphology.stems[word] for word in phrase])
        listed = self.formation.sense(phrase[0]) if len(phrase) == 1 else sense_of(own) if own else None
        keys = listed.keys if listed and sense.kind not in ("negation", "side", "small") else frozenset()
        # The words that frame a statement have no value of their own, and so do not mean the same as each other.
        keys = keys if keys and sense.kind in FRAMING else keys | sense.keys
        word = max(phrase, key=len) if len(phrase) == 1 or sense.kind in FRAMING else ""
        return [(replace(sense, keys=keys, word=word), cue.scope), *((other, None) for other in others)]

    def _holds(self, conditions: Conditions, passage: Passage, sentence: range, start: int, stop: int) -> bool:
        after, not_after, before, not_before, follows, in_capitals = conditions
        if in_capitals and not passage.written[start].isupper():
            return False
        if after or not_after:
            is_first = start == sentence.start or passage.words[start - 1] == ITEM_NUMBER
            previous = self._names_of(passage, start - 1, Break.SENTENCE if is_first else passage.breaks[start])
            if (after and after.isdisjoint(previous)) or not not_after.isdisjoint(previous):
                return False
        if before or not_before:
            following = self._names_of(passage, stop, Break.SENTENCE if stop == sentence.stop else passage.breaks[stop])
            if (before and before.isdisjoint(following)) or not not_before.isdisjoint(following):
                return False
        return not follows or not follows.isdisjoint(passage.words[max(sentence.start, start - _MAX_LOOK_BACK) : start])

    def _names_of(self, passage: Passage, index: int, parted_by: Break) -> frozenset[str]:
        """All that a condition may call the word at `index`."""
        if parted_by:
            return _NAMES_OF_COMMA if parted_by == Break.COMMA else _NAMES_OF_BREAK
        names = self._word_names[passage.words[index]]
        return names | {"<name>"} if "<word>" in names and passage.written[index].istitle() else names

    def _names_of_word(self, word: str) -> frozenset[str]:
        if word[0].isdecimal():
            return frozenset((word, "<number>"))
        kinds = [sense.kind for sense, _ in self._meanings[word]]
        names = {word, *(f"<{kind}>" for kind in kinds if kind != "word")}
        if not CONTENT.isdisjoint(kinds):
            names |= {"<word>", "<name>"} if kinds[-1] == "term" else {"<word>"}
        return frozenset(names)

    def _abbreviation(self, passage: Passage, index: int, limit: int) -> _Found | None:
        found: _Found | None = None
        if passage.words[index] in self._capitals and (
            sense := self.lexicon.abbreviation(passage.written[index], passage.words[index])
        ):
            found = index + 1, [(sense, None)]
        if not self._abbreviations.starts_with(passage.words[index]):
            return found
        for stop, entries in self._abbreviations.matches(passage.words, index, limit):
            written = "".join(dict.fromkeys(passage.written[index:stop]))
            if entry := next((each for each in entries if each.written in (None, _letters(written))), None):
                found = stop, self._expansions[entry.expansion]
        return found

    def _expand(self, expansion: str) -> Sequence[_Meaning]:
        # An expansion that holds its own abbreviation must not be expanded again.
        self._expansions[expansion] = [(self.formation.sense(expansion), None)]
        return [(match.sense, match.scope) for match in self.scan_name(self.language.phrase(expansion))]

    def _concept(self, words: Sequence[str], index: int, limit: int) -> _Found | None:
        found = self.lexicon.phrases.longest(list(map(self.morphology.stems.__getitem__, words[index:limit])), 0)
        return (index + found[0], [(self.lexicon.phrase_sense(found[1]), None)]) if found else None

    def _word_meanings(self, word: str) -> Sequence[_Meaning]:
        rules = [rule for rule in self._word_cues.get(word, ()) if not rule.conditions]
        marks = next((rule.scope for rule in rules if not rule.senses), None)
        if cue := next((rule for rule in rules if rule.senses), None):
            return self._cue_meanings(cue, (word,))
        meanings = self._content(word)
        return [(meanings[0][0], marks), *meanings[1:]] if marks and not meanings[0][1] else meanings

    def _content(self, word: str) -> Sequence[_Meaning]:
        """A word that is no cue: whole if the lexicon holds it, or else by its parts."""
        if word == ITEM_NUMBER:
            return [(valued("small", ""), None)]
        if len(word) == 1 and word.isalpha():
            return [(valued("code", word), None)]
        if sense := self.quantities.sense_alone(word):
            return [(sense, None)]
        if self.lexicon.holds(word) and not self._allergy_words.isdisjoint(parts := self.formation.compounds[word]):
            return [meaning for part in parts for meaning in self._meanings[part]]
        if not self.lexicon.holds(word) and word.isalpha():
            if root := self.formation.denied_word(word):
                return [_NEGATING_AFFIX, *self._meanings[root]]
            if not self.lexicon.word(word) and (parts := self.formation.compounds[word]):
                return [meaning for part in parts for meaning in self._meanings[part]]
        return [(self.formation.sense(word), None)]

    def _add_name(self, passage: Passage, start: int, stop: int, matches: list[Match]) -> int:
        """The words after a title are a name, whatever else they could mean. Returns the index after them."""
        index = start
        while index < min(stop, start + _MAX_NAME) and (index == start or not passage.breaks[index]):
            names = self._names_of(passage, index, Break.NONE)
            if "<name>" not in names or (index > start and any(f"<{kind}>" in names for kind in HEADS)):
                break
            word = passage.words[index]
            matches.append(Match(Sense("name", f"~{word}", frozenset((f"~{word}",)), word), index, index + 1))
            index += 1
        return index


def _letters(written: str) -> str:
    return "".join(filter(str.isalnum, written))


def _abbreviations(language: ClinicalLanguage) -> PhraseMatcher[list[_Abbreviation]]:
    matcher: PhraseMatcher[list[_Abbreviation]] = PhraseMatcher()
    for line in language.lines("abbreviations"):
        forms, _, expansion = line.partition(" = ")
        for form in (each.strip() for each in forms.split("|")):
            if phrase := language.phrase(form.lstrip("=")):
                written = _letters(form) if form[0] == "=" else None
                matcher.setdefault(phrase, []).append(_Abbreviation(written, expansion.strip()))
    return matcher


def _with_joined_frequencies(matches: list[Match]) -> list[Match]:
    """ "twice" and "daily" are one frequency, in either order."""
    for index in reversed([at for at, match in enumerate(matches) if match.sense.kind == "count"]):
        for first in (index, index - 1):
            pair = matches[max(first, 0) : first + 2]
            period = next((each.sense.key.removeprefix("frequency:1/") for each in pair if "/" in each.sense.key), "")
            if period.isalpha():
                sense = frequency(f"{matches[index].sense.value}/{period}")
                matches[first : first + 2] = [Match(sense, pair[0].start, pair[-1].stop)]
                break
    return matches
