"""The tokeniser of the medical profiles: pieces, then phrases, then numbers, then what relates them."""

from collections.abc import Iterable
from functools import cache
from itertools import compress, count

from scribeindex.text.amounts import AmountReader
from scribeindex.text.clock import ClockReader
from scribeindex.text.dates import DateReader
from scribeindex.text.digits import DigitReader
from scribeindex.text.letters import LetterReader
from scribeindex.text.levels import LevelReader
from scribeindex.text.numbers import NumberReader, is_number, joined
from scribeindex.text.numerals import NumeralReader
from scribeindex.text.relations import RelationReader
from scribeindex.text.tokens import Memo, Rewrite, Tokens
from scribeindex.text.vocabulary import Vocabulary


class MedicalTokeniser:
    """One language's text normaliser for medical WER: rule-based rewrite passes over tokens that keep their offsets."""

    def __init__(self, language: str) -> None:
        self.vocabulary = vocabulary = Vocabulary(language)
        data = vocabulary.data
        self.numbers = NumberReader(vocabulary)
        self.dates = DateReader(vocabulary, self.numbers)
        self._letters = LetterReader(vocabulary)
        self._digits = DigitReader(vocabulary, self.numbers)
        self._numerals = NumeralReader(vocabulary, self.numbers)
        self._clock = ClockReader(vocabulary, self.numbers)
        self._levels = LevelReader(vocabulary, self.numbers)
        self._amounts = AmountReader(vocabulary, self.numbers)
        self._relations = RelationReader(vocabulary, self.numbers)
        self._phrases = vocabulary.phrases("units", "words")
        self._hesitations = vocabulary.word_set(data.get("hesitations"))
        self._also_units = {
            word: vocabulary.word_set(ways) for word, ways in data.get("hesitation_or_unit", {}).items()
        }
        self._contracted = {
            word: (rule["means"], vocabulary.word_set(rule["before"]))
            for word, rule in data.get("contracted", {}).items()
        }
        phrases = [phrase for matcher in (self._phrases, self._clock.phrases) for phrase, _ in matcher.items()]
        phrases += [(word, other) for word, (_, before) in self._contracted.items() for other in before]
        phrases += [(word,) for word in (*self._hesitations, *self._also_units)]
        phrases += self._letters.beginnings
        self._word_places = _RuleTriggers(phrases)
        number_words = self.numbers.triggers | self._digits.triggers | self._numerals.triggers
        self._number_places = _RuleTriggers(self.numbers.beginnings, number_words, at_digits=True)
        relation_words = self._relations.triggers | self.dates.triggers | self._amounts.triggers
        self._relation_places = _RuleTriggers(self._relations.beginnings, relation_words, at_digits=True)
        passes = (self._word_places, self._number_places, self._relation_places)
        self._all_triggers = frozenset().union(*(places.first_words for places in passes))
        # A number in front of one of these is no time, date or level.
        self._plain_units = self.numbers.units - self.numbers.level_letters - {data["dates"].get("clock_unit")}

    def __call__(self, text: str) -> Tokens:
        tokens = self.vocabulary.split(text)
        tokens = tokens.rewritten(self._word_places(tokens), self._read_word)
        tokens = tokens.rewritten(self._number_places(tokens), self._read_number)
        places = self._relation_places(tokens)
        articles = [at - 1 for at in places if self.dates.starts_with_article(tokens, at)]
        return tokens.rewritten(sorted(places + articles), self._read_relation)

    def words_of_term(self, term: str) -> list[str]:
        """The same words as a call gives, and quicker for the many terms that no rule touches."""
        words = self.vocabulary.words_of(term)
        return words if self._all_triggers.isdisjoint(words) and min(words, default=":") >= ":" else self(term).words

    def _read_word(self, tokens: Tokens, index: int) -> Rewrite | None:
        word = tokens.words[index]
        if word in self._contracted:
            means, before = self._contracted[word]
            contracted = index and tokens.starts[index - 1] == tokens.starts[index]
            return tokens.replace(index, index + 1, means) if contracted and tokens.word(index + 1) in before else None
        found = self._phrases.longest(tokens.words, index)
        spelt = self._letters.spelt_word(tokens, index) if len(word) == 1 else None
        if spelt and (not found or spelt[0] > found[0]):
            stop, words = spelt
            return tokens.replace(index, stop, *(self._phrases.get(words) or " ".join(words)).split())
        if found:
            return tokens.replace(index, found[0], *found[1].split())
        if word in self._hesitations or (word in self._also_units and not self._is_unit(tokens, index)):
            return index + 1, ()
        return self._letters.read_clipped(tokens, index) or self._clock.read_phrase(tokens, index)

    def _is_unit(self, tokens: Tokens, index: int) -> bool:
        before = tokens.word(index - 1)
        measured = before[-1:].isnumeric() or before in self._also_units[tokens.words[index]]
        return (measured and joined(tokens, index)) or tokens.word(index + 1) == "/"

    def _read_number(self, tokens: Tokens, index: int) -> Rewrite | None:
        word = tokens.words[index]
        if word in self._numerals.triggers:
            return self._numerals.read(tokens, index)
        if word in self.numbers.articles or tokens.word(index + 1) in self._plain_units:
            return self.numbers.read(tokens, index)
        return self._digits.read(tokens, index) or self.numbers.read(tokens, index)

    def _read_relation(self, tokens: Tokens, index: int) -> Rewrite | None:
        if not tokens.words[index][0].isdecimal():
            return (
                self.dates.read(tokens, index)
                or self._amounts.read(tokens, index)
                or self._relations.read(tokens, index)
            )
        if tokens.word(index + 1) in self._plain_units and is_number(tokens.words[index]):
            return self._amounts.read(tokens, index) or self._relations.read(tokens, index)
        return (
            self._levels.read(tokens, index)
            or self._clock.read(tokens, index)
            or self.dates.read(tokens, index)
            or self._amounts.read(tokens, index)
            or self._relations.read(tokens, index)
        )


class _RuleTriggers:
    """Finds where the rules of one pass may apply, since asking them at each word would be slow.

    "a", "i" and "of" start rules, but seldom with the word after them. So a phrase is told by its first two words.
    """

    def __init__(self, phrases: Iterable[tuple[str, ...]], words: Iterable[str] = (), at_digits: bool = False) -> None:
        self._pairs = {phrase[:2] for phrase in phrases}
        alone = {*words, *(phrase[0] for phrase in self._pairs if len(phrase) == 1)}
        self.first_words = alone | {phrase[0] for phrase in self._pairs}
        # Digits, the decimal marks and "/" sort below ":".
        self._suffices = Memo(lambda word: word in alone or (at_digits and word < ":"))
        self._may_start = Memo(lambda word: word in self.first_words or (at_digits and word < ":"))

    def __call__(self, tokens: Tokens) -> list[int]:
        words, suffices, pairs = [*tokens.words, ""], self._suffices, self._pairs
        places = compress(count(), map(self._may_start.__getitem__, tokens.words))
        return [at for at in places if suffices[words[at]] or (words[at], words[at + 1]) in pairs]


medical_tokeniser = cache(MedicalTokeniser)
