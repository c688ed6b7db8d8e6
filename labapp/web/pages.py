"""What is true of every page: its protective headers, and how it reports an error."""

import logging
import re
import time
from collections.abc import Sequence
from typing import Any
from urllib.parse import urlsplit

from flask import Flask, Response, flash, g, redirect, render_template, request
from flask.json.provider import DefaultJSONProvider
from flask.typing import ResponseReturnValue
from flask_login import AnonymousUserMixin
from flask_wtf.csrf import CSRFError
from sqlalchemy.exc import OperationalError
from werkzeug.exceptions import BadRequest, HTTPException
from werkzeug.routing import IntegerConverter, Map

from graders.messages import LabFault, Message, Problem, say
from labapp import telemetry
from labapp.confirmation import Unconfirmed

from .i18n import translated

log = logging.getLogger(__name__)

MAX_REQUEST = 4 << 20
MAX_ID = 2**31 - 1
POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'{styles}; img-src 'self'; connect-src 'self'; "
    "form-action {forms}; base-uri 'none'; frame-ancestors {ancestors}{frames}"
)


def allow_inline_styles() -> None:
    """xterm.js and CodeMirror write style elements. Scripts stay restricted."""
    g.inline_styles = True


def allow_frames() -> None:
    g.frames = True


def allow_other_sites(framed_by: Sequence[str], posts_to: str = "") -> None:
    """For an LMS's origins."""
    g.framed_by, g.posts_to = " ".join(framed_by), posts_to


def is_api() -> bool:
    return request.path.startswith("/api/")


def wants_json() -> bool:
    return "HX-Request" in request.headers or request.accept_mimetypes.best == "application/json" or is_api()


def on_this_site(address: str) -> str:
    """Where to go next, as a request says. Any other site's address becomes the home page."""
    return address if re.fullmatch(r"/(?!/)[\w./?=&%+-]*", address) else "/"


def previous_page() -> str | None:
    """The page of ours that the request came from."""
    if not (request.referrer or "").startswith((f"http://{request.host}/", f"https://{request.host}/")):
        return None
    page = urlsplit(request.referrer)
    return on_this_site(f"{page.path}?{page.query}".removesuffix("?"))


def _this_page() -> str:
    """An address that shows it again, even if it is the reply to a form."""
    shown = request.method == "GET" or (request.url_rule and "GET" in (request.url_rule.methods or ()))
    return request.full_path.removesuffix("?") if shown else previous_page() or "/"


class _TooDeep(BadRequest):
    pass


class _Json(DefaultJSONProvider):
    def loads(self, s: str | bytes, **options: Any) -> Any:
        try:
            return super().loads(s, **options)
        except RecursionError:
            raise _TooDeep from None


class _RowId(IntegerConverter):
    """`<id:…>`: a number that a database can hold."""

    regex = "[0-9]{1,10}"

    def __init__(self, routes: Map) -> None:
        super().__init__(routes, max=MAX_ID)


def _protect(response: Response) -> Response:
    response.headers["Content-Security-Policy"] = POLICY.format(
        styles=" 'unsafe-inline'" if "inline_styles" in g else "",
        frames="; frame-src 'self'" if "frames" in g else "",
        forms=g.get("posts_to") or "'self'",
        ancestors=g.get("framed_by") or "'none'",
    )
    response.headers["X-Content-Type-Options"] = "nosniff"
    response.headers["Referrer-Policy"] = "same-origin"
    if "framed_by" not in g:  # an LMS may open registration in a window, and waits for a message from it
        response.headers["Cross-Origin-Opener-Policy"] = "same-origin"
    response.headers.setdefault("Cache-Control", "no-store")
    return response


def _error(message: Message, status: int) -> ResponseReturnValue:
    if wants_json():
        return {"message": translated(message)}, status
    if request.method == "POST" and status in (404, 422, 503) and (page := previous_page()):
        g.refused = True  # a button that cannot do its work says why on its own page
        flash(translated(message), "refusal")
        return redirect(page, 303)
    return render_template("error.html", message=message), status


def _http_error(error: HTTPException) -> ResponseReturnValue:
    known = {
        403: say("Your account may not do that."),
        404: say("That is no longer there.") if request.method == "POST" else say("There is no such page."),
        413: say("That is more than this server accepts at once, which is {size} MiB.", size=MAX_REQUEST >> 20),
        500: say("Something went wrong on the server. Its log says what."),
    }
    if isinstance(error, CSRFError):
        return _error(say("This page is out of date. Reload it and try again."), 400)
    if isinstance(error, _TooDeep):
        return _error(say("The request's JSON is nested too deeply."), 400)
    return _error(known.get(error.code or 500, say("The server cannot make sense of that request.")), error.code or 500)


def _problem(problem: Problem) -> ResponseReturnValue:
    return _error(problem.message, 503 if isinstance(problem, LabFault) else 422)


def _ask_first(unconfirmed: Unconfirmed) -> ResponseReturnValue:
    if wants_json():
        return {"message": translated(unconfirmed.message), "confirmed": unconfirmed.token}, 409
    return render_template("confirm.html", unconfirmed=unconfirmed, back=previous_page() or "/"), 409


def _database_away(error: OperationalError) -> ResponseReturnValue:
    log.warning("The database refused a request", extra={"cause": str(error.orig)})
    g._login_user = AnonymousUserMixin()  # the error page would ask the database who is signed in
    message = say("The server cannot use its database just now. Try again in a moment.")
    return _error(message, 503) if wants_json() else (render_template("error.html", message=message), 503)


def _start_clock() -> None:
    g.began = time.monotonic()


def _count(response: Response) -> Response:
    telemetry.PAGES.labels(response.status_code).observe(time.monotonic() - g.began)
    return response


def install(app: Flask) -> None:
    app.url_map.converters["id"] = _RowId
    app.json = _Json(app)
    app.jinja_env.globals["this_page"] = _this_page
    app.before_request(_start_clock)
    app.after_request(_count)
    app.after_request(_protect)
    app.register_error_handler(OperationalError, _database_away)
    app.register_error_handler(HTTPException, _http_error)
    app.register_error_handler(Problem, _problem)
    app.register_error_handler(Unconfirmed, _ask_first)
