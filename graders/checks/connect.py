"""`connect`: who can reach whom. The grader starts a pod with the labels that network policies would select."""

from collections.abc import Mapping
from typing import Annotated

from pydantic import Field

from graders.api import Json
from graders.check_kind import CheckContext, Kind, Topic
from graders.cluster import until
from graders.collecting.objects import running_pod
from graders.collecting.session import GRADER_LABEL, GradingSession
from graders.content.errors import Model
from graders.content.fields import Id, shaped
from graders.messages import LabFault, Message, Unmet, say

SECONDS = 2


CONTROL, CONTROL_PORT = {f"{GRADER_LABEL}-control": "closed"}, 8080


class Connect(Model):
    """A TCP connection from a pod of the grader's. On a cluster that enforces no policies, that is a lab fault."""

    to: Annotated[str, shaped(r"[A-Za-z0-9.]+/[^/\s]+|\d+(\.\d+){3}", "KIND/NAME or an IPv4 address")]
    """A Pod or a workload, by one pod's address; a Service, by its name in DNS; or an address."""
    port: int = Field(ge=1, le=65535)
    """The port to connect to."""
    from_labels: dict[str, str] = Field(default_factory=dict)
    """The labels of the grader's pod. It is never Ready, so no Service sends it traffic."""
    from_namespace: Id | None = None
    """Where that pod runs. By default, in the check's namespace."""
    allowed: bool = True
    """Whether the connection must be made."""


class Keys(Model):
    connect: Connect | None = None
    """A connection that network policies allow or stop."""


def collect(
    session: GradingSession, namespace: str, from_namespace: str, from_labels: Mapping[str, str], to: str, port: int
) -> Json:
    kind, _, name = to.partition("/")
    resource = session.api.resource(kind) if name else None
    if resource and resource.kind == "Service":
        if session.api.find(resource.path(namespace, name)) is None:
            raise Unmet(say("There is no {object} in namespace {namespace}.", object=to, namespace=namespace))
        host = f"{name}.{namespace}.svc.cluster.local."
    else:
        host = running_pod(session, namespace, to)["status"]["podIP"] if name else to
    if session.api.find(f"/api/v1/namespaces/{from_namespace}") is None:
        raise Unmet(say("There is no namespace {namespace}.", namespace=from_namespace))
    return {"outcome": _connect(session, session.stand_in(from_namespace, from_labels), host, port)}


def _connect(session: GradingSession, source: Json, host: str, port: int) -> str:
    """The script times itself inside the pod, so a slow `kubectl exec` is never taken for a dropped packet."""
    seconds = SECONDS * session.cluster.patience
    lookup = f"""address=$(timeout {2 * seconds} nslookup -type=a "$1" | awk '/^Name:/ {{n=1}} n && /^Address/ {{print $2; exit}}')"""  # noqa: E501
    script = f"""
        {lookup if host.endswith(".") else "address=$1"}
        [ -n "$address" ] || {{ echo unresolved; exit; }}
        timeout {seconds + 1} nc -z -w {4 * seconds} "$address" "$2"
        case $? in 0) echo connected ;; 1) echo refused ;; *) echo silent ;; esac"""
    words = session.exec(source, ["sh", "-c", script, "sh", host, str(port)], seconds=20 + 3 * SECONDS).stdout.split()
    if not words:
        raise LabFault(say("The grader could not try a connection."))
    return words[-1]


def policies_enforced(session: GradingSession) -> bool:
    """Whether a policy of the grader's own closes a pod of the grader's own."""
    scratch = session.scratch()
    server = {"name": "server", "image": "busybox:1.37", "command": ["httpd", "-f", "-p", str(CONTROL_PORT)]}
    policy = {"metadata": {"generateName": "grader-"}, "spec": {"podSelector": {"matchLabels": CONTROL}}}
    session.create(f"/apis/networking.k8s.io/v1/namespaces/{scratch}/networkpolicies", policy)
    session.cluster.settle()
    address = session.start_pod(scratch, {"containers": [server]}, CONTROL)["status"]["podIP"]
    refusals = 0
    for _ in until(8 * session.cluster.patience, 0.5):
        outcome = _connect(session, session.client(scratch), address, CONTROL_PORT)
        refusals = refusals + 1 if outcome == "refused" else 0  # the first may come before the server listens
        if outcome == "silent" or refusals > 2:
            return True
    return False


def judge(context: CheckContext, wanted: Connect) -> None:
    home = wanted.from_namespace or context.namespace
    arguments = {"from_namespace": home, "from_labels": wanted.from_labels, "to": wanted.to, "port": wanted.port}
    outcome = context.ask("connection", **arguments)["outcome"]
    if (outcome == "connected") == wanted.allowed:
        return
    if not wanted.allowed and not context.view.ask("policies-enforced"):
        raise LabFault(say("This cluster stores network policies and does not enforce them."))
    labels = ",".join(f"{key}={value}" for key, value in wanted.from_labels.items())
    labelled = say("A pod labelled `{labels}` in namespace {namespace}", labels=labels, namespace=home)
    source = labelled if labels else say("A pod with no labels in namespace {namespace}", namespace=home)
    names = {"source": source, "target": wanted.to, "port": wanted.port}
    texts = {
        "connected": say("{source} reached {target} on port {port}, and should not be able to.", **names),
        "unresolved": say("{source} could not look up the name of {target}.", source=source, target=wanted.to),
        "refused": say("{source} was refused by {target} on port {port}: nothing listens there.", **names),
        "silent": say("{source} got no answer from {target} on port {port}.", **names),
    }
    everywhere = ["-A"] * (home != context.namespace)
    look = context.look_with("describe", "networkpolicies", *everywhere, namespaced=not everywhere)
    raise Unmet(texts[outcome].then(look))


def _heading(given: Mapping[str, str]) -> Message:
    names = {"target": given["to"], "port": given["port"], "namespace": given["from_namespace"]}
    return say("a connection to {target} on port {port} from namespace {namespace}", **names)


TOPICS = [
    Topic("connection", collect, _heading, details=["from_labels"]),
    Topic("policies-enforced", policies_enforced, lambda given: say("whether the cluster enforces network policies")),
]
KIND = Kind(
    "connect",
    Keys,
    judge,
    TOPICS,
    needs_pods=True,
    uses_dns=True,
    expects_no_answer=lambda wanted: not wanted.allowed,
    other_namespace=lambda wanted: wanted.from_namespace,
)
