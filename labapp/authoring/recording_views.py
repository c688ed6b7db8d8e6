"""The pages on which an exercise is recorded, and its checks and words are chosen."""

from typing import Any

from flask import Blueprint, abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from graders.content.schema import COMPETENCIES
from graders.messages import Problem, say
from graders.recording.proposals import proposals, step_ids
from graders.recording.writing import Choices, starting_files
from labapp.accounts.access import allow, me
from labapp.practice.lab_views import lab_context, my_target
from labapp.web.forms import Choice, Form, Line, Paragraphs, confirmed, done, form_page
from labapp.web.pages import allow_inline_styles
from labapp.web.services import service

from .models import Draft
from .recordings import PREFIX, Progress, Recordings
from .views import draft_or_404, its_author

blueprint = allow(its_author, during_exam=False)(
    Blueprint("recording", __name__, url_prefix="/authoring/<id:draft_id>/recording")
)


def _progress(draft: Draft) -> Progress:
    return service(Recordings).progress(draft) or abort(404)


@blueprint.get("")
def page(draft_id: int) -> ResponseReturnValue:
    allow_inline_styles()
    progress, lab = _progress(draft := draft_or_404(draft_id)), lab_context(my_target(f"{PREFIX}{draft_id}"))
    return render_template("authoring/recording.html", draft=draft, progress=progress, problem=None, **lab)


@blueprint.post("/<any(mark, undo, clear):action>")
def change(draft_id: int, action: str) -> ResponseReturnValue:
    draft, seen, problem = draft_or_404(draft_id), request.form.get("seen", -1, type=int), None
    _progress(draft)
    try:
        if action == "mark":
            service(Recordings).mark(me(), draft, seen)
        else:
            service(Recordings).keep_first(draft, seen, seen - 1 if action == "undo" else 0)
    except Problem as error:
        problem = error.message
    return render_template("authoring/marks.html", draft=draft, progress=_progress(draft), problem=problem)


def _form_for(steps: list[str], choices: Choices) -> Any:
    fields = {
        "title": Line(say("The title")),
        "introduction": Paragraphs(say("The introduction")),
        "debrief": Paragraphs(say("The debrief")),
        "competency": Choice(tuple(COMPETENCIES)),
    }
    for step in steps:
        fields[f"{step}-title"] = Line(say("The title"))
        fields |= {f"{step}-text": Paragraphs(say("The task")), f"{step}-hint": Paragraphs(say("The hint"))}
    return type("TaskForm", (Form,), fields)(competency=choices.competency, **choices.texts)


@blueprint.route("/checks", methods=["GET", "POST"])
def checks(draft_id: int) -> ResponseReturnValue:
    progress = _progress(draft := draft_or_404(draft_id))
    if progress.recording is None or progress.marks < 2:
        return done(say("Record a step first."), ".page", draft_id=draft_id)
    if request.method == "POST" and request.form.get("seen", type=int) != progress.marks:
        return done(
            say("The recording has changed since this page was opened. Choose again."), ".checks", draft_id=draft_id
        )
    choices, steps = service(Recordings).choices(draft, progress), step_ids(progress.recording)
    if (form := _form_for(steps, choices)).sent:
        texts = {name: form[name].data for name in choices.texts}
        choices = Choices(request.form.getlist("ticked"), request.form.getlist("file"), texts, form.competency.data)

    def act() -> ResponseReturnValue:
        service(Recordings).write(draft, progress, choices, confirmed())
        return redirect(url_for("authoring.edit", draft_id=draft_id), 303)

    shown = {"proposals": proposals(progress.recording), "files": starting_files(progress.recording), "steps": steps}
    reply: ResponseReturnValue = form.submit(act) or form_page(
        "authoring/choices.html",
        draft=draft,
        form=form,
        choices=choices,
        seen=progress.marks,
        competencies=COMPETENCIES,
        **shown,
    )
    return reply
