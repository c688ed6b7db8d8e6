"""The mesh's process: the proxy, the admission webhook, and a port for questions about traffic."""

import json
import socketserver
from collections.abc import Callable
from http.server import BaseHTTPRequestHandler
from typing import Any
from urllib.parse import parse_qsl, urlsplit

from graders.mesh import admission
from graders.mesh.routing import Request, Upstream
from labapp.runtime.guest import kube
from labapp.runtime.guest.kube import Json
from labapp.runtime.protocol import HUB, wire
from labapp.runtime.protocol.addons import MESH_ADMIN_PORT, MESH_WEBHOOK_PORT

from .cluster import Cluster
from .ledger import Ledger
from .redirect import Redirects

cluster, ledger = Cluster(), Ledger()
redirects = Redirects(cluster, ledger)


def review(path: str, query: dict[str, str], body: Json) -> Json:
    item = body["request"]["object"]
    errors = list(admission.errors(item))
    response = {"uid": body["request"]["uid"], "allowed": not errors, "warnings": list(admission.warnings(item))}
    if errors:
        response["status"] = {"code": 400, "message": f"configuration is invalid: {'; '.join(errors)}"}
    return {"apiVersion": body["apiVersion"], "kind": body["kind"], "response": response}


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


class Server(socketserver.ThreadingTCPServer):
    daemon_threads = allow_reuse_address = True
    request_queue_size = 64

    def __init__(self, port: int, answer: Callable[[str, dict[str, str], Json], Json | None]) -> None:
        super().__init__((HUB, port), Handler)
        self.answer = answer


class Handler(BaseHTTPRequestHandler):
    server: Server
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_GET(self) -> None:
        url, body = urlsplit(self.path), self.rfile.read(int(self.headers.get("Content-Length", 0)))
        reply = self.server.answer(url.path, dict(parse_qsl(url.query)), json.loads(body or "{}"))
        data = json.dumps(reply).encode()
        self.send_response(503 if reply is None else 200)
        self.send_header("Content-Type", "application/json")
        self.send_header("Content-Length", str(len(data)))
        self.end_headers()
        self.wfile.write(data)

    do_POST = do_GET

    def log_message(self, format: str, *args: Any) -> None:
        """This process's output is the access log, and nothing else."""


webhook = Server(MESH_WEBHOOK_PORT, review)
webhook.socket = kube.server_tls().wrap_socket(webhook.socket, server_side=True, do_handshake_on_connect=False)
for server in (webhook, Server(MESH_ADMIN_PORT, administer)):
    wire.background(server.serve_forever, 3600)
cluster.watch()
redirects.keep()
