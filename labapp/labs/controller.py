"""The jobs that make labs match their rows, and rows match their labs."""

import contextlib
import logging
import os
import shutil
import threading
import time
from collections.abc import Callable
from dataclasses import replace
from datetime import timedelta
from pathlib import Path

from sqlalchemy import delete, select, update
from sqlalchemy.orm import Session

from graders.baseline import Baseline
from graders.messages import LabFault, Message, Problem, say
from labapp import telemetry
from labapp.accounts.models import User
from labapp.db import Database, now
from labapp.jobs.lease import Lease
from labapp.jobs.worker import Worker
from labapp.settings import WORKSPACES, Settings

from .admission import AdmissionQueue
from .backends import leftovers
from .interface import Backend, Lab, LabSpec, Needs, OpensEarly
from .models import LabRecord
from .spares import Spares
from .states import Event, LabState
from .target import LabTarget

log = logging.getLogger(__name__)

RECONCILE, INTERRUPT, WATCH = "lab", "interrupt-set-up", "watch-labs"
BOOTS_AT_ONCE = os.cpu_count() or 1
"""More would all finish later, and would slow the labs that are running."""
MOST_TRIES = 3
WATCH_SECONDS, WATCH_SECONDS_WITH_QUEUE, SWEEP_SECONDS = 5, 1, 3600
LONGEST_ABSENCE = timedelta(minutes=5)
"""Whoever has not looked at their place in the queue for so long has gone. A hidden tab looks once a minute."""
LONGEST_SLEEP = timedelta(days=7)


class _GivenUp(Exception):
    """A request has moved the lab's row on while it was starting."""


def _set_up(target: LabTarget, lab: Lab) -> Baseline | None:
    try:
        baseline = target.set_up(lab)
        lab.release_commands()
        return baseline
    except LabFault as fault:
        if not (status := lab.status()).running and status.notice:  # which says more than a request that failed
            raise LabFault(status.notice) from fault
        raise


