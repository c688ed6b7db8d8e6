"""The proxy. It has a listener for each Service port, which is how it knows what a redirected client dialled."""

import contextlib
import http.client
import os
import random
import socketserver
import time
from dataclasses import dataclass, replace
from http.server import BaseHTTPRequestHandler
from typing import Any

from graders.mesh.routing import Headers, Reply, Request, Upstream
from labapp.runtime.protocol import HUB, wire

from .cluster import Cluster
from .ledger import Entry, Ledger

UPSTREAM_SECONDS = 60
OWN_HEADERS = ("connection", "keep-alive", "transfer-encoding", "content-length", "te", "upgrade", "expect")
CHANCE = random.Random()


@dataclass(frozen=True)
class Answer:
    status: int
    headers: Headers
    body: bytes
    flag: str = ""
    pod: str = ""
    version: str = ""

    @classmethod
    def of(cls, reply: Reply) -> "Answer":
        headers = [("content-type", "text/plain"), *([("location", reply.location)] if reply.location else [])]
        return cls(reply.status, headers, reply.body.encode(), reply.flag)


class Listener(socketserver.ThreadingTCPServer):
    daemon_threads = True
    request_queue_size = 512

    def __init__(self, service: str, port: int, cluster: Cluster, ledger: Ledger) -> None:
        super().__init__((HUB, 0), Handler)
        self.service, self.port, self.cluster, self.ledger = service, port, cluster, ledger

    def handle_error(self, request: Any, client_address: Any) -> None:
        """A client that hangs up is no news."""


class Handler(BaseHTTPRequestHandler):
    server: Listener
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    timeout = 300

    def do_GET(self) -> None:
        picture, body = self.server.cluster.picture, self._body()
        source = picture.pods.get(self.client_address[0], {})
        joined = {
            name.lower(): ("; " if name.lower() == "cookie" else ",").join(self.headers.get_all(name, []))
            for name in self.headers
        }
        origin = source.get("namespace", ""), source.get("labels", {}), self.client_address[0]
        request = Request(self.server.service, self.server.port, self.command, self.path, joined, *origin)
        decision = picture.mesh.route(request)
        choice = decision.draw(CHANCE)
        headers = choice.edited(
            "request", [item for item in self.headers.items() if item[0].lower() not in OWN_HEADERS]
        )
        for share, mirror in decision.mirrors:
            if CHANCE.random() < share:
                wire.background(self._pass_on, mirror, request, _shadowed(headers), body, source, True)
        answer = self._pass_on(choice.outcome, request, headers, body, source, False)
        self.send_response_only(answer.status)
        for name, value in choice.edited("response", answer.headers):
            self.send_header(name, " ".join(value.splitlines()))
        self.send_header("Content-Length", str(len(answer.body)))
        self.end_headers()
        self.wfile.write(b"" if self.command == "HEAD" else answer.body)

    do_HEAD = do_POST = do_PUT = do_PATCH = do_DELETE = do_OPTIONS = do_GET

    def _body(self) -> bytes:
        if "chunked" not in self.headers.get("Transfer-Encoding", ""):
            return self.rfile.read(int(self.headers.get("Content-Length", 0)))
        body = b""
        while size := int(self.rfile.readline().partition(b";")[0], 16):
            body += self.rfile.read(size + 2)[:-2]
        while self.rfile.readline().strip():
            pass
        return body

    def _pass_on(
        self, to: Upstream | Reply, request: Request, headers: Headers, body: bytes, source: Any, mirrored: bool
    ) -> Answer:
        began = time.time()
        answer = Answer.of(to) if isinstance(to, Reply) else _ask(to, request, headers, body)
        subset = to.subset if isinstance(to, Upstream) else ""
        entry = Entry(
            began, 1000 * (time.time() - began), request.service, subset, answer.version, answer.status, mirrored
        )
        self.server.ledger.note(
            entry, f"{request.method} {request.target}", answer.flag, source.get("name", "shell"), answer.pod
        )
        return answer

    def log_message(self, format: str, *args: object) -> None:
        """The ledger writes the access log."""


def _shadowed(headers: Headers) -> Headers:
    def marked(host: str) -> str:
        name, colon, port = host.partition(":")
        return f"{name}-shadow{colon}{port}"

    return [(name, marked(value) if name.lower() == "host" else value) for name, value in headers]


def _ask(upstream: Upstream, request: Request, headers: Headers, body: bytes) -> Answer:
    if failure := upstream.failure:
        return Answer.of(failure)
    if cookie := upstream.new_cookie(request, os.urandom(8).hex()):
        request = replace(request, headers={**request.headers, "cookie": cookie.partition(";")[0]})
    endpoint = CHANCE.choice(upstream.candidates(request))
    where = {"pod": endpoint.pod, "version": endpoint.labels.get("version", "-")}
    with contextlib.closing(
        http.client.HTTPConnection(endpoint.address, endpoint.port, UPSTREAM_SECONDS)
    ) as connection:
        try:
            connection.putrequest(request.method, request.target, skip_host=True, skip_accept_encoding=True)
            for name, value in (*headers, ("Content-Length", str(len(body))), ("Connection", "close")):
                connection.putheader(name, value)
            connection.endheaders(body)
            response = connection.getresponse()
            kept = [item for item in response.getheaders() if item[0].lower() not in OWN_HEADERS]
            return Answer(
                response.status, [*kept, *([("set-cookie", cookie)] if cookie else [])], response.read(), **where
            )
        except (OSError, ValueError, http.client.HTTPException) as error:
            return Answer(503, [], f"upstream connect error: {error}".encode(), "UF", **where)
