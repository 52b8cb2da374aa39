"""Reads a number together with its unit: money, hundredths that are said after the unit, and ambiguous symbols."""

from scribeindex.text.numbers import NumberReader, is_integer, is_number, joined, without_trailing_zeros
from scribeindex.text.tokens import Rewrite, Tokens
from scribeindex.text.vocabulary import Vocabulary

# Of lengths, only a person's height is said as "one metre eighty".
_TALLEST = 2


class AmountReader:
    """Normalises a number with its currency or unit, as in "$5" and "one metre eighty"."""

    def __init__(self, vocabulary: Vocabulary, numbers: NumberReader) -> None:
        data = vocabulary.data
        self._numbers, self._currencies = numbers, numbers.currencies
        self._hundredths = {unit: vocabulary.word_set(ways) for unit, ways in data.get("hundredths", {}).items()}
        self._symbols: dict[str, str] = data.get("symbols", {})
        self._symbol_words = frozenset(word for symbol in self._symbols for word in vocabulary.words_of(symbol))
        self._ranges: dict[str, list[float]] = data.get("symbol_ranges", {})
        self.triggers = self._currencies

    def read(self, tokens: Tokens, index: int) -> Rewrite | None:
        word, following = tokens.words[index], tokens.word(index + 1)
        if word in self._currencies:
            return self._currency_first(tokens, index)
        if following in self._hundredths and is_integer(word):
            return self._with_hundredths(tokens, index)
        if following in self._symbol_words and is_number(word):
            return self._with_symbol(tokens, index)
        return None

    def _currency_first(self, tokens: Tokens, index: int) -> Rewrite | None:
        """ "$5" and "CHF 5" are said with the number first."""
        is_sign = tokens.written(index) == tokens.written(index).upper()
        has_amount = is_number(tokens.word(index - 1)) and joined(tokens, index)
        if is_sign and not has_amount and is_number(tokens.word(index + 1)) and joined(tokens, index + 1):
            return tokens.replace(index, index + 2, tokens.words[index + 1], tokens.words[index])
        return None

    def _with_hundredths(self, tokens: Tokens, index: int) -> Rewrite | None:
        """ "zwölf Euro fünfzig", "three dollars and five cents", "one metre eighty"."""
        whole, unit = tokens.words[index : index + 2]
        is_money = unit in self._currencies
        linked = is_money and tokens.word(index + 2) == self._numbers.plus
        place = index + 2 + linked
        rest = tokens.word(place)
        if not (is_integer(rest) and len(rest) <= 2 and all(joined(tokens, at) for at in range(index + 1, place + 1))):
            return None
        named = tokens.word(place + 1) in self._hundredths[unit]
        if not named and (linked or len(rest) == 1 or self._numbers.measures_at(tokens, place + 1)):
            return None
        if not is_money and int(whole) > _TALLEST:
            return None
        return tokens.replace(index, place + 1 + named, without_trailing_zeros(f"{whole}.{int(rest):02}"), unit)

    def _with_symbol(self, tokens: Tokens, index: int) -> Rewrite | None:
        """A symbol is a unit only in its own letter case, and some only with a likely value: "38.5 C", not "3 C"."""
        symbol, number = tokens.written(index + 1), tokens.words[index]
        if symbol not in self._symbols or not joined(tokens, index + 1):
            return None
        least, most = self._ranges.get(symbol, (0, float("inf")))
        is_decade = symbol == self._numbers.plural_ending and number.endswith("0") and not tokens.gap(index + 1)
        starts_code = tokens.word(index + 2)[:1].isdecimal() and not tokens.gap(index + 2)
        starts_rate = symbol in self._ranges and tokens.word(index + 2) == "/"  # "15 G/L"
        if is_decade or starts_code or starts_rate or not least <= float(number) <= most:
            return None
        return index + 2, [tokens.token(index), *tokens.replace(index + 1, index + 2, self._symbols[symbol])[1]]
