"""Checks a reference against what the engines heard, before it scores anything."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cached_property
from statistics import median, median_low
from typing import Literal, NamedTuple

from scribeindex.corpus.protocol import AuditRules
from scribeindex.corpus.reference import Reference
from scribeindex.model import Timing
from scribeindex.redlines import identifier
from scribeindex.redlines.agreement import Heard
from scribeindex.redlines.lexicon import Lexicon
from scribeindex.redlines.loops import echoes, phrase_length, repeated_runs
from scribeindex.redlines.side import Side
from scribeindex.text.alignment import Alignment
from scribeindex.text.timing import seconds_at

FlawKind = Literal["language", "shift", "condensed", "register"]

# More voices than this cost time and change no verdict.
_MAX_VOICES = 5
# In its own language, the commonest words make up more of a text than this.
_NATIVE_SHARE = 0.42
_LANGUAGE_MARGIN = 25
_ANCHOR_WORDS = 3.9
_MIN_ANCHORS = 5
# Two recordings of one kind share a few phrases too.
_ANCHORED_SHARE = 0.08
_LOOP_TOKENS = 100
_WORDS_PER_SECOND = 2.5


class Doubt(NamedTuple):
    kind: FlawKind
    # Seconds for a shift, the reference's share of the words if it is condensed, and of differing words for a register.
    value: float | None
    language: str | None
    message: str


class _Text:
    def __init__(self, text: str, times: Sequence[Timing], lexicon: Lexicon) -> None:
        self.text, self.times, self._lexicon = text, times, lexicon
        self.side = Side(lexicon.tokenise(text), lexicon)
        # A loop is no speech that the reference lacks.
        length = phrase_length(self.side)
        repeated = repeated_runs(echoes(self.side.words, length), length, _LOOP_TOKENS)
        self.size = self.side.reached[-1] - sum(self.side.weight(run) for run in repeated if len(run) > 3 * length)

    @cached_property
    def units(self) -> Counter[str]:
        """The words; in a script without spaces, the groups of letters that are about as long."""
        lexicon = self._lexicon
        words = lexicon.shingles(self.side.words, 1) if lexicon.by_letter else self.side.words
        units = Counter(words)
        for word in [word for word in units if (word,) in lexicon.roles.meanings or word[-1].isdecimal()]:
            del units[word]
        return units

    @cached_property
    def anchors(self) -> dict[str, int]:
        """Phrases that stand once, each with its first word."""
        phrases = self._lexicon.shingles(self.side.words, _ANCHOR_WORDS)
        counts = Counter(phrases)
        return {phrase: index for index, phrase in enumerate(phrases) if counts[phrase] == 1}

    def share_in(self, other: "_Text") -> float:
        return (self.units & other.units).total() / max(self.units.total(), 1)

    def second(self, word: int) -> float:
        return seconds_at(self.times, self.side.tokens.starts[word])


class Auditor:
    def __init__(self, reference: Reference, heard: Sequence[Heard], lexicon: Lexicon, rules: AuditRules) -> None:
        self._lexicon, self._rules, self._seconds = lexicon, rules, reference.duration_seconds
        self._reference = _Text(reference.texts.transcript, reference.times, lexicon)
        self._voices = [_Text(each.text, each.times, lexicon) for each in _one_of_each_family(heard)]

    def doubts(self) -> Iterator[Doubt]:
        """Each check presumes that those before it passed."""
        if doubt := self._language():
            yield doubt
        elif self._voices:
            shift = self._shift()
            yield from filter(None, [shift, self._condensed() or (None if shift else self._register())])

    @property
    def _long_enough(self) -> bool:
        return max([self._reference.size, median([voice.size for voice in self._voices] or [0])]) >= self._rules.words

    def _language(self) -> Doubt | None:
        reference, voices, stated = self._reference, self._voices, self._lexicon.language
        if reference.size < self._rules.language_words:
            return None
        words = reference.side.words
        native = sum(map(self._lexicon.common.__contains__, words)) >= _NATIVE_SHARE * len(words)
        if stated and identifier.is_known(stated) and not native and (found := _clearly_not(reference.text, stated)):
            return Doubt("language", None, found, f"The reference is in another language ({found}) than {stated}.")
        strangers = [voice for voice in voices if reference.share_in(voice) < 0.6]
        # One engine that translates is at fault itself, if the reference is in the stated language.
        if len(strangers) <= len(voices) / 2 or (stated and len(voices) < 2):
            return None
        own = identifier.identify(reference.text)
        heard = Counter(filter(None, (_clearly_not(voice.text, own) for voice in strangers)))
        for found, count in heard.most_common(1):
            if count > len(voices) / 2:
                message = f"The reference seems a translation: it is in {own}, and the engines heard {found}."
                return Doubt("language", None, own, message)
        return None

    def _shift(self) -> Doubt | None:
        shifts = [self._shift_against(voice) for voice in self._voices]
        seconds = median_low(sorted(shifts, key=abs)) if len(shifts) != 2 else min(shifts, key=abs)
        times = self._reference.times
        if (
            abs(seconds) < self._rules.shift_seconds
            and times
            and self._seconds
            and not any(v.times for v in self._voices)
        ):
            seconds = max(min(times[-1].end_seconds - self._seconds, times[0].start_seconds), 0)
        if abs(seconds) < self._rules.shift_seconds:
            return None
        message = f"The reference runs about {abs(seconds):.0f} s {'late' if seconds > 0 else 'early'}."
        return Doubt("shift", round(seconds, 1), None, message)

    def _shift_against(self, voice: _Text) -> float:
        """How many seconds later than this voice the reference has the same words."""
        reference = self._reference
        pairs = [(ours, voice.anchors[phrase]) for phrase, ours in reference.anchors.items() if phrase in voice.anchors]
        if len(pairs) < max(_MIN_ANCHORS, _ANCHORED_SHARE * min(len(reference.anchors), len(voice.anchors))):
            return 0
        if reference.times and voice.times:
            sample = pairs[:: len(pairs) // 100 + 1]
            offsets = [reference.second(ours) - voice.second(theirs) for ours, theirs in sample]
            offset = median(offsets)
            if median(abs(each - offset) for each in offsets) < abs(offset) / 2 >= self._rules.shift_seconds / 2:
                return offset
        # Subtitles that were cut by their shifted times have words to spare at one end, and lack some at the other.
        leads = [reference.side.reached[ours] - voice.side.reached[theirs] for ours, theirs in pairs]
        ahead = median(leads[:_MIN_ANCHORS])
        behind = reference.side.reached[-1] - voice.side.reached[-1] - median(leads[-_MIN_ANCHORS:])
        if ahead * behind >= 0 or not 1 / 3 < abs(ahead / behind) < 3:
            return 0
        spoken = (
            reference.times[-1].end_seconds - reference.times[0].start_seconds if reference.times else self._seconds
        )
        return (ahead - behind) / 2 / (reference.size / spoken if spoken else _WORDS_PER_SECOND)

    def _condensed(self) -> Doubt | None:
        sizes = [voice.size for voice in self._voices]
        if len(sizes) == 1:
            # With no second voice, one long addition may be the engine's invention.
            side = self._voices[0].side
            changes = Alignment(self._reference.side.words, side.words).changes
            longest = max((side.weight(range(each.output_start, each.output_stop)) for each in changes), default=0)
            sizes[0] = min(sizes[0], side.reached[-1] - longest)
        spoken = median_low(sizes)
        if spoken < self._rules.words or (share := self._reference.size / spoken) >= self._rules.condensed_share:
            return None
        message = f"The reference is condensed or incomplete: it has {share:.0%} of the words that the engines heard."
        return Doubt("condensed", round(share, 3), None, message)

    def _register(self) -> Doubt | None:
        if not self._long_enough:
            return None
        spoken, written = median_low(map(self._dialect_share, self._voices)), self._dialect_share(self._reference)
        if spoken >= self._rules.dialect_share and written < spoken / 5:
            message = f"The reference is in the written language, while {spoken:.0%} of the words heard are dialect."
            return Doubt("register", round(spoken, 3), None, message)
        if len(self._voices) < 2 or (share := self.disagreement) < self._rules.register_share:
            return None
        message = (
            f"The reference is in another register, or of another recording: it lacks {share:.0%} of the words "
            "that the engines agree on."
        )
        return Doubt("register", round(share, 3), None, message)

    @cached_property
    def disagreement(self) -> float:
        """Of the words that most voices have, the share that the reference replaces with others."""
        majority = len(self._voices) // 2 + 1
        counts: dict[str, list[int]] = {}
        for voice in self._voices:
            for word, count in voice.units.items():
                counts.setdefault(word, []).append(count)
        agreed = Counter({word: sorted(each)[-majority] for word, each in counts.items() if len(each) >= majority})
        own = self._reference.units
        if agreed.total() < self._rules.words / 2:
            return 0
        # A tidy reference lacks words too, but has none of its own in their place.
        return min((agreed - own).total(), (own - agreed).total()) / agreed.total()

    def _dialect_share(self, text: _Text) -> float:
        dialect, words = self._lexicon.dialect, text.side.words
        marked = sum(dialect.at(words, at) is not None for at, word in enumerate(words) if word in dialect.lengths)
        return marked / max(text.size, 1)


def _clearly_not(text: str, language: str) -> str | None:
    scores = identifier.scores(text)
    best = next(iter(scores))
    return best if scores[best] - scores[identifier.standard(language)] >= _LANGUAGE_MARGIN else None


def _one_of_each_family(heard: Sequence[Heard]) -> list[Heard]:
    """The outputs nearest to the usual length, which leaves out those that broke down."""
    delivered = [each for each in heard if each.text.strip()]
    usual = median([len(each.text) for each in delivered] or [0])
    chosen: dict[str, Heard] = {}
    for each in sorted(delivered, key=lambda each: (not each.times, abs(len(each.text) - usual), each.text)):
        chosen.setdefault(each.family, each)
    return list(chosen.values())[:_MAX_VOICES]
