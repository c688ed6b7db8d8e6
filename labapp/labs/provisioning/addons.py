"""What every lab has so that its add-ons can start when they are needed."""

import yaml

from graders.api import Json
from labapp.runtime.protocol import HUB
from labapp.runtime.protocol.addons import (
    CHARTS,
    INGRESS_CONTROLLER,
    INGRESS_NAMESPACE,
    INGRESS_PORT,
    POLICY_PORT,
    PROVISIONER,
    REGISTRY,
    REGISTRY_NAME,
    STORAGE_PORT,
)
from labapp.runtime.protocol.registry import MIRROR_PORT, STORE

NETWORKING = "/apis/networking.k8s.io/v1"
REGISTRY_CONFIG = "/etc/registry.yaml"
REGISTRY_PORT, CHARTS_PORT = 4505, 4506


def plan() -> dict[str, list[Json]]:
    """For `guest.on_demand`: a controller starts with the first object of its kind, a server with its first client."""

    def controller(name: str, watch: str, port: int) -> Json:
        code = f"import sys; sys.path.append('/opt/lab'); import labapp.runtime.guest.addons.{name} as it; it.main()"
        return {"name": name, "argv": ["python3", "-IS", "-c", code], "watch": watch, "port": port}

    charts = ["busybox", "httpd", "-f", "-p", f"{HUB}:{CHARTS_PORT}", "-h", f"{STORE}/charts"]
    registry = ["env", "GOGC=50", "docker-registry", "serve", REGISTRY_CONFIG]
    return {
        "controllers": [
            controller("enforcer", f"{NETWORKING}/networkpolicies", POLICY_PORT),
            controller("ingress", f"{NETWORKING}/ingresses", INGRESS_PORT),
            controller("provisioner", "/api/v1/persistentvolumeclaims", STORAGE_PORT),
        ],
        "servers": [
            {"name": "registry", "argv": registry, "address": REGISTRY, "port": REGISTRY_PORT},
            {"name": "charts", "argv": charts, "address": CHARTS, "port": CHARTS_PORT},
        ],
    }


def objects() -> list[tuple[str, Json]]:
    storage = {"name": "standard", "annotations": {"storageclass.kubernetes.io/is-default-class": "true"}}
    ingress = {"name": "nginx", "annotations": {"ingressclass.kubernetes.io/is-default-class": "true"}}
    return [
        ("/apis/storage.k8s.io/v1/storageclasses", {"metadata": storage, "provisioner": PROVISIONER}),
        (f"{NETWORKING}/ingressclasses", {"metadata": ingress, "spec": {"controller": INGRESS_CONTROLLER}}),
        ("/api/v1/namespaces", {"metadata": {"name": INGRESS_NAMESPACE}}),
    ]


def files(mirrored: list[str]) -> dict[str, str]:
    """The hub's settings for the registry, podman and buildah, by absolute path."""
    registry = {
        "version": "0.1",
        "log": {"level": "warn"},
        "storage": {"filesystem": {"rootdirectory": "/var/lib/registry"}, "delete": {"enabled": True}},
        "http": {"addr": f"{HUB}:{REGISTRY_PORT}", "relativeurls": True, "secret": "lab"},
    }
    places = {name: f"{HUB}:{MIRROR_PORT}/{name}" for name in mirrored} | {REGISTRY_NAME: REGISTRY_NAME}
    sources = "".join(
        f'\n[[registry]]\nprefix = "{name}"\nlocation = "{place}"\ninsecure = true\n' for name, place in places.items()
    )
    return {
        REGISTRY_CONFIG: yaml.safe_dump(registry),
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
