"""Step 1: the test set, with recordings and letters that are brought along."""

import io
import zipfile
from dataclasses import replace
from pathlib import Path

from flask import Response, abort, request, send_file

from scribeindex.app import web
from scribeindex.app.listening import playable
from scribeindex.app.pages import uploads
from scribeindex.app.scripts import scripts_for
from scribeindex.audio import sound_only
from scribeindex.corpus import intake, removal
from scribeindex.corpus.importing import without_shared_ending
from scribeindex.corpus.manifest import Recording
from scribeindex.corpus.reference import ReferenceFile
from scribeindex.errors import InputError
from scribeindex.formats.files import read_record
from scribeindex.formats.readers import is_yaml
from scribeindex.metrics.language_check import check_language
from scribeindex.model import AUDIO_SUFFIXES, Document
from scribeindex.review.references import StoredReference
from scribeindex.storage import file_sha256

blueprint = web.trial_pages("dictations")


def _letters() -> list[Recording]:
    """The drafts whose text is a letter or was typed, and so owes nothing to a product."""
    corpus = web.trial().corpus
    drafts = [each for each in corpus.manifest.recordings if each.draft and not each.drafted_from and not each.consent]
    return [each for each in drafts if StoredReference.open(corpus, each.id).text.strip()]


@blueprint.get("/dictations")
def show() -> str:
    """The list of recordings, with the forms to add more."""
    manifest = web.trial().corpus.manifest
    has_scripts = bool(scripts_for(manifest.track, manifest.language))
    return web.page("dictations", "dictations", has_scripts=has_scripts, letters=_letters(), audio=AUDIO_SUFFIXES)


@blueprint.post("/dictations/audio")
def add_audio() -> Response:
    """Add uploaded recordings as drafts."""
    with web.upload_folder() as folder:
        for upload in request.files.getlist("file"):
            try:
                _add_recording(web.save_upload(upload, folder))
            except InputError as error:
                uploads.refuse(error)
    return web.go(".show")


def _add_recording(path: Path) -> None:
    corpus, digest = web.trial().corpus, file_sha256(path)
    if path.suffix.lower() not in AUDIO_SUFFIXES:
        raise InputError(web.words()("upload.no_audio"), path)
    if any(each.audio_sha256 == digest for each in corpus.manifest.recordings):
        web.notice("done", "upload.known", [path.name])
        return
    recording = intake.recording_named(corpus, path.stem) or Recording(id=path.stem, draft=True)
    if recording.audio:
        raise InputError(web.words()("upload.name_taken"), path)
    intake.put_recording(corpus, recording, path)
    web.notice("done", "upload.recordings", [path.name])


@blueprint.post("/dictations/letters")
def add_letters() -> Response:
    """Add uploaded texts as the recordings' references."""
    trial = web.trial()
    with web.upload_folder() as folder:
        documents = uploads.read_texts(folder, are_outputs=False)
        # A test may do without audio. Where it has some, a letter that fits no recording has a wrong name.
        if not any(recording.audio for recording in trial.corpus.manifest.recordings):
            documents = without_shared_ending(documents, lambda message: None)
            for document in documents:
                if not intake.recording_named(trial.corpus, document.id):
                    intake.put_recording(trial.corpus, Recording(id=intake.id_from(document.id), draft=True))
        for identifier, document in uploads.pair(documents, trial.corpus.manifest.recordings, folder).items():
            try:
                _add_letter(web.recording_of(identifier), document)
            except InputError as error:
                uploads.refuse(InputError(problem._replace(path=document.path) for problem in error.problems))
    return web.go(".show")


def _add_letter(recording: Recording, document: Document) -> None:
    trial = web.trial()
    stored = StoredReference.open(trial.corpus, recording.id)
    if document.path and is_yaml(document.path):
        letter = replace(stored, file=read_record(ReferenceFile, document.path))
    else:
        letter = replace(stored, file=ReferenceFile(text="")).with_text(document.text, trial.setting)
    if stored.text.strip() and stored.text != letter.text:
        raise InputError(web.words()("upload.has_text"))
    if not letter.text.strip():
        raise InputError(web.words()("upload.empty"))
    if not stored.text.strip():
        check_language([letter.read()], trial.corpus.manifest.language, one_by_one=False)
        letter.store()
        intake.put_recording(trial.corpus, recording.model_copy(update={"drafted_from": None}))
    web.notice("done", "upload.letters", [f"{uploads.name_of(document)} → {recording.id}"])


@blueprint.post("/dictations/confirm-letters")
def confirm_letters() -> Response:
    """Confirm the uploaded references that the page showed."""
    shown = request.form.getlist("recording")
    with web.upload_folder():
        for recording in _letters():
            if recording.id in shown:
                intake.confirm(web.trial().corpus, recording)
    return web.go(".show")


@blueprint.post("/dictations/<identifier>/delete")
def delete(identifier: str) -> Response:
    """Delete a recording with all of its files."""
    web.refuse_while_running()
    corpus = web.trial().corpus
    if recording := intake.recording_named(corpus, identifier):
        with web.upload_folder():
            files = removal.files_of(corpus, [recording.id], web.state().registry)
            # As a draft it needs none of its files, so the corpus is valid wherever this is interrupted.
            corpus = intake.put_recording(corpus, recording.model_copy(update={"draft": True}))
            removal.remove_recordings(corpus, [recording.id], files)
    return web.go(".show")


@blueprint.get("/audio/<identifier>")
@web.without_lock
def audio(identifier: str) -> Response:
    """A recording's audio, for the page's player."""
    recording = web.recording_of(identifier)
    content, media_type = playable(web.trial().corpus.audio_of(recording) or abort(404), recording)
    return send_file(io.BytesIO(content), media_type, conditional=True)


@blueprint.get("/recordings.zip")
def all_audio() -> Response:
    """A ZIP file of all recordings for the products to transcribe, without tags, which may name a patient."""
    corpus, buffer = web.trial().corpus, io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for recording in corpus.manifest.recordings:
            if path := corpus.audio_of(recording):
                archive.writestr(recording.id + path.suffix, sound_only(path))
    return web.download(buffer.getvalue(), f"{corpus.name}.zip", "application/zip")
