"""All that a person has made in a lab, at one moment: objects as manifests, and the workspace's text files."""

import contextlib
import json
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple, Self

from .api import Api, Json, Refusal, Resource
from .cluster import Cluster, FileError
from .collecting.manifests import with_defaults
from .collecting.session import GradingSession, is_graders
from .differences import ABSENT, as_manifest, differences, value_at, with_value
from .documents import Location
from .text import BadFile, decode

_MADE_BY_THE_CLUSTER = (
    *("Event", "Endpoints", "Lease", "ControllerRevision", "CSINode", "IPAddress", "ServiceCIDR"),
    *("APIService", "FlowSchema", "PriorityLevelConfiguration", "CertificateSigningRequest"),
)
_LABS_OWN_NAMESPACES = ("kube-system", "kube-public", "kube-node-lease", "ingress-nginx")


class Key(NamedTuple):
    kind: str
    namespace: str
    name: str

    @classmethod
    def of(cls, manifest: Mapping[str, Any], namespace: str = "") -> Self:
        return cls(manifest["kind"], manifest["metadata"].get("namespace") or namespace, manifest["metadata"]["name"])

    @property
    def reference(self) -> str:
        return f"{self.kind.lower()}/{self.name}"


@dataclass(frozen=True)
class Snapshot:
    objects: Mapping[Key, Json]
    files: Mapping[str, str]

    def to_json(self) -> Json:
        return {"objects": list(self.objects.values()), "files": dict(self.files)}

    @classmethod
    def from_json(cls, data: Json) -> Self:
        return cls({Key.of(each): each for each in data["objects"]}, data["files"])

    def changed_since(self, earlier: "Snapshot") -> list[Key]:
        """Made, changed or deleted."""
        keys = {**self.objects, **earlier.objects}
        return [key for key in keys if differences(earlier.objects.get(key, ABSENT), self.objects.get(key, ABSENT))]

    def files_changed_since(self, earlier: "Snapshot") -> list[str]:
        return [name for name, text in self.files.items() if text != earlier.files.get(name)]


def take_snapshot(cluster: Cluster) -> Snapshot:
    files = {}
    for name in cluster.files.names():
        with contextlib.suppress(FileError, BadFile):
            files[name] = decode(cluster.files.read(name), name)
    return Snapshot({Key.of(item): _as_written(item) for item in _made_by_people(cluster.api)}, files)


def _as_written(item: Json) -> Json:
    manifest = as_manifest(item)
    written = json.dumps(item["metadata"].get("managedFields"))
    if item["kind"] == "Service" and "f:nodePort" not in written:
        for port in manifest["spec"].get("ports", []):
            port.pop("nodePort", None)
    if item["kind"] == "Node":  # the rest is the kubelet's
        manifest["metadata"].pop("annotations", None)
    return manifest


def _made_by_people(api: Api) -> Iterator[Json]:
    resources: dict[tuple[str, str], Resource] = {}
    for resource in api.resources(refresh=True):  # the preferred version comes first
        if {"list", "create"} <= resource.verbs and resource.kind not in _MADE_BY_THE_CLUSTER:
            resources.setdefault((resource.api_version.rpartition("/")[0], resource.kind), resource)
    for resource in resources.values():
        with contextlib.suppress(Refusal):  # its definition has just been deleted
            yield from filter(_is_a_persons, api.items(resource.path(""), labelSelector="!kubernetes.io/bootstrapping"))


def _is_a_persons(item: Json) -> bool:
    metadata = item["metadata"]
    namespace = metadata["name"] if item["kind"] == "Namespace" else metadata.get("namespace", "")
    if namespace in _LABS_OWN_NAMESPACES or namespace.endswith("-grader") or is_graders(item):
        return False
    by_hand = "cronjob.kubernetes.io/instantiate" in metadata.get("annotations", {})
    generated = (
        (metadata.get("ownerReferences") and not by_hand)
        or metadata.get("generateName")
        or metadata["name"] == "kube-root-ca.crt"
        or (item["kind"], metadata["name"]) == ("EndpointSlice", "kubernetes")
        or "pv.kubernetes.io/provisioned-by" in metadata.get("annotations", {})
    )
    return not (generated or metadata.get("deletionTimestamp"))


def is_helms(manifest: Json) -> bool:
    labels = manifest["metadata"].get("labels", {})
    return labels.get("owner") == "helm" or "meta.helm.sh/release-name" in manifest["metadata"].get("annotations", {})


def without_defaults(session: GradingSession, manifest: Json) -> Json:
    """The shortest manifest of which the cluster makes the same object, found by dry runs."""
    shortest = manifest

    def same_without(location: Location) -> bool:
        with contextlib.suppress(Refusal):
            return with_defaults(session, with_value(shortest, location, ABSENT)) == whole
        return False

    def shorten(location: Location) -> None:
        nonlocal shortest
        value = value_at(shortest, location)
        if location and isinstance(location[-1], str) and same_without(location):
            shortest = with_value(shortest, location, ABSENT)
        elif isinstance(value, dict) and location[-1:] not in [("metadata",), ("data",), ("schema",)]:
            for key in [key for key in value if key not in ("apiVersion", "kind", "name", "image")]:
                shorten((*location, key))
        elif isinstance(value, list):
            for index in (index for index, item in enumerate(value) if isinstance(item, dict)):
                shorten((*location, index))

    with contextlib.suppress(Refusal):
        whole = with_defaults(session, manifest)
        shorten(())
    return shortest
