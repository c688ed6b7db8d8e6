"""Mail about an account: an admin's invitation, a forgotten password, and confirming an address."""

from sqlalchemy import select
from sqlalchemy.orm import Session

from graders.messages import Message, Problem, say
from labapp.accounts import one_time, passwords
from labapp.accounts.links import LINK_LIFETIME, password_link
from labapp.accounts.models import User
from labapp.accounts.tokens import digest_of
from labapp.db import Database
from labapp.jobs.lease import Lease
from labapp.jobs.worker import Worker

from .outbox import Letter, Outbox

FORGOTTEN, CONFIRM = "forgotten-password", "confirm-address"
MOST_UNASKED = 3
"""Messages that anyone can have sent to one address, in the time for which wrong passwords are counted."""
IGNORE = say("If you did not ask for this, you can ignore it.")


def may_mail(session: Session, address: str) -> bool:
    return passwords.count_try(session, digest_of(f"mail {address}"), MOST_UNASKED) is None


def link_lifetime(user: User) -> Message:
    return say("It works once, within a day.") if user.claimed else say("It works once, within 14 days.")


class AccountMail:
    def __init__(self, db: Database, outbox: Outbox, worker: Worker) -> None:
        self._db, self._outbox, self._worker = db, outbox, worker
        worker.handle(FORGOTTEN, self._answer_forgotten)

    def invite(self, user: User, admin: User, language: str) -> None:
        """To an account that is in use, it sends a link that resets the password."""
        with self._db.writing() as session:
            if not (user.claimed or passwords.are_on(session)):
                letter = Letter(say("Your invitation to CKAD Lab"), [say("Sign in here, through your school:")], "/")
            else:
                letter = _password_letter(session, user)
            self._outbox.add(session, letter, _address_of(user), language, user, admin)

    def send_test(self, admin: User, language: str) -> None:
        letter = Letter(say("A test from CKAD Lab"), [say("Mail works. It links to this address:")], "/")
        with self._db.writing() as session:
            self._outbox.add(session, letter, _address_of(admin), language, admin, admin)

    def forgotten(self, address: str, language: str) -> None:
        """A job looks for the account, so that neither the reply nor its timing says whether there is one."""
        with self._db.writing() as session:
            passwords.require_on(session)
            self._worker.request(session, FORGOTTEN, digest_of(address), {"address": address, "language": language})

    def _answer_forgotten(self, lease: Lease) -> None:
        def answer(session: Session) -> None:
            user = session.scalar(select(User).filter_by(email=(address := lease.payload["address"])))
            if user and passwords.are_on(session) and may_mail(session, address):
                letter = _password_letter(session, user, IGNORE)
                self._outbox.add(session, letter, address, lease.payload["language"], user)

        lease.write(answer, last=True)

    def ask_to_confirm(self, user: User, language: str) -> None:
        with self._db.writing() as session:
            if not may_mail(session, address := _address_of(user)):
                raise Problem(say("Several messages have just been sent. Look for those, or try again in 15 minutes."))
            token = one_time.issue(session, CONFIRM, {"user": user.id, "address": address}, LINK_LIFETIME)
            paragraphs = [say("To confirm that this address is yours, open this link and sign in:"), IGNORE]
            letter = Letter(say("Confirm your address for CKAD Lab"), paragraphs, f"/confirm-address/{token}")
            self._outbox.add(session, letter, address, language, user, user)

    def confirm(self, user: User, token: str) -> None:
        """The reader must be signed in: otherwise a click would vouch for whoever had typed their address."""
        with self._db.writing() as session:
            if one_time.use_up(session, CONFIRM, token) == {"user": user.id, "address": user.email}:
                session.get_one(User, user.id).verified = True
            elif not user.verified:
                raise Problem(say("That link is for another account, has been used already, or is too old."))


def _address_of(user: User) -> str:
    if user.email is None:
        raise Problem(say("This account has no email address."))
    return user.email


def _password_letter(session: Session, user: User, *more: Message) -> Letter:
    subject = say("Choose a new password for CKAD Lab") if user.claimed else say("Your invitation to CKAD Lab")
    return Letter(
        subject, [say("Open this link to choose a password:"), link_lifetime(user), *more], password_link(session, user)
    )
