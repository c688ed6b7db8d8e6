from datetime import datetime

from sqlalchemy import ForeignKey, String, UniqueConstraint
from sqlalchemy.orm import Mapped, mapped_column

from labapp.db import Base, now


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
