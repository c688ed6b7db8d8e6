from datetime import datetime

from sqlalchemy import JSON, String
from sqlalchemy.orm import Mapped, mapped_column, relationship

from labapp.cohorts.models import Assignment
from labapp.db import Base, owner_column


class Preparation(Base):
    """An instructor's request for prepared labs. The labs themselves name its assignment."""

    __tablename__ = "preparations"

    assignment_id: Mapped[int] = owner_column("assignments.id", primary_key=True)
    item: Mapped[str] = mapped_column(String(64))
    """One of the assignment's."""
    begins_at: Mapped[datetime]
    ends_at: Mapped[datetime]
    """Labs that are unused by then are given up."""
    lesson_at: Mapped[datetime | None]
    served: Mapped[list[int]] = mapped_column(JSON)
    """The users who have had a lab from it. None gets a second."""

    assignment: Mapped[Assignment] = relationship(lazy="joined", innerjoin=True)
