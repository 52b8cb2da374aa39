"""Searches a recording's texts for the places whose hashes are the keys of verdicts of format 1.

A key was sha256(repr((recording id, concept, rule, [target's sentence, output's sentence])))[:16], with both sentences
as normalised words. For a lost fact, the output's text at its place stood for the second sentence; for an invented
one, the first was empty. Guesses are tried from the likeliest on, and only a fitting hash places a verdict.
"""

import hashlib
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import product
from pathlib import Path
from typing import Any, NamedTuple

from rapidfuzz.distance import Indel

from scribeindex.corpus.excerpts import Excerpt
from scribeindex.corpus.format_1.concepts import ConceptNames
from scribeindex.corpus.format_1.readings import Change, PairReadings, sentence_candidates, without_instructions
from scribeindex.corpus.reference import Reference
from scribeindex.formats.files import read_yaml
from scribeindex.text.profiles import get_profile, medical_profile_name
from scribeindex.text.tokens import Tokens

# Each round allows one more unlikely choice: another sentence end, another spelling, or a wider choice of names.
_ROUNDS = 5
# The bound on the search, for each word of an output. A hash takes about a microsecond.
_HASHES_A_WORD = 4000
_FEWEST_WORDS = 100
_LONGEST_TERM = 4


@cache
def case_data() -> dict[str, Any]:
    return read_yaml(Path(__file__).with_name("cases.yaml"))


class _Guess(NamedTuple):
    """Passages that may have been hashed, with the words and the rules to try on them."""

    passages: tuple[str, str]
    sentence: range
    output_sentence: range
    rules: tuple[str, ...]
    # The concept's words are the output's where the target has no sentence.
    terms: list[range]
    widely: bool


def find_places(
    keys: Iterable[str], reference: Reference, outputs: Sequence[str], language: str, names: ConceptNames
) -> dict[str, tuple[Excerpt, Excerpt]]:
    """For each key that is found, the words of the target and of an output."""
    tokenise, texts = get_profile(medical_profile_name(language), language).tokenise, reference.texts
    target, searches = tokenise(texts.target), []
    for output in map(tokenise, outputs):
        versions = [without_instructions(output, texts, tokenise)] if texts.instructions else []
        if not versions or versions[0].words != output.words:
            versions.append(output)
        searches += [_Search(reference.id, PairReadings(target, each, texts, language), names) for each in versions]
    wanted, found = {bytes.fromhex(key) for key in keys}, {}
    sentences = sentence_candidates(target, language)
    for cost, search in product(range(_ROUNDS), searches):
        for key, place in search.run(sentences, cost, wanted):
            found[key.hex()] = place
            wanted.remove(key)
            if not wanted:
                return found
    return found


@cache
def _rules(*groups: str) -> tuple[str, ...]:
    data, names = case_data(), list[str]()
    for group in groups:
        names += data["rules"].get(group) or [
            f"{each} {how}" for each in data[group] for how in ("changed", "lost", "added")
        ]
    return tuple(name + ending for name in names for ending in ("", ", listed class"))


