"""A lab with no exercise."""

from flask import Blueprint, render_template
from flask.typing import ResponseReturnValue

from labapp.accounts.access import allow, users
from labapp.web.pages import allow_inline_styles

from .lab_views import lab_context, my_target
from .targets import CONTROL_PLANE_PLAYGROUND, PLAYGROUND

blueprint = allow(users, during_exam=False)(Blueprint("playground", __name__))


@blueprint.get("/playground/control-plane")
def with_control_plane() -> ResponseReturnValue:
    return page(CONTROL_PLANE_PLAYGROUND)


@blueprint.get("/playground")
def page(name: str = PLAYGROUND) -> ResponseReturnValue:
    allow_inline_styles()
    return render_template("practice/playground.html", **lab_context(my_target(name)))
