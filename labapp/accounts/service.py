"""Users, and the one-time links that sign them in."""

import hashlib
import secrets
from datetime import timedelta

from sqlalchemy import delete, select, update

from labapp.db import Database, now

from .models import SignInLink, User

LINK_LIFETIME = timedelta(hours=24)


def _digest(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()


class Accounts:
    def __init__(self, db: Database) -> None:
        self._db = db

    def by_session(self, session_key: str) -> User | None:
        with self._db.reading() as session:
            return session.scalar(select(User).where(User.session_key == session_key))

    def first_user(self) -> User:
        with self._db.writing() as session:
            if (user := session.scalar(select(User).order_by(User.id).limit(1))) is None:
                session.add(user := User())
            return user

    def link_for(self, user: User) -> str:
        """The path of a new link. Only its hash is stored."""
        token = secrets.token_urlsafe(24)
        with self._db.writing() as session:
            session.execute(delete(SignInLink).where(SignInLink.expires_at < now()))
            session.add(SignInLink(digest=_digest(token), user_id=user.id, expires_at=now() + LINK_LIFETIME))
        return f"/sign-in/{token}"

    def redeem(self, token: str) -> User | None:
        usable = (SignInLink.digest == _digest(token), SignInLink.expires_at > now())
        with self._db.writing() as session:
            user_id = session.scalar(delete(SignInLink).where(*usable).returning(SignInLink.user_id))
            return None if user_id is None else session.get(User, user_id)

    def sign_out(self, user: User) -> None:
        with self._db.writing() as session:
            session.execute(update(User).where(User.id == user.id).values(session_key=secrets.token_hex(16)))
