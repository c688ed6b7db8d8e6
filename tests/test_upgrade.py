"""Labs that the last release left running or asleep. That release builds its labs with apt, on Debian 12 only."""

import contextlib
import sys

import pytest

from benchmarks.visitor import Visitor
from labapp.labs.backends.local.backend import LocalBackend
from labapp.settings import Settings
from tests.support import ROOT, Server, checkout_of_release, eventually, sh

pytestmark = pytest.mark.slow

EXERCISE = "probes-three-ways"
WORK = """
printf 'FROM busybox\\nCMD sh -c "echo built; exec sleep 9999"\\n' > Dockerfile
podman build -q -t registry.lab.test/mine . && podman push -q registry.lab.test/mine
podman run --name old busybox echo container
kubectl apply -f - <<YAML
{apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: data},
 spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Mi}}}}
---
{apiVersion: v1, kind: Pod, metadata: {name: mine}, spec: {
 volumes: [{name: v, persistentVolumeClaim: {claimName: data}}],
 containers: [{name: mine, image: registry.lab.test/mine, volumeMounts: [{name: v, mountPath: /data}]}]}}
YAML
kubectl wait pod/mine --for=condition=Ready --timeout=120s
kubectl exec mine -- sh -c 'echo volume > /data/note'
"""
FOUND = """
kubectl wait pod/mine --for=condition=Ready --timeout=120s >/dev/null
kubectl logs mine; kubectl exec mine -- cat /data/note
podman start --attach old; podman run --rm --pull=never registry.lab.test/mine echo image
cut -d. -f1 /etc/debian_version
"""


@pytest.fixture(scope="module")
def old_program(tmp_path_factory):
    folder = checkout_of_release(tmp_path_factory.mktemp("release"))
    return ["env", "--chdir", str(folder), sys.executable, "-m", "labapp"]


@pytest.mark.parametrize(("state", "debian"), [("running", "12"), ("asleep", "13")])
def test_a_lab_comes_through_the_upgrade_with_its_work(old_program, tmp_path, state, debian):
    backend = LocalBackend(Settings.from_env({"LABAPP_DATA_DIR": str(tmp_path)}))

    @contextlib.contextmanager
    def visit(**how):
        server = Server(tmp_path, **how).start()
        try:
            with contextlib.closing(Visitor(server.link)) as learner:
                yield learner
        finally:
            server.stop()

    with contextlib.ExitStack() as stack:
        with visit(program=old_program) as learner:
            learner.start(EXERCISE)
            [lab] = (backend.attach(folder.name) for folder in tmp_path.glob("labs/*"))
            stack.callback(lab.destroy)
            learner.await_set_up(EXERCISE)
            sh(lab, WORK)
            sh(lab, (ROOT / f"exercises/probes/{EXERCISE}/solutions/1-manifests.sh").read_text())
        if state == "asleep":
            lab.folder.renew_lease(0)
            eventually(lambda: not lab.alive())
        with visit() as learner:
            learner.start(EXERCISE)
            learner.await_set_up(EXERCISE)
            assert sh(lab, FOUND).split() == ["built", "volume", "container", "image", debian]
            assert "9 of 9 points" in learner.check(EXERCISE).text
