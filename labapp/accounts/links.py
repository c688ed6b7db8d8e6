"""One-time links to sign in, and to set a password. They open a whole account, so instructors do not make them."""

import secrets
from datetime import timedelta

from sqlalchemy import delete, select
from sqlalchemy.orm import Session

from labapp.db import Database, now

from .models import SignInLink, User
from .passwords import give_password, hashed, require_on
from .service import give_email
from .tokens import digest_of

LINK_LIFETIME, INVITATION_LIFETIME = timedelta(days=1), timedelta(days=14)
SETS_PASSWORD = "/welcome/"
"""How each link that sets an account's password begins."""


class Links:
    def __init__(self, db: Database) -> None:
        self._db = db

    def to_sign_in(self, user: User) -> str:
        with self._db.writing() as session:
            return f"/sign-in/{_issue(session, user, sets_password=False)}"

    def to_set_password(self, user: User) -> str:
        with self._db.writing() as session:
            return password_link(session, user)

    def redeem(self, token: str) -> User | None:
        with self._db.writing() as session:
            if user := _holder(session, token, sets_password=False):
                session.execute(delete(SignInLink).filter_by(digest=digest_of(token)))
                user.claimed, user.verified = True, user.verified or user.password_hash is None
            return user

    def invitee(self, token: str) -> User | None:
        """Looking does not use the link up, since mail scanners follow links."""
        with self._db.reading() as session:
            return _holder(session, token, sets_password=True)

    def accept(self, token: str, name: str, email: str, password: str) -> User | None:
        password_hash = hashed(password)
        with self._db.writing() as session:
            if user := _holder(session, token, sets_password=True):
                give_email(session, user, user.email or email)
                give_password(session, user, password_hash)
                user.name, user.verified = name, True
            return user


def password_link(session: Session, user: User) -> str:
    """Earlier links stay good until one is used: they may be in the post."""
    require_on(session)
    return SETS_PASSWORD + _issue(session, user, sets_password=True)


def password_link_works(session: Session, token: str) -> bool:
    return _holder(session, token, sets_password=True) is not None


def _issue(session: Session, user: User, sets_password: bool) -> str:
    token = secrets.token_urlsafe(24)
    end = now() + (INVITATION_LIFETIME if sets_password and not user.claimed else LINK_LIFETIME)
    session.execute(delete(SignInLink).where(SignInLink.expires_at < now()))
    session.add(SignInLink(digest=digest_of(token), user_id=user.id, expires_at=end, sets_password=sets_password))
    return token


def _holder(session: Session, token: str, sets_password: bool) -> User | None:
    usable = (SignInLink.digest == digest_of(token), SignInLink.expires_at > now())
    return session.scalar(select(User).join(SignInLink).where(*usable, SignInLink.sets_password == sets_password))
