"""The order in which a lab's cluster starts. Each program starts as soon as it will not have to wait and try again."""

from pathlib import Path

from graders import inventory
from graders.api import Json, Refusal
from graders.cluster import until
from graders.messages import LabFault
from labapp.labs.backends.base import AUTHORITY
from labapp.labs.backends.supervised import SupervisedLab
from labapp.labs.interface import Needs
from labapp.labs.provisioning import addons, mesh
from labapp.runtime.protocol import CONTROL_PLANE_NODE, EARLY_HEALTH, is_ready

from . import control_plane, delegation, dns, network, nodes, prepared_etcd, static_pods


def start_cluster(lab: SupervisedLab, needs: Needs) -> None:
    certificate = Path(lab.folder.path, AUTHORITY).read_text()
    _start_control_plane(lab, needs)
    lab.await_condition(lambda: lab.api.find("/api/v1/namespaces/default"), "kube-apiserver")
    registrations = [nodes.registration(node) for node in network.nodes(needs) if node.number]
    for path, body in registrations:
        lab.api.post(path, body)
    _start(lab, "kubelets")
    _await_health(lab, EARLY_HEALTH)
    _start(lab, "cluster")
    objects = (
        control_plane.metrics_api(certificate),
        *nodes.objects(delegation.detect(lab.settings) is not None, lab.settings),
        *(mesh.objects(certificate) if "mesh" in needs.addons else ()),
    )
    for path, body in (*objects, addons.ingress_webhook(certificate)):
        lab.api.post(path, body)
    given = (*registrations, *prepared_etcd.objects(), *objects)
    paths = {f"{path}/{body['metadata']['name']}" for path, body in given}
    if needs.control_plane:
        paths.remove(_move_into_pods(lab))
        paths.add(_mark_control_plane_node(lab))
    inventory.expect(lab.api, paths)
    _await_cluster(lab, needs)


def _start_control_plane(lab: SupervisedLab, needs: Needs) -> None:
    _start(lab, "control-plane")
    if needs.control_plane:
        listening = f"on-node {CONTROL_PLANE_NODE} test -S /run/containerd/containerd.sock"
        lab.await_condition(lambda: lab.run(listening).status == 0, "containerd")
        _start(lab, "static-pods")


def _move_into_pods(lab: SupervisedLab) -> str:
    """CoreDNS and kube-proxy. Returns the path of the object that this deletes."""
    lab.api.request("PATCH", f"{dns.CONFIG_MAPS}/coredns", {"data": {"Corefile": dns.corefile(in_a_pod=True)}})
    lab.api.request("PATCH", f"{dns.SERVICES}/kube-dns", {"spec": {"selector": {"k8s-app": "kube-dns"}}})
    lab.api.delete(deleted := f"{dns.SLICES}/kube-dns")
    for path, body in static_pods.workloads(lab.settings):
        lab.api.post(path, body)
    return deleted


def _mark_control_plane_node(lab: SupervisedLab) -> str:
    """Its kubelet may not give it this label. Returns its path."""
    path = f"/api/v1/nodes/{CONTROL_PLANE_NODE}"
    lab.await_condition(lambda: lab.api.find(path), "kubelet")
    lab.api.request("PATCH", path, {"metadata": {"labels": {nodes.CONTROL_PLANE_ROLE: ""}}})
    return path


def restart_cluster(lab: SupervisedLab, needs: Needs) -> None:
    """A control-plane node is the learner's to break, and so its lab wakes even if its cluster does not."""
    _start_control_plane(lab, needs)
    try:
        _bring_back_pods(lab, needs)
    except (LabFault, Refusal):
        if not (needs.control_plane and lab.alive()):
            raise
        _start(lab, "kubelets", "cluster", "helpers", "booted")


def _bring_back_pods(lab: SupervisedLab, needs: Needs) -> None:
    """A kubelet that knew of the old containers would count a restart against each, or fail its pod."""
    _await_health(lab, "/readyz")
    pods = lab.api.items("/api/v1/pods", fieldSelector="status.phase!=Succeeded,status.phase!=Failed")
    forgotten = dict.fromkeys(("conditions", "containerStatuses", "initContainerStatuses", "podIP", "podIPs"))
    for pod in pods:
        path = "/api/v1/namespaces/{namespace}/pods/{name}/status".format_map(pod["metadata"])
        if pod["spec"].get("nodeName") not in (None, CONTROL_PLANE_NODE):  # whose kubelet is running already
            lab.api.request("PATCH", path, {"status": {**forgotten, "phase": "Pending"}})
    for node in lab.api.items("/api/v1/nodes"):
        if (name := node["metadata"]["name"]) != CONTROL_PLANE_NODE:
            lab.api.request("PATCH", f"/api/v1/nodes/{name}/status", {"status": {"conditions": None}})
    _start(lab, "kubelets", "cluster")
    _await_cluster(lab, needs)
    for _ in until(20 * lab.patience):  # a slow starter is left to come up by itself
        if sum(map(is_ready, lab.api.items("/api/v1/pods"))) >= sum(map(is_ready, pods)):
            return


def _start(lab: SupervisedLab, *stages: str) -> None:
    for stage in stages:
        try:
            lab.agent.ask("start", stage=stage)
        except LabFault as fault:
            if any(not lab.alive() for _ in until(lab.patience, 0.05)):  # then its log says why
                raise lab.failed_to_start() from fault
            raise


def _await_health(lab: SupervisedLab, path: str) -> None:
    lab.await_condition(lambda: lab.api.exchange("GET", path, None, {})[0] == 200, "kube-apiserver")


def _await_cluster(lab: SupervisedLab, needs: Needs) -> None:
    _start(lab, "helpers")
    members = network.nodes(needs)
    lab.await_condition(lambda: sum(map(_usable, lab.api.items("/api/v1/nodes"))) == len(members), "kubelet")
    lab.await_condition(
        lambda: lab.api.find("/api/v1/namespaces/default/configmaps/kube-root-ca.crt"), "kube-controller-manager"
    )
    lab.await_condition(lambda: lab.run(_services_work(members, lab.patience)).status == 0, "kube-proxy")
    _await_health(lab, "/readyz")
    if "mesh" in needs.addons:
        lab.await_condition(lambda: lab.run(mesh.WORKS).status == 0, "mesh")
    _start(lab, "booted")


def _usable(node: Json) -> bool:
    taints = [taint["key"] for taint in node["spec"].get("taints", ())]
    return is_ready(node) and "node.kubernetes.io/not-ready" not in taints


def _services_work(members: list[network.Node], patience: int) -> str:
    """Reach CoreDNS through its Service from every node."""
    probe = f"timeout {patience / 10} nc -z {network.DNS_SERVICE} 53"
    return " && ".join(f"on-node {node.name} {probe}" for node in members)
