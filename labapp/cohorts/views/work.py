"""One learner's work, from their scores down to an attempt's checks and evidence."""

from flask import abort, render_template
from flask.typing import ResponseReturnValue

from graders.messages import say
from graders.quiz.grading import reply_to
from labapp.accounts.access import allow, me
from labapp.catalog.catalog import Catalog
from labapp.cohorts.adjustments import Adjustments
from labapp.cohorts.assignments import Assignments
from labapp.cohorts.cohorts import Cohorts
from labapp.cohorts.disputes import Disputes
from labapp.cohorts.forms import DecisionForm, DisputeForm, ExtensionForm, OverrideForm
from labapp.cohorts.gradebook import Gradebook
from labapp.cohorts.models import Assignment, Cohort, Member
from labapp.cohorts.records import Record, Records
from labapp.db import now
from labapp.practice.facts import readable
from labapp.submissions.models import Kind
from labapp.submissions.store import Submissions
from labapp.web.forms import confirmed, done, form_page
from labapp.web.i18n import language
from labapp.web.services import service

from .common import (
    audit_context,
    instructors,
    instructors_and_that_learner,
    section,
    that_learner,
    the_cohort,
    the_member,
)

blueprint = section("work", "/learners/<id:user_id>", instructors_and_that_learner, during_exam=False)


def _visible(cohort: Cohort) -> list[Assignment]:
    teaching = service(Cohorts).teaches(me(), cohort.id)
    return [each for each in service(Assignments).of(cohort) if teaching or each.is_open(now())]


@blueprint.get("")
def learner(cohort_id: int, user_id: int) -> ResponseReturnValue:
    member, assignments = the_member(cohort := the_cohort(cohort_id), user_id), _visible(cohort)
    return render_template(
        "cohorts/learner.html",
        assignments=assignments,
        row=service(Gradebook).row(cohort, assignments, member),
        faults=service(Records).faults(cohort, member, [item for each in assignments for item in each.items]),
        disputes=service(Disputes).of(cohort, member),
    )


@blueprint.get("/assignments/<id:assignment_id>")
def score(cohort_id: int, user_id: int, assignment_id: int) -> ResponseReturnValue:
    return _score_page(cohort_id, user_id, assignment_id)


@blueprint.post("/assignments/<id:assignment_id>")
@allow(instructors, during_exam=False)
def adjust(cohort_id: int, user_id: int, assignment_id: int) -> ResponseReturnValue:
    return _score_page(cohort_id, user_id, assignment_id)


def _score_page(cohort_id: int, user_id: int, assignment_id: int) -> ResponseReturnValue:
    def save_override() -> ResponseReturnValue:
        adjustments.override(audit, assignment, member, overriding.percent.data, overriding.reason.data, confirmed())
        return done(say("Saved."), ".score", assignment_id=assignment_id)

    def save_extension() -> ResponseReturnValue:
        adjustments.extend(audit, assignment, member, extending.until.data, extending.note.data, confirmed())
        return done(say("Saved."), ".score", assignment_id=assignment_id)

    audit, adjustments = audit_context(cohort_id), service(Adjustments)
    member = the_member(audit.cohort, user_id)
    assignment = next((each for each in _visible(audit.cohort) if each.id == assignment_id), None) or abort(404)
    [scored] = service(Gradebook).row(audit.cohort, [assignment], member).scores
    override = adjustments.override_of(assignment, member)
    overriding = OverrideForm(percent=override and override.percent)
    extending = ExtensionForm(until=None if scored.due_at == assignment.due_at else scored.due_at)
    shown: dict[str, object] = {"member": member, "assignment": assignment, "score": scored, "override": override}
    shown["tasks"] = service(Records).of_exam(audit.cohort, member, assignment) if assignment.is_exam else []
    return (
        overriding.submit(save_override)
        or extending.submit(save_extension)
        or form_page("cohorts/score.html", overriding=overriding, extending=extending, **shown)
    )


def _record(cohort: Cohort, member: Member, attempt_id: int) -> Record:
    record = service(Records).get(cohort, member, attempt_id)
    return record if record and any(map(record.counts_in, service(Assignments).of(cohort))) else abort(404)


@blueprint.get("/attempts/<id:attempt_id>")
def attempt(cohort_id: int, user_id: int, attempt_id: int) -> ResponseReturnValue:
    return _attempt_page(cohort_id, user_id, attempt_id)


@blueprint.post("/attempts/<id:attempt_id>/disputes")
@allow(that_learner, during_exam=False)
def dispute(cohort_id: int, user_id: int, attempt_id: int) -> ResponseReturnValue:
    return _attempt_page(cohort_id, user_id, attempt_id)


@blueprint.post("/attempts/<id:attempt_id>/decisions")
@allow(instructors, during_exam=False)
def decide(cohort_id: int, user_id: int, attempt_id: int) -> ResponseReturnValue:
    return _attempt_page(cohort_id, user_id, attempt_id, deciding=True)


def _replies(record: Record) -> dict[str, tuple[str, list[str] | str]]:
    """Of a quiz: each question as it was asked, and what the learner answered."""
    if (submission := record.submission).kind != Kind.QUIZ:
        return {}
    submissions = service(Submissions)
    asked, evidence = submissions.quiz(submission.item_id, submission.version), submissions.evidence(submission.id)
    return {each.id: (each.opening, reply_to(each, evidence)) for each in asked.spec(language()).questions}


def _attempt_page(cohort_id: int, user_id: int, attempt_id: int, deciding: bool = False) -> ResponseReturnValue:
    def decide() -> ResponseReturnValue:
        title, uphold = service(Catalog).title(record.submission.item_id), decision.decision.data == "uphold"
        moved = disputes.decide(audit, record, title, decision.check.data, uphold, decision.text.data)
        unmoved = say(
            "No score changed: another attempt counts, or the score is overridden, or the check earns nothing."
        )
        return done(say("Saved.").then(unmoved if uphold and not moved else None), ".attempt", attempt_id=attempt_id)

    def dispute() -> ResponseReturnValue:
        disputes.open(audit.cohort, record, objection.check.data, objection.text.data)
        return done(say("Your instructor will see this."), ".attempt", attempt_id=attempt_id)

    audit, disputes = audit_context(cohort_id), service(Disputes)
    record = _record(audit.cohort, member := the_member(audit.cohort, user_id), attempt_id)
    decision, objection = DecisionForm(sent=deciding), DisputeForm(sent=not deciding)
    return (
        decision.submit(decide)
        or objection.submit(dispute)
        or form_page(
            "cohorts/attempt.html",
            member=member,
            record=record,
            replies=_replies(record),
            disputes=disputes.on(audit.cohort, record),
            assignments=[each for each in _visible(audit.cohort) if record.counts_in(each)],
            sent=decision if deciding else objection,
            blank=DisputeForm(sent=False),
        )
    )


@blueprint.get("/attempts/<id:attempt_id>/evidence")
@allow(instructors, during_exam=False)
def evidence(cohort_id: int, user_id: int, attempt_id: int) -> ResponseReturnValue:
    member = the_member(cohort := the_cohort(cohort_id), user_id)
    record = _record(cohort, member, attempt_id)
    return render_template(
        "cohorts/evidence.html", member=member, record=record, facts=readable(service(Submissions).evidence(attempt_id))
    )
