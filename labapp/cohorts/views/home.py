"""A user's cohorts, and the ways into one."""

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from graders.messages import say
from labapp.accounts.access import allow, anyone, me, sign_in_page, signed_in, staff, users
from labapp.accounts.models import User
from labapp.accounts.passwords import Passwords
from labapp.accounts.views import let_in
from labapp.cohorts import clock
from labapp.cohorts.assignments import Assignments
from labapp.cohorts.cohorts import Cohorts
from labapp.cohorts.forms import CohortForm, JoinByMailForm, JoinForm, SignUpForm
from labapp.cohorts.gradebook import Gradebook
from labapp.cohorts.mailing import CohortMail
from labapp.cohorts.members import Members
from labapp.cohorts.notices import Notices
from labapp.db import now
from labapp.mail.outbox import Outbox
from labapp.web.forms import done, form_page, row_id
from labapp.web.i18n import language
from labapp.web.services import service

blueprint = allow(users, during_exam=True)(Blueprint("cohorts", __name__))


@blueprint.get("/cohorts")
def index() -> ResponseReturnValue:
    joined, books = service(Cohorts).joined_by(me()), []
    for cohort, member in joined:
        if member.accepted:
            assignments = [each for each in service(Assignments).of(cohort) if each.is_open(now())]
            books.append((cohort, assignments, service(Gradebook).row(cohort, assignments, member)))
    asked = [(cohort, service(Cohorts).instructors(cohort)) for cohort, member in joined if not member.accepted]
    return render_template("cohorts/index.html", taught=service(Cohorts).taught_by(me()), books=books, asked=asked)


@blueprint.get("/notices")
@allow(users, during_exam=False)
def notices() -> ResponseReturnValue:
    return render_template("cohorts/notices.html", notices=service(Notices).read(me()))


def _taught(user: User) -> list[int]:
    return [cohort.id for cohort in service(Cohorts).taught_by(user)]


@blueprint.app_template_global()
def count_unsent_mail() -> int:
    user = signed_in()
    return len(service(Outbox).failures(user, _taught(user))) if user and service(Outbox).on else 0


@blueprint.route("/mail", methods=["GET", "POST"])
def unsent_mail() -> ResponseReturnValue:
    outbox, cohorts = service(Outbox), _taught(me())
    if request.method == "GET":
        return render_template("mail/failures.html", mails=outbox.failures(me(), cohorts))
    if "dismiss" in request.form:
        outbox.dismiss(me(), cohorts, row_id(request.form["dismiss"]))
    else:
        outbox.try_now(me(), cohorts)
    return redirect(url_for(".unsent_mail"), 303)


@blueprint.route("/cohorts/new", methods=["GET", "POST"])
@allow(staff, during_exam=True)
def new() -> ResponseReturnValue:
    def act() -> ResponseReturnValue:
        cohort = service(Cohorts).create(form.name.data, form.time_zone.data, me())
        return done(say("The cohort is made. Now add its learners."), "roster.index", cohort_id=cohort.id)

    form = CohortForm()
    return form.submit(act) or form_page("cohorts/new.html", form=form, zones=clock.zones())


@blueprint.route("/join", methods=["GET", "POST"])
@allow(anyone, during_exam=True)
def join() -> ResponseReturnValue:
    def act() -> ResponseReturnValue:
        cohort = service(Cohorts).with_code(form.code.data)
        if isinstance(form, JoinByMailForm):
            service(CohortMail).ask_to_join(cohort, form.email.data, language())
            return done(say("A message is on its way to {email}.", email=form.email.data), "accounts.sign_in")
        if isinstance(form, SignUpForm):
            let_in(service(Members).sign_up(cohort, form.email.data, form.name.data, form.password.data))
        elif user:
            service(Members).join(cohort, user)
        return done(say("You are in {name}.", name=cohort.name), ".index")

    user = signed_in()
    if not (user or service(Passwords).are_on()):
        return sign_in_page(url_for(".join", code=request.args.get("code")))
    form = (JoinForm if user else JoinByMailForm if service(Outbox).on else SignUpForm)(
        code=request.args.get("code", "")
    )
    return form.submit(act) or form_page("cohorts/join.html", form=form)


@blueprint.post("/invitations/<id:number>/<any(accept, decline):answer>")
def answer_invitation(number: int, answer: str) -> ResponseReturnValue:
    service(Members).answer_invitation(number, me(), answer == "accept")
    return done(say("Saved."), ".index")
