"""The record of who changed what in a cohort. An entry is written in the transaction of its change."""

from dataclasses import dataclass

from sqlalchemy import select
from sqlalchemy.orm import Session

from graders.messages import Message
from labapp.accounts.models import User
from labapp.db import Database

from .models import AuditEntry, Cohort


@dataclass(frozen=True)
class AuditContext:
    """Someone at work on a cohort. With no user, it is the operator at the command line."""

    cohort: Cohort
    user: User | None

    def log(self, session: Session, what: Message, about: int | None = None, reason: str = "") -> None:
        who = {"actor_id": self.user and self.user.id, "user_id": about}
        session.add(AuditEntry(cohort_id=self.cohort.id, what=what.to_json(), reason=reason, **who))


class Audit:
    def __init__(self, db: Database) -> None:
        self._db = db

    def entries(self, cohort: Cohort, skip: int, count: int) -> list[tuple[AuditEntry, Message]]:
        """Newest first."""
        query = select(AuditEntry).filter_by(cohort_id=cohort.id).order_by(AuditEntry.id.desc())
        with self._db.reading() as session:
            return [
                (entry, Message.from_json(entry.what)) for entry in session.scalars(query.offset(skip).limit(count))
            ]
