"""One local lab. It boots before it has an owner, so that it can be kept as a spare, and then gets its workspace."""

import contextlib
import os
import ssl
import subprocess
import time
from dataclasses import asdict, replace
from pathlib import Path

from graders import inventory
from graders.api import Json
from graders.cluster import until
from graders.messages import LabFault, Message, say
from labapp.labs.backends.base import AUTHORITY, CLIENT, PrivateLab, tls_from
from labapp.labs.backends.supervised import SupervisedLab, python_env, userns_module
from labapp.labs.interface import LabSpec, Needs
from labapp.labs.provisioning import addons, mesh
from labapp.labs.provisioning.images import store
from labapp.labs.provisioning.toolchain import system, tools
from labapp.runtime.host.supervisor import cgroups
from labapp.runtime.protocol import is_ready, wire
from labapp.runtime.protocol.registry import PULL_THROUGH_PORT

from . import control_plane, delegation, network, nodes, root
from .pki import Authority

SUPERVISOR = "labapp.runtime.host.supervisor"
NOTICE_SECONDS = 30


class LocalLab(PrivateLab, SupervisedLab):
    def _tls(self) -> ssl.SSLContext:
        try:
            return tls_from(Path(self.folder.path))
        except FileNotFoundError as error:
            raise LabFault(say("The lab was stopped.")) from error

    def has_saved_cluster(self) -> bool:
        return os.path.exists(self.folder.kept)

    def boot(self, needs: Needs) -> None:
        """Until it is handed over, it ends with this process."""
        if (
            resuming := self.has_saved_cluster()
        ):  # its etcd and its kubelets' settings suit only the version that made them
            self.settings = replace(self.settings, kubernetes_version=self.folder.read("config").get("kubernetes", ""))
        tree, images = system.ensure(self.settings), store.ensure(self.settings)
        with self.stopped_on_failure():
            with self.claimed() as claim:
                if resuming:
                    self._tidy("clean")
                    self.folder.forget_last_run()
                self._launch(needs, tree, images, claim, resuming)
            if resuming:
                self._restart_cluster(needs)
            else:
                self._start_cluster(needs)

    def hand_over(self, spec: LabSpec) -> "LocalLab":
        """This lab, under the spec's id. Its supervisor takes the request only once."""
        lab = LocalLab(Path(self.folder.path).with_name(spec.id), self.settings)
        with self.stopped_on_failure():
            self.hang_up()
            os.rename(self.folder.path, lab.folder.path)
        lab.tie, self.tie = self.tie, None
        with lab.stopped_on_failure():
            owner = {"workspace": str(lab.make_workspace(spec)), "tied": spec.tied}
            lab.folder.write("config", lab.folder.read("config") | owner)
            lab.renew()
            lab.files.attach(lab.folder.path)
            if not spec.tied:
                lab.untie()
            lab.agent.ask("hand-over", namespace=spec.needs.namespace, pictures=spec.needs.pictures)
            lab.own_namespace(spec.needs.namespace)
            if lab.has_saved_cluster():  # the wake worked on a copy, and takes effect only here
                os.rename(lab.folder.kept, lab.folder.outdated)
                subprocess.run(
                    userns_module(SUPERVISOR, "prune", lab.folder.path), env=python_env(), capture_output=True
                )
        return lab

    def _launch(self, needs: Needs, tree: Path, images: Path, claim: int, resuming: bool) -> None:
        path, authority = Path(self.folder.path), Authority("kubernetes")
        if not resuming:  # if it is, its old keys take the place of the new
            (path / AUTHORITY).write_text(authority.identity.certificate)
            (path / CLIENT).write_text(authority.issue("labapp", control_plane.MASTERS).bundle)
        delegated = delegation.detect(self.settings)
        root.lay_out(path / "root", tree, authority, needs, delegated is not None, self.settings)
        config = {
            "system": str(tree),
            "kubernetes": tools.kubernetes_version(self.settings),
            "images": str(images),
            "caps": asdict(self.settings.caps),
            "cgroup": delegated and delegated.make_cgroup(path.name),
            "pull_through": self.settings.pull_through,
            "pull_through_port": PULL_THROUGH_PORT,
        }
        self.folder.write("config", config)
        prefix = delegated.command_prefix() if delegated else []
        self.launch([*prefix, *userns_module(SUPERVISOR, "start", str(path))], claim, tied=True)

    def _await_api(self) -> None:
        self.await_condition(lambda: self.api.find("/api/v1/namespaces/default/services/kubernetes"), "kube-apiserver")
        self.await_condition(lambda: self.api.exchange("GET", "/readyz", None, {})[0] == 200, "kube-apiserver")

    def _start_cluster(self, needs: Needs) -> None:
        """Kubelets need no roles, so they start while the API server is still making those."""
        self.await_condition(lambda: self.api.find("/api/v1/namespaces/kube-node-lease"), "kube-apiserver")
        registrations = list(map(nodes.registration, network.nodes(needs.nodes)))
        for path, body in registrations:
            self.api.post(path, body)
        self.agent.ask("start", stage="kubelets")
        self._await_api()
        self.agent.ask("start", stage="cluster")
        certificate = Path(self.folder.path, AUTHORITY).read_text()
        objects = (
            *control_plane.objects(certificate),
            *addons.objects(),
            *nodes.objects(delegation.detect(self.settings) is not None, self.settings),
            *(mesh.objects(certificate) if "mesh" in needs.addons else ()),
        )
        for path, body in objects:
            self.api.post(path, body)
        self._await_cluster(needs)
        inventory.expect(self.api, (f"{path}/{body['metadata']['name']}" for path, body in (*registrations, *objects)))

    def _await_cluster(self, needs: Needs) -> None:
        self.agent.ask("start", stage="helpers")
        self.await_condition(lambda: sum(map(_usable, self.api.items("/api/v1/nodes"))) == needs.nodes, "kubelet")
        self.await_condition(
            lambda: self.api.find("/api/v1/namespaces/default/serviceaccounts/default"), "kube-controller-manager"
        )
        self.await_condition(lambda: self.run(_services_work(needs.nodes, self.patience)).status == 0, "kube-proxy")
        if "mesh" in needs.addons:
            self.await_condition(lambda: self.run(mesh.WORKS).status == 0, "mesh")

    def _restart_cluster(self, needs: Needs) -> None:
        """A kubelet that knew of the old containers would count a restart against each, or fail its pod."""
        self._await_api()
        pods = self.api.items("/api/v1/pods", fieldSelector="status.phase!=Succeeded,status.phase!=Failed")
        forgotten = dict.fromkeys(("conditions", "containerStatuses", "initContainerStatuses", "podIP", "podIPs"))
        for pod in pods:
            path = "/api/v1/namespaces/{namespace}/pods/{name}/status".format_map(pod["metadata"])
            if pod["spec"].get("nodeName"):
                self.api.request("PATCH", path, {"status": {**forgotten, "phase": "Pending"}})
        for node in self.api.items("/api/v1/nodes"):
            self.api.request(
                "PATCH", f"/api/v1/nodes/{node['metadata']['name']}/status", {"status": {"conditions": None}}
            )
        for stage in ("kubelets", "cluster"):
            self.agent.ask("start", stage=stage)
        self._await_cluster(needs)
        for _ in until(20 * self.patience):  # a slow starter is left to come up by itself
            if sum(map(is_ready, self.api.items("/api/v1/pods"))) >= sum(map(is_ready, pods)):
                return

    def _notice(self, report: wire.Request) -> Message | None:
        if report.get("full"):  # first, as it makes services stop
            text = say("The lab is at its limit of {count} processes and threads.", count=self.settings.caps.processes)
            return text.then(say("Run fewer pods, end what you started in a terminal, or press Reset."))
        if shaky := [str(service["name"])[:60] for service in report["services"][:20] if not service["steady"]]:
            return say("Part of the lab stopped and is being restarted: {names}.", names=", ".join(shaky))
        killed = self.folder.read("killed")
        if killed and killed["at"] > time.time() - NOTICE_SECONDS:
            return say("The lab ran out of memory, so its largest process ({name}) was killed.", name=killed["name"])
        return None

    def _release(self) -> None:
        self._tidy("discard")

    def _tidy(self, how: str) -> None:
        cgroup = self.folder.read("config")["cgroup"]
        divided_by_us = cgroup not in (None, "own")  # systemd removes the scopes that it made
        left = any(
            map(os.path.exists, [self.folder.root, self.folder.outdated, *[self.folder.kept] * (how == "discard")])
        )
        if divided_by_us or left:
            subprocess.run(userns_module(SUPERVISOR, how, self.folder.path), env=python_env(), capture_output=True)
        if divided_by_us:
            with contextlib.suppress(OSError):
                cgroups.remove(cgroup)


def _usable(node: Json) -> bool:
    taints = [taint["key"] for taint in node["spec"].get("taints", ())]
    return is_ready(node) and "node.kubernetes.io/not-ready" not in taints


def _services_work(count: int, patience: int) -> str:
    """Reach CoreDNS through its Service from every node."""
    probe = f"timeout {patience / 10} nc -z {network.DNS_SERVICE} 53"
    return " && ".join(f"on-node {node.name} {probe}" for node in network.nodes(count))
