"""TCP connections from pods of the grader's, which network policies take for the pods that the check describes."""

from collections.abc import Mapping

from graders.api import Json
from graders.cluster import until
from graders.messages import LabFault, Unmet, say

from .objects import running_pod
from .visit import GRADER_LABEL, GradingSession

SECONDS = 2
CONTROL, CONTROL_PORT = {f"{GRADER_LABEL}-control": "closed"}, 8080


def attempt(
    visit: GradingSession, namespace: str, from_namespace: str, from_labels: Mapping[str, str], to: str, port: int
) -> Json:
    kind, _, name = to.partition("/")
    resource = visit.api.resource(kind) if name else None
    if resource and resource.kind == "Service":
        if visit.api.find(resource.path(namespace, name)) is None:
            raise Unmet(say("There is no {object} in namespace {namespace}.", object=to, namespace=namespace))
        host = f"{name}.{namespace}.svc.cluster.local."
    else:
        host = running_pod(visit, namespace, to)["status"]["podIP"] if name else to
    if visit.api.find(f"/api/v1/namespaces/{from_namespace}") is None:
        raise Unmet(say("There is no namespace {namespace}.", namespace=from_namespace))
    return {"outcome": _connect(visit, visit.stand_in(from_namespace, from_labels), host, port)}


def _connect(visit: GradingSession, source: Json, host: str, port: int) -> str:
    """The script times itself inside the pod, so a slow `kubectl exec` is never taken for a dropped packet."""
    seconds = SECONDS * visit.cluster.patience
    lookup = f"""address=$(timeout {2 * seconds} nslookup -type=a "$1" | awk '/^Name:/ {{n=1}} n && /^Address/ {{print $2; exit}}')"""  # noqa: E501
    script = f"""
        {lookup if host.endswith(".") else "address=$1"}
        [ -n "$address" ] || {{ echo unresolved; exit; }}
        timeout {seconds + 1} nc -z -w {4 * seconds} "$address" "$2"
        case $? in 0) echo connected ;; 1) echo refused ;; *) echo silent ;; esac"""
    words = visit.exec(source, ["sh", "-c", script, "sh", host, str(port)], seconds=20 + 3 * SECONDS).stdout.split()
    if not words:
        raise LabFault(say("The grader could not try a connection."))
    return words[-1]


def policies_enforced(visit: GradingSession) -> bool:
    """Whether a policy of the grader's own closes a pod of the grader's own."""
    scratch = visit.scratch()
    server = {"name": "server", "image": "busybox:1.37", "command": ["httpd", "-f", "-p", str(CONTROL_PORT)]}
    policy = {"metadata": {"generateName": "grader-"}, "spec": {"podSelector": {"matchLabels": CONTROL}}}
    visit.create(f"/apis/networking.k8s.io/v1/namespaces/{scratch}/networkpolicies", policy)
    visit.cluster.settle()
    address = visit.start_pod(scratch, {"containers": [server]}, CONTROL)["status"]["podIP"]
    refusals = 0
    for _ in until(8 * visit.cluster.patience, 0.5):
        outcome = _connect(visit, visit.client(scratch), address, CONTROL_PORT)
        refusals = refusals + 1 if outcome == "refused" else 0  # the first may come before the server listens
        if outcome == "silent" or refusals > 2:
            return True
    return False
