"""Fetches real images for one lab, from the registries that the operator allows.

Run as a program: its arguments are the registries, and its standard input is a socket that listens
inside the lab. It relays only reads of manifests and blobs, and sends nothing of the lab's but the name.
"""

import json
import re
import socket
import socketserver
import sys
import threading
import urllib.error
import urllib.parse
import urllib.request
from collections.abc import Sequence
from http.client import HTTPResponse
from http.server import BaseHTTPRequestHandler
from shutil import copyfileobj
from typing import Any

from labapp.runtime.protocol.registry import ROUTE, name_of

ACCEPT = ", ".join(
    f"application/vnd.{kind}+json"
    for kind in (
        "oci.image.index.v1",
        "oci.image.manifest.v1",
        "docker.distribution.manifest.list.v2",
        "docker.distribution.manifest.v2",
    )
)
RELAYED = ("Content-Type", "Content-Length", "Docker-Content-Digest")
MAX_CONNECTIONS = 8


def _base_url(registry: str) -> str:
    if registry == "docker.io":
        return "https://registry-1.docker.io"
    return registry.rstrip("/") if "://" in registry else f"https://{registry}"


def _may_follow(origin: str, url: str) -> bool:
    """Registries hand blobs and tokens on to other hosts, but a secure one has no cause to leave https."""
    return url.startswith(("https://", f"{origin}/"))


class _Redirects(urllib.request.HTTPRedirectHandler):
    def __init__(self, origin: str) -> None:
        self._origin = origin

    def redirect_request(self, *arguments: Any) -> urllib.request.Request | None:
        return super().redirect_request(*arguments) if _may_follow(self._origin, arguments[-1]) else None


def _fetch(origin: str, path: str) -> HTTPResponse:
    opener = urllib.request.build_opener(_Redirects(origin))
    request = urllib.request.Request(origin + path, headers={"Accept": ACCEPT})
    try:
        response: HTTPResponse = opener.open(request, timeout=30)
    except urllib.error.HTTPError as refusal:
        challenge = dict(re.findall(r'(\w+)="([^"]*)"', refusal.headers.get("WWW-Authenticate", "")))
        realm = challenge.pop("realm", "")
        if refusal.code != 401 or not _may_follow(origin, realm):
            raise
        with refusal, opener.open(f"{realm}?{urllib.parse.urlencode(challenge)}", timeout=30) as reply:
            grant = json.loads(reply.read(1 << 20))
        request.add_unredirected_header("Authorization", f"Bearer {grant.get('token') or grant.get('access_token')}")
        response = opener.open(request, timeout=30)
    return response


class Server(socketserver.ThreadingTCPServer):
    daemon_threads = True

    def __init__(self, listener: socket.socket, registries: Sequence[str]) -> None:
        super().__init__(listener.getsockname(), Handler, bind_and_activate=False)
        self.socket.close()
        self.socket = listener
        self.origins = {name_of(registry): _base_url(registry) for registry in registries}
        self._slots = threading.Semaphore(MAX_CONNECTIONS)

    def verify_request(self, request: object, client_address: object) -> bool:
        return self._slots.acquire()

    def close_request(self, request: Any) -> None:
        super().close_request(request)
        self._slots.release()


class Handler(BaseHTTPRequestHandler):
    server: Server
    timeout = 30

    def do_GET(self) -> None:
        url = urllib.parse.urlsplit(self.path)
        origin = self.server.origins.get(urllib.parse.parse_qs(url.query).get("ns", [""])[0])
        if origin is None or not ROUTE.fullmatch(url.path) or "/." in url.path:
            self.send_error(404)
            return
        try:
            response = _fetch(origin, url.path)
        except urllib.error.HTTPError as error:
            with error:
                self.send_error(404 if error.code in (401, 403, 404) else 502)
            return
        except (OSError, ValueError):
            self.send_error(502)
            return
        with response:
            self.send_response(200)
            for name in RELAYED:
                if value := response.headers.get(name):
                    self.send_header(name, value)
            self.end_headers()
            if self.command == "GET":
                copyfileobj(response, self.wfile)

    do_HEAD = do_GET

    def log_message(self, format: str, *args: object) -> None:
        """A lab must not be able to fill the host's log."""


if __name__ == "__main__":
    Server(socket.socket(fileno=0), sys.argv[1:]).serve_forever(poll_interval=3600)
