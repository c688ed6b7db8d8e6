"""CoreDNS's configuration, and the objects that lead to it."""

from graders.api import Json
from labapp.runtime.protocol import KUBERNETES_CONFIG, addons

from . import network

ZONES = {addons.APPS_DOMAIN: addons.INGRESS, addons.REGISTRY_NAME: addons.REGISTRY, addons.CHARTS_NAME: addons.CHARTS}
SERVICES = "/api/v1/namespaces/kube-system/services"
CONFIG_MAPS = "/api/v1/namespaces/kube-system/configmaps"
SLICES = "/apis/discovery.k8s.io/v1/namespaces/kube-system/endpointslices"
ONLY_A_COPY = (
    "# In this lab CoreDNS is not a pod, and changing this copy has no effect. It does with a control-plane node.\n"
)


def corefile(in_a_pod: bool) -> str:
    bind = "" if in_a_pod else f"    bind {addons.DNS}\n"
    more = "    ready\n    reload 2s\n" * in_a_pod
    account = "" if in_a_pod else f"        kubeconfig {KUBERNETES_CONFIG}/coredns.conf lab\n"
    kubernetes = f"    kubernetes {{\n{account}        pods insecure\n    }}\n"

    def others(code: str) -> str:
        return f"    template ANY ANY {{\n        rcode {code}\n    }}\n"

    def every_name(address: str) -> str:
        return f'    template IN A {{\n        answer "{{{{ .Name }}}} 60 IN A {address}"\n    }}\n'

    servers = {
        "cluster.local:53 in-addr.arpa": f"    errors\n{more}{kubernetes}",
        ".": others("NXDOMAIN"),
        **{zone: every_name(address) + others("NOERROR") for zone, address in ZONES.items()},
    }
    return "".join(f"{zones}:53 {{\n{bind}{plugins}}}\n" for zones, plugins in servers.items())


def config_map() -> tuple[str, Json]:
    return CONFIG_MAPS, {"metadata": {"name": "coredns"}, "data": {"Corefile": ONLY_A_COPY + corefile(False)}}


def objects() -> list[tuple[str, Json]]:
    rbac = "/apis/rbac.authorization.k8s.io/v1"
    readable = ["endpoints", "endpointslices", "services", "pods", "namespaces"]
    rule = {"apiGroups": ["", "discovery.k8s.io"], "resources": readable, "verbs": ["list", "watch"]}
    role = {"metadata": {"name": "system:coredns"}, "rules": [rule]}
    binding = {
        "metadata": role["metadata"],
        "roleRef": {"kind": "ClusterRole", "name": "system:coredns"},
        "subjects": [{"kind": "User", "name": "system:coredns"}],
    }
    ports = [{"name": "dns", "port": 53, "protocol": "UDP"}, {"name": "dns-tcp", "port": 53, "protocol": "TCP"}]
    service = {
        "metadata": {"name": "kube-dns", "labels": {"k8s-app": "kube-dns"}},
        "spec": {"clusterIP": network.DNS_SERVICE, "ports": ports},
    }
    endpoints = {
        "metadata": {"name": "kube-dns", "labels": {"kubernetes.io/service-name": "kube-dns"}},
        "addressType": "IPv4",
        "endpoints": [{"addresses": [addons.DNS], "conditions": {"ready": True}}],
        "ports": ports,
    }
    return [
        (f"{rbac}/clusterroles", role),
        (f"{rbac}/clusterrolebindings", binding),
        (SERVICES, service),
        (SLICES, endpoints),
    ]