class LabController:
    def __init__(self, db: Database, backend: Backend, settings: Settings, worker: Worker) -> None:
        self._db, self._backend, self._settings, self._worker = db, backend, settings, worker
        self._handles: dict[str, tuple[int, Lab]] = {}
        """With the boot that each is of: a lab that another server has woken has a new address."""
        self._booting, self._swept_at = threading.Semaphore(BOOTS_AT_ONCE), float("-inf")
        self.queue = AdmissionQueue(settings.max_labs)
        self.spares = Spares(backend, settings.spares, lambda: db.retry(self._spare_room), lambda: db.retry(self._busy))
        self.target_of: Callable[[User, LabRecord], LabTarget | None] = lambda user, record: None
        worker.handle(RECONCILE, self._reconcile)
        worker.handle(INTERRUPT, self._interrupt)
        worker.handle(WATCH, self._watch)

    def free(self) -> int:
        with self._db.reading() as session:
            return self.queue.free(session)

    def _spare_room(self) -> int:
        """A lab that has only just been given its place may be about to take a spare, which must be kept for it."""
        return self.free() + len(self.records(state=LabState.BOOTING))

    def _busy(self) -> bool:
        return any(record.state.starting for record in self.records())

    def records(self, **having: object) -> list[LabRecord]:
        with self._db.reading() as session:
            return list(session.scalars(select(LabRecord).filter_by(**having)))

    def lab(self, record: LabRecord) -> Lab:
        if record.backend != self._backend.name:
            return leftovers.attach(self._settings, record.backend, record.id)
        if (known := self._handles.get(record.id)) is None or known[0] != record.boots:
            known = self._handles[record.id] = record.boots, self._backend.attach(record.id)
        return known[1]

    def resume(self) -> None:
        """When a server starts. No one could look at the queue while none was running."""
        with self._db.writing() as session:
            for record in session.scalars(select(LabRecord)).all():
                if record.state.queued:
                    record.seen_at = now()
                if record.state.starting or record.state is LabState.DESTROYING or record.backend != self._backend.name:
                    self._worker.request(session, RECONCILE, record.user_id)
            self.admit(session)

    def apply(self, session: Session, record: LabRecord, event: Event, notice: Message | None = None) -> bool:
        """Change a lab's state, and request the work that follows from it. Call `admit` afterwards."""
        was = record.state
        if not record.apply(event, notice):
            return False
        if event in (Event.FAIL, Event.DESTROY):
            self._worker.request(session, RECONCILE, record.user_id)
        if event is Event.DESTROY and was.opens_early:
            self._worker.request(session, INTERRUPT, record.id)
        return True

    def admit(self, session: Session) -> None:
        for record in self.queue.admit(session):
            self._worker.request(session, RECONCILE, record.user_id)
        for record in self.queue.in_the_way(session):
            self.apply(session, record, Event.DESTROY)
        self._worker.request(session, WATCH, "all")

    def boot_ahead(self, session: Session, record: LabRecord, refusal: Message | None) -> None:
        """A new prepared lab, for which the caller has found a free place. With a `refusal`, it has failed at once."""
        record.state, record.backend, record.boots = LabState.QUEUED, self._backend.name, 0
        record.apply(Event.FAIL if refusal else Event.ADMIT, refusal)
        session.add(record)
        self._worker.request(session, RECONCILE, record.user_id)
        self._worker.request(session, WATCH, "all")

    def end(self, session: Session, record: LabRecord, notice: Message) -> None:
        """Destroy a lab that its learner did not give up, and leave them the reason in its place."""
        if self.apply(session, record, Event.DESTROY) and record.prepared_for is None:
            same = {"user_id": record.user_id, "exercise_id": record.exercise_id, "backend": record.backend}
            session.add(LabRecord(state=LabState.FAILED, notice=notice.to_json(), **same))
            log.info("Lab ended", extra={"lab": record.id, "user": record.user_id, "cause": notice})

    def _if_unchanged(self, session: Session, seen: LabRecord, event: Event, notice: Message | None = None) -> bool:
        """What was seen of a lab says nothing once a request or another server has moved it on."""
        record = session.get(LabRecord, seen.id)
        if record is None or (record.state, record.boots) != (seen.state, seen.boots):
            return False
        if event in (Event.OPEN, Event.SET_UP):
            record.sets_files_aside = False
        changed = self.apply(session, record, event, notice)
        if event in (Event.SUSPEND, Event.FAIL):
            self.admit(session)
        return changed

    def _change(self, lease: Lease, record: LabRecord, event: Event, notice: Message | None = None) -> bool:
        """The row, and then our copy of it."""
        return lease.write(lambda session: self._if_unchanged(session, record, event, notice)) and record.apply(event)

    def ending(self, record: LabRecord) -> Event:
        """What has happened to a lab that is not running."""
        return Event.SUSPEND if self.lab(record).has_saved_cluster() else Event.FAIL

    def notice_ending(self, record: LabRecord) -> None:
        """A lab stops by itself when it is idle, over its caps, or broken."""
        if record.state is LabState.READY and not (lab := self.lab(record)).alive():
            event, notice = self.ending(record), lab.status().notice
            with self._db.writing() as session:
                if self._if_unchanged(session, record, event, notice):
                    log.info("Lab ended", extra={"lab": record.id, "user": record.user_id, "cause": notice})

    def _reconcile(self, lease: Lease) -> None:
        """One learner's labs, old ones first: two labs must never share a workspace."""
        for record in sorted(self.records(user_id=int(lease.key)), key=lambda r: r.state is not LabState.DESTROYING):
            if record.state in (LabState.DESTROYING, LabState.FAILED):
                self._destroy(lease, record)
            elif record.backend != self._backend.name and record.state.active:
                self.lab(record).suspend()
                notice = say("The lab was stopped when the server restarted.")
                if not self._change(lease, record, self.ending(record), notice):
                    self._change(lease, record, Event.FAIL, notice)
            elif record.state.starting:
                self._start(lease, record)

    def _destroy(self, lease: Lease, record: LabRecord) -> None:
        def forget(session: Session) -> None:
            session.execute(delete(LabRecord).filter_by(id=record.id, state=LabState.DESTROYING))
            self.admit(session)

        self.lab(record).destroy()
        self._handles.pop(record.id, None)
        if record.prepared_for is not None and record.timed:  # its files are of an exam that was never begun
            shutil.rmtree(self._workspace(self._user(record), record), ignore_errors=True)
        if record.state is LabState.DESTROYING:
            lease.write(forget)

    def _interrupt(self, lease: Lease) -> None:
        """A set-up fails as its lab stops, and the learner's next lab can then start."""
        for record in self.records(id=lease.key):
            self.lab(record).suspend()

    def _start(self, lease: Lease, record: LabRecord) -> None:
        about, waking = (
            {"lab": record.id, "user": record.user_id, "bench": record.exercise_id},
            record.state is LabState.WAKING,
        )
        try:
            began = self._boot(lease, record, waking)
        except _GivenUp:
            return
        except Exception as error:  # whatever it was, the learner must not be left waiting
            notice = error.message if isinstance(error, Problem) else say("The lab stopped unexpectedly.")
            if self._change(lease, record, self.ending(record) if waking else Event.FAIL, notice):
                log.warning(
                    "A lab did not start", extra={**about, "cause": error}, exc_info=not isinstance(error, Problem)
                )
                telemetry.FAILED_STARTS.inc()
            return
        if self._change(lease, record, Event.FINISH):
            telemetry.LAB_STARTS.observe(seconds := round(time.monotonic() - began, 3))
            telemetry.LAB_WAITS.observe(max((now() - record.asked_at).total_seconds() - seconds, 0))
            log.info("Lab ready", extra={**about, "seconds": seconds})

    def _boot(self, lease: Lease, record: LabRecord, waking: bool) -> float:
        """Returns when it was that the work began."""
        if record.boots:  # a server may have been cut off in the middle of this
            self.lab(record).suspend() if waking else self.lab(record).destroy()
        if lease.tries > MOST_TRIES or (waking and not self.lab(record).has_saved_cluster()):
            raise LabFault(say("The lab stopped unexpectedly."))
        user, began = self._user(record), time.monotonic()
        spec = LabSpec(record.id, Needs(**record.needs or {}), self._workspace(user, record))
        if not self._change(lease, record, Event.BOOT):
            raise _GivenUp
        with contextlib.ExitStack() as turn:

            def take_turn() -> None:
                nonlocal began
                turn.enter_context(self._booting)
                began = time.monotonic()
                if not self._db.retry(lambda: self.records(id=record.id, state=record.state, boots=record.boots)):
                    raise _GivenUp

            if waking:
                take_turn()
                self._handles[record.id] = record.boots, self._backend.start(spec)
                return began
            if (target := self.target_of(user, record)) is None:
                raise LabFault(say("That is no longer there."))
            lab = self._new_lab(lease, record, replace(spec, holds_commands=not record.timed), target, take_turn)
            if not record.timed:  # an exam's set-up is heavier than a boot
                turn.close()
            if baseline := _set_up(target, lab):
                kept = update(LabRecord).filter_by(id=record.id).values(baseline=baseline)
                lease.write(lambda session: session.execute(kept))
        return began

    def _new_lab(
        self, lease: Lease, record: LabRecord, spec: LabSpec, target: LabTarget, take_turn: Callable[[], None]
    ) -> Lab:
        """Its terminals open as soon as they can, and always after its files are in place."""

        def open_(lab: Lab, event: Event) -> None:
            self._handles[record.id] = record.boots, lab
            if record.state is LabState.BOOTING:
                if record.sets_files_aside:
                    lab.files.set_aside()
                target.write_starter_files(lab)
            if not self._change(lease, record, event):
                raise _GivenUp

        def opened(lab: Lab) -> None:
            open_(lab, Event.OPEN)
            take_turn()

        lab = self.spares.take(spec)
        if lab is None and not record.timed and isinstance(self._backend, OpensEarly):
            lab = self._backend.start_early(spec, opened)
        elif lab is None or record.timed:
            take_turn()
            lab = lab or self._backend.start(spec)
        open_(lab, Event.SET_UP)
        return lab

    def _user(self, record: LabRecord) -> User:
        with self._db.reading() as session:
            return session.get_one(User, record.user_id)

    def _workspace(self, user: User, record: LabRecord) -> Path:
        return self._settings.data_path(WORKSPACES) / user.key / record.exercise_id

    def _watch(self, lease: Lease) -> float:
        while True:
            records = self.records()
            for record in records:
                self.notice_ending(record)
                if record.state.queued and not record.timed and record.seen_at < now() - LONGEST_ABSENCE:
                    event = Event.FAIL if record.state is LabState.QUEUED else Event.SUSPEND
                    self._change(lease, record, event, say("You were away, so you lost your place in the queue."))
            if time.monotonic() > self._swept_at + SWEEP_SECONDS:
                self._sweep(lease, records)
            if not any(record.state.active for record in records):
                return SWEEP_SECONDS
            lease.pause(WATCH_SECONDS_WITH_QUEUE if any(each.state.queued for each in records) else WATCH_SECONDS)

    def _sweep(self, lease: Lease, records: list[LabRecord]) -> None:
        self._swept_at, kept = time.monotonic(), {record.id for record in records}
        for record in (record for record in records if record.state is LabState.ASLEEP):
            if not self.lab(record).has_saved_cluster():
                self._change(lease, record, Event.FAIL, Message.from_json(record.notice) if record.notice else None)
            elif record.seen_at < now() - LONGEST_SLEEP:
                with lease.writing() as session:
                    if (stored := session.get(LabRecord, record.id)) and stored.seen_at == record.seen_at:
                        notice = say(
                            "The lab was asleep for {count} days, so its cluster was deleted.", count=LONGEST_SLEEP.days
                        )
                        self.end(session, stored, notice)
        self._backend.sweep(kept)
        for lab_id in set(self._handles) - kept:
            self._handles.pop(lab_id, None)
