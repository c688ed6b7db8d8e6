"""The switch of language. It is the browser's choice and not the account's, so the sign-in page has it too."""

from datetime import timedelta

from flask import Blueprint, abort, current_app, redirect, request
from flask.typing import ResponseReturnValue

from labapp.web import i18n
from labapp.web.pages import on_this_site
from labapp.web.services import service

from .access import allow, anyone, signed_in
from .service import Accounts

blueprint = allow(anyone, during_exam=True)(Blueprint("language", __name__))


@blueprint.post("/language")
def choose() -> ResponseReturnValue:
    if (chosen := request.form.get("language", "")) not in i18n.languages():
        abort(400)
    if user := signed_in():
        service(Accounts).note_language(user, chosen)
    response = redirect(on_this_site(request.form.get("onward", "/")), 303)
    secure = current_app.config["SESSION_COOKIE_SECURE"]
    response.set_cookie(i18n.COOKIE, chosen, timedelta(days=400), secure=secure, httponly=True, samesite="Lax")
    return response
