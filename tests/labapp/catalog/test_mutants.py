"""`content check --mutate`, in a real lab."""

import pytest
import yaml

from graders.mutation.mutant import Fate
from labapp.catalog.mutating import unexplained
from labapp.catalog.proofs import Prover
from labapp.labs.backends.local.backend import LocalBackend
from tests.support import exercise_with

CHECKS = """
    - {object: configmap/shop, path: $.data.MODE, equals: sale}
    - {object: pod/web, path: "$.spec.containers[0].image", equals: "busybox:1.37"}
    - {object: pod/web, path: "$.spec.containers[0].resources.limits.cpu", at_least: 100m}
    - {exec: {object: pod/web, command: [printenv, MODE]}, within: 20, equals: sale}"""
POD = {
    "name": "web",
    "image": "busybox:1.37",
    "tty": True,
    "stdin": True,
    "envFrom": [{"configMapRef": {"name": "shop"}}],
    "resources": {"limits": {"cpu": "100m"}},
}
SOLUTION = f"""# step: step
kubectl create configmap shop --from-literal=MODE=sale
kubectl create -f - <<'END'
{yaml.safe_dump({"apiVersion": "v1", "kind": "Pod", "metadata": {"name": "web"}, "spec": {"containers": [POD]}})}
END
"""
FILES = {
    "task.en.md": "# Shop\n\nLeave `other` alone.\n\n## Run {#step}\n\nUse `busybox:1.37`, `100m`, `MODE` `sale`.\n",
    "solutions/1.sh": SOLUTION,
    "setup/other.yaml": "{apiVersion: v1, kind: ConfigMap, metadata: {name: other}, data: {a: b}}",
}


@pytest.mark.real
def test_holes_are_reported_by_step_and_a_reason_needs_no_second_lab(settings, tmp_path):
    def mutants(*accepted):
        reasons = [{"changes": ["*.tty: *", "*.stdin: *", *accepted], "reason": "The task leaves it free."}]
        exercise = exercise_with(CHECKS, "shop", FILES, setup=[{"apply": "other.yaml"}], accepted=reasons)
        verdicts = []
        prover = Prover(LocalBackend(settings), tmp_path, near_misses=False, mutate=True)
        assert list(prover.prove([exercise], 1, verdicts.append)) == []
        return exercise, verdicts[0], {each.name: each for each in verdicts[0].mutants}

    exercise, _, found = mutants("*resources*: dropped", "*limits.cpu: raised")
    container = "pod/web spec.containers[web]"
    assert {
        name: each.fate for name, each in found.items() if each.fate in (Fate.SURVIVED, Fate.REJECTED, Fate.UNTRIED)
    } == {
        f"{container}.envFrom[0]: MODE typed in": Fate.SURVIVED,
        f"{container}.image: respelt in full": Fate.REJECTED,
        "configmap/other: touched": Fate.SURVIVED,
    }
    by_fields, by_behaviour = (
        found[f"{container}.resources.limits.cpu: lowered"],
        found[f"{container}.envFrom[0]: dropped"],
    )
    assert [(each.check, each.in_lab) for each in (by_fields, by_behaviour)] == [("step/c3", False), ("step/c4", True)]
    assert any(
        'step step: "configmap/other: touched" still earns full marks' in flaw.text
        for flaw in unexplained(exercise, found.values())
    )

    _, verdict, found = mutants("*resources*: dropped", "*limits.cpu: raised", "configmap/other: *")
    assert (verdict.remembered, found["configmap/other: touched"].fate) == (True, Fate.ACCEPTED)
