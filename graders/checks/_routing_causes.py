"""Why the mesh would not send a request where the task asks."""

from graders.mesh.routing import Mesh, Reply, Request, Upstream, covers
from graders.messages import Message, say


def cause(mesh: Mesh, request: Request) -> Message | None:
    if text := _without_effect(mesh, request):
        return text
    for outcome in (choice.outcome for choice in mesh.route(request).choices):
        if isinstance(outcome, Upstream) and outcome.failure:
            return _unreachable(mesh, outcome)
        if isinstance(outcome, Upstream) and not outcome.subset:
            return say("The destination of the rule that matches has no `subset`.")
        if isinstance(outcome, Reply) and outcome.flag == "NR":
            return say("NR means that no rule matches it.")
    if request.headers.keys() - {"host"}:
        return say("Rules are tried from the top, and the first that matches wins.")
    return None


def _without_effect(mesh: Mesh, request: Request) -> Message | None:
    own = [
        item
        for item in mesh.virtual_services
        if any(covers(host, item, request.service) for host in item["spec"].get("hosts", ()))
    ]
    if not own:
        text = say("No VirtualService has `{service}` in its `hosts`.", service=request.service)
        return text.then(say("A short name must have no dot."))
    if any(mesh.applies(item, request) for item in own):
        return None
    if not own[0]["spec"].get("http"):
        return say("The VirtualService has no `http` rules.")
    if "mesh" not in (own[0]["spec"].get("gateways") or ["mesh"]):
        return say("The `gateways` of the VirtualService do not include `mesh`.")
    return say("The `exportTo` of the VirtualService does not include the client's namespace.")


def _unreachable(mesh: Mesh, upstream: Upstream) -> Message:
    if upstream.endpoints is not None:
        return say("UH means that the labels of subset `{subset}` match no Pod.", subset=upstream.subset)
    if not (ports := mesh.services.get(upstream.service)):
        return say("NC means that the destination `{host}` is not the Service of this task.", host=upstream.service)
    if mesh.upstream(upstream.service, next(iter(ports)), upstream.subset).endpoints is None:
        return say("NC means that no DestinationRule defines subset `{subset}`.", subset=upstream.subset)
    return say("NC means that the Service does not have the destination's port.")
