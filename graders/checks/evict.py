"""`evict`: whether a pod could be evicted now."""

import json

from graders.api import Json, held_by_budget, too_busy
from graders.check_kind import CheckContext, Effort, Kind, Topic
from graders.collecting.objects import running_pod
from graders.collecting.session import GradingSession
from graders.content.errors import Model
from graders.content.fields import Named
from graders.messages import LabFault, Unmet, say
from graders.text import clip, quoted_output


class Evict(Model):
    """A dry run of the Eviction API."""

    object: Named
    """A Pod, or a workload, of which one pod is used."""
    allowed: bool = True
    """The answer wanted."""


class Keys(Model):
    evict: Evict | None = None
    """A trial eviction."""


def collect(session: GradingSession, namespace: str, object: str) -> Json:
    name = running_pod(session, namespace, object)["metadata"]["name"]
    body = {"apiVersion": "policy/v1", "kind": "Eviction", "metadata": {"name": name}}
    url = f"/api/v1/namespaces/{namespace}/pods/{name}/eviction?dryRun=All"
    code, data = session.api.exchange("POST", url, json.dumps(body).encode(), {"Content-Type": "application/json"})
    if code == 429 and not held_by_budget(code, data):
        raise too_busy(data.decode(errors="replace"))
    words = str(json.loads(data).get("message", ""))
    # Overlapping budgets are the learner's mistake, though the API reports them as its own.
    if code >= 400 and code != 429 and "PodDisruptionBudget" not in words:
        raise LabFault(say("The cluster refused the grader: {cause}", cause=words[:300]))
    return {"pod": name, "allowed": code < 400, "words": clip(words)}


def judge(context: CheckContext, wanted: Evict) -> None:
    fact = context.ask("eviction", object=wanted.object)
    if fact["allowed"] != wanted.allowed:
        allowed = say("Pod {pod} can be evicted now, and should be protected.", pod=fact["pod"])
        refused = say("Evicting pod {pod} would be refused.", pod=fact["pod"]).then(quoted_output(fact["words"]))
        raise Unmet((allowed if fact["allowed"] else refused).then(context.look_with("get", "pdb")))


EVICTION = Topic(
    "eviction",
    collect,
    lambda given: say("whether a pod of {object} can be evicted", object=given["object"]),
    effort=Effort.QUICK,
)
KIND = Kind("evict", Keys, judge, [EVICTION], needs_pods=True)
