"""Each learner's one lab. Requests change its row, and `LabController` does the work."""

from collections.abc import Callable, Sequence
from dataclasses import asdict, dataclass, replace
from datetime import datetime, timedelta
from pathlib import Path

from sqlalchemy import select, update
from sqlalchemy.orm import Session

from graders.baseline import Baseline
from graders.cluster import until
from graders.messages import LabFault, Message, say
from labapp import confirmation
from labapp.accounts.models import User
from labapp.db import Database, now
from labapp.settings import WORKSPACES, Settings

from .controller import LabController
from .interface import Backend, Lab, Needs, Refused, Usage
from .models import LabRecord, current_lab, prepared_labs
from .states import TRANSITIONS, Event, LabState
from .target import LabTarget

SEEN_EVERY = timedelta(seconds=30)
DESTROY_SECONDS = 180


@dataclass(frozen=True)
class LabView:
    """A learner's lab, as a page shows it."""

    id: str
    exercise_id: str
    state: LabState
    asked_at: datetime
    notice: Message | None
    open: bool
    """Its terminals and files can be used. They can while an exercise is still being set up."""
    position: int | None
    """In the queue, while the machine is full."""
    of_this_backend: bool
    prepared: bool
    """It was booted ahead, and its learner has not pressed Start."""
    terminals: tuple[int, ...] = ()

    @property
    def can_wake(self) -> bool:
        return self.state is LabState.ASLEEP and self.of_this_backend


def _is_open(record: LabRecord) -> bool:
    return record.state is LabState.READY or (record.state.opens_early and not record.timed)


