"""What differs between two objects or YAML documents, in meaning and not in spelling."""

import copy
import json
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from .documents import Location
from .meaning import drop_token_volume, image_parts, pod_specs, quantity, same_image
from .text import clip

ABSENT: Any = type("Absent", (), {"__repr__": lambda self: "ABSENT"})()
IDENTIFYING = ("mountPath", "name", "containerPort", "port", "host", "key")
"""The first of these that an item of a list has tells it from the others."""
WHOLE_LISTS = ("command", "args")
ORDERED_LISTS = ("initContainers", "envFrom", "http")
QUANTITY_MAPS = ("requests", "limits", "hard", "capacity", "min", "max", "default", "defaultRequest")

_SAME_AS_UNSET = (
    *("metadata", "labels", "annotations", "data", "resources", "requests", "limits"),
    *("securityContext", "capabilities", "lifecycle", "affinity", "nodeSelector", "matchLabels"),
)
_TOOLS_NOTES = (
    *("kubectl.kubernetes.io/last-applied-configuration", "kubectl.kubernetes.io/restartedAt"),
    *("deployment.kubernetes.io/", "deprecated.daemonset.template.generation", "kubernetes.io/change-cause"),
    *("pv.kubernetes.io/", "volume.kubernetes.io/", "volume.beta.kubernetes.io/storage-provisioner"),
    *("autoscaling.alpha.kubernetes.io/c", "cronjob.kubernetes.io/instantiate", "kubernetes.io/service-account.uid"),
    *("controller-uid", "job-name", "batch.kubernetes.io/", "kubernetes.io/metadata.name"),
)


@dataclass(frozen=True)
class Difference:
    location: Location
    """In the later document or, for what was removed, in the earlier."""
    path: str
    """In words: an item of a list goes by its name."""
    before: Any
    after: Any


def as_manifest(item: Mapping[str, Any]) -> dict[str, Any]:
    """An object from the API, without its status and whatever else the cluster and kubectl add by themselves."""
    manifest = copy.deepcopy({key: value for key, value in item.items() if key != "status"})
    kept = ("name", "namespace", "labels", "annotations")
    manifest["metadata"] = {key: value for key, value in manifest["metadata"].items() if key in kept}
    spec, kind = manifest.get("spec"), manifest.get("kind")
    for holder in _with_metadata(manifest):
        for key in ("creationTimestamp", "name") if holder is not manifest else ():  # a template's name is never used
            holder["metadata"].pop(key, None)
        for notes in (holder["metadata"].get(part) or {} for part in ("labels", "annotations")):
            for key in [key for key in notes if key.startswith(_TOOLS_NOTES)]:
                del notes[key]
    for pod in pod_specs(manifest):
        pod.pop("serviceAccount", None)
    if isinstance(spec, dict):
        for key in _assigned_fields(str(kind), spec):
            spec.pop(key, None)
        if kind == "Pod":
            drop_token_volume(spec)
            spec["tolerations"] = [each for each in spec.get("tolerations", []) if each.get("tolerationSeconds") != 300]
    without_empties: dict[str, Any] = pruned(manifest)
    return without_empties


def _with_metadata(data: Any) -> Iterator[dict[str, Any]]:
    if isinstance(data, dict):
        if isinstance(data.get("metadata"), dict):
            yield data
        for key in ("spec", "template", "jobTemplate"):
            yield from _with_metadata(data.get(key))


def _assigned_fields(kind: str, spec: Mapping[str, Any]) -> Sequence[str]:
    addresses = () if spec.get("clusterIP") == "None" else ("clusterIP",)
    return {
        "Pod": ("nodeName", "priority", "preemptionPolicy", "ephemeralContainers"),
        "Service": (*addresses, "clusterIPs", "ipFamilies", "ipFamilyPolicy"),
        "Job": () if spec.get("manualSelector") else ("selector",),
        "PersistentVolumeClaim": ("volumeName",) if str(spec.get("volumeName")).startswith("pvc-") else (),
        "PersistentVolume": ("claimRef",),
        "Namespace": ("finalizers",),
    }.get(kind, ())


def pruned(data: Any) -> Any:
    """Without the empty values that mean the same as none. An empty selector or `emptyDir` does not."""
    if isinstance(data, list):
        return [pruned(item) for item in data]
    if not isinstance(data, dict):
        return data
    inner = {key: pruned(value) for key, value in data.items()}
    return {k: v for k, v in inner.items() if not (v is None or v == [] or (v == {} and k in _SAME_AS_UNSET))}


def differences(before: Any, after: Any) -> list[Difference]:
    return list(_compare(before, after, (), (), ""))


