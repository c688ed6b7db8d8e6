from collections.abc import Mapping
from typing import Any

from flask import Blueprint, abort, render_template, request, send_file, url_for
from flask.typing import ResponseReturnValue

from graders.messages import Message, Problem, say
from labapp import confirmation, fields
from labapp.accounts.access import admins, allow, me
from labapp.accounts.forms import TypedConfirmationForm
from labapp.accounts.links import Links
from labapp.accounts.models import Role, User
from labapp.accounts.passwords import Passwords
from labapp.accounts.service import Accounts
from labapp.cohorts.cohorts import Cohorts
from labapp.mail.outbox import Outbox
from labapp.mail.views import with_mail
from labapp.web.forms import Choice, EditForm, Email, Line, absolute, confirmed, done, form_page
from labapp.web.i18n import language
from labapp.web.services import service

from .privacy import Privacy
from .search import People

SHOWN = 200

blueprint = allow(admins, during_exam=True)(Blueprint("people", __name__, url_prefix="/people"))


class PersonForm(EditForm):
    email = Email(required=False)
    name = Line(say("The name"), required=False)
    role = Choice(tuple(Role))


class InvitationForm(PersonForm):
    email = Email()


def oneself_or_admins(user: User, values: Mapping[str, Any]) -> bool:
    return user.is_admin or user.id == values["user_id"]


def _user(user_id: int) -> User:
    return service(Accounts).get(user_id) or abort(404)


def _link_page(user: User) -> ResponseReturnValue:
    link = absolute(service(Links).to_set_password(user))
    return render_template("accounts/link.html", user=user, who=user.email, link=link, back=url_for(".index"))


def _left_untaught(user: User) -> Message | None:
    if not (names := ", ".join(cohort.name for cohort in service(Cohorts).taught_only_by(user))):
        return None
    return say("These cohorts will have no instructor, and only an admin will see them: {names}.", names=names)


@blueprint.route("", methods=["GET", "POST"])
def index() -> ResponseReturnValue:
    def act() -> ResponseReturnValue:
        user = service(Accounts).create(form.email.data, form.name.data, form.role.data)
        if service(Outbox).on:
            return mail(user.id)
        return _link_page(user) if service(Passwords).are_on() else done(say("Saved."), ".index")

    def page() -> ResponseReturnValue:
        found = service(People).search(request.args.get("q", ""))
        return form_page("people/index.html", form=form, people=found[:SHOWN], more=len(found) > SHOWN)

    form = InvitationForm(role=Role.INSTRUCTOR)
    return form.submit(act) or page()


@blueprint.route("/<id:user_id>", methods=["GET", "POST"])
def person(user_id: int) -> ResponseReturnValue:
    def act() -> ResponseReturnValue:
        if form.role.data == Role.LEARNER and (warning := _left_untaught(user)):
            confirmation.require(warning, confirmed())
        note = service(Accounts).edit(user, form.name.data, form.email.data, form.role.data)
        return done(say("Saved.").then(note), "accounts.account" if user.id == me().id else ".index")

    form = PersonForm(user := _user(user_id))
    return form.submit(act) or form_page("people/person.html", form=form, user=user)


@blueprint.post("/<id:user_id>/link")
def link(user_id: int) -> ResponseReturnValue:
    return _link_page(_user(user_id))


@blueprint.post("/<id:user_id>/mail")
def mail(user_id: int) -> ResponseReturnValue:
    with_mail().invite(user := _user(user_id), me(), language())
    return done(say("A message is on its way to {email}.", email=user.email), ".index")


@blueprint.get("/<id:user_id>/data.zip")
@allow(oneself_or_admins, during_exam=False)
def export(user_id: int) -> ResponseReturnValue:
    return send_file(service(Privacy).export(_user(user_id)), as_attachment=True, download_name="data.zip")


@blueprint.route("/<id:user_id>/delete", methods=["GET", "POST"])
@allow(oneself_or_admins, during_exam=False)
def delete(user_id: int) -> ResponseReturnValue:
    def act() -> ResponseReturnValue:
        if not me().is_admin and any(member.accepted for _, member in service(Cohorts).joined_by(user)):
            raise Problem(say("Your work is part of a cohort's grades. Ask an admin to delete your account."))
        if fields.tidy(form.confirm.data).lower() != (user.email or user.label).lower():
            raise fields.Invalid("confirm", say("Type {text} to confirm.", text=user.email or user.label))
        service(Privacy).delete(user)
        return done(
            say("The account and its data are deleted."), "accounts.sign_in" if user.id == me().id else ".index"
        )

    user, form = _user(user_id), TypedConfirmationForm()
    return form.submit(act) or form_page("people/delete.html", form=form, user=user, warning=_left_untaught(user))
