"""What a learner who is root and cluster-admin still cannot reach. Each test first shows that its probe can see."""

import os
import secrets
import shlex

import pytest

from graders.cluster import FileError
from graders.grading import grade
from labapp.labs.backends.local import prepared_etcd
from labapp.labs.backends.local.backend import LocalBackend
from labapp.labs.interface import LabSpec
from tests.support import ROOT, exercise_with, processes_of, sh, tcp_server

INTRUDER = """
apiVersion: v1
kind: Pod
metadata: {name: intruder}
spec:
  hostNetwork: true
  hostPID: true
  volumes: [{name: host, hostPath: {path: /}}]
  containers:
    - name: c
      image: busybox
      command: [sleep, infinity]
      securityContext: {privileged: true}
      volumeMounts: [{name: host, mountPath: /host}]
"""


@pytest.fixture(scope="module", params=["shell", "privileged pod"])
def inside(request, lab):
    """Runs a script as the learner, or as a privileged pod that has its node's root, network and processes."""
    if request.param == "shell":
        return lambda script: lab.agent.run(script, timeout=900).stdout.split()
    sh(lab, f"kubectl apply -f - <<'END'{INTRUDER}END\nkubectl wait pod/intruder --for=condition=Ready --timeout=600s")
    return lambda script: lab.agent.run(
        f"kubectl exec intruder -- sh -c {shlex.quote(script)}", timeout=900
    ).stdout.split()


@pytest.fixture(scope="module")
def neighbour(settings):
    other = LocalBackend(settings).start(LabSpec(secrets.token_hex(8), tied=True))
    other.files.write("marker-neighbour", b"")
    sh(other, "(exec -a neighbour-process sleep infinity) >/dev/null 2>&1 &")
    yield other
    other.destroy()


def test_no_file_of_the_servers_or_of_another_lab_is_anywhere_to_be_found(inside, lab, neighbour, settings):
    (settings.data_dir / "marker-data").touch()
    lab.files.write("marker-own", b"")
    solution = next(ROOT.glob("exercises/*/*/solutions/*.sh"))
    names = f"-name 'marker-*' -o -name {solution.name} -o -name exercise.yaml"
    skipped = r"\( -name proc -o -name sys -o -path '*/usr/lib' -o -path '*/usr/share/vim' \) -prune"
    found = inside(rf"find / /proc/1/root/ /proc/1/cwd/../ {skipped} -o \( {names} \) -print 2>/dev/null")
    assert {os.path.basename(path) for path in found} == {"marker-own"}
    direct = " ".join(shlex.quote(f"{root}{path}") for root in ("", "/host") for path in (solution, settings.data_dir))
    assert inside(f"ls -d {direct} 2>/dev/null") == []


def test_only_the_labs_own_processes_are_seen(inside, neighbour):
    seen = " ".join(inside(r"cat /proc/[0-9]*/cmdline 2>/dev/null | tr '\0' ' '"))
    assert "kube-apiserver" in seen
    assert not [word for word in ("neighbour-process", "labapp.runtime.host.supervisor", "pytest") if word in seen]


def test_a_listener_on_the_hosts_loopback_cannot_be_reached_and_there_is_no_route_out(inside, lab):
    callers = []
    with tcp_server(callers.append) as port:
        targets = f"10.99.0.1:6443 127.0.0.1:{port} 10.99.0.1:{port}"
        assert inside(f"for t in {targets}; do nc -z -w 5 ${{t%:*}} ${{t#*:}} && echo $t; done") == ["10.99.0.1:6443"]
    assert callers == []
    assert sh(lab, "ip route show default") == ""


def test_the_servers_environment_does_not_come_along(inside):
    seen = " ".join(inside(r"cat /proc/[0-9]*/environ 2>/dev/null | tr '\0' ' '"))
    assert "PATH=" in seen
    assert "PYTEST" not in seen
    assert "PYTHONPATH" not in seen


def test_root_inside_is_neither_root_nor_the_server_outside(lab):
    assert sh(lab, "id -u") == "0"
    ids = {process.uids().real for process in processes_of(lab) if process.name() in ("etcd", "kubelet", "containerd")}
    assert ids
    assert not ids & {0, os.getuid()}


def test_the_shared_tools_cannot_be_changed(lab):
    ran = lab.agent.run("mount -o remount,rw,bind /usr; touch /usr/x || touch /opt/lab/images/x")
    assert "Read-only file system" in ran.stderr
    assert ran.status


def test_components_want_credentials(lab):
    urls = "https://lab:6443/api/v1/pods https://worker-1:10250/pods"
    assert sh(lab, f"for url in {urls}; do curl -sko /dev/null -w '%{{http_code}} ' $url; done") == "403 401"


def test_one_labs_credentials_open_no_other(lab, neighbour):
    """Both began from the same prepared etcd, so their default service accounts even have the same uid."""
    user = "kubectl config view --raw -o jsonpath={..client-%s-data} | base64 -d"
    identities = f"({user % 'certificate'}; {user % 'key'}) >/tmp/learner.pem; cp /etc/kubernetes/*.pem /tmp"
    for each in (lab, neighbour):
        sh(each, f"{identities}; kubectl -n default create token default >/tmp/token")
    names = ("learner.pem", "helpers.pem", "front-proxy.pem", "token")
    for name in names:
        lab.files.write(name, sh(neighbour, f"cat /tmp/{name}").encode())

    def statuses(folder):
        ways = (
            *(f"--cert {folder}/{name}" for name in names[:2]),
            f"--cert {folder}/front-proxy.pem -H 'X-Remote-User: someone'",
            f'-H "Authorization: Bearer $(cat {folder}/token)"',
        )
        ask = "curl -sko /dev/null -w '%{http_code} ' https://lab:6443/api"
        return sh(lab, "\n".join(f"{ask} {way}" for way in ways)).split()

    assert (statuses("/tmp"), statuses(".")) == (["200"] * 4, ["401"] * 4)
    published = (
        "kubectl -n kube-system get configmap extension-apiserver-authentication -o jsonpath={.data.client-ca-file}"
    )
    assert sh(lab, published) == sh(lab, "cat /etc/kubernetes/ca.crt")
    lab.files.set_aside()


@pytest.mark.real
def test_the_prepared_etcd_holds_no_key_or_certificate(settings):
    stored = b"".join(path.read_bytes() for path in prepared_etcd.ensure(settings).rglob("*") if path.is_file())
    assert (b"/registry/clusterroles/cluster-admin" in stored, b"-----BEGIN" in stored) == (True, False)


@pytest.mark.parametrize(
    ("link", "name"), [("{secret} a.txt", "a.txt"), ("{folder} d", "d/secret.txt"), ("../../.. up", "up/x")]
)
def test_a_workspace_link_leads_the_editor_and_the_grader_nowhere(lab, namespace, tmp_path, link, name):
    (secret := tmp_path / "secret.txt").write_text("hidden")
    sh(lab, "ln -s " + link.format(secret=secret, folder=tmp_path))
    for use in (lambda: lab.files.read(name), lambda: lab.files.write(name, b"changed", replacing="")):
        with pytest.raises(FileError, match="is a link"):
            use()
    result, evidence = grade(exercise_with(f"{{answer: {name}, equals: hidden}}", namespace), lab)
    assert result.outcome == "failed"
    assert "hidden" not in str(evidence.to_json())
    assert lab.files.names() == []
    assert secret.read_text() == "hidden"
