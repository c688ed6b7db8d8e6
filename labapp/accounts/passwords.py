"""Passwords, and the limit on guessing them. It is by account, since a classroom shares one address."""

import hashlib
import math
import secrets
import unicodedata
from datetime import timedelta
from functools import cache

import argon2
from sqlalchemy import delete, select
from sqlalchemy.orm import Session

from graders.messages import Problem, say
from labapp import fields
from labapp.db import Database, now, shared

from .models import PasswordGuess, User, end_sign_in_links

SHORTEST, LONGEST = 10, 200
GUESSES, GUESS_WINDOW = 10, timedelta(minutes=15)
# 19 MiB and one lane, so that a whole class can sign in at once on a small machine.
_HASHER = argon2.PasswordHasher(time_cost=2, memory_cost=19 << 10, parallelism=1)


def _plain(password: str) -> bytes:
    return unicodedata.normalize("NFKC", password[: LONGEST + 1]).encode(errors="replace")


def acceptable(password: str) -> str:
    if not SHORTEST <= len(password) <= LONGEST:
        raise Problem(say("A password needs {least} to {most} characters.", least=SHORTEST, most=LONGEST))
    return password


def hashed(password: str) -> str:
    return _HASHER.hash(_plain(acceptable(password)))


def are_on(session: Session) -> bool:
    return shared.value_of(session, shared.PASSWORDS) != "off"


def require_on(session: Session) -> None:
    if not are_on(session):
        raise Problem(say("Passwords are turned off on this site. Sign in through your school."))


def count_try(session: Session, key: str, most: int) -> timedelta | None:
    """Counts one try. Past the limit it counts nothing, and gives the time to wait."""
    session.execute(delete(PasswordGuess).where(PasswordGuess.created_at < now() - GUESS_WINDOW))
    if len(times := session.scalars(select(PasswordGuess.created_at).filter_by(account=key)).all()) >= most:
        return min(times) + GUESS_WINDOW - now()
    session.add(PasswordGuess(account=key))
    return None


def give_password(session: Session, user: User, password_hash: str) -> None:
    """Ends the user's other sessions, and voids their links."""
    require_on(session)
    user.password_hash, user.session_key, user.claimed = password_hash, secrets.token_hex(16), True
    end_sign_in_links(session, user)


@cache
def _decoy() -> str:
    return hashed(secrets.token_hex(16))


class Passwords:
    def __init__(self, db: Database) -> None:
        self._db = db

    def verify(self, email: str, password: str, field: str = "password") -> User:
        """An unknown address gets the same words, the same wait and the same limit as a known one."""
        address = fields.email(email)
        with self._db.reading() as session:
            user = session.scalar(select(User).filter_by(email=address))
        known = user and user.password_hash  # each server has a decoy of its own
        stored, account = known or _decoy(), hashlib.sha256(f"{address} {known or ''}".encode()).hexdigest()
        self._count_guess(account)
        try:
            _HASHER.verify(stored, _plain(password))
        except argon2.exceptions.VerificationError:
            raise fields.Invalid(field, say("That is not the password of an account with that address.")) from None
        with self._db.writing() as session:
            session.execute(delete(PasswordGuess).filter_by(account=account))
        assert user is not None, "nobody knows the decoy"
        return user

    def _count_guess(self, account: str) -> None:
        """Before the password is tried, so that guesses sent all at once, to any server, are counted too."""
        with self._db.writing() as session:
            require_on(session)
            if (wait := count_try(session, account, GUESSES)) is not None:
                minutes = math.ceil(wait.total_seconds() / 60)
                raise Problem(
                    say("Too many wrong passwords. Wait {count} min, or ask for a reset link.", count=minutes)
                )

    def are_on(self) -> bool:
        with self._db.reading() as session:
            return are_on(session)

    def turn(self, on: bool) -> None:
        """No password is deleted, so they work again when they are turned back on."""
        with self._db.writing() as session:
            session.merge(shared.SharedValue(name=shared.PASSWORDS, value="on" if on else "off"))

    def change(self, user: User, old: str, new: str) -> User:
        if user.email is None:
            raise Problem(say("Save an email address first. It is what you will sign in with."))
        if user.password_hash:
            self.verify(user.email, old, "current")
        password_hash = hashed(new)
        with self._db.writing() as session:
            give_password(session, stored := session.get_one(User, user.id), password_hash)
            return stored
