from datetime import datetime, timedelta
from enum import StrEnum
from typing import Any

from sqlalchemy import ForeignKey, String, Text, UniqueConstraint, false, select, true, update
from sqlalchemy.orm import Mapped, Session, mapped_column, relationship

from labapp.cohorts.models import Assignment
from labapp.db import Base, now
from labapp.submissions.models import Submission

LAB_PREFIX = "_exam-"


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
    assignment_id: Mapped[int] = mapped_column(ForeignKey("assignments.id", ondelete="CASCADE"))
    """Its column in the gradebook."""
    title: Mapped[str] = mapped_column(String(200))
    paper: Mapped[dict[str, Any]]
    opens_at: Mapped[datetime | None]
    closes_at: Mapped[datetime | None]
    set_up_fault: Mapped[dict[str, Any] | None]
    """A message for staff alone: why a learner's lab last failed to be set up."""

    assignment: Mapped[Assignment] = relationship(lazy="joined")

    @property
    def weight(self) -> float:
        return self.assignment.weight

    def is_open(self, at: datetime) -> bool:
        return (self.opens_at or at) <= at <= (self.closes_at or at)


class ExtraTime(Base):
    """What one learner is allowed beyond the others."""

    __tablename__ = "extra_times"

    cohort_exam_id: Mapped[int] = mapped_column(ForeignKey("cohort_exams.id", ondelete="CASCADE"), primary_key=True)
    user_id: Mapped[int] = mapped_column(ForeignKey("users.id", ondelete="CASCADE"), primary_key=True, index=True)
    minutes: Mapped[int] = mapped_column(default=0)
    second_go: Mapped[bool] = mapped_column(default=False, server_default=false())
    """It can be begun after the window has closed."""


class HeldTask(Base):
    """No mock exam of the cohort's members asks it."""

    __tablename__ = "held_tasks"

    cohort_id: Mapped[int] = mapped_column(ForeignKey("cohorts.id", ondelete="CASCADE"), primary_key=True)
    exercise_id: Mapped[str] = mapped_column(String(64), primary_key=True)


class ExamTask(Base):
    __tablename__ = "exam_tasks"

    exam_id: Mapped[int] = mapped_column(ForeignKey("exams.id", ondelete="CASCADE"), primary_key=True)
    number: Mapped[int] = mapped_column(primary_key=True)
    exercise_id: Mapped[str] = mapped_column(String(64))
    version: Mapped[str] = mapped_column(String(64), ForeignKey("content_versions.digest"))
    seed: Mapped[int]
    installed: Mapped[bool] = mapped_column(default=True, server_default=true())
    """It came from a pack, and not from the browser."""
    seen_before: Mapped[bool] = mapped_column(default=False, server_default=false())
    domain: Mapped[str] = mapped_column(String(32))
    weight: Mapped[float]
    flagged: Mapped[bool] = mapped_column(default=False)
    seconds: Mapped[float] = mapped_column(default=0)
    """How long it was the task on show."""
    submission_id: Mapped[int | None] = mapped_column(ForeignKey("submissions.id", ondelete="SET NULL"), index=True)

    submission: Mapped[Submission | None] = relationship(lazy="selectin")


class Exam(Base):
    """One learner's go at one exam."""

    __tablename__ = "exams"
    __table_args__ = (UniqueConstraint("cohort_exam_id", "user_id"),)

    id: Mapped[int] = mapped_column(primary_key=True)
    user_id: Mapped[int] = mapped_column(ForeignKey("users.id", ondelete="CASCADE"), index=True)
    cohort_exam_id: Mapped[int | None] = mapped_column(ForeignKey("cohort_exams.id", ondelete="SET NULL"))
    set_aside_from: Mapped[int | None] = mapped_column(ForeignKey("cohort_exams.id", ondelete="SET NULL"))
    """The cohort's exam that it can be restored to."""
    lab_name: Mapped[str] = mapped_column(String(64))
    """It names the workspace too."""
    lab_id: Mapped[str | None] = mapped_column(String(32))
    """The lab that holds the learner's work, until it is lost or reset."""
    title: Mapped[str | None] = mapped_column(String(200))
    """Of the cohort's exam that it is, or was until it was set aside. A mock exam has none."""
    state: Mapped[str] = mapped_column(String(16), index=True)
    hard: Mapped[bool] = mapped_column(default=False, server_default=false())
    """It was drawn to be harder than the real exam."""
    on_hosts: Mapped[bool] = mapped_column(default=True, server_default=false())
    """Each task has a host to ssh to. Those of earlier releases have none."""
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
    """Moved forward by the time given back since, so that from here on all was work in this lab."""
    ended_at: Mapped[datetime | None]
    settled_marks: Mapped[float | None]
    """What an instructor gave for the part that could not be graded."""
    settled_reason: Mapped[str] = mapped_column(Text, default="", server_default="")

    tasks: Mapped[list[ExamTask]] = relationship(lazy="selectin", order_by=ExamTask.number, passive_deletes="all")
    cohort_exam: Mapped[CohortExam | None] = relationship(lazy="joined", foreign_keys=[cohort_exam_id])

    @property
    def deadline(self) -> datetime | None:
        return self.started_at and self.started_at + timedelta(minutes=self.minutes, seconds=self.seconds_lost)

    @property
    def seconds_used(self) -> float:
        passed = (self.ended_at - self.started_at).total_seconds() if self.ended_at and self.started_at else 0
        return max(passed - self.seconds_lost, 0)


def count_in(session: Session, exam: Exam, cohort_exam: CohortExam | None) -> None:
    """Put a finished exam's tasks into that exam's column of the gradebook, or take them out."""
    theirs = select(ExamTask.submission_id).filter_by(exam_id=exam.id)
    column = cohort_exam.assignment_id if cohort_exam else None
    session.execute(update(Submission).where(Submission.id.in_(theirs)).values(assignment_id=column))
