"""A learner's objection to one check of one submission."""

from sqlalchemy import func, select

from graders.messages import Problem, say
from graders.results import Outcome
from labapp.db import Database
from labapp.submissions.models import Dispute, DisputeState, Submission

from .audit import AuditContext
from .models import Assignment, Cohort, Member
from .notices import telling
from .records import Record, correct, not_of_other_exams, records

SHOWN = 200


class Disputes:
    def __init__(self, db: Database) -> None:
        self._db = db

    def on(self, cohort: Cohort, record: Record) -> dict[str, Dispute]:
        with self._db.reading() as session:
            found = session.scalars(select(Dispute).filter_by(cohort_id=cohort.id, submission_id=record.submission.id))
            return {dispute.check_name: dispute for dispute in found}

    def of(self, cohort: Cohort, member: Member | None = None) -> list[tuple[Dispute, Record, Member]]:
        """The open ones first, and then the newest."""
        query = (
            select(Dispute, Submission, Member)
            .join(Submission, Submission.id == Dispute.submission_id)
            .join(Member, (Member.user_id == Submission.user_id) & (Member.cohort_id == Dispute.cohort_id))
            .where(not_of_other_exams(cohort), Dispute.cohort_id == cohort.id)
            .where(*([Submission.user_id == member.user_id] if member else []))
            .order_by(Dispute.state != DisputeState.OPEN, Dispute.id.desc())
        )
        with self._db.reading() as session:
            return [
                (dispute, Record(attempt, None), who) for dispute, attempt, who in session.execute(query.limit(SHOWN))
            ]

    def waiting(self, cohort: Cohort) -> int:
        members = select(Member.user_id).filter_by(cohort_id=cohort.id)
        count = select(func.count(Dispute.id)).filter_by(cohort_id=cohort.id, state=DisputeState.OPEN)
        with self._db.reading() as session:
            return (
                session.scalar(
                    count.join(Submission).where(Submission.user_id.in_(members), not_of_other_exams(cohort))
                )
                or 0
            )

    def open(self, cohort: Cohort, record: Record, check: str, text: str) -> None:
        result = record.result
        if not record.counts or check not in result.having(Outcome.FAILED) | result.having(Outcome.BLOCKED):
            raise Problem(say("Only a check that cost you something can be disputed."))
        key = {"cohort_id": cohort.id, "submission_id": record.submission.id, "check_name": check}
        with self._db.writing() as session:
            if (earlier := session.scalar(select(Dispute).filter_by(**key))) is None:
                session.add(Dispute(text=text, **key))
            elif earlier.text != text:
                raise Problem(say("You have disputed this check already."))

    def decide(self, audit: AuditContext, record: Record, title: str, check: str, uphold: bool, reply: str) -> bool:
        """Upholding passes that one check, in that one submission. Returns whether a score moved."""
        submission, cohort = record.submission, audit.cohort
        state, names = (
            DisputeState.UPHELD if uphold else DisputeState.DECLINED,
            {"check": f"“{record.goal_of(check)}”", "exercise": title},
        )
        logged = say("Declined a dispute of {check} in {exercise}.", **names)
        told = say("Your dispute of {check} in {exercise} was declined.", **names)
        if uphold:
            logged = say("Upheld a dispute of {check} in {exercise}.", **names)
            told = say("Your dispute of {check} in {exercise} was upheld.", **names)
        with self._db.writing() as session:
            dispute = session.scalar(
                select(Dispute).filter_by(cohort_id=cohort.id, submission_id=submission.id, check_name=check)
            )
            if dispute and (dispute.state, dispute.reply) == (state, reply):
                return False
            if dispute is None or dispute.state != DisputeState.OPEN:
                raise Problem(say("That dispute has been decided already."))
            member = session.get_one(Member, (cohort.id, submission.user_id))
            assignments = list(
                filter(record.counts_in, session.scalars(select(Assignment).filter_by(cohort_id=cohort.id)))
            )
            with telling(session, cohort, assignments, [member], told, reply, always=True) as moved:
                dispute.state, dispute.reply = state, reply
                if uphold:
                    for current in list(records(session, cohort, Submission.id == submission.id)):
                        correct(session, cohort, submission.id, current.version, current.result, current.caveat)
            audit.log(session, logged, submission.user_id, reply)
        return bool(moved)
