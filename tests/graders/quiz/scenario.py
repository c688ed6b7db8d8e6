"""The objects and files that the typed questions speak of, with others that a wrong command would also reach."""

import json
from pathlib import Path

from graders.cluster import until

HERE = "here"
FOLDER = "scenario"


def item(api_version, kind, name, namespace=HERE, labels=None, **fields):
    metadata = {"name": name, "namespace": namespace, "labels": labels or {}}
    return {"apiVersion": api_version, "kind": kind, "metadata": metadata, **fields}


def pod_spec(*containers, **fields):
    """No scheduler takes it, so it keeps the status that it is given."""
    listed = [{"name": name, "image": "nginx:1.26"} for name in containers or ["app"]]
    return {"schedulerName": "nobody", "containers": listed, **fields}


def pod(name, namespace=HERE, containers=(), phase="Running", usage=None, init=(), **labels):
    spec = pod_spec(*containers, initContainers=[{"name": each, "image": "busybox"} for each in init])
    made = item("v1", "Pod", name, namespace, labels, spec=spec, status={"phase": phase})
    if usage:
        made["metadata"]["annotations"] = {"usage": json.dumps({"cpu": f"{usage[0]}m", "memory": f"{usage[1]}Mi"})}
    return made


def deployment(name, namespace=HERE, containers=()):
    template = {"metadata": {"labels": {"of": name}}, "spec": pod_spec(*containers)}
    spec = {"replicas": 0, "selector": {"matchLabels": {"of": name}}, "template": template}
    return item("apps/v1", "Deployment", name, namespace, spec=spec)


def definition(plural, kind):
    version = {"name": "v1", "served": True, "storage": True, "schema": {"openAPIV3Schema": {"type": "object"}}}
    scope = "Namespaced" if kind == "Mailbox" else "Cluster"
    spec = {"group": "mail.example.com", "scope": scope, "names": {"plural": plural, "kind": kind}}
    name = f"{plural}.mail.example.com"
    return item("apiextensions.k8s.io/v1", "CustomResourceDefinition", name, "", spec={**spec, "versions": [version]})


def with_all_that_a_copy_can_keep(made):
    probes = {f"{kind}Probe": {"tcpSocket": {"port": 80}} for kind in ("liveness", "readiness", "startup")}
    made["metadata"]["annotations"] = {"note": "kept"}
    made["spec"] |= {"nodeName": "worker-2", "tolerations": [{"operator": "Exists"}]}
    made["spec"]["containers"][-1] |= {**probes, "imagePullPolicy": "Never"}
    return made


JOB = {"spec": {"template": {"spec": pod_spec(restartPolicy="Never")}}}
CLAIM = {"storageClassName": "", "accessModes": ["ReadWriteOnce"], "resources": {"requests": {"storage": "1Gi"}}}
OBJECTS = [
    definition("mailboxes", "Mailbox"),
    definition("relays", "Relay"),
    item("v1", "Node", "worker-2", ""),
    pod("shop", init=["migrate"]),
    with_all_that_a_copy_can_keep(pod("web", containers=["nginx", "shipper", "app"], init=["prepare"], role="web")),
    pod("ledger", containers=["proxy", "app"]),
    pod("cart", containers=["app", "cache"]),
    pod("files", containers=["app", "sync"]),
    pod("payments"),
    pod("importer"),
    pod("gateway", "edge"),
    pod("report", "audit", access="none"),
    *(pod(f"api-{letter}", tier="api") for letter in "ab"),
    *(pod(f"checkout-{version}", app="checkout", version=version) for version in ("v1", "v2")),
    pod("checkout-v2-b", app="checkout", version="v2"),
    pod("search-v2", app="search", version="v2"),
    pod("web-evicted", phase="Failed", app="web"),
    pod("web-running", app="web"),
    pod("job-failed", phase="Failed"),
    pod("other-evicted", "edge", phase="Failed", app="web"),
    pod("front-a", "shop", usage=(20, 10), tier="web"),
    pod("front-b", "shop", usage=(30, 20), tier="web"),
    pod("front-c", "shop", usage=(10, 30), tier="web"),
    pod("store", "shop", usage=(5, 50)),
    pod("measured", "edge", usage=(5, 5), tier="web"),
    deployment("checkout-v2", "ckad-mesh"),
    deployment("shop", containers=["web", "proxy", "agent"]),
    *map(deployment, ["api", "cart", "exporter", "web-stable"]),
    item("batch/v1", "CronJob", "backup", spec={"schedule": "0 0 * * *", "suspend": True, "jobTemplate": JOB}),
    item("v1", "Secret", "release-1", "retail", {"owner": "helm"}),
    item("v1", "Secret", "release-3", "retail", {"owner": "helm"}),
    item("v1", "Secret", "password", "retail"),
    item("v1", "Secret", "release-2", "edge", {"owner": "helm"}),
    item("v1", "ServiceAccount", "deployer", "ci"),
    item("v1", "PersistentVolumeClaim", "notes", "wiki", spec=CLAIM),
    item("v1", "ConfigMap", "checkout", data={"v1": "50"}),
    item("v1", "ConfigMap", "prod", data={"version": "1"}),
    item("v1", "Endpoints", "old", labels={"version": "1"}),
]
FILES = {
    "app.env": "COLOUR=blue\n",
    "old.yaml": json.dumps(
        item("v1", "Endpoints", "old", labels={"version": "2"})
    ),  # the API server warns of this kind
    "vs-baseline.yaml": json.dumps(item("v1", "ConfigMap", "checkout", data={"v1": "100"})),
    "prod/kustomization.yaml": "resources: [prod.yaml]\n",
    "prod/prod.yaml": json.dumps(item("v1", "ConfigMap", "prod", data={"version": "2"})),
}


