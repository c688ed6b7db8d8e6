from flask import render_template, request
from flask.typing import ResponseReturnValue

from graders.messages import say
from labapp.catalog.catalog import Catalog
from labapp.cohorts.assignments import Assignments
from labapp.web.forms import done, form_page, typed
from labapp.web.services import service

from .common import section, the_assignment, the_cohort, the_desk

blueprint = section("assignments", "/assignments")


@blueprint.get("")
def index(cohort_id: int) -> ResponseReturnValue:
    return render_template("cohorts/assignments.html", assignments=service(Assignments).of(the_cohort(cohort_id)))


@blueprint.route("/new", methods=["GET", "POST"])
def new(cohort_id: int) -> ResponseReturnValue:
    def act() -> ResponseReturnValue:
        assignment = service(Assignments).add(desk, typed("content"), request.form)
        return done(say("Assigned {title}.", title=assignment.title), ".index")

    desk = the_desk(cohort_id)
    return form_page("cohorts/assignment.html", act, assignment=None, catalog=service(Catalog))


@blueprint.route("/<id:assignment_id>", methods=["GET", "POST"])
def edit(cohort_id: int, assignment_id: int) -> ResponseReturnValue:
    def act() -> ResponseReturnValue:
        service(Assignments).edit(desk, assignment, request.form)
        return done(say("Saved."), ".index")

    desk = the_desk(cohort_id)
    assignment = the_assignment(desk.cohort, assignment_id)
    return form_page("cohorts/assignment.html", act, assignment=assignment)


@blueprint.post("/<id:assignment_id>/delete")
def delete(cohort_id: int, assignment_id: int) -> ResponseReturnValue:
    desk = the_desk(cohort_id)
    service(Assignments).delete(desk, the_assignment(desk.cohort, assignment_id))
    return done(say("The assignment is deleted."), ".index")
