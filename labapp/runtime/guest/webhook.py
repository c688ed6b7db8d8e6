"""Small servers on the hub that take JSON and give JSON, such as admission webhooks."""

import json
import socketserver
from collections.abc import Callable, Iterable
from http.server import BaseHTTPRequestHandler
from typing import Any
from urllib.parse import parse_qsl, urlsplit

from labapp.runtime.protocol import HUB, wire

from . import kube
from .kube import Json

Answer = Callable[[str, dict[str, str], Json], Json | None]
"""Given the path, the query and the body. None means 503."""


class _Server(socketserver.ThreadingTCPServer):
    daemon_threads = allow_reuse_address = True
    request_queue_size = 64
    answer: Answer


class _Handler(BaseHTTPRequestHandler):
    server: _Server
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
        """These processes' output is their access log, and nothing else."""


def serve_json(port: int, answer: Answer, tls: bool = False) -> None:
    server = _Server((HUB, port), _Handler)
    server.answer = answer
    if tls:
        server.socket = kube.server_tls().wrap_socket(server.socket, server_side=True, do_handshake_on_connect=False)
    wire.background(server.serve_forever, 3600)


def serve_admission(port: int, refusal: Callable[[Json], str], warnings: Callable[[Json], Iterable[str]]) -> None:
    """`refusal` is given the request, and admits it by returning nothing. `warnings` is given the object."""

    def review(path: str, query: dict[str, str], body: Json) -> Json:
        item = body["request"]["object"]
        reason = "" if "deletionTimestamp" in item["metadata"] else refusal(body["request"])
        response = {"uid": body["request"]["uid"], "allowed": not reason, "warnings": list(warnings(item))}
        if reason:
            response["status"] = {"code": 400, "message": reason}
        return {"apiVersion": body["apiVersion"], "kind": body["kind"], "response": response}

    serve_json(port, review, tls=True)
