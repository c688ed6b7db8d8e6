"""`healthy`: watches a workload until it has proved that it stays up, or that it does not."""

import re
import time
from dataclasses import dataclass, field

from pydantic import Field

from graders.api import Json
from graders.check_kind import CheckContext, Effort, Kind, Topic
from graders.collecting.objects import STARTING, UNPULLABLE, moment, of_kind, outdated, settled, staying, with_pods
from graders.collecting.session import GradingSession
from graders.content.errors import Model
from graders.content.fields import Named
from graders.meaning import same_image
from graders.messages import LabFault, Unmet, say
from graders.text import clip

ENDED = ("Failed", "Succeeded")


GRACE = 12
"""How long a bad state must last: the kubelet takes up to ten seconds to notice that its cause was fixed."""


LONGEST_PROOF = 120


SHORTEST_RUN = 3
"""A container that exits at once is still reported as running and Ready, until the kubelet next looks at it."""


class Healthy(Model):
    """Every pod of a workload is Ready, and stays so."""

    object: Named
    """A Pod, Deployment, StatefulSet, ReplicaSet or DaemonSet."""
    seconds: int = Field(20, ge=0, le=120)
    """How long each pod must have been Ready, with no restart. Time before the check counts. Even with 0, each
    container must have run for 3 seconds."""
    ready_within: int = Field(40, ge=1, le=300)
    """How long a pod may take to become Ready."""


class Keys(Model):
    healthy: Healthy | None = None
    """A workload that stays up."""


@dataclass(frozen=True)
class HealthSample:
    fact: Json
    tolerated: float = 0
    """For how many seconds this may go on before it is the verdict."""


@dataclass
class Watch:
    session: GradingSession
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
        samples = [sample for pod in (*lost, *pods) if (sample := self._pod(pod))]
        if owner["kind"] != "Pod":
            status = owner.get("status", {})
            wanted = owner["spec"].get("replicas", status.get("desiredNumberScheduled", 0))
            updated = status.get("updatedReplicas", status.get("updatedNumberScheduled", 0))
            updated = len(pods) if owner["kind"] == "ReplicaSet" else updated
            if not (settled(owner) and wanted == updated == len(pods)):
                fact = {"state": "incomplete", "detail": f"{updated}/{max(wanted, len(pods))}"}
                samples.append(HealthSample(fact, self.ready_within * max(wanted, 1) if pods else GRACE))
            elif not pods:
                samples.append(HealthSample({"state": "empty"}))
        return samples

    def _pod(self, pod: Json) -> HealthSample | None:
        name, status, now = pod["metadata"]["name"], pod["status"], self.session.api.now()
        if status["phase"] in ENDED:
            return HealthSample({"state": "ended", "pod": name, "detail": status.get("reason", status["phase"])})
        sidecars = {c["name"] for c in pod["spec"].get("initContainers", []) if c.get("restartPolicy") == "Always"}
        initial = status.get("initContainerStatuses", [])
        lasting = [*(c for c in initial if c["name"] in sidecars), *status.get("containerStatuses", [])]
        for container in (*initial, *status.get("containerStatuses", [])):
            if sample := self._container(name, container, container in lasting):
                return sample
        conditions = {condition["type"]: condition for condition in status.get("conditions", [])}
        if conditions.get("Ready", {}).get("status") != "True":
            started = [
                moment(c["state"]["running"]["startedAt"]) for c in (*initial, *lasting) if "running" in c["state"]
            ]
            age = now - max(started, default=moment(pod["metadata"]["creationTimestamp"]))
            fact = {"state": "unready", "pod": name} if started else self._why_pending(pod, conditions)
            overdue = age > self.ready_within * self.session.cluster.patience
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
        needed: float = max(self.seconds, SHORTEST_RUN * self.session.cluster.patience)
        last = container.get("lastState", {}).get("terminated")
        # One kill from outside may have been the learner's experiment.
        if last and last.get("startedAt") and (last["exitCode"] < 128 or container["restartCount"] > 1):
            lasted = moment(last["finishedAt"]) - moment(last["startedAt"]) + 5
            needed = max(needed, lasted) if 0 < lasted <= LONGEST_PROOF and self.seconds else needed
        return now - moment(container["state"]["running"]["startedAt"]) >= needed

    def _why_pending(self, pod: Json, conditions: dict[str, Json]) -> Json:
        name, scheduled = pod["metadata"]["name"], conditions.get("PodScheduled", {})
        if scheduled.get("status") == "False":
            # The scheduler goes on to say why it could not make room, which is not the cause.
            cause = re.split(" no new claims to deallocate| preemption:", scheduled.get("message", ""))[0]
            return {"state": "pending", "pod": name, "detail": clip(cause)}
        events = f"/api/v1/namespaces/{pod['metadata']['namespace']}/events"
        selector = f"involvedObject.uid={pod['metadata']['uid']},type=Warning"
        for event in self.session.api.items(events, fieldSelector=selector):
            if event["reason"] in ("FailedMount", "FailedAttachVolume", "FailedPostStartHook", "Failed"):
                return {"state": "pending", "pod": name, "detail": clip(event["message"])}
        return {"state": "stalled", "pod": name}  # nothing is wrong with the pod, so it is the lab


