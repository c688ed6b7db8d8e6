"""The exams' pages, and the lock that an exam puts on every route that is not stated to be open during one."""

from flask import Flask, g, render_template, url_for
from flask.typing import ResponseReturnValue

from graders.messages import say
from labapp.accounts import access
from labapp.exams import marks
from labapp.exams.exams import Exams
from labapp.rounding import rounded_down
from labapp.web.i18n import translated
from labapp.web.pages import wants_json
from labapp.web.services import service

from . import cohort, report, taking


def _lock() -> ResponseReturnValue | None:
    if (stated := access.stated()) and stated.during_exam:
        return None
    if not (user := g.get("user") or access.signed_in()) or not (exam := service(Exams).under_way(user)):
        return None
    message = say("This is locked until your exam is over.")
    if wants_json():
        return {"message": translated(message)}, 423
    return render_template("exams/locked.html", exam=exam, message=message), 423


def _report_of(submission_id: int) -> str:
    return url_for("reports.report", exam_id=service(Exams).of_submission(submission_id))


def install(app: Flask) -> None:
    for views in (taking, report, cohort):
        app.register_blueprint(views.blueprint)
    app.before_request(_lock)
    app.jinja_env.globals.update(marks_of=marks.marks, task_marks=marks.of_task)
    app.jinja_env.globals["report_of"] = _report_of
    app.jinja_env.filters["rounded_down"] = rounded_down
