from typing import Any

from flask import Blueprint, abort, render_template, request
from flask.typing import ResponseReturnValue

from graders.messages import Problem, say
from labapp import confirmation, fields
from labapp.accounts.access import admins, allow, me
from labapp.accounts.passwords import Passwords
from labapp.lti import platforms as lti
from labapp.lti.platforms import Platforms
from labapp.mail.views import with_mail
from labapp.school_settings import is_safe_address
from labapp.settings import Settings
from labapp.sign_on.identities import Identities
from labapp.sign_on.oidc import CALLBACK
from labapp.web.forms import EditForm, Line, Parsed, confirmed, done, form_page
from labapp.web.i18n import language
from labapp.web.services import service

blueprint = allow(admins, during_exam=True)(Blueprint("integrations", __name__, url_prefix="/integrations"))


class Words(Parsed):
    def __init__(self, **options: Any) -> None:
        super().__init__(lambda text: fields.tidy(text).replace(",", " ").split(), **options)

    def written(self, value: list[str]) -> str:
        return " ".join(value)


class PlatformForm(EditForm):
    name = Line(say("The name"))
    issuer = Line(say("The issuer"), limit=500)
    client_id = Line(say("The client ID"), limit=255)
    deployments = Words()
    authorization_url = Parsed(str.strip, required=True)
    token_url = Parsed(str.strip, required=True)
    keys_url = Parsed(str.strip, required=True)
    audience = Parsed(fields.tidy)
    sites = Words()


def _platforms() -> Platforms:
    return service(Platforms) if service(Platforms).public_url else abort(404)


@blueprint.get("")
def index(registration: str = "") -> ResponseReturnValue:
    return render_template(
        "integrations/index.html",
        settings=service(Settings),
        platforms=service(Platforms).all(),
        paths={"login": lti.LOGIN, "launch": lti.LAUNCH, "keys": lti.KEYS, "callback": CALLBACK},
        registration=registration,
        has_tls=is_safe_address(service(Settings).public_url),
    )


@blueprint.post("/registrations")
def registration() -> ResponseReturnValue:
    return index(_platforms().registration_address())


@blueprint.route("/platforms/new", methods=["GET", "POST"], endpoint="new_platform")
@blueprint.route("/platforms/<id:number>", methods=["GET", "POST"])
def platform(number: int | None = None) -> ResponseReturnValue:
    def act() -> ResponseReturnValue:
        platforms.save(number, form.data)
        return done(say("Saved."), ".index")

    platforms = _platforms()
    form = PlatformForm(found := None if number is None else platforms.get(number) or abort(404))
    return form.submit(act) or form_page("integrations/platform.html", form=form, platform=found)


@blueprint.post("/platforms/<id:number>/remove")
def remove_platform(number: int) -> ResponseReturnValue:
    _platforms().remove(_platforms().get(number) or abort(404), confirmed())
    return done(say("Saved."), ".index")


@blueprint.post("/passwords")
def passwords() -> ResponseReturnValue:
    if not (on := request.form.get("turn") == "on"):
        if not (service(Settings).sign_on or service(Platforms).all()):
            raise Problem(say("Set up sign-on or an LMS first, or no one could sign in."))
        warning = say(
            "Passwords and the links that set them stop working. Accounts that have no other way in: {count}. "
            "The command `labapp link` still signs an admin in.",
            count=service(Identities).count_unlinked(),
        )
        confirmation.require(warning, confirmed())
    service(Passwords).turn(on)
    return done(say("Saved."), ".index")


@blueprint.post("/test-mail")
def test_mail() -> ResponseReturnValue:
    with_mail().send_test(me(), language())
    return done(say("A message is on its way to {email}.", email=me().email), ".index")
