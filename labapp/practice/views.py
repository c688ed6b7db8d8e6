"""The workbench, and the parts of it that htmx asks for again."""

from functools import lru_cache
from typing import Any

from flask import Blueprint, abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from graders.content.exercise import Exercise
from graders.messages import Problem
from graders.results import Result
from labapp.accounts.access import allow, me, users
from labapp.catalog.catalog import Catalog, Entry
from labapp.labs.seam import Lab
from labapp.web.i18n import language
from labapp.web.pages import allow_inline_styles
from labapp.web.services import service

from . import panel
from .attempts import Attempts
from .hints import Hints
from .labs import Labs
from .models import LabState
from .pictures import charts, snapshots
from .pictures.history import History

QUICK_CHECK_SECONDS = 0.4
UNCHANGED = ("", 204)

blueprint = allow(users)(Blueprint("practice", __name__, url_prefix="/exercises/<name>"))


@lru_cache(1024)
def _drawn(entry: Entry, seed: int, cgroups: bool) -> Exercise:
    return entry.source.draw(seed, cgroups)


def _entry(name: str) -> Entry:
    return service(Catalog).entry_for(me().key, name) or abort(404)


def _mine(name: str) -> Exercise:
    return _drawn(_entry(name), me().seed_for(name), service(Labs).cgroups)


def _desk(exercise: Exercise) -> dict[str, Any]:
    labs = service(Labs)
    seat = labs.seat(me())
    here = seat if seat and seat.exercise_id == exercise.id else None
    busy = seat and not here and seat.state in (LabState.STARTING, LabState.READY)
    return {
        "exercise": exercise,
        "seat": here,
        "pictures": labs.pictures(exercise),
        "stamp": f"{here.id}-{here.state}" if here else "none",
        "elsewhere": service(Catalog).entry_for(me().key, seat.exercise_id) if seat and busy else None,
        "refusal": None if here and here.state != LabState.ENDED else labs.refusal(me(), exercise),
    }


def _results(exercise: Exercise) -> dict[str, Any]:
    attempts, entry = service(Attempts), _entry(exercise.id)
    grading = attempts.grading(me(), exercise.id)
    attempt = None if grading else attempts.latest(me(), exercise.id)
    result = Result.from_json(attempt.result) if attempt else None
    return {
        "exercise": exercise,
        "entry": entry,
        "task": exercise.task(language()),
        "grading": grading,
        "attempt": attempt,
        "result": result,
        "checks": dict(grading.checks) if grading else result.checks() if result else {},
        "best": attempts.progress(me()).get(exercise.id),
        "following": service(Catalog).after(entry),
    }


@blueprint.get("")
def workbench(name: str) -> ResponseReturnValue:
    exercise = _mine(name)
    allow_inline_styles()
    help = service(Hints).shown(me(), exercise, language())
    return render_template("practice/workbench.html", help=help, **_desk(exercise) | _results(exercise))


@blueprint.get("/lab")
def desk(name: str) -> ResponseReturnValue:
    context = _desk(_mine(name))
    return (
        UNCHANGED if context["stamp"] == request.args.get("stamp") else render_template("practice/desk.html", **context)
    )


@blueprint.post("/lab/<any(start, reset, stop):action>")
def control(name: str, action: str) -> ResponseReturnValue:
    exercise, labs = _mine(name), service(Labs)
    if action != "stop":
        labs.start(me(), exercise, reset=action == "reset")
    elif (seat := labs.seat(me())) and seat.exercise_id == name:
        labs.stop(me())
    if "HX-Request" not in request.headers:
        return redirect(url_for(".workbench", name=name), 303)
    return render_template("practice/desk.html", **_desk(exercise))


@blueprint.get("/cluster")
def cluster(name: str) -> ResponseReturnValue:
    exercise = _mine(name)
    context = _desk(exercise)
    if context["stamp"] != request.args.get("stamp"):
        return render_template("practice/desk.html", **context), {"HX-Retarget": "#desk", "HX-Reswap": "outerHTML"}
    notice, shown = context["seat"] and context["seat"].notice, None
    picture = request.args["view"] if request.args.get("view") in context["pictures"] else None
    try:
        shown = _look(service(Labs).use(me(), name), exercise, picture)
    except Problem as problem:
        notice = notice or problem.message
    return render_template("practice/panel.html", picture=picture, shown=shown, notice=notice, exercise=exercise)


def _look(lab: Lab, exercise: Exercise, picture: str | None) -> object:
    if picture is None:
        return panel.snapshot(lab.api, exercise.spec.namespace)
    if picture == "snapshots":
        return snapshots.snapshots(lab.files, exercise)
    return {"timeline": charts.timeline, "traffic": charts.traffic, "pressure": charts.pressure}[picture](
        History.of(lab)
    )


@blueprint.post("/attempts")
def check(name: str) -> ResponseReturnValue:
    exercise = _mine(name)
    service(Attempts).begin(me(), exercise, service(Labs).use(me(), name)).done.wait(QUICK_CHECK_SECONDS)
    return render_template("practice/results.html", **_results(exercise))


@blueprint.get("/attempts/latest")
def results(name: str) -> ResponseReturnValue:
    context = _results(_mine(name))
    waiting = context["grading"] and not context["grading"].done.is_set()
    if waiting and len(context["checks"]) == request.args.get("seen", type=int):
        return UNCHANGED
    return render_template("practice/results.html", **context)


@blueprint.post("/steps/<step>/help/<int:position>")
def reveal(name: str, step: str, position: int) -> ResponseReturnValue:
    exercise, hints = _mine(name), service(Hints)
    if step not in exercise.task().steps:
        abort(404)
    hints.reveal(me(), exercise, step, position)
    shown = hints.shown(me(), exercise, language())[step]
    return render_template("practice/help.html", exercise=exercise, step_id=step, shown=shown, fresh=True)
