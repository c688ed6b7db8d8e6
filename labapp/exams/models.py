from datetime import datetime, timedelta
from enum import StrEnum
from typing import Any

from sqlalchemy import ForeignKey, String, Text, UniqueConstraint
from sqlalchemy.orm import Mapped, mapped_column, relationship

from labapp.db import Base, now


class ExamState(StrEnum):
    PREPARING = "preparing"  # the clock starts when the lab is ready
    RUNNING = "running"
    GRADING = "grading"
    FINISHED = "finished"


class CohortExam(Base):
    """An exam that an instructor has set. Everyone gets its tasks, each with values of their own."""

    __tablename__ = "cohort_exams"

    id: Mapped[int] = mapped_column(primary_key=True)
    cohort_id: Mapped[int] = mapped_column(ForeignKey("cohorts.id", ondelete="CASCADE"), index=True)
    title: Mapped[str] = mapped_column(String(200))
    paper: Mapped[dict[str, Any]]
    opens_at: Mapped[datetime | None]
    closes_at: Mapped[datetime | None]

    def is_open(self, at: datetime) -> bool:
        return (self.opens_at or at) <= at <= (self.closes_at or at)


class ExtraTime(Base):
    __tablename__ = "extra_times"

    cohort_exam_id: Mapped[int] = mapped_column(ForeignKey("cohort_exams.id", ondelete="CASCADE"), primary_key=True)
    user_id: Mapped[int] = mapped_column(ForeignKey("users.id", ondelete="CASCADE"), primary_key=True, index=True)
    minutes: Mapped[int]


class ExamTask(Base):
    __tablename__ = "exam_tasks"

    exam_id: Mapped[int] = mapped_column(ForeignKey("exams.id", ondelete="CASCADE"), primary_key=True)
    number: Mapped[int] = mapped_column(primary_key=True)
    exercise_id: Mapped[str] = mapped_column(String(64))
    version: Mapped[str] = mapped_column(String(64), ForeignKey("exercise_versions.digest"))
    seed: Mapped[int]
    domain: Mapped[str] = mapped_column(String(32))
    weight: Mapped[float]
    flagged: Mapped[bool] = mapped_column(default=False)
    seconds: Mapped[float] = mapped_column(default=0)
    """How long it was the task on show."""
    result: Mapped[dict[str, Any] | None]
    evidence: Mapped[bytes | None] = mapped_column(deferred=True)
    """JSON, compressed with zlib."""


class Exam(Base):
    """One learner's go at one exam."""

    __tablename__ = "exams"
    __table_args__ = (UniqueConstraint("cohort_exam_id", "user_id"),)

    id: Mapped[int] = mapped_column(primary_key=True)
    user_id: Mapped[int] = mapped_column(ForeignKey("users.id", ondelete="CASCADE"), index=True)
    cohort_exam_id: Mapped[int | None] = mapped_column(ForeignKey("cohort_exams.id", ondelete="SET NULL"))
    lab_name: Mapped[str] = mapped_column(String(64))
    """Not made from the id, which can come again after a deletion, while the workspace of this name stays."""
    state: Mapped[str] = mapped_column(String(16), index=True)
    cgroups: Mapped[bool]
    minutes: Mapped[int]
    seconds_lost: Mapped[float] = mapped_column(default=0)
    """To faults, and given back."""
    labs_lost: Mapped[int] = mapped_column(default=0)
    notes: Mapped[str] = mapped_column(Text, default="")
    showing: Mapped[int] = mapped_column(default=1)
    created_at: Mapped[datetime] = mapped_column(default=now)
    started_at: Mapped[datetime | None]
    counted_to: Mapped[datetime | None]
    """The moment up to which time has been shared out among tasks and faults."""
    lab_ready_at: Mapped[datetime | None]
    ended_at: Mapped[datetime | None]

    tasks: Mapped[list[ExamTask]] = relationship(lazy="selectin", order_by=ExamTask.number, passive_deletes="all")
    cohort_exam: Mapped[CohortExam | None] = relationship(lazy="joined")

    @property
    def deadline(self) -> datetime | None:
        return self.started_at and self.started_at + timedelta(minutes=self.minutes, seconds=self.seconds_lost)