def _compare(before: Any, after: Any, old: Location, new: Location, path: str) -> Iterator[Difference]:
    if isinstance(before, dict) and isinstance(after, dict):
        for key in {**before, **after}:
            if key == "imagePullPolicy" and _pull_policy_may_be_default(before, after):
                continue
            pair = before.get(key, ABSENT), after.get(key, ABSENT)
            yield from _compare(*pair, (*old, key), (*new, key), f"{path}.{clip(str(key), 63)}".lstrip("."))
    elif isinstance(before, list) and isinstance(after, list) and not (new and new[-1] in WHOLE_LISTS):
        pairs = _paired(before, after, new)
        order = [j for i, j in sorted(pairs) if i >= 0 and j >= 0]
        if new and new[-1] in ORDERED_LISTS and order != sorted(order):
            yield Difference(new, path, before, after)
            return
        for i, j in pairs:
            name = item_name(after, j) if j >= 0 else item_name(before, i)
            pair = before[i] if i >= 0 else ABSENT, after[j] if j >= 0 else ABSENT
            yield from _compare(*pair, (*old, i), (*new, j), f"{path}[{name}]")
    elif not _same(before, after, new):
        yield Difference(old if after is ABSENT else new, path, before, after)


def _paired(before: list[Any], after: list[Any], at: Location) -> list[tuple[int, int]]:
    """The positions of the items that belong together. -1 stands for an item that one side lacks."""

    def equal(one: Any, other: Any) -> bool:
        return one == other or (identity(one) == identity(other) and not any(_compare(one, other, (), (*at, 0), "")))

    def named_alike(one: Any, other: Any) -> bool:
        return isinstance(one, dict) and isinstance(other, dict) and identity(one) == identity(other)

    old, new, pairs = list(range(len(before))), list(range(len(after))), []
    for belong in (equal, named_alike):
        for i in list(old):
            if (j := next((j for j in new if belong(before[i], after[j])), None)) is not None:
                pairs.append((i, j))
                old.remove(i)
                new.remove(j)
    return [*pairs, *((i, -1) for i in old), *((-1, j) for j in new)]


def identity(item: Any) -> tuple[str, Any] | None:
    return next(((key, item[key]) for key in IDENTIFYING if key in item), None) if isinstance(item, dict) else None


def item_name(items: Sequence[Any], index: int) -> str:
    item = items[index]
    name = (identity(item) or ("", index))[1] if isinstance(item, dict | list) else item
    return clip(str(name), 63)


def _same(before: Any, after: Any, at: Location) -> bool:
    if before == after and isinstance(before, bool) == isinstance(after, bool):
        return True
    key, holder = (*("", ""), *at)[-1], (*("", ""), *at)[-2]
    if key == "image" and isinstance(before, str) and isinstance(after, str):
        return same_image(before, after, any_tag=False)
    amounts = holder in QUANTITY_MAPS or key == "sizeLimit"
    return amounts and quantity(before) is not None and quantity(before) == quantity(after)


def _pull_policy_may_be_default(before: Mapping[str, Any], after: Mapping[str, Any]) -> bool:
    """A container's default follows the tag that its image had when the object was made, so it can differ unasked."""
    if not all(each.get("imagePullPolicy") in ("Always", "IfNotPresent") for each in (before, after)):
        return False
    old, new = before.get("image"), after.get("image")
    if not (isinstance(old, str) and isinstance(new, str) and same_image(old, new, any_tag=False)):
        return True
    tag = image_parts(new)[1]
    latest = tag == "latest" or not (tag or "@" in new)
    return bool(after["imagePullPolicy"] == ("Always" if latest else "IfNotPresent"))


def path_of(data: Any, location: Location) -> str:
    """As `Difference.path`."""
    path = ""
    for part in location:
        path += f"[{item_name(data, part)}]" if isinstance(part, int) else f".{clip(part, 63)}"
        data = data[part]
    return path.lstrip(".")


def value_at(data: Any, location: Location) -> Any:
    for part in location:
        listed = isinstance(data, list) and isinstance(part, int) and part < len(data)
        data = data[part] if listed or (isinstance(data, dict) and part in data) else ABSENT
    return data


def with_value(data: Any, location: Location, value: Any) -> Any:
    """A copy. `ABSENT` removes what is there, and the position after a list's last item adds one."""
    if not location:
        return value
    part, rest = location[0], location[1:]
    inner = with_value(value_at(data, (part,)), rest, value)
    if isinstance(part, int):
        items = data if isinstance(data, list) else []
        return [*items[:part], *([] if inner is ABSENT else [inner]), *items[part + 1 :]]
    fields = {**(data if isinstance(data, dict) else {}), part: inner}
    return {key: item for key, item in fields.items() if item is not ABSENT}


def shown(value: Any) -> str:
    text = value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
    return clip(text).replace("`", "'").replace("\n", " ") if text.strip() else json.dumps(clip(text))
