from flask import Blueprint, abort, render_template
from flask.typing import ResponseReturnValue

from labapp.accounts.access import allow, me, users
from labapp.catalog import markup
from labapp.catalog.catalog import Catalog
from labapp.db import now
from labapp.practice.attempts import Attempts
from labapp.practice.labs import Labs
from labapp.quizzes.attempts import QuizAttempts
from labapp.quizzes.reviews import Reviews
from labapp.web.i18n import language
from labapp.web.services import service

blueprint = allow(users)(Blueprint("courses", __name__))


def _standing() -> dict[str, object]:
    return {
        "catalog": service(Catalog),
        "progress": service(Attempts).progress(me()),
        "quiz_results": service(QuizAttempts).best(me()),
        "seat": service(Labs).seat(me()),
    }


@blueprint.get("/")
def catalog() -> ResponseReturnValue:
    due = [item.card.due_at <= now() for item in service(Reviews).queue(me())]
    return render_template("courses/catalog.html", obstacle=service(Labs).obstacle(), due=due, **_standing())


@blueprint.get("/courses/<name>")
def lesson(name: str) -> ResponseReturnValue:
    course = service(Catalog).courses.get(name) or abort(404)
    text = course.lesson(language())
    page = markup.lesson(text.text, course.folder)
    return render_template("courses/lesson.html", course=course, lesson=text, page=page, **_standing())
