"""What a run is to do: its configuration and its jobs, checked before anything is sent."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path, PureWindowsPath
from typing import Any, NamedTuple

from scribeindex.corpus.manifest import Recording
from scribeindex.corpus.price import Price
from scribeindex.corpus.runs import Category, Configuration, Output, Run
from scribeindex.corpus.unfinished import finished_repeats
from scribeindex.corpus.workspace import MANIFEST_FILE, Corpus
from scribeindex.engine import Engine, PostProcessor, System
from scribeindex.errors import InputError, Problems, listing
from scribeindex.model import Form
from scribeindex.runner.adapter_host import package_versions
from scribeindex.runner.messages import AdapterSpec, Role
from scribeindex.runner.privacy import is_remote, redacted, retention_notice
from scribeindex.runner.settings import ResolvedSettings, resolve
from scribeindex.storage import file_sha256

DEFAULT_REPEATS = 2
DEFAULT_SETTLE_SECONDS = 5.0
# Without --timeout, a job may take this long, plus this many times its recording's length.
TIMEOUT_SECONDS, TIMEOUT_FACTOR = 300, 5


@dataclass(frozen=True)
class RunOptions:
    """What the user asks of one engine or post-processor."""

    settings: Mapping[str, str] = field(default_factory=dict)
    repeats: int = DEFAULT_REPEATS
    live: bool = False
    form: Form | None = None
    timeout_seconds: float | None = None
    settle_seconds: float | None = None
    allow_remote: bool = False
    # The address of a cluster's scheduler.
    scheduler: str | None = None
    price: Price | None = None
    # Whether the corpus's track is one of conversations.
    conversation: bool = False


class RunJob(NamedTuple):
    """One repeat of one recording."""

    recording: str
    repeat: int
    # The audio file for an engine, and the source's output for a post-processor.
    source: Path | Output
    audio_sha256: str | None
    timeout_seconds: float

    @property
    def input_hashes(self) -> dict[str, Any]:
        """The fields of an `Output` that say what it was made from."""
        text_sha256 = self.source.sha256 if isinstance(self.source, Output) else None
        return {"audio_sha256": self.audio_sha256, "source_sha256": text_sha256}


@dataclass(frozen=True)
class Plan:
    """All jobs of a run, done or not, and the adapter that does them."""

    # Its title is the name that the run gets by default. The adapter's own versions are added once it is loaded.
    configuration: Configuration
    spec: AdapterSpec
    jobs: list[RunJob]
    # The text of each file that a setting names, such as the vocabulary.
    files: Mapping[str, str]


def adapter_spec(system: System, options: RunOptions, language: str) -> tuple[AdapterSpec, ResolvedSettings]:
    """Check all that can be checked without loading the adapter."""
    role: Role = "editor"
    if isinstance(system, Engine):
        if options.live and not system.live:
            raise InputError(f"{system.name} takes uploads only")
        role = "live" if options.live or not system.upload else "upload"
        if options.settle_seconds and role != "live":
            raise InputError("--settle is for the live path only")
    settings = resolve(system, options.settings, language, options.conversation)
    package_versions(system)
    destination = system.destination(settings.values)
    remote = is_remote(destination)
    runs_at_service = remote and role != "live" and "://" in str(destination)
    uses_local_cores = destination is None and role != "live"
    settle = (options.settle_seconds or DEFAULT_SETTLE_SECONDS) if role == "live" else 0.0
    return AdapterSpec(system.name, role, settings.values, remote, settle, runs_at_service, uses_local_cores), settings


def adapter_spec_for(corpus: Corpus, system: System, options: RunOptions) -> tuple[AdapterSpec, ResolvedSettings]:
    """As `adapter_spec`, and private data stays on this machine unless the user allows otherwise."""
    spec, settings = adapter_spec(system, options, corpus.manifest.language)
    data = "text" if spec.role == "editor" else "audio"
    if options.allow_remote or getattr(corpus.manifest.publish, data):
        return spec, settings

    def refusal(sender: str, destination: str) -> str:
        return (
            f"the {data} of '{corpus.name}' is private, and {sender} would send it to {destination}; "
            "add --allow-remote if you may do that"
        )

    if spec.remote:
        destination = redacted(str(system.destination(settings.values)))
        raise InputError(f"{refusal(system.name, destination)}\n{retention_notice(system, settings.values)}")
    if options.scheduler:
        scheduler = options.scheduler if "://" in options.scheduler else f"tcp://{options.scheduler}"
        if is_remote(scheduler):
            raise InputError(refusal("--scheduler", redacted(scheduler)))
    return spec, settings


def plan_engine(corpus: Corpus, engine: Engine, options: RunOptions) -> Plan:
    """The run of an engine on a corpus's audio."""
    spec, settings = adapter_spec_for(corpus, engine, options)
    live = spec.role == "live"
    title = _default_title(engine, settings.published)
    if live and engine.upload:
        title += "-live"
    configuration = Configuration(
        title=title,
        engine=engine.name,
        form=form_of(engine.form, options.form),
        signal_path="live" if live else "upload",
        repeats=options.repeats,
        origin="measured",
        settings=settings.published,
        versions=package_versions(engine),
        timeout_seconds=options.timeout_seconds,
        settle_seconds=spec.settle_seconds or None,
        price=options.price,
    )
    audio_files = _audio_files(corpus)
    # A repeat follows only after all other recordings, so that it does not meet a warm cache.
    jobs = [
        RunJob(recording.id, repeat, path, digest, timeout_for(seconds, options, spec))
        for repeat in range(1, options.repeats + 1)
        for recording, path, digest, seconds in audio_files
    ]
    return Plan(configuration, spec, jobs, settings.files)


