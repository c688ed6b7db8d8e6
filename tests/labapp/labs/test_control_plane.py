"""A lab with a control-plane node, as a learner breaks it, sleeps on it and mends it."""

import secrets

import pytest

from graders.grading import grade
from labapp.labs.backends.local.backend import LocalBackend
from labapp.labs.interface import LabSpec, Needs
from tests.support import eventually, exercise_with, sh

MANIFEST = "/etc/kubernetes/manifests/kube-apiserver.yaml"
NEEDS = Needs(control_plane=True)


@pytest.fixture(scope="module")
def spec():
    return LabSpec(secrets.token_hex(8), NEEDS)


@pytest.fixture(scope="module")
def lab(settings, spec):
    started = LocalBackend(settings).start(spec)
    yield started
    started.destroy()


def verdict(lab):
    exercise = exercise_with("{object: namespace/default}", "default", requires={"control_plane": True})
    return grade(exercise, lab)[0].checks()["step/c1"]


def test_the_control_plane_dns_and_kube_proxy_are_pods(lab):
    listing = (
        "kubectl -n kube-system get pods --field-selector status.phase=Running -o name | sed -E 's/(dns|proxy)-.*/\\1/'"
    )
    static = [
        f"{name}-controlplane" for name in ("etcd", "kube-apiserver", "kube-controller-manager", "kube-scheduler")
    ]
    wanted = sorted(f"pod/{name}" for name in (*static, "coredns", "kube-proxy", "kube-proxy"))
    eventually(lambda: sorted(sh(lab, listing).split()) == wanted)
    assert "control-plane" in sh(lab, "kubectl get node controlplane --no-headers").split()
    assert "--enable-admission-plugins" in sh(
        lab, "kubectl -n kube-system exec kube-apiserver-controlplane -- kube-apiserver -h"
    )
    sh(
        lab,
        "kubectl run web --image=nginx --port=80 --expose; kubectl wait pod/web --for=condition=Ready --timeout=300s",
    )
    assert sh(lab, "kubectl get pod web -o jsonpath={.spec.nodeName}") == "worker-1"
    assert "nginx" in eventually(lambda: lab.agent.run("kubectl exec web -- curl -s web && curl -s web.default").stdout)
    assert "controlplane" in sh(lab, "kubectl top nodes")


def test_a_changed_manifest_restarts_the_api_server(lab):
    assert lab.agent.run("kubectl -n new run a --image=nginx").status == 1
    sh(lab, f"ssh controlplane sed -i s/=NodeRestriction/=NodeRestriction,NamespaceAutoProvision/ {MANIFEST}")
    assert verdict(lab).outcome == "passed"  # it waits for the restart
    assert sh(lab, "kubectl -n newer create configmap a") == "configmap/a created"


@pytest.mark.slow
def test_a_broken_manifest_is_the_learners_to_mend_even_after_a_sleep(lab, settings, spec):
    sh(lab, f"cp {MANIFEST} ~/good.yaml; sed -i s/=NodeRestriction/=NoSuchPlugin/ {MANIFEST}")
    check = verdict(lab)
    assert (check.outcome, "crictl logs" in str(check.message), lab.status().notice) == ("failed", True, None)
    for look in (
        "crictl logs $(crictl ps -aq --name kube-apiserver | head -n 1)",
        "cat /var/log/pods/*apiserver*/*/*.log",
    ):
        assert "NoSuchPlugin" in sh(lab, f"ssh controlplane '{look}'")
    sh(lab, f"echo 'broken: [' >> {MANIFEST}")
    eventually(lambda: "kube-apiserver.yaml" in sh(lab, "ssh controlplane journalctl -u kubelet -n 200"))
    lab.suspend()
    woken = LocalBackend(settings).start(spec)
    sh(woken, f"cp ~/good.yaml {MANIFEST}")
    assert verdict(woken).outcome == "passed"
    sh(woken, "kubectl run later --image=nginx --port=80 --expose")
    assert "nginx" in eventually(lambda: woken.agent.run("curl -s -m 2 later.default").stdout, 240)
    woken.hang_up()
