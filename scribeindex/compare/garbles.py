"""Relabels the differences in which a word came out as an obvious non-word, which no reader takes for another word."""

from collections.abc import Sequence
from typing import NamedTuple

from scribeindex.clinical.mentions import Mention, is_listed
from scribeindex.compare.account import OpenAccount
from scribeindex.compare.non_words import NonWords
from scribeindex.compare.outcomes import Difference, Proof, words_of
from scribeindex.languages.kinds import CLINICAL, CONTENT, HEADS, SUBSTANCES

# A term is less dangerous garbled than replaced, so it takes more to call it garbled than a drug or a name.
_TERMS = CONTENT - SUBSTANCES - {"name", "sex", "companion"}
_OF_ANOTHER_WORD = ("replaced", "vaguer", "narrower", "lost", "invented")
# The lexicon has most of these, so a word that it lacks is hardly a real one.
_WELL_LISTED = frozenset({"finding", "device"})


class ReplacedWords(NamedTuple):
    """Words of the output in the place of words of the reference, by index."""

    said: range
    heard: range


class Garbles:
    """Relabels substitutions as "garbled" where the output has a non-word in the place of the reference's word."""

    def __init__(self, account: OpenAccount) -> None:
        self._account, self._speller = account, account.speller
        self._reference, self._output = account.matching.reference, account.matching.output

    def relabel(self, replacements: Sequence[ReplacedWords]) -> list[Difference]:
        """A non-word may come in pieces or swallow its neighbour, so the `replacements` are first judged whole."""
        differences = self._account.differences
        for words in replacements:
            if words.heard and (own := self._garbled_within(words, differences)):
                differences = _relabelled(differences, [own])
        invented: dict[int, list[Difference]] = {}
        for each in differences:
            if not each.reference:
                invented.setdefault(each.output[0].start, []).append(each)
        pairs = (each for each in differences if each.change in _OF_ANOTHER_WORD and each.reference and each.output)
        garbles = [
            [pair, *(piece for mention in pair.output for piece in invented.pop(mention.start, ()))]
            for pair in filter(self._is_garbled, pairs)
        ]
        return _relabelled(differences, garbles)

    def _garbled_within(self, words: ReplacedWords, differences: Sequence[Difference]) -> list[Difference]:
        own = [each for each in differences if _is_of_a_term(each) and _is_within(each, words)]
        if not (any(each.reference for each in own) and self._is_a_garbled_term(words)):
            return []
        pairs = [each for each in own if each.reference and each.output]
        # Beside a garbled term, another may have become a real word.
        real = [each for each in pairs if len(pairs) > 1 and not self._has_a_non_word(words_of(*each.output))]
        return [each for each in own if each not in real]

    def _is_garbled(self, pair: Difference) -> bool:
        if not self._account.is_aligned and pair.proof != Proof.SHOWN:
            # An editor's synonym may be in no dictionary either.
            return False
        words = ReplacedWords(words_of(*pair.reference), words_of(*pair.output))
        if _is_of_a_term(pair):
            return self._is_a_garbled_term(words)
        if any(each.kind in HEADS or each.kind not in CONTENT for each in pair.output):
            # What looks like another drug, or is another value, states something false.
            return False
        said, heard = self._words(words)
        return self._has_a_non_word(words.heard) and self._speller.sound_alike(said, [word for word, _ in heard])

    def _has_a_non_word(self, heard: range) -> bool:
        words, written = self._output.passage.words, self._output.passage.written
        return any(words[at].isalpha() and not self._speller.is_real(words[at], written[at]) for at in heard)

    def _is_a_garbled_term(self, words: ReplacedWords) -> bool:
        terms = [each for each in self._reference.changed if _overlaps(each, words.said)]
        if any(each.kind in SUBSTANCES for each in terms):
            return False
        said, heard = self._words(words)
        is_lenient = all(each.kind in _WELL_LISTED or each.kind not in CLINICAL for each in terms)
        if not NonWords(self._speller, said).are_in(heard, is_lenient):
            return False
        letters = "".join(word for each in terms for word in self._reference.words(each))
        real_terms = (each for each in self._output.changed if each.kind in HEADS and is_listed(each))
        names = (
            each.sense.word or "".join(self._output.words(each)) for each in real_terms if _overlaps(each, words.heard)
        )
        return all(name in letters for name in names)

    def _words(self, words: ReplacedWords) -> tuple[Sequence[str], list[tuple[str, str]]]:
        output = self._output.passage
        heard = [(output.words[at], output.written[at]) for at in words.heard]
        return self._reference.passage.words[words.said.start : words.said.stop], heard


def _overlaps(mention: Mention, words: range) -> bool:
    return mention.start < words.stop and words.start < mention.stop


def _is_of_a_term(difference: Difference) -> bool:
    return (
        difference.change in _OF_ANOTHER_WORD
        and all(each.kind in _TERMS for each in difference.reference)
        and all(each.kind in CONTENT for each in difference.output)
    )


def _is_within(difference: Difference, words: ReplacedWords) -> bool:
    if difference.reference:
        return all(_overlaps(each, words.said) for each in difference.reference)
    return all(_overlaps(each, words.heard) for each in difference.output)


def _relabelled(differences: Sequence[Difference], garbles: Sequence[Sequence[Difference]]) -> list[Difference]:
    """In each garble, what was said is garbled, and the added pieces of the non-word state nothing of their own."""
    new: dict[Difference, Difference | None] = {}
    for own in garbles:
        added = [mention for each in own if not each.reference for mention in each.output]
        all_heard = [mention for each in own for mention in each.output]
        for each in own if all_heard and any(each.reference for each in own) else ():
            heard = dict.fromkeys([*each.output, *added] if each.output else all_heard)
            pieces = tuple(sorted(heard, key=lambda mention: mention.start))
            new[each] = each._replace(change="garbled", output=pieces, proof=Proof.SHOWN) if each.reference else None
    return list(filter(None, (new.get(each, each) for each in differences)))
