"""Asking for prepared labs, calling that off, and how far it has got."""

from dataclasses import dataclass
from datetime import datetime, timedelta

from sqlalchemy import select
from sqlalchemy.orm import Session

from graders.messages import Message, say
from labapp.accounts.models import User
from labapp.catalog.catalog import Catalog
from labapp.cohorts import clock
from labapp.cohorts.audit import AuditContext
from labapp.cohorts.models import Assignment, Member
from labapp.db import Database, now
from labapp.exams.models import CohortExam, Exam, ExamState
from labapp.fields import Invalid
from labapp.jobs.worker import Worker
from labapp.labs.models import LabRecord, prepared_labs
from labapp.labs.service import Labs
from labapp.labs.states import Event, LabState

from .models import Preparation

JOB = "prepare-labs"
KEPT = timedelta(minutes=30)
"""After the lesson's time, or after the request if it names none."""
LEAD, LEAD_FOR_EACH = timedelta(minutes=5), timedelta(seconds=20)


@dataclass(frozen=True)
class Progress:
    preparation: Preparation | None
    learners: int
    """Who would get a lab if it were asked for now, or have a prepared one."""
    room: int
    """Free places, with those that its own labs hold."""
    ready: int
    starting: int
    failed: int
    fault: Message | None

    @property
    def fit(self) -> int:
        return max(min(self.learners, self.room), 0)


class Preparations:
    def __init__(self, db: Database, catalog: Catalog, labs: Labs, worker: Worker) -> None:
        self._db, self._catalog, self._labs, self._worker = db, catalog, labs, worker

    def items(self, assignment: Assignment) -> list[str]:
        """Those that have a lab. With labs on the operator's own cluster, learners can have none."""
        if not self._labs.open_to_learners:
            return []
        return [item for item in assignment.items if assignment.is_exam or self._catalog.entry_for("", item)]

    def progress(self, assignment: Assignment, item: str) -> Progress:
        with self._db.reading() as session:
            preparation = session.get(Preparation, assignment.id)
            labs = prepared_labs(session, prepared_for=assignment.id)
            wanting = without_a_lab(session, assignment, preparation.item if preparation else item)
            room = self._labs.controller.queue.free(session) + sum(lab.has_place for lab in labs)
        failed = [lab for lab in labs if lab.state is LabState.FAILED]
        return Progress(
            preparation,
            learners=len({user.id for user in wanting} | {lab.user_id for lab in labs}),
            room=room,
            ready=sum(lab.state is LabState.READY for lab in labs),
            starting=sum(lab.state.starting for lab in labs),
            failed=len(failed),
            fault=next((Message.from_json(lab.notice) for lab in failed if lab.notice), None),
        )

    def request(self, audit: AuditContext, assignment: Assignment, item: str, lesson_at: datetime | None) -> None:
        """It takes the place of an earlier request, whose labs are kept if they suit it."""
        if item not in self.items(assignment):
            raise Invalid("item", say("Choose one of the options."))
        if obstacle := self._labs.obstacle():
            raise Invalid("", obstacle)
        if lesson_at and lesson_at + KEPT < now():
            raise Invalid("lesson_at", say("That time has passed. To prepare the labs now, leave it empty."))
        lead = LEAD + LEAD_FOR_EACH * self.progress(assignment, item).learners
        begins_at, ends_at = lesson_at - lead if lesson_at else now(), max(lesson_at or now(), now()) + KEPT
        with self._db.writing() as session:
            if session.get(Assignment, assignment.id) is None:
                raise Invalid("", say("That is no longer there."))
            earlier = session.get(Preparation, assignment.id)
            carries_on = earlier is not None and earlier.item == item and begins_at <= now()
            self.give_up(session, assignment.id, keep_working=carries_on)
            times = {"begins_at": begins_at, "ends_at": ends_at, "lesson_at": lesson_at}
            session.merge(Preparation(assignment_id=assignment.id, item=item, served=[], **times))
            self._worker.request(session, JOB, assignment.id)
            when = clock.stamp(lesson_at or now(), audit.cohort)
            audit.log(
                session, say("Asked for labs for {title}, to be ready at {time}.", title=assignment.title, time=when)
            )

    def call_off(self, audit: AuditContext, assignment: Assignment) -> None:
        with self._db.writing() as session:
            if preparation := session.get(Preparation, assignment.id):
                session.delete(preparation)
                self.give_up(session, assignment.id)
                self._worker.request(session, JOB, assignment.id)
                audit.log(session, say("Gave up the prepared labs for {title}.", title=assignment.title))

    def give_up(self, session: Session, assignment_id: int, keep_working: bool = False) -> None:
        """A lab that a learner has started is no longer among these."""
        for record in prepared_labs(session, prepared_for=assignment_id):
            if not (keep_working and record.state.active):
                self._labs.controller.apply(session, record, Event.DESTROY)


def without_a_lab(session: Session, assignment: Assignment, item: str) -> list[User]:
    """The cohort's learners who could use one, with those first who have ever signed in."""
    theirs = LabRecord.prepared_for == assignment.id
    alive = LabRecord.state.not_in([LabState.FAILED, LabState.DESTROYING])
    query = select(User).join(Member).filter_by(cohort_id=assignment.cohort_id, accepted=True)
    query = query.where(
        User.id.not_in(select(LabRecord.user_id).where(alive, theirs | (LabRecord.exercise_id == item)))
    )
    if assignment.is_exam:
        this_exam = select(CohortExam.id).filter_by(assignment_id=assignment.id)
        begun = Exam.cohort_exam_id.in_(this_exam) | (Exam.state != ExamState.FINISHED)
        query = query.where(User.id.not_in(select(Exam.user_id).where(begun)))
    return sorted(session.scalars(query.order_by(User.id)), key=lambda user: not user.claimed)
