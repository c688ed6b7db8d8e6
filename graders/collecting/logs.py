"""The logs of containers."""

from urllib.parse import urlencode

from graders.api import Json
from graders.check_kind import look_with
from graders.computed import all_containers, default_container
from graders.messages import LabFault, Unmet, say
from graders.text import clip

from .objects import newest, no_pod, workload
from .session import GradingSession

MAX_LOG = 400_000
EVERY_CONTAINER = "*"


def pod_with_logs(session: GradingSession, namespace: str, reference: str) -> Json:
    """The newest of a workload, though it need not be running. Of a Job's, one that succeeded if there is one."""
    owner, pods = workload(session, namespace, reference)
    if owner is None or not pods:
        raise no_pod(namespace, reference, owner)
    return newest(session, owner, [pod for pod in pods if pod["status"]["phase"] == "Succeeded"] or pods)


def containers_of(pod: Json, wanted: str) -> list[str]:
    names, metadata = [each["name"] for each in all_containers(pod["spec"])], pod["metadata"]
    if wanted not in ("", EVERY_CONTAINER, *names):
        text = say(
            "Pod {pod} has no container {name}. It has: {names}.",
            pod=metadata["name"],
            name=wanted,
            names=", ".join(names),
        )
        raise Unmet(text.then(look_with("kubectl", "-n", metadata["namespace"], "describe", "pod", metadata["name"])))
    return names if wanted == EVERY_CONTAINER else [wanted or default_container(pod)]


def read_log(session: GradingSession, pod: Json, container: str, **options: str) -> str:
    """`options` are those of the API, such as `tailLines`."""
    namespace, name = pod["metadata"]["namespace"], pod["metadata"]["name"]
    query = urlencode({"container": container, "limitBytes": MAX_LOG, **options})
    code, data = session.api.exchange("GET", f"/api/v1/namespaces/{namespace}/pods/{name}/log?{query}", None, {})
    text = data.decode(errors="replace")
    if code in (400, 404):
        reason = say("Container {container} of pod {pod} has no log, as it has not run.", container=container, pod=name)
        raise Unmet(reason.then(look_with("kubectl", "-n", namespace, "describe", "pod", name)))
    if code >= 400:
        raise LabFault(say("The cluster's API failed: {cause}", cause=clip(text, 300)))
    return text
