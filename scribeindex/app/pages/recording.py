"""Step 1: colleagues read the bundled scripts from the screen. A take is stored at once, and counts when it is kept."""

from datetime import date

from flask import Response, abort, redirect, request, url_for
from werkzeug.wrappers import Response as Redirect

from scribeindex.app import web
from scribeindex.app.listening import as_wav
from scribeindex.app.scripts import Script, scripts_for
from scribeindex.audio import describe
from scribeindex.corpus import intake
from scribeindex.corpus.manifest import Recording
from scribeindex.corpus.reference import read_reference
from scribeindex.errors import InputError
from scribeindex.formats.readers import read_yaml_reference
from scribeindex.storage import file_sha256, write_atomically
from scribeindex.voice.printouts import instructions_in
from scribeindex.voice.recordings import heard_by_runs
from scribeindex.voice.script_parts import script_parts

blueprint = web.trial_pages("recording")
# As the test protocol names them.
_ACCENTS = {"de": ("standard", "regional German", "Austrian", "Swiss", "non-native"), "en": ("standard", "non-native")}
_CONDITIONS = ("quiet", "background noise", "distant microphone")
_GROUP = "speaker group"
_SPEAKER = ("group", "accent", "conditions", "consent")


def _scripts() -> list[Script]:
    manifest = web.trial().corpus.manifest
    return scripts_for(manifest.track, manifest.language) or abort(404)


def _script(identifier: str) -> Script:
    return next((script for script in _scripts() if script.id == identifier), None) or abort(404)


def _readings(script: Script) -> list[Recording]:
    return [each for each in web.trial().corpus.manifest.recordings if script.is_read_in(each)]


def _speaker() -> dict[str, str]:
    """The speaker's details. They are kept in the address, so that each tab has its own and a reload keeps them."""
    return {name: request.values.get(name, "") for name in _SPEAKER}


def _next_script(after: Script | None = None) -> Script:
    """The next of those that were read least often."""
    scripts = _scripts()
    start = scripts.index(after) + 1 if after else 0
    return min(scripts[start:] + scripts[:start], key=lambda script: sum(not each.draft for each in _readings(script)))


@blueprint.get("/record")
def speaker() -> str:
    """The form that asks for the speaker's group, accent, conditions and consent."""
    manifest, scripts = web.trial().corpus.manifest, _scripts()
    groups = dict.fromkeys(each.strata[_GROUP] for each in manifest.recordings if _GROUP in each.strata)
    accents = _ACCENTS[manifest.language]
    return web.page("speaker", "dictations", groups=groups, accents=accents, conditions=_CONDITIONS, scripts=scripts)


@blueprint.post("/record")
def begin() -> Response:
    """Check the speaker's form, and go to the first script."""
    _described_speaker()
    return web.go(".read", identifier=_next_script().id, **_speaker())


def _described_speaker() -> dict[str, object]:
    t = web.words()
    if request.values.get("consent") != "yes":
        raise InputError(t("speaker.consent_missing"))
    return {
        "pronunciation": web.choice("accent", _ACCENTS[web.trial().corpus.manifest.language]),
        "conditions": [web.choice("conditions", _CONDITIONS)],
        "rights": "this comparison only",
        "consent": f"{date.today().isoformat()}: {t('speaker.consent')}",
    }


@blueprint.get("/record/<identifier>")
def read(identifier: str) -> str | Redirect:
    """A script to read aloud, with the recorder."""
    if request.args.get("consent") != "yes":
        return redirect(url_for(".speaker"))
    script, language = _script(identifier), web.trial().corpus.manifest.language
    reference = read_reference(next(read_yaml_reference(script.path)), language)
    return web.page(
        "record",
        "dictations",
        script=script,
        script_parts=script_parts(reference.texts),
        instructions=instructions_in(language),
        take=next((each for each in reversed(_readings(script)) if each.draft), None),
        speaker=_speaker(),
        scripts={each.id: (each, sum(not one.draft for one in _readings(each))) for each in _scripts()},
        following=_next_script(script),
    )


@blueprint.post("/record/<identifier>")
def store_take(identifier: str) -> Response:
    """Store a recorded take as a draft."""
    script, corpus = _script(identifier), web.trial().corpus
    listed = script.listed
    strata = listed.strata | {_GROUP: web.line("group", required=True)}
    details = _described_speaker() | {"specialty": listed.specialty, "strata": strata}
    with web.upload_folder() as folder:
        sent, take = web.save_upload(request.files["file"], folder), folder / "converted.wav"
        describe(sent)
        # A browser's own file states no length, and few products accept it.
        take.write_bytes(as_wav(sent))
        digest = file_sha256(take)
        if not any(each.audio_sha256 == digest for each in _readings(script)):
            recording = Recording.model_validate({"id": _id_for(script), "draft": True, **details})
            intake.put_recording(corpus, recording, take)
            write_atomically(corpus.references_folder / f"{recording.id}.yaml", script.path.read_bytes())
    return web.go(".read", identifier=identifier, **_speaker())


def _id_for(script: Script) -> str:
    """A retake replaces only the take that its page showed, and none that was kept or that a product has heard."""
    corpus = web.trial().corpus
    for take in _readings(script):
        is_retaken = take.draft and take.audio_sha256 == request.form.get("replaces")
        if is_retaken and take.id not in heard_by_runs(corpus) and not web.running_job():
            return take.id
    return intake.free_name(script.id, (each.id for each in corpus.manifest.recordings))


@blueprint.post("/record/<identifier>/keep")
def keep(identifier: str) -> Response:
    """Confirm a take, and go on to the next script."""
    script, corpus = _script(identifier), web.trial().corpus
    take = next((each for each in _readings(script) if each.audio_sha256 == request.form.get("take")), None)
    if not take:
        raise InputError(web.words()("error.changed"))
    if take.draft:
        with web.upload_folder():
            if not (reference := corpus.references_folder / f"{take.id}.yaml").exists():
                write_atomically(reference, script.path.read_bytes())
            intake.confirm(corpus, take)
    return web.go(".read", identifier=_next_script(script).id, **_speaker())
