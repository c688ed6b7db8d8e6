"""Each learner's one lab. The database says which it is; starting and stopping happen in the background."""

import logging
import secrets
import threading
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from sqlalchemy import delete, select, update
from sqlalchemy.orm import Session

from graders.messages import LabFault, Message, Problem, say
from labapp.accounts.models import User
from labapp.db import Database
from labapp.labs import leftovers
from labapp.labs.seam import Backend, Lab, LabSpec, Needs, Refused
from labapp.settings import Settings

from .benches import Bench
from .models import LabRecord, LabState

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Seat:
    """A learner's lab as it is now."""

    id: str
    exercise_id: str
    state: LabState
    notice: Message | None = None
    terminals: tuple[int, ...] = ()


class Labs:
    def __init__(self, db: Database, backend: Backend, settings: Settings) -> None:
        self._db, self._backend, self._settings = db, backend, settings
        self._handles: dict[str, Lab] = {}
        self._turns: dict[int, threading.Lock] = {}

    @property
    def cgroups(self) -> bool:
        return self._backend.cgroups

    def pictures(self, bench: Bench) -> Sequence[str]:
        return bench.needs.pictures if self._backend.keeps_history else ()

    def obstacle(self) -> Message | None:
        """Why there can be no lab at all."""
        return self._backend.refusal(Needs())

    def refusal(self, user: User, needs: Needs) -> Message | None:
        if not (self._backend.isolated or user.is_admin):
            return say("This server runs labs as its operator, so only an admin can start one.")
        return self._backend.refusal(needs)

    def adopt(self) -> None:
        """Take over the labs that an earlier server left running, and clear away what it left half done."""
        with self._db.reading() as session:
            records = session.scalars(select(LabRecord).where(LabRecord.state != LabState.ENDED)).all()
        for record in records:
            if record.state == LabState.LEAVING:
                self._dispose(record)
            elif record.state == LabState.STARTING or record.backend != self._backend.name:
                self._stop(record)
                self._end(record.id, say("The lab was stopped when the server restarted."))
        self._backend.sweep(keep={record.id for record in records})

    def seat(self, user: User) -> Seat | None:
        if (record := self._record(user)) is None:
            return None
        if record.state != LabState.READY:
            notice = Message.from_json(record.notice) if record.notice else None
            return Seat(record.id, record.exercise_id, LabState(record.state), notice)
        if (status := self._handle(record.id).status()).running:
            return Seat(record.id, record.exercise_id, LabState.READY, status.notice, status.terminals)
        if self._end(record.id, status.notice):
            self._in_turn(user, lambda: self._stop(record))
        return Seat(record.id, record.exercise_id, LabState.ENDED, status.notice)

    def use(self, user: User, exercise_id: str) -> Lab:
        """The learner's lab for this bench. Using it renews its lease."""
        record = self._record(user)
        if record is None or (record.state, record.exercise_id) != (LabState.READY, exercise_id):
            raise LabFault(say("The lab is not running. Start it first."))
        lab = self._handle(record.id)
        lab.renew()
        return lab

    def start(self, user: User, bench: Bench, reset: bool = False) -> None:
        """Replace the learner's lab with one for this bench. Without `reset`, one that they have is kept."""
        if refusal := self.refusal(user, bench.needs):
            raise Refused(refusal)
        self.seat(user)  # notices a lab that has ended
        with self._db.writing() as session:
            current = self._current(session, user)
            kept = (LabState.STARTING,) if reset else (LabState.STARTING, LabState.READY)
            if current and current.exercise_id == bench.id and current.state in kept:
                return
            self._leave(session, user)
            names = {"user_id": user.id, "exercise_id": bench.id, "backend": self._backend.name}
            session.add(record := LabRecord(id=secrets.token_hex(8), state=LabState.STARTING, **names))
        self._in_turn(user, lambda: self._boot(record, user, bench, reset))

    def stop(self, user: User, wait: bool = False) -> None:
        with self._db.writing() as session:
            self._leave(session, user)
        stopping = self._in_turn(user, lambda: None)
        if wait:
            stopping.join()

    def workspaces(self, user: User) -> Path:
        """The folder with one workspace for each bench. A running lab owns the files of its own."""
        return self._settings.data_path("workspaces") / user.key

    @staticmethod
    def _current(session: Session, user: User) -> LabRecord | None:
        return session.scalar(
            select(LabRecord).where(LabRecord.user_id == user.id, LabRecord.state != LabState.LEAVING)
        )

    @staticmethod
    def _leave(session: Session, user: User) -> None:
        session.execute(update(LabRecord).where(LabRecord.user_id == user.id).values(state=LabState.LEAVING))

    def _record(self, user: User) -> LabRecord | None:
        with self._db.reading() as session:
            return self._current(session, user)

    def _handle(self, lab_id: str) -> Lab:
        return self._handles.get(lab_id) or self._handles.setdefault(lab_id, self._backend.attach(lab_id))

    def _in_turn(self, user: User, work: Callable[[], None]) -> threading.Thread:
        """One thing at a time for each learner, and old labs first: two labs must never share a workspace."""

        def run() -> None:
            with self._turns.setdefault(user.id, threading.Lock()):
                with self._db.reading() as session:
                    leaving = (LabRecord.user_id == user.id, LabRecord.state == LabState.LEAVING)
                    records = session.scalars(select(LabRecord).where(*leaving)).all()
                for record in records:
                    self._dispose(record)
                work()

        (thread := threading.Thread(target=run, daemon=True)).start()
        return thread

    def _boot(self, record: LabRecord, user: User, bench: Bench, reset: bool) -> None:
        if (current := self._record(user)) is None or current.id != record.id:
            return
        try:
            workspace = self.workspaces(user) / bench.id
            lab = self._handles[record.id] = self._backend.start(LabSpec(record.id, bench.needs, workspace))
            if reset:
                lab.files.set_aside()
            bench.set_up(lab)
            self._move(record.id, LabState.READY, None)
        except Exception as error:  # whatever it was, the learner must not be left waiting
            known = isinstance(error, Problem)
            log.warning("A lab for %s did not start: %s", bench.id, error, exc_info=not known)
            self._stop(record)
            self._end(record.id, error.message if isinstance(error, Problem) else say("The lab stopped unexpectedly."))

    def _end(self, lab_id: str, notice: Message | None) -> bool:
        return self._move(lab_id, LabState.ENDED, notice)

    def _move(self, lab_id: str, state: LabState, notice: Message | None) -> bool:
        alive = (LabRecord.id == lab_id, LabRecord.state.in_([LabState.STARTING, LabState.READY]))
        change = update(LabRecord).where(*alive).values(state=state, notice=notice and notice.to_json())
        with self._db.writing() as session:
            return session.scalar(change.returning(LabRecord.id)) is not None

    def _stop(self, record: LabRecord) -> None:
        if record.backend == self._backend.name:
            self._handle(record.id).stop()
            self._handles.pop(record.id, None)
        else:
            leftovers.stop(self._settings, record.backend, record.id)

    def _dispose(self, record: LabRecord) -> None:
        self._stop(record)
        with self._db.writing() as session:
            session.execute(delete(LabRecord).where(LabRecord.id == record.id))
