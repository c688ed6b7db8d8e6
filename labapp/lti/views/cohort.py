"""A cohort's page about its LMS: the roster's sync, and scores that have not arrived."""

from flask import abort, render_template, request
from flask.typing import ResponseReturnValue

from graders.messages import Message, say
from labapp.cohorts.views.common import audit_context, section
from labapp.lti.courses import LmsCourses
from labapp.lti.scores import Scores
from labapp.web.forms import done
from labapp.web.services import service

SHOWN = 200

blueprint = section("lms", "/lms", during_exam=True)


@blueprint.app_template_global()
def lms_state(cohort_id: int) -> str:
    course = service(LmsCourses).of_cohort(cohort_id)
    return "" if course is None else "failing" if service(Scores).has_failures(course) else "connected"


@blueprint.route("", methods=["GET", "POST"])
def index(cohort_id: int) -> ResponseReturnValue:
    audit, course, scores = (
        audit_context(cohort_id),
        service(LmsCourses).of_cohort(cohort_id) or abort(404),
        service(Scores),
    )
    if request.method == "POST" and "disconnect" in request.form:
        service(LmsCourses).disconnect(audit)
        return done(say("Saved."), "settings.index")
    if request.method == "POST":
        scores.try_now(course)
        return done(
            say("The roster and the scores are being brought up to date. Reload this page in a moment."), ".index"
        )
    errors = [error and Message.from_json(error) for error in (course.roster_error, course.scores_error)]
    return render_template(
        "lti/cohort.html",
        course=course,
        errors=errors,
        columns=scores.columns(course),
        waiting=scores.waiting(course),
        shown=SHOWN,
    )
