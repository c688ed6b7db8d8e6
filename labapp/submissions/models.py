from datetime import datetime
from enum import StrEnum
from typing import Any

from sqlalchemy import ForeignKey, Index, String, Text, UniqueConstraint
from sqlalchemy.orm import Mapped, mapped_column, relationship

from graders.results import Result
from labapp.db import Base, now, owner_column


class ContentVersion(Base):
    """An exercise's files, or a quiz's text in each language, as they were when someone worked on them."""

    __tablename__ = "content_versions"

    digest: Mapped[str] = mapped_column(String(64), primary_key=True)
    item_id: Mapped[str] = mapped_column(String(64))
    files: Mapped[dict[str, Any]]


class Graded:
    """The columns of a result. Its figures are kept beside it, so that a gradebook need not parse it."""

    version: Mapped[str] = mapped_column(String(64), ForeignKey("content_versions.digest"))
    points: Mapped[int]
    max_points: Mapped[int]
    ungraded_points: Mapped[int] = mapped_column(default=0, server_default="0")
    """Those that a lab fault kept from being won or lost. Only an exam counts a result that has any."""
    result: Mapped[dict[str, Any]]

    def set_result(self, result: Result) -> None:
        self.points, self.max_points, self.ungraded_points = result.points, result.max_points, result.ungraded_points
        self.result = result.to_json()

    @property
    def share(self) -> float:
        return self.points / (self.max_points or 1)


class Kind(StrEnum):
    PRACTICE = "practice"  # one press of Check
    QUIZ = "quiz"  # one finished run through a quiz
    EXAM = "exam"  # one task of an exam


class Submission(Graded, Base):
    __tablename__ = "submissions"
    __table_args__ = (
        # All that a gradebook reads of practice and quizzes, so that it never touches the wide rows.
        Index("ix_submissions_scores", "user_id", "item_id", "created_at", "outcome", "kind", "points", "max_points"),
        Index(None, "assignment_id", "user_id"),
    )

    id: Mapped[int] = mapped_column(primary_key=True)
    user_id: Mapped[int] = owner_column("users.id")
    kind: Mapped[str] = mapped_column(String(16), server_default=Kind.PRACTICE)
    item_id: Mapped[str] = mapped_column(String(64))
    """The exercise or the quiz."""
    seed: Mapped[int] = mapped_column(default=0)
    cgroups: Mapped[bool] = mapped_column(default=False)
    outcome: Mapped[str] = mapped_column(String(16))
    """In practice, one that errored is kept for the record, and counts for nothing."""
    created_at: Mapped[datetime] = mapped_column(default=now)
    evidence: Mapped[bytes] = mapped_column(deferred=True)
    """JSON, compressed with zlib."""

    marks: Mapped[float | None]
    """Of an exam's task: its share of the exam's 100."""
    assignment_id: Mapped[int | None] = mapped_column(ForeignKey("assignments.id", ondelete="SET NULL"))
    """Of an exam's task: where it counts, from when the exam is finished until it is set aside."""
    settled_share: Mapped[float | None]
    """Of an exam's task: how much of its ungraded points an instructor gave."""

    corrections: Mapped[list["Correction"]] = relationship(lazy="selectin", viewonly=True)

    @property
    def shown(self) -> Graded:
        """Outside any cohort's pages: as an instructor corrected it or, if several did, the best of those."""
        return max(self.corrections, key=lambda each: each.share) if self.corrections else self


class Correction(Graded, Base):
    """A submission's result in one cohort, after a regrade or an upheld dispute. Its own result never changes."""

    __tablename__ = "corrections"

    submission_id: Mapped[int] = owner_column("submissions.id", primary_key=True)
    cohort_id: Mapped[int] = owner_column("cohorts.id", primary_key=True)
    caveat: Mapped[dict[str, Any] | None]


class DisputeState(StrEnum):
    OPEN = "open"
    UPHELD = "upheld"
    DECLINED = "declined"


class Dispute(Base):
    __tablename__ = "disputes"
    __table_args__ = (UniqueConstraint("submission_id", "cohort_id", "check_name"),)

    id: Mapped[int] = mapped_column(primary_key=True)
    cohort_id: Mapped[int] = owner_column("cohorts.id", index=True)
    submission_id: Mapped[int] = owner_column("submissions.id")
    check_name: Mapped[str] = mapped_column(String(128))
    text: Mapped[str] = mapped_column(Text)
    state: Mapped[str] = mapped_column(String(16), default=DisputeState.OPEN)
    reply: Mapped[str] = mapped_column(Text, default="")
    created_at: Mapped[datetime] = mapped_column(default=now)
