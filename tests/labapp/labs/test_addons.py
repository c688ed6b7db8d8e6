"""What a learner creates has its real effect. One lab of two nodes serves all of these."""

import itertools
import json
import secrets

import pytest
import yaml

from graders.grading import grade
from labapp.labs.backends.local.backend import LocalBackend
from labapp.labs.interface import LabSpec, Needs
from tests.support import PATIENCE, eventually, exercise_with, sh


@pytest.fixture(scope="module")
def lab(settings):
    started = LocalBackend(settings).start(LabSpec(secrets.token_hex(8), Needs(nodes=2), tied=True))
    yield started
    started.destroy()


def apply(lab, text):
    sh(lab, f"kubectl apply -f - <<'YAML'\n{text}\nYAML")
    lab.settle()


def verdicts(lab, namespace, checks):
    result = grade(exercise_with(checks, namespace), lab)[0]
    return [f"{check.outcome}: {check.message or ''}" for check in result.checks().values()]


def test_no_add_on_runs_until_it_is_needed(lab):
    def running():
        return {service["name"] for service in lab.agent.ask("status")["services"]}

    lab.settle()
    assert not running() & {"enforcer", "ingress", "provisioner", "registry", "charts"}
    before = running()
    sh(lab, "curl -sf charts.lab.test/index.yaml")
    assert running() - before == {"charts"}


# name: namespace, labels, node, and the number of its port named http. Each listens on 80 and 81.
PODS = {
    "web": ("one", {"app": "web"}, "worker-1", 80),
    "db": ("one", {"app": "db"}, "worker-2", 81),
    "far": ("two", {"app": "web"}, "worker-1", 80),
    "job": ("two", {"app": "job"}, "worker-2", 80),
}
EVERYTHING = {f"{a}>{b}:{port}" for a, b in itertools.permutations(PODS, 2) for port in (80, 81)}


@pytest.fixture(scope="module")
def addresses(lab):
    sh(lab, "kubectl create ns one; kubectl create ns two; kubectl label ns two team=blue")
    for name, (namespace, labels, node, port) in PODS.items():
        lab.own_namespace(namespace)
        container = {
            "name": "it",
            "image": "busybox",
            "command": ["sh", "-c", "hostname > /tmp/index.html; httpd -p 81 -h /tmp; httpd -f -p 80 -h /tmp"],
            "ports": [{"name": "http", "containerPort": port}],
            "readinessProbe": {"tcpSocket": {"port": 80}, "periodSeconds": 1},
        }
        spec = {"nodeName": node, "containers": [container]}
        lab.api.post(
            f"/api/v1/namespaces/{namespace}/pods", {"metadata": {"name": name, "labels": labels}, "spec": spec}
        )
    sh(lab, "kubectl wait pods -A --all --for=condition=Ready --timeout=170s; kubectl -n one expose pod db --port 80")
    return {pod["metadata"]["name"]: pod["status"]["podIP"] for pod in lab.api.items("/api/v1/pods")}


@pytest.fixture
def policies(lab, addresses):
    """Puts specs in force in namespace `one`. $NAME stands for that pod's address."""

    def put(*specs):
        for number, spec in enumerate(specs):
            for name, address in addresses.items():
                spec = spec.replace(f"${name}", address)
            lab.api.post(path, {"metadata": {"name": f"p{number}"}, "spec": yaml.safe_load(f"{{{spec}}}")})
        lab.settle()

    path = "/apis/networking.k8s.io/v1/namespaces/one/networkpolicies"
    yield put
    lab.api.delete(path)
    lab.settle()


def connections(lab, addresses):
    def tries(source):
        targets = ((name, port) for name in PODS for port in (80, 81) if name != source)
        line = " ".join(f"nc -z -w {2 * PATIENCE} {addresses[n]} {p} && echo '{source}>{n}:{p}' &" for n, p in targets)
        return f'kubectl -n {PODS[source][0]} exec {source} -- sh -c "{line} wait" &'

    return set(sh(lab, " ".join(map(tries, PODS)) + " wait").split())


DB, WEB = "podSelector: {matchLabels: {app: db}}", "podSelector: {matchLabels: {app: web}}"
BLUE = "namespaceSelector: {matchLabels: {team: blue}}"

