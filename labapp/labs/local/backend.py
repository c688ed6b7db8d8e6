"""Starting, finding and stopping local labs."""

import contextlib
import http.client
import os
import ssl
import subprocess
import time
from dataclasses import asdict
from functools import cached_property
from pathlib import Path

from graders.api import Api, Json, Refusal
from graders.messages import LabFault, Message, say
from labapp.labs import host
from labapp.labs.addons import install as addons
from labapp.labs.agent import Agent
from labapp.labs.guest import mirror, wire
from labapp.labs.images import store
from labapp.labs.mesh import install as mesh
from labapp.labs.seam import MAX_NODES, LabSpec, Needs, Refused
from labapp.labs.supervised import SupervisedLab, ended_labs, python_env, python_module
from labapp.labs.supervisor import cgroups
from labapp.labs.toolchain import system
from labapp.settings import Settings

from . import control_plane, delegation, network, nodes, root
from .pki import Authority

SUPERVISOR = "labapp.labs.supervisor"
NOTICE_SECONDS = 30


class _Connection(http.client.HTTPConnection):
    """TLS to the API server, end to end, through the lab's agent."""

    def __init__(self, agent: Agent, context: ssl.SSLContext) -> None:
        super().__init__(network.HUB, network.API_PORT)
        self._agent, self._context = agent, context

    def connect(self) -> None:
        with self._agent.dial(self.host, self.port) as sock:
            self.sock = self._context.wrap_socket(sock, server_hostname=self.host)


class LocalLab(SupervisedLab):
    grader_env = {"KUBECONFIG": f"{control_plane.CONFIG}/grader.conf", "KUBERC": "off"}  # noqa: RUF012

    @cached_property
    def api(self) -> Api:
        try:
            context = ssl.create_default_context(cafile=f"{self.folder.path}/ca.crt")
            context.load_cert_chain(f"{self.folder.path}/client.pem")
        except FileNotFoundError as error:
            raise LabFault(say("The lab was stopped.")) from error
        return Api(lambda: _Connection(self.agent, context), timeout=15 * self.patience)

    def boot(self, spec: LabSpec, tools: Path, images: Path, claim: int) -> None:
        path, authority = Path(self.folder.path), Authority("kubernetes")
        (path / "ca.crt").write_text(authority.identity.certificate)
        (path / "client.pem").write_text(authority.issue("labapp", control_plane.MASTERS).bundle)
        delegated = delegation.detect(self.settings)
        root.lay_out(path / "root", tools, authority, spec.needs, delegated is not None, self.settings)
        config = {
            "system": str(tools),
            "images": str(images),
            "workspace": str(self.make_workspace(spec)),
            "caps": asdict(self.settings.caps),
            "cgroup": delegated and delegated.make_cgroup(spec.id),
            "pull_through": self.settings.pull_through,
            "pull_through_port": mirror.PULL_THROUGH_PORT,
            "tied": spec.tied,
        }
        self.folder.write("config", config)
        prefix = delegated.command_prefix() if delegated else []
        self.launch([*prefix, *python_module(SUPERVISOR, "start", str(path))], spec, claim)

    def await_cluster(self, needs: Needs) -> None:
        self.await_condition(lambda: self.api.exchange("GET", "/readyz", None, {})[0] == 200, "kube-apiserver")
        members = network.nodes(needs.nodes)
        certificate, meshed = Path(self.folder.path, "ca.crt").read_text(), "mesh" in needs.addons
        extra = mesh.objects(certificate) if meshed else []
        for path, body in (
            *control_plane.objects(certificate),
            *addons.objects(),
            *extra,
            *map(nodes.registration, members),
        ):
            self.api.post(path, body)
        self.agent.ask("start-cluster")
        self.await_condition(lambda: sum(map(_usable, self.api.items("/api/v1/nodes"))) == needs.nodes, "kubelet")
        self.await_condition(lambda: self.api.find("/api/v1/namespaces/default/serviceaccounts/default"), "controllers")
        self.await_condition(lambda: self.run(_services_work(members, self.patience)).status == 0, "kube-proxy")
        if meshed:
            self.await_condition(lambda: self.run(mesh.WORKS).status == 0, "the mesh")

    def own_namespace(self, name: str) -> None:
        def claim() -> bool:
            if (found := self.api.find(f"/api/v1/namespaces/{name}")) is None:
                with contextlib.suppress(Refusal):  # another check made it first
                    found = self.api.post("/api/v1/namespaces", {"metadata": {"name": name}})
            return found is not None and not found["metadata"].get("deletionTimestamp")

        self.await_namespace(name, claim, interval=0.02)

    def settle(self) -> None:
        self.agent.ask("settle")

    def _notice(self, report: wire.Request) -> Message | None:
        if shaky := [str(service["name"])[:60] for service in report["services"][:20] if not service["steady"]]:
            return say("Part of the lab stopped and is being restarted: {names}.", names=", ".join(shaky))
        killed = self.folder.read("killed")
        if killed and killed["at"] > time.time() - NOTICE_SECONDS:
            return say("The lab ran out of memory, so its largest process ({name}) was killed.", name=killed["name"])
        return None

    def _release(self) -> None:
        if "api" in vars(self):
            self.api.close()
        cgroup = self.folder.read("config")["cgroup"]
        divided_by_us = cgroup not in (None, "own")  # systemd removes the scopes that it made
        if divided_by_us or os.path.exists(self.folder.root):  # the latter if the supervisor was killed
            subprocess.run(python_module(SUPERVISOR, "clean", self.folder.path), env=python_env(), capture_output=True)
        if divided_by_us:
            with contextlib.suppress(OSError):
                cgroups.remove(cgroup)


def _usable(node: Json) -> bool:
    ready = any(c["type"] == "Ready" and c["status"] == "True" for c in node["status"].get("conditions", []))
    return ready and not node["spec"].get("taints")


def _services_work(members: list[network.Node], patience: int) -> str:
    """Reach CoreDNS through its Service from every node."""
    probe = f"timeout {patience / 10} nc -z {network.DNS_SERVICE} 53"
    return " && ".join(f"on-node {node.name} {probe}" for node in members)


class LocalBackend:
    name, playground = "local", "default"
    keeps_history = isolated = True

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._labs = settings.data_path("labs")
        self._host_works = False

    @property
    def cgroups(self) -> bool:
        return delegation.detect(self._settings) is not None

    def prepare(self) -> None:
        store.ensure(self._settings.cache_dir)

    def refusal(self, needs: Needs) -> Message | None:
        if not self._host_works:
            if obstacle := host.obstacle(self._settings):
                return obstacle
            self._host_works = True
        if needs.nodes > MAX_NODES:
            return say("A lab has at most {count} nodes.", count=MAX_NODES)
        if needs.cgroups and not self.cgroups:
            return say("This exercise needs a delegated cgroup v2, which this host does not give. See labapp doctor.")
        return None

    def start(self, spec: LabSpec) -> LocalLab:
        if refusal := self.refusal(spec.needs):
            raise Refused(refusal)
        tools, images = system.ensure(self._settings.cache_dir), store.ensure(self._settings.cache_dir)
        lab = self.attach(spec.id)
        with lab.stopped_on_failure():
            with lab.claimed() as claim:
                lab.boot(spec, tools, images, claim)
            lab.await_cluster(spec.needs)
            lab.own_namespace(spec.needs.namespace)
        return lab

    def attach(self, lab_id: str) -> LocalLab:
        return LocalLab(self._labs / lab_id, self._settings)

    def sweep(self, keep: set[str]) -> None:
        for lab_id in ended_labs(self._labs, keep):
            self.attach(lab_id).stop()
