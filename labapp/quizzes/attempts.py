"""A run through a quiz. Each question is answered once, and an attempt keeps the version that it began with."""

import secrets
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from sqlalchemy import bindparam, select
from sqlalchemy.orm import Session, joinedload

from graders.quiz.marking import Mark, mark
from graders.quiz.schema import Question
from graders.quiz.source import Quiz
from labapp.accounts.models import User
from labapp.db import Database, now

from . import reviews
from .models import QuizAnswer, QuizAttempt, QuizVersion

_LATEST = (
    select(QuizAttempt)
    .filter_by(user_id=bindparam("user"), quiz_id=bindparam("quiz"))
    .options(joinedload(QuizAttempt.answers))
    .order_by(QuizAttempt.id.desc())
    .limit(1)
)
_UNFINISHED, _BY_ID = _LATEST.where(QuizAttempt.finished_at.is_(None)), _LATEST.where(QuizAttempt.id == bindparam("id"))


@dataclass(frozen=True)
class MarkedAttempt:
    """An attempt, with its quiz and its marks."""

    attempt: QuizAttempt
    quiz: Quiz
    marks: Mapping[str, Mark]

    @property
    def unanswered(self) -> str | None:
        """The id of the first question that is."""
        return next((question.id for question in self.quiz.spec().questions if question.id not in self.marks), None)


class QuizAttempts:
    def __init__(self, db: Database) -> None:
        self._db = db
        self._versions: dict[str, Quiz] = {}

    def begin(self, user: User, quiz: Quiz) -> MarkedAttempt:
        """An attempt that is under way is carried on."""
        with self._db.writing() as session:
            attempt = session.scalars(_UNFINISHED, {"user": user.id, "quiz": quiz.id}).unique().one_or_none()
            if attempt is None:
                session.merge(QuizVersion(digest=quiz.digest, quiz_id=quiz.id, texts=dict(quiz.texts)))
                session.flush()
                names = {"user_id": user.id, "quiz_id": quiz.id, "version": quiz.digest}
                count = len(quiz.spec().questions)
                session.add(attempt := QuizAttempt(seed=secrets.token_hex(16), max_points=count, answers=[], **names))
                session.flush()
            return self._sitting(session, attempt)

    def sitting(self, user: User, quiz_id: str, attempt_id: int | None = None) -> MarkedAttempt | None:
        """By default, the latest."""
        which = {"user": user.id, "quiz": quiz_id, "id": attempt_id}
        with self._db.reading() as session:
            attempt = session.scalars(_LATEST if attempt_id is None else _BY_ID, which).unique().one_or_none()
            return self._sitting(session, attempt) if attempt else None

    def answer(self, user: User, sitting: MarkedAttempt, question: Question, reply: Sequence[str]) -> None:
        """The first answer stands."""
        with self._db.writing() as session:
            which = {"user": user.id, "quiz": sitting.quiz.id, "id": sitting.attempt.id}
            attempt = session.scalars(_BY_ID, which).unique().one()
            if any(answer.question_id == question.id for answer in attempt.answers):
                return
            marked = mark(question, attempt.seed, reply)
            attempt.answers.append(QuizAnswer(question_id=question.id, mark=marked.to_json()))
            attempt.points += marked.correct
            attempt.finished_at = now() if len(attempt.answers) == attempt.max_points else None
            reviews.schedule(session, user, attempt.quiz_id, question.id, marked, now())

    def best(self, user: User) -> dict[str, QuizAttempt]:
        """Among finished attempts, by quiz."""
        finished = select(QuizAttempt).where(QuizAttempt.user_id == user.id, QuizAttempt.finished_at.is_not(None))
        with self._db.reading() as session:
            ranked = sorted(session.scalars(finished), key=lambda each: (each.points / each.max_points, each.id))
        return {attempt.quiz_id: attempt for attempt in ranked}

    def _sitting(self, session: Session, attempt: QuizAttempt) -> MarkedAttempt:
        if attempt.version not in self._versions:
            texts = session.get_one(QuizVersion, attempt.version).texts
            self._versions[attempt.version] = Quiz(attempt.quiz_id, "quizzes", texts)
        marks = {answer.question_id: Mark.from_json(answer.mark) for answer in attempt.answers}
        return MarkedAttempt(attempt, self._versions[attempt.version], marks)
