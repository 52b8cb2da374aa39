"""The tokeniser of the medical profiles: pieces, then phrases, then numbers, then what relates them."""

from functools import cache

from scribeindex.text.dates import DateReader
from scribeindex.text.numbers import NumberReader, joined
from scribeindex.text.relations import RelationReader
from scribeindex.text.tokens import Rewrite, Tokens, split_chunks
from scribeindex.text.vocabulary import Vocabulary


class MedicalTokeniser:
    def __init__(self, language: str) -> None:
        self.vocabulary = vocabulary = Vocabulary(language)
        data = vocabulary.data
        self.numbers = NumberReader(vocabulary)
        self.dates = DateReader(vocabulary, self.numbers)
        self._relations = RelationReader(vocabulary, self.numbers)
        self._phrases = vocabulary.phrases(data["units"] | data["words"])
        self._hesitations = vocabulary.word_set(data["hesitations"])
        self._also_units = {
            word: vocabulary.word_set(ways) for word, ways in data.get("hesitation_or_unit", {}).items()
        }
        self._contracted = {
            word: (rule["means"], vocabulary.word_set(rule["before"]))
            for word, rule in data.get("contracted", {}).items()
        }
        self._word_triggers = frozenset(
            {*self._phrases.lengths, *self._hesitations, *self._also_units, *self._contracted}
            | self.dates.phrase_triggers
        )
        self._relation_triggers = self._relations.triggers | self.dates.triggers
        self._all_triggers = self._word_triggers | self.numbers.triggers | self._relation_triggers

    def __call__(self, text: str) -> Tokens:
        tokens = split_chunks(text, self.vocabulary.pieces)
        triggers = self._word_triggers
        tokens = tokens.rewritten([at for at, word in enumerate(tokens.words) if word in triggers], self._read_word)
        tokens = tokens.rewritten(_numeric_or(tokens, self.numbers.triggers), self.numbers.read)
        places = _numeric_or(tokens, self._relation_triggers)
        articles = [at - 1 for at in places if self.dates.starts_with_article(tokens, at)]
        return tokens.rewritten(sorted(places + articles), self._read_relation)

    def words_of_term(self, term: str) -> list[str]:
        """The same words as a call gives, and quicker for the many terms that no rule touches."""
        words = [token[0] for chunk in term.split() for token in self.vocabulary.pieces[chunk]]
        touched = any(word < ":" or word in self._all_triggers for word in words)
        return self(term).words if touched else words

    def _read_word(self, tokens: Tokens, index: int) -> Rewrite | None:
        word = tokens.words[index]
        if word in self._contracted:
            means, before = self._contracted[word]
            contracted = index and tokens.starts[index - 1] == tokens.starts[index]
            return tokens.replace(index, index + 1, means) if contracted and tokens.word(index + 1) in before else None
        if found := self._phrases.at(tokens.words, index):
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


def _numeric_or(tokens: Tokens, triggers: frozenset[str]) -> list[int]:
    # Digits, the decimal marks and "/" sort below ":", and one comparison is the cheapest test for them.
    return [index for index, word in enumerate(tokens.words) if word < ":" or word in triggers]


medical_tokeniser = cache(MedicalTokeniser)
