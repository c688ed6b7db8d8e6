"""The class right now: who is on which step, and who is stuck on which check. It asks no lab."""

from collections import defaultdict
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from itertools import takewhile

from sqlalchemy import func, select
from sqlalchemy.orm import Session, selectinload

from graders.results import CheckResult, Outcome, Result
from labapp.db import Database
from labapp.labs.models import LabRecord
from labapp.labs.states import LabState
from labapp.quizzes.models import QuizAnswer, QuizAttempt
from labapp.submissions.models import Correction, Kind, Submission

from .models import Member

WINDOW = timedelta(hours=3)
STUCK_TRIES, STUCK_TIME = 3, timedelta(minutes=10)
LOOK_BACK = 10


@dataclass(frozen=True)
class Position:
    member: Member
    item: str
    at: datetime
    """Of the last thing that they did."""
    done: bool = False
    step: str | None = None
    """The first that does not pass. None before the first check."""
    check: CheckResult | None = None
    tries: int = 0
    """For how many gradings in a row that has been the first failing check, with no points gained."""
    stuck: bool = False
    attempt_id: int | None = None
    lab_fault: bool = False
    answered: tuple[int, int] | None = None
    """For a quiz: so many of so many."""


class Live:
    def __init__(self, db: Database) -> None:
        self._db = db

    def positions(self, members: list[Member], items: list[str], at: datetime) -> list[Position]:
        """Of those who have worked on an assigned item lately. The stuck come first."""
        by_id, since = {member.user_id: member for member in members}, at - WINDOW
        with self._db.reading() as session:
            found = [*_in_exercises(session, by_id, items, at), *_in_quizzes(session, by_id, items, since)]
        latest = {position.member.user_id: position for position in sorted(found, key=lambda position: position.at)}
        return sorted((latest[user] for user in by_id if user in latest), key=lambda p: (not p.stuck, p.done))


def _in_exercises(session: Session, members: dict[int, Member], items: list[str], at: datetime) -> list[Position]:
    last: dict[int, tuple[datetime, str]] = {}
    attempts: dict[tuple[int, str], list[object]] = defaultdict(list)
    checks = select(Submission.user_id, Submission.item_id, Submission.created_at, Submission.id).order_by(
        Submission.created_at.desc()
    )
    checks = checks.where(
        Submission.user_id.in_(members), Submission.item_id.in_(items), Submission.kind == Kind.PRACTICE
    )
    for user, item, moment, number in session.execute(checks.where(Submission.created_at > at - WINDOW)):
        last.setdefault(user, (moment, item))
        attempts[user, item].append(number)
    labs = select(LabRecord).filter_by(prepared_for=None)
    labs = labs.where(LabRecord.user_id.in_(members), LabRecord.exercise_id.in_(items))
    for lab in session.scalars(labs.where(LabRecord.asked_at > at - WINDOW, LabRecord.state != LabState.DESTROYING)):
        started = lab.asked_at, lab.exercise_id
        last[lab.user_id] = max(last.get(lab.user_id, started), started)
    wanted = [number for user, (_, item) in last.items() for number in attempts[user, item][:LOOK_BACK]]
    history = defaultdict(list)
    ours = Submission.corrections.and_(Correction.cohort_id.in_({each.cohort_id for each in members.values()}))
    recent = select(Submission).where(Submission.id.in_(wanted)).options(selectinload(ours))
    for attempt in session.scalars(recent.order_by(Submission.created_at.desc())):
        history[attempt.user_id].append(attempt)
    return [_placed(Position(members[user], item, moment), history[user], at) for user, (moment, item) in last.items()]


def _first_failing(result: Result) -> str | None:
    return next((name for name, check in result.checks().items() if check.outcome is Outcome.FAILED), None)


def _placed(position: Position, attempts: list[Submission], at: datetime) -> Position:
    """The attempts are newest first."""
    graded = [(each, Result.from_json(each.shown.result)) for each in attempts if each.outcome != Outcome.ERRORED]
    if attempts:
        position = replace(position, attempt_id=attempts[0].id, lab_fault=attempts[0].outcome == Outcome.ERRORED)
    if not graded:
        return position
    result = graded[0][1]
    if (name := _first_failing(result)) is None:
        return replace(position, done=True)
    run = list(takewhile(lambda pair: _first_failing(pair[1]) == name and pair[1].points >= result.points, graded))
    stuck = len(run) >= STUCK_TRIES or at - run[-1][0].created_at >= STUCK_TIME
    return replace(position, step=name.partition("/")[0], check=result.checks()[name], tries=len(run), stuck=stuck)


def _in_quizzes(session: Session, members: dict[int, Member], items: list[str], since: datetime) -> list[Position]:
    last = func.max(QuizAnswer.created_at)
    query = select(QuizAttempt.user_id, QuizAttempt.quiz_id, last, func.count(), QuizAttempt.questions).join(QuizAnswer)
    query = query.where(QuizAttempt.user_id.in_(members), QuizAttempt.quiz_id.in_(items))
    return [
        Position(members[user], item, moment, done=count == total, answered=(count, total))
        for user, item, moment, count, total in session.execute(query.group_by(QuizAttempt.id).having(last > since))
    ]
