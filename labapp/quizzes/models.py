from datetime import datetime
from typing import Any

from sqlalchemy import ForeignKey, Index, String
from sqlalchemy.orm import Mapped, mapped_column, relationship

from labapp.db import Base, now
from labapp.submissions.models import Submission


class QuizAttempt(Base):
    """A run through a quiz. Its last answer makes a submission of it."""

    __tablename__ = "quiz_attempts"
    __table_args__ = (Index(None, "user_id", "quiz_id"),)

    id: Mapped[int] = mapped_column(primary_key=True)
    user_id: Mapped[int] = mapped_column(ForeignKey("users.id", ondelete="CASCADE"))
    quiz_id: Mapped[str] = mapped_column(String(64))
    version: Mapped[str] = mapped_column(String(64), ForeignKey("content_versions.digest"))
    seed: Mapped[str] = mapped_column(String(32))
    """Shuffles the options. It never leaves the server."""
    questions: Mapped[int]
    created_at: Mapped[datetime] = mapped_column(default=now)
    submission_id: Mapped[int | None] = mapped_column(ForeignKey("submissions.id", ondelete="SET NULL"))

    answers: Mapped[list["QuizAnswer"]] = relationship(lazy="raise", passive_deletes=True)
    submission: Mapped[Submission | None] = relationship(lazy="raise")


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
