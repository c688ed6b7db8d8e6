"""Full exams, each in one lab."""

import random
import shlex

import pytest

from graders.results import Outcome
from labapp.exams import tasks
from labapp.exams.exams import Exams
from labapp.exams.marks import as_graded
from tests.labapp.classroom import exam_task
from tests.labapp.exams.conftest import sit_mock
from tests.support import PATIENCE


@pytest.mark.slow
@pytest.mark.one_database
@pytest.mark.parametrize("number", [1, 2, 3, 4])
def test_an_untouched_exam_scores_nothing_and_its_solutions_in_any_order_everything(room, start_lab, number):
    """A learner's first four mock exams. The fourth has practice exercises among its tasks."""
    *_, exam = (sit_mock(room, room.ann, seed) for seed in range(number))
    drawn, dealt = {task.exercise_id: task.weight for task in exam.tasks}, room[Exams].exercises(exam)
    lab = start_lab(tasks.needs_of(dealt))
    tasks.make_hosts(dealt, lab)
    hosts = dict(zip(drawn, tasks.hosts_of(dealt), strict=True))
    baseline = tasks.set_up(dealt, lab)

    def graded(unwanted):
        results = [result for result, _ in tasks.grade_all(dealt, lab, baseline)]
        checks = [(result.exercise, *pair) for result in results for pair in result.checks().items()]
        assert [(task, name, str(check.message)) for task, name, check in checks if check.outcome in unwanted] == []
        return as_graded(exam_task(drawn[result.exercise], result) for result in results).percent

    assert graded({Outcome.ERRORED}) == 0
    for task in random.Random(number).sample(dealt, len(dealt)):
        reference = task.solutions()[0]
        script = (
            f"kubectl config set-context --current --namespace {task.spec.namespace}\n{reference.program(reference)}"
        )
        ran = lab.agent.run(f"EXAM_HOST=base ssh {hosts[task.id]} {shlex.quote(script)}", timeout=300 * PATIENCE)
        assert ran.status == 0, (task.id, ran.stderr)
    assert graded({Outcome.ERRORED, Outcome.FAILED}) == 100
