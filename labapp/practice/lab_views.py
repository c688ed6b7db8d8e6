"""The lab pane of a page: starting and stopping the lab, and the panel that shows the cluster."""

import time
from http.client import HTTPException
from typing import Any
from weakref import WeakKeyDictionary

from flask import Blueprint, abort, g, redirect, render_template, request
from flask.typing import ResponseReturnValue

from graders.control_plane import where_to_look
from graders.damage import Damage
from graders.inventory import find_damage
from graders.messages import LabFault, Message, Problem, say
from labapp.accounts.access import allow, me, users
from labapp.confirmation import Unconfirmed
from labapp.labs.interface import Lab
from labapp.labs.service import Labs
from labapp.labs.states import LabState
from labapp.labs.target import LabTarget
from labapp.web.forms import confirmed
from labapp.web.services import service

from . import panel
from .pictures import charts, snapshots
from .pictures.history import History
from .preview import links
from .targets import LabTargets

UNCHANGED = ("", 204)
DAMAGE_SECONDS = 10
_whole_until: WeakKeyDictionary[Lab, float] = WeakKeyDictionary()

blueprint = allow(users, during_exam=True)(Blueprint("lab", __name__, url_prefix="/exercises/<name>"))


def my_target(name: str) -> LabTarget:
    known: dict[str, LabTarget] = g.setdefault("targets", {})
    if name not in known:
        known[name] = service(LabTargets).get(me(), name) or abort(404)
    return known[name]


def my_lab(name: str) -> Lab:
    """For the learner's own use of it."""
    if (target := my_target(name)).closed:
        raise LabFault(say("The lab opens when your exam's clock starts."))
    return service(Labs).use(me(), target.id)


def lab_context(target: LabTarget) -> dict[str, Any]:
    labs = service(Labs)
    view = labs.view(me())
    here = view if view and view.exercise_id == target.id else None
    would_lose = view if view and view.state.has_cluster else None
    refusal = None if here and here.state.active else labs.refusal(me(), target.needs)
    if not (refusal or (here and here.state is not LabState.FAILED)):
        labs.controller.spares.expect(target.needs)
    return {
        "target": target,
        "lab": here,
        "views": [*["services"] * labs.has_previews(target), *labs.pictures(target)],
        "stamp": f"{here.id}-{here.open or here.state}-{here.position}"
        if here
        else f"none-{would_lose and would_lose.id}",
        "would_lose": would_lose,
        "elsewhere": service(LabTargets).get(me(), would_lose.exercise_id) if would_lose and not here else None,
        "refusal": refusal,
    }


@blueprint.get("/lab")
def state(name: str) -> ResponseReturnValue:
    context = lab_context(my_target(name))
    return (
        UNCHANGED if context["stamp"] == request.args.get("stamp") else render_template("practice/lab.html", **context)
    )


@blueprint.get("/lab/set-up")
def set_up(name: str) -> ResponseReturnValue:
    record, target = service(Labs).record(me()), my_target(name)
    waiting = record and record.exercise_id == target.id and record.state.pending
    return UNCHANGED if waiting else '<p id="set-up" hidden></p>'


@blueprint.post("/lab/<any(start, reset, stop):action>")
def control(name: str, action: str) -> ResponseReturnValue:
    target, labs = my_target(name), service(Labs)
    try:
        if action == "stop":
            labs.leave(me(), target, confirmed())
        else:
            labs.start(me(), target, action == "reset", confirmed())
    except Unconfirmed:
        if "HX-Request" not in request.headers:
            raise
        # The page was out of date. As it is now, it names the lab that would be lost, and its buttons ask about that.
    if "HX-Request" not in request.headers:
        return redirect(target.page, 303)
    return render_template("practice/lab.html", **lab_context(target))


@blueprint.get("/cluster")
def cluster(name: str) -> ResponseReturnValue:
    context = lab_context(target := my_target(name))
    if context["stamp"] != request.args.get("stamp"):
        return render_template("practice/lab.html", **context), {"HX-Retarget": "#lab", "HX-Reswap": "outerHTML"}
    notice, shown, damage = context["lab"] and context["lab"].notice, None, None
    picture = request.args["view"] if request.args.get("view") in context["views"] else None
    starting = context["lab"] and context["lab"].state is LabState.STARTING_CLUSTER
    try:
        lab = service(Labs).use(me(), name)
        if context["lab"].state == LabState.READY:  # set-up may delete things on purpose
            damage = _damage(lab, target)
        shown = None if target.timed or starting else _look(lab, target, picture)
    except Problem as problem:
        notice = notice or _explained(problem, target)
    return render_template(
        "practice/panel.html",
        picture=picture,
        shown=shown,
        notice=notice,
        damage=damage,
        target=target,
        starting=starting,
    )


def _explained(problem: Problem, target: LabTarget) -> Message:
    """With a control-plane node, an API server that does not answer is the learner's to mend."""
    if not (target.needs.control_plane and isinstance(problem.__cause__, OSError | HTTPException)):
        return problem.message
    text = say("The API server does not answer. After a change to its manifest, it takes up to a minute to restart.")
    return text.then(where_to_look())


def _damage(lab: Lab, target: LabTarget) -> Damage | None:
    """Looking takes a dozen requests, so a lab that was whole a moment ago is not looked at again."""
    if time.monotonic() < _whole_until.get(lab, 0):
        return None
    if not (damage := find_damage(lab.api, target.needs.namespace)):
        _whole_until[lab] = time.monotonic() + DAMAGE_SECONDS
    return damage


def _look(lab: Lab, target: LabTarget, picture: str | None) -> object:
    if picture == "services":
        return links.find(lab)
    if picture is None or target.exercise is None:
        return panel.snapshot(lab.api, target.needs.namespace)
    if picture == "snapshots":
        return snapshots.snapshots(lab.files, target.exercise)
    return {"timeline": charts.timeline, "traffic": charts.traffic, "pressure": charts.pressure}[picture](
        History.of(lab)
    )
