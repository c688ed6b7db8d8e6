"""Raising a hand, answering one, and who may see or type in a learner's lab just now."""

from dataclasses import dataclass
from datetime import timedelta

from sqlalchemy import ColumnElement, delete, or_, select
from sqlalchemy.orm import Session

from graders.messages import Message, Problem, say
from labapp import confirmation
from labapp.accounts.models import User
from labapp.cohorts.audit import AuditContext
from labapp.cohorts.cohorts import Cohorts
from labapp.cohorts.models import Cohort, Member
from labapp.db import Database, now
from labapp.exams.models import Exam, ExamState
from labapp.labs.models import current_lab

from .models import Consent, RaisedHand

LONGEST = timedelta(hours=3)


@dataclass(frozen=True)
class Hand:
    row: RaisedHand
    member: Member
    consent: Consent
    """As it holds now: it is none once the learner has another lab."""
    target: str
    """What their lab is for."""


class Hands:
    def __init__(self, db: Database) -> None:
        self._db = db

    def of(self, learner: User) -> Hand | None:
        with self._db.reading() as session:
            return next(iter(_hands(session, user_id=learner.id)), None)

    def queue(self, cohort_id: int) -> list[Hand]:
        with self._db.reading() as session:
            return _hands(session, cohort_id=cohort_id)

    def answered_by(self, helper: User, cohort_id: int, hand_id: int) -> Hand | None:
        with self._db.reading() as session:
            found = _hands(session, id=hand_id, cohort_id=cohort_id, helper_id=helper.id)
            barred = not found or _in_exam(session, helper.id)
        return None if barred or not Cohorts(self._db).teaches(helper, cohort_id) else found[0]

    def raise_hand(self, learner: User, cohort_id: int, text: str, consent: Consent) -> None:
        """A hand that is up keeps its place."""
        with self._db.writing() as session:
            if not ((member := session.get(Member, (cohort_id, learner.id))) and member.accepted):
                raise Problem(say("Choose one of the options."))
            if _hands(session, user_id=learner.id):
                return
            session.execute(delete(RaisedHand).filter_by(user_id=learner.id))
            session.add(row := RaisedHand(user_id=learner.id, cohort_id=cohort_id, text=text))
            _log(session, row, learner, say("Raised a hand."), text)
            if consent is not Consent.NONE:
                _consent(session, row, learner, consent)

    def set_consent(self, learner: User, consent: Consent, helper_id: int) -> None:
        """To type, the learner invites the very instructor whom their page named."""
        with self._db.writing() as session:
            for hand in _hands(session, user_id=learner.id):
                if consent is Consent.TYPE and hand.row.helper_id != helper_id:
                    raise Problem(say("Someone else has answered your hand since. Look again, and then invite them."))
                if consent is not hand.consent:
                    _consent(session, hand.row, learner, consent)

    def answer(self, audit: AuditContext, helper: User, hand_id: int, confirmed: str) -> None:
        with self._db.writing() as session:
            if not (found := _hands(session, id=hand_id, cohort_id=audit.cohort.id)):
                raise Problem(say("That hand is no longer raised."))
            if (row := found[0].row).helper_id == helper.id:
                return
            if row.helper:
                confirmation.require(
                    say("{name} is helping them. You would take over.", name=row.helper.label), confirmed
                )
            row.helper_id, row.consent = helper.id, Consent.WATCH if row.consent == Consent.TYPE else row.consent
            watching = found[0].consent is not Consent.NONE
            _log(
                session,
                row,
                helper,
                say("Answered a hand, and may watch the lab.") if watching else say("Answered a hand."),
            )

    def lower(self, by: User, **which: int) -> None:
        with self._db.writing() as session:
            for row in session.scalars(select(RaisedHand).filter_by(**which)).all():
                _log(session, row, by, say("Ended the help.") if row.helper_id else say("Lowered a hand."))
                session.delete(row)


def _in_exam(session: Session, user_id: int, *more: ColumnElement[bool]) -> bool:
    unfinished = Exam.state != ExamState.FINISHED
    return session.scalar(select(Exam.id).filter_by(user_id=user_id).where(or_(unfinished, *more)).limit(1)) is not None


def _hands(session: Session, **which: int) -> list[Hand]:
    """Oldest first. A hand is down once its learner has begun an exam or left the cohort."""
    found = []
    for row in session.scalars(
        select(RaisedHand).filter_by(**which).where(RaisedHand.created_at > now() - LONGEST).order_by(RaisedHand.id)
    ):
        member = session.get(Member, (row.cohort_id, row.user_id))
        if member and not _in_exam(session, row.user_id, Exam.created_at > row.created_at):
            lab = current_lab(session, row.user_id)
            consent = Consent(row.consent) if lab and lab.id == row.lab_id else Consent.NONE
            found.append(Hand(row, member, consent, lab.exercise_id if lab else ""))
    return found


def _consent(session: Session, row: RaisedHand, learner: User, consent: Consent) -> None:
    lab = current_lab(session, learner.id)
    if lab is None and consent is not Consent.NONE:
        raise Problem(say("The lab is not running. Start it first."))
    row.consent, row.lab_id = consent, lab.id if lab else None
    words = {
        Consent.NONE: say("Stopped sharing their lab."),
        Consent.WATCH: say("Allowed an instructor to watch their lab, and not to type."),
        Consent.TYPE: say("Invited the instructor to type in their lab."),
    }
    _log(session, row, learner, words[consent])


def _log(session: Session, row: RaisedHand, actor: User, what: Message, text: str = "") -> None:
    AuditContext(session.get_one(Cohort, row.cohort_id), actor).log(session, what, row.user_id, text)
