"""A lab as the learner finds it: three nodes, the tools, the images and the training app."""

import json
import secrets

import pytest

from labapp.labs.backends.local.backend import LocalBackend
from labapp.labs.interface import LabSpec, Needs
from tests.support import eventually, sh


@pytest.fixture(scope="module")
def lab(settings):
    started = LocalBackend(settings).start(LabSpec(secrets.token_hex(8), Needs(nodes=3), tied=True))
    yield started
    started.destroy()


def run(lab, name, image, *options):
    sh(
        lab,
        f"kubectl run {name} --image={image} {' '.join(options)}; "
        f"kubectl wait pod/{name} --for=condition=Ready --timeout=300s",
    )


def on(node):
    return f"""--overrides='{{"spec": {{"nodeName": "{node}"}}}}'"""


def test_the_shell_has_its_tools(lab):
    tools = "kubectl k vim nano less jq yq curl wget helm kustomize ssh"
    assert len(sh(lab, f"command -v {tools}").split()) == len(tools.split())
    assert sh(lab, "k version -o json | jq -r .serverVersion.minor") == "34"
    assert (
        sh(lab, "helm create c >/dev/null; helm template c | yq 'select(.kind == \"Service\") | .spec.type'")
        == "ClusterIP"
    )
    settings = "vim a.yaml -c 'call writefile([&expandtab . &shiftwidth . &filetype], \"/tmp/vim\")' -c q"
    assert sh(lab, f"{settings} &>/dev/null; cat /tmp/vim") == "12yaml"


def test_ssh_leads_onto_each_node(lab):
    assert (
        sh(lab, "for n in $(kubectl get nodes -o name); do ssh ${n#*/} sudo hostname; done")
        == "worker-1\nworker-2\nworker-3"
    )
    assert "This lab has: worker-1 worker-2 worker-3" in lab.agent.run("ssh node01").stderr


def test_services_and_dns_work_across_nodes_and_wget_takes_a_timeout(lab, namespace):
    run(lab, "web", "nginx:1.27-alpine", "--port=80 --expose", on("worker-3"))
    run(lab, "box", "busybox", on("worker-2"), "-- sleep infinity")
    assert "nginx" in eventually(lambda: lab.agent.run("kubectl exec box -- wget -qO- -T 2 web").stdout)
    assert "nginx" in sh(lab, "kubectl exec box -- wget -O- --timeout=5 http://web")
    assert [lab.agent.run(f"kubectl exec box -- nc -zv -w 2 web {port}").status for port in (80, 81)] == [0, 1]
    sh(lab, "kubectl port-forward pod/web 8099:80 >/dev/null 2>&1 &")
    assert "nginx" in eventually(lambda: lab.agent.run("curl -s localhost:8099").stdout)


def test_a_pod_reaches_the_api_through_its_service_with_its_own_token(lab, namespace):
    run(lab, "it", "curlimages/curl", "-- sleep infinity")
    ask = 'curl -s --cacert ca.crt -H "Authorization: Bearer $(cat token)" https://kubernetes.default/api'
    assert "APIVersions" in sh(lab, f"kubectl exec it -- sh -c 'cd /run/secrets/kubernetes.io/serviceaccount; {ask}'")
    assert sh(lab, "kubectl -n default get service kubernetes -o jsonpath={..targetPort}") == "6443"


@pytest.mark.parametrize(
    ("image", "options", "command", "output"),
    [
        ("httpd:2.4", "", "wget -qO- localhost", "It works"),
        ("redis:7", "", "redis-cli ping", "PONG"),
        ("alpine:3.20", "-- sleep infinity", "date +%Y", "20"),
        ("curlimages/curl", "-- sleep infinity", "curl --version", "curl"),
        ("lab.test/app:v1", "--command -- sleep infinity", "python3 -ISBv -c 'import json' 2>&1", ".pyc matches"),
        ("polinux/stress", "-- sleep infinity", "stress --version", "stress"),
    ],
)
def test_stand_in_images_run_real_programs(lab, namespace, image, options, command, output):
    run(lab, "it", image, options)
    assert output in eventually(lambda: lab.agent.run(f"kubectl exec it -- {command}").stdout)


def test_kubectl_top_measures_each_container_and_node(lab, namespace):
    run(lab, "big", "lab.test/app:v1", "--env=MEMORY_MIB=100", on("worker-2"))
    run(lab, "busy", "busybox", "-- sh -c 'while true; do :; done'")

    def measured():
        rows = {
            name: figures for name, *figures in map(str.split, lab.agent.run("kubectl top pods").stdout.splitlines())
        }
        return len(rows) == 3 and 100 <= int(rows["big"][1][:-2]) < 130 and int(rows["busy"][0][:-1]) > 10

    eventually(measured)
    assert int(sh(lab, "kubectl top node worker-2 --no-headers").split()[3][:-2]) > 100


def test_a_running_container_is_resized_only_where_it_has_a_cgroup(settings, lab, namespace):
    run(lab, "web", "nginx")
    assert sh(lab, "kubectl exec web -- ls /var/cache/nginx") == "client_temp"
    sh(lab, "kubectl create deployment sized --image=nginx --replicas=0")
    sh(lab, "kubectl set resources deployment sized --requests=cpu=10m; kubectl scale deployment sized --replicas=1")
    sh(lab, "kubectl rollout status deployment sized")
    patch = json.dumps({"spec": {"containers": [{"name": "nginx", "resources": {"requests": {"cpu": "20m"}}}]}})
    ran = lab.agent.run(f"kubectl patch $(kubectl get pod -l app=sized -o name) --subresource=resize -p '{patch}'")
    assert (ran.status == 0) if LocalBackend(settings).cgroups else "without support for resize" in ran.stderr


def test_a_tag_that_does_not_exist_is_not_found(lab, namespace):
    sh(lab, "kubectl run typo --image=nginx:1.91")
    assert "not found" in eventually(lambda: sh(lab, "kubectl get pod typo -o jsonpath={..waiting.message}"))


def test_the_training_app_does_as_it_is_set(lab, namespace):
    settings = "LOG_FORMAT=json READY=false LATENCY_MS=200 DISK_MIB=3 SHUTDOWN=abrupt"
    run(lab, "app", "lab.test/app:v2", *(f"--env={setting}" for setting in settings.split()))
    url = sh(lab, "kubectl get pod app -o jsonpath={.status.podIP}") + ":8080"
    assert json.loads(eventually(lambda: lab.agent.run(f"curl -s {url}").stdout)) == {
        "version": "v2",
        "pod": "app",
        "status": 200,
    }

    def statuses(*paths):
        return sh(lab, "".join(f"curl -so /dev/null -w '%{{http_code}} ' '{url}{path}';" for path in paths))

    assert statuses("/healthz", "/readyz", "/nope") == "200 503 404"
    assert (
        statuses("/control?ready=true&error_rate=1", "/readyz", "/", "/control?live=false", "/healthz")
        == "200 200 500 200 500"
    )
    assert float(sh(lab, f"curl -so /dev/null -w '%{{time_total}}' {url}")) >= 0.2
    assert sh(lab, "kubectl exec app -- stat -c %s /tmp/app.data") == str(3 << 20)
    assert {json.loads(line)["level"] for line in sh(lab, "kubectl logs app").splitlines()} == {"INFO", "ERROR"}
    sh(lab, "kubectl set image pod/app app=lab.test/app:v1")  # the kubelet sends SIGTERM
    assert eventually(lambda: sh(lab, "kubectl get pod app -o jsonpath={..lastState.terminated.exitCode}")) == "143"
