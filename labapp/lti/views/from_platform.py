"""The routes that a platform's pages and servers call.

They alone may be posted to from another site, with no CSRF token, and shown in a registered platform's frame. None uses
the session: a browser does not send it with such requests, and a new one would sign its user out.
"""

import secrets
from collections.abc import Sequence
from typing import Any
from urllib.parse import urlencode

from flask import Blueprint, abort, current_app, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from graders.messages import Problem, say
from labapp.accounts.access import allow, anyone
from labapp.lti.deep_linking import DeepLinking
from labapp.lti.launches import LAUNCH_LIFETIME, LOGIN_FIELDS, SPENT, Launches
from labapp.lti.models import Platform
from labapp.lti.platforms import KEYS, LAUNCH, LOGIN, REGISTER, Platforms, frame_origins
from labapp.web.pages import allow_other_sites
from labapp.web.remote import origin_of
from labapp.web.services import service

COOKIE = "labapp-launch-"

blueprint = allow(anyone, during_exam=True)(Blueprint("lti", __name__))


@blueprint.before_request
def _require_public_url() -> None:
    if not service(Platforms).public_url:
        abort(404)


def _page(platforms: Sequence[Platform], posts_to: str = "", **context: Any) -> str:
    allow_other_sites([origin for each in platforms for origin in frame_origins(each)], posts_to)
    return render_template("lti/framed.html", **context)


@blueprint.errorhandler(Problem)
def _refused(problem: Problem) -> ResponseReturnValue:
    return _page(service(Platforms).all(), problem=problem.message), 403


@blueprint.get(KEYS)
def keys() -> ResponseReturnValue:
    return {"keys": [service(Platforms).key.as_dict(private=False)]}


@blueprint.route(LOGIN, methods=["GET", "POST"])
def login() -> ResponseReturnValue:
    """A frame gets no cookies in many browsers, so from there the launch goes on in a window of its own."""
    sent, launches = request.values.to_dict(), service(Launches)
    platform = launches.platform_for(sent)
    if request.headers.get("Sec-Fetch-Dest", "document") != "document":
        frame, again = secrets.token_urlsafe(24), {name: sent[name] for name in LOGIN_FIELDS if name in sent}
        address = f"{service(Platforms).public_url}{LOGIN}?{urlencode(again | {'frame': frame})}"
        return _page([platform], opens=address, polls=url_for(".picked", key=frame))
    url, state = launches.begin(platform, sent)
    reply, secure = redirect(url, 303), current_app.config["SESSION_COOKIE_SECURE"]
    reply.set_cookie(
        COOKIE + state[:12], state, LAUNCH_LIFETIME, path="/lti/", secure=secure, httponly=True, samesite="Lax"
    )
    return reply


@blueprint.post(LAUNCH)
def launch() -> ResponseReturnValue:
    """The browser sends our cookies only once it has been redirected."""
    launches = service(Launches)
    return redirect(url_for("lti_entering.sign_in", key=launches.keep("verified", launches.verify(request.form))), 303)


@blueprint.get("/lti/picked/<key>")
def picked(key: str) -> ResponseReturnValue:
    """A script asks whether there is a reply yet, and then opens the page that sends it."""
    if "ready" in request.args:
        return {"ready": service(DeepLinking).waiting(key) is not None}
    if (form := service(DeepLinking).take(key)) is None or (
        platform := service(Platforms).get(form["platform"])
    ) is None:
        raise Problem(SPENT)
    return _page([platform], origin_of(form["url"]), sends=form)


@blueprint.get(f"{REGISTER}<token>")
def register(token: str) -> ResponseReturnValue:
    if request.method == "HEAD" or not (configuration := request.args.get("openid_configuration")):
        raise Problem(say("Paste this address into your LMS, where it asks for a tool's registration address."))
    platform = service(Platforms).register(token, configuration, request.args.get("registration_token", ""))
    return _page([platform], registered=platform)
