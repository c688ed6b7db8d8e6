"""The workbench, and the parts of it that htmx asks for again."""

from typing import Any

from flask import Blueprint, abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from graders.content.exercise import Exercise
from graders.results import Result
from labapp.accounts.access import allow, me, users
from labapp.catalog.catalog import Catalog, Entry
from labapp.catalog.path import exercise_after
from labapp.labs.service import Labs
from labapp.submissions.store import Submissions
from labapp.web.forms import confirmed
from labapp.web.i18n import language
from labapp.web.pages import allow_inline_styles
from labapp.web.services import service

from .checking import Checking
from .hints import Hints
from .lab_views import UNCHANGED, lab_context, my_target
from .rounds import Rounds
from .targets import LabTargets

QUICK_CHECK_SECONDS = 0.8

blueprint = allow(users, during_exam=False)(Blueprint("practice", __name__, url_prefix="/exercises/<name>"))


@blueprint.before_request
def _reload_an_earlier_round() -> ResponseReturnValue | None:
    """A tab that was left open shows a task with other values."""
    shown, name = request.args.get("round", type=int), (request.view_args or {})["name"]
    return None if shown is None or shown == service(Rounds).current(me(), name) else ("", {"HX-Refresh": "true"})


def _entry(name: str) -> Entry:
    return service(LabTargets).entry(me(), name) or abort(404)


def _mine(name: str) -> Exercise:
    return my_target(name).exercise or abort(404)


def _results(exercise: Exercise) -> dict[str, Any]:
    submissions, entry = service(Submissions), _entry(exercise.id)
    so_far = service(Checking).under_way(me(), exercise.id)  # read first: once it has ended, its attempt is there
    attempt = submissions.latest(me(), exercise.id, exercise.seed) if so_far is None else None
    lab = service(Labs).record(me())
    outdated = bool(attempt and lab and lab.exercise_id == exercise.id and attempt.created_at < lab.created_at)
    result = Result.from_json(attempt.shown.result) if attempt and not outdated else None
    best = submissions.best(me(), exercise.seed).get(exercise.id)
    return {
        "exercise": exercise,
        "entry": entry,
        "task": exercise.task(language()),
        "waiting": so_far is not None,
        "attempt": attempt,
        "outdated": outdated,  # it is of a cluster that has been replaced since
        "result": result,
        "checks": result.checks() if result else so_far or {},
        "best": best,
        "round": service(Rounds).current(me(), exercise.id),
        "following": best and best.solved and exercise_after(service(Catalog), entry),
    }


@blueprint.get("")
def workbench(name: str) -> ResponseReturnValue:
    exercise = _mine(name)
    allow_inline_styles()
    help = service(Hints).shown(me(), exercise, language())
    context = lab_context(my_target(name)) | _results(exercise)
    may_redraw = service(Rounds).may_begin_another(me(), name)
    return render_template("practice/workbench.html", help=help, may_redraw=may_redraw, **context)


@blueprint.post("/rounds")
def again(name: str) -> ResponseReturnValue:
    after = request.form.get("after", -1, type=int)
    service(Rounds).begin_another(me(), _mine(name), my_target(name), after, confirmed())
    return redirect(url_for(".workbench", name=name), 303)


@blueprint.post("/attempts")
def check(name: str) -> ResponseReturnValue:
    exercise = _mine(name)
    service(Checking).begin(me(), exercise)
    service(Checking).await_result(me(), name, QUICK_CHECK_SECONDS)
    return render_template("practice/results.html", **_results(exercise))


@blueprint.get("/attempts/latest")
def results(name: str) -> ResponseReturnValue:
    context = _results(_mine(name))
    if context["waiting"] and len(context["checks"]) == request.args.get("seen", type=int):
        return UNCHANGED
    return render_template("practice/results.html", **context)


@blueprint.post("/steps/<step>/help/<id:position>")
def reveal(name: str, step: str, position: int) -> ResponseReturnValue:
    exercise, hints = _mine(name), service(Hints)
    if step not in exercise.task().steps:
        abort(404)
    hints.reveal(me(), exercise, step, position)
    shown = hints.shown(me(), exercise, language())[step]
    return render_template(
        "practice/help.html",
        exercise=exercise,
        step_id=step,
        shown=shown,
        fresh=True,
        round=service(Rounds).current(me(), name),
    )
