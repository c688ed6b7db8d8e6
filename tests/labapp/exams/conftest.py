import csv
import io
from unittest import mock

import pytest

from labapp.db import now
from labapp.exams.cohort_exams import CohortExams, Window
from labapp.exams.exams import Exams
from labapp.exams.models import Exam, ExamState
from tests.support import eventually


class Final:
    """An exam of two small tasks, worth 80 and 20, that is set for the room's cohort."""

    def __init__(self, room):
        room.publish(("namespace: test", "namespace: other"), (".txt", "-2.txt"), ("[logs]", "[helm]"), name="second")
        self.room, self.exam = room, room[CohortExams].add(room.audit, {"ticket": 80, "second": 20}, Window("=Final"))
        self.id, self.page = self.exam.id, f"{room.url}/exams/{self.exam.id}"

    def begin(self, client):
        """Its address, and the learner's exam, once the clock runs."""
        url = client.post("/exams", data={"cohort_exam": self.id}).location
        eventually(lambda: client.get(f"{url}/clock").json["state"] == "running")
        return url, self.room[Exams].get(int(url.rpartition("/")[2]))

    def grade(self):
        exams = self.room[Exams]
        eventually(
            lambda: all(exam.state != "grading" for user in (self.room.ann, self.room.bob) for exam in exams.of(user))
        )

    def results(self):
        text = self.room.client(self.room.teacher).get(f"{self.page}/results.csv").data.decode("utf-8-sig")
        return list(csv.DictReader(io.StringIO(text)))


def sit_mock(room, user, seed):
    """A mock exam that is drawn as usual, and is over at once, with no lab and no results."""
    with mock.patch.object(room.site.labs, "start"), mock.patch.object(room.site.worker, "request"):
        begun = room[Exams].begin(user, seed=seed)
    with room.db.writing() as session:
        exam = session.get_one(Exam, begun.id)
        exam.state, exam.started_at, exam.ended_at = ExamState.FINISHED, now(), now()
    return begun


@pytest.fixture
def final(room):
    yield Final(room)
    for user in (room.ann, room.bob):
        room.site.labs.discard_and_wait(user)
