"""Whose fault it is when a command in a pod runs out of time."""

from types import SimpleNamespace

import pytest

from graders.collecting.session import GradingSession
from graders.messages import LabFault


def sleep_in_a_pod(lab, namespace, run, patience):
    cluster = SimpleNamespace(api=lab.api, own_namespace=lab.own_namespace, run=lab.run, patience=4 * lab.patience)
    with GradingSession(cluster, f"{namespace}-grader") as session:
        pod = session.client(f"{namespace}-grader")
        cluster.run, cluster.patience = run, patience
        return session.exec(pod, ["sleep", "600"], seconds=1)


def test_a_command_that_hangs_is_the_learners(lab, namespace):
    assert sleep_in_a_pod(lab, namespace, lambda script, _: lab.run(script), 4 * lab.patience).status == 124


def test_a_lab_in_which_every_command_hangs_is_at_fault(lab, namespace):
    with pytest.raises(LabFault, match="too busy"):
        sleep_in_a_pod(lab, namespace, lambda script, _: lab.run(script.partition("kubectl")[0] + "sleep 600"), 1)
