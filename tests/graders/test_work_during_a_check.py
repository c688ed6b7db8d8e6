"""A learner's terminal stays open while Check waits."""

import threading

import pytest

from graders.evidence import Evidence
from graders.grading import grade
from graders.judging import judge
from tests.support import exercise_with, sh

WAITS = "{object: configmap/new, within: 60}"
SLOW = "{run: {script: 'until kubectl get configmap new; do sleep 0.1; done'}}"
KEPT, NEEDS_IT = "object: configmap/old", "{object: serviceaccount/default, needs: [c1]}"


def outcomes(lab, namespace, checks, meanwhile):
    """`meanwhile` is typed once the first check has passed."""
    exercise, typed = exercise_with(f"[{checks}]", namespace), threading.Event()

    def listener(name, result):
        if name == "step/c1" and not typed.is_set():
            typed.set()
            sh(lab, f"{meanwhile}; kubectl -n NS create configmap new".replace("NS", namespace))

    sh(lab, f"kubectl -n {namespace} create configmap old")
    result, evidence = grade(exercise, lab, listener)
    assert judge(exercise, Evidence.from_json(evidence.to_json())) == result
    return " ".join(check.outcome for check in result.checks().values())


@pytest.mark.parametrize(
    ("checks", "expected"),
    [
        (f"{{{KEPT}, guard: true}}, {WAITS}", "failed passed"),
        (f"{{{KEPT}}}, {SLOW}, {NEEDS_IT}", "failed passed blocked"),
        (f"{{run: {{script: kubectl get configmap old}}, guard: true}}, {WAITS}", "failed passed"),
    ],
    ids=["a guard", "any quick check", "a slow guard"],
)
def test_what_is_undone_to_pass_another_check_no_longer_passes(lab, namespace, checks, expected):
    assert outcomes(lab, namespace, checks, "kubectl -n NS delete configmap old") == expected


def test_work_that_undoes_nothing_counts(lab, namespace):
    assert outcomes(lab, namespace, f"{{{KEPT}, guard: true}}, {WAITS}", "true") == "passed passed"
