"""A learner's exams: beginning one, what they do in it, and handing it in."""

import contextlib
import logging
import secrets
from collections.abc import Iterator
from functools import partial

from sqlalchemy import bindparam, delete, select, update
from sqlalchemy.orm import Session

from graders.baseline import Baseline
from graders.content.exercise import Exercise
from graders.messages import LabFault, Message, Problem, say, verbatim
from labapp.accounts.models import User
from labapp.catalog.catalog import Catalog
from labapp.db import Database, now
from labapp.jobs.worker import Worker
from labapp.labs.interface import Lab, Needs, Refused
from labapp.labs.models import prepared_labs
from labapp.labs.service import Labs, LabView
from labapp.labs.states import LabState
from labapp.labs.target import LabTarget, digest_of
from labapp.submissions.store import Submissions, keep_version

from . import clock, paper, tasks
from .clock import LabSeen
from .models import LAB_PREFIX, CohortExam, Exam, ExamState, ExamTask, ExtraTime
from .task_pool import TaskPool

log = logging.getLogger(__name__)

JOB = "exam"
MAX_NOTES = 20_000


class CalledOff(Problem):
    pass


class Exams:
    def __init__(self, db: Database, catalog: Catalog, labs: Labs, submissions: Submissions, worker: Worker) -> None:
        self._db, self._catalog, self._labs, self._submissions, self._worker = db, catalog, labs, submissions, worker
        self.pool = TaskPool(db, catalog)

    def refusal(self, user: User) -> Message | None:
        return self._labs.refusal(user, Needs(cluster_changes=True, scripts=True))

    def begin(
        self, user: User, cohort_exam: CohortExam | None = None, seed: int | None = None, confirmed: str = ""
    ) -> Exam:
        """An exam that is under way is returned in place of a second. `confirmed` is as for `Labs.start`."""
        if current := self.under_way(user):
            return current
        if refusal := self.refusal(user):
            raise Refused(refusal)
        hard, seen = not cohort_exam and self.pool.next_is_hard(user), self.pool.seen(user)
        seed = secrets.randbits(30) if seed is None else seed
        chosen = cohort_exam.paper if cohort_exam else self.pool.draw_mock(user, seed, hard)
        with self._db.reading() as session:
            prepared = cohort_exam and prepared_labs(session, user_id=user.id, prepared_for=cohort_exam.assignment_id)
        lab_name, values = (prepared[0].exercise_id, prepared[0].seed or 0) if prepared else new_lab_name_and_seed()
        dealt = self._deal(chosen, values, cohort_exam)
        self._labs.require_confirmed(user, confirmed)
        with self._db.writing() as session:
            if current := _unfinished(session, user):
                return current
            minutes = paper.MINUTES + (_admit(session, user, cohort_exam) if cohort_exam else 0)
            exam = Exam(user_id=user.id, state=ExamState.PREPARING, cgroups=self._labs.cgroups, minutes=minutes)
            if cohort_exam:
                exam.cohort_exam_id, exam.title = cohort_exam.id, cohort_exam.title
            exam.lab_name, exam.hard = lab_name, hard
            for number, task in enumerate(dealt, 1):
                keep_version(session, task.source)
                drawn = {"exercise_id": task.id, "version": task.source.digest, "seed": task.seed}
                drawn |= {"installed": task.source.installed, "seen_before": task.id in seen}
                exam.tasks.append(
                    ExamTask(number=number, domain=paper.domain_of(task), weight=chosen[task.id], **drawn)
                )
            session.add(exam)
            session.flush()
            self._worker.request(session, JOB, exam.id)
        self._labs.start(user, self.target(exam), confirmed=confirmed)
        return exam

    def _deal(self, chosen: paper.Paper, seed: int, cohort_exam: CohortExam | None) -> list[Exercise]:
        entries = self._catalog.all_exercises
        for number, name in enumerate(chosen, 1):
            if name not in entries:
                details = say("Task {number}, {name}: it is no longer in the catalog.", number=number, name=name)
                self._tell_staff(cohort_exam.id if cohort_exam else None, details)
                raise Problem(say("Task {number} could not be set up.", number=number))
        sources = {name: entries[name].source for name in chosen}
        return paper.deal(chosen, sources, seed, self._labs.cgroups)

    def target_ahead(self, user: User, cohort_exam: CohortExam, lab_name: str, seed: int) -> LabTarget:
        """For a lab that is prepared before the learner begins. `begin` then deals them the same tasks."""
        unbegun = Exam(user_id=user.id, state=ExamState.PREPARING, lab_name=lab_name, on_hosts=True)
        unbegun.cohort_exam_id, unbegun.title = cohort_exam.id, cohort_exam.title
        return self._target(unbegun, self._deal(cohort_exam.paper, seed, cohort_exam))

    def get(self, exam_id: int) -> Exam | None:
        with self._db.reading() as session:
            return session.get(Exam, exam_id)

    def of(self, user: User) -> list[Exam]:
        """Newest first."""
        with self._db.reading() as session:
            return list(session.scalars(select(Exam).filter_by(user_id=user.id).order_by(Exam.id.desc())))

    def under_way(self, user: User) -> Exam | None:
        with self._db.reading() as session:
            return _unfinished(session, user)

    def exercises(self, exam: Exam) -> list[Exercise]:
        """As they were when it began."""
        return [
            self._submissions.exercise(task.exercise_id, task.version, task.seed, exam.cgroups, task.installed)
            for task in exam.tasks
        ]

    def of_submission(self, submission_id: int) -> int | None:
        with self._db.reading() as session:
            return session.scalar(select(ExamTask.exam_id).filter_by(submission_id=submission_id))

    def target(self, exam: Exam) -> LabTarget:
        return self._target(exam, self.exercises(exam))

    def _target(self, exam: Exam, exercises: list[Exercise]) -> LabTarget:
        """Once the exam is handed in, the target has no name by which the learner could reach its lab."""
        name = "" if exam.state == ExamState.GRADING else exam.lab_name
        title, set_up = verbatim(exam.title) if exam.title else say("Mock exam"), partial(self._set_up, exam, exercises)
        needs, closed = tasks.needs_of(exercises), exam.state != ExamState.RUNNING
        return LabTarget(
            name,
            f"/exams/{exam.id}",
            lambda language: title,
            needs,
            set_up,
            digest=digest_of(exercises),
            timed=True,
            closed=closed,
        )

    def _set_up(self, exam: Exam, exercises: list[Exercise], lab: Lab) -> Baseline:
        if exam.state == ExamState.GRADING:  # that could write over the learner's files
            return {}
        try:
            if exam.on_hosts:
                tasks.make_hosts(exercises, lab)
            return tasks.set_up(exercises, lab)
        except tasks.SetUpFailed as failure:
            self._tell_staff(exam.cohort_exam_id, failure.details)
            with self._db.reading() as session:
                if session.get_one(User, exam.user_id).is_staff and not exam.cohort_exam_id:
                    raise LabFault(failure.details) from failure
            raise

    def _tell_staff(self, cohort_exam_id: int | None, details: Message) -> None:
        log.warning("An exam could not be set up: %s", details)
        with self._db.writing() as session:
            session.execute(update(CohortExam).filter_by(id=cohort_exam_id).values(set_up_fault=details.to_json()))

    def only_target(self, user: User) -> LabTarget | None:
        exam = self.under_way(user)
        return self.target(exam) if exam else None

    @contextlib.contextmanager
    def at_present(self, user: User, exam: Exam) -> Iterator[Exam]:
        """The exam with its clock brought up to now, in a transaction."""
        lab = self._labs.view(user)
        with self._db.writing() as session:
            if (fresh := session.get(Exam, exam.id)) is None:
                raise CalledOff(say("This exam was called off."))
            seen, was_open = _seen(fresh, lab), fresh.state in (ExamState.PREPARING, ExamState.RUNNING)
            clock.advance(fresh, seen, now())
            if was_open and lab and seen in (LabSeen.WORKING, LabSeen.SHAKY):
                fresh.lab_id = lab.id
            yield fresh

    def note(self, user: User, exam: Exam, showing: int | None, flagged: bool | None, notes: str | None) -> Exam:
        """Which task is on show, whether that one is flagged, and the notepad. None leaves a thing as it is."""
        if notes is not None and len(notes) > MAX_NOTES:
            raise Problem(say("The notepad holds at most {count} characters.", count=MAX_NOTES))
        with self.at_present(user, exam) as exam:
            if exam.state == ExamState.RUNNING:
                exam.showing = showing or exam.showing
                exam.notes = exam.notes if notes is None else notes
                if flagged is not None:
                    exam.tasks[exam.showing - 1].flagged = flagged
            return exam

    def submit(self, user: User, exam: Exam) -> None:
        with self.at_present(user, exam) as exam:
            if exam.state == ExamState.RUNNING:
                exam.state, exam.ended_at = ExamState.GRADING, exam.counted_to
        with self._db.writing() as session:
            self._worker.request(session, JOB, exam.id)

    def call_off(self, user: User, exam: Exam) -> None:
        """Only before its clock has started, and so before any task has been seen."""
        with self._db.writing() as session:
            unbegun = delete(Exam).filter_by(id=exam.id, state=ExamState.PREPARING)
            if session.scalar(unbegun.returning(Exam.id)):
                self._labs.discard(session, user.id, only_for=exam.lab_name)


