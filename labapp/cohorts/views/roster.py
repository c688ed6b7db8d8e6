"""A cohort's learners: importing them, and letting them in."""

import io
import json
from dataclasses import astuple

from flask import abort, render_template, request, send_file, url_for
from flask.typing import ResponseReturnValue

from graders.messages import Problem, say
from labapp.accounts.links import Links
from labapp.cohorts.cohorts import Cohorts
from labapp.cohorts.export import csv_of
from labapp.cohorts.members import Members
from labapp.cohorts.roster import encodings, reader, table
from labapp.web.forms import absolute, done, typed
from labapp.web.services import service

from .common import section, the_cohort, the_desk, the_member

blueprint = section("roster", "/roster")


def _page(cohort_id: int, **context: object) -> str:
    members = service(Members).of(cohort := the_cohort(cohort_id), pending_too=True)
    join = absolute(url_for("cohorts.join", code=cohort.join_code))
    return render_template("cohorts/roster.html", members=members, encodings=encodings.CHOICES, join=join, **context)


@blueprint.get("")
def index(cohort_id: int) -> ResponseReturnValue:
    return _page(cohort_id)


@blueprint.post("/preview")
def preview(cohort_id: int) -> ResponseReturnValue:
    desk, file = the_desk(cohort_id), request.files.get("file")
    try:
        if file:
            roster = reader.read(file.read(table.MAX_BYTES + 1), typed("encoding") or None)
        elif typed("pasted").strip():
            roster = reader.read(typed("pasted").encode())
        else:
            raise Problem(say("Choose a file, or paste a list."))
    except Problem as problem:
        causes = problem.causes if isinstance(problem, reader.BadRoster) else []
        return _page(cohort_id, problem=problem.message, causes=causes), 422
    return render_template(
        "cohorts/preview.html",
        changes=service(Members).preview(desk, roster.learners),
        notes=roster.notes,
        learners=json.dumps(list(map(astuple, roster.learners)), ensure_ascii=False),
    )


@blueprint.post("")
def commit(cohort_id: int) -> ResponseReturnValue:
    """The preview's own rows come back, so what is imported is what was shown."""
    try:
        rows = [reader.checked(reader.Learner(*row)) for row in json.loads(typed("learners"))[: reader.MAX_LEARNERS]]
    except (ValueError, TypeError, KeyError, RecursionError):
        abort(400)
    counts = service(Members).enrol(the_desk(cohort_id), list({row.email: row for row in rows}.values()))
    figures = {"added": counts["added"] + counts["asked"], "updated": counts["updated"], "same": counts["unchanged"]}
    return done(say("Added: {added}. Updated: {updated}. Unchanged: {same}.", **figures), ".index")


@blueprint.post("/code/<any(new, off):action>")
def code(cohort_id: int, action: str) -> ResponseReturnValue:
    service(Cohorts).set_code(the_desk(cohort_id), action == "new")
    return done(say("Saved."), ".index")


@blueprint.post("/invitations.csv")
def invitations(cohort_id: int) -> ResponseReturnValue:
    desk = the_desk(cohort_id)
    new = [member for member in service(Members).of(desk.cohort) if not (member.user.claimed or member.user.is_staff)]
    links = service(Links).invitations(service(Members).hand_over(desk, new))
    rows = [(member.user.email, member.full_name, absolute(link)) for member, link in zip(new, links, strict=True)]
    file = io.BytesIO(csv_of([("email", "name", "link"), *rows]))
    return send_file(file, as_attachment=True, download_name=f"{desk.cohort.name} invitations.csv")


@blueprint.post("/<id:user_id>/link")
def link(cohort_id: int, user_id: int) -> ResponseReturnValue:
    desk = the_desk(cohort_id)
    [user] = service(Members).hand_over(desk, [the_member(desk.cohort, user_id)])
    address = absolute(service(Links).to_set_password(user))
    return render_template("accounts/link.html", user=user, link=address, back=url_for(".index"))


@blueprint.post("/<id:user_id>/remove")
def remove(cohort_id: int, user_id: int) -> ResponseReturnValue:
    service(Members).remove(the_desk(cohort_id), user_id)
    return done(say("The learner is out of the cohort. Their account and their work stay."), ".index")
