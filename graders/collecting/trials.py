"""Trying things out, in ways that leave the learner's objects as they were."""

import copy
import json
import re
from dataclasses import asdict

from graders.api import Json, held_by_budget, not_allowed, too_busy
from graders.cluster import GRADER_USER, until
from graders.content.scripts import with_patience
from graders.meaning import PROBES, drop_token_volume, normalised
from graders.messages import LabFault, Unmet, say
from graders.text import clip

from . import traffic
from .health import STARTING
from .objects import running_pod, workload
from .visit import GradingSession, NotStarted

MAX_OUTPUT = 20_000
SHARED_STORAGE = ("hostPath", "persistentVolumeClaim", "nfs")

# How kubectl and helm report a request that failed, once their own retries are used up.
_TOOL_ERROR = re.compile(r"^[Ee]rror(?::| from server).*", re.MULTILINE)
_BUSY = re.compile(r"\(TooManyRequests\)|the server has received too many requests|Too many requests, please try again")


def command(visit: GradingSession, namespace: str, object: str, command: list[str], container: str) -> Json:
    pod = running_pod(visit, namespace, object)
    if container and container not in (c["name"] for c in normalised(pod)["spec"]["containers"]):
        raise Unmet(say("{object} has no container {name}.", object=object, name=container))
    ran = visit.exec(pod, command, container)
    output = {"stdout": ran.stdout[:MAX_OUTPUT], "stderr": ran.stderr[:MAX_OUTPUT]}
    return {"pod": pod["metadata"]["name"], "status": ran.status, **output}


def stored(visit: GradingSession, namespace: str, claim: str, file: str) -> Json:
    path, reference = f"/api/v1/namespaces/{namespace}/persistentvolumeclaims/{claim}", f"pvc/{claim}"
    for _ in until(5 * visit.cluster.patience):  # it may have been made a moment ago
        if (found := visit.api.find(path)) is None or found["status"]["phase"] == "Bound":
            break
    if found is None or found["metadata"].get("deletionTimestamp"):
        raise Unmet(say("There is no {object} in namespace {namespace}.", object=reference, namespace=namespace))
    if found["status"]["phase"] != "Bound":
        raise Unmet(say("{object} is {phase}, and not Bound.", object=reference, phase=found["status"]["phase"]))
    ran = visit.exec(_mounting(visit, found), ["head", "-c", str(MAX_OUTPUT), f"/mnt/{file}"])
    if ran.status:
        raise Unmet(say("The volume of {object} has no file {name}.", object=reference, name=file))
    return {"text": ran.stdout}


def _mounting(visit: GradingSession, claim: Json) -> Json:
    """A pod that has the claim's volume at /mnt."""
    namespace, name = claim["metadata"]["namespace"], claim["metadata"]["name"]
    source = {"persistentVolumeClaim": {"claimName": name, "readOnly": True}}
    users = [
        pod
        for pod in visit.api.items(f"/api/v1/namespaces/{namespace}/pods", fieldSelector="status.phase=Running")
        if any(v.get("persistentVolumeClaim", {}).get("claimName") == name for v in pod["spec"].get("volumes", []))
    ]
    if users and "ReadWriteOncePod" in claim["spec"]["accessModes"]:  # no second pod may have it
        volume = visit.api.get(f"/api/v1/persistentvolumes/{claim['spec']['volumeName']}")["spec"]
        source = {"hostPath": {"path": (volume.get("local") or volume["hostPath"])["path"]}}
    mount = {"name": "data", "mountPath": "/mnt", "readOnly": True}
    reader = {"name": "reader", "image": "busybox:1.37", "command": ["sleep", "86400"], "volumeMounts": [mount]}
    spec = {"containers": [reader], "volumes": [{"name": "data", **source}], "automountServiceAccountToken": False}
    return visit.start_pod(namespace, spec | ({"nodeName": users[0]["spec"]["nodeName"]} if users else {}))


