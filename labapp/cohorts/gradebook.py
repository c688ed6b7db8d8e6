"""Gathers learners' work and scores it. No score is stored, so none can be stale."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from sqlalchemy import and_, func, select
from sqlalchemy.orm import Session

from graders.results import Outcome, Result
from labapp.db import Database, now
from labapp.practice.hints import HINT, SOLUTION
from labapp.practice.models import Reveal
from labapp.submissions import marks
from labapp.submissions.models import Correction, Kind, Submission

from .models import Assignment, Cohort, Extension, Member, Override
from .scoring import Score, Terms, Work, score, total

BATCH = 25
"""Learners whose work is in memory at once."""


@dataclass(frozen=True)
class Row:
    member: Member
    scores: list[Score]
    total: float | None
    """Over the assignments that have opened."""


def terms_of(assignment: Assignment) -> Terms:
    return Terms(*(getattr(assignment, name) for name in Terms._fields))


class Gradebook:
    def __init__(self, db: Database) -> None:
        self._db = db

    def rows(
        self,
        cohort: Cohort,
        assignments: Sequence[Assignment],
        members: Sequence[Member],
        supposing: Mapping[int, Result] | None = None,
    ) -> Iterator[Row]:
        """`supposing` gives other results to some attempts, for the preview of a regrade."""
        for start in range(0, len(members), BATCH):
            with self._db.reading() as session:
                batch = rows_of(session, cohort, assignments, members[start : start + BATCH], supposing)
            yield from batch

    def row(self, cohort: Cohort, assignments: Sequence[Assignment], member: Member) -> Row:
        return next(self.rows(cohort, assignments, [member]))


def rows_of(
    session: Session,
    cohort: Cohort,
    assignments: Sequence[Assignment],
    members: Sequence[Member],
    supposing: Mapping[int, Result] | None = None,
) -> Iterator[Row]:
    """It reads all that it needs at once, and scores each row only when that is asked for."""
    terms = [(assignment.id, terms_of(assignment)) for assignment in assignments]
    weights = [assignment.weight if assignment.is_open(now()) else 0 for assignment in assignments]
    ids = [member.user_id for member in members]
    work = _work(session, cohort, assignments, ids, supposing or {})
    provisional = _add_exams(session, cohort, assignments, work, supposing or {})
    extensions = session.scalars(select(Extension).where(Extension.user_id.in_(ids)))
    until = {(each.assignment_id, each.user_id): each.due_at for each in extensions}
    overrides = session.scalars(select(Override).where(Override.user_id.in_(ids)))
    given = {(each.assignment_id, each.user_id): each.percent for each in overrides}

    def scored() -> Iterator[Row]:
        for member, user in zip(members, ids, strict=True):
            theirs = work.pop(user)
            scores = [score(each, theirs, until.get((key, user)), given.get((key, user))) for key, each in terms]
            for at in provisional.get(user, ()):
                scores[at] = scores[at]._replace(provisional=not scores[at].overridden)
            yield Row(member, scores, total(zip(weights, [each.percent for each in scores], strict=True)))

    return scored()


def _corrected(cohort: Cohort, *figures: str) -> Any:
    """These figures of each submission as the cohort has them, after its owner, item, id and time."""
    which = (Submission.user_id, Submission.item_id, Submission.id, Submission.created_at)
    final = (func.coalesce(getattr(Correction, name), getattr(Submission, name)) for name in figures)
    theirs = and_(Correction.submission_id == Submission.id, Correction.cohort_id == cohort.id)
    return select(*which, *final).outerjoin(Correction, theirs)


def _add_exams(
    session: Session,
    cohort: Cohort,
    assignments: Sequence[Assignment],
    work: Mapping[int, dict[str, list[Work]]],
    supposing: Mapping[int, Result],
) -> dict[int, list[int]]:
    """Returns, by learner, the places among the assignments of the exams whose results are provisional."""
    provisional = defaultdict(list)
    query = _corrected(cohort, "points", "ungraded_points", "max_points").add_columns(
        Submission.marks, Submission.settled_share
    )
    for place, exam in ((place, each) for place, each in enumerate(assignments) if each.is_exam):
        theirs = query.where(Submission.assignment_id == exam.id, Submission.user_id.in_(work)).order_by(Submission.id)
        tasks, first = defaultdict(list), dict[int, tuple[int, datetime]]()
        for user, _, number, at, points, ungraded, most, worth, settled in session.connection().execute(theirs):
            if result := supposing.get(number):
                points, ungraded, most = result.points, result.ungraded_points, result.max_points
            tasks[user].append(marks.of_task(worth, points, ungraded, most, settled))
            first.setdefault(user, (number, at))
        for user, parts in tasks.items():
            if (earned := marks.total(parts)).percent is not None:
                work[user][exam.items[0]] = [Work(*first[user], earned.percent, 100, exam=True)]
            if earned.provisional:
                provisional[user].append(place)
    return provisional


def _work(
    session: Session,
    cohort: Cohort,
    assignments: Sequence[Assignment],
    users: list[int],
    supposing: Mapping[int, Result],
) -> dict[int, dict[str, list[Work]]]:
    items = sorted({item for assignment in assignments for item in assignment.items})
    connection = session.connection()  # plain rows come twice as fast as the session's
    shown: dict[tuple[int, str], dict[str, list[datetime]]] = {}
    reveals = select(Reveal.user_id, Reveal.exercise_id, Reveal.kind, Reveal.created_at).order_by(Reveal.created_at)
    for user, item, kind, at in connection.execute(
        reveals.where(Reveal.user_id.in_(users), Reveal.exercise_id.in_(items))
    ):
        shown.setdefault((user, item), {HINT: [], SOLUTION: []})[kind].append(at)
    attempts = (
        _corrected(cohort, "points", "max_points")
        .where(Submission.user_id.in_(users), Submission.item_id.in_(items))
        .where(Submission.outcome != Outcome.ERRORED, Submission.kind != Kind.EXAM)
        .order_by(Submission.user_id, Submission.item_id, Submission.created_at)
    )
    work: dict[int, dict[str, list[Work]]] = {user: defaultdict(list) for user in users}
    for user, item, number, at, points, most in connection.execute(attempts).all():
        if number in supposing:
            points, most = supposing[number].points, supposing[number].max_points
        seen = shown.get((user, item))
        helped = (bisect_right(seen[HINT], at), bisect_right(seen[SOLUTION], at)) if seen else (0, 0)
        work[user][item].append(Work(number, at, points, most, *helped))
    return work
