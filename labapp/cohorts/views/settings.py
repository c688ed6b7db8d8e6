"""A cohort's name, time zone and instructors, and its audit log."""

from flask import render_template, request
from flask.typing import ResponseReturnValue

from graders.messages import Problem, say
from labapp import fields
from labapp.accounts.service import Accounts
from labapp.cohorts import clock
from labapp.cohorts.audit import Audit
from labapp.cohorts.cohorts import Cohorts
from labapp.web.forms import done, form_page, typed
from labapp.web.services import service

from .common import PAGE, page_number, section, the_cohort, the_desk

blueprint = section("settings")


@blueprint.route("/settings", methods=["GET", "POST"])
def index(cohort_id: int) -> ResponseReturnValue:
    def act() -> ResponseReturnValue:
        if "confirm" in request.form:
            if fields.tidy(typed("confirm")) != desk.cohort.name:
                raise Problem(say("Type {text} to confirm.", text=desk.cohort.name))
            cohorts.delete(desk.cohort)
            return done(say("The cohort is deleted."), "cohorts.index")
        if "instructor" in request.form:
            cohorts.add_instructor(desk, service(Accounts).with_email(typed("instructor")))
        else:
            cohorts.edit(desk, typed("name"), typed("time_zone"))
        return done(say("Saved."), ".index")

    desk, cohorts = the_desk(cohort_id), service(Cohorts)
    return form_page("cohorts/settings.html", act, zones=clock.zones(), instructors=cohorts.instructors(desk.cohort))


@blueprint.post("/instructors/<id:user_id>/remove")
def remove_instructor(cohort_id: int, user_id: int) -> ResponseReturnValue:
    service(Cohorts).remove_instructor(desk := the_desk(cohort_id), user_id)
    return done(say("Saved."), "cohorts.index" if desk.user and desk.user.id == user_id else ".index")


@blueprint.get("/log")
def log(cohort_id: int) -> ResponseReturnValue:
    entries = service(Audit).entries(the_cohort(cohort_id), (page_number() - 1) * PAGE, PAGE + 1)
    return render_template("cohorts/log.html", entries=entries[:PAGE], page=page_number(), more=len(entries) > PAGE)