def new_lab_name_and_seed() -> tuple[str, int]:
    return LAB_PREFIX + secrets.token_hex(4), secrets.randbits(30)


def _seen(exam: Exam, lab: LabView | None) -> LabSeen:
    if lab is None or lab.exercise_id != exam.lab_name or lab.state is LabState.FAILED:
        return LabSeen.GONE
    if lab.state.pending and lab.id != exam.lab_id:
        return LabSeen.STARTING
    return LabSeen.WORKING if lab.state == LabState.READY and not lab.notice else LabSeen.SHAKY


_UNFINISHED = select(Exam).where(Exam.user_id == bindparam("user"), Exam.state != ExamState.FINISHED)


def _unfinished(session: Session, user: User) -> Exam | None:
    return session.scalar(_UNFINISHED, {"user": user.id})


def _admit(session: Session, user: User, cohort_exam: CohortExam) -> int:
    """The learner's extra minutes."""
    extra = session.get(ExtraTime, (cohort_exam.id, user.id))
    if not (cohort_exam.is_open(now()) or (extra and extra.second_go)):
        raise Problem(say("This exam is not open now."))
    if session.scalar(select(Exam.id).filter_by(cohort_exam_id=cohort_exam.id, user_id=user.id)):
        raise Problem(say("You have taken this exam already."))
    return extra.minutes if extra else 0
