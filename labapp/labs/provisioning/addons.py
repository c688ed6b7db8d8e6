"""What every lab has so that its add-ons can start when they are needed."""

import base64
import json

from graders.api import Json
from labapp.runtime.protocol import HUB
from labapp.runtime.protocol.addons import (
    CHARTS,
    INGRESS,
    INGRESS_CONTROLLER,
    INGRESS_NAMESPACE,
    INGRESS_PORT,
    INGRESS_WEBHOOK_PORT,
    LOAD_BALANCER_PORT,
    POLICY_PORT,
    PROVISIONER,
    REGISTRY,
    REGISTRY_NAME,
    STORAGE_PORT,
)
from labapp.runtime.protocol.registry import MIRROR_PORT, STORE, name_of
from labapp.settings import Settings

from .images import names

NETWORKING = "/apis/networking.k8s.io/v1"
REGISTRY_CONFIG = "/etc/registry.yaml"
REGISTRY_PORT, CHARTS_PORT, INGRESS_WEBHOOK_RELAY = 4505, 4506, 4507
INGRESS_SERVICE = "ingress-nginx-controller"


def plan() -> dict[str, list[Json]]:
    """For `guest.on_demand`: a controller starts with the first object of its kind, a server with its first client."""

    def controller(name: str, watch: str, port: int) -> Json:
        code = f"import sys; sys.path.append('/opt/lab'); import labapp.runtime.guest.addons.{name} as it; it.main()"
        return {"name": name, "argv": ["python3", "-IS", "-c", code], "watch": watch, "port": port}

    charts = ["busybox", "httpd", "-f", "-p", f"{HUB}:{CHARTS_PORT}", "-h", f"{STORE}/charts"]
    registry = ["env", "GOGC=50", "docker-registry", "serve", REGISTRY_CONFIG]
    ingress = controller("ingress", f"{NETWORKING}/ingresses", INGRESS_PORT)
    exposed = f"spec.type!=ClusterIP,spec.type!=ExternalName,metadata.name!={INGRESS_SERVICE}"
    return {
        "controllers": [
            controller("enforcer", f"{NETWORKING}/networkpolicies", POLICY_PORT),
            ingress,
            controller("provisioner", "/api/v1/persistentvolumeclaims", STORAGE_PORT),
            controller("load_balancer", f"/api/v1/services?fieldSelector={exposed}", LOAD_BALANCER_PORT),
        ],
        "servers": [
            {"name": "registry", "argv": registry, "listen": [REGISTRY, 80], "port": REGISTRY_PORT},
            {"name": "charts", "argv": charts, "listen": [CHARTS, 80], "port": CHARTS_PORT},
            ingress | {"listen": [HUB, INGRESS_WEBHOOK_RELAY], "port": INGRESS_WEBHOOK_PORT},
        ],
    }


def validating_webhook(name: str, hook: str, port: int, rule: Json, authority_certificate: str) -> tuple[str, Json]:
    webhook = {
        "name": hook,
        "clientConfig": {
            "url": f"https://{HUB}:{port}/",
            "caBundle": base64.b64encode(authority_certificate.encode()).decode(),
        },
        "rules": [{"operations": ["CREATE", "UPDATE"], "apiVersions": ["*"], **rule}],
        "admissionReviewVersions": ["v1"],
        "sideEffects": "None",
        "timeoutSeconds": 30,
    }
    path = "/apis/admissionregistration.k8s.io/v1/validatingwebhookconfigurations"
    return path, {"metadata": {"name": name}, "webhooks": [webhook]}


def ingress_webhook(authority_certificate: str) -> tuple[str, Json]:
    """Under ingress-nginx's names, so that its refusals read as they do elsewhere."""
    rule = {"apiGroups": ["networking.k8s.io"], "resources": ["ingresses"]}
    names = "ingress-nginx-admission", "validate.nginx.ingress.kubernetes.io"
    return validating_webhook(*names, INGRESS_WEBHOOK_RELAY, rule, authority_certificate)