def set_up(lab):
    def wait_for(condition):
        assert any(condition() for _ in until(60 * lab.patience))

    for namespace in sorted({each["metadata"]["namespace"] for each in OBJECTS} - {""}):
        lab.own_namespace(namespace)
        wait_for(lambda name=namespace: lab.api.find(f"/api/v1/namespaces/{name}/serviceaccounts/default"))
    for each in OBJECTS:
        resource, metadata = lab.api.resource(each["kind"], each["apiVersion"]), each["metadata"]
        lab.api.post(resource.path(metadata["namespace"]), each)
        if "status" in each:
            path = resource.path(metadata["namespace"], metadata["name"])
            lab.api.request("PATCH", f"{path}/status", {"status": each["status"]})
    # A default class would hide that a command names none.
    no_default = {"metadata": {"annotations": {"ingressclass.kubernetes.io/is-default-class": "false"}}}
    lab.api.request("PATCH", "/apis/networking.k8s.io/v1/ingressclasses/nginx", no_default)
    api = f"/apis/apps/v1/namespaces/{HERE}/deployments/api"
    for revision in map(str, range(1, 8)):
        if revision != "1":
            lab.api.request("PATCH", api, {"spec": {"template": {"metadata": {"labels": {"revision": revision}}}}})
        wanted = ("deployment.kubernetes.io/revision", revision)
        wait_for(lambda pair=wanted: pair in lab.api.get(api)["metadata"].get("annotations", {}).items())
    wait_for(lambda: lab.api.resource("relays"))
    for name, text in FILES.items():
        lab.files.write(f"{FOLDER}/{name}", text.encode())
    lab.files.write("recorder.py", Path(__file__).with_name("recorder.py").read_bytes())
    pair = "-newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=web -keyout web.key -out web.crt"
    made = lab.run(f"cd {FOLDER} && openssl req -x509 {pair}")
    assert made.status == 0, made.stderr


def record(lab, lines):
    """What kubectl did for each command line. On a busy machine, the stream of an `exec -i` sometimes breaks."""
    records = _record(lab, lines)
    broken = [line for line in lines if "unexpected EOF" in records[line]["errors"]]
    return records | (_record(lab, broken) if broken else {})


def _record(lab, lines):
    lab.files.write("lines.json", json.dumps(lines).encode())
    ran = lab.run(
        "python3 recorder.py lines.json > records && split -C 900K records part-", (60 + len(lines)) * lab.patience
    )
    assert ran.status == 0, ran.stderr
    parts = [name for name in sorted(lab.files.names()) if name.startswith("part-")]  # a reply is at most 1 MiB
    text = "".join(lab.run(f"cat {name} && rm {name}").stdout for name in parts)
    return dict(zip(lines, map(json.loads, text.splitlines()), strict=True))
