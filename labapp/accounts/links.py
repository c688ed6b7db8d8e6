"""One-time links: to sign in, and to set a password. They stand in for a mail server."""

import secrets
from collections.abc import Sequence
from datetime import timedelta

from sqlalchemy import delete, select
from sqlalchemy.orm import Session

from graders.messages import say
from labapp import fields
from labapp.db import Database, now

from .models import SignInLink, User
from .passwords import give_password, hashed
from .service import give_email
from .tokens import digest_of

LINK_LIFETIME, INVITATION_LIFETIME = timedelta(days=1), timedelta(days=14)


class Links:
    def __init__(self, db: Database) -> None:
        self._db = db

    def to_sign_in(self, user: User) -> str:
        return f"/sign-in/{self._issue([user], sets_password=False)[0]}"

    def to_set_password(self, user: User) -> str:
        return self.invitations([user])[0]

    def invitations(self, users: Sequence[User]) -> list[str]:
        """Earlier links stay good until one is used: they may be in the post."""
        return [f"/welcome/{token}" for token in self._issue(users, sets_password=True)]

    def _issue(self, users: Sequence[User], sets_password: bool) -> list[str]:
        tokens = [secrets.token_urlsafe(24) for _ in users]
        with self._db.writing() as session:
            session.execute(delete(SignInLink).where(SignInLink.expires_at < now()))
            for user, token in zip(users, tokens, strict=True):
                end = now() + (INVITATION_LIFETIME if sets_password and not user.claimed else LINK_LIFETIME)
                session.add(
                    SignInLink(digest=digest_of(token), user_id=user.id, expires_at=end, sets_password=sets_password)
                )
        return tokens

    def redeem(self, token: str) -> User | None:
        with self._db.writing() as session:
            if user := _holder(session, token, sets_password=False):
                session.execute(delete(SignInLink).filter_by(digest=digest_of(token)))
                user.claimed = True
            return user

    def invitee(self, token: str) -> User | None:
        """Looking does not use the link up, since mail scanners follow links."""
        with self._db.reading() as session:
            return _holder(session, token, sets_password=True)

    def accept(self, token: str, name: str, email: str, password: str) -> User | None:
        name, password_hash = fields.line(name, say("The name"), required=False), hashed(password)
        with self._db.writing() as session:
            if user := _holder(session, token, sets_password=True):
                give_email(session, user, user.email or email)
                give_password(session, user, password_hash)
                user.name = name
            return user


def _holder(session: Session, token: str, sets_password: bool) -> User | None:
    usable = (SignInLink.digest == digest_of(token), SignInLink.expires_at > now())
    return session.scalar(select(User).join(SignInLink).where(*usable, SignInLink.sets_password == sets_password))
