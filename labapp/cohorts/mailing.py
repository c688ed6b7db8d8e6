"""A cohort's mail: invitations, joining by code, and notices."""

from collections.abc import Sequence
from datetime import timedelta

from sqlalchemy import select
from sqlalchemy.orm import Session

from graders.messages import Message, say
from labapp.accounts import one_time, passwords
from labapp.accounts.links import LINK_LIFETIME
from labapp.accounts.models import User
from labapp.accounts.service import add_user
from labapp.accounts.tokens import digest_of
from labapp.db import Database, now
from labapp.jobs.lease import Lease
from labapp.jobs.worker import Worker
from labapp.mail.account_mail import IGNORE, link_lifetime, may_mail
from labapp.mail.outbox import Letter, Outbox

from . import placeholders
from .audit import AuditContext
from .invitations import make_link
from .members import join_with_code
from .models import Cohort, Member, Notice

JOINING, NOTICES = "joining", "mail-notices"
LOOK_EVERY_SECONDS, OLDEST_NOTICE = 2, timedelta(days=1)


class CohortMail:
    def __init__(self, db: Database, outbox: Outbox, worker: Worker) -> None:
        self._db, self._outbox, self._worker = db, outbox, worker
        worker.handle(JOINING, self._answer_joining)
        worker.handle(NOTICES, self._mail_notices)

    def resume(self) -> None:
        if self._outbox.on:
            with self._db.writing() as session:
                self._worker.request(session, NOTICES, "all")

    def invite(self, audit: AuditContext, members: Sequence[Member], language: str) -> int:
        """The instructor never sees these links. Returns how many were queued."""
        addressed = [member for member in members if _mailbox(member)]
        with self._db.writing() as session:
            for member in addressed:
                letter = self._invitation(session, audit, member)
                self._outbox.add(session, letter, _mailbox(member), language, member.user, audit.user, audit.cohort.id)
        return len(addressed)

    def _invitation(self, session: Session, audit: AuditContext, member: Member) -> Letter:
        subject = say("Your invitation to {name}", name=audit.cohort.name)
        if not member.accepted or not (member.user.claimed or passwords.are_on(session)):
            return Letter(subject, [say("Sign in here to see it:")], "/cohorts")
        paragraphs = [say("Open this link to choose a password:"), link_lifetime(member.user)]
        subject = say("Choose a new password for CKAD Lab") if member.user.claimed else subject
        return Letter(subject, paragraphs, make_link(session, audit, member, mailed_to=_mailbox(member)))

    def ask_to_join(self, cohort: Cohort, address: str, language: str) -> None:
        """A job looks for the account, so that neither the reply nor its timing says whether there is one."""
        asked = {"address": address, "code": cohort.join_code, "language": language}
        with self._db.writing() as session:
            passwords.require_on(session)
            self._worker.request(session, JOINING, digest_of(f"{cohort.id} {address}"), asked)

    def _answer_joining(self, lease: Lease) -> None:
        def answer(session: Session) -> None:
            address, code = lease.payload["address"], lease.payload["code"]
            cohort = session.scalar(select(Cohort).filter_by(join_code=code))
            if cohort is None or not may_mail(session, address):
                return
            user, subject = session.scalar(select(User).filter_by(email=address)), say("Join {name}", name=cohort.name)
            if _is_in_use(user):
                text = say("This address has an account already. Sign in to it, or ask there for a new password:")
                letter = Letter(subject, [text, IGNORE], f"/sign-in?onward=/join%3Fcode%3D{code}")
            else:
                token = one_time.issue(session, JOINING, {"address": address, "code": code}, LINK_LIFETIME)
                paragraphs = [say("Open this link to choose a password:"), say("It works once, within a day."), IGNORE]
                letter = Letter(subject, paragraphs, f"/join/{token}")
            self._outbox.add(session, letter, address, lease.payload["language"], user)

        lease.write(answer, last=True)

    def joining(self, token: str) -> str | None:
        """The address that the link is for, while it can be used."""
        with self._db.reading() as session:
            found = _joining(session, token)
        return found and found[1]

    def join(self, token: str, name: str, password: str) -> tuple[Cohort, User] | None:
        password_hash = passwords.hashed(password)
        with self._db.writing() as session:
            if (found := _joining(session, token)) is None:
                return None
            one_time.use_up(session, JOINING, token)
            cohort, address = found
            user = session.scalar(select(User).filter_by(email=address)) or add_user(session, address, name)
            passwords.give_password(session, user, password_hash)
            user.name, user.verified = name, True
            placeholders.offer_places(session, user)
            join_with_code(session, cohort, user)
            return cohort, user

    def _mail_notices(self, lease: Lease) -> None:
        due = select(Notice).filter_by(mailed=False).order_by(Notice.id).limit(200)

        def queue(session: Session) -> None:
            for notice in session.scalars(due).all():
                notice.mailed, member = True, session.get(Member, (notice.cohort_id, notice.user_id))
                if member and member.accepted and member.user.verified and now() - notice.created_at < OLDEST_NOTICE:
                    self._mail_notice(session, notice, member.user)

        while self._outbox.on:
            with self._db.reading() as session:
                waiting = session.scalar(due.limit(1))
            lease.write(queue) if waiting else lease.pause(LOOK_EVERY_SECONDS)

    def _mail_notice(self, session: Session, notice: Notice, user: User) -> None:
        subject = say("A change to your results in {name}", name=session.get_one(Cohort, notice.cohort_id).name)
        reason = [say("The reason: {reason}", reason=notice.reason)] * bool(notice.reason)
        if user.email:
            letter = Letter(subject, [Message.from_json(notice.what), *reason], "/notices")
            self._outbox.add(session, letter, user.email, "en", user, cohort_id=notice.cohort_id)


def _mailbox(member: Member) -> str:
    """A link to an account that is in use goes only to that account's own address."""
    return (member.user.email or "") if member.user.claimed else member.email


def _is_in_use(account: User | None) -> bool:
    """A join code must not open such an account."""
    return account is not None and (account.claimed or account.is_staff)


def _joining(session: Session, token: str) -> tuple[Cohort, str] | None:
    if (data := one_time.look_up(session, JOINING, token)) is None:
        return None
    cohort = session.scalar(select(Cohort).filter_by(join_code=data["code"]))
    holder = session.scalar(select(User).filter_by(email=data["address"]))
    return (cohort, data["address"]) if cohort and not _is_in_use(holder) else None
