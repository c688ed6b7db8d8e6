"""Judging a mutant by how it behaves: it takes the place of the solution's objects, with pods of its own."""

import contextlib
import json
import time
from collections.abc import Callable, Mapping
from concurrent.futures import ThreadPoolExecutor
from functools import partial

from graders import judging
from graders.api import Json, Refusal
from graders.checks import collect
from graders.cluster import until
from graders.collecting.objects import UNPULLABLE, settled, staying, with_pods
from graders.collecting.session import GradingSession
from graders.content.checks import Check, Observation
from graders.content.exercise import Exercise
from graders.evidence import Evidence
from graders.meaning import pod_specs
from graders.messages import LabFault, Unmet
from graders.preparation import settle
from graders.snapshot import Key, Snapshot

from .on_evidence import Failure

FIRST_START_SECONDS, LEAST_START_SECONDS, EFFECT_SECONDS = 120, 8, 2
NEVER_REPLACED = ("Namespace", "CustomResourceDefinition", "PersistentVolume", "PersistentVolumeClaim", "Node")
"""Deleting one would take the rest of the solution with it."""
_BROKEN = (*UNPULLABLE, "CreateContainerConfigError", "CrashLoopBackOff", "RunContainerError", "CreateContainerError")


class CannotTry(Exception):
    pass


