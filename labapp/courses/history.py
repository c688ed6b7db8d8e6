"""What one learner has done, as their path and their readiness need it."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime

from sqlalchemy import func, select
from sqlalchemy.orm import Session

from graders.quiz.grading import STEP
from graders.quiz.source import Quiz
from graders.results import Outcome, Result
from labapp.accounts.models import User
from labapp.catalog.catalog import Catalog
from labapp.db import Database
from labapp.exams.models import Exam, ExamState, ExamTask
from labapp.practice.models import Reveal, Round
from labapp.submissions.models import Correction, Kind, Submission

from .models import PassedItem


@dataclass(frozen=True)
class Work:
    """One result that no lab fault touched."""

    item: str
    at: datetime
    share: float
    in_exam: bool = False
    unseen: bool = False
    """It was an exam's task that the learner had not seen before."""
    aided: bool = False
    """A hint or a solution had been shown for these values."""
    current: bool = True
    """In practice: it had the values that the learner has now."""
    seed: int | None = None
    """In practice: it stands for the values."""


@dataclass(frozen=True)
class History:
    work: Sequence[Work] = ()
    """Oldest first."""
    passed: Collection[str] = ()
    """Items of the path that were read or skipped."""
    placed_out_of: Collection[str] | None = None
    """Courses, once the placement test has been taken."""
    rounds: Mapping[str, Round] = field(default_factory=dict)


class Histories:
    def __init__(self, db: Database, catalog: Catalog) -> None:
        self._db, self._catalog = db, catalog

    def of(self, user: User) -> History:
        with self._db.reading() as session:
            rounds = {each.exercise_id: each for each in session.scalars(select(Round).filter_by(user_id=user.id))}
            passed = set(session.scalars(select(PassedItem.item).filter_by(user_id=user.id)))
            placed = _placed_out_of(session, user, test) if (test := self._catalog.placement_test) else None
            return History(_work(session, user, rounds), passed, placed, rounds)

    def pass_item(self, user: User, key: str) -> None:
        with self._db.writing() as session:
            session.merge(PassedItem(user_id=user.id, item=key))


def _work(session: Session, user: User, rounds: Mapping[str, Round]) -> list[Work]:
    first_help = select(Reveal.exercise_id, Reveal.round, func.min(Reveal.created_at)).filter_by(user_id=user.id)
    helped = {
        (name, user.seed_for(name, number)): at
        for name, number, at in session.execute(first_help.group_by(Reveal.exercise_id, Reveal.round))
    }
    corrected = select(func.max(1.0 * Correction.points / func.nullif(Correction.max_points, 0)))
    share = func.coalesce(
        corrected.where(Correction.submission_id == Submission.id).scalar_subquery(),
        1.0 * Submission.points / func.nullif(Submission.max_points, 0),
        0,
    )
    rows = (
        select(Submission.item_id, Submission.created_at, share, Submission.kind, Submission.seed, ExamTask.seen_before)
        .outerjoin(ExamTask, ExamTask.submission_id == Submission.id)
        .outerjoin(Exam, Exam.id == ExamTask.exam_id)
        .where(Submission.user_id == user.id, Submission.outcome != Outcome.ERRORED)
        .where((Submission.kind != Kind.EXAM) | (Exam.state == ExamState.FINISHED))
    )
    found = []
    for name, at, part, kind, seed, seen_before in session.execute(rows.order_by(Submission.created_at, Submission.id)):
        if kind == Kind.EXAM:
            found.append(Work(name, at, float(part), in_exam=True, unseen=not seen_before, current=False))
        else:
            aided = (name, seed) in helped and helped[name, seed] <= at
            current = name not in rounds or seed == user.seed_for(name, rounds[name].number)
            found.append(Work(name, at, float(part), aided=aided, current=current, seed=seed))
    return found


def _placed_out_of(session: Session, user: User, test: Quiz) -> set[str] | None:
    theirs = select(Submission).filter_by(user_id=user.id, item_id=test.id, kind=Kind.QUIZ)
    if (latest := session.scalar(theirs.order_by(Submission.id.desc()).limit(1))) is None:
        return None
    right, questions = Result.from_json(latest.shown.result).having(Outcome.PASSED), test.spec().questions
    missed = {course for each in questions if f"{STEP}/{each.id}" not in right for course in each.skips}
    return {course for each in questions for course in each.skips} - missed
