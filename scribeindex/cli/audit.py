"""`audit`: check references against the engines' outputs."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import click

from scribeindex.api import Job
from scribeindex.cli.common import PATH, key_values, load_plugins, print_json, printable, say, tracked, workspace_option
from scribeindex.corpus.contents import Contents, load_contents
from scribeindex.corpus.families import family_by_name, family_of
from scribeindex.corpus.reference import plain_reference, read_references
from scribeindex.corpus.spoken import spoken_output
from scribeindex.corpus.workspace import Workspace
from scribeindex.errors import InputError, counted, listing, unknown
from scribeindex.formats.folders import read_documents
from scribeindex.formats.speech import Speech
from scribeindex.languages import language_code
from scribeindex.metrics import consensus
from scribeindex.metrics.pair import Pair, ScoringContext, Source
from scribeindex.metrics.red_lines import red_lines_of
from scribeindex.model import Form, Timing
from scribeindex.results.scoring import corpus_scorer, fewer_collections

_QUOTED_CHARACTERS = 160


class _RunOutput(NamedTuple):
    run: str
    family: str
    form: Form
    text: str
    times: Sequence[Timing]


def _run_output(run: str, family: str, form: Form, speech: Speech) -> _RunOutput:
    return _RunOutput(run, family, form, speech.text, tuple(speech.times))


class AuditedRecording(NamedTuple):
    """A reference with the distinct outputs that it is checked against."""

    source: Source
    run_outputs: list[_RunOutput]

    def flaws(self) -> list[consensus.ReferenceFlaw]:
        return consensus.audit(
            self.source, [consensus.EngineOutput(each.family, each.text, each.times) for each in self.run_outputs]
        )


@click.command()
@click.argument("subject", metavar="CORPUS | REF")
@click.argument("outputs", metavar="[HYP...]", nargs=-1, type=PATH)
@click.option("--language", metavar="CODE", help="The language that is spoken in the recordings of REF.")
@click.option("--track", metavar="NAME", help="The track of REF.  [default: interview]")
@click.option("--protocol", type=PATH, help="A protocol file with other values, for REF.")
@click.option(
    "--family",
    "families",
    multiple=True,
    metavar="HYP=FAMILY",
    callback=key_values,
    help="Outputs of one family are one voice.  [default: guessed from the name]",
)
@click.option("--show", default=10, show_default=True, type=click.IntRange(0), help="How many agreements to show.")
@click.option("--json", "as_json", is_flag=True, help="Print JSON, with every recording.")
@workspace_option
def audit(
    subject: str,
    outputs: tuple[Path, ...],
    language: str | None,
    track: str | None,
    protocol: Path | None,
    families: dict[str, str],
    show: int,
    as_json: bool,
    root: Path,
) -> None:
    """Check references against what the engines heard: those of a CORPUS, or REF against each HYP.

    It looks for the wrong language, a shift in time, condensed text and another register, and lists what independent
    engines agree on against the reference.
    """
    if outputs:
        recordings = _files(Path(subject), outputs, language, track or "interview", protocol, families)
    elif language or track or protocol or families:
        raise InputError("--language, --track, --protocol and --family go with REF HYP…; a corpus states its own")
    else:
        workspace, registry = Workspace.open(root), load_plugins()
        contents = load_contents(workspace.corpus(subject), workspace.protocol(), registry)
        recordings = list(recordings_of(contents, corpus_scorer(contents, workspace.protocol(), registry).setting))
    if (setting := recordings[0].source.setting).track.summary:
        raise InputError(f"the outputs of the track '{setting.track.title}' are notes, which cannot audit a reference")
    with fewer_collections():
        audited = [_audited(recording) for recording in tracked(recordings, "Auditing")]
    short = [each for each in recordings if consensus.is_short(each.source)]
    result = {
        "families": {each.run: each.family for recording in recordings for each in recording.run_outputs},
        "failed": sum(not each["sound"] for each in audited),
        "recordings": audited,
        "short_recordings": {"count": len(short), "flaws": [_flaw(flaw) for flaw in _together(short)]},
    }
    if as_json:
        print_json(result)
    else:
        left_out = not outputs and setting.track.audited
        click.echo(printable("\n".join(_lines(result, show, subject if left_out else None))))


def recordings_of(contents: Contents, setting: ScoringContext) -> Iterator[AuditedRecording]:
    """Each recording of a corpus, with the distinct outputs of its runs."""
    families = {run.name: family_of(run.name, run.configuration) for run in contents.runs}
    for index, reference in enumerate(contents.references):
        run_outputs = (
            _run_output(run.name, families[run.name], run.configuration.form, speech)
            for run in contents.runs
            for speech in contents.speech(run.name, index)
            if speech is not None
        )
        yield AuditedRecording(Source(reference, setting), list(dict.fromkeys(run_outputs)))


def _files(
    path: Path,
    outputs: Sequence[Path],
    language: str | None,
    track: str,
    protocol: Path | None,
    families: Mapping[str, str],
) -> list[AuditedRecording]:
    from scribeindex.api.inputs import read_outputs

    registry, language = load_plugins(), language_code(language) if language else None
    documents = read_documents(path, registry, say)
    references = read_references(documents, language)
    job = Job(references, registry, language=language, track=track, protocol=protocol, guess_language=False)
    stated = {Path(name): family for name, family in families.items()}
    for name in stated.keys() - set(outputs):
        raise InputError(f"--family: {unknown('HYP', str(name), map(str, outputs))}")
    # Where each engine has a folder with a file of the same name, the folder names the engine.
    stems = [each.stem if each.is_file() else each.resolve().name for each in outputs]
    names = [
        each.resolve().parent.name if stems.count(stem) > 1 else stem for each, stem in zip(outputs, stems, strict=True)
    ]
    columns = [
        [
            _run_output(str(output), stated.get(output) or family_by_name(name), job.form, speech)
            for each in read_outputs(path, documents, output, registry, say)
            for speech in [spoken_output(job.scorer.setting.track, each.text, each.times, each.turns)]
        ]
        for output, name in zip(outputs, names, strict=True)
    ]
    return [AuditedRecording(source, run_outputs) for source, *run_outputs in zip(job.sources, *columns, strict=True)]


def _audited(recording: AuditedRecording) -> dict[str, Any]:
    (source, run_outputs), flaws = recording, recording.flaws()
    sound = all(flaw.overruled for flaw in flaws)
    heard = [
        consensus.EngineOutput(family, text, times, red_lines_of(Pair(source, text, form, times)))
        for _, family, form, text, times in (run_outputs if sound else ())
    ]
    agreed = []
    for kind, name, span, _, members in consensus.agreement(source, heard):
        output, line = members[0]
        agreed.append(
            {
                "kind": kind,
                "type": name,
                "reference": span,
                "said": source.reference.texts.transcript[slice(*span)],
                "heard": heard[output].text[slice(*heard[output].red_lines[line].output)],
                "runs": list(dict.fromkeys(run_outputs[output].run for output, _ in members)),
            }
        )
    return {"id": source.reference.id, "sound": sound, "flaws": [_flaw(flaw) for flaw in flaws], "agreement": agreed}


def _flaw(flaw: consensus.ReferenceFlaw) -> dict[str, Any]:
    return {key: value for key, value in flaw._asdict().items() if value is not None}


def _together(short: Sequence[AuditedRecording]) -> list[consensus.ReferenceFlaw]:
    """Audit the short recordings as one text. A single sentence tells too little about how references were written."""
    if len(short) < 2:
        return []
    texts: dict[tuple[str, str], list[str]] = {}
    for recording in short:
        for run, text in {(each.run, each.family): each.text for each in recording.run_outputs}.items():
            texts.setdefault(run, []).append(text)
    setting = short[0].source.setting
    text = "\n".join(each.source.reference.texts.transcript for each in short)
    heard = [consensus.EngineOutput(family, "\n".join(each)) for (_, family), each in texts.items()]
    return consensus.audit(Source(plain_reference("", text, setting.language), setting), heard)


def _lines(result: Mapping[str, Any], show: int, corpus: str | None) -> Iterator[str]:
    recordings, families = result["recordings"], sorted(set(result["families"].values()))
    references = counted(len(recordings), "reference")
    yield f"{result['failed']} of {references} failed. Voices: {listing(families) or 'none yet'}."
    if len(families) < 2:
        yield "With fewer than two independent engines, the audit sees less and nothing can be agreed on."
    for recording in recordings:
        for flaw in recording["flaws"]:
            yield f"  {recording['id']}: {flaw['message']}" + (" A person overruled this." if flaw["overruled"] else "")
    if corpus and result["failed"]:
        yield f"A build leaves them out. To keep one, overrule the audit with 'scribeindex review {corpus}'."
    if (short := result["short_recordings"])["count"]:
        together = " ".join(flaw["message"] for flaw in short["flaws"]) or "No flaw."
        notice = f"Too short for some checks: {short['count']}."
        yield f"{notice} Taken together: {together}" if short["count"] > 1 else notice
    agreed = [(recording["id"], each) for recording in recordings for each in recording["agreement"]]
    suspect = [(name, each) for name, each in agreed if each["kind"] == "suspect_reference"]
    yield f"Suspected errors of a reference: {len(suspect)}. Errors that engines share: {len(agreed) - len(suspect)}."
    for name, each in suspect[:show]:
        said, heard = (" ".join(each[side].split())[:_QUOTED_CHARACTERS] for side in ("said", "heard"))
        yield f"  {name}, character {each['reference'][0]}: “{said}” is “{heard}” in {listing(each['runs'], 3)}"
    if len(suspect) > show:
        yield "See more with --show or --json."
