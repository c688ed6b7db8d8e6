"""LABAPP_PATIENCE reaches the time limits in authors' scripts."""

import os
import shlex

import pytest

from labapp.labs.backends.supervised import GUEST
from tests.support import run


@pytest.mark.parametrize(
    ("typed", "run_as"),
    [
        ("kubectl rollout status deploy/a --timeout=90s", "rollout status deploy/a --timeout=90s90s"),
        ("k drain worker-1 --timeout 1m30s", "drain worker-1 --timeout 1m30s1m30s"),
        ("kubectl -n wait wait pod/wait", "-n wait wait --timeout=30s30s pod/wait"),
        ("kubectl wait pod/a --timeout=0", "wait --timeout=30s30s pod/a --timeout=0"),
        ("kubectl delete pod wait --timeout=-1s", "delete pod wait --timeout=-1s"),
        ("kubectl get pods --request-timeout=5", "get pods --request-timeout=10"),
        ("kubectl exec a -- wget --timeout=2 'b c' ''", "exec a -- wget --timeout=2 'b c' ''"),
        ("helm install a b --wait --timeout=2m", "install a b --wait --timeout=2m2m"),
        ("timeout -s KILL 1.5m sleep 5", "-s KILL 3m sleep 5"),
    ],
)
def test_only_time_limits_are_multiplied(tmp_path, typed, run_as):
    name, *arguments = shlex.split(typed)
    for folder in ("patient", "real"):
        (tmp_path / folder).mkdir()
    (tmp_path / "patient" / name).write_text((GUEST / "bin/with-patience").read_text())
    (tmp_path / "real" / name).write_text('#!/bin/sh\nprintf "%s\\n" "$@"\n')
    for program in tmp_path.glob("*/*"):
        program.chmod(0o755)
    env = {"PATH": f"{tmp_path}/patient:{tmp_path}/real:{os.defpath}", "LABAPP_PATIENCE": "2"}
    assert run(name, *arguments, env=env).splitlines() == shlex.split(run_as)
