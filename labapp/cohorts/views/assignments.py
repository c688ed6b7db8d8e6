from flask import redirect, render_template, url_for
from flask.typing import ResponseReturnValue

from graders.messages import say
from labapp.catalog.catalog import Catalog
from labapp.cohorts.assignments import Assignments
from labapp.cohorts.forms import AssignmentForm
from labapp.cohorts.models import EXAM
from labapp.web.forms import confirmed, done, form_page
from labapp.web.services import service

from .common import audit_context, section, the_assignment, the_cohort

blueprint = section("assignments", "/assignments", during_exam=True)


@blueprint.get("")
def index(cohort_id: int) -> ResponseReturnValue:
    return render_template("cohorts/assignments.html", assignments=service(Assignments).of(the_cohort(cohort_id)))


@blueprint.route("/new", methods=["GET", "POST"])
def new(cohort_id: int) -> ResponseReturnValue:
    def act() -> ResponseReturnValue:
        assignment = service(Assignments).add(audit, form.content.data, form.rules)
        twice = sum(each.items == assignment.items for each in service(Assignments).of(audit.cohort)) > 1
        warning = say("This cohort has the same work in another assignment too, and both count.") if twice else None
        return done(say("Assigned {title}.", title=assignment.title).then(warning), ".index")

    audit, form = audit_context(cohort_id), AssignmentForm()
    return form.submit(act) or form_page(
        "cohorts/assignment.html", form=form, assignment=None, catalog=service(Catalog)
    )


@blueprint.route("/<id:assignment_id>", methods=["GET", "POST"])
def edit(cohort_id: int, assignment_id: int) -> ResponseReturnValue:
    def act() -> ResponseReturnValue:
        service(Assignments).edit(audit, assignment, form.rules, confirmed())
        return done(say("Saved."), ".index")

    audit = audit_context(cohort_id)
    assignment = the_assignment(audit.cohort, assignment_id)
    if assignment.is_exam:
        return redirect(url_for("cohort_exams.exam", number=assignment.items[0].removeprefix(EXAM)), 303)
    form = AssignmentForm(assignment, counts="latest" if assignment.latest else "best")
    return form.submit(act) or form_page("cohorts/assignment.html", form=form, assignment=assignment)


@blueprint.post("/<id:assignment_id>/delete")
def delete(cohort_id: int, assignment_id: int) -> ResponseReturnValue:
    service(Assignments).delete(audit_context(cohort_id), assignment_id)
    return done(say("The assignment is deleted."), ".index")
