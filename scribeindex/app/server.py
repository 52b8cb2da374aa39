"""The web application, and the server that offers it to this machine alone."""

import secrets
import socket
import sys
from collections.abc import Iterable
from pathlib import Path
from typing import Any
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from flask import Flask, Response, abort, current_app, request
from waitress.server import create_server
from werkzeug.exceptions import HTTPException

from scribeindex.app import web
from scribeindex.app.pages import BLUEPRINTS
from scribeindex.corpus.workspace import SETTINGS_FILE, Workspace
from scribeindex.errors import InputError
from scribeindex.formats.limits import MAX_FILE_BYTES, MAX_TEXT_BYTES
from scribeindex.registry import Registry
from scribeindex.storage import write_atomically

HOST = "127.0.0.1"
# The same after a restart, so that open tabs go on, and the browser finds a take that it could not deliver.
USUAL_PORT = 8377
# A request holds one recording, or the texts of one product, and a little around them.
_MAX_REQUEST_BYTES = MAX_FILE_BYTES + 2**20
_COOKIE = "scribeindex"
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; img-src 'self' data:; media-src 'self' blob:; base-uri 'none'; form-action 'self'; "
        "frame-ancestors 'none'"
    ),
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


def open_workspace(root: Path) -> Workspace:
    """Open a workspace, or create one in a folder that has none."""
    return Workspace.open(root) if (root / SETTINGS_FILE).exists() else Workspace.create(root)


def create_app(workspace: Workspace, registry: Registry, port: int, token: str, base: str) -> Flask:
    """The Flask application for a workspace. It answers only on `port`, and only to holders of `token`.

    A browser sends a cookie to every port of a host. So the token's cookie holds only for the secret path `base`, which
    another server on this machine cannot guess, and all links start with it.
    """
    app = Flask(__name__, static_folder=None)
    app.wsgi_app = _mounted(app.wsgi_app, base)  # type: ignore[method-assign, assignment]
    app.config.update(
        MAX_CONTENT_LENGTH=_MAX_REQUEST_BYTES,
        MAX_FORM_MEMORY_SIZE=MAX_TEXT_BYTES,
        MAX_FORM_PARTS=web.MAX_FILES + 20,
        PORT=port,
        TOKEN=token,
    )
    app.extensions["scribeindex"] = web.State(workspace, registry)
    app.before_request(_admit)
    app.before_request(web.acquire_lock)
    app.teardown_request(web.release_lock)
    app.after_request(_protect)
    for kind in (InputError, OSError, HTTPException):
        app.register_error_handler(kind, web.show_error)
    for blueprint in BLUEPRINTS:
        app.register_blueprint(blueprint)
    return app


def _mounted(application: WSGIApplication, base: str) -> WSGIApplication:
    """The printed address has no base, and reaches the same pages."""

    def serve(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        environ.update(SCRIPT_NAME=base, PATH_INFO=environ["PATH_INFO"].removeprefix(base))
        return application(environ, start_response)

    return serve


def _secret_base(workspace: Workspace) -> str:
    """It is kept, so that open tabs go on after a restart."""
    file = workspace.root / ".scribeindex" / "app-path"
    if not file.is_file():
        write_atomically(file, secrets.token_bytes(12))
    return f"/{file.read_bytes().hex()}"


def _is_token(given: str | None) -> bool:
    return secrets.compare_digest((given or "").encode(), current_app.config["TOKEN"].encode())


def _admit() -> None:
    """Check the token, Host and Origin, so that no other user of this machine and no web page can read or change
    anything.
    """
    address = f"{HOST}:{current_app.config['PORT']}"
    # A browser leaves out the port of plain HTTP.
    own = {address, address.removesuffix(":80")}
    origin = request.headers.get("Origin")
    if request.headers.get("Host") not in own or origin not in (None, *(f"http://{each}" for each in own)):
        abort(403)
    if _is_token(request.args.get("token")):
        return
    if request.headers.get("Sec-Fetch-Site", "none") not in ("none", "same-origin"):
        abort(403)
    if not _is_token(request.cookies.get(_COOKIE)):
        abort(403)


def _protect(response: Response) -> Response:
    response.headers.update(_HEADERS)
    if request.endpoint != "start.asset" or response.status_code >= 400:
        response.headers["Cache-Control"] = "no-store"
    if response.status_code != 403 and _is_token(request.args.get("token")):
        token = current_app.config["TOKEN"]
        response.set_cookie(_COOKIE, token, path=request.script_root, httponly=True, samesite="Strict")
    return response


def _listen(port: int) -> socket.socket:
    listener = socket.socket()
    # On Windows, SO_REUSEADDR would let another program take the port over.
    if sys.platform == "win32":
        listener.setsockopt(socket.SOL_SOCKET, socket.SO_EXCLUSIVEADDRUSE, 1)
    else:
        listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
    try:
        listener.bind((HOST, port))
    except OSError as error:
        listener.close()
        raise InputError(f"port {port} cannot be used: {error.strerror}; --port 0 takes a free one") from None
    return listener


class Server:
    """The app on a waitress server at 127.0.0.1, with a fresh token."""

    def __init__(self, workspace: Workspace, registry: Registry, port: int | None) -> None:
        """Without a `port` it takes the usual one, or any other if that is in use."""
        try:
            listener = _listen(USUAL_PORT if port is None else port)
        except InputError:
            if port is not None:
                raise
            listener = _listen(0)
        port, token = listener.getsockname()[1], secrets.token_urlsafe(24)
        self.address = f"http://{HOST}:{port}/?token={token}"
        app = create_app(workspace, registry, port, token, _secret_base(workspace))
        self._state: web.State = app.extensions["scribeindex"]
        self._server: Any = create_server(
            app, sockets=[listener], threads=8, max_request_body_size=_MAX_REQUEST_BYTES + 1, ident="ScribeIndex"
        )

    def run(self) -> None:
        """Serve until Ctrl-C. Then stop a running engine, which would else go on sending audio unseen."""
        try:
            self._server.run()
        finally:
            if self._state.job:
                self._state.job.stop()
