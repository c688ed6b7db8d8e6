"""`exec`: what a command says in a running container."""

from collections.abc import Mapping

from pydantic import Field

from graders.api import Json
from graders.assertions import Place
from graders.check_kind import CheckContext, Effort, Kind, Topic
from graders.collecting.objects import running_pod
from graders.collecting.session import MAX_OUTPUT, GradingSession
from graders.content.errors import Model
from graders.content.fields import Named
from graders.meaning import normalised
from graders.messages import Message, Unmet, say
from graders.text import quoted_output


class Exec(Model):
    """A command in a running container. Assertions see its output. It must change nothing."""

    object: Named
    """A Pod, or a workload, of which one pod is used."""
    command: list[str] = Field(min_length=1)
    """The program and its arguments."""
    container: str = ""
    """By default, the first."""
    succeeds: bool = True
    """Whether it must exit with 0."""


class Keys(Model):
    exec: Exec | None = None
    """A command in a container."""


def collect(session: GradingSession, namespace: str, object: str, command: list[str], container: str) -> Json:
    pod = running_pod(session, namespace, object)
    if container and container not in (c["name"] for c in normalised(pod)["spec"]["containers"]):
        raise Unmet(say("{object} has no container {name}.", object=object, name=container))
    ran = session.exec(pod, command, container)
    output = {"stdout": ran.stdout[:MAX_OUTPUT], "stderr": ran.stderr[:MAX_OUTPUT]}
    return {"pod": pod["metadata"]["name"], "status": ran.status, **output}


def judge(context: CheckContext, wanted: Exec) -> None:
    ran = context.ask("command", **wanted.model_dump(exclude={"succeeds"}))
    line, container = " ".join(wanted.command), ["-c", wanted.container] if wanted.container else []
    short = len(line) <= 100 and "\n" not in line
    again = [*container, "--", *wanted.command] if short else [*container, "-it", "--", "sh"]
    look = context.look_with("exec", ran["pod"], *again)
    if (ran["status"] == 0) != wanted.succeeds:
        text = say("`{command}` in pod {pod} exited with {status}.", command=line, pod=ran["pod"], status=ran["status"])
        raise Unmet(text.then(quoted_output(ran["stderr"])).then(look))
    context.require_assertions(ran["stdout"].strip(), Place(f"`{line}`" if short else say("the grader's trial")), look)


def _heading(given: Mapping[str, str]) -> Message:
    return say("the result of {command} in {object}", command=given["command"], object=given["object"])


KIND = Kind(
    "exec",
    Keys,
    judge,
    [Topic("command", collect, _heading, details=["container"], effort=Effort.SLOW)],
    takes_assertions=True,
    needs_pods=True,
    uses_dns=True,
    expects_no_answer=lambda wanted: not wanted.succeeds,
    mentions=lambda wanted: " ".join(wanted.command),
)