# Each row is a rule of the API's documentation: the policies, the connections that they govern, and which of
# those stay open. Every other connection must stay open too.
TABLE = {
    "an empty selector isolates the namespace": (["podSelector: {}"], [">web", ">db"], ""),
    "an empty rule allows everything": ([f"{DB}, ingress: [{{}}]"], [], ""),
    "a podSelector alone means the policy's namespace": (
        [f"{DB}, ingress: [{{from: [{{{WEB}}}]}}]"],
        [">db"],
        "web>db:80 web>db:81",
    ),
    "selectors in one peer must both hold": (
        [f"{DB}, ingress: [{{from: [{{{BLUE}, {WEB}}}]}}]"],
        [">db"],
        "far>db:80 far>db:81",
    ),
    "peers are alternatives, and ports apply to all of them": (
        [f"{DB}, ingress: [{{from: [{{{BLUE}}}, {{{WEB}}}], ports: [{{port: 80}}]}}]"],
        [">db"],
        "web>db:80 far>db:80 job>db:80",
    ),
    "policies add up, and a protocol is part of a port": (
        [
            f"{DB}, ingress: [{{ports: [{{port: 80, protocol: UDP}}]}}]",
            f"{DB}, ingress: [{{from: [{{{WEB}}}], ports: [{{port: 81, endPort: 90}}]}}]",
        ],
        [">db"],
        "web>db:81",
    ),
    "a named port is the receiving pod's": (
        ["podSelector: {}, ingress: [{from: [{namespaceSelector: {}, podSelector: {matchExpressions: "
         "[{key: app, operator: NotIn, values: [web, db]}]}}], ports: [{port: http}]}]"],
        [">web", ">db"],
        "job>web:80 job>db:81",
    ),
    "an ipBlock has exceptions": (
        [f"{DB}, ingress: [{{from: [{{ipBlock: {{cidr: 10.244.1.0/24, except: [$web/32]}}}}]}}]"],
        [">db"],
        "far>db:80 far>db:81",
    ),
    "egress alone leaves ingress and its replies open": (
        [f"{WEB}, policyTypes: [Egress], egress: [{{ports: [{{port: http}}]}}]"],
        ["web>"],
        "web>db:81 web>far:80 web>job:80",
    ),
    "an egress section with no policyTypes isolates both ways": (
        [f"{WEB}, egress: [{{to: [{{ipBlock: {{cidr: $job/32}}}}]}}]"],
        ["web>", ">web"],
        "web>job:80 web>job:81",
    ),
    "both ends must allow a connection": (
        [
            f"{WEB}, policyTypes: [Egress], egress: [{{to: [{{{DB}}}]}}]",
            f"{DB}, ingress: [{{ports: [{{port: 80}}]}}]",
        ],
        ["web>", ">db"],
        "web>db:80 far>db:80 job>db:80",
    ),
}  # fmt: skip


@pytest.mark.parametrize("rule", TABLE)
def test_network_policies_follow_the_documented_rules(lab, addresses, policies, rule):
    specs, governed, still_open = TABLE[rule]
    policies(*specs)
    ungoverned = {connection for connection in EVERYTHING if not any(end in connection for end in governed)}
    assert connections(lab, addresses) == ungoverned | set(still_open.split())


def test_a_pod_is_isolated_from_its_first_packet_and_dns_counts_as_a_pod(lab, addresses, policies):
    dns = "{namespaceSelector: {matchLabels: {kubernetes.io/metadata.name: kube-system}}, podSelector: {matchLabels: "
    dns += "{k8s-app: kube-dns}}}"
    policies(
        "podSelector: {matchLabels: {role: new}}, policyTypes: [Egress]",
        f"podSelector: {{matchLabels: {{dns: 'on'}}}}, policyTypes: [Egress], "
        f"egress: [{{to: [{dns}], ports: [{{port: 53, protocol: UDP}}]}}, {{to: [{{{DB}}}]}}]",
    )
    sh(lab, f"kubectl -n one run new -l role=new --image busybox --restart Never -- nc -z -w 2 {addresses['db']} 80")
    status = "kubectl -n one get pod new -o jsonpath={..terminated.exitCode}"
    assert eventually(lambda: sh(lab, status)) == "1"
    checks = """
    - connect: {from_labels: {role: new}, to: service/db, port: 80}
    - connect: {from_labels: {role: new, dns: "on"}, to: service/db, port: 80}
    - connect: {from_labels: {role: new, dns: "on"}, to: pod/web, port: 80}
    - connect: {from_labels: {role: new, dns: "on"}, to: pod/db, port: 82}
    - connect: {from_labels: {role: new}, to: pod/db, port: 80, allowed: false}
    - connect: {from_labels: {role: new, dns: "on"}, to: pod/db, port: 80, allowed: false}
    """
    expected = ["could not look up", "passed", "got no answer from pod/web", "nothing listens", "passed", "should not"]
    found = verdicts(lab, "one", checks)
    assert all(words in verdict for words, verdict in zip(expected, found, strict=True)), found
    assert found[-1].startswith("failed")


