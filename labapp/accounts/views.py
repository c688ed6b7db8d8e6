"""Signing in and out, and a user's own account."""

import flask_login
from flask import Blueprint, redirect, render_template, request, session, url_for
from flask.typing import ResponseReturnValue

from graders.messages import say
from labapp.web.forms import done, form_page
from labapp.web.i18n import language
from labapp.web.pages import on_this_site
from labapp.web.services import service

from .access import allow, anyone, me, sign_in_page, signed_in, staff, users
from .forms import PasswordForm, ProfileForm, SignInForm, TokenForm
from .links import Links
from .models import User
from .passwords import Passwords
from .service import Accounts
from .tokens import Tokens

ARRIVAL = "arrival"
"""In the session: who another system says this is, while they sign in to the account that it should be linked to."""

blueprint = allow(users, during_exam=True)(Blueprint("accounts", __name__))


def let_in(user: User) -> None:
    """The CSRF token stays, so that forms in other tabs, and a second click on this one, still work."""
    service(Accounts).note_language(user, language())
    for name in set(session) - {"csrf_token", ARRIVAL}:
        del session[name]
    session.permanent = True
    flask_login.login_user(user)


def spent_link() -> ResponseReturnValue:
    return sign_in_page("/", problem=say("That link has been used already, or is too old.")), 403


@blueprint.route("/sign-in", methods=["GET", "POST"])
@allow(anyone, during_exam=True)
def sign_in() -> ResponseReturnValue:
    def act() -> ResponseReturnValue:
        let_in(service(Passwords).verify(form.email.data, form.password.data))
        return redirect(onward, 303)

    form, onward = SignInForm(), on_this_site(request.values.get("onward", ""))
    return form.submit(act) or form_page("accounts/sign_in.html", form=form, onward=onward)


@blueprint.get("/sign-in/<token>")
@allow(anyone, during_exam=True)
def follow_link(token: str) -> ResponseReturnValue:
    if request.method == "HEAD":  # a link checker must not use the link up
        return ""
    if user := service(Links).redeem(token):
        let_in(user)
    elif not signed_in():
        return spent_link()
    return redirect(url_for("courses.catalog"))


@blueprint.post("/sign-out")
def sign_out() -> ResponseReturnValue:
    service(Accounts).sign_out(me())
    session.clear()
    return redirect(url_for("courses.catalog"))


@blueprint.route("/account", methods=["GET", "POST"])
def account() -> ResponseReturnValue:
    def save() -> ResponseReturnValue:
        # Rosters know a learner by their address, so only an admin changes one.
        note = service(Accounts).edit(me(), profile.name.data, profile.email.data if me().is_admin else "")
        return done(say("Saved.").then(note), ".account")

    def change() -> ResponseReturnValue:
        let_in(service(Passwords).change(me(), password.current.data, password.password.data))
        return done(say("Your password is set."), ".account")

    profile, password = ProfileForm(me()), PasswordForm()
    return (
        password.submit(change)
        or profile.submit(save)
        or form_page("accounts/account.html", profile=profile, password=password)
    )


@blueprint.route("/account/tokens", methods=["GET", "POST"])
@allow(staff, during_exam=True)
def tokens() -> ResponseReturnValue:
    def act() -> ResponseReturnValue:
        fresh = service(Tokens).issue(me(), form.purpose.data)
        return render_template("accounts/tokens.html", tokens=service(Tokens).of(me()), fresh=fresh)

    form = TokenForm()
    return form.submit(act) or form_page("accounts/tokens.html", form=form, tokens=service(Tokens).of(me()), fresh=None)


@blueprint.post("/account/tokens/<id:token_id>/revoke")
@allow(staff, during_exam=True)
def revoke(token_id: int) -> ResponseReturnValue:
    service(Tokens).revoke(me(), token_id)
    return done(say("The token no longer works."), ".tokens")
