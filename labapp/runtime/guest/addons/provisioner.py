"""Makes a volume for each claim of the lab's provisioner: a folder that every node has mounted."""

import os
import shutil

from labapp.runtime.guest import kube
from labapp.runtime.guest.kube import Json
from labapp.runtime.protocol.addons import PROVISIONER, STORAGE_PORT, VOLUMES

from .controller import Controller, Objects

PVS = "/api/v1/persistentvolumes"
WATCHED = ["/api/v1/persistentvolumeclaims", PVS, "/apis/storage.k8s.io/v1/storageclasses"]
ASKED_OF, MADE_BY = "volume.kubernetes.io/storage-provisioner", "pv.kubernetes.io/provisioned-by"
EVERY_NODE = {"nodeSelectorTerms": [{"matchExpressions": [{"key": "kubernetes.io/os", "operator": "Exists"}]}]}


def provision(objects: Objects) -> None:
    classes = {item["metadata"]["name"]: item for item in objects["storageclasses"]}
    names = {item["metadata"]["name"] for item in objects["persistentvolumes"]}
    for claim in objects["persistentvolumeclaims"]:
        name, storage_class = f"pvc-{claim['metadata']['uid']}", classes.get(claim["spec"].get("storageClassName"))
        if storage_class and name not in names and _waits(claim):
            os.makedirs(f"{VOLUMES}/{name}", exist_ok=True)
            os.chmod(f"{VOLUMES}/{name}", 0o777)
            kube.call("POST", PVS, _volume(name, claim, storage_class), tolerate=409)
    for volume in filter(_is_spent, objects["persistentvolumes"]):
        shutil.rmtree(f"{VOLUMES}/{volume['metadata']['name']}", ignore_errors=True)
        kube.call("DELETE", f"{PVS}/{volume['metadata']['name']}", tolerate=404)


def _waits(claim: Json) -> bool:
    """The controller manager asks only when no volume fits and, if the class says so, a pod has been scheduled."""
    spec, metadata = claim["spec"], claim["metadata"]
    asked = metadata.get("annotations", {}).get(ASKED_OF) == PROVISIONER and "deletionTimestamp" not in metadata
    return asked and spec["volumeMode"] == "Filesystem" and not (spec.get("volumeName") or spec.get("selector"))


def _is_spent(volume: Json) -> bool:
    metadata = volume["metadata"]
    ours = metadata.get("annotations", {}).get(MADE_BY) == PROVISIONER and "deletionTimestamp" not in metadata
    state = volume["status"].get("phase"), volume["spec"]["persistentVolumeReclaimPolicy"]
    return ours and state == ("Released", "Delete")


def _volume(name: str, claim: Json, storage_class: Json) -> Json:
    reference = {key: claim["metadata"][key] for key in ("name", "namespace", "uid")}
    return {
        "metadata": {"name": name, "annotations": {MADE_BY: PROVISIONER}},
        "spec": {
            "capacity": {"storage": claim["spec"]["resources"]["requests"]["storage"]},
            "accessModes": claim["spec"]["accessModes"],
            "claimRef": {"apiVersion": "v1", "kind": "PersistentVolumeClaim", **reference},
            "storageClassName": storage_class["metadata"]["name"],
            "persistentVolumeReclaimPolicy": storage_class["reclaimPolicy"],
            "local": {"path": f"{VOLUMES}/{name}"},  # not hostPath, to which the kubelet applies no fsGroup
            "nodeAffinity": {"required": EVERY_NODE},
        },
    }


def main() -> None:
    Controller(WATCHED, provision).run(STORAGE_PORT)
