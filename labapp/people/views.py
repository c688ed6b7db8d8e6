from collections.abc import Mapping
from typing import Any

from flask import Blueprint, abort, render_template, request, send_file, url_for
from flask.typing import ResponseReturnValue

from graders.messages import Problem, say
from labapp import fields
from labapp.accounts.access import admins, allow, me
from labapp.accounts.links import Links
from labapp.accounts.models import Role, User
from labapp.accounts.service import Accounts
from labapp.cohorts.cohorts import Cohorts
from labapp.web.forms import absolute, done, form_page, typed
from labapp.web.services import service

from .privacy import Privacy

SHOWN = 200

blueprint = allow(admins)(Blueprint("people", __name__, url_prefix="/people"))


def oneself_or_admins(user: User, values: Mapping[str, Any]) -> bool:
    return user.is_admin or user.id == values["user_id"]


def _user(user_id: int) -> User:
    return service(Accounts).get(user_id) or abort(404)


def _role() -> Role:
    return next((role for role in Role if role == typed("role")), None) or abort(400)


def _link_page(user: User) -> ResponseReturnValue:
    link = absolute(service(Links).to_set_password(user))
    return render_template("accounts/link.html", user=user, link=link, back=url_for(".index"))


@blueprint.route("", methods=["GET", "POST"])
def index() -> ResponseReturnValue:
    def act() -> ResponseReturnValue:
        return _link_page(service(Accounts).create(typed("email"), typed("name"), _role()))

    found = service(Accounts).search(fields.tidy(request.args.get("q", "")), SHOWN + 1)
    return form_page("people/index.html", act, users=found[:SHOWN], more=len(found) > SHOWN)


@blueprint.route("/<id:user_id>", methods=["GET", "POST"])
def person(user_id: int) -> ResponseReturnValue:
    def act() -> ResponseReturnValue:
        service(Accounts).edit(user, typed("name"), typed("email"), _role())
        return done(say("Saved."), "accounts.account" if user.id == me().id else ".index")

    user = _user(user_id)
    return form_page("people/person.html", act, user=user)


@blueprint.post("/<id:user_id>/link")
def link(user_id: int) -> ResponseReturnValue:
    return _link_page(_user(user_id))


@blueprint.get("/<id:user_id>/data.zip")
@allow(oneself_or_admins)
def export(user_id: int) -> ResponseReturnValue:
    return send_file(service(Privacy).export(_user(user_id)), as_attachment=True, download_name="data.zip")


@blueprint.route("/<id:user_id>/delete", methods=["GET", "POST"])
@allow(oneself_or_admins)
def delete(user_id: int) -> ResponseReturnValue:
    def act() -> ResponseReturnValue:
        if not me().is_admin and any(member.accepted for _, member in service(Cohorts).joined_by(user)):
            raise Problem(say("Your work is part of a cohort's grades. Ask an admin to delete your account."))
        if fields.tidy(typed("confirm")).lower() != (user.email or user.label).lower():
            raise Problem(say("Type {text} to confirm.", text=user.email or user.label))
        service(Privacy).delete(user)
        return done(
            say("The account and its data are deleted."), "accounts.sign_in" if user.id == me().id else ".index"
        )

    user = _user(user_id)
    return form_page("people/delete.html", act, user=user)
