from datetime import datetime
from enum import StrEnum

from sqlalchemy import ForeignKey, String
from sqlalchemy.orm import Mapped, mapped_column, relationship

from labapp.accounts.models import User
from labapp.db import Base, now, owner_column


class Consent(StrEnum):
    NONE = "none"
    WATCH = "watch"
    TYPE = "type"


class RaisedHand(Base):
    """The row is deleted when the hand is lowered. The audit log keeps what happened."""

    __tablename__ = "raised_hands"

    id: Mapped[int] = mapped_column(primary_key=True)
    user_id: Mapped[int] = owner_column("users.id", unique=True)
    cohort_id: Mapped[int] = owner_column("cohorts.id", index=True)
    text: Mapped[str] = mapped_column(String(200))
    created_at: Mapped[datetime] = mapped_column(default=now)
    consent: Mapped[str] = mapped_column(String(8), default=Consent.NONE)
    lab_id: Mapped[str | None] = mapped_column(String(32))
    """The one lab that the consent is for."""
    helper_id: Mapped[int | None] = mapped_column(ForeignKey("users.id", ondelete="SET NULL"))

    helper: Mapped[User | None] = relationship(foreign_keys=[helper_id], lazy="joined")
