"""A slow machine, a lab at its process limit, and a cluster that its learner has broken."""

import re
import socket

import pytest

from graders.evidence import Evidence
from graders.grading import grade
from graders.inventory import find_damage
from graders.judging import judge
from graders.preparation import prepare
from labapp.runtime.protocol import wire
from labapp.settings import Caps
from tests.support import PATIENCE, eventually, exercise_with, sh


def verdicts(lab, checks, **spec):
    exercise = exercise_with(checks, "shop", **spec)
    result, evidence = grade(exercise, lab)
    assert judge(exercise, Evidence.from_json(evidence.to_json())) == result
    return [f"{check.outcome}: {check.message}" for check in result.checks().values()]


def typed(sock, command, pattern):
    channel, seen = wire.Channel(sock), ""
    sock.settimeout(120 * PATIENCE)
    channel.send(wire.DATA, f"{command}\r".encode())
    while not (found := re.search(pattern, seen)):
        kind, data = channel.receive()
        seen += data.decode(errors="replace") if kind == wire.DATA else ""
    return found[1]


def test_time_limits_in_set_up_solutions_and_checks_follow_the_patience(start_lab):
    lab = start_lab(patience=PATIENCE + 1)
    limit = "kubectl get namespace default --request-timeout=100s -v=6 2>&1 | grep -o 'timeout=[0-9ms]*' | tail -1"
    files = {"setup/a.sh": f"{limit} > set-up.txt", "solutions/1.sh": f"# step: step\n{limit.replace('kubectl', 'k')}"}
    wanted = "timeout={}m{}s".format(*divmod(100 * (PATIENCE + 1), 60))
    checks = f'{{run: {{script: "{limit}"}}, equals: "{wanted}"}}'
    exercise = exercise_with(checks, files=files, setup=[{"script": "a.sh"}])
    prepare(exercise, lab)
    assert lab.files.read("set-up.txt").decode().strip() == wanted
    assert sh(lab, exercise.solutions()[0].program(exercise.solutions()[0])) == wanted
    assert grade(exercise, lab)[0].outcome == "passed"
    assert sh(lab, limit) == "timeout=1m40s"  # what a learner types is left alone


def test_what_is_deleted_is_named_at_once_and_earns_nothing_unless_the_task_asks_for_it(start_lab):
    lab = start_lab()
    files = {
        "setup/other.yaml": "{apiVersion: v1, kind: Namespace, metadata: {name: other}}",
        "setup/break.sh": "kubectl delete ingressclass nginx; kubectl run web --image=nginx",
    }
    setup = [
        {"apply": "other.yaml"},
        {"script": "break.sh"},
        {"wait": {"healthy": {"object": "pod/web", "seconds": 0}}},
    ]
    prepare(exercise_with("{object: pod/web}", "shop", files, setup=setup), lab)
    assert not find_damage(lab.api, "shop")  # finding what set-up deleted may be the task

    sh(lab, "kubectl delete storageclass standard; kubectl -n kube-system delete service kube-dns")
    on_purpose, silence = verdicts(
        lab, "[{object: storageclasses, path: '$[*]', count: 0}, {request: {url: 'http://web', status: 0}}]"
    )
    assert on_purpose.startswith("passed")
    assert silence.startswith("failed: Deleted from your cluster: Service kube-system/kube-dns, StorageClass standard.")

    sh(lab, "kubectl delete node worker-1")
    checks = """
    - {request: {url: 'http://web'}, within: 300}
    - {healthy: {object: pod/web, seconds: 0}, within: 300}
    - {object: pod/absent, within: 300}
    """
    found = verdicts(lab, checks)
    assert "The grader's own pod has no node" in found[0]
    assert all(
        re.match(r"(failed|errored): Deleted from your cluster: Node worker-1, .* Reset", each) for each in found
    )

    sh(lab, "kubectl delete namespace shop other --wait=false")
    assert find_damage(lab.api, "default").gone[:3] == ("Node worker-1", "Namespace other", "Namespace shop")


@pytest.mark.slow
def test_a_terminal_has_the_size_of_the_window_that_was_used_last_and_is_still_open(start_lab):
    lab, size = start_lab(), ("echo size=$(stty size).", r"size=(\d+ \d+)\.")
    with lab.agent.terminal(1, 40, 120) as large:
        assert typed(large, *size) == "40 120"
        with lab.agent.terminal(1, 10, 50) as small:
            assert typed(small, "echo small=$(stty size).", r"small=(\d+ \d+)\.") == "10 50"
            assert typed(large, "echo large=$(stty size).", r"large=(\d+ \d+)\.") == "40 120"
            tty = typed(small, "echo tty=$(tty).", r"tty=(/\S+)\.")
            assert sh(lab, f"stty -F {tty} size") == "10 50"
            small.shutdown(socket.SHUT_RDWR)
        eventually(lambda: sh(lab, f"stty -F {tty} size") == "40 120")


FILL = "i=0; while [ $i -lt 600 ]; do sleep 9999 & i=$((i + 1)); done"


@pytest.mark.slow
@pytest.mark.parametrize(
    "filling",
    [
        "kubectl create deployment many --image=busybox --replicas=40 -- sleep 9999",
        'kubectl run many --image=busybox --overrides=\'{"spec": {"securityContext": {"runAsUser": 1000}}}\' '
        f"-- sh -c '({FILL}); sleep 9999'",
        f"bash -c '{FILL}' >/dev/null 2>&1 &",
    ],
    ids=["many pods", "one pod of another user", "a shell"],
)
def test_at_the_process_limit_a_shell_opens_and_a_notice_names_the_limit(start_lab, filling):
    lab = start_lab(caps=Caps(processes=500))
    assert lab.fault() is None
    sh(lab, filling)
    eventually(lambda: "limit of 500 processes" in str(lab.fault()))
    with lab.agent.terminal(1, 24, 200) as terminal:
        cure = "pkill -f 'sleep 9999'; kubectl delete deployments,pods --all --now --wait=false; echo ended=$?."
        assert typed(terminal, cure, r"ended=(\d+)\.") == "0"
    eventually(lambda: lab.fault() is None, 180)
