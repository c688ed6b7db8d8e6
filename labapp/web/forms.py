"""Pages with forms. A refused form comes back with its cause, and with all that was typed."""

import re
from collections.abc import Callable
from typing import Any

from flask import flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from graders.messages import Message, Problem
from labapp.settings import Settings

from .i18n import translated
from .pages import MAX_ID
from .services import service


def typed(name: str) -> str:
    return request.form.get(name, "")


def typed_id(name: str) -> int:
    """A row's id. What cannot be one is 0, which no row has."""
    number = request.form.get(name, 0, type=int)
    return number if 0 < number <= MAX_ID else 0


def on_this_site(address: str) -> str:
    """Where to go next, as a form says. Any other site's address becomes the home page."""
    return address if re.fullmatch(r"/(?!/)[\w./?=&%+-]*", address) else "/"


def form_page(template: str, act: Callable[[], ResponseReturnValue], **context: Any) -> ResponseReturnValue:
    try:
        return act() if request.method == "POST" else render_template(template, **context)
    except Problem as problem:
        return render_template(template, problem=problem.message, **context), 422


def done(message: Message, endpoint: str, **values: Any) -> ResponseReturnValue:
    flash(translated(message))
    return redirect(url_for(endpoint, **values), 303)


def absolute(path: str) -> str:
    """For a link that is handed to someone else."""
    return (service(Settings).public_url or request.host_url.rstrip("/")) + path
