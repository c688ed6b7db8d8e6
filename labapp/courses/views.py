from typing import Any

from flask import Blueprint, abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from graders.content.schema import DOMAINS
from labapp.accounts.access import allow, me, users
from labapp.catalog import markup
from labapp.catalog.catalog import Catalog
from labapp.catalog.path import LESSON, PathItem
from labapp.db import now
from labapp.exams import marks
from labapp.exams.cohort_exams import CohortExams
from labapp.exams.exams import Exams
from labapp.exams.models import ExamState
from labapp.exams.paper import WEIGHTS
from labapp.labs.service import Labs
from labapp.practice.lab_views import lab_context
from labapp.practice.targets import LabTargets
from labapp.quizzes.reviews import Reviews
from labapp.submissions.marks import PASS_MARK
from labapp.submissions.store import Submissions
from labapp.web.i18n import language
from labapp.web.pages import allow_inline_styles
from labapp.web.services import service

from .history import Histories
from .next_step import LearnerPath
from .readiness import HALF_LIFE, readiness

blueprint = allow(users, during_exam=True)(Blueprint("courses", __name__))


def _standing() -> dict[str, Any]:
    return {
        "catalog": service(Catalog),
        "progress": service(Submissions).best(me()),
        "lab": service(Labs).view(me()),
    }


@blueprint.get("/")
def catalog() -> ResponseReturnValue:
    exams, history = service(Exams).of(me()), service(Histories).of(me())
    finished = [exam for exam in exams if exam.state == ExamState.FINISHED]
    missed = [task.exercise_id for exam in finished[:1] for task in marks.costliest(exam.tasks)]
    path, ready = LearnerPath(service(Catalog), history), readiness(service(Catalog), history.work, now())
    step, taken = path.next_step(ready, missed, now()), {exam.cohort_exam_id for exam in exams}
    return render_template(
        "courses/catalog.html",
        obstacle=service(Labs).obstacle(),
        due=[item.card.due_at <= now() for item in service(Reviews).queue(me())],
        domains=DOMAINS,
        weights=WEIGHTS,
        readiness=ready,
        half_life=HALF_LIFE.days,
        pass_mark=PASS_MARK,
        path=path,
        step=step,
        history=history,
        under_way=next((exam for exam in exams if exam.state != ExamState.FINISHED), None),
        waiting=[
            each.exam for each in service(CohortExams).set_for(me()) if each.may_begin and each.exam.id not in taken
        ],
        **_standing(),
    )


@blueprint.get("/path")
def path() -> ResponseReturnValue:
    own, parts = LearnerPath(service(Catalog), history := service(Histories).of(me())), list[list[PathItem]]()
    for item in own.items:  # an exercise that builds on a later course is listed under that one
        if not parts or (item.kind == "lesson" and item.course != parts[-1][0].course):
            parts.append([])
        parts[-1].append(item)
    return render_template("courses/path.html", path=own, parts=parts, history=history, **_standing())


@blueprint.post("/path/passed")
def pass_item() -> ResponseReturnValue:
    key, listed = request.form.get("item", ""), service(Catalog)
    if key.startswith(LESSON):
        known = key.removeprefix(LESSON) in listed.courses
    else:
        known = bool(listed.quiz(key) or service(LabTargets).entry(me(), key))
    service(Histories).pass_item(me(), key if known else abort(404))
    return redirect(url_for(".catalog"), 303)


def _lesson(name: str) -> dict[str, Any]:
    course = service(Catalog).courses.get(name) or abort(404)
    text = course.lesson(language())
    return {"course": course, "lesson": text, "page": markup.lesson(text.text, course.folder)}


@blueprint.get("/courses/<name>")
def lesson(name: str) -> ResponseReturnValue:
    may_run = service(LabTargets).of_lesson(name) and not service(Exams).under_way(me())
    return render_template("courses/lesson.html", may_run=may_run, **_lesson(name), **_standing())


@blueprint.get("/courses/<name>/terminal")
@allow(users, during_exam=False)
def beside_terminal(name: str) -> ResponseReturnValue:
    if (target := service(LabTargets).of_lesson(name)) is None:
        return redirect(url_for(".lesson", name=name))
    allow_inline_styles()
    return render_template("courses/beside_terminal.html", **_lesson(name), **lab_context(target))
