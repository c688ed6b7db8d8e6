"""The programs on a lab's hub, with their keys, and the objects that they need."""

import base64
from dataclasses import dataclass, field

from graders.api import Json
from graders.cluster import GRADER_USER
from labapp.runtime.protocol import KUBERNETES_CONFIG, LOOPBACK, METRICS_GROUP, METRICS_PORT

from . import dns, network
from .pki import Authority, new_signing_key

MASTERS = "system:masters"
# Sockets in the hub's /run, which no node has. etcd wants their names to look like addresses.
ETCD, ETCD_PEER = "etcd:2379", "etcd:2380"
ETCD_DATA = "/var/lib/etcd"
ALONE: dict[str, object] = {"leader-elect": False, "secure-port": 0}
API_NAMES = ("kubernetes", "kubernetes.default", "kubernetes.default.svc", "kubernetes.default.svc.cluster.local")

METRICS_NAME = "metrics.kube-system.svc"

# Collecting garbage sooner is much of why a lab is smaller than a stock cluster. Sooner still slows the boot.
# A collection that pauses the program takes less CPU and memory than one that runs beside it, and a second thread
# would spend more time looking for work than doing it.
GO_ENV = {"GOGC": "34", "GOMAXPROCS": "1", "GODEBUG": "gcstoptheworld=1,memprofilerate=0,madvdontneed=1"}
API_SERVER_GO_ENV = GO_ENV | {"GOGC": "37", "GOMAXPROCS": "2"}
CROWDED_GO_ENV = {"GOGC": "100"}

# The API server's largest, with a series for each verb and resource.
HISTOGRAMS = (
    *(f"apiserver_request_{name}duration_seconds" for name in ("", "sli_", "slo_")),
    *("apiserver_request_body_size_bytes", "apiserver_response_sizes", "etcd_request_duration_seconds"),
)


@dataclass(frozen=True)
class Program:
    """A service of the lab. `stage` says when it starts: see `boot`."""

    name: str
    stage: str
    argv: list[str]
    env: dict[str, str] = field(default_factory=GO_ENV.copy)
    timer_slack_ms: int = 40
    """How late its timers may fire once the lab has booted."""


def flags(options: dict[str, object]) -> list[str]:
    return [f"--{name}={str(value).lower() if isinstance(value, bool) else value}" for name, value in options.items()]


def files(authority: Authority) -> dict[str, str]:
    """The contents of /etc/kubernetes."""
    front_proxy = Authority("front-proxy-ca")
    addresses = [network.HUB, network.API_SERVICE, LOOPBACK]
    return {
        "ca.crt": authority.identity.certificate,
        "ca.key": authority.identity.key,
        "apiserver.pem": authority.issue("kube-apiserver", MASTERS, addresses, [*API_NAMES, "localhost"]).bundle,
        "front-proxy-ca.crt": front_proxy.identity.certificate,
        "front-proxy.pem": front_proxy.issue("front-proxy").bundle,
        "helpers.pem": authority.issue("lab-helpers", MASTERS, [network.HUB], [METRICS_NAME]).bundle,
        "service-accounts.key": new_signing_key(),
        # One identity for all controllers spares three dozen accounts, tokens and connections at boot.
        "controller-manager.conf": authority.kubeconfig(
            f"https://{LOOPBACK}:{network.API_PORT}", "system:kube-controller-manager", MASTERS
        ),
        "scheduler.conf": authority.kubeconfig(network.API_URL, "system:kube-scheduler"),
        "coredns.conf": authority.kubeconfig(network.API_URL, "system:coredns"),
        "grader.conf": authority.kubeconfig(network.API_URL, GRADER_USER, MASTERS),
        "Corefile": dns.corefile(in_a_pod=False),
    }


def etcd_options() -> dict[str, object]:
    return {
        "data-dir": ETCD_DATA,
        "listen-client-urls": f"unix://{ETCD}",
        "advertise-client-urls": f"unix://{ETCD}",
        "listen-peer-urls": f"unix://{ETCD_PEER}",
        "initial-advertise-peer-urls": f"unix://{ETCD_PEER}",
        "initial-cluster": f"default=unix://{ETCD_PEER}",
        "enable-grpc-gateway": False,
        "heartbeat-interval": 30,  # each beat wakes an idle lab, and a start waits for up to ten of them
        "election-timeout": 150,
        "backend-batch-interval": "1s",  # a killed etcd finds the rest in its write-ahead log
        "snapshot-count": 2000,
        "unsafe-no-fsync": True,  # survives a killed etcd; a lab does not outlive its host's kernel anyway
        "logger": "zap",
        "log-level": "error",
    }


