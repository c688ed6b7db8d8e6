"""The programs on a node, and their configuration."""

import json
from collections.abc import Mapping
from typing import Any

import yaml

from graders.api import Json
from labapp.labs.interface import Needs
from labapp.labs.provisioning.images import store
from labapp.labs.provisioning.toolchain import tools
from labapp.runtime.protocol import KUBERNETES_CONFIG
from labapp.settings import Settings

from . import network
from .control_plane import GO_ENV, Program, flags
from .network import Node
from .pki import Authority

CONTROL_PLANE_ROLE = "node-role.kubernetes.io/control-plane"


def proxy_options() -> dict[str, object]:
    return {
        "kubeconfig": f"{KUBERNETES_CONFIG}/kube-proxy.conf",
        "proxy-mode": "nftables",
        "cluster-cidr": network.PODS,
        "feature-gates": "KubeletInUserNamespace=true",
        "conntrack-max-per-core": 0,
        "conntrack-tcp-timeout-established": 0,
        "conntrack-tcp-timeout-close-wait": 0,
    }


def programs(node: Node, needs: Needs) -> list[Program]:
    kubelet = {
        "config": f"{KUBERNETES_CONFIG}/kubelet.yaml",
        "kubeconfig": f"{KUBERNETES_CONFIG}/kubelet.conf",
        "node-ip": node.address,
        # With the default of 1, `kubectl logs -p` fails between a container's second death and its next start.
        "maximum-dead-containers-per-container": 2,
    }

    def program(name: str, stage: str, options: Mapping[str, object], env: dict[str, str], slack: int) -> Program:
        return Program(f"{node.name}-{name}", stage, ["on-node", node.name, name, *flags(dict(options))], env, slack)

    return [
        # runc, the network plug-ins and containers inherit its settings.
        program("containerd", "runtime", {}, GO_ENV | {"GOGC": "100"}, 0),
        program("kubelet", "kubelets" if node.number else "static-pods", kubelet, GO_ENV, 15),
        *([] if needs.control_plane else [program("kube-proxy", "cluster", proxy_options(), GO_ENV, 0)]),
    ]


def registration(node: Node) -> tuple[str, Json]:
    """The Node, made ahead of its kubelet: kube-proxy would otherwise miss it and sleep for a second."""
    status = {"addresses": [{"type": "InternalIP", "address": node.address}]}
    return "/api/v1/nodes", {"metadata": {"name": node.name}, "status": status}


def _resizing_is_optional(settings: Settings) -> bool:
    """From 1.35, a kubelet that is told to do without InPlacePodVerticalScaling does not start."""
    return tools.kubernetes_version(settings).startswith("1.34.")


def objects(cgroups: bool, settings: Settings) -> list[tuple[str, Json]]:
    """Where the kubelet cannot be made to refuse a resize, the API server refuses it."""
    if cgroups or _resizing_is_optional(settings):
        return []
    admission, metadata = "/apis/admissionregistration.k8s.io/v1", {"name": "lab-no-resize"}
    rule = {"apiGroups": [""], "apiVersions": ["v1"], "operations": ["UPDATE"], "resources": ["pods/resize"]}
    refusal = {"expression": "false", "message": "this lab has no cgroups, so it cannot resize a running pod"}
    policy = {"matchConstraints": {"resourceRules": [rule]}, "validations": [refusal]}
    binding = {"policyName": metadata["name"], "validationActions": ["Deny"]}
    return [
        (f"{admission}/validatingadmissionpolicies", {"metadata": metadata, "spec": policy}),
        (f"{admission}/validatingadmissionpolicybindings", {"metadata": metadata, "spec": binding}),
    ]


