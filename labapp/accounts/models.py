import hashlib
import secrets
from datetime import datetime
from enum import StrEnum
from functools import partial
from typing import Any

from sqlalchemy import ForeignKey, String, delete, false
from sqlalchemy.orm import Mapped, Session, mapped_column

from labapp.db import Base, now


class Role(StrEnum):
    LEARNER = "learner"
    INSTRUCTOR = "instructor"
    ADMIN = "admin"


class User(Base):
    __tablename__ = "users"

    id: Mapped[int] = mapped_column(primary_key=True)
    key: Mapped[str] = mapped_column(String(32), unique=True, default=partial(secrets.token_hex, 16))
    """It names the user's workspaces and gives their seeds."""
    session_key: Mapped[str] = mapped_column(String(32), unique=True, default=partial(secrets.token_hex, 16))
    """What a session cookie holds. Changing it signs the user out everywhere."""
    created_at: Mapped[datetime] = mapped_column(default=now)
    email: Mapped[str | None] = mapped_column(String(254), unique=True, index=True)
    """In lower case. The first admin has none until they choose one, and a cohort's placeholder has none."""
    name: Mapped[str] = mapped_column(String(200), default="", server_default="")
    role: Mapped[str] = mapped_column(String(16), default=Role.LEARNER, server_default=Role.LEARNER)
    password_hash: Mapped[str | None] = mapped_column(String(200))
    claimed: Mapped[bool] = mapped_column(default=False, server_default=false())
    """Someone has signed in to it. Until then it is only an invitation."""
    verified: Mapped[bool] = mapped_column(default=False, server_default=false())
    """An admin or the operator vouches for the address, or its owner has proved it by mail or by sign-on."""
    language: Mapped[str | None] = mapped_column(String(8))
    """For mail: the one in which they last signed in, or that they last chose."""

    # What Flask-Login asks of a user.
    is_authenticated = is_active = True
    is_anonymous = False

    @property
    def label(self) -> str:
        return self.name or self.email or self.role

    @property
    def full_label(self) -> str:
        """With the address, since names are not unique."""
        return f"{self.name} ({self.email})" if self.name and self.email else self.label

    @property
    def is_admin(self) -> bool:
        return self.role == Role.ADMIN

    @property
    def is_staff(self) -> bool:
        return self.role != Role.LEARNER

    def get_id(self) -> str:
        return self.session_key

    def seed_for(self, exercise_id: str, round_: int = 0) -> int:
        key = f"{self.key}/{exercise_id}" + (f"/{round_}" if round_ else "")
        return int.from_bytes(hashlib.sha256(key.encode()).digest()[:4], "big") >> 1


class SignInLink(Base):
    __tablename__ = "sign_in_links"

    digest: Mapped[str] = mapped_column(String(64), primary_key=True)
    user_id: Mapped[int] = mapped_column(ForeignKey("users.id", ondelete="CASCADE"))
    expires_at: Mapped[datetime]
    sets_password: Mapped[bool] = mapped_column(default=False, server_default=false())


class ApiToken(Base):
    __tablename__ = "api_tokens"

    id: Mapped[int] = mapped_column(primary_key=True)
    digest: Mapped[str] = mapped_column(String(64), unique=True)
    user_id: Mapped[int] = mapped_column(ForeignKey("users.id", ondelete="CASCADE"), index=True)
    name: Mapped[str] = mapped_column(String(200))
    created_at: Mapped[datetime] = mapped_column(default=now)


class PasswordGuess(Base):
    """A try at one account's password that has not been followed by a right one."""

    __tablename__ = "password_guesses"

    id: Mapped[int] = mapped_column(primary_key=True)
    account: Mapped[str] = mapped_column(String(64), index=True)
    """A digest of the address and of the password's hash. A new password starts a new count."""
    created_at: Mapped[datetime] = mapped_column(default=now, index=True)


class OneTimeToken(Base):
    __tablename__ = "one_time_tokens"

    digest: Mapped[str] = mapped_column(String(64), primary_key=True)
    data: Mapped[dict[str, Any]]
    expires_at: Mapped[datetime] = mapped_column(index=True)


def end_sign_in_links(session: Session, user: User) -> bool:
    """Whether there were any."""
    return bool(session.scalars(delete(SignInLink).filter_by(user_id=user.id).returning(SignInLink.user_id)).all())
