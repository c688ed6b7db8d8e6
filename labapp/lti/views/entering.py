"""The rest of a launch, in the user's own window: signing in, the cohort, and the content or the picking of it."""

import secrets

from flask import Blueprint, abort, flash, make_response, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from graders.messages import Problem, say
from labapp import fields
from labapp.accounts.access import allow, anyone, me, users
from labapp.catalog.catalog import Catalog
from labapp.cohorts.audit import AuditContext
from labapp.cohorts.cohorts import Cohorts
from labapp.cohorts.models import Assignment, Cohort
from labapp.exams.cohort_exams import CohortExams, Window
from labapp.exams.task_pool import TaskPool
from labapp.lti import names
from labapp.lti.courses import LmsCourses
from labapp.lti.deep_linking import DeepLinking, require_links_accepted
from labapp.lti.launches import SPENT, Launch, Launches
from labapp.lti.models import LmsCourse, Platform
from labapp.sign_on.identities import Arrival, Identities
from labapp.sign_on.views import ask_or_let_in
from labapp.web.forms import Form, Parsed, row_id
from labapp.web.i18n import translated
from labapp.web.services import service

from .from_platform import COOKIE

NEW_EXAM = "+exam"

blueprint = allow(users, during_exam=True)(Blueprint("lti_entering", __name__, url_prefix="/lti"))


class PickForm(Form):
    known_by = "content"
    content = Parsed()


@blueprint.errorhandler(Problem)
def _refused(problem: Problem) -> ResponseReturnValue:
    return render_template("error.html", message=problem.message), 403


def _arrival(launch: Launch, platform: Platform) -> Arrival:
    person, teaches = launch.person, bool(launch.context_id) and launch.person.role == names.INSTRUCTOR
    return Arrival(
        platform.provider, platform.name, person.subject, person.name, person.email, is_instructor=teaches or None
    )


@blueprint.get("/sign-in/<key>")
@allow(anyone, during_exam=True)
def sign_in(key: str) -> ResponseReturnValue:
    launch, platform = (launches := service(Launches)).kept("verified", key)
    if request.cookies.get(cookie := COOKIE + launch.state[:12]) != launch.state:
        raise Problem(say("This launch was not begun in this browser, or the browser refuses this site's cookies."))
    if asking := ask_or_let_in(_arrival(launch, platform), request.path, service(LmsCourses).may_have_account(launch)):
        return asking
    launches.forget("verified", key)
    reply = make_response(redirect(url_for(".enter", key=launches.keep("signed-in", launch)), 303))
    reply.delete_cookie(cookie, "/lti/")
    return reply


@blueprint.route("/enter/<key>", methods=["GET", "POST"])
def enter(key: str) -> ResponseReturnValue:
    launch, platform = service(Launches).kept("signed-in", key)
    if (platform.provider, launch.person.subject) not in (
        (each.provider, each.subject) for each in service(Identities).of(me())
    ):
        raise Problem(SPENT)
    teaches, courses = launch.person.role == names.INSTRUCTOR and me().is_staff, service(LmsCourses)
    if launch.picking and not (teaches and launch.context_id):
        raise Problem(say("Only an instructor of a course can pick its content."))
    if not (launch.context_id and (teaches or launch.person.role == names.LEARNER)):
        flash(
            translated(say("The LMS does not list you as a learner or an instructor here, so you are in no cohort.")),
            "refusal",
        )
        return redirect("/", 303)
    chosen = None
    if teaches and courses.of_launch(launch) is None:
        free = {each.id: each for each in service(Cohorts).taught_by(me()) if courses.of_cohort(each.id) is None}
        if free and "cohort" not in request.form:
            return render_template("lti/choose_cohort.html", launch=launch, cohorts=free.values())
        chosen = free.get(row_id(typed)) or abort(404) if (typed := request.form.get("cohort")) else None
    course = courses.enter(launch, platform, me(), chosen)
    cohort = service(Cohorts).get(course.cohort_id) or abort(404)
    if launch.picking:
        return _pick(launch, platform, course, cohort)
    if not launch.content:
        return redirect(url_for("grades.gradebook", cohort_id=cohort.id) if teaches else url_for("cohorts.index"), 303)
    try:
        assignment = courses.assignment(course, launch.content, me(), launch.line_item_url)
    except fields.Invalid as error:
        raise Problem(
            say("This link is to something that this site no longer has. Its instructor must pick it again.")
        ) from error
    return redirect(_page_of(launch.content, assignment, teaches), 303)


def _page_of(content: str, assignment: Assignment, teaches: bool) -> str:
    if assignment.is_exam:
        return (
            url_for("assignments.edit", cohort_id=assignment.cohort_id, assignment_id=assignment.id)
            if teaches
            else url_for("exams.index")
        )
    if content.startswith("course:"):
        return url_for("courses.lesson", name=content.removeprefix("course:"))
    return url_for("quizzes.overview" if service(Catalog).quiz(content) else "practice.workbench", name=content)


def _pick(launch: Launch, platform: Platform, course: LmsCourse, cohort: Cohort) -> ResponseReturnValue:
    def act() -> ResponseReturnValue:
        content, picked = form.content.data, None
        if "cancel" not in request.form:
            if content == NEW_EXAM:
                paper = service(TaskPool).draw_for(cohort, secrets.randbits(30))
                exam = service(CohortExams).add(AuditContext(cohort, me()), paper, Window(translated(say("Exam"))))
                content = exam.assignment.items[0]
            picked = content, service(LmsCourses).assignment(course, content[:128], me())
        key = service(DeepLinking).reply(launch, platform, picked)
        if launch.frame:
            return render_template("lti/picked.html", cohort=cohort, assignment=picked and picked[1])
        return redirect(url_for("lti.picked", key=key), 303)

    require_links_accepted(launch)
    form, exams = PickForm(), service(CohortExams).of(cohort)
    if reply := form.submit(act):
        return reply
    page = render_template("lti/pick.html", form=form, cohort=cohort, catalog=service(Catalog), exams=exams)
    return page, 422 if form.sent else 200
