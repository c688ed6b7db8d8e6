"""The section "Prepared labs" of an assignment's or an exam's page. It has a page of its own too."""

from typing import Any

from flask import abort, request
from flask.typing import ResponseReturnValue

from graders.messages import say
from labapp.cohorts.forms import Moment
from labapp.cohorts.models import Assignment
from labapp.cohorts.views.common import audit_context, section, the_assignment
from labapp.db import now
from labapp.web.forms import Form, Parsed, done, form_page
from labapp.web.services import service

from .preparations import KEPT, Preparations

blueprint = section("preparing", "/assignments/<id:assignment_id>/labs", during_exam=True)


class PreparationForm(Form):
    known_by = "lesson_at"
    item = Parsed()
    lesson_at = Moment()


@blueprint.app_template_global()
def prepared_labs(assignment: Assignment, form: PreparationForm | None = None) -> dict[str, Any] | None:
    preparations = service(Preparations)
    if not (items := preparations.items(assignment)):
        return None
    progress = preparations.progress(assignment, items[0])
    form = form or PreparationForm(progress.preparation, sent=False)
    return {"items": items, "progress": progress, "form": form, "now": now(), "minutes": KEPT.seconds // 60}


@blueprint.route("", methods=["GET", "POST"])
def page(cohort_id: int, assignment_id: int) -> ResponseReturnValue:
    def act() -> ResponseReturnValue:
        service(Preparations).request(audit, assignment, form.item.data or items[0], form.lesson_at.data)
        return done(say("Saved."), ".page", assignment_id=assignment.id)

    audit, form = audit_context(cohort_id), PreparationForm()
    assignment = the_assignment(audit.cohort, assignment_id)
    items = service(Preparations).items(assignment) or abort(404)
    sent = form if request.method == "POST" else None
    return form.submit(act) or form_page("preparing/page.html", assignment=assignment, sent=sent)


@blueprint.post("/give-up")
def give_up(cohort_id: int, assignment_id: int) -> ResponseReturnValue:
    audit = audit_context(cohort_id)
    service(Preparations).call_off(audit, the_assignment(audit.cohort, assignment_id))
    return done(
        say("The prepared labs are given up. Those that learners have started are theirs."),
        ".page",
        assignment_id=assignment_id,
    )
