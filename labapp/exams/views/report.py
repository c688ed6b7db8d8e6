"""What an exam showed: for its learner, and for the instructors of the cohort that set it."""

from collections.abc import Mapping
from typing import Any

from flask import Blueprint, abort, render_template
from flask.typing import ResponseReturnValue

from graders.messages import say
from graders.results import Result
from labapp.accounts.access import allow, me
from labapp.accounts.models import User
from labapp.catalog.catalog import Catalog
from labapp.cohorts.adjustments import Adjustments
from labapp.cohorts.audit import AuditContext
from labapp.cohorts.cohorts import Cohorts
from labapp.cohorts.members import Members
from labapp.cohorts.models import Member
from labapp.exams import marks, paper
from labapp.exams.decisions import ExamDecisions
from labapp.exams.exams import Exams
from labapp.exams.forms import SettleForm
from labapp.exams.models import Exam, ExamState
from labapp.practice.facts import by_check
from labapp.practice.targets import LabTargets
from labapp.submissions.marks import PASS_MARK
from labapp.submissions.store import Submissions
from labapp.web.forms import done, form_page
from labapp.web.services import service

from .taking import its_candidate, the_exam

TO_PRACTISE = 5


def _as_member(exam: Exam) -> Member | None:
    return service(Members).get(exam.cohort_exam.cohort_id, exam.user_id) if exam.cohort_exam else None


def its_instructors(user: User, values: Mapping[str, Any]) -> bool:
    member = (exam := service(Exams).get(values["exam_id"])) and _as_member(exam)
    return bool(member and service(Cohorts).teaches(user, member.cohort_id))


def its_candidate_and_instructors(user: User, values: Mapping[str, Any]) -> bool:
    return its_candidate(user, values) or its_instructors(user, values)


blueprint = allow(its_candidate_and_instructors, during_exam=False)(
    Blueprint("reports", __name__, url_prefix="/exams/<id:exam_id>/report")
)


def _finished(exam_id: int) -> dict[str, Any]:
    if (exam := the_exam(exam_id)).state != ExamState.FINISHED:
        abort(404)
    member = None if exam.user_id == me().id else _as_member(exam)
    return {"exam": exam, "member": member, "exercises": service(Exams).exercises(exam)}


@blueprint.get("")
def report(exam_id: int) -> ResponseReturnValue:
    def act() -> ResponseReturnValue:
        audit = AuditContext(service(Cohorts).get(exam.cohort_exam.cohort_id) or abort(404), me())
        service(ExamDecisions).settle(audit, exam, form.marks.data, form.reason.data)
        return done(say("Saved."), ".report", exam_id=exam_id)

    exam = (context := _finished(exam_id))["exam"]
    in_cohort = _as_member(exam)
    form = SettleForm(marks=exam.settled_marks, reason=exam.settled_reason)
    return form.submit(act) or form_page(
        "exams/report.html",
        form=form if its_instructors(me(), {"exam_id": exam_id}) else None,
        override=in_cohort and service(Adjustments).override_of(exam.cohort_exam.assignment, in_cohort),
        graded=marks.as_graded(exam.tasks),
        domains={domain: marks.marks(exam, domain) for domain in paper.WEIGHTS},
        costliest=marks.costliest(exam.tasks)[:TO_PRACTISE],
        catalog=service(Catalog),
        pass_mark=PASS_MARK,
        **context,
    )


@blueprint.post("")
@allow(its_instructors, during_exam=False)
def settle(exam_id: int) -> ResponseReturnValue:
    return report(exam_id)


@blueprint.get("/<id:number>")
def task(exam_id: int, number: int) -> ResponseReturnValue:
    context = _finished(exam_id)
    found = next((task for task in context["exam"].tasks if task.number == number), None) or abort(404)
    exercise, evidence = context["exercises"][number - 1], service(Submissions).evidence(found.submission_id)
    return render_template(
        "exams/task.html",
        task=found,
        exercise=exercise,
        result=Result.from_json((found.submission or abort(404)).shown.result),
        in_cohort=_as_member(context["exam"]),
        may_practise=not context["member"] and service(LabTargets).entry(me(), found.exercise_id) is not None,
        seen=by_check(exercise, evidence),
        **context,
    )
