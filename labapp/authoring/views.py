from collections.abc import Mapping
from typing import Any

from flask import Blueprint, abort, redirect, render_template, request, send_file, url_for
from flask.typing import ResponseReturnValue

from graders.messages import say
from labapp.accounts.access import allow, me, staff
from labapp.accounts.models import User
from labapp.catalog import scaffold
from labapp.catalog.catalog import Catalog
from labapp.practice.files import contents, save_into
from labapp.web.forms import Form, Parsed, confirmed, done, form_page
from labapp.web.pages import allow_inline_styles
from labapp.web.services import service

from .content import digest_of, pack_of
from .drafts import NEW_EXERCISE, DraftFiles, Drafts
from .models import Draft
from .proving import Proving
from .recordings import Recordings


class DraftForm(Form):
    model = Parsed()
    name = Parsed(lambda text: scaffold.require_id(text.strip()), required=True)


def its_author(user: User, values: Mapping[str, Any]) -> bool:
    draft = service(Drafts).get(values["draft_id"])
    return user.is_admin or (
        user.is_staff and (draft is None or draft.user_id == user.id)
    )  # the view says if it is gone


blueprint = allow(its_author, during_exam=False)(Blueprint("authoring", __name__, url_prefix="/authoring"))


def draft_or_404(draft_id: int) -> Draft:
    return service(Drafts).get(draft_id) or abort(404)


@blueprint.route("", methods=["GET", "POST"])
@allow(staff, during_exam=False)
def index() -> ResponseReturnValue:
    def act() -> ResponseReturnValue:
        if "record" in request.form:
            service(Recordings).begin(draft := service(Drafts).create(me(), form.name.data, NEW_EXERCISE))
            return redirect(url_for("recording.page", draft_id=draft.id), 303)
        draft = service(Drafts).create(me(), form.name.data, form.model.data)
        return redirect(url_for(".edit", draft_id=draft.id), 303)

    form = DraftForm(model=request.args.get("model"))
    return form.submit(act) or form_page(
        "authoring/index.html", form=form, drafts=service(Drafts).of(me()), catalog=service(Catalog)
    )


@blueprint.get("/pack.zip")
@allow(staff, during_exam=False)
def pack() -> ResponseReturnValue:
    live = [draft for draft in service(Drafts).of(me()) if draft.publications and not draft.withdrawn]
    parts = [(draft, draft.publications[-1].files) for draft in live]
    return send_file(pack_of(parts), as_attachment=True, download_name="pack.zip")


@blueprint.get("/<id:draft_id>/pack.zip")
def download(draft_id: int) -> ResponseReturnValue:
    draft = draft_or_404(draft_id)
    return send_file(pack_of([(draft, draft.files)]), as_attachment=True, download_name=f"{draft.name}.zip")


@blueprint.get("/<id:draft_id>")
def edit(draft_id: int) -> ResponseReturnValue:
    allow_inline_styles()
    draft = draft_or_404(draft_id)
    return render_template("authoring/edit.html", draft=draft, recorded=service(Recordings).progress(draft) is not None)


@blueprint.get("/<id:draft_id>/preview")
def preview(draft_id: int) -> ResponseReturnValue:
    run = service(Proving).latest(draft_or_404(draft_id))
    proving = run and not run.done
    draft = draft_or_404(draft_id)  # read after the run, so that a proof that has ended has marked it
    report = service(Drafts).inspect(draft, request.args.get("seed", 0, type=int))
    return render_template(
        "authoring/preview.html", draft=draft, report=report, run=run, proving=proving, digest=digest_of(draft)
    )


@blueprint.get("/<id:draft_id>/files")
def names(draft_id: int) -> ResponseReturnValue:
    return {"names": sorted(draft_or_404(draft_id).files, key=lambda name: ("/" in name, name.startswith("m"), name))}


@blueprint.route("/<id:draft_id>/file", methods=["GET", "PUT", "DELETE"])
def file(draft_id: int) -> ResponseReturnValue:
    files = DraftFiles(service(Drafts), draft_or_404(draft_id).id)
    if request.method == "DELETE":
        files.drafts.change(draft_id, request.args["path"], None)
        return {}
    return save_into(files) if request.method == "PUT" else contents(files, request.args["path"])


@blueprint.post("/<id:draft_id>/try")
def try_(draft_id: int) -> ResponseReturnValue:
    name = service(Drafts).try_out(draft_or_404(draft_id), me())
    return redirect(url_for("practice.workbench", name=name), 303)


@blueprint.post("/<id:draft_id>/prove")
def prove(draft_id: int) -> ResponseReturnValue:
    if (draft := draft_or_404(draft_id)).is_quiz:
        abort(404)
    service(Proving).begin(draft)
    return {}


@blueprint.post("/<id:draft_id>/publish")
def publish(draft_id: int) -> ResponseReturnValue:
    number = service(Drafts).publish(draft := draft_or_404(draft_id))
    return done(say("Version {number} of {name} is published.", number=number, name=draft.name), ".index")


@blueprint.post("/<id:draft_id>/versions/<id:number>/restore")
def restore(draft_id: int, number: int) -> ResponseReturnValue:
    service(Drafts).go_back(draft_or_404(draft_id), number)
    return redirect(url_for(".edit", draft_id=draft_id), 303)


@blueprint.post("/<id:draft_id>/remove")
def remove(draft_id: int) -> ResponseReturnValue:
    service(Drafts).remove(draft := draft_or_404(draft_id), confirmed())
    return done(say("{name} is removed.", name=draft.name), ".index")
