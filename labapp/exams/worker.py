"""Keeps the clocks of exams going while no page asks, and grades those that have ended."""

import contextlib
import logging
import threading
import time
from dataclasses import replace
from datetime import timedelta

from sqlalchemy import select

from graders.evidence import Evidence
from graders.judging import all_errored
from graders.messages import LabFault
from graders.results import Result
from labapp.accounts.models import User
from labapp.db import Database, now
from labapp.labs.interface import Lab, Needs
from labapp.practice.attempts import packed
from labapp.practice.labs import Labs
from labapp.practice.models import LabState
from labapp.practice.targets import LabTarget

from . import saved_files, tasks
from .exams import Exams
from .models import Exam, ExamState, ExamTask

log = logging.getLogger(__name__)

ROUND_SECONDS = 3
LONGEST_PREPARATION = timedelta(minutes=30)


class ExamWorker:
    def __init__(self, db: Database, exams: Exams, labs: Labs) -> None:
        self._db, self._exams, self._labs = db, exams, labs
        self._busy: dict[int, threading.Thread] = {}
        self._lock = threading.Lock()

    def start(self) -> None:
        def keep_watch() -> None:
            while True:
                try:
                    self.make_round()
                except Exception:
                    log.exception("The exams could not be looked at")
                time.sleep(ROUND_SECONDS)

        threading.Thread(target=keep_watch, daemon=True).start()

    def make_round(self) -> list[threading.Thread]:
        """Each exam has a thread of its own, so a lab that does not answer holds up no other."""
        with self._db.reading() as session:
            unfinished = select(Exam, User).join(User).where(Exam.state != ExamState.FINISHED)
            found = session.execute(unfinished).all()
        with self._lock:
            self._busy = {number: thread for number, thread in self._busy.items() if thread.is_alive()}
            for exam, user in found:
                if exam.id not in self._busy:
                    self._busy[exam.id] = threading.Thread(target=self._attend, args=(user, exam), daemon=True)
                    self._busy[exam.id].start()
            return list(self._busy.values())

    def _attend(self, user: User, exam: Exam) -> None:
        try:
            with contextlib.suppress(LabFault):
                self._labs.use(user, exam.lab_name)  # thinking is not idling: the lease must not lapse
            with self._exams.at_present(user, exam) as exam:
                pass
            if exam.state == ExamState.GRADING:
                self._grade(user, exam)
            elif exam.state == ExamState.PREPARING and now() - exam.created_at > LONGEST_PREPARATION:
                self._exams.call_off(user, exam)
        except Exception:
            log.exception("An exam could not be attended to, and will be tried again", extra={"exam": exam.id})

    def _grade(self, user: User, exam: Exam) -> None:
        """Each result is saved as it comes, so a server that restarts carries on with the rest."""
        pairs = list(zip(exam.tasks, self._exams.exercises(exam), strict=True))
        left = [(task, exercise) for task, exercise in pairs if task.result is None]
        try:
            verdicts = tasks.grade_all([exercise for _, exercise in left], self._own_lab(user, exam))
        except LabFault:
            verdicts = iter([(all_errored(exercise, saved_files.LOST), Evidence()) for _, exercise in left])
        for (task, _), verdict in zip(left, verdicts, strict=True):
            self._save(task, *verdict)

        results = [(task, exercise, Result.from_json(task.result or {})) for task, exercise in pairs]
        if unread := [each for each in results if saved_files.ungraded(*each[1:])]:
            with contextlib.suppress(LabFault):  # they stay ungraded
                lab = self._fresh_lab(user, exam)
                for task, exercise, result in unread:
                    self._save(task, *saved_files.grade(exercise, lab, result, self._exams.evidence(task)))
        self._labs.stop(user, only_for=exam.lab_name)
        with self._db.writing() as session:
            session.get_one(Exam, exam.id).state = ExamState.FINISHED

    def _save(self, task: ExamTask, result: Result, evidence: Evidence) -> None:
        with self._db.writing() as session:
            stored = session.get_one(ExamTask, (task.exam_id, task.number))
            task.result = stored.result = result.to_json()
            stored.evidence = packed(evidence)

    def _own_lab(self, user: User, exam: Exam) -> Lab:
        """The one that the learner worked in, woken if it is asleep, and with its terminals closed."""
        if (seat := self._labs.seat(user)) is None or seat.id != exam.lab_id:
            raise LabFault(saved_files.LOST)
        if seat.resumable:
            self._labs.start(user, self._target(exam))
        lab = self._once_started(user, exam)
        with contextlib.suppress(LabFault):
            for number in lab.status().terminals:
                lab.agent.ask("close-terminal", number=number)
        return lab

    def _fresh_lab(self, user: User, exam: Exam) -> Lab:
        """With the exam's workspace. It is not set up, since that could write over the learner's files."""
        self._labs.stop(user, only_for=exam.lab_name)
        self._labs.start(user, replace(self._target(exam), needs=Needs(), set_up=lambda lab: None))
        return self._once_started(user, exam)

    def _target(self, exam: Exam) -> LabTarget:
        return replace(self._exams.target(exam), id=exam.lab_name)

    def _once_started(self, user: User, exam: Exam) -> Lab:
        while (seat := self._labs.seat(user)) and seat.state == LabState.STARTING:
            time.sleep(0.05)
        return self._labs.use(user, exam.lab_name)