class Labs:
    def __init__(self, db: Database, backend: Backend, settings: Settings, controller: LabController) -> None:
        self._db, self._backend, self._settings, self.controller = db, backend, settings, controller

    @property
    def cgroups(self) -> bool:
        return self._backend.cgroups

    @property
    def open_to_learners(self) -> bool:
        return self._backend.isolated

    def pictures(self, target: LabTarget) -> Sequence[str]:
        return target.needs.pictures if self._backend.keeps_history else ()

    def has_previews(self, target: LabTarget) -> bool:
        """Only a private lab can connect from inside itself."""
        return self._backend.isolated and not target.timed

    def obstacle(self) -> Message | None:
        """Why there can be no lab at all."""
        return self._backend.refusal(Needs())

    def refusal(self, user: User, needs: Needs) -> Message | None:
        if not (self.open_to_learners or user.is_admin):
            return say("This server runs labs as its operator, so only an admin can start one.")
        return self._backend.refusal(needs)

    def workspaces(self, user: User) -> Path:
        """The folder with one workspace for each target. A running lab owns the files of its own."""
        return self._settings.data_path(WORKSPACES) / user.key

    def record(self, user: User) -> LabRecord | None:
        with self._db.reading() as session:
            return current_lab(session, user.id)

    def view(self, user: User) -> LabView | None:
        """It changes no state. A lab that has just stopped is shown as the controller is about to record it."""
        with self._db.reading() as session:
            if (record := current_lab(session, user.id)) is None:
                return None
            view = self._view(
                record, self.controller.queue.positions(session)[record.id] if record.state.queued else None
            )
        if record.state.queued and record.seen_at < now() - SEEN_EVERY:
            with self._db.writing() as session:
                session.execute(update(LabRecord).filter_by(id=record.id).values(seen_at=now()))
        if record.state is not LabState.READY:
            return view
        if (status := self.controller.lab(record).status()).running:
            return replace(view, notice=status.notice, terminals=status.terminals)
        return replace(
            view, state=TRANSITIONS[record.state, self.controller.ending(record)], notice=status.notice, open=False
        )

    def active(self) -> list[tuple[User, LabView]]:
        """Running and starting labs, oldest first, and then the queue. No lab is asked, so none can hold this up."""
        with self._db.reading() as session:
            positions, rows = (
                self.controller.queue.positions(session),
                session.execute(select(User, LabRecord).join(LabRecord)),
            )
            found = [
                (user, self._view(record, positions.get(record.id))) for user, record in rows if record.state.active
            ]
        return sorted(found, key=lambda pair: (pair[1].position or 0, pair[1].asked_at))

    def baseline(self, lab_id: str | None) -> Baseline:
        with self._db.reading() as session:
            return session.scalar(select(LabRecord.baseline).filter_by(id=lab_id)) or {}

    def usage(self, lab_id: str) -> Usage | None:
        return self._backend.attach(lab_id).usage()

    def use(self, user: User, exercise_id: str, set_up: bool = False) -> Lab:
        """The learner's lab for this target. Using it renews its lease. Grading needs it `set_up`."""
        record = self.record(user)
        if record is None or record.exercise_id != exercise_id or not _is_open(record):
            raise LabFault(say("The lab is not running. Start it first."))
        if set_up and record.state is not LabState.READY:
            raise LabFault(say("The exercise is still being set up."))
        (lab := self.controller.lab(record)).renew()
        return lab

    def running_in(self, user: User, workspace: str) -> Lab | None:
        """The lab that owns a workspace's files just now. It may be a prepared one."""
        opened = filter(_is_open, self.controller.records(user_id=user.id, exercise_id=workspace))
        return next((lab for lab in map(self.controller.lab, opened) if lab.alive()), None)

    def await_ready(self, user: User, lab_id: str | None, pause: Callable[[float], None]) -> Lab:
        """For a job: that very lab, woken if it has fallen asleep."""
        self._notice_ending(user)
        if (seen := self.record(user)) and seen.state is LabState.ASLEEP:
            with self._db.writing() as session:
                if (record := current_lab(session, user.id)) and record.id == lab_id and record.needs is not None:
                    self._wake(session, record)
        while (view := self.view(user)) and view.id == lab_id and view.state.pending:
            pause(0.1)
        if view is None or view.id != lab_id:
            raise LabFault(say("The lab was stopped."))
        if view.state is not LabState.READY:
            raise LabFault(view.notice or say("The lab was stopped."))
        return self.use(user, view.exercise_id)

    def require_confirmed(self, user: User, confirmed: str) -> None:
        self._notice_ending(user)
        _confirm(self.record(user), confirmed)

    def start(self, user: User, target: LabTarget, reset: bool = False, confirmed: str = "") -> str:
        """Give the learner a lab for this target, and return its id. Without `reset`, one that they have is kept.

        Any other cluster of theirs is destroyed, and so only if `confirmed` is its lab's id.
        """
        if refusal := self.refusal(user, target.needs):
            raise Refused(refusal)
        self._notice_ending(user)
        with self._db.writing() as session:
            record, backend = current_lab(session, user.id), self._backend.name
            same = record and (record.exercise_id, record.backend) == (target.id, backend)
            if record and same and not reset and record.state is not LabState.FAILED:
                record.needs, record.timed = record.needs or asdict(target.needs), target.timed
                self._wake(session, record)
                return record.id
            if record:
                _confirm(record, confirmed)
                self.controller.apply(session, record, Event.DESTROY)
            if prepared := self._take_prepared(session, user, target, reset):
                return prepared.id
            record = LabRecord(user_id=user.id, exercise_id=target.id, backend=backend, state=LabState.QUEUED)
            record.needs, record.timed, record.sets_files_aside = asdict(target.needs), target.timed, reset
            session.add(record)
            self.controller.admit(session)
            return record.id

    def _take_prepared(self, session: Session, user: User, target: LabTarget, reset: bool) -> LabRecord | None:
        """One that does not suit is destroyed, as it has the workspace."""
        for record in prepared_labs(session, user_id=user.id, exercise_id=target.id):
            if (
                record.state.active
                and (record.digest, record.backend) == (target.digest, self._backend.name)
                and not reset
            ):
                record.prepared_for, record.asked_at = None, now()
                return record
            self.controller.apply(session, record, Event.DESTROY)
        return None

    def leave(self, user: User, target: LabTarget, confirmed: str) -> None:
        """The learner's own Stop. Leaving the queue costs nothing: a lab that was to be woken sleeps on."""
        self._notice_ending(user)
        with self._db.writing() as session:
            if (record := current_lab(session, user.id)) is None or record.exercise_id != target.id or target.timed:
                return
            if record.state is LabState.QUEUED_TO_WAKE:
                self.controller.apply(session, record, Event.SUSPEND)
            else:
                _confirm(record, confirmed)
                self.controller.apply(session, record, Event.DESTROY)

    def discard(self, session: Session, user_id: int, only_for: str = "") -> None:
        """Unasked: for an exam that has ended, which `only_for` names as a target, or an account that is deleted."""
        for record in filter(None, (current_lab(session, user_id), *prepared_labs(session, user_id=user_id))):
            if only_for in ("", record.exercise_id):
                self.controller.apply(session, record, Event.DESTROY)

    def discard_and_wait(self, user: User) -> None:
        with self._db.writing() as session:
            self.discard(session, user.id)
        for _ in until(DESTROY_SECONDS * self._settings.patience, 0.02):
            with self._db.reading() as session:
                if not session.scalar(select(LabRecord.id).filter_by(user_id=user.id).limit(1)):
                    return
        raise LabFault(say("The lab has not stopped yet. Try again in a moment."))

    def end(self, lab_id: str, notice: Message) -> None:
        """An admin's Stop. The learner is left the reason."""
        with self._db.writing() as session:
            if (record := session.get(LabRecord, lab_id)) and record.state.active:
                self.controller.end(session, record, notice)

    def _view(self, record: LabRecord, position: int | None) -> LabView:
        notice, ours = Message.from_json(record.notice) if record.notice else None, record.backend == self._backend.name
        stored = (record.id, record.exercise_id, record.state, record.asked_at)
        return LabView(*stored, notice, _is_open(record), position, ours, record.prepared_for is not None)

    def _notice_ending(self, user: User) -> None:
        for record in self.controller.records(user_id=user.id):
            self.controller.notice_ending(record)

    def _wake(self, session: Session, record: LabRecord) -> None:
        if record.backend == self._backend.name and self.controller.apply(session, record, Event.WAKE):
            record.asked_at = now()
            self.controller.admit(session)


def _confirm(record: LabRecord | None, confirmed: str) -> None:
    if record and record.state.has_cluster:
        warning = say("This throws away the cluster that you have now. Your files and results are kept.")
        confirmation.require(warning, confirmed, record.id)
