"""References with a scorer: the step between a user's texts and the pipeline."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from pathlib import Path

from scribeindex.corpus.key_terms import Terms, read_key_terms
from scribeindex.corpus.manifest import ConceptKind
from scribeindex.corpus.protocol import Protocol, Track, check_form, read_protocol
from scribeindex.corpus.reference import Reference
from scribeindex.corpus.spoken import spoken_output, spoken_reference
from scribeindex.corpus.verdicts import Verdicts
from scribeindex.errors import InputError, counted, listing, unknown
from scribeindex.metrics.form_check import look_edited
from scribeindex.metrics.language_check import check_language, likely_language
from scribeindex.metrics.pair import Source
from scribeindex.model import FORMS, Document, Form
from scribeindex.registry import Registry
from scribeindex.results.cached_executor import CachedExecutor
from scribeindex.results.config import ScorerConfig
from scribeindex.results.document_report import DocumentReport
from scribeindex.results.pipeline import Detail, ScoredRecording, SystemOutput, SystemOutputs, score_recordings
from scribeindex.results.report import Report
from scribeindex.results.scoring import Scorer, fewer_collections
from scribeindex.text.profiles import language_of_profile

DEFAULT_TRACK = "medical-dictation"


class Job:
    """References with their scorer, against which any number of systems can be scored."""

    def __init__(
        self,
        references: Sequence[Reference],
        registry: Registry,
        *,
        language: str | None = None,
        track: str = DEFAULT_TRACK,
        form: Form | None = None,
        profile: str | None = None,
        metrics: Sequence[str] | None = None,
        protocol: Path | Protocol | None = None,
        terms: Terms | None = None,
        lexicon: Mapping[ConceptKind, Sequence[str]] | None = None,
        verdicts: Verdicts | None = None,
        guess_language: bool = True,
    ) -> None:
        """`lexicon` and `verdicts` are a corpus's own.

        The audit turns `guess_language` off, since the reference that it checks may be a translation.
        """
        rules = protocol if isinstance(protocol, Protocol) else read_protocol(protocol)
        self.track = track.strip().lower()
        chosen = rules.track(self.track)
        # That of each system which does not state its own.
        self.form = _checked_form(chosen, form or chosen.forms[0])
        languages = sorted({reference.language for reference in references if reference.language})
        if len(languages) > 1:
            raise InputError(f"the references are in several languages ({listing(languages)}); score each apart")
        language = language or next(iter(languages), None) or language_of_profile(profile or chosen.profile)
        self.references = [spoken_reference(chosen, reference) for reference in references]
        self.language_was_stated = language is not None
        if guess_language and not language:
            language = likely_language(self.references)
        wanted = None if metrics is None else tuple(metrics)
        key_terms = () if terms is None else read_key_terms(terms)
        if wanted and "terms" in wanted and not key_terms:
            raise InputError("the metric 'terms' needs a list of key terms, such as --terms terms.txt")
        config = ScorerConfig(
            rules, self.track, language, lexicon or {}, verdicts or Verdicts(), profile, wanted, key_terms
        )
        self.scorer = Scorer(config, registry)
        self.scorer.keep_applicable(self.references)

    def check_language(self) -> None:
        """Refuse references that are clearly in another language than was stated. Only an audit goes without this."""
        setting = self.scorer.setting
        if setting.language and self.language_was_stated:
            check_language(self.references, setting.language, one_by_one=not setting.track.audited)

    def looks_edited(self, system: SystemOutputs) -> bool:
        """Whether a system that is called verbatim was plainly edited, on a track that takes edited outputs too."""
        track = self.scorer.setting.track
        if system.form != "verbatim" or "edited" not in track.forms or "facts" not in self.scorer.versions:
            return False
        pairs = zip(self.references, system.by_recording, strict=True)
        return look_edited((reference.texts.target, repeats[0].text or "") for reference, repeats in pairs)

    @cached_property
    def sources(self) -> list[Source]:
        return [Source(reference, self.scorer.setting) for reference in self.references]

    def system(self, outputs: Iterable[str | Document], name: str = "", form: Form | None = None) -> SystemOutputs:
        """Wrap one system's outputs, which must be in the order of the references."""
        track = self.scorer.setting.track
        documents = (Document("", each) if isinstance(each, str) else each for each in outputs)
        by_recording = [
            [SystemOutput.of(spoken_output(track, each.text, each.times, each.turns))] for each in documents
        ]
        if len(by_recording) != len(self.references):
            sizes = counted(len(self.references), "reference"), counted(len(by_recording), "output")
            raise InputError(f"{sizes[0]} cannot be paired with {sizes[1]}")
        return SystemOutputs(name, _checked_form(track, form or self.form), name, by_recording)

    def score(self, outputs: Iterable[str | Document] | SystemOutputs) -> Report:
        """Score one system in this process."""
        system = outputs if isinstance(outputs, SystemOutputs) else self.system(outputs)
        return self.score_systems([system], CachedExecutor(), self.has_costly_findings)[0]

    @property
    def has_costly_findings(self) -> bool:
        """Whether findings should be kept from the first pass. Word errors alone are cheap to find again."""
        return any(metric.explain for metric in self.scorer.metrics if metric.name != "words")

    def score_systems(
        self, systems: Sequence[SystemOutputs], executor: CachedExecutor, findings: bool = True
    ) -> list[Report]:
        """A report for each system. Without `findings`, those are left until a document is asked for them."""
        with fewer_collections():
            scored = list(score_recordings(self.scorer, self.references, systems, Detail(findings), executor))
            return self.reports(systems, scored, findings)

    def reports(
        self, systems: Sequence[SystemOutputs], scored: Sequence[ScoredRecording], findings: bool
    ) -> list[Report]:
        """Build a report for each system. `findings` says whether `scored` holds all findings."""
        scorer, metrics = self.scorer, self.scorer.versions
        documents: list[list[DocumentReport]] = [[] for _ in systems]
        for index, (reference, recording) in enumerate(zip(self.references, scored, strict=True)):
            source = Source(reference, scorer.setting)
            for place, output in recording.outputs:
                system = systems[place]
                first = system.by_recording[index][0]
                document = DocumentReport(scorer, first.pair(source, system.form), output.counters, first.written)
                if findings:
                    # A plugin's metric may have broken on a later document.
                    document.pair_findings = {name: own for name, own in output.findings.items() if name in metrics}
                documents[place].append(document)
        return [Report(scorer, system.form, own) for system, own in zip(systems, documents, strict=True)]


def _checked_form(track: Track, form: Form) -> Form:
    if form not in FORMS:
        raise InputError(unknown("form", form, FORMS))
    check_form(track, form)
    return form
