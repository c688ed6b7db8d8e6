"""Signing in and out, and the rule that every other route needs a user."""

from collections.abc import Callable
from typing import TypeVar

import flask_login
from flask import Blueprint, Flask, current_app, redirect, render_template, request, session, url_for
from flask.typing import ResponseReturnValue

from labapp.web.services import service

from .models import User
from .service import Accounts

V = TypeVar("V", bound=Callable[..., object])

blueprint = Blueprint("accounts", __name__)


def public(view: V) -> V:
    """Marks a view that a stranger may reach."""
    view.public = True  # type: ignore[attr-defined]
    return view


def signed_in() -> User | None:
    user = flask_login.current_user._get_current_object()
    return user if isinstance(user, User) else None


def me() -> User:
    user = signed_in()
    assert user is not None, "only a public view can be without a user"
    return user


def install(app: Flask) -> None:
    flask_login.LoginManager(app).user_loader(lambda key: service(Accounts).by_session(key))
    app.register_blueprint(blueprint)


@blueprint.before_app_request
def require_user() -> ResponseReturnValue | None:
    view = current_app.view_functions.get(request.endpoint or "")
    if request.endpoint == "static" or getattr(view, "public", False) or signed_in():
        return None
    return render_template("accounts/sign_in.html"), 401, {"HX-Refresh": "true"}


@blueprint.get("/sign-in/<token>")
@public
def sign_in(token: str) -> ResponseReturnValue:
    if request.method == "HEAD":  # a link checker must not use the link up
        return ""
    if user := service(Accounts).redeem(token):
        session.permanent = True
        flask_login.login_user(user)
    elif not signed_in():
        return render_template("accounts/sign_in.html", spent=True), 403
    return redirect(url_for("courses.catalog"))


@blueprint.post("/sign-out")
def sign_out() -> ResponseReturnValue:
    service(Accounts).sign_out(me())
    session.clear()
    return redirect(url_for("courses.catalog"))
