"""What all pages share: the open workspace, the reader's language, uploads, notices and errors.

Forms are sent by the pages' script. It goes to the `next` address of the answer, or shows its `problems` and keeps
what was typed.
"""

import io
import os
import shutil
import threading
from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path, PureWindowsPath
from typing import Any, TypeVar
from urllib.parse import unquote

from flask import Blueprint, Response, abort, current_app, g, jsonify, request, send_file, url_for
from werkzeug.datastructures import FileStorage
from werkzeug.exceptions import HTTPException

from scribeindex.app.engines import EngineJob
from scribeindex.app.products import Product
from scribeindex.app.trial import Trial
from scribeindex.app.words import LANGUAGES, Words, render, words_in
from scribeindex.corpus import intake
from scribeindex.corpus.manifest import Recording
from scribeindex.corpus.price import Price
from scribeindex.corpus.workspace import Workspace
from scribeindex.errors import InputError, Problem
from scribeindex.formats.limits import MAX_FILE_BYTES, too_large
from scribeindex.registry import Registry

MAX_FILES = 1000
MAX_LINE_CHARACTERS = 200
_View = TypeVar("_View", bound=Callable[..., Any])
_Choice = TypeVar("_Choice", bound=str)
_WITHOUT_LOCK: set[Callable[..., Any]] = set()


@dataclass
class State:
    """What the app keeps between requests."""

    workspace: Workspace
    registry: Registry
    # Requests run one at a time, so two tabs or a double click never change a file at once.
    lock: threading.Lock = field(default_factory=threading.Lock)
    trials: dict[str, Trial] = field(default_factory=dict)
    # For the next page. By kind and the key of their words, each with the things that it is about.
    notices: dict[tuple[str, str], list[str]] = field(default_factory=dict)
    job: EngineJob | None = None
    # The environment variables that hold a key which was typed into a page.
    given_keys: set[str] = field(default_factory=set)

    def trial(self, name: str) -> Trial:
        if name not in self.workspace.corpus_names():
            abort(404)
        if name not in self.trials:
            self.trials[name] = Trial(self.workspace, name, self.registry)
        return self.trials[name]


def state() -> State:
    """The current application's state."""
    shared: State = current_app.extensions["scribeindex"]
    return shared


def without_lock(view: _View) -> _View:
    """Mark a view that runs without the request lock: it changes nothing, and must answer while a page is scored."""
    _WITHOUT_LOCK.add(view)
    return view


def acquire_lock() -> None:
    """Acquire the request lock, unless the view is exempt."""
    if current_app.view_functions.get(request.endpoint or "") not in _WITHOUT_LOCK:
        g.has_lock = state().lock.acquire()


def release_lock(_error: BaseException | None) -> None:
    """Release the request lock."""
    if g.pop("has_lock", False):
        state().lock.release()


def trial_pages(name: str) -> Blueprint:
    """A blueprint for pages below /t/CORPUS. Its views get the corpus from `trial()`, and its links keep it."""
    blueprint = Blueprint(name, __name__, url_prefix="/t/<corpus>")

    @blueprint.url_value_preprocessor
    def take_corpus(_endpoint: str | None, values: dict[str, Any] | None) -> None:
        g.corpus = (values or {}).pop("corpus")

    @blueprint.url_defaults
    def keep_corpus(_endpoint: str, values: dict[str, Any]) -> None:
        values.setdefault("corpus", g.get("corpus"))

    return blueprint


def trial() -> Trial:
    """The comparison that the request's address names."""
    return state().trial(g.corpus)


def recording_of(identifier: str) -> Recording:
    """The current corpus's recording of this id, or a 404."""
    return intake.recording_named(trial().corpus, identifier) or abort(404)


def product_of(name: str) -> Product:
    """The current corpus's product of this name, or a 404."""
    return next((product for product in trial().products if product.name == name), None) or abort(404)


def running_job() -> EngineJob | None:
    """The engine run that is under way, if any."""
    job = state().job
    return job if job and job.is_running else None


def refuse_while_running() -> None:
    """Raise `InputError` while an engine runs on this corpus, since it relies on the recordings and runs."""
    if (job := running_job()) and job.corpus.name == g.corpus:
        raise InputError(words()("engine.wait"))


def words() -> Words:
    """The app's words in the reader's language: by the cookie, or else by the browser's preference."""
    chosen = request.cookies.get("language")
    return words_in(chosen if chosen in LANGUAGES else request.accept_languages.best_match(LANGUAGES, "en"))


