"""The queue of mail, and the job that sends it."""

import contextlib
import logging
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from datetime import timedelta
from functools import partial

from sqlalchemy import ColumnElement, delete, func, select, true, update
from sqlalchemy.orm import Session

from graders.messages import Message
from labapp.accounts.links import SETS_PASSWORD
from labapp.accounts.models import User
from labapp.db import Database, now
from labapp.jobs.lease import Lease
from labapp.jobs.worker import Worker
from labapp.settings import Settings

from . import smtp
from .models import Mail

log = logging.getLogger(__name__)

JOB, KEY = "mail", "all"
FIRST_WAIT, LONGEST_WAIT, GIVEN_UP_AFTER = timedelta(seconds=15), timedelta(minutes=30), timedelta(hours=20)
"""A link that resets a password lasts a day, and should not arrive dead."""
FAILURES_KEPT, AT_A_TIME = timedelta(days=14), 50

TokenCheck = Callable[[Session, str], bool]
"""Whether a link to choose a password still works. There is one check for each place that keeps such links."""


@dataclass(frozen=True)
class Letter:
    subject: Message
    paragraphs: Sequence[Message]
    link: str


class Outbox:
    def __init__(self, db: Database, settings: Settings, worker: Worker, token_checks: Sequence[TokenCheck]) -> None:
        self._db, self._settings, self._worker, self._token_checks = db, settings, worker, token_checks
        self.on = settings.mail is not None
        worker.handle(JOB, self._send_due)

    def resume(self) -> None:
        with self._db.writing() as session:
            if self.on and session.scalar(select(Mail.id).limit(1)):
                self._worker.request(session, JOB, KEY)

    def add(
        self,
        session: Session,
        letter: Letter,
        address: str,
        language: str,
        reader: User | None = None,
        sender: User | None = None,
        cohort_id: int | None = None,
    ) -> None:
        """`language` is for a reader whose own is not known."""
        mail = Mail(address=address, language=(reader and reader.language) or language, link=letter.link)
        mail.subject, mail.paragraphs = letter.subject.to_json(), [each.to_json() for each in letter.paragraphs]
        mail.user_id, mail.sender_id, mail.cohort_id = (
            reader.id if reader else None,
            sender.id if sender else None,
            cohort_id,
        )
        session.add(mail)
        self._worker.request(session, JOB, KEY)

    def failures(self, user: User, cohort_ids: Collection[int]) -> list[Mail]:
        with self._db.reading() as session:
            return list(session.scalars(select(Mail).where(*_failed_for(user, cohort_ids)).order_by(Mail.id)))

    def try_now(self, user: User, cohort_ids: Collection[int]) -> None:
        with self._db.writing() as session:
            waiting = update(Mail).where(*_failed_for(user, cohort_ids), Mail.send_at.is_not(None))
            session.execute(waiting.values(send_at=now()))
            self._worker.request(session, JOB, KEY)

    def dismiss(self, user: User, cohort_ids: Collection[int], up_to: int) -> None:
        """Those that have been given up, as far as the page showed them."""
        with self._db.writing() as session:
            session.execute(
                delete(Mail).where(*_failed_for(user, cohort_ids), Mail.send_at.is_(None), Mail.id <= up_to)
            )

    def _send_due(self, lease: Lease) -> float | None:
        if (settings := self._settings.mail) is None:
            return None
        with lease.writing() as session:
            session.execute(delete(Mail).where(Mail.send_at.is_(None), Mail.created_at < now() - FAILURES_KEPT))
            due = session.scalars(select(Mail).where(Mail.send_at <= now()).order_by(Mail.id).limit(AT_A_TIME)).all()
            left = [mail for mail in due if self._link_works(session, mail.link)]
            if outdated := [mail for mail in due if mail not in left]:
                _failed(outdated, smtp.Undeliverable("Its link no longer works."), session)
        try:
            with smtp.connected(settings) if left else contextlib.nullcontext() as server:
                while server and left:
                    try:
                        smtp.send(server, left[0], settings, self._settings.public_url)
                        lease.write(partial(_sent, left.pop(0)))
                    except (smtp.Deferred, smtp.Undeliverable) as error:
                        lease.write(partial(_failed, [left.pop(0)], error))
        except (OSError, UnicodeError) as error:  # smtplib's and ssl's errors are OSErrors
            lease.write(partial(_failed, left, error))
        with self._db.reading() as session:
            following = session.scalar(select(func.min(Mail.send_at)))
        return None if following is None else max((following - now()).total_seconds(), 0)

    def _link_works(self, session: Session, link: str) -> bool:
        token = link.removeprefix(SETS_PASSWORD)
        return token == link or any(works(session, token) for works in self._token_checks)


def cancel_mailed_links(session: Session, user: User) -> bool:
    """Messages that wait with a link to choose a password."""
    waiting = delete(Mail).filter_by(user_id=user.id).where(Mail.link.startswith(SETS_PASSWORD))
    return bool(session.scalars(waiting.returning(Mail.id)).all())


def _failed_for(user: User, cohort_ids: Collection[int]) -> tuple[ColumnElement[bool], ...]:
    """What the user sent. What the site sent by itself is for a cohort's instructors, or else for admins."""
    unsigned = Mail.sender_id.is_(None) & (true() if user.is_admin else Mail.cohort_id.in_(cohort_ids))
    return Mail.error != "", (Mail.sender_id == user.id) | unsigned


def _sent(mail: Mail, session: Session) -> None:
    session.execute(delete(Mail).filter_by(id=mail.id))


def _failed(mails: Sequence[Mail], error: Exception, session: Session) -> None:
    log.warning("Mail could not be sent", extra={"count": len(mails), "cause": str(error)})
    for mail in filter(None, (session.get(Mail, each.id) for each in mails)):
        mail.error = " ".join((str(error) or type(error).__name__).replace("\0", "").split())[:300]
        mail.send_at, mail.tries = now() + min(FIRST_WAIT * 2 ** min(mail.tries, 10), LONGEST_WAIT), mail.tries + 1
        if isinstance(error, smtp.Undeliverable) or now() - mail.created_at > GIVEN_UP_AFTER:
            mail.send_at, mail.link = None, ""
