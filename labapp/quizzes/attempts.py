"""A run through a quiz. Each question is answered once, and an attempt keeps the version that it began with."""

import secrets
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from sqlalchemy import bindparam, select
from sqlalchemy.orm import joinedload

from graders.quiz.grading import grade
from graders.quiz.marking import Mark, mark
from graders.quiz.schema import Question
from graders.quiz.source import Quiz
from graders.results import Outcome, Result
from labapp.accounts.models import User
from labapp.db import Database, now
from labapp.submissions.models import Kind
from labapp.submissions.store import Submissions, keep_version, record

from . import reviews
from .models import QuizAnswer, QuizAttempt

_LATEST = (
    select(QuizAttempt)
    .filter_by(user_id=bindparam("user"), quiz_id=bindparam("quiz"))
    .options(joinedload(QuizAttempt.answers), joinedload(QuizAttempt.submission))
    .order_by(QuizAttempt.id.desc())
    .limit(1)
)
_UNFINISHED, _BY_ID = (
    _LATEST.where(QuizAttempt.submission_id.is_(None)),
    _LATEST.where(QuizAttempt.id == bindparam("id")),
)


@dataclass(frozen=True)
class MarkedAttempt:
    """An attempt, with its quiz and its marks."""

    attempt: QuizAttempt
    quiz: Quiz
    marks: Mapping[str, Mark]
    result: Result | None
    """Once it is finished."""
    corrected: set[str]
    """The questions whose marks an instructor has changed."""

    @property
    def unanswered(self) -> str | None:
        """The id of the first question that is."""
        return next((question.id for question in self.quiz.spec().questions if question.id not in self.marks), None)


class QuizAttempts:
    def __init__(self, db: Database, submissions: Submissions) -> None:
        self._db, self._submissions = db, submissions

    def begin(self, user: User, quiz: Quiz) -> MarkedAttempt:
        """An attempt that is under way is carried on."""
        with self._db.writing() as session:
            attempt = session.scalars(_UNFINISHED, {"user": user.id, "quiz": quiz.id}).unique().one_or_none()
            if attempt is None:
                keep_version(session, quiz)
                names = {"user_id": user.id, "quiz_id": quiz.id, "version": quiz.digest}
                count = len(quiz.spec().questions)
                session.add(
                    attempt := QuizAttempt(
                        seed=secrets.token_hex(16), questions=count, answers=[], submission=None, **names
                    )
                )
        return self._marked(attempt)

    def get(self, user: User, quiz_id: str, attempt_id: int | None = None) -> MarkedAttempt | None:
        """By default, the latest."""
        which = {"user": user.id, "quiz": quiz_id, "id": attempt_id}
        with self._db.reading() as session:
            attempt = session.scalars(_LATEST if attempt_id is None else _BY_ID, which).unique().one_or_none()
            return self._marked(attempt) if attempt else None

    def answer(self, user: User, shown: MarkedAttempt, question: Question, reply: Sequence[str] | None) -> None:
        """The first answer stands. With no reply, the learner says that they do not know."""
        with self._db.writing() as session:
            which = {"user": user.id, "quiz": shown.quiz.id, "id": shown.attempt.id}
            attempt = session.scalars(_BY_ID, which).unique().one()
            if any(answer.question_id == question.id for answer in attempt.answers):
                return
            marked = Mark(False, [] if question.texts else "") if reply is None else mark(question, attempt.seed, reply)
            attempt.answers.append(QuizAnswer(question_id=question.id, mark=marked.to_json()))
            if len(attempt.answers) == attempt.questions:
                graded = grade(shown.quiz, {each.question_id: Mark.from_json(each.mark) for each in attempt.answers})
                attempt.submission_id = record(session, user.id, Kind.QUIZ, shown.quiz, *graded, now()).id
            if not shown.quiz.spec().is_placement_test:  # which asks about what has not been taught yet
                reviews.schedule(session, user, attempt.quiz_id, question.id, marked, now())

    def _marked(self, attempt: QuizAttempt) -> MarkedAttempt:
        marks = {answer.question_id: Mark.from_json(answer.mark) for answer in attempt.answers}
        result = Result.from_json(attempt.submission.shown.result) if attempt.submission else None
        final = {check.id: check.outcome is Outcome.PASSED for check in result.checks().values()} if result else {}
        corrected = {name for name, right in final.items() if right != marks[name].correct}
        marks |= {name: Mark(final[name], marks[name].given) for name in corrected}
        return MarkedAttempt(
            attempt, self._submissions.quiz(attempt.quiz_id, attempt.version), marks, result, corrected
        )
