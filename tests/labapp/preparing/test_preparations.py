"""Labs that are booted ahead for a cohort. The labs are fake: `tests/browser/test_prepared_labs.py` has real ones."""

import io
import zipfile
from datetime import timedelta

import pytest

from labapp.catalog.catalog import Catalog
from labapp.cohorts import clock as wall
from labapp.cohorts.live import Live
from labapp.cohorts.members import Members
from labapp.db import now
from labapp.exams.exams import Exams
from labapp.labs.models import prepared_labs
from labapp.preparing.preparations import KEPT
from tests.labapp.classroom import Classroom, form_on, text_of
from tests.labapp.exams.conftest import Final
from tests.support import eventually

TICKET = "/exercises/ticket"


class Lesson(Classroom):
    def __init__(self, start_site, db, backend, places):
        super().__init__(start_site(max_labs=places), db)
        self._start_site, self._places, self.backend = start_site, places, backend
        self.page = f"{self.url}/assignments/{self.assign().id}"

    def restart(self):
        self.site.worker.stop(release=False)
        self.site = self._start_site(self[Catalog], max_labs=self._places)

    def press(self, button="Prepare labs", **typed):
        return form_on((teacher := self.client(self.teacher)).get(self.page), button)(teacher, **typed)

    def shows(self, words):
        teacher = self.client(self.teacher)
        return eventually(lambda: words in (text := text_of(teacher.get(self.page))) and text)

    def prepared(self):
        with self.db.reading() as session:
            return {record.user_id: record for record in prepared_labs(session)}

    def running(self):
        return {name for name, lab in self.backend.labs.items() if lab.alive()}

    def start(self, user, page=TICKET):
        self.client(user).post(f"{page}/lab/start")
        return eventually(lambda: (record := self.site.labs.record(user)).state == "ready" and record)


@pytest.fixture
def lesson(request, start_site, db, backend):
    return Lesson(start_site, db, backend, getattr(request, "param", 2))


def test_a_learner_who_presses_start_gets_the_lab_that_was_prepared_for_them(lesson):
    lesson.shows("Learners who need a lab: 2. Labs that fit now: 2.")
    for _ in range(2):
        lesson.press()
    lesson.shows("Ready: 2. Starting: 0.")
    ahead, ann = lesson.prepared(), lesson.client(lesson.ann)
    assert "Start the lab" in ann.get(TICKET).text
    assert "not running" in ann.get(f"{TICKET}/files").text
    assert lesson[Live].positions(lesson[Members].of(lesson.cohort), ["ticket"], now()) == []
    assert "data-terminals" in ann.post(f"{TICKET}/lab/start", headers={"HX-Request": "true"}).text
    assert (lesson.site.labs.record(lesson.ann).id, len(lesson.backend.labs)) == (ahead[lesson.ann.id].id, 2)

    lesson.press("Give up the prepared labs")
    eventually(lambda: lesson.running() == {ahead[lesson.ann.id].id})
    assert "Gave up the prepared labs" in lesson.client(lesson.teacher).get(f"{lesson.url}/log").text


@pytest.mark.parametrize("lesson", [1], indirect=True)
def test_only_as_many_as_fit_are_prepared_and_whoever_needs_the_place_gets_it(lesson):
    lesson.shows("Learners who need a lab: 2. Labs that fit now: 1.")
    lesson.press()
    lesson.shows("Ready: 1. Starting: 0.")
    started = lesson.start(lesson.teacher, "/exercises/_playground")
    assert (lesson.running(), lesson.prepared()) == ({started.id}, {})
    lesson.shows("Labs that fit now: 0.")


def test_one_in_the_queue_costs_one_prepared_lab_and_their_own_first(lesson):
    lesson.press()
    lesson.shows("Ready: 2.")
    lesson.start(lesson.ann, "/exercises/_playground")
    assert list(lesson.prepared()) == [lesson.bob.id]


def test_a_learners_own_cluster_is_left_alone(lesson):
    own = lesson.start(lesson.ann)
    lesson.press()
    lesson.shows("Ready: 1. Starting: 0.")
    assert (list(lesson.prepared()), own.id in lesson.running()) == ([lesson.bob.id], True)


