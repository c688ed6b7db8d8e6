"""Keeps the clocks of exams going while no page asks, and grades those that have ended."""

import contextlib
import logging
import threading
import time
from datetime import timedelta

from sqlalchemy import select

from graders.evidence import Evidence
from graders.judging import all_errored
from graders.messages import LabFault
from labapp.accounts.models import User
from labapp.db import Database, now
from labapp.practice.attempts import packed
from labapp.practice.labs import Labs

from . import tasks
from .exams import Exams
from .models import Exam, ExamState, ExamTask

log = logging.getLogger(__name__)

ROUND_SECONDS = 3
LONGEST_PREPARATION = timedelta(minutes=30)


class Invigilator:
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
        pairs = zip(exam.tasks, self._exams.exercises(exam), strict=True)
        left = {task.number: exercise for task, exercise in pairs if task.result is None}
        try:
            lab = self._labs.use(user, exam.lab_name)
            with contextlib.suppress(LabFault):
                for number in lab.status().terminals:
                    lab.agent.ask("close-terminal", number=number)
            verdicts = tasks.grade_all(list(left.values()), lab)
        except LabFault as fault:
            verdicts = iter([(all_errored(exercise, fault.message), Evidence()) for exercise in left.values()])
        for number, (result, evidence) in zip(left, verdicts, strict=True):
            with self._db.writing() as session:
                task = session.get_one(ExamTask, (exam.id, number))
                task.result, task.evidence = result.to_json(), packed(evidence)
        self._labs.stop(user)
        with self._db.writing() as session:
            session.get_one(Exam, exam.id).state = ExamState.FINISHED
