"""Watches a workload until it has proved that it stays up, or that it does not."""

import time
from dataclasses import dataclass, field

from graders.api import Json
from graders.messages import Unmet, say
from graders.text import clip

from .objects import moment, of_kind, outdated, settled, staying, with_pods
from .visit import GradingSession

UNPULLABLE = ("ErrImagePull", "ImagePullBackOff", "InvalidImageName", "ErrImageNeverPull")
ENDED = ("Failed", "Succeeded")
STARTING = ("ContainerCreating", "PodInitializing")

GRACE = 12
"""How long a bad state must last: the kubelet takes up to ten seconds to notice that its cause was mended."""

LONGEST_PROOF = 120


@dataclass(frozen=True)
class HealthSample:
    fact: Json
    tolerated: float = 0
    """For how many seconds this may go on before it is the verdict."""


@dataclass
class Watch:
    visit: GradingSession
    seconds: int
    ready_within: int
    running: set[str] = field(default_factory=set)
    """The pods and containers seen running, so that a death is noticed even after a quick restart."""

    def look(self, owner: Json, pods: list[Json], old: list[Json]) -> list[HealthSample]:
        ended = [pod for pod in pods if pod["status"]["phase"] in ENDED and owner["kind"] != "Pod"]
        pods = [pod for pod in pods if pod not in ended]
        # One that ended before we looked, or is of an old version, has been replaced and says nothing of the present.
        lost = [pod for pod in ended if pod["metadata"]["uid"] in self.running and pod not in old]
        self.running.update(pod["metadata"]["uid"] for pod in pods if pod["status"]["phase"] == "Running")
        sightings = [sighting for pod in (*lost, *pods) if (sighting := self._pod(pod))]
        if owner["kind"] != "Pod":
            status = owner.get("status", {})
            wanted = owner["spec"].get("replicas", status.get("desiredNumberScheduled", 0))
            updated = status.get("updatedReplicas", status.get("updatedNumberScheduled", 0))
            updated = len(pods) if owner["kind"] == "ReplicaSet" else updated
            if not (settled(owner) and wanted == updated == len(pods)):
                fact = {"state": "incomplete", "detail": f"{updated}/{wanted}"}
                sightings.append(HealthSample(fact, self.ready_within * max(wanted, 1) if pods else GRACE))
            elif not pods:
                sightings.append(HealthSample({"state": "empty"}))
        return sightings

    def _pod(self, pod: Json) -> HealthSample | None:
        name, status, now = pod["metadata"]["name"], pod["status"], self.visit.api.now()
        if status["phase"] in ENDED:
            return HealthSample({"state": "ended", "pod": name, "detail": status.get("reason", status["phase"])})
        sidecars = {c["name"] for c in pod["spec"].get("initContainers", []) if c.get("restartPolicy") == "Always"}
        initial = status.get("initContainerStatuses", [])
        lasting = [*(c for c in initial if c["name"] in sidecars), *status.get("containerStatuses", [])]
        for container in (*initial, *status.get("containerStatuses", [])):
            if sighting := self._container(name, container, container in lasting):
                return sighting
        conditions = {condition["type"]: condition for condition in status.get("conditions", [])}
        if conditions.get("Ready", {}).get("status") != "True":
            started = [
                moment(c["state"]["running"]["startedAt"]) for c in (*initial, *lasting) if "running" in c["state"]
            ]
            age = now - max(started, default=moment(pod["metadata"]["creationTimestamp"]))
            fact = {"state": "unready", "pod": name} if started else self._why_pending(pod, conditions)
            overdue = age > self.ready_within * self.visit.cluster.patience
            return HealthSample(fact, GRACE if overdue or fact["state"] == "pending" else self.ready_within)
        ready_for = now - moment(conditions["Ready"]["lastTransitionTime"])
        if ready_for < self.seconds or not all(self._outlived_last_run(container, now) for container in lasting):
            return HealthSample({"state": "unready", "pod": name, "proving": True}, LONGEST_PROOF + GRACE)
        return None

    def _container(self, pod: str, container: Json, lasting: bool) -> HealthSample | None:
        fact, state = {"pod": pod, "container": container["name"]}, container["state"]
        for ending in (state.get("terminated"), container.get("lastState", {}).get("terminated")):
            if lasting and ending and ending.get("containerID") in self.running:
                return HealthSample(fact | {"state": "died", "detail": _how_it_ended(ending)})
        if "running" in state:
            self.running.add(container["containerID"])
            return None
        reason = state.get("waiting", {}).get("reason", "")
        if reason in UNPULLABLE:
            detail = clip(state["waiting"].get("message", reason), 300)
            return HealthSample(fact | {"state": "unpullable", "image": container["image"], "detail": detail}, 2)
        if ending := state.get("terminated") or container.get("lastState", {}).get("terminated"):
            finished = not lasting and ending["exitCode"] == 0
            return None if finished else HealthSample(fact | {"state": "died", "detail": _how_it_ended(ending)}, GRACE)
        if reason and reason not in STARTING:
            detail = clip(f"{reason}, {state['waiting'].get('message', '')}".rstrip(", "))
            return HealthSample(fact | {"state": "stuck", "detail": detail}, GRACE)
        return None

    def _outlived_last_run(self, container: Json, now: float) -> bool:
        """A container that keeps dying after a minute looks well for most of each minute."""
        if "running" not in container["state"]:
            return False
        needed, last = float(self.seconds), container.get("lastState", {}).get("terminated")
        # One kill from outside may have been the learner's experiment.
        if last and last.get("startedAt") and (last["exitCode"] < 128 or container["restartCount"] > 1):
            lasted = moment(last["finishedAt"]) - moment(last["startedAt"]) + 5
            needed = max(needed, lasted) if 0 < lasted <= LONGEST_PROOF and self.seconds else needed
        return now - moment(container["state"]["running"]["startedAt"]) >= needed

    def _why_pending(self, pod: Json, conditions: dict[str, Json]) -> Json:
        name, scheduled = pod["metadata"]["name"], conditions.get("PodScheduled", {})
        if scheduled.get("status") == "False":
            return {"state": "pending", "pod": name, "detail": clip(scheduled.get("message", ""))}
        events = f"/api/v1/namespaces/{pod['metadata']['namespace']}/events"
        selector = f"involvedObject.uid={pod['metadata']['uid']},type=Warning"
        for event in self.visit.api.items(events, fieldSelector=selector):
            if event["reason"] in ("FailedMount", "FailedAttachVolume", "FailedPostStartHook", "Failed"):
                return {"state": "pending", "pod": name, "detail": clip(event["message"])}
        return {"state": "stalled", "pod": name}  # nothing is wrong with the pod, so it is the lab


