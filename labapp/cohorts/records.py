"""Submissions as one cohort sees them: with its own corrections."""

from collections.abc import Iterator
from dataclasses import dataclass

from sqlalchemy import ColumnElement, and_, select
from sqlalchemy.orm import Session, raiseload

from graders.messages import Message
from graders.results import Outcome, Result
from labapp.db import Database
from labapp.submissions.models import Correction, Dispute, DisputeState, Kind, Submission

from .models import Assignment, Cohort, Member


@dataclass(frozen=True)
class Record:
    submission: Submission
    correction: Correction | None

    @property
    def result(self) -> Result:
        return Result.from_json((self.correction or self.submission).result)

    def goal_of(self, check: str) -> str:
        found = self.result.checks().get(check) or Result.from_json(self.submission.result).checks().get(check)
        return found.goal if found else check

    @property
    def version(self) -> str:
        return (self.correction or self.submission).version

    @property
    def caveat(self) -> Message | None:
        return Message.from_json(self.correction.caveat) if self.correction and self.correction.caveat else None

    @property
    def counts(self) -> bool:
        """An attempt that met a lab fault does not. An exam's task does, since it cannot be checked again."""
        return self.submission.outcome != Outcome.ERRORED or self.submission.kind == Kind.EXAM

    def counts_in(self, assignment: Assignment) -> bool:
        if self.submission.kind == Kind.EXAM:
            return self.submission.assignment_id == assignment.id
        return self.submission.item_id in assignment.items


def not_of_other_exams(cohort: Cohort) -> ColumnElement[bool]:
    """A mock exam, another cohort's exam and a result that was set aside are not this cohort's to see."""
    ours = select(Assignment.id).filter_by(cohort_id=cohort.id)
    return (Submission.kind != Kind.EXAM) | Submission.assignment_id.in_(ours)


def records(session: Session, cohort: Cohort, *conditions: ColumnElement[bool]) -> Iterator[Record]:
    """Of the cohort's members, oldest first."""
    query = (
        select(Submission, Correction)
        .join(Member, and_(Member.user_id == Submission.user_id, Member.cohort_id == cohort.id, Member.accepted))
        .outerjoin(Correction, and_(Correction.submission_id == Submission.id, Correction.cohort_id == cohort.id))
        .where(not_of_other_exams(cohort), *conditions)
        .options(raiseload(Submission.corrections))
    )
    for submission, correction in session.execute(query.order_by(Submission.id)).yield_per(200):
        yield Record(submission, correction)


def awarded(session: Session, cohort: Cohort, submission_id: int) -> list[str]:
    """The checks whose disputes were upheld. They outlast a regrade."""
    theirs = select(Dispute.check_name).filter_by(cohort_id=cohort.id, submission_id=submission_id)
    return list(session.scalars(theirs.filter_by(state=DisputeState.UPHELD)))


def correct(
    session: Session, cohort: Cohort, submission_id: int, version: str, result: Result, caveat: Message | None
) -> None:
    correction = Correction(
        submission_id=submission_id, cohort_id=cohort.id, version=version, caveat=caveat and caveat.to_json()
    )
    correction.set_result(result.passing(awarded(session, cohort, submission_id)))
    session.merge(correction)


class Records:
    def __init__(self, db: Database) -> None:
        self._db = db

    def get(self, cohort: Cohort, member: Member, submission_id: int) -> Record | None:
        with self._db.reading() as session:
            found = list(records(session, cohort, Submission.id == submission_id, Submission.user_id == member.user_id))
        return found[0] if found else None

    def faults(self, cohort: Cohort, member: Member, items: list[str]) -> list[Submission]:
        """They cost nothing, but a learner can cause them, so the instructor sees them."""
        theirs = (
            Submission.user_id == member.user_id,
            Submission.item_id.in_(items),
            Submission.outcome == Outcome.ERRORED,
        )
        with self._db.reading() as session:
            return [record.submission for record in records(session, cohort, *theirs) if not record.counts]

    def of_exam(self, cohort: Cohort, member: Member, assignment: Assignment) -> list[Record]:
        theirs = (Submission.user_id == member.user_id, Submission.assignment_id == assignment.id)
        with self._db.reading() as session:
            return list(records(session, cohort, *theirs))

    def exam_items(self, cohort: Cohort) -> list[str]:
        """The exercises that the cohort's finished exams asked."""
        query = select(Submission.item_id).join(Assignment).where(Assignment.cohort_id == cohort.id)
        with self._db.reading() as session:
            return list(session.scalars(query.distinct()))