def files(node: Node, authority: Authority, cgroups: bool, needs: Needs, settings: Settings) -> dict[str, str]:
    """A node's own files, by absolute path."""
    user = f"system:node:{node.name}"
    config = kubelet_config(needs, cgroups, settings) | {"staticPodPath": f"{KUBERNETES_CONFIG}/manifests"}
    if not node.number:
        config["registerWithTaints"] = [{"key": CONTROL_PLANE_ROLE, "effect": "NoSchedule"}]
    return {
        f"{KUBERNETES_CONFIG}/ca.crt": authority.identity.certificate,
        f"{KUBERNETES_CONFIG}/kubelet.pem": authority.issue(user, "system:nodes", [node.address], [node.name]).bundle,
        f"{KUBERNETES_CONFIG}/kubelet.conf": authority.kubeconfig(network.API_URL, user, "system:nodes"),
        f"{KUBERNETES_CONFIG}/kube-proxy.conf": authority.kubeconfig(network.API_URL, "system:kube-proxy"),
        f"{KUBERNETES_CONFIG}/kubelet.yaml": yaml.safe_dump(config),
        "/etc/machine-id": f"{node.number or 255:032x}\n",
        "/etc/containerd/config.toml": _containerd(cgroups),
        "/etc/cni/net.d/10-pods.conflist": json.dumps(_cni(node)),
    }


def kubelet_config(needs: Needs, cgroups: bool, settings: Settings) -> dict[str, Any]:
    # Percentages of the host's disk would mean nothing. Without cgroups, the kubelet sees the host's memory.
    disk = (
        {"nodefs.available": "10%", "nodefs.inodesFree": "5%"} if needs.node_disk_mib else {"nodefs.available": "100Mi"}
    )
    hard = {**disk, "memory.available": "100Mi", **needs.kubelet.get("evictionHard", {})}
    # Asked to resize a running container that has no cgroup, the kubelet panics.
    resizing = {"InPlacePodVerticalScaling": cgroups} if _resizing_is_optional(settings) else {}
    return {
        "apiVersion": "kubelet.config.k8s.io/v1beta1",
        "kind": "KubeletConfiguration",
        "authentication": {"x509": {"clientCAFile": f"{KUBERNETES_CONFIG}/ca.crt"}},
        "tlsCertFile": f"{KUBERNETES_CONFIG}/kubelet.pem",
        "tlsPrivateKeyFile": f"{KUBERNETES_CONFIG}/kubelet.pem",
        "featureGates": {"KubeletInUserNamespace": True, **resizing},
        "cgroupsPerQOS": cgroups,
        "enforceNodeAllocatable": ["pods"] if cgroups else [],
        "failSwapOn": False,
        "failCgroupV1": False,  # from 1.35 the default is true
        "makeIPTablesUtilChains": False,
        "resolvConf": "",
        "clusterDNS": [network.DNS_SERVICE],
        "clusterDomain": "cluster.local",
        "volumePluginDir": "/run/volume-plugins",
        "registryPullQPS": 0,
        "serializeImagePulls": False,
        "imageGCHighThresholdPercent": 100,
        "evictionPressureTransitionPeriod": "30s",
        "volumeStatsAggPeriod": "10s",
        **needs.kubelet,
        "evictionHard": {signal: level for signal, level in hard.items() if cgroups or signal != "memory.available"},
    }


def _containerd(cgroups: bool) -> str:
    return f"""\
version = 2
disabled_plugins = ["io.containerd.internal.v1.opt"]

[plugins."io.containerd.grpc.v1.cri"]
sandbox_image = "{store.PAUSE}"
disable_cgroup = {str(not cgroups).lower()}
disable_apparmor = true
disable_hugetlb_controller = true
restrict_oom_score_adj = true
cni = {{ bin_dir = "/usr/lib/cni", conf_dir = "/etc/cni/net.d" }}
registry = {{ config_path = "/etc/containerd/certs.d" }}

[plugins."io.containerd.grpc.v1.cri".containerd]
snapshotter = "overlayfs"

[plugins."io.containerd.grpc.v1.cri".containerd.runtimes.runc]
runtime_type = "io.containerd.runc.v2"
# The kernel allows a user 200 keys, and all of a host's labs are one user.
options = {{ NoNewKeyring = true }}
"""


def _cni(node: Node) -> dict[str, Any]:
    ipam = {"type": "host-local", "ranges": [[{"subnet": node.pods}]], "routes": [{"dst": "0.0.0.0/0"}]}
    plugins = [{"type": "ptp", "ipam": ipam}, {"type": "portmap", "capabilities": {"portMappings": True}}]
    return {"cniVersion": "1.0.0", "name": "pods", "plugins": plugins}
