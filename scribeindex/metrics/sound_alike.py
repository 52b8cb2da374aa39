"""The word errors that sound like what was said, and confusions between two drug names."""

from scribeindex.metrics.pair import Pair
from scribeindex.model import Counters, Finding, Metric, Rate
from scribeindex.text.alike import alike_runs
from scribeindex.text.sounds import has_sounds, sounds_of


def _read(pair: Pair) -> tuple[int, list[Finding]]:
    sounds, ours, theirs = sounds_of(pair.setting.language or "").of, pair.reference_tokens, pair.output_tokens
    errors, findings = 0, []
    for _, start, stop, first, last in pair.alignment.changes:
        if start < stop and first < last:
            said = [sounds[word] for word in ours.words[start:stop]]
            for a, b, c, d in alike_runs(said, [sounds[word] for word in theirs.words[first:last]]):
                errors += max(b - a, d - c)
                spans = ours.span(start + a, start + b), theirs.span(first + c, first + d)
                kind = "one_word" if b - a == d - c == 1 else "several_words"
                findings.append(Finding(kind, *spans, basis=pair.setting.track.words_against))
    return errors, findings


def _count(pair: Pair) -> Counters:
    total = pair.alignment.counters()["errors"]
    return {"errors": min(pair.shared(_read)[0], total), "total": total, "drugs": 0}


SOUND_ALIKE = Metric(
    "sound_alike",
    "Sound-alike errors",
    "1",
    _count,
    [Rate("share", "Word errors that sound alike", "errors", "total", kind="share")],
    lambda pair: pair.shared(_read)[1],
    "Of all word errors, those in which the output sounds like what was said.",
    has_sounds,
)
