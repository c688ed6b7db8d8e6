"""Gives each LoadBalancer an address, and lets the shell reach node ports at localhost. kube-proxy does the rest."""

import ipaddress
import subprocess
from pathlib import Path

from labapp.runtime.guest import kube
from labapp.runtime.guest.kube import Json
from labapp.runtime.protocol import HUB, is_ready
from labapp.runtime.protocol.addons import LOAD_BALANCER_PORT, LOAD_BALANCERS

from .controller import Controller, Objects

WATCHED = ["/api/v1/services", "/api/v1/nodes", "/apis/discovery.k8s.io/v1/endpointslices"]
POOL = [str(address) for address in ipaddress.ip_network(LOAD_BALANCERS).hosts()]
RULES = """
table ip node-ports
delete table ip node-ports
table ip node-ports {{
    chain output {{ type nat hook output priority -110; {rules} }}
    chain postrouting {{ type nat hook postrouting priority 110; ip saddr 127.0.0.0/8 oifname != lo snat to {hub}; }}
}}
"""


class LoadBalancer:
    def __init__(self) -> None:
        self._applied: tuple[str, str] | None = None

    def act(self, objects: Objects) -> None:
        addresses, routes, rules = _addresses(objects["services"]), [f"route flush root {LOAD_BALANCERS}"], []
        for service in objects["services"]:
            if (uid := service["metadata"]["uid"]) in addresses:
                _show(service, addresses[uid])
            if not (node := _entry_node(service, objects)):
                continue
            name, at = node
            if addresses.get(uid):
                routes.append(f"route add {addresses[uid]} via {at} dev {name} src {HUB} onlink")
            rules += [
                f"ip daddr 127.0.0.1 {port['protocol'].lower()} dport {port['nodePort']} dnat to {at};"
                for port in service["spec"].get("ports", ())
                if port.get("nodePort")
            ]
        if (wanted := ("\n".join(routes), RULES.format(rules=" ".join(rules), hub=HUB))) != self._applied:
            subprocess.run(["ip", "-force", "-batch", "-"], input=wanted[0], text=True)
            subprocess.run(["nft", "-f", "-"], input=wanted[1], text=True)
            self._applied = wanted


def _shown(service: Json) -> str | None:
    return next((each.get("ip") for each in service["status"].get("loadBalancer", {}).get("ingress", ())), None)


def _addresses(services: list[Json]) -> dict[str, str | None]:
    """By uid. A Service keeps the address that it has. One that asks for an address that it cannot have gets none."""
    ours = [
        each for each in services if each["spec"]["type"] == "LoadBalancer" and "loadBalancerClass" not in each["spec"]
    ]
    found: dict[str, str | None] = {}
    for service in sorted(ours, key=lambda service: _shown(service) is None):
        asked = service["spec"].get("loadBalancerIP")
        wishes = [asked] if asked else [_shown(service), *POOL]
        found[service["metadata"]["uid"]] = next((ip for ip in wishes if ip in POOL and ip not in found.values()), None)
    return found


def _show(service: Json, address: str | None) -> None:
    if address is None:
        text = f"This lab gives each address in {LOAD_BALANCERS} to one Service, and has no others."
        kube.warn("v1", "Service", service, "AllocationFailed", text)
    if address != _shown(service):
        path = "/api/v1/namespaces/{namespace}/services/{name}/status".format_map(service["metadata"])
        kube.call("PATCH", path, {"status": {"loadBalancer": {"ingress": address and [{"ip": address}]}}}, tolerate=404)


def _entry_node(service: Json, objects: Objects) -> tuple[str, str] | None:
    """The name and address of a worker. As a cloud's balancer does, it prefers one that has a ready pod."""
    metadata = service["metadata"]
    hosts = {
        endpoint.get("nodeName")
        for group in objects["endpointslices"]
        if group["metadata"]["namespace"] == metadata["namespace"]
        if group["metadata"].get("labels", {}).get("kubernetes.io/service-name") == metadata["name"]
        for endpoint in group.get("endpoints") or ()
        if endpoint.get("conditions", {}).get("ready", True)
    }
    local = service["spec"].get("externalTrafficPolicy") == "Local"
    workers = [
        (node["metadata"]["name"], each["address"])
        for node in objects["nodes"]
        if is_ready(node)
        for each in node["status"].get("addresses", ())
        if each["type"] == "InternalIP" and each["address"] != HUB
    ]
    return min(workers, key=lambda worker: (local and worker[0] not in hosts, worker), default=None)


def main() -> None:
    Path("/proc/sys/net/ipv4/conf/all/route_localnet").write_text("1")
    Controller(WATCHED, LoadBalancer().act).run(LOAD_BALANCER_PORT)
