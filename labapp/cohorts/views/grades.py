"""The gradebook, its exports, and the list of disputes."""

import io
from functools import cache

from flask import current_app, render_template, request, send_file
from flask.typing import ResponseReturnValue

from labapp import collation, fields
from labapp.accounts.access import allow
from labapp.cohorts.assignments import Assignments
from labapp.cohorts.disputes import Disputes
from labapp.cohorts.gradebook import Gradebook
from labapp.cohorts.lms_export import ALL_WRITERS
from labapp.cohorts.members import Members
from labapp.cohorts.models import Cohort, Member
from labapp.db import now
from labapp.web.services import service

from .common import PAGE, instructors, page_number, section, the_cohort

MOST_CELLS, FEWEST_ROWS = 2000, 10  # the time a browser takes to show the table grows with its cells

blueprint = section("grades", during_exam=True)


def _filters() -> dict[str, str]:
    return {name: value for name in ("q", "group") if (value := fields.tidy(request.args.get(name, "")))}


def _filtered(members: list[Member]) -> list[Member]:
    sought, group = _filters().get("q"), _filters().get("group")
    return [
        member
        for member in members
        if not sought or collation.matches(sought, member.label, member.email, member.student_id)
        if not group or group in (member.group_name, *member.groups)
    ]


@blueprint.get("")
def gradebook(cohort_id: int) -> ResponseReturnValue:
    cohort = the_cohort(cohort_id)
    assignments, everyone = service(Assignments).of(cohort), service(Members).of(cohort)
    members = _filtered(everyone)
    size = min(PAGE, max(FEWEST_ROWS, MOST_CELLS // (len(assignments) or 1)))
    start = (page_number() - 1) * size
    return render_template(
        "cohorts/gradebook.html",
        assignments=assignments,
        closed={each.id for each in assignments if not each.is_open(now())},
        rows=service(Gradebook).rows(cohort, assignments, members[start : start + size]),
        shown=cache(current_app.jinja_env.filters["figure"]),  # a page has thousands of cells, and few values
        groups=sorted({name for member in everyone for name in member.groups}, key=collation.key),
        span=(start + 1, min(start + size, len(members)), len(members)),
        page=page_number(),
        enrolled=len(everyone),
        filters=_filters(),
    )


@blueprint.get("/gradebook-<any(canvas, moodle, blackboard, brightspace):kind>.csv")
def export_for_lms(cohort_id: int, kind: str) -> ResponseReturnValue:
    members = _filtered(service(Members).of(cohort := the_cohort(cohort_id)))
    name = f"{cohort.name} - {kind}.csv"
    return send_file(io.BytesIO(written(cohort, kind, members)), as_attachment=True, download_name=name)


def written(cohort: Cohort, kind: str, members: list[Member]) -> bytes:
    assignments = service(Assignments).of(cohort)
    return ALL_WRITERS[kind](cohort, assignments, service(Gradebook).rows(cohort, assignments, members))


@blueprint.get("/gradebook.<any(csv, xlsx, json):kind>")
def export(cohort_id: int, kind: str) -> ResponseReturnValue:
    """Of the learners that the page shows, on all its pages."""
    members = _filtered(service(Members).of(cohort := the_cohort(cohort_id)))
    name = " - ".join([cohort.name, *(value[:40] for value in _filters().values())])
    return send_file(io.BytesIO(written(cohort, kind, members)), as_attachment=True, download_name=f"{name}.{kind}")


@blueprint.get("/disputes")
@allow(instructors, during_exam=False)
def disputes(cohort_id: int) -> ResponseReturnValue:
    return render_template("cohorts/disputes.html", disputes=service(Disputes).of(the_cohort(cohort_id)))
