"""Signing in and out, and a user's own account."""

import flask_login
from flask import Blueprint, redirect, render_template, request, session, url_for
from flask.typing import ResponseReturnValue

from graders.messages import say
from labapp.web.forms import done, form_page, on_this_site, typed
from labapp.web.services import service

from .access import allow, anyone, me, signed_in, staff, users
from .links import Links
from .models import User
from .passwords import Passwords
from .service import Accounts
from .tokens import Tokens

blueprint = allow(users)(Blueprint("accounts", __name__))


def let_in(user: User) -> None:
    session.clear()
    session.permanent = True
    flask_login.login_user(user)


def _spent() -> ResponseReturnValue:
    problem = say("That link has been used already, or is too old.")
    return render_template("accounts/sign_in.html", problem=problem, onward="/"), 403


@blueprint.route("/sign-in", methods=["GET", "POST"])
@allow(anyone)
def sign_in() -> ResponseReturnValue:
    onward = on_this_site(request.values.get("onward", ""))

    def act() -> ResponseReturnValue:
        let_in(service(Passwords).verify(typed("email"), typed("password")))
        return redirect(onward, 303)

    return form_page("accounts/sign_in.html", act, onward=onward)


@blueprint.get("/sign-in/<token>")
@allow(anyone)
def follow_link(token: str) -> ResponseReturnValue:
    if request.method == "HEAD":  # a link checker must not use the link up
        return ""
    if user := service(Links).redeem(token):
        let_in(user)
    elif not signed_in():
        return _spent()
    return redirect(url_for("courses.catalog"))


@blueprint.route("/welcome/<token>", methods=["GET", "POST"])
@allow(anyone)
def welcome(token: str) -> ResponseReturnValue:
    def act() -> ResponseReturnValue:
        if (user := service(Links).accept(token, typed("name"), typed("email"), typed("password"))) is None:
            return _spent()
        let_in(user)
        return done(say("Your password is set."), "cohorts.index")

    invitee = service(Links).invitee(token)
    return form_page("accounts/welcome.html", act, user=invitee) if invitee else _spent()


@blueprint.post("/sign-out")
def sign_out() -> ResponseReturnValue:
    service(Accounts).sign_out(me())
    session.clear()
    return redirect(url_for("courses.catalog"))


@blueprint.route("/account", methods=["GET", "POST"])
def account() -> ResponseReturnValue:
    def act() -> ResponseReturnValue:
        if "password" in request.form:
            let_in(service(Passwords).change(me(), typed("current-password"), typed("password")))
            return done(say("Your password is set."), ".account")
        # Rosters know a learner by their address, so only an admin changes one.
        service(Accounts).edit(me(), typed("name"), typed("email") if me().is_admin else "")
        return done(say("Saved."), ".account")

    return form_page("accounts/account.html", act)


@blueprint.route("/account/tokens", methods=["GET", "POST"])
@allow(staff)
def tokens() -> ResponseReturnValue:
    def act() -> ResponseReturnValue:
        fresh = service(Tokens).issue(me(), typed("purpose"))
        return render_template("accounts/tokens.html", tokens=service(Tokens).of(me()), fresh=fresh)

    return form_page("accounts/tokens.html", act, tokens=service(Tokens).of(me()), fresh=None)


@blueprint.post("/account/tokens/<id:token_id>/revoke")
@allow(staff)
def revoke(token_id: int) -> ResponseReturnValue:
    service(Tokens).revoke(me(), token_id)
    return done(say("The token no longer works."), ".tokens")
