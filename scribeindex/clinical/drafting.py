"""Drafts the facts of a passage."""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import cached_property
from operator import attrgetter

from scribeindex.clinical import amounts, context, descriptions, substances
from scribeindex.clinical.conversation import answer_questions, is_account, resolve_doubtful_words, unmarked_questions
from scribeindex.clinical.fact import Fact
from scribeindex.clinical.mention import HEADS, PROMOTABLE, Mention
from scribeindex.clinical.opposites import Opposites
from scribeindex.clinical.passage import COLON, LINE, QUESTION, Passage
from scribeindex.clinical.scanning import Scanner, Sentence
from scribeindex.clinical.terms import Lexicon

_MAX_HEADING_WORDS = 5
# Text with no punctuation is read in pieces, so that the work stays linear.
_MAX_MENTIONS = 120
# What is a fact even with no concept beside it.
_BY_ITSELF = {"quantity": "value", "frequency": "frequency", "time": "time", "age": "value", "side": "side"}
_STATING = HEADS | {"anatomy", "quality", "action", "word", *_BY_ITSELF}
_AFTER_LIST_NUMBER = re.compile(r"[.)]+[ \t]")
_VAGUE_TIMES = ("past", "known", "now", "today", "planned")


class Drafter:
    def __init__(self, lexicon: Lexicon, conversation: bool) -> None:
        self.lexicon, self.conversation = lexicon, conversation
        self.scanner, self.opposites = Scanner(lexicon), Opposites(lexicon)

    @cached_property
    def monologue(self) -> "Drafter":
        """For a note about a conversation, which is none itself."""
        return Drafter(self.lexicon, conversation=False)

    def read(self, passage: Passage, promoted: Mapping[str, str]) -> tuple[list[Fact], list[Mention]]:
        """The facts in the order of their concepts, and all mentions."""
        sentences = list(self.scanner.sentences(passage))
        for mention in (mention for sentence in sentences for mention in sentence.mentions) if promoted else ():
            if mention.role in PROMOTABLE:
                mention.role = promoted.get(mention.value, mention.role)
        if not self.conversation:
            _drop_list_numbers(sentences, passage)
        if self.conversation and QUESTION not in passage.breaks:
            sentences = [piece for sentence in sentences for piece in unmarked_questions(sentence, passage)]
        if any(len(sentence.mentions) > _MAX_MENTIONS for sentence in sentences):
            sentences = [piece for sentence in sentences for piece in _pieces(sentence)]
        heading: list[Mention] = []
        for index, sentence in enumerate(sentences):
            if sentence.colon is not None or passage.breaks[sentence.start] != LINE:
                heading = []
            own = _heading(sentence) if sentence.colon or passage.breaks[sentence.stop] == LINE else []
            if sentence.mentions:
                self._read(sentence, passage, heading, own, sentences[max(index - 2, 0) : index])
            heading = own or heading
        if self.conversation:
            answer_questions(sentences, passage, self.lexicon.cues)
        facts = [fact for sentence in sentences if sentence.mentions for fact in self._facts_of(sentence, passage)]
        facts.sort(key=attrgetter("start"))
        return facts, [mention for sentence in sentences for mention in sentence.mentions]

    def _read(
        self,
        sentence: Sentence,
        passage: Passage,
        heading: list[Mention],
        own: list[Mention],
        before: Sequence[Sentence],
    ) -> None:
        mentions, words, cues = sentence.mentions, passage.tokens.words, self.lexicon.cues
        resolve_doubtful_words(sentence, passage, cues, self.conversation, before)
        if not cues.surgery.isdisjoint(words[sentence.start : sentence.stop]):
            amounts.find_surgery_times(mentions, passage, cues)
        roles = {mention.role for mention in mentions}

        def earlier(wanted: Collection[str]) -> Mention | None:
            # Only an answer, or a dose, goes on from the sentence before.
            goes_on = "finding" not in wanted and (self.conversation or "quantity" in roles or "word" not in roles)
            reach = before if goes_on else [each for each in before[-1:] if each.question]
            found = (mention for each in reversed(reach) for mention in reversed(each.mentions))
            return next((mention for mention in found if mention.role in wanted and not mention.used), None)

        if "quantity" in roles:
            substances.find_drugs(mentions, cues)
        if "drug" in roles:
            substances.apply_switch(mentions, words, cues)
        if "negation" in roles:
            context.apply_negation(mentions, passage, cues)
        if "uncertain" in roles or "negation" in roles:
            context.apply_uncertainty(mentions, cues)
        if "allergy" in roles or heading:
            substances.find_allergies(mentions, heading)
        if "person" in roles or heading:
            context.apply_persons(mentions, words, cues, heading, self.conversation)
        if "side" in roles or "anatomy" in roles:
            descriptions.attach_places(mentions)
        if "quality" in roles or "action" in roles or "term" in roles:
            descriptions.attach_qualities(mentions, cues)
        if not roles.isdisjoint(("quantity", "year", "frequency", "route")):
            amounts.attach_measures(mentions, cues, earlier)
        if "time" in roles or "year" in roles or heading:
            amounts.attach_times(mentions, own or heading, cues, earlier)
        for mention in own:
            listed = sentence.stop == mention.stop or sum(each.role == "allergy" for each in mentions) > 1
            mention.used |= mention.role == "allergy" and listed

    def _facts_of(self, sentence: Sentence, passage: Passage) -> Iterator[Fact]:
        account = None
        for mention in sentence.mentions:
            if mention.used or mention.role not in _STATING:
                continue
            kind, concept, evidence = mention.role, mention.value, mention.features
            label, everyday = mention.label or concept, False
            if kind == "word":
                if "polarity" not in evidence and "side" not in evidence and "answer" not in evidence:
                    if account is None:
                        account = self.conversation and is_account(sentence, passage, self.lexicon.cues)
                    if not account:
                        continue
                kind, everyday = "term", True
            elif kind in _BY_ITSELF:
                if concept in _VAGUE_TIMES or self._only_counts(mention, passage):
                    continue
                dosed = mention.quantity is not None and mention.quantity.unit in self.lexicon.cues.dose_units - {"g"}
                label = "dose" if dosed else "number" if kind == "quantity" else kind
                concept = f"({label})"
                kind, evidence = (
                    "drug" if dosed else "term",
                    {"dose" if dosed else _BY_ITSELF[kind]: [mention, *evidence.get("time", ())]},
                )
            elif kind in ("quality", "action"):
                kind, everyday = (
                    "quality",
                    "site" not in evidence
                    and (kind == "action" or self.conversation or concept in descriptions.DEGREES),
                )
            elif kind == "allergy" and not concept:
                concept = label = "allergy"
            asserted = not (sentence.question and self.conversation) or "answer" in evidence
            if sentence.question and not self.conversation and kind in ("finding", "diagnosis"):
                evidence.setdefault("uncertain", [])  # "Pneumonie?"
            span = sentence.start, sentence.stop
            yield Fact(
                kind, concept, label, mention.start, mention.stop, mention.negated, evidence, span, sentence.mentions,
                mention.absent, asserted, everyday,
            )  # fmt: skip

    def _only_counts(self, number: Mention, passage: Passage) -> bool:
        """A number with no unit states something even where no list knows of what, unless it is "one" or "third"."""
        if not number.quantity or number.quantity.unit:
            return False
        small = number.value == "1" or (number.value == "2" and self.conversation)
        return small or passage.tokens.words[number.start][-1] == "."


