from datetime import datetime
from typing import Any

from sqlalchemy import ForeignKey, Index, String, UniqueConstraint
from sqlalchemy.orm import Mapped, mapped_column

from labapp.db import Base, now


class ExerciseVersion(Base):
    """An exercise's files as they were when an attempt was graded."""

    __tablename__ = "exercise_versions"

    digest: Mapped[str] = mapped_column(String(64), primary_key=True)
    exercise_id: Mapped[str] = mapped_column(String(64))
    files: Mapped[dict[str, Any]]


class Attempt(Base):
    __tablename__ = "attempts"
    __table_args__ = (
        Index(None, "user_id", "exercise_id"),
        # All that a gradebook reads, so that it never touches the wide rows.
        Index("ix_attempts_scores", "user_id", "exercise_id", "created_at", "outcome", "points", "max_points"),
    )

    id: Mapped[int] = mapped_column(primary_key=True)
    user_id: Mapped[int] = mapped_column(ForeignKey("users.id", ondelete="CASCADE"))
    exercise_id: Mapped[str] = mapped_column(String(64))
    version: Mapped[str] = mapped_column(String(64), ForeignKey("exercise_versions.digest"))
    seed: Mapped[int]
    cgroups: Mapped[bool]
    outcome: Mapped[str] = mapped_column(String(16))
    """An errored attempt is kept for the record, and counts for nothing."""
    points: Mapped[int]
    max_points: Mapped[int]
    created_at: Mapped[datetime] = mapped_column(default=now)
    result: Mapped[dict[str, Any]]
    evidence: Mapped[bytes] = mapped_column(deferred=True)
    """JSON, compressed with zlib."""


class Reveal(Base):
    """A hint or a solution that a learner asked to see."""

    __tablename__ = "reveals"
    __table_args__ = (UniqueConstraint("user_id", "exercise_id", "step_id", "kind", "number"),)

    id: Mapped[int] = mapped_column(primary_key=True)
    user_id: Mapped[int] = mapped_column(ForeignKey("users.id", ondelete="CASCADE"))
    exercise_id: Mapped[str] = mapped_column(String(64))
    step_id: Mapped[str] = mapped_column(String(64))
    kind: Mapped[str] = mapped_column(String(16))
    number: Mapped[int]
    created_at: Mapped[datetime] = mapped_column(default=now)
