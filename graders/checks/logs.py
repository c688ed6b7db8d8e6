"""`logs`: what a container has logged, and whether what happens now gets into its log."""

import secrets
from collections.abc import Mapping

from pydantic import Field

from graders.api import Json
from graders.assertions import Place
from graders.check_kind import CheckContext, Effort, Kind, Topic
from graders.cluster import until
from graders.collecting import traffic
from graders.collecting.logs import containers_of, pod_with_logs, read_log
from graders.collecting.objects import running_pod
from graders.collecting.session import GradingSession
from graders.content.errors import Model
from graders.content.fields import Named
from graders.messages import Message, Unmet, say

SECONDS = 10


class Follows(Model):
    """A file that an application keeps writing to."""

    container: str
    """One that has the file."""
    file: str
    """Its path there."""


class Logs(Model):
    """Assertions see the log as text."""

    object: Named
    """A Pod, or a workload, of which the newest pod is used."""
    container: str = ""
    """`*` is all of them. By default, the one that `kubectl logs` chooses."""
    last: int = Field(1000, ge=1, le=5000)
    """How many lines to read, from the end."""
    request_port: int | None = Field(None, ge=1, le=65535)
    """Send HTTP requests to this port of the pod. The path of one must be in the log within 10 seconds."""
    follows: Follows | None = None
    """The log must have this file's first line and, within 10 seconds, a line that is written now."""


class Keys(Model):
    logs: Logs | None = None
    """A container's log."""


def collect(session: GradingSession, namespace: str, object: str, container: str, last: int) -> Json:
    pod = pod_with_logs(session, namespace, object)
    names = containers_of(pod, container)
    texts = [read_log(session, pod, name, tailLines=str(last)) for name in names]
    return {"pod": pod["metadata"]["name"], "containers": names, "text": "".join(texts)}


def _appears(session: GradingSession, pod: Json, container: str, text: str) -> bool:
    return any(text in read_log(session, pod, name, tailLines="1000") for name in containers_of(pod, container))


def request_logged(session: GradingSession, namespace: str, object: str, container: str, port: int) -> Json:
    pod, path = running_pod(session, namespace, object), f"check-{secrets.token_hex(4)}"
    session.client(namespace)
    for _ in until(SECONDS * session.cluster.patience, 0.5):
        reply = traffic.send(session, namespace, f"http://{pod['status']['podIP']}:{port}/{path}", {}, 1, [])[0]
        if logged := _appears(session, pod, container, path):
            break
    return {"logged": logged, "error": reply["error"]}


def file_followed(
    session: GradingSession, namespace: str, object: str, container: str, follows: Mapping[str, str]
) -> Json:
    pod = running_pod(session, namespace, object)
    writer = containers_of(pod, follows["container"])[0]
    script = """head -n 1 "$1" && old=$(tail -n 1 "$1") || exit
        while [ "$(tail -n 1 "$1")" = "$old" ]; do sleep 0.2; done; tail -n 1 "$1" """
    ran = session.exec(pod, ["sh", "-c", script, "sh", follows["file"]], writer, SECONDS)
    if ran.status or len(lines := ran.stdout.splitlines()) != 2:
        raise Unmet(say("Container {container} is not writing to `{name}`.", container=writer, name=follows["file"]))
    new = any(_appears(session, pod, container, lines[1]) for _ in until(SECONDS * session.cluster.patience, 0.5))
    first = any(lines[0] in read_log(session, pod, name) for name in containers_of(pod, container))
    return {"first": first, "new": new}


def judge(context: CheckContext, wanted: Logs) -> None:
    which = {"object": wanted.object, "container": wanted.container}
    fact = context.ask("log", last=wanted.last, **which)
    choice = ["-c", *fact["containers"]] if len(fact["containers"]) == 1 else ["--all-containers"]
    look = context.look_with("logs", fact["pod"], *choice)
    log = say("the log of {container} in pod {pod}", container=", ".join(fact["containers"]), pod=fact["pod"])
    if wanted.request_port and not (sent := context.ask("request-logged", port=wanted.request_port, **which))["logged"]:
        unanswered = say(
            "Port {port} of the pod did not answer: {cause}.", port=wanted.request_port, cause=sent["error"]
        )
        missing = say(
            "Requests were sent to port {port}, and none appeared in {log}.", port=wanted.request_port, log=log
        )
        raise Unmet((unanswered if sent["error"] else missing).then(look))
    if wanted.follows:
        seen, names = (
            context.ask("file-followed", follows=wanted.follows.model_dump(), **which),
            {"name": wanted.follows.file, "log": log},
        )
        if not seen["new"]:
            raise Unmet(say("A new line of `{name}` did not appear in {log}.", **names).then(look))
        if not seen["first"]:
            raise Unmet(say("The first line of `{name}` is not in {log}.", **names).then(look))
    context.require_assertions(fact["text"], Place(log), look)


def _heading(given: Mapping[str, str]) -> Message:
    return say("the log of {object}", object=given["object"])


TOPICS = [
    Topic("log", collect, _heading, details=["container"], effort=Effort.QUICK),
    Topic(
        "request-logged", request_logged, lambda given: say("whether {object} logs a request", object=given["object"])
    ),
    Topic(
        "file-followed",
        file_followed,
        lambda given: say("whether the log of {object} follows a file", object=given["object"]),
        effort=Effort.SLOW,
    ),
]
KIND = Kind("logs", Keys, judge, TOPICS, takes_assertions=True, needs_pods=True)
