"""Accounts for the mentions that have no partner: each is replaced, excused by a named rule, lost or invented."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from rapidfuzz.distance import Indel

from scribeindex.clinical.dialogue import denies
from scribeindex.clinical.kinds import (
    ATTRIBUTES,
    CLINICAL,
    CONTENT,
    FRAMING,
    GRAMMAR,
    HEADS,
    MEASURED,
    NUMERIC,
    SCHEDULE,
    SUBSTANCES,
)  # fmt: skip
from scribeindex.clinical.mentions import Mention, Strength
from scribeindex.compare.contrast import Contrast, Contraster
from scribeindex.compare.facing import home
from scribeindex.compare.matching import Cover, Matching
from scribeindex.compare.modifiers import ContextComparison
from scribeindex.compare.outcomes import Difference, Excuse, Proof, words_of
from scribeindex.compare.spelling import Speller, shortens
from scribeindex.compare.swaps import swaps
from scribeindex.corpus.protocol import Equivalence

# Protected words that a note may leave to its headings, its tense or its style, each with the rule that says so.
_IMPLIED: dict[str, Equivalence] = {
    "modal": "implied-modal", "history": "implied-tense", "certainty": "reporting-verbs", "unit": "implied-unit",
    "title": "small-words", "condition:when": "implied-tense", "order:during": "implied-tense",
    "order:after": "implied-tense", "action:continue": "implied-tense", "count:1": "implied-unit",
    "number:1": "implied-unit",
}  # fmt: skip
# One of these that is lost or added in a reworded sentence changes its meaning, unless another word could stand for it.
_NEVER_IMPLIED = NUMERIC | {"side", "frequency", "person"}
# An unknown word that is garbled may come in so many pieces.
_MAX_PIECES = 4


class Account(NamedTuple):
    excuses: list[Excuse]
    differences: list[Difference]


class Accountant:
    def __init__(
        self, matching: Matching, speller: Speller, twins: Mapping[Mention, Mention], is_aligned: bool, is_local: bool
    ) -> None:
        self._matching, self._facing, self._speller = matching, matching.facing, speller
        self._twins, self._is_aligned, self._is_local = twins, is_aligned, is_local
        self._context = ContextComparison(matching, twins, is_aligned, is_local)
        self._contraster = Contraster(matching.thesaurus, speller, matching.reference, matching.output, is_local)
        self._excuses: list[Excuse] = []
        self._differences: list[Difference] = []
        self._settled: set[Mention] = set()
        # The mentions that could hold, in other words, what the other text seems to lack.
        self._unexplained: set[Mention] = set()

    def account(self) -> Account:
        self._excuse_discarded()
        self._pair(self._facing.at_place)
        if not self._is_aligned:
            self._pair(self._facing.in_sentence)
            self._pair(self._named_around)
        self._excuse_by_rule()
        self._compare_context()
        if self._is_aligned:
            self._pair_by_position()
        self._excuse_repeats()
        missing = self._open()
        self._unexplained.update(missing)
        for mention in missing:
            self._lose(mention)
        self._differences += swaps(self._matching, self._context.partners, self._is_aligned)
        for mention, cover in self._matching.covers.items():
            if mention not in self._settled:
                self._excuse(self._name_of(mention, cover), mention, cover.partners)
        return Account(self._excuses, self._differences)

    def _excuse_discarded(self) -> None:
        """After a self-correction, the final value is the fact."""
        for mention in self._open():
            if mention.kind == "correction" or (self._in_reference(mention) and mention.is_marked("correction")):
                self._excuse("no-fact", mention)

    def _name_of(self, mention: Mention, cover: Cover) -> Equivalence:
        """A non-word of the same family is a misspelling, and no other word class."""
        heard = cover.partners[0] if self._in_reference(mention) else mention
        if cover.equivalence != "word-class" or not heard.sense.word:
            return cover.equivalence
        is_real = self._speller.is_real(heard.sense.word, self._matching.output.passage.written[heard.start])
        return cover.equivalence if is_real else "spelling"

    def _open(self) -> list[Mention]:
        return [mention for mention in self._matching.leftovers() if mention not in self._settled]

    def _is_open(self, mention: Mention) -> bool:
        return mention in self._matching.sides and mention not in self._matching.covers and mention not in self._settled

    def _in_reference(self, mention: Mention) -> bool:
        return self._matching.sides[mention].is_reference

    def _excuse(self, equivalence: Equivalence, mention: Mention, partners: Sequence[Mention] = ()) -> None:
        self._settled.add(mention)
        if self._in_reference(mention):
            self._excuses.append(Excuse(equivalence, words_of(mention), words_of(*partners[:1]), mention))
        else:
            anchor = partners[0] if partners else self._anchor(mention)
            self._excuses.append(Excuse(equivalence, words_of(*partners[:1]), words_of(mention), anchor))

    def _add(self, difference: Difference) -> None:
        self._differences.append(difference)
        self._settled.update(difference.reference, difference.output)
        if difference.proof == Proof.NONE:
            self._unexplained.update(difference.reference, difference.output)

    def _pair(self, view: Callable[[Mention], Sequence[Mention]]) -> None:
        """Each mention of the reference with the one opposite that explains it best."""
        pairs: list[tuple[Contrast, Mention, Mention]] = []
        for said in (each for each in self._matching.reference.changed if self._can_pair(each)):
            for heard in dict.fromkeys(filter(self._can_pair, view(said))):
                if self._is_open(said) and self._is_open(heard) and self._excuse_same_word(said, heard):
                    break
                if contrast := self._contrast(said, heard):
                    pairs.append((contrast, said, heard))
        covers = self._matching.covers
        pairs.sort(key=lambda pair: ((pair[1] in covers) + (pair[2] in covers), pair[0].rank, -pair[0].proof))
        for contrast, said, heard in pairs:
            if said in self._settled or heard in self._settled:
                continue
            if contrast.change == "opposite" and _only_one_is_denied(said, heard):
                self._excuse("negated-opposite", said, [heard])
                self._excuse("negated-opposite", heard, [said])
            else:
                self._add(Difference(contrast.change, (said,), (heard,), said, contrast.proof))

    def _named_around(self, mention: Mention) -> Sequence[Mention]:
        """A drug or a diagnosis that is all that its line holds has nothing else to show which line faces it."""
        if mention.kind not in ("drug", "allergen", "diagnosis", "organism") or not self._is_open(mention):
            return ()
        return [each for each in self._facing.around(mention) if each.kind in HEADS and self._is_open(each)]

    def _is_anchored(self, said: Mention, heard: Mention) -> bool:
        """Whether a word next to the one states the same as a word next to the other, or they have the same concept."""
        ours, theirs = _neighbours(said), _neighbours(heard)
        return any(partner in theirs for each in ours for partner in self._context.partners(each)) or any(
            partner in ours for each in theirs for partner in self._context.partners(each)
        )

    def _can_pair(self, mention: Mention) -> bool:
        return mention in self._matching.sides and mention not in self._settled

    def _contrast(self, said: Mention, heard: Mention) -> Contrast | None:
        if any(each.kind == "choice" and self._joins_a_list_under_a_cue(each) for each in (said, heard)):
            return None
        covered = [(one, two) for one, two in ((said, heard), (heard, said)) if one in self._matching.covers]
        # A mention that the other only entails says less than it, and that is a difference too.
        is_entailed = len(covered) == 1 and covered[0][1] in self._matching.covers[covered[0][0]].partners
        if (
            is_entailed
            and said.kind in NUMERIC
            and any(self._is_open(each) and each.kind in NUMERIC for each in covered[0][0].clause.mentions)
        ):
            # Another number beside it is the one that has changed.
            return None
        if covered and not is_entailed and not all(self._is_matched_by_chance(*each) for each in covered):
            return None
        is_anchored = not self._is_local and self._is_anchored(said, heard)
        contrast = self._contraster.between(said, heard, is_anchored)
        if covered and not is_entailed:
            # Of a mention that has a partner elsewhere, only a plain contradiction at its own place counts.
            return contrast if contrast and contrast.proof == Proof.SHOWN and (is_anchored or self._is_local) else None
        return contrast

    def _is_matched_by_chance(self, mention: Mention, rival: Mention) -> bool:
        """Whether a mention's partner is about something else, so that it may yet be contradicted at its place."""
        cover = self._matching.covers[mention]
        if self._is_aligned:
            return cover.is_loose and mention.kind in ATTRIBUTES and not self._is_anchored(mention, cover.partners[0])
        if len(cover.partners) > 1 or home(cover.partners[0]) is home(rival) or mention.kind != rival.kind:
            return False
        # A list may name its entries in another order.
        is_entry = mention.kind in CONTENT - {"sex"} or mention.kind in ("time", "date")
        if is_entry and (not self._is_open(rival) or cover.partners[0].sentence is rival.sentence):
            return False
        return not self._is_anchored(mention, cover.partners[0])

    def _excuse_same_word(self, said: Mention, heard: Mention) -> bool:
        if said.kind not in CONTENT and heard.kind not in CONTENT:
            return False
        ours, theirs = self._matching.reference.words(said), self._matching.output.words(heard)
        differing = (
            tuple(word for word in ours if word not in theirs),
            tuple(word for word in theirs if word not in ours),
        )
        written = self._matching.output.passage.written[heard.start]
        equivalence = self._speller.same_word(*differing, written) if all(differing) else None
        if not equivalence and (self._abbreviates(said, heard) or self._abbreviates(heard, said)):
            equivalence = "abbreviations"
        if equivalence:
            self._excuse(equivalence, said, [heard])
            self._excuse(equivalence, heard, [said])
        return equivalence is not None

    def _abbreviates(self, short: Mention, long: Mention) -> bool:
        """Shorthand that no list holds: "pred" for "prednisolone", "BS" for "bowel sounds"."""
        side, other = self._matching.sides[short], self._matching.sides[long]
        written = side.passage.written[short.start]
        if short.kind not in ("word", "term") or not shortens(side.words(short), other.words(long)):
            return False
        is_shorthand = not self._is_local and not self._speller.is_everyday(side.words(short)[0])
        return len(written) > 1 and (written.isupper() or is_shorthand)

    def _excuse_by_rule(self) -> None:
        for mention in self._open():
            if equivalence := self._rule_for(mention):
                self._excuse(equivalence, mention)

    def _rule_for(self, mention: Mention) -> Equivalence | None:
        if mention.kind in GRAMMAR:
            return "small-words"
        if mention.kind in FRAMING:
            return "headings" if mention.kind == "heading" else "reporting-verbs"
        if mention.kind == "choice" and self._joins_a_list_under_a_cue(mention):
            return "lists"
        if mention.start < mention.sentence.label_stop and not self._is_aligned and self._is_plain_label(mention):
            return "headings"
        if self._is_local:
            is_alone = not any(
                self._is_open(each) and each.kind in ATTRIBUTES for each in self._facing.at_place(mention)
            )
            return "implied-modal" if mention.kind == "modal" and is_alone else None
        if mention.kind == "condition" and any(
            self._matching.thesaurus.are_related(mention.sense, each.sense)
            for each in self._facing.in_sentence(mention)
            if each.kind in GRAMMAR
        ):
            return "synonyms"
        return _IMPLIED.get(mention.sense.key) or _IMPLIED.get(mention.kind)

    def _joins_a_list_under_a_cue(self, choice: Mention) -> bool:
        """ "no fever or cough" is "no fever and no cough"."""
        return any(choice.is_marked(category) for category in ("negation", "uncertainty"))

    def _is_plain_label(self, mention: Mention) -> bool:
        """A label that an editor has added names the topic of its line, and states nothing by itself."""
        stated = (mention.kind in NUMERIC and not mention.sense.value.isalpha()) or mention.kind in (
            "drug",
            "diagnosis",
            "side",
            "person",
            "action",
            "negation",
        )
        return not self._in_reference(mention) and not stated and mention.kind != "allergy"

    def _compare_context(self) -> None:
        for cue, difference in list(self._context.differences()):
            if cue in self._settled and cue.kind != "negation":
                continue
            other = (difference.output if cue in difference.reference else difference.reference)[0]
            carrier = None if self._is_local else self._carrier(cue, other)
            if carrier and carrier.kind == cue.kind and not self._context.scope(carrier):
                # "he does not" denies what the clause before it has named.
                self._excuse("shared-negation", cue, [carrier])
                self._excuse("shared-negation", carrier, [cue])
                continue
            is_open = carrier is not None or not (self._is_local or self._is_plain_flip(cue, difference))
            self._differences.append(difference._replace(proof=Proof.NONE) if is_open else difference)
            self._settled.add(cue)
        for cue in self._open():
            scope = self._context.scope(cue) if cue.kind in ("negation", "uncertainty") else []
            if any(self._context.partners(each) or each in self._settled - self._in_differences() for each in scope):
                self._excuse_cue(cue)

    def _excuse_cue(self, cue: Mention) -> None:
        """Its words are denied or doubted in both texts."""
        others = self._partners_anywhere(cue, near=True)
        if others and self._is_local and cue.sense.value != others[0].sense.value and others[0].kind == cue.kind:
            # "refused" says more than "not".
            said, heard = (cue, others[0]) if self._in_reference(cue) else (others[0], cue)
            self._add(Difference("reworded", (said,), (heard,), said, Proof.LOCAL))
        elif cue not in self._settled:
            self._excuse("notation" if others else "shared-negation", cue)

    def _is_plain_flip(self, cue: Mention, difference: Difference) -> bool:
        """Whether the words that have lost a cue are those that it was about, and are the same words in both texts."""
        own, other = (
            (difference.reference, difference.output)
            if cue in difference.reference
            else (difference.output, difference.reference)
        )
        mention, cover = own[1], self._matching.covers.get(own[1])
        if cue.sense.key == "uncertainty:opinion" or (
            cover and cover.is_loose and not self._is_anchored(mention, other[0])
        ):
            return False
        if len(other) == 1 and mention.sense.keys.isdisjoint(other[0].sense.keys):
            return False
        if cue.kind != "negation":
            return True
        scope = self._context.scope(cue)
        # The "without" of "managed without help" and the "not" of "was not there" are about other words.
        first = min(scope, key=lambda each: abs(each.start - cue.start))
        is_far = (
            mention.start < cue.start
            and mention.kind not in HEADS
            and any(each.start > mention.start and each.kind in FRAMING for each in cue.clause.mentions)
        )
        return (mention.kind in HEADS or bool(self._context.partners(first))) and not is_far and mention.kind != "name"

    def _carrier(self, cue: Mention, partner: Mention) -> Mention | None:
        """A word of the other text that could say what the cue says."""
        spare = [each for each in partner.sentence.mentions if self._is_unexplained(each)]
        near = (
            [each for each in self._facing.in_sentence(cue) if self._is_unexplained(each)]
            if cue in self._matching.sides
            else []
        )
        for each in (*spare, *near):
            if each.kind == cue.kind and not any(map(self._context.partners, self._context.scope(each))):
                return each
        if cue.kind == "allergy":
            # A reaction to a substance is an allergy in other words.
            return next((each for each in partner.sentence.mentions if each.kind in ("finding", "diagnosis")), None)
        for each in (*spare, *filter(self._is_reworded, partner.clause.mentions)):
            is_near = each.clause is partner.clause or each.kind in ATTRIBUTES
            if is_near and each.kind != cue.kind and self._could_carry(each, cue):
                return each
        return None

    def _could_carry(self, word: Mention, cue: Mention) -> bool:
        if cue.kind == "negation":
            return self._matching.thesaurus.may_deny(word.sense)
        return cue.kind == "uncertainty" and word.kind in ("word", "term", "modal", "condition")

    def _is_reworded(self, mention: Mention) -> bool:
        cover = self._matching.covers.get(mention)
        return (
            mention in self._matching.sides
            and mention.kind not in HEADS
            and mention.kind != "word"
            and (not cover or cover.is_loose)
        )

    def _is_unexplained(self, mention: Mention) -> bool:
        return self._is_open(mention) or mention in self._unexplained

    def _in_differences(self) -> set[Mention]:
        return {mention for each in self._differences for mention in (*each.reference, *each.output)}

    def _partners_anywhere(self, mention: Mention, near: bool = False) -> tuple[Mention, ...] | None:
        others = self._facing.in_sentence(mention) if near else self._facing.anywhere(mention)
        if mention.kind == "uncertainty" and mention.sense.value != "unlikely":
            return next(
                ((other,) for other in others if other.kind == mention.kind and other.sense.value != "unlikely"), None
            )
        if denies(mention):
            return next(((other,) for other in others if denies(other)), None)
        return self._matching.partners_among(mention, others)

    def _pair_by_position(self) -> None:
        """In a text that follows the reference, what is left in one change stands for what is left opposite it."""
        for heard in [each for each in self._matching.output.changed if self._is_open(each) and _has_content(each)]:
            rivals = [each for each in self._facing.at_place(heard) if self._is_open(each) and _has_content(each)]
            if not rivals or not self._is_open(heard):
                continue
            said = max(rivals, key=lambda each: self._likeness([each], [heard]))
            pieces = [each for each in self._facing.at_place(said) if self._is_open(each) and _has_content(each)]
            runs = [pieces[start : start + size] for start in range(len(pieces)) for size in range(1, _MAX_PIECES + 1)]
            run = max(runs, key=lambda each: self._likeness([said], each))
            self._add(self._replacement(said, run, is_paraphrase=self._is_paraphrase(rivals, pieces)))

    def _likeness(self, said: Sequence[Mention], heard: Sequence[Mention]) -> float:
        reference, output = self._matching.reference.passage.words, self._matching.output.passage.words
        ours, theirs = words_of(*said), words_of(*heard)
        return Indel.normalized_similarity(
            "".join(reference[ours.start : ours.stop]), "".join(output[theirs.start : theirs.stop])
        )

    def _is_paraphrase(self, said: Sequence[Mention], heard: Sequence[Mention]) -> bool:
        """Whether one side is a phrase of everyday words, which may spell out what the other has in one."""
        return any(
            len(side) > 1 and not any(each.kind in CLINICAL or each.kind in ATTRIBUTES for each in side)
            for side in (said, heard)
        )

    def _replacement(self, said: Mention, heard: Sequence[Mention], is_paraphrase: bool) -> Difference:
        output, span = self._matching.output.passage, words_of(*heard)
        words = output.words[span.start : span.stop]
        is_garbled = any(
            word.isalpha() and not self._speller.is_real(word, written)
            for word, written in zip(words, output.written[span.start : span.stop], strict=True)
        )
        alike = self._speller.sound_alike(self._matching.reference.words(said), words)
        is_protected = said.kind in ATTRIBUTES and heard[0].kind in ATTRIBUTES
        if (is_garbled and heard[0].kind not in HEADS) or alike or (is_protected and self._is_local):
            proof = Proof.SHOWN
        else:
            proof = Proof.LOCAL if self._is_local and not is_paraphrase else Proof.NONE
        return Difference("garbled" if is_garbled and alike else "replaced", (said,), tuple(heard), said, proof)

    def _excuse_repeats(self) -> None:
        """What the other text says at another place. A value must be of the same concept there."""
        for mention in self._open():
            partners = self._partners_anywhere(mention)
            if partners and self._may_stand_for(mention, partners[0]):
                self._matching.record(mention, partners, is_loose=True)

    def _may_stand_for(self, mention: Mention, partner: Mention) -> bool:
        if mention.kind in ("answer", "uncertainty"):
            return True
        if mention.kind == "negation":
            # In "no, no blood" one of the two is enough.
            return self._is_aligned and self._matching.is_talk and not self._context.scope(mention)
        if mention.kind in CONTENT:
            is_said = not self._is_local or not mention.sense.keys.isdisjoint(
                self._matching.thesaurus.entailed(partner.sense)
            )
            return is_said and mention.is_marked("negation") == partner.is_marked("negation")
        if self._is_aligned:
            return bool(mention.host and partner.host and mention.host.sense.key == partner.host.sense.key)
        if mention.kind == "number" and not self._is_open(partner):
            return bool(
                mention.host and partner.host and not mention.host.sense.keys.isdisjoint(partner.host.sense.keys)
            )
        hosts = [each.host for each in (mention, partner) if each.host and each.host.kind in SUBSTANCES]
        if len(hosts) == 2:
            return not hosts[0].sense.keys.isdisjoint(hosts[1].sense.keys)
        if mention.host in hosts and mention.kind in SCHEDULE | NUMERIC and not self._is_open(partner):
            return False
        # An editor may repeat a side or a time for clarity, or say once what was said twice.
        return mention.kind not in ("action", "limit", "exception") or self._is_open(partner)

    def _lose(self, mention: Mention) -> None:
        """A mention that the other text lacks."""
        if mention in self._settled:
            return
        near = (
            self._facing.around(mention)
            if mention.kind in CONTENT
            else [*self._facing.at_place(mention), *self._facing.in_sentence(mention)]
        )
        opposite = [each for each in near if each in self._unexplained and _could_mean(each, mention)]
        proof = self._proof_of_absence(mention, opposite)
        self._settled.add(mention)
        if self._in_reference(mention):
            place = next(iter(opposite or self._facing.at_place(mention) or self._facing.in_sentence(mention)), None)
            faced = tuple(opposite[:1]) if proof == Proof.NONE else ()
            self._differences.append(Difference("lost", (mention,), faced, mention, proof, place))
        else:
            anchor = opposite[0] if opposite and proof == Proof.NONE else self._anchor(mention)
            self._differences.append(Difference("invented", (), (mention,), anchor, proof))

    def _proof_of_absence(self, mention: Mention, opposite: Sequence[Mention]) -> Proof:
        if self._is_local:
            is_soft = mention.kind in CONTENT and (bool(opposite) or mention.kind not in HEADS)
            return Proof.LOCAL if is_soft or mention.kind in _IMPLIED or mention.sense.key in _IMPLIED else Proof.SHOWN
        is_piece = any(
            each.start == mention.start and each in self._matching.covers for each in mention.clause.mentions
        )
        if (
            opposite
            or is_piece
            or self._is_implied(mention)
            or (mention.kind in HEADS and mention.is_marked("negation") and self._facing.at_place(mention))
        ):
            return Proof.NONE
        if mention.kind in MEASURED:
            # "44 breaths a minute" is a respiratory rate.
            return (
                Proof.NONE
                if any(each.kind in NUMERIC and each in self._matching.covers for each in mention.clause.mentions)
                else Proof.SHOWN
            )
        if mention.kind in HEADS or mention.kind in _NEVER_IMPLIED:
            is_told_by_a_verb = mention.kind in ("finding", "procedure", "device") and (
                bool(self._facing.at_place(mention))
                or any(
                    each.kind in FRAMING and each not in self._matching.covers
                    for each in self._facing.in_sentence(mention)
                )
            )
            return Proof.NONE if is_told_by_a_verb else Proof.SHOWN
        if mention.sense.key in ("limit:above", "limit:below", "side:both"):
            # "over 3 days" need not be a limit, and a plural may stand for "both".
            return Proof.NONE
        of_a_drug = mention.host is not None and mention.host.kind == "drug"
        if of_a_drug and (
            mention.kind in SCHEDULE | {"route", "limit"} or mention.sense.key in ("action:stop", "action:pause")
        ):
            return Proof.SHOWN
        whole = [each for each in mention.sentence.mentions if each.kind in CONTENT]
        is_whole_statement = len(whole) > 1 and all(each in self._unexplained for each in whole)
        return Proof.SHOWN if is_whole_statement else Proof.NONE

    def _is_implied(self, mention: Mention) -> bool:
        """Whether the other text has a near synonym, a broader concept or a part of it at that place."""
        thesaurus = self._matching.thesaurus
        if (
            mention.kind == "number"
            and mention.sense.value == "2"
            and not (mention.host and mention.host.kind == "drug")
        ):
            return True
        near = (each for each in self._facing.in_sentence(mention) if each.kind in CONTENT or each.kind == mention.kind)
        return mention.kind not in NUMERIC and any(thesaurus.are_related(mention.sense, each.sense) for each in near)

    def _anchor(self, mention: Mention) -> Mention | None:
        """The mention of the reference whose fact an added word changes. A concept of its own changes none."""
        if mention in self._twins:
            return self._twins[mention]
        if mention.kind in HEADS and mention.host is mention:
            return None
        fellows = [each for each in (mention.host, *home(mention).mentions) if each and each.host is mention.host]
        found = next(filter(None, map(self._context.partners, fellows)), None)
        replaced = (each.reference for each in self._differences if not set(each.output).isdisjoint(fellows))
        found = found or next(filter(None, replaced), None)
        return found[-1] if found else None