def test_a_cluster_that_only_stores_policies_is_at_fault(lab, policies):
    policies(DB)
    sh(lab, "printf '#!/bin/sh\\ncat >/dev/null' > /opt/lab/bin/nft; chmod +x /opt/lab/bin/nft")
    try:
        sh(lab, "for node in worker-1 worker-2; do on-node $node /usr/sbin/nft delete table ip policies; done")
        found = verdicts(lab, "one", "connect: {to: pod/db, port: 80, allowed: false}")
    finally:
        sh(lab, "rm /opt/lab/bin/nft")
    assert found == ["errored: This cluster stores network policies and does not enforce them."]


def test_nginx_routes_as_the_ingresses_say(lab, addresses):
    sh(
        lab,
        """
        kubectl -n one expose pod web --port 8000 --target-port 80
        openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=safe.apps.test -keyout k -out c
        kubectl -n one create secret tls safe --key k --cert c
        make() { kubectl -n one create ingress "$@"; }
        rewrite=--annotation=nginx.ingress.kubernetes.io/rewrite-target
        make paths --rule 'a.apps.test/*=web:8000' --rule a.apps.test/index.html=db:80 --rule 'a.apps.test/none/*=x:1'
        make wild --rule '*.w.apps.test/*=db:80'
        make safe --rule 'safe.apps.test/*=web:8000,tls=safe'
        make forced --rule 'f.apps.test/*=web:8000' --annotation=nginx.ingress.kubernetes.io/force-ssl-redirect=true
        make other --class other --rule 'other.apps.test/*=web:8000'
        by_regex() { make "$@" --dry-run=client -o yaml | sed s/Exact/ImplementationSpecific/ | kubectl create -f -; }
        by_regex strip --rule 'r.apps.test/shop/(.*)=db:80' "$rewrite=/\\$1"
        by_regex broken --rule 'b.apps.test/("=db:80' "$rewrite=/"
        make odd --rule 'o.apps.test/*=db:80' "$rewrite=/\\"; return 200"
        """,
    )
    wanted = {
        "a.apps.test/": "web 200",
        "a.apps.test/index.html": "db 200",
        "a.apps.test/none": "503",
        "a.apps.test/none/x": "503",
        "a.apps.test/nonesuch": "404",
        "x.w.apps.test/": "db 200",
        "x.y.w.apps.test/": "404",
        "safe.apps.test/": "308",
        "f.apps.test/": "308",
        "https://safe.apps.test/": "web 200",
        "other.apps.test/": "404",
        "r.apps.test/shop/index.html": "db 200",
        "b.apps.test/": "404",
        "o.apps.test/": "db 200",
    }

    def replies():
        lab.settle()
        ask = "echo $(curl -sf --cacert c -w ' %{http_code}' "
        return dict(
            zip(wanted, sh(lab, "\n".join(f"{ask}{url} | grep -v '<')" for url in wanted)).splitlines(), strict=True)
        )

    eventually(lambda: replies()["a.apps.test/"] == "web 200")
    assert replies() == wanted
    sh(lab, "kubectl -n one create ingress wild --rule '*.w.apps.test/*=db:80' --dry-run=client -o yaml > wild.yaml")
    saved = grade(exercise_with("{file: wild.yaml, object: ingress/wild}", "one"), lab)[0]
    assert saved.outcome == "passed"  # though its host and path are taken, by the Ingress that was made from it
    assert "nginx refuses this Ingress" in sh(lab, "kubectl -n one describe ingress broken")
    assert sh(lab, "kubectl -n one get ingress paths other -o jsonpath={..ip}") == "10.99.0.2"
    sh(lab, "pkill -KILL -f 'addons[.]ingress'")
    sh(lab, "kubectl -n one delete ingress wild")
    eventually(lambda: lab.agent.run("curl -s x.w.apps.test").stdout.count("404 Not Found"))
    assert replies() == wanted | {"x.w.apps.test/": "404"}
    eventually(lambda: lab.fault() is None)


