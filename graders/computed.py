"""What follows from an object's fields. A check sees it under `computed`, if one of its paths names that."""

import base64
import contextlib
import json
import math
import re
from collections.abc import Mapping
from typing import Any

from cryptography import x509
from cryptography.exceptions import UnsupportedAlgorithm
from cryptography.hazmat.primitives.serialization import load_pem_private_key

from .meaning import TOKEN_VOLUME, pod_specs

Json = dict[str, Any]

DEFAULT_CONTAINER = "kubectl.kubernetes.io/default-container"
_INHERITED = ("runAsUser", "runAsGroup", "runAsNonRoot", "seccompProfile", "seLinuxOptions", "appArmorProfile")
_CRON_FIELDS = {"minutes": (0, 59), "hours": (0, 23), "days": (1, 31), "months": (1, 12), "weekdays": (0, 6)}
_CRON_NAMES = {
    name: number
    for names in ("sun mon tue wed thu fri sat", "- jan feb mar apr may jun jul aug sep oct nov dec")
    for number, name in enumerate(names.split())
}
_CRON_MACROS = {
    **dict.fromkeys(("@yearly", "@annually"), "0 0 1 1 *"),
    **dict.fromkeys(("@daily", "@midnight"), "0 0 * * *"),
    "@monthly": "0 0 1 * *",
    "@weekly": "0 0 * * 0",
    "@hourly": "0 * * * *",
}


def computed(item: Mapping[str, Any]) -> Json:
    """`item` is as the API gave it."""
    found: Json = {"asStored": item.get("spec")}
    for spec in pod_specs(item):
        found |= _of_pod(spec, template_of(item).get("metadata") or {})
    of_kind = {"Deployment": _of_deployment, "CronJob": _of_cronjob, "Secret": _of_secret}.get(item.get("kind", ""))
    return found | (of_kind(item) if of_kind else {})


def template_of(item: Mapping[str, Any]) -> Mapping[str, Any]:
    """A pod is its own."""
    spec = item.get("spec") or {}
    template: Mapping[str, Any] = spec.get("jobTemplate", {}).get("spec", spec).get("template", item)
    return template


def default_container(template: Mapping[str, Any]) -> str:
    """The one that `kubectl logs` and `kubectl exec` choose."""
    names = [each["name"] for each in all_containers(template["spec"])]
    named = ((template.get("metadata") or {}).get("annotations") or {}).get(DEFAULT_CONTAINER)
    return str(named if named in names else names[0])


def all_containers(spec: Mapping[str, Any]) -> list[Json]:
    return [*spec["containers"], *spec.get("initContainers", [])]


def _of_pod(spec: Json, metadata: Json) -> Json:
    containers, volumes = all_containers(spec), {volume["name"]: volume for volume in spec.get("volumes", [])}
    inherited = {key: value for key, value in spec.get("securityContext", {}).items() if key in _INHERITED}

    def mounted(mount: Json) -> Json:
        users = [c["name"] for c in containers if any(m["name"] == mount["name"] for m in c.get("volumeMounts", []))]
        return {"readOnly": False, **volumes.get(mount["name"], {}), **mount, "mountedBy": users}

    def described(container: Json) -> Json:
        mounts = [mount for mount in container.get("volumeMounts", []) if not mount["name"].startswith(TOKEN_VOLUME)]
        return {
            "name": container["name"],
            "init": container not in spec["containers"] and container.get("restartPolicy") != "Always",
            "securityContext": inherited | container.get("securityContext", {}),
            "mounts": {mount["mountPath"].rstrip("/") or "/": mounted(mount) for mount in mounts},
        }

    return {
        "containers": list(map(described, containers)),
        "defaultContainer": default_container({"metadata": metadata, "spec": spec}),
        "tokenMounted": any(name.startswith(TOKEN_VOLUME) for name in volumes),
    }


def _of_deployment(item: Mapping[str, Any]) -> Json:
    """As the Deployment controller rounds: a surge up, and what may be unavailable down."""
    replicas, rolling = item["spec"]["replicas"], item["spec"]["strategy"].get("rollingUpdate")
    if rolling is None:
        return {"mostPods": replicas, "leastAvailable": 0}

    def pods(amount: int | str) -> float:
        return amount if isinstance(amount, int) else int(amount.rstrip("%")) * replicas / 100

    surge, unavailable = math.ceil(pods(rolling["maxSurge"])), math.floor(pods(rolling["maxUnavailable"]))
    return {"mostPods": replicas + surge, "leastAvailable": max(replicas - (unavailable or int(not surge)), 0)}


def _of_cronjob(item: Mapping[str, Any]) -> Json:
    """The API has validated the schedule. One such as `@every 1h` has no fixed times."""
    written = item["spec"]["schedule"].strip().lower()
    if len(fields := _CRON_MACROS.get(written, written).split()) != len(_CRON_FIELDS):
        return {}
    times = {name: _expanded(field, *ends) for field, (name, ends) in zip(fields, _CRON_FIELDS.items(), strict=True)}
    # Unless one of the two fields for the day is a wildcard, a run is due when either matches.
    either = not any(re.search(r"(^|,)[*?](/1)?(,|$)", field) for field in (fields[2], fields[4]))
    if either and (len(times["days"]) == 31 or len(times["weekdays"]) == 7):
        times |= {"days": list(range(1, 32)), "weekdays": list(range(7))}
    return {"schedule": times}


def _expanded(field: str, lowest: int, highest: int) -> list[int]:
    found: set[int] = set()
    for part in filter(None, field.split(",")):
        span, _, step = part.partition("/")
        words = [str(lowest), str(highest)] if span[0] in "*?" else span.split("-")
        ends = [_CRON_NAMES[word] if word in _CRON_NAMES else int(word) for word in words]
        found.update(range(ends[0], (highest if step and len(ends) == 1 else ends[-1]) + 1, int(step or 1)))
    return sorted(found)


def _of_secret(item: Mapping[str, Any]) -> Json:
    data = {key: _decoded(value or "") for key, value in (item.get("data") or {}).items()}
    found: Json = {"data": data}
    with contextlib.suppress(LookupError, ValueError, TypeError, AttributeError):
        newer = data.get(".dockerconfigjson")
        entries = json.loads(newer)["auths"] if newer else json.loads(data[".dockercfg"])
        found["logins"] = {re.sub(r"^https?://|/.*", "", server): _login(entry) for server, entry in entries.items()}
    with contextlib.suppress(LookupError, ValueError, TypeError, UnsupportedAlgorithm):
        certificate = x509.load_pem_x509_certificate(data["tls.crt"].encode())
        about = {"subject": certificate.subject.rfc4514_string(), "serial": certificate.serial_number}
        found["certificate"] = about | {"keyMatches": False}
        key = load_pem_private_key(data["tls.key"].encode(), None, unsafe_skip_rsa_key_validation=True)
        found["certificate"]["keyMatches"] = key.public_key() == certificate.public_key()
    return found


def _decoded(text: str) -> str:
    return base64.b64decode(text).decode(errors="replace")


def _login(entry: Json) -> str:
    return _decoded(entry["auth"]) if entry.get("auth") else f"{entry.get('username', '')}:{entry.get('password', '')}"
