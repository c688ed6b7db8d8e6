"""`stored`: a file in a persistent volume."""

from collections.abc import Mapping

from graders.api import Json
from graders.assertions import Place
from graders.check_kind import CheckContext, Kind, Topic
from graders.cluster import until
from graders.collecting.session import MAX_OUTPUT, GradingSession
from graders.content.errors import Model
from graders.content.fields import FileName
from graders.messages import Message, Unmet, say


class Stored(Model):
    """A file in a persistent volume, read by a pod of the grader's. Assertions see its text."""

    claim: str
    """The PersistentVolumeClaim's name."""
    file: FileName
    """From the top of the volume."""


class Keys(Model):
    stored: Stored | None = None
    """Data that would outlive its pod."""


def collect(session: GradingSession, namespace: str, claim: str, file: str) -> Json:
    path, reference = f"/api/v1/namespaces/{namespace}/persistentvolumeclaims/{claim}", f"pvc/{claim}"
    for _ in until(5 * session.cluster.patience):  # it may have been made a moment ago
        if (found := session.api.find(path)) is None or found["status"]["phase"] == "Bound":
            break
    if found is None or found["metadata"].get("deletionTimestamp"):
        raise Unmet(say("There is no {object} in namespace {namespace}.", object=reference, namespace=namespace))
    if found["status"]["phase"] != "Bound":
        raise Unmet(say("{object} is {phase}, and not Bound.", object=reference, phase=found["status"]["phase"]))
    ran = session.exec(_mounting(session, found), ["head", "-c", str(MAX_OUTPUT), f"/mnt/{file}"])
    if ran.status:
        raise Unmet(say("The volume of {object} has no file {name}.", object=reference, name=f"`{file}`"))
    return {"text": ran.stdout}


def _mounting(session: GradingSession, claim: Json) -> Json:
    """A pod that has the claim's volume at /mnt."""
    namespace, name = claim["metadata"]["namespace"], claim["metadata"]["name"]
    source = {"persistentVolumeClaim": {"claimName": name, "readOnly": True}}
    users = [
        pod
        for pod in session.api.items(f"/api/v1/namespaces/{namespace}/pods", fieldSelector="status.phase=Running")
        if any(v.get("persistentVolumeClaim", {}).get("claimName") == name for v in pod["spec"].get("volumes", []))
    ]
    if users and "ReadWriteOncePod" in claim["spec"]["accessModes"]:  # no second pod may have it
        volume = session.api.get(f"/api/v1/persistentvolumes/{claim['spec']['volumeName']}")["spec"]
        source = {"hostPath": {"path": (volume.get("local") or volume["hostPath"])["path"]}}
    mount = {"name": "data", "mountPath": "/mnt", "readOnly": True}
    reader = {"name": "reader", "image": "busybox:1.37", "command": ["sleep", "86400"], "volumeMounts": [mount]}
    spec = {"containers": [reader], "volumes": [{"name": "data", **source}], "automountServiceAccountToken": False}
    return session.start_pod(namespace, spec | ({"nodeName": users[0]["spec"]["nodeName"]} if users else {}))


def judge(context: CheckContext, wanted: Stored) -> None:
    text = context.ask("stored", **wanted.model_dump())["text"]
    context.require_assertions(
        text.strip(), Place(f"pvc/{wanted.claim}:/{wanted.file}"), context.look_with("describe", f"pvc/{wanted.claim}")
    )


def _heading(given: Mapping[str, str]) -> Message:
    return say("file {name} in the volume of {object}", name=given["file"], object="pvc/" + given["claim"])


KIND = Kind(
    "stored",
    Keys,
    judge,
    [Topic("stored", collect, _heading)],
    takes_assertions=True,
    needs_pods=True,
    mentions=lambda wanted: wanted.file,
)
