"""Loads all that a corpus holds, and checks that its parts fit together."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from scribeindex.corpus.lazy import LazyList
from scribeindex.corpus.notes import check_takes_notes, with_stored_notes
from scribeindex.corpus.protocol import Protocol, Track, check_form
from scribeindex.corpus.ratings import read_ratings
from scribeindex.corpus.reference import Reference, read_reference
from scribeindex.corpus.runs import Output, Run
from scribeindex.corpus.spoken import spoken_output, spoken_reference
from scribeindex.corpus.unfinished import Unfinished, finished_repeats, first_repeats
from scribeindex.corpus.verdict_files import read_records
from scribeindex.corpus.verdicts import Verdicts
from scribeindex.corpus.workspace import MANIFEST_FILE, Corpus
from scribeindex.errors import InputError, Problems, listing
from scribeindex.formats.files import Location, line_finder
from scribeindex.formats.folders import files_in, id_key, read_files, readable_files, unique
from scribeindex.formats.speech import Speech
from scribeindex.registry import Registry
from scribeindex.storage import file_sha256


@dataclass(frozen=True)
class Contents:
    """A corpus with its references, runs, outputs and verdicts loaded."""

    # Its manifest lists only the recordings that are scored.
    corpus: Corpus
    track: Track
    # In the order of the manifest's recordings, and as the track scores them.
    references: list[Reference]
    runs: list[Run]
    # By run name: for each recording, its repeats.
    outputs: Mapping[str, Sequence[list[Output]]]
    verdicts: Verdicts
    # Writes down where verdicts of format 1 were placed. Commands that only read do not call it.
    keep_placements: Callable[[], None] = lambda: None
    # Of these, `runs` holds the finished repeats, if there are any.
    unfinished: tuple[Unfinished, ...] = ()

    def speech(self, run: str, index: int) -> list[Speech | None]:
        """A run's repeats of one recording, as the track scores them. An aborted one is None."""
        return [speech_of(self.track, output) for output in self.outputs[run][index]]


def speech_of(track: Track, output: Output) -> Speech | None:
    """A stored output as the track scores it. None if it was aborted."""
    return None if output.text is None else spoken_output(track, output.text, output.times or (), output.turns or ())


def load_contents(
    corpus: Corpus,
    protocol: Protocol,
    registry: Registry,
    only_runs: Collection[str] | None = None,
    lazily: bool = False,
) -> Contents:
    """Load a corpus without its drafts. Raises one error that names every problem.

    With `lazily`, the outputs are checked now, and read again when they are needed.
    """
    if not corpus.manifest.confirmed:
        raise InputError("lists no recording with a confirmed reference", corpus.folder / MANIFEST_FILE)
    problems = Problems()
    _check_manifest(corpus, protocol, problems)
    references = []
    with problems.gather():
        references = load_references(corpus, registry)
    with problems.gather():
        references = _with_notes(references, corpus, protocol, registry)
    for recording in corpus.manifest.confirmed:
        with problems.gather():
            read_ratings(corpus, recording)
    runs, outputs, unfinished = list[Run](), {}, []
    for folder in corpus.run_folders():
        if only_runs is not None and folder.name not in only_runs:
            continue
        if any(id_key(folder.name) == id_key(run.name) for run in runs):
            problems.add("another run or entry of this corpus has the same name; rename one of the folders", folder)
        with problems.gather():
            run = Run.open(folder)
            track = protocol.tracks.get(corpus.manifest.track)
            # A further track takes the runs whose form it admits.
            if track and corpus.is_further_board and run.configuration.form not in track.forms:
                continue
            finished = finished_repeats(run, corpus.manifest.confirmed)
            # Every output is read, and so checked, even where none is kept.
            stored = [repeats for repeats in _outputs(corpus, run, finished, problems) if not lazily]
            if finished < run.configuration.repeats:
                unfinished.append(Unfinished(run.name, finished, run.configuration.repeats))
            if finished:
                runs.append(first_repeats(run, finished))
                outputs[run.name] = _on_disk(corpus, run, finished) if lazily else stored
            if track:
                with problems.gather(folder / "run.json"):
                    check_form(track, run.configuration.form)
    # Verdicts were given on the findings of the corpus's own track.
    records = [] if corpus.is_further_board else list(read_records(corpus.verdicts_folder, problems).values())
    problems.raise_if_any()
    track = protocol.track(corpus.manifest.track)
    corpus = replace(corpus, manifest=corpus.manifest.as_scored())
    references = [spoken_reference(track, reference) for reference in references]
    if all(record.format > 1 for record in records):
        return Contents(corpus, track, references, runs, outputs, Verdicts(records), unfinished=tuple(unfinished))
    from scribeindex.corpus.format_1.migration import Migration

    reworded = [run.name for run in runs if track.summary or run.configuration.form == "edited"]
    texts = {
        name: [[speech.text for output in repeats if (speech := speech_of(track, output))] for repeats in recordings]
        for name, recordings in outputs.items()
    }
    migration = Migration(corpus, references, texts, reworded)
    verdicts = Verdicts(migration.placed(records))
    return Contents(corpus, track, references, runs, outputs, verdicts, migration.keep, tuple(unfinished))


