"""The exceptions that are made for one learner: extensions and overrides."""

from datetime import datetime

from sqlalchemy import delete

from graders.messages import say
from labapp import confirmation
from labapp.db import Database
from labapp.fields import Invalid
from labapp.rounding import written

from . import clock, scoring
from .audit import AuditContext
from .gradebook import Gradebook, terms_of
from .models import Assignment, Extension, Member, Override
from .notices import telling


class Adjustments:
    def __init__(self, db: Database) -> None:
        self._db = db

    def extend(
        self,
        audit: AuditContext,
        assignment: Assignment,
        member: Member,
        until: datetime | None,
        reason: str,
        confirmed: str,
    ) -> None:
        """With no time, takes the extension back."""
        if until and not (assignment.due_at and until > assignment.due_at):
            raise Invalid("until", say("An extension must end after the assignment is due."))
        if not (before := self._score(audit, assignment, member)).overridden:
            work = {part.item: [each.work for each in part.attempts] for part in before.parts}
            _confirm_loss(member, before.percent, scoring.score(terms_of(assignment), work, until).percent, confirmed)
        key, title = {"assignment_id": assignment.id, "user_id": member.user_id}, assignment.title
        told = say("Your due time was changed.")
        with self._db.writing() as session, telling(session, audit.cohort, [assignment], [member], told, always=True):
            had_one = session.scalar(delete(Extension).filter_by(**key).returning(Extension.user_id))
            what = say("Took back the extension of {title}.", title=title)
            if until:
                session.add(Extension(due_at=until, **key))
                what = say("Extended {title} to {time}.", title=title, time=clock.stamp(until, audit.cohort))
            elif not had_one:
                raise Invalid("until", say("Give a time. There is no extension to take back."))
            audit.log(session, what, member.user_id, reason)

    def override(
        self,
        audit: AuditContext,
        assignment: Assignment,
        member: Member,
        percent: float | None,
        reason: str,
        confirmed: str,
    ) -> None:
        """With no score, takes the override back."""
        if percent is None:
            before = self._score(audit, assignment, member)
            _confirm_loss(member, before.percent, before.computed, confirmed)
        key, title = {"assignment_id": assignment.id, "user_id": member.user_id}, assignment.title
        told = say("An instructor took back an override.") if percent is None else say("An instructor set your score.")
        with (
            self._db.writing() as session,
            telling(session, audit.cohort, [assignment], [member], told, reason, always=True),
        ):
            had_one = session.scalar(delete(Override).filter_by(**key).returning(Override.user_id))
            what = say("Took back the override of {title}.", title=title)
            if percent is not None:
                session.add(Override(percent=percent, reason=reason, **key))
                what = say("Overrode {title} with {score} of 100.", title=title, score=written(percent))
            elif not had_one:
                raise Invalid("percent", say("Give a score. There is no override to take back."))
            audit.log(session, what, member.user_id, reason)

    def override_of(self, assignment: Assignment, member: Member) -> Override | None:
        with self._db.reading() as session:
            return session.get(Override, (assignment.id, member.user_id))

    def _score(self, audit: AuditContext, assignment: Assignment, member: Member) -> scoring.Score:
        return Gradebook(self._db).row(audit.cohort, [assignment], member).scores[0]


def _confirm_loss(member: Member, before: float | None, after: float | None, confirmed: str) -> None:
    if scoring.is_lower(after, before):
        scores = {"old": written(before or 0), "new": written(after or 0)}
        confirmation.require(
            say("This lowers the score of {who} from {old} to {new}.", who=member.label, **scores), confirmed
        )
