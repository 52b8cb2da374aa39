"""The red lines metric: six kinds of gross failure, the ratio of output to reference length, and repetition."""

from collections import Counter
from typing import NamedTuple, get_args

from scribeindex.metrics.metric import Metric
from scribeindex.metrics.pair import Pair, ScoringContext, Source
from scribeindex.metrics.rule_inputs import output_rule_tokens, rule_profile, target_tokens
from scribeindex.model import Counters, Finding, Rate
from scribeindex.redlines.comparison import AlignedTexts, Kind
from scribeindex.redlines.finder import RedLineSearch, unchecked
from scribeindex.redlines.lexicon import RedLineLexicon, lexicon_for
from scribeindex.redlines.side import WeightedText
from scribeindex.text.alignment import Alignment
from scribeindex.version import __version__

NAMES: tuple[Kind, ...] = get_args(Kind)


class _Transcript(NamedTuple):
    transcript: WeightedText
    instructed: frozenset[str]


def lexicon_of(setting: ScoringContext) -> RedLineLexicon:
    """The red lines' word lists for the language and the track."""
    return lexicon_for(setting.language or "", not setting.track.conversation)


def _skipped(setting: ScoringContext) -> list[Kind]:
    return unchecked(setting.language or "")


def _transcript(source: Source) -> _Transcript:
    """Prepare the transcript.

    Words that instructions remove or add are optional, as an output may follow them or not.
    """
    texts, lexicon = source.reference.texts, lexicon_of(source.setting)
    shared = source.setting.shared(rule_profile) is source.setting.profile and source.text == texts.transcript
    tokens = source.tokens if shared else lexicon.tokenise(texts.transcript)
    if not texts.instructions:
        return _Transcript(WeightedText(tokens, lexicon), frozenset())
    spoken, target = lexicon.tokenise(texts.spoken), source.shared(target_tokens)
    taken = {at for each in texts.instructions for span in (each.words, each.old) if span for at in spoken.within(span)}
    optional, commands = set[int](), {}
    for kind, start, stop, first, last in Alignment(tokens.words, spoken.words).opcodes():
        optional.update(at for at in range(start, stop) if first + at - start in taken)
        if kind == "changed":
            commands[start] = spoken.words[first:last]
    edits = (each.effect for each in texts.instructions if each.effect and each.group == "edits")
    results = frozenset(target.words[at] for effect in edits for at in target.within(effect))
    return _Transcript(WeightedText(tokens, lexicon, optional, commands), results)


def _search(pair: Pair) -> RedLineSearch:
    (transcript, instructed), tokens = pair.source.shared(_transcript), pair.shared(output_rule_tokens)
    shared = pair.setting.shared(rule_profile) is pair.setting.profile and transcript.tokens is pair.reference_tokens
    alignment = pair.alignment if shared else Alignment(transcript.words, tokens.words)
    output, rules = WeightedText(tokens, transcript.lexicon), pair.setting.protocol.red_lines
    comparison = AlignedTexts(transcript, output, alignment.changes, rules, pair.form == "edited", instructed)
    return RedLineSearch(comparison, pair.setting.shared(_skipped))


def red_lines_of(pair: Pair) -> list[Finding]:
    """The red lines of a pair, as findings."""
    return pair.shared(_search).findings


def _count(pair: Pair) -> Counters:
    search, seconds = pair.shared(_search), pair.reference.duration_seconds
    counts = Counter(finding.type for finding in search.findings)
    return {
        **{name: counts[name] for name in NAMES},
        "total": counts.total(),
        "set_aside": 0,
        "timed": counts.total() if seconds else 0,
        "audio_seconds": seconds or 0,
        "reference_words": len(pair.source.shared(_transcript).transcript.words),
        "output_words": len(pair.shared(output_rule_tokens).words),
        "repeated_words": search.repeated,
    }


RED_LINES = Metric(
    "red_lines",
    "Red lines",
    __version__,
    _count,
    [
        Rate("per_hour", "Red lines per audio hour", {"timed": 3600}, "audio_seconds", kind="events", unit=""),
        Rate(
            "per_10000_words",
            "Red lines per 10,000 words",
            {"total": 10_000},
            "reference_words",
            kind="events",
            unit="",
        ),
        Rate("output_ratio", "Output ratio", "output_words", "reference_words", unit=""),
        Rate("repetition", "Repetition", "repeated_words", "output_words"),
    ],
    red_lines_of,
    "Faults that make a transcript unfit to quote: an invented sentence, a flipped negation, a loop, inserted content, "
    "a dropped passage, and drift into another language.",
    unchecked=unchecked,
)
