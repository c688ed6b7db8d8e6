"""When two spellings mean the same in Kubernetes."""

import copy
import re
import shlex
from collections.abc import Iterator, Mapping
from fractions import Fraction
from typing import Any

_SPAN = r"([0-9]{1,20}(?:\.[0-9]{1,20})?|\.[0-9]{1,20})(ms|h|m|s)"
DURATION = rf"0|(?:{_SPAN}){{1,4}}"
PROBES = ("livenessProbe", "readinessProbe", "startupProbe")
TOKEN_VOLUME = "kube-api-access-"

_QUANTITY = re.compile(r"([-+]?(?:[0-9]{1,30}\.?[0-9]{0,30}|\.[0-9]{1,30}))(?:[eE]([-+]?[0-9]{1,2})|([a-zA-Z]{0,2}))")
_UNITS = {
    **{unit: Fraction(1000) ** power for power, unit in enumerate(["n", "u", "m", "", *"kMGTPE"], -3)},
    **{f"{unit}i": Fraction(1024) ** power for power, unit in enumerate("KMGTPE", 1)},
}

# The API leaves these out when they hold their default. A field that can be truly unset is not listed.
_WORKLOAD = {"spec": {"minReadySeconds": 0}, "status": {"replicas": 0, "readyReplicas": 0, "availableReplicas": 0}}
_OMITTED: dict[str, dict[str, dict[str, Any]]] = {
    "Deployment": {
        "spec": {"minReadySeconds": 0, "paused": False},
        "status": {**_WORKLOAD["status"], "updatedReplicas": 0},
    },
    "ReplicaSet": _WORKLOAD,
    "StatefulSet": _WORKLOAD,
    "Job": {"status": {"active": 0, "succeeded": 0, "failed": 0}},
    "Node": {"spec": {"unschedulable": False, "taints": []}},
    "PodDisruptionBudget": {"spec": {"unhealthyPodEvictionPolicy": "IfHealthyBudget"}},
}
_POD_SPEC = {"hostNetwork": False, "hostPID": False, "hostIPC": False, "serviceAccountName": "default"}


def quantity(value: object) -> Fraction | None:
    """A number or a resource quantity, by the API's own grammar: `1K`, `1_000` and `NaN` are neither."""
    parts = None if isinstance(value, bool) else _QUANTITY.fullmatch(str(value))
    if parts is None or (parts[3] or "") not in _UNITS:
        return None
    return Fraction(parts[1]) * (Fraction(10) ** int(parts[2]) if parts[2] else _UNITS[parts[3]])


def image_parts(reference: str) -> tuple[str, str]:
    """An image's full repository, and its tag or "" if it has none."""
    name = reference.partition("@")[0]
    repository, tag = name.rsplit(":", 1) if ":" in name.rpartition("/")[2] else (name, "")
    host, _, rest = repository.partition("/")
    if not rest or not ("." in host or ":" in host or host == "localhost"):
        host, rest = "docker.io", repository
    if host in ("docker.io", "index.docker.io"):
        host, rest = "docker.io", rest if "/" in rest else f"library/{rest}"
    return f"{host}/{rest}", tag


def same_image(found: str, wanted: str, any_tag: bool = True) -> bool:
    """Asked for with no tag, an image may have any."""
    (repository, tag), (wanted_repository, wanted_tag) = image_parts(found), image_parts(wanted)
    tags_agree = (tag or "latest") == (wanted_tag or "latest") or (any_tag and not wanted_tag)
    return repository == wanted_repository and tags_agree


def seconds(duration: object) -> Fraction | None:
    """A duration as Go writes it, such as `1m30s`."""
    if not (isinstance(duration, str) and re.fullmatch(DURATION, duration)):
        return None
    units = {"h": Fraction(3600), "m": Fraction(60), "s": Fraction(1), "ms": Fraction(1, 1000)}
    return sum((Fraction(amount) * units[unit] for amount, unit in re.findall(_SPAN, duration)), Fraction())


def selects(selector: Mapping[str, Any], labels: Mapping[str, str]) -> bool:
    """Whether a label selector, or a Service's plain map of labels, selects a pod with these labels."""
    if not set(selector) <= {"matchLabels", "matchExpressions"}:
        selector = {"matchLabels": selector}
    for rule in selector.get("matchExpressions") or []:
        present, listed = rule["key"] in labels, labels.get(rule["key"]) in (rule.get("values") or [])
        if not {"In": listed, "NotIn": not listed, "Exists": present, "DoesNotExist": not present}[rule["operator"]]:
            return False
    return all(labels.get(key) == value for key, value in (selector.get("matchLabels") or {}).items())


def normalised(original: Mapping[str, Any]) -> dict[str, Any]:
    """An object from the API as checks see it, with one spelling for each meaning."""
    item = copy.deepcopy(dict(original))
    for part, defaults in _OMITTED.get(item.get("kind", ""), {}).items():
        item[part] = {**defaults, **(item.get(part) or {})}
    for spec in pod_specs(item):
        _normalise_pod(spec)
    return item


def pod_specs(item: Mapping[str, Any]) -> Iterator[dict[str, Any]]:
    for route in ("spec", "spec.template.spec", "spec.jobTemplate.spec.template.spec"):
        spec: Any = item
        for key in route.split("."):
            spec = spec.get(key) if isinstance(spec, Mapping) else None
        if isinstance(spec, dict) and isinstance(spec.get("containers"), list):
            yield spec


def drop_token_volume(spec: dict[str, Any]) -> None:
    """Admission adds this to every pod. The learner did not ask for it."""
    holders = [
        (spec, "volumes"),
        *((c, "volumeMounts") for c in (*spec["containers"], *spec.get("initContainers", []))),
    ]
    for holder, key in holders:
        if kept := [entry for entry in holder.pop(key, []) if not entry["name"].startswith(TOKEN_VOLUME)]:
            holder[key] = kept


def _normalise_pod(spec: dict[str, Any]) -> None:
    drop_token_volume(spec)
    spec.update({**_POD_SPEC, **spec})
    for container in (*spec["containers"], *spec.get("initContainers", [])):
        container["commandLine"] = shlex.join([*container.get("command", []), *container.get("args", [])])
        for mount in container.get("volumeMounts", []):
            mount.setdefault("readOnly", False)
            mount["mountPath"] = mount["mountPath"].rstrip("/") or "/"
        probes = [container[name] for name in PROBES if name in container]
        for probe in probes:
            probe.setdefault("initialDelaySeconds", 0)
        for handler in (*probes, *container.get("lifecycle", {}).values()):
            _normalise_handler(handler, container)
    spec["containers"] += [c for c in spec.get("initContainers", []) if c.get("restartPolicy") == "Always"]


def _normalise_handler(handler: Any, container: Mapping[str, Any]) -> None:
    numbers = {port.get("name"): port["containerPort"] for port in container.get("ports", [])}
    for kind in ("httpGet", "tcpSocket"):
        if isinstance(handler, dict) and (action := handler.get(kind)):
            action["port"] = numbers.get(action["port"], action["port"])
            if "path" in action:
                action["path"] = "/" + action["path"].removeprefix("/")
