"""Starting, finding and stopping labs on the user's cluster."""

import contextlib
import os
import shutil
import sys
from functools import cached_property
from pathlib import Path

from graders.api import Refusal
from graders.messages import LabFault, Message, say
from labapp.labs.backends.cluster_api import ClusterApi
from labapp.labs.backends.supervised import SHELL_FILES, SupervisedLab, ended_labs, python_module
from labapp.labs.interface import LabSpec, Needs, Refused
from labapp.labs.provisioning.toolchain import tools
from labapp.settings import Settings

from .connection import Context, NamespacedApi

OWNER = "labapp/lab"
NAMESPACES = "/api/v1/namespaces"


class KubeconfigLab(SupervisedLab):
    def __init__(self, path: Path, settings: Settings) -> None:
        super().__init__(path, settings)
        self._id, self._kubeconfig = path.name, path / "grader.conf"
        self.grader_env = {"KUBECONFIG": str(self._kubeconfig), "KUBERC": "off"}

    def _whole_cluster(self) -> contextlib.closing[ClusterApi]:
        return contextlib.closing(ClusterApi(self._kubeconfig, 15 * self.patience))

    @cached_property
    def api(self) -> NamespacedApi:
        api = NamespacedApi(self._kubeconfig, 15 * self.patience)
        api.owns = lambda name: name in self._namespaces()
        return api

    def _namespaces(self) -> list[str]:
        return list(self.folder.read("namespaces") or [])

    def boot(self, spec: LabSpec, context: Context, path: str, claim: int) -> None:
        folder = Path(self.folder.path)
        for name in ("grader.conf", "learner.conf"):
            (folder / name).touch(0o600)
            (folder / name).write_text(context.kubeconfig(spec.needs.namespace))
        (folder / "bin").mkdir()
        (folder / "bin/k").symlink_to(str(shutil.which("kubectl", path=path)))
        config = {
            "env": {"KUBECONFIG": str(folder / "learner.conf"), "PATH": f"{path}:{folder}/bin", "PYTHONPATH": ""},
            "workspace": str(self.make_workspace(spec)),
            "rcfile": str(SHELL_FILES / "bashrc"),
            "tied": spec.tied,
        }
        self.folder.write("config", config)
        self.launch(python_module("labapp.runtime.shell_daemon", self.folder.path), claim, spec.tied)

    def own_namespace(self, name: str) -> None:
        def claim() -> bool:
            if (found := cluster.find(f"{NAMESPACES}/{name}")) is None:
                found = cluster.post(NAMESPACES, {"metadata": {"name": name, "labels": {OWNER: self._id}}})
            if found["metadata"].get("deletionTimestamp"):  # the last lab's, on its way out
                return False
            if found["metadata"].get("labels", {}).get(OWNER) != self._id:
                text = say("Namespace {name} already exists on your cluster, and this lab did not make it.", name=name)
                raise Refused(text.then(say("The exercise needs that name. Nothing in it was touched.")))
            self.folder.write("namespaces", sorted({*self._namespaces(), name}))
            return True

        with self._whole_cluster() as cluster:
            self.await_namespace(name, claim, interval=0.25)

    def settle(self) -> None:
        """Another cluster's add-ons do not say when they have caught up."""

    def _release(self) -> None:
        with contextlib.suppress(LabFault, Refusal), self._whole_cluster() as cluster:
            for namespace in cluster.items(NAMESPACES, labelSelector=f"{OWNER}={self._id}"):
                cluster.delete(f"{NAMESPACES}/{namespace['metadata']['name']}")


class KubeconfigBackend:
    name, playground, folder = "kubeconfig", "ckad-playground", "kubeconfig-labs"
    keeps_history = isolated = False
    cgroups = False

    def __init__(self, settings: Settings, context: Context) -> None:
        self._settings, self._context = settings, context
        self._labs = settings.data_path(self.folder)

    def _path(self) -> str:
        """The user's own kubectl suits their cluster best. Ours are fetched only for someone who has none."""
        path = os.environ.get("PATH", os.defpath)
        return path if shutil.which("kubectl") else f"{path}:{tools.ensure(self._settings) / 'bin'}"

    def prepare(self) -> None:
        self._path()

    def refusal(self, needs: Needs) -> Message | None:
        reasons = (
            (
                needs.nodes > 1 or needs.control_plane or needs.kubelet or needs.cgroups or needs.node_disk_mib,
                say("This exercise needs nodes of its own."),
            ),
            (needs.cluster_changes, say("This exercise changes things outside its namespace.")),
            (set(needs.addons) - {"network-policy"}, say("This exercise needs the lab's own add-ons.")),
            (needs.scripts, say("This exercise runs scripts, which could reach outside its namespace.")),
        )
        if sys.platform != "linux":
            return say("Labs need Linux on x86-64 or arm64. Use docker compose up.")
        reason = next((text for applies, text in reasons if applies), None)
        return reason and reason.then(say("It is not run on your own cluster. Start without --kubeconfig to do it."))

    def start(self, spec: LabSpec) -> KubeconfigLab:
        if refusal := self.refusal(spec.needs):
            raise Refused(refusal)
        path, lab = self._path(), self.attach(spec.id)
        with lab.stopped_on_failure():
            with lab.claimed() as claim:
                lab.boot(spec, self._context, path, claim)
            lab.await_condition(lambda: lab.agent.ask("status"), "bash")
            lab.own_namespace(spec.needs.namespace)
        return lab

    def attach(self, lab_id: str) -> KubeconfigLab:
        return KubeconfigLab(self._labs / lab_id, self._settings)

    def sweep(self, keep: set[str] | None = None) -> None:
        for lab_id in ended_labs(self._labs, keep or set()):
            self.attach(lab_id).destroy()
