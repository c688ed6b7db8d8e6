"""The backend for a cluster of one's own. A local lab, reached through loopback, plays that cluster."""

import json
import os

import pytest

from graders.api import Refusal
from labapp.labs.backends.kubeconfig.backend import KubeconfigBackend
from labapp.labs.backends.kubeconfig.connection import Context
from labapp.labs.backends.local import network
from labapp.labs.interface import Needs
from labapp.labs.tied import tied_lab
from tests import hosting
from tests.support import alive, eventually, labapp, processes_of, sh

NAMESPACES = "kubectl get namespaces -o name --field-selector status.phase=Active"


@pytest.fixture(scope="module")
def kubeconfig(lab, tmp_path_factory):
    with hosting.forwarded(lab, network.HUB, network.API_PORT) as port:
        sh(lab, "kubectl config rename-context lab staging")
        (path := tmp_path_factory.mktemp("kube") / "config").write_text(hosting.kubeconfig_of(lab, port))
        yield path


def test_it_names_the_context_and_does_nothing_without_a_yes(lab, kubeconfig, tmp_path):
    before = sh(lab, NAMESPACES)
    for command, answer in ((["try", "probes-three-ways"], "n\n"), (["serve", "--port", "0"], "")):
        ran = labapp(*command, "--kubeconfig", kubeconfig, data_dir=tmp_path, stdin=answer)
        assert (ran.returncode, 'context "staging"' in ran.stderr, "Nothing was done" in ran.stderr) == (2, True, True)
    assert sh(lab, NAMESPACES) == before


def test_an_exercise_is_set_up_solved_and_graded_and_its_namespaces_go(lab, kubeconfig, tmp_path):
    before, original = sh(lab, NAMESPACES), kubeconfig.read_text()
    script = "k logs billing --previous | grep FATAL > crashed-on.txt"
    options = ["--kubeconfig", kubeconfig, "--yes", "--json", "--script", "-"]
    ran = labapp("try", "logs-previous", *options, data_dir=tmp_path, stdin=script)
    assert (ran.returncode, json.loads(ran.stdout)["points"]) == (1, 1), ran.stderr
    assert (sh(lab, NAMESPACES), kubeconfig.read_text()) == (before, original)


def test_an_exercise_that_needs_nodes_is_refused_with_the_reason(kubeconfig, tmp_path):
    ran = labapp("try", "pdb-drain", "--kubeconfig", kubeconfig, "--yes", data_dir=tmp_path)
    assert (ran.returncode, "needs nodes of its own" in ran.stderr) == (2, True)


def test_a_namespace_that_it_did_not_make_is_neither_used_nor_deleted(lab, kubeconfig, tmp_path):
    eventually(lambda: lab.agent.run("kubectl create namespace ckad-obs").status == 0)
    ran = labapp("try", "startup-budget", "--kubeconfig", kubeconfig, "--yes", data_dir=tmp_path)
    assert (ran.returncode, "this lab did not make it" in ran.stderr) == (3, True)
    assert "ckad-obs" in sh(lab, NAMESPACES)
    assert (
        sh(lab, "kubectl -n ckad-obs get all -o name; kubectl delete namespace ckad-obs --wait=false >/dev/null") == ""
    )


def test_the_graders_client_is_fenced_in_and_the_shell_ends_with_the_lab(settings, kubeconfig):
    backend = KubeconfigBackend(settings, Context.read(kubeconfig))
    with tied_lab(backend, Needs(backend.playground)) as theirs:
        for method, path in (
            ("GET", "/api/v1/secrets"),
            ("GET", "/api/v1/nodes"),
            ("DELETE", "/api/v1/namespaces/default/pods"),
        ):
            with pytest.raises(Refusal, match="outside the namespaces"):
                theirs.api.request(method, path)
        assert sh(theirs, "kubectl get configmaps -o name; setsid sleep 600 >/dev/null 2>&1 &") in (
            "",
            "configmap/kube-root-ca.crt",
        )
        processes = eventually(lambda: len(found := processes_of(theirs)) > 1 and found)
    eventually(lambda: not alive(processes))
    assert not os.path.exists(theirs.folder.path)


def test_it_is_served_only_on_loopback_and_a_bad_file_is_explained(kubeconfig, tmp_path):
    ran = labapp("serve", "--kubeconfig", kubeconfig, "--yes", "--host", "0.0.0.0", data_dir=tmp_path)
    assert (ran.returncode, "only on loopback" in ran.stderr) == (2, True)
    (bad := tmp_path / "bad").write_text("kind: Config\n")
    assert "not a kubeconfig" in labapp("try", "--kubeconfig", bad, data_dir=tmp_path).stderr
