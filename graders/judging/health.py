"""The verdict on a watched workload."""

from graders.meaning import same_image
from graders.messages import LabFault, Unmet, say

from .context import CheckContext


def healthy(context: CheckContext) -> None:
    wanted = context.check.healthy
    assert wanted is not None
    seen = context.ask("health", **wanted.model_dump())
    if seen["state"] == "healthy":
        return
    if seen["state"] == "missing":
        raise context.missing(wanted.object, seen["names"])
    pod, container, detail = seen.get("pod"), seen.get("container"), seen.get("detail", "")
    prescribed = any(same_image(seen.get("image", ""), image, any_tag=False) for image in context.exercise.spec.images)
    if seen["state"] == "unpullable" and prescribed:
        raise LabFault(say("The task's image {image} cannot be pulled: {cause}", image=seen["image"], cause=detail))
    if seen["state"] == "stalled":
        raise LabFault(say("The lab is too slow to start pod {pod}. Check again in a moment.", pod=pod))
    where = {"pod": pod, "container": container, "detail": detail}
    messages = {
        "unpullable": say("Pod {pod} cannot pull the image {image}.", pod=pod, image=seen.get("image")),
        "died": say("Container {container} of pod {pod} does not stay up: {detail}.", **where),
        "stuck": say("Container {container} of pod {pod} is not running: {detail}.", **where),
        "ended": say("Pod {pod} has ended ({detail}), and should keep running.", **where),
        "pending": say("Pod {pod} cannot start: {detail}", **where),
        "unready": say("Pod {pod} is running but does not become and stay Ready.", **where),
        "incomplete": say("{object} has {detail} of its pods up to date.", object=wanted.object, detail=detail),
        "empty": say("{object} has no pods.", object=wanted.object),
    }
    raise Unmet(messages[seen["state"]].then(context.look_with("describe", f"pod/{pod}" if pod else wanted.object)))
