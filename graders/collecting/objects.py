"""Objects in the cluster, and the pods behind them."""

from datetime import datetime

from graders.api import Json, Refusal
from graders.check_kind import look_with
from graders.cluster import until
from graders.messages import Unmet, say

from .session import GradingSession, is_graders

# Their controllers say which version of the spec their status is for.
OBSERVED = ("Deployment", "ReplicaSet", "StatefulSet", "DaemonSet", "PodDisruptionBudget")
UNPULLABLE = ("ErrImagePull", "ImagePullBackOff", "InvalidImageName", "ErrImageNeverPull")
STARTING = ("ContainerCreating", "PodInitializing")
REVISION = "deployment.kubernetes.io/revision"


def listing(session: GradingSession, namespace: str, kind: str, **query: str) -> list[Json]:
    resource = session.api.resource(kind)
    if resource is None:
        raise Unmet(say("The cluster has no resource type {kind}.", kind=kind))
    items = [item for item in session.api.items(resource.path(namespace), **query) if not is_graders(item)]
    for item in items:
        item["metadata"].pop("managedFields", None)
    return items


def settled(item: Json) -> bool:
    observed = item.get("status", {}).get("observedGeneration", 0)
    return item["kind"] not in OBSERVED or bool(observed >= item["metadata"]["generation"])


def of_kind(session: GradingSession, namespace: str, kind: str) -> Json:
    for _ in until(3 * session.cluster.patience, 0.03, back_off=True):
        if all(map(settled, items := listing(session, namespace, kind))):
            break
    resource = session.api.resource(kind)
    return {"items": items, "namespaced": resource is not None and resource.namespaced}


def namespaces_with(session: GradingSession, kind: str, name: str) -> list[str]:
    try:
        items = listing(session, "", kind, fieldSelector=f"metadata.name={name}")
    except (Refusal, Unmet):
        return []
    return [item["metadata"]["namespace"] for item in items if "namespace" in item["metadata"]]


def workload(session: GradingSession, namespace: str, reference: str) -> tuple[Json | None, list[Json]]:
    """An object, and the pods that it owns and that are not on their way out."""
    owner, pods = with_pods(session, namespace, reference)
    return owner, staying(pods)


def staying(pods: list[Json]) -> list[Json]:
    return [pod for pod in pods if not pod["metadata"].get("deletionTimestamp")]


def with_pods(session: GradingSession, namespace: str, reference: str) -> tuple[Json | None, list[Json]]:
    """A pod owns itself."""
    kind, _, name = reference.partition("/")
    owner = next(iter(listing(session, namespace, kind, fieldSelector=f"metadata.name={name}")), None)
    if owner is None or owner["metadata"].get("deletionTimestamp"):
        return None, []
    if owner["kind"] == "Pod":
        return owner, [owner]
    makers = _owned(session, namespace, "replicasets", [owner]) if owner["kind"] == "Deployment" else [owner]
    return owner, _owned(session, namespace, "pods", makers)


def _owned(session: GradingSession, namespace: str, kind: str, owners: list[Json]) -> list[Json]:
    uids = {item["metadata"]["uid"] for item in owners}
    items = listing(session, namespace, kind)
    return [item for item in items if uids & {ref["uid"] for ref in item["metadata"].get("ownerReferences", [])}]


def running_pod(session: GradingSession, namespace: str, reference: str) -> Json:
    """The newest pod of a workload whose containers all run, of its current version if there is one."""
    owner, pods = workload(session, namespace, reference)
    if owner is None or not (pods := list(filter(_runs, pods))):
        raise no_pod(namespace, reference, owner)
    return newest(session, owner, pods)


def no_pod(namespace: str, reference: str, owner: Json | None) -> Unmet:
    if owner and owner["kind"] == "Pod":
        text = say("{object} is not running, so this cannot be tried.", object=reference)
        return Unmet(text.then(look_with("kubectl", "-n", namespace, "describe", reference)))
    absent = say("There is no {object} in namespace {namespace}.", object=reference, namespace=namespace)
    text = say("{object} has no running pod to try this on.", object=reference) if owner else absent
    return Unmet(text.then(look_with("kubectl", "-n", namespace, "get", "pods")))


def newest(session: GradingSession, owner: Json, pods: list[Json]) -> Json:
    old = outdated(session, owner, pods)
    return max(pods, key=lambda pod: (pod not in old, _made_at(pod)))


def outdated(session: GradingSession, owner: Json, pods: list[Json]) -> list[Json]:
    """Among pods of several versions, those that are not of their owner's latest."""
    if len(set(map(_version, pods))) < 2:
        return []
    latest = max(pods, key=_made_at)
    if owner["kind"] == "Deployment":  # until it is scaled down, an old ReplicaSet goes on replacing its pods
        sets = _owned(session, owner["metadata"]["namespace"], "replicasets", [owner])
        latest = max(
            sets, key=lambda each: int(each["metadata"].get("annotations", {}).get(REVISION, 0)), default=latest
        )
    return [pod for pod in pods if _version(pod) != _version(latest)]


def _version(item: Json) -> str | None:
    labels: dict[str, str] = item["metadata"].get("labels", {})
    return labels.get("pod-template-hash") or labels.get("controller-revision-hash")


def _made_at(item: Json) -> float:
    return moment(item["metadata"]["creationTimestamp"])


def _runs(pod: Json) -> bool:
    statuses = pod["status"].get("containerStatuses")
    return bool(statuses) and all("running" in status["state"] for status in statuses)


def moment(timestamp: str) -> float:
    return datetime.fromisoformat(timestamp).timestamp()
