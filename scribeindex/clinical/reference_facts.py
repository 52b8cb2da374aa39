"""A reference that has been read: its sentences and its facts, extracted or listed. It serves all outputs."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from functools import cached_property
from operator import attrgetter

from scribeindex.clinical.dialogue import Reply, replies
from scribeindex.clinical.facts import Fact, extract_facts, mark_repeats
from scribeindex.clinical.mentions import Clause, Mention, Sentence
from scribeindex.clinical.passage import read_passage
from scribeindex.clinical.reader import ClinicalReader
from scribeindex.clinical.senses import valued
from scribeindex.corpus.reference import ListedFact
from scribeindex.languages.kinds import CLINICAL, EMPTY, GRAMMAR, HEADS
from scribeindex.model import Span
from scribeindex.text.tokens import Tokens

_START = attrgetter("start")
# The features that a listed fact writes as words of the text.
WORDED_FEATURES = ("site", "quality", "time", "value", "dose", "frequency", "route", "action")


class ReferenceFacts:
    """A reference parsed once into sentences, mentions and facts. Facts that it lists replace the extracted ones."""

    def __init__(
        self, tokens: Tokens, reader: ClinicalReader, listed: Sequence[tuple[ListedFact, Span]] | None = None
    ) -> None:
        self.tokens, self.reader, self.is_listed = tokens, reader, listed is not None
        self.passage = reader.with_sentence_ends(read_passage(tokens, reader.language.code))
        self.sentences = reader.read(self.passage)
        self.mentions = [mention for sentence in self.sentences for mention in sentence.mentions]
        self.replies: dict[Sentence, Reply] = {}
        if reader.conversation:
            self.replies = {reply.sentence: reply for reply in replies(self.sentences, self.passage.lines)}
        self.extracted = self._extract()
        self.facts = self.extracted if listed is None else self._listed_facts(listed)
        self.owners = {mention: fact for fact in self.facts for mention in fact.mentions}
        self._mark_repeats()
        self.distinct = [fact for fact in self.facts if not fact.repeats]

    def _extract(self) -> list[Fact]:
        return extract_facts(self.sentences, self.replies.values() if self.reader.conversation else None)

    def _mark_repeats(self) -> None:
        mark_repeats(self.facts)

    @cached_property
    def required_count(self) -> int:
        return sum(fact.required for fact in self.distinct)

    def sentence_at(self, index: int) -> int:
        """The number of the sentence that holds a word."""
        return max(bisect_right(self.sentences, index, key=_START) - 1, 0)

    def mentions_in(self, words: range) -> list[Mention]:
        first = bisect_left(self.mentions, words.start, key=_START)
        while first and self.mentions[first - 1].stop > words.start:
            first -= 1
        return self.mentions[first : bisect_left(self.mentions, words.stop, key=_START)]

    @cached_property
    def roles(self) -> list[str]:
        """For each word: "small" if it states nothing, "grammar", or "content"."""
        roles, empty = ["small"] * len(self.passage.words), self.reader.scanner.usually_empty
        for mention in self.mentions:
            role = "grammar" if mention.kind in GRAMMAR else "content"
            for index in range(mention.start, mention.stop):
                # The "in" of "blood in the urine" is as small as any other.
                if (
                    mention.kind not in CLINICAL
                    or self.passage.words[index] not in empty
                    or mention.stop == mention.start + 1
                ):
                    roles[index] = role if roles[index] != "content" else "content"
        return roles

    @cached_property
    def statements(self) -> dict[tuple[object, ...], list[Fact]]:
        """All that the text says, whether it is listed or not, by subject."""
        found: dict[tuple[object, ...], list[Fact]] = {}
        for fact in self.extracted:
            found.setdefault(fact.subject(), []).append(fact)
        return found

    @cached_property
    def term_words(self) -> set[int]:
        """The words that are terms: those of the facts' concepts and sites."""
        terms: set[int] = set()
        for fact in self.facts:
            if fact.required and fact.kind != "statement" and (fact.kind != "question" or fact.head.kind in HEADS):
                terms.update(range(fact.start, fact.stop))
            for mention in fact.mentions:
                if fact.required and mention.kind == "anatomy":
                    terms.update(range(mention.start, mention.stop))
        return terms

    def _listed_facts(self, listed: Sequence[tuple[ListedFact, Span]]) -> list[Fact]:
        """A listed fact takes the mentions of its own words, and then those that the rules attach to them."""
        facts = [self._listed_fact(entry, self.tokens.within(span)) for entry, span in listed]
        owners = {mention: fact for fact in facts for mention in fact.mentions}
        for fact, (entry, _) in zip(facts, listed, strict=True):
            for mention in self._feature_mentions(fact, entry):
                owners.setdefault(mention, fact)
        in_clause = {fact.head.clause: fact for fact in reversed(facts)}
        for extracted in self.extracted:
            named = next((owners[each] for each in (extracted.head, *extracted.mentions) if each in owners), None)
            # A concept that the list leaves out is no fact, but other words belong to the listed one beside them.
            owner = named or (None if extracted.head.kind in HEADS else in_clause.get(extracted.head.clause))
            if owner:
                owner.answer = owner.answer or extracted.answer
                owners |= {mention: owner for mention in extracted.mentions if mention not in owners}
        for fact in facts:
            fact.mentions = []
        for mention, fact in owners.items():
            fact.mentions.append(mention)
        return facts

    def _listed_fact(self, entry: ListedFact, words: range) -> Fact:
        mentions = self.mentions_in(words)
        head = max(mentions, key=lambda each: (each.kind in HEADS, each.kind in CLINICAL, each.start), default=None)
        if not head:
            sentence = self.sentences[self.sentence_at(words.start)] if self.sentences else Sentence(0, 0)
            head = Mention(valued("word", entry.words), "word", words.start, words.stop, Clause(sentence), {})
        kind = entry.kind or (head.kind if head.kind in CLINICAL else "term")
        negated = (entry.polarity == "negated") != any(each.kind == "negation" for each in mentions)
        return Fact(kind, head, words.start, words.stop, mentions, negated, None, entry.required, entry.severity, entry)

    def _feature_mentions(self, fact: Fact, entry: ListedFact) -> list[Mention]:
        """For each word of a listed feature, the nearest mention in the sentence that has it."""
        words, found = self.passage.words, []
        written = " ".join(getattr(entry, feature) or "" for feature in WORDED_FEATURES)
        for word in self.reader.language.tokeniser(written).words:
            holders = [each for each in fact.head.sentence.mentions if word in words[each.start : each.stop]]
            if holders:
                nearest = min(holders, key=lambda each: abs(each.start - fact.start))
                found += [each for each in holders if each.start == nearest.start and each.kind not in EMPTY]
        return found
