"""Editing one check in a form, and accepting a mutant, with no YAML to type."""

from typing import Any

from flask import Blueprint, abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from graders.content.assertion import VALUE_TESTS
from graders.content.errors import read_mapping
from graders.content.exercise import SPEC
from graders.differences import value_at
from graders.documents import Location
from graders.messages import Problem, say
from graders.recording.escaping import as_yaml, escaped
from labapp.accounts.access import allow
from labapp.fields import Invalid
from labapp.runtime.host.workspace import version_of
from labapp.web.forms import Form, Line, Parsed, form_page
from labapp.web.services import service

from . import check_form, inspection
from .drafts import Drafts
from .models import Draft
from .spec_editing import location_of, with_item
from .views import draft_or_404, its_author

SHORTEST_REASON = 10

blueprint = allow(its_author, during_exam=False)(Blueprint("checks", __name__, url_prefix="/authoring/<id:draft_id>"))


class VersionForm(Form):
    version = Parsed()


class ReasonForm(Form):
    change = Line(say("The change"), limit=500)
    reason = Line(say("The reason"), limit=500)


def _spec(draft: Draft) -> tuple[str, Any]:
    text = draft.files.get(SPEC) or abort(404)
    return text, read_mapping(text, SPEC).data


def _check(draft: Draft, step: str, check: str) -> tuple[Location, dict[str, Any]]:
    data = _spec(draft)[1]
    return (at := location_of(data, step, check) or abort(404)), value_at(data, at)


def _save(draft: Draft, at: Location, item: Any, version: str) -> None:
    """A change that adds a flaw to the file is refused."""
    text = with_item(draft.files[SPEC], at, item)
    before, after = (
        inspection.of_exercise(draft.name, {**draft.files, SPEC: each}, 0) for each in (draft.files[SPEC], text)
    )
    known = {flaw.text for flaw in before.flaws}
    if new := [flaw for flaw in after.flaws if flaw.text not in known and flaw.file.endswith(SPEC)]:
        raise Problem(say("Fix this first: {flaw}", flaw=new[0].text))
    service(Drafts).change(draft.id, SPEC, text, version)


@blueprint.route("/checks/<step>/<check>", methods=["GET", "POST"])
def edit(draft_id: int, step: str, check: str) -> ResponseReturnValue:
    at, written = _check(draft := draft_or_404(draft_id), step, check)
    form = VersionForm(version=version_of(draft.files[SPEC].encode()))
    shown = check_form.edited(written, request.form) if form.sent else written

    def act() -> ResponseReturnValue:
        _save(draft, at, shown, form.version.data)
        return redirect(url_for("authoring.edit", draft_id=draft_id), 303)

    fields = {"fields": check_form.fields_of(written), "tests": VALUE_TESTS, "text": as_yaml([shown])}
    return form.submit(act) or form_page(
        "authoring/check.html", draft=draft, form=form, step=step, check=check, **fields
    )


@blueprint.post("/checks/<step>/<check>/yaml")
def as_text(draft_id: int, step: str, check: str) -> ResponseReturnValue:
    written = _check(draft_or_404(draft_id), step, check)[1]
    return render_template("authoring/check_text.html", text=as_yaml([check_form.edited(written, request.form)]))


@blueprint.route("/accepted", methods=["GET", "POST"])
def accept(draft_id: int) -> ResponseReturnValue:
    text, data = _spec(draft := draft_or_404(draft_id))
    form = ReasonForm(change=request.args.get("change", ""))

    def act() -> ResponseReturnValue:
        if len(form.reason.data) < SHORTEST_REASON:
            raise Invalid("reason", say("Give the reason in a sentence."))
        listed = value_at(data, ("accepted",))
        item = escaped({"changes": [form.change.data], "reason": form.reason.data})
        _save(draft, ("accepted", len(listed) if isinstance(listed, list) else 0), item, version_of(text.encode()))
        return redirect(url_for("authoring.edit", draft_id=draft_id), 303)

    return form.submit(act) or form_page("authoring/accept.html", draft=draft, form=form)
