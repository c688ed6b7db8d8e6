"""A user's cohorts, and the ways into one."""

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue

from graders.messages import say
from labapp.accounts.access import allow, anyone, me, signed_in, staff, users
from labapp.accounts.views import let_in
from labapp.cohorts import clock
from labapp.cohorts.assignments import Assignments, is_open
from labapp.cohorts.cohorts import Cohorts
from labapp.cohorts.gradebook import Gradebook
from labapp.cohorts.members import Members
from labapp.db import now
from labapp.web.forms import done, form_page, typed
from labapp.web.services import service

blueprint = allow(users)(Blueprint("cohorts", __name__))


@blueprint.get("/cohorts")
def index() -> ResponseReturnValue:
    joined, books = service(Cohorts).joined_by(me()), []
    for cohort, member in joined:
        if member.accepted:
            assignments = [each for each in service(Assignments).of(cohort) if is_open(each, now())]
            books.append((cohort, assignments, service(Gradebook).row(cohort, assignments, member)))
    asked = [(cohort, service(Cohorts).instructors(cohort)) for cohort, member in joined if not member.accepted]
    return render_template("cohorts/index.html", taught=service(Cohorts).taught_by(me()), books=books, asked=asked)


@blueprint.route("/cohorts/new", methods=["GET", "POST"])
@allow(staff)
def new() -> ResponseReturnValue:
    def act() -> ResponseReturnValue:
        cohort = service(Cohorts).create(typed("name"), typed("time_zone"), me())
        return done(say("The cohort is made. Now add its learners."), "roster.index", cohort_id=cohort.id)

    return form_page("cohorts/new.html", act, zones=clock.zones())


@blueprint.route("/join", methods=["GET", "POST"])
@allow(anyone)
def join() -> ResponseReturnValue:
    def act() -> ResponseReturnValue:
        cohort = service(Cohorts).with_code(typed("code"))
        if user := signed_in():
            service(Members).join(cohort, user)
        else:
            let_in(service(Members).sign_up(cohort, typed("email"), typed("name"), typed("password")))
        return done(say("You are in {name}.", name=cohort.name), ".index")

    return form_page("cohorts/join.html", act, code=request.args.get("code", ""))


@blueprint.post("/invitations/<id:number>/<any(accept, decline):answer>")
def answer_invitation(number: int, answer: str) -> ResponseReturnValue:
    service(Members).answer_invitation(number, me(), answer == "accept")
    return done(say("Saved."), ".index")