def probe(visit: GradingSession, namespace: str, object: str, type: str, after: str) -> Json:
    pod, field = (_blueprint if after else running_pod)(visit, namespace, object), f"{type}Probe"
    probed = [container for container in normalised(pod)["spec"]["containers"] if field in container]
    if after and probed:
        pod = _start_copy(visit, namespace, object, pod)
    trials = []
    for container in probed:
        if after and (ran := visit.exec(pod, ["sh", "-c", after], container["name"], 30)).status:
            names = {"object": object, "cause": clip(ran.stderr)}
            raise Unmet(say("A copy of {object} could not be made ready for a trial: {cause}", **names))
        passed, output = _run_probe(visit, pod, container["name"], container[field])
        trials.append({"container": container["name"], "passed": passed, "output": clip(output, 500)})
    return {"trials": trials}


def _blueprint(visit: GradingSession, namespace: str, object: str) -> Json:
    """The pod that a workload would make now: those that run may be of an older version, or between restarts."""
    owner = workload(visit, namespace, object)[0]
    if owner is None:
        raise Unmet(say("There is no {object} in namespace {namespace}.", object=object, namespace=namespace))
    spec = copy.deepcopy(owner["spec"].get("template", owner)["spec"])
    claims = [claim["metadata"]["name"] for claim in owner["spec"].get("volumeClaimTemplates", [])]
    return {"spec": spec | {"volumes": [*spec.get("volumes", []), *({"name": n, "emptyDir": {}} for n in claims)]}}


def _start_copy(visit: GradingSession, namespace: str, object: str, pod: Json) -> Json:
    visit.client(namespace)  # if this starts and the copy does not, the lab is not to blame
    try:
        return visit.start_pod(namespace, _copy_of(pod))
    except NotStarted as error:
        if error.cause in ("Pending", *STARTING):  # nothing is wrong with it but the lab's pace
            raise
        raise Unmet(say("A copy of {object} did not start: {cause}.", object=object, cause=error.cause)) from error


def _copy_of(pod: Json) -> Json:
    """The same pod, which nothing restarts, no Service selects, and which shares nothing with its node."""
    spec: Json = copy.deepcopy(pod["spec"])
    drop_token_volume(spec)
    for name in ("ephemeralContainers", "hostPID", "hostIPC", "hostNetwork"):
        spec.pop(name, None)
    for container in (*spec["containers"], *spec.get("initContainers", [])):
        for name in (*PROBES, "ports"):
            container.pop(name, None)
    volumes = spec.get("volumes", [])
    spec["volumes"] = [{"name": v["name"], "emptyDir": {}} if set(v) & set(SHARED_STORAGE) else v for v in volumes]
    return spec


def _run_probe(visit: GradingSession, pod: Json, container: str, probe: Json) -> tuple[bool, str]:
    if "exec" in probe:
        ran = visit.exec(pod, probe["exec"].get("command", []), container, probe["timeoutSeconds"] + 5)
        return ran.status == 0, ran.stdout + ran.stderr
    action, namespace = probe.get("httpGet") or probe.get("tcpSocket"), pod["metadata"]["namespace"]
    if action is None:
        return _grpc_health(visit, pod, probe["grpc"])
    if not isinstance(action["port"], int):
        return False, f"no container port is named {action['port']}"
    host = action.get("host") or pod["status"]["podIP"]
    if host != pod["status"]["podIP"]:  # the kubelet would ask some other machine, which the grader will not
        return False, f"host {host} is not the pod"
    if "tcpSocket" in probe:
        ran = visit.exec(visit.client(namespace), ["nc", "-z", "-w", "3", host, str(action["port"])])
        return ran.status == 0, f"connect {host}:{action['port']}"
    headers = {"User-Agent": "kube-probe", **{item["name"]: item["value"] for item in action.get("httpHeaders", [])}}
    url = f"{action['scheme'].lower()}://{f'[{host}]' if ':' in host else host}:{action['port']}{action['path']}"
    reply = traffic.send(visit, namespace, url, headers, 1, [])[0]
    return 200 <= reply["status"] < 400, reply["error"] or f"HTTP {reply['status']}"


