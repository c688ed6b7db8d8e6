"""The limit on labs, and the queue for a place. It is read from the labs' rows, so all servers share it."""

from sqlalchemy import select
from sqlalchemy.orm import Session

from .models import LabRecord
from .states import Event, LabState

_WAITING = (
    select(LabRecord)
    .where(LabRecord.state.in_([state for state in LabState if state.queued]))
    .order_by(LabRecord.timed.desc(), LabRecord.asked_at, LabRecord.user_id)
)
_HOLDERS = select(LabRecord.user_id).where(LabRecord.has_place)


class AdmissionQueue:
    def __init__(self, places: int) -> None:
        self.places = places

    def free(self, session: Session) -> int:
        return self.places - len(set(session.scalars(_HOLDERS)))

    def positions(self, session: Session) -> dict[str, int]:
        """From 1, by lab."""
        return {record.id: position for position, record in enumerate(session.scalars(_WAITING), 1)}

    def admit(self, session: Session) -> list[LabRecord]:
        """A place is a learner's, so a lab that replaces one of theirs does not queue."""
        holders, admitted = set(session.scalars(_HOLDERS)), []
        for record in session.scalars(_WAITING).all():
            if record.user_id in holders or len(holders) < self.places:
                holders.add(record.user_id)
                record.apply(Event.ADMIT)
                admitted.append(record)
        return admitted
