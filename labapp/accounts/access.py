"""Who may reach a route. Each view, or its blueprint, states a rule; one that has none is closed to everyone."""

from collections.abc import Callable, Mapping
from typing import Any, TypeVar

import flask_login
from flask import Flask, abort, current_app, g, render_template, request
from flask.typing import ResponseReturnValue

from labapp.web.pages import is_api
from labapp.web.services import service

from .models import User
from .service import Accounts
from .tokens import Tokens

Rule = Callable[[User, Mapping[str, Any]], bool]
"""Given the user and the values in the address."""
T = TypeVar("T")


def anyone(user: User, values: Mapping[str, Any]) -> bool:
    """Strangers too."""
    return True


def users(user: User, values: Mapping[str, Any]) -> bool:
    return True


def staff(user: User, values: Mapping[str, Any]) -> bool:
    return user.is_staff


def admins(user: User, values: Mapping[str, Any]) -> bool:
    return user.is_admin


def allow(rule: Rule) -> Callable[[T], T]:
    def mark(view_or_blueprint: T) -> T:
        view_or_blueprint.access_rule = rule  # type: ignore[attr-defined]
        return view_or_blueprint

    return mark


def signed_in() -> User | None:
    user = flask_login.current_user._get_current_object()
    return user if isinstance(user, User) else None


def me() -> User:
    user: User = g.user
    return user


def _rule() -> Rule | None:
    if request.endpoint in (None, "static"):
        return anyone if request.endpoint else users
    owners = (current_app.view_functions[str(request.endpoint)], current_app.blueprints.get(request.blueprint or ""))
    return next(filter(None, (getattr(owner, "access_rule", None) for owner in owners)), None)


def _guard() -> ResponseReturnValue | None:
    if (rule := _rule()) is anyone:
        return None
    g.user = _bearer() if is_api() else signed_in()
    if g.user is None and is_api():
        return {"message": "Send an API token, as in: Authorization: Bearer TOKEN"}, 401, {"WWW-Authenticate": "Bearer"}
    if g.user is None:
        onward = request.full_path.removesuffix("?") if request.method == "GET" else "/"
        return render_template("accounts/sign_in.html", onward=onward), 401, {"HX-Refresh": "true"}
    if rule is None or not rule(g.user, request.view_args or {}):
        abort(403)
    return None


def _bearer() -> User | None:
    """The API takes no cookie, so no other site's page can call it in a user's name."""
    sent = request.authorization
    return service(Tokens).holder(sent.token) if sent and sent.type == "bearer" and sent.token else None


def install(app: Flask) -> None:
    flask_login.LoginManager(app).user_loader(lambda key: service(Accounts).by_session(key))
    app.before_request(_guard)
