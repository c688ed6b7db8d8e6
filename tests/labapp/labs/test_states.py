"""A lab's states, its place in the queue, and a Check, while servers stop and start. The labs are fake."""

import threading

import pytest

from labapp.catalog.catalog import Catalog
from labapp.jobs.worker import LEASE
from labapp.labs.controller import LONGEST_ABSENCE, LONGEST_SLEEP
from labapp.labs.states import TRANSITIONS, Event, LabState
from tests.labapp.classroom import Classroom, agree, text_of
from tests.support import eventually

TICKET = "/exercises/ticket"


class School(Classroom):
    """With one place for a lab."""

    def __init__(self, start_site, db, backend):
        super().__init__(start_site(max_labs=1), db)
        self._start_site, self.backend = start_site, backend

    def restart(self, **changes):
        self.site.worker.stop(release=False)
        self.site = self._start_site(self[Catalog], max_labs=1, **changes)

    def press(self, user, action):
        return self.client(user).post(f"{TICKET}/lab/{action}")

    def reaches(self, user, state):
        record = eventually(lambda: (record := self.site.labs.record(user)) and record.state == state and record)
        return self.backend.attach(record.id)

    def asleep(self, user):
        self.press(user, "start")
        (lab := self.reaches(user, "ready")).suspend()
        self.site.labs.controller.notice_ending(self.site.labs.record(user))
        return lab

    def hold_at(self, moment):
        """The first event is set when a lab is there, and the second lets it go on."""
        reached, go_on = threading.Event(), threading.Event()
        self.backend.at(moment, lambda lab: reached.set() or go_on.wait())
        return reached, go_on


@pytest.fixture
def school(start_site, db, backend):
    return School(start_site, db, backend)


def test_every_state_can_be_reached_and_no_event_but_destroy_takes_a_queued_wakes_cluster():
    assert {LabState.QUEUED, *TRANSITIONS.values()} == set(LabState)
    ends = {event: after for (state, event), after in TRANSITIONS.items() if state is LabState.QUEUED_TO_WAKE}
    assert [event for event, after in ends.items() if not after.has_cluster] == [Event.DESTROY]


def test_first_come_first_served_and_a_reset_keeps_its_place(school):
    for user in (school.ann, school.teacher, school.bob, school.teacher):
        school.press(user, "start")
    first = school.reaches(school.ann, "ready")
    agree(ann := school.client(school.ann), ann.post(f"{TICKET}/lab/reset"))
    assert (school.reaches(school.ann, "ready") is first, first.has_cluster) == (False, False)
    assert [school.site.labs.view(user).position for user in (school.teacher, school.bob)] == [1, 2]
    school.site.labs.discard_and_wait(school.ann)
    school.reaches(school.teacher, "ready")
    assert school.site.labs.view(school.bob).position == 1


@pytest.mark.parametrize("interruption", ["leaves the queue", "is away", "restart in the queue", "restart in the wake"])
def test_an_interrupted_wake_keeps_the_cluster(school, clock, interruption):
    lab = school.asleep(school.ann)
    if interruption == "restart in the wake":
        reached, _ = school.hold_at("boot")
        school.press(school.ann, "start")
        reached.wait()
    else:
        school.press(school.bob, "start")
        school.press(school.ann, "start")
        school.reaches(school.ann, "queued-to-wake")
    if interruption.startswith("restart"):
        school.restart()
    else:
        school.press(school.ann, "stop") if interruption == "leaves the queue" else clock.shift(LONGEST_ABSENCE * 2)
        assert school.reaches(school.ann, "asleep").has_cluster
        school.press(school.ann, "start")
    school.site.labs.discard_and_wait(school.bob)
    assert (school.reaches(school.ann, "ready") is lab, lab.alive()) == (True, True)


@pytest.mark.one_database
def test_looking_at_a_lab_that_has_stopped_does_not_change_its_row(school):
    school.press(school.ann, "start")
    lab = school.reaches(school.ann, "ready")
    school.site.worker.stop()
    lab.suspend()
    assert "Your lab is asleep" in school.client(school.ann).get(TICKET).text
    assert school.site.labs.record(school.ann).state == "ready"


@pytest.mark.one_database
def test_a_sleeping_lab_is_deleted_after_the_stated_time_and_its_learner_is_told(school, clock):
    lab = school.asleep(school.ann)
    clock.shift(LONGEST_SLEEP * 1.01)
    school.restart()
    eventually(lambda: not lab.has_cluster)
    assert "asleep for 7 days" in school.client(school.ann).get(TICKET).text


@pytest.mark.parametrize("moment", ["boot", "set-up"])
def test_another_server_finishes_a_start(school, clock, moment):
    reached, _ = school.hold_at(moment)
    school.press(school.ann, "start")
    reached.wait()
    school.restart(replicas=2)
    clock.shift(LEASE)
    assert school.reaches(school.ann, "ready").alive()


@pytest.mark.parametrize("asleep", [False, True])
def test_a_check_that_is_cut_off_is_finished_once_and_no_old_result_is_shown_meanwhile(school, clock, asleep):
    school.press(school.ann, "start")
    (lab := school.reaches(school.ann, "ready")).files.write("colour.txt", b"grey")
    school.attempt(school.ann, colour="pink")
    reached, go_on = school.hold_at("read")
    school.client(school.ann).post(f"{TICKET}/attempts")
    reached.wait()
    school.restart(replicas=2)
    waiting = text_of((ann := school.client(school.ann)).get(TICKET))
    assert ("Checking…" in waiting, "pink" in waiting) == (True, False)
    lab.suspend() if asleep else go_on.set()  # the first server may even get to the end
    clock.shift(LEASE)
    page = eventually(lambda: "Checking…" not in (text := text_of(ann.get(TICKET))) and text)
    assert ("3 of 4 points" in page, "attempt 2 " in page) == (True, True)
    go_on.set()  # Python waits at exit for the threads that grade
