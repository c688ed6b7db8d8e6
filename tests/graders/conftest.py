import pytest

from graders.evidence import Evidence
from graders.grading import grade
from graders.judging import judge
from tests.support import exercise_with


@pytest.fixture
def verdicts(lab, namespace):
    """Grades checks in the test's namespace, and gives each as "outcome: message"."""

    def graded(checks, **spec):
        exercise = exercise_with(checks, namespace, **spec)
        result, evidence = grade(exercise, lab)
        assert judge(exercise, Evidence.from_json(evidence.to_json())) == result
        return [f"{c.outcome}: {c.message}" if c.message else str(c.outcome) for c in result.checks().values()]

    return graded
