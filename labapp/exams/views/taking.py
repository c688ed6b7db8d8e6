"""The list of a learner's exams, and the page on which one is taken."""

from collections.abc import Mapping
from typing import Any

from flask import Blueprint, abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from labapp.accounts.access import allow, me, users
from labapp.accounts.models import User
from labapp.db import now
from labapp.exams import clock, paper, tasks
from labapp.exams.cohort_exams import CohortExams
from labapp.exams.exams import MAX_NOTES, Exams
from labapp.exams.forms import BeginForm
from labapp.exams.models import Exam, ExamState
from labapp.practice.lab_views import UNCHANGED, lab_context
from labapp.submissions.marks import PASS_MARK
from labapp.web.forms import confirmed, form_page
from labapp.web.pages import allow_inline_styles
from labapp.web.services import service

blueprint = Blueprint("exams", __name__, url_prefix="/exams")


def its_candidate(user: User, values: Mapping[str, Any]) -> bool:
    """An exam that was called off is no one's, and the view says that it is gone."""
    exam = service(Exams).get(values["exam_id"])
    return exam is None or exam.user_id == user.id


def the_exam(exam_id: int) -> Exam:
    return service(Exams).get(exam_id) or abort(404)


def _present(exam_id: int) -> Exam:
    if (exam := the_exam(exam_id)).state in (ExamState.PREPARING, ExamState.RUNNING):
        with service(Exams).at_present(me(), exam) as exam:
            pass
    return exam


def _clock(exam: Exam) -> dict[str, object]:
    left = (exam.deadline - now()).total_seconds() if exam.deadline else 0
    graded = sum(task.submission_id is not None for task in exam.tasks)
    return {"state": exam.state, "seconds": max(left, 0), "given_back": exam.seconds_lost, "graded": graded}


@blueprint.route("", methods=["GET", "POST"])
@allow(users, during_exam=True)
def index() -> ResponseReturnValue:
    def act() -> ResponseReturnValue:
        chosen = None
        if (number := form.cohort_exam.data) is not None:
            chosen = next((offer.exam for offer in set_for_me if offer.exam.id == number), None) or abort(404)
        return redirect(url_for(".sit", exam_id=exams.begin(me(), chosen, confirmed=confirmed()).id), 303)

    exams, set_for_me, form = service(Exams), service(CohortExams).set_for(me()), BeginForm()
    rules = {"paper": paper, "pass_mark": PASS_MARK, "cap": clock.MOST_GIVEN_BACK.seconds // 60}
    standing = {"current": exams.under_way(me()), "refusal": exams.refusal(me())}
    rules["hard"] = exams.pool.next_is_hard(me())
    return form.submit(act) or form_page(
        "exams/index.html", form=form, exams=exams.of(me()), set_for_me=set_for_me, **rules, **standing
    )


@blueprint.get("/<id:exam_id>")
@allow(its_candidate, during_exam=True)
def sit(exam_id: int) -> ResponseReturnValue:
    if service(Exams).get(exam_id) is None:
        return ("", {"HX-Refresh": "true"}) if "HX-Request" in request.headers else redirect(url_for(".index"))
    exams, exam = service(Exams), _present(exam_id)
    context: dict[str, Any] = {"exam": exam, "clock": _clock(exam)}
    if exam.state in (ExamState.PREPARING, ExamState.RUNNING):
        context |= lab_context(exams.target(exam))
    progress = f"{exam.state}-{context['clock']['graded']}-{context.get('stamp')}"
    if "HX-Request" in request.headers:  # the waiting page asks whether anything has changed
        return UNCHANGED if progress == request.args.get("progress") else ("", {"HX-Refresh": "true"})
    if exam.state == ExamState.FINISHED:
        return redirect(url_for("reports.report", exam_id=exam.id))
    if exam.state != ExamState.RUNNING:
        return render_template("exams/waiting.html", progress=progress, **context)
    allow_inline_styles()
    exercises = exams.exercises(exam)
    hosts = tasks.hosts_of(exercises)
    return render_template("exams/sit.html", exercises=exercises, hosts=hosts, max_notes=MAX_NOTES, **context)


@blueprint.get("/<id:exam_id>/clock")
@allow(its_candidate, during_exam=True)
def time_left(exam_id: int) -> ResponseReturnValue:
    return _clock(_present(exam_id))


@blueprint.put("/<id:exam_id>/notes")
@allow(its_candidate, during_exam=True)
def note(exam_id: int) -> ResponseReturnValue:
    exam, body = the_exam(exam_id), request.get_json()
    kinds = {"showing": int, "flagged": bool, "notes": str}
    if not isinstance(body, dict) or any(type(value) is not kinds.get(key) for key, value in body.items()):
        abort(400)
    if not 1 <= body.get("showing", 1) <= len(exam.tasks):
        abort(400)
    notes = body["notes"].encode(errors="replace").decode().replace("\0", "") if "notes" in body else None
    return _clock(service(Exams).note(me(), exam, body.get("showing"), body.get("flagged"), notes))


@blueprint.post("/<id:exam_id>/submit")
@allow(its_candidate, during_exam=True)
def submit(exam_id: int) -> ResponseReturnValue:
    service(Exams).submit(me(), the_exam(exam_id))
    return redirect(url_for(".sit", exam_id=exam_id), 303)


@blueprint.post("/<id:exam_id>/call-off")
@allow(its_candidate, during_exam=True)
def call_off(exam_id: int) -> ResponseReturnValue:
    if exam := service(Exams).get(exam_id):
        service(Exams).call_off(me(), exam)
    return redirect(url_for(".index"), 303)
