"""The page behind a link that sets a password, whether an admin or a cohort made the link."""

from flask import Blueprint
from flask.typing import ResponseReturnValue

from graders.messages import say
from labapp.accounts.access import allow, anyone, sign_in_page
from labapp.accounts.forms import WelcomeForm
from labapp.accounts.links import Links
from labapp.accounts.models import User
from labapp.accounts.passwords import Passwords
from labapp.accounts.views import let_in, spent_link
from labapp.cohorts.forms import ExistingAccountForm, JoinedForm
from labapp.cohorts.invitations import Invitations, Invited
from labapp.cohorts.mailing import CohortMail
from labapp.mail.outbox import Outbox
from labapp.web.forms import done, form_page
from labapp.web.services import service

blueprint = allow(anyone, during_exam=True)(Blueprint("welcome", __name__))


@blueprint.route("/welcome/<token>", methods=["GET", "POST"])
def page(token: str) -> ResponseReturnValue:
    if not service(Passwords).are_on():
        return sign_in_page(
            "/", problem=say("Passwords are turned off on this site. Sign in through your school.")
        ), 403
    if invited := service(Invitations).invited(token):
        return _from_cohort(token, invited)
    return _from_admin(token, user) if (user := service(Links).invitee(token)) else spent_link()


@blueprint.route("/join/<token>", methods=["GET", "POST"])
def joining(token: str) -> ResponseReturnValue:
    def act() -> ResponseReturnValue:
        if (joined := service(CohortMail).join(token, form.name.data, form.password.data)) is None:
            return spent_link()
        let_in(joined[1])
        return done(say("You are in {name}.", name=joined[0].name), "cohorts.index")

    if (address := service(CohortMail).joining(token)) is None:
        return spent_link()
    form = JoinedForm(email=address)
    return form.submit(act) or form_page("accounts/welcome.html", form=form, address=address, existing=None)


def _password_set(user: User | None) -> ResponseReturnValue:
    if user is None:
        return spent_link()
    let_in(user)
    return done(say("Your password is set."), "cohorts.index")


def _from_admin(token: str, user: User) -> ResponseReturnValue:
    def act() -> ResponseReturnValue:
        return _password_set(service(Links).accept(token, form.name.data, form.email.data, form.password.data))

    form = WelcomeForm(user)
    return form.submit(act) or form_page("accounts/welcome.html", form=form, address=user.email, existing=None)


def _from_cohort(token: str, invited: Invited) -> ResponseReturnValue:
    def set_password() -> ResponseReturnValue:
        other = "" if service(Outbox).on else form.email.data  # trying others would show which have accounts
        return _password_set(invitations.accept(token, form.name.data, other, form.password.data))

    def add_cohort() -> ResponseReturnValue:
        account = service(Passwords).verify(member.email, existing.password.data)
        if not invitations.add_to(token, account):
            return spent_link()
        let_in(account)
        return done(say("You are in {name}.", name=invited.cohort.name), "cohorts.index")

    invitations, member, existing = service(Invitations), invited.member, ExistingAccountForm()
    address = None if invited.address_taken else member.user.email or member.email
    form = WelcomeForm(email=address, name=member.user.name if member.user.claimed else member.name)
    return (
        existing.submit(add_cohort)
        or form.submit(set_password)
        or form_page(
            "accounts/welcome.html",
            form=form,
            address=address,
            existing=existing if invited.address_taken else None,
            invited=invited,
        )
    )
