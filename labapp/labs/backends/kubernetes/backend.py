"""Starting, finding and stopping labs in pods, after the PodTemplate that the Helm chart installs."""

import contextlib
import hmac
import json
import logging
import shutil
import socket
import time
from dataclasses import asdict
from pathlib import Path

from graders.api import Api, Json, Refusal
from graders.collecting.objects import moment
from graders.messages import LabFault, Message, say
from labapp.labs.backends.cluster_api import ClusterApi
from labapp.labs.interface import LabSpec, Needs, Refused
from labapp.runtime.protocol.pod import ORDER, SAVED, WORKSPACE
from labapp.settings import SAVED_CLUSTERS, WORKSPACES, Settings

from .lab import START_SECONDS, Dial, PodLab, has_ended

log = logging.getLogger(__name__)

LAB, TEMPLATE = "labapp/lab", "labapp/template"


def _dial(address: tuple[str, int], timeout: float) -> socket.socket:
    sock = socket.create_connection(address, timeout)
    sock.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return sock


class KubernetesBackend:
    name, playground = "kubernetes", "default"
    keeps_history = isolated = True
    cgroups = False

    def __init__(self, settings: Settings, secret: str, cluster: Api | None = None, dial: Dial = _dial) -> None:
        """Each lab's key is made from `secret`, so any server that has it can reach any lab."""
        self._settings, self._dial, self._secret = settings, dial, secret.encode()
        self._cluster = cluster or ClusterApi(None)
        namespace, self._template = settings.pod_template.split("/")
        self._namespace = f"/api/v1/namespaces/{namespace}"

    def prepare(self) -> None:
        """The image has the tools."""
        self._read_template()

    def refusal(self, needs: Needs) -> Message | None:
        if needs.cgroups:
            return say("This exercise needs a delegated cgroup v2, which a lab in a pod does not have.")
        return needs.excess()

    def start(self, spec: LabSpec) -> PodLab:
        if refusal := self.refusal(spec.needs):
            raise Refused(refusal)
        if spec.files:
            raise Refused(say("Files cannot be copied into a lab in a pod."))
        lab, uid = self.attach(spec.id), None
        try:
            uid = self._cluster.post(f"{self._namespace}/pods", self._pod(spec, lab.key_digest))["metadata"]["uid"]
            lab.await_start(uid, spec.tied)
        except BaseException as error:
            if uid:
                with contextlib.suppress(LabFault):  # a pod that is missed ends with its lease
                    lab.delete_pod(uid)
            if isinstance(error, OSError | Refusal):
                raise LabFault(say("The lab could not start: {cause}", cause=error)) from error
            raise
        return lab

    def attach(self, lab_id: str) -> PodLab:
        key = hmac.new(self._secret, f"pod {lab_id}".encode(), "sha256").hexdigest()
        saved = self._settings.data_dir / SAVED_CLUSTERS / lab_id
        return PodLab(self._cluster, f"{self._namespace}/pods/lab-{lab_id}", key, saved, self._dial, self._settings)

    def sweep(self, keep: set[str] | None = None) -> None:
        """An orphan that is running ends when its lease lapses, and goes in a later sweep."""
        for saved in () if keep is None else (self._settings.data_dir / SAVED_CLUSTERS).glob("*"):
            with contextlib.suppress(OSError):  # a new one may be of a lab that was made after the list
                if saved.name not in (keep or ()) and saved.stat().st_mtime < time.time() - 3600:
                    shutil.rmtree(saved)
        try:
            for pod in self._cluster.items(f"{self._namespace}/pods", labelSelector=f"{TEMPLATE}={self._template}"):
                metadata = pod["metadata"]
                age = self._cluster.now() - moment(metadata["creationTimestamp"])
                stuck = pod["status"]["phase"] == "Pending" and age > START_SECONDS * self._settings.patience
                if metadata["labels"].get(LAB) not in (keep or ()) and (has_ended(pod) or stuck):
                    self._cluster.delete(f"{self._namespace}/pods/{metadata['name']}")
        except (LabFault, Refusal) as error:
            log.warning("Old labs' pods could not be cleared away", extra={"cause": error})

    def _read_template(self) -> Json:
        try:
            return self._cluster.get(f"{self._namespace}/podtemplates/{self._template}")
        except Refusal as error:
            raise LabFault(say("The lab could not start: {cause}", cause=error)) from error

    def _pod(self, spec: LabSpec, key_digest: str) -> Json:
        """The template owns it, so that it goes when the chart is uninstalled."""
        template = self._read_template()
        pod: Json = template["template"]
        owner = {"apiVersion": "v1", "kind": "PodTemplate", "name": self._template, "uid": template["metadata"]["uid"]}
        labels = {**pod["metadata"].get("labels", {}), LAB: spec.id, TEMPLATE: self._template}
        pod["metadata"] |= {"name": f"lab-{spec.id}", "labels": labels, "ownerReferences": [owner]}
        container, order = pod["spec"]["containers"][0], {"needs": asdict(spec.needs), "key_digest": key_digest}
        container.setdefault("env", []).append({"name": ORDER, "value": json.dumps(order)})
        if spec.workspace:
            part = str(spec.workspace.relative_to(self._settings.data_path(WORKSPACES)))
            container["volumeMounts"].append({"name": WORKSPACES, "mountPath": WORKSPACE, "subPath": part})
            saved = str(Path(SAVED_CLUSTERS, spec.id).relative_to(WORKSPACES))
            container["volumeMounts"].append({"name": WORKSPACES, "mountPath": SAVED, "subPath": saved})
        return pod
