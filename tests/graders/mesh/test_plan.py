import pytest

from graders.mesh import plan
from graders.text import BadFile

PLAN = """\
service: web
stable: v1
canary: v2
stages:
  - {weight: 10, observeSeconds: 5, maxErrorPercent: 0.5, maxP95Milliseconds: 300}
  - {weight: 50, observeSeconds: 5, maxErrorPercent: 1, maxP95Milliseconds: 300}
rollback: {to: v1}
cleanup: {deployment: web-v1, afterSeconds: 0}
"""


def test_a_sound_plan():
    assert [stage["weight"] for stage in plan.read(PLAN, "plan.yaml")["stages"]] == [10, 50]


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("weight: 50", "wieght: 50", 'line 6: there is no field "wieght" here. Did you mean "weight"?'),
        ("weight: 50", "weight: 10", "line 6: each stage's weight must be above"),
        ("weight: 50", "weight: 150", "line 6: weight: 150 is greater than the maximum of 100"),
        ("0.5", "1%", "line 5: maxErrorPercent: '1%' is not of type 'number'"),
        ("canary: v2", "canary: v1", "line 3: the stable and the canary subset must differ"),
        ("rollback: {to: v1}\n", "", "'rollback' is a required property"),
        (PLAN, "", "one YAML document"),
        (PLAN, "[]", "is not of type 'object'"),
    ],
)
def test_a_fault_is_named_with_its_line(old, new, message):
    with pytest.raises(BadFile) as raised:
        plan.read(PLAN.replace(old, new), "plan.yaml")
    assert message in str(raised.value)
