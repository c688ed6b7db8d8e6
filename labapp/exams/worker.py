"""The job of each exam: it keeps the clock going while no page asks, and grades the exam when it has ended."""

import contextlib
from dataclasses import replace
from datetime import timedelta
from functools import partial

from sqlalchemy import select
from sqlalchemy.orm import Session

from graders.content.exercise import Exercise
from graders.evidence import Evidence
from graders.judging import all_errored
from graders.messages import LabFault
from graders.results import Outcome, Result
from labapp.accounts.models import User
from labapp.db import Database, now
from labapp.jobs.lease import Lease
from labapp.jobs.worker import Worker
from labapp.labs.interface import Lab, Needs
from labapp.labs.service import Labs
from labapp.labs.target import LabTarget
from labapp.submissions.models import Kind
from labapp.submissions.store import Submissions, fill, record

from . import saved_files, tasks
from .exams import JOB, CalledOff, Exams
from .models import Exam, ExamState, ExamTask, count_in

ROUND_SECONDS = 3
LONGEST_PREPARATION = timedelta(minutes=30)


class ExamWorker:
    def __init__(self, db: Database, exams: Exams, labs: Labs, submissions: Submissions, worker: Worker) -> None:
        self._db, self._exams, self._labs, self._submissions, self._worker = db, exams, labs, submissions, worker
        worker.handle(JOB, self._attend)

    def resume(self) -> None:
        """An exam that came from an earlier release, or from a backup, has no job yet."""
        with self._db.writing() as session:
            for exam_id in session.scalars(select(Exam.id).where(Exam.state != ExamState.FINISHED)).all():
                self._worker.request(session, JOB, exam_id)

    def _attend(self, lease: Lease) -> None:
        while (exam := self._exams.get(int(lease.key))) and exam.state != ExamState.FINISHED:
            with self._db.reading() as session:
                user = session.get_one(User, exam.user_id)
            with contextlib.suppress(LabFault):
                self._labs.use(user, exam.lab_name)  # thinking is not idling: the lease must not lapse
            with contextlib.suppress(CalledOff), self._exams.at_present(user, exam) as exam:
                pass
            if exam.state == ExamState.GRADING:
                self._grade(lease, user, exam)
            elif exam.state == ExamState.PREPARING and now() - exam.created_at > LONGEST_PREPARATION:
                self._exams.call_off(user, exam)
            else:
                lease.pause(ROUND_SECONDS)

    def _grade(self, lease: Lease, user: User, exam: Exam) -> None:
        """Each result is saved as it comes, so a server that takes over carries on with the rest."""
        pairs = list(zip(exam.tasks, self._exams.exercises(exam), strict=True))
        left = [(task, exercise) for task, exercise in pairs if task.submission is None]
        try:
            lab = self._own_lab(lease, user, exam)
            verdicts = tasks.grade_all([exercise for _, exercise in left], lab, self._labs.baseline(exam.lab_id))
        except LabFault:
            lab, verdicts = None, iter([(all_errored(each, saved_files.LOST), Evidence()) for _, each in left])
        for (task, exercise), verdict in zip(left, verdicts, strict=True):
            lease.write(partial(_save, task, exercise, *verdict))

        with self._db.reading() as session:
            saved = zip(session.get_one(Exam, exam.id).tasks, self._exams.exercises(exam), strict=True)
            results = [
                (task, each, Result.from_json(task.submission.result)) for task, each in saved if task.submission
            ]
        if lab and exam.cohort_exam_id:  # only an instructor can regrade
            graded = [
                (exercise, result, self._submissions.evidence(task.submission_id)) for task, exercise, result in results
            ]
            for (task, exercise, result), evidence in zip(results, tasks.with_all_evidence(graded, lab), strict=True):
                if result.having(Outcome.BLOCKED):
                    lease.write(partial(_save, task, exercise, result, evidence))
        if unread := [each for each in results if saved_files.ungraded(*each[1:])]:
            with contextlib.suppress(LabFault):  # they stay ungraded
                lab = self._fresh_lab(lease, user, exam)
                for task, exercise, result in unread:
                    verdict = saved_files.grade(exercise, lab, result, self._submissions.evidence(task.submission_id))
                    lease.write(partial(_save, task, exercise, *verdict))
        with lease.writing() as session:
            (exam := session.get_one(Exam, exam.id)).state = ExamState.FINISHED
            count_in(session, exam, exam.cohort_exam)
            self._labs.discard(session, user.id, only_for=exam.lab_name)

    def _own_lab(self, lease: Lease, user: User, exam: Exam) -> Lab:
        """The one that the learner worked in, woken if it is asleep, and with its terminals closed."""
        if (view := self._labs.view(user)) and view.id == exam.lab_id and view.can_wake:
            self._labs.start(user, self._target(exam))
        lab = self._labs.await_ready(user, exam.lab_id, lease.pause)
        with contextlib.suppress(LabFault):
            for number in lab.status().terminals:
                lab.agent.ask("close-terminal", number=number)
        return lab

    def _fresh_lab(self, lease: Lease, user: User, exam: Exam) -> Lab:
        """With the exam's workspace, and an empty cluster."""
        with lease.writing() as session:
            self._labs.discard(session, user.id, only_for=exam.lab_name)
        lab_id = self._labs.start(user, replace(self._target(exam), needs=Needs()))
        return self._labs.await_ready(user, lab_id, lease.pause)

    def _target(self, exam: Exam) -> LabTarget:
        return replace(self._exams.target(exam), id=exam.lab_name)


def _save(task: ExamTask, exercise: Exercise, result: Result, evidence: Evidence, session: Session) -> None:
    """Until the exam is finished, a task's submission can still gain evidence and the marks of saved files."""
    exam = session.get_one(Exam, task.exam_id)
    if submission := (stored := exam.tasks[task.number - 1]).submission:
        fill(submission, result, evidence)
    else:
        submission = record(session, exam.user_id, Kind.EXAM, exercise, result, evidence, exam.ended_at or now())
        submission.marks, stored.submission_id = task.weight, submission.id
