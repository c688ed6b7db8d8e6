"""The exams' pages, and the lock that a running exam puts on practice."""

from flask import Flask, g, render_template, request
from flask.typing import ResponseReturnValue

from graders.messages import say
from labapp.exams.exams import Exams
from labapp.exams.marks import marks
from labapp.web.i18n import translated
from labapp.web.services import service

from . import cohort, report, taking

LOCKED = ("practice", "playground", "authoring", "work", "reports")
"""The blueprints that can show a hint, a solution or a check's result, or take the learner's one lab."""


def _lock() -> ResponseReturnValue | None:
    if request.blueprint not in LOCKED or not (exam := service(Exams).under_way(g.user)):
        return None
    message = say("This is locked until your exam is over.")
    if "HX-Request" in request.headers or request.accept_mimetypes.best == "application/json":
        return {"message": translated(message)}, 423
    return render_template("exams/locked.html", exam=exam, message=message), 423


def install(app: Flask) -> None:
    for views in (taking, report, cohort):
        app.register_blueprint(views.blueprint)
    app.before_request(_lock)
    app.jinja_env.globals["marks_of"] = marks
