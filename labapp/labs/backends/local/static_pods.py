"""The node `controlplane`, laid out as kubeadm does: static pods, and DNS and kube-proxy in pods."""

from collections.abc import Mapping

import yaml

from graders.api import Json
from labapp.labs.provisioning.images.names import control_plane_image
from labapp.runtime.protocol import KUBERNETES_CONFIG, LOOPBACK, PROGRAMS
from labapp.settings import Settings

from . import control_plane, network, nodes
from .control_plane import flags
from .nodes import CONTROL_PLANE_ROLE as ROLE
from .pki import Authority, kubeconfig

PKI, MANIFESTS = f"{KUBERNETES_CONFIG}/pki", f"{KUBERNETES_CONFIG}/manifests"
ETCD = f"https://{LOOPBACK}:2379"
SYSTEM, RBAC = "namespaces/kube-system", "/apis/rbac.authorization.k8s.io/v1"
ACCOUNT_FILES = "/var/run/secrets/kubernetes.io/serviceaccount"

MOVED = {
    "ca.crt": "ca.crt",
    "ca.key": "ca.key",
    "apiserver.pem": "apiserver.crt",
    "front-proxy-ca.crt": "front-proxy-ca.crt",
    "front-proxy.pem": "front-proxy-client.crt",
    "service-accounts.key": "sa.key",
}
"""The hub's files, and their names under pki/. A .crt that came with its key has a .key beside it."""
TUNING = ("permit-port-sharing", "disabled-metrics", "etcd-count-metric-poll-period", "etcd-db-metric-poll-interval")


def files(hub_files: Mapping[str, str], authority: Authority, settings: Settings) -> dict[str, str]:
    """More contents of /etc/kubernetes, which this node shares with the shell."""
    etcd = Authority("etcd-ca")
    pems = {new: hub_files[old] for old, new in MOVED.items()} | {
        "etcd/ca.crt": etcd.identity.certificate,
        "etcd/server.crt": etcd.issue("etcd", addresses=[LOOPBACK], hosts=["localhost"]).bundle,
        "apiserver-etcd-client.crt": etcd.issue("kube-apiserver-etcd-client").bundle,
    }
    found = {"admin.conf": authority.kubeconfig(network.API_URL, "kubernetes-admin", control_plane.MASTERS)}
    for name, pem in pems.items():
        certificate, end, key = pem.partition("-----END CERTIFICATE-----\n")
        found |= {f"pki/{name}": certificate + end} | ({f"pki/{name[:-4]}.key": key} if key else {})
    return found | {f"manifests/{pod['metadata']['name']}.yaml": yaml.safe_dump(pod) for pod in _static_pods(settings)}


def _in_pki(options: Mapping[str, object]) -> dict[str, object]:
    def moved(option: str, value: object) -> object:
        if (old := str(value).removeprefix(f"{KUBERNETES_CONFIG}/")) not in MOVED:
            return value
        return f"{PKI}/{MOVED[old].replace('.crt', '.key') if 'key' in option else MOVED[old]}"

    return {option: moved(option, value) for option, value in options.items() if option not in TUNING}


def _static_pods(settings: Settings) -> list[Json]:
    etcd = control_plane.etcd_options() | {
        "listen-client-urls": ETCD,
        "advertise-client-urls": ETCD,
        "listen-peer-urls": "unix://peers:2380",
        "client-cert-auth": True,
        "trusted-ca-file": f"{PKI}/etcd/ca.crt",
        "cert-file": f"{PKI}/etcd/server.crt",
        "key-file": f"{PKI}/etcd/server.key",
    }
    api_server = _in_pki(control_plane.api_server_options()) | {
        "etcd-servers": ETCD,
        "etcd-cafile": f"{PKI}/etcd/ca.crt",
        "etcd-certfile": f"{PKI}/apiserver-etcd-client.crt",
        "etcd-keyfile": f"{PKI}/apiserver-etcd-client.key",
        "secure-port": network.API_PORT,
    }
    ready = {"httpGet": {"host": network.HUB, "port": network.API_PORT, "path": "/readyz", "scheme": "HTTPS"}}

    def pod(name: str, options: Mapping[str, object], paths: dict[str, str], **more: object) -> Json:
        spec = _spec(name, flags(dict(sorted(options.items()))), paths, settings, **more)
        spec |= {"hostNetwork": True, "priorityClassName": "system-node-critical", "terminationGracePeriodSeconds": 2}
        metadata = {"name": name, "namespace": "kube-system", "labels": {"component": name, "tier": "control-plane"}}
        return {"apiVersion": "v1", "kind": "Pod", "metadata": metadata, "spec": spec}

    controllers = {"k8s-certs": PKI, "kubeconfig": f"{KUBERNETES_CONFIG}/controller-manager.conf"}
    return [
        pod("etcd", etcd, {"etcd-certs": f"{PKI}/etcd", "etcd-data": control_plane.ETCD_DATA}),
        pod("kube-apiserver", api_server, {"k8s-certs": PKI}, readinessProbe=ready | {"periodSeconds": 3}),
        pod("kube-controller-manager", _in_pki(control_plane.controller_options()), controllers),
        pod("kube-scheduler", control_plane.scheduler_options(), {"kubeconfig": f"{KUBERNETES_CONFIG}/scheduler.conf"}),
    ]


