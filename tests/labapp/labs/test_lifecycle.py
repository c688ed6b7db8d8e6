"""How labs end, and what they leave."""

import os
import signal
import subprocess
import sys
from pathlib import Path

import psutil
import pytest

from graders.grading import grade
from labapp.labs.backends.local.backend import LocalBackend
from labapp.settings import Caps
from tests.support import alive, eventually, exercise_with, processes_of, sh


def mounts_under(folder):
    """In any mount namespace that we can see into."""
    found = []
    for pid in psutil.pids():
        try:
            found += [line for line in Path(f"/proc/{pid}/mountinfo").read_text().splitlines() if folder in line]
        except OSError:
            continue
    return found


def busy(lab):
    sh(
        lab,
        "echo kept > notes.txt; "
        "kubectl run web --image=nginx; kubectl wait pod/web --for=condition=Ready --timeout=600s",
    )
    processes = processes_of(lab)
    assert "nginx" in [process.name() for process in alive(processes)]
    assert mounts_under(os.path.basename(lab.folder.path))
    return processes


def assert_gone(lab, processes, workspace, settings):
    eventually(lambda: not alive(processes))
    assert mounts_under(os.path.basename(lab.folder.path)) == []
    LocalBackend(settings).sweep(keep=set())
    assert not os.path.exists(lab.folder.path)
    assert ((workspace / "notes.txt").read_text(), (workspace / "notes.txt").stat().st_uid) == ("kept\n", os.getuid())


def test_killing_the_supervisor_leaves_no_process_or_mount(start_lab, settings, tmp_path):
    lab = start_lab(workspace=tmp_path, tied=False)
    processes = busy(lab)
    os.kill(lab.folder.read("pid"), signal.SIGKILL)
    assert (
        str(eventually(lambda: not (status := lab.status()).running and status.notice))
        == "The lab stopped unexpectedly."
    )
    check = grade(exercise_with("{object: pod/web}", "default"), lab)[0].checks()["step/c1"]
    assert (check.outcome, "does not answer" in str(check.message)) == ("errored", True)
    assert_gone(lab, processes, tmp_path, settings)


def test_a_lapsed_lease_leaves_no_process_or_mount(start_lab, settings, tmp_path):
    lab = start_lab(workspace=tmp_path, tied=False)
    processes = busy(lab)
    lab.folder.renew_lease(0)
    assert "not being used" in str(eventually(lambda: not (status := lab.status()).running and status.notice))
    assert_gone(lab, processes, tmp_path, settings)


@pytest.mark.real
def test_a_try_lab_ends_when_its_command_is_killed(tmp_path):
    command = [sys.executable, "-m", "labapp", "try", "--script", "-"]
    env = {**os.environ, "LABAPP_DATA_DIR": str(tmp_path)}
    with subprocess.Popen(command, env=env, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        process.stdin.write(b"echo up; sleep infinity")
        process.stdin.close()
        assert process.stdout.readline() == b"up\n"
        supervisor = psutil.Process(int(next(tmp_path.glob("labs/*/pid.json")).read_text()))
        processes = [supervisor, *supervisor.children(recursive=True)]
        process.kill()
    eventually(lambda: not alive(processes))
    assert not list(tmp_path.glob("labs/*/root"))


@pytest.mark.slow
def test_a_crashed_component_is_reported_and_restarted_and_is_not_the_learners_failure(start_lab):
    lab, exercise = start_lab(), exercise_with("{object: pod/absent}", "default")
    sh(lab, "kubectl create configmap kept; pkill -9 -x etcd; pkill -9 -x kubelet")
    assert "worker-1-kubelet" in str(eventually(lambda: "kubelet" in str(fault := lab.fault()) and fault))
    eventually(lambda: lab.fault() is None)
    sh(
        lab,
        "kubectl get configmap kept; "
        "kubectl run web --image=nginx; kubectl wait pod/web --for=condition=Ready --timeout=600s",
    )
    assert grade(exercise, lab)[0].outcome == "failed"
    sh(lab, "(while pkill -9 -x kube-scheduler || true; do sleep 1; done) >/dev/null 2>&1 &")
    eventually(lab.fault)
    assert grade(exercise, lab)[0].outcome == "errored"


@pytest.mark.slow
def test_a_lab_is_held_to_its_caps(start_lab):
    lab = start_lab(caps=Caps(memory_mib=900, disk_mib=400, processes=500))
    hog = lab.agent.run("stress --vm 1 --vm-bytes 1200M --vm-keep --timeout 300", timeout=400)
    assert "got signal 9" in hog.stdout + hog.stderr
    forks = "import subprocess as s\nkids = []\ntry:\n  while len(kids) < 600: kids.append(s.Popen(['sleep', '600']))\n"
    forks += "except OSError: print('refused')\nfor kid in kids: kid.kill()"
    assert lab.agent.run(f'python3 -c "{forks}"', timeout=400).stdout == "refused\n"
    sh(lab, "(for n in 1 2 3; do head -c 200M /dev/zero > /tmp/$n; done) >/dev/null 2>&1 &")
    assert "wrote more than 400 MiB" in str(eventually(lambda: not (status := lab.status()).running and status.notice))
