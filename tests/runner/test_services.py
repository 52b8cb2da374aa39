"""Each vendor's real SDK against a server on loopback, which answers as the vendor documents it."""

import base64
import json
import threading
from contextlib import contextmanager

import numpy as np
import pytest

from runner.support import KEY, SENTENCE, SPEECH, Reply, need_packages, need_programs, shared, station
from scribeindex.audio import decode, encode
from scribeindex.runner import services

pytestmark = pytest.mark.usefixtures("loopback_only")

SPEECHMATICS_JOB = {"id": "j1", "created_at": "2027-01-01T00:00:00Z", "data_name": "audio.ogg"}
ASSEMBLYAI_JOB = {"id": "j1", "audio_url": "upload-1"}


def speechmatics_results(*items):
    results = [
        {"type": "punctuation" if side else "word", "start_time": 0, "end_time": 0, "attaches_to": side}
        | {"alternatives": [{"content": content, "confidence": 1, "language": "en", "speaker": "S1"}]}
        for content, side in items
    ]
    metadata = {"created_at": "2027-01-01T00:00:00Z", "type": "transcription"}
    return {"format": "2.9", "job": SPEECHMATICS_JOB, "metadata": metadata, "results": results}


# For each vendor: its settings, and its replies to a job that gives `text`.
VENDORS = {
    "openai": ({"model": "m", "key_variable": "SERVER_KEY"}, lambda text: [{"text": text}]),
    "elevenlabs": ({"model": "scribe_v2"}, lambda text: [{"language_code": "eng", "text": text, "words": []}]),
    "azure": ({}, lambda text: [{"combinedPhrases": [{"text": text}] if text else [], "phrases": []}]),
    "deepgram": (
        {"model": "nova-3-medical"},
        lambda text: [{"metadata": {}, "results": {"channels": [{"alternatives": [{"transcript": text}]}]}}],
    ),
    "assemblyai": (
        {"model": "universal-2", "medical": True},
        lambda text: [
            {"upload_url": "upload-1"},
            ASSEMBLYAI_JOB | {"status": "queued"},
            ASSEMBLYAI_JOB | {"status": "processing"},
            ASSEMBLYAI_JOB | {"status": "completed", "text": text},
        ],
    ),
    "speechmatics": (
        {"medical": True},
        lambda text: [
            {"id": "j1"},
            {"job": SPEECHMATICS_JOB | {"status": "running"}},
            {"job": SPEECHMATICS_JOB | {"status": "done"}},
            speechmatics_results(*((word, None) for word in text.split())),
        ],
    ),
    "google": (
        {"model": "medical_dictation", "bucket": "ward"},
        lambda text: [{"requestId": "7"} | ({"results": [{"alternatives": [{"transcript": text}]}]} if text else {})],
    ),
}


@pytest.fixture(autouse=True)
def keys(monkeypatch):
    for name in ("DEEPGRAM_API", "ELEVENLABS_API", "ASSEMBLYAI_API", "SPEECHMATICS_API", "AZURE_SPEECH", "SERVER"):
        monkeypatch.setenv(f"{name}_KEY", KEY)
    monkeypatch.setenv("AWS_ACCESS_KEY_ID", "DUMMYACCESSKEYID")
    monkeypatch.setenv("AWS_SECRET_ACCESS_KEY", KEY)
    monkeypatch.delenv("AWS_SESSION_TOKEN", raising=False)
    monkeypatch.setattr(services, "_SHORTEST_PAUSE", 0)


@pytest.fixture(scope="module")
def google_account(tmp_path_factory):
    """A service account's file, made on first use, whose tokens come from a server of ours."""
    from runner.support import Service

    def write():
        from cryptography.hazmat.primitives import serialization as form
        from cryptography.hazmat.primitives.asymmetric import rsa

        if not path.exists():
            key = rsa.generate_private_key(65537, 2048)
            secret = key.private_bytes(form.Encoding.PEM, form.PrivateFormat.PKCS8, form.NoEncryption()).decode()
            account = {"client_email": "dummy@example.invalid", "project_id": "dummy", "token_uri": tokens.url}
            path.write_text(json.dumps(account | {"private_key": secret}))
        return str(path)

    path = tmp_path_factory.mktemp("google") / "account.json"
    with Service() as tokens:
        tokens.answer = lambda call: Reply({"access_token": KEY, "expires_in": 3600})
        yield write


