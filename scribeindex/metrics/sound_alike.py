"""Sound-alike errors: word errors that are phonetically close to the reference, and confusions of two drug names."""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from scribeindex.clinical.drug_names import DrugNames, Name
from scribeindex.clinical.language import has_clinical_rules
from scribeindex.metrics.analysis import reader_of
from scribeindex.metrics.metric import Metric
from scribeindex.metrics.pair import Pair, Source
from scribeindex.model import Counters, Finding, Rate
from scribeindex.text.alignment import Opcode
from scribeindex.text.alike import SoundAlikeRun, sound_alikes
from scribeindex.text.sounds import has_sounds, sounds_of
from scribeindex.version import __version__

# Two drugs count as confused if their positions in a changed span differ by at most this many words, counted from
# either end.
_MAX_SHIFT = 3
_drug_names = lru_cache(maxsize=8)(DrugNames)


class _SoundAlikes(NamedTuple):
    errors: int
    findings: list[Finding]


def _find(pair: Pair) -> _SoundAlikes:
    reference, output, basis = pair.reference_tokens, pair.output_tokens, pair.setting.track.words_against
    sounds, errors, findings = sounds_of(pair.setting.language or ""), 0, []

    def add(kind: str, match: SoundAlikeRun) -> None:
        findings.append(Finding(kind, reference.span(*match[:2]), output.span(*match[2:]), basis=basis))

    for change in pair.alignment.changes:
        if change.start < change.stop and change.output_start < change.output_stop:
            explained = 0
            for match, several in sound_alikes(sounds, reference, output, change):
                add("several_words" if several else "one_word", match)
                explained += _errors_in(match, change)
            errors += min(explained, max(change.stop - change.start, change.output_stop - change.output_start))
    for match in _confused_drugs(pair):
        add("drug_names", match)
    return _SoundAlikes(errors, sorted(findings, key=lambda finding: finding.reference))


def _errors_in(match: SoundAlikeRun, change: Opcode) -> int:
    lost = min(match.stop, change.stop) - max(match.start, change.start)
    return max(lost, min(match.output_stop, change.output_stop) - max(match.output_start, change.output_start))


def _names(source: Source) -> DrugNames:
    return _drug_names(source.setting.shared(reader_of).scanner)


def _drugs_said(source: Source) -> dict[int, Name]:
    """The reference's drug names, by the index of each of their words."""
    words = source.tokens.words
    return {at: name for name in source.shared(_names).within(words, 0, len(words)) for at in range(*name[:2])}


def _confused_drugs(pair: Pair) -> Iterator[SoundAlikeRun]:
    if not (said := pair.source.shared(_drugs_said)):
        return
    names, words = pair.source.shared(_names), pair.output_tokens.words
    lost = Counter(name.drug for name in set(said.values()))
    if pair.form == "edited":
        # An edited output may reorder, so a drug that stands elsewhere in it was not replaced.
        lost -= Counter(name.drug for name in names.within(words, 0, len(words)))
    for _, start, stop, first, last in pair.alignment.changes:
        if in_reference := [name for name in dict.fromkeys(map(said.get, range(start, stop))) if name]:
            in_output = list(names.within(words, first, last))
            kept = {name.drug for name in in_reference} & {name.drug for name in in_output}
            in_output = [name for name in in_output if name.drug not in kept]
            for name in (name for name in in_reference if name.drug not in kept and lost[name.drug]):
                shifts = [
                    (min(abs(name.start - start - other.start + first), abs(name.stop - stop - other.stop + last)), at)
                    for at, other in enumerate(in_output[:_MAX_SHIFT])
                ]
                if shifts and min(shifts)[0] <= _MAX_SHIFT:
                    yield SoundAlikeRun(*name[:2], *in_output.pop(min(shifts)[1])[:2])


def _count(pair: Pair) -> Counters:
    errors, findings = pair.shared(_find)
    drugs = sum(finding.type == "drug_names" for finding in findings)
    return {"errors": errors, "total": pair.alignment.counters()["errors"], "drugs": drugs}


SOUND_ALIKE = Metric(
    "sound_alike",
    "Sound-alike errors",
    __version__,
    _count,
    [Rate("share", "Word errors that sound alike", "errors", "total", kind="share")],
    lambda pair: pair.shared(_find).findings,
    "Of all word errors, those in which the output sounds like what was said.",
    lambda language: has_sounds(language) and has_clinical_rules(language),
)
