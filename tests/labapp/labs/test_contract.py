"""What every backend promises. A local lab stands in for the existing cluster for the two that need one."""

import dataclasses
import secrets
import subprocess
import sys

import pytest

from graders.cluster import Completed, FileError
from graders.grading import grade
from graders.messages import LabFault
from graders.preparation import prepare
from labapp.labs.backends.cluster_api import ClusterApi
from labapp.labs.backends.kubeconfig.backend import KubeconfigBackend
from labapp.labs.backends.kubeconfig.connection import Context
from labapp.labs.backends.kubernetes.backend import KubernetesBackend
from labapp.labs.backends.local import network
from labapp.labs.backends.local.backend import LocalBackend
from labapp.labs.interface import LabSpec, Needs, Refused
from labapp.runtime.protocol import wire
from tests import hosting
from tests.fake_backend import FakeBackend
from tests.support import exercise_with, sh

REAL = [pytest.param(name, marks=pytest.mark.real) for name in ("local", "kubeconfig", "kubernetes")]
real_only = pytest.mark.parametrize("backend", REAL, indirect=True, scope="module")


@pytest.fixture(scope="module")
def host(settings, tmp_path_factory):
    workspace = tmp_path_factory.mktemp("host")
    hosting.lay_out_product(workspace, settings, whole=False)
    lab = LocalBackend(settings).start(LabSpec(secrets.token_hex(8), Needs(node_memory_mib=8192), workspace, tied=True))
    yield lab
    lab.destroy()


@pytest.fixture(scope="module", params=[*REAL, "fake"])
def backend(request, settings, tmp_path_factory):
    if request.param in ("fake", "local"):
        yield (FakeBackend if request.param == "fake" else LocalBackend)(settings)
        return
    host, kubeconfig = request.getfixturevalue("host"), tmp_path_factory.mktemp("kube") / "config"
    with hosting.forwarded(host, network.HUB, network.API_PORT) as port:
        if request.param == "kubeconfig":
            kubeconfig.write_text(hosting.kubeconfig_of(host, port))
            yield KubeconfigBackend(settings, Context.read(kubeconfig))
            return
        # The test plays the server, from the hub and with the server's own account.
        from_hub = f"--set labs.alsoFrom[0].ipBlock.cidr={network.HUB}/32"
        hosting.install_chart(host, settings, from_hub, "--set server.pod.nodeSelector.never=here")
        kubeconfig.write_text(hosting.kubeconfig_of(host, port, hosting.RELEASE))
        cluster = ClusterApi(kubeconfig)
        in_pods = dataclasses.replace(settings, pod_template="class/class-lab")
        yield KubernetesBackend(in_pods, "secret", cluster, lambda address, timeout: host.agent.dial(*address))
        cluster.close()


@pytest.fixture(scope="module")
def spec(backend, settings):
    workspace = settings.data_path("workspaces") / "learner" / backend.name
    return LabSpec(secrets.token_hex(8), Needs(namespace="contract"), workspace)


@pytest.fixture(scope="module")
def started(backend, spec):
    lab = backend.start(spec)
    yield lab
    lab.destroy()


def test_a_lab_that_cannot_be_had_is_refused_with_the_reason(backend):
    assert backend.refusal(Needs()) is None
    with pytest.raises(Refused, match="nodes"):
        backend.start(LabSpec("never", Needs(nodes=4)))


def test_a_started_lab_is_running_and_another_server_finds_it(backend, spec, started):
    backend.sweep(keep=set())
    for lab in (started, backend.attach(spec.id)):
        assert (lab.alive(), lab.status().running, lab.fault(), lab.has_saved_cluster()) == (True, True, None, False)
        assert lab.usage().memory > 0


def test_a_file_is_not_written_over_a_change_that_the_writer_has_not_seen(started):
    started.files.write("notes/a.txt", "ё".encode())
    with pytest.raises(FileError, match="was changed"):
        started.files.write("notes/a.txt", b"", replacing="")
    assert (started.files.names(), started.files.read("notes/a.txt")) == (["notes/a.txt"], "ё".encode())


@real_only
def test_the_shell_is_in_the_labs_namespace(started):
    assert sh(started, "kubectl get serviceaccount default -o jsonpath={.metadata.namespace}") == "contract"
    assert dataclasses.astuple(started.run("echo out; echo err >&2; exit 3")) == (3, "out\n", "err\n")


@real_only
def test_the_editor_and_the_shell_see_the_same_files(started):
    started.files.write("notes/a.txt", "ё".encode())
    assert sh(started, "cat notes/a.txt; echo b > b.txt; ln -s /etc/passwd link") == "ё"
    assert (started.files.names(), started.files.read("b.txt")) == (["b.txt", "notes/a.txt"], b"b\n")
    with pytest.raises(FileError, match="is a link"):
        started.files.read("link")


@real_only
def test_an_exercise_is_set_up_solved_and_graded(started):
    files = {"setup/web.yaml": "{apiVersion: v1, kind: ConfigMap, metadata: {name: given}}"}
    checks = "[{object: configmap/given}, {healthy: {object: pod/web, seconds: 0}}]"
    prepare(exercise := exercise_with(checks, "contract", files, setup=[{"apply": "web.yaml"}]), started)
    assert grade(exercise, started)[0].points == 1
    sh(started, "kubectl run web --image=nginx; kubectl wait pod/web --for=condition=Ready --timeout=600s")
    assert grade(exercise, started)[0].outcome == "passed"


@real_only
def test_another_server_finds_the_terminal(backend, spec, started):
    def await_text(sock, text):
        channel, shown = wire.Channel(sock), b""
        while text not in shown:
            shown += channel.receive()[1]

    with started.agent.terminal(1, 24, 80) as sock:
        wire.Channel(sock).send(wire.DATA, b"echo $((6 * 7))\r")
        await_text(sock, b"42\r\n")
    found = backend.attach(spec.id)
    assert found.status().terminals == (1,)
    with found.agent.terminal(1, 24, 80) as sock:
        await_text(sock, b"42\r\n")


def test_a_stopped_lab_is_gone_and_leaves_its_files_to_the_next(backend, spec, started):
    started.files.write("kept.txt", b"kept")
    started.destroy()
    started.destroy()
    found = backend.attach(spec.id)
    assert (found.alive(), found.status().running, found.usage(), found.has_saved_cluster()) == (
        False,
        False,
        None,
        False,
    )
    with pytest.raises(LabFault):
        found.run("true")
    following = backend.start(dataclasses.replace(spec, id=secrets.token_hex(8), needs=Needs("next"), tied=True))
    try:
        assert following.files.read("kept.txt") == b"kept"
        assert following.run("kubectl get pods -o name") == Completed(0, "", "")
    finally:
        following.destroy()


def test_the_module_that_installed_charts_name_still_runs_a_pod():
    ran = subprocess.run([sys.executable, "-m", "labapp.labs.kubernetes.porter"], capture_output=True, text=True)
    assert ("pod_entrypoint.py" in ran.stderr, "KeyError: 'LABAPP_ORDER'" in ran.stderr) == (True, True)
