"""What an exam showed: for its learner, and for the instructors of the cohort that set it."""

from collections.abc import Mapping
from typing import Any

from flask import Blueprint, abort, render_template
from flask.typing import ResponseReturnValue

from graders.results import Result
from labapp.accounts.access import allow, me
from labapp.accounts.models import User
from labapp.catalog.catalog import Catalog
from labapp.cohorts.cohorts import Cohorts
from labapp.cohorts.members import Members
from labapp.cohorts.models import Member
from labapp.exams import marks, paper
from labapp.exams.exams import Exams
from labapp.exams.models import Exam, ExamState
from labapp.practice.facts import by_check
from labapp.web.services import service

from .taking import its_candidate, the_exam

TO_PRACTISE = 5


def _as_member(exam: Exam) -> Member | None:
    return service(Members).get(exam.cohort_exam.cohort_id, exam.user_id) if exam.cohort_exam else None


def its_candidate_and_instructors(user: User, values: Mapping[str, Any]) -> bool:
    member = (exam := service(Exams).get(values["exam_id"])) and _as_member(exam)
    return its_candidate(user, values) or bool(member and service(Cohorts).teaches(user, member.cohort_id))


blueprint = allow(its_candidate_and_instructors)(
    Blueprint("reports", __name__, url_prefix="/exams/<id:exam_id>/report")
)


def _finished(exam_id: int) -> dict[str, Any]:
    if (exam := the_exam(exam_id)).state != ExamState.FINISHED:
        abort(404)
    member = None if exam.user_id == me().id else _as_member(exam)
    return {"exam": exam, "member": member, "exercises": service(Exams).exercises(exam), "share": marks.share}


@blueprint.get("")
def report(exam_id: int) -> ResponseReturnValue:
    context = _finished(exam_id)
    tasks = context["exam"].tasks
    domains = {domain: marks.marks(task for task in tasks if task.domain == domain) for domain in paper.WEIGHTS}
    costliest = marks.costliest(tasks)[:TO_PRACTISE]
    return render_template(
        "exams/report.html",
        domains=domains,
        costliest=costliest,
        catalog=service(Catalog),
        pass_mark=marks.PASS_MARK,
        **context,
    )


@blueprint.get("/<id:number>")
def task(exam_id: int, number: int) -> ResponseReturnValue:
    context = _finished(exam_id)
    found = next((task for task in context["exam"].tasks if task.number == number), None) or abort(404)
    exercise, evidence = context["exercises"][number - 1], service(Exams).evidence(found)
    return render_template(
        "exams/task.html",
        task=found,
        exercise=exercise,
        result=Result.from_json(found.result),
        seen=by_check(exercise, evidence),
        **context,
    )
