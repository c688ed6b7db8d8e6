"""What the pages of one cohort share: their rules of access, and how they find what their address names."""

from collections.abc import Mapping
from typing import Any

from flask import Blueprint, abort, current_app, g, request

from labapp.accounts.access import Rule, allow, me
from labapp.accounts.models import User
from labapp.cohorts.assignments import Assignments
from labapp.cohorts.audit import AuditContext
from labapp.cohorts.cohorts import Cohorts
from labapp.cohorts.disputes import Disputes
from labapp.cohorts.members import Members
from labapp.cohorts.models import Assignment, Cohort, Member
from labapp.web.services import service

PAGE = 50


def instructors(user: User, values: Mapping[str, Any]) -> bool:
    return service(Cohorts).teaches(user, values["cohort_id"])


def that_learner(user: User, values: Mapping[str, Any]) -> bool:
    return user.id == values["user_id"] and service(Members).get(values["cohort_id"], user.id) is not None


def instructors_and_that_learner(user: User, values: Mapping[str, Any]) -> bool:
    return instructors(user, values) or that_learner(user, values)


def section(name: str, path: str = "", rule: Rule = instructors, *, during_exam: bool) -> Blueprint:
    blueprint = Blueprint(name, __name__, url_prefix=f"/cohorts/<id:cohort_id>{path}")

    @blueprint.context_processor
    def frame() -> dict[str, Any]:
        if "cohort" not in g:  # the request was refused
            return {}
        teaching = service(Cohorts).teaches(me(), g.cohort.id)
        return {"cohort": g.cohort, "teaching": teaching, "waiting": teaching and service(Disputes).waiting(g.cohort)}

    return allow(rule, during_exam=during_exam)(blueprint)


def fill_in_address(endpoint: str, values: dict[str, Any]) -> None:
    """A link stays with the cohort and the learner of its page, unless it names others."""
    for name in ("cohort_id", "user_id"):
        if name in (request.view_args or ()) and current_app.url_map.is_endpoint_expecting(endpoint, name):
            values.setdefault(name, (request.view_args or {})[name])


def the_cohort(cohort_id: int) -> Cohort:
    cohort = g.cohort = service(Cohorts).get(cohort_id) or abort(404)
    return cohort


def audit_context(cohort_id: int) -> AuditContext:
    return AuditContext(the_cohort(cohort_id), me())


def the_member(cohort: Cohort, user_id: int) -> Member:
    return service(Members).get(cohort.id, user_id) or abort(404)


def the_assignment(cohort: Cohort, assignment_id: int) -> Assignment:
    return service(Assignments).get(cohort, assignment_id) or abort(404)


def page_number() -> int:
    return min(max(request.args.get("page", 1, type=int), 1), 1_000_000)
