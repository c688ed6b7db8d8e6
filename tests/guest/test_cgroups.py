"""Run inside the virtual machine only, as an ordinary user under systemd with cgroup v2."""

import os
import re
from pathlib import Path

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


def test_labs_share_the_cpu_equally_however_many_loops_each_runs(start_lab):
    labs = start_lab(), start_lab()
    for lab, count in zip(labs, (3, 30), strict=True):
        sh(lab, f"for n in $(seq {count}); do setsid sh -c 'while :; do :; done' >/dev/null 2>&1 & done")

    def used():
        return [int(sh(lab, "awk '/^usage_usec/ { print $2 }' /sys/fs/cgroup/cpu.stat")) for lab in labs]

    def since(before):
        return [now - then for now, then in zip(used(), before, strict=True)]

    before = used()
    few, many = eventually(lambda: sum(spent := since(before)) > 40e6 and spent)
    print(f"CPU seconds: {few / 1e6:.1f} for 3 loops, {many / 1e6:.1f} for 30")
    assert 0.7 < few / many < 1.4
    cgroup = Path(f"/proc/{labs[0].folder.read('pid')}/cgroup").read_text().strip().removeprefix("0::")
    assert Path(f"/sys/fs/cgroup{cgroup}").with_name("cpu.weight").read_text() == "20\n"
