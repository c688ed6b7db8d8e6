"""A busy lab that has no cgroup. What it costs others is measured by `benchmarks.fair_share`."""

import contextlib
import os
from pathlib import Path

import psutil
import pytest

from labapp.runtime.host.supervisor.cpu_share import divided
from labapp.settings import Caps
from tests.support import eventually, processes_of, sh

LOOP = "while :; do :; done"


def named(lab, word):
    def command(process):
        with contextlib.suppress(psutil.NoSuchProcess):
            return " ".join(process.cmdline())

    return [process for process in processes_of(lab) if word in (command(process) or "")]


def session_nice(process):
    return int(Path(f"/proc/{process.pid}/autogroup").read_text().split()[-1])


@pytest.mark.parametrize(("among", "nice"), [(1, 8), (2, 11), (4, 14), (8, 17), (1000, 19)])
def test_twice_as_many_get_half_the_weight_each(among, nice):
    assert divided(8, among) == nice


def test_busy_loops_give_way_and_the_labs_own_cluster_does_not(start_lab):
    lab, cores = start_lab(use_cgroups=False), os.sched_getaffinity(0)
    for_busy = set(sorted(cores)[1::2]) or cores
    sh(
        lab,
        "kubectl run calm --image=busybox -- sleep 4242; kubectl wait pod/calm --for=condition=Ready --timeout=600s",
    )
    work = "for n in $(seq 12); do (until [ -e stop ]; do :; done) & done; wait; sleep 9999"
    sh(lab, f"kubectl run hog --image=busybox -- sh -c '{LOOP}'; setsid sh -c '{work}' >/dev/null 2>&1 &")

    def slowed(word):
        found = named(lab, word)
        return found and all(each.nice() >= 19 and set(each.cpu_affinity()) <= for_busy for each in found) and found

    eventually(lambda: slowed(LOOP))
    shell = eventually(lambda: slowed("-e stop"))[0]
    assert {each.nice() for each in (*named(lab, "kube-apiserver --"), *named(lab, "sleep 4242"))} == {os.nice(0) + 5}
    autogroups = Path("/proc/self/autogroup").exists()
    assert not autogroups or eventually(lambda: session_nice(shell) > 13)

    sh(lab, "touch stop")
    all_its_cores = named(lab, "kube-apiserver --")[0].cpu_affinity()
    eventually(lambda: shell.cpu_affinity() == all_its_cores and (not autogroups or session_nice(shell) == 0))


def test_the_cap_on_cores_reaches_pods_and_cannot_be_undone(start_lab):
    lab = start_lab(use_cgroups=False, caps=Caps(cpus=1))
    sh(
        lab,
        f"kubectl run hog --image=busybox -- sh -c '{LOOP}'; kubectl wait pod/hog --for=condition=Ready --timeout=600s",
    )
    [hog], given = named(lab, LOOP), named(lab, "kube-apiserver --")[0].cpu_affinity()
    assert len(given) == 1
    for _ in range(2):
        eventually(lambda: hog.cpu_affinity() == given)
        sh(lab, "taskset -p ffffffff $(pgrep -f '^sh -c while')")
