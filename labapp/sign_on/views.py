"""Signing in through the school's provider, and linking that or an LMS to an account."""

import logging
import time
from dataclasses import asdict

from flask import Blueprint, abort, redirect, render_template, request, session, url_for
from flask.typing import ResponseReturnValue

from graders.messages import Problem, say
from labapp.accounts.access import allow, anyone, me, sign_in_page, signed_in, users
from labapp.accounts.views import ARRIVAL, let_in
from labapp.settings import Settings
from labapp.web.forms import done
from labapp.web.pages import on_this_site
from labapp.web.remote import RemoteFailure
from labapp.web.services import service

from .identities import Arrival, Identities
from .oidc import CALLBACK, Provider

BEGUN, MOST_TABS, MOST_SECONDS = "sign-on", 3, 900

log = logging.getLogger(__name__)
blueprint = allow(anyone, during_exam=True)(Blueprint("sign_on", __name__))


def _provider() -> Provider:
    return service(Provider) if service(Settings).sign_on else abort(404)


@blueprint.app_template_global()
def linked_identities() -> object:
    return service(Identities).of(me())


def _failed(problem: Problem, onward: str, status: int) -> ResponseReturnValue:
    log.warning("Sign-on failed", extra={"cause": str(problem)})
    message = problem.message
    if isinstance(problem, RemoteFailure):
        message = say("Sign-on is not working. Try again later, or tell whoever runs this site.").then(message)
    if signed_in():
        return render_template("error.html", message=message), status
    return sign_in_page(onward, problem=message), status


@blueprint.get("/sign-on")
def start() -> ResponseReturnValue:
    onward = on_this_site(request.args.get("onward", "/"))[:300]
    try:
        url, kept = _provider().begin()
    except Problem as problem:
        return _failed(problem, onward, 502)
    session[BEGUN] = [*session.get(BEGUN, []), {**kept, "onward": onward, "at": time.time()}][-MOST_TABS:]
    return redirect(url)


@blueprint.get(CALLBACK)
def callback() -> ResponseReturnValue:
    provider, begun = _provider(), session.get(BEGUN, [])
    kept = next((each for each in begun if each["state"] == request.args.get("state")), None)
    if kept is None or time.time() - kept["at"] > MOST_SECONDS:
        cause = say("This sign-in was not begun in this browser, or took too long. Try again.")
        return redirect("/") if signed_in() else (sign_in_page("/", problem=cause), 400)
    session[BEGUN] = [each for each in begun if each is not kept]
    try:
        arrival = provider.finish(request.args, kept)
    except Problem as problem:
        return _failed(problem, kept["onward"], 403)
    return ask_or_let_in(arrival, kept["onward"], service(Identities).address_is_taken(arrival)) or redirect(
        kept["onward"]
    )


def ask_or_let_in(arrival: Arrival, onward: str, may_have_account: bool) -> ResponseReturnValue | None:
    """None if they are signed in now. Otherwise they are asked about their account, and then sent onward."""
    identities = service(Identities)
    if (user := identities.returning(arrival)) is None and (may_have_account or signed_in()):
        session[ARRIVAL] = {"who": asdict(arrival), "onward": onward, "at": time.time()}
        return redirect(url_for("sign_on.link"))
    session.pop(ARRIVAL, None)
    let_in(user or identities.begin(arrival))
    return None


@blueprint.route("/sign-on/link", methods=["GET", "POST"])
def link() -> ResponseReturnValue:
    pending = session.get(ARRIVAL)
    if pending is None or time.time() - pending["at"] > MOST_SECONDS:
        return redirect("/", 303)
    arrival, user, shown = Arrival(**pending["who"]), signed_in(), request.form.get("shown")
    question = f"{pending['at']} {user and user.id}"
    if shown != question:  # also after a button of a page that asked about someone else
        return render_template("sign_on/link.html", arrival=arrival, question=question)
    let_in(
        service(Identities).link(arrival, user)
        if user and "link" in request.form
        else service(Identities).begin(arrival)
    )
    del session[ARRIVAL]
    return redirect(pending["onward"], 303)


@blueprint.post("/sign-on/identities/<id:identity_id>/unlink")
@allow(users, during_exam=True)
def unlink(identity_id: int) -> ResponseReturnValue:
    service(Identities).unlink(me(), identity_id)
    return done(say("Saved."), "accounts.account")