def _how_it_ended(ending: Json) -> str:
    return f"{ending.get('reason', 'Error')} ({ending['exitCode']})"


def collect(session: GradingSession, namespace: str, object: str, seconds: int, ready_within: int) -> Json:
    watcher, patience = Watch(session, seconds, ready_within), session.cluster.patience
    since: dict[str, float] = {}
    deadline = time.monotonic() + (3 * ready_within + LONGEST_PROOF + GRACE) * patience
    while True:
        owner, owned = with_pods(session, namespace, object)
        if owner is None:
            others = of_kind(session, namespace, object.partition("/")[0])["items"]
            return {"state": "missing", "names": [item["metadata"]["name"] for item in others]}
        pods = staying(owned)
        # A pod keeps its last status for a while after its node has gone, so it would look well.
        if session.damage.no_nodes or any(session.damage.has("Node", pod["spec"].get("nodeName", "")) for pod in pods):
            raise Unmet(say("The node that {object} needs is gone.", object=object))
        if owned and not pods:  # new pods may be waiting for the old ones' grace period
            since.clear()
        old = outdated(session, owner, pods)
        samples, now = watcher.look(owner, pods, old), time.monotonic()
        if not samples:
            return {"state": "healthy", "pods": [pod["metadata"]["name"] for pod in pods]}
        for sample in samples:
            key = str([sample.fact.get(name) for name in ("state", "pod", "container", "proving")])
            lasted = now - since.setdefault(key, now) >= sample.tolerated * patience
            if now > deadline or (lasted and not _superseded(sample, owner, pods, old)):
                return sample.fact
        time.sleep(0.3)


def _superseded(sample: HealthSample, owner: Json, pods: list[Json], old: list[Json]) -> bool:
    """The pods of an old version may be failing while the learner's fixed ones roll out."""
    pod = next((pod for pod in pods if pod["metadata"]["name"] == sample.fact.get("pod")), None)
    if pod is None or owner["kind"] == "Pod":
        return False
    live = sum(each["status"]["phase"] not in ENDED for each in pods)
    all_updated = owner["status"].get("updatedReplicas", 0) >= live
    return not settled(owner) or _none_updated(owner) or (pod in old and not all_updated)


def _none_updated(owner: Json) -> bool:
    return owner["kind"] == "Deployment" and not owner["status"].get("updatedReplicas")


def judge(context: CheckContext, wanted: Healthy) -> None:
    seen = context.ask("health", **wanted.model_dump())
    if seen["state"] == "healthy":
        return
    if seen["state"] == "missing":
        raise context.missing(wanted.object, seen["names"])
    pod, container, detail = seen.get("pod"), seen.get("container"), seen.get("detail", "")
    prescribed = any(same_image(seen.get("image", ""), image, any_tag=False) for image in context.exercise.spec.images)
    if seen["state"] == "unpullable" and prescribed:
        raise LabFault(say("The task's image {image} cannot be pulled: {cause}", image=seen["image"], cause=detail))
    if seen["state"] == "stalled":
        raise LabFault(say("The lab is too slow to start pod {pod}. Check again in a moment.", pod=pod))
    where = {"pod": pod, "container": container, "detail": detail}
    messages = {
        "unpullable": say("Pod {pod} cannot pull the image {image}.", pod=pod, image=seen.get("image")),
        "died": say("Container {container} of pod {pod} does not stay up: {detail}.", **where),
        "stuck": say("Container {container} of pod {pod} is not running: {detail}.", **where),
        "ended": say("Pod {pod} has ended ({detail}), and should keep running.", **where),
        "pending": say("Pod {pod} cannot start: {detail}", **where),
        "unready": say("Pod {pod} is running but does not become and stay Ready.", **where),
        "incomplete": say("{object} has {detail} of its pods up to date.", object=wanted.object, detail=detail),
        "empty": say("{object} has no pods.", object=wanted.object),
    }
    raise Unmet(messages[seen["state"]].then(context.look_with("describe", f"pod/{pod}" if pod else wanted.object)))


HEALTH = Topic(
    "health", collect, lambda given: say("whether {object} stays up", object=given["object"]), effort=Effort.SLOW
)
KIND = Kind("healthy", Keys, judge, [HEALTH], needs_pods=True)