def _how_it_ended(ending: Json) -> str:
    return f"{ending.get('reason', 'Error')} ({ending['exitCode']})"


def watch(visit: GradingSession, namespace: str, object: str, seconds: int, ready_within: int) -> Json:
    watcher, patience = Watch(visit, seconds, ready_within), visit.cluster.patience
    since: dict[str, float] = {}
    deadline = time.monotonic() + (3 * ready_within + LONGEST_PROOF + GRACE) * patience
    while True:
        owner, owned = with_pods(visit, namespace, object)
        if owner is None:
            others = of_kind(visit, namespace, object.partition("/")[0])["items"]
            return {"state": "missing", "names": [item["metadata"]["name"] for item in others]}
        pods = staying(owned)
        # A pod keeps its last status for a while after its node has gone, so it would look well.
        if visit.damage.no_nodes or any(visit.damage.has("Node", pod["spec"].get("nodeName", "")) for pod in pods):
            raise Unmet(say("The node that {object} needs is gone.", object=object))
        if owned and not pods:  # new pods may be waiting for the old ones' grace period
            since.clear()
        old = outdated(visit, owner, pods)
        sightings, now = watcher.look(owner, pods, old), time.monotonic()
        if not sightings:
            return {"state": "healthy", "pods": [pod["metadata"]["name"] for pod in pods]}
        for sighting in sightings:
            key = str([sighting.fact.get(name) for name in ("state", "pod", "container", "proving")])
            lasted = now - since.setdefault(key, now) >= sighting.tolerated * patience
            if now > deadline or (lasted and not _superseded(sighting, owner, pods, old)):
                return sighting.fact
        time.sleep(0.3)


def _superseded(sighting: HealthSample, owner: Json, pods: list[Json], old: list[Json]) -> bool:
    """The pods of an old version may be failing while the learner's mended ones roll out."""
    pod = next((pod for pod in pods if pod["metadata"]["name"] == sighting.fact.get("pod")), None)
    if pod is None or owner["kind"] == "Pod":
        return False
    live = sum(each["status"]["phase"] not in ENDED for each in pods)
    all_updated = owner["status"].get("updatedReplicas", 0) >= live
    return not settled(owner) or _none_updated(owner) or (pod in old and not all_updated)


def _none_updated(owner: Json) -> bool:
    return owner["kind"] == "Deployment" and not owner["status"].get("updatedReplicas")
