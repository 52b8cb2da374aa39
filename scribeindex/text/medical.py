"""The tokeniser of the medical profiles: pieces, then phrases, then numbers, then what relates them."""

from functools import cache
from itertools import compress, count

from scribeindex.text.dates import DateReader
from scribeindex.text.numbers import NumberReader, joined
from scribeindex.text.relations import RelationReader
from scribeindex.text.tokens import Memo, Rewrite, Tokens, split_chunks
from scribeindex.text.vocabulary import Vocabulary


class MedicalTokeniser:
    def __init__(self, language: str) -> None:
        self.vocabulary = vocabulary = Vocabulary(language)
        data = vocabulary.data
        self.numbers = NumberReader(vocabulary)
        self.dates = DateReader(vocabulary, self.numbers)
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
        phrases = [phrase for matcher in (self._phrases, self.dates.clock_phrases) for phrase, _ in matcher.items()]
        phrases += [(word, other) for word, (_, before) in self._contracted.items() for other in before]
        phrases += [(word,) for word in (*self._hesitations, *self._also_units)]
        self._first_two = frozenset(phrase[:2] for phrase in phrases)
        self._word_triggers = frozenset(phrase[0] for phrase in phrases)
        relation_triggers = self._relations.triggers | self.dates.triggers
        self._all_triggers = self._word_triggers | self.numbers.triggers | relation_triggers
        self._starts_number, self._starts_relation = map(_numeric_or, (self.numbers.triggers, relation_triggers))

    def __call__(self, text: str) -> Tokens:
        tokens = split_chunks(text, self.vocabulary.pieces)
        tokens = tokens.rewritten(self._word_places(tokens), self._read_word)
        tokens = tokens.rewritten(_places(tokens, self._starts_number), self.numbers.read)
        places = _places(tokens, self._starts_relation)
        articles = [at - 1 for at in places if self.dates.starts_with_article(tokens, at)]
        return tokens.rewritten(sorted(places + articles), self._read_relation)

    def words_of_term(self, term: str) -> list[str]:
        """The same words as a call gives, and quicker for the many terms that no rule touches."""
        words = self.vocabulary.words_of(term)
        return words if self._all_triggers.isdisjoint(words) and min(words, default=":") >= ":" else self(term).words

    def _word_places(self, tokens: Tokens) -> list[int]:
        """Where a rule for words may apply. "a", "i" and "is" start such rules, but seldom with the word after them."""
        words, first_two = [*tokens.words, ""], self._first_two
        places = compress(count(), map(self._word_triggers.__contains__, words))
        return [at for at in places if (words[at],) in first_two or (words[at], words[at + 1]) in first_two]

    def _read_word(self, tokens: Tokens, index: int) -> Rewrite | None:
        word = tokens.words[index]
        if word in self._contracted:
            means, before = self._contracted[word]
            contracted = index and tokens.starts[index - 1] == tokens.starts[index]
            return tokens.replace(index, index + 1, means) if contracted and tokens.word(index + 1) in before else None
        if found := self._phrases.longest(tokens.words, index):
            return tokens.replace(index, found[0], *found[1].split())
        if word in self._hesitations or (word in self._also_units and not self._is_unit(tokens, index)):
            return index + 1, ()
        return self.dates.read_clock_phrase(tokens, index)

    def _is_unit(self, tokens: Tokens, index: int) -> bool:
        before = tokens.word(index - 1)
        measured = before[-1:].isnumeric() or before in self._also_units[tokens.words[index]]
        return (measured and joined(tokens, index)) or tokens.word(index + 1) == "/"

    def _read_relation(self, tokens: Tokens, index: int) -> Rewrite | None:
        return self.dates.read(tokens, index) or self._relations.read(tokens, index)


def _numeric_or(triggers: frozenset[str]) -> Memo[bool]:
    # Digits, the decimal marks and "/" sort below ":".
    return Memo(lambda word: word < ":" or word in triggers)


def _places(tokens: Tokens, wanted: Memo[bool]) -> list[int]:
    return list(compress(count(), map(wanted.__getitem__, tokens.words)))


medical_tokeniser = cache(MedicalTokeniser)