def _has_content(mention: Mention) -> bool:
    return mention.kind not in ("negation", "answer")


def _only_one_is_denied(said: Mention, heard: Mention) -> bool:
    """ "not broken" is "intact"."""
    strengths = sorted(each.strength("negation") for each in (said, heard))
    return strengths[1] == Strength.FIRM and strengths[0] < Strength.LIKELY and said.kind not in NUMERIC


def _neighbours(mention: Mention) -> list[Mention]:
    """The nearest words with a meaning on either side in its clause, and its concept."""
    others = [
        each for each in mention.clause.mentions if each is mention or each.kind in CONTENT or each.kind in NUMERIC
    ]
    place = others.index(mention)
    # A limit or a word of order is about what follows it.
    looks_ahead = mention.kind in ("limit", "order", "exception", "condition", "relation")
    if mention.kind == "action" and mention.host and mention.host.kind in HEADS:
        return [mention.host]
    if looks_ahead:
        return others[place + 1 : place + 2]
    near = [*others[max(place - 1, 0) : place], *others[place + 1 : place + 2]]
    return (
        [*near, mention.host] if mention.host and mention.host is not mention and mention.host.kind in HEADS else near
    )


def _could_mean(word: Mention, missing: Mention) -> bool:
    """Whether an unexplained word could be another wording of what is missing."""
    if missing.kind == "drug":
        return word.kind in ("term", "drug") and word.sense.key.startswith("~")
    if missing.kind in CONTENT:
        return word.kind in CONTENT or word.kind in ("action", "allergy", "route", "count", "daytime")
    if word.kind in CONTENT:
        return word.kind not in ("drug", "anatomy", "organism") and (
            word.kind not in MEASURED or missing.kind not in NUMERIC
        )
    return word.kind in ATTRIBUTES and not (word.kind in ("allergy", "uncertainty") and word.kind != missing.kind)
