"""Full exams, each in one lab."""

import random

import pytest

from graders.results import Outcome
from labapp.catalog.catalog import Catalog
from labapp.exams import paper, tasks
from labapp.exams.marks import as_graded
from labapp.labs.backends.local.backend import LocalBackend
from tests.labapp.classroom import exam_task
from tests.support import PATIENCE


@pytest.mark.slow
@pytest.mark.parametrize("seed", [1, 2, 3, 4, 5])
def test_an_untouched_exam_scores_nothing_and_its_solutions_in_any_order_everything(settings, start_lab, seed):
    catalog = Catalog()
    drawn = paper.draw([entry.sample for entry in catalog.exercises.values()], seed)
    dealt = paper.deal(drawn, {name: catalog.source(name) for name in drawn}, seed, LocalBackend(settings).cgroups)
    lab = start_lab(tasks.needs_of(dealt))
    baseline = tasks.set_up(dealt, lab)

    def graded(unwanted):
        results = [result for result, _ in tasks.grade_all(dealt, lab, baseline)]
        checks = [(result.exercise, *pair) for result in results for pair in result.checks().items()]
        assert [(task, name, str(check.message)) for task, name, check in checks if check.outcome in unwanted] == []
        return as_graded(exam_task(drawn[result.exercise], result) for result in results).percent

    assert graded({Outcome.ERRORED}) == 0
    for task in random.Random(seed).sample(dealt, len(dealt)):
        reference = task.solutions()[0]
        script = (
            f"kubectl config set-context --current --namespace {task.spec.namespace}\n{reference.program(reference)}"
        )
        ran = lab.agent.run(script, timeout=300 * PATIENCE)
        assert ran.status == 0, (task.id, ran.stderr)
    assert graded({Outcome.ERRORED, Outcome.FAILED}) == 100
