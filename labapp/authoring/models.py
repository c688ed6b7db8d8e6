from datetime import datetime
from typing import Any

from sqlalchemy import JSON, ForeignKey, String
from sqlalchemy.orm import Mapped, mapped_column, relationship

from labapp.accounts.models import User
from labapp.db import Base, now


class Draft(Base):
    """The working copy of an exercise or a quiz."""

    __tablename__ = "drafts"

    id: Mapped[int] = mapped_column(primary_key=True)
    name: Mapped[str] = mapped_column(String(64), unique=True)
    is_quiz: Mapped[bool]
    user_id: Mapped[int | None] = mapped_column(ForeignKey("users.id", ondelete="SET NULL"))
    """Learners' grades depend on what was published, so it outlives its author's account."""
    origin: Mapped[str | None] = mapped_column(String(64))
    files: Mapped[dict[str, Any]]
    proved: Mapped[str | None] = mapped_column(String(64))
    """The digest of the files whose proof held."""
    last_proof: Mapped[dict[str, Any] | None]
    """The digest, the trials, the flaws and the surviving mutants of the last proof that ended."""
    recording: Mapped[dict[str, Any] | None] = mapped_column(JSON(none_as_null=True), deferred=True)
    """For a draft that is recorded in a lab: that lab's id, the marks so far, and what the author last chose."""
    withdrawn: Mapped[bool] = mapped_column(default=False)
    updated_at: Mapped[datetime] = mapped_column(default=now)

    author: Mapped[User | None] = relationship(lazy="joined")
    publications: Mapped[list["Publication"]] = relationship(lazy="selectin", order_by="Publication.number")


class Publication(Base):
    __tablename__ = "publications"

    draft_id: Mapped[int] = mapped_column(ForeignKey("drafts.id"), primary_key=True)
    number: Mapped[int] = mapped_column(primary_key=True)
    files: Mapped[dict[str, Any]]
    created_at: Mapped[datetime] = mapped_column(default=now)


class Tryout(Base):
    """A draft's files as they were when someone pressed "Try in a lab". Only they can open it in the workbench."""

    __tablename__ = "tryouts"

    draft_id: Mapped[int] = mapped_column(ForeignKey("drafts.id", ondelete="CASCADE"), primary_key=True)
    user_id: Mapped[int] = mapped_column(ForeignKey("users.id", ondelete="CASCADE"), primary_key=True)
    files: Mapped[dict[str, Any]]