def test_a_claim_is_provisioned_outlives_its_pod_and_is_reclaimed(lab, namespace):
    claim = {"accessModes": ["ReadWriteOnce"], "resources": {"requests": {"storage": "1Gi"}}}
    lab.api.post(
        f"/api/v1/namespaces/{namespace}/persistentvolumeclaims", {"metadata": {"name": "data"}, "spec": claim}
    )
    lab.settle()
    writer = {"name": "it", "image": "busybox", "command": ["sh", "-c", "stat -c %g /data > /data/group"]}
    spec = {
        "nodeName": "worker-2",
        "restartPolicy": "Never",
        "securityContext": {"runAsUser": 7, "fsGroup": 42},
        "containers": [writer | {"volumeMounts": [{"name": "data", "mountPath": "/data"}]}],
        "volumes": [{"name": "data", "persistentVolumeClaim": {"claimName": "data"}}],
    }
    apply(lab, json.dumps({"apiVersion": "v1", "kind": "Pod", "metadata": {"name": "writer"}, "spec": spec}))
    sh(
        lab,
        "kubectl wait pod/writer --for=jsonpath={.status.phase}=Succeeded --timeout=170s; kubectl delete pod writer",
    )
    checks = "[{stored: {claim: data, file: group}, equals: 42}, {stored: {claim: data, file: other}}]"
    assert verdicts(lab, namespace, checks) == ["passed: ", "failed: The volume of pvc/data has no file `other`."]
    sh(lab, "kubectl delete pvc data")
    eventually(lambda: not sh(lab, "kubectl get pv -o name; ls /srv/volumes"))


def test_a_chart_is_installed_and_an_autoscaler_scales_it(lab, namespace):
    sh(
        lab,
        """
        helm repo add lab http://charts.lab.test
        { helm template lab/site; helm template lab/cache --set auth.password=x; } | kubectl apply --dry-run=server -f -
        helm install busy lab/webapp --version 1.1.0 --set env.CPU_MILLICORES=40,resources.requests.cpu=10m
        kubectl autoscale deployment busy --max 2 --cpu 50%
        """,
    )
    checks = """
    - {run: {script: helm list -o json, format: json}, path: "$[0].app_version", equals: v2}
    - {run: {script: helm get manifest busy, format: yaml}, path: "$[*].kind", match: any, equals: Service}
    - {run: {script: helm status idle}}
    """
    failure = "failed: The exit status of `helm status idle` was 1. It said: `Error: release: not found`"
    assert verdicts(lab, namespace, checks) == ["passed: ", "passed: ", failure]
    eventually(lambda: sh(lab, "kubectl get deployment busy -o jsonpath={.spec.replicas}") == "2")
    sh(lab, "helm uninstall busy")


def test_an_image_is_built_saved_pushed_and_run(lab, namespace):
    recipe = "FROM busybox:1.36\nRUN adduser -D -u 501 app\nUSER app\nCMD id\n"
    lab.files.write("Dockerfile", recipe.encode())
    sh(
        lab,
        """
        podman build -q -t mine . && podman save -q -o mine.tar mine && podman rmi mine && docker load -q -i mine.tar
        podman tag mine registry.lab.test/team/mine:1 && buildah push -q registry.lab.test/team/mine:1
        kubectl run mine --image registry.lab.test/team/mine:1 --restart Never
        """,
    )
    ran = lab.agent.run("podman run --rm mine")
    assert (ran.stdout.startswith("uid=501(app)"), ran.stderr) == (True, "")
    assert eventually(lambda: lab.agent.run("kubectl logs mine").stdout).startswith("uid=501(app)")


def test_podmans_containers_have_ports_names_and_the_labs_network(lab):
    sh(lab, "podman network create own; podman run -d --name web --network own -p 8081:80 nginx")
    eventually(lambda: "Welcome to nginx" in lab.agent.run("curl -s localhost:8081").stdout)
    assert "Welcome to nginx" in sh(lab, "podman run --rm --network own busybox wget -qO- web")
    assert "webapp" in sh(lab, "podman run --rm busybox wget -qO- charts.lab.test/index.yaml")
    sh(lab, "podman rm --force --time 0 web")
