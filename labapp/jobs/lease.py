"""A job as its handler sees it."""

import contextlib
import threading
from collections.abc import Callable, Iterator
from typing import Any, TypeVar

from sqlalchemy.orm import Session

from labapp.db import Database

from .models import Job

T = TypeVar("T")


class LeaseLost(BaseException):
    """Another worker has the job now. Like `KeyboardInterrupt`, it passes through `except Exception`."""


class Lease:
    def __init__(self, db: Database, job: Job) -> None:
        self._db, self.token = db, job.holder
        self.kind, self.key, self.payload, self.created_at = job.kind, job.key, job.payload, job.created_at
        self.tries, self.requests = job.tries, job.requests
        self.requests_seen = job.requests
        self.progress: dict[str, Any] = {}
        """Replace it, and the worker saves it within a moment."""
        self.lost = False
        """It can write nothing more: the job has ended, or another worker has it."""
        self.woken = threading.Event()

    def held_job(self, session: Session) -> Job | None:
        job = session.get(Job, (self.kind, self.key))
        return job if job and job.holder == self.token else None

    @contextlib.contextmanager
    def writing(self) -> Iterator[Session]:
        """A transaction that happens only while the lease is held. This is what makes a job take effect once."""
        with self._db.writing() as session:
            if self.lost or self.held_job(session) is None:
                raise LeaseLost
            yield session

    def write(self, change: Callable[[Session], T], last: bool = False) -> T:
        """As `writing`, and waits for a database that is away. With `last`, the job ends in the same transaction."""

        def once() -> T:
            with self.writing() as session:
                if last:
                    session.delete(self.held_job(session))
                return change(session)

        written = self._db.retry(once)
        self.lost = self.lost or last
        return written

    def pause(self, seconds: float) -> None:
        """It ends early if the job is requested again."""
        if self.woken.wait(seconds):
            self.woken.clear()
        if self.lost:
            raise LeaseLost
