"""A cohort's learners: importing them, and letting them in."""

import base64
import hashlib
import io
import json
from dataclasses import astuple, replace

from flask import abort, flash, g, render_template, request, send_file, url_for
from flask.typing import ResponseReturnValue
from werkzeug.datastructures import FileStorage

from graders.messages import Problem, say
from labapp.cohorts.audit import AuditContext
from labapp.cohorts.cohorts import Cohorts
from labapp.cohorts.export import csv_of
from labapp.cohorts.forms import MemberForm, PreviewForm, RosterForm
from labapp.cohorts.invitations import Invitations
from labapp.cohorts.mailing import CohortMail
from labapp.cohorts.members import Members
from labapp.cohorts.roster import reader, rows, table
from labapp.cohorts.roster.headings import CHOOSABLE
from labapp.fields import Invalid
from labapp.mail.outbox import Outbox
from labapp.web.forms import absolute, done, form_page
from labapp.web.i18n import language, translated
from labapp.web.services import service

from .common import audit_context, section, the_member

blueprint = section("roster", "/roster", during_exam=True)


def _preview(audit: AuditContext, form: PreviewForm, choices: reader.Choices | None = None) -> ResponseReturnValue:
    try:
        data, choices = base64.b64decode(form.roster.data), choices or form.choices
    except ValueError:
        abort(400)
    roster = reader.examine(data, form.encoding.data or None, choices)
    changes = {each.learner.email: each.kind for each in service(Members).preview(audit, roster.learners)}
    columns = {
        each: f"#{roster.layout.columns[each] + 1}" if each in roster.layout.columns else "" for each in CHOOSABLE
    }
    return render_template(
        "cohorts/preview.html",
        form=form,
        roster=roster,
        columns=columns,
        left_out=choices.left_out,
        changes=changes,
        cells_of=rows.shown,
        shown=_digest(replace(choices, columns=columns)),
        learners=json.dumps(list(map(astuple, roster.learners)), ensure_ascii=False),
    ), 422 if roster.causes or form.errors else 200


def _digest(choices: reader.Choices) -> str:
    return hashlib.sha256(json.dumps([choices.columns, choices.domain, sorted(choices.left_out)]).encode()).hexdigest()


@blueprint.get("")
@blueprint.post("/preview", endpoint="preview")
def index(cohort_id: int) -> ResponseReturnValue:
    def preview() -> ResponseReturnValue:
        field = "file" if isinstance(form.file.data, FileStorage) and form.file.data else "pasted"
        if field == "pasted" and not form.pasted.data.strip():
            raise Invalid("file", say("Choose a file, or paste a list."))
        data = form.file.data.read(table.MAX_BYTES + 1) if field == "file" else form.pasted.data.encode()
        packed, encoding = base64.b64encode(data).decode(), form.encoding.data if field == "file" else "utf-8"
        try:
            return _preview(audit, PreviewForm(roster=packed, encoding=encoding, domain=""))
        except Problem as problem:
            raise Invalid(field, problem.message) from problem

    audit, form = audit_context(cohort_id), RosterForm()
    if (again := PreviewForm()).sent:
        return again.submit(lambda: _preview(audit, again)) or _preview(audit, again, reader.Choices())
    return form.submit(preview) or form_page(
        "cohorts/roster.html",
        form=form,
        members=service(Members).of(audit.cohort, pending_too=True),
        encodings=table.ENCODINGS,
        join=absolute(url_for("cohorts.join", code=audit.cohort.join_code)),
    )


@blueprint.post("")
def commit(cohort_id: int) -> ResponseReturnValue:
    """The preview's own rows come back, so what is imported is what was shown."""
    if (form := PreviewForm()).sent and request.form.get("shown") != _digest(form.choices):
        flash(translated(say("Your choices have changed. Look at the list again, and then import it.")), "refusal")
        g.refused = True
        return index(cohort_id)
    try:
        sent = json.loads(request.form["learners"])
        learners = [rows.checked(rows.Learner(*row)) for row in sent[: reader.MAX_LEARNERS]]
    except (ValueError, TypeError, KeyError, RecursionError):
        abort(400)
    counts = service(Members).enrol(audit_context(cohort_id), list({each.email: each for each in learners}.values()))
    figures = {"added": counts["added"] + counts["asked"], "updated": counts["updated"], "same": counts["unchanged"]}
    return done(say("Added: {added}. Updated: {updated}. Unchanged: {same}.", **figures), ".index")


@blueprint.post("/code/<any(new, off):action>")
def code(cohort_id: int, action: str) -> ResponseReturnValue:
    service(Cohorts).set_code(audit_context(cohort_id), action == "new")
    return done(say("Saved."), ".index")


@blueprint.post("/invitations.csv")
def invitations(cohort_id: int) -> ResponseReturnValue:
    audit = audit_context(cohort_id)
    new = [member for member in service(Members).of(audit.cohort) if not (member.user.claimed or member.user.is_staff)]
    links = service(Invitations).issue(audit, new)
    rows = [(member.email, member.full_name, absolute(link)) for member, link in zip(new, links, strict=True)]
    file = io.BytesIO(csv_of([("email", "name", "link"), *rows]))
    return send_file(file, as_attachment=True, download_name=f"{audit.cohort.name} invitations.csv")


@blueprint.post("/mail")
@blueprint.post("/<id:user_id>/mail", endpoint="mail_one")
def mail(cohort_id: int, user_id: int | None = None) -> ResponseReturnValue:
    """To one learner, or to all who have not come in yet."""
    audit = audit_context(cohort_id) if service(Outbox).on else abort(404)
    if user_id is None:
        everyone = service(Members).of(audit.cohort, pending_too=True)
        members = [each for each in everyone if not (each.accepted and (each.user.claimed or each.user.is_staff))]
    else:
        members = [the_member(audit.cohort, user_id)]
    count = service(CohortMail).invite(audit, members, language())
    return done(
        say("Messages on their way: {count}. If any fails, you will see that at the top of the page.", count=count),
        ".index",
    )


@blueprint.post("/<id:user_id>/link")
def link(cohort_id: int, user_id: int) -> ResponseReturnValue:
    audit = audit_context(cohort_id)
    [path] = service(Invitations).issue(audit, [member := the_member(audit.cohort, user_id)])
    about = {"user": member.user, "who": member.email}
    return render_template("accounts/link.html", link=absolute(path), back=url_for(".index"), **about)


@blueprint.route("/<id:user_id>", methods=["GET", "POST"])
def edit(cohort_id: int, user_id: int) -> ResponseReturnValue:
    def act() -> ResponseReturnValue:
        service(Members).edit(
            audit, member, form.name.data, form.student_id.data, form.group_name.data, form.login.data
        )
        return done(say("Saved."), ".index")

    audit, member = audit_context(cohort_id), service(Members).get(cohort_id, user_id, pending_too=True) or abort(404)
    form = MemberForm(
        name=member.full_name, student_id=member.student_id, group_name=member.group_name, login=member.login
    )
    return form.submit(act) or form_page("cohorts/member.html", form=form, member=member)


@blueprint.post("/<id:user_id>/remove")
def remove(cohort_id: int, user_id: int) -> ResponseReturnValue:
    service(Members).remove(audit_context(cohort_id), user_id)
    return done(say("The learner is out of the cohort. Their account and their work stay."), ".index")
