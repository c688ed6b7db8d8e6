from datetime import timedelta

import pytest

from graders.results import CheckResult, Outcome, Result, StepResult
from labapp.exams.clock import LabSeen, advance
from labapp.exams.marks import as_graded, costliest
from labapp.exams.models import Exam, ExamState, ExamTask
from tests.labapp.classroom import at, exam_task

START = at(1)


class RunningExam:
    def __init__(self):
        self.exam = Exam(state=ExamState.PREPARING, minutes=120, seconds_lost=0, labs_lost=0, showing=1)
        self.exam.tasks, self.now = [ExamTask(seconds=0), ExamTask(seconds=0)], START
        advance(self.exam, LabSeen.WORKING, START)

    def spend(self, minutes, lab=LabSeen.WORKING, every=10):
        for _ in range(int(minutes * 60 / every)):
            self.now += timedelta(seconds=every)
            advance(self.exam, lab, self.now)
        return (self.exam.deadline - self.now) / timedelta(minutes=1)


def test_the_clock_waits_for_the_lab():
    exam = Exam(state=ExamState.PREPARING)
    advance(exam, LabSeen.STARTING, START)
    assert (exam.state, exam.deadline) == (ExamState.PREPARING, None)


def test_time_goes_to_the_task_on_show_and_the_exam_ends_on_the_second():
    running = RunningExam()
    running.spend(20)
    running.exam.showing = 2
    assert (running.spend(99.9, every=6), running.exam.state) == (0.1, ExamState.RUNNING)
    running.spend(1, every=15)
    assert (running.exam.state, running.exam.ended_at) == (ExamState.GRADING, START + timedelta(hours=2))
    assert [round(task.seconds / 60) for task in running.exam.tasks] == [20, 100]


def test_faults_are_given_back_up_to_the_cap():
    running = RunningExam()
    assert running.spend(10) == 110
    assert running.spend(2, LabSeen.SHAKY) == 110
    assert running.spend(20, every=1200) == 110  # the server was away
    assert running.spend(10, LabSeen.SHAKY) == 108
    assert running.exam.tasks[0].seconds == 600


def test_an_outage_over_the_deadline_leaves_the_time_that_was_left():
    running = RunningExam()
    running.spend(119)
    assert (running.spend(10, every=600), running.exam.state) == (1, ExamState.RUNNING)


def test_the_work_in_a_lost_lab_is_given_back_and_that_in_a_reset_one_is_not():
    running = RunningExam()
    running.spend(10)
    assert running.spend(1, LabSeen.STARTING) == 110
    assert running.spend(5, every=1) == 105
    assert running.spend(2, LabSeen.GONE) == pytest.approx(110, abs=0.02)
    assert running.exam.labs_lost == 1


def task(weight, *outcomes):
    checks = tuple(CheckResult(f"c{n}", "", Outcome(outcome), 1) for n, outcome in enumerate(outcomes))
    return exam_task(weight, Result("x", (StepResult("s", checks),)))


@pytest.mark.parametrize(
    ("tasks", "percent", "passed"),
    [
        ([task(32, "passed"), task(68, "passed", "failed")], 66, True),
        ([task(65.99, "passed"), task(34.01, "blocked")], 65.9, False),
        ([*[task(2.2, "passed")] * 30, task(34, "failed")], 66, True),
        ([task(70, "passed"), task(30, "errored", "failed")], 70, True),
        ([task(60, "passed"), task(30, "failed"), task(10, "errored")], 60, None),
        ([task(50, "passed"), task(40, "failed"), task(10, "errored")], 50, False),
        ([task(6, "passed"), task(94, "errored")], 6, None),
        ([task(40, "failed"), task(60, "errored")], None, False),
        ([task(100, "passed", "errored")], 50, None),
        ([task(100, "errored")], None, None),
    ],
)
def test_marks(tasks, percent, passed):
    assert (as_graded(tasks).percent, as_graded(tasks).passed) == (percent, passed)


def test_what_cost_most_comes_first_and_a_lab_fault_is_not_among_it():
    tasks = [task(5, "failed"), task(8, "passed", "failed"), task(9, "errored"), task(6, "failed"), task(9, "passed")]
    assert [each.weight for each in costliest(tasks)] == [6, 5, 8]


@pytest.mark.parametrize(("guard", "points"), [("passed", (1, 1)), ("errored", (0, 2)), ("failed", (0, 0))])
def test_breaking_the_lab_does_not_get_a_step_past_its_guard(guard, points):
    checks = [CheckResult("c", "", Outcome(outcome), 1) for outcome in ("passed", "errored")]
    step = StepResult("s", (*checks, CheckResult("g", "", Outcome(guard), 0, guard=True)))
    assert (step.points, step.ungraded_points) == points
