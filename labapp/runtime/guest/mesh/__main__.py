"""The mesh's process: the proxy, the admission webhook, and a port for questions about traffic."""

from graders.mesh import admission
from graders.mesh.routing import Request, Upstream
from labapp.runtime.guest import webhook
from labapp.runtime.guest.kube import Json
from labapp.runtime.protocol.addons import MESH_ADMIN_PORT, MESH_WEBHOOK_PORT

from .cluster import Cluster
from .ledger import Ledger
from .redirect import Redirects

cluster, ledger = Cluster(), Ledger()
redirects = Redirects(cluster, ledger)


def refusal(request: Json) -> str:
    errors = list(admission.errors(request["object"]))
    return f"configuration is invalid: {'; '.join(errors)}" if errors else ""


def administer(path: str, query: dict[str, str], body: Json) -> Json | None:
    if path == "/picture":
        return ledger.picture(query["namespace"])
    if path == "/requests":
        return {"requests": ledger.requests(query["service"], query["subset"], float(query["since"]))}
    if path == "/mark":
        ledger.mark(query["service"], query["text"])
    if path == "/split":  # of a plain request, as the proxy would route it now
        mesh = cluster.picture.mesh
        if (port := next(iter(mesh.services.get(query["service"], ())), None)) is None:
            return {}
        choices = mesh.route(Request(query["service"], port)).choices
        shares = {c.outcome.subset: round(100 * c.share) for c in choices if isinstance(c.outcome, Upstream)}
        return {"port": port, "address": cluster.picture.addresses.get((query["service"], port)), "shares": shares}
    return {} if redirects.in_force.is_set() else None


webhook.serve_admission(MESH_WEBHOOK_PORT, refusal, admission.warnings)
webhook.serve_json(MESH_ADMIN_PORT, administer)
cluster.watch()
redirects.keep()
