"""A learner's objection to one check of one attempt."""

from sqlalchemy import func, select

from graders.messages import Problem, say
from graders.results import Outcome
from labapp.db import Database
from labapp.practice.models import Attempt

from .audit import AuditContext
from .models import Cohort, Dispute, DisputeState, Member
from .records import Record, correct, records

SHOWN = 200


class Disputes:
    def __init__(self, db: Database) -> None:
        self._db = db

    def on(self, cohort: Cohort, record: Record) -> dict[str, Dispute]:
        with self._db.reading() as session:
            found = session.scalars(select(Dispute).filter_by(cohort_id=cohort.id, attempt_id=record.attempt.id))
            return {dispute.check_name: dispute for dispute in found}

    def of(self, cohort: Cohort, member: Member | None = None) -> list[tuple[Dispute, Record, Member]]:
        """The open ones first, and then the newest."""
        query = (
            select(Dispute, Attempt, Member)
            .join(Attempt, Attempt.id == Dispute.attempt_id)
            .join(Member, (Member.user_id == Attempt.user_id) & (Member.cohort_id == Dispute.cohort_id))
            .where(Dispute.cohort_id == cohort.id, *([Attempt.user_id == member.user_id] if member else []))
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
            return session.scalar(count.join(Attempt).where(Attempt.user_id.in_(members))) or 0

    def open(self, cohort: Cohort, record: Record, check: str, text: str) -> None:
        result = record.result
        if result.outcome is Outcome.ERRORED or check not in result.having(Outcome.FAILED) | result.having(
            Outcome.BLOCKED
        ):
            raise Problem(say("Only a check that cost you something can be disputed."))
        key = {"cohort_id": cohort.id, "attempt_id": record.attempt.id, "check_name": check}
        with self._db.writing() as session:
            if (earlier := session.scalar(select(Dispute).filter_by(**key))) is None:
                session.add(Dispute(text=text, **key))
            elif earlier.text != text:
                raise Problem(say("You have disputed this check already."))

    def decide(self, audit: AuditContext, record: Record, title: str, check: str, uphold: bool, reply: str) -> None:
        """Upholding passes that one check, in that one attempt. `title` is the exercise's, for the log."""
        attempt, state = record.attempt, DisputeState.UPHELD if uphold else DisputeState.DECLINED
        key = {"cohort_id": audit.cohort.id, "attempt_id": attempt.id, "check_name": check}
        with self._db.writing() as session:
            if (dispute := session.scalar(select(Dispute).filter_by(**key))) and (dispute.state, dispute.reply) == (
                state,
                reply,
            ):
                return
            if dispute is None or dispute.state != DisputeState.OPEN:
                raise Problem(say("That dispute has been decided already."))
            dispute.state, dispute.reply = state, reply
            names = {"check": f"“{record.goal_of(check)}”", "exercise": title}
            what = say("Declined a dispute of {check} in {exercise}.", **names)
            if uphold:
                [record] = records(session, audit.cohort, Attempt.id == attempt.id)
                correct(session, audit.cohort, attempt.id, record.version, record.result, record.caveat)
                what = say("Upheld a dispute of {check} in {exercise}.", **names)
            audit.log(session, what, attempt.user_id, reply)
