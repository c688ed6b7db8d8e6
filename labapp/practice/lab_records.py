"""Which lab is whose, as the database has it."""

import secrets

from sqlalchemy import bindparam, delete, select, update

from graders.messages import Message
from labapp.accounts.models import User
from labapp.db import Database, now

from .models import LabRecord, LabState

ALIVE = (LabState.STARTING, LabState.READY)
_CURRENT = select(LabRecord).where(LabRecord.user_id == bindparam("user"), LabRecord.state != LabState.LEAVING)


class LabRecords:
    def __init__(self, db: Database) -> None:
        self._db = db

    def current(self, user: User) -> LabRecord | None:
        with self._db.reading() as session:
            return session.scalar(_CURRENT, {"user": user.id})

    def having(self, *states: LabState, user: User | None = None, lab_id: str = "") -> list[tuple[User, LabRecord]]:
        query = select(User, LabRecord).join(LabRecord).where(LabRecord.state.in_(states))
        query = query.where(User.id == user.id) if user else query
        query = query.where(LabRecord.id == lab_id) if lab_id else query
        with self._db.reading() as session:
            return [(who, record) for who, record in session.execute(query)]

    def replace(self, user: User, target_id: str, backend: str, replacing: str | None) -> LabRecord | None:
        """A new record, unless another request has given the learner some other lab than `replacing` meanwhile."""
        with self._db.writing() as session:
            if current := session.scalar(_CURRENT, {"user": user.id}):
                if current.id != replacing:
                    return None
                current.state = LabState.LEAVING
            names = {"user_id": user.id, "exercise_id": target_id, "backend": backend}
            session.add(record := LabRecord(id=secrets.token_hex(8), state=LabState.STARTING, **names))
            return record

    def revive(self, lab_id: str) -> LabRecord | None:
        """One that has ended is starting again, unless another request was first."""
        with self._db.writing() as session:
            record = session.get(LabRecord, lab_id)
            if record is None or record.state != LabState.ENDED:
                return None
            record.state, record.notice, record.created_at = LabState.STARTING, None, now()
            return record

    def give_up(self, user: User, **having: str) -> None:
        theirs = update(LabRecord).filter_by(user_id=user.id, **having)
        with self._db.writing() as session:
            session.execute(theirs.values(state=LabState.LEAVING))

    def move(self, lab_id: str, state: LabState, notice: Message | None = None) -> bool:
        """False for a lab that has ended, or been given up, meanwhile."""
        alive = (LabRecord.id == lab_id, LabRecord.state.in_(ALIVE))
        change = update(LabRecord).where(*alive).values(state=state, notice=notice and notice.to_json())
        with self._db.writing() as session:
            return session.scalar(change.returning(LabRecord.id)) is not None

    def forget(self, lab_id: str) -> None:
        with self._db.writing() as session:
            session.execute(delete(LabRecord).filter_by(id=lab_id))
