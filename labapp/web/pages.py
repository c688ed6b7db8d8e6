"""What is true of every page: its protective headers, and how it reports an error."""

import logging
import time

from flask import Flask, Response, g, render_template, request
from flask.typing import ResponseReturnValue
from flask_login import AnonymousUserMixin
from flask_wtf.csrf import CSRFError
from sqlalchemy.exc import OperationalError
from werkzeug.exceptions import HTTPException
from werkzeug.routing import IntegerConverter, Map

from graders.messages import LabFault, Message, Problem, say
from labapp import telemetry

from .i18n import translated

log = logging.getLogger(__name__)

MAX_REQUEST = 4 << 20
MAX_ID = 2**31 - 1
POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'{styles}; img-src 'self'; connect-src 'self'; "
    "form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
)


def allow_inline_styles() -> None:
    """xterm.js and CodeMirror write style elements. Scripts stay restricted."""
    g.inline_styles = True


def is_api() -> bool:
    return request.path.startswith("/api/")


class _RowId(IntegerConverter):
    """`<id:…>`: a number that a database can hold."""

    def __init__(self, routes: Map) -> None:
        super().__init__(routes, max=MAX_ID)


def _protect(response: Response) -> Response:
    response.headers["Content-Security-Policy"] = POLICY.format(
        styles=" 'unsafe-inline'" if "inline_styles" in g else ""
    )
    response.headers["X-Content-Type-Options"] = "nosniff"
    response.headers["Referrer-Policy"] = "same-origin"
    response.headers["Cross-Origin-Opener-Policy"] = "same-origin"
    response.headers.setdefault("Cache-Control", "no-store")
    return response


def _error(message: Message, status: int) -> ResponseReturnValue:
    if "HX-Request" in request.headers or request.accept_mimetypes.best == "application/json" or is_api():
        return {"message": translated(message)}, status
    return render_template("error.html", message=message), status


def _http_error(error: HTTPException) -> ResponseReturnValue:
    known = {
        403: say("Your account may not do that."),
        404: say("There is no such page."),
        413: say("That is more than this server accepts at once, which is {size} MiB.", size=MAX_REQUEST >> 20),
        500: say("Something went wrong on the server. Its log says what."),
    }
    if isinstance(error, CSRFError):
        return _error(say("This page is out of date. Reload it and try again."), 400)
    return _error(known.get(error.code or 500, say("The server cannot make sense of that request.")), error.code or 500)


def _problem(problem: Problem) -> ResponseReturnValue:
    return _error(problem.message, 503 if isinstance(problem, LabFault) else 422)


def _database_away(error: OperationalError) -> ResponseReturnValue:
    log.warning("The database refused a request", extra={"cause": str(error.orig)})
    g._login_user = AnonymousUserMixin()  # the error page would ask the database who is signed in
    return _error(say("The server cannot use its database just now. Try again in a moment."), 503)


def _start_clock() -> None:
    g.began = time.monotonic()


def _count(response: Response) -> Response:
    telemetry.PAGES.labels(response.status_code).observe(time.monotonic() - g.began)
    return response


def install(app: Flask) -> None:
    app.url_map.converters["id"] = _RowId
    app.before_request(_start_clock)
    app.after_request(_count)
    app.after_request(_protect)
    app.register_error_handler(OperationalError, _database_away)
    app.register_error_handler(HTTPException, _http_error)
    app.register_error_handler(Problem, _problem)
