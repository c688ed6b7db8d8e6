"""The job of each preparation: it adds labs a few at a time, keeps them awake, and gives up those that are not used."""

from dataclasses import asdict

from sqlalchemy import select
from sqlalchemy.orm import Session

from graders.messages import Problem, say
from labapp.accounts.models import User
from labapp.db import Database, now
from labapp.exams.exams import Exams, new_lab_name_and_seed
from labapp.exams.models import CohortExam
from labapp.jobs.lease import Lease
from labapp.jobs.worker import Worker
from labapp.labs.controller import BOOTS_AT_ONCE
from labapp.labs.models import LabRecord, prepared_labs
from labapp.labs.service import Labs
from labapp.labs.states import LabState
from labapp.labs.target import LabTarget
from labapp.practice.targets import LabTargets

from .models import Preparation
from .preparations import JOB, Preparations, without_a_lab

ROUND_SECONDS, ROUND_SECONDS_WHILE_BOOTING = 2, 0.25


class PreparationWorker:
    def __init__(
        self, db: Database, preparations: Preparations, labs: Labs, targets: LabTargets, exams: Exams, worker: Worker
    ) -> None:
        self._db, self._preparations, self._labs, self._worker = db, preparations, labs, worker
        self._targets, self._exams = targets, exams
        worker.handle(JOB, self._attend)

    def resume(self) -> None:
        """One that came from a backup has no job yet."""
        with self._db.writing() as session:
            for assignment_id in session.scalars(select(Preparation.assignment_id)).all():
                self._worker.request(session, JOB, assignment_id)

    def target_of(self, user: User, record: LabRecord) -> LabTarget | None:
        """What any lab is to be set up for."""
        if record.prepared_for is None:
            return self._targets.of_lab(user, record.exercise_id)
        target = self._target(user, record.prepared_for, record.exercise_id, record.seed)
        return target if target and target.digest == record.digest else None

    def _target(self, user: User, assignment_id: int, name: str, seed: int | None) -> LabTarget | None:
        if seed is None:
            return self._targets.of_exercise(user, name)
        with self._db.reading() as session:
            exam = session.scalar(select(CohortExam).filter_by(assignment_id=assignment_id))
        return self._exams.target_ahead(user, exam, name, seed) if exam else None

    def _attend(self, lease: Lease) -> float | None:
        assignment_id = int(lease.key)
        while True:
            with self._db.reading() as session:
                preparation = session.get(Preparation, assignment_id)
                labs = prepared_labs(session, prepared_for=assignment_id)
            if preparation and preparation.begins_at > now():
                return (preparation.begins_at - now()).total_seconds()
            if (preparation is None or preparation.ends_at < now()) and lease.write(
                lambda s: self._end(s, assignment_id)
            ):
                return None
            for record in labs:
                if record.state is LabState.READY:
                    self._labs.controller.lab(record).renew()
            if not (preparation and self._add_one(lease, preparation)):
                lease.pause(ROUND_SECONDS_WHILE_BOOTING if any(lab.state.starting for lab in labs) else ROUND_SECONDS)

    def _end(self, session: Session, assignment_id: int) -> bool:
        """False if it has just been asked for again."""
        if preparation := session.get(Preparation, assignment_id):
            if preparation.ends_at >= now():
                return False
            session.delete(preparation)
        self._preparations.give_up(session, assignment_id)
        return True

    def _next(self, session: Session, preparation: Preparation) -> User | None:
        """No one while the machine is full or is busy booting: a learner who presses Start must not wait for these."""
        states = list(session.scalars(select(LabRecord.state)))
        booting = sum(
            state.starting and (preparation.assignment.is_exam or state is not LabState.SETTING_UP) for state in states
        )
        if (
            booting >= BOOTS_AT_ONCE
            or any(state.queued for state in states)
            or self._labs.controller.queue.free(session) < 1
        ):
            return None
        wanting = without_a_lab(session, preparation.assignment, preparation.item)
        return next((user for user in wanting if user.id not in preparation.served), None)

    def _add_one(self, lease: Lease, seen: Preparation) -> bool:
        with self._db.reading() as session:
            if (user := self._next(session, seen)) is None:
                return False
        name, seed = new_lab_name_and_seed() if seen.assignment.is_exam else (seen.item, None)
        record = LabRecord(user_id=user.id, exercise_id=name, prepared_for=seen.assignment_id, seed=seed)
        try:
            if (target := self._target(user, seen.assignment_id, name, seed)) is None:
                raise Problem(say("That is no longer there."))
            record.needs, record.timed, record.digest = asdict(target.needs), target.timed, target.digest
            refusal = self._labs.refusal(user, target.needs)
        except Problem as problem:
            refusal = problem.message
        with lease.writing() as session:
            preparation = session.get(Preparation, seen.assignment_id)
            current = preparation and (preparation.item, preparation.begins_at) == (seen.item, seen.begins_at)
            if preparation and current and (still := self._next(session, preparation)) and still.id == user.id:
                preparation.served = [*preparation.served, user.id]
                self._labs.controller.boot_ahead(session, record, refusal)
        return True
