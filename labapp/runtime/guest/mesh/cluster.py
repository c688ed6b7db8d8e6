"""The mesh's picture of the cluster, kept current by watching the API."""

import threading
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import partial

from graders.mesh import admission
from graders.mesh.routing import Endpoint, Mesh, full_name
from labapp.runtime.guest import kube
from labapp.runtime.guest.kube import Json
from labapp.runtime.protocol import wire
from labapp.runtime.protocol.addons import MESH_GROUP

WATCHED = {
    "virtualservices": f"/apis/{MESH_GROUP}/v1",
    "destinationrules": f"/apis/{MESH_GROUP}/v1",
    "endpointslices": "/apis/discovery.k8s.io/v1",
    "services": "/api/v1",
    "pods": "/api/v1",
}


@dataclass(frozen=True)
class Picture:
    mesh: Mesh = field(default_factory=lambda: Mesh([], [], {}))
    addresses: dict[tuple[str, int], str] = field(default_factory=dict)
    """The cluster address of each HTTP port, by its Service's full name and its number."""
    pods: dict[str, Json] = field(default_factory=dict)
    """Each pod's metadata, by its address."""


class Cluster:
    def __init__(self) -> None:
        self._objects: dict[str, dict[str, Json]] = {}
        self._lock = threading.Lock()
        self.picture = Picture()
        self.changed = threading.Event()
        self.known = False

    def watch(self) -> None:
        for kind, prefix in WATCHED.items():
            wire.background(kube.follow, f"{prefix}/{kind}", partial(self._listed, kind), partial(self._changed, kind))

    def _listed(self, kind: str, items: list[Json]) -> None:
        with self._lock:
            self._objects[kind] = {item["metadata"]["uid"]: item for item in items}
            self._redraw()

    def _changed(self, kind: str, change: str, item: Json) -> None:
        with self._lock:
            self._objects[kind][item["metadata"]["uid"]] = item
            if change == "DELETED":
                del self._objects[kind][item["metadata"]["uid"]]
            self._redraw()
        for text in admission.ignored(item) if change != "DELETED" and item["kind"] in admission.IGNORED else ():
            kube.warn(item["apiVersion"], item["kind"], item, "Ignored", text)

    def _all(self, kind: str) -> list[Json]:
        return sorted(self._objects[kind].values(), key=lambda item: item["metadata"]["creationTimestamp"])

    def _redraw(self) -> None:
        if len(self._objects) < len(WATCHED):
            return
        services: dict[str, dict[int, list[Endpoint]]] = {}
        addresses = {}
        for service in self._all("services"):
            name = full_name(service["metadata"]["name"], service["metadata"]["namespace"])
            for port in filter(_is_http, service["spec"].get("ports", ())):
                services.setdefault(name, {})[port["port"]] = list(
                    self._endpoints(service["metadata"], port.get("name", ""))
                )
                if service["spec"].get("clusterIP", "None") != "None":
                    addresses[name, port["port"]] = service["spec"]["clusterIP"]
        routes, rules = (
            [item for item in self._all(kind) if "spec" in item] for kind in ("virtualservices", "destinationrules")
        )
        pods = {pod["status"].get("podIP", ""): pod["metadata"] for pod in self._all("pods")}
        self.picture, self.known = Picture(Mesh(routes, rules, services), addresses, pods), True
        self.changed.set()

    def _endpoints(self, service: Json, port_name: str) -> Iterator[Endpoint]:
        for group in self._all("endpointslices"):
            owner = group["metadata"].get("labels", {}).get("kubernetes.io/service-name")
            numbers = [port["port"] for port in group.get("ports") or () if port.get("name", "") == port_name]
            if numbers and (owner, group["metadata"]["namespace"]) == (service["name"], service["namespace"]):
                for endpoint in group.get("endpoints") or ():
                    pod = self._objects["pods"].get(endpoint.get("targetRef", {}).get("uid"), {}).get("metadata", {})
                    if endpoint.get("conditions", {}).get("ready", True):
                        yield Endpoint(
                            pod.get("name", "-"), endpoint["addresses"][0], numbers[0], pod.get("labels", {})
                        )


def _is_http(port: Json) -> bool:
    """Other ports are left to kube-proxy."""
    protocol = port.get("appProtocol") or port.get("name", "").partition("-")[0]
    return port["protocol"] == "TCP" and (
        protocol == "http" or (port["port"] in (80, 8080) and protocol not in ("tcp", "grpc"))
    )
