"""`rollout`: a Deployment's history."""

from graders.assertions import Place
from graders.check_kind import CheckContext, Kind
from graders.collecting.objects import REVISION
from graders.content.errors import Model
from graders.content.fields import Named
from graders.messages import say


class Keys(Model):
    rollout: Named | None = None
    """A Deployment. Assertions see its revisions, oldest first: `revision`, `cause`, `images` and `template`."""


def judge(context: CheckContext, reference: str) -> None:
    uid, revisions = context.object(reference)["metadata"]["uid"], []
    for item in context.objects("replicasets"):
        if any(owner["uid"] == uid for owner in item["metadata"].get("ownerReferences", [])):
            notes, template = item["metadata"].get("annotations", {}), context.as_seen(item)["spec"]["template"]
            revision = {"revision": int(notes.get(REVISION, 0)), "cause": notes.get("kubernetes.io/change-cause", "")}
            revisions.append(
                revision | {"images": [c["image"] for c in template["spec"]["containers"]], "template": template}
            )
    revisions.sort(key=lambda each: each["revision"])
    place = Place(say("the history of {object}", object=reference))
    context.require_assertions(revisions, place, context.look_with("rollout", "history", reference))


KIND = Kind("rollout", Keys, judge, takes_assertions=True, needs_assertions=lambda reference: True)