def ingress_service() -> list[tuple[str, Json]]:
    """It has no node ports, as any number might be one that an exercise asks for."""
    ports, at = [{"name": "http", "port": 80}, {"name": "https", "port": 443}], f"namespaces/{INGRESS_NAMESPACE}"
    spec = {"type": "LoadBalancer", "loadBalancerClass": INGRESS_CONTROLLER, "allocateLoadBalancerNodePorts": False}
    service = {
        "metadata": {"name": INGRESS_SERVICE, "labels": {"app.kubernetes.io/name": "ingress-nginx"}},
        "spec": spec | {"ports": ports},
        "status": {"loadBalancer": {"ingress": [{"ip": INGRESS, "ipMode": "Proxy"}]}},
    }
    endpoints = {
        "metadata": {"name": INGRESS_SERVICE, "labels": {"kubernetes.io/service-name": INGRESS_SERVICE}},
        "addressType": "IPv4",
        "endpoints": [{"addresses": [INGRESS], "conditions": {"ready": True}}],
        "ports": ports,
    }
    return [(f"/api/v1/{at}/services", service), (f"/apis/discovery.k8s.io/v1/{at}/endpointslices", endpoints)]


def objects() -> list[tuple[str, Json]]:
    storage = {"name": "standard", "annotations": {"storageclass.kubernetes.io/is-default-class": "true"}}
    ingress = {"name": "nginx", "annotations": {"ingressclass.kubernetes.io/is-default-class": "true"}}
    return [
        ("/apis/storage.k8s.io/v1/storageclasses", {"metadata": storage, "provisioner": PROVISIONER}),
        (f"{NETWORKING}/ingressclasses", {"metadata": ingress, "spec": {"controller": INGRESS_CONTROLLER}}),
        ("/api/v1/namespaces", {"metadata": {"name": INGRESS_NAMESPACE}}),
    ]


def _mirrored(settings: Settings) -> list[str]:
    return list(dict.fromkeys([*names.registries(), *map(name_of, settings.pull_through)]))


def containerd_hosts(settings: Settings) -> dict[str, str]:
    """Where a node finds each registry, by absolute path."""
    servers = dict.fromkeys(_mirrored(settings), f"{HUB}:{MIRROR_PORT}") | {REGISTRY_NAME: REGISTRY}
    return {
        f"/etc/containerd/certs.d/{name}/hosts.toml": f'server = "http://{at}"\n[host]\n'
        for name, at in servers.items()
    }


def files(settings: Settings) -> dict[str, str]:
    """The settings for the registry, podman and buildah, by absolute path."""
    registry = {
        "version": "0.1",
        "log": {"level": "warn"},
        "storage": {"filesystem": {"rootdirectory": "/var/lib/registry"}, "delete": {"enabled": True}},
        "http": {"addr": f"{HUB}:{REGISTRY_PORT}", "relativeurls": True, "secret": "lab"},
    }
    places = {name: f"{HUB}:{MIRROR_PORT}/{name.replace(':', '_')}" for name in _mirrored(settings)}
    places |= {REGISTRY_NAME: REGISTRY_NAME, "localhost:5000": "localhost:5000"}
    sources = "".join(
        f'\n[[registry]]\nprefix = "{name}"\nlocation = "{place}"\ninsecure = true\n' for name, place in places.items()
    )
    return {
        REGISTRY_CONFIG: json.dumps(registry),
        "/etc/containers/registries.conf": f'unqualified-search-registries = ["docker.io"]\n{sources}',
        "/etc/containers/policy.json": '{"default": [{"type": "insecureAcceptAnything"}]}',
        "/etc/containers/containers.conf": CONTAINERS,
    }


CONTAINERS = """\
[containers]
cgroups = "disabled"
cgroupns = "host"
log_driver = "k8s-file"
keyring = false
default_ulimits = []
default_sysctls = []

[engine]
cgroup_manager = "cgroupfs"
events_logger = "file"
lock_type = "file"
# Only a runtime of this name is allowed to run without cgroups.
runtime = "crun"
runtimes = { crun = ["/opt/lab/bin/runc-for-podman"] }

[network]
network_backend = "netavark"
firewall_driver = "nftables"
"""
