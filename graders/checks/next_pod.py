"""`next_pod`: what holds for a pod that a workload would make now, whatever its present pods are like."""

from collections.abc import Mapping

from pydantic import Field

from graders.api import Json
from graders.assertions import Place
from graders.check_kind import CheckContext, Kind, Topic
from graders.collecting.copies import start_copy
from graders.collecting.session import MAX_OUTPUT, GradingSession
from graders.computed import all_containers, template_of
from graders.content.errors import Model
from graders.content.fields import Named
from graders.messages import Message, Unmet, say
from graders.text import quoted_output

from .dry_run import refusal_of


class NextPod(Model):
    """The cluster must admit a pod from the template. Assertions see that pod, or the output of `command` in it."""

    object: Named
    """A workload that has a pod template."""
    command: list[str] = Field(default_factory=list)
    """Start such a pod, with no labels, probes or persistent volumes, and run this in it. It must exit with 0."""
    container: str = ""
    """Where to run it. By default, in the first."""


class Keys(Model):
    next_pod: NextPod | None = None
    """A pod that is made now."""


def collect(
    session: GradingSession, namespace: str, object: str, spec: Json, command: list[str], container: str
) -> Json:
    ran = session.exec(start_copy(session, namespace, object, spec), command, container)
    return {"status": ran.status, "stdout": ran.stdout[:MAX_OUTPUT], "stderr": ran.stderr[:MAX_OUTPUT]}


def judge(context: CheckContext, wanted: NextPod) -> None:
    template, look = template_of(context.object(wanted.object)), context.look_with("describe", wanted.object)
    metadata = {key: value for key, value in template.get("metadata", {}).items() if key in ("labels", "annotations")}
    fact = context.ask(
        "dry-run", manifest={"apiVersion": "v1", "kind": "Pod", "metadata": metadata, "spec": template["spec"]}
    )
    subject = say("a new pod of {object}", object=wanted.object)
    if "words" in fact:
        raise Unmet(say("The cluster would refuse {pod}.", pod=subject).then(refusal_of(fact)).then(look))
    if not wanted.command:
        context.require_assertions(context.as_seen(fact["object"]), Place(subject), look)
        return
    if wanted.container not in ("", *(each["name"] for each in all_containers(template["spec"]))):
        raise Unmet(say("{object} has no container {name}.", object=wanted.object, name=wanted.container).then(look))
    ran = context.ask("command-in-new-pod", spec=template["spec"], **wanted.model_dump())
    where = say("`{command}` in {pod}", command=" ".join(wanted.command), pod=subject)
    if ran["status"]:
        text = say("The exit status of {command} was {status}.", command=where, status=ran["status"])
        raise Unmet(text.then(quoted_output(ran["stderr"])).then(look))
    context.require_assertions(ran["stdout"].strip(), Place(where), look)


def _heading(given: Mapping[str, str]) -> Message:
    pod = say("a new pod of {object}", object=given["object"])
    return say("the result of {command} in {object}", command=given["command"], object=pod)


KIND = Kind(
    "next_pod",
    Keys,
    judge,
    [Topic("command-in-new-pod", collect, _heading, details=["container"])],
    takes_assertions=True,
    mentions=lambda wanted: " ".join(wanted.command),
)