def test_at_a_named_time_they_are_ready_across_a_restart_and_unused_ones_are_given_up(lesson, clock):
    assert "That time has passed" in lesson.press(lesson_at="2020-01-01T09:00").text
    at = now() + timedelta(hours=20)
    lesson.press(lesson_at=wall.local(at, lesson.cohort).strftime("%Y-%m-%dT%H:%M"))
    lesson.shows("The labs begin to boot at")
    lesson.restart()
    assert lesson.prepared() == {}
    clock.shift(timedelta(hours=20, minutes=-3))
    lesson.shows("Ready: 2.")
    used = lesson.start(lesson.ann)
    clock.shift(KEPT + timedelta(minutes=4))
    eventually(lambda: lesson.running() == {used.id})
    assert "Ready:" not in lesson.shows("Prepare labs")


@pytest.mark.one_database
@pytest.mark.parametrize("change", ["the exercise is changed", "the lab dies", "an admin stops it"])
def test_a_prepared_lab_that_no_longer_suits_is_replaced(lesson, change):
    lesson.press()
    lesson.shows("Ready: 2.")
    ahead = lesson.prepared()[lesson.ann.id]
    if change == "the exercise is changed":
        lesson.publish(("grey", "pink"))
    elif change == "the lab dies":
        lesson.backend.attach(ahead.id).die()
    else:
        lesson.client(lesson.admin).post(f"/labs/{ahead.id}/stop")
        assert lesson.site.labs.record(lesson.ann) is None
    assert lesson.start(lesson.ann).id != ahead.id
    assert ahead.id not in lesson.running()


@pytest.mark.one_database
def test_a_failure_is_shown_to_the_instructor_alone_and_can_be_tried_again(lesson):
    lesson.backend.fail_at("boot", "No room on the disk.")
    lesson.press()
    assert "No room on the disk." in lesson.shows("Labs that did not start: 1.")
    assert not any("No room" in lesson.client(user).get(TICKET).text for user in (lesson.ann, lesson.bob))
    lesson.press()
    assert "did not start" not in lesson.shows("Ready: 2.")


@pytest.mark.one_database
@pytest.mark.parametrize("gone", ["assignment", "account"])
def test_deleting_what_they_are_for_destroys_them(lesson, gone):
    lesson.press()
    lesson.shows("Ready: 2.")
    if gone == "assignment":
        lesson.press("Delete the assignment")
    else:
        for user in (lesson.ann, lesson.bob):
            lesson.site.labs.discard_and_wait(user)
    eventually(lambda: not lesson.running())


def test_a_prepared_exam_stays_closed_until_its_clock_runs(lesson):
    lesson.page = (final := Final(lesson)).page
    lesson.press()
    lesson.shows("Ready: 2.")
    ahead, ann = lesson.prepared(), lesson.client(lesson.ann)
    for record in ahead.values():
        lesson.backend.attach(record.id).files.write("task.yaml", b"the paper")
    name = ahead[lesson.ann.id].exercise_id
    assert {ann.get(f"/exercises/{name}/{part}").status_code for part in ("lab", "files", "cluster")} == {404}
    assert lesson[Exams].of(lesson.ann) == []
    export = zipfile.ZipFile(io.BytesIO(ann.get(f"/people/{lesson.ann.id}/data.zip", buffered=True).data))
    assert not [file for file in export.namelist() if name in file]
    assert str(ahead[lesson.ann.id].seed).encode() not in export.read("labs.jsonl")

    exam = final.begin(ann)[1]
    assert (exam.lab_id, "task.yaml" in ann.get(f"/exercises/{name}/files").text) == (ahead[lesson.ann.id].id, True)
    lesson.press("Give up the prepared labs")
    eventually(lambda: not list(lesson.site.labs.workspaces(lesson.bob).glob("_exam-*")))
    assert lesson.running() == {exam.lab_id}


@pytest.mark.one_database
def test_a_quiz_has_no_labs_to_prepare(lesson):
    page, teacher = f"{lesson.url}/assignments/{lesson.assign('probes-quiz').id}", lesson.client(lesson.teacher)
    assert ("Prepare labs" in teacher.get(page).text, teacher.post(f"{page}/labs").status_code) == (False, 404)
