"""The learner's bar for help, and the instructor's view of their lab."""

from typing import Any

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from graders.messages import Problem, say
from labapp import fields
from labapp.accounts.access import allow, me, signed_in, users
from labapp.cohorts.cohorts import Cohorts
from labapp.cohorts.views.common import audit_context, section, the_cohort
from labapp.labs.service import Labs
from labapp.practice import panel
from labapp.practice.lab_views import UNCHANGED
from labapp.practice.targets import LabTargets
from labapp.web.forms import confirmed, row_id
from labapp.web.pages import allow_inline_styles, previous_page
from labapp.web.services import service

from .hands import Hand, Hands
from .models import Consent

learners = allow(users, during_exam=False)(Blueprint("hand", __name__, url_prefix="/hand"))
instructors = section("helping", "/hands/<id:hand_id>", during_exam=False)


def _stamp(hand: Hand | None) -> str:
    return f"{hand.row.id}-{hand.row.helper_id}-{hand.consent}" if hand else "down"


@learners.app_template_global()
def my_hand() -> dict[str, Any]:
    hand = service(Hands).of(user) if (user := signed_in()) else None
    return {"hand": hand, "stamp": _stamp(hand)}


@learners.app_template_global()
def cohorts_to_ask() -> list[Any]:
    return [cohort for cohort, member in service(Cohorts).joined_by(me()) if member.accepted]


@learners.app_template_global()
def raised_hands(cohort_id: int) -> list[Hand]:
    return service(Hands).queue(cohort_id)


def _bar() -> ResponseReturnValue:
    return (
        render_template("helping/bar.html")
        if "HX-Request" in request.headers
        else redirect(previous_page() or "/", 303)
    )


@learners.get("")
@allow(users, during_exam=True)
def state() -> ResponseReturnValue:
    return UNCHANGED if my_hand()["stamp"] == request.args.get("stamp") else _bar()


@learners.post("")
def raise_hand() -> ResponseReturnValue:
    text, consent = (
        fields.line(request.form.get("text", ""), say("The question")),
        Consent.WATCH if "watch" in request.form else Consent.NONE,
    )
    service(Hands).raise_hand(me(), row_id(request.form.get("cohort", "")), text, consent)
    return _bar()


@learners.post("/<any(none, watch, type):consent>")
def consent(consent: str) -> ResponseReturnValue:
    service(Hands).set_consent(me(), Consent(consent), row_id(request.form.get("helper", "")))
    return _bar()


@learners.post("/lower")
def lower() -> ResponseReturnValue:
    service(Hands).lower(me(), user_id=me().id)
    return _bar()


@instructors.post("")
def answer(cohort_id: int, hand_id: int) -> ResponseReturnValue:
    service(Hands).answer(audit_context(cohort_id), me(), hand_id, confirmed())
    return redirect(url_for(".watch", hand_id=hand_id), 303)


@instructors.post("/end")
def end(cohort_id: int, hand_id: int) -> ResponseReturnValue:
    service(Hands).lower(me(), id=hand_id, cohort_id=cohort_id)
    return redirect(url_for("insight.live"), 303)


@instructors.get("")
def watch(cohort_id: int, hand_id: int) -> ResponseReturnValue:
    """The page asks every two seconds for the cluster panel, and is reloaded when anything else has changed."""
    the_cohort(cohort_id)
    hand, labs = service(Hands).answered_by(me(), cohort_id, hand_id), service(Labs)
    learner = hand.member.user if hand and hand.consent is not Consent.NONE else None
    target, view = (
        (service(LabTargets).get(learner, hand.target), labs.view(learner)) if hand and learner else (None, None)
    )
    terminals = view.terminals if view and target else ()
    stamp = f"{_stamp(hand)}-{terminals}"
    if "HX-Request" not in request.headers:
        allow_inline_styles()
        return render_template(
            "helping/watch.html", hand=hand, hand_id=hand_id, target=target, terminals=terminals, stamp=stamp
        )
    if stamp != request.args.get("stamp"):
        return "", {"HX-Refresh": "true"}
    if not (learner and target):
        return UNCHANGED
    shown, notice = None, None
    try:
        shown = panel.snapshot(labs.use(learner, target.id).api, target.needs.namespace)
    except Problem as problem:
        notice = problem.message
    return render_template(
        "practice/panel.html", shown=shown, notice=notice, picture=None, damage=None, starting=False, target=target
    )
