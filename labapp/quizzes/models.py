from datetime import datetime
from typing import Any

from sqlalchemy import ForeignKey, Index, String
from sqlalchemy.orm import Mapped, mapped_column, relationship

from labapp.db import Base, now


class QuizVersion(Base):
    """A quiz's files as they were when an attempt began."""

    __tablename__ = "quiz_versions"

    digest: Mapped[str] = mapped_column(String(64), primary_key=True)
    quiz_id: Mapped[str] = mapped_column(String(64))
    texts: Mapped[dict[str, Any]]


class QuizAttempt(Base):
    __tablename__ = "quiz_attempts"
    __table_args__ = (Index(None, "user_id", "quiz_id"),)

    id: Mapped[int] = mapped_column(primary_key=True)
    user_id: Mapped[int] = mapped_column(ForeignKey("users.id", ondelete="CASCADE"))
    quiz_id: Mapped[str] = mapped_column(String(64))
    version: Mapped[str] = mapped_column(String(64), ForeignKey("quiz_versions.digest"))
    seed: Mapped[str] = mapped_column(String(32))
    """Shuffles the options. It never leaves the server."""
    points: Mapped[int] = mapped_column(default=0)
    max_points: Mapped[int]
    created_at: Mapped[datetime] = mapped_column(default=now)
    finished_at: Mapped[datetime | None]

    answers: Mapped[list["QuizAnswer"]] = relationship(lazy="raise", passive_deletes=True)


class QuizAnswer(Base):
    __tablename__ = "quiz_answers"

    attempt_id: Mapped[int] = mapped_column(ForeignKey("quiz_attempts.id", ondelete="CASCADE"), primary_key=True)
    question_id: Mapped[str] = mapped_column(String(64), primary_key=True)
    mark: Mapped[dict[str, Any]]
    created_at: Mapped[datetime] = mapped_column(default=now)


class ReviewCard(Base):
    """A question that the learner has missed at least once."""

    __tablename__ = "review_cards"

    user_id: Mapped[int] = mapped_column(ForeignKey("users.id", ondelete="CASCADE"), primary_key=True)
    quiz_id: Mapped[str] = mapped_column(String(64), primary_key=True)
    question_id: Mapped[str] = mapped_column(String(64), primary_key=True)
    due_at: Mapped[datetime]
    memory: Mapped[dict[str, Any]]
    """The scheduler's own record."""
    turns: Mapped[int]
    """How often it has been answered."""
    mark: Mapped[dict[str, Any]]
    """Of the last answer."""
