import secrets
from datetime import datetime
from typing import Any

from sqlalchemy import Enum, ForeignKey, String, bindparam, select
from sqlalchemy.orm import Mapped, Session, mapped_column

from graders.messages import Message
from labapp.db import Base, now

from .states import TRANSITIONS, Event, LabState

_STATE = Enum(LabState, native_enum=False, length=16, values_callable=lambda states: [each.value for each in states])


class LabRecord(Base):
    __tablename__ = "labs"

    id: Mapped[str] = mapped_column(String(32), primary_key=True, default=lambda: secrets.token_hex(8))
    user_id: Mapped[int] = mapped_column(ForeignKey("users.id", ondelete="CASCADE"), index=True)
    exercise_id: Mapped[str] = mapped_column(String(64))
    """The id of its `LabTarget`."""
    backend: Mapped[str] = mapped_column(String(16))
    state: Mapped[LabState] = mapped_column(_STATE)
    notice: Mapped[dict[str, Any] | None]
    """Why it is asleep or has failed."""
    needs: Mapped[dict[str, Any] | None]
    """As when it was made, so that it wakes with the same nodes."""
    timed: Mapped[bool] = mapped_column(default=False)
    """It is an exam's. It goes first in the queue, and stays closed while it is set up."""
    sets_files_aside: Mapped[bool] = mapped_column(default=False)
    has_place: Mapped[bool] = mapped_column(default=False)
    """It counts towards the limit on labs."""
    prepared_for: Mapped[int | None]
    """The assignment that it was booted ahead for. Until the learner presses Start, it is not their lab."""
    digest: Mapped[str] = mapped_column(String(64), default="", server_default="")
    """Its `LabTarget`'s, if it was prepared."""
    seed: Mapped[int | None]
    """What a prepared exam's tasks were drawn with."""
    baseline: Mapped[dict[str, Any] | None] = mapped_column(deferred=True)
    """The objects that checks compare with, as set-up left them."""
    boots: Mapped[int] = mapped_column(default=0)
    created_at: Mapped[datetime] = mapped_column(default=now)
    asked_at: Mapped[datetime] = mapped_column(default=now)
    """When Start was last pressed."""
    seen_at: Mapped[datetime] = mapped_column(default=now)
    """When its state last changed or, in the queue, when its learner last looked."""

    def apply(self, event: Event, notice: Message | None = None) -> bool:
        """False if the event means nothing in this state. No other code assigns a state."""
        if (state := TRANSITIONS.get((self.state, event))) is None:
            return False
        self.state, self.notice, self.seen_at = state, notice.to_json() if notice else None, now()
        self.boots += event is Event.BOOT
        if state is not LabState.DESTROYING:
            self.has_place = state.active and not state.queued
        return True


_CURRENT = select(LabRecord).where(
    LabRecord.user_id == bindparam("user"), LabRecord.state != LabState.DESTROYING, LabRecord.prepared_for.is_(None)
)


def current_lab(session: Session, user_id: int) -> LabRecord | None:
    return session.scalar(_CURRENT, {"user": user_id})


def prepared_labs(session: Session, **having: object) -> list[LabRecord]:
    """Oldest first, without those that have been given up."""
    query = select(LabRecord).filter_by(**having).where(LabRecord.prepared_for.is_not(None))
    return list(session.scalars(query.where(LabRecord.state != LabState.DESTROYING).order_by(LabRecord.created_at)))