def plan_editing(
    corpus: Corpus, source: Run, processor: PostProcessor, options: RunOptions, category: Category
) -> Plan:
    """The run of a post-processor on the outputs of the stored run `source`."""
    spec, settings = adapter_spec_for(corpus, processor, options)
    before = source.configuration
    if f"{processor.name} adapter" in before.versions:
        raise InputError(f"'{source.name}' has been through {processor.name} already")
    own = {f"{processor.name}.{name}": value for name, value in settings.published.items()}
    configuration = before.changed(
        title=f"{before.title} + {_default_title(processor, settings.published)}",
        form=form_of(before.form, processor.form, options.form),
        settings=before.settings | own,
        versions=before.versions | package_versions(processor),
        category=category,
        post_processor=processor.name,
        source_run=source.name,
        timeout_seconds=options.timeout_seconds,
        # A post-processor on this machine adds nothing to its source's price. What a service adds is unknown.
        price=options.price or (None if spec.remote else before.price),
    )
    # The same command edits the later repeats once the source has them.
    repeats = finished_repeats(source, corpus.manifest.recordings) or 1
    wanted = [(item, repeat) for repeat in range(1, repeats + 1) for item in corpus.manifest.recordings]
    if missing := [item.id for item, repeat in wanted if not source.path_of(item.id, repeat).exists()]:
        raise InputError(
            f"finish this run first: it lacks outputs for {listing(dict.fromkeys(missing))}", source.folder
        )
    jobs = []
    for recording, repeat in wanted:
        output = source.read(recording.id, repeat)
        timeout = timeout_for(recording.duration_seconds or 0, options, spec)
        jobs.append(RunJob(recording.id, repeat, output, output.audio_sha256, timeout))
    return Plan(configuration, spec, jobs, settings.files)


def form_of(*forms: Form | None) -> Form:
    """A text that an AI has edited at any step stays AI-edited."""
    return "edited" if "edited" in forms else "verbatim"


def timeout_for(seconds: float, options: RunOptions, spec: AdapterSpec) -> float:
    """The time that a job may take, for a recording of this length."""
    playing = seconds + spec.settle_seconds if spec.role == "live" else 0
    return round(playing + (options.timeout_seconds or TIMEOUT_SECONDS + TIMEOUT_FACTOR * seconds), 1)


def _default_title(system: System, settings: Mapping[str, Any]) -> str:
    # A run's name is published, and the folders above a model may name a person. Windows parts them by either slash.
    model = PureWindowsPath(str(settings.get("model") or "").split(" #")[0]).name
    return f"{system.name}-{model[:60]}" if model else system.name


def _audio_files(corpus: Corpus) -> list[tuple[Recording, Path, str, float]]:
    """Each recording with its file, the file's hash, and its length in seconds."""
    from scribeindex.audio import describe

    problems, found = Problems(), []
    if silent := [recording.id for recording in corpus.manifest.recordings if not recording.audio]:
        hint = "import the corpus with --audio, or see 'scribeindex voice'"
        problems.add(f"no audio for {listing(silent)}; {hint}", corpus.folder / MANIFEST_FILE)
    for recording in corpus.manifest.recordings:
        if path := corpus.audio_of(recording):
            with problems.gather():
                if not path.is_file():
                    raise InputError("no such audio file", path)
                digest = file_sha256(path)
                if recording.audio_sha256 not in (None, digest):
                    raise InputError(f"does not match its hash in {MANIFEST_FILE}", path)
                seconds = recording.duration_seconds or describe(path).duration_seconds
                found.append((recording, path.resolve(), digest, seconds))
    problems.raise_if_any()
    return found
