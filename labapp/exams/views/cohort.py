"""An instructor's pages: setting an exam, extra time, and the results."""

import io
import secrets

from flask import abort, request, send_file
from flask.typing import ResponseReturnValue

from graders.messages import say
from labapp.cohorts import export
from labapp.cohorts.members import Members
from labapp.cohorts.models import Cohort
from labapp.cohorts.views.common import section, the_cohort, the_desk, the_member
from labapp.db import now
from labapp.exams.cohort_exams import Candidate, CohortExams
from labapp.exams.exams import Exams
from labapp.exams.marks import marks
from labapp.exams.models import CohortExam
from labapp.exams.paper import WEIGHTS
from labapp.web.forms import done, form_page, typed, typed_id
from labapp.web.services import service

blueprint = section("cohort_exams", "/exams")


def _the_exam(cohort: Cohort, number: int) -> CohortExam:
    return next((exam for exam in service(CohortExams).of(cohort) if exam.id == number), None) or abort(404)


def _candidates(cohort: Cohort, exam: CohortExam) -> list[Candidate]:
    return service(CohortExams).candidates(exam, service(Members).of(cohort))


@blueprint.route("", methods=["GET", "POST"])
def index(cohort_id: int) -> ResponseReturnValue:
    def act() -> ResponseReturnValue:
        exam = service(CohortExams).add(desk, service(Exams).draw(secrets.randbits(30)), request.form)
        return done(say("Set {title}.", title=exam.title), ".exam", number=exam.id)

    desk = the_desk(cohort_id)
    return form_page("exams/cohort_index.html", act, exams=service(CohortExams).of(desk.cohort))


@blueprint.route("/<id:number>", methods=["GET", "POST"])
def exam(cohort_id: int, number: int) -> ResponseReturnValue:
    def act() -> ResponseReturnValue:
        if "learner" not in request.form:
            exams.edit(desk, found, request.form)
        else:
            member = the_member(desk.cohort, typed_id("learner"))
            if "again" in request.form:
                exams.allow_again(desk, found, member)
            else:
                exams.give_time(desk, found, member, typed("minutes"))
        return done(say("Saved."), ".exam", number=number)

    desk, exams = the_desk(cohort_id), service(CohortExams)
    found = _the_exam(desk.cohort, number)
    return form_page("exams/cohort_exam.html", act, exam=found, candidates=_candidates(desk.cohort, found), now=now())


@blueprint.post("/<id:number>/delete")
def delete(cohort_id: int, number: int) -> ResponseReturnValue:
    desk = the_desk(cohort_id)
    service(CohortExams).delete(desk, _the_exam(desk.cohort, number))
    return done(say("The exam is deleted."), ".index")


@blueprint.get("/<id:number>/results.csv")
def results(cohort_id: int, number: int) -> ResponseReturnValue:
    def row(candidate: Candidate) -> list[export.Cell]:
        taken, total = candidate.exam, candidate.marks
        if taken is None or total is None:
            return [*export.who(candidate.member), *[None] * (len(headings) - len(export.WHO))]
        domains = [marks(task for task in taken.tasks if task.domain == domain).percent for domain in WEIGHTS]
        verdict = {True: "passed", False: "failed", None: "undecided"}[total.passed]
        times = [candidate.extra_minutes, round(taken.seconds_lost / 60, 1)]
        return [*export.who(candidate.member), total.percent, verdict, *domains, *times]

    found = _the_exam(cohort := the_cohort(cohort_id), number)
    headings: list[export.Cell] = [*export.WHO, "score", "result", *WEIGHTS, "extra_minutes", "minutes_given_back"]
    table = export.csv_of([headings, *map(row, _candidates(cohort, found))])
    return send_file(io.BytesIO(table), as_attachment=True, download_name=f"{found.title}.csv")