@pytest.fixture
def vendor(service, google_account, monkeypatch):
    def load(name, **more):
        if name == "google":
            need_packages("google-cloud-speech")
            monkeypatch.setenv("GOOGLE_APPLICATION_CREDENTIALS", google_account())
            more["storage_url"] = service.url
        return station(name, base_url=service.url, **VENDORS[name][0], **more)

    service.answer = lambda call: Reply(ASSEMBLYAI_JOB | {"status": "completed"})
    return load


def replies(name, text=SENTENCE):
    return [Reply(body) for body in VENDORS[name][1](text)]


@pytest.mark.parametrize("name", VENDORS)
def test_a_job_carries_the_audio_the_language_and_the_vocabulary(name, vendor, service, tmp_path):
    (vocabulary := tmp_path / "terms.txt").write_text("apixaban\n")
    service.script = replies(name)
    outcome = vendor(name, vocabulary=vocabulary).perform(SPEECH)
    assert (outcome.status, outcome.text, outcome.warnings) == ("completed", SENTENCE, []), outcome
    assert "morning." in json.dumps(outcome.details["raw"])
    sent = b"".join(call.body + json.dumps(call.query).encode() for call in service.calls)
    assert b"apixaban" in sent
    assert any(language in sent for language in (b'"en"', b'"en-US"', b"\r\nen\r\n"))
    if name in ("openai", "google"):
        call = service.calls[0]
        upload = (
            call.form()["file"] if name == "openai" else base64.b64decode(json.loads(call.body)["audio"]["content"])
        )
        assert decode(SPEECH, 16000).tobytes() in upload
    else:
        assert (SPEECH.read_bytes() in sent, outcome.details["conversions"]) == (True, [])
    assert name == "google" or KEY in str(service.calls[0].headers)
    assert [call.method for call in service.calls].count("DELETE") == (name in ("assemblyai", "speechmatics"))


@pytest.mark.parametrize("name", VENDORS)
def test_silence_is_an_empty_text_but_an_error_inside_a_200_is_not(name, vendor, service):
    loaded = vendor(name)
    service.script = replies(name, "")
    silence = loaded.perform(SPEECH)
    assert (silence.status, silence.text) == ("completed", ""), silence
    for body in ({"error": "out of memory"}, {}):
        service.script, service.answer = replies(name)[:-1], lambda call, body=body: Reply(body)
        assert loaded.perform(SPEECH).status in ("error", "refused")


@pytest.mark.parametrize("name", VENDORS)
def test_each_status_is_blamed_on_the_right_party_and_sent_once(name, vendor, service):
    loaded = vendor(name)
    for status, blame in {401: "setup", 403: "setup", 429: "busy", 400: "refused", 413: "error", 500: "error"}.items():
        service.calls.clear()
        service.answer = lambda call, status=status: Reply({"error": {"message": f"no {KEY}"}}, status)
        outcome = loaded.perform(SPEECH)
        assert outcome.status == blame, (status, outcome)
        assert KEY not in repr(outcome)
        # Google's client answers a 401 with a fresh token.
        assert len(service.calls) == 1 or (name, status) == ("google", 401)
    service.shutdown()
    service.server_close()
    assert loaded.perform(SPEECH).status == "unreachable"


@pytest.mark.parametrize("name", ["assemblyai", "speechmatics"])
def test_a_fault_while_polling_never_submits_the_job_again(name, vendor, service):
    script = replies(name)
    service.script = [*script[:-2], Reply({}, 429), Reply({}, 502), *script[-2:]]
    assert vendor(name).perform(SPEECH).text == SENTENCE
    assert [call.method for call in service.calls].count("POST") == {"assemblyai": 2, "speechmatics": 1}[name]


def test_assemblyai_reports_a_failed_job_and_never_skips_its_medical_mode_silently(vendor, service):
    loaded, submitted = vendor("assemblyai"), replies("assemblyai")[:2]
    service.script = [*submitted, Reply(ASSEMBLYAI_JOB | {"status": "error", "error": "Transcoding failed"})]
    assert "Transcoding failed" in loaded.perform(SPEECH).reason
    assert json.loads(service.calls[1].body)["domain"] == "medical-v1"
    skipped = {"warnings": [{"message": "Skipped medical-v1 domain correction"}]}
    service.script = [*submitted, Reply(ASSEMBLYAI_JOB | {"status": "completed", "text": "x", "metadata": skipped})]
    assert loaded.perform(SPEECH).status == "setup"


