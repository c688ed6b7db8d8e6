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
from labapp.labs.spares import Spares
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
SWEEP_SECONDS = 3600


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
    open: bool = False
    """Its terminals and files can be used. They can while an exercise is still being set up."""
    resumable: bool = False


class Labs:
    def __init__(self, db: Database, backend: Backend, settings: Settings) -> None:
        self._db, self._backend, self._settings = db, backend, settings
        self._records = LabRecords(db)
        self._handles: dict[str, Lab] = {}
        self._turns: dict[int, threading.Lock] = {}
        self.places, self._booting = Places(settings.max_labs), threading.Semaphore(BOOTS_AT_ONCE)
        self._looked_at: dict[int, float] = {}
        self._starting: dict[str, bool] = {}
        """The labs that have a place and are not ready, with whether each is open."""
        self.spares = Spares(backend, settings.spares, self.places.free, busy=lambda: bool(self._starting))
        self._swept_at = time.monotonic()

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
        self._sweep()

    def seat(self, user: User) -> Seat | None:
        if (record := self._records.current(user)) is None:
            return None
        seat, self._looked_at[user.id] = self._as_recorded(record), time.monotonic()
        if record.state != LabState.READY:
            return replace(seat, resumable=self._resumable(record))
        if (status := self._handle(record.id).status()).running:
            return replace(seat, notice=status.notice, terminals=status.terminals)
        if resumable := self._handle(record.id).resumable():
            self._records.move(record.id, LabState.ENDED, status.notice)
            self._in_turn(user, lambda: self._handles.pop(record.id, None))
        else:
            self.end(user, record.id, status.notice)
        return replace(seat, state=LabState.ENDED, notice=status.notice, open=False, resumable=resumable)

    def everyones(self) -> list[tuple[User, Seat]]:
        """Running and starting labs, oldest first, and then the queue. No lab is asked, so none can hold this up."""
        found = [(user, self._as_recorded(record)) for user, record in self._records.having(*ALIVE)]
        return sorted(found, key=lambda pair: (pair[1].position or 0, pair[1].since))

    def usage(self, seat: Seat) -> Usage | None:
        return self._handle(seat.id).usage() if seat.open else None

    def use(self, user: User, exercise_id: str, set_up: bool = False) -> Lab:
        """The learner's lab for this bench. Using it renews its lease. Grading needs it `set_up`."""
        record = self._records.current(user)
        if record is None or record.exercise_id != exercise_id or not self._is_open(record):
            raise LabFault(say("The lab is not running. Start it first."))
        if set_up and record.state != LabState.READY:
            raise LabFault(say("The exercise is still being set up."))
        lab = self._handle(record.id)
        lab.renew()
        return lab

    def start(self, user: User, bench: Bench, reset: bool = False) -> None:
        """Replace the learner's lab with one for this bench. Without `reset`, one that they have is kept."""
        if refusal := self.refusal(user, bench.needs):
            raise Refused(refusal)
        seat = self.seat(user)  # notices a lab that has ended
        if seat and seat.resumable and seat.exercise_id == bench.id and not reset:
            record = self._records.revive(seat.id)
        elif reset:  # pressed twice, it makes one lab
            record = self._records.replace(user, bench.id, self._backend.name, () if seat and seat.open else ALIVE)
        else:
            record = self._records.replace(user, bench.id, self._backend.name, ALIVE)
        if record:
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
        seat = Seat(record.id, record.exercise_id, LabState(record.state), record.created_at, notice)
        return replace(seat, position=position, open=self._is_open(record))

    def _is_open(self, record: LabRecord) -> bool:
        return record.state == LabState.READY or (record.state in ALIVE and self._starting.get(record.id, False))

    def _resumable(self, record: LabRecord) -> bool:
        ended_here = record.state == LabState.ENDED and record.backend == self._backend.name
        return ended_here and self._backend.attach(record.id).resumable()

    def _handle(self, lab_id: str) -> Lab:
        return self._handles.get(lab_id) or self._handles.setdefault(lab_id, self._backend.attach(lab_id))

    def _in_turn(self, user: User, work: Callable[[], object]) -> threading.Thread:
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
            self._starting[record.id], began = False, time.monotonic()
            spec = LabSpec(record.id, bench.needs, self.workspaces(user) / bench.id)
            resuming = self._backend.attach(record.id).resumable()
            with contextlib.ExitStack() as turn:
                lab = None if resuming else self.spares.take(spec)
                if lab is None or bench.timed:  # an exam's set-up is heavier than a boot
                    turn.enter_context(self._booting)
                    began = time.monotonic()
                if self._wanted(user) != record.id:
                    return
                telemetry.LAB_WAITS.observe(began - asked_at)
                lab = self._handles[record.id] = lab or self._backend.start(spec)
                if reset:
                    lab.files.set_aside()
                if not bench.timed:  # an exam's clock has not started
                    turn.close()
                    self._starting[record.id] = True
                if not resuming:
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
        finally:
            self._starting.pop(record.id, None)
        if time.monotonic() > self._swept_at + SWEEP_SECONDS:
            self._db.insist(self._sweep)

    def _sweep(self) -> None:
        self._swept_at = time.monotonic()
        self._notice_endings()
        records = [record for _, record in self._records.having(*LabState)]
        self._backend.sweep({each.id for each in records if each.state != LabState.ENDED or self._resumable(each)})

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
