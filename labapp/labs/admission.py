"""The limit on labs, and the queue for a place. It is read from the labs' rows, so all servers share it."""

from sqlalchemy import func, select
from sqlalchemy.orm import Session

from .models import LabRecord, prepared_labs
from .states import Event, LabState

_WAITING = (
    select(LabRecord)
    .where(LabRecord.state.in_([state for state in LabState if state.queued]))
    .order_by(LabRecord.timed.desc(), LabRecord.asked_at, LabRecord.user_id)
)
_PLACED = select(LabRecord.id, LabRecord.user_id, LabRecord.prepared_for).where(LabRecord.has_place)
_BEING_FREED = select(func.count()).where(
    LabRecord.has_place, LabRecord.prepared_for.is_not(None), LabRecord.state == LabState.DESTROYING
)


def _holders(session: Session) -> set[int | str]:
    """A place is a learner's, so a lab that replaces one of theirs does not queue. A prepared lab has its own."""
    return {user if prepared is None else lab for lab, user, prepared in session.execute(_PLACED)}


class AdmissionQueue:
    def __init__(self, places: int) -> None:
        self.places = places

    def free(self, session: Session) -> int:
        return self.places - len(_holders(session))

    def positions(self, session: Session) -> dict[str, int]:
        """From 1, by lab."""
        return {record.id: position for position, record in enumerate(session.scalars(_WAITING), 1)}

    def admit(self, session: Session) -> list[LabRecord]:
        holders, admitted = _holders(session), []
        for record in session.scalars(_WAITING).all():
            if record.user_id in holders or len(holders) < self.places:
                holders.add(record.user_id)
                record.apply(Event.ADMIT)
                admitted.append(record)
        return admitted

    def in_the_way(self, session: Session) -> list[LabRecord]:
        """The prepared labs whose places those in the queue need: their own first, and then the newest."""
        if not (waiting := {record.user_id for record in session.scalars(_WAITING)}):
            return []
        needed = len(waiting) - self.free(session) - (session.scalar(_BEING_FREED) or 0)
        placed = reversed(prepared_labs(session, has_place=True))
        return sorted(placed, key=lambda record: record.user_id not in waiting)[: max(needed, 0)]