def _drop_list_numbers(sentences: list[Sentence], passage: Passage) -> None:
    """The 2 of "1. Stop aspirin. 2. Start heparin." is no dose. A list's numbers count up from 1."""
    runs: list[list[Mention]] = []
    for mention in (mention for sentence in sentences for mention in sentence.mentions if mention.quantity):
        if passage.breaks[mention.start] >= COLON and _AFTER_LIST_NUMBER.match(passage.tokens.gap(mention.stop)):
            if mention.value == "1":
                runs.append([mention])
            elif runs and mention.value == str(len(runs[-1]) + 1) and passage.breaks[mention.start] >= LINE:
                runs[-1].append(mention)
    for mention in (mention for run in runs if len(run) > 1 for mention in run):
        mention.role, mention.quantity = "nothing", None


def _pieces(sentence: Sentence) -> Iterator[Sentence]:
    if len(sentence.mentions) <= _MAX_MENTIONS:
        yield sentence
        return
    for first in range(0, len(sentence.mentions), _MAX_MENTIONS):
        mentions = sentence.mentions[first : first + _MAX_MENTIONS]
        yield Sentence(mentions[0].start, mentions[-1].stop, mentions, False, None)


def _heading(sentence: Sentence) -> list[Mention]:
    """The cues of a heading such as "Allergies:" or "Family history", which hold for the list below it."""
    end = sentence.colon or sentence.stop
    if not sentence.start < end <= sentence.start + _MAX_HEADING_WORDS:
        return []
    inside = [mention for mention in sentence.mentions if mention.stop <= end]
    if any(mention.role in HEADS - {"allergy"} or mention.role == "negation" for mention in inside):
        return []
    return [mention for mention in inside if mention.role in ("allergy", "person", "time")]