def _spec(name: str, words: list[str], paths: Mapping[str, str], settings: Settings, **more: object) -> Json:
    """`paths` are the node's, by the names of their volumes."""
    mounts = {**{volume: (path, path) for volume, path in paths.items()}, "programs": (PROGRAMS, "/usr/local/bin")}
    container = {
        "name": name,
        "image": control_plane_image(name, settings),
        "command": [name, *words],
        "env": [{"name": "GOGC", "value": "50"}],
        "volumeMounts": [
            {"name": volume, "mountPath": inside} | ({} if volume == "etcd-data" else {"readOnly": True})
            for volume, (_, inside) in mounts.items()
        ],
        **more,
    }
    volumes = [{"name": volume, "hostPath": {"path": path}} for volume, (path, _) in mounts.items()]
    return {"containers": [container], "volumes": volumes}


def workloads(settings: Settings) -> list[tuple[str, Json]]:
    """CoreDNS and kube-proxy, each with the path to post it to."""
    ports = [
        {"name": name, "containerPort": 53, "protocol": kind} for name, kind in (("dns", "UDP"), ("dns-tcp", "TCP"))
    ]
    ready = {"httpGet": {"port": 8181, "path": "/ready"}, "periodSeconds": 1}
    dns = _spec("coredns", ["-conf", "/etc/coredns/Corefile"], {}, settings, ports=ports, readinessProbe=ready)
    dns |= {"dnsPolicy": "Default", "nodeSelector": {ROLE: ""}, "tolerations": [{"key": ROLE, "effect": "NoSchedule"}]}
    options = flags(nodes.proxy_options() | {"kubeconfig": "/var/lib/kube-proxy/kubeconfig.conf"})
    proxy = _spec("kube-proxy", options, {}, settings, securityContext={"privileged": True})
    proxy |= {"hostNetwork": True, "tolerations": [{"operator": "Exists"}]}
    cluster = {"server": network.API_URL, "certificate-authority": f"{ACCOUNT_FILES}/ca.crt"}
    config = {"kubeconfig.conf": kubeconfig(cluster, "default", {"tokenFile": f"{ACCOUNT_FILES}/token"})}
    return [
        (f"/api/v1/{SYSTEM}/configmaps", {"metadata": {"name": "kube-proxy"}, "data": config}),
        *_workload("daemonsets", "kube-proxy", proxy, "/var/lib/kube-proxy", "system:node-proxier"),
        *_workload("deployments", "kube-dns", dns, "/etc/coredns", "system:coredns"),
    ]


def _workload(kind: str, label: str, spec: Json, config_folder: str, role: str) -> list[tuple[str, Json]]:
    """Its account and its ConfigMap have its container's name."""
    name, labels = spec["containers"][0]["name"], {"k8s-app": label}
    spec["containers"][0]["volumeMounts"].append({"name": "config", "mountPath": config_folder, "readOnly": True})
    spec["volumes"].append({"name": "config", "configMap": {"name": name}})
    template = {
        "metadata": {"labels": labels},
        "spec": spec | {"serviceAccountName": name, "priorityClassName": "system-node-critical"},
    }
    binding = {
        "metadata": {"name": f"lab:{name}"},
        "roleRef": {"kind": "ClusterRole", "name": role},
        "subjects": [{"kind": "ServiceAccount", "name": name, "namespace": "kube-system"}],
    }
    workload = {
        "metadata": {"name": name, "labels": labels},
        "spec": {"selector": {"matchLabels": labels}, "template": template},
    }
    return [
        (f"/api/v1/{SYSTEM}/serviceaccounts", {"metadata": {"name": name}}),
        (f"{RBAC}/clusterrolebindings", binding),
        (f"/apis/apps/v1/{SYSTEM}/{kind}", workload),
    ]
