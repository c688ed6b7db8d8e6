"""A user's cohorts, and the ways into one."""

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue

from graders.messages import say
from labapp.accounts.access import allow, anyone, me, signed_in, staff, users
from labapp.accounts.views import let_in
from labapp.cohorts import clock
from labapp.cohorts.assignments import Assignments
from labapp.cohorts.cohorts import Cohorts
from labapp.cohorts.forms import CohortForm, JoinForm, SignUpForm
from labapp.cohorts.gradebook import Gradebook
from labapp.cohorts.members import Members
from labapp.cohorts.notices import Notices
from labapp.db import now
from labapp.web.forms import done, form_page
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
        if isinstance(form, SignUpForm):
            let_in(service(Members).sign_up(cohort, form.email.data, form.name.data, form.password.data))
        elif user:
            service(Members).join(cohort, user)
        return done(say("You are in {name}.", name=cohort.name), ".index")

    user = signed_in()
    form = (JoinForm if user else SignUpForm)(code=request.args.get("code", ""))
    return form.submit(act) or form_page("cohorts/join.html", form=form)


@blueprint.post("/invitations/<id:number>/<any(accept, decline):answer>")
def answer_invitation(number: int, answer: str) -> ResponseReturnValue:
    service(Members).answer_invitation(number, me(), answer == "accept")
    return done(say("Saved."), ".index")
