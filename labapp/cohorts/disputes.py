"""A learner's objection to one check of one attempt."""

from sqlalchemy import func, select

from graders.messages import Problem, say
from graders.results import Outcome
from labapp import fields
from labapp.db import Database
from labapp.practice.models import Attempt

from .audit import Desk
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

    def of(self, cohort: Cohort, member: Member | None = None) -> list[tuple[Dispute, Attempt, Member]]:
        """The open ones first, and then the newest."""
        query = (
            select(Dispute, Attempt, Member)
            .join(Attempt, Attempt.id == Dispute.attempt_id)
            .join(Member, (Member.user_id == Attempt.user_id) & (Member.cohort_id == Dispute.cohort_id))
            .where(Dispute.cohort_id == cohort.id, *([Attempt.user_id == member.user_id] if member else []))
            .order_by(Dispute.state != DisputeState.OPEN, Dispute.id.desc())
        )
        with self._db.reading() as session:
            return [(dispute, attempt, who) for dispute, attempt, who in session.execute(query.limit(SHOWN))]

    def waiting(self, cohort: Cohort) -> int:
        members = select(Member.user_id).filter_by(cohort_id=cohort.id)
        count = select(func.count(Dispute.id)).filter_by(cohort_id=cohort.id, state=DisputeState.OPEN)
        with self._db.reading() as session:
            return session.scalar(count.join(Attempt).where(Attempt.user_id.in_(members))) or 0

    def open(self, cohort: Cohort, record: Record, check: str, text: str) -> None:
        text, result = fields.remark(text, say("The reason")), record.result
        if result.outcome is Outcome.ERRORED or check not in result.having(Outcome.FAILED) | result.having(
            Outcome.BLOCKED
        ):
            raise Problem(say("Only a check that cost you something can be disputed."))
        key = {"cohort_id": cohort.id, "attempt_id": record.attempt.id, "check_name": check}
        with self._db.writing() as session:
            if session.scalar(select(Dispute.id).filter_by(**key)):
                raise Problem(say("You have disputed this check already."))
            session.add(Dispute(text=text, **key))

    def decide(self, desk: Desk, record: Record, check: str, uphold: bool, reply: str) -> None:
        """Upholding passes that one check, in that one attempt."""
        reply, attempt = fields.remark(reply, say("The reply")), record.attempt
        key = {"cohort_id": desk.cohort.id, "attempt_id": attempt.id, "check_name": check}
        with self._db.writing() as session:
            if (dispute := session.scalar(select(Dispute).filter_by(state=DisputeState.OPEN, **key))) is None:
                raise Problem(say("That dispute has been decided already."))
            dispute.state, dispute.reply = DisputeState.UPHELD if uphold else DisputeState.DECLINED, reply
            names = {"check": check, "exercise": attempt.exercise_id}
            what = say("Declined a dispute of {check} in {exercise}.", **names)
            if uphold:
                [record] = records(session, desk.cohort, Attempt.id == attempt.id)
                correct(session, desk.cohort, attempt.id, record.version, record.result, record.caveat)
                what = say("Upheld a dispute of {check} in {exercise}.", **names)
            desk.log(session, what, attempt.user_id, reply)
