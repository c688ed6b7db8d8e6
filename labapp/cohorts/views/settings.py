"""A cohort's name, time zone and instructors, and its audit log."""

from flask import render_template
from flask.typing import ResponseReturnValue

from graders.messages import say
from labapp import fields
from labapp.accounts.forms import TypedConfirmationForm
from labapp.accounts.service import Accounts
from labapp.cohorts import clock
from labapp.cohorts.audit import Audit
from labapp.cohorts.cohorts import Cohorts
from labapp.cohorts.forms import CohortForm, InstructorForm
from labapp.web.forms import confirmed, done, form_page
from labapp.web.services import service

from .common import PAGE, audit_context, page_number, section, the_cohort

blueprint = section("settings", during_exam=True)


@blueprint.route("/settings", methods=["GET", "POST"])
def index(cohort_id: int) -> ResponseReturnValue:
    def save() -> ResponseReturnValue:
        cohorts.edit(audit, form.name.data, form.time_zone.data)
        return done(say("Saved."), ".index")

    def add() -> ResponseReturnValue:
        advice = say("An admin can invite them under People.")
        cohorts.add_instructor(audit, service(Accounts).with_email(instructor.email.data, advice))
        return done(say("Saved."), ".index")

    def delete() -> ResponseReturnValue:
        if fields.tidy(deletion.confirm.data) != audit.cohort.name:
            raise fields.Invalid("confirm", say("Type {text} to confirm.", text=audit.cohort.name))
        cohorts.delete(audit.cohort)
        return done(say("The cohort is deleted."), "cohorts.index")

    audit, cohorts = audit_context(cohort_id), service(Cohorts)
    form, instructor, deletion = CohortForm(audit.cohort), InstructorForm(), TypedConfirmationForm()
    return (
        form.submit(save)
        or instructor.submit(add)
        or deletion.submit(delete)
        or form_page(
            "cohorts/settings.html",
            form=form,
            instructor=instructor,
            deletion=deletion,
            zones=clock.zones(),
            instructors=cohorts.instructors(audit.cohort),
        )
    )


@blueprint.post("/instructors/<id:user_id>/remove")
def remove_instructor(cohort_id: int, user_id: int) -> ResponseReturnValue:
    service(Cohorts).remove_instructor(audit := audit_context(cohort_id), user_id, confirmed())
    return done(say("Saved."), "cohorts.index" if audit.user and audit.user.id == user_id else ".index")


@blueprint.get("/log")
def log(cohort_id: int) -> ResponseReturnValue:
    entries = service(Audit).entries(the_cohort(cohort_id), (page_number() - 1) * PAGE, PAGE + 1)
    return render_template("cohorts/log.html", entries=entries[:PAGE], page=page_number(), more=len(entries) > PAGE)