class _Search:
    """The search in one output."""

    def __init__(self, recording_id: str, pair: PairReadings, names: ConceptNames) -> None:
        self._recording_id, self._pair, self._names = recording_id, pair, names
        self._hashes_left = _HASHES_A_WORD * max(len(pair.output.words), _FEWEST_WORDS)
        self._counterparts = cache(pair.counterparts)

    def run(
        self, sentences: dict[range, int], cost: int, wanted: set[bytes]
    ) -> Iterator[tuple[bytes, tuple[Excerpt, Excerpt]]]:
        for guess in self._guesses(sentences, cost) if self._pair.changes else ():
            if self._hashes_left <= 0:
                return
            endings = [(rule, f"{rule!r}, {list(guess.passages)!r})".encode()) for rule in guess.rules]
            concepts = self._concepts(guess)
            self._hashes_left -= len(concepts) * len(endings) + 1
            for concept, term in concepts.items():
                beginning = f"({self._recording_id!r}, {concept!r}, ".encode()
                for rule, ending in endings:
                    if (key := hashlib.sha256(beginning + ending).digest()[:8]) in wanted:
                        marks = _marks(self._pair, guess, term, rule)
                        yield (
                            key,
                            (_excerpt(self._pair.target, marks.target), _excerpt(self._pair.output, marks.output)),
                        )

    def _concepts(self, guess: _Guess) -> dict[str, range]:
        """Each name with the first term that may have it."""
        words = (self._pair.target if guess.sentence else self._pair.output).words
        concepts: dict[str, range] = {}
        for term in guess.terms:
            for name in self._names.of(tuple(words[term.start : term.stop]), guess.widely):
                concepts.setdefault(name, term)
            if guess.widely and len(term) == 1 and any(character.isdecimal() for character in words[term.start]):
                concepts |= {name: term for name in case_data()["unnamed_concepts"] if name not in concepts}
        return concepts

    def _guesses(self, sentences: dict[range, int], cost: int) -> Iterator[_Guess]:
        for sentence, own_cost in sentences.items():
            if own_cost <= cost:
                yield from self._in_both(sentence, cost - own_cost)
                yield from self._in_target(sentence, cost - own_cost)
        output_sentences = dict(self._pair.output_sentences)
        if cost:
            for sentence in (each for each, own_cost in sentences.items() if not own_cost):
                output_sentences = {
                    key: 1 + each for key, each in self._counterparts(sentence).items()
                } | output_sentences
        for sentence, own_cost in output_sentences.items():
            yield from self._in_output(sentence, cost - own_cost)

    def _in_both(self, sentence: range, cost: int) -> Iterator[_Guess]:
        pair, said = self._pair, _joined(self._pair.target, sentence)
        changed, every = self._terms(sentence, pair.piece_of_target)
        steps = [
            (0, _rules("replaced"), changed, False),
            (1, _rules("replaced", "replaced_with_more"), changed, True),
            (1, _rules("common_features"), every, False),
            (3, _rules("replaced", "common_features", "turned", "rare_features"), every, True),
        ]
        for heard, heard_cost in self._counterparts(sentence).items():
            for step_cost, rules, terms, widely in steps if pair.changes_in(sentence, heard) else ():
                if (rest := cost - heard_cost - step_cost) >= 0:
                    for spelling in pair.spellings(heard, rest):
                        yield _Guess((said, spelling), sentence, heard, rules, terms, widely)

    def _in_target(self, sentence: range, cost: int) -> Iterator[_Guess]:
        pair, said = self._pair, _joined(self._pair.target, sentence)
        changed, every = self._terms(sentence, pair.piece_of_target)
        if cost == 2 and changed:
            yield _Guess((said, ""), sentence, range(0), _rules("lost", "common_features"), every, True)
        for term in every if cost == 3 else changed if cost < 3 else ():
            for place in pair.places_of(term, loosely=cost == 2):
                passages = said, pair.output.text[slice(*pair.output.span(place.start, place.stop))]
                rules = _rules("lost", "common_features") if cost == 3 else _rules("lost")
                yield _Guess(passages, sentence, place, rules, [term], cost > 0)

    def _in_output(self, sentence: range, cost: int) -> Iterator[_Guess]:
        changed, every = self._terms(sentence, self._pair.piece_of_output)
        steps = [
            (0, _rules("invented")[:1], changed, False),
            (1, _rules("invented")[:1], every, True),
            (2, _rules("common_features"), every, False),
        ]
        for step_cost, rules, terms, widely in steps if changed else ():
            for spelling in self._pair.spellings(sentence, cost - step_cost) if cost >= step_cost else ():
                yield _Guess(("", spelling), range(0), sentence, rules, terms, widely)

    def _terms(self, sentence: range, pieces: list[Change]) -> tuple[list[range], list[range]]:
        """The runs of words that may be a concept: those with a changed word, and all. Long and changed ones lead."""
        terms = [
            range(start, start + size)
            for size in range(_LONGEST_TERM, 0, -1)
            for start in range(sentence.start, sentence.stop - size + 1)
        ]
        changed = [term for term in terms if any(pieces[at] in self._pair.changes for at in term)]
        return changed, list(dict.fromkeys(changed + terms))


def _joined(tokens: Tokens, words: range) -> str:
    return " ".join(tokens.words[words.start : words.stop])


def _excerpt(tokens: Tokens, words: range) -> Excerpt:
    return Excerpt.of(tokens.text, tokens.span(words.start, words.stop))


def _marks(pair: PairReadings, guess: _Guess, term: range, rule: str) -> Change:
    """The words that the case was about: its concept, what stands for that, and the change of a feature."""
    if not guess.sentence:
        concept = Change(_united(pair.piece_of_output[at] for at in term).target, term)
    else:
        concept = Change(term, _united(pair.piece_of_target[at] for at in term).output)
    if rule.startswith("concept changed"):
        return _replacement(pair, guess, concept)
    if rule.startswith("fact lost"):
        return Change(term, range(concept.output.start, concept.output.start))
    if rule.startswith("fact invented"):
        return Change(range(concept.target.start, concept.target.start), term)
    changes = pair.changes_in(guess.sentence, guess.output_sentence)
    cues = set(case_data()["cues"].get(rule.split()[0], "").split())
    cued = [
        each
        for each in changes
        if cues & {*_joined(pair.target, each.target).split(), *_joined(pair.output, each.output).split()}
    ]
    if not cued and len(changes) != 1:
        return concept
    nearest = min(cued or changes, key=lambda each: abs(each.target.start - concept.target.start))
    whole = _united([concept, nearest])
    return whole if pair.changes_in(*whole) == [nearest] else nearest


def _replacement(pair: PairReadings, guess: _Guess, concept: Change) -> Change:
    """In a sentence that was put in another order, the word that stands for the concept is the one most like it."""
    if concept.output and concept.output.start in guess.output_sentence:
        return concept
    said, term = _joined(pair.target, guess.sentence).split(), _joined(pair.target, concept.target)
    new = [at for at in guess.output_sentence if pair.output.words[at] not in said]
    best = max(new, key=lambda at: Indel.normalized_similarity(term, pair.output.words[at]), default=None)
    return concept if best is None else Change(concept.target, range(best, best + 1))


def _united(pieces: Iterable[Change]) -> Change:
    sides = zip(*pieces, strict=True)
    return Change(*(range(min(each.start for each in side), max(each.stop for each in side)) for side in sides))
