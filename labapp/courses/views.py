from typing import Any

from flask import Blueprint, abort, render_template
from flask.typing import ResponseReturnValue

from graders.content.schema import DOMAINS
from labapp.accounts.access import allow, me, users
from labapp.catalog import markup
from labapp.catalog.catalog import Catalog
from labapp.db import now
from labapp.exams import marks
from labapp.exams.cohort_exams import CohortExams
from labapp.exams.exams import Exams
from labapp.exams.models import Exam, ExamState
from labapp.exams.paper import WEIGHTS
from labapp.labs.service import Labs
from labapp.quizzes.reviews import Reviews
from labapp.submissions.store import Submissions
from labapp.web.i18n import language
from labapp.web.services import service

from . import mastery

blueprint = allow(users, during_exam=True)(Blueprint("courses", __name__))


def _standing() -> dict[str, Any]:
    return {
        "catalog": service(Catalog),
        "progress": service(Submissions).best(me()),
        "lab": service(Labs).view(me()),
    }


@blueprint.get("/")
def catalog() -> ResponseReturnValue:
    due = [item.card.due_at <= now() for item in service(Reviews).queue(me())]
    standing, exams = _standing(), service(Exams).of(me())
    finished = [exam for exam in exams if exam.state == ExamState.FINISHED]
    best = _best_shares(standing, finished)
    missed = [task.exercise_id for exam in finished[:1] for task in marks.costliest(exam.tasks)]
    taken, last = {exam.cohort_exam_id for exam in exams}, service(Submissions).latest(me())
    return render_template(
        "courses/catalog.html",
        obstacle=service(Labs).obstacle(),
        due=due,
        domains=DOMAINS,
        weights=WEIGHTS,
        mastery=mastery.mastery(service(Catalog), best),
        suggestion=mastery.suggestion(service(Catalog), best, missed, last.item_id if last else None),
        under_way=next((exam for exam in exams if exam.state != ExamState.FINISHED), None),
        waiting=[
            each.exam for each in service(CohortExams).set_for(me()) if each.may_begin and each.exam.id not in taken
        ],
        **standing,
    )


def _best_shares(standing: dict[str, Any], exams: list[Exam]) -> dict[str, float]:
    best = {name: each.points / each.max_points for name, each in standing["progress"].items()}
    for task in (task for exam in exams for task in exam.tasks):
        if share := marks.of_task(task).earned / task.weight:
            best[task.exercise_id] = max(best.get(task.exercise_id, 0), round(share, 9))
    return best


@blueprint.get("/courses/<name>")
def lesson(name: str) -> ResponseReturnValue:
    course = service(Catalog).courses.get(name) or abort(404)
    text = course.lesson(language())
    page = markup.lesson(text.text, course.folder)
    return render_template("courses/lesson.html", course=course, lesson=text, page=page, **_standing())
