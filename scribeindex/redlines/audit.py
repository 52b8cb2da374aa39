"""The audit: checks a reference against the engines' outputs before it is used for scoring.

It finds a reference that is in another language, shifted in time, condensed, or in another register than the speech.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cached_property
from statistics import median, median_low
from typing import Literal, NamedTuple

from scribeindex.corpus.protocol import AuditRules
from scribeindex.corpus.reference import Reference
from scribeindex.model import Timing
from scribeindex.redlines import identifier
from scribeindex.redlines.agreement import EngineOutput
from scribeindex.redlines.lexicon import RedLineLexicon
from scribeindex.redlines.loops import phrase_length, repeat_distances, repeated_runs
from scribeindex.redlines.side import WeightedText
from scribeindex.text.alignment import Alignment
from scribeindex.text.timing import seconds_at

FlawKind = Literal["language", "shift", "condensed", "register"]

# More outputs than this cost time and change no verdict.
_MAX_OUTPUTS = 5
# In its own language, the commonest words make up more of a text than this.
_NATIVE_SHARE = 0.42
# Texts that share more of their words than this are in one language.
_SAME_LANGUAGE = 0.6
_LANGUAGE_MARGIN = 25
_ANCHOR_WORDS = 3.9
_MIN_ANCHORS = 12
# This many words may differ in any reference. In a short one they would be a large share.
_SLIPS = 8
# Two recordings of one kind share a few phrases too.
_ANCHORED_SHARE = 0.15
_LOOP_TOKENS = 100
_WORDS_PER_SECOND = 2.5


class Doubt(NamedTuple):
    """A flaw that the audit suspects in a reference."""

    kind: FlawKind
    # Seconds for a shift, the reference's share of the words if it is condensed, and of differing words for a register.
    value: float | None
    language: str | None
    message: str


class _Text:
    def __init__(self, text: str, times: Sequence[Timing], lexicon: RedLineLexicon) -> None:
        self.text, self.times, self._lexicon = text, times, lexicon
        self.side = WeightedText(lexicon.tokenise(text), lexicon)
        self.size = self.side.reached[-1]

    @cached_property
    def looped_share(self) -> float:
        length = phrase_length(self.side)
        repeated = repeated_runs(repeat_distances(self.side.words, length), length, _LOOP_TOKENS)
        return sum(self.side.weight(run) for run in repeated if len(run) > 3 * length) / (self.size or 1)

    @cached_property
    def units(self) -> Counter[str]:
        """The words; in a script without spaces, the groups of letters that are about as long."""
        lexicon = self._lexicon
        words = lexicon.shingles(self.side.words, 1) if lexicon.by_letter else self.side.words
        units = Counter(words)
        for word in [word for word in units if (word,) in lexicon.roles or word[-1].isdecimal()]:
            del units[word]
        return units

    def share_in(self, other: "_Text") -> float:
        return (self.units & other.units).total() / max(self.units.total(), 1)

    def second(self, word: int) -> float:
        return seconds_at(self.times, self.side.tokens.starts[word])


class Auditor:
    """Compares one reference with one output of each model family."""

    def __init__(
        self, reference: Reference, heard: Sequence[EngineOutput], lexicon: RedLineLexicon, rules: AuditRules
    ) -> None:
        self._lexicon, self._rules, self._seconds = lexicon, rules, reference.duration_seconds
        self._reference = _Text(reference.texts.transcript, reference.times, lexicon)
        self._outputs = [_Text(each.text, each.times, lexicon) for each in _one_of_each_family(heard)]

    @cached_property
    def _alignments(self) -> dict[_Text, Alignment]:
        return {output: Alignment(self._reference.side.words, output.side.words) for output in self._outputs}

    def doubts(self) -> Iterator[Doubt]:
        """Run the checks in order. Each presumes that those before it passed."""
        if doubt := self._language():
            yield doubt
        elif self._outputs:
            shift = self._shift()
            yield from filter(None, [shift, self._condensed() or (None if shift else self._register())])

    @property
    def _long_enough(self) -> bool:
        return (
            max([self._reference.size, median([output.size for output in self._outputs] or [0])]) >= self._rules.words
        )

    def _language(self) -> Doubt | None:
        reference, outputs, stated = self._reference, self._outputs, self._lexicon.language
        if reference.size < self._rules.language_words:
            return None
        words = reference.side.words
        native = sum(map(self._lexicon.common.__contains__, words)) >= _NATIVE_SHARE * len(words)
        if stated and identifier.is_known(stated) and not native and (found := _clearly_not(reference.text, stated)):
            return Doubt("language", None, found, f"The reference is in another language ({found}) than {stated}.")
        dissimilar = [
            output for output in outputs if reference.share_in(output) < _SAME_LANGUAGE and output.looped_share < 0.5
        ]
        # One engine that translates is at fault itself, if the reference is in the stated language.
        if len(dissimilar) <= len(outputs) / 2 or (stated and len(outputs) < 2):
            return None
        own = identifier.identify(reference.text)
        heard = Counter(filter(None, (_clearly_not(output.text, own) for output in dissimilar)))
        for found, count in heard.most_common(1):
            if count > len(outputs) / 2:
                message = f"The reference seems a translation: it is in {own}, and the engines heard {found}."
                return Doubt("language", None, own, message)
        return None

    def _shift(self) -> Doubt | None:
        times = self._reference.times
        timed = [output for output in self._outputs if times and output.times]
        shifts = sorted(map(self._shift_against, timed or self._outputs), key=abs)
        seconds = shifts[(len(shifts) - 1) // 2]
        if abs(seconds) < self._rules.shift_seconds and times and self._seconds and not timed:
            # Subtitles that begin late and outlast the recording.
            seconds = max(min(times[-1].end_seconds - self._seconds, times[0].start_seconds), 0)
        if abs(seconds) < self._rules.shift_seconds:
            return None
        message = f"The reference runs about {abs(seconds):.0f} s {'late' if seconds > 0 else 'early'}."
        return Doubt("shift", round(seconds, 1), None, message)

    def _shift_against(self, output: _Text) -> float:
        """By how many seconds the reference has the same words later than this output."""
        reference = self._reference
        equal = [each for each in self._alignments[output].opcodes() if each.kind == "equal"]
        phrases = [each for each in equal if reference.side.weight(range(each.start, each.stop)) >= _ANCHOR_WORDS]
        pairs = [(each.start + at, each.output_start + at) for each in phrases for at in range(each.stop - each.start)]
        if len(pairs) < max(_MIN_ANCHORS, _ANCHORED_SHARE * min(len(reference.side.words), len(output.side.words))):
            return 0
        if reference.times and output.times:
            sample = pairs[:: len(pairs) // 100 + 1]
            offsets = [reference.second(at) - output.second(output_at) for at, output_at in sample]
            offset = median(offsets)
            if median(abs(each - offset) for each in offsets) < abs(offset) / 2 >= self._rules.shift_seconds / 2:
                return offset
        # Subtitles that were cut by their shifted times have words to spare at one end, and lack some at the other.
        leads = [reference.side.reached[at] - output.side.reached[output_at] for at, output_at in pairs]
        lead_at_start = median(leads[:_MIN_ANCHORS])
        lead_at_end = reference.size - output.size - median(leads[-_MIN_ANCHORS:])
        # One engine alone may have skipped the start and run on at the end, so there the two must match closely.
        spread = 3 if len(self._outputs) > 1 else 1.3
        if lead_at_start * lead_at_end >= 0 or not 1 / spread < abs(lead_at_start / lead_at_end) < spread:
            return 0
        spoken = (
            reference.times[-1].end_seconds - reference.times[0].start_seconds if reference.times else self._seconds
        )
        return (lead_at_start - lead_at_end) / 2 / (reference.size / spoken if spoken else _WORDS_PER_SECOND)

    def _condensed(self) -> Doubt | None:
        if self._reference.size >= self._rules.condensed_share * median_low(output.size for output in self._outputs):
            return None
        spoken = median_low(map(self._spoken_size, self._outputs))
        if spoken < self._rules.words or (share := self._reference.size / spoken) >= self._rules.condensed_share:
            return None
        message = f"The reference is condensed or incomplete: it has {share:.0%} of the words that the engines heard."
        return Doubt("condensed", round(share, 3), None, message)

    def _spoken_size(self, output: _Text) -> float:
        """An output's length without its loops and, if it is the only output, without its longest addition."""
        is_looping = output.looped_share > 2 * self._reference.looped_share
        made_up = output.size * output.looped_share if is_looping else 0
        if len(self._outputs) == 1:
            added = (range(each.output_start, each.output_stop) for each in self._alignments[output].changes)
            made_up = max([made_up, *map(output.side.weight, added)])
        return output.size - made_up

    def _register(self) -> Doubt | None:
        if not self._long_enough:
            return None
        spoken, written = median_low(map(self._dialect_share, self._outputs)), self._dialect_share(self._reference)
        if spoken >= self._rules.dialect_share and written < spoken / 5:
            message = f"The reference is in the written language, while {spoken:.0%} of the words heard are dialect."
            return Doubt("register", round(spoken, 3), None, message)
        if len(self._outputs) < 2 or (share := self._disagreement()) < self._rules.register_share:
            return None
        message = (
            f"The reference is in another register, or of another recording: it lacks {share:.0%} of the words "
            "that the engines agree on."
        )
        return Doubt("register", round(share, 3), None, message)

    def _disagreement(self) -> float:
        """Of the words that most outputs have, the share that the reference replaces with others."""
        majority = len(self._outputs) // 2 + 1
        counts: dict[str, list[int]] = {}
        for output in self._outputs:
            for word, count in output.units.items():
                counts.setdefault(word, []).append(count)
        agreed = Counter({word: sorted(each)[-majority] for word, each in counts.items() if len(each) >= majority})
        own = self._reference.units
        if agreed.total() < self._rules.words / 2:
            return 0
        # A tidy reference lacks words too, but has none of its own in their place.
        return max(min((agreed - own).total(), (own - agreed).total()) - _SLIPS, 0) / agreed.total()

    def _dialect_share(self, text: _Text) -> float:
        dialect, words = self._lexicon.dialect, text.side.words
        marked = len(list(dialect.find_all(words)))
        return marked / max(text.size, 1)


def _clearly_not(text: str, language: str) -> str | None:
    scores = identifier.scores(text)
    best = next(iter(scores))
    return best if scores[best] - scores[identifier.standard(language)] >= _LANGUAGE_MARGIN else None


def _one_of_each_family(heard: Sequence[EngineOutput]) -> list[EngineOutput]:
    """For each model family, the output nearest to the median length, which leaves out those that broke down."""
    delivered = [each for each in heard if each.text.strip()]
    usual = median([len(each.text) for each in delivered] or [0])
    chosen: dict[str, EngineOutput] = {}
    for each in sorted(delivered, key=lambda each: (not each.times, abs(len(each.text) - usual), each.text)):
        chosen.setdefault(each.family, each)
    return list(chosen.values())[:_MAX_OUTPUTS]
