"""Each learner's one lab. The database says which it is, and the keeper makes it so."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from pathlib import Path

from graders.messages import LabFault, Message, say
from labapp import confirmation
from labapp.accounts.models import User
from labapp.db import Database
from labapp.labs.interface import Backend, Lab, Needs, Refused, Usage
from labapp.settings import WORKSPACES, Settings

from .keeper import Keeper
from .lab_records import ALIVE, LabRecords
from .models import LabRecord, LabState
from .targets import LabTarget


@dataclass(frozen=True)
class LabView:
    """A learner's lab as it is now."""

    id: str
    exercise_id: str
    state: LabState
    since: datetime
    notice: Message | None = None
    terminals: tuple[int, ...] = ()
    position: int | None = None
    """In the queue, while the machine is full."""
    open: bool = False
    """Its terminals and files can be used. They can while an exercise is still being set up."""
    resumable: bool = False


class Labs:
    def __init__(self, db: Database, backend: Backend, settings: Settings) -> None:
        self._backend, self._settings = backend, settings
        self._records, self._keeper = LabRecords(db), Keeper(db, backend, settings)
        self.places, self.spares = self._keeper.places, self._keeper.spares

    @property
    def cgroups(self) -> bool:
        return self._backend.cgroups

    def pictures(self, target: LabTarget) -> Sequence[str]:
        return target.needs.pictures if self._backend.keeps_history else ()

    def obstacle(self) -> Message | None:
        """Why there can be no lab at all."""
        return self._backend.refusal(Needs())

    def refusal(self, user: User, needs: Needs) -> Message | None:
        if not (self._backend.isolated or user.is_admin):
            return say("This server runs labs as its operator, so only an admin can start one.")
        return self._backend.refusal(needs)

    def adopt(self) -> None:
        """Take over the labs that an earlier server left running, and clear away what it left half done."""
        self._keeper.adopt()

    def seat(self, user: User) -> LabView | None:
        if (record := self._records.current(user)) is None:
            return None
        self.places.seen(user.id)
        seat = self._as_recorded(record)
        if record.state == LabState.READY:
            status = self._keeper.look_at(user, record)
            seat = replace(seat, notice=status.notice, terminals=status.terminals)
            seat = seat if status.running else replace(seat, state=LabState.ENDED, open=False)
        return replace(seat, resumable=seat.state == LabState.ENDED and self._keeper.is_resumable(record))

    def recorded(self, user: User) -> LabView | None:
        """Unlike `seat`, it asks the lab nothing."""
        record = self._records.current(user)
        return self._as_recorded(record) if record else None

    def everyones(self) -> list[tuple[User, LabView]]:
        """Running and starting labs, oldest first, and then the queue. No lab is asked, so none can hold this up."""
        found = [(user, self._as_recorded(record)) for user, record in self._records.having(*ALIVE)]
        return sorted(found, key=lambda pair: (pair[1].position or 0, pair[1].since))

    def usage(self, seat: LabView) -> Usage | None:
        return self._keeper.handle(seat.id).usage() if seat.open else None

    def use(self, user: User, exercise_id: str, set_up: bool = False) -> Lab:
        """The learner's lab for this target. Using it renews its lease. Grading needs it `set_up`."""
        record = self._records.current(user)
        if record is None or record.exercise_id != exercise_id or not self._keeper.is_open(record):
            raise LabFault(say("The lab is not running. Start it first."))
        if set_up and record.state != LabState.READY:
            raise LabFault(say("The exercise is still being set up."))
        lab = self._keeper.handle(record.id)
        lab.renew()
        return lab

    def has_cluster(self, seat: LabView) -> bool:
        """Running, booting or asleep. One that only waits in the queue has nothing to lose."""
        if seat.state == LabState.STARTING and seat.position:
            return self._backend.attach(seat.id).resumable()
        return seat.state in ALIVE or seat.resumable

    def require_confirmed(self, user: User, confirmed: str) -> None:
        self._confirm(self.seat(user), confirmed)

    def _confirm(self, seat: LabView | None, confirmed: str) -> None:
        if seat and self.has_cluster(seat):
            warning = say("This throws away the cluster that you have now. Your files and results are kept.")
            confirmation.require(warning, confirmed, seat.id)

    def start(self, user: User, target: LabTarget, reset: bool = False, confirmed: str = "") -> None:
        """Give the learner a lab for this target. Without `reset`, one that they have for it is kept, or woken.

        Any other cluster of theirs is destroyed, and so only if `confirmed` is its lab's id.
        """
        if refusal := self.refusal(user, target.needs):
            raise Refused(refusal)
        seat = self.seat(user)  # notices a lab that has ended
        if seat and seat.exercise_id == target.id and not reset and (seat.state in ALIVE or seat.resumable):
            record = self._records.revive(seat.id)
        else:
            self._confirm(seat, confirmed)
            record = self._records.replace(user, target.id, self._backend.name, seat.id if seat else None)
        if record:
            self._keeper.start(user, record, target, self.workspaces(user) / target.id, reset)

    def leave(self, user: User, target: LabTarget, confirmed: str) -> None:
        """The learner's own Stop."""
        if (seat := self.seat(user)) and seat.exercise_id == target.id and not target.timed:
            self._confirm(seat, confirmed)
            self._records.give_up(user, id=seat.id)
            self._keeper.clear_away(user)

    def stop(self, user: User, wait: bool = False, only_for: str = "") -> None:
        """Unasked: for an exam that has ended, which `only_for` names as a target, or an account that is deleted."""
        self._records.give_up(user, **({"exercise_id": only_for} if only_for else {}))
        stopping = self._keeper.clear_away(user)
        if wait:
            stopping.join()

    def end(self, lab_id: str, notice: Message) -> None:
        """Stop someone's lab, if it is still there, and leave them the reason."""
        if found := self._records.having(*ALIVE, lab_id=lab_id):
            self._keeper.end(*found[0], notice)

    def workspaces(self, user: User) -> Path:
        """The folder with one workspace for each target. A running lab owns the files of its own."""
        return self._settings.data_path(WORKSPACES) / user.key

    def _as_recorded(self, record: LabRecord) -> LabView:
        notice = Message.from_json(record.notice) if record.notice else None
        position = self.places.position(record.user_id) if record.state == LabState.STARTING else None
        seat = LabView(record.id, record.exercise_id, LabState(record.state), record.created_at, notice)
        return replace(seat, position=position, open=self._keeper.is_open(record))
