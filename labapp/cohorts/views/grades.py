"""The gradebook, its exports, and the list of disputes."""

import io
from functools import cache

from flask import current_app, render_template, request, send_file
from flask.typing import ResponseReturnValue

from labapp import collation, fields
from labapp.cohorts.assignments import Assignments, is_open
from labapp.cohorts.disputes import Disputes
from labapp.cohorts.export import WRITERS
from labapp.cohorts.gradebook import Gradebook
from labapp.cohorts.members import Members
from labapp.cohorts.models import Cohort
from labapp.db import now
from labapp.web.services import service

from .common import PAGE, page_number, section, the_cohort

MOST_CELLS, FEWEST_ROWS = 2000, 10  # the time a browser takes to show the table grows with its cells

blueprint = section("grades")


@blueprint.get("")
def gradebook(cohort_id: int) -> ResponseReturnValue:
    cohort, sought, group = the_cohort(cohort_id), fields.tidy(request.args.get("q", "")), request.args.get("group")
    assignments, everyone = service(Assignments).of(cohort), service(Members).of(cohort)
    members = [
        member
        for member in everyone
        if sought.casefold() in f"{member.label}\n{member.user.email}\n{member.student_id}".casefold()
        if not group or group == member.group_name
    ]
    size = min(PAGE, max(FEWEST_ROWS, MOST_CELLS // (len(assignments) or 1)))
    start = (page_number() - 1) * size
    return render_template(
        "cohorts/gradebook.html",
        assignments=assignments,
        closed={each.id for each in assignments if not is_open(each, now())},
        rows=service(Gradebook).rows(cohort, assignments, members[start : start + size]),
        shown=cache(current_app.jinja_env.filters["figure"]),  # a page has thousands of cells, and few values
        groups=sorted({member.group_name for member in everyone} - {""}, key=collation.key),
        span=(start + 1, min(start + size, len(members)), len(members)),
        page=page_number(),
        enrolled=bool(everyone),
    )


def written(cohort: Cohort, kind: str) -> bytes:
    assignments = service(Assignments).of(cohort)
    return WRITERS[kind](cohort, assignments, service(Gradebook).rows(cohort, assignments, service(Members).of(cohort)))


@blueprint.get("/gradebook.<any(csv, xlsx, json):kind>")
def export(cohort_id: int, kind: str) -> ResponseReturnValue:
    cohort = the_cohort(cohort_id)
    return send_file(io.BytesIO(written(cohort, kind)), as_attachment=True, download_name=f"{cohort.name}.{kind}")


@blueprint.get("/disputes")
def disputes(cohort_id: int) -> ResponseReturnValue:
    return render_template("cohorts/disputes.html", disputes=service(Disputes).of(the_cohort(cohort_id)))