def reviewer() -> str:
    """The reviewer's name from the cookie, or ""."""
    return unquote(request.cookies.get("reviewer", "")).strip()[:MAX_LINE_CHARACTERS]


def page(template: str, step: str | None = None, **context: Any) -> str:
    """Render a page with the pending notices. `step` is its entry in the navigation."""
    notices, state().notices = state().notices, {}
    current = trial() if "corpus" in g else None
    limits = {"bytes": MAX_FILE_BYTES, "files": MAX_FILES, "line": MAX_LINE_CHARACTERS}
    shared = {"url": url_for, "trial": current, "step": step, "notices": notices, "languages": LANGUAGES}
    return render(template, words(), base=request.script_root, limits=limits, job=running_job(), **shared, **context)


def notice(kind: str, key: str, about: Iterable[str]) -> None:
    """Queue a notice of the kind "done" or "warning" for the next page, unless `about` is empty."""
    if about := list(about):
        state().notices.setdefault((kind, key), []).extend(about)


def go(endpoint: str, **values: Any) -> Response:
    """The JSON answer that sends the page's script to another address."""
    return jsonify(next=url_for(endpoint, **values))


def download(content: str | bytes, name: str, media_type: str = "text/html") -> Response:
    """A response that the browser saves as a file."""
    data = io.BytesIO(content.encode() if isinstance(content, str) else content)
    return send_file(data, media_type, as_attachment=True, download_name=name)


def line(name: str, required: bool = False) -> str:
    """A short text from the form."""
    text = " ".join(request.form.get(name, "").split())
    if len(text) > MAX_LINE_CHARACTERS or not text.isprintable():
        raise InputError(words()("error.line", limit=MAX_LINE_CHARACTERS))
    if required and not text:
        raise InputError(words()("error.required"))
    return text


def choice(name: str, choices: Collection[_Choice]) -> _Choice:
    """A request's value, which must be one of `choices`."""
    return next((each for each in choices if each == request.values.get(name)), None) or abort(400)


def amount(name: str) -> Price | None:
    """An amount of money from the form, in the currency beside it."""
    written = line(name).strip("€$£ ")
    try:
        return Price.parse(f"{written} {line('currency')}") if written else None
    except InputError:
        raise InputError(words()("error.amount", written=written)) from None


@contextmanager
def upload_folder() -> Iterator[Path]:
    """An empty folder inside the workspace. While it is in use, the command line cannot import."""
    with state().workspace.scratch("import") as scratch:
        folder = scratch / "upload"
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir()
        try:
            yield folder
        finally:
            shutil.rmtree(folder, ignore_errors=True)


def save_upload(upload: FileStorage, folder: Path) -> Path:
    """Save an uploaded file into `folder`, under a safe form of the name that the browser states."""
    name = PureWindowsPath(upload.filename or "")
    try:
        if upload.stream.seek(0, os.SEEK_END) > MAX_FILE_BYTES:
            raise InputError(too_large(MAX_FILE_BYTES))
        suffix = name.suffix if name.suffix[1:].isalnum() and len(name.suffix) < 12 else ""
        path = folder / (intake.id_from(name.name.removesuffix(suffix)) + suffix)
        if any(other.name.casefold() == path.name.casefold() for other in folder.iterdir()):
            raise InputError(words()("error.same_name"))
    except InputError as error:
        raise InputError(str(error), Path(name.name[:MAX_LINE_CHARACTERS])) from None
    upload.stream.seek(0)
    upload.save(path)
    return path


def show_error(error: Exception) -> tuple[Response | str, int]:
    """Answer an exception: as JSON for a form, and else as a page."""
    t, status = words(), 400
    if isinstance(error, InputError):
        problems = list(map(t.problem, error.problems))
    elif isinstance(error, HTTPException):
        status = error.code or 500
        problems = [t(f"error.http_{status}" if f"error.http_{status}" in t.texts else "error.http_500")]
    else:
        assert isinstance(error, OSError)
        path = Path(error.filename) if isinstance(error.filename, str) else None
        problems, status = [t.problem(Problem(t("error.disk", cause=error.strerror or str(error)), path))], 500
    if request.method == "POST":
        return jsonify(problems=problems), status
    return render("error", t, problems=problems, status=status, url=url_for, corpus=g.get("corpus")), status
