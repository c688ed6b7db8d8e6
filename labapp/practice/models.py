from datetime import datetime

from sqlalchemy import ForeignKey, String, UniqueConstraint
from sqlalchemy.orm import Mapped, Session, mapped_column

from labapp.db import Base, now


class Reveal(Base):
    """A hint or a solution that a learner asked to see."""

    __tablename__ = "reveals"
    __table_args__ = (
        UniqueConstraint("user_id", "exercise_id", "round", "step_id", "kind", "number", name="uq_reveals_once"),
    )

    id: Mapped[int] = mapped_column(primary_key=True)
    user_id: Mapped[int] = mapped_column(ForeignKey("users.id", ondelete="CASCADE"))
    exercise_id: Mapped[str] = mapped_column(String(64))
    round: Mapped[int] = mapped_column(default=0, server_default="0")
    step_id: Mapped[str] = mapped_column(String(64))
    kind: Mapped[str] = mapped_column(String(16))
    number: Mapped[int]
    created_at: Mapped[datetime] = mapped_column(default=now)


class Round(Base):
    """How often a learner has asked for fresh values in an exercise. Until they do, there is no row: round 0."""

    __tablename__ = "rounds"

    user_id: Mapped[int] = mapped_column(ForeignKey("users.id", ondelete="CASCADE"), primary_key=True)
    exercise_id: Mapped[str] = mapped_column(String(64), primary_key=True)
    number: Mapped[int]
    started_at: Mapped[datetime] = mapped_column(default=now)


def round_of(session: Session, user_id: int, exercise_id: str) -> int:
    return found.number if (found := session.get(Round, (user_id, exercise_id))) else 0
