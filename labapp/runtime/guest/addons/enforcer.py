"""Keeps every node's rules in step with the cluster's NetworkPolicies.

A pod must be isolated before its first container starts, which is before the API shows its address. So each node's
CNI chain ends in `lab-policy`, which reports the address here and waits for the rules.
"""

import json
import os
import socket
import subprocess

from labapp.runtime.guest.kube import Json
from labapp.runtime.guest.usage import NODES
from labapp.runtime.protocol.addons import DNS, INGRESS, INGRESS_NAMESPACE, NEW_POD_PORT, POLICY_PORT

from .controller import Controller, Objects, serve
from .policies import Pod, ruleset

WATCHED = ["/api/v1/pods", "/api/v1/namespaces", "/apis/networking.k8s.io/v1/networkpolicies"]
CNI_CHAIN, PLUGIN = "root/etc/cni/net.d/10-pods.conflist", {"type": "lab-policy"}

# These are processes on the hub. Policies are written for clusters where they are pods, so they count as such.
DNS_PORTS = [
    {"name": name, "protocol": kind, "containerPort": 53} for name, kind in (("dns", "UDP"), ("dns-tcp", "TCP"))
]
INGRESS_LABELS = {"app.kubernetes.io/name": "ingress-nginx", "app.kubernetes.io/component": "controller"}
AS_PODS = [Pod(DNS, "kube-system", {"k8s-app": "kube-dns"}, DNS_PORTS), Pod(INGRESS, INGRESS_NAMESPACE, INGRESS_LABELS)]


class Enforcer:
    def __init__(self) -> None:
        self.controller = Controller(WATCHED, self._enforce)
        self._reported: dict[str, str] = {}
        self._applied = ""

    def _enforce(self, objects: Objects) -> None:
        pods = {pod.address: pod for pod in map(self._pod, objects["pods"]) if pod}  # the newest has a reused address
        namespaces = {item["metadata"]["name"]: item["metadata"].get("labels", {}) for item in objects["namespaces"]}
        rules = ruleset([*AS_PODS, *pods.values()], namespaces, objects["networkpolicies"])
        for node in os.listdir(NODES) if rules != self._applied else ():
            command = ["nsenter", f"--net={NODES}/{node}/net", "nft", "-f", "-"]
            subprocess.run(command, input=rules, text=True, check=True)
        self._applied = rules

    def _pod(self, item: Json) -> Pod | None:
        metadata, spec, status = item["metadata"], item["spec"], item["status"]
        address = self._reported.get(metadata["uid"]) or status.get("podIP")
        if not address or spec.get("hostNetwork") or status["phase"] in ("Succeeded", "Failed"):
            return None
        ports = [port for c in (*spec["containers"], *spec.get("initContainers", ())) for port in c.get("ports", ())]
        return Pod(address, metadata["namespace"], metadata.get("labels", {}), ports)

    def admit(self, connection: socket.socket) -> None:
        """Gets a line with CNI_ARGS and then the plug-in's input. Answers with the plug-in's output."""
        with connection.makefile() as request:
            arguments = dict(pair.split("=", 1) for pair in request.readline().strip().split(";"))
            result = json.load(request)["prevResult"]
        self._reported[arguments["K8S_POD_UID"]] = result["ips"][0]["address"].partition("/")[0]
        self.controller.catch_up()
        connection.sendall(json.dumps(result).encode())


def _join_cni_chains() -> None:
    for path in (f"{NODES}/{node}/{CNI_CHAIN}" for node in os.listdir(NODES)):
        with open(path) as file:
            chain = json.load(file)
        if PLUGIN not in chain["plugins"]:
            with open(f"{path}.new", "w") as file:
                json.dump(chain | {"plugins": [*chain["plugins"], PLUGIN]}, file)
            os.replace(f"{path}.new", path)


def main() -> None:
    enforcer = Enforcer()
    serve(NEW_POD_PORT, enforcer.admit)
    _join_cni_chains()
    enforcer.controller.run(POLICY_PORT)