def api_server_options() -> dict[str, object]:
    return {
        "advertise-address": network.HUB,
        "etcd-servers": f"unix:///run/{ETCD}",
        "tls-cert-file": f"{KUBERNETES_CONFIG}/apiserver.pem",
        "tls-private-key-file": f"{KUBERNETES_CONFIG}/apiserver.pem",
        "client-ca-file": f"{KUBERNETES_CONFIG}/ca.crt",
        "authorization-mode": "Node,RBAC",
        "enable-admission-plugins": "NodeRestriction",
        "kubelet-certificate-authority": f"{KUBERNETES_CONFIG}/ca.crt",
        "kubelet-client-certificate": f"{KUBERNETES_CONFIG}/apiserver.pem",
        "kubelet-client-key": f"{KUBERNETES_CONFIG}/apiserver.pem",
        "kubelet-preferred-address-types": "InternalIP",
        "requestheader-client-ca-file": f"{KUBERNETES_CONFIG}/front-proxy-ca.crt",
        "requestheader-username-headers": "X-Remote-User",
        "requestheader-group-headers": "X-Remote-Group",
        "requestheader-extra-headers-prefix": "X-Remote-Extra-",
        "proxy-client-cert-file": f"{KUBERNETES_CONFIG}/front-proxy.pem",
        "proxy-client-key-file": f"{KUBERNETES_CONFIG}/front-proxy.pem",
        "service-account-key-file": f"{KUBERNETES_CONFIG}/service-accounts.key",
        "service-account-signing-key-file": f"{KUBERNETES_CONFIG}/service-accounts.key",
        "service-account-issuer": "https://kubernetes.default.svc.cluster.local",
        "service-cluster-ip-range": network.SERVICES,
        "allow-privileged": True,
        "permit-port-sharing": True,  # with `guest.first_health_check`
        "watch-cache": False,
        "enable-priority-and-fairness": False,
        "profiling": False,
        "etcd-count-metric-poll-period": 0,
        "etcd-db-metric-poll-interval": 0,
        "disabled-metrics": ",".join(HISTOGRAMS),
    }


def controller_options() -> dict[str, object]:
    return {
        **ALONE,
        "kubeconfig": f"{KUBERNETES_CONFIG}/controller-manager.conf",
        "service-account-private-key-file": f"{KUBERNETES_CONFIG}/service-accounts.key",
        "root-ca-file": f"{KUBERNETES_CONFIG}/ca.crt",
        "cluster-signing-cert-file": f"{KUBERNETES_CONFIG}/ca.crt",
        "cluster-signing-key-file": f"{KUBERNETES_CONFIG}/ca.key",
        "controllers": "*,-persistentvolume-attach-detach-controller",  # it polls, and no volume here is attached
        "flex-volume-plugin-dir": "/run/volume-plugins",
        "horizontal-pod-autoscaler-sync-period": "5s",
        "kube-api-qps": 200,
        "kube-api-burst": 400,
    }


def scheduler_options() -> dict[str, object]:
    return {**ALONE, "kubeconfig": f"{KUBERNETES_CONFIG}/scheduler.conf"}


def programs() -> list[Program]:
    in_run = ["sh", "-c", f'cd /run && rm -f {ETCD} {ETCD_PEER} && exec etcd "$@"', "etcd"]  # a killed one left them
    return [
        Program(
            "etcd",
            "control-plane",
            [*in_run, *flags(etcd_options())],
        ),
        Program(
            "kube-apiserver",
            "control-plane",
            ["kube-apiserver", *flags(api_server_options())],
            API_SERVER_GO_ENV,
        ),
        Program("kube-controller-manager", "cluster", ["kube-controller-manager", *flags(controller_options())]),
        Program("kube-scheduler", "cluster", ["kube-scheduler", *flags(scheduler_options())]),
        Program("coredns", "cluster", ["coredns", "-conf", f"{KUBERNETES_CONFIG}/Corefile"]),
    ]


def objects() -> list[tuple[str, Json]]:
    """What is the same in every lab, each with the path to post it to."""
    metrics_service = {"metadata": {"name": "metrics"}, "spec": {"type": "ExternalName", "externalName": "localhost"}}
    return [(dns.SERVICES, metrics_service), *dns.objects()]


def metrics_api(authority_certificate: str) -> tuple[str, Json]:
    group, _, version = METRICS_GROUP.partition("/")
    return "/apis/apiregistration.k8s.io/v1/apiservices", {
        "metadata": {"name": f"{version}.{group}"},
        "spec": {
            "group": group,
            "version": version,
            "groupPriorityMinimum": 100,
            "versionPriority": 100,
            "service": {"namespace": "kube-system", "name": "metrics", "port": METRICS_PORT},
            "caBundle": base64.b64encode(authority_certificate.encode()).decode(),
        },
    }