def _with_notes(references: list[Reference], corpus: Corpus, protocol: Protocol, registry: Registry) -> list[Reference]:
    """A corpus may have boards on several tracks, of which only a scribe's is scored against the notes."""
    names = [corpus.manifest.track, *corpus.manifest.further_tracks]
    if not corpus.has_notes or any(name not in protocol.tracks for name in names):
        return references
    tracks = [protocol.tracks[name] for name in names]
    if not corpus.is_further_board:
        check_takes_notes(tracks, corpus.notes_folder)
    return with_stored_notes(references, corpus, registry) if tracks[0].summary else references


def _check_manifest(corpus: Corpus, protocol: Protocol, problems: Problems) -> None:
    mistakes: list[tuple[str, Location]] = []
    try:
        protocol.track(corpus.manifest.track)
    except InputError as error:
        mistakes.append((str(error), ["further_tracks" if corpus.is_further_board else "track"]))
    seen = set()
    for index, recording in enumerate(corpus.manifest.recordings):
        if id_key(recording.id) in seen:
            mistakes.append((f"the id '{recording.id}' is listed twice", ["recordings", index]))
        seen.add(id_key(recording.id))
        if not recording.draft and (audio := corpus.audio_of(recording)):
            if not audio.is_file():
                mistakes.append((f"no audio file '{recording.audio}'", ["recordings", index, "audio"]))
            elif recording.audio_sha256 not in (None, file_sha256(audio)):
                mistakes.append((f"'{recording.audio}' does not match its hash", ["recordings", index, "audio"]))
    if mistakes:
        path = corpus.folder / MANIFEST_FILE
        line_of = line_finder(path)
        for message, location in mistakes:
            problems.add(message, path, line_of(location))


def load_references(corpus: Corpus, registry: Registry) -> list[Reference]:
    """Read the references of the confirmed recordings, in the manifest's order."""
    problems = Problems()
    files = readable_files(corpus.references_folder, registry, problems.add)
    documents = {id_key(document.id): document for document in unique(read_files(files, registry, problems), problems)}
    unreadable = {id_key(problem.path.stem) for problem in problems if problem.path}
    references, missing = [], []
    for index, recording in enumerate(corpus.manifest.recordings):
        if recording.draft:
            continue
        if document := documents.get(id_key(recording.id)):
            with problems.gather():
                reference = read_reference(document, corpus.manifest.language)
                seconds = recording.duration_seconds or reference.duration_seconds
                references.append(replace(reference, id=recording.id, duration_seconds=seconds))
        elif id_key(recording.id) not in unreadable:
            missing.append((recording.id, index))
    if missing:
        path = corpus.folder / MANIFEST_FILE
        line_of = line_finder(path)
        for identifier, index in missing:
            problems.add(f"'{identifier}' has no reference in references/", path, line_of(["recordings", index]))
    listed = {id_key(recording.id) for recording in corpus.manifest.recordings}
    for key, document in documents.items():
        if key not in listed:
            problems.add(f"'{document.id}' is not listed in {MANIFEST_FILE}", document.path, document.line)
    problems.raise_if_any()
    return references


def _on_disk(corpus: Corpus, run: Run, repeats: int) -> Sequence[list[Output]]:
    ids = [recording.id for recording in corpus.manifest.confirmed]
    return LazyList(len(ids), lambda index: [run.read(ids[index], repeat) for repeat in range(1, repeats + 1)])


def _outputs(corpus: Corpus, run: Run, finished: int, problems: Problems) -> Iterator[list[Output]]:
    """Read each recording's first `finished` repeats. The later ones are checked too."""
    folder = run.folder / "outputs"
    stored = {path.name for path in files_in(folder)} if folder.is_dir() else set()
    repeats, missing = range(1, run.configuration.repeats + 1), []
    expected = {run.path_of(each.id, repeat).name for each in corpus.manifest.recordings for repeat in repeats}
    for recording in corpus.manifest.confirmed:
        outputs = []
        for repeat in repeats:
            name = run.path_of(recording.id, repeat).name
            if name in stored:
                with problems.gather():
                    outputs.append(run.read(recording.id, repeat))
            elif repeat <= finished or name in run.checksums:
                missing.append(name)
        yield outputs[:finished]
    if missing:
        problems.add(f"the run lacks {listing(missing)}; finish it, import it anew or remove its folder", folder)
    if spare := sorted(stored - expected):
        problems.add(f"not of a recording in {MANIFEST_FILE} or of a repeat in run.json: {listing(spare)}", folder)
