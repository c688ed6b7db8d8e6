"""Copies of a learner's pod, for trials that would disturb the original."""

import copy
from collections.abc import Iterator

from graders.api import Json
from graders.meaning import PROBES, drop_token_volume
from graders.messages import Unmet, say

from .objects import STARTING
from .session import GradingSession, NotStarted

SHARED_STORAGE = ("hostPath", "persistentVolumeClaim", "nfs")


def start_copy(session: GradingSession, namespace: str, object: str, spec: Json) -> Json:
    for kind, name in _required_volumes(spec):  # without one, the pod would look like one that is slow to start
        if session.api.find(f"/api/v1/namespaces/{namespace}/{kind}s/{name}") is None:
            text = say(
                "A new pod of {object} cannot start, as {volume} does not exist.",
                object=object,
                volume=f"{kind}/{name}",
            )
            raise Unmet(text)
    security = spec.get("securityContext") or {}
    if "runAsGroup" in security and "runAsUser" not in security:  # containerd refuses it, and it too looks slow
        text = say(
            "A new pod of {object} cannot start, as its own `securityContext` has `runAsGroup` and no `runAsUser`.",
            object=object,
        )
        raise Unmet(text)
    session.client(namespace)  # if this starts and the copy does not, the lab is not to blame
    try:
        return session.start_pod(namespace, _copy_of(spec))
    except NotStarted as error:
        if error.cause in ("Pending", *STARTING):  # nothing is wrong with it but the lab's pace
            raise
        raise Unmet(say("A copy of {object} did not start: {cause}.", object=object, cause=error.cause)) from error


def _required_volumes(spec: Json) -> Iterator[tuple[str, str]]:
    for volume in spec.get("volumes", []):
        for source in volume.get("projected", {}).get("sources") or [volume]:
            for kind in ("configMap", "secret"):
                if (given := source.get(kind)) and not given.get("optional"):
                    yield kind.lower(), given.get("name") or given.get("secretName", "")


def _copy_of(original: Json) -> Json:
    """The same pod, which nothing restarts, no Service selects, and which shares nothing with its node."""
    spec: Json = copy.deepcopy(original)
    drop_token_volume(spec)
    for name in ("ephemeralContainers", "hostPID", "hostIPC", "hostNetwork"):
        spec.pop(name, None)
    for container in (*spec["containers"], *spec.get("initContainers", [])):
        for name in (*PROBES, "ports"):
            container.pop(name, None)
    volumes = spec.get("volumes", [])
    spec["volumes"] = [{"name": v["name"], "emptyDir": {}} if set(v) & set(SHARED_STORAGE) else v for v in volumes]
    return spec
