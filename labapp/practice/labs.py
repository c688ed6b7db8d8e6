"""Each learner's one lab. The database says which it is; starting and stopping happen in the background."""

import contextlib
import logging
import os
import threading
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from pathlib import Path

from graders.messages import LabFault, Message, Problem, say
from labapp import telemetry
from labapp.accounts.models import User
from labapp.db import Database
from labapp.labs import leftovers
from labapp.labs.seam import Backend, Lab, LabSpec, Needs, Refused, Usage
from labapp.settings import Settings

from .benches import Bench
from .lab_records import ALIVE, LabRecords
from .models import LabRecord, LabState
from .places import Places

log = logging.getLogger(__name__)

BOOTS_AT_ONCE = os.cpu_count() or 1
"""More would all finish later, and would slow the labs that are running."""
ABSENT_SECONDS = 300
"""Whoever has not looked at their place in the queue for so long has gone. A hidden tab looks once a minute."""


@dataclass(frozen=True)
class Seat:
    """A learner's lab as it is now."""

    id: str
    exercise_id: str
    state: LabState
    since: datetime
    notice: Message | None = None
    terminals: tuple[int, ...] = ()
    position: int | None = None
    """In the queue, while the machine is full."""


class Labs:
    def __init__(self, db: Database, backend: Backend, settings: Settings) -> None:
        self._db, self._backend, self._settings = db, backend, settings
        self._records = LabRecords(db)
        self._handles: dict[str, Lab] = {}
        self._turns: dict[int, threading.Lock] = {}
        self.places, self._booting = Places(settings.max_labs), threading.Semaphore(BOOTS_AT_ONCE)
        self._looked_at: dict[int, float] = {}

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
        records = [record for _, record in self._records.having(*ALIVE, LabState.LEAVING)]
        for record in records:
            if record.state == LabState.LEAVING:
                self._dispose(record)
            elif record.state == LabState.STARTING or record.backend != self._backend.name:
                self._stop(record)
                self._records.move(record.id, LabState.ENDED, say("The lab was stopped when the server restarted."))
            else:
                self.places.occupy(record.user_id)
        self._backend.sweep(keep={record.id for record in records})

    def seat(self, user: User) -> Seat | None:
        if (record := self._records.current(user)) is None:
            return None
        seat, self._looked_at[user.id] = self._as_recorded(record), time.monotonic()
        if record.state != LabState.READY:
            return seat
        if (status := self._handle(record.id).status()).running:
            return replace(seat, notice=status.notice, terminals=status.terminals)
        self.end(user, record.id, status.notice)
        return replace(seat, state=LabState.ENDED, notice=status.notice)

    def everyones(self) -> list[tuple[User, Seat]]:
        """Running and starting labs, oldest first, and then the queue. No lab is asked, so none can hold this up."""
        found = [(user, self._as_recorded(record)) for user, record in self._records.having(*ALIVE)]
        return sorted(found, key=lambda pair: (pair[1].position or 0, pair[1].since))

    def usage(self, seat: Seat) -> Usage | None:
        return self._backend.attach(seat.id).usage()

    def use(self, user: User, exercise_id: str) -> Lab:
        """The learner's lab for this bench. Using it renews its lease."""
        record = self._records.current(user)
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
        keep = (LabState.STARTING,) if reset else ALIVE
        if record := self._records.replace(user, bench.id, self._backend.name, keep):
            self._looked_at[user.id] = time.monotonic()
            self.places.ask(user.id, urgent=bench.timed)
            self._in_turn(user, lambda: self._boot(record, user, bench, reset))

    def stop(self, user: User, wait: bool = False) -> None:
        self._records.give_up(user)
        stopping = self._in_turn(user, lambda: None)
        if wait:
            stopping.join()

    def end(self, user: User, lab_id: str, notice: Message | None) -> None:
        """Stop a lab, and leave its learner the reason."""
        if self._records.move(lab_id, LabState.ENDED, notice):
            log.info("Lab ended", extra={"lab": lab_id, "user": user.id, "cause": notice})
            self._in_turn(user, lambda: self._stop_ours(lab_id))

    def workspaces(self, user: User) -> Path:
        """The folder with one workspace for each bench. A running lab owns the files of its own."""
        return self._settings.data_path("workspaces") / user.key

    def _as_recorded(self, record: LabRecord) -> Seat:
        notice = Message.from_json(record.notice) if record.notice else None
        position = self.places.position(record.user_id) if record.state == LabState.STARTING else None
        return Seat(record.id, record.exercise_id, LabState(record.state), record.created_at, notice, position=position)

    def _handle(self, lab_id: str) -> Lab:
        return self._handles.get(lab_id) or self._handles.setdefault(lab_id, self._backend.attach(lab_id))

    def _in_turn(self, user: User, work: Callable[[], None]) -> threading.Thread:
        """One thing at a time for each learner, and old labs first: two labs must never share a workspace."""

        def clear_away() -> None:
            for _, record in self._records.having(LabState.LEAVING, user=user):
                self._dispose(record)

        def run() -> None:
            with self._turns.setdefault(user.id, threading.Lock()):
                self._db.insist(clear_away)
                work()
                if not self._wanted(user):
                    self._db.insist(clear_away)  # one that was given up as it booted still takes its place
                    self.places.leave(user.id)

        (thread := threading.Thread(target=run, daemon=True)).start()
        return thread

    def _wanted(self, user: User) -> str | None:
        """The lab that the learner has, or is waiting for."""
        record = self._db.insist(lambda: self._records.current(user))
        return record.id if record and record.state in ALIVE else None

    def _await_place(self, record: LabRecord, user: User, bench: Bench) -> bool:
        while self._wanted(user) == record.id:
            self.places.ask(user.id, urgent=bench.timed)
            if self.places.admitted(user.id, within=1):
                return True
            if time.monotonic() - self._looked_at[user.id] > ABSENT_SECONDS:
                self.end(user, record.id, say("You were away, so you lost your place in the queue."))
            if self.places.position(user.id) == 1:
                self._db.insist(self._notice_endings)
        return False

    def _notice_endings(self) -> None:
        """A lab that stopped by itself holds its place until someone looks."""
        for user, seat in self.everyones():
            if seat.state == LabState.READY and not self._handle(seat.id).alive():
                self.seat(user)

    def _boot(self, record: LabRecord, user: User, bench: Bench, reset: bool) -> None:
        about, asked_at = {"lab": record.id, "user": user.id, "bench": bench.id}, time.monotonic()
        try:
            if not self._await_place(record, user, bench):
                return
            with contextlib.ExitStack() as turn:
                turn.enter_context(self._booting)
                if self._wanted(user) != record.id:
                    return
                telemetry.LAB_WAITS.observe((began := time.monotonic()) - asked_at)
                workspace = self.workspaces(user) / bench.id
                lab = self._handles[record.id] = self._backend.start(LabSpec(record.id, bench.needs, workspace))
                if not bench.timed:  # one exercise's set-up is mostly waiting, but an exam's is heavier than a boot
                    turn.close()
                if reset:
                    lab.files.set_aside()
                bench.set_up(lab)
            if self._db.insist(lambda: self._records.move(record.id, LabState.READY)):
                telemetry.LAB_STARTS.observe(seconds := round(time.monotonic() - began, 3))
                log.info("Lab ready", extra={**about, "seconds": seconds})
        except Exception as error:  # whatever it was, the learner must not be left waiting
            notice = error.message if isinstance(error, Problem) else say("The lab stopped unexpectedly.")
            log.warning("A lab did not start", extra={**about, "cause": error}, exc_info=not isinstance(error, Problem))
            telemetry.FAILED_STARTS.inc()
            self._stop(record)
            self._db.insist(lambda: self._records.move(record.id, LabState.ENDED, notice))

    def _stop(self, record: LabRecord) -> None:
        if record.backend == self._backend.name:
            self._stop_ours(record.id)
        else:
            leftovers.stop(self._settings, record.backend, record.id)

    def _stop_ours(self, lab_id: str) -> None:
        self._handle(lab_id).stop()
        self._handles.pop(lab_id, None)

    def _dispose(self, record: LabRecord) -> None:
        self._stop(record)
        self._records.forget(record.id)