def test_speechmatics_joins_punctuation_and_reports_a_rejected_job(vendor, service):
    loaded, script = vendor("speechmatics"), replies("speechmatics")
    marks = [("Knie", None), ("(", "next"), ("links", None), (")", "previous"), (".", "previous"), ("Gut", None)]
    service.script = [*script[:-1], Reply(speechmatics_results(*marks))]
    assert loaded.perform(SPEECH).text == "Knie (links). Gut"
    assert json.loads(service.calls[0].form()["config"])["transcription_config"]["domain"] == "medical"
    errors = [{"message": "unsupported audio", "timestamp": ""}]
    service.script = [script[0], Reply({"job": SPEECHMATICS_JOB | {"status": "rejected", "errors": errors}})]
    assert "unsupported audio" in loaded.perform(SPEECH).reason


def test_defaults_that_would_change_the_text_or_keep_the_audio_are_turned_off(vendor, service):
    for name in ("elevenlabs", "azure", "deepgram"):
        service.script = replies(name)
        vendor(name).perform(SPEECH)
    elevenlabs, azure, deepgram = service.calls
    assert elevenlabs.form()["tag_audio_events"] == elevenlabs.form()["no_verbatim"] == b"false"
    assert json.loads(azure.form()["definition"])["profanityFilterMode"] == "None"
    assert deepgram.query["mip_opt_out"] == ["true"]


def test_openai_follows_no_redirect_and_stops_when_the_credit_is_used_up(vendor, service):
    loaded = vendor("openai")
    service.script = [
        Reply({}, 307, {"Location": f"{service.url}/elsewhere"}),
        Reply({"error": {"code": "insufficient_quota"}}, 429),
        Reply({}, 429, {"Retry-After": "7"}),
    ]
    redirected, broke, busy = (loaded.perform(SPEECH) for _ in range(3))
    assert (redirected.status, broke.status, busy.retry_after, len(service.calls)) == ("setup", "setup", 7, 3)


def test_google_takes_more_than_a_minute_through_the_bucket_and_deletes_it(vendor, service, tmp_path):
    (path := tmp_path / "long.flac").write_bytes(encode(np.zeros(61 * 8000, np.int16), 8000, "flac", "flac"))
    kind = "type.googleapis.com/google.cloud.speech.v1.LongRunningRecognizeResponse"
    results = [{"alternatives": [{"transcript": text}]} for text in ("No fever.", " No cough.")]
    endings = [{"response": {"@type": kind, "results": results}}, {"error": {"code": 3, "message": "bad audio"}}]

    def answer(call):
        if call.path.endswith("longrunningrecognize"):
            return Reply({"name": "42"})
        return Reply({"name": "42", "done": True} | endings.pop(0)) if "operations" in call.path else Reply({})

    loaded, service.answer = vendor("google"), answer
    assert loaded.perform(path).text == "No fever. No cough."
    upload, job = [call for call in service.calls if call.method == "POST"]
    name = json.loads(job.body)["audio"]["uri"].removeprefix("gs://ward/")
    assert (name.encode() in upload.body, len(upload.body) > 61 * 32000) == (True, True)
    assert [call.path[-40:] for call in service.calls if call.method == "DELETE"] == [name[-40:]]
    assert "bad audio" in loaded.perform(path).reason


@pytest.mark.parametrize(
    ("name", "file"),
    [
        ("deepgram", "deepgram-assemblyai-whisper/dg_transcription.json"),
        ("assemblyai", "deepgram-assemblyai-whisper/assemblyai_transcription.json"),
        ("openai", "deepgram-assemblyai-whisper/whisper_timestamped.json"),
    ],
)
def test_a_reply_of_the_real_service_is_read(name, file, vendor, service):
    reply = shared(f"formats/{file}").read_bytes()
    service.script = [*replies(name)[:-1], Reply(reply)]
    outcome = vendor(name).perform(SPEECH)
    assert outcome.details["raw"].keys() == json.loads(reply).keys()
    assert len(outcome.text) > 50
    assert json.dumps(outcome.text) in json.dumps(json.loads(reply))


AWS = {"region": "us-east-1", "bucket": "ward"}


