from datetime import datetime
from typing import Any

from sqlalchemy import ForeignKey, String, Text, true
from sqlalchemy.orm import Mapped, mapped_column, relationship

from labapp.accounts.models import User
from labapp.db import Base, now, owner_column

from .roster.rows import GROUP_SEPARATOR

EXAM = "exam:"
"""With the exam's id, the one item of the assignment by which an exam is in the gradebook."""


class Cohort(Base):
    __tablename__ = "cohorts"

    id: Mapped[int] = mapped_column(primary_key=True)
    name: Mapped[str] = mapped_column(String(200), unique=True)
    time_zone: Mapped[str] = mapped_column(String(64))
    join_code: Mapped[str | None] = mapped_column(String(16), unique=True)
    created_at: Mapped[datetime] = mapped_column(default=now)


class Instructor(Base):
    __tablename__ = "instructors"

    cohort_id: Mapped[int] = owner_column("cohorts.id", primary_key=True)
    user_id: Mapped[int] = owner_column("users.id", primary_key=True)


class Member(Base):
    """A learner as one cohort knows them. A roster writes here, and never to an account that exists."""

    __tablename__ = "members"

    cohort_id: Mapped[int] = owner_column("cohorts.id", primary_key=True)
    user_id: Mapped[int] = owner_column("users.id", primary_key=True, index=True)
    name: Mapped[str] = mapped_column(String(200), default="")
    student_id: Mapped[str] = mapped_column(String(200), default="")
    group_name: Mapped[str] = mapped_column(String(200), default="")
    login: Mapped[str] = mapped_column(String(200), default="", server_default="")
    accepted: Mapped[bool]
    """Until the learner agrees, an instructor who is a stranger to them sees none of their work."""
    invited_as: Mapped[str | None] = mapped_column(String(254))
    """The address in the roster, where that is not the account's: see `invitations`."""

    user: Mapped[User] = relationship(lazy="joined", innerjoin=True)

    @property
    def email(self) -> str:
        return self.invited_as or self.user.email or ""

    @property
    def groups(self) -> list[str]:
        """Moodle puts commas between them."""
        return [name for name in self.group_name.replace(", ", GROUP_SEPARATOR).split(GROUP_SEPARATOR) if name]

    @property
    def full_name(self) -> str:
        """Until its owner signs in, an account's own name may be from another cohort's roster."""
        return self.name or (self.user.name if self.accepted and self.user.claimed else "")

    @property
    def label(self) -> str:
        return self.full_name or self.email or self.user.role


class Invitation(Base):
    """A link that sets a password, made in one cohort."""

    __tablename__ = "invitations"

    digest: Mapped[str] = mapped_column(String(64), primary_key=True)
    cohort_id: Mapped[int] = owner_column("cohorts.id")
    user_id: Mapped[int] = owner_column("users.id", index=True)
    issuer_id: Mapped[int | None] = mapped_column(ForeignKey("users.id", ondelete="SET NULL"))
    replaces: Mapped[str] = mapped_column(String(64))
    """A digest of the password's hash when the link was made. Empty for an account that no one had opened."""
    expires_at: Mapped[datetime]
    mailed_to: Mapped[str | None] = mapped_column(String(254))
    """Then no one else has seen it, and using it proves the address."""


class Assignment(Base):
    __tablename__ = "assignments"

    id: Mapped[int] = mapped_column(primary_key=True)
    cohort_id: Mapped[int] = owner_column("cohorts.id", index=True)
    title: Mapped[str] = mapped_column(String(200))
    items: Mapped[list[str]]
    """Exercises and quizzes. A course is listed as it was when assigned, so that its growth changes no grade."""
    weight: Mapped[float]
    opens_at: Mapped[datetime | None]
    due_at: Mapped[datetime | None]
    late_percent: Mapped[float]
    latest: Mapped[bool]
    hint_percent: Mapped[float]
    solution_percent: Mapped[float]

    @property
    def is_exam(self) -> bool:
        """Its title, its opening and its weight are then set on the exam's page."""
        return self.items[0].startswith(EXAM)

    def is_open(self, at: datetime) -> bool:
        return self.opens_at is None or self.opens_at <= at


class Extension(Base):
    __tablename__ = "extensions"

    assignment_id: Mapped[int] = owner_column("assignments.id", primary_key=True)
    user_id: Mapped[int] = owner_column("users.id", primary_key=True, index=True)
    due_at: Mapped[datetime]


class Override(Base):
    __tablename__ = "overrides"

    assignment_id: Mapped[int] = owner_column("assignments.id", primary_key=True)
    user_id: Mapped[int] = owner_column("users.id", primary_key=True, index=True)
    percent: Mapped[float]
    reason: Mapped[str] = mapped_column(Text)


class Notice(Base):
    """What a learner is told in the site: that a score of theirs has changed, and why."""

    __tablename__ = "notices"

    id: Mapped[int] = mapped_column(primary_key=True)
    user_id: Mapped[int] = owner_column("users.id", index=True)
    cohort_id: Mapped[int] = owner_column("cohorts.id")
    assignment_id: Mapped[int | None] = mapped_column(ForeignKey("assignments.id", ondelete="SET NULL"))
    what: Mapped[dict[str, Any]]
    reason: Mapped[str] = mapped_column(Text, default="")
    seen: Mapped[bool] = mapped_column(default=False)
    mailed: Mapped[bool] = mapped_column(default=False, server_default=true(), index=True)
    created_at: Mapped[datetime] = mapped_column(default=now)


class AuditEntry(Base):
    """Only ever added. One that is about a learner goes when their account does."""

    __tablename__ = "audit_entries"

    id: Mapped[int] = mapped_column(primary_key=True)
    cohort_id: Mapped[int] = owner_column("cohorts.id", index=True)
    actor_id: Mapped[int | None] = mapped_column(ForeignKey("users.id", ondelete="SET NULL"))
    user_id: Mapped[int | None] = mapped_column(ForeignKey("users.id", ondelete="CASCADE"), index=True)
    what: Mapped[dict[str, Any]]
    reason: Mapped[str] = mapped_column(Text, default="")
    created_at: Mapped[datetime] = mapped_column(default=now)

    actor: Mapped[User | None] = relationship(foreign_keys=[actor_id], lazy="joined")
    user: Mapped[User | None] = relationship(foreign_keys=[user_id], lazy="joined")
