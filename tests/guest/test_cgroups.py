"""Run inside the virtual machine only, as an ordinary user under systemd with cgroup v2."""

import os
import re

import psutil
import pytest

from graders import proof
from labapp.catalog.catalog import Catalog
from labapp.catalog.proofs import Prover
from labapp.labs.backends.local import delegation
from labapp.labs.backends.local.backend import LocalBackend
from tests.support import eventually, sh

pytestmark = pytest.mark.real

EXERCISES = ["probes-three-ways", "startup-budget", "pdb-drain", "logs-previous", "canary", "eviction-memory"]


def test_this_is_an_ordinary_user_with_delegated_cgroups_and_no_network(settings):
    assert os.getuid() != 0
    assert delegation.detect(settings)
    assert list(psutil.net_if_addrs()) == ["lo"]


@pytest.mark.parametrize("name", EXERCISES)
def test_the_reference_solution_earns_full_marks(settings, tmp_path, name):
    exercise = Catalog().source(name).draw(0, cgroups=True)
    verdict = Prover(LocalBackend(settings), tmp_path).verdict(exercise, proof.trials(exercise)[1])
    assert verdict.flaws == []
    assert verdict.result.points == verdict.result.max_points


def test_the_kernel_enforces_limits_and_the_lab_cannot_lift_its_own_caps(start_lab):
    lab = start_lab()
    sh(
        lab,
        "kubectl create deployment hog --image=lab.test/app:v1 --replicas=0; kubectl set env deploy/hog MEMORY_MIB=180",
    )
    sh(lab, "kubectl set resources deploy/hog --limits=memory=60Mi; kubectl scale deploy/hog --replicas=1")
    eventually(lambda: "OOMKilled" in sh(lab, "kubectl get pods -o jsonpath={..terminated.reason}"))
    sh(lab, "kubectl run big --image=lab.test/app:v1 --env=MEMORY_MIB=100")
    eventually(lambda: re.search(r" 1[0-3]\dMi", lab.agent.run("kubectl top pod big").stdout))
    assert int(sh(lab, "awk '/^oom_kill / { print $2 }' /sys/fs/cgroup/memory.events")) > 0
    assert lab.agent.run("echo max > /sys/fs/cgroup/memory.max").status
    assert sh(lab, "cat /sys/fs/cgroup/memory.max") == str(3072 << 20)
    assert sh(lab, "kubectl get events -A --field-selector type=Warning,involvedObject.kind=Node -o name") == ""