def test_aws_goes_through_the_bucket_and_leaves_nothing_there(service):
    need_packages("boto3", "moto", "flask", "flask-cors")
    import boto3
    from moto.server import ThreadedMotoServer

    reply = shared("formats/aws/01-plain.json").read_bytes()
    moto = ThreadedMotoServer("127.0.0.1", 0, verbose=False)
    moto.start()
    try:
        address = "http://{}:{}".format(*moto.get_host_and_port())
        s3, jobs = (
            boto3.client(name, "us-east-1", endpoint_url=address, aws_access_key_id="a", aws_secret_access_key="b")
            for name in ("s3", "transcribe")
        )
        loaded = station("aws-medical", base_url=address, **AWS)
        assert loaded.perform(SPEECH).status == "setup", "there is no such bucket yet"
        s3.create_bucket(Bucket="ward")

        # moto keeps the jobs, but writes no transcript.
        def transcribe(params, **_):
            audio = s3.get_object(Bucket="ward", Key=params["Media"]["MediaFileUri"].removeprefix("s3://ward/"))
            assert decode(SPEECH, 16000).tobytes() in audio["Body"].read()
            s3.put_object(Bucket=params["OutputBucketName"], Key=params["OutputKey"], Body=reply)

        loaded._adapter._transcribe.meta.events.register(
            "provide-client-params.*.StartMedicalTranscriptionJob", transcribe
        )
        outcome = loaded.perform(SPEECH)
        assert (outcome.text, outcome.warnings) == (json.loads(reply)["results"]["transcripts"][0]["transcript"], [])
        assert s3.list_objects_v2(Bucket="ward")["KeyCount"] == 0
        assert jobs.list_medical_transcription_jobs()["MedicalTranscriptionJobSummaries"] == []
    finally:
        moto.stop()


def test_aws_errors_are_told_apart_by_their_code(service):
    loaded, stored = station("aws-medical", base_url=service.url, **AWS), Reply(b"")
    service.answer = lambda call: stored
    blames = {
        "UnrecognizedClientException": "setup",
        "LimitExceededException": "busy",
        "BadRequestException": "refused",
    }
    for code, blame in blames.items():
        service.script = [stored, Reply({"__type": code, "Message": "no"}, 400)]
        assert (loaded.perform(SPEECH).status, service.calls[-1].method) == (blame, "DELETE")
    failed = {"TranscriptionJobStatus": "FAILED", "FailureReason": "Invalid sample rate"}
    throttled = Reply({"__type": "ThrottlingException"}, 400)
    service.script = [stored, Reply({}), throttled, Reply({}, 500), Reply({"MedicalTranscriptionJob": failed})]
    assert "Invalid sample rate" in loaded.perform(SPEECH).reason


@contextmanager
def deepgram_live(handler):
    need_packages("deepgram-sdk")
    need_programs("pulseaudio", "pacat")
    from websockets.sync.server import serve

    def admit(connection, request):
        return None if request.headers["Authorization"] == f"Token {KEY}" else connection.respond(401, "no")

    with serve(handler, "127.0.0.1", 0, process_request=admit) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        address = f"http://127.0.0.1:{server.socket.getsockname()[1]}"
        yield lambda: station("deepgram", live=True, model="nova-3", base_url=address).perform(SPEECH)


def test_deepgram_live_streams_the_microphone_and_keeps_the_final_results():
    heard, paths = bytearray(), []

    def handler(socket):
        def send(text, final):
            channel = {"alternatives": [{"transcript": text, "confidence": 1, "words": []}]}
            socket.send(json.dumps({"type": "Results", "is_final": final, "channel": channel}))

        paths.append(socket.request.path)
        script = [("no feet", False), ("No fever.", True), ("know", False)]
        for message in socket:
            if isinstance(message, str):
                assert json.loads(message)["type"] == "CloseStream"
                return send("No cough.", True)
            heard.extend(message)
            if script and len(heard) > 96000 * (4 - len(script)):
                send(*script.pop(0))
        return None

    with deepgram_live(handler) as dictate:
        outcome = dictate()
    assert outcome.text == "No fever. No cough.", outcome
    assert outcome.details["timeline"][0].added == "no feet"
    assert len(outcome.details["raw"]) == 4
    assert decode(SPEECH, 48000).tobytes().strip(b"\0") in heard
    assert all(part in paths[0] for part in ("encoding=linear16", "sample_rate=48000", "mip_opt_out=true"))


def test_deepgram_live_fails_when_the_stream_breaks_and_stops_at_a_wrong_key(monkeypatch):
    with deepgram_live(lambda socket: socket.recv() and socket.close(1011, "NET-0001")) as dictate:
        broken = dictate()
        monkeypatch.setenv("DEEPGRAM_API_KEY", "wrong")
        assert dictate().status == "setup"
    assert (broken.status in ("error", "refused"), "NET-0001" in broken.reason) == (True, True), broken
