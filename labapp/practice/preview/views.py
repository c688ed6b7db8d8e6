"""The page around a preview. The token stays in its frame, and so out of the address bar and the history."""

from flask import Blueprint, abort, render_template, request
from flask.typing import ResponseReturnValue

from graders.messages import Problem
from labapp.accounts.access import allow, me, users
from labapp.labs.service import Labs
from labapp.labs.target import LabTarget
from labapp.practice.lab_views import my_lab, my_target
from labapp.web.pages import allow_frames
from labapp.web.services import service

from . import split
from .client import Address
from .tokens import Grant, PreviewTokens

blueprint = allow(users, during_exam=False)(Blueprint("preview", __name__, url_prefix="/exercises/<name>/preview"))


def _target(name: str) -> LabTarget:
    return target if service(Labs).has_previews(target := my_target(name)) else abort(404)


def _address() -> Address:
    return Address.parse(request.args.get("url", ""), "ingress" in request.args)


@blueprint.get("")
def page(name: str) -> ResponseReturnValue:
    target, shown, notice = _target(name), None, None
    allow_frames()
    try:
        my_lab(name)
        record = service(Labs).record(me()) or abort(404)
        shown = service(PreviewTokens).path(Grant(me().session_key, record.id, _address()))
    except Problem as problem:
        notice = problem.message
    return render_template("practice/preview.html", target=target, shown=shown, notice=notice)


@blueprint.get("/split")
def shares(name: str) -> ResponseReturnValue:
    _target(name)
    try:
        return render_template("practice/split.html", shares=split.measure(my_lab(name).agent, _address()), notice=None)
    except Problem as problem:
        return render_template("practice/split.html", shares=[], notice=problem.message)
