"""`probe`: whether the learner's probe passes."""

import copy
from collections.abc import Mapping
from typing import Any, Literal

from graders.api import Json
from graders.check_kind import CheckContext, Effort, Kind, Topic
from graders.collecting import traffic
from graders.collecting.copies import start_copy
from graders.collecting.objects import running_pod, workload
from graders.collecting.session import GradingSession
from graders.content.errors import Model
from graders.content.fields import Named
from graders.meaning import normalised
from graders.messages import Message, Unmet, say
from graders.text import clip, quoted_output


class Probe(Model):
    """Runs the learner's probe once, as the kubelet would."""

    object: Named
    """A Pod, or a workload, of which one pod is used."""
    type: Literal["liveness", "readiness", "startup"]
    """Which probe. It is run for each container that has one."""
    after: str = ""
    """A shell script to run in the container first. The whole trial then happens in a copy of the pod."""
    passes: bool = True
    """Whether the probe must pass or fail."""


class Keys(Model):
    probe: Probe | None = None
    """A trial of a probe."""


def collect(session: GradingSession, namespace: str, object: str, type: str, after: str) -> Json:
    pod, field = (_pod_template if after else running_pod)(session, namespace, object), f"{type}Probe"
    probed = [container for container in normalised(pod)["spec"]["containers"] if field in container]
    if after and probed:
        pod = start_copy(session, namespace, object, pod["spec"])
    trials = []
    for container in probed:
        if after and (ran := session.exec(pod, ["sh", "-c", after], container["name"], 30)).status:
            names = {"object": object, "cause": clip(ran.stderr)}
            raise Unmet(say("A copy of {object} could not be made ready for a trial: {cause}", **names))
        passed, output = _run_probe(session, pod, container["name"], container[field])
        trials.append({"container": container["name"], "passed": passed, "output": clip(output, 500)})
    return {"trials": trials}


def _pod_template(session: GradingSession, namespace: str, object: str) -> Json:
    """The pod that a workload would make now: those that run may be of an older version, or between restarts."""
    owner = workload(session, namespace, object)[0]
    if owner is None:
        raise Unmet(say("There is no {object} in namespace {namespace}.", object=object, namespace=namespace))
    spec = copy.deepcopy(owner["spec"].get("template", owner)["spec"])
    claims = [claim["metadata"]["name"] for claim in owner["spec"].get("volumeClaimTemplates", [])]
    return {"spec": spec | {"volumes": [*spec.get("volumes", []), *({"name": n, "emptyDir": {}} for n in claims)]}}


def _run_probe(session: GradingSession, pod: Json, container: str, probe: Json) -> tuple[bool, str]:
    if "exec" in probe:
        ran = session.exec(pod, probe["exec"].get("command", []), container, probe["timeoutSeconds"] + 5)
        return ran.status == 0, ran.stdout + ran.stderr
    action, namespace = probe.get("httpGet") or probe.get("tcpSocket"), pod["metadata"]["namespace"]
    if action is None:
        return _grpc_health(session, pod, probe["grpc"])
    if not isinstance(action["port"], int):
        return False, f"no container port is named {action['port']}"
    host = action.get("host") or pod["status"]["podIP"]
    if host != pod["status"]["podIP"]:  # the kubelet would ask some other machine, which the grader will not
        return False, f"host {host} is not the pod"
    if "tcpSocket" in probe:
        seconds = str(3 * session.cluster.patience)
        ran = session.exec(session.client(namespace), ["nc", "-z", "-w", seconds, host, str(action["port"])])
        return ran.status == 0, f"connect {host}:{action['port']}"
    headers = {"User-Agent": "kube-probe", **{item["name"]: item["value"] for item in action.get("httpHeaders", [])}}
    url = f"{action['scheme'].lower()}://{f'[{host}]' if ':' in host else host}:{action['port']}{action['path']}"
    reply = traffic.send(session, namespace, url, headers, 1, [])[0]
    return 200 <= reply["status"] < 400, reply["error"] or f"HTTP {reply['status']}"


def _grpc_health(session: GradingSession, pod: Json, action: Json) -> tuple[bool, str]:
    name = (action.get("service") or "").encode()[:127]
    message = b"\x0a" + bytes([len(name)]) + name if name else b""
    request = "".join(f"\\{byte:03o}" for byte in len(message).to_bytes(5, "big") + message)
    url = f"{pod['status']['podIP']}:{action['port']}/grpc.health.v1.Health/Check"
    headers = "-H content-type:application/grpc -H te:trailers"
    curl = f"curl -sS -m {3 * session.cluster.patience} --http2-prior-knowledge {headers}"
    script = f'printf "$1" | {curl} --data-binary @- "$2" | od -An -tx1'
    ran = session.exec(session.client(pod["metadata"]["namespace"]), ["sh", "-c", script, "sh", request, url])
    return ran.stdout.split()[-2:] == ["08", "01"], ran.stderr or "the gRPC health service does not answer SERVING"


def judge(context: CheckContext, wanted: Probe) -> None:
    fact = context.ask("probe", **wanted.model_dump(exclude={"passes"}))
    names = {"probe": f"{wanted.type}Probe", "object": wanted.object}
    if not fact["trials"]:
        raise Unmet(say("{object} has no {probe}.", **names).then(context.look_with("describe", wanted.object)))
    failures = [trial for trial in fact["trials"] if not trial["passed"]]
    if wanted.passes and failures:
        text = say("The {probe} of {object} fails.", **names).then(quoted_output(failures[0]["output"]))
        raise Unmet(text.then(context.look_with("describe", wanted.object)))
    if not wanted.passes and not failures:
        raise Unmet(
            say("In a copy of {object}, the {probe} passed when it should have failed.", **names).then(
                context.look_with("describe", wanted.object)
            )
        )


def _heading(given: Mapping[str, str]) -> Message:
    return say("a trial of the {probe} of {object}", probe=given["type"] + "Probe", object=given["object"])


def _effort(arguments: Mapping[str, Any]) -> Effort:
    return Effort.INTRUSIVE if arguments["after"] else Effort.SLOW


KIND = Kind(
    "probe", Keys, judge, [Topic("probe", collect, _heading, details=["after"], effort=_effort)], needs_pods=True
)