class InLab:
    def __init__(self, exercise: Exercise, session: GradingSession, solved: Snapshot) -> None:
        self._exercise, self._session, self._api, self._solved = exercise, session, session.api, solved
        self._seconds = float(FIRST_START_SECONDS)
        self._disturbed: list[Key] = []

    def obstacle(self, keys: list[Key]) -> str | None:
        """Why mutants of these objects cannot be tried, if they cannot.

        The solution's own objects are put there in the same way, and must lose no marks. That also shows how long
        their pods take to start.
        """
        self._seconds, began = FIRST_START_SECONDS, time.monotonic()
        originals, self._disturbed = {key: self._solved.objects.get(key) for key in (*self._disturbed, *keys)}, keys
        try:
            if originals and (failure := self._failure_with(originals, patient=True)):
                return f"the solution fails {failure[0]} when it is put back"
        except (CannotTry, LabFault) as error:
            self._disturbed = []
            return str(error)
        self._seconds = max(LEAST_START_SECONDS, 1.5 * (time.monotonic() - began))
        return None

    def failure(self, objects: Mapping[Key, Json | None]) -> Failure | None:
        """A mutant that passes at first is watched for as long as the checks ask."""
        return self._failure_with(objects, patient=False) or self._first_failure(self._watching)

    def _failure_with(self, objects: Mapping[Key, Json | None], patient: bool) -> Failure | None:
        try:
            for key, manifest in objects.items():
                self._put(key, manifest)
        except Refusal as refusal:
            return "the cluster", refusal.text
        workloads = [key for key, manifest in objects.items() if manifest and any(pod_specs(manifest))]
        for user in {user for key in objects for user in self._users_of(key)} - objects.keys():
            self._put(user, self._solved.objects[user])
            workloads.append(user)
        settle(self._exercise, self._session.cluster)
        down = [key for key in workloads if not self._comes_up(key, patient)]
        for name, check in self._exercise.checks():
            if any(each.kind.key == "healthy" and is_about(each, key) for each in check.flattened() for key in down):
                return name, "its pods do not become Ready"
        return self._first_failure(partial(self._brief, patient=patient))

    def _users_of(self, key: Key) -> list[Key]:
        """Pods read these only as they start."""
        if key.kind not in ("ConfigMap", "Secret", "ServiceAccount"):
            return []
        here = {other: each for other, each in self._solved.objects.items() if other.namespace == key.namespace}
        return [other for other, each in here.items() if json.dumps(key.name) in json.dumps(list(pod_specs(each)))]

    def _put(self, key: Key, manifest: Json | None) -> None:
        if (resource := self._api.resource(key.kind, manifest["apiVersion"] if manifest else "")) is None:
            raise CannotTry(f"the cluster has no {key.kind}")
        path = resource.path(key.namespace, key.name)
        live = self._api.find(path)
        if live and manifest and key.kind not in ("Pod", "Job"):
            notes = {k: v for k, v in live["metadata"].get("annotations", {}).items() if "kubernetes.io/" in k}
            notes = {
                k: v
                for k, v in notes.items()
                if k not in self._solved.objects.get(key, manifest)["metadata"].get("annotations", {})
            }
            metadata = manifest["metadata"] | {"annotations": notes | manifest["metadata"].get("annotations", {})}
            for _ in range(3):  # a controller may write its status in between
                version = {"resourceVersion": self._api.get(path)["metadata"]["resourceVersion"]}
                with contextlib.suppress(Refusal):
                    self._api.request("PUT", path, manifest | {"metadata": metadata | version})
                    self._end_pods(key)
                    return
        if live and key.kind in NEVER_REPLACED:
            raise CannotTry(f"a {key.kind} cannot be replaced")
        if live:
            pods = with_pods(self._session, key.namespace, key.reference)[1] if any(pod_specs(live)) else []
            self._api.delete(path, gracePeriodSeconds="0", propagationPolicy="Background")
            self._delete(pods)
            if not any(self._api.find(path) is None for _ in until(20 * self._session.cluster.patience, 0.1)):
                raise CannotTry(f"{key.reference} is not deleted")
        if manifest:
            self._api.post(resource.path(key.namespace), manifest)

    def _end_pods(self, key: Key) -> None:
        """A learner who made this mistake would never have had the solution's pods."""
        if key.kind not in ("Deployment", "StatefulSet", "DaemonSet", "ReplicaSet"):
            return
        owner, pods = with_pods(self._session, key.namespace, key.reference)
        sets = f"/apis/apps/v1/namespaces/{key.namespace}/replicasets"
        for each in self._api.items(sets) if owner and key.kind == "Deployment" else ():
            ours = any(ref["name"] == key.name for ref in each["metadata"].get("ownerReferences", []))
            if (
                ours
                and each["spec"]["replicas"]
                and owner
                and each["spec"]["template"]["spec"] != owner["spec"]["template"]["spec"]
            ):
                self._api.request("PATCH", f"{sets}/{each['metadata']['name']}", {"spec": {"replicas": 0}})
        self._delete(pods)

    def _delete(self, pods: list[Json]) -> None:
        for pod in pods:
            self._api.delete(
                "/api/v1/namespaces/{namespace}/pods/{name}".format_map(pod["metadata"]), gracePeriodSeconds="0"
            )

    def _comes_up(self, key: Key, patient: bool) -> bool:
        for _ in until(self._seconds * self._session.cluster.patience, 0.3, back_off=True):
            owner, pods = with_pods(self._session, key.namespace, key.reference)
            if owner is None or key.kind == "CronJob":
                return True
            pods, status = staying(pods), owner.get("status", {})
            if not patient and any(map(_is_broken, pods)):
                return False
            if key.kind == "Job":
                if any(each["type"] in ("Complete", "Failed") for each in status.get("conditions", [])):
                    return True
            elif (
                settled(owner)
                and len(pods) == owner["spec"].get("replicas", status.get("desiredNumberScheduled", 1))
                and all(map(_is_up, pods))
            ):
                return True
        return False

    def _brief(self, check: Check, patient: bool) -> list[tuple[Observation, float]]:
        seconds = max(check.within, 10) if patient else min(check.within, EFFECT_SECONDS) or 1
        changes = {"seconds": 0, "ready_within": int(self._seconds)}
        return [(_with(part, "healthy", changes), seconds) for part in _parts(check)]

    def _watching(self, check: Check) -> list[tuple[Observation, float]]:
        return [(part, min(check.within, EFFECT_SECONDS)) for part in _parts(check)]

    def _first_failure(self, parts_of: Callable[[Check], list[tuple[Observation, float]]]) -> Failure | None:
        """Those that watch a workload come last, as they take the longest to fail."""

        def look(name: str, part: Observation, seconds: float) -> Failure | None:
            for _ in until(seconds * self._session.cluster.patience, 0.5, back_off=True):
                try:
                    judging.require(self._exercise, part, evidence.seen_by(name, afresh=True))
                    return None
                except (Unmet, LabFault) as problem:
                    failure = name, str(problem.message)
            return failure

        looks = [(name, *each) for name, check in self._exercise.checks() for each in parts_of(check)]
        evidence = Evidence(collect=partial(collect, self._session))
        with ThreadPoolExecutor(len(looks)) as pool:
            for watching in (False, True):
                started = [pool.submit(look, *each) for each in looks if (each[1].kind.key == "healthy") == watching]
                if failures := list(filter(None, [each.result() for each in started])):
                    return failures[0]
        return None


def is_about(part: Observation, key: Key) -> bool:
    kind = (getattr(part.wanted, "object", None) or "").partition("/")[0].lower()
    return part.object_name == key.name and key.kind.lower().startswith(kind[:4].replace("sts", "stat"))


def _parts(check: Check) -> list[Observation]:
    """Putting a mutant in place makes pods again, which is no part of its answer."""
    return [_with(part, "unchanged", {"not_recreated": False}) for part in check.flattened()]


def _with(part: Observation, kind: str, changes: Json) -> Observation:
    return part.model_copy(update={kind: part.wanted.model_copy(update=changes)}) if part.kind.key == kind else part


def _is_up(pod: Json) -> bool:
    ready = any(each["type"] == "Ready" and each["status"] == "True" for each in pod["status"].get("conditions", []))
    return ready or pod["status"]["phase"] == "Succeeded"


def _is_broken(pod: Json) -> bool:
    statuses = [*pod["status"].get("initContainerStatuses", []), *pod["status"].get("containerStatuses", [])]
    return any(each["restartCount"] or each["state"].get("waiting", {}).get("reason") in _BROKEN for each in statuses)