def _grpc_health(visit: GradingSession, pod: Json, action: Json) -> tuple[bool, str]:
    name = (action.get("service") or "").encode()[:127]
    message = b"\x0a" + bytes([len(name)]) + name if name else b""
    request = "".join(f"\\{byte:03o}" for byte in len(message).to_bytes(5, "big") + message)
    url = f"{pod['status']['podIP']}:{action['port']}/grpc.health.v1.Health/Check"
    headers = "-H content-type:application/grpc -H te:trailers"
    curl = f"curl -sS -m {3 * visit.cluster.patience} --http2-prior-knowledge {headers}"
    script = f'printf "$1" | {curl} --data-binary @- "$2" | od -An -tx1'
    ran = visit.exec(visit.client(pod["metadata"]["namespace"]), ["sh", "-c", script, "sh", request, url])
    return ran.stdout.split()[-2:] == ["08", "01"], ran.stderr or "the gRPC health service does not answer SERVING"


def access(visit: GradingSession, namespace: str, account: str, verb: str, resource: str, name: str) -> Json:
    kind, _, subresource = resource.partition("/")
    if (known := visit.api.resource(kind)) is None:
        raise Unmet(say("The cluster has no resource type {kind}.", kind=kind))
    user, groups = account, ["system:authenticated"]
    if account.startswith("serviceaccount/"):
        user = f"system:serviceaccount:{namespace}:{account.partition('/')[2]}"
        groups += ["system:serviceaccounts", f"system:serviceaccounts:{namespace}"]
    attributes = {
        "namespace": namespace if known.namespaced else "",
        "verb": verb,
        "group": known.api_version.rpartition("/")[0],
        "resource": known.plural,
        "subresource": subresource,
        "name": name,
    }
    review = {"spec": {"user": user, "groups": groups, "resourceAttributes": attributes}}
    reply = visit.api.post("/apis/authorization.k8s.io/v1/subjectaccessreviews", review)
    return {"user": user, "allowed": bool(reply["status"]["allowed"])}


def eviction(visit: GradingSession, namespace: str, object: str) -> Json:
    name = running_pod(visit, namespace, object)["metadata"]["name"]
    body = {"apiVersion": "policy/v1", "kind": "Eviction", "metadata": {"name": name}}
    url = f"/api/v1/namespaces/{namespace}/pods/{name}/eviction?dryRun=All"
    code, data = visit.api.exchange("POST", url, json.dumps(body).encode(), {"Content-Type": "application/json"})
    if code == 429 and not held_by_budget(code, data):
        raise too_busy(data.decode(errors="replace"))
    words = str(json.loads(data).get("message", ""))
    # Overlapping budgets are the learner's mistake, though the API reports them as its own.
    if code >= 400 and code != 429 and "PodDisruptionBudget" not in words:
        raise LabFault(say("The cluster refused the grader: {cause}", cause=words[:300]))
    return {"pod": name, "allowed": code < 400, "words": clip(words)}


def script(visit: GradingSession, script: str, seconds: int) -> Json:
    visit.scratch()
    ran = visit.cluster.run(with_patience(script), seconds)
    if ran.status in (126, 127):
        raise LabFault(say("A tool that the grader needs is missing: {cause}", cause=ran.stderr.strip()[-300:]))
    for line in _TOOL_ERROR.findall(f"{ran.stdout}\n{ran.stderr}"):
        if _BUSY.search(line) and "disruption budget" not in line:
            raise too_busy(line)
        if f'forbidden: User "{GRADER_USER}" cannot ' in line:
            raise not_allowed(line)
    return asdict(ran)


def damage(visit: GradingSession) -> Json | None:
    return visit.damage.to_json()


def trouble(visit: GradingSession) -> Json | None:
    fault = visit.cluster.fault()
    return None if fault is None else fault.to_json()
