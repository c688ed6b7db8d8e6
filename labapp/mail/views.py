"""The pages that have mail sent about an account. Without mail, there are none."""

from flask import Blueprint, abort
from flask.typing import ResponseReturnValue

from graders.messages import say
from labapp.accounts.access import allow, anyone, me, users
from labapp.web.forms import Email, Form, done, form_page
from labapp.web.i18n import language
from labapp.web.services import service

from .account_mail import AccountMail
from .outbox import Outbox

blueprint = allow(users, during_exam=True)(Blueprint("account_mail", __name__))


class ForgottenForm(Form):
    email = Email()


def with_mail() -> AccountMail:
    return service(AccountMail) if service(Outbox).on else abort(404)


@blueprint.route("/forgot-password", methods=["GET", "POST"])
@allow(anyone, during_exam=True)
def forgotten() -> ResponseReturnValue:
    def act() -> ResponseReturnValue:
        mail.forgotten(form.email.data, language())
        return done(say("If {email} has an account, a link is on its way.", email=form.email.data), "accounts.sign_in")

    mail, form = with_mail(), ForgottenForm()
    return form.submit(act) or form_page("mail/forgotten.html", form=form)


@blueprint.post("/confirm-address")
def ask_to_confirm() -> ResponseReturnValue:
    with_mail().ask_to_confirm(me(), language())
    return done(say("A message is on its way to {email}.", email=me().email), "accounts.account")


@blueprint.get("/confirm-address/<token>")
def confirm(token: str) -> ResponseReturnValue:
    with_mail().confirm(me(), token)
    return done(say("Your address is confirmed."), "accounts.account")
