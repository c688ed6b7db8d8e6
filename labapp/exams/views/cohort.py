"""An instructor's pages: setting an exam, extra time, and the results."""

import io
import secrets

from flask import abort, render_template, send_file
from flask.typing import ResponseReturnValue

from graders.messages import Message, say
from labapp.cohorts import export
from labapp.cohorts.members import Members
from labapp.cohorts.models import Cohort
from labapp.cohorts.records import Records
from labapp.cohorts.views.common import audit_context, section, the_cohort, the_member
from labapp.db import now
from labapp.exams.cohort_exams import Candidate, CohortExams
from labapp.exams.decisions import ExamDecisions
from labapp.exams.forms import (
    ExtraTimeForm,
    HoldForm,
    NewExamForm,
    RestoreForm,
    SecondGoForm,
    TakeBackTimeForm,
    WindowForm,
)
from labapp.exams.marks import marks
from labapp.exams.models import CohortExam
from labapp.exams.paper import WEIGHTS
from labapp.exams.task_pool import TaskPool
from labapp.rounding import rounded, rounded_down
from labapp.web.forms import confirmed, done, form_page
from labapp.web.services import service

HEADINGS = (
    *(*export.WHO, "score", "result", *WEIGHTS, "extra_minutes", "minutes_given_back"),
    *("provisional", "marks_earned", "marks_not_graded"),
)

blueprint = section("cohort_exams", "/exams", during_exam=False)


def _the_exam(cohort: Cohort, number: int) -> CohortExam:
    return next((exam for exam in service(CohortExams).of(cohort) if exam.id == number), None) or abort(404)


def _candidates(cohort: Cohort, exam: CohortExam) -> list[Candidate]:
    return service(CohortExams).candidates(exam, service(Members).of(cohort))


@blueprint.route("", methods=["GET", "POST"])
def index(cohort_id: int) -> ResponseReturnValue:
    def act() -> ResponseReturnValue:
        drawn = form.source.data == "drawn"
        paper = pool.draw_for(audit.cohort, secrets.randbits(30)) if drawn else pool.paper_of(form.tasks.data)
        exam = service(CohortExams).add(audit, paper, form.window)
        return done(say("Set {title}.", title=exam.title), ".exam", number=exam.id)

    def page() -> ResponseReturnValue:
        exams = service(CohortExams).of(audit.cohort)
        unsettled = {exam.id: sum(each.provisional for each in _candidates(audit.cohort, exam)) for exam in exams}
        choices = [each for each in pool.choices(audit.cohort) if each.held or each.published]
        return form_page("exams/cohort_index.html", form=form, exams=exams, unsettled=unsettled, choices=choices)

    audit, form, pool = audit_context(cohort_id), NewExamForm(), service(TaskPool)
    return form.submit(act) or page()


@blueprint.route("/tasks", methods=["GET", "POST"])
def tasks(cohort_id: int) -> ResponseReturnValue:
    def act() -> ResponseReturnValue:
        pool.hold(audit, form.held.data, form.shown_as_held.data)
        return done(say("Saved."), ".tasks")

    audit, form, pool = audit_context(cohort_id), HoldForm(), service(TaskPool)
    return form.submit(act) or form_page("exams/cohort_tasks.html", form=form, choices=pool.choices(audit.cohort))


@blueprint.get("/tasks/<name>")
def task(cohort_id: int, name: str) -> ResponseReturnValue:
    choices = service(TaskPool).choices(the_cohort(cohort_id))
    choice = next((each for each in choices if each.exercise.id == name), None) or abort(404)
    return render_template("exams/cohort_task.html", choice=choice)


@blueprint.route("/<id:number>", methods=["GET", "POST"])
def exam(cohort_id: int, number: int) -> ResponseReturnValue:
    def saved(message: Message) -> ResponseReturnValue:
        return done(message, ".exam", number=number)

    def edit() -> ResponseReturnValue:
        exams.edit(audit, found, form.window)
        return saved(say("Saved."))

    def give_time() -> ResponseReturnValue:
        member = the_member(audit.cohort, giving.learner.data)
        total = exams.give_time(audit, found, member, int(rounded(giving.minutes.data, 0)))
        return saved(say("Extra minutes for {who}: {minutes} in all.", who=member.label, minutes=total))

    def take_back_time() -> ResponseReturnValue:
        exams.take_back_time(audit, found, the_member(audit.cohort, taking.learner.data), confirmed())
        return saved(say("Saved."))

    def allow_again() -> ResponseReturnValue:
        service(ExamDecisions).allow_again(audit, found, the_member(audit.cohort, again.learner.data), confirmed())
        return saved(say("Saved."))

    def restore() -> ResponseReturnValue:
        member = the_member(audit.cohort, restoring.learner.data)
        service(ExamDecisions).restore(audit, found, member, restoring.restore.data, confirmed())
        return saved(say("Saved."))

    restoring = RestoreForm()
    audit, exams = audit_context(cohort_id), service(CohortExams)
    found = _the_exam(audit.cohort, number)
    form, giving, taking, again = WindowForm(found), ExtraTimeForm(), TakeBackTimeForm(), SecondGoForm()
    return (
        form.submit(edit)
        or giving.submit(give_time)
        or taking.submit(take_back_time)
        or again.submit(allow_again)
        or restoring.submit(restore)
        or form_page(
            "exams/cohort_exam.html",
            form=form,
            giving=giving,
            blank=ExtraTimeForm(sent=False),
            exam=found,
            fault=found.set_up_fault and Message.from_json(found.set_up_fault),
            candidates=_candidates(audit.cohort, found),
            asked=service(Records).exam_items(audit.cohort),
            choices={each.exercise.id: each for each in service(TaskPool).choices(audit.cohort)},
            now=now(),
        )
    )


@blueprint.post("/<id:number>/delete")
def delete(cohort_id: int, number: int) -> ResponseReturnValue:
    service(CohortExams).delete(audit_context(cohort_id), number, confirmed())
    return done(say("The exam is deleted."), ".index")


@blueprint.get("/<id:number>/results.csv")
def results(cohort_id: int, number: int) -> ResponseReturnValue:
    def row(candidate: Candidate) -> list[export.Cell]:
        taken, total = candidate.exam, candidate.marks
        if taken is None or total is None:
            return [*export.who(candidate.member), *[None] * (len(HEADINGS) - len(export.WHO))]
        domains = [marks(taken, domain).percent for domain in WEIGHTS]
        verdict = {True: "passed", False: "failed", None: "undecided"}[total.passed]
        times = [candidate.extra_minutes, rounded(taken.seconds_lost / 60, 1)]
        flag, parts = "yes" if total.provisional else "no", [rounded_down(total.earned), rounded(total.ungraded, 1)]
        return [*export.who(candidate.member), total.percent, verdict, *domains, *times, flag, *parts]

    found = _the_exam(cohort := the_cohort(cohort_id), number)
    table = export.csv_of([HEADINGS, *map(row, _candidates(cohort, found))])
    return send_file(io.BytesIO(table), as_attachment=True, download_name=f"{found.title}.csv")
