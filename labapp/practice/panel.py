"""The cluster at a glance. Rows come from the API's own tables, so they read just as `kubectl get` does."""

from dataclasses import dataclass

from graders.api import Api, Json, Refusal
from graders.collecting.objects import moment
from graders.collecting.session import GRADER_LABEL
from graders.messages import LabFault, Message, say
from graders.text import clip
from labapp.runtime.protocol.registry import MISSING

TABLE = "application/json;as=Table;g=meta.k8s.io;v=v1"
MAX_ROWS, MAX_EVENTS, MAX_MISSING = 60, 12, 3
FINE = ("Ready", "Running", "Completed")
PASSING = ("Pending", "ContainerCreating", "PodInitializing", "Terminating", "Ready,SchedulingDisabled")


@dataclass(frozen=True)
class Event:
    seconds_ago: int
    warning: bool
    reason: str
    subject: str
    message: str
    count: int


@dataclass(frozen=True)
class Snapshot:
    nodes: list[dict[str, str]]
    pods: list[dict[str, str]]
    events: list[Event]
    missing_images: list[Message]
    """Why pods cannot pull an image that may well exist elsewhere."""


def snapshot(api: Api, namespace: str) -> Snapshot:
    try:
        pods = _table(api, f"/api/v1/namespaces/{namespace}/pods")
        events = api.items(f"/api/v1/namespaces/{namespace}/events", limit="2000")
        return Snapshot(_table(api, "/api/v1/nodes"), pods, _latest(events, api.now()), _missing_images(events, pods))
    except (Refusal, LookupError, TypeError, ValueError, AttributeError) as error:
        raise LabFault(say("The lab's answers make no sense. Reset it.")) from error


def _table(api: Api, path: str) -> list[dict[str, str]]:
    query = {"limit": str(MAX_ROWS), "labelSelector": f"!{GRADER_LABEL}", "includeObject": "None"}
    try:
        table = api.request("GET", path, query=query, Accept=TABLE)
    except Refusal:  # on the user's own cluster, the nodes are not ours to show
        return []
    columns = [column["name"].lower() for column in table["columnDefinitions"]]
    cells = ((clip(str(cell)) for cell in row["cells"]) for row in (table["rows"] or [])[:MAX_ROWS])
    rows = [dict(zip(columns, row, strict=False)) for row in cells]
    return [row | {"tone": _tone(row)} for row in rows]


def _tone(row: dict[str, str]) -> str:
    ready, _, wanted = row.get("ready", "1/1").partition("/")
    if (
        row["status"] in PASSING
        or row["status"].startswith("Init:")
        or (row["status"] == "Running" and ready != wanted)
    ):
        return "wait"
    return "good" if row["status"] in FINE else "bad"


def _missing_images(events: list[Json], pods: list[dict[str, str]]) -> list[Message]:
    stuck = {pod.get("name") for pod in pods if pod["status"].endswith(("ErrImagePull", "ImagePullBackOff"))}
    texts = (event.get("message", "")[:2000] for event in events if event["involvedObject"].get("name") in stuck)
    nearest = {found[1]: found[2] for text in texts if (found := MISSING.search(text))}
    return [
        say(
            "This lab has no internet, and does not have the image `{image}`. The nearest that it has is `{nearest}`.",
            image=clip(image),
            nearest=clip(other),
        ).then(say("The server's operator can allow real images, with the setting `LABAPP_PULL_THROUGH`."))
        for image, other in list(nearest.items())[-MAX_MISSING:]
    ]


def _latest(events: list[Json], now: float) -> list[Event]:
    def when(event: Json) -> float:
        return moment(event.get("lastTimestamp") or event.get("eventTime") or event["metadata"]["creationTimestamp"])

    theirs = [event for event in events if not event["involvedObject"].get("name", "").startswith("grader-")]
    return [
        Event(
            seconds_ago=max(int(now - when(event)), 0),
            warning=event.get("type") == "Warning",
            reason=clip(event.get("reason", ""), 40),
            subject=clip(event["involvedObject"].get("name", ""), 80),
            message=clip(event.get("message", ""), 240),
            count=int(event.get("count") or 1),
        )
        for event in sorted(theirs, key=when)[: -MAX_EVENTS - 1 : -1]
    ]
