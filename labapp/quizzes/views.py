"""Quiz and review pages. Until a question is answered, its page is given only what `Asked` holds."""

from typing import Any

from flask import Blueprint, abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from graders.quiz.marking import Asked, Mark, Unanswered, shuffled
from graders.quiz.schema import Question
from graders.quiz.source import Quiz
from labapp.accounts.access import allow, me, users
from labapp.catalog.catalog import Catalog
from labapp.db import now
from labapp.submissions.store import Submissions
from labapp.web.i18n import language
from labapp.web.services import service

from .attempts import QuizAttempts
from .reviews import Reviews

blueprint = allow(users, during_exam=True)(Blueprint("quizzes", __name__))


def _quiz(name: str) -> Quiz:
    return service(Catalog).quiz(name) or abort(404)


def _page(question: Question, seed: str, marked: Mark | None, **around: Any) -> str:
    asked, around = Asked.of(question, seed), {"placement": False, **around}
    if marked is None:
        return render_template("quizzes/question.html", asked=asked, reply=request.form.getlist("reply"), **around)
    order = shuffled(question, seed)
    return render_template("quizzes/feedback.html", asked=asked, question=question, order=order, mark=marked, **around)


@blueprint.get("/quizzes/<name>")
def overview(name: str) -> ResponseReturnValue:
    spec, attempts = _quiz(name).spec(language()), service(QuizAttempts)
    return render_template(
        "quizzes/overview.html",
        name=name,
        spec=spec,
        shown_in=_quiz(name).shown_in(language()),
        course=service(Catalog).courses.get(spec.course),
        run=attempts.get(me(), name),
        best=service(Submissions).best(me()).get(name),
    )


@blueprint.post("/quizzes/<name>/attempts")
def begin(name: str) -> ResponseReturnValue:
    run = service(QuizAttempts).begin(me(), _quiz(name))
    return redirect(url_for(".question", name=name, number=run.attempt.id, question_id=run.unanswered), 303)


@blueprint.route("/quizzes/<name>/attempts/<id:number>/<question_id>", methods=["GET", "POST"])
def question(name: str, number: int, question_id: str) -> ResponseReturnValue:
    run = service(QuizAttempts).get(me(), name, number) or abort(404)
    spec = run.quiz.spec(language())
    found, problem = spec.question(question_id) or abort(404), None
    if request.method == "POST":
        try:
            reply = None if spec.is_placement_test and "unknown" in request.form else request.form.getlist("reply")
            service(QuizAttempts).answer(me(), run, found, reply)
            return redirect(request.path, 303)
        except Unanswered as unanswered:
            problem = unanswered.message
    home, following = url_for(".overview", name=name), run.unanswered
    return _page(
        found,
        run.attempt.seed,
        run.marks.get(question_id),
        title=spec.title,
        shown_in=run.quiz.shown_in(language()),
        home=home,
        place=(spec.questions.index(found) + 1, len(spec.questions)),
        onward=following and url_for(".question", name=name, number=number, question_id=following),
        problem=problem,
        corrected=question_id in run.corrected,
        placement=spec.is_placement_test,
    ), 422 if problem else 200


@blueprint.get("/review")
def queue() -> ResponseReturnValue:
    return render_template("quizzes/review.html", items=service(Reviews).queue(me(), language()), now=now())


@blueprint.route("/review/<name>/<question_id>/<id:turn>", methods=["GET", "POST"])
def review(name: str, question_id: str, turn: int) -> ResponseReturnValue:
    items, problem = service(Reviews).queue(me(), language()), None
    item = next((item for item in items if (item.quiz.id, item.question.id) == (name, question_id)), None) or abort(404)
    if item.card.turns not in (turn, turn + 1):
        return redirect(url_for(".queue"), 303)
    if request.method == "POST":
        try:
            service(Reviews).answer(me(), item, turn, request.form.getlist("reply"), now())
            return redirect(request.path, 303)
        except Unanswered as unanswered:
            problem = unanswered.message
    due = next((other for other in items if other.card.due_at <= now()), None)
    return _page(
        item.question,
        item.seed(me(), turn),
        Mark.from_json(item.card.mark) if item.card.turns > turn else None,
        title=item.quiz.spec(language()).title,
        shown_in=item.quiz.shown_in(language()),
        home=url_for(".queue"),
        place=None,
        corrected=False,
        onward=due and url_for(".review", name=due.quiz.id, question_id=due.question.id, turn=due.card.turns),
        problem=problem,
    ), 422 if problem else 200
