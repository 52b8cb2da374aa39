"""Compares an output with a reference that has been read, and accounts for every changed word."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

from scribeindex.clinical.mentions import Mention, Sentence
from scribeindex.clinical.reference_facts import ReferenceFacts
from scribeindex.compare.account import Account, OpenAccount
from scribeindex.compare.facing import AlignedFacing, ClauseFacing, Side
from scribeindex.compare.garbles import ReplacedWords
from scribeindex.compare.leftovers import settle
from scribeindex.compare.matching import Matching
from scribeindex.compare.outcomes import Difference, Excuse, words_of
from scribeindex.compare.passages import ChangedPassage, Splice, Spliced, WordChanges, spliced
from scribeindex.compare.spelling import Speller
from scribeindex.compare.swaps import exchanged_in_place
from scribeindex.corpus.protocol import Equivalence, Protocol
from scribeindex.model import Form
from scribeindex.text.alignment import Alignment
from scribeindex.text.sentences import Break
from scribeindex.text.tokens import Tokens

# In a longer passage, the word alignment is no guide to what faces what.
_MAX_ALIGNED_MENTIONS = 60
# So many words in the place of so many others, with the rest of the sentence kept, are no rewording of it.
_MAX_SLIP = 2
_SAME_WORD = ("notation", "spelling", "inflection", "implied-unit")


class Located(NamedTuple):
    """A difference with its words in the two whole texts. An empty range is the place of what is missing."""

    difference: Difference
    reference: range
    output: range


class _AlignedAccount(NamedTuple):
    account: Account
    text: Spliced
    sentences: Sequence[Sentence]
    # Whether nothing shows that an editor has reworded the passage.
    is_local: bool


@dataclass(eq=False)
class Comparer:
    """A reference with the rules. Engines make the same mistakes, so each changed passage is judged once for all."""

    reference: ReferenceFacts
    protocol: Protocol
    speller: Speller
    accounts: dict[tuple[bool, int, tuple[Splice, ...]], _AlignedAccount] = field(default_factory=dict)

    def words_of(self, sentences: range) -> range:
        found = self.reference.sentences[sentences.start : sentences.stop]
        return range(found[0].start, found[-1].stop) if found else range(0)

    def aligned(self, may_be_reworded: bool, sentences: range, splices: tuple[Splice, ...]) -> _AlignedAccount:
        if (may_be_reworded, sentences.start, splices) not in self.accounts:
            self.accounts[may_be_reworded, sentences.start, splices] = self._aligned(
                may_be_reworded, sentences, splices
            )
        return self.accounts[may_be_reworded, sentences.start, splices]

    def _aligned(self, may_be_reworded: bool, numbers: range, splices: Sequence[Splice]) -> _AlignedAccount:
        reference, reader = self.reference, self.reference.reader
        sentences = reference.sentences[numbers.start : numbers.stop]
        text = spliced(reference.passage, self.words_of(numbers), splices)
        read = reader.read(text.passage, sentences[0].heading if sentences else None) if text.sources else []
        replaced = [range(splice.start, splice.stop) for splice in splices]
        changes = _changed_mentions(sentences, replaced)
        heard = _changed_mentions(read, text.places)
        said_side = Side(reference.passage, sentences, list(changes), True)
        heard_side = Side(text.passage, read, list(heard), False)
        facing = AlignedFacing(said_side, heard_side, reader.thesaurus, changes | heard)
        matching = Matching(reader, said_side, heard_side, facing)
        is_one_slip = len(splices) == 1 and max(splices[0].stop - splices[0].start, len(text.places[0])) <= _MAX_SLIP
        is_local = not may_be_reworded or is_one_slip or not _shows_an_editor(matching)
        twins = _twins(said_side, heard_side, text)
        account = OpenAccount(matching, self.speller, twins, True, is_local)
        replacements = list(map(ReplacedWords, replaced, text.places))
        return _AlignedAccount(settle(account, replacements), text, read, is_local)


def _shows_an_editor(matching: Matching) -> bool:
    """Whether anything has been moved or said in other words. Two things that have only changed places are an error."""
    if any(exchanged_in_place(matching)):
        return False
    negated = {side for mention, side in matching.sides.items() if mention.kind == "negation"}
    return len(negated) == 2 or any(cover.equivalence not in _SAME_WORD for cover in matching.covers.values())


def _changed_mentions(sentences: Sequence[Sentence], places: Sequence[range]) -> dict[Mention, set[int]]:
    """Each with the numbers of the places that it has a word in. Words that came or went inside it count too."""
    changed: dict[Mention, set[int]] = {}
    number = 0
    for mention in (mention for sentence in sentences for mention in sentence.mentions):
        while number < len(places) and places[number].stop <= mention.start:
            number += 1
        for at in range(number, len(places)):
            if places[at].start >= mention.stop:
                break
            changed.setdefault(mention, set()).add(at)
    return changed


def _twins(said: Side, heard: Side, text: Spliced) -> dict[Mention, Mention]:
    """The mentions whose words were kept, each with the one that has the same words in the other text."""
    by_word: dict[int | None, list[Mention]] = {}
    for mention in said.mentions:
        for index in range(mention.start, mention.stop):
            by_word.setdefault(index, []).append(mention)
    twins: dict[Mention, Mention] = {}
    for mention in heard.mentions:
        found = [each for index in range(mention.start, mention.stop) for each in by_word.get(text.sources[index], ())]
        for other in sorted(found, key=lambda each: each.sense.key != mention.sense.key):
            twins.setdefault(mention, other)
            if other not in twins or other.sense.key == mention.sense.key:
                twins[other] = mention
    return twins


class Comparison:
    """One output against its reference: the differences in meaning, and the excuses for the other changed words."""

    def __init__(self, comparer: Comparer, output: Tokens, alignment: Alignment, form: Form) -> None:
        self._comparer, self._reference = comparer, comparer.reference
        self.words = WordChanges(comparer.reference, output, alignment, comparer.speller)
        self.allowed: frozenset[Equivalence] = comparer.protocol.equivalences.of(form)
        self.differences: list[Located] = []
        # The output's sentences that were read, each with the way from its words to those of the whole output.
        self._read: list[tuple[Sequence[Sentence], Callable[[range], range]]] = []
        self._accounts: list[tuple[Account, Callable[[range], range]]] = []
        self.may_be_reworded = form == "edited" and not self._is_only_misheard()
        if not self.may_be_reworded:
            # A recogniser that drops a "can" has not left it to the style.
            self.allowed -= {"implied-modal"}
        self._compare()

    def _is_only_misheard(self) -> bool:
        """Whether the output is a recogniser's: many of its changes sound like what was said."""
        limits, size = self._comparer.protocol.likeness, len(self.words.output.words)
        changed = sum(each.output_stop - each.output_start for each in self.words.changes) / max(size, 1)
        least = limits.garbled_changes if changed > 1 - limits.kept_words else limits.misheard_changes
        alike, replaced = self.words.share_misheard()
        return alike >= least and alike >= limits.misheard_ratio * changed * replaced

    def _compare(self) -> None:
        passages = self.words.passages()
        # Once whole sentences have moved, the alignment pairs scraps of different ones.
        is_reordered = self.may_be_reworded and any(map(self._has_moved, passages))
        aligned = {id(passage): None if is_reordered else self._if_aligned(passage) for passage in passages}
        reworded = [passage for passage in passages if not aligned[id(passage)]]
        if self.may_be_reworded:
            # What is only missing or only added here may have gone to another sentence, or have come from one.
            moved = [
                (passage, ways) for passage in passages if (own := aligned[id(passage)]) and (ways := _absences(own))
            ]
            if self._is_restructured(reworded):
                # Among reworded sentences, a change at the edge of one may be the start or the end of another.
                reworded += [each for each in passages if aligned[id(each)] and self._touches_an_edge(each)]
            if self._is_restructured(reworded) or (
                len(moved) > 1 and len(set().union(*(ways for _, ways in moved))) > 1
            ):
                reworded += [passage for passage, _ in moved]
        words, heard = self._extents(reworded)
        for passage in passages:
            own = aligned[id(passage)]
            if own and not all(change.start in words or (change.output_start in heard) for change in passage.changes):
                locate = self._locator(own.text, passage)
                self._take(own.account, locate)
                self._read.append((own.sentences, locate))
            elif own:
                words.update(self._comparer.words_of(passage.sentences))
        if reworded:
            self._take(self._reworded(words, heard), lambda span: span)

    def _if_aligned(self, passage: ChangedPassage) -> _AlignedAccount | None:
        """None for a passage that has to be matched clause by clause."""
        if self.may_be_reworded and (not self._follows_the_wording(passage) or self._has_a_new_opening(passage)):
            return None
        changed = sum(
            max(each.stop - each.start, 0) * (each.output_stop - each.output_start) for each in passage.changes
        )
        if changed > _MAX_ALIGNED_MENTIONS**2 or len(passage.changes) > _MAX_ALIGNED_MENTIONS:
            return None
        own = self._comparer.aligned(
            self.may_be_reworded, passage.sentences, tuple(map(self.words.splice, passage.changes))
        )
        return own if own.is_local or not own.account.differences else None

    def _has_moved(self, passage: ChangedPassage) -> bool:
        """Whether the output has one of its sentences word for word, at another place."""
        sentences = self._reference.sentences[passage.sentences.start : passage.sentences.stop]
        said = (tuple(self._reference.passage.words[each.start : each.stop]) for each in sentences)
        return any(words in self._moved_sentences for words in said)

    def _has_a_new_opening(self, passage: ChangedPassage) -> bool:
        """Whether the output has put a label in front of it, or has joined it to the sentence before it."""
        first, output = passage.changes[0], self.words.output
        if first.output_start == first.output_stop or self._reference.passage.breaks[first.start] < Break.LINE:
            return False
        if ":" in output.gap(first.output_stop) and ":" not in self._reference.tokens.gap(first.stop):
            return True
        is_conjunction = output.words[first.output_start] in self._reference.reader.scanner.usually_empty
        is_joined = self.words.output_passage.breaks[first.output_start] < Break.LINE
        return 0 < first.start < first.stop and is_conjunction and is_joined

    @cached_property
    def _moved_sentences(self) -> set[tuple[str, ...]]:
        """Those of the output that the alignment has not kept as they are."""
        output = self.words.output_passage
        changed = {index for each in self.words.open for index in range(each.output_start, each.output_stop)}
        edges = [index for index, each in enumerate(output.breaks) if each >= Break.LINE]
        spans = (span for span in pairwise(edges) if not changed.isdisjoint(range(*span)))
        return {tuple(output.words[start:stop]) for start, stop in spans}

    def _follows_the_wording(self, passage: ChangedPassage) -> bool:
        words, limits = self._comparer.words_of(passage.sentences), self._comparer.protocol.likeness
        changes = self.words.changes_in(words) or passage.changes
        lost, added = (
            sum(stop - start for start, stop in spans)
            for spans in zip(*((each[1:3], each[3:]) for each in changes), strict=True)
        )
        if len(changes) == 1 and min(lost, added) <= min(limits.local_words, max(len(words) - lost, 1) + 1):
            return True
        said = sorted(word for each in changes for word in self._reference.passage.words[each.start : each.stop])
        if len(changes) == 2 and said == sorted(
            word for each in changes for word in self.words.output.words[each.output_start : each.output_stop]
        ):
            return True
        kept = len(words) - lost
        return kept >= limits.kept_words * (kept + max(lost, added))

    def _is_restructured(self, reworded: Sequence[ChangedPassage]) -> bool:
        size = sum(len(self._comparer.words_of(passage.sentences)) for passage in reworded)
        has_new_headings = self.words.output.text.count(":\n") > sum(
            each.is_heading for each in self._reference.sentences
        )
        return has_new_headings or size > (1 - self._comparer.protocol.likeness.kept_words) * len(
            self._reference.passage.words
        )

    def _touches_an_edge(self, passage: ChangedPassage) -> bool:
        words = self._comparer.words_of(passage.sentences)
        return (
            len(passage.sentences) > 1
            or passage.changes[0].start <= words.start
            or passage.changes[-1].stop >= words.stop
        )

    def _extents(self, passages: Sequence[ChangedPassage]) -> tuple[set[int], set[int]]:
        """The words of both texts that are matched clause by clause: sentences, with what is aligned to them."""
        words: set[int] = set()
        heard: set[int] = set()
        for passage in passages:
            own = self._comparer.words_of(passage.sentences)
            words.update(own)
            first = min(self.words.output_index(own.start), passage.changes[0].output_start)
            heard.update(range(first, max(self.words.output_index(own.stop - 1) + 1, passage.changes[-1].output_stop)))
        return words, heard

    def _reworded(self, words: set[int], heard: set[int]) -> Account:
        reference, reader = self._reference, self._reference.reader
        sentences = reader.read(self.words.output_passage)
        self._read.append((sentences, lambda span: span))
        said = [mention for mention in reference.mentions if not words.isdisjoint(words_of(mention))]
        new = [
            mention
            for sentence in sentences
            for mention in sentence.mentions
            if not heard.isdisjoint(words_of(mention))
        ]
        said_side = Side(reference.passage, reference.sentences, said, True)
        heard_side = Side(self.words.output_passage, sentences, new, False)
        matching = Matching(reader, said_side, heard_side, ClauseFacing(said_side, heard_side, reader.thesaurus))
        return settle(OpenAccount(matching, self._comparer.speller, {}, is_aligned=False, is_local=False))

    def _locator(self, text: Spliced, passage: ChangedPassage) -> Callable[[range], range]:
        """From words of a spliced passage to those of the whole output."""

        def index_of(index: int) -> int:
            if (source := text.sources[index]) is not None:
                return self.words.output_index(source)
            number = next(at for at, place in enumerate(text.places) if index in place)
            return passage.changes[number].output_start + index - text.places[number].start

        size = len(self.words.output.words)
        return lambda span: (
            range(min(index_of(span.start), size), min(index_of(span.stop - 1) + 1, size)) if span else span
        )

    def _take(self, account: Account, locate: Callable[[range], range]) -> None:
        self._accounts.append((account, locate))
        for difference in account.differences:
            said, heard = words_of(*difference.reference), locate(words_of(*difference.output))
            if not heard:
                beside = locate(words_of(difference.place)) if difference.place else None
                place = beside.start if beside else self.words.output_index(said.start)
                heard = range(place, place)
            if not said:
                place = difference.anchor.stop if difference.anchor else self.words.reference_index(heard.start)
                said = range(place, place)
            self.differences.append(Located(difference, said, heard))

    def words_with_a_meaning(self) -> tuple[set[int], set[int]]:
        """Of the reference, and of what was read of the output. Every other word that was read is a small word."""
        said = {index for mention in self._reference.mentions for index in words_of(mention)}
        mentions = ((each, locate) for sentences, locate in self._read for own in sentences for each in own.mentions)
        return said, {index for mention, locate in mentions for index in locate(words_of(mention))}

    def excuses(self, only_unlisted: bool = False) -> Iterator[Excuse]:
        """With their words in the whole texts. `only_unlisted`: those that the output's form does not have."""
        for excuse in self.words.excuses:
            if not only_unlisted or excuse.equivalence not in self.allowed:
                yield excuse
        for account, locate in self._accounts:
            for excuse in account.excuses:
                if not only_unlisted or excuse.equivalence not in self.allowed:
                    yield excuse._replace(output=locate(excuse.output))


def _absences(own: _AlignedAccount) -> set[str]:
    return {each.change for each in own.account.differences if each.change in ("lost", "invented")}
