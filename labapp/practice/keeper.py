"""Starts and stops labs in the background, so that they come to be as their records say."""

import contextlib
import logging
import os
import threading
import time
from collections.abc import Callable
from pathlib import Path

from graders.messages import Message, Problem, say
from labapp import telemetry
from labapp.accounts.models import User
from labapp.db import Database
from labapp.labs.backends import leftovers
from labapp.labs.interface import Backend, Lab, LabSpec, LabStatus
from labapp.labs.spares import Spares
from labapp.settings import Settings

from .lab_records import ALIVE, LabRecords
from .models import LabRecord, LabState
from .places import Places
from .targets import LabTarget

log = logging.getLogger(__name__)

BOOTS_AT_ONCE = os.cpu_count() or 1
"""More would all finish later, and would slow the labs that are running."""
SWEEP_SECONDS = 3600


class Keeper:
    def __init__(self, db: Database, backend: Backend, settings: Settings) -> None:
        self._db, self._backend, self._settings, self._records = db, backend, settings, LabRecords(db)
        self._handles: dict[str, Lab] = {}
        self._turns: dict[int, threading.Lock] = {}
        self._starting: set[str] = set()
        """The labs that have a place and are not ready."""
        self._opened: set[str] = set()
        """Those that were opened before they were ready. They stay, for whoever has just read "starting"."""
        self._booting, self._swept_at = threading.Semaphore(BOOTS_AT_ONCE), time.monotonic()
        self.places = Places(settings.max_labs)
        self.spares = Spares(backend, settings.spares, self.places.free, busy=lambda: bool(self._starting))

    def handle(self, lab_id: str) -> Lab:
        return self._handles.get(lab_id) or self._handles.setdefault(lab_id, self._backend.attach(lab_id))

    def is_open(self, record: LabRecord) -> bool:
        return record.state == LabState.READY or (record.state in ALIVE and record.id in self._opened)

    def is_resumable(self, record: LabRecord) -> bool:
        return record.backend == self._backend.name and self._backend.attach(record.id).resumable()

    def adopt(self) -> None:
        for _, record in self._records.having(*ALIVE, LabState.LEAVING):
            if record.state == LabState.LEAVING:
                self._dispose(record)
            elif record.state == LabState.STARTING or record.backend != self._backend.name:
                self._stop(record)
                self._records.move(record.id, LabState.ENDED, say("The lab was stopped when the server restarted."))
            else:
                self.places.occupy(record.user_id)
        self._sweep()

    def look_at(self, user: User, record: LabRecord) -> LabStatus:
        """Of a lab that is recorded as ready. If it has ended, the record is put right."""
        if (status := self.handle(record.id).status()).running:
            return status
        if self.is_resumable(record):
            self._opened.discard(record.id)
            self._records.move(record.id, LabState.ENDED, status.notice)
            self._in_turn(user, lambda: self._handles.pop(record.id, None))
        else:
            self.end(user, record, status.notice)
        return status

    def start(self, user: User, record: LabRecord, target: LabTarget, workspace: Path, reset: bool) -> None:
        self.places.ask(user.id, urgent=target.timed)
        self.places.seen(user.id)
        self._in_turn(user, lambda: self._start(user, record, target, workspace, reset))

    def end(self, user: User, record: LabRecord, notice: Message | None) -> None:
        if self._records.move(record.id, LabState.ENDED, notice):
            log.info("Lab ended", extra={"lab": record.id, "user": user.id, "cause": notice})
            self._in_turn(user, lambda: self._stop(record))

    def clear_away(self, user: User) -> threading.Thread:
        """The labs that the learner has given up."""
        return self._in_turn(user, lambda: None)

    def _in_turn(self, user: User, work: Callable[[], object]) -> threading.Thread:
        """One thing at a time for each learner, and old labs first: two labs must never share a workspace."""

        def each_old_lab(do: Callable[[LabRecord], object]) -> None:
            self._db.retry(lambda: [do(record) for _, record in self._records.having(LabState.LEAVING, user=user)])

        def run() -> None:
            each_old_lab(self._interrupt)
            with self._turns.setdefault(user.id, threading.Lock()):
                each_old_lab(self._dispose)
                work()
                if not self._wanted(user):
                    each_old_lab(self._dispose)  # one that was given up as it booted still takes its place
                    self.places.leave(user.id)

        (thread := threading.Thread(target=run, daemon=True)).start()
        return thread

    def _interrupt(self, record: LabRecord) -> None:
        """A set-up fails as its lab goes, and so gives up its learner's turn."""
        if record.id in self._starting & self._opened and (lab := self._handles.get(record.id)):
            lab.stop()

    def _wanted(self, user: User) -> str | None:
        """The lab that the learner has, or is waiting for."""
        record = self._db.retry(lambda: self._records.current(user))
        return record.id if record and record.state in ALIVE else None

    def _start(self, user: User, record: LabRecord, target: LabTarget, workspace: Path, reset: bool) -> None:
        about, asked_at = {"lab": record.id, "user": user.id, "target": target.id}, time.monotonic()
        try:
            began = self._await_place(user, record, target) and self._boot(user, record, target, workspace, reset)
            if began and self._db.retry(lambda: self._records.move(record.id, LabState.READY)):
                telemetry.LAB_WAITS.observe(began - asked_at)
                telemetry.LAB_STARTS.observe(seconds := round(time.monotonic() - began, 3))
                log.info("Lab ready", extra={**about, "seconds": seconds})
        except Exception as error:  # whatever it was, the learner must not be left waiting
            notice = error.message if isinstance(error, Problem) else say("The lab stopped unexpectedly.")
            if not self.is_resumable(record):  # a wake that failed before it began, as with no mirror after an upgrade
                self._stop(record)
            if self._db.retry(lambda: self._records.move(record.id, LabState.ENDED, notice)):
                unforeseen = not isinstance(error, Problem)
                log.warning("A lab did not start", extra={**about, "cause": error}, exc_info=unforeseen)
                telemetry.FAILED_STARTS.inc()
        finally:
            self._starting.discard(record.id)
        if time.monotonic() > self._swept_at + SWEEP_SECONDS:
            self._db.retry(self._sweep)

    def _await_place(self, user: User, record: LabRecord, target: LabTarget) -> bool:
        while self._wanted(user) == record.id:
            self.places.ask(user.id, urgent=target.timed)
            if self.places.admitted(user.id, within=1):
                return True
            if self.places.has_left(user.id):
                self.end(user, record, say("You were away, so you lost your place in the queue."))
            if self.places.position(user.id) == 1:
                self._db.retry(self._notice_endings)
        return False

    def _boot(self, user: User, record: LabRecord, target: LabTarget, workspace: Path, reset: bool) -> float | None:
        """When the work began, or None if the lab was given up before that."""
        self._starting.add(record.id)
        spec, resuming, began = LabSpec(record.id, target.needs, workspace), self.is_resumable(record), time.monotonic()
        with contextlib.ExitStack() as turn:
            lab = None if resuming else self.spares.take(spec)
            if lab is None or target.timed:  # an exam's set-up is heavier than a boot
                turn.enter_context(self._booting)
                began = time.monotonic()
            if self._wanted(user) != record.id:
                return None
            lab = self._handles[record.id] = lab or self._backend.start(spec)
            if reset:
                lab.files.set_aside()
            if not target.timed:  # an exam stays closed until its clock starts
                turn.close()
                self._opened.add(record.id)
            if not resuming:
                target.set_up(lab)
        return began

    def _notice_endings(self) -> None:
        """A lab that stopped by itself holds its place until someone looks."""
        for user, record in self._records.having(LabState.READY):
            if not self.handle(record.id).alive():
                self.look_at(user, record)

    def _sweep(self) -> None:
        self._swept_at = time.monotonic()
        self._notice_endings()
        records = [record for _, record in self._records.having(*LabState)]
        self._backend.sweep({each.id for each in records if each.state != LabState.ENDED or self.is_resumable(each)})

    def _stop(self, record: LabRecord) -> None:
        self._opened.discard(record.id)
        if record.backend == self._backend.name:
            self.handle(record.id).stop()
            self._handles.pop(record.id, None)
        else:
            leftovers.stop(self._settings, record.backend, record.id)

    def _dispose(self, record: LabRecord) -> None:
        self._stop(record)
        self._records.forget(record.id)
