"""Telling learners that their scores have changed. A notice is written in the transaction of its change."""

import contextlib
from collections.abc import Iterator, Sequence
from datetime import datetime

from sqlalchemy import bindparam, func, select, update
from sqlalchemy.orm import Session

from graders.messages import Message, say
from labapp.accounts.models import User
from labapp.db import Database, now
from labapp.rounding import written

from . import clock
from .gradebook import rows_of
from .models import Assignment, Cohort, Extension, Member, Notice

SHOWN = 200
NO_SCORE = say("no score")


def _shown_scores(
    session: Session, cohort: Cohort, ids: list[int], members: Sequence[Member]
) -> dict[tuple[int, int], str]:
    """By learner and assignment."""
    if not ids:
        return {}
    assignments = list(session.scalars(select(Assignment).where(Assignment.id.in_(ids))))
    return {
        (row.member.user_id, assignment.id): written(score.percent)
        for row in rows_of(session, cohort, assignments, members)
        for assignment, score in zip(assignments, row.scores, strict=True)
        if score.percent is not None
    }


@contextlib.contextmanager
def telling(
    session: Session,
    cohort: Cohort,
    assignments: Sequence[Assignment],
    members: Sequence[Member],
    what: Message,
    reason: str = "",
    always: bool = False,
) -> Iterator[set[int]]:
    """Around a change: tells whoever's score it moves, and adds them to the set. With `always`, tells the rest too."""
    opened, moved = [each for each in assignments if each.is_open(now())], set[int]()
    before = _shown_scores(session, cohort, ids := [each.id for each in opened], members)
    yield moved
    session.flush()
    after = _shown_scores(session, cohort, ids, members)
    remaining = set(session.scalars(select(Assignment.id).where(Assignment.id.in_(ids))))
    for member in members:
        for assignment in opened:
            old, new = (scores.get((member.user_id, assignment.id), NO_SCORE) for scores in (before, after))
            if old != new:
                moved.add(member.user_id)
                effect = say(
                    "Your score in {title} went from {old} to {new}.", title=assignment.title, old=old, new=new
                )
            elif always:
                effect = say("Your score in {title} stays at {score}.", title=assignment.title, score=new)
                effect = effect.then(say("The latest attempt counts.") if assignment.latest else None)
            else:
                continue
            about = {"cohort_id": cohort.id, "assignment_id": assignment.id if assignment.id in remaining else None}
            session.add(Notice(user_id=member.user_id, what=what.then(effect).to_json(), reason=reason, **about))


def tell_of_weight(session: Session, assignment: Assignment, members: Sequence[Member], old: float, new: float) -> None:
    """It moves everyone's total."""
    if old != new:
        weights = {"title": assignment.title, "old": written(old), "new": written(new)}
        what = say("The weight of {title} in your total went from {old} to {new}.", **weights)
        _tell_all(session, assignment, members, what)


def tell_of_due_time(
    session: Session, cohort: Cohort, assignment: Assignment, members: Sequence[Member], old: datetime | None
) -> None:
    """Not those whose own extension is later than both times."""
    if (new := assignment.due_at) == old:
        return
    extended = select(Extension.user_id).filter_by(assignment_id=assignment.id)
    unmoved = set(session.scalars(extended.where(Extension.due_at >= max(old, new)))) if old and new else set()
    what = say("{title} is now due {time}.", title=assignment.title, time=clock.stamp(new, cohort))
    what = what if new else say("{title} no longer has a due time.", title=assignment.title)
    _tell_all(session, assignment, [member for member in members if member.user_id not in unmoved], what)


def _tell_all(session: Session, assignment: Assignment, members: Sequence[Member], what: Message) -> None:
    if assignment.is_open(now()):
        about = {"cohort_id": assignment.cohort_id, "assignment_id": assignment.id}
        session.add_all(Notice(user_id=member.user_id, what=what.to_json(), **about) for member in members)


_JOINED = select(Member.cohort_id).filter_by(user_id=bindparam("user"), accepted=True)
_THEIRS = (Notice.user_id == bindparam("user"), Notice.cohort_id.in_(_JOINED))
_COUNTS = select(func.count(), func.count().filter(~Notice.seen)).select_from(Notice).where(*_THEIRS)


class Notices:
    def __init__(self, db: Database) -> None:
        self._db = db

    def counts(self, user: User) -> tuple[int, int]:
        """In all, and not seen yet."""
        with self._db.reading() as session:
            total, unseen = session.execute(_COUNTS, {"user": user.id}).one()
        return total, unseen

    def read(self, user: User) -> list[tuple[Notice, Message, Cohort]]:
        """Newest first, each as it was before this call marked it as seen."""
        query = select(Notice, Cohort).join(Cohort).where(*_THEIRS).order_by(Notice.id.desc()).limit(SHOWN)
        with self._db.reading() as session:
            found = [
                (notice, Message.from_json(notice.what), cohort)
                for notice, cohort in session.execute(query, {"user": user.id})
            ]
        if not all(notice.seen for notice, *_ in found):
            with self._db.writing() as session:
                session.execute(
                    update(Notice).where(*_THEIRS, Notice.id <= found[0][0].id).values(seen=True),
                    {"user": user.id},
                    execution_options={"synchronize_session": False},
                )
        return found
