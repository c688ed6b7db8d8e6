"""Takes the jobs that are due, runs each in a thread, and renews their leases."""

import contextlib
import logging
import secrets
import socket
import threading
from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from datetime import timedelta
from typing import Any

from sqlalchemy import event, select, update
from sqlalchemy.exc import OperationalError
from sqlalchemy.orm import Session

from labapp.db import Database, now

from .lease import Lease, LeaseLost
from .models import Job

log = logging.getLogger(__name__)

LEASE, RENEWED_AFTER = timedelta(seconds=20), timedelta(seconds=5)
SAVED_AFTER = timedelta(seconds=0.5)
"""Most checks end sooner, and so their progress is never written."""
POLL_SECONDS = 0.25
LONGEST_BACKOFF = 60
_JOBS = select(Job)

Handler = Callable[[Lease], float | None]
"""Returns None when the job is finished, or the seconds after which to run it again. One that raises is tried again.

It may be cut off at any point and run again from the start, on this server or another.
"""


@dataclass(frozen=True)
class _Kind:
    handler: Handler
    at_once: int | None


class Worker:
    def __init__(self, db: Database) -> None:
        self._db = db
        self._kinds: dict[str, _Kind] = {}
        self._running: dict[tuple[str, str], Lease] = {}
        self._woken, self._stopping = threading.Event(), False
        self._one_ended = threading.Condition()
        self._dispatcher = threading.Thread(target=self._dispatch, daemon=True)
        self.before_each: Callable[[], None] = lambda: None

    def handle(self, kind: str, handler: Handler, at_once: int | None = None) -> None:
        """`at_once` limits how many jobs of the kind run, on all servers together."""
        self._kinds[kind] = _Kind(handler, at_once)

    def request(self, session: Session, kind: str, key: object, payload: Mapping[str, Any] | None = None) -> None:
        """In the transaction of the change that needs it. A job that is running runs once more afterwards."""
        if (job := session.get(Job, (kind, str(key)))) is None:
            session.add(Job(kind=kind, key=str(key), payload=dict(payload or {}), progress={}))
        else:
            job.requests, job.run_at = job.requests + 1, job.run_at if job.holder else now()
        event.listen(session, "after_commit", lambda _: self._woken.set())

    def pause_until_one_ends(self, seconds: float) -> None:
        """At most so long, since the job that the caller waits for may be on another server."""
        with self._one_ended:
            self._one_ended.wait(seconds)

    def start(self, alone: bool) -> None:
        """A server that is `alone` knows that every lease is left from its last run, and need not wait for those."""
        if alone:
            with self._db.writing() as session:
                session.execute(update(Job).where(Job.holder.is_not(None)).values(holder=None, run_at=now()))
        self._dispatcher.start()

    def stop(self, release: bool = True) -> None:
        """Handlers that are still running can write nothing more. Another server takes what is released at once."""
        self._stopping = True
        self._woken.set()
        if self._dispatcher.is_alive():
            self._dispatcher.join()
        leases = list(self._running.values())
        for lease in leases:
            lease.lost = True
            lease.woken.set()
        if release and leases:
            with contextlib.suppress(OperationalError), self._db.writing() as session:
                for job in filter(None, (lease.held_job(session) for lease in leases)):
                    job.holder, job.run_at, job.tries = None, now(), job.tries - 1

    def _dispatch(self) -> None:
        while not self._stopping:
            self._woken.clear()
            try:
                with self._db.reading() as session:
                    busy = self._review(list(session.scalars(_JOBS)))
                if busy:
                    self._renew_and_take()
            except OperationalError:  # pages report that, and the jobs are still there afterwards
                pass
            except Exception:
                log.exception("The jobs could not be read")
            self._woken.wait(POLL_SECONDS)

    def _review(self, jobs: list[Job]) -> bool:
        """Whether there is anything to write. Most rounds only read."""
        held = [(job, lease) for job in jobs if (lease := self._running.get((job.kind, job.key)))]
        for job, lease in held:
            if job.holder != lease.token:
                lease.lost = True
            if lease.lost or job.requests != lease.requests_seen:
                lease.requests_seen = job.requests
                lease.woken.set()
        return bool(self._due(jobs)) or any(
            not lease.lost
            and now() + LEASE - job.run_at > (RENEWED_AFTER if job.progress == lease.progress else SAVED_AFTER)
            for job, lease in held
        )

    def _due(self, jobs: list[Job]) -> list[Job]:
        at, due = now(), []
        free = [job for job in jobs if job.run_at <= at and (job.kind, job.key) not in self._running]
        running = Counter(job.kind for job in jobs if job.holder and job not in free)
        for job in sorted(free, key=lambda job: job.created_at):
            if (kind := self._kinds.get(job.kind)) and (kind.at_once is None or running[job.kind] < kind.at_once):
                running[job.kind] += 1
                due.append(job)
        return due

    def _renew_and_take(self) -> None:
        with self._db.writing() as session:
            jobs = list(session.scalars(_JOBS))
            for lease in list(self._running.values()):
                if job := lease.held_job(session):
                    job.run_at, job.progress = now() + LEASE, lease.progress
            for job in (taken := self._due(jobs)):
                job.holder, job.run_at = f"{socket.gethostname()}/{secrets.token_hex(16)}", now() + LEASE
                job.tries, job.progress = job.tries + 1, {}
        for job in taken:
            lease = self._running[job.kind, job.key] = Lease(self._db, job)
            threading.Thread(target=self._run, args=(lease,), daemon=True).start()

    def _run(self, lease: Lease) -> None:
        def end(session: Session, delay: float | None, failed: bool) -> None:
            job = session.get_one(Job, (lease.kind, lease.key))
            delay = 0 if job.requests != lease.requests and not failed else delay
            if delay is None:
                session.delete(job)
            else:
                job.holder, job.run_at = None, now() + timedelta(seconds=delay)
                job.tries = job.tries if failed else 0

        try:
            with contextlib.suppress(LeaseLost):
                try:
                    self.before_each()
                    delay, failed = self._kinds[lease.kind].handler(lease), False
                except Exception:
                    if not lease.lost:
                        log.exception(
                            "A job failed, and will be tried again", extra={"job": lease.kind, "key": lease.key}
                        )
                    delay, failed = min(2 ** (lease.tries - 1), LONGEST_BACKOFF), True
                if not lease.lost:
                    lease.write(lambda session: end(session, delay, failed))
        finally:
            del self._running[lease.kind, lease.key]
            self._woken.set()
            with self._one_ended:
                self._one_ended.notify_all()
